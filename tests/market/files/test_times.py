import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.files.times import parse_times


def written(*cells, **options):
    times = parse_times(list(cells), "times.csv", **options)
    return [
        pd.Timestamp(seconds, unit="s").isoformat().removesuffix("T00:00:00") + "Z" * bool(zoned)
        for seconds, zoned in zip(times.seconds, times.zoned, strict=True)
    ]


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-03-28", "2024/3/28", "2024.03.28", "20240328", "28.03.2024", "28/03/2024", "3/28/2024", "3/28/24"],
        *["28-Mar-24", "28MAR2024", "March 28th, 2024", "Thursday, March 28, 2024", "28. März 2024", "45379"],
        *["jeudi 28 mars 2024", "28 de marzo de 2024", "2024年3月28日", "2024/03/28(木)", 20240328],
    ],
)
def test_spellings_of_a_date(cell):
    assert written(cell) == ["2024-03-28"]


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-03-28T20:00:00Z", "2024-03-28 16:00-04:00", "2024-03-29T05:00:00.000000000+09", "20240328T200000Z"],
        *["Thu, 28 Mar 2024 20:00:00 GMT", "3/28/2024 4:00 PM EDT", "28.03.2024 21:00:00.000 GMT+0100"],
        *["1711656000", 1711656000000, "1711655999999", "1711656000000000", pd.Timestamp("2024-03-29T05:00+09:00")],
    ],
)
def test_spellings_of_an_instant(cell):
    assert written(cell) == ["2024-03-28T20:00:00Z"]


def test_a_time_without_a_zone_stays_on_its_clock():
    cells = ["2024-03-28 12:30 am", "2024-03-28 12:30\u202fPM", "2024/3/28 下午 3:05", "202403280930"]
    assert [time[11:] for time in written(*cells)] == ["00:30:00", "12:30:00", "15:05:00", "09:30:00"]


def test_one_clear_date_settles_the_order_of_the_column():
    assert written("03/04/2024", "13/04/2024") == ["2024-04-03", "2024-04-13"]
    assert written("03/04/2024", "04/13/2024") == ["2024-03-04", "2024-04-13"]


def test_a_short_year_is_the_field_that_changes_least():
    assert written("24/03/27", "24/03/28") == written("27/03/24", "28/03/24") == ["2024-03-27", "2024-03-28"]


def test_over_a_year_of_months_is_not_twelve_days_of_each_january():
    cells = [f"{month % 12 + 1:02}-01-{2020 + month // 12}" for month in range(14)]
    assert written(*cells)[1] == "2020-02-01"
    with pytest.raises(InputError, match="--date-order"):
        written(*cells[:12])


@pytest.mark.parametrize("cell", ["", "soon", "2024-03-28 25:00", "2024-03-28 10:00 CST", "12.5", "9999-12-31"])
def test_what_is_no_time_is_named_with_its_row(cell):
    with pytest.raises(InputError, match=r"times\.csv: row 2: .* is not a date or time"):
        written("2024-03-28", cell)
