import json
import re
from datetime import date

import numpy as np
import pandas as pd
import pytest
from prices import bars, closes
from random_reports import Exchange
from report_oracle import Reader, bars_of, verify

import market_nlg
from market_nlg import InputError
from market_nlg.writing.report.sentences import SentenceWriter

LANGUAGES = ("en", "ja", "zh")


def frame(end="2024-06-26", **series):
    """By default the closes end on a Wednesday, when no period does."""
    return pd.concat(closes(values, end, symbol=symbol) for symbol, values in series.items())


def body(report):
    return report["text"].split("\n\n", 1)[1]


def holdings(*rows):
    return pd.DataFrame(rows, columns=["symbol", "shares", "cost", "date"][: len(rows[0])])


@pytest.fixture(scope="module")
def exchange(tmp_path_factory):
    return Exchange(tmp_path_factory.mktemp("exchange"))


@pytest.mark.parametrize("seed", range(30))
def test_random_watchlists_and_portfolios_are_true_and_whole_in_each_language(exchange, seed):
    prices, arguments, reader = exchange.case(seed)
    reports = {language: market_nlg.report(prices, language=language, **arguments) for language in LANGUAGES}
    figures = []
    for report in reports.values():
        verify(report, reader)
        assert {claim["verdict"] for claim in report["claims"] + report["table"]["claims"]} == {"true"}
        assert all(report["text"][claim["start"] : claim["end"]] == claim["text"] for claim in report["claims"])
        figures.append(sorted(re.findall(r"[\d.]+%", body(report))))
    assert figures[0] == figures[1] == figures[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_oracle_notices_any_figure_that_is_changed(exchange, language):
    for seed in range(4):
        prices, arguments, reader = exchange.case(seed)
        report = market_nlg.report(prices, language=language, **arguments)
        text = report["text"]
        for figure in list(re.finditer(r"\d(?=\.\d)", text)):
            if figure.start() > len(report["headline"]):
                wrong = text[: figure.start()] + str((int(figure[0]) + 1) % 10) + text[figure.end() :]
                with pytest.raises(AssertionError):
                    verify(report | {"text": wrong}, reader)


def test_real_days_are_true(real_data):
    folder = real_data / "market-reports" / "prices"
    prices, table = market_nlg.open_prices(folder), pd.read_csv(folder / "symbols.csv")
    rows = {row.name: bars_of(pd.read_csv(folder / f"{row.symbol}.csv.gz")) for row in table.itertuples()}
    records = dict(zip(table["name"], table["prior_record"], strict=True))
    for day in (date(2007, 7, 19), date(2008, 10, 10), date(2008, 12, 31), date(2009, 3, 9), date(2011, 8, 8)):
        for period in ("day", "week", "year"):
            report = market_nlg.report(prices, at=day, period=period)
            verify(report, Reader(rows, day, records=records))
            assert len(report["text"].split()) <= 400


def test_a_wrap_gives_points_percent_and_close_and_marks_a_divergence():
    report = market_nlg.report(frame(SPX=[5000, 5000, 5060], DJI=[39000, 39000, 39195], IXIC=[17000, 17000, 16949]))
    assert report["kind"] == "markets"
    assert re.fullmatch(
        r"The S&P 500 \w+ 60.00 points, or 1.20%, to 5,060.00 on Wednesday. The Dow \w+ 195.00 points, or 0.50%, to "
        r"39,195.00. But the Nasdaq \w+ 51.00 points, or 0.30%, to 16,949.00. The S&P 500 outperformed the Nasdaq by "
        r"1.5 percentage points.",
        body(report),
    )
    assert len(set(re.findall(r"(\w+) [\d.]+ points", report["text"]))) == 3


def test_other_markets_follow_the_indices_each_in_its_own_unit():
    series = {
        "VIX": [12, 13],
        "US10Y": [4.25, 4.2],
        "GC=F": [2300, 2323],
        "EURUSD": [1.08, 1.0854],
        "SPX": [5000, 5050],
    }
    last = market_nlg.report(frame(**series))["text"].split("\n\n")[-1]
    assert re.fullmatch(
        r"In other markets, euro/dollar \w+ 0.50% to 1.0854. Gold \w+ \$23.00, or 1.00%, to \$2,323.00. "
        r"The 10-year Treasury yield \w+ 5 basis points to 4.20%. The VIX \w+ 1.00 points, or 8.33%, to 13.00.",
        last,
    )


@pytest.mark.parametrize(
    ("end", "periods"),
    [
        ("2024-06-26", ["So far this year"]),
        ("2024-06-21", ["For the week", "So far this year"]),
        ("2024-06-28", ["For the week", "In June", "In the second quarter", "So far this year"]),
        ("2024-03-28", ["For the week", "In March", "In the first quarter"]),  # Good Friday follows
        ("2024-01-31", ["In January"]),
    ],
)
def test_a_period_is_told_on_its_last_session_and_only_once(examples, end, periods):
    text = market_nlg.report(examples / "reports" / "markets.csv.gz", at=end)["text"]
    assert re.findall(r"(?:For the \w+|In (?:the \w+ quarter|[A-Z]\w+)|So far this year)(?=,)", text) == periods


def test_news_that_the_headline_tells_is_not_told_again():
    rising = [*(5000 + 5 * (np.arange(40) % 2)), 4900, 4910, 4920, 4930, 4940, 4950, 4960]
    report = market_nlg.report(frame("2024-05-15", SPX=rising, DJI=[39000] * len(rising)))
    assert re.search("six|6th", report["headline"])
    assert not re.search("six", body(report))


def test_a_recap_may_be_asked_for_on_the_weekend_but_a_day_may_not(examples):
    prices = examples / "reports" / "markets.csv.gz"
    on_saturday = market_nlg.report(prices, at="2024-06-22", period="week")
    assert on_saturday == market_nlg.report(prices, at="2024-06-21", period="week")
    with pytest.raises(InputError, match="no session on 2024-06-22"):
        market_nlg.report(prices, at="2024-06-22")


def test_a_recap_leads_with_its_period_and_not_with_its_last_day():
    report = market_nlg.report(frame("2024-06-21", SPX=[5000, 4900, 4880, 4850, 4850, 4900]), period="week")
    assert re.findall(r"[\d.]+%", report["headline"]) == ["2.0%"]


def test_later_prices_change_nothing(exchange):
    whole = pd.concat(exchange.frames[name].assign(symbol=name) for name in ("Acme", "Quill", "Tern"))
    for period in ("day", "month"):
        report = market_nlg.report(whole, at="2023-05-17", period=period, format="html")
        assert report == market_nlg.report(whole[whole["date"] <= "2023-05-17"], period=period, format="html")


def test_a_running_session_is_told_in_the_present_tense():
    prices = bars({"2024-06-25": {"15:30": 99, "16:00": 100}, "2024-06-26": {"10:00": 101, "10:30": 102}})
    text = market_nlg.report(prices, symbol="SPX")["text"]
    assert re.search(r"So far today, the S&P 500 (is up|has \w+) 2.00 points, or 2.00%, (at|to) 102.00\.", text)


def test_an_exchange_that_has_yet_to_open_is_told_with_its_own_day():
    prices = pd.concat([frame(N225=[39000, 39000, 39390]), frame("2024-06-25", SPX=[5000, 5000, 4950])])
    assert re.search(
        r"39,390.00 on Wednesday.\n\nElsewhere, the S&P 500 .* to 4,950.00 on Tuesday.",
        market_nlg.report(prices)["text"],
    )


def test_a_pair_that_is_named_for_its_quote_currency_keeps_its_own_figures():
    report = market_nlg.report(closes([150, 150, 151.5], "2024-06-26"), symbol="USDJPY", name="Yen")
    assert re.fullmatch(r"Dollar/yen (rose|gained|climbed|added|advanced) 1.00% to 151.50 on Wednesday.", body(report))


def test_symbols_with_no_price_are_counted_in_a_note(cli, tmp_path):
    stopped = frame("2024-06-20", **{f"OLD{letter}": [5, 5] for letter in "ABCDEFG"})
    pd.concat([frame(AAA=[10, 10.5], BBB=[10, 9.9], CCC=[10, 10]), stopped]).to_csv(tmp_path / "list.csv", index=False)
    status, output, _ = cli("report", tmp_path / "list.csv", "--json")
    report = json.loads(output)
    assert (status, report["kind"]) == (0, "watchlist")
    assert "On Wednesday, one of the three stocks rose, one fell and one was unchanged." in report["text"]
    assert report["notes"] == [
        "There is no price on 26 June for seven symbols (among them OLDA, OLDB, OLDC, OLDD and OLDE)."
    ]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Watchlist mostly lower"), ("zh", "自选股多数下跌"), ("ja", "注目銘柄は値下がりが優勢")],
)
def test_a_watchlist_that_moved_mostly_one_way_leads_with_that(language, words):
    falling = {f"F{letter}X": [10, 9.9] for letter in "ABCDEFGHIJK"}
    assert market_nlg.report(frame(**falling, UPX=[10, 10.5]), language=language)["headline"].startswith(words)


def test_many_series_still_make_a_short_report():
    chance = np.random.default_rng(0)
    series = {f"^X{chr(65 + n)}": (1000 * np.exp(chance.normal(0.004, 0.01, 400).cumsum())).round(2) for n in range(16)}
    others = dict.fromkeys(("CL=F", "BZ=F", "GC=F", "SI=F", "HG=F", "NG=F", "USDJPY", "VIX"), series["^XA"] / 20)
    report = market_nlg.report(frame("2021-12-31", **series, **others))
    assert 300 < len(report["text"].split()) <= 420
    assert len(report["table"]["rows"]) == 24
    assert report["notes"][0].startswith("For length, the text leaves out six symbols")


def test_a_portfolio_has_its_value_gain_contributors_and_benchmark():
    prices = frame(**{"AAA.US": [100, 104], "BBB.US": [50, 49], "CCC.US": [20, 20.2]})
    owned = holdings(("aaa.us", 10, 80), ("BBB.US", 20, 60), ("CCC.US", 50, 10), ("CASH", 5, 1))
    report = market_nlg.report(prices, holdings=owned, sources={"SPX": closes([5000, 5010], "2024-06-26")})
    assert re.fullmatch(
        r"On Wednesday, the portfolio gained \$30.00, or 1.00%, for a total value of \$3,030.00. "
        r"AAA.US contributed the most, with a gain of \$40.00, followed by CCC.US \(\$10.00\). "
        r"The only loss, of \$20.00, came from BBB.US. "
        r"The holdings are worth \$530.00, or 21.20%, more than they cost. "
        r"The S&P 500 \w+ 10.00 points, or 0.20%, to 5,010.00. The portfolio beat the S&P 500 by 0.8 percentage points."
        r"\n\n"
        r"The totals leave out CASH, for lack of a usable price.",
        body(report),
    )


def test_currencies_are_never_added_and_pence_become_pounds():
    prices = frame(**{"AAA.US": [100, 104], "7203.T": [3000, 2970], "BP.L": [500, 510]})
    report = market_nlg.report(prices, holdings=holdings(("AAA.US", 10), ("7203.T", 100), ("BP.L", 100)))
    totals = {row[0]: row[3:5] for row in report["table"]["rows"] if row[0].startswith("Total")}
    assert totals == {
        "Total USD": ["$1,040.00", "+$40.00"],
        "Total JPY": ["297,000 yen", "−3,000 yen"],
        "Total GBP": ["£510.00", "+£10.00"],
    }
    assert report["headline"] == "USD portfolio up 4.0%; JPY portfolio down 1.0%; GBP portfolio up 2.0%"
    assert "The GBP portfolio gained £10.00, or 2.00%, for a total value of £510.00" in report["text"]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "The JPY portfolio is worth 297,000 yen."), ("zh", "297000日元"), ("ja", "29万7000円")],
)
def test_holdings_whose_exchange_is_shut_still_have_their_value(language, words):
    prices = pd.concat([frame("2024-07-15", **{"AAA.US": [100, 104]}), frame("2024-07-12", **{"7203.T": [3000, 2970]})])
    assert words in market_nlg.report(prices, holdings=holdings(("AAA", 10), (7203, 100)), language=language)["text"]


def test_a_purchase_within_the_period_is_no_gain_and_a_later_one_is_not_held():
    prices = frame("2024-06-28", AAA=[100, 100, 101, 102, 103, 104, 110])
    owned = holdings(("AAA", 10, None, None), ("AAA", 10, 102.5, "2024-06-26"), ("AAA", 99, 1.0, "2024-07-01"))
    text = market_nlg.report(prices, period="week", holdings=owned)["text"]
    assert "the portfolio gained 175.00, or 8.64%, for a total value of 2,200.00" in text  # 175 / (1,000 + 1,025)


def test_a_cost_far_above_the_prices_is_believed_only_as_a_total():
    prices = frame(AAA=[4, 5])
    with pytest.raises(market_nlg.InputError, match="named 'total cost'"):
        market_nlg.report(prices, holdings=holdings(("AAA", 100, 200)))
    owned = pd.DataFrame({"symbol": ["AAA"], "shares": [100], "total cost": [20_000]})
    assert "19,500.00" in market_nlg.report(prices, holdings=owned)["text"]


def test_a_holding_that_has_stopped_trading_keeps_its_last_value():
    prices = pd.concat([frame(AAA=[100, 104]), frame("2024-06-12", BBB=[40, 50])])
    report = market_nlg.report(prices, holdings=holdings(("AAA", 10), ("BBB", 10)))
    assert "the portfolio gained 40.00, or 4.00%, for a total value of 1,540.00" in report["text"]
    assert report["notes"] == ["The totals count BBB at the last known price, with no gain or loss for the period."]


def test_a_house_style_sets_the_headline_and_the_sentences():
    style = {"style": {"pct": "{} percent", "decimals": 1, "case": "title"}}
    report = market_nlg.report(frame(SPX=[5000, 5000, 5060], DJI=[39000, 39000, 39195]), lexicon=style)
    assert "1.2 Percent" in report["headline"]
    assert "60.00 points, or 1.2 percent, to 5,060.00 on Wednesday." in report["text"]


def test_a_sentence_that_is_not_true_is_left_out_and_the_report_says_so(monkeypatch):
    phrase = SentenceWriter.phrase
    monkeypatch.setattr(SentenceWriter, "phrase", lambda *given, **how: phrase(*given, **how).replace("195.", "196."))
    report = market_nlg.report(frame(SPX=[5000, 5000, 5060], DJI=[39000, 39000, 39195]))
    assert "196." not in report["text"]
    assert "5,060.00" in report["text"]
    assert report["notes"] == ["A sentence on the Dow was left out, because it could not be checked."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"period": "fortnight"}, "unknown period 'fortnight'"),
        ({"format": "pdf"}, "unknown format 'pdf'"),
        ({"language": "fr"}, "unsupported language"),
        ({"at": "2020-01-01"}, "before the data"),
        ({"at": "2030-01-02"}, "the data ends on 2024-06-26"),
        ({"at": "2024-06-28", "period": "week", "symbol": "AAA", "calendar": "XNYS"}, "the data ends on 2024-06-26"),
        ({"period": "year"}, "the prices start on 2024-06-25"),
        ({"holdings": holdings(("ZZZ", 1))}, "none of the holdings"),
        ({"holdings": holdings(("AAA", 100, 9800))}, "cost of one share"),
    ],
)
def test_what_cannot_be_reported_is_refused_with_its_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        market_nlg.report(frame(AAA=[100, 104]), **arguments)


def test_a_faulty_last_row_is_refused_and_never_replaced_by_the_day_before():
    with pytest.raises(InputError, match="zero or below"):
        market_nlg.report(frame(AAA=[100, 101, 102, 0]))


def test_a_report_imports_neither_torch_nor_matplotlib(python, examples):
    code = "import market_nlg, sys; market_nlg.report(sys.argv[1], format='html'); print(*sys.modules)"
    assert not {"torch", "matplotlib"} & set(python("-c", code, examples / "prices" / "acme.csv").split())
