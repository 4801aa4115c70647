"""What an editor would change in a report that is true."""

import re

import pandas as pd
import pytest
from exchange_calendars import get_calendar
from prices import closes

import market_nlg
from market_nlg import InputError
from market_nlg.writing.figures import FigureWriter

WEDNESDAY, FRIDAY = "2024-06-26", "2024-06-21"


def frame(end=WEDNESDAY, **series):
    return pd.concat(closes(values, end, symbol=symbol) for symbol, values in series.items())


def body(report):
    return report["text"].split("\n\n", 1)[1]


def zigzag(level, count):
    return [level * (1 + 0.002 * (day % 2)) for day in range(count)]


def test_a_headline_with_news_leaves_the_percentage_to_the_first_sentence():
    report = market_nlg.report(frame("2024-05-15", SPX=[*zigzag(5000, 40), 4800, 4825, 4850, 4875, 4900, 4925]))
    assert re.search("fifth|5th", report["headline"]) and "%" not in report["headline"]
    assert "0.51%" in body(report)


def test_a_headline_never_seems_to_round_the_first_sentences_figure_the_wrong_way():
    report = market_nlg.report(frame(SPX=[5000, 5000, 5102.35]))  # 2.047%
    assert "2.05%" in report["headline"]
    own_style = market_nlg.report(frame(SPX=[5000, 5000, 5102.35]), lexicon={"style": {"decimals": 1}})
    assert re.findall(r"[\d.]+%", own_style["text"]) == ["2.0%", "2.0%"]


def test_a_recap_names_its_period_once_and_its_headline_adds_the_news():
    weeks = [level - 4 + day for level in (5000, 4900, 4950, 5000, 5050, 5100) for day in range(5)]
    report = market_nlg.report(
        frame("2024-05-17", SPX=weeks, DJI=zigzag(39000, 30), USDJPY=zigzag(150, 30)), period="week"
    )
    assert re.fullmatch(r"S&P 500 up 1.0% on (the )?week, 4th straight weekly gain", report["headline"])
    assert len(re.findall("week", body(report))) == 1


def test_news_in_the_same_words_is_told_of_one_series():
    falling = [*zigzag(100, 10), 102, 101.9, 101.8, 101.7]
    series = {"SPX": zigzag(5000, 14), "N225": [400 * close for close in falling], "HSI": [200 * c for c in falling]}
    assert body(market_nlg.report(frame(**series))).count("third") == 1


def test_a_record_is_in_the_first_sentence_as_well_as_the_headline(tmp_path):
    (tmp_path / "symbols.csv").write_text("symbol,prior_record\nSPX,5020\n")
    report = market_nlg.report(frame(SPX=[5000, 5005, 5000, 5030]), symbols=tmp_path / "symbols.csv")
    assert "record" in report["headline"]
    assert re.match(
        r"The S&P 500 \w+ 30.00 points, or 0.60%, to 5,030.00 on Wednesday, an? (record|all-)", body(report)
    )


def test_a_high_that_nothing_in_the_prices_beats_reaches_as_far_as_they_do():
    report = market_nlg.report(frame(N225=[*zigzag(30000, 1100), 30200]))
    assert "highest close in at least four years" in body(report)
    assert report["headline"].endswith(", highest close in at least 4 years")


def test_a_holiday_is_called_one():
    prices = pd.concat([frame("2024-07-15", SPX=[5000, 5050]), frame("2024-07-12", N225=[39000, 39390])])
    assert market_nlg.report(prices)["notes"] == ["There was no trading in the Nikkei on Monday, a market holiday."]


def test_a_watchlist_leads_with_its_own_stocks_and_not_with_its_benchmark():
    report = market_nlg.report(frame(AAA=[10, 10.1], BBB=[10, 9.5]), sources={"SPX": closes([5000, 5100], WEDNESDAY)})
    assert report["headline"].startswith("BBB ")
    assert report["text"].split("\n\n")[-1].startswith("In the wider market, the S&P 500")


def test_a_stock_that_touched_its_52_week_low_says_so_and_gives_the_price_once():
    prices = frame(AAA=[*zigzag(100, 300), 101]).assign(
        high=lambda rows: rows.close + 2, low=lambda rows: rows.close - 1
    )
    prices.iloc[-1, prices.columns.get_loc("low")] = 97.5
    text = market_nlg.report(prices)["text"]
    assert "It hit a 52-week low during the session." in text and text.count("97.50") == 1


def test_a_penny_stocks_move_is_not_rounded_to_nothing():
    report = market_nlg.report(frame(**{"AAA.US": [0.00040, 0.00042]}))
    assert "5.00% to $0.0004200" in report["text"]
    assert report["table"]["rows"][0][2] == "+$0.00002000"


def test_two_holdings_that_went_opposite_ways_share_a_sentence():
    owned = pd.DataFrame({"symbol": ["AAA", "BBB"], "shares": [10, 20]})
    text = market_nlg.report(frame(**{"AAA.US": [100, 104], "BBB.US": [50, 49]}), holdings=owned)["text"]
    assert "The position in AAA.US gained $40.00, while the position in BBB.US lost $20.00." in text


def test_stocks_of_two_exchanges_are_not_added_though_their_files_state_no_currency():
    days = {"AAA": get_calendar("XNYS").sessions, "BBB": get_calendar("XTKS").sessions}
    days = {symbol: own[(own > "2023") & (own <= WEDNESDAY)] for symbol, own in days.items()}
    prices = pd.concat(
        pd.DataFrame({"symbol": symbol, "date": own, "close": zigzag(100, len(own))}) for symbol, own in days.items()
    )
    table = market_nlg.report(prices, holdings=pd.DataFrame({"symbol": ["AAA", "BBB"], "shares": [1, 1]}))["table"]
    assert [row[0] for row in table["rows"]] == ["AAA", "Total USD", "BBB", "Total JPY"]


@pytest.mark.parametrize("written", ["brk/b", "NYSE:BRK.B", "BRK-B US Equity"])
def test_a_holding_is_found_as_a_broker_spells_it(written):
    owned = pd.DataFrame({"symbol": [written], "shares": [10]})
    assert "gained 40.00" in market_nlg.report(frame(**{"BRK-B": [100, 104]}), holdings=owned)["text"]


def test_each_cell_of_a_table_is_a_true_claim_and_a_wrong_one_fails_the_report(monkeypatch):
    prices = frame(SPX=[5000, 4950], US10Y=[4.25, 4.2])
    table = market_nlg.report(prices)["table"]
    cells = [(table["rows"][claim["row"]][claim["column"]], claim["evidence"]["value"]) for claim in table["claims"]]
    assert cells == [("4,950.00", 4950), ("−50.00", -50), ("−1.00%", -1), ("4.20%", 4.2), ("−5 basis points", -0.05)]

    points = FigureWriter.points
    monkeypatch.setattr(FigureWriter, "points", lambda self, change, unit: points(self, change + (not unit.kind), unit))
    with pytest.raises(InputError, match=r"the table's −51.00 for S&P 500 does not pass"):
        market_nlg.report(prices)


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_check_judges_a_portfolio_note_against_the_holdings_of_each_currency(language):
    prices = frame(**{"AAA.US": [100, 104], "BBB.US": [50, 51], "7203.T": [3000, 2970]})
    owned = pd.DataFrame({"symbol": ["AAA", "BBB", "7203"], "shares": [10, 20, 100]})
    text = market_nlg.report(prices, holdings=owned, language=language)["text"]
    assert {claim["verdict"] for claim in market_nlg.check(text, prices, holdings=owned)} == {"true"}
    assert market_nlg.correct(text.replace("60.00", "70.00", 1), prices, holdings=owned)["text"] == text
    assert "unverifiable" in {claim["verdict"] for claim in market_nlg.check(text, prices)}


def test_the_check_command_takes_holdings(cli, examples):
    prices, owned = examples / "reports" / "stocks.csv.gz", examples / "reports" / "holdings.csv"
    _, note, _ = cli("report", prices, "--holdings", owned, "--period", "month")
    assert cli("check", prices, note, "--holdings", owned)[0] == 0
    assert cli("check", prices, note)[0] == 1


def test_check_counts_a_watchlist_once_its_last_stock_has_closed():
    prices = frame(**{"7203.T": [3000, 3120], "AAA.US": [100, 101]})
    text = market_nlg.report(prices, at=WEDNESDAY)["text"]
    assert "both stocks rose" in text
    assert {claim["verdict"] for claim in market_nlg.check(text, prices, at=WEDNESDAY)} == {"true"}


def test_a_periods_high_is_a_52_week_high_only_if_it_was_one_on_its_own_day():
    days = pd.bdate_range("2023-01-02", "2024-06-26")
    close = pd.Series(zigzag(100, len(days)), days)
    close["2023-06-09"], close["2024-06-03"] = 110, 105  # By 26 June the higher of the two is over a year old.
    prices = pd.DataFrame({"date": days, "close": close.to_numpy()})
    assert "set a 52-week high" not in market_nlg.report(prices, period="month")["text"]
    assert "set a 52-week high" in market_nlg.report(prices.replace(110, 104), period="month")["text"]


@pytest.mark.parametrize(
    ("fall", "start"), [(9.8, "Watchlist mostly higher; UA "), (9, "Watchlist mostly higher, but DN ")]
)
def test_a_move_against_the_list_leads_only_if_it_is_large(fall, start):
    rising = {"UA": [10, 10.15], **{name: [10, 10.1] for name in ("UB", "UC", "UD")}}
    report = market_nlg.report(frame(**rising, DN=[10, fall]))
    assert report["headline"].startswith(start)
    assert body(report).startswith("On Wednesday, four of the five stocks rose and one fell. UA led the gainers")
