import pytest
from prices import bars, closes

from market_nlg.checking.checker import check_text
from market_nlg.checking.scene import Scene, market_names
from market_nlg.market.request import open_prices
from market_nlg.planning.headline import plan_headline
from market_nlg.reading.lexicon import load_lexicon
from market_nlg.writing.editing import cut, is_printable
from market_nlg.writing.headline import HeadlineRealizer

LEXICON = load_lexicon("en")
YEN = bars({"2024-06-27": {"05:00": 150, "06:00": 150}, "2024-06-28": {"05:00": 151, "06:00": 151.5}}, "UTC")
PATH = closes([*[100.0] * 40, 120, *[100.0] * 14, 98, 99, 99.5, 100, 102], volume=range(1, 61))
MARKET = open_prices(PATH, name="Acme", kind="index", calendar="XTKS", sources={"USDJPY": YEN})
SCENE = Scene(MARKET, None, MARKET.subject())
STORY = plan_headline(SCENE, MARKET.subject(), [MARKET["USDJPY"]], LEXICON)


def checked(text):
    return check_text(text, SCENE, LEXICON, market_names(LEXICON, MARKET))


@pytest.mark.parametrize(
    ("headline", "template"),
    [
        ("Acme rose 2 pct on earnings, banks lead", "<name> rises <amount:pct>"),
        ("Acme rises 5 pct to 3-wk high", "<name> rises to <extreme:span> high"),
        ("Acme falls, but hits three-week high", "<name> hits <extreme:span> high"),
        ("Acme gains for 4th day on weak yen", "<name> gains for <streak:nth> day as <currency> "),
        ("Acme up 2 pct, highest in 3 weeks", "<name> up <amount:pct>, highest in <extreme:duration>"),
        ("Banks lead Acme higher", "<name> higher"),
        ("Acme ends down 2 pct", ""),
        ("Acme adds 7 pct", ""),
        ("Miners propel Acme to 3-week high", ""),
    ],
)
def test_a_headline_is_cut_to_its_true_claims_and_stays_grammatical(headline, template):
    text = "".join(piece.text for piece in cut(checked(headline), STORY, LEXICON))
    assert text.removesuffix("weakens").removesuffix("softens") == template


@pytest.mark.parametrize(
    "text",
    [
        "Acme rises, gains",
        "Acme ends",
        "Acme rises,",
        "Acme rises,, hits 3-week high",
        "Acme up 2 pct highest in 3 weeks",
        "Acme eases",
    ],
)
def test_a_repeated_dangling_or_false_clause_is_not_printable(text):
    assert is_printable(checked(text), STORY) is None
    assert is_printable(checked("Acme rises, hits 3-week high as yen weakens"), STORY) == {
        "up",
        "extreme_up",
        "currency_down",
    }


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ({}, "Acme rises 2.0 pct to 3-week high in 4th straight gain, highest since 3 June"),
        (
            {"pct": "{}%", "decimals": 2, "spell_up_to": 9, "case": "title"},
            "Acme Rises 2.00% to Three-Week High in Fourth Straight Gain, Highest since 3 June",
        ),
        ({"case": "upper"}, "ACME RISES 2.0 PCT TO 3-WEEK HIGH IN 4TH STRAIGHT GAIN, HIGHEST SINCE 3 JUNE"),
    ],
)
def test_the_style_sets_what_code_writes(style, text):
    template = (
        "<name> rises <amount:pct> to <extreme:span> high in <streak:nth> straight gain, highest since <extreme:since>"
    )
    assert HeadlineRealizer(load_lexicon("en", {"style": style})).headline(template, STORY) == text
    assert checked(text).is_true


@pytest.mark.parametrize(
    ("language", "template", "text"),
    [
        ("en", "<name> hits <extreme:span> high", "Acme hits 3-month high"),
        ("en", "<name> hits highest since <extreme:since>", "Acme hits highest in 3 months"),
        ("ja", "<name><extreme:span>ぶり高値", "Acmeは過去3カ月の最高値"),
        ("zh", "<name>创<extreme:since>以来新高", "Acme创三个月来新高"),
    ],
)
def test_a_high_that_nothing_in_the_file_beats_gets_a_customary_period_and_no_date(language, template, text):
    market, lexicon = open_prices(closes(range(100, 210)), name="Acme"), load_lexicon(language)
    story = plan_headline(Scene(market, None, market.subject()), market.subject(), [], lexicon)
    assert HeadlineRealizer(lexicon).headline(template, story) == text
