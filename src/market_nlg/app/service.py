"""The work behind the API: requests in, what `--json` prints out. One request's fault does not stop the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from market_nlg.api.check import check_market
from market_nlg.app.schema import AskRequest, CheckRequest, CommentRequest, Prices
from market_nlg.app.uploads import laid_out, market_of, news_of
from market_nlg.checking.checker import Scene
from market_nlg.errors import InputError
from market_nlg.inference import asking
from market_nlg.inference.answers import AnswerWriter
from market_nlg.inference.comments import CommentWriter
from market_nlg.planning.scenes import scenes
from market_nlg.reading.questions import language_of

if TYPE_CHECKING:
    from market_nlg.app.attention import Attention

Result = dict[str, Any]


@dataclass(frozen=True)
class Service:
    """Each field gives the model of a language."""

    commenter: Callable[[str], CommentWriter]
    answerer: Callable[[str], AnswerWriter]
    answerer_folder: Callable[[str], Path]

    def comment(self, requests: Sequence[CommentRequest]) -> list[Result]:
        results: dict[int, Result] = {}
        groups: dict[tuple[str, bool], dict[int, Scene]] = {}
        for index, request in enumerate(requests):
            try:
                groups.setdefault((request.language, request.unchecked), {})[index] = self._scene(request)
            except InputError as error:
                results[index] = {"error": str(error)}
        for (language, unchecked), own in groups.items():
            results |= zip(own, self.commenter(language).write(own.values(), unchecked=unchecked), strict=True)
        return [results[index] for index in range(len(requests))]

    def ask(self, requests: Sequence[AskRequest]) -> list[Result]:
        return [_or_fault(self._answer, request) for request in requests]

    def check(self, requests: Sequence[CheckRequest]) -> list[Result]:
        return [_or_fault(_check, request) for request in requests]

    def attention(self, request: AskRequest) -> "Attention":
        """Of the model's first draft. The export gives no attention, so this alone loads torch."""
        from market_nlg.app.attention import attention_of

        subject = asking.subject_of(market_of(request), request.question)
        language = language_of(request.question, subject.instrument) or "en"
        if self.answerer(language).network is None:
            raise InputError("this model only retrieves answers, and has no attention")
        model, processor = _torch_model(self.answerer_folder(language))
        with laid_out(request) as options:
            options |= request.model_dump(include={"question", "at", "cost", "actions"})
            inputs = processor(**options, return_tensors="pt")
        outputs = model.generate(**inputs, num_beams=1, output_attentions=True, return_dict_in_generate=True)
        return attention_of(outputs, inputs, processor)

    def _scene(self, request: CommentRequest) -> Scene:
        market, news = market_of(request), news_of(request)
        market.subject()  # one request is one comment
        return next(scenes(market, request.at, news=self.commenter(request.language).features.read_news(news)))

    def _answer(self, request: AskRequest) -> Result:
        options = request.model_dump(include={"at", "cost", "actions", "unchecked"})
        market, questions = market_of(request), [request.question]
        return asking.ask(lambda language: self.answerer(language or "en"), market, questions, **options)[0]


def list_series(request: Prices) -> Result:
    market, series = market_of(request), []
    for symbol in market.subjects:
        if history := market.histories.get(symbol):
            last = np.flatnonzero(np.diff(history.ticks.row, append=-1))[1:]
            times = [history.format_time(time) for time in history.ticks.time[last].tolist()]
            series.append({"symbol": symbol, "name": history.instrument.name, "times": times})
    return {"series": series, "faults": [str(fault) for _, fault in market.subject_faults()]}


def _check(request: CheckRequest) -> Result:
    return check_market(request.text, market_of(request), request.at, request.language, news=news_of(request))


def _or_fault(work: Callable[[Any], Result], request: Prices) -> Result:
    try:
        return work(request)
    except InputError as error:
        return {"error": str(error)}


@cache
def _torch_model(folder: Path) -> tuple[Any, Any]:
    from market_nlg.modeling.stock_qa import StockQAModel
    from market_nlg.processing.stock_qa import StockQAProcessor

    return StockQAModel.from_pretrained(folder), StockQAProcessor.from_pretrained(folder)
