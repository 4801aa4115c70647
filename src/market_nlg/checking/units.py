"""Putting a stated number in the unit of its series' prices: £0.741 is 74.1 pence, and 48.7M is 48,700,000."""

from dataclasses import replace

from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.market.history import PriceHistory
from market_nlg.market.symbols import Instrument
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Statement

_SIX_DIGITS = 10_000
"""From here up, six digits leave one decimal."""
_MORE_THAN_CHANCE = 0.25
_DOLLARS = frozenset(("USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD", "MXN", "BRL"))
_SHARED_SIGNS = (_DOLLARS, frozenset(("JPY", "CNY")), frozenset(("CNY", "HKD", "TWD")))
"""Currencies that go by one sign or word: $, ¥ and 元."""


def factor_of(statement: Statement, instrument: Instrument) -> float:
    """What the number as written is multiplied by."""
    scale = statement.figure.scale if statement.figure else 1.0
    if statement.measure == "minor":
        return scale if instrument.minor_unit else scale / 100
    return scale * 100 if statement.measure.isupper() and instrument.minor_unit else scale


def in_units_of(statement: Statement, history: PriceHistory) -> Statement | Ruling:
    """The statement with its number converted, or the ruling if its currency settles the matter."""
    instrument, number, currency = history.instrument, statement.number, statement.measure
    assert number
    is_price = statement.figure is None or statement.figure.quantity.terms[0].metric in ("price", "close", "change")
    if statement.figure and statement.figure.scale > 1000 and is_price:
        return unverifiable("it is a sum of money, and not a price")
    if currency.isupper() and instrument.currency not in (None, currency):
        if not instrument.currency_known:
            return unverifiable(f"only its exchange suggests that the prices are in {instrument.currency}")
        if not any({currency, instrument.currency} <= shared for shared in _SHARED_SIGNS):
            return False, {"value": None, "reason": f"the prices are in {instrument.currency}"}
    factor = factor_of(statement, instrument)
    return statement if factor == 1 else replace(statement, number=Number(number.value * factor, number.step * factor))


def rounding_in_file(history: PriceHistory, price: float, stated: Number) -> float:
    """How far a price may be off where the file keeps six digits and the text gives more, as in 10,041.48."""
    if stated.step >= 0.1 or price < _SIX_DIGITS:
        return 0.0
    if "keeps six digits" not in history.derived:
        large = history.days.close[history.days.close >= _SIX_DIGITS]
        history.derived["keeps six digits"] = (
            len(large) > 0 and ((large.round(1) == large) & (large % 1 > 0)).mean() > _MORE_THAN_CHANCE
        )
    return 0.05 if history.derived["keeps six digits"] else 0.0
