"""The table of prices inside a JSON document, as vendors' web services return it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from market_nlg.errors import InputError
from market_nlg.market.files.columns import CLOSE_ROLES, TIME_ROLES, role_of
from market_nlg.market.files.times import looks_like_time

_DEEPEST = 6
_NAMES_KEYS, _ROWS_KEYS = ("columns", "column_names", "fields"), ("data", "items")


class Table(NamedTuple):
    names: list[str] | None
    """None where the rows are bare lists."""
    rows: list[list[Any]]


def find_table(document: Any, origin: str) -> Table:
    """The longest table at any depth, with a column for the symbol if the document names one."""
    found = [(key, table) for key, table in _tables(document, "", 0) if table.rows and _may_hold_prices(table)]
    if not found:
        raise InputError(f"{origin}: the JSON holds no table of dates and prices; see whether it is an error message")
    key, table = max(found, key=lambda each: len(each[1].rows))
    if key == "prices" and table.names is None and len(table.rows[0]) == 2:  # CoinGecko's snapshots
        return Table(["snapped_at", "price"], table.rows)
    if table.names is not None and "symbol" in map(role_of, table.names):
        return table

    by_symbol = {key: other for key, other in found if key.isupper()}
    if len(by_symbol) > 1 and all(other.names == table.names is not None for other in by_symbol.values()):
        rows = [[*row, symbol] for symbol, other in by_symbol.items() for row in other.rows]
        return Table([*(table.names or ()), "symbol"], rows)
    if len(by_symbol) > 1:
        raise InputError(f"{origin}: the JSON holds several tables ({', '.join(by_symbol)[:80]}); save each apart")
    symbol = _stated_symbol(document, 0) or next(iter(by_symbol), None)
    if symbol is None or table.names is None:
        return table
    return Table([*table.names, "symbol"], [[*row, symbol] for row in table.rows])


def _tables(value: Any, key: str, depth: int) -> Iterator[tuple[str, Table]]:
    """Each table, with the key that it lies under."""
    if depth > _DEEPEST or not isinstance(value, list | dict):
        return
    table = _list_as_table(value) if isinstance(value, list) else _object_as_table(value)
    if table is not None and table.rows and _may_hold_prices(table):
        yield key, table
        return
    for inner_key, inner in value.items() if isinstance(value, dict) else ((key, item) for item in value[:1]):
        yield from _tables(inner, inner_key, depth + 1)


def _list_as_table(items: list[Any]) -> Table | None:
    if all(isinstance(item, list) for item in items):
        return Table(None, items)
    if all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for item in items[:1_000] for name in item))
        return Table(names, [[item.get(name) for name in names] for item in items])
    return None


def _object_as_table(value: dict[str, Any]) -> Table | None:
    names = next((value[key] for key in _NAMES_KEYS if isinstance(value.get(key), list)), None)
    rows = next((value[key] for key in _ROWS_KEYS if isinstance(value.get(key), list)), None)
    if names and rows and all(isinstance(row, list) and len(row) == len(names) for row in rows):
        names = [str(name) for name in names]
        if isinstance(index := value.get("index"), list):  # pandas' "split" form
            return Table([*names, ""], [[*row, label] for row, label in zip(rows, index, strict=False)])
        return Table(names, rows)

    if value and all(isinstance(item, dict) for item in value.values()):
        if looks_like_time(next(iter(value))):  # an object for each date
            return _list_as_table([{"date": time} | row for time, row in value.items()])
        labels = list(next(iter(value.values())))
        if all(list(column) == labels for column in value.values()):  # an object for each column, as pandas writes
            return Table([*value, ""], [[*(column[label] for column in value.values()), label] for label in labels])

    columns = {name: item for name, item in value.items() if isinstance(item, list)}
    if isinstance(indicators := value.get("indicators"), dict):  # Yahoo nests all but the times
        for group in indicators.values():
            columns |= group[0] if isinstance(group, list) and group and isinstance(group[0], dict) else {}
    lengths = {len(column) if isinstance(column, list) else -1 for column in columns.values()}
    if len(columns) > 1 and len(lengths) == 1:
        return Table(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])
    return None


def _may_hold_prices(table: Table) -> bool:
    cells = [cell for cell in table.rows[0] if not isinstance(cell, list | dict)]
    roles = set(map(role_of, table.names or ()))
    if table.names is None and len(table.rows) > 1:
        cells += table.rows[1][:1]  # the first row may be a header
    timed = not roles.isdisjoint(TIME_ROLES) or any(looks_like_time(str(cell)) for cell in cells)
    return len(cells) > 1 and (timed or not roles.isdisjoint(CLOSE_ROLES))


def _stated_symbol(value: Any, depth: int) -> str | None:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if not isinstance(value, dict) or depth > _DEEPEST:
        return None
    for key, item in value.items():
        if isinstance(item, str) and key.lower().rpartition(". ")[2] in ("symbol", "ticker"):
            return item
    return next(filter(None, (_stated_symbol(item, depth + 1) for item in list(value.values())[:20])), None)
