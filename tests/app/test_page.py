"""The main page, in Chromium."""

import os

import pandas as pd
import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
PRICES = "date,close\n2024-06-26,101\n2024-06-27,100\n2024-06-28,102\n"
NEWS = f"time,text\n2024-06-28T01:00Z,U.S. payrolls rise {MARKUP}\n"


@pytest.fixture
def opened(page, server):
    """The page, on its sample."""
    page.goto(server.url)
    expect(page.locator("#text")).to_contain_text("Kite 50")
    return page


def add(page, **files):
    chosen = [{"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()} for name, text in files.items()]
    page.locator("#add").set_input_files(chosen)


def drop(page, target, name, text):
    script = "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t }"
    page.dispatch_event(target, "drop", {"dataTransfer": page.evaluate_handle(script, [name, text])})


def file_row(page, name):
    return page.locator("#files li", has=page.locator(".name", has_text=f"{name}.csv"))


def set_option(page, name, label, value):
    row = file_row(page, name)
    row.locator("details").evaluate("panel => panel.open = true")
    row.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")


def tab(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def check(page, text):
    tab(page, "Check")
    page.locator("#document").fill(text)
    page.get_by_role("button", name="Check it").click()
    expect(page.locator("#text")).to_have_text(text)


def shows_picture(page, name):
    expect(page.locator(name)).to_be_visible(timeout=120_000)
    expect(page.locator(name)).not_to_have_js_property("naturalWidth", 0)


def test_it_opens_on_a_simulated_sample_and_moves_through_time(opened, cjk_font):
    expect(opened.locator("#data")).to_contain_text("simulated")
    expect(opened.locator("#origin")).to_contain_text("2024-06-28 15:00")
    expect(opened.locator("#claims")).to_contain_text("-0.96%")
    shows_picture(opened, "#chart")
    latest = opened.locator("#chart").get_attribute("src")

    opened.locator("#session").press("ArrowLeft")
    expect(opened.locator("#date")).to_have_value("2024-06-27")
    expect(opened.locator("#origin")).to_contain_text("2024-06-27 15:00")
    expect(opened.locator("#chart")).not_to_have_attribute("src", latest)
    opened.get_by_label("Language").select_option("ja")
    opened.wait_for_function("() => /[\u3040-\u9fff]/.test(document.getElementById('text').textContent)")

    opened.locator("#date").fill("2020-01-06")
    expect(opened.get_by_role("alert")).to_contain_text("before the data")
    expect(opened.locator("#result")).to_be_hidden()


def test_a_date_is_its_own_close_in_every_season_and_every_market(opened):
    check(opened, "Harbor Index rises 0.4 pct")  # New York closes 14 hours after Tokyo.
    expect(opened.locator("#count")).to_have_text("2 claims: 2 true")

    tab(opened, "Comment")
    rows = ["2024-02-21,99,99\n", "2024-02-22,99,100\n", "2024-02-23,101.8,97.4\n"]
    rows += [f"{day:%F},99,{97 + day.day / 10}\n" for day in pd.bdate_range("2024-02-26", "2024-03-28")]
    add(opened, SPX="".join(["date,open,close\n", *rows]))
    expect(opened.locator("#date")).to_have_value("2024-03-28")
    opened.locator("#date").fill("2024-02-23")
    expect(opened.locator("#origin")).to_contain_text("2024-02-23 16:00:00-05:00")
    expect(opened.locator("#text")).to_contain_text("2.6 pct")
    expect(opened.locator("#session")).to_have_value("1")

    set_option(opened, "SPX", "Name", "Broad Index")
    expect(opened.locator("#text")).to_contain_text("Broad Index")
    expect(opened.locator("#date")).to_have_value("2024-02-23")
    opened.locator("#time").fill("09:35")
    expect(opened.locator("#origin")).to_contain_text("2024-02-23 09:35:00-05:00")
    expect(opened.locator("#text")).to_contain_text("1.8 pct")


def test_reading_options_belong_to_one_file_and_show_while_in_force(opened):
    add(opened, AAA=PRICES.replace("102", "25.5"))
    expect(opened.get_by_role("alert")).to_contain_text("“Splits”")
    expect(file_row(opened, "AAA").get_by_label("Splits", exact=True)).to_be_visible()
    set_option(opened, "AAA", "Splits", "2024-06-28=4:1")
    expect(opened.locator("#claims")).to_contain_text("+2.00%")
    file_row(opened, "AAA").locator("summary").click()
    expect(file_row(opened, "AAA").get_by_text("Splits 2024-06-28=4:1")).to_be_visible()

    add(opened, BBB=PRICES.replace("102", "101"))
    expect(opened.locator("#text")).to_contain_text("BBB")
    expect(opened.locator("#claims")).to_contain_text("+1.00%")
    add(opened, AAA=PRICES.replace("102", "103"))
    expect(opened.locator("#claims")).to_contain_text("+3.00%")


def test_a_faulty_file_keeps_its_fault_until_it_is_mended_and_chosen_again(opened, tmp_path):
    (file := tmp_path / "AAA.csv").write_text("date,colour\n2024-06-28,red\n")
    add(opened, BBB=PRICES)
    opened.locator("#add").set_input_files(file)
    fault = file_row(opened, "AAA").locator(".fault")
    expect(fault).to_be_visible()
    check(opened, "BBB rises")
    expect(fault).to_be_visible()

    expect(opened.locator("#add")).to_have_value("")  # Otherwise a browser sees no change in the same choice.
    file.write_text(PRICES)
    opened.locator("#add").set_input_files(file)
    expect(opened.locator("#symbol")).to_have_value("AAA")
    expect(fault).to_be_hidden()


def test_a_row_that_is_set_aside_is_shown_with_its_file(opened):
    add(opened, AAA=PRICES.replace("close\n", "close\n2024-06-24,99\n2024-06-25,abc\n"))
    expect(opened.locator("#claims")).to_contain_text("+2.00%")
    expect(file_row(opened, "AAA").locator(".set-aside")).to_contain_text("'abc'")


def test_files_add_up_and_each_can_be_removed(opened):
    add(opened, AAA=PRICES, symbols="symbol,name,calendar\nAAA,Alder,XTKS\nBBB,Birch,XTKS\n", wire=NEWS)
    expect(opened.locator("#text")).to_contain_text("Alder")
    drop(opened, "header", "BBB.csv", PRICES)
    states = ["Prices: Alder (AAA)", "Names of symbols", "News", "Prices: Birch (BBB)"]
    expect(opened.locator("#files .state")).to_have_text(states)
    expect(opened.locator("#text")).to_contain_text("Birch")

    add(opened, stories="headline\nPayrolls rise\n")
    expect(file_row(opened, "stories")).to_contain_text("news needs time and text")
    expect(opened.locator("#data")).to_have_text("Files: 5, 1 not in use")
    for name in ("stories", "symbols"):
        file_row(opened, name).get_by_role("button", name="Remove").click()
    expect(opened.locator("#files .state")).to_have_text(["Prices: AAA", "News", "Prices: BBB"])
    set_option(opened, "BBB", "Ticker", "N225")
    expect(opened.locator("#text")).to_contain_text("Nikkei")


def test_a_message_names_the_pages_control_and_opens_it(opened):
    name = "Download Data - STOCK_US_XNAS_ACME (daily history, as exported) - Copy (2)"
    add(opened, **{name: "date,close\n01/02/2024,100\n02/03/2024,102\n"})
    row = file_row(opened, name)
    expect(row.locator(".fault")).to_contain_text("set “Date order”")
    expect(row.get_by_label("Date order")).to_have_attribute("aria-invalid", "true")
    row.get_by_label("Date order").select_option("day-first")
    expect(row.locator(".state")).to_have_text(f"Prices: {name}")
    expect(row.locator(".fault")).to_be_hidden()

    tab(opened, "Ask")
    opened.get_by_label("Question", exact=True).fill("Why? " * 2001)
    opened.keyboard.press("Enter")
    expect(opened.get_by_role("alert")).to_have_text("Question: it is over the limit of 10,000 characters")


def test_users_text_stays_text(opened):
    add(opened, N225="Datum;Schluss\n27.06.2024;100,0\n28.06.2024;102,0\n", wire=NEWS, **{MARKUP: PRICES})
    expect(opened.locator("#text")).to_contain_text("Nikkei")
    check(opened, f"📈{MARKUP}; Nikkei rises 9 pct after U.S. payrolls data")
    expect(opened.locator("#text mark.false")).to_have_text("9 pct")
    expect(opened.locator("#claims tr", has_text="payrolls")).to_contain_text(f"payrolls rise {MARKUP}")
    assert opened.locator("img[src=x]").count() == 0


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_a_dropped_document_is_marked_in_place_corrected_and_copied(opened):
    prose = "Nobody at the desk had much to say about it.\n\n" * 300
    text = f"# Friday\n\n{prose}📈 Acme rose 3.15% to 93.49.\n"  # It had closed at 92.71.
    drop(opened, "header", "note.md", text)
    false = opened.locator("#text mark.false")
    expect(false).to_have_text("3.15%")
    expect(opened.locator("#count")).to_contain_text("1 false")
    false.hover()
    expect(opened.get_by_role("tooltip")).to_contain_text("false: +0.84%")
    opened.mouse.move(0, 0)
    expect(opened.get_by_role("tooltip")).to_be_hidden()
    false.dispatch_event("click")  # A tap.
    expect(opened.get_by_role("tooltip")).to_be_visible()

    opened.get_by_role("button", name="Correct and copy").click()
    expect(opened.locator("#done")).to_contain_text("Copied.")
    assert clipboard(opened) == opened.locator("#document").input_value() == text.replace("3.15", "0.84")
    expect(false).to_have_count(0)
    opened.get_by_role("button", name="Undo").click()
    expect(false).to_have_text("3.15%")


def test_a_report_takes_a_period_and_holdings_and_is_copied_as_markdown(opened):
    opened.evaluate("navigator.clipboard.writeText = undefined")  # As on a page that is served over plain HTTP.
    tab(opened, "Report")
    expect(opened.locator("#table")).to_contain_text("Harbor Index")
    expect(opened.locator("#table")).to_contain_text("0.84%")
    opened.locator("#period").select_option("year")
    expect(opened.locator("#table")).not_to_contain_text("+0.84%")
    opened.locator("#holdings").fill("symbol,shares,cost\nACME,100,88")
    opened.get_by_role("button", name="Write it").click()
    expect(opened.locator("#table")).to_contain_text("9,349")
    opened.get_by_role("button", name="Copy as markdown").click()
    expect(opened.locator("#done")).to_have_text("Copied.")
    assert clipboard(opened).startswith("#")
    assert "| Acme" in clipboard(opened)


def test_an_answer_shows_its_status_and_its_evidence_in_the_right_unit(opened):
    tab(opened, "Ask")
    for question, status in [("What is its P/E ratio?", "Declined"), ("How did it do today?", "Answered")]:
        opened.get_by_label("Question", exact=True).fill(question)
        opened.keyboard.press("Enter")
        expect(opened.locator("#status")).to_have_text(status)
    expect(opened.locator("#claims")).to_contain_text("-0.96%")  # From 35,565.49 to 35,224.50.
    expect(opened.locator("#claims")).not_to_contain_text("0.958")
    opened.locator("#about").select_option("all")
    opened.get_by_label("Question", exact=True).fill("How did Acme do today?")
    opened.keyboard.press("Enter")
    expect(opened.locator("#claims")).to_contain_text("+0.84%")  # At New York's close, though Tokyo's index is picked.


def test_a_question_gets_its_answer_and_attention_maps(opened):
    opened.locator("#symbol").select_option("ACME")
    tab(opened, "Ask")
    opened.get_by_label("Question", exact=True).fill("I bought at 88.25. Should I hold?")
    opened.get_by_role("button", name="Answer").click()
    expect(opened.locator("#text")).to_contain_text("88.25")
    expect(opened.locator("#origin")).to_contain_text("not investment advice")
    opened.get_by_text("Attention maps").click()
    shows_picture(opened, "#maps")


def test_on_a_phone_nothing_overflows_and_the_chart_is_drawn_to_fit(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(server.url)
    tab(page, "Report")
    expect(page.locator("#table")).to_contain_text("Acme")
    assert page.locator("#table").evaluate("box => box.scrollWidth <= box.clientWidth")
    for name in ("Comment", "Ask", "Check"):
        tab(page, name)
        shows_picture(page, "#chart")
        page.locator("#evidence").evaluate("panel => panel.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.locator(".claims").evaluate("table => table.offsetWidth <= table.parentElement.offsetWidth")
        # It is drawn at two pixels to one, so at this ratio its labels have the size that they were set in.
        assert page.locator("#chart").evaluate("chart => chart.naturalWidth / chart.width") == pytest.approx(2, 0.01)


def test_behind_a_proxy_it_asks_for_a_token_and_knows_a_wrong_one(page, start, behind_proxy, tmp_path, monkeypatch):
    # This server's table of types calls a script plain text, as some Windows machines' do.
    (tmp_path / "sitecustomize.py").write_text("import mimetypes; mimetypes.add_type('text/plain', '.js')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    proxy = behind_proxy(start("serve", token=(token := "a+token/for-the-tests")))
    page.goto(proxy.url)
    expect(page.get_by_role("alert")).to_have_text("Enter this server's token.")
    page.get_by_label("Token").fill("間違い")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That token is wrong")
    page.get_by_label("Token").fill(token)
    tab(page, "Check")
    expect(page.locator("#text")).to_contain_text("Kite 50")
    shows_picture(page, "#chart")

    page.goto("about:blank")
    page.goto(f"{proxy.url}#token={token}")
    expect(page.locator("#text")).to_contain_text("Kite 50")
    assert all(path.startswith(proxy.PREFIX) for path in proxy.paths)
