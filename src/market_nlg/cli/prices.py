"""`market-nlg prices`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from market_nlg.cli.options import DateOrder, DecimalMark, Stamps, Timezone
from market_nlg.cli.output import print_results

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = ["time", "open", "high", "low", "close", "volume"]


def prices(
    file: Annotated[Path, Argument(help="A price file.", metavar="FILE")],
    date_order: DateOrder = None,
    decimal: DecimalMark = None,
    timezone: Timezone = None,
    stamps: Stamps = None,
) -> int:
    """Print a price file as it was read, unadjusted."""
    from market_nlg.market.bars import ReadOptions
    from market_nlg.market.files.reader import read_bars, to_frame
    from market_nlg.market.notes import log_notes

    faults: list[dict[str, str]] = []
    options = ReadOptions(date_order, timezone, stamps, decimal=decimal)
    series = read_bars(file, options, on_error=lambda _, error: faults.append({"error": str(error)}))
    if series:
        frame = to_frame(series)
        _as_printed(frame, with_symbols=len(series) + len(faults) > 1).to_csv(
            sys.stdout, index=False, lineterminator="\n"
        )
        log_notes([note for bars in series.values() for note in bars.notes()])
        notes = [f"rows: {len(frame):,}"]
        notes += [f"bars stamped with their {frame['stamps'].iloc[0]}"] if "stamps" in frame else []
        if not frame.columns.intersection(["previous_close", "dividend", "split"]).empty:
            notes.append(f"splits and dividends shown: {_count_adjustments(frame):,}")
        print(f"{file.name}: {'; '.join(notes)}", file=sys.stderr)
    return print_results(faults, False, str)


def _count_adjustments(frame: "pd.DataFrame") -> int:
    stated = frame.reindex(columns=["close", "previous_close", "dividend", "split"])
    rebased = (stated["previous_close"] - stated["close"].shift()).abs() > 0
    return int((rebased | (stated["dividend"] > 0) | ((stated["split"] - 1).abs() > 0)).sum())


def _as_printed(frame: "pd.DataFrame", with_symbols: bool) -> "pd.DataFrame":
    time, volume = frame["time"], frame["volume"]
    zoned = time.dt.tz is not None
    unit = "s" if zoned or (time != time.dt.normalize()).any() else "D"
    printed = frame[_COLUMNS].assign(time=time.dt.tz_localize(None).to_numpy(f"M8[{unit}]").astype(str))
    printed["time"] += "+00:00" if zoned else ""
    printed["volume"] = volume.astype("str").str.removesuffix(".0")
    if with_symbols:  # a spreadsheet would run a cell that starts like a formula
        printed["symbol"] = frame["symbol"].str.replace(r"^([=+\-@])", r"'\1", regex=True)
    return printed
