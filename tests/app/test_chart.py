import io
import json
import warnings
from xml.etree import ElementTree

import pandas as pd
import pytest
import talib
from matplotlib.dates import num2date
from matplotlib.figure import Figure

import market_nlg
from market_nlg import InputError
from market_nlg.api.check import check_market
from market_nlg.app import fonts
from market_nlg.market.request import open_prices

DAYS = pd.bdate_range("2024-04-01", "2024-04-19")
ACME = pd.Series([100, 120, 100, 101, 99, 98, 97, 96, 100, 95, 101, 104, 110, 108, 500], DAYS)
OPTIONS = {"symbol": "ACME", "name": "Acme", "calendar": "XNYS", "kind": "index"}


def chart(text, at, prices=ACME, **options):
    options = OPTIONS | options
    return market_nlg.plot(check_market(text, open_prices(prices, **options), at), prices, **options)


def levels(axes):
    return {line.get_label().split("  ")[0]: line.get_ydata()[-1] for line in axes.lines[1:]}


def spans(axes):
    ends = ((patch.get_x(), patch.get_x() + patch.get_width()) for patch in axes.patches)
    return [tuple(f"{num2date(end):%m-%d}" for end in pair) for pair in ends]


def render(figure):
    with warnings.catch_warnings():
        warnings.simplefilter("error")  # a missing glyph is only a warning
        figure.savefig(io.BytesIO())


def test_a_high_is_marked_back_to_the_close_that_beat_it_and_no_later_price_is_drawn():
    (axes,) = chart("Acme rises to 2-week high, tops 105", "2024-04-17").axes
    assert levels(axes) == {"close": 110, "price compared": 110, "level": 105, "previous close": 104}
    assert spans(axes) == [("04-02", "04-17")]
    assert axes.lines[0].get_ydata().tolist() == ACME[:13].tolist()


@pytest.mark.parametrize(
    ("text", "at", "span"),
    [
        ("Acme rises for 3rd straight day", "2024-04-17", ("04-12", "04-17")),
        ("Acme rises for 9th straight day", "2024-04-17", ("04-12", "04-17")),
        ("Acme snaps 3-day winning streak", "2024-04-18", ("04-12", "04-17")),
        ("Acme posts first loss in 4 days", "2024-04-18", ("04-12", "04-17")),
        ("Acme falls for 2nd straight week", "2024-04-12", ("04-05", "04-12")),
    ],
)
def test_the_true_streak_is_marked_from_the_close_before_it(text, at, span):
    assert spans(chart(text, at).axes[0]) == [span]


def test_a_named_source_gets_a_panel_that_ends_at_its_earlier_session():
    sources = {"SPX": ACME * 10}
    _, source = chart("Acme rises after S&P 500 rises", "2024-04-17", calendar="XTKS", sources=sources).axes
    assert levels(source) == {"close": 1040, "previous close": 1010}
    assert len(chart("Acme rises", "2024-04-17", calendar="XTKS", sources=sources).axes) == 1


def test_another_subject_is_drawn_at_the_close_that_was_checked():
    _, other = chart("S&P 500 rises", "2024-04-17", calendar="XTKS", sources={"SPX": ACME * 10}).axes
    assert levels(other) == {"close": 1100, "previous close": 1040}


def test_a_running_session_shows_its_bars_so_far():
    times = [*pd.date_range("2024-04-16 09:30", periods=13, freq="30min")]
    times += [*pd.date_range("2024-04-17 09:30", periods=13, freq="30min")]
    daily, bars = chart("Acme rises", "2024-04-17T11:00", pd.Series(range(100, 126), times), stamps="start").axes
    assert bars.lines[0].get_ydata().tolist() == [113, 114, 115]
    assert levels(bars) == {"latest": 115, "previous close": 112}
    assert daily.dataLim.ymax == 115


def test_history_is_rebased_across_a_split():
    prices = pd.DataFrame({"close": [100, 102, 52], "adj close": [50, 51, 52]}, DAYS[:3])
    assert chart("Acme rises", None, prices).axes[0].lines[0].get_ydata() == pytest.approx([50, 51, 52])


def test_a_windows_change_is_marked_from_the_close_before_it():
    (axes,) = chart("Acme is up 9% this week", "2024-04-17").axes
    assert spans(axes) == [("04-12", "04-17")]
    assert levels(axes) == {"close": 110, "close of 2024-04-12": 95}


def test_averages_are_drawn_over_the_prices_and_other_indicators_under_them():
    closes = pd.Series([100 + day % 7 + day / 5 for day in range(40)], pd.bdate_range("2024-03-04", periods=40))
    bars = pd.DataFrame({"close": closes, "volume": range(1000, 1040)})
    text = "Acme is above its 10-day average. Its RSI is 12. Volume was 1,039 shares."
    prices, rsi, volume = chart(text, None, bars, calendar=None, kind="stock").axes
    assert levels(prices)["10-day average"] == pytest.approx(closes[-10:].mean())
    assert rsi.lines[0].get_ydata()[-1] == pytest.approx(talib.RSI(closes.to_numpy())[-1])
    assert volume.dataLim.ymax == 1039


def test_an_answer_has_its_cost_marked():
    prices = pd.Series(range(100, 130), pd.bdate_range("2024-04-01", periods=30))
    answer = market_nlg.ask(prices, "I bought at 140. Should I hold?", name="Acme")
    marked = levels(market_nlg.plot(answer, prices, name="Acme").axes[0])
    assert (marked["close"], marked["your cost"]) == (129, 140)


def test_dollars_in_a_text_or_a_name_are_no_formula():
    figure = chart(r"Acme rises $\frac{$", "2024-04-17", name=r"$\nope$")
    render(figure)
    assert figure.get_suptitle() == r"Acme rises $\frac{$"


def test_control_characters_in_a_text_or_a_name_break_no_svg():
    figure = chart("Acme\x0b rises\x00 -->\uffff", "2024-04-17", name="Ac\nme\x01\x1b")
    figure.savefig(svg := io.BytesIO(), format="svg")
    assert ElementTree.fromstring(svg.getvalue()).tag.endswith("svg")
    assert figure.axes[0].get_title("left").startswith("Ac me ·")


def test_a_chart_that_cannot_be_finished_leaves_the_old_one(cli, sample, tmp_path, monkeypatch):
    def fill_the_disk(_, file):
        file.write_text("<svg")
        raise OSError(28, "No space left on device")

    (old := tmp_path / "a.svg").write_text("the old chart")
    monkeypatch.setattr(Figure, "savefig", fill_the_disk)
    status, _, notes = cli("comment", sample / "ACME.daily.csv", "--plot", old)
    assert (status, old.read_text(), list(tmp_path.iterdir())) == (2, "the old chart", [old])
    assert "a.svg: No space left" in notes


@pytest.mark.parametrize("text", ["日経平均が続伸した", "上证指数收涨，" * 9 + "报1234.56点"])
def test_japanese_and_chinese_have_their_glyphs(text, cjk_font):
    render(figure := chart(text, "2024-04-17", name="涨跌"))
    assert figure.get_suptitle().replace("\n", "") == text
    assert figure.texts[0].get_window_extent().x1 < figure.bbox.x1


def test_a_machine_with_no_such_font_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", dict)
    with pytest.raises(InputError, match=r"no font on this machine can draw .*fonts-noto-cjk"):
        chart("上涨", "2024-04-17")


@pytest.mark.parametrize(
    ("command", "file", "magic"),
    [(["comment"], "a.png", b"\x89PNG"), (["ask", "Support?"], "a.pdf", b"%PDF"), (["check", "up"], "a.svg", b"<?xm")],
)
def test_plot_saves_a_chart_and_prints_the_same_result(cli, sample, tmp_path, command, file, magic):
    arguments = command[0], sample / "ACME.daily.csv", *command[1:], "--json"
    _, output, _ = cli(*arguments, "--plot", tmp_path / file)
    assert json.loads(output) == json.loads(cli(*arguments)[1])
    assert (tmp_path / file).read_bytes()[:4] == magic


@pytest.mark.parametrize(
    ("options", "cause"), [(["a.png"], "draws one result"), (["a.csv", "--symbol", "ACME"], "must end in .png")]
)
def test_plot_refuses_several_results_and_other_files(cli, sample, tmp_path, options, cause):
    status, output, notes = cli("comment", sample, "--plot", tmp_path / options[0], *options[1:])
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in notes


def test_a_missing_extra_is_named_and_is_not_needed_otherwise(python, sample):
    script = f"""
import sys
sys.modules.update(matplotlib=None, fastapi=None)
sys.stderr = sys.stdout
from market_nlg.cli import main
comment = ["comment", {str(sample / "ACME.daily.csv")!r}]
assert main(comment) == 0 and "market_nlg.app" not in sys.modules
from market_nlg import plot
assert main([*comment, "--plot", "a.png"]) == main(["serve"]) == 2
"""
    assert python("-c", script).splitlines()[1:] == [
        "market-nlg: matplotlib is missing; install market-nlg's 'plot' extra",
        "market-nlg: fastapi is missing; install market-nlg's 'app' extra",
    ]
