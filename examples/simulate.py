"""Rebuilds the sample prices, the sample corpus and the web page's sample. Every price, name and headline is simulated.

python examples/simulate.py [FOLDER]
"""

import sys
from pathlib import Path

import exchange_calendars
import numpy as np
import pandas as pd

START, END = "2022-01-04", "2024-06-28"
SYMBOLS = """symbol,name,aliases,kind,calendar,currency
KITE,Kite 50,Kite,index,XTKS,JPY
HARBOR,Harbor Index,Harbor,index,XNYS,USD
USDJPY,dollar/yen,,currency,,JPY
"""
NEWS = """time,text
2024-06-07T12:35Z,U.S. payrolls rise in May (simulated)
2024-06-14T03:30Z,BOJ holds rates (simulated)
2024-06-25T14:05Z,U.S. consumer confidence falls in June (simulated)
2024-06-27T23:55Z,Japan industrial output falls in May (simulated)
"""
MOVES = {1: ["rises", "gains", "ends up", "closes up"], -1: ["falls", "declines", "ends down", "closes down"]}
CAUSES = {
    1: ["on bargain hunting", "as exporters gain", "on earnings hopes"],
    -1: ["on profit-taking", "as banks drag"],
}


def walk(chance: np.random.Generator, length: int, start: float, volatility: float) -> np.ndarray:
    return start * np.exp(np.cumsum(volatility * chance.standard_t(5, length) / 1.3 + volatility / 40))


def daily(chance: np.random.Generator, calendar: str, start: float, volatility: float) -> pd.DataFrame:
    dates = exchange_calendars.get_calendar(calendar, start=START, end=END).sessions
    close = walk(chance, len(dates), start, volatility)
    before = np.append(start, close[:-1])
    opening = before * (close / before) ** 0.4 * np.exp(chance.normal(0, volatility / 4, len(dates)))
    reach = np.exp(np.abs(chance.normal(0, volatility / 2, (2, len(dates)))))
    high, low = np.maximum(opening, close) * reach[0], np.minimum(opening, close) / reach[1]
    volume = (2e6 * np.exp(chance.normal(0, 0.25, len(dates)) + 15 * np.abs(close / before - 1))).astype(int)
    columns = {"open": opening, "high": high, "low": low, "close": close, "volume": volume}
    return pd.DataFrame(columns, dates.rename("date")).round(2)


def headline(chance: np.random.Generator, closes: list[float], yen: float) -> str:
    """What a journalist might write at the last close: the move, some history, and a cause that may be made up."""
    change = closes[-1] / closes[-2] - 1
    sign = 1 if change > 0 else -1
    if abs(change) < 0.001:
        return f"Kite 50 ends flat {chance.choice(['in thin trade', 'as investors wait'])}"
    words = ["Kite 50", chance.choice(MOVES[sign])]
    words += [f"{abs(change):.1%}".replace("%", " pct")] if chance.random() < 0.6 else []
    run = next(
        days
        for days in range(1, len(closes))
        if days == len(closes) - 1 or sign * (closes[-days - 1] - closes[-days - 2]) <= 0
    )
    if all(sign * (closes[-1] - close) > 0 for close in closes[-25:-1]):
        words[-1] += f", hits 1-month {'high' if sign > 0 else 'low'}"
    elif run > 3:
        words.append(f"in {run}th straight {'gain' if sign > 0 else 'loss'}")
    elif chance.random() < 0.2:
        words[-1] += f", {'above' if sign > 0 else 'below'} {(closes[-1] // 100 + (sign < 0)) * 100:,.0f}"
    if sign * yen > 0.002:
        return " ".join([*words, "on weaker yen" if sign > 0 else "on stronger yen"])
    return " ".join([*words, chance.choice(CAUSES[sign])])


def page_sample(folder: Path, sample: Path) -> None:
    """The last year and a half of the same prices, with a few news items."""
    sample.mkdir(parents=True, exist_ok=True)
    files = {file.name: file for file in (folder / "comments" / "prices").glob("*.*.csv")}
    for name, file in (files | {"ACME.daily.csv": folder / "prices" / "acme.csv"}).items():
        header, *rows = file.read_text().splitlines(keepends=True)
        (sample / name).write_text("".join([header, *(row for row in rows if row >= "2023")]))
    (sample / "symbols.csv").write_text(SYMBOLS + "ACME,Acme,,stock,XNYS,USD\n")
    (sample / "news.csv").write_text(NEWS)


def main(folder: Path) -> None:
    chance, prices = np.random.default_rng(7), folder / "comments" / "prices"
    prices.mkdir(parents=True, exist_ok=True)
    (folder / "prices").mkdir(exist_ok=True)
    daily(chance, "XNYS", 150, 0.016).to_csv(folder / "prices" / "acme.csv")

    hours = pd.date_range(f"{START} 02:00", f"{END} 18:00", freq="4h", tz="UTC", name="end_time")
    rate = pd.Series(
        walk(chance, (hours.day_of_week < 5).sum(), 120, 0.002).round(2), hours[hours.day_of_week < 5], name="close"
    )
    kite = daily(chance, "XTKS", 27000, 0.011)[["open", "close"]]
    rate.to_csv(prices / "USDJPY.intraday.csv", date_format="%Y-%m-%dT%H:%MZ")
    kite.to_csv(prices / "KITE.daily.csv")
    daily(chance, "XNYS", 4500, 0.01)[["close"]].to_csv(prices / "HARBOR.daily.csv")
    (prices / "symbols.csv").write_text(SYMBOLS)

    at_close = kite.index.tz_localize("UTC") + pd.Timedelta(hours=6)
    yen, closes = rate.reindex(at_close).pct_change().tolist(), kite["close"].tolist()
    rows = [
        (f"{at_close[day]:%Y-%m-%dT%H}:10Z", "KITE", headline(chance, closes[: day + 1], yen[day]))
        for day in range(25, len(kite))
    ]
    pd.DataFrame(rows, columns=["time", "symbol", "text"]).to_csv(folder / "comments" / "comments.csv", index=False)


if __name__ == "__main__":
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    main(target)
    page_sample(target, target / "page" if len(sys.argv) > 1 else target.parent / "src/market_nlg/app/sample")
