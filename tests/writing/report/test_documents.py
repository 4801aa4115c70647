from html.parser import HTMLParser

import pandas as pd
import pytest
from markdown_it import MarkdownIt
from prices import closes

import market_nlg

NAME = "<b>Bold</b> *Star* | [Co](x) & $5"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def prices(tmp_path_factory):
    table = tmp_path_factory.mktemp("names") / "symbols.csv"
    pd.DataFrame({"symbol": ["AAA", "BBB"], "name": [NAME, "Quill"], "currency": "USD"}).to_csv(table, index=False)
    frame = pd.concat([closes([10, 10, 10.3], symbol="AAA"), closes([20, 20, 19.8], symbol="BBB")])
    return market_nlg.open_prices(frame, symbols=table)


def test_markdown_shows_the_text_and_a_table_with_names_as_they_are(prices):
    report = market_nlg.report(prices, format="markdown")
    page = Page(MarkdownIt().enable("table").render(report["document"]))
    assert set(page.tags) == {"h1", "p", "em", "table", "thead", "tbody", "tr", "th", "td"}
    assert {*report["text"].split("\n\n"), NAME, "+3.00%", "−$0.20"} <= set(page.texts)


def test_html_adds_a_bar_for_each_series_and_no_name_becomes_a_tag(prices):
    report = market_nlg.report(prices, format="html")
    page = Page(report["document"])
    assert page.tags.count("rect") == 2
    assert not {"b", "script", "img", "link"} & set(page.tags)
    assert {*report["text"].split("\n\n"), NAME} <= set(page.texts)


def test_one_series_is_drawn_as_its_closes(prices):
    page = Page(market_nlg.report(prices, symbol="BBB", format="html")["document"])
    assert "polyline" in page.tags
    assert {"$20.00", "$19.80", "26 June 2024", "28 June 2024"} <= set(page.texts)
