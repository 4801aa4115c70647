"""`market_nlg.check` and `market_nlg.correct`."""

from bisect import bisect_right
from collections.abc import Callable
from datetime import datetime
from functools import partial
from os import PathLike
from typing import Any, Unpack

from market_nlg.checking.checker import Report, check_text, read_text
from market_nlg.checking.correcting import corrected
from market_nlg.checking.scene import Scene, market_names
from market_nlg.errors import InputError
from market_nlg.market.derived import keep_last
from market_nlg.market.holdings import HoldingsSource, read_holdings
from market_nlg.market.market import Market
from market_nlg.market.moments import When, end_of, parse_when
from market_nlg.market.request import MarketOptions, Prices, open_prices
from market_nlg.news.feed import NewsSource, read_news
from market_nlg.planning.report.holdings import Holdings
from market_nlg.reading.lexicon import UNKNOWN, Lexicon, Names, read_lexicon_file
from market_nlg.reading.phrases import comment_lexicon
from market_nlg.reading.scripts import count_han_and_kana
from market_nlg.reading.statements import Reading

_SAMPLE = 1000
"""The characters from which a text's language is told, where its script leaves a doubt."""


def check(
    text: str,
    prices: Prices,
    *,
    at: When = None,
    news: NewsSource | None = None,
    holdings: HoldingsSource | None = None,
    language: str | None = None,
    lexicon: str | PathLike[str] | None = None,
    **options: Unpack[MarketOptions],
) -> list[dict[str, Any]]:
    """Every claim of a text, each with its verdict and, in its evidence, the right value.

    Args:
        text: A headline or a whole document, in markdown or plain text, of up to 1 MB.
        prices: A file, a folder, a DataFrame, or what `open_prices` gave.
        at: The time that the text speaks from. A date means its close, and the default is the latest price.
        news: Timestamped headlines, which can support a phrase such as "after jobs data".
        holdings: As for `report`. Without them, what a portfolio note says of its sums is unverifiable.
        language: `en`, `ja` or `zh`. The default follows the text.
        lexicon: A YAML file of your own phrases.
        options: `symbol`, `name`, `sources` and the other options of `open_prices`.
    """
    return check_market(text, open_prices(prices, **options), at, language, lexicon, news, holdings)["claims"]


def correct(
    text: str,
    prices: Prices,
    *,
    at: When = None,
    holdings: HoldingsSource | None = None,
    language: str | None = None,
    lexicon: str | PathLike[str] | None = None,
    **options: Unpack[MarketOptions],
) -> dict[str, Any]:
    """A text with each false figure replaced in its own format. The arguments are those of `check`.

    Returns:
        `text`, which is the corrected one; `changes`, each with its `line`, its `start` and `end` in the text that was
        given, and the `old` and `new` characters; and the `claims` of the corrected text. A claim that is still false
        could not be mended safely.
    """
    return correct_market(text, open_prices(prices, **options), at, language, lexicon, holdings)


def check_market(
    text: str,
    market: Market,
    at: When = None,
    language: str | None = None,
    lexicon_file: str | PathLike[str] | None = None,
    news: NewsSource | None = None,
    holdings: HoldingsSource | None = None,
) -> dict[str, Any]:
    """The text with its `time`, `symbol` and `claims`."""
    scene, lexicon, names = _prepare(text, market, at, language, lexicon_file)
    if news is not None:
        if lexicon.language != "en":
            raise InputError("news is checked in English only")
        scene.news = read_news(news, market.options.date_order)
    return _result(_checker(scene, lexicon, names, holdings)(text), scene)


def correct_market(
    text: str,
    market: Market,
    at: When = None,
    language: str | None = None,
    lexicon_file: str | PathLike[str] | None = None,
    holdings: HoldingsSource | None = None,
) -> dict[str, Any]:
    """As `check_market`, for the corrected text, with its `changes`."""
    scene, lexicon, names = _prepare(text, market, at, language, lexicon_file)
    check_again = _checker(scene, lexicon, names, holdings)
    edits, report = corrected(check_again(text), lexicon, check_again)
    lines = line_starts(text)
    changes = [
        {"line": bisect_right(lines, start), "start": start, "end": end, "old": text[start:end], "new": new}
        for start, end, new in edits
    ]
    return _result(report, scene) | {"changes": changes}


def line_starts(text: str) -> list[int]:
    """Where each line begins, so that `bisect_right` of a position gives its line's number."""
    return [0, *(position + 1 for position, character in enumerate(text) if character == "\n")]


def _prepare(
    text: str, market: Market, at: When, language: str | None, lexicon_file: str | PathLike[str] | None
) -> tuple[Scene, Lexicon, Names]:
    if not isinstance(text, str):
        raise InputError(f"the text must be a string, not a {type(text).__name__}")
    additions = read_lexicon_file(lexicon_file) if lexicon_file else {}
    language = language or additions.get("language")
    lexicons = [comment_lexicon(code, additions) for code in ([language] if language else _likely_languages(text))]
    scene = _scene(market, at)
    choices = [(lexicon, _names(lexicon, market)) for lexicon in lexicons]
    if len(choices) > 1:
        choices.sort(key=lambda choice: _words_not_read(read_text(text[:_SAMPLE], scene, *choice)))
    return scene, *choices[0]


def _names(lexicon: Lexicon, market: Market) -> Names:
    return keep_last(market.derived, ("all names", lexicon.language), lexicon, lambda: market_names(lexicon, market))


def _checker(scene: Scene, lexicon: Lexicon, names: Names, holdings: HoldingsSource | None) -> Callable[[str], Report]:
    if holdings is None:
        return partial(check_text, scene=scene, lexicon=lexicon, names=names)
    held = Holdings.at(scene.market, read_holdings(holdings, scene.market.options), scene.at)
    return partial(held.check, news=scene.news, lexicon=lexicon, names=names)


def _words_not_read(reading: Reading) -> int:
    return sum(end - start for start, end in reading.unknown) + reading.words.code.count(UNKNOWN)


def _scene(market: Market, at: When) -> Scene:
    """A lone subject must have prices at that time, and its exchange gives the time its zone."""
    when = parse_when(at)
    if len(market.subjects) > 1:
        return Scene(market, when, None)
    subject = market.subject()
    scene = Scene(market, end_of(subject, when) if isinstance(when, datetime) else when, subject)
    scene.facts(subject)
    return scene


def _likely_languages(text: str) -> list[str]:
    """A long text is Japanese if it has many kana. A short one may be in any language, with a name from another."""
    if text.isascii():
        return ["en"]
    han, kana = count_han_and_kana(text)
    if not han + kana:
        return ["en"]
    english = (
        ["en"] if 4 * (han + kana) < sum(character.isascii() and character.isalpha() for character in text) else []
    )
    return english + (["ja", "zh"] if han < 100 else ["ja"] if 10 * kana > han else ["zh"])


def _result(report: Report, scene: Scene) -> dict[str, Any]:
    if not report.reading.words.code or not (report.claims or any(map(str.isalnum, report.reading.words.text))):
        raise InputError("the text is empty, or has no words to check")
    named = (finding.subject.history for finding in report.findings if finding.claim.evidence["value"] is not None)
    subject = scene.subject or next(named, None)
    return {
        "time": subject and subject.format_time((scene.on_a_holiday(subject) or scene).time(subject)),
        "symbol": subject and subject.instrument.symbol,
        "text": report.reading.words.text,
        "origin": "user",
        "claims": [claim.to_dict() for claim in report.claims],
    }
