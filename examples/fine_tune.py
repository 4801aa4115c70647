"""Fine-tunes the bundled English model on a house style, with the stock Trainer.

python examples/fine_tune.py examples/comments examples/house_style.yaml house-model
"""

import sys

import torch
from transformers import AutoModel, AutoProcessor, Seq2SeqTrainer, Seq2SeqTrainingArguments

import market_nlg

folder, lexicon, output = sys.argv[1:]
start = market_nlg.checkpoint("market-comment-en")
model, processor = AutoModel.from_pretrained(start), AutoProcessor.from_pretrained(start)

corpus = market_nlg.load_comments(folder)
processor.extend(model, corpus["train"], lexicon=lexicon)
train, validation = processor.prepare(corpus["train"]), processor.prepare(corpus["validation"], validation=True)

arguments = Seq2SeqTrainingArguments(
    output,
    learning_rate=3e-3,
    per_device_train_batch_size=32,
    per_device_eval_batch_size=256,
    num_train_epochs=8,
    eval_strategy="epoch",
    save_strategy="epoch",
    save_total_limit=1,
    load_best_model_at_end=True,
    predict_with_generate=True,
    use_cpu=not torch.cuda.is_available(),  # several processes on a CPU need it said
)
trainer = Seq2SeqTrainer(
    model,
    arguments,
    train_dataset=train,
    eval_dataset=validation,
    data_collator=processor.collate,
    processing_class=processor,
    compute_metrics=market_nlg.compute_metrics(processor, validation),
)
trainer.train()
trainer.save_model()
