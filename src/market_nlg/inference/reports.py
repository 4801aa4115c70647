"""Writing a whole report: a headline from the comment model, and then the plan's sentences, all checked."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from market_nlg.checking.claims import Claim
from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.inference.comments import CommentWriter
from market_nlg.market.symbols import describe
from market_nlg.news.feed import Feed
from market_nlg.planning.report.moves import change_of, when_of
from market_nlg.planning.report.plan import Paragraph, Plan
from market_nlg.planning.report.planner import without_news
from market_nlg.writing.realizer import Realizer
from market_nlg.writing.report.chart import chart
from market_nlg.writing.report.copy import Checked, joined, write_headline, write_paragraphs
from market_nlg.writing.report.documents import Document
from market_nlg.writing.report.sentences import SentenceWriter
from market_nlg.writing.report.table import TableWriter

_MOST_NAMES_IN_NOTE = 5


class ReportWriter:
    def __init__(self, comments: CommentWriter) -> None:
        """The report takes its language and its house style from `comments`."""
        self.prose = Realizer.for_prose(comments.features.lexicon, comments.features.settings.lexicon)
        self.words = self.prose.lexicon.data["report"]
        # A headline keeps its own decimals and case, but writes its units as the sentences under it do.
        units = {key: self.prose.style[key] for key in ("pct", "prices")}
        self.comments = comments.with_lexicon({"style": units})
        self.headlines = Realizer(self.comments.features.lexicon)

    def write(self, plan: Plan, news: Feed | None) -> tuple[Document, list[Claim]]:
        """The document, and the claims of its plain text."""
        today = plan.lead.scene.day
        headline = self._headline(plan, news)
        paragraphs = write_paragraphs(without_news(plan, headline.claims), self.prose, today)
        body = joined([headline, *paragraphs], "\n\n")
        unchecked = [point.subject.symbol for point in body.failed if point.salience == inf]
        if not (headline.text and any(paragraph.text for paragraph in paragraphs) and all(unchecked)):
            # A note can stand in for one series' sentence, but not for the headline or for a total.
            raise InputError(
                "the report does not pass the check: a name, or the lexicon's style, reads as something else"
            )
        writer = SentenceWriter(self.prose, today)
        tables = TableWriter(writer)
        document = Document(
            self.prose.lexicon.language,
            headline.text,
            writer.fill(self.words["dateline"][plan.lead.period], {"day": today}, plan.lead.instrument),
            [paragraph.text for paragraph in paragraphs if paragraph.text],
            [
                self._note(topic, symbols, plan, writer)
                for topic, symbols in (plan.notes | {"unchecked": list(dict.fromkeys(unchecked))}).items()
                if symbols
            ],
            tables.table(plan),
            chart(plan, tables),
        )
        return document, body.claims

    def _headline(self, plan: Plan, news: Feed | None) -> Checked:
        lead, today = plan.lead, plan.lead.scene.day
        kicker = [write_headline(plan.kicker, self.headlines, today)] if plan.kicker else []
        headline = joined([*kicker, self._comment(plan, news) or Checked("", [])], self.words["kicker_join"])
        by_rule = replace(change_of(lead, "headline"), when=None if lead.period == "day" else when_of(lead))
        return headline if headline.text else write_headline(Paragraph(lead.scene, [by_rule]), self.headlines, today)

    def _comment(self, plan: Plan, news: Feed | None) -> Checked | None:
        """The model's headline, if it opens with the report's period. A recap that has a kicker needs no more."""
        lead = plan.lead
        if lead.period != "day" and (plan.kicker or not lead.has_ended(lead.period)):
            return None
        (comment,) = self.comments.write([Scene(lead.scene.market, lead.time, lead.history, news)], period=lead.period)
        claims = [Claim(**claim) for claim in comment.get("claims", ())]
        opens_with_period = bool(claims) and (lead.period == "day" or claims[0].kind == "period")
        return Checked(comment["text"], claims) if opens_with_period else None

    def _note(self, topic: str, symbols: Sequence[str], plan: Plan, writer: SentenceWriter) -> str:
        """A note claims nothing about prices, so it is not checked."""
        histories, notes = plan.lead.scene.market.histories, self.words["notes"]
        series = [
            histories[symbol].instrument if symbol in histories else describe(symbol)
            for symbol in symbols[:_MOST_NAMES_IN_NOTE]
        ]
        names = [writer.name(instrument) for instrument in series]
        values = {"names": writer.listed(names, "notes"), "count": len(symbols), "day": plan.lead.scene.day}
        if len(symbols) > 1:
            values["names"] = writer.fill(notes["several" if len(names) == len(symbols) else "many"], values, series[0])
        return writer.fill(notes[topic], values, series[0])
