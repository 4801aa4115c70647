"""One series' rows, picked from a sheet, with the causes of those that cannot be read."""

from dataclasses import dataclass

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DecimalMark, Flags, Floats, Ints
from market_nlg.market.files.cells import Column, quoted
from market_nlg.market.files.columns import CLOSE_ROLES
from market_nlg.market.files.numbers import parse_numbers
from market_nlg.market.files.rows import Rows, too_many
from market_nlg.market.files.sheets import Sheet
from market_nlg.market.files.times import Times, not_a_time

_TRADING = ("open", "high", "low", "volume")
_LARGEST = 1e18
"""Some programs write the largest or the smallest number there is for a missing one."""


def _is_missing(role: str, values: Floats) -> Flags | bool:
    """Brokers write -1 for no volume, and vendors 0 for no split."""
    if role == "split":
        return (values < 1e-4) | (values > 1e4)
    return values < 0 if role in ("volume", "dividend") else False


@dataclass
class ParsedColumns:
    """The columns of one series, or of all that share them. They are parsed once, however many symbols there are."""

    sheet: Sheet
    roles: dict[str, int]
    time_cells: Column
    times: Times
    decimal: DecimalMark

    def __post_init__(self) -> None:
        self.values: dict[str, Floats] = {}
        self.unreadable: dict[str, Flags] = {}
        for role, place in self.roles.items():
            values, unreadable = parse_numbers(self.sheet.columns[place], self.decimal)
            size = np.abs(values)
            absurd = (size > _LARGEST) | ((size < 1 / _LARGEST) & (size > 0))
            missing = absurd | _is_missing(role, values)
            self.values[role] = np.where(missing, np.nan, values) if missing.any() else values
            self.unreadable[role] = unreadable | absurd

        self.closes = [role for role in CLOSE_ROLES if role in self.roles]
        untimed = np.isnan(self.times.wall)
        self.broken = np.zeros(len(untimed), bool)
        self.broken[list(self.sheet.broken_rows)] = True
        self.traded = np.zeros(len(untimed), bool)
        self.flawed = untimed | self.broken | np.isnan(self.values[self.closes[0]])
        for role in self.roles.keys() & _TRADING:
            self.traded |= ~untimed & (self.values[role] > 0)
            self.flawed |= self.unreadable[role]
        self.filled = self.broken | self.traded
        for role in self.closes:
            self.filled |= ~np.isnan(self.values[role]) | self.unreadable[role]

    def rows(self, symbol: str, places: Ints) -> Rows:
        """The rows at these places, which are one symbol's."""
        origin = f"{self.sheet.origin} ({quoted(symbol)[1:-1]})" if symbol else self.sheet.origin
        if not len(places):
            raise InputError(f"{origin}: there are no prices; remove its columns")
        close_role, faults, ignored = self.closes[0], {}, {}
        if np.count_nonzero(self.flawed[places]):
            # One column serves for the whole series: bids among trades would show moves that nobody made.
            close_role = next(
                (role for role in self.closes if not np.isnan(self.values[role][places]).all()), close_role
            )
            faults, ignored = self._faults(origin, places, close_role), self._ignored(origin, places)
            is_fault = np.isin(places, list(faults))
            kept = ~np.isnan(self.times.wall[places]) & (is_fault | ~np.isnan(self.values[close_role][places]))
            places = places[kept]

        columns = {role: values[places] for role, values in self.values.items()}
        columns["close"] = np.where(self.broken[places], np.nan, columns[close_role]) if faults else columns[close_role]
        if close_role == "adjusted_close":  # the open, high and low are on another basis
            columns = {role: values for role, values in columns.items() if role not in ("open", "high", "low")}
        first = self.sheet.first_row
        faults, ignored = ({place + first: cause for place, cause in each.items()} for each in (faults, ignored))
        return Rows(
            origin, places + first, self.times.wall[places], self.times.offset[places], columns, faults, ignored
        )

    def _faults(self, origin: str, places: Ints, close_role: str) -> dict[int, str]:
        """Why each row that cannot be used cannot, by its place."""
        wall, empty = self.times.wall[places], np.isnan(self.values[close_role][places])
        unreadable = np.isnan(wall) | self.broken[places] | self.unreadable[close_role][places]
        usable = wall[~unreadable & ~empty]
        if unreadable.any() and (too_many(unreadable.sum(), len(places)) or not len(usable)):
            place = places.item(unreadable.argmax())
            raise InputError(f"{origin}: row {place + self.sheet.first_row}: {self._cause(place, close_role)}")
        if not len(usable):
            raise InputError(f"{origin}: no row has both a date and a price")
        # At either end of the file, a row with no close is one that has not been filled in.
        lacking = empty & self.traded[places] & (usable.min() < wall) & (wall < usable.max())
        causes = {place: self._cause(place, close_role) for place in places[unreadable].tolist()}
        return dict.fromkeys(places[lacking].tolist(), "the close is empty") | causes

    def _ignored(self, origin: str, places: Ints) -> dict[int, str]:
        """The other cells that are not numbers, by their row's place."""
        ignored: dict[int, str] = {}
        for role in (role for role in _TRADING if role in self.roles):
            unreadable = places[self.unreadable[role][places]].tolist()
            if too_many(len(unreadable), len(places)):
                number = unreadable[0] + self.sheet.first_row
                raise InputError(f"{origin}: row {number}: {self._not_a_number(unreadable[0], role)}")
            ignored |= {place: self._not_a_number(place, role) for place in unreadable}
        return ignored

    def _cause(self, place: int, close_role: str) -> str:
        if self.broken[place]:
            return self.sheet.broken_rows[place]
        if np.isnan(self.times.wall[place]):
            return not_a_time(self.time_cells.array[place])
        return self._not_a_number(place, close_role)

    def _not_a_number(self, place: int, role: str) -> str:
        cell, name = self.sheet.columns[self.roles[role]].array[place], self.sheet.names[self.roles[role]]
        return f"{quoted(cell)} under {quoted(name)} is not a number; mend or empty it"
