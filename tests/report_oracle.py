"""A second opinion on the sentences of a report, which shares no code with the package.

It reads the text from left to right with its own expressions, and recounts each fact from plain lists. Words that it
cannot account for are an error too. As a reader does, it takes a paragraph to be about the day until it names a period.
Japanese and Chinese are first put into English by `report_glosses`.
"""

import calendar
import re
from collections import namedtuple
from datetime import date, timedelta
from itertools import groupby, pairwise

from report_glosses import gloss

Bar = namedtuple("Bar", "date high low close volume")
Lot = namedtuple("Lot", "name shares cost date currency", defaults=(None, None, None))

COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
MONTHS = list(calendar.month_name)
UNITS = {
    "session": "day",
    "daily": "day",
    "weekly": "week",
    "monthly": "month",
    "quarterly": "quarter",
    "annual": "year",
}
UP = "rose|gained|climbed|added|advanced|edged up|inched up|ticked up|jumped|surged|rallied|is up|are up"
UP += "|has gained|has risen"
DOWN = "fell|lost|dropped|shed|declined|dipped|edged down|slipped|tumbled|sank|slumped|is down|are down"
DOWN += "|has lost|has fallen"
RISING = f"{UP}|highest|high|highs|above|gain|winning|gainers|outperformed|outperforming|beat|is beating|more".split(
    "|"
)
PARTS = {
    "N": r"\$?[\d,]*\d(?:\.\d+)?(?: [mb]illion| points| yen| yuan| pence| [A-Z]{3}\b)?",
    "C": r"[\d,]*\d|" + "|".join(COUNTS),
    "NTH": r"\d+\w\w|" + "|".join(ORDINALS),
    "MOVED": f"{UP}|{DOWN}",
    "PERIOD": r"on \w+day|so far today|(?:so far )?this (?:week|month|quarter|year)"
    r"|(?:for|over) the (?:week|month|quarter|year)|(?:week|month|quarter|year) to date"
    rf"|in (?:{'|'.join(MONTHS[1:])}|the \w+ quarter|\d{{4}})",
    "SINCE": rf"the \w+ quarter of \d{{4}}|(?:\d+ )?(?:{'|'.join(MONTHS[1:])})(?: \d{{4}})?|\d{{4}}",
}
RULES = []


def rule(*patterns):
    def enter(function):
        RULES.extend((pattern, function) for pattern in patterns)
        return function

    return enter


def sign(number):
    return (number > 1e-9) - (number < -1e-9)


def way(word):
    return 1 if word.lower() in RISING else -1


def count(text):
    for words in (COUNTS, ORDINALS):
        if text.lower() in words:
            return words.index(text.lower()) + 1
    return int(re.sub(r"\D", "", text))


def same(text, actual):
    """Asserts that a figure is the value, to half of its last digit."""
    digits = re.search(r"[\d,]*\d(\.\d+)?", text)
    scale = 1e6 if "million" in text else 1e9 if "billion" in text else 1
    step = scale * 10 ** -(len(digits[1] or ".") - 1)
    assert abs(float(digits[0].replace(",", "")) * scale - actual) <= step / 2 + 1e-7, f"{text} is not {actual}"


def key(day, unit):
    keys = {"week": day.isocalendar()[:2], "month": (day.year, day.month), "quarter": (day.year, (day.month - 1) // 3)}
    return {"day": day, "year": day.year, **keys}[unit]


class Reader:
    def __init__(self, bars, today, stocks=(), lots=(), records=None, translations=None, left_out=()):
        """`bars` has each series' rows by its name, `records` the highest close before them, and `translations` the
        name of each series by what another language calls it. No count or gain includes those in `left_out`."""
        self.left_out = left_out
        self.names = {name: name for name in bars} | (translations or {})
        self.bars = {name: [bar for bar in rows if bar.date <= today] for name, rows in bars.items()}
        self.today, self.stocks, self.all_lots, self.records = today, stocks, lots, records or {}
        self.sessions = sorted({bar.date for rows in self.bars.values() for bar in rows[-640:]}, reverse=True)
        self.spellings = {name[0].upper() + name[1:]: name for name in bars}
        names = "|".join(map(re.escape, sorted({*bars, *self.spellings}, key=len, reverse=True)))
        parts = PARTS | {
            "S": rf"(?:[Tt]he )?(?:{names})|[Ii]t|the stock",
            "NAMES": rf"(?:{names})(?:(?:, | and )(?:{names}))*",
        }
        self.rules = [
            (re.compile(re.sub(r"<([A-Z]+)>", lambda part: f"({parts[part[1]]})", pattern) + r"(?!\w)"), function)
            for pattern, function in RULES
        ]

    def read(self, paragraph):
        self.unit, self.lots, position = "day", self.all_lots, 0
        self.subject = self.stocks[0] if len(self.stocks) == 1 else None
        while position < len(paragraph):
            # A sentence's capital is matched as it is in a name, and otherwise as a small letter.
            spellings = (paragraph[position:], paragraph[position].lower() + paragraph[position + 1 :])
            found = [
                (match, function) for text in spellings for form, function in self.rules if (match := form.match(text))
            ]
            assert found, f"cannot read {paragraph[position:]!r}"
            match, function = max(found, key=lambda entry: entry[0].end())
            function(self, *match.groups())
            position += match.end()
            position += re.match(r"(?:\.? |, |\.$|$)?(?:and |But )?", paragraph[position:]).end()

    def series(self, name=None):
        if name and name.lower() not in ("it", "the stock"):
            name = name if name in self.bars else re.sub("^[Tt]he ", "", name)
            self.subject = self.spellings.get(name, name) if name not in self.bars else name
        return self.bars[self.subject]

    def window(self, bars):
        return [bar for bar in bars[-370:] if key(bar.date, self.unit) == key(bars[-1].date, self.unit)]

    def base(self, bars):
        return bars[-len(self.window(bars)) - 1].close

    def percent(self, bars):
        return 100 * (bars[-1].close / self.base(bars) - 1)

    def moves(self, unit):
        """The subject's last day and change in each period."""
        ends = [list(bars)[-1] for _, bars in groupby(self.series(), lambda bar: key(bar.date, unit))]
        return [(after.date, after.close / before.close - 1) for before, after in pairwise(ends)]

    def year(self, bars):
        assert bars[0].date <= bars[-1].date - timedelta(weeks=52) + timedelta(4)
        return [bar for bar in bars[-370:] if bar.date > bars[-1].date - timedelta(weeks=52)]

    def is_named(self, day, text):
        """Whether words such as "March", "5 March 2021" or "2008" name this day, and could name no later one."""
        year = re.search(r"\d{4}", text)
        month = next((number for number, name in enumerate(MONTHS) if name and name in text), None)
        day_of_month = re.match(r"\d\d?\b", text)
        if "quarter" in text:
            return key(day, "quarter") == (int(year[0]), ORDINALS.index(text.split()[1]))
        implied = self.today.year - (month is not None and month > self.today.month)
        return (
            day.year == (int(year[0]) if year else implied)
            and month in (None, day.month)
            and (not day_of_month or int(day_of_month[0]) == day.day)
        )

    def watchlist(self):
        """The change of each stock that has one."""
        current = {
            name: self.bars[name] for name in self.stocks if self.bars[name] and self.bars[name][-1].date == self.today
        }
        return {
            name: self.percent(bars)
            for name, bars in current.items()
            if self.has_base(bars) and name not in self.left_out
        }

    def has_base(self, bars):
        """Whether it has a close on the last day before the period on which any series has one."""
        last_before = next((day for day in self.sessions if not self.is_in_period(day)), None)
        return last_before in {bar.date for bar in bars[-370:]}

    def is_in_period(self, day):
        return key(day, self.unit) == key(self.today, self.unit)

    def is_new_extreme(self, name, side):
        bars = self.bars[name]

        def was_new(day):
            start = day - timedelta(weeks=52)
            year = [side * (bar.high if side > 0 else bar.low) for bar in bars[-640:] if start < bar.date <= day]
            is_whole = bars[0].date <= start + timedelta(1) and len(year) == sum(
                start < d <= day for d in self.sessions
            )
            return is_whole and year[-1] > max(year[:-1])

        best = max(self.window(bars), key=lambda bar: side * (bar.high if side > 0 else bar.low))
        return was_new(best.date)

    def gains(self):
        """Each lot's name, its gain in the period, and the money that it started with."""
        found = []
        for lot in self.lots:
            bars = self.bars[lot.name]
            if lot.name in self.left_out or not self.is_in_period(bars[-1].date) or not self.has_base(bars):
                continue
            is_new = lot.date and lot.date >= self.window(bars)[0].date
            start = self.cost(lot) if is_new else self.base(bars)
            found.append((lot.name, lot.shares * (bars[-1].close - start), abs(lot.shares * start)))
        return found

    def cost(self, lot):
        if lot.cost is not None or not lot.date:
            return lot.cost
        return [bar.close for bar in self.bars[lot.name] if bar.date <= lot.date][-1]

    def portfolio_percent(self):
        return 100 * sum(gain for _, gain, _ in self.gains()) / sum(start for _, _, start in self.gains())


@rule("elsewhere|in other markets|in the wider market|on the other side")
def transition(reader):
    pass


@rule("<PERIOD>")
def period(reader, words):
    words, today = words or "", reader.today
    if unit := re.search("week|month|quarter|year", words):
        reader.unit = unit[0]
        assert not re.match(r"in the", words) or words.split()[2] == ORDINALS[(today.month - 1) // 3]
    elif words.startswith("in "):
        reader.unit = "year" if words[3:].isdigit() else "month"
        assert words[3:] in (str(today.year), MONTHS[today.month])
    elif words:
        reader.unit = "day"
        assert words in ("so far today", f"on {today:%A}")


@rule(r"<S> <MOVED> (?:<N>, or )?<N>%,?(?: (?:to|at) <N>)?(?: <PERIOD>)?")
def move(reader, name, verb, points, percent, level, when):
    period(reader, when)
    bars = reader.series(name)
    same(percent, way(verb) * reader.percent(bars))
    assert not points or same(points, way(verb) * (bars[-1].close - reader.base(bars))) is None
    assert not level or same(level, bars[-1].close) is None
    assert not re.search("edged|inched|ticked|dipped", verb) or abs(reader.percent(bars)) < 0.5
    assert not re.search("jumped|surged|tumbled|slumped", verb) or abs(reader.percent(bars)) > 1


@rule(r"<S> <MOVED> <N> basis points?(?: (?:to|at) <N>%)?(?: <PERIOD>)?")
def rate_move(reader, name, verb, basis_points, level, when):
    period(reader, when)
    bars = reader.series(name)
    same(basis_points, 100 * way(verb) * (bars[-1].close - reader.base(bars)))
    assert not level or same(level, bars[-1].close) is None


@rule(r"<S> (?:was|is) unchanged(?: at <N>%?)?(?: <PERIOD>)?")
def unchanged(reader, name, level, when):
    period(reader, when)
    bars = reader.series(name)
    assert bars[-1].close == reader.base(bars)
    assert not level or same(level, bars[-1].close) is None


@rule("()(?:a record close|a record closing high|an all-time closing high)", "<S> closed at a record high")
def record(reader, name):
    *earlier, last = reader.series(name)
    assert last.close > max(reader.records[reader.subject], *(bar.close for bar in earlier))


@rule(r"()its (highest|lowest) (?:close|finish) since <SINCE>", r"<S> closed at its (highest|lowest) since <SINCE>")
def extreme(reader, name, side, since):
    *earlier, last = reader.series(name)
    assert reader.is_named([bar.date for bar in earlier if way(side) * (bar.close - last.close) > 0][-1], since)


@rule(r"(?:<S> closed at )?its (highest|lowest)(?: close)? in at least <C> years")
def known_extreme(reader, name, side, years):
    bars = reader.series(name)
    start = reader.today - timedelta(round(365.25 * count(years)) - 1)
    assert bars[0].date <= start + timedelta(4)
    assert all(way(side) * (bars[-1].close - bar.close) >= 0 for bar in bars if bar.date > start)


@rule(r"(?:<S> posted )?a 52-week closing (high|low)")
def year_extreme(reader, name, side):
    closes = [way(side) * bar.close for bar in reader.year(reader.series(name))]
    assert closes[-1] == max(closes)


@rule(r"(?:<S> closed|closing) (above|below) <N>%? for the first time since <SINCE>")
def milestone(reader, name, side, level, since):
    level = float(re.sub(r"[^\d.]", "", level))
    beyond = [bar.date for bar in reader.series(name) if way(side) * (bar.close - level) > 0]
    assert beyond[-1] == reader.series()[-1].date and reader.is_named(beyond[-2], since)


def run_length(moves, side):
    return next(length for length, (_, change) in enumerate(reversed(moves)) if sign(change) != side)


@rule(
    r"(?:<S> (?:posted|notched|logged) )?its <NTH> (?:straight |consecutive )?(\w+) (gain|loss|decline)(?: in a row)?"
)
def streak(reader, name, nth, unit, side):
    reader.series(name)
    assert run_length(reader.moves(UNITS.get(unit, unit)), way(side)) == count(nth)


@rule(r"(?:<S> (?:snapped|halted)|snapping|halting) an? <C>-(\w+) (winning|losing) streak")
def snap(reader, name, length, unit, side):
    reader.series(name)
    *earlier, (_, last) = reader.moves(unit)
    assert sign(last) == -way(side) and run_length(earlier, way(side)) == count(length)


@rule(
    r"(?:<S> (?:posted|logged) )?its (?:biggest|largest|steepest) (\w+) (gain|drop|fall|loss) "
    r"(?:since <SINCE>|in at least <C> years)"
)
def biggest(reader, name, unit, side, since, years=None):
    reader.series(name)
    *earlier, (today, last) = reader.moves(UNITS.get(unit, unit))
    bigger = [day for day, change in earlier if way(side) * change >= way(side) * last]
    assert sign(last) == way(side)
    if years:
        start = date(today.year - count(years), today.month, min(today.day, 28))
        assert earlier[0][0] <= start + timedelta(370) and not (bigger and bigger[-1] > start + timedelta(3))
    else:
        assert reader.is_named(bigger[-1], since)


@rule(r"<S> (?:is )?(outperform(?:ed|ing)|underperform(?:ed|ing)) <S> by <N> percentage points")
def versus(reader, name, verb, other, gap):
    own = reader.percent(reader.series(name))
    same(gap, way(verb) * (own - reader.percent(reader.series(other))))


@rule(r"<S> (?:has )?traded between <N> and <N>")
def price_range(reader, name, low, high):
    bars = reader.window(reader.series(name))
    same(low, min(bar.low for bar in bars))
    same(high, max(bar.high for bar in bars))


def average_volume(bars):
    return sum(bar.volume for bar in bars[-20:]) / 20


@rule(
    r"volume (?:was|has been) <N>(?: shares)?"
    r"(?:, <N> times the 20-day average|, compared with a 20-day average of <N>)?"
)
def volume(reader, total, ratio, average):
    bars = reader.series()
    same(total, sum(bar.volume for bar in reader.window(bars)))
    assert not ratio or same(ratio, bars[-1].volume / average_volume(bars)) is None
    assert not average or same(average, average_volume(bars)) is None


@rule(r"<S> (?:traded )?<N> times(?: its 20-day average volume)?", r"()volume was <N> times the 20-day average")
def heavy_volume(reader, name, ratio):
    bars = reader.series(name)
    same(ratio, bars[-1].volume / average_volume(bars))


@rule(r"(?:<S> is )?<N>% (below|above) its 52-week (?:high|low) of <N>")
def place_in_year(reader, name, percent, side, price):
    bars = reader.year(reader.series(name))
    end = min(bar.low for bar in bars) if side == "above" else max(bar.high for bar in bars)
    same(price, end)
    same(percent, way(side) * 100 * (bars[-1].close / end - 1))


@rule(
    r"(?:<C> of the|all) <C> stocks (rose|fell|\w+ up|\w+ down|\w+ unchanged)",
    r"<C>() (rose|fell|\w+ up|\w+ down|\w+ unchanged)",
)
def breadth(reader, number, total, verb):
    changes, side = reader.watchlist(), 0 if "unchanged" in verb else way(verb)
    assert count(number or total) == sum(sign(change) == side for change in changes.values())
    assert not total or count(total) == len(changes)


@rule(r"both stocks (rose|fell|\w+ up|\w+ down|\w+ unchanged)")
def both(reader, verb):
    breadth(reader, "two", "two", verb)


@rule(r"<S> (?:led|leads) the (gainers|decliners), (?:rising|falling|up|down) <N>% (?:to|at) <N>")
def largest(reader, name, side, percent, level):
    move(reader, name, "rose" if side == "gainers" else "fell", None, percent, level, None)
    changes = reader.watchlist()
    assert way(side) * changes[reader.subject] >= max(way(side) * change for change in changes.values()) - 1e-9


@rule(
    r"<NAMES> (?:has |have )?(?:hit|set) (?:a )?52-week (highs?|lows?)(?: during the \w+| along the way)?",
    r"(it) (?:has )?(?:hit|set) a 52-week (high|low)(?: during the \w+| along the way)?",
)
def new_extremes(reader, names, side):
    names = reader.subject if names == "it" else names
    reader.subject = names
    assert all(reader.is_new_extreme(name, way(side)) for name in re.split(", | and ", names))


@rule(r"a total of <C> stocks hit 52-week (highs|lows), among them <NAMES>")
def many_extremes(reader, number, side, names):
    new_extremes(reader, names, side)
    assert count(number) == sum(reader.is_new_extreme(name, way(side)) for name in reader.watchlist())


@rule(r"a total of <C> stocks, including <NAMES>, (?:have )?hit 52-week (highs|lows)")
def including_extremes(reader, number, names, side):
    many_extremes(reader, number, side, names)


@rule(r"<NAMES> (?:were|are) among <C> stocks that (?:have )?hit 52-week (highs|lows)")
def among_extremes(reader, names, number, side):
    many_extremes(reader, number, side, names)


@rule(r"the (?:([A-Z]{3}) )?portfolio (?:has )?(gained|lost) <N>, or <N>%, for a (?:total|net) value of (minus )?<N>")
def portfolio(reader, currency, verb, money, percent, minus, value):
    reader.lots = [lot for lot in reader.all_lots if currency in (None, lot.currency) and reader.bars[lot.name]]
    assert len({lot.currency for lot in reader.lots}) == 1
    same(money, way(verb) * sum(gain for _, gain, _ in reader.gains()))
    same(percent, way(verb) * reader.portfolio_percent())
    same(value, (-1 if minus else 1) * sum(lot.shares * reader.bars[lot.name][-1].close for lot in reader.lots))


@rule(r"the ([A-Z]{3}) portfolio is worth (minus )?<N>")
def value_only(reader, currency, minus, value):
    lots = [lot for lot in reader.all_lots if lot.currency == currency]
    same(value, (-1 if minus else 1) * sum(lot.shares * reader.bars[lot.name][-1].close for lot in lots))


def contributions(reader, side):
    totals = {}
    for name, gain, _ in reader.gains():
        totals[name] = totals.get(name, 0) + side * gain
    return {name: gain for name, gain in totals.items() if gain >= 0.005}


@rule(
    r"(?:the biggest drag was )?<S>(?: contributed the most)?, with a (gain|loss) of <N>"
    r"(?:, followed by <S> \(<N>\)(?: and <S> \(<N>\))?)?"
)
def contributors(reader, first, side, *rest):
    totals = contributions(reader, way(side))
    named = [(name, money) for name, money in zip((first, *rest[1::2]), rest[::2], strict=True) if name]
    for (name, money), expected in zip(named, sorted(totals.values(), reverse=True), strict=False):
        same(money, totals[name])
        same(money, expected)


@rule(r"the largest (gain|loss) came from <S> \(<N>\)(?:, followed by <S> \(<N>\)(?: and <S> \(<N>\))?)?")
def offsets(reader, side, first, *rest):
    contributors(reader, first, side, *rest)


@rule(r"it consists of <C> shares of <S>, last priced at <N>")
def sole_holding(reader, shares, name, price):
    same(price, reader.series(name)[-1].close)
    assert {lot.name for lot in reader.lots} == {name} and count(shares) == sum(lot.shares for lot in reader.lots)


@rule(r"the only (gain|loss), of <N>, came from <S>")
def only_contributor(reader, side, money, name):
    totals = contributions(reader, way(side))
    assert list(totals) == [name]
    same(money, totals[name])


@rule(r"the (?:[A-Z]{3} )?portfolio (beat|trailed|is beating|is trailing) <S> by <N> percentage points")
def portfolio_versus(reader, verb, other, gap):
    same(gap, way(verb) * (reader.portfolio_percent() - reader.percent(reader.series(other))))


@rule(r"(?:while )?the position in <S> (gained|lost) <N>")
def position(reader, name, verb, money):
    same(money, contributions(reader, way(verb))[name])


@rule(r"the holdings are worth <N>, or <N>%, (more|less) than they cost")
def on_cost(reader, money, percent, side):
    lots = [(lot, cost) for lot in reader.lots if (cost := reader.cost(lot)) is not None]
    gain = sum(lot.shares * (reader.bars[lot.name][-1].close - cost) for lot, cost in lots)
    same(money, way(side) * gain)
    same(percent, way(side) * 100 * gain / sum(abs(lot.shares * cost) for lot, cost in lots))


def verify(report, reader):
    """Raises `AssertionError` unless every paragraph between the headline and the notes is true."""
    for paragraph in report["text"].split("\n\n")[1:]:
        if paragraph not in report["notes"]:
            try:
                is_english = report["language"] == "en"
                reader.read(
                    paragraph if is_english else gloss(paragraph, report["language"], reader.names, reader.today)
                )
            except AssertionError as error:
                raise AssertionError(f"{error}, in {paragraph!r}") from error


def bars_of(frame):
    """The rows of a table with `date` and `close`, and perhaps `high`, `low` and `volume`."""
    return [
        Bar(
            date.fromisoformat(str(row["date"])[:10]),
            row.get("high", row["close"]),
            row.get("low", row["close"]),
            row["close"],
            row.get("volume"),
        )
        for row in frame.to_dict("records")
    ]
