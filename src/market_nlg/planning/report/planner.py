"""Which kind of report the prices call for, and its plan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit
from market_nlg.planning.report import markets, stock, watchlist
from market_nlg.planning.report.holdings import Holdings
from market_nlg.planning.report.moves import change_of
from market_nlg.planning.report.plan import Paragraph, Plan, Point
from market_nlg.planning.report.portfolio import Account, left_out
from market_nlg.planning.report.quotes import Notes, Quote, by_change, kind_of, known_quotes, required_quotes
from market_nlg.planning.report.scene import At, ReportScene, scene_at

_MOST_KICKERS = 3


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
        return _plan_portfolio(Holdings.at(market, lots, at, period), period, sources, indices)

    scene = scene_at(market, stocks if len(stocks) > 1 else [*indices, *stocks] or subjects, at, period)
    notes: Notes = {"unreadable": [symbol for symbol, _ in market.subject_faults()]}
    quotes = required_quotes(scene, subjects, period, notes)
    quoted_sources = known_quotes(scene, sources, period, notes)
    if len(own) == 1:
        paragraphs = _paragraphs(replace(scene, subject=subjects[0]), stock.one_series(quotes[0], quoted_sources))
        return Plan("stock", quotes[0], paragraphs, quotes + quoted_sources, notes)
    if sum(found.is_share and found.is_current for found in quotes) >= max(len(indices), 2):
        return _plan_watchlist(scene, quotes, quoted_sources, notes)
    return _plan_markets(scene, quotes, quoted_sources, notes)


def _plan_markets(scene: ReportScene, quotes: list[Quote], sources: list[Quote], notes: Notes) -> Plan:
    main = [found for found in quotes if found.is_equity] or quotes
    others = markets.in_order_of_kind([found for found in quotes + sources if found not in main])
    told, others_told = main[: markets.MOST_INDICES], others[: markets.MOST_OTHERS]
    notes["table_only"] = [found.instrument.symbol for found in main + others if found not in told + others_told]
    lead = markets.pick_lead(told)
    return Plan("markets", lead, _paragraphs(scene, markets.wrap(told, lead, others_told)), main + others, notes)


def _plan_watchlist(scene: ReportScene, quotes: list[Quote], sources: list[Quote], notes: Notes) -> Plan:
    """The stocks are the story, and any index or other market follows them."""
    stocks = by_change([found for found in quotes if found.is_share and found.is_current])
    rest = markets.in_order_of_kind([found for found in quotes if not found.is_share] + sources)
    indices = [found for found in rest if found.is_equity][: markets.MOST_BESIDE_STOCKS]
    others = [found for found in rest if not found.is_equity][: markets.MOST_BESIDE_STOCKS]
    notes["table_only"] = [found.instrument.symbol for found in rest if found not in indices + others]
    yet_to_open = [found.instrument.symbol for found in quotes if found.is_share and not found.is_current]
    notes["no_price"] = [*notes.get("no_price", []), *yet_to_open]

    latest = watchlist.latest_of(stocks)
    only_stocks = replace(scene.market, subjects=[found.instrument.symbol for found in stocks])
    list_scene = replace(scene, market=only_stocks, subject=latest.history, known={}, shares_at=latest.time)
    stocks = [replace(found, scene=list_scene) for found in stocks]
    paragraphs = _paragraphs(list_scene, watchlist.survey(stocks, indices, others))
    lead = watchlist.pick_lead(stocks)
    mood = watchlist.kicker(stocks)
    in_recap = [] if lead.period == "day" else [change_of(lead, "headline")]
    kickers = [Paragraph(list_scene, [mood, *in_recap])] if mood else []
    return Plan("watchlist", lead, paragraphs, rest + stocks, notes, kickers)


def _plan_portfolio(holdings: Holdings, period: Unit, sources: list[PriceHistory], indices: list[PriceHistory]) -> Plan:
    """With no source, an index among the prices is the benchmark."""
    scene, portfolios = holdings.scene, holdings.portfolios
    held = [portfolio[symbol] for portfolio in portfolios for symbol in portfolio.lots]
    quotes = required_quotes(scene, held, period, {}) if held else []
    accounts = [Account.of(each, quotes, period, is_whole=len(portfolios) == 1) for each in portfolios]
    lead = next((account.anchor for account in accounts if account.anchor), None)
    if lead is None:
        raise InputError(f"no holding has a gain or a loss for the {period} of {scene.day}; check their dates")

    notes = {"not_valued": holdings.not_valued, **left_out(portfolios, period)}
    benchmarks = known_quotes(scene, sources, period, notes) if sources else known_quotes(scene, indices, period, {})
    benchmarks = [found for found in benchmarks if found.is_equity]
    paragraphs = [account.paragraph(benchmarks, is_first=account.anchor is lead) for account in accounts]
    kickers = [kicker for account in accounts if (kicker := account.kicker())][:_MOST_KICKERS]
    return Plan("portfolio", lead, paragraphs, quotes, notes, kickers, portfolios)


def _paragraphs(scene: Scene, paragraphs: Iterable[list[Point]]) -> list[Paragraph]:
    return [Paragraph(scene, points) for points in paragraphs if points]
