"""Numbers as people write them: reading, comparing and rounding, in decimal."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

_DIGITS = r"\d{1,15}(?:[,，]\d{3}(?!\d)){0,5}(?:\\?[.．]\d{1,15})?"
"""Some dialects of markdown escape the decimal point."""
_HALF = re.compile(r"[- ]?(?:1/2|½)$")
_WIDE = Context(prec=400)


@dataclass(frozen=True, slots=True)
class Number:
    value: float
    step: float = 1.0
    """The unit of its last digit: 0.1 for "1.2"."""

    def __neg__(self) -> "Number":
        return Number(-self.value, self.step)

    def fits(self, actual: float, qualifier: str = "") -> bool:
        """Whether `actual` equals it at the precision shown, or is close to it on the qualifier's side."""
        value, slack = self.value, 1e-9 * abs(self.value)
        if qualifier == "over":
            return value + slack < actual < value + max(self.step, min(value / 3, max(self.roundness, 5 * self.step)))
        if qualifier == "nearly":
            return value - min(0.2 * value, self.roundness / 2) <= actual < value - slack
        if qualifier == "about":
            return abs(actual - value) <= max(self.step / 2, min(0.1 * value, self.roundness / 2)) + slack
        if qualifier == "band":  # 1万4000円台
            return value - slack <= actual < value + self.roundness
        return abs(actual - value) <= self.step / 2 + slack

    @property
    def roundness(self) -> float:
        """The unit of its last digit that is not a trailing zero: 100 for 18,800."""
        unit = self.step
        while unit >= 1 and self.value and self.value % (unit * 10) == 0:
            unit *= 10
        return unit


class NumberReader:
    """`scales` gives the characters that multiply the digits before them, as in 1万4000 or 1.2万亿.

    `hundredths` is a unit and its hundredth, where they part a number as in 120円45銭.
    """

    def __init__(self, scales: Mapping[str, float], hundredths: str = "") -> None:
        self._scales = scales
        self.hundredths = re.compile(rf"{hundredths[0]}(\d\d?){hundredths[1]}" if hundredths else "(?!)")
        scale = f"[{''.join(scales)}]" if scales else "(?!)"
        self._part = re.compile(f"({_DIGITS})({scale}*)")
        self.pattern = rf"{_DIGITS}(?:[- ]1/2(?!\d)|[- ]?½|(?:{scale}{{1,2}}(?:{_DIGITS})?){{0,4}})"
        self.pattern += rf"(?:{hundredths[0]}\d\d?{hundredths[1]})?" if hundredths else ""

    def read(self, text: str) -> Number:
        if half := _HALF.search(text):
            return Number(self.read(text[: half.start()]).value + 0.5, 0.5)
        if part := self.hundredths.search(text):
            return Number(round(self.read(text[: part.start()]).value + int(part[1]) / 100, 2), 0.01)
        if text.isascii() and text.replace(".", "", 1).isdigit():  # Nearly all are so, and need no decimal sums.
            return Number(float(text), float(f"1e-{len(text.partition('.')[2])}"))
        total, step = Decimal(0), Decimal(1)
        for digits, scales in self._part.findall(text):
            value = Decimal(unicodedata.normalize("NFKC", digits).replace(",", "").replace("\\", ""))
            scale = int(math.prod(self._scales[character] for character in scales))
            total += value * scale
            decimals = -int(value.as_tuple().exponent)
            step = Decimal(scale if decimals else 1).scaleb(-decimals)
        return Number(float(total), float(step))


def to_decimal(value: float) -> Decimal:
    """Twelve digits, so that 0.1 + 0.2 is 0.3 and a half is a half."""
    return Decimal(f"{value:.12g}")


def round_half_up(value: float, decimals: int) -> Decimal:
    return to_decimal(value).quantize(_last_digit(decimals), ROUND_HALF_UP, _WIDE)


@cache
def _last_digit(decimals: int) -> Decimal:
    return Decimal(1).scaleb(-decimals)


def price_decimals(price: float, *, currency: bool = False) -> int:
    """Two decimals, or more where fewer than four digits (five for an exchange rate) would show."""
    digits = 5 if currency else 3 if price >= 1 else 4
    return max(2, digits - 1 - math.floor(math.log10(price)))


def write_number(value: Decimal, thousands: str = ",", scales: Mapping[str, float] | None = None) -> str:
    """14,000, or 1万4000 with `scales`."""
    text = ""
    for character, scale in sorted(scales.items(), key=lambda item: -item[1]) if scales else ():
        if value >= scale:
            whole, value = divmod(value, int(scale))
            text += f"{whole}{character}"
    return text + f"{value:,f}".replace(",", thousands) if value or not text else text
