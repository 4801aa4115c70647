"""Which kind of report the prices call for, and its plan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from market_nlg.checking.claims import Claim
from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time
from market_nlg.market.periods import Unit
from market_nlg.measures.values import Unknown
from market_nlg.planning.report import markets, portfolio, stock, watchlist
from market_nlg.planning.report.plan import Paragraph, Plan, Point
from market_nlg.planning.report.quotes import Quote, ReportScene, by_change, kind_of, quote, scene_at

At = date | datetime | None
Notes = dict[str, list[str]]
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
    own = [symbol for symbol in market.subjects if symbol not in market.sources] or market.subjects
    subjects = [market[symbol] for symbol in own if symbol not in market.faults]
    if not subjects:
        raise market.faults[own[0]]
    rank = {code: place for place, code in enumerate(order)}
    subjects.sort(key=lambda history: rank.get(history.instrument.code, len(rank)))
    stocks = [history for history in subjects if history.instrument.has_shares]
    indices = [history for history in subjects if kind_of(history.instrument) == "index"]
    sources = [market[symbol] for symbol in market.sources]
    if lots is not None:
        return _plan_portfolio(market, at, period, portfolio.match_symbols(lots, market), sources, indices)

    scene = scene_at(market, stocks if len(stocks) > 1 else [*indices, *stocks] or subjects, at, period)
    notes: Notes = {"unreadable": [symbol for symbol, _ in market.subject_faults()]}
    quotes, quoted_sources = _required_quotes(scene, subjects, period, notes), _quotes(scene, sources, period, notes)
    if len(own) == 1:
        paragraphs = _paragraphs(replace(scene, subject=subjects[0]), stock.one_series(quotes[0], quoted_sources))
        return Plan("stock", quotes[0], paragraphs, quotes + quoted_sources, notes=notes)
    if sum(found.is_share and found.is_current for found in quotes) > 1:
        return _plan_watchlist(scene, quotes, quoted_sources, notes)
    return _plan_markets(scene, quotes, quoted_sources, notes)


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


def _plan_markets(scene: ReportScene, quotes: list[Quote], sources: list[Quote], notes: Notes) -> Plan:
    main = [found for found in quotes if found.is_equity] or quotes
    others = markets.in_order_of_kind([found for found in quotes + sources if found not in main])
    told, others_told = main[: markets.MOST_INDICES], others[: markets.MOST_OTHERS]
    notes["table_only"] = [found.instrument.symbol for found in main + others if found not in told + others_told]
    lead = markets.pick_lead(told)
    paragraphs = [*markets.wrap(told, lead), markets.sentences_on(others_told)]
    return Plan("markets", lead, _paragraphs(scene, paragraphs), main + others, notes=notes)


def _plan_watchlist(scene: ReportScene, quotes: list[Quote], sources: list[Quote], notes: Notes) -> Plan:
    """An index among the prices or the sources opens the report, and gives the headline."""
    stocks = by_change([found for found in quotes if found.is_share and found.is_current])
    rest = [found for found in quotes if not found.is_share] + sources
    indices = [found for found in rest if found.is_equity][: markets.MOST_BESIDE_STOCKS]
    others = markets.in_order_of_kind([found for found in rest if not found.is_equity])[: markets.MOST_BESIDE_STOCKS]
    notes["table_only"] = [found.instrument.symbol for found in rest if found not in indices + others]
    notes.setdefault("no_price", []).extend(
        found.instrument.symbol for found in quotes if found.is_share and not found.is_current
    )

    lead = markets.pick_lead(indices) if indices else max(stocks[0], stocks[-1], key=lambda found: found.size)
    latest = watchlist.latest_of(stocks)  # Stocks are ranked once the last of them has closed.
    only_stocks = replace(scene.market, subjects=[found.instrument.symbol for found in stocks])
    list_scene = Scene(only_stocks, latest.time, latest.history)
    breadth = None if indices else watchlist.kicker(stocks)
    kicker = Paragraph(list_scene, [breadth]) if breadth else None
    paragraphs = [
        *_paragraphs(scene, markets.by_exchange(indices, lead)),
        *_paragraphs(list_scene, watchlist.survey(stocks)),
        *_paragraphs(scene, [markets.sentences_on(others)]),
    ]
    return Plan("watchlist", lead, paragraphs, rest + stocks, kicker, notes=notes)


def _plan_portfolio(
    market: Market, at: At, period: Unit, lots: list[Lot], sources: list[PriceHistory], indices: list[PriceHistory]
) -> Plan:
    """With no source, an index among the prices is the benchmark."""
    held = [market[symbol] for symbol in dict.fromkeys(lot.symbol for lot in lots) if symbol in market.histories]
    if not held:
        raise InputError(f"the prices hold none of the holdings, such as {lots[0].symbol!r}; use the prices' symbols")
    scene = scene_at(market, held, at, period)
    lots = [lot for lot in lots if lot.day is None or lot.day <= scene.day]
    portfolios = portfolio.portfolios_of(lots, scene)
    valued = {symbol for each in portfolios for symbol in each.lots}
    quotes = [found for found in _required_quotes(scene, held, period, {}) if found.instrument.symbol in valued]
    accounts = [portfolio.Account.of(each, quotes, period, is_whole=len(portfolios) == 1) for each in portfolios]
    lead = next((account.anchor for account in accounts if account.anchor), None)
    if lead is None:
        raise InputError(f"no holding has a gain or a loss for the {period} of {scene.day}; check their dates")

    notes = {"not_valued": list(dict.fromkeys(lot.symbol for lot in lots if lot.symbol not in valued))}
    notes |= portfolio.left_out(portfolios, period)
    benchmarks = _quotes(scene, sources, period, notes) if sources else _quotes(scene, indices, period, {})
    paragraphs = [account.paragraph([found for found in benchmarks if found.is_equity]) for account in accounts]
    return Plan("portfolio", lead, paragraphs, quotes, accounts[0].kicker(), portfolios, notes)


def _quotes(scene: ReportScene, histories: Sequence[PriceHistory], period: Unit, notes: Notes) -> list[Quote]:
    """The series whose change is known. The others are entered in `notes`."""
    quotes = []
    for history in histories:
        found = quote(scene, history, period)
        if isinstance(found, Quote):
            quotes.append(found)
        else:
            has_price = found.cause not in ("stale", "future") and history.day(0) <= scene.day
            notes.setdefault("no_change" if has_price else "no_price", []).append(history.instrument.symbol)
    return quotes


def _required_quotes(scene: ReportScene, histories: Sequence[PriceHistory], period: Unit, notes: Notes) -> list[Quote]:
    """As `_quotes`, but where there is none it raises the first series' reason."""
    quotes, first = _quotes(scene, histories, period, notes), histories[0]
    if not quotes and isinstance(unknown := quote(scene, first, period), Unknown):
        # These name the cause and its mend, where it is one that they know.
        first.refuse_set_aside(scene.time(first))
        if type(scene.at) is date and scene.at > first.day(-1):
            close_time(first, scene.at)
        first.refuse_split(max(first.tick_at(scene.time(first)), 0))
        symbol = first.instrument.symbol
        raise InputError(f"{symbol}: the change over the {period} of {scene.day} is not known, since {unknown.reason}")
    return quotes


def _paragraphs(scene: Scene, paragraphs: Iterable[list[Point]]) -> list[Paragraph]:
    return [Paragraph(scene, points) for points in paragraphs if points]
