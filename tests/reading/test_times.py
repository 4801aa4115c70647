from datetime import date

import pytest

from market_nlg.measures.windows import AllData, Between, Calendar, On, Sessions, Trailing
from market_nlg.reading.times import find_times

TODAY = date(2024, 6, 28)  # a Friday
MARCH_3, MARCH_1 = date(2024, 3, 3), date(2024, 3, 1)

MEANINGS = {
    On(): "today|so far today|今天|本日",
    On(MARCH_3): "on 3 March|March 3rd|Mar. 3, 2024|the 3rd of March|2024-03-03|2024/3/3|3/3/2024|03-Mar-2024"
    "|Sunday, March 3|3月3日|２０２４年３月３日|三月三号|3月3日（日）",
    On(date(2023, 12, 15)): "December 15|15/12/2023|12/15/23|去年12月15日",
    On(date(2024, 6, 27)): "yesterday|on Thursday|周四|昨天|木曜日",
    On(date(2024, 6, 21)): "last Friday|上周五|先週金曜日",
    On(back=1): "in the previous session|上一交易日|前営業日",
    On(date(2023, 6, 28), or_earlier=True): "a year ago|12 months ago|一年前",
    On(date(2023, 12, 31), or_earlier=True): "at the end of last year|at the start of 2024|去年年底|昨年末",
    Calendar("year"): "year to date|year-to-date|YTD|so far this year|for the year|since the start of the year"
    "|年初来|今年以来|年初至今",
    Calendar("month"): "this month|for the month|MTD|本月|今月",
    Calendar("week", -1): "last week|上周|先週",
    Calendar("year", -1): "last year|去年一年|昨年",
    Calendar("quarter", -1): "last quarter|上季度",
    Calendar("month", anchor=MARCH_1): "in March|during March 2024|3月份|2024年3月",
    Calendar("month", anchor=date(2023, 9, 1)): "in September|last September|九月",
    Calendar("quarter", anchor=date(2024, 4, 1)): "in the second quarter|Q2|in Q2 2024|2024 Q2|二季度|4-6月期",
    Calendar("year", anchor=date(2023, 1, 1)): "in 2023|2023年",
    Between(date(2024, 1, 1), date(2024, 6, 30), inclusive=True): "in the first half|H1 2024|上半年",
    Between(MARCH_3): "since March 3|from 3 March to date|3月3日以来|从3月3日到现在",
    Between(MARCH_1, inclusive=True): "since March|3月以来|2024年3月以降",
    Between(MARCH_3, date(2024, 4, 5)): "between March 3 and April 5|from 2024-03-03 to 2024-04-05|3月3日至4月5日",
    Between(date(2023, 3, 3), date(2023, 4, 5)): "from March 3 to April 5, 2023|from March 3, 2023 to April 5",
    Between(date(2023, 12, 15), date(2024, 1, 10)): "from Dec 15 to Jan 10",
    Between(date(2024, 1, 1), date(2024, 3, 31), inclusive=True): "from January to March|1月から3月まで",
    Sessions(5): "over the last 5 sessions|past five trading days|5-day|近5个交易日|過去5営業日|最近五天",
    Trailing(30, "day"): "in the past 30 days|近30天",
    Trailing(6, "month"): "over the past six months|6-month|近半年|過去6カ月",
    Trailing(1, "year"): "in the past year|over the last year|1Y|近一年",
    Trailing(52, "week"): "52-week|52 wk|52周|52週",
    AllData(): "all-time|since its IPO|上市以来|上場来",
}


@pytest.mark.parametrize(("window", "phrases"), MEANINGS.items(), ids=str)
def test_each_spelling_gives_its_window_and_its_whole_span(window, phrases):
    for phrase in phrases.split("|"):
        text = f"Acme: {phrase}; ok"
        assert [(text[time.start : time.end], time.window) for time in find_times(text, TODAY)] == [(phrase, window)]


@pytest.mark.parametrize(
    ("phrase", "doubt"),
    [
        ("on Thursday, June 28", "wrong_weekday"),
        ("on February 30", "impossible"),
        ("from May 5, 2024 to March 3, 2024", "impossible"),
        ("next week", "future"),
        ("on July 1, 2024", "future"),
        ("since early March", "vague"),
        ("in fiscal 2024", "fiscal"),
        ("最近几天", "vague"),
    ],
)
def test_a_time_that_cannot_be_told_has_no_window(phrase, doubt):
    assert [(time.window, time.doubt) for time in find_times(phrase, TODAY)] == [(None, doubt)]


def test_a_year_after_of_is_a_time_only_where_it_cannot_be_a_price():
    assert [time.days for time in find_times("the worst week of 2023", TODAY)] == [
        (date(2023, 1, 1), date(2023, 12, 31))
    ]
    assert find_times("a high of 2023", TODAY) == []


def test_both_readings_of_an_ambiguous_time_are_given():
    (numeric,), (days,) = find_times("on 03/04/2024", TODAY), find_times("its 20-day high", TODAY)
    assert (numeric.window, numeric.alternative) == (On(date(2024, 3, 4)), On(date(2024, 4, 3)))
    assert (numeric.doubt, days.window, days.alternative) == ("date_order", Sessions(20), Trailing(20, "day"))


@pytest.mark.parametrize("text", ["It may rise", "It rose to 2023.50", "up 1/2 point", "前日比484円高", "5M shares"])
def test_words_and_numbers_that_only_look_like_times_are_left(text):
    assert find_times(text, TODAY) == []
