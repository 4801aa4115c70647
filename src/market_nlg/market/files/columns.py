"""What the columns of a price file are called, in English, Chinese, Japanese and the main European languages."""

import functools
import re
import unicodedata

from market_nlg.market.tickers import told_by_form

# Names as `_plain` leaves them. Where a file has two for one role, the earlier one is taken.
_NAMES = {
    "start_time": "starttime opentime begintime barstart timeopen periodstart timeperiodstart opendate start",
    "end_time": "endtime closetime barend timeclose periodend timeperiodend end snappedat",
    "date": """datetime date tradedate tradingdate tradingday pricedate datadate dt dtyyyymmdd observationdate
        exchangedate dates day asofdate effectivedate businessdate timestamp tradetime unix unixtime unixtimestamp
        epoch ts t 日期 交易日期 交易日 日期时间 交易时间 日付 日付け 年月日 日時 取引日 データ日付 基準日 净值日期
        datum handelstag fecha data dato paivamaara seance дата 날짜 일자 tarih tanggal ngay eventdate""",
    "time": "time gmttime localtime 时间 時間 時刻 zeit uhrzeit heure hora ora tijd czas время",
    "symbol": """symbol ticker tscode code ric stockcode securitycode tickersymbol sym tic secid instrument stock
        代码 股票代码 证券代码 代碼 股票代號 證券代號 コード 銘柄コード symbole simbolo valor isin""",
    "open": """open openprice openingprice opening pxopen o first openbid 开盘 开盘价 今开 開盤 開盤價 始値
        eroffnung eroffnungskurs erster eroffn ouverture ouv ouvert premier apertura abertura openingskoers otwarcie
        откр 시가 acılıs pembukaan oppen oppningskurs""",
    "high": """high highprice pxhigh h highest max maximum dayhigh highbid 最高 最高价 最高價 高値 hoch tageshoch
        hochstkurs hochst plushaut haut maximo maxima massimo hoog hoogste najwyzszy макс 고가 yuksek tertinggi
        hogst""",
    "low": """low lowprice pxlow l lowest min minimum daylow lowbid 最低 最低价 最低價 安値 tief tagestief
        tiefstkurs tiefst plusbas bas minimo minima laag laagste najnizszy мин 저가 dusuk terendah lagst""",
    "close": """close closeprice closingprice closing closelast last lastprice pxlast c 收盘 收盘价 收盤 收盤價
        收市价 收市價 終値 schluss schlusskurs cloture clot coursdecloture fermeture cierre chiusura fechamento
        fecho slot slotkoers zamkniecie 종가 kapanıs stangning stangningskurs zuletzt letzter dernier ultimo ultima
        laatste ostatnio simdi terakhir senaste settle settlement settleprice price indexvalue nav 最新价 价格
        单位净值 価格 基準価額 kurs cours precio prezzo preco koers цена fiyat value""",
    "close_bid": "closebid bidclose bid",
    "adjusted_close": """adjclose adjustedclose closeadj closeadjusted adjustedclosingprice adjcloseprice adjusted
        closeqfq closehfq 复权收盘价 前复权收盘价 后复权收盘价 复权价 調整後終値 終値調整値 修正後終値 調整済終値
        adjustmentclose adjc bereinigterschlusskurs adjschluss clotureajustee cierreajustado chiusuraaggiustata
        fechamentoajustado""",
    "adjustment_factor": "adjfactor adjustmentfactor 复权因子 調整係数",
    "dividend": "dividends dividend dividendamount divcash exdividend",
    "split": "stocksplits splitcoefficient splitfactor splitratio splits split",
    "previous_close": """previousclose prevclose preclose priorclose prevcloseprice previousclosingprice 昨收 昨收价
        昨收盘 前收 前收盘 前收盘价 前日終値 vortag vortagesschluss clotureprecedente veille cierreanterior""",
    "change": """change chg netchange pricechange netchg 涨跌额 涨跌 漲跌 漲跌價差 前日比 veranderung variation
        variacion variazione variacao var""",
    "change_percent": """change% %change chg% %chg pctchg pctchange pchange changepercent percentchange changepct
        涨跌幅 涨跌幅% 涨幅 涨幅% 漲跌幅 漲跌% 騰落率 騰落率% 前日比% 変化率 変化率% veranderung% variation%
        variacion% variazione% variacao% var% %var fark% perubahan% изм% 변동% 日增长率 %""",
    "volume": """volume vol v totalvolume pxvolume sharestraded totaltradedquantity tickvol tickvolume 成交量 总手
        成交股數 出来高 売買高 stuecke stucke stuck volumen volumi volumes wolumen объем 거래량 vo noofshares
        tottrdqty ttltrdqnty capacity volumefrom hacim hac volym""",
    "turnover": "turnover% turnoverrate turnoverratio turn turnover 换手率 换手% 换手率% 換手率 換手率%",
}
_ROLES = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())}

TIME_ROLES = ("start_time", "date", "end_time", "time")
CLOSE_ROLES = ("close", "close_bid", "adjusted_close")
ADJUSTMENT_ROLES = (
    *("previous_close", "adjustment_factor", "adjusted_close", "change", "change_percent"),
    *("dividend", "split"),
)
NUMBER_ROLES = tuple(role for role in _NAMES if role not in (*TIME_ROLES, "symbol"))


def role_of(name: str) -> str | None:
    # Every cell of a file's head is tried, and most are numbers or dates.
    return _lookup(name)[0] if name.strip("0123456789.,-:/ ") else None


def may_be_ticker(name: str) -> bool:
    """C, T, V, LOW and VAR name companies as well as columns."""
    return re.fullmatch("[A-Z]{1,3}|OPEN|TURN", name) is not None


def assign_roles(names: dict[int, str]) -> dict[str, list[int]]:
    """The places of the columns that have each role's best name: more than one only if that name is repeated."""
    ranked: dict[str, dict[int, list[int]]] = {}
    for place, name in names.items():
        role, rank = _lookup(name)
        if role:
            ranked.setdefault(role, {}).setdefault(rank, []).append(place)
    return {role: places[min(places)] for role, places in ranked.items()}


def kind_in_header(time: str, close: str) -> str | None:
    """What a series is, where the names of its time and its close say."""
    if _plain(time) == "snappedat":
        return "coin"
    if _plain(close) in ("nav", "单位净值", "基準価額"):
        return "fund"
    if role_of(close):
        return None
    last_word = close.upper().split()[-1] if close.strip() else ""
    is_rate = (
        re.search(r"(?i)\byield\b|interest rate|收益率|利率|利回り|金利", close)
        or told_by_form(last_word).get("kind") == "rate"
    )
    return "rate" if is_rate else None


def says_utc(name: str) -> bool:
    """Whether a time column's name gives its zone, as `Gmt time`, `Date (UTC)` and Reuters' `Date[G]` do."""
    return re.search(r"(?<![a-z])(utc|gmt)(?![a-z]| ?[+-])|\[g\]", name.lower()) is not None


@functools.lru_cache(maxsize=4_096)
def _lookup(name: str) -> tuple[str | None, int]:
    plain = _plain(name[:100])
    return _ROLES.get(plain) or _ROLES.get(plain.removesuffix("%")) or (None, 0)


def _plain(name: str) -> str:
    """A name without case, accents, punctuation, numbering or units: `4. Clôture (EUR)` is `cloture`."""
    name = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).casefold()
    name = unicodedata.normalize("NFC", name).replace("(%)", "%")
    name = re.sub(r"[(\[](adj\w*\.?)[)\]]", r"\1", name)
    name = re.sub(r"^\d\w?\. |[(\[].*?[)\]]|(?<=.)[ _](in )?(usd|eur|gbp|jpy|cny|chf|utc|gmt|ms)$", "", name)
    return re.sub(r"[^\w%]|_", "", name)
