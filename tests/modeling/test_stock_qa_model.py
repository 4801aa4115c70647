import pytest
import torch

from market_nlg import StockQAConfig, StockQAModel

START, END, NUM, CLOSE = 1, 2, 3, 4
QUESTION, NUMBERS, RETRIEVED = [270, NUM, 271, NUM, END], [[20, 21, CLOSE], [22, CLOSE]], [272, 273, END]
ANSWER = [274, NUM, 23, 24, CLOSE, 275, NUM, 25, CLOSE, END]
FEATURES = [[20 + slot, 30, CLOSE][slot % 2 :] for slot in range(14)]


def build(**options):
    torch.manual_seed(0)
    sizes = {"vocab_size": 280, "embedding_size": 6, "encoder_size": 5, "hidden_size": 7, "memory_size": 4}
    return StockQAModel(StockQAConfig(**sizes, **options)).eval()


def inputs(padding=0):
    def spelt(numbers):
        return torch.tensor([[number + [0] * (14 - len(number)) for number in numbers]])

    return {
        "input_ids": torch.tensor([QUESTION + [0] * padding]),
        "question_numbers": spelt(NUMBERS),
        "features": spelt(FEATURES),
        "retrieved_ids": torch.tensor([RETRIEVED + [0] * padding]),
    }


def lstm_step(layer, x, h, c, suffix=""):
    w_ih, w_hh, b_ih, b_hh = (
        getattr(layer, name + suffix) for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    i, f, g, o = (w_ih @ x + b_ih + w_hh @ h + b_hh).chunk(4)
    c = f.sigmoid() * c + i.sigmoid() * g.tanh()
    return o.sigmoid() * c.tanh(), c


def lstm(layer, vectors):
    h = c = torch.zeros(layer.hidden_size)
    states = []
    for vector in vectors:
        h, c = lstm_step(layer, vector, h, c, "_l0")
        states.append(h)
    return states


def annotate(layer, vectors):
    return [
        torch.cat(pair)
        for pair in zip(lstm(layer.rightward, vectors), lstm(layer.leftward, vectors[::-1])[::-1], strict=True)
    ]


def read_number(layer, characters):
    return layer.projection(lstm(layer.lstm, [layer.embedding.weight[mark] for mark in characters])[-1])


def attend(layer, query, keys, values):
    weights = torch.cat([layer.energy(torch.tanh(layer.query(query) + key)) for key in keys]).softmax(0)
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def plain_losses(model):
    """Equations 1 to 6 on one example, a vector at a time: the words' loss, and the characters'."""
    encoder, decoder, hybrid = model.encoder, model.decoder, model.config.number_model == "hybrid"
    numbers = iter(NUMBERS)
    words = [
        read_number(encoder.numbers, next(numbers)) if hybrid and x == NUM else encoder.embedding.weight[x]
        for x in QUESTION
    ]
    annotations = annotate(encoder.lstm, words)
    keys = [encoder.feature_keys(name) for name in encoder.feature_names.weight]
    values = [read_number(encoder.feature_values, number) for number in FEATURES]
    feeds, m = model.config.feed_memory, torch.zeros(4)
    if feeds:
        values = [(value - value.mean()) / (value.var(correction=0) + 1e-5).sqrt() for value in values]
    s, cell = encoder.first_state(torch.stack(annotations).amax(0)).tanh(), torch.zeros(7)
    left, previous, word_loss, character_loss = list(ANSWER), START, 0, 0
    while left:
        y, e = left.pop(0), decoder.embedding.weight[previous]
        c = attend(decoder.question_attention, s, map(encoder.question_keys, annotations), annotations)
        s, cell = lstm_step(decoder.cell, torch.cat([e, c, m] if feeds and not hybrid else [e, c]), s, cell)
        m = attend(decoder.memory_attention, torch.cat([c, s]), keys, values)
        read = [e, s, c, m]
        if model.config.retrieval == "guided":
            guide = annotate(encoder.retrieved_lstm, [encoder.embedding.weight[x] for x in RETRIEVED])
            read.append(attend(decoder.retrieved_attention, s, map(encoder.retrieved_keys, guide), guide))
        logits = model.lm_head(torch.cat(read))
        if hybrid:
            logits[CLOSE] = -torch.inf
        word_loss, previous = word_loss - logits.log_softmax(0)[y], y
        if hybrid and y == NUM:
            speller, mark = decoder.characters, NUM
            h, memory = speller.first_state(torch.cat([s, m])).tanh().chunk(2)
            c = attend(decoder.question_attention, s, map(encoder.question_keys, annotations), annotations)
            fed = [attend(decoder.memory_attention, torch.cat([c, s]), keys, values)] if feeds else []
            while mark != CLOSE:
                h, memory = lstm_step(speller.cell, torch.cat([speller.embedding.weight[mark], *fed]), h, memory)
                mark = left.pop(0)
                character_loss -= speller.head(torch.cat([h, *fed]))[CLOSE:].log_softmax(0)[mark - CLOSE]
    return word_loss, character_loss


@pytest.mark.parametrize(
    ("number_model", "retrieval"), [("sequential", "none"), ("hybrid", "none"), ("hybrid", "guided")]
)
@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("feed_memory", [False, True])
@torch.no_grad()
def test_the_loss_is_that_of_the_papers_equations_whatever_the_padding(number_model, retrieval, training, feed_memory):
    model = build(number_model=number_model, retrieval=retrieval, feed_memory=feed_memory, character_loss_weight=0.5)
    model.train(training)
    word_loss, character_loss = plain_losses(model)
    loss = model(**inputs(padding=3), labels=torch.tensor([[*ANSWER, -100, -100]])).loss
    assert loss.item() * len(ANSWER) == pytest.approx(float(word_loss + 0.5 * character_loss), rel=1e-5)


@pytest.mark.parametrize("number_model", ["sequential", "hybrid"])
@torch.no_grad()
def test_stepping_through_the_cache_equals_one_pass(number_model):
    model, tokens = build(number_model=number_model, retrieval="guided"), torch.tensor([[START, *ANSWER[:-1]]])
    whole, cache = model(**inputs(), decoder_input_ids=tokens).logits, None
    for position in range(tokens.shape[1]):
        step = model(**inputs(), decoder_input_ids=tokens[:, position : position + 1], cache=cache)
        torch.testing.assert_close(step.logits[:, 0], whole[:, position])
        cache = step.cache


def test_the_defaults_are_the_papers_sizes():
    model = StockQAModel(StockQAConfig())
    assert (model.encoder.lstm.rightward.hidden_size, model.decoder.cell.hidden_size) == (128, 256)
    assert model.encoder.feature_values.embedding.embedding_dim == 32
    assert tuple(model.encoder.feature_values.projection.weight.shape) == (128, 64)
    assert model.decoder.characters.cell.hidden_size == 128


@pytest.mark.parametrize("number_model", ["sequential", "hybrid"])
def test_the_estimated_loss_and_its_gradient_are_right_on_average(number_model):
    torch.manual_seed(0)
    sizes = {"vocab_size": 1200, "embedding_size": 6, "encoder_size": 5, "hidden_size": 7, "memory_size": 4}
    model = StockQAModel(StockQAConfig(**sizes, number_model=number_model, full_softmax_positions=2))
    batch = inputs() | {"labels": torch.tensor([[*ANSWER[:-1], 1100, END]])}
    exact = model.eval()(**batch).loss
    estimates = torch.stack([model.train()(**batch).loss for _ in range(200)])
    assert estimates.std() > 0
    assert estimates.mean().item() == pytest.approx(exact.item(), rel=0.01)
    expected, found = (torch.autograd.grad(loss, model.lm_head.bias)[0] for loss in (exact, estimates.mean()))
    unused = slice(300, 1100)
    assert found[unused].sum().item() == pytest.approx(expected[unused].sum().item(), rel=0.1)
    torch.testing.assert_close(found, expected, atol=0.01, rtol=0)
    model.config.full_softmax_positions = 0
    assert model(**batch).loss.item() == pytest.approx(exact.item(), rel=1e-5)


def test_an_adapter_on_the_output_layer_is_trained():
    class Adapted(torch.nn.Linear):
        def forward(self, features):
            return super().forward(features) + self.shift

    model = StockQAModel(StockQAConfig(vocab_size=1200, number_model="sequential", full_softmax_positions=2))
    model.lm_head = Adapted(model.lm_head.in_features, 1200)
    model.lm_head.shift = torch.nn.Parameter(torch.zeros(1200))
    model.train()(**inputs(), labels=torch.tensor([ANSWER])).loss.backward()
    assert model.lm_head.shift.grad[NUM] < 0
