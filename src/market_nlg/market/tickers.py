"""What the form of a ticker tells, such as that `NG=F` is a future and `SOL/USDT` a coin."""

import re

CURRENCY_NAMES = {
    "USD": "dollar|greenback|美元|ドル|米ドル",
    "EUR": "euro|欧元|ユーロ",
    "JPY": "yen|日元|円|円相場",
    "GBP": "sterling|pound|英镑|ポンド",
    "CHF": "franc|swissie|瑞郎|瑞士法郎|フラン",
    "CAD": "canadian dollar|loonie|加元|カナダドル",
    "AUD": "australian dollar|aussie|澳元|豪ドル",
    "NZD": "new zealand dollar|kiwi|纽元",
    "CNY": "yuan|renminbi|人民币|人民元",
    "CNH": "yuan|renminbi|人民币|人民元",
    "HKD": "hong kong dollar|hk dollar|港元|港币",
    "SGD": "singapore dollar|新加坡元",
    "TWD": "taiwan dollar|新台币",
    "KRW": "won|韩元|ウォン",
    "INR": "rupee|卢比|ルピー",
    "IDR": "rupiah",
    "MYR": "ringgit",
    "THB": "baht",
    "PHP": "peso",
    "VND": "dong",
    "SEK": "krona|crown",
    "NOK": "krone|crown",
    "DKK": "krone|crown",
    "ISK": "krona|crown",
    "CZK": "koruna|crown",
    "HUF": "forint",
    "PLN": "zloty",
    "RON": "leu",
    "BGN": "lev",
    "RUB": "rouble|ruble|卢布|ルーブル",
    "UAH": "hryvnia",
    "TRY": "lira|里拉|リラ",
    "ILS": "shekel",
    "SAR": "riyal",
    "AED": "dirham",
    "EGP": "egyptian pound",
    "NGN": "naira",
    "ZAR": "rand",
    "MXN": "peso",
    "ARS": "peso",
    "CLP": "peso",
    "COP": "peso",
    "BRL": "real",
}
"""The codes that make up a currency pair, and what people call each."""

_MONEY = f"(?:{'|'.join(CURRENCY_NAMES)})"
_STABLECOIN = "(?:USDT|USDC|BUSD|FDUSD)"
_MAIN_COIN = "(?:BTC|XBT|ETH|SOL|XRP|BNB|ADA|DOGE|LTC|BCH|DOT|TRX|AVAX|LINK|SHIB|XLM|XMR)"
_VENUE = re.compile(r"^(?:[XCI]|FX|FX_IDC|OANDA|BINANCE|COINBASE|KRAKEN|BITSTAMP|CRYPTO|TVC|CBOE|FRED):")
_VOLATILITY = re.compile(r"[.^$]?(?:VIX(?:CLS|1D|9D|3M|6M)?|VVIX|VXN|VXD|RVX|OVX|GVZ|V2TX|VSTOXX|VHSI|JNIV|INDIAVIX)")
_SHANGHAI, _SHENZHEN = r"(?:SH[#.]?{0}|{0}\.(?:SH|SS|XSHG))", r"(?:SZ[#.]?{0}|{0}\.(?:SZ|XSHE))"
_RATES = (
    r"[.^](?:TNX|TYX|FVX|IRX)",  # Yahoo
    r"[A-Z]{2}\d\d?Y|US\d\d?M|[A-Z]{2}\d\d?[YM]T=(?:RR|X)",  # a country and a term, as in DE10Y
    r"USGG\d+YR|\d+\w{3}\.B",  # Bloomberg and Stooq
    r"(?:DGS|DFII|DTB)\d+(?:MO|WK)?|T\d+Y(?:2Y|3M|IE)|DFF",  # FRED
    r"SOFR|SONIA|IUDSOIA|ESTR|EONIA|TONA|SARON|EFFR|\w*(?:EURIBOR|LIBOR|SHIBOR|HIBOR)\w*",
)

_FORMS = [
    # The first that fits is taken. A group named `currency` gives the currency of the price.
    (rf"X(?:AU|AG|PT|PD)[/_-]?(?P<currency>{_MONEY})(?:=X?)?", {"kind": "commodity", "calendar": "FX"}),
    (r"(?:ZC|ZW|ZS|ZO|ZL|KE|KC|CT|SB|OJ|LE|HE|GF)=F", {"kind": "commodity", "currency": "USX"}),
    (r"\w+=F|[A-Z]{1,3}[12]!|DCOIL\w+|DHHNGSP|\w+\.(?:NYM|CMX|CBT|CME|NYB|SHF|DCE|CZC|INE)", {"kind": "commodity"}),
    ("|".join(_RATES), {"kind": "rate"}),
    (rf"{_MONEY}[/_.-]?(?P<currency>{_MONEY})(?:=X?)?", {"kind": "currency"}),
    (rf"(?P<currency>{_MONEY})=X|\w+=X|{_MONEY}=", {"kind": "currency"}),
    (rf"(?:\w+[/-]|{_MAIN_COIN}_?)(?P<currency>{_MONEY})|\w+?[/_-]?{_STABLECOIN}(?::\w+|-SWAP|\.P)?", {"kind": "coin"}),
    (rf"\w+[/-](?:BTC|ETH)|{_MAIN_COIN}(?:BTC|ETH)", {"kind": "coin"}),
    (rf"(?P<currency>{_MONEY})-{_MAIN_COIN}", {"kind": "coin"}),
    (_SHANGHAI.format(r"000\d{3}") + "|" + _SHENZHEN.format(r"399\d{3}"), {"kind": "index"}),
    (_SHANGHAI.format(r"5\d{5}") + "|" + _SHENZHEN.format(r"1[568]\d{4}") + r"|\d{6}\.OF", {"kind": "fund"}),
    (r"[.^].+", {"kind": "index"}),
]
_COMPILED = [(re.compile(form), row) for form, row in _FORMS]
_MAINLAND = re.compile(r"(?:SH|SZ|BJ)[#.]?\d{6}|(?:60[0135]|688)\d{3}")
"""Korea's codes have six digits too, and share Shenzhen's first digits. Holidays tell those apart."""


def without_venue(ticker: str) -> str:
    """`BTCUSD` for Polygon's `X:BTCUSD` or TradingView's `COINBASE:BTCUSD`."""
    return _VENUE.sub("", ticker)


def told_by_form(ticker: str) -> dict[str, str]:
    """What an upper-case ticker's form tells, as a row of `symbols.csv`."""
    if is_volatility_index(ticker):
        return {"kind": "index"}
    bare = without_venue(ticker)
    exchange = {"calendar": "XSHG", "currency": "CNY"} if _MAINLAND.fullmatch(bare) else {}
    for form, row in _COMPILED:
        if match := form.fullmatch(bare):
            return exchange | row | {field: text for field, text in match.groupdict().items() if text}
    return {"X:": {"kind": "coin"}, "I:": {"kind": "index"}}.get(ticker[:2]) or exchange or _told_by_words(bare)


def _told_by_words(name: str) -> dict[str, str]:
    """A file's name may hold a ticker among other words, as `kraken_XBTUSD_1440` does."""
    words = re.split(r"[_ -]+", name)
    told = (told_by_form(word) for word in words) if len(words) > 1 else ()
    return next((row for row in told if row.get("kind") in ("coin", "rate")), {})


def may_be_listing(ticker: str) -> bool:
    """Whether a ticker that looks like a coin's could as well be a share's in some currency, as `ACME-EUR` could."""
    return re.fullmatch(rf"(?!{_MAIN_COIN}-)\w+-{_MONEY}", ticker) is not None


def is_volatility_index(ticker: str) -> bool:
    return _VOLATILITY.fullmatch(without_venue(ticker)) is not None


def names_currency(name: str, code: str) -> bool:
    """Whether a name such as "Japanese yen" means this currency alone, and not a pair."""
    own = f"{CURRENCY_NAMES.get(code, code)}|{code}"
    if re.fullmatch(rf"(?:the )?(?:{own})", name, re.IGNORECASE):
        return True
    # "Dollar yen" starts with another currency, and "Canadian dollar" is not the dollar.
    any_currency = "|".join([*CURRENCY_NAMES.values(), *CURRENCY_NAMES])
    starts_with_currency = re.match(rf"(?:the )?(?:{any_currency})\b", name, re.IGNORECASE)
    return not starts_with_currency and bool(re.fullmatch(rf"(?:[\w.']+ ){{1,3}}(?:{own})", name, re.IGNORECASE))
