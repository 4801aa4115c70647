"""Which kind of report the prices call for, and its plan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from market_nlg.checking.checker import Scene
from market_nlg.checking.claims import Claim
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit
from market_nlg.measures.values import Unknown
from market_nlg.planning.report import markets, portfolio, stock, watchlist
from market_nlg.planning.report.plan import Paragraph, Plan, Point
from market_nlg.planning.report.quotes import Quote, ReportScene, kind_of, quote, scene_at

At = date | datetime | None
_LEVELS = ("record", "extreme", "extreme_known", "year_extreme", "milestone")
_TOLD_BY = {
    "record": _LEVELS,
    "extreme": _LEVELS,
    "level": ("milestone",),
    "streak": ("streak", "snap"),
    "biggest_move": ("biggest", "biggest_known"),
}
"""The topics that each kind of claim in a headline has already told."""
_NEWS = {topic for topics in _TOLD_BY.values() for topic in topics}


def plan_report(market: Market, at: At, period: Unit, lots: Sequence[Lot] | None, order: Sequence[str]) -> Plan:
    """`order` has the codes of the best-known series, as a language's readers rank them."""
    if lots is not None:
        return _plan_portfolio(market, at, period, lots)
    rank = {code: place for place, code in enumerate(order)}
    own = [symbol for symbol in market.subjects if symbol not in market.sources] or market.subjects
    subjects = [market[symbol] for symbol in own if symbol not in market.faults]
    if not subjects:
        raise market.faults[own[0]]
    subjects.sort(key=lambda history: rank.get(history.instrument.code, len(rank)))
    stocks = [history for history in subjects if history.instrument.kind in ("stock", "fund")]
    indices = [history for history in subjects if kind_of(history.instrument) == "index"]
    main = stocks if len(stocks) > 1 else indices + stocks or subjects
    scene = scene_at(market, main, at, period)

    notes: dict[str, list[str]] = {"unreadable": [symbol for symbol, _ in market.subject_faults()]}
    quotes = _quotes(scene, subjects, period, notes, required=True)
    sources = _quotes(scene, _sources(market), period, notes)
    if len(own) == 1:
        paragraphs = stock.one_series(quotes[0], sources)
        scene.subject = quotes[0].history
        return Plan("stock", quotes[0], _paragraphs(scene, paragraphs), quotes + sources, notes=notes)
    listed = [found for found in quotes if found.instrument.kind in ("stock", "fund")]
    if len(listed) > 1:
        rest = [found for found in quotes if found.instrument.kind not in ("stock", "fund")]
        return _plan_watchlist(scene, listed, rest + sources, notes)
    return _plan_markets(scene, quotes, sources, notes)


def without_news(plan: Plan, headline: Sequence[Claim]) -> list[Paragraph]:
    """The plan's paragraphs, less the news that the headline has told."""
    told = {(claim.subject, topic) for claim in headline for topic in _TOLD_BY.get(claim.kind, ())}

    def is_told(point: Point | None) -> bool:
        return point is not None and point.unit == plan.lead.period and (point.subject.symbol, point.topic) in told

    def remaining(points: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        lost_its_aside = False
        for point in (point for point in points if not is_told(point)):
            if lost_its_aside and point.topic in _NEWS:  # The series' next news takes its place.
                kept[-1] = replace(kept[-1], aside=point)
            else:
                kept.append(replace(point, aside=None) if is_told(point.aside) else point)
            lost_its_aside = is_told(point.aside)
        return kept

    return [replace(paragraph, points=remaining(paragraph.points)) for paragraph in plan.paragraphs]


def _plan_markets(scene: ReportScene, quotes: list[Quote], sources: list[Quote], notes: dict[str, list[str]]) -> Plan:
    main = [found for found in quotes if found.is_equity] or quotes
    others = markets.in_order_of_kind([found for found in quotes + sources if found not in main])
    told, others_told = main[: markets.MOST_INDICES], others[: markets.MOST_OTHERS]
    notes["table_only"] = [found.instrument.symbol for found in main + others if found not in told + others_told]
    lead = markets.pick_lead(told)
    paragraphs = [*markets.wrap(told, lead), markets.sentences_on(others_told)]
    return Plan("markets", lead, _paragraphs(scene, paragraphs), main + others, notes=notes)


def _plan_watchlist(scene: ReportScene, stocks: list[Quote], rest: list[Quote], notes: dict[str, list[str]]) -> Plan:
    """An index among the prices or the sources opens the report, and gives the headline."""
    counted = watchlist.by_change([found for found in stocks if found.day == scene.day or found.period != "day"])
    notes.setdefault("no_price", []).extend(
        found.instrument.symbol for found in stocks if found.day != scene.day and found.period == "day"
    )
    indices = [found for found in rest if found.is_equity][: markets.MOST_BESIDE_STOCKS]
    others = markets.in_order_of_kind([found for found in rest if not found.is_equity])
    largest = max(counted[0], counted[-1], key=lambda found: abs(found.percent.number) if found.percent else 0)
    lead = markets.pick_lead(indices) if indices else largest
    only_counted = replace(scene.market, subjects=[found.instrument.symbol for found in counted])
    latest = watchlist.latest_of(counted)
    listed = Scene(only_counted, latest.time, latest.history)  # Stocks are ranked once the last of them has closed.
    paragraphs = [
        *_paragraphs(scene, [next(markets.wrap(indices, lead))] if indices else []),
        *_paragraphs(listed, watchlist.survey(counted)),
        *_paragraphs(scene, [markets.sentences_on(others[: markets.MOST_BESIDE_STOCKS])]),
    ]
    return Plan("watchlist", lead, paragraphs, counted, notes=notes)


def _plan_portfolio(market: Market, at: At, period: Unit, lots: Sequence[Lot]) -> Plan:
    lots = portfolio.match_symbols(lots, market)
    symbols = list(dict.fromkeys(lot.symbol for lot in lots))
    held = [market[symbol] for symbol in symbols if symbol in market.histories]
    if not held:
        raise InputError(f"the prices hold none of the holdings, such as {symbols[0]!r}; write its symbol as they do")
    scene = scene_at(market, held, at, period)
    lots = [lot for lot in lots if lot.day is None or lot.day <= scene.day]
    portfolios = list(portfolio.portfolios_of(lots, scene).values())
    quotes = {found.instrument.symbol: found for found in _quotes(scene, held, period, {}, required=True)}
    valued = {symbol for each in portfolios for symbol in each.lots}
    notes = {"not_valued": list(dict.fromkeys(lot.symbol for lot in lots if lot.symbol not in valued))}
    notes |= portfolio.left_out(portfolios, period)
    benchmarks = [found for found in _quotes(scene, _sources(market), period, notes) if found.is_equity]

    paragraphs, leads = [], []
    for each in sorted(portfolios, key=lambda each: -len(each.lots)):
        gains = portfolio.contributors(each, quotes)
        own_scene = replace(scene, market=each, subject=gains[0][1].history if gains else None)
        benchmark = portfolio.benchmark_for(each, benchmarks, alone=len(portfolios) == 1)
        if gains:
            leads.append(replace(gains[0][1], scene=own_scene))
            points = portfolio.account(leads[-1], quotes, benchmark, alone=len(portfolios) == 1)
            paragraphs.append(Paragraph(own_scene, list(points)))
    if not leads:
        raise InputError(f"no holding has a gain or a loss for the {period} of {scene.day}; check their dates")
    kicker = Paragraph(leads[0].scene, [portfolio.kicker(leads[0])]) if len(portfolios) == 1 < len(valued) else None
    return Plan("portfolio", leads[0], paragraphs, list(quotes.values()), kicker, portfolios, notes)


def _quotes(
    scene: ReportScene,
    histories: Sequence[PriceHistory],
    period: Unit,
    notes: dict[str, list[str]],
    *,
    required: bool = False,
) -> list[Quote]:
    """The series whose change is known. The others are entered in `notes`."""
    found = [quote(scene, history, period) for history in histories]
    for history, each in zip(histories, found, strict=True):
        if isinstance(each, Unknown):
            has_price = each.cause not in ("stale", "future") and history.day(0) <= scene.day
            notes.setdefault("no_change" if has_price else "no_price", []).append(history.instrument.symbol)
    quotes = [each for each in found if isinstance(each, Quote)]
    if required and not quotes:
        assert isinstance(found[0], Unknown)
        histories[0].refuse_split(max(histories[0].tick_at(scene.time(histories[0])), 0))
        symbol = histories[0].instrument.symbol
        raise InputError(f"{symbol}: the change over the {period} of {scene.day} is not known, since {found[0].reason}")
    return quotes


def _sources(market: Market) -> list[PriceHistory]:
    return [market[symbol] for symbol in market.sources]


def _paragraphs(scene: Scene, paragraphs: Iterable[list[Point]]) -> list[Paragraph]:
    return [Paragraph(scene, points) for points in paragraphs if points]
