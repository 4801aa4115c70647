"""Numbers as a house style writes them, by what they measure and of which kind of series."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from market_nlg.market.symbols import Instrument
from market_nlg.reading.lexicon import Lexicon
from market_nlg.reading.numbers import price_decimals, round_half_up, to_decimal, write_number

_MOST_DECIMALS = 4
_WHOLE_UNIT_CURRENCIES = frozenset(("JPY", "KRW"))


class FigureWriter:
    """Each form writes a size with no sign, since the words around it give the direction.

    A `Decimal` is written with exactly its own digits: a round level, or a price that the user typed.
    """

    def __init__(self, lexicon: Lexicon, style: Mapping[str, Any]) -> None:
        self._style, self._scales = style, lexicon.written_scales
        self._decimals, self._spell_up_to = int(style["decimals"]), int(style["spell_up_to"])
        words = lexicon.data["values"]
        self._cardinals = {int(value): word for word, value in words.get("number", {}).items()}
        self._ordinals = {int(value): word for word, value in words.get("ordinal", {}).items()}
        self.forms: dict[str, Callable[[Any, Instrument], str]] = {
            "pct": lambda fraction, _: self.percent(fraction),
            "pp": lambda fraction, _: style["percentage_points"].format(self._hundredths(fraction, self._decimals)),
            # At full length, a gap can differ in its last digit from that between the two rounded figures beside it.
            "gap": lambda fraction, _: style["percentage_points"].format(self._hundredths(fraction, 1)),
            "bp": lambda points, _: self.basis_points(points),
            "points": self.points,
            "price": self.price,
            "money": lambda amount, subject: self.money(amount, subject.currency),
            "volume": lambda volume, _: self.volume(volume),
            "number": lambda number, _: self._rounded(number, 2),
            "ratio": lambda ratio, _: self._rounded(abs(ratio), 1 if abs(ratio) >= 1 else 2),
            "count": lambda count, _: self.count(round(count)),
            "digits": lambda count, _: self._rounded(count, 0),
            "exact": lambda number, _: self._written(to_decimal(number).normalize()),
            "nth": lambda count, _: self.ordinal(round(count)),
        }

    def percent(self, fraction: float) -> str:
        return self._style["pct"].format(self._hundredths(fraction, self._decimals))

    def basis_points(self, points: float) -> str:
        """A rate's move, given in percentage points. It is written as a whole number, unless that would be 0."""
        size = abs(100 * points)
        number = round_half_up(size, 0) if round(size, 6) >= 1 else _never_zero(size, 1)
        return self._style["basis_point" if number == 1 else "basis_points"].format(self._written(number))

    def points(self, change: float | Decimal, subject: Instrument) -> str:
        """A move in the series' own unit: points for an index, basis points for a rate, money for a stock."""
        if subject.kind == "rate":
            return self.basis_points(float(change))
        if not isinstance(change, Decimal):
            decimals = _MOST_DECIMALS if _is_finely_quoted(subject) else 0 if _is_whole_yen(change, subject) else 2
            change = _never_zero(abs(change), decimals)
        return (self.unit_of_move(subject) or "{}").format(self._written(abs(change), self._scales))

    def unit_of_move(self, subject: Instrument) -> str | None:
        return _unit(self._style["points"], subject) or _unit(self._style["prices"], subject)

    def price(self, price: float | Decimal, subject: Instrument) -> str:
        if not isinstance(price, Decimal):
            price = round_half_up(price, _price_decimals(price, subject))
        unit = _unit(self._style["prices"], subject) or "{}"
        return "-" * (price < 0) + unit.format(self._written(abs(price), self._scales))

    def money(self, amount: float, currency: str | None) -> str:
        number = round_half_up(abs(amount), 0 if currency in _WHOLE_UNIT_CURRENCIES else 2)
        unit = self._style["prices"].get(currency) or (f"{{}} {currency}" if currency else "{}")
        return unit.format(self._written(number, self._scales))

    def volume(self, volume: float) -> str:
        """In the largest of the style's units that it reaches: "12.35 million"."""
        for size, unit in sorted(self._style["volumes"].items(), key=lambda entry: -int(entry[0])):
            if volume >= int(size):
                return unit.format(self._rounded(volume / int(size), 2))
        # Where large numbers are written in 万, a volume of 10万 or more is rounded to that.
        step = int(min(self._scales.values(), default=1))
        step = step if volume >= 10 * step else 1
        return self._written(round_half_up(volume / step, 0) * step, self._scales)

    def count(self, count: int) -> str:
        spelt = self._cardinals.get(count) if count <= self._spell_up_to else None
        return spelt or self._written(Decimal(count))

    def ordinal(self, count: int) -> str:
        spelt = self._ordinals.get(count) if count <= self._spell_up_to else None
        endings = self._style["ordinals"]
        return spelt or endings.get(str(count % 100), endings.get(str(count % 10), endings["other"])).format(count)

    def _hundredths(self, fraction: float, decimals: int) -> str:
        return self._written(_never_zero(abs(100 * fraction), decimals))

    def _rounded(self, number: float | Decimal, decimals: int) -> str:
        return self._written(number if isinstance(number, Decimal) else round_half_up(number, decimals))

    def _written(self, number: Decimal, scales: Mapping[str, float] | None = None) -> str:
        return write_number(number, self._style["thousands"], scales)


def _never_zero(size: float, decimals: int) -> Decimal:
    """Rounded, with more decimals where a move would otherwise print as none."""
    while not (rounded := round_half_up(size, decimals)) and size and decimals < _MOST_DECIMALS:
        decimals += 1
    return rounded


def _is_finely_quoted(subject: Instrument) -> bool:
    """An exchange rate has four decimals, but one in yen or won has two."""
    return subject.kind == "currency" and subject.currency not in _WHOLE_UNIT_CURRENCIES


def _is_whole_yen(amount: float, subject: Instrument) -> bool:
    """Most shares in Tokyo and Seoul trade in whole units, and are written with no decimals."""
    is_share = subject.kind in ("stock", "fund")
    return is_share and subject.currency in _WHOLE_UNIT_CURRENCIES and round(amount, 6).is_integer()


def _price_decimals(price: float, subject: Instrument) -> int:
    if _is_whole_yen(price, subject):
        return 0
    if subject.kind == "rate" or not price:
        return 2
    return price_decimals(abs(price), currency=_is_finely_quoted(subject))


def _unit(units: Mapping[str, str], subject: Instrument) -> str | None:
    """The most specific of a style's units: by symbol, then kind, then currency."""
    return units.get(subject.code) or units.get(subject.kind) or units.get(subject.minor_unit or subject.currency or "")
