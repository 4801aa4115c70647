"""The server as a subprocess, through the SDK's own client."""

import asyncio
import json
import os
import sys

import pytest
from mcp import Client, StdioServerParameters
from prices import closes

TOOLS = {"symbols", "facts", "ask", "comment", "report", "check", "correct"}


def write(folder, symbol, last):
    closes([*range(80, 101), last]).to_csv(folder / f"{symbol}.csv", index=False)


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    """One conversation with a server on 61 stocks. ACME has gone from 100 to 102."""
    folder = tmp_path_factory.mktemp("prices")
    write(folder, "ACME", 102)
    for number in range(60):
        write(folder, f"S{number}X", 99)

    async def converse():
        arguments = ["-m", "market_nlg", "mcp", str(folder)]
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:
            call = client.call_tool
            found = {
                "tools": (await client.list_tools()).tools,
                "symbols": await call("symbols", {}),
                "search": await call("symbols", {"query": "acm"}),
                "facts": await call("facts", {"symbol": "ACME"}),
                "ask": await call("ask", {"symbol": "ACME", "question": "What was the close on 27 June?"}),
                "comment": await call("comment", {"symbol": "ACME"}),
                "report": await call("report", {"holdings": [{"symbol": "ACME", "shares": 10, "cost": 90}]}),
                "check": await call("check", {"text": "ACME rose 7% to 102. Analysts were pleased."}),
                "long check": await call("check", {"text": "ACME rose 7%. " * 200}),
                "correct": await call("correct", {"text": "ACME rose 7.0% to 102."}),
                "no symbol": await call("comment", {}),
                "path": await call("facts", {"symbol": str(folder / "ACME.csv")}),
            }
            write(folder, "ACME", 103.5)
            return found | {"changed": await call("facts", {"symbol": "ACME"})}

    return asyncio.run(converse())


def test_each_tool_is_described_typed_and_takes_no_path(replies):
    assert {tool.name for tool in replies["tools"]} == TOOLS
    assert all(tool.description and tool.output_schema and tool.annotations.read_only_hint for tool in replies["tools"])
    arguments = {name for tool in replies["tools"] for name in tool.input_schema["properties"]}
    assert arguments == {"symbol", "at", "text", "question", "query", "language", "period", "holdings"}
    assert replies["path"].is_error


def test_the_tools_give_the_right_values(replies):
    found = {name: reply.structured_content for name, reply in replies.items() if name != "tools"}
    assert [series["symbol"] for series in found["search"]["series"]] == ["ACME"]
    assert (found["facts"]["price"], found["facts"]["change_pct"]) == (102, 2)
    assert (found["ask"]["status"], "100.00" in found["ask"]["text"]) == ("answered", True)
    assert found["comment"]["text"].startswith("ACME ")
    assert "1,020" in found["report"]["text"]
    assert [(each["text"], each["right_value"]) for each in found["check"]["problems"]] == [("7%", 2)]
    assert (found["correct"]["text"], found["correct"]["left"]["false"]) == ("ACME rose 2.0% to 102.", 0)


def test_replies_stay_small(replies):
    assert (replies["symbols"].structured_content["total"], replies["long check"].structured_content["false"]) == (
        61,
        200,
    )
    assert max(len(json.dumps(reply.structured_content)) for name, reply in replies.items() if name != "tools") < 8000


def test_bad_input_is_an_error_in_the_tools_own_words(replies):
    assert replies["no symbol"].is_error
    assert "the `symbol` argument" in replies["no symbol"].content[0].text


def test_a_file_that_has_changed_is_read_again(replies):
    assert replies["changed"].structured_content["price"] == 103.5
