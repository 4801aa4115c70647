"""Dates in any usual spelling. The order of day, month and year is settled once for a whole column."""

import datetime
import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DateOrder, Floats
from market_nlg.market.periods import day_number

# How the months begin in English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
_MONTHS = [
    re.compile(beginnings)
    for beginnings in [
        "jan|ene|gen",
        "fe[bv]",
        "mar|mrz|maa|mrt|mae",
        "a[pvb]r",
        "ma[yig]|mei",
        "jun|juin|giu",
        "jul|juil|lug",
        "aug|aou|ago",
        "se[pt]",
        "o[ckut]t",
        "nov",
        "d[ei]c|dez",
    ]
]
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun|[^\W\d]+(?=\.?,? \d+\.? (de )?[a-z]{3}))[a-z]*\W+|\(.+\)$")
_TAIWAN_YEAR = re.compile(r"^(?:[01][0-9]{2}|[0-9]{2})(?=[/年][0-9][0-9]?[/月][0-9])")
_ERAS = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925, "S": 1925}
"""The year before the first of each."""
_JAPANESE_YEAR = re.compile(rf"({'|'.join(_ERAS)}) ?([0-9]{{1,2}}|元)(?=[./年])")
_YEARS = range(1700, 2200)

Fields = tuple[int, int, int]


def parse_dates(texts: Sequence[str], origin: str, date_order: DateOrder | None) -> Floats:
    """Days since 1970 for each of some distinct texts, or NaN for one that is no date."""
    spellings = [_readings(text) for text in _in_usual_form(texts)]
    orders = {None: ["dmy", "mdy", "ymd"], "day-first": ["dmy"], "month-first": ["mdy"]}.get(date_order)
    if orders is None:
        raise InputError(f"{date_order!r} is no date order; use day-first or month-first")
    days = {order: np.array([_days(each.get(order) or each.get("any")) for each in spellings]) for order in orders}
    fewest = min(np.isnan(reading).sum() for reading in days.values())
    days = {order: reading for order, reading in days.items() if np.isnan(reading).sum() == fewest}
    if fewest == len(texts):
        return np.full(len(texts), np.nan)

    # 24/01/15 fits a year at either end. In the wrong reading, the days of a month spread over decades.
    spans = {order: np.nanmax(reading) - np.nanmin(reading) for order, reading in days.items()}
    if "ymd" in days and all(spans["ymd"] + 300 < span for order, span in spans.items() if order != "ymd"):
        return days["ymd"]
    if "dmy" not in days or "mdy" not in days:
        return next(iter(days.values()))
    differing = np.flatnonzero(np.abs(days["dmy"] - days["mdy"]) > 0)
    if not len(differing) or texts[differing[0]].count(".") == 2:  # only day-first countries write 03.04.2020
        return days["dmy"]
    monthly = [reading for reading in (days["dmy"], days["mdy"]) if _is_run_of_months(reading)]
    if len(monthly) == 1:
        return monthly[0]
    raise InputError(
        f"{origin}: dates such as {texts[differing[0]]} could be day-first or month-first; pass --date-order"
    )


def is_date(text: str) -> bool:
    return any(not np.isnan(_days(fields)) for fields in _readings(_with_western_year(text)).values())


def _in_usual_form(texts: Sequence[str]) -> list[str]:
    """With years as the West counts them, and with marks between the parts of 230201."""
    if any(_TAIWAN_YEAR.match(text) and text[:3].isdigit() for text in texts):  # then 99/12/31 is of that count too
        return [_TAIWAN_YEAR.sub(lambda year: str(1911 + int(year[0])), text) for text in texts]
    if all(re.fullmatch(r"(19|20)\d\d(0[1-9]|1[0-2])", text) for text in texts):  # months
        return [f"{text[:4]}-{text[4:]}" for text in texts]
    return [re.sub(r"^(\d\d)(\d\d)(\d\d)$", r"\1/\2/\3", _with_western_year(text)) for text in texts]


def _with_western_year(text: str) -> str:
    if era := _JAPANESE_YEAR.match(text):
        return f"{_ERAS[era[1]] + int(era[2].replace('元', '1'))}{text[era.end() :]}"
    if _TAIWAN_YEAR.match(text) and text[:3].isdigit():
        return f"{1911 + int(text[:3])}{text[3:]}"
    return text


def _is_run_of_months(days: Floats) -> bool:
    """Over a year of months. Read the other way, they would be the first twelve days of each January."""
    steps = np.diff(np.unique(days[~np.isnan(days)]))
    return len(steps) >= 12 and 24 <= steps.min() <= steps.max() <= 38


def _readings(text: str) -> dict[str, Fields]:
    """Year, month and day under each order, or under "any" where the spelling leaves no doubt."""
    if len(text) > 50:
        return {}
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    text = _WEEKDAY.sub("", text.lower())
    digits = re.findall("[0-9]+", text)
    words = [word for word in re.findall("[a-z]+", text) if word not in ("st", "nd", "rd", "th", "er", "de", "of")]
    numbers = [int(number) for number in digits]
    lengths = [len(number) for number in digits]
    if words:
        month = next((number for number, name in enumerate(_MONTHS, 1) if name.match(words[0])), 0)
        match lengths if len(words) == 1 else None:
            case [4]:
                return {"any": (numbers[0], month, 1)}
            case [4, 1 | 2]:
                return {"any": (numbers[0], month, numbers[1])}
            case [1 | 2, 2 | 4]:
                return {"any": (_full_year(digits[1]), month, numbers[0])}
        return {}
    match lengths:
        case [8]:
            return {"any": (numbers[0] // 10_000, numbers[0] // 100 % 100, numbers[0] % 100)}
        case [4, 2] if "." not in text and "," not in text:
            return {"any": (numbers[0], numbers[1], 1)}
        case [4, 1 | 2, 1 | 2]:
            return {"any": (numbers[0], numbers[1], numbers[2])}
        case [1 | 2, 1 | 2, 2 | 4]:
            (first, second, third), year = numbers, _full_year(digits[2])
            readings = {"dmy": (year, second, first), "mdy": (year, first, second)}
            return readings | ({"ymd": (_full_year(digits[0]), second, third)} if lengths == [2, 2, 2] else {})
    return {}


def _full_year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else int(digits) + (2000 if int(digits) < 50 else 1900)


def _days(fields: Fields | None) -> float:
    if fields is None or fields[0] not in _YEARS:
        return np.nan
    try:
        return day_number(datetime.date(*fields))
    except ValueError:
        return np.nan
