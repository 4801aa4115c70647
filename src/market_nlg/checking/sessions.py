"""The prices that a claim about one session may mean: its latest, its open, or those of a part of it."""

from datetime import date

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.measures.facts import Facts, facts_at, sign_of
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import On, Window, resolve

_TODAY = On()
_ORDER = ("open", "early", "midday", "lunch", "late", "close")


def facts_on(window: Window, history: PriceHistory, scene: Scene) -> tuple[Facts, int]:
    """The facts at the end of a window, and their time. Raises `InputError` where the prices do not show them."""
    now = scene.time(history)
    if window == _TODAY:
        return scene.facts(history), now
    try:
        span = resolve(window, history, now)
    except NotKnown as error:
        raise InputError(error.unknown.reason) from None
    if span.last == span.now:
        return scene.facts(history), now
    time = history.ticks.time.item(_last_tick(history, span.chart.day(span.last)))
    return facts_at(history, time), time


def _last_tick(history: PriceHistory, day: date) -> int:
    row = history.date.searchsorted((day - date(1970, 1, 1)).days)
    return int(history.ticks.row.searchsorted(row, "right")) - 1


def has_passed(stage: str, facts: Facts) -> bool:
    """Whether the session has gone beyond a stage, so that its latest price is not that stage's."""
    if stage in ("", "close") or stage in facts.phases():
        return False
    if stage == "intraday" or facts.closed:
        return True
    return any(stage in earlier.phases() for earlier in _earlier(facts)) or _ORDER.index(stage) < max(
        map(_ORDER.index, facts.phases()), default=2
    )


def facts_during(stage: str, facts: Facts) -> list[Facts]:
    """The session's known prices in a stage that has passed. For `intraday` they are its high, its low and its bars."""
    if stage == "intraday":
        return [*(at_price(facts, facts.day_extreme(sign)) for sign in (facts.sign or 1, -facts.sign or -1)), facts]
    if stage == "open" and facts.opening().price == facts.history.days.open.item(facts.row):
        return [facts.opening()]
    return [earlier for earlier in _earlier(facts) if stage in earlier.phases()]


def at_price(facts: Facts, price: float) -> Facts:
    change = price / facts.previous_close - 1 if facts.previous_close > 0 else facts.change
    return facts._replace(price=price, change=change, sign=sign_of(price - facts.previous_close), closed=False)


def shows_range(facts: Facts) -> bool:
    """Whether the file gives the session's high and low, and not only a price or two of it."""
    days = facts.history.days
    return facts.closed and days.high.item(facts.row) >= days.low.item(facts.row)


def _earlier(facts: Facts) -> list[Facts]:
    return [Facts.of_tick(facts.history, tick) for tick in range(facts.opening().tick, facts.tick)]
