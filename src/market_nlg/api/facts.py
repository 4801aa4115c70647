"""`market_nlg.facts`: what the prices show, as plain data."""

from typing import Any, Unpack

from market_nlg.checking.scene import Scene
from market_nlg.market.moments import When, parse_when, resolve_time
from market_nlg.market.periods import Unit, longest_span
from market_nlg.market.request import MarketOptions, Prices, open_prices
from market_nlg.measures.engine import evaluate
from market_nlg.measures.facts import percent, sign_of, source_move
from market_nlg.measures.lookbacks import days_unbeaten
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar, On, Sessions, Trailing, Window, span_at
from market_nlg.planning.headline import plan_headline
from market_nlg.planning.headline_topics import WAYS
from market_nlg.planning.messages import message_of
from market_nlg.planning.story import Lookback, Story
from market_nlg.reading.phrases import comment_lexicon

_PERIODS: tuple[Unit, ...] = ("week", "month", "quarter", "year")
_TRAILING: dict[str, Window] = {
    "5_sessions": Sessions(5),
    "1_month": Trailing(1, "month"),
    "3_months": Trailing(3, "month"),
    "6_months": Trailing(6, "month"),
    "1_year": Trailing(1, "year"),
}
_RANGES: dict[str, Window] = {"20_sessions": Sessions(20), "year": Calendar("year"), "52_weeks": Trailing(52, "week")}
_INDICATORS: dict[str, tuple[Any, ...]] = {
    **{f"sma_{length}": ("sma", length) for length in (5, 10, 20, 50, 200)},
    **{f"ema_{length}": ("ema", length) for length in (10, 20)},
    "rsi_14": ("rsi", 14),
    "atr_14": ("atr", 14),
    **{name: (name,) for name in ("macd", "macd_signal", "macd_histogram", "bollinger_upper", "bollinger_lower")},
}
_PATHS = ("rebound", "turn", "extend", "pare", "erase", "session", "hold")


def facts(prices: Prices, *, at: When = None, **options: Unpack[MarketOptions]) -> dict[str, Any]:
    """What the prices show of one series at one time, as plain data. It suits a language model's prompt.

    Args:
        prices: A file, a folder, a table, or what `open_prices` gave.
        at: A time, or a date for its close. The default is the latest price.
        options: `symbol`, `name`, `sources` and the other options of `open_prices`.

    Returns:
        The price, its change and the day's bar; what is news about it, such as an `extreme` or a `streak`; its change
        over calendar `periods` and `trailing` ones; its `ranges`, `volume` and `indicators`; and the moves of other
        `sources`. Whatever the prices cannot show is None.

    Raises:
        InputError: The prices cannot be read, hold several series and none was picked, or have no price at that time.
    """
    market = open_prices(prices, **options)
    subject = market.subject()
    time = resolve_time(market, subject, parse_when(at))
    story = plan_headline(Scene(market, time, subject), subject, [], comment_lexicon("en"))
    instrument, now = subject.instrument, story.facts

    def measured(metric: str, window: Window, *parameters: Any) -> Value | None:
        value = evaluate(Measure(metric, instrument.symbol, window, parameters), market, time)
        return value if isinstance(value, Value) and value.complete else None

    def number(metric: str, window: Window, *parameters: Any) -> float | None:
        value = measured(metric, window, *parameters)
        return value and (round(value.number, 6) if value.unit == "pct" else value.number)

    def price_range(window: Window) -> dict[str, Any] | None:
        high, low = measured("highest", window), measured("lowest", window)
        if high is None or low is None:
            return None
        return {"high": high.number, "high_date": str(high.day), "low": low.number, "low_date": str(low.day)}

    moves = {
        symbol: source_move(now, other, time) for symbol, other in market.histories.items() if other is not subject
    }
    return {
        "time": subject.format_time(time),
        "price_time": subject.format_time(now.time),
        "symbol": instrument.symbol,
        "name": instrument.name,
        "price": now.price,
        "previous_close": now.previous_close,
        "change": float(f"{now.price - now.previous_close:.10g}"),
        "change_pct": percent(now.change),
        "direction": WAYS[now.sign],
        **{metric: number(metric, On()) for metric in ("open", "high", "low")},
        **_news(story),
        "periods": {
            unit: {"change_pct": number("change_pct", Calendar(unit)), "over": now.period_is_over(unit)}
            for unit in _PERIODS
        },
        "trailing": {name: {"change_pct": number("change_pct", window)} for name, window in _TRAILING.items()},
        "ranges": {name: price_range(window) for name, window in _RANGES.items()},
        "volume": {
            "shares": number("volume", On()),
            "average_20_sessions": number("average_volume", Sessions(20)),
            "turnover_pct": number("turnover", On()),
        },
        "indicators": {name: number(metric, On(), *rest) for name, (metric, *rest) in _INDICATORS.items()},
        "sources": {
            symbol: {"change_pct": percent(move.facts.change), "earlier_session": move.earlier}
            for symbol, move in moves.items()
            if move
        },
    }


def _news(story: Story) -> dict[str, Any]:
    """What a headline could say."""
    now, topics, values = story.facts, story.topics, story.values
    return {
        "size": next((size for size in ("flat", "small", "large") if size in topics), None),
        "phase": next(iter(now.phases()), "trading"),
        "last_traded": str(now.history.day(now.row - 1)) if now.resumed else None,
        "crossed_level": values.get("crossing"),
        "extreme": _lookback(values.get("extreme"), "high" if now.sign > 0 else "low"),
        "record_high": _is_record(story),
        "streak": _streak(story, "streak"),
        "snapped_streak": _streak(story, "snap"),
        "biggest_move": _lookback(values.get("biggest"), "gain" if now.sign > 0 else "fall"),
        "paths": sorted(topic for topic in topics if topic.split("_")[0] in _PATHS),
        "price_limit": next((way for way in ("up", "down") if f"limit_{way}" in topics), None),
    }


def _is_record(story: Story) -> bool | None:
    """None for the highest close in the prices, unless the record from before them is given."""
    span = span_at(story.facts)
    if days_unbeaten(span, 1, ties=True).row is not None:
        return False
    record = message_of(span, "earlier_record")
    return record and story.facts.price > record.value.number


def _streak(story: Story, kind: str) -> dict[str, Any] | None:
    message = story.messages.get(f"{kind}_up") or story.messages.get(f"{kind}_down")
    return {"direction": WAYS[sign_of(message.value.number)], "days": story.values[kind]} if message else None


def _lookback(lookback: Lookback | None, kind: str) -> dict[str, Any] | None:
    if lookback is None:
        return None
    count, unit = longest_span(lookback.start, lookback.end)
    return {"kind": kind, "count": count, "unit": unit, "from": str(lookback.start), "at_least": lookback.at_least}
