"""The page, in Chromium."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def shows_picture(page, name):
    expect(page.locator(name)).to_be_visible(timeout=120_000)
    expect(page.locator(name)).not_to_have_js_property("naturalWidth", 0)


def test_it_opens_on_a_simulated_sample_and_moves_through_time(page, server, cjk_font):
    page.goto(server.url)
    expect(page.locator("#data")).to_contain_text("simulated")
    expect(page.locator("#text")).to_contain_text("Kite 50")
    expect(page.locator("#origin")).to_contain_text("2024-06-28T15:00")
    expect(page.locator("#claims")).to_contain_text("previous close 35,565.49")
    shows_picture(page, "#chart")
    latest = page.locator("#chart").get_attribute("src")

    page.locator("#session").press("ArrowLeft")
    expect(page.locator("#origin")).to_contain_text("2024-06-27T15:00")
    expect(page.locator("#chart")).not_to_have_attribute("src", latest)
    page.get_by_label("Language").select_option("ja")
    page.wait_for_function("() => /[\u3040-\u9fff]/.test(document.getElementById('text').textContent)")

    page.get_by_label("Date or time").fill("2020-01-06")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("before the data")
    expect(page.locator("#result")).to_be_hidden()


def test_dropped_files_are_checked_against_and_users_text_stays_text(page, server, tmp_path):
    (prices := tmp_path / "N225.csv").write_text("Datum;Schluss\n27.06.2024;100,0\n28.06.2024;102,0\n")
    (news := tmp_path / "wire.csv").write_text(f"time,text\n2024-06-28T01:00Z,U.S. payrolls rise {MARKUP}\n")
    page.goto(server.url)
    shows_picture(page, "#chart")
    page.locator("#files").set_input_files(prices)
    expect(page.locator("#text")).to_contain_text("Nikkei")
    expect(page.locator("#data")).to_have_text("N225.csv")
    page.get_by_label("News file").set_input_files(news)
    expect(page.locator("#data")).to_have_text("N225.csv, news.csv")

    page.get_by_role("button", name="Check", exact=True).click()
    page.get_by_label("Any sentence").fill(text := f"📈{MARKUP}; Nikkei rises 9 pct after U.S. payrolls data")
    page.get_by_role("button", name="Check it").click()
    expect(page.locator("#text")).to_have_text(text)
    expect(page.locator("#text mark.false")).to_have_text("9 pct")
    expect(page.locator("#claims tr", has_text="9 pct")).to_contain_text("+2.00%")
    expect(page.locator("#claims tr", has_text="payrolls")).to_contain_text(f"payrolls rise {MARKUP}")
    assert page.locator("#text img, #claims img").count() == 0


def test_a_question_gets_its_answer_and_attention_maps(page, server):
    page.goto(server.url)
    page.get_by_label("Series").select_option("ACME")
    page.get_by_role("button", name="Ask").click()
    page.get_by_label("Question").fill("I bought at 88.25. Should I hold?")
    page.get_by_role("button", name="Answer").click()
    expect(page.locator("#text")).to_contain_text("88.25")
    expect(page.locator("#origin")).to_contain_text("not investment advice")
    page.get_by_text("Attention maps").click()
    shows_picture(page, "#maps")


def test_it_asks_for_a_token_or_takes_it_from_the_link(page, start):
    server = start("serve", token=(token := "a+token/for-the-tests"))
    page.goto(server.url)
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")
    expect(page.locator("#text")).to_contain_text("Kite 50")
    page.goto("about:blank")
    page.goto(f"{server.url}/#token={token}")
    expect(page.locator("#text")).to_contain_text("Kite 50")
