"""A second opinion on an English comment, which shares no code with the package.

It reads the text with its own expressions, and recomputes each fact from plain lists in exact fractions. Words that it
cannot account for are an error too.
"""

import calendar
import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from functools import cache

from dateutil.relativedelta import relativedelta

MONTHS = list(calendar.month_name)
UP = (
    "rises|gains( ground)?|climbs|advances|rallies|adds|firms|firmer|strengthens|stronger|up|higher|positive|"
    "jumps|surges|"
    "soars|leaps|rockets|regains ground|increases"
)
DOWN = (
    "falls( back)?|drops|slips( back)?|slides|declines|eases|retreats|sinks|sags|weakens|weaker|softens|softer|falters|"
    "stumbles|skids|loses( ground)?|pulls back|sells off|sheds|down|lower|negative|off|dips|tumbles|plunges|"
    "plummets|dives|"
    "slumps|tanks|crashes"
)
GAIN = r"(?:gains?|rises?|rally|advances?|winning|win|jump|surge|climb)"
LOSS = r"(?:loss(?:es)?|falls?|drops?|declines?|slide|losing|sell-?off|retreat|rout|slump|plunge|tumble)"
POSTS = r"(?:(?:posts|marks|logs|notches|books|scores|suffers|has|ends|closes|finishes|in|for) )"
REACH = (
    r"(?:(?:in|for) (?P<n>a|\d+) (?P<unit>day|week|month|year)s?|since (?P<since>"
    r"(?:\d+ )?[A-Z]\w+(?: \d{4})?))"
)
HITS = r"(?:(?:hits|touches|reaches|scales|sets|marks|posts|logs|notches|books|scores|to hit|to|at) )?(?:a |an |the )?"
UNIT = "(?:week|month|quarter|year)"
PERIOD_KEYS = {
    "week": lambda day: day.isocalendar()[:2],
    "month": lambda day: (day.year, day.month),
    "quarter": lambda day: (day.year, (day.month - 1) // 3),
    "year": lambda day: day.year,
}


def sign(value):
    return int(value > 0) - int(value < 0)


@cache
def exact(price):
    return Fraction(str(price))


@dataclass
class Day:
    """What is known when the comment is written."""

    earlier: list
    """(date, close) of each earlier session."""
    today: date
    price: float
    closed: bool = True
    next_session: date | None = None
    minutes: tuple = (999, 0)
    """Since the open, and until the close."""
    bars: list = field(default_factory=list)
    sources: dict = field(default_factory=dict)
    """For each name: its move as worded, the move of its series, and whether its session was over first."""
    record: float | None = None

    def __post_init__(self):
        self.prices = [*(exact(close) for _, close in self.earlier), exact(self.price)]
        self.dates = [*(day for day, _ in self.earlier), self.today]
        self.change = self.move(0)

    def move(self, back):
        return self.prices[-1 - back] / self.prices[-2 - back] - 1

    def run(self, back):
        """The sign and length of the run that ended `back` days ago. An IndexError if its start is not shown."""
        length = 1
        while sign(self.move(back + length)) == sign(self.move(back)):
            length += 1
        return sign(self.move(back)), length

    def start(self, match):
        """The first day of the period that a match names."""
        if not match.groupdict().get("since"):
            count = 1 if match["n"] == "a" else int(match["n"])
            return self.today - relativedelta(**{match["unit"] + "s": count})
        day, month, year = re.fullmatch(r"(\d+ )?(\w+)( \d+)?", match["since"]).groups()
        month = MONTHS.index(month)
        year = int(year) if year else self.today.year - (month > self.today.month)
        return date(year, month, int(day) if day else calendar.monthrange(year, month)[1]) + timedelta(1)

    def extreme(self, match):
        way, start = (1 if re.search("high|peak", match[0]) else -1), self.start(match)
        inside = [price for day, price in zip(self.dates[:-1], self.prices, strict=False) if day >= start]
        closed = self.closed or not re.search("clos", match[0])
        return closed and self.dates[0] <= start and all(way * (self.prices[-1] - price) > 0 for price in inside)

    def biggest(self, match):
        way, start = (1 if re.search(f"best day|{GAIN}", match[0]) else -1), self.start(match)
        moves = [self.move(back) for back in range(1, len(self.dates) - 1) if self.dates[-1 - back] >= start]
        return sign(self.change) == way and self.dates[1] <= start and all(way * (self.change - m) > 0 for m in moves)

    def period(self, match):
        key = PERIOD_KEYS[re.search(UNIT, match[0])[0]]
        base = [price for day, price in zip(self.dates, self.prices, strict=True) if key(day) != key(self.today)][-1]
        move, amount = self.prices[-1] / base - 1, re.search(r"([\d.]+) pct", match[0])
        way = 1 if re.search(rf"\b({UP}|{GAIN})\b", match[0]) else -1
        over = self.closed and key(self.next_session) != key(self.today)
        return over and sign(move) == way and (not amount or self.rounds(move, amount[1]))

    def rounds(self, move, shown):
        return exact(shown) > 0 and abs(abs(move) * 100 - exact(shown.replace(",", ""))) <= Fraction(1, 20)

    def source(self, match):
        worded, series, earlier = self.sources[match["name"]]
        way = 1 if re.search(rf"\b({UP}|{GAIN})\b", match[0]) else -1
        timing = {"as": True, "after": earlier, "despite": sign(series) == -sign(self.change)}[match["link"]]
        return timing and way * worded >= 0.001

    def path(self, match):
        moves = [exact(price) / self.prices[-2] - 1 for price in self.bars]
        before = self.move(1) if len(self.prices) > 2 else 0
        way = 1 if re.search(rf"\b({UP}|{GAIN}|highs?)\b", match[0].replace("off ", "").replace("adds ", "")) else -1
        if re.match("rebounds|bounces|recovers|snaps back|claws back|turns", match[0]):
            way = way if match[0].startswith("turns") else 1
            return sign(self.change) == way and any(sign(move) == -way for move in [before, *moves])
        if re.match("pares|trims|cuts|narrows|recoups|erases|reverses|gives|sheds|off", match[0]):
            return any(way * move > max(0, way * self.change) for move in moves)
        if "session" in match[0]:
            return all(way * (self.change - move) > -0.001 for move in moves)
        way = sign(self.change) if match[0] in ("further", "again") else way
        return sign(self.change) == way and any(sign(move) == way for move in [before, *moves])

    def streak(self, match):
        way = 1 if re.search(GAIN, match[0]) else -1 if re.search(LOSS, match[0]) else sign(self.change)
        return self.run(0) == (way, int(match["n"]))

    def snap(self, match):
        way, length = self.run(1)
        named = 1 if re.search(GAIN, match[0]) else -1 if re.search(LOSS, match[0]) else way
        return (
            self.closed
            and way == named != sign(self.change)
            and (length == int(match["n"]) if match["n"] else length > 1)
        )

    def crossing(self, match):
        way, level = (-1 if re.search("below|under", match[0]) else 1), exact(match["n"].replace(",", ""))
        return way * (self.prices[-1] - level) > 0 > way * (self.prices[-2] - level)

    def first_close(self, match):
        way, level = (-1 if match["side"] == "below" else 1), exact(match["level"].replace(",", ""))
        if match["since"] or match["n"]:
            start = self.start(match)
            earlier = [price for day, price in zip(self.dates[:-1], self.prices, strict=False) if day >= start]
            shown = self.dates[0] <= start
        else:
            earlier, shown = [exact(self.record), *self.prices[:-1]], way > 0
        beyond = [way * (price - level) > 0 for price in (*earlier, self.prices[-1])]
        return self.closed and shown and beyond == [False] * len(earlier) + [True]

    def points(self, match):
        """A whole number of points, with the fraction cut off."""
        return int(abs(self.prices[-1] - self.prices[-2])) == int(match["n"])

    def is_large(self):
        sizes = sorted(abs(self.move(back)) for back in range(1, min(61, len(self.prices) - 1)))
        return abs(self.change) >= max(Fraction(1, 100), sizes[len(sizes) // 2] + sizes[(len(sizes) - 1) // 2])

    def resumed(self, match):
        day = self.dates[-2]
        named = match["since"] in (f"{day.day} {MONTHS[day.month]}", f"{day.day} {MONTHS[day.month]} {day.year}")
        if match["way"] == "flat":
            return named and abs(self.change) <= 0.0025
        return (
            named and sign(self.change) == (1 if match["way"] == "up" else -1) and self.rounds(self.change, match["n"])
        )

    def rules(self):
        size, names = abs(self.change), "|".join(map(re.escape, self.sources)) or "(?!)"
        return [
            (r"(?P<way>up|down|flat) (?:(?P<n>[\d.,]+) pct )?since (?:it last traded on )?(?P<since>.+)", self.resumed),
            (rf"(?P<link>as|after|despite) (?:\w+er )?(?P<name>{names})(?: \w+)?", self.source),
            (rf"(?:to )?first close (?P<side>above|below) (?P<level>[\d,.]*\d)(?: {REACH})?", self.first_close),
            (r"(?P<n>\d+) points", self.points),
            (r"ekes out", lambda _: size <= 0.0075),
            (rf"{HITS}(?P<n>\d+)-(?P<unit>week|month|year) (closing )?(high|low|peak|trough)( close)?", self.extreme),
            (rf"{HITS}(high|low)est( close| level| finish| point)? {REACH}", self.extreme),
            (
                rf"{POSTS}?(best|worst|biggest|largest|steepest|sharpest) ([\w-]+ )*?(day|{GAIN}|{LOSS}) {REACH}",
                self.biggest,
            ),
            (
                rf"{HITS}(closing )?(record|all-time|lifetime)( closing)?( high| peak)?( close| finish)?",
                lambda _: self.prices[-1] > max(exact(self.record), *self.prices[:-1]),
            ),
            (
                rf"(?:to )?(snap|end|break|halt)s? (?:(?P<n>\d+)(?:-\w+| (?:straight )?\w+ of) )?"
                rf"(({GAIN}|{LOSS})( streak| run| spell)?|(streak|run)( of \w+)?)",
                self.snap,
            ),
            (
                rf"(?:{POSTS}|(?:on track|heads|set|poised|on course) for |extends \w+(?: streak| run)? (?:to|into|"
                r"for) )?(?P<n>\d+)"
                r"(?:st|nd|rd|th|(?=[- ]))(?: straight| consecutive| successive)?(?: daily)?(?:[- ](?:day|"
                r"session)s?(?: of)?)?"
                rf"(?: (?:{GAIN}|{LOSS})(?: run| streak)?)?(?: in a row| running)?(?<=[a-z])",
                self.streak,
            ),
            (
                rf"(?:(?:{POSTS}|ekes out )?(?:a )?{UNIT}ly (?:{GAIN}|{LOSS})(?: of [\d.]+ pct)?|(?:ends|"
                rf"closes|finishes) (?:the )?{UNIT} [\w. ]+|"
                rf"(?:{POSTS})?(?:{UP}|{DOWN}|{GAIN}|{LOSS}) (?:[\d.]+ pct )?(?:on|for|this) (?:the )?{UNIT})",
                self.period,
            ),
            (
                r"rebounds|bounces( back)?|recovers|(snaps|claws) back|turns (?!flat)\w+|further|again|(hits|at|"
                r"to) session \w+|off (high|low)s?|"
                r"(extends|adds to|widens|deepens|pares|trims|cuts|narrows|recoups|erases|reverses|gives up|holds|"
                r"clings to|holds onto) "
                rf"(early |earlier |some )?({GAIN}|{LOSS})",
                self.path,
            ),
            (
                r"(tops|scales|(?:breaks |crosses |holds |back )?(?:above|below|over|under|past|"
                r"through)) (?P<n>[\d,.]*\d)",
                self.crossing,
            ),
            (r"(at|to) (?P<n>[\d,.]*\d)", lambda m: abs(exact(m["n"].replace(",", "")) / self.prices[-1] - 1) < 0.005),
            (r"(?P<n>[\d,.]+) pct", lambda match: self.rounds(self.change, match["n"].replace(",", ""))),
            (
                r"limit-(up|down)",
                lambda m: abs(self.change - (0.1 if size < 0.15 else 0.2) * (1 if m[1] == "up" else -1)) < 0.006,
            ),
            (r"edges|inches|ticks|creeps|nudges|crawls|drifts|slightly|modestly|marginally", lambda _: size <= 0.0075),
            ("dips", lambda _: -0.0075 <= self.change < 0),
            ("jumps|surges|soars|leaps|rockets", lambda _: self.is_large() and self.change > 0),
            ("tumbles|plunges|plummets|dives|slumps|tanks|crashes", lambda _: self.is_large() and self.change < 0),
            ("sharply", lambda _: self.is_large()),
            (
                r"((holds|trades|turns|stays) )?((near|nearly|almost|mostly|largely) )?(flat|unchanged|steady|"
                r"steadies|(little|barely) changed)|treads water",
                lambda _: size <= 0.0025,
            ),
            (rf"((moves|heads|pushes|claws|trades|stays) )?({UP}|gain)", lambda _: self.change > 0),
            (rf"((moves|heads|pushes|trades|stays) )?({DOWN})", lambda _: self.change < 0),
            (r"(to )?(ends?|closes?|finish(es)?|settles)|at (the )?close", lambda _: self.closed),
            (r"opens|starts|at (the )?open", lambda _: not self.closed and self.minutes[0] <= 30),
            (r"early|in early trad\w+", lambda _: not self.closed and self.minutes[0] <= 90),
            (r"late|in late trad\w+", lambda _: not self.closed and self.minutes[1] <= 90),
            (r"(at|by) midday", lambda _: not self.closed and min(self.minutes) >= 90),
        ]


def faults(text, name, day):
    """What is false in a comment, or cannot be accounted for."""
    if not text.startswith(f"{name} "):
        return ["the subject"]
    rest, found = text.removeprefix(name), []
    for pattern, holds in day.rules():
        pattern = re.compile(rf"(?<![\w.-])(?:{pattern})(?![\w-]|[.,]\d)")
        try:
            found += [match[0] for match in pattern.finditer(rest) if not holds(match)]
        except (IndexError, KeyError, TypeError, ValueError) as error:
            found.append(f"the data cannot show it: {error!r}")
        rest = pattern.sub("", rest)
    return found + ([f"unread: {rest!r}"] if rest.strip(" ,") else [])
