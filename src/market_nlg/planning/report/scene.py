"""A report's day, and the time at which each series is taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time, end_of
from market_nlg.market.periods import Unit, date_of, day_number, period_start

At = date | datetime | int | None
"""An integer is UTC seconds."""


@dataclass(slots=True)
class ReportScene(Scene):
    """Markets close at different times, so each series is taken at its own last close up to the report's day."""

    day: date = date.min
    latest: int = 0
    """Nothing later than this time is known, which matters while a session is running."""
    shares_at: int | None = None
    """When all stocks are taken, where they are ranked: once the last of them has closed."""

    def time(self, history: PriceHistory) -> int:
        if self.shares_at and history.instrument.has_shares:
            return self.shares_at
        return min(self.last_close(history), self.latest)

    def today(self) -> date:
        return self.day

    def last_close(self, history: PriceHistory) -> int:
        sessions = history.sessions
        session = int(sessions.date.searchsorted(day_number(self.day), "right")) - 1
        return sessions.close.item(session) if session >= 0 else 0


def scene_at(market: Market, main: Sequence[PriceHistory], at: At, period: Unit) -> ReportScene:
    """The report's day is the last on which one of its main series had a session."""
    if isinstance(at, int):
        at = datetime.fromtimestamp(at, UTC)
    latest = max(history.latest_time for history in market.histories.values())
    latest = end_of(main[0], at) if isinstance(at, datetime) else latest
    day = max(_last_session(history, at, latest) for history in main)
    first_day = min(history.day(0) for history in main)
    if at and day < first_day:
        raise InputError(f"{at} is before the data, which starts on {first_day}")
    # A recap may be asked for on a weekend, so long as its period has had a session.
    if type(at) is date and day < period_start(at, period, main[0].first_weekday):
        close_time(main[0], at)  # It raises, and names the last session.
    return ReportScene(market, at, None, day=day, latest=latest)


def _last_session(history: PriceHistory, at: date | datetime | None, latest: int) -> date:
    sessions = history.sessions
    if type(at) is date:
        count = sessions.date.searchsorted(day_number(at), "right")
    else:
        time = latest if at else history.latest_time
        # A round-the-clock session opens as the one before it closes, and that instant belongs to the earlier.
        count = min(sessions.open.searchsorted(time, "right"), sessions.close.searchsorted(time) + 1)
    return date_of(sessions.date.item(count - 1)) if count else date.min
