"""Ask questions that have one right number, and score the answers against pandas and TA-Lib.

    python benchmarks/answers/user_questions.py STOCKS SPX [--split development] [--show]

STOCKS is the folder with `prices-us.csv.gz`, `prices-cn.csv.gz` and their names. SPX is a file of the S&P 500's closes.
Each row of `user_questions.tsv` has a `setting` (a key of SETTINGS), a model-written `question`, and its `value`: an
expression over the methods of `Stock`, with `&` between the parts of a double question. A list holds the ordinary
readings, of which any will do. An answer is right if its opening has each value. Its opening is a sentence for each
part, and one more for a position, a comparison or a day with no session.
"""

import argparse
import csv
import re
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import talib

import market_nlg

US_LIST = ["AAPL", "MSFT", "JPM", "XOM", "DIS", "BA", "KO", "PFE"]
CN_LIST = ["600519.SH", "000858.SZ", "002594.SZ", "000333.SZ", "600900.SH", "601318.SH", "600036.SH"]
SETTINGS = {  # The subjects, the date, and the sources.
    "acme": (["ACME"], "2024-06-28", []),
    "acme-march": (["ACME"], "2024-03-13", []),
    "AAPL": (["AAPL"], "2017-05-17", ["MSFT"]),
    "MSFT": (["MSFT"], "2016-10-11", ["AAPL"]),
    "XOM": (["XOM"], "2015-08-27", ["SPX", "CVX"]),
    "JPM": (["JPM"], "2017-02-06", ["BAC"]),
    "watchlist": (US_LIST, "2016-11-16", []),
    "茅台": (["600519.SH"], "2024-09-26", ["000858.SZ"]),
    "平安银行": (["000001.SZ"], "2023-11-15", ["600036.SH"]),
    "中国平安": (["601318.SH"], "2025-03-18", ["601628.SH"]),
    "招商银行": (["600036.SH"], "2022-08-12", ["000001.SZ"]),
    "自选股": (CN_LIST, "2024-06-19", []),
}
NAMES = {"ACME": "Acme", "AAPL": "Apple", "MSFT": "Microsoft", "XOM": "Exxon", "JPM": "JPMorgan", "CVX": "Chevron"}
NAMES |= {
    "SPX": "S&P 500",
    "BAC": "Bank of America",
    "DIS": "Disney",
    "BA": "Boeing",
    "KO": "Coca-Cola",
    "PFE": "Pfizer",
}
CALENDAR = {"ytd": "Y0", "qtd": "Q0", "mtd": "M0", "wtd": "W0", "ly": "Y1", "lq": "Q1", "lm": "M1", "lw": "W1"}
DAY = pd.Timedelta(days=1)


def pct(new, old):
    return (new / old - 1) * 100


def over_windows(measure):
    """Make a measure of (rows, the close before them) into one of named windows, with a value for each reading."""

    def measured(self, *arguments):
        names = [a for a in arguments if a not in ("W", "M")]
        rest = [a for a in arguments if a in ("W", "M")]
        values = [measure(self, rows, base, *rest) for name in names for rows, base in self.readings(name)]
        return [v for value in values for v in (value if isinstance(value, list) else [value])]

    return measured


class Stock:
    """One series up to a date.

    Windows are named as ytd, lm (last month), 20s (sessions), 3m, 2024Q1, A:B, or A>B (close to close).
    """

    def __init__(self, tables, symbol, at, members=()):
        self.tables, self.at, self.members = tables, pd.Timestamp(at), members
        self.bars = tables[symbol].loc[:at]

    def spans(self, name):
        """Each reading of a window, as the day before it and its last day."""
        days, at = self.bars.index, self.at
        if name == "all":
            return [(days[0] - DAY, at)]
        if name == "day":
            return [(days[-2], at)]
        if counted := re.fullmatch(r"(\d+)([sdwmy])", name):
            n, unit = int(counted[1]), counted[2]
            if unit in "sd":
                return [(days[-n - 1], at)] + [(at - n * DAY, at)] * (unit == "d")
            return [(at - pd.DateOffset(**{{"w": "weeks", "m": "months", "y": "years"}[unit]: n}), at)]
        if pair := re.fullmatch(r"(.+)([:>])(.*)", name):
            first, last = pd.Timestamp(pair[1]), pd.Timestamp(pair[3] or at)
            return [(first - DAY, last)] * (pair[2] == ":") + [(first, last)]
        period = at.to_period(CALENDAR[name][0]) - int(CALENDAR[name][1]) if name in CALENDAR else pd.Period(name)
        return [(period.start_time - DAY, period.end_time)]

    def readings(self, name):
        for before, last in self.spans(name):
            earlier = self.bars.close.loc[:before]
            yield self.bars.loc[before + DAY : last], earlier.iloc[-1] if len(earlier) else np.nan

    def rows(self, name):
        return next(self.readings(name))[0]

    def change(self, name):
        return self.bars.close.pct_change().loc[self.rows(name).index] * 100

    def field(self, column, day):
        return self.bars[column].loc[day] if isinstance(day, str) else self.bars[column].iloc[day - 1]

    def o(self, day=0):
        return self.field("open", day)

    def h(self, day=0):
        return self.field("high", day)

    def low(self, day=0):
        return self.field("low", day)

    def c(self, day=0):
        return self.field("close", day)

    def v(self, day=0):
        return self.field("volume", day)

    def turn(self, day=0):
        return self.field("turnover", day)

    ret = over_windows(lambda s, rows, base: pct(rows.close.iloc[-1], base))
    pts = over_windows(lambda s, rows, base: rows.close.iloc[-1] - base)
    hi = over_windows(lambda s, rows, base: rows.high.max())
    lo = over_windows(lambda s, rows, base: rows.low.min())
    hic = over_windows(lambda s, rows, base: rows.close.max())
    loc = over_windows(lambda s, rows, base: rows.close.min())
    hid = over_windows(lambda s, rows, base: [rows.high.idxmax(), rows.close.idxmax()])
    lod = over_windows(lambda s, rows, base: [rows.low.idxmin(), rows.close.idxmin()])
    offhi = over_windows(lambda s, rows, base: [pct(s.c(), rows.high.max()), pct(s.c(), rows.close.max())])
    offlo = over_windows(lambda s, rows, base: [pct(s.c(), rows.low.min()), pct(s.c(), rows.close.min())])
    mean = over_windows(lambda s, rows, base: rows.close.mean())
    vol = over_windows(lambda s, rows, base: rows.volume.sum())
    avol = over_windows(lambda s, rows, base: rows.volume.mean())
    maxv = over_windows(lambda s, rows, base: [rows.volume.max(), rows.volume.idxmax()])
    minv = over_windows(lambda s, rows, base: [rows.volume.min(), rows.volume.idxmin()])
    ups = over_windows(lambda s, rows, base: (s.bars.close.diff().loc[rows.index] > 0).sum())
    downs = over_windows(lambda s, rows, base: (s.bars.close.diff().loc[rows.index] < 0).sum())
    best = over_windows(lambda s, rows, base, unit="D": s.moves(rows, unit).max())
    worst = over_windows(lambda s, rows, base, unit="D": s.moves(rows, unit).min())

    def moves(self, rows, unit):
        closes = self.bars.close.groupby(self.bars.index.to_period(unit)).last()
        return closes.pct_change().loc[rows.index.to_period(unit).unique()] * 100

    @over_windows
    def dd(self, rows, base):
        paths = [rows.close, pd.Series([base, *rows.close])]
        return [pct(path, path.cummax()).min() for path in paths]

    @over_windows
    def sig(self, rows, base):
        simple = self.bars.close.pct_change().loc[rows.index]
        daily = [simple.std(), np.log1p(simple).std()]
        return [100 * deviation * scale for deviation in daily for scale in (252**0.5, 1)]

    def cagr(self, name):
        return [((1 + r / 100) ** (1 / int(name[:-1])) - 1) * 100 for r in self.ret(name)]

    def grow(self, money, name):
        returns = [*self.ret(name), pct(self.c(), self.rows(name).close.iloc[0])]
        return [money * (1 + r / 100) for r in returns]

    def volratio(self, *lengths):
        volume = self.bars.volume
        means = [m for n in lengths for m in (volume.iloc[-n:].mean(), volume.iloc[-n - 1 : -1].mean())]
        return [x for mean in means for x in (self.v() / mean, pct(self.v(), mean))]

    def hlc(self):
        return self.bars.high, self.bars.low, self.bars.close

    def sma(self, n, day=None):
        return talib.SMA(self.bars.close, n).loc[:day].iloc[-1]

    def ema(self, n):
        return talib.EMA(self.bars.close, n).iloc[-1]

    def rsi(self, n=14, day=None):
        return talib.RSI(self.bars.close, n).loc[:day].iloc[-1]

    def macd(self):
        return talib.MACD(self.bars.close)[0].iloc[-1]

    def signal(self):
        return talib.MACD(self.bars.close)[1].iloc[-1]

    def hist(self):
        return talib.MACD(self.bars.close)[2].iloc[-1]

    def bu(self):
        return talib.BBANDS(self.bars.close, 20)[0].iloc[-1]

    def bl(self):
        return talib.BBANDS(self.bars.close, 20)[2].iloc[-1]

    def atr(self, n=14):
        return talib.ATR(*self.hlc(), n).iloc[-1]

    def sk(self):
        return [f(*self.hlc(), n)[0].iloc[-1] for n in (5, 14) for f in (talib.STOCH, talib.STOCHF)]

    def sd(self):
        return [talib.STOCH(*self.hlc(), n)[1].iloc[-1] for n in (5, 14)]

    def vwma(self, n):
        rows = self.bars.tail(n)
        typical = (rows.high + rows.low + rows.close) / 3
        return [np.average(price, weights=rows.volume) for price in (rows.close, typical)]

    def kdj(self):
        k = talib.STOCHF(*self.hlc(), 9)[0].ewm(alpha=1 / 3, adjust=False).mean()
        d = k.ewm(alpha=1 / 3, adjust=False).mean()
        return k.iloc[-1], d.iloc[-1], 3 * k.iloc[-1] - 2 * d.iloc[-1]

    def lastabove(self, price):
        return [self.bars.index[self.bars[c] > price][-1] for c in ("close", "high")]

    def lastbelow(self, price):
        return [self.bars.index[self.bars[c] < price][-1] for c in ("close", "low")]

    def firstabove(self, price):
        return self.bars.index[self.bars.close > price][0]

    def since_high(self):
        return [len(self.bars.loc[day:]) - 1 for day in self.hid("all")]

    def cross(self, fast, slow, side):
        above = np.sign(talib.SMA(self.bars.close, fast) - talib.SMA(self.bars.close, slow))
        return above.index[(above == side) & (above.shift() == -side)][-1]

    def streak(self, unit="D"):
        """The run that is under way. A week that has not ended may count or not."""
        signs = np.sign(self.moves(self.bars, unit))
        return [(s[::-1] == s.iloc[-1]).cumprod().sum() for s in [signs] + [signs.iloc[:-1]] * (unit != "D")]

    def longest(self, name, side):
        inside = np.sign(self.change(name)) == side
        return inside.groupby((~inside).cumsum()).sum().max()

    def other(self, symbol):
        return Stock(self.tables, symbol, self.at)

    def until(self, day):
        return Stock({"": self.bars}, "", day)

    def weekly_rsi(self):
        return talib.RSI(self.bars.close.resample("W").last().dropna()).iloc[-1]

    def diff(self, symbol, name):
        return [
            abs(a - b) * sign
            for a, b in zip(self.ret(name), self.other(symbol).ret(name), strict=True)
            for sign in (1, -1)
        ]

    def corr(self, symbol, name):
        return self.change(name).corr(self.other(symbol).change(name))

    def beta(self, symbol, name):
        theirs = self.other(symbol).change(name)
        return self.change(name).cov(theirs) / theirs.var()

    def most(self, measure):
        return NAMES[max(self.members, key=lambda symbol: measure(self.other(symbol)))]

    def count(self, test):
        return sum(bool(test(self.other(symbol))) for symbol in self.members)

    def top(self, name):
        return self.most(lambda s: s.ret(name)[0])

    def bottom(self, name):
        return self.most(lambda s: -s.ret(name)[0])

    def rose(self, name):
        return self.count(lambda s: s.ret(name)[0] > 0)

    def fell(self, name):
        return self.count(lambda s: s.ret(name)[0] < 0)

    def rank(self, symbol, name):
        return 1 + self.count(lambda s: s.ret(name)[0] > self.other(symbol).ret(name)[0])

    def values(self, expression):
        """For each part of a question, the values that are right."""
        scope = {name: getattr(self, name) for name in dir(self)} | {
            "C": self.c(),
            "pct": pct,
            "NAMES": NAMES,
            "A": lambda *v: list(v),
        }
        parts = [eval(part, scope) for part in expression.split(" & ")]
        return [part if isinstance(part, list) else [part] for part in parts]


MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
NOT_FIGURES = (
    rf"\d+ {MONTH}(?: \d{{4}})?|{MONTH} \d{{4}}|\d{{4}}年|\d+月(?:\d+日)?|\d+-(?:day|week)|(?<![涨跌\d])\d+日|S&P 500"
)
SCALES = {"": 1, "million": 1e6, "billion": 1e9, "万": 1e4, "亿": 1e8, "手": 100, "万手": 1e6}
WORDS = dict(
    zip(["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], range(11), strict=True)
)
WORDS |= dict(
    zip(
        ["none", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"],
        range(11),
        strict=True,
    )
)
WORDS |= dict(zip("零一二三四五六七八九十", range(11), strict=True)) | {"两": 2}
DOWN = r"fell|lost|loss|down|below|drop|declin|lower|worst|less|short of|fall|[-−]\d|跌|亏|低|回撤|回落|下方|少"


def states(text, value):
    """Whether the text has this name, date or number. A number must be right to its last digit, and to 5% of itself."""
    if isinstance(value, str):
        return value in text
    if isinstance(value, pd.Timestamp):
        return bool(re.search(rf"\b{value.day} {value:%B}|(?<!\d){value.month}月{value.day}日", text))
    if value < 0 and not re.search(DOWN, text):
        return False
    text = re.sub(NOT_FIGURES, " ", text)
    for whole, decimals, scale in re.findall(r"(\d[\d,]*)(?:\.(\d+))? ?(million|billion|万手|万|亿|手|)", text):
        for unit in {SCALES[scale], 1 if scale == "手" else SCALES[scale]}:
            error = abs(float(f"{whole.replace(',', '')}.{decimals}0") * unit - abs(value))
            if error <= 0.51 * unit / 10 ** len(decimals) and error <= max(0.051, 0.05 * abs(value)):
                return True
    return any(WORDS.get(word) == value for word in re.findall(r"[a-z]+|[一-鿿]", text.lower()))


def is_right(text, parts, expression):
    sentences = re.split(r"(?<=\.) (?=[A-Z\d])|(?<=。)", text)
    extra = bool(
        re.search(r"\*|diff|^-?[\d.]+$|^[(\d].*/", expression) or re.search("no session|休市|没有交易", sentences[0])
    )
    opening = " ".join(sentences[: len(parts) + extra])
    return all(any(states(opening, value) for value in part) for part in parts)


def read_tables(stocks, spx):
    NAMES.update(pd.read_csv(stocks / "names-cn.csv").to_numpy())
    table = pd.concat(pd.read_csv(stocks / f"prices-{country}.csv.gz") for country in ("us", "cn"))
    tables = {symbol: rows.drop(columns="symbol") for symbol, rows in table.groupby("symbol") if symbol in NAMES}
    tables |= {"ACME": pd.read_csv("examples/prices/acme.csv"), "SPX": pd.read_csv(spx)}
    return {s: t.dropna(axis=1, how="all").set_index(pd.DatetimeIndex(t["date"].to_numpy())) for s, t in tables.items()}


def open_setting(tables, members, sources):
    def table(symbol):
        return tables[symbol].reset_index(drop=True).assign(symbol=symbol)

    symbols = pd.DataFrame(
        {"symbol": s, "name": NAMES[s], "kind": "index" if s == "SPX" else "stock"} for s in [*members, *sources]
    )
    prices = pd.concat(map(table, members), ignore_index=True)
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        symbols.to_csv(file.name, index=False)
        return market_nlg.open_prices(prices, symbols=file.name, sources={s: table(s) for s in sources} or None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stocks", type=Path)
    parser.add_argument("spx")
    parser.add_argument("--split", choices=["test", "development"], default="test")
    parser.add_argument("--show", action="store_true", help="print the right answers too")
    arguments = parser.parse_args()
    tables, scored = read_tables(arguments.stocks, arguments.spx), []
    questions = pd.read_csv(Path(__file__).with_suffix(".tsv"), sep="\t", dtype=str, quoting=csv.QUOTE_NONE)
    for setting, rows in questions[questions.split == arguments.split].groupby("setting", sort=False):
        members, at, sources = SETTINGS[setting]
        stock, prices = Stock(tables, members[0], at, members), open_setting(tables, members, sources)
        for row, answer in zip(rows.itertuples(), market_nlg.ask(prices, list(rows.question), at=at), strict=True):
            parts, status, text = (
                stock.values(row.value),
                answer.get("status", "error"),
                answer.get("text") or answer["error"],
            )
            right = is_right(text, parts, row.value)
            if status == "answered":
                verdict = "right" if right else "silent miss"
            else:
                verdict = "right, not `answered`" if right else "miss, said so"
            scored.append((row.language, verdict))
            if verdict != "right" or arguments.show:
                wanted = " & ".join(f"{part[0]:.2f}" if isinstance(part[0], float) else str(part[0]) for part in parts)
                print(verdict, setting, row.question, wanted, status, text, sep=" | ")
    print(pd.DataFrame(scored, columns=["language", "verdict"]).value_counts().sort_index())


if __name__ == "__main__":
    main()
