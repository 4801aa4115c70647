"""An answering model's attention to the question and to the stock's features, as in the second paper's Figure 3."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from market_nlg.app import needs
from market_nlg.errors import InputError
from market_nlg.papers.stock_features import FEATURES
from market_nlg.tokenization.tokenizer import END_ID, NUMBER_END, NUMBER_START, PAD_ID

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from market_nlg.processing.base import Inputs
    from market_nlg.processing.stock_qa import StockQAProcessor


@dataclass(frozen=True)
class Attention:
    answer: list[str]
    question: list[str]
    to_question: np.ndarray
    """`(answer, question)`."""
    to_memory: np.ndarray
    """`(answer, features)`."""


def attention_of(outputs: Any, inputs: "Inputs", processor: "StockQAProcessor", row: int = 0) -> Attention:
    """From a greedy `generate(**inputs, output_attentions=True, return_dict_in_generate=True)`.

    A number that the character decoder wrote is one row: that of the `<NUM>` from which it was started.
    """
    if not getattr(outputs, "cross_attentions", None):
        raise InputError("call generate with output_attentions=True and return_dict_in_generate=True")
    features = processor.features
    start, end = map(features.vocabulary.id, (NUMBER_START, NUMBER_END))
    labels: list[str] = []
    steps, spelling = [], False
    for step, token in enumerate(outputs.sequences[row, 1:].tolist()):
        if token in (END_ID, PAD_ID):
            break
        if spelling:
            labels[-1] += features.token_name(token)
        else:
            labels.append("" if token == start else features.token_name(token))
            steps.append(step)
        spelling = token == start or (spelling and token != end)
    to_question, to_memory = (
        np.array([outputs.cross_attentions[step][which][row, 0, -1].tolist() for step in steps]) for which in (0, 1)
    )
    words = [*features.question_words(inputs.cases[row]), "</s>"]
    return Attention(labels, words, to_question[:, : len(words)], to_memory)


def plot_attention(attention: Attention) -> "Figure":
    """The two matrices side by side. Chinese labels need a Chinese font on the machine."""
    with needs("plot"):
        from matplotlib.figure import Figure

        from market_nlg.app.fonts import lettering

    panels = (("Question", attention.question, attention.to_question), ("Memory", FEATURES, attention.to_memory))
    widths = [len(columns) for _, columns, _ in panels]
    with lettering("".join([*attention.question, *attention.answer])):
        figure = Figure(figsize=(3 + 0.3 * sum(widths), 2 + 0.25 * len(attention.answer)), layout="constrained")
        for axes, (title, columns, matrix) in zip(figure.subplots(1, 2, width_ratios=widths), panels, strict=True):
            axes.imshow(matrix, cmap="Blues", vmin=0, vmax=1, aspect="auto")
            axes.set_xticks(range(len(columns)), columns, rotation=90)
            axes.set_yticks(range(len(attention.answer)), attention.answer)
            axes.set_title(f"{title} attention")
    return figure
