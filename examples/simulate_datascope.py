"""Writes a corpus in the formats of the first paper's own data: DataScope five-minute bars for its ten series, and
Japanese headlines. Every price and headline in it is simulated.

python examples/simulate_datascope.py FOLDER
market-nlg train comment FOLDER --recipe aoki2018-multi --output MODEL
"""

import sys
from pathlib import Path

import exchange_calendars
import numpy as np
import pandas as pd

SERIES = {
    ".N225": ("XTKS", 16500),
    ".TOPX": ("XTKS", 1330),
    ".SPX": ("XNYS", 2100),
    ".FTSE": ("XLON", 6200),
    ".HSI": ("XHKG", 20500),
    ".SSEC": ("XSHG", 2900),
    ".DJI": ("XNYS", 17800),
    "JNIc1": ("XTKS", 16500),
    "JPY=": (None, 108),
    "EURJPY=": (None, 122),
}
STARTS = pd.date_range("2016-04-01", "2016-06-30 21:00", freq="5min", tz="UTC")
SYMBOLS = "symbol,name,kind,calendar,currency\nJNIc1,日経平均先物,index,XTKS,JPY\n"


def bars(chance: np.random.Generator, ric: str) -> pd.DataFrame:
    """Stamped with their start, empty outside the session, and with a bid in place of a currency's last trade."""
    calendar, level = SERIES[ric]
    if calendar:
        trading = STARTS.isin(exchange_calendars.get_calendar(calendar, start="2016-01-01", end="2016-12-31").minutes)
    else:
        trading = (STARTS + pd.Timedelta(hours=3)).day_of_week < 5
    price = np.where(trading, level * np.exp(np.cumsum(trading * chance.normal(0, 0.0012, len(STARTS)))), np.nan).round(
        2
    )
    stamps = STARTS.strftime("%Y-%m-%dT%H:%M:%S.000000000Z")
    frame = pd.DataFrame(
        {"#RIC": ric, "Domain": "Market Price", "Date-Time": stamps, "GMT Offset": "+9", "Type": "Intraday 5Min"}
    )
    trades, bids = (price, np.nan) if calendar else (np.nan, price)
    return frame.assign(Open=trades, High=trades, Low=trades, Last=trades, **{"Close Bid": bids}).set_axis(STARTS)


def headline(stage: str, price: float, closes: list[float]) -> str:
    change, rose_before = price - closes[-1], closes[-1] > closes[-2]
    word = [["続落", "反落"], ["反発", "続伸"]][int(change > 0)][int(rose_before)]
    yen, sen = f"{abs(change):.2f}".split(".")
    if stage == "大引け":
        return f"東証大引け、{word}　前日比{yen}円{sen}銭{'高' if change > 0 else '安'}"
    if abs(change) > 100:
        return f"東証{stage}、{word}　{'上げ' if change > 0 else '下げ'}幅{int(yen) // 100 * 100}円超"
    return f"東証{stage}、{word}　{int(price) // 10000}万{int(price) % 10000 // 100 * 100}円台"


def main(folder: Path) -> None:
    chance = np.random.default_rng(2018)
    (folder / "prices").mkdir(parents=True)
    (folder / "prices" / "symbols.csv").write_text(SYMBOLS, encoding="utf-8")
    frames = {ric: bars(chance, ric) for ric in SERIES}
    pd.concat(frames.values()).to_csv(
        folder / "prices" / "datascope.csv.gz", index=False, compression={"method": "gzip", "compresslevel": 1}
    )

    nikkei, closes, rows = frames[".N225"]["Last"].dropna().tz_convert("Asia/Tokyo"), [], []
    for day, prices in nikkei.groupby(nikkei.index.date):
        for stage, start, published in (
            ("寄り付き", "09:00", "09:06"),
            ("前引け", "11:25", "11:31"),
            ("大引け", "14:55", "15:01"),
        ):
            if len(closes) > 7:
                rows.append((f"{day} {published}", ".N225", headline(stage, prices.at_time(start).item(), closes)))
        closes.append(prices.iloc[-1])
    pd.DataFrame(rows, columns=["time", "symbol", "text"]).to_csv(folder / "comments.csv", index=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
