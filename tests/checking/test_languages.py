"""Japanese and Chinese: each of the trade's terms against its exact condition."""

import re
import runpy
from datetime import date
from pathlib import Path

import exchange_calendars
import numpy as np
import pandas as pd
import pytest
from oracle import Day, faults
from prices import bars, closes
from translations import in_english

import market_nlg
from market_nlg.checking.scene import market_names
from market_nlg.corpora.reworded_comments import reword_comments
from market_nlg.market.request import open_prices
from market_nlg.measures.facts import facts_at
from market_nlg.papers.operations import PUBLISHED, from_placeholders, to_placeholders
from market_nlg.reading.lexicon import load_lexicon


def verdicts(text, prices, **options):
    prices = closes(prices) if isinstance(prices, list) else prices
    symbol = "N225" if re.search("日経|東証", text) else "SSEC"
    return " ".join(
        f"{c['kind']}:{c['verdict'][0]}" for c in market_nlg.check(text, prices, **{"symbol": symbol} | options)
    )


RISING, REBOUNDING = [13900, 13800, 13850, 13900, 14020.45], [13900, 14000, 13950, 13900, 14020.45]


@pytest.mark.parametrize(
    ("text", "rising", "rebounding"),
    [
        ("日経平均、続伸", "path:t", "path:f"),
        ("日経平均は反発", "path:f", "path:t"),
        ("日経平均、続落", "path:f", "path:f"),
        ("日経平均、３日続伸", "streak:t", "streak:f"),
        ("日経平均、3日ぶり反発", "streak:f", "streak:t"),
        ("日経平均、小幅続伸", "path:t size:f", "path:f size:f"),
        ("沪指三连涨", "streak:t", "streak:f"),
        ("沪指结束两连跌", "streak:f", "streak:t"),
    ],
)
def test_terms_that_depend_on_the_day_before(text, rising, rebounding):
    assert (verdicts(text, RISING), verdicts(text, REBOUNDING)) == (rising, rebounding)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("日経平均、前日比120円45銭高の1万4020円45銭", "amount:t direction:t level:t"),
        ("日経平均は14,020.45円（前日比120.45円高）", "level:t amount:t direction:t"),
        ("日経平均　14,020.45円（前日比+120.45円）", "level:t amount:t direction:t"),
        ("日経平均株価（225種）は前の日より120円高い1万5020円でした。", "amount:t direction:t level:f"),
        ("日経平均、120円高の1万4020円...", "amount:t direction:t level:t"),
        ("日経平均、前日比120円46銭高", "amount:f direction:t"),
        ("日経平均、１２０円安", "amount:f direction:f"),
        ("東証大引け、上げ幅100円超　1万4,000円台", "phase:t amount:t direction:t level:t"),
        ("日経平均、1万4000円台を回復", "level:t"),
        ("日経平均、1万4000円割れ", "level:f"),
        ("東証前引け、大幅高", "phase:u direction:u size:u"),
        ("日経平均、年初来高値", "extreme:u"),
        ("日経平均、上げ幅拡大", "path:u"),
        ("日経平均、続伸せず", "other:u"),
        ("日経平均は続伸しない", "other:u"),
        ("沪指收涨0.87%，站上14000点", "direction:t phase:t amount:t level:t"),
        ("沪指收跌0.87%", "direction:f phase:t amount:f"),
        ("沪指失守1.4万点", "level:f"),
        ("沪指高开", "direction:u phase:u"),
        ("沪指创新高", "record:u"),
        ("沪指周四涨0.36%", "direction:t amount:t"),
        ("沪指未上涨", "other:u"),
        ("沪指收涨 成交额1.2万亿", "direction:t phase:t other:u"),
    ],
)
def test_verdicts(text, expected):
    if expected == "other:u":
        assert ":t" not in verdicts(text, RISING)
    else:
        assert verdicts(text, RISING) == expected


def test_terms_of_the_session():
    day = {"09:05": 99, "09:10": 98, "09:15": 98.2, "11:30": 99}
    prices = bars({"2024-06-27": {"14:55": 100, "15:00": 100}, "2024-06-28": day}, "Asia/Tokyo")
    assert verdicts("東証前引け、下げ渋る", prices) == "phase:t path:t"
    assert verdicts("東証寄り付き、下げ幅拡大", prices, at="2024-06-28 09:10") == "phase:t path:t"
    assert verdicts("日経平均、上げ幅拡大", prices) == "path:f"
    assert verdicts("沪指低开1%", prices, calendar="XTKS", at="2024-06-28 09:05") == "direction:t phase:t amount:t"
    assert verdicts("沪指午盘跌1%", prices, calendar="XTKS") == "direction:t phase:t amount:t"


def test_a_limit_and_a_resumption():
    frame = pd.DataFrame({"date": pd.bdate_range("2024-05-27", "2024-06-03"), "close": [10] * 5 + [11]})
    frame["volume"] = [9, 9, 0, 0, 0, 9]
    stock = {"symbol": "600000.SH", "name": "浦发"}
    assert verdicts("浦发复牌涨10%，涨停", frame, **stock) == "resumption:t price_limit:t"
    assert verdicts("浦发复牌，跌停", [10, 11], **stock) == "resumption:f price_limit:f"


def test_the_papers_own_example_has_true_parts_and_one_unverifiable():
    nikkei = closes([16000, 15900, 16000, 16300], open=[16000, 15900, 15950, 16320])
    yen = bars({"2024-06-27": {"05:00": 104, "06:00": 104, "23:00": 105}, "2024-06-28": {"00:00": 105}}, "UTC")
    text = "東証寄り付き、続伸 上げ幅300円超 円安で輸出株に買い"
    claims = market_nlg.check(text, nikkei, symbol="N225", sources={"USDJPY": yen}, at="2024-06-28 09:05")
    assert [(claim["text"], claim["kind"], claim["verdict"]) for claim in claims] == [
        ("寄り付き", "phase", "true"),
        ("続伸", "path", "true"),
        ("上げ幅300円超", "amount", "true"),
        ("上げ幅300円超", "direction", "true"),
        ("円安で", "source", "true"),
        ("輸出株に買い", "other", "unverifiable"),
    ]
    options = {"sources": {"USDJPY": yen}, "at": "2024-06-28 09:05"}
    assert verdicts("日経平均、320円高　円高", nikkei, **options) == "amount:t direction:t source:f"


def test_units_follow_the_asset(examples):
    assert verdicts("S&P500、120円高", RISING, symbol="SPX") == "amount:f direction:t"
    frame = pd.read_csv(examples / "prices" / "acme.csv")
    written = market_nlg.pipeline("market-comment", language="ja")(frame, symbol="SPX", every_close=True)
    assert [item["text"] for item in written if "円" in item["text"] or not item["text"].startswith("S&P500")] == []


@pytest.mark.parametrize(
    ("language", "text", "template"),
    [
        ("ja", "日経平均、前日比312円45銭高の1万8826円88銭", "日経平均、前日比<op:change>円高の<op:price>円"),
        ("ja", "上げ幅300円超、1万8000円台", "上げ幅<op:change_down_100>円超、<op:price_down_1000>円台"),
        ("zh", "涨1.7%，站上18800点", "涨<op:percent>%，站上<op:price_down_100>点"),
    ],
)
def test_operations_read_numbers_and_write_them_back_exactly(language, text, template):
    lexicon, market = load_lexicon(language), open_prices(closes([18_514.43, 18_826.88]), symbol="N225")
    facts, names = facts_at(market.subject(), market.latest_time), market_names(lexicon, market)
    assert to_placeholders(text, facts, lexicon, names) == template
    assert from_placeholders(template, facts, lexicon) == text
    for operation in PUBLISHED:
        written = from_placeholders(f"{operation.placeholder}円", facts, lexicon)
        assert to_placeholders(written, facts, lexicon, names) == f"{operation.placeholder}円"


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_no_comment_on_10000_real_stock_days_is_false(language, real_data):
    write, comments, found = market_nlg.pipeline("market-comment", language=language), [], []
    for file, calendar in (("prices-us.csv.gz", "XNYS"), ("prices-cn.csv.gz", "XSHG")):
        table = pd.read_csv(real_data / "stocks" / file, keep_default_na=False, na_values=[""])
        sessions = exchange_calendars.get_calendar(calendar, start="2012-01-01")
        for symbol in table["symbol"].unique()[1::4][:40]:
            frame = table[table["symbol"] == symbol].tail(400)
            rows = list(zip(pd.to_datetime(frame["date"]).dt.date, frame["close"], strict=True))
            for item in write(frame, name="Acme", every_close=True, since=frame["date"].iloc[-130]):
                if "error" not in item:
                    today = date.fromisoformat(item["time"][:10])
                    earlier = [row for row in rows if row[0] < today]
                    day = Day(earlier, today, rows[len(earlier)][1], next_session=sessions.next_session(today).date())
                    english = in_english(item["text"], "Acme", language, earlier[-1][0])
                    found += [(symbol, today, item["text"], fault) for fault in faults(english, "Acme", day)]
                    comments.append(item)
    assert len(comments) >= 10_000
    assert not found, found[:12]
    assert np.mean([item["origin"] == "rule" for item in comments]) <= 0.01


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_the_command_line_writes_in_the_language_and_checks_its_own_words(cli, examples, language):
    prices, options = examples / "prices" / "acme.csv", ["--name", "アクメ"]
    status, output, _ = cli("comment", prices, "--language", language, *options)
    assert (status, re.sub(r"[\d.%]", "", output).isascii()) == (0, False)
    assert cli("check", prices, output, *options)[0] == 0
    assert "cites no news" in cli("comment", prices, "--language", language, "--news", prices)[2]


def test_a_reworded_corpus_keeps_the_journalists_true_claims_and_no_others(examples, tmp_path):
    reword_comments(examples / "comments", tmp_path / "zh", "zh")
    english, chinese = (
        pd.read_csv(folder / "comments.csv", parse_dates=["time"])
        for folder in (examples / "comments", tmp_path / "zh")
    )
    pairs = english.merge(chinese, on="time")
    assert len(pairs) > 0.9 * len(english)
    assert not pairs["text_y"].str.contains("%")[~pairs["text_x"].str.contains("pct")].any()
    assert pairs["text_y"].str.contains("%")[pairs["text_x"].str.contains("pct")].mean() > 0.95


def test_the_papers_own_formats_train_both_recipes_end_to_end(cli, examples, tmp_path):
    runpy.run_path(examples / "simulate_datascope.py")["main"](Path(tmp_path / "corpus"))
    for recipe, sources in (("aoki2018-base", 0), ("aoki2018-multi", 10)):
        assert (
            cli(
                "train",
                "comment",
                tmp_path / "corpus",
                "--recipe",
                recipe,
                "--output",
                tmp_path / recipe,
                "--max-steps",
                60,
            )[0]
            == 0
        )
        write = market_nlg.pipeline("market-comment", tmp_path / recipe)
        assert (write.processor.settings["words"], len(write.processor.settings["sources"])) == ("ja", sources)
        written = write(tmp_path / "corpus" / "prices", symbol="N225", at="2016-06-29", unchecked=True)
        assert re.fullmatch("東証大引け、[続反][伸発落]　前日比[0-9]+円[0-9]{2}銭[高安]", written["text"])
