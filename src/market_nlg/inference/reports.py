"""Writing a whole report: its headline, and then the plan's sentences, its notes and its table, all checked."""

from collections.abc import Sequence
from math import inf

from market_nlg.checking.claims import Claim
from market_nlg.errors import InputError
from market_nlg.inference.comments import CommentWriter
from market_nlg.inference.report_headlines import write_headline
from market_nlg.market.symbols import describe
from market_nlg.news.feed import Feed
from market_nlg.planning.report.plan import Plan
from market_nlg.planning.report.repetition import with_news
from market_nlg.writing.realizer import Realizer, capitalized
from market_nlg.writing.report.chart import chart
from market_nlg.writing.report.copy import joined, write_paragraphs
from market_nlg.writing.report.documents import Document
from market_nlg.writing.report.sentences import SentenceWriter
from market_nlg.writing.report.table import TableWriter

_MOST_NAMES_IN_NOTE = 5


class ReportWriter:
    def __init__(self, comments: CommentWriter) -> None:
        """The report takes its language and its house style from `comments`."""
        self.comments = comments
        self.prose = Realizer.for_prose(comments.features.lexicon, comments.features.settings.lexicon)
        self.words = self.prose.lexicon.data["report"]

    def write(self, plan: Plan, news: Feed | None) -> tuple[Document, list[Claim]]:
        """The document, and the claims of its plain text."""
        today = plan.lead.scene.day
        headline = write_headline(plan, self.comments, self.prose, news)
        paragraphs = write_paragraphs(with_news(plan, headline.claims), self.prose, today, headline.text)
        body = joined([headline, *paragraphs], "\n\n")
        unchecked = list(dict.fromkeys(point.subject.symbol for point in body.failed if point.salience == inf))
        if not (headline.text and any(paragraph.text for paragraph in paragraphs) and all(unchecked)):
            # A note can stand in for one series' sentence, but not for the headline or for a total.
            raise InputError(
                "the report does not pass the check: a name, or the lexicon's style, reads as something else"
            )
        writer = SentenceWriter(self.prose, today)
        tables = TableWriter(writer)
        notes = plan.notes | {"unchecked": unchecked}
        document = Document(
            self.prose.lexicon.language,
            headline.text,
            writer.fill(self.words["dateline"][plan.lead.period], {"day": today}, plan.lead.instrument),
            [paragraph.text for paragraph in paragraphs if paragraph.text],
            [self._note(topic, symbols, plan, writer) for topic, symbols in notes.items() if symbols],
            tables.table(plan),
            chart(plan, tables),
        )
        return document, body.claims

    def _note(self, topic: str, symbols: Sequence[str], plan: Plan, writer: SentenceWriter) -> str:
        """A note claims nothing about prices, so it is not checked."""
        histories, notes = plan.lead.scene.market.histories, self.words["notes"]
        series = [
            histories[symbol].instrument if symbol in histories else describe(symbol)
            for symbol in symbols[:_MOST_NAMES_IN_NOTE]
        ]
        names = writer.listed([writer.name(instrument) for instrument in series], "notes")
        values = {"names": names, "count": len(symbols), "day": plan.lead.scene.day}
        if len(symbols) > len(series):
            values["names"] = writer.fill(notes["many"], values, series[0])
        elif len(symbols) > 1 and topic != "holiday":
            values["names"] = writer.fill(notes["several"], values, series[0])
        return capitalized(writer.fill(notes[topic], values, series[0])).replace("..", ".")  # as after "Inc."
