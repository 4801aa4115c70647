"""A report's headline: the comment model's words on its lead, with what code puts before and after them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from market_nlg.checking.claims import Claim
from market_nlg.checking.scene import Scene
from market_nlg.inference.comments import CommentWriter
from market_nlg.news.feed import Feed
from market_nlg.planning.headline_topics import PERIODS, ROLES
from market_nlg.planning.newsworthiness import MUST_TELL
from market_nlg.planning.report.moves import change_of, size_of
from market_nlg.planning.report.news import news_of
from market_nlg.planning.report.plan import Paragraph, Plan, direction_of
from market_nlg.planning.report.quotes import Quote
from market_nlg.planning.report.repetition import TOLD_BY
from market_nlg.planning.story import Lookback, Story
from market_nlg.writing.realizer import Realizer, capitalized
from market_nlg.writing.report.copy import Checked, checked_line, joined
from market_nlg.writing.report.sentences import SentenceWriter

_NOTHING = Checked("", [])


def write_headline(plan: Plan, comments: CommentWriter, prose: Realizer, news: Feed | None) -> Checked:
    """It has no text where no wording of it passes the check."""
    # A headline keeps its own decimals and case, but writes its units as the sentences under it do.
    shared = ("pct", "prices", "decimals") if _would_seem_misrounded(plan) else ("pct", "prices")
    comments = comments.with_lexicon({"style": {key: prose.style[key] for key in shared}})
    writer = SentenceWriter(Realizer(comments.features.lexicon), plan.lead.scene.day)
    join = writer.words["kicker_contrast" if _lead_goes_against_list(plan) else "kicker_join"]
    parts = [_kicker(kicker, join, writer) for kicker in plan.kickers]
    if plan.lead.period == "day" and len(parts) < 2:
        parts.append(_day(plan, comments, writer, news))
    elif not parts:
        parts.append(_recap(plan.lead, comments, writer))
    headline = joined(parts, join)
    return headline if headline.text else _by_rule(plan.lead, writer)


def _would_seem_misrounded(plan: Plan) -> bool:
    """A move of 2.047% is 2.05% in a sentence, and a headline's 2.0% above that looks like a slip."""
    totals = [kicker.points[0].values.get("percent") for kicker in plan.kickers]
    percents = totals if plan.kind == "portfolio" and totals else [plan.lead.percent]
    return any(f"{percent.number:.2f}".endswith("5") for percent in percents if percent)


def _lead_goes_against_list(plan: Plan) -> bool:
    moods = [kicker.points[0] for kicker in plan.kickers if kicker.points[0].topic == "most_kicker"]
    return any(mood.direction != direction_of(plan.lead.change.number) for mood in moods)


def _kicker(kicker: Paragraph, join: str, writer: SentenceWriter) -> Checked:
    text = join.join(map(writer.phrase, kicker.points))
    return checked_line(capitalized(text), kicker, writer.realizer)


def _day(plan: Plan, comments: CommentWriter, writer: SentenceWriter, news: Feed | None) -> Checked:
    """A sentence gives the percentage, so the headline does too only where the move is itself the story."""

    def brief(story: Story) -> None:
        # A period has a sentence of its own, and a kicker leaves no room for a source.
        periods = {topic for topic in story.topics if topic.startswith(tuple(PERIODS.values()))}
        _bar(story, {topic for topic in periods if story.messages[topic].salience < MUST_TELL})
        sources = {topic for topic in story.topics if topic.startswith(ROLES)}
        # "After Wall St gains" would stand over a sentence on Wall Street's next session.
        _bar(story, sources if plan.kickers else {topic for topic in sources if topic.endswith("_earlier")})

    def without_percentage(story: Story) -> None:
        brief(story)
        _bar(story, {"amount", "points"})

    def move_alone(story: Story) -> None:
        brief(story)
        _bar(story, {*story.messages, *(topic for topic in story.topics if topic.startswith(ROLES))})

    if [point.topic for point in news_of(plan.lead)[:1]] == ["extreme_known"] and not news:
        # The model's "six-year high" would not say that this is only how far the prices go back.
        return _with_news(_comment(plan.lead, comments, news, move_alone), plan.lead, writer)
    comment = _comment(plan.lead, comments, news, brief)
    # A tiny move with no figure would be called flat.
    is_ordinary = size_of(plan.lead) != "small" and plan.lead.size < 1
    if _has_news(comment) and plan.kind != "portfolio" and not plan.kickers and is_ordinary:
        shorter = _comment(plan.lead, comments, news, without_percentage)
        return shorter if _has_news(shorter) else comment
    return comment


def _bar(story: Story, topics: set[str]) -> None:
    """Keeps the model from telling these."""
    story.topics -= topics
    story.news = [topic for topic in story.news if topic not in topics]
    story.source_topic = None if story.source_topic in topics else story.source_topic


def _has_news(comment: Checked) -> bool:
    return any(claim.kind in (*TOLD_BY, "news") for claim in comment.claims)


def _recap(lead: Quote, comments: CommentWriter, writer: SentenceWriter) -> Checked:
    """The period's change, in the model's words if the period has ended, and then its greatest news."""

    def only_the_period(story: Story) -> None:
        story.lead_with(lead.period)
        _bar(story, story.topics - {f"{PERIODS[lead.period]}_up", f"{PERIODS[lead.period]}_down", "close", "exchange"})
        story.labels = ()

    # After a gap, the only comment is on the change since the last price.
    can_comment = lead.has_ended(lead.period) and lead.over("day")
    comment = _comment(lead, comments, None, only_the_period) if can_comment else _NOTHING
    is_about_period = comment.claims and comment.claims[0].kind == "period"
    return _with_news(comment if is_about_period else _by_rule(lead, writer), lead, writer)


def _with_news(opening: Checked, lead: Quote, writer: SentenceWriter) -> Checked:
    """With the lead's greatest news added, if that passes the check."""
    for point in news_of(lead)[:1]:
        # A headline says how long ago, and leaves the date to the first sentence.
        since = point.values.get("since")
        values = {**point.values, "reach": since and Lookback(since.day + timedelta(1), lead.day)}
        text = opening.text + writer.phrase(replace(point, topic=f"{point.topic}_headline", values=values))
        if (longer := checked_line(text, Paragraph(lead.scene, [point]), writer.realizer)).text:
            return longer
    return opening


def _comment(lead: Quote, comments: CommentWriter, news: Feed | None, revise: Callable[[Story], None]) -> Checked:
    (comment,) = comments.write([Scene(lead.scene.market, lead.time, lead.history, news)], revise=revise)
    return Checked(comment["text"], [Claim(**claim) for claim in comment["claims"]]) if "text" in comment else _NOTHING


def _by_rule(lead: Quote, writer: SentenceWriter) -> Checked:
    point = replace(change_of(lead, "headline"), when=None if lead.period == "day" else lead.when)
    return checked_line(capitalized(writer.phrase(point)), Paragraph(lead.scene, [point]), writer.realizer)
