"""The work behind the API: each method hands one request to a public call, and gives what `--json` prints."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

import market_nlg
from market_nlg.api.check import check_market
from market_nlg.api.models import load_answer_writer, load_comment_writer, open_checkpoint
from market_nlg.app import schema
from market_nlg.app.uploads import Uploads, file_of, open_files, role_of, table_of
from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.inference.comments import CommentWriter
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.news.feed import read_news
from market_nlg.planning.scenes import scenes
from market_nlg.reading.questions import language_of

if TYPE_CHECKING:
    from market_nlg.app.attention import Attention
    from market_nlg.inference.answers import AnswerWriter

Result = dict[str, Any]


class Unwritten(NamedTuple):
    """A comment whose prices have been read. Those of many requests are written in one run of the model."""

    writer: CommentWriter
    unchecked: bool
    scene: Scene


class Service:
    def __init__(self, models: Iterable[str] = ()) -> None:
        """Each of `models` replaces the bundled one of its task and language. They load at once, to show any fault."""
        self.market = Uploads().market
        self._commenters: dict[str, CommentWriter] = {}
        self._answerers: dict[str, AnswerWriter] = {}
        self._answerer_folders: dict[str, Path] = {}
        self._commenter = cache(lambda language: load_comment_writer(self._commenters.get(language), language))
        self._torch_model = cache(_torch_model)
        for checkpoint in map(open_checkpoint, models):
            if checkpoint.config["model_type"] == "stock_qa":
                answerer = load_answer_writer(checkpoint.folder)
                self._answerers[answerer.features.settings.language] = answerer
                self._answerer_folders[answerer.features.settings.language] = checkpoint.folder
            else:
                commenter = load_comment_writer(checkpoint.folder)
                self._commenters[commenter.features.settings.language] = commenter

    def read_comment(self, request: schema.CommentRequest) -> Unwritten:
        market = self.market(request)
        market.subject()  # One request is one comment.
        writer = self._commenter(request.language)
        news = writer.features.read_news(table_of(file_of(request, "news")), market.options.date_order)
        return Unwritten(writer, request.unchecked, next(scenes(market, request.at, news=news)))

    def ask(self, request: schema.AskRequest) -> Result:
        options = request.model_dump(include={"at", "cost", "actions", "unchecked"})
        answer = market_nlg.ask(self.market(request), request.question, model=self._answerer, **options)
        return cast(Result, answer)  # Only a list of questions gets a list.

    def check(self, request: schema.CheckRequest) -> Result:
        news = table_of(file_of(request, "news"))
        return check_market(request.text, self.market(request), request.at, request.language, news=news)

    def correct(self, request: schema.CorrectRequest) -> Result:
        return market_nlg.correct(request.text, self.market(request), at=request.at, language=request.language)

    def report(self, request: schema.ReportRequest) -> Result:
        return market_nlg.report(
            self.market(request),
            news=table_of(file_of(request, "news")),
            holdings=table_of(file_of(request, "holdings")),
            model=self._commenters.get(request.language),
            **request.model_dump(include={"at", "period", "language", "format"}),
        )

    def facts(self, request: schema.Moment) -> Result:
        return market_nlg.facts(self.market(request), at=request.at)

    def attention(self, request: schema.AskRequest) -> "Attention":
        """Of the model's first draft. The export gives no attention, so this alone loads torch."""
        from market_nlg.app.attention import attention_of

        market = market_nlg.open_prices(self.market(request), symbol=self.ask(request)["symbol"])
        language = language_of(request.question, market.subject().instrument) or "en"
        if self._answerer(language).network is None:
            raise InputError("this model only retrieves answers, and has no attention")
        folder = self._answerer_folders.get(language) or market_nlg.checkpoint(f"stock-qa-{language}")
        model, processor = self._torch_model(folder)
        options = request.model_dump(include={"question", "at", "cost", "actions"})
        inputs = processor(prices=market, **options, return_tensors="pt")
        outputs = model.generate(**inputs, num_beams=1, output_attentions=True, return_dict_in_generate=True)
        return attention_of(outputs, inputs, processor)

    def series(self, request: schema.Prices) -> Result:
        market = self.market(request)
        for role in ("news", "holdings"):
            file_of(request, role)  # It refuses a second one.
        series = [_named(history) | _sessions(history) for history in _subjects(market)]
        return {"series": series, "faults": _faults(market)}

    def _answerer(self, language: str | None) -> "AnswerWriter":
        return load_answer_writer(self._answerers.get(language or "en"), language)


def write_comments(comments: Sequence[Unwritten]) -> list[Result]:
    """In the same order, with an `error` in place of each that cannot be written."""
    places = defaultdict(list)
    for place, (writer, unchecked, _) in enumerate(comments):
        places[writer, unchecked].append(place)
    written: dict[int, Result] = {}
    for (writer, unchecked), own in places.items():
        written |= zip(own, writer.write([comments[place].scene for place in own], unchecked=unchecked), strict=True)
    return [written[place] for place in range(len(comments))]


def inspect_file(request: schema.FileRequest) -> Result:
    """What one file is and holds, or why it cannot be used."""
    file, role = request.file, role_of(request.file)
    state: Result = {"role": role, "series": [], "faults": [], "notes": []}
    try:
        if role == "prices":
            market = open_files([file], request.symbols)
            notes = [note for history in _subjects(market) for note in history.notes]
            return state | {"series": list(map(_named, _subjects(market))), "faults": _faults(market), "notes": notes}
        table = table_of(file)
        if role == "news":
            read_news(table, file.options.date_order if file.options else None)
        elif role == "symbols" and table is not None and "symbol" not in table:
            raise InputError(f"{file.name}: there is no 'symbol' column; add one")
    except InputError as error:
        return state | {"faults": [schema.cause_of(error)]}
    return state


def _subjects(market: Market) -> list[PriceHistory]:
    return [market[symbol] for symbol in market.subjects if symbol not in market.faults]


def _faults(market: Market) -> list[str]:
    return [schema.cause_of(fault) for _, fault in market.subject_faults()]


def _named(history: PriceHistory) -> Result:
    return {"symbol": history.instrument.symbol, "name": history.instrument.name}


def _sessions(history: PriceHistory) -> Result:
    last_ticks = np.flatnonzero(np.diff(history.ticks.row, append=-1))[1:]
    return {
        "zone": history.sessions.zone if history.sessions.calendar else None,
        "dates": history.date[1:].astype("datetime64[D]").astype(str).tolist(),
        "times": [history.format_time(time) for time in history.ticks.time[last_ticks].tolist()],
        "running": not history.ticks.is_close[-1],
    }


def _torch_model(folder: Path | str) -> tuple[Any, Any]:
    return market_nlg.StockQAModel.from_pretrained(folder), market_nlg.StockQAProcessor.from_pretrained(folder)
