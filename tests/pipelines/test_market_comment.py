"""The bundled English model, as users call it, judged by an oracle that recomputes every fact naively."""

import re
from datetime import date

import exchange_calendars
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import Day, faults
from prices import closes

import market_nlg


def judged(comments, frame, name="Acme", sessions=None):
    """Each comment's faults, from the frame's own rows."""
    rows = list(zip(pd.to_datetime(frame["date"]).dt.date, frame["close"], strict=True))
    index = {day: place for place, (day, _) in enumerate(rows)}
    for comment in comments:
        place = index[date.fromisoformat(comment["time"][:10])]
        today, price = rows[place]
        following = (sessions.next_session(today) if sessions else pd.Timestamp(today) + pd.offsets.BDay()).date()
        for fault in faults(comment["text"], name, Day(rows[:place], today, price, next_session=following)):
            yield comment["time"], comment["text"], fault


def test_the_oracle_catches_a_wrong_direction_number_period_count_and_word():
    rows = list(
        zip(pd.bdate_range("2024-05-01", periods=30).date, [*[100] * 10, 120, *[100] * 17, 101, 102], strict=True)
    )
    day = Day(rows, date(2024, 6, 12), 104.04)
    assert faults("Acme rises 2.0 pct to 3-week high, posts 3rd straight gain", "Acme", day) == []
    for text in (
        "falls 2.0 pct",
        "rises 2.1 pct",
        "hits 1-month high",
        "posts 4th straight gain",
        "dips",
        "rises on news",
    ):
        assert faults(f"Acme {text}", "Acme", day), text


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([0, 0, 1, 1, 2, 5, 13, 40, 90, -1, -1, -3, -8, -21, -70]), min_size=1, max_size=90),
    st.integers(-4, 5),
    st.sets(st.integers(1, 88), max_size=6),
)
def test_no_comment_on_a_random_path_is_false(comment, steps, magnitude, holidays):
    ticks = np.maximum(1000 + np.cumsum([0, *steps]), 700)
    frame = closes([float(f"{tick}e{magnitude - 2}") for tick in ticks], volume=1000 + np.arange(len(ticks)))
    frame = frame.drop(index=[day for day in holidays if day < len(frame) - 1])
    comments = comment(frame, name="Acme", every_close=True, kind="index")
    assert len(comments) == len(frame) - 1
    assert all(claim["verdict"] == "true" for item in comments for claim in item["claims"])
    assert list(judged(comments, frame)) == []


@pytest.mark.parametrize(("file", "calendar"), [("prices-us.csv.gz", "XNYS"), ("prices-cn.csv.gz", "XSHG")])
def test_no_comment_on_5000_real_stock_days_is_false(comment, real_data, file, calendar):
    table = pd.read_csv(real_data / "stocks" / file, keep_default_na=False, na_values=[""])
    sessions, comments, found = exchange_calendars.get_calendar(calendar, start="2012-01-01"), [], []
    for symbol in table["symbol"].unique()[::4][:40]:
        frame = table[table["symbol"] == symbol].tail(400)
        written = comment(frame, name="Acme", every_close=True, since=frame["date"].iloc[-130])
        written = [item for item in written if "error" not in item]
        found += judged(written, frame, sessions=sessions)
        comments += written
    assert len(comments) >= 5000
    assert not found, found[:20]
    assert np.mean([item["origin"] == "rule" for item in comments]) <= 0.01


def test_no_comment_at_a_real_test_headline_is_false(comment, real_data):
    folder = real_data / "index-headlines"
    headlines = pd.read_csv(folder / "comments.csv.gz", parse_dates=["time"]).query("split == 'test'")
    symbols = pd.read_csv(folder / "prices" / "symbols.csv", index_col="symbol")

    def timed(symbol):
        return pd.read_csv(folder / "prices" / f"{symbol}.intraday.csv.gz", parse_dates=["end_time"], index_col=0)[
            "close"
        ]

    def daily(symbol):
        frame = pd.read_csv(folder / "prices" / f"{symbol}.daily.csv.gz", parse_dates=["date"], index_col="date")
        hours = exchange_calendars.get_calendar(symbols.calendar[symbol], start="2006-01-01").schedule
        return frame.join(hours[["open", "close"]].add_suffix("_time"))

    yen, wall_st_bars, wall_st, found = timed("USDJPY"), timed("SPX"), daily("SPX"), []
    for symbol, times in headlines.groupby("symbol")["time"]:
        days = daily(symbol)
        rows = list(zip(days.index.date, days["close"], strict=True))
        for time, written in zip(times, comment(folder / "prices", symbol=symbol, at=list(times)), strict=True):
            place = int((days["open_time"] <= time).sum()) - 1
            today = days.iloc[place]
            seen = (
                wall_st_bars[today.open_time : time]
                if symbol == "SPX"
                else pd.Series([today.get("open")], [today.open_time])
            )
            closed, now = time >= today.close_time, seen.index[-1] if len(seen) else time
            yen_move = yen[:time].iloc[-1] / yen[: days["close_time"].iloc[place - 1]].iloc[-1] - 1
            done = wall_st[wall_st["close_time"] <= time]
            live = wall_st_bars[done["close_time"].iloc[-1] + pd.Timedelta("1s") : time]
            move = (
                live.iloc[-1] / done["close"].iloc[-1] - 1
                if len(live)
                else done["close"].iloc[-1] / done["close"].iloc[-2] - 1
            )
            day = Day(
                rows[:place],
                rows[place][0],
                today.close if closed else seen.iloc[-1],
                closed,
                rows[place + 1][0],
                ((now - today.open_time).total_seconds() / 60, (today.close_time - now).total_seconds() / 60),
                seen.dropna().tolist(),
                {"yen": (-yen_move, yen_move, True), "Wall St": (move, move, not len(live))},
                symbols.prior_record[symbol],
            )
            found += [(time, written["text"], fault) for fault in faults(written["text"], symbols.name[symbol], day)]
    assert len(headlines) > 2000
    assert not found, found[:20]


def test_comments_are_varied_and_tell_the_news(comment, examples):
    frame = pd.read_csv(examples / "prices" / "acme.csv")
    comments = comment(frame, name="Acme", every_close=True)
    assert (
        len({re.sub(r"\d[\d,.]*(st|nd|rd|th)?|week|month|year|[A-Z]\w+", "", item["text"]) for item in comments}) >= 100
    )
    assert np.mean([sum(c["kind"] not in ("phase", "size") for c in item["claims"]) for item in comments]) >= 1.8
    highs = (frame["close"] > frame["close"].shift().rolling(24).max())[1:]
    told = [{"extreme", "streak"} & {claim["kind"] for claim in item["claims"]} for item in comments]
    assert np.mean([bool(kinds) for kinds, high in zip(told, highs, strict=True) if high]) >= 0.8


def test_a_batch_gives_what_one_at_a_time_gives_and_later_prices_change_nothing(comment, examples):
    frame = pd.read_csv(examples / "prices" / "acme.csv")
    batch = comment(frame, name="Acme", calendar="XNYS", every_close=True, since=frame["date"].iloc[-40])
    for back, expected in zip(range(40, 0, -1), batch, strict=True):
        known = len(frame) - back + 1
        changed = frame.assign(
            **{name: frame[name] * np.where(frame.index < known, 1, 1.1) for name in ("open", "high", "low", "close")}
        )
        assert comment(frame[:known], name="Acme", calendar="XNYS") == expected
        assert comment(changed, name="Acme", calendar="XNYS", at=frame["date"].iloc[known - 1]) == expected


def test_the_scale_of_the_prices_does_not_change_the_words(comment):
    path = np.array([100, 101.5, 100.2, 101.1, 102.3, 103.9, 104.4])
    texts = {comment(closes(path * scale), name="Acme")["text"] for scale in (0.0001, 1, 10_000)}
    assert len(texts) == 1


@pytest.mark.parametrize(
    "name", ["<NUM> {x} <b>&amp;", "<name>", "3M", "S&P 500", "Up", "LOW", "A", "Acme, Inc.", r"\1"]
)
def test_a_name_stays_text(comment, name):
    written = comment(closes([100, 102.5]), name=name)
    assert written["text"].startswith(f"{name} ")
    assert "2.5 pct" in written["text"]
    assert {claim["verdict"] for claim in written["claims"]} == {"true"}


def test_a_plural_name_takes_a_plural_verb(comment, examples):
    texts = [item["text"] for item in comment(examples / "prices" / "acme.csv", name="Kite shares", every_close=True)]
    assert any(text.startswith("Kite shares rise ") for text in texts)
    assert not [text for text in texts if re.search(r"(shares|,) (rises|falls|ends|hits|snaps|posts)\b", text)]


def test_a_source_is_named_where_it_moved_with_the_subject(comment, examples):
    prices = examples / "comments" / "prices"
    written = comment(prices / "KITE.daily.csv", sources={"USDJPY": prices / "USDJPY.intraday.csv"}, every_close=True)
    cited = [claim for item in written for claim in item["claims"] if claim["kind"] == "source"]
    assert len(cited) > 50
    assert all(("weak" in c["text"] or "soft" in c["text"]) == (c["evidence"]["value"] > 0) for c in cited)


def test_a_move_over_a_gap_says_since_when(comment):
    frame = pd.DataFrame({"date": ["2024-05-02", "2024-05-03", "2024-06-03"], "close": [49, 50, 54]})
    assert comment(frame, name="Acme")["text"] == "Acme up 8.0 pct since 3 May"


def test_a_symbol_that_stopped_trading_is_reported_and_the_others_are_served(comment):
    table = pd.concat([closes([10, 11], symbol="NEW"), closes([10, 9], "2024-06-27", symbol="OLD")])
    new, old = comment(table)
    assert "10.0 pct" in new["text"]
    assert "no price in the session" in old["error"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"at": "2020-01-01"}, "before the data"),
        ({"at": "2024-06-26"}, "too little history"),
        ({"at": "2030-01-01"}, "the data ends on 2024-06-28"),
        ({"at": "soon"}, "cannot read the time"),
        ({"at": "2024-06-28 11:00", "calendar": "XNYS"}, "no price in the session"),
    ],
)
def test_a_time_with_nothing_to_say_is_refused(comment, options, cause):
    with pytest.raises(market_nlg.InputError, match=cause):
        comment(closes([10, 11, 12]), name="Acme", **options)
