"""The first paper's placeholders: a number in a headline stands for the operation that yields it."""

import re
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from market_nlg.measures.facts import Facts
from market_nlg.reading.lexicon import NUMBERS, Lexicon, Names
from market_nlg.reading.numbers import Number, round_half_up, to_decimal, write_number

_PERCENT_TOLERANCE = 0.1
"""In percentage points. A headline is written a little before or after the price that it is paired with."""
_PRICE_TOLERANCE = 0.0005
"""As a share of the price."""


@dataclass(frozen=True)
class Operation:
    quantity: str
    """`change`, `price` or `percent`."""
    rounding: str = ""
    unit: int = 0

    @property
    def placeholder(self) -> str:
        return f"<op:{self.quantity}{f'_{self.rounding}_{self.unit}' if self.rounding else ''}>"

    def apply(self, facts: Facts) -> Decimal:
        price, previous = to_decimal(facts.price), to_decimal(facts.previous_close)
        if self.quantity == "percent":
            return round_half_up(float(abs(price - previous) * 100 / previous), 1)
        value = price if self.quantity == "price" else abs(price - previous)
        if not self.rounding:
            return round_half_up(float(value), 2)
        return (value / self.unit).quantize(1, ROUND_FLOOR if self.rounding == "down" else ROUND_CEILING) * self.unit


PERCENT = Operation("percent")
PUBLISHED = tuple(
    operation
    for quantity, units in (("change", (100, 10)), ("price", (10_000, 1_000, 100)))
    for operation in (
        Operation(quantity),
        *(Operation(quantity, way, unit) for unit in units for way in ("down", "up")),
    )
)
"""The twelve, each quantity's coarsest rounding first: 20,000 is a round ten thousand before it is a round hundred."""
OPERATIONS = {operation.placeholder: operation for operation in (*PUBLISHED, PERCENT)}


def to_placeholders(text: str, facts: Facts, lexicon: Lexicon, names: Names) -> str:
    """The 500 of "S&P 500" and the 10 of "10-week high" stay, as does any number that no operation yields."""
    words = lexicon.words(text, names)
    operations: dict[int, Operation | None] = {}
    for match in lexicon.phrases(words.code):
        in_percent = any(form == "pct" for form, _, _ in match.regions)
        for position in range(match.start, match.end):
            if words.code[position] not in NUMBERS or not text[words.spans[position][0]].isdigit():
                continue
            number = words.values[position]
            if in_percent and "qualifier" not in match.fields:
                near = (
                    abs(float(PERCENT.apply(facts)) - number.value) <= max(_PERCENT_TOLERANCE, number.step / 2) + 1e-9
                )
                operations[position] = PERCENT if near else None
            elif not in_percent and (match.fields["kind"] == "unknown" or match.slots.get("number") == position):
                operations[position] = _operation_for(number, facts)
    for position, operation in reversed(operations.items()):
        if operation:
            start, end = words.spans[position]
            unit = lexicon.data["hundredths"][0] if words.code[position] == "H" else ""
            text = text[:start] + operation.placeholder + unit + text[end:]
    return text


def from_placeholders(template: str, facts: Facts, lexicon: Lexicon) -> str:
    def write(match: re.Match[str]) -> str:
        if match[0] not in OPERATIONS:
            return match[0]
        return write_number(OPERATIONS[match[0]].apply(facts), lexicon.style["thousands"], lexicon.written_scales)

    return lexicon.rewrite(re.sub(r"<op:\w+>", write, template))


def _operation_for(number: Number, facts: Facts) -> Operation | None:
    results = {operation: float(operation.apply(facts)) for operation in PUBLISHED}
    exact = [operation for operation, result in results.items() if result and number.fits(result)]
    near = [
        operation
        for operation, result in results.items()
        if not operation.rounding and abs(result - number.value) <= min(_PRICE_TOLERANCE * facts.price, 0.02 * result)
    ]
    return next(iter(exact + near), None)
