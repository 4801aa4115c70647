"""Columns of numbers with decimal commas, thousands marks, currency signs and sizes such as 51.3M."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from market_nlg.errors import InputError
from market_nlg.market.bars import DecimalMark, Flags, Floats
from market_nlg.market.files.cells import Column, as_text

_MISSING = r"(?i)^(?:|\.|[-–—]+|null|none|nan|nat|na|nd|n\.a\.|<na>|#?n/a.*|#value!|#div/0!|停牌)$"
_CURRENCY = r"[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|GBX|GBp|JPY|CNY|RMB|HKD|CHF|CAD|AUD|INR|SEK|NOK|DKK|kr|zł|Rs\.?|[円元株股]"
_ORNAMENT = rf"{_CURRENCY}|[\s\p{{Zs}}'’\"=%]"
_SIZES = {"K": 1e3, "M": 1e6, "B": 1e9, "T": 1e12, "千": 1e3, "万": 1e4, "億": 1e8, "亿": 1e8}


def parse_numbers(column: Column, decimal: DecimalMark) -> tuple[Floats, Flags]:
    """The values, NaN where there is none, and which cells are neither a number nor a sign for a missing one."""
    if column.dtype.kind in "iuf":
        return column.to_numpy(np.float64, na_value=np.nan), np.zeros(len(column), bool)
    text = as_text(column)
    if decimal == "." and (values := _plain_floats(text)) is not None:
        return values, np.zeros(len(column), bool)
    point, group = (r"\.", ",") if decimal == "." else (",", r"\.")
    bare = pc.replace_substring_regex(_bare(text), r"^−|^\((.*)\)$|^([\d.,]+)-$", r"-\1\2")
    whole = rf"\d+|[1-9]\d{{0,2}}(?:{group}\d{{2,3}})*{group}\d{{3}}"  # India groups by two: 1,23,456
    form = rf"(?i)^[+-]?(?:(?:{whole})(?:{point}\d*)?|{point}\d+)(?:e[+-]?\d+)?[{''.join(_SIZES)}]?$"
    valid = pc.match_substring_regex(bare, form)
    digits = pc.replace_substring_regex(pc.if_else(valid, bare, None), rf"(?i){group}|[{''.join(_SIZES)}]", "")
    values = _floats(pc.replace_substring(digits, ",", "."))
    size = pc.index_in(pc.utf8_upper(pc.utf8_slice_codeunits(bare, -1)), pa.array(list(_SIZES), bare.type))
    factors = np.array([*_SIZES.values(), 1])[pc.fill_null(size, len(_SIZES)).to_numpy()]
    faulty = pc.invert(pc.or_(valid, pc.match_substring_regex(bare, _MISSING)))
    with np.errstate(over="ignore"):
        return values * factors, faulty.to_numpy(zero_copy_only=False)


def find_decimal_mark(columns: Iterable[Column], origin: str, separator: str) -> DecimalMark:
    """The mark that a sample of a file's numbers shows. Only a value such as 1,234 or 1.234 shows nothing."""
    samples = [as_text(_sample(column)) for column in columns if column.dtype.kind not in "iuf"]
    if not samples:
        return "."
    text = pa.concat_arrays(samples)
    if separator == "," and _plain_floats(text) is not None:
        return "."
    text = _bare(text)

    def matching(pattern: str) -> pa.Array:
        return text.filter(pc.match_substring_regex(text, pattern))

    def evidence(point: str, group: str) -> int:
        shown = rf"\d{point}(?:\d\d?|\d{{4,}})(?:[^\d.,]|$)|(?:^[+-]?0|\d{{4}}){point}\d|{group}\d+[.,]\d{{3}}"
        return len(matching(shown.replace("[.,]", f"(?:{point}|{group})")))

    points, commas = evidence(r"\.", ","), evidence(",", r"\.")
    if points or commas:
        return "." if points >= commas else ","
    # Where commas are decimal, cells are parted by semicolons or tabs.
    doubtful = matching({";": r"\d[.,]\d{3}$", "\t": r"\d,\d{3}$"}.get(separator, r"$^."))
    if len(doubtful):
        raise InputError(
            f"{origin}: in numbers such as {doubtful[0]}, the mark could be decimal or for thousands; pass --decimal"
        )
    return "."


def _bare(text: pa.Array) -> pa.Array:
    """Without currency signs and spaces, and with full-width digits as plain ones."""
    if not pc.all(pc.string_is_ascii(text)).as_py():
        text = pc.utf8_normalize(text, "NFKC")
    return pc.replace_substring_regex(text, _ORNAMENT, "")


def _sample(column: Column) -> Column:
    step = len(column) // 2_000 + 1
    return column if step == 1 else column.take(np.arange(0, len(column), step))


def _plain_floats(text: pa.Array) -> Floats | None:
    """None unless every cell is empty or a number as a program writes it."""
    empty = pc.equal(text, "")
    try:
        return _floats(pc.if_else(empty, None, text) if empty.true_count else text)
    except pa.ArrowInvalid:
        return None


def _floats(text: pa.Array) -> Floats:
    return text.cast(pa.float64()).to_numpy(zero_copy_only=False)
