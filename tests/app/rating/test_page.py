"""The rater's page, in Chromium. The raters and their labels are made up."""

import json

import pandas as pd
import psutil
import pytest
from playwright.sync_api import expect

from market_nlg.app.rating.store import Study

TOKEN = "a-token-for-the-tests"


def sign_in(page, url, name="r1"):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#chart")).to_be_visible()


def option(page, text, label):
    return page.locator("#texts .card", has_text=text).get_by_label(label, exact=True)


def status(page, text, criterion):
    return page.locator("#texts .card", has_text=text).get_by_role("group", name=criterion).get_by_role("status")


def rate_the_item(page):
    clicks = [("first", "not fluent"), ("first", "fluent"), ("first", "wrong"), ("second", "not fluent")]
    for text, label in [*clicks, ("second", "no")]:
        option(page, text, label).click()


def warns_on_leaving(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def test_each_click_survives_a_crash_and_goes_to_the_right_system_and_rater(page, start, rate, cli):
    page.set_viewport_size({"width": 390, "height": 700})
    sign_in(page, (server := start(*rate)).url, "Ann")
    expect(page.locator("#signed-in")).to_contain_text("Signed in as Ann")
    expect(page.locator("#prices")).to_contain_text("Harbor Index")
    expect(page.locator("#texts")).to_contain_text("second <b>")
    expect(page.locator("#next")).to_be_disabled()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    rate_the_item(page)
    assert page.evaluate("scrollY") > 0
    page.locator("#next").click()
    expect(page.locator("#progress")).to_contain_text("Item 2 of 14; 1 finished")
    expect(page.locator("#progress")).to_be_in_viewport()
    option(page, "first", "subtle").click()
    expect(status(page, "first", "mention")).to_have_text("Saved")

    server.kill()
    sign_in(page, start(*rate).url, " ann ")
    expect(page.locator("#signed-in")).to_contain_text("Signed in as Ann")
    expect(page.locator("#progress")).to_contain_text("Item 2 of 14; 1 finished")
    expect(option(page, "first", "subtle")).to_be_checked()
    tables = json.loads(cli("ratings", rate[-1], "--json")[1])["tables"]
    assert tables["fluency"] == {"alpha": {"fluent": 1, "not_fluent": 0}, "beta": {"fluent": 0, "not_fluent": 1}}
    assert (tables["mentions"]["alpha"]["wrong"], tables["mentions"]["beta"]["no"]) == (1, 1)
    assert tables["raters"] == {"Ann": {"finished": 1, "unfinished": 1}}


def test_a_click_is_called_saved_only_once_it_is(page, start, rate):
    page.clock.install()
    sign_in(page, (server := start(*rate)).url)
    (process := psutil.Process(server.process.pid)).suspend()
    option(page, "first", "wrong").click()
    option(page, "first", "correct").click()
    expect(status(page, "first", "mention")).to_contain_text("Saving")
    page.clock.fast_forward(6000)
    expect(status(page, "first", "mention")).to_contain_text("Not saved yet")
    assert warns_on_leaving(page)
    process.resume()
    expect(status(page, "first", "mention")).to_have_text("Saved")
    assert not warns_on_leaving(page)
    assert [rating.label for rating in Study(rate[-1]).ratings()] == ["correct"]

    server.kill()
    option(page, "first", "subtle").click()
    expect(status(page, "first", "mention")).to_contain_text("Not saved.")
    assert warns_on_leaving(page)
    start(*rate, port=server.port, token=TOKEN)
    page.get_by_role("button", name="Try again").click()
    page.get_by_label("Token").fill(TOKEN)
    page.get_by_role("button", name="Go on").click()
    expect(status(page, "first", "mention")).to_have_text("Saved")
    assert [rating.label for rating in Study(rate[-1]).ratings()] == ["subtle"]


def test_a_tab_that_was_left_open_cannot_rate_another_study(page, start, rate, tmp_path):
    sign_in(page, (server := start(*rate)).url)
    server.kill()
    start(*rate[:-1], other := tmp_path / "other.db", port=server.port)
    option(page, "first", "fluent").click()
    expect(page.get_by_role("alert")).to_contain_text("another study")
    expect(status(page, "first", "fluency")).to_contain_text("Not saved")
    assert not Study(other).ratings()


def test_it_works_behind_a_proxy_with_a_token(page, start, rate, behind_proxy):
    proxy = behind_proxy(start(*rate, token=TOKEN))
    page.goto(proxy.url)
    page.get_by_label("Your name").fill("r1")
    page.get_by_role("button", name="Start").click()
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#chart")).to_be_visible()
    rate_the_item(page)
    expect(page.locator("#progress")).to_contain_text("1 finished")
    expect(page.locator("#next")).to_be_enabled()
    assert len(Study(rate[-1]).ratings()) == 4
    assert all(path.startswith(proxy.PREFIX) for path in proxy.paths)


def test_a_rater_of_answers_sees_the_cost_and_the_levels_that_they_cite(page, start, sample, tmp_path):
    (tmp_path / "a.csv").write_text(
        "symbol,date,question,cost,answer\nACME,2024-06-28,Hold?,88.25,Its 30-day average is 1.\n"
    )
    server = start("rate", sample, "--system", f"own={tmp_path / 'a.csv'}", "--ratings", tmp_path / "r.db")
    sign_in(page, server.url)
    expect(page.locator("#question")).to_have_text("Hold?")
    expect(page.locator("legend")).to_have_text(["relevance", "fluency", "precision", "informativeness"])
    rows = dict(row.split("\t") for row in page.locator("#prices tr").all_inner_texts())
    assert (rows["cost"], rows["close"]) == ("88.25", "93.49")
    bars = pd.read_csv(sample / "ACME.daily.csv")
    assert [float(price) for names, price in rows.items() if "60-day low" in names] == [bars["low"][-60:].min()]
    assert float(rows["30-day average, 2024-06-28"]) == pytest.approx(bars["close"][-30:].mean())
