import base64
import json
import runpy
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import psutil
import pytest

import market_nlg

PRICES = "date,close\n2024-06-26,101\n2024-06-27,100\n2024-06-28,102\n"


@pytest.fixture(scope="module")
def folder(server):
    return server.call("/v1/sample")[1]


@pytest.mark.parametrize(
    ("task", "fields", "arguments"),
    [
        ("comment", {"symbol": "KITE"}, []),
        ("comment", {"symbol": "KITE", "language": "ja", "at": "2024-03-01"}, ["--language=ja", "--at=2024-03-01"]),
        ("ask", {"symbol": "ACME", "question": "Should I hold?", "cost": 88}, ["Should I hold?", "--cost", 88]),
        ("ask", {"symbol": "ACME", "question": "支撑位在哪？", "actions": False}, ["支撑位在哪？", "--no-actions"]),
        ("check", {"symbol": "KITE", "text": "Kite jumps as yen firms"}, ["Kite jumps as yen firms"]),
    ],
)
def test_a_reply_is_what_json_prints(server, folder, sample, cli, task, fields, arguments):
    files = [file for file in folder if file["name"] != "news.csv"]
    printed = json.loads(cli(task, sample, *arguments, "--symbol", fields["symbol"], "--json")[1])
    assert server.call(f"/v1/{task}", {"prices": files} | fields) == (200, printed)
    described = server.call("/openapi.json")[1]["components"]["schemas"]
    result = described["Answer" if task == "ask" else "Result"]
    assert set(result["required"]) <= printed.keys() <= result["properties"].keys()
    assert printed["claims"][0].keys() == described["Claim"]["properties"].keys()


@pytest.mark.parametrize(
    ("task", "fields", "described"),
    [
        ("correct", {"text": "Acme rose 3.1% to 93.49."}, "Correction"),
        ("report", {"period": "week", "at": "2024-06-21", "format": "markdown"}, "Report"),
        ("facts", {"symbol": "ACME", "at": "2024-06-21"}, None),
    ],
)
def test_a_reply_is_what_the_public_call_returns(server, folder, sample, task, fields, described):
    files = [file for file in folder if file["name"] != "news.csv"]
    returned = getattr(market_nlg, task)(prices=sample, **fields)
    assert server.call(f"/v1/{task}", {"prices": files} | fields) == (200, returned)
    assert server.call(f"/v1/{task}", [{"prices": files} | fields]) == (200, [returned])
    if described:
        assert (
            returned.keys() == server.call("/openapi.json")[1]["components"]["schemas"][described]["properties"].keys()
        )


def test_sources_and_news_come_as_text(server):
    request = {"prices": PRICES, "symbol": "N225", "sources": {"SPX": PRICES}}
    request["news"] = "time,text\n2024-06-28T01:00Z,U.S. payrolls rise\n"
    _, falls = server.call("/v1/check", request | {"text": "Nikkei up 2 pct after S&P 500 falls"})
    assert [(claim["verdict"], claim["evidence"]["value"]) for claim in falls["claims"]] == [
        ("true", 2),
        ("true", 2),
        ("true", pytest.approx(-100 / 101)),
    ]
    _, news = server.call("/v1/check", request | {"text": "Nikkei up after U.S. payrolls data"})
    assert news["claims"][-1]["evidence"]["value"] == "U.S. payrolls rise"


def test_inline_prices_are_given_no_made_up_symbol(server):
    _, replies = server.call(
        "/v1/comment", [{"prices": PRICES} | own for own in ({}, {"name": "Acme"}, {"symbol": "A"})]
    )
    assert [{reply["symbol"], reply["claims"][0]["subject"]} for reply in replies] == [{None}, {"Acme"}, {"A"}]


def test_each_file_is_read_with_its_own_options(server):
    text = "date,close\n01/02/2024,100\n02/02/2024,102\n"
    files = [
        {"name": "a.csv", "text": text, "options": {"date_order": "day-first", "symbol": "BTC/USDT", "name": "Coin"}},
        {"name": "b.csv", "text": text.replace("02/02", "01/03"), "options": {"date_order": "month-first"}},
    ]
    _, listing = server.call("/v1/series", {"prices": files})
    assert [(series["symbol"], series["name"], series["dates"]) for series in listing["series"]] == [
        ("BTC/USDT", "Coin", ["2024-02-02"]),
        ("b", "b", ["2024-01-03"]),
    ]


@pytest.mark.parametrize(
    ("content", "role"),
    [
        (b"Published;Headline\n2024-06-28T01:00Z;Payrolls rise\n", "news"),
        ('Exported from the wire\n"time","text"\n2024-06-28T01:00Z,涨\n'.encode("utf-16"), "news"),
        (b"date,title,close\n2024-06-27,Acme,100\n2024-06-28,Acme,102\n", "prices"),
        (b"\xef\xbb\xbfSymbol,Name\r\nACME,Acme\r\n", "symbols"),
        (b"symbol,shares,cost\nACME,10,88\n", "holdings"),
    ],
)
def test_a_table_is_known_by_its_columns(server, content, role):
    _, state = server.call("/v1/file", {"file": {"name": "export.csv", "base64": base64.b64encode(content).decode()}})
    assert (state["role"], state["faults"]) == (role, [])


def test_a_files_bytes_and_the_time_of_its_saving_reach_the_reader(server):
    content = base64.b64encode(PRICES.replace("date,close", "日期,收盘价").encode("gbk")).decode()
    file = {"name": "000001.SZ.csv", "base64": content}
    at_eleven = {"modified": int(datetime(2024, 6, 28, 3, tzinfo=UTC).timestamp())}
    _, replies = server.call(
        "/v1/check", [{"prices": [own], "name": "Acme", "text": "Acme closes up"} for own in (file, file | at_eleven)]
    )
    assert [{claim["verdict"] for claim in reply["claims"]} == {"true"} for reply in replies] == [True, False]


def test_a_batch_keeps_its_order_and_one_fault_stops_no_other(server):
    items = [
        {"prices": PRICES, "at": at, "language": code} for at, code in (("2024-06-28", "zh"), ("2020-01-02", "en"))
    ]
    status, (first, fault, last) = server.call("/v1/comment", [*items, {"prices": PRICES, "at": "2024-06-27"}])
    assert (status, first["time"], last["time"]) == (200, "2024-06-28", "2024-06-27")
    assert (first["text"].isascii(), last["text"].isascii()) == (False, True)
    assert "before the data" in fault["error"]


def test_a_long_reply_and_an_empty_one_are_whole(server):
    requests = [{"prices": PRICES, "name": "Acme", "text": "Acme rises 2 pct. " * count} for count in (400, 1, 300)]
    assert [len(reply["claims"]) for reply in server.call("/v1/check", requests)[1]] == [800, 2, 600]
    assert server.call("/v1/check", []) == server.call("/v1/comment", []) == (200, [])


def test_concurrent_clients_get_what_one_gets(server, folder):
    days = server.call("/v1/series", {"prices": folder, "symbol": "KITE"})[1]["series"][0]["times"][-64:]
    requests = [{"prices": folder, "symbol": "KITE", "at": day} for day in days]
    alone = [server.call("/v1/comment", request) for request in requests]
    assert [(status, reply["time"]) for status, reply in alone] == [(200, day) for day in days]
    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(lambda request: server.call("/v1/comment", request), requests)) == alone


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "prices: Field required"),
        (b"{", "not JSON"),
        ({"prices": 5}, "prices: Input should be a valid string"),
        ({"prices": ""}, "prices: String should have at least 1 character"),
        ({"prices": "date,close\n"}, "prices: "),
        ({"prices": PRICES, "sources": {"SPX": "date,close\n"}}, "sources.SPX: "),
        ({"prices": "date,close\n01/02/2024,1\n02/03/2024,2\n"}, "pass `date_order`"),
        ({"prices": PRICES, "at": "soon"}, "cannot read the time 'soon'"),
        ({"prices": PRICES, "name": "\udc80"}, "name: "),
        ({"prices": PRICES, "language": "fr"}, "language: Input should be 'en', 'ja' or 'zh'"),
        ({"prices": PRICES, "language": "ja", "news": "time,text\n"}, "cites no news"),
        ({"prices": PRICES, "timezone": "../nowhere"}, "nowhere"),
        ({"prices": PRICES, "calendar": "MOON"}, "MOON"),
        ({"prices": PRICES, "model": "me/mine"}, "model: Extra inputs are not permitted"),
        ({"prices": PRICES, "symbols": "symbols.csv"}, "symbols: Extra inputs are not permitted"),
        ({"prices": [{"name": "../a.csv", "text": PRICES}]}, "no path"),
        ({"prices": [{"name": "a.csv.gz", "text": PRICES}]}, "unpack it"),
        ({"prices": [{"name": "a.csv"}]}, "either text or base64"),
        ({"prices": [{"name": "涨" * 55 + "📈.csv", "text": ""}]}, "the file is empty"),
        ({"prices": [{"name": "涨" * 90 + ".csv", "text": PRICES}]}, "at most 255 bytes"),
        ({"prices": [{"name": "a.csv", "text": PRICES, "options": {}}], "kind": "index"}, "kind: where files have"),
        ({"prices": [{"name": f"{n}.csv", "text": PRICES, "options": {"symbol": "A"}} for n in "ab"]}, "both hold A"),
        ({"prices": [{"name": "a.csv", "text": PRICES}] * 2}, "two files are called a.csv"),
        ({"prices": [{"name": f"{name}.csv", "text": PRICES} for name in "ab"]}, "hold 2 symbols"),
        ([{"prices": PRICES}] * 257, "at most 256 items"),
        ([{"prices": PRICES}, {}], "1.prices: Field required"),
    ],
)
def test_bad_input_gets_its_cause(server, body, cause):
    status, reply = server.call("/v1/comment", body)
    assert status == 422
    assert cause in reply["error"]


def test_a_path_is_only_text_and_no_reply_shows_one(server, sample):
    path = str(sample / "ACME.daily.csv")
    for request in ({"prices": path}, {"prices": PRICES, "sources": {"A": path}}, {"prices": PRICES, "news": path}):
        assert server.call("/v1/comment", request)[0] == 422
    _, reply = server.call("/v1/comment", {"prices": [{"name": "symbols.csv", "text": "symbol\n"}]})
    assert reply["error"].startswith("prices: there is no price file")
    assert server.call("/static/../api.py")[0] == server.call("/docs")[0] == 404


def test_the_benchmark_notices_a_server_that_fails(server, examples):
    benchmark = runpy.run_path(str(examples.parent / "benchmarks" / "serving.py"))
    process, bodies = psutil.Process(server.process.pid), benchmark["requests"](2, 1)
    good, bad = (benchmark["measure"](process, server.port, own, 4, 0.4) for own in (bodies, [b"{}"]))
    assert (good["errors"], good["unlike_single_client"]) == (0, 0)
    assert bad["errors"] == bad["requests"] > 0
