import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

import market_nlg


class Server:
    """A command of ours that listens on a free port of loopback."""

    def __init__(self, *arguments, port=0, token=""):
        command = [sys.executable, "-m", "market_nlg", *map(str, arguments), "--port", str(port)]
        environment = os.environ | {"MARKET_NLG_TOKEN": token}
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment)
        for line in self.process.stderr:
            if line.startswith("Serving on "):
                break
        assert line.startswith("Serving on http://127.0.0.1:"), line
        # A full pipe would stop the server.
        self.relay = Thread(target=lambda: [print(line, end="") for line in self.process.stderr], daemon=True)
        self.relay.start()
        self.url, self.port = line.split()[-1], int(line.rpartition(":")[2])

    def call(self, path, body=None, **headers):
        """The status, and the JSON or the bytes."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        content = json.dumps(body) if isinstance(body, dict | list) else body
        headers = {"Content-Type": "application/json"} | {key.replace("_", "-"): text for key, text in headers.items()}
        connection.request("GET" if body is None else "POST", path, content, headers)
        with connection.getresponse() as response:
            reply, is_json = response.read(), response.headers["content-type"] == "application/json"
        connection.close()
        return response.status, json.loads(reply) if is_json else reply

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.relay.join()
        self.process.stderr.close()


class Proxy(ThreadingHTTPServer):
    """A reverse proxy on loopback that shows a server under a path of its own, as nginx would."""

    PREFIX = "/tools/nlg"

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Forward)
        self.upstream, self.port, self.paths = server.port, self.server_port, []
        self.url = f"http://127.0.0.1:{self.port}{self.PREFIX}/"

    call = Server.call


class Forward(BaseHTTPRequestHandler):
    def forward(self):
        self.server.paths.append(self.path)
        if not self.path.startswith(f"{Proxy.PREFIX}/"):
            return self.send_error(404)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = dict(self.headers) | {"Host": "desk.invalid", "X-Forwarded-Proto": "https"}
        with closing(HTTPConnection("127.0.0.1", self.server.upstream)) as connection:
            connection.request(self.command, self.path.removeprefix(Proxy.PREFIX), body, headers)
            response = connection.getresponse()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.read())

    do_GET = do_POST = forward


def lacks(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this machine has no {what}")


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(*arguments, **options):
            stack.callback((server := Server(*arguments, **options)).kill)
            return server

        yield started


@pytest.fixture
def behind_proxy():
    with ExitStack() as stack:

        def started(server):
            proxy = stack.enter_context(Proxy(server))
            Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
            stack.callback(proxy.shutdown)
            return proxy

        yield started


@pytest.fixture(scope="module")
def server():
    yield (server := Server("serve"))
    server.kill()


@pytest.fixture(scope="session")
def sample():
    return Path(market_nlg.__file__).parent / "app" / "sample"


@pytest.fixture
def cjk_font():
    from market_nlg.app.fonts import families_for

    try:
        families_for("涨の")
    except market_nlg.InputError:
        lacks("Japanese and Chinese font")


@pytest.fixture(scope="module")
def browser():
    """For one module only: while it is open, Playwright keeps an event loop running in this thread."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        lacks("Chromium on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A script's error, or a request to another host, fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: "http://127.0.0.1:" in request.url or faults.append(request.url))
        yield page
    assert not faults
