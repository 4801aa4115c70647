import json
import re
import socket

import psutil
import pytest

from market_nlg.app import server as serving

REQUEST = {"prices": "date,close\n2024-06-27,100\n2024-06-28,102\n"}
TOKEN = "a-token-for-the-tests"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:80", "Origin": "http://localhost:80"}, 200),
        ({"Host": "other.invalid"}, 403),
        ({"Host": "127.0.0.1.other.invalid"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content_Type": "text/plain"}, 415),
    ],
)
def test_another_sites_page_cannot_use_it(server, headers, status):
    assert server.call("/v1/comment", REQUEST, **headers)[0] == status


def test_a_large_body_is_refused_before_it_is_sent(server):
    status, reply = server.call("/v1/comment", b"", Content_Length="10000001")
    assert status == 413
    assert "10,000,000 bytes" in reply["error"]


def test_a_body_of_no_stated_length_is_refused_at_the_limit(server):
    assert server.call("/v1/comment", iter([b" " * 10_000_000, b"{}"]))[0] == 413


def test_a_token_guards_the_api_and_serving_loads_no_torch(start):
    server = start("serve", token=TOKEN)
    assert server.call("/v1/comment", REQUEST)[0] == 401
    assert server.call("/v1/comment", REQUEST, Authorization=f"Bearer {TOKEN}é")[0] == 401
    assert server.call("/v1/comment", REQUEST, Authorization=f"Bearer {TOKEN}", Host="space.invalid")[0] == 200
    assert server.call("/health")[1]["status"] == "ok"
    if psutil.LINUX:
        libraries = " ".join(part.path for part in psutil.Process(server.process.pid).memory_maps())
        assert ("onnxruntime" in libraries, "libtorch" in libraries) == (True, False)


def test_the_api_works_behind_a_proxy_with_a_token_and_only_with_one(start, server, behind_proxy):
    proxy, bearer = behind_proxy(start("serve", token=TOKEN)), f"Bearer {TOKEN}"
    path = f"{proxy.PREFIX}/v1/comment"
    assert proxy.call(path, REQUEST, Authorization=bearer) == server.call("/v1/comment", REQUEST)
    assert proxy.call(f"{path}/chart", REQUEST, Authorization=bearer)[1][:4] == b"\x89PNG"
    assert proxy.call(path, REQUEST)[0] == proxy.call(path, REQUEST, Authorization=f"{bearer}s")[0] == 401
    assert behind_proxy(server).call(path, REQUEST)[0] == 403


def test_a_model_of_ones_own_replaces_the_bundled_one(start, cli, examples, sample):
    model, file = examples.parent / "tests/checkpoints/format1/comment-grounded", sample / "ACME.daily.csv"
    request = {"prices": file.read_text(), "symbol": "ACME", "name": "Acme", "unchecked": True}
    own, bundled = (cli("comment", file, "--unchecked", *option)[1].strip() for option in (["--model", model], []))
    assert start("serve", "--model", model).call("/v1/comment", request)[1]["text"] == own != bundled


@pytest.mark.parametrize(("token", "cause"), [("", "needs a token; set MARKET_NLG_TOKEN"), ("short", "16 or more")])
def test_another_address_needs_a_good_token(cli, monkeypatch, token, cause):
    monkeypatch.setenv("MARKET_NLG_TOKEN", token)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    status, _, notes = cli("serve", "--host", "0.0.0.0")
    assert status == 2
    assert cause in notes


def test_a_port_in_use_is_named(server, cli):
    status, _, notes = cli("serve", "--port", server.port)
    assert status == 2
    assert f"cannot listen on port {server.port}" in notes


def test_the_spaces_command_serves_on_the_port_that_it_declares(cli, examples, monkeypatch):
    command = json.loads(re.search(r"^CMD (.*)", (examples / "space/Dockerfile").read_text(), re.MULTILINE)[1])
    port = int(re.search(r"app_port: (\d+)", (examples / "space/README.md").read_text("utf-8"))[1])
    addresses, apps = [], []
    monkeypatch.setenv("MARKET_NLG_TOKEN", TOKEN)
    monkeypatch.setattr(socket, "create_server", lambda address, **_: addresses.append(address) or socket.socket())
    monkeypatch.setattr(serving, "run", lambda app, _: apps.append(app))
    assert cli(*command[1:])[0] == 0
    assert addresses == [("0.0.0.0", port)]
    assert "/v1/comment" in apps[0].openapi()["paths"]
