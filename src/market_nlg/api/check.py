"""`market_nlg.check` and `market_nlg.facts`."""

from os import PathLike
from typing import Any

from market_nlg.checking.checker import Scene, check_text, market_names
from market_nlg.checking.rules import percent
from market_nlg.errors import InputError
from market_nlg.market.files.reader import PriceSource
from market_nlg.market.market import Market
from market_nlg.market.moments import When, end_of, parse_when
from market_nlg.market.periods import longest_span
from market_nlg.market.request import open_market
from market_nlg.measures.facts import source_move
from market_nlg.news.feed import NewsSource, read_news
from market_nlg.planning.headline import WAYS, Period, tell
from market_nlg.reading.lexicon import Lexicon, languages, read_lexicon_file
from market_nlg.reading.phrases import comment_lexicon


def check(
    text: str,
    prices: PriceSource,
    *,
    at: When = None,
    news: NewsSource | None = None,
    language: str | None = None,
    lexicon: str | PathLike[str] | None = None,
    **market: Any,
) -> list[dict[str, Any]]:
    """Every claim of a text, each with its verdict and, in its evidence, the right value.

    `news` holds timestamped headlines, which can support a phrase such as "after jobs data".
    `language` defaults to the one that explains the most of the text. `lexicon` is a file of your own phrases.
    `market` takes `symbol`, `name`, `sources` and the other options of `docs/prices.md`.
    """
    return check_market(text, open_market(prices, **market), at, language, lexicon, news)["claims"]


def check_market(
    text: str,
    market: Market,
    at: When = None,
    language: str | None = None,
    lexicon_file: str | PathLike[str] | None = None,
    news: NewsSource | None = None,
) -> dict[str, Any]:
    """The text with its `time`, `symbol` and `claims`."""
    additions = read_lexicon_file(lexicon_file) if lexicon_file else {}
    language = language or additions.get("language")
    lexicons = [comment_lexicon(code, additions) for code in ([language] if language else _likely_languages(text))]
    scene = _scene(market, at)
    scene.news = None if news is None else read_news(news)
    reports = [check_text(text, scene, lexicon, market_names(lexicon, market)) for lexicon in lexicons]
    report = min(reports, key=lambda report: sum(end - start for start, end in report.reading.unknown))
    if scene.news and [lexicon.language for lexicon in lexicons] != ["en"]:
        raise InputError("news is checked in English only")
    if not report.claims:
        raise InputError("the text is empty, or has no words to check")
    named = [finding.subject.history for finding in report.findings if finding.subject.history in scene.known]
    subject = scene.subject or next(iter(named), None)
    return {
        "time": subject and subject.format_time(scene.time(subject)),
        "symbol": subject and subject.instrument.symbol,
        "text": text,
        "origin": "user",
        "claims": [claim.to_dict() for claim in report.claims],
    }


def facts(prices: PriceSource, *, at: When = None, **market: Any) -> dict[str, Any]:
    """All that may be said of one series at one time, as plain data. What the prices cannot show is None."""
    opened = open_market(prices, **market)
    subject, scene = opened.subject(), _scene(opened, at)
    lexicon: Lexicon = comment_lexicon("en")
    story, time = tell(scene, subject, [], lexicon), scene.time(subject)
    known, values, topics = story.facts, story.values, story.topics
    moves = {
        symbol: source_move(known, other, time) for symbol, other in opened.histories.items() if other is not subject
    }
    run = known.streak(before=True)
    return {
        "time": subject.format_time(time),
        "symbol": subject.instrument.symbol,
        "name": subject.instrument.name,
        "price": known.price,
        "previous_close": known.previous_close,
        "change": float(f"{known.price - known.previous_close:.10g}"),
        "change_pct": percent(known.change),
        "direction": WAYS[known.sign],
        "size": next((size for size in ("flat", "small", "large") if size in topics), None),
        "phase": next(iter(known.phases()), "trading"),
        "last_traded": str(subject.day(known.row - 1)) if known.resumed else None,
        "crossed_level": values.get("crossing"),
        "extreme": _period(values.get("extreme"), "high" if known.sign > 0 else "low"),
        "record_high": "record" in topics,
        "streak": {"direction": WAYS[known.sign], "days": values["streak"]} if "streak" in values else None,
        "snapped_streak": {"direction": WAYS[run.sign], "days": run.length} if "snap" in values else None,
        "biggest_move": _period(values.get("biggest"), "gain" if known.sign > 0 else "fall"),
        "periods": {
            unit: {"change_pct": percent(known.period_change(unit)), "over": known.period_is_over(unit)}
            for unit in ("week", "month", "quarter", "year")
        },
        "paths": sorted(topic for topic in topics if topic.split("_")[0] in _PATHS),
        "price_limit": next((way for way in ("up", "down") if f"limit_{way}" in topics), None),
        "sources": {
            symbol: {"change_pct": percent(move.change), "earlier_session": move.earlier}
            for symbol, move in moves.items()
            if move
        },
    }


_PATHS = ("rebound", "turn", "extend", "pare", "erase", "session", "hold")


def _scene(market: Market, at: When) -> Scene:
    """A lone subject must have prices at that time, and its exchange gives the time its zone."""
    when = parse_when(at)
    if len(market.subjects) > 1:
        return Scene(market, when, None)
    subject = market.subject()
    scene = Scene(market, end_of(subject, when) if when and hasattr(when, "hour") else when, subject)
    scene.facts(subject)
    return scene


def _likely_languages(text: str) -> list[str]:
    return languages() if any("\u3040" <= character <= "\u9fff" for character in text) else ["en"]


def _period(period: Period | None, kind: str) -> dict[str, Any] | None:
    if period is None:
        return None
    count, unit = longest_span(period.start, period.end)
    return {"kind": kind, "count": count, "unit": unit, "from": str(period.start), "at_least": period.at_least}
