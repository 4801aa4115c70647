"""Japanese and Chinese reports put word for word into the English that the oracle reads.

It shares no code with the package. Whatever it does not know stays as it is, and the oracle then refuses it.
"""

import calendar
import re
from datetime import date
from decimal import Decimal

WORDS = {
    **dict.fromkeys(("涨", "上涨", "微涨", "小幅上涨", "大涨", "大幅上涨", "高", "上昇", "値上がり"), "rose"),
    **dict.fromkeys(("跌", "下跌", "微跌", "小幅下跌", "大跌", "大幅下跌", "安", "下落", "値下がり"), "fell"),
    **dict.fromkeys(("持平", "変わらず"), "were unchanged"),
    **dict.fromkeys(("新高", "高値"), "high"),
    **dict.fromkeys(("新低", "安値"), "low"),
    **dict.fromkeys(("上方", "上回"), "above"),
    **dict.fromkeys(("下方", "下回"), "below"),
    **dict.fromkeys(("涨幅", "盈利", "続伸", "上昇率", "プラス"), "gain"),
    **dict.fromkeys(("跌幅", "亏损", "続落", "下落率", "マイナス"), "loss"),
    **dict.fromkeys(("浮盈", "含み益"), "more"),
    **dict.fromkeys(("浮亏", "含み損"), "less"),
    **dict.fromkeys(("连涨", "反落"), "winning"),
    **dict.fromkeys(("连跌", "反発"), "losing"),
    **dict.fromkeys(("个交易日", "日", "单日", "営業日", ""), "day"),
    **dict.fromkeys(("周", "单周", "本周", "週", "週間", "今週"), "week"),
    **dict.fromkeys(("个月", "单月", "本月", "カ月", "月間", "今月"), "month"),
    **dict.fromkeys(("个季度", "单季", "本季度", "四半期", "今四半期"), "quarter"),
    **dict.fromkeys(("年", "年度", "今年", "年間", "年初来"), "year"),
    **{"跑赢": "outperformed", "跑输": "underperformed", "领涨": "gainers", "领跌": "decliners"},
}
CURRENCIES = {"美元": "USD", "米ドル": "USD", "日元": "JPY", "円": "JPY", "人民币": "CNY", "人民元": "CNY"}
PARTS = {"N": r"([\d.]+(?: [mb]illion)?)", "S": r"((?:«[^»]+»)?)", "D": r"‹([^›]+)›", "L": r"((?:«[^»]+»、?)+)"}
"""A number, a name or none, a date, and a list of names."""
QUARTERS = dict(
    zip(
        ("一", "二", "三", "四", "1～3", "4～6", "7～9", "10～12"),
        ("first", "second", "third", "fourth") * 2,
        strict=True,
    )
)

# In a gloss, {0} is the first group as it is, and {w[0]} is its English word.
CHINESE = [
    ("不过，|其他市场方面，|此外，|大盘方面，|累计|按成本计算，|目前", ""),
    ("该股|该指数", "«it»"),
    (r"<S>⟦(.*?)⟧", "⟦{1}⟧{0}"),
    (r"<S>((?:微|小幅|大幅?)?[上下]?[涨跌])<N>，[涨跌]幅<N>%，收?报<N>", "{0} {w[1]} {2}, or {3}%, to {4}"),
    (r"<S>(领[涨跌])，[涨跌]<N>%，报<N>", "{0} led the {w[1]}, rising {2}% to {3}"),
    (r"<S>((?:微|小幅|大幅?)?[上下]?[涨跌])<N>%，收?报<N>", "{0} {w[1]} {2}% to {3}"),
    (r"(«[^»]+»)((?:微|小幅|大幅?)?[上下]?[涨跌])<N>%", "{0} {w[1]} {2}%"),
    (r"(«[^»]+»)持平，收?报<N>", "{0} was unchanged at {1}"),
    (r"(«[^»]+»)持平", "{0} was unchanged"),
    (r"<S>(?:收盘)?(?:创|刷新)历史新高", "{it[0]} closed at a record high"),
    (r"<S>创<D>以来收盘(新[高低])", "{it[0]} closed at its {w[2]}est since {1}"),
    (r"<S>创52周收盘(新[高低])", "{it[0]} posted a 52-week closing {w[1]}"),
    (r"<S>创至少<N>年来收盘(新[高低])", "{it[0]} closed at its {w[2]}est in at least {1} years"),
    (r"<S>自<D>以来首次收于<N>([上下]方)", "{it[0]} closed {w[3]} {2} for the first time since {1}"),
    (r"<S>连续<N>(个交易日|周|个月|个季度|年)上涨", "{it[0]} posted its {1}th {w[2]} gain"),
    (r"<S>连续<N>(个交易日|周|个月|个季度|年)下跌", "{it[0]} posted its {1}th {w[2]} loss"),
    (r"<S>结束<N>(日|周|个月|个季度|年)(连[涨跌])", "{it[0]} snapped a {1}-{w[2]} {w[3]} streak"),
    (r"<S>创<D>以来最大(单.|年度)([涨跌]幅)", "{it[0]} posted its biggest {w[2]} {w[3]} since {1}"),
    (r"<S>创至少<N>年来最大(单.|年度)([涨跌]幅)", "{it[0]} posted its biggest {w[2]} {w[3]} in at least {1} years"),
    (r"组合跑赢<S><N>个百分点", "portfolio beat {0} by {1} percentage points"),
    (r"组合跑输<S><N>个百分点", "portfolio trailed {0} by {1} percentage points"),
    (r"<S>(跑[赢输])<S><N>个百分点", "{0} {w[1]} {2} by {3} percentage points"),
    (r"最高<N>，最低<N>", "it traded between {1} and {0}"),
    (r"成交量<N>股，20日均量为<N>股", "volume was {0}, compared with a 20-day average of {1}"),
    (r"成交量<N>股，为20日均量的<N>倍", "volume was {0}, {1} times the 20-day average"),
    (r"成交量<N>股", "volume was {0}"),
    (r"<S>成交量为20日均量的<N>倍", "{it[0]} {1} times"),
    (r"<S>为<N>倍", "{0} {1} times"),
    (r"较52周最高价<N>低<N>%", "{1}% below its 52-week high of {0}"),
    (r"较52周最低价<N>高<N>%", "{1}% above its 52-week low of {0}"),
    (r"<N>只股票中，<N>只(上涨|下跌)", "{1} of the {0} stocks {w[2]}"),
    (r"<N>只股票全部(上涨|下跌|持平)", "all {0} stocks {w[1]}"),
    (r"两只股票均(上涨|下跌|持平)", "both stocks {w[0]}"),
    (r"共<N>只股票触及52周(新[高低])，包括<L>", "a total of {0} stocks hit 52-week {w[1]}s, among them {2}"),
    (r"<N>只(上涨|下跌|持平)", "{0} {w[1]}"),
    (r"<L>(?:盘中|期[间内])?触及52周(新[高低])", "{0} hit 52-week {w[1]}s"),
    (r"(?:盘中|期[间内])触及52周(新[高低])", "it hit a 52-week {w[0]}"),
    (r"<S>持仓盈利<N>", "the position in {0} gained {1}"),
    (r"<S>持仓亏损<N>", "the position in {0} lost {1}"),
    (r"组合盈利<N>，涨幅<N>%", "portfolio gained {0}, or {1}%"),
    (r"组合亏损<N>，跌幅<N>%", "portfolio lost {0}, or {1}%"),
    (r"组合持仓(?:市值|净市值为(负))<N>", "portfolio is worth {minus[0]}{1}"),
    (r"，持仓市值<N>", ", for a total value of {0}"),
    (r"，持仓净市值为负<N>", ", for a net value of minus {0}"),
    (r"<S>(?:贡献|拖累)最大，(盈利|亏损)<N>", "{0}, with a {w[1]} of {2}"),
    (r"，其次是", ", followed by "),
    (r"持仓仅<S>一只，共<N>股，最新价<N>", "it consists of {1} shares of {0}, last priced at {2}"),
    (r"仅<S>(盈利|亏损)，金额为<N>", "the only {w[1]}, of {2}, came from {0}"),
    (r"持仓(浮[盈亏])<N>，(?:盈利|亏损)比例<N>%", "the holdings are worth {1}, or {2}%, {w[0]} than they cost"),
]
JAPANESE = [
    ("一方、|他の市場では、|このほか、|相場全体では、|前(?:日|週末|月末|年末)比|騰落率で|取得価額に対する", ""),
    (r"(?:で取引を終えた|で引けた|だった|となった|となっている|で推移している)(?=。)", ""),
    (r"(?:同銘柄は|<S>は)?⟦(.*?)⟧(?=[\d横])", "⟦{1}⟧{0}"),
    ("同銘柄は", ""),
    (r"<S>は<N>（<N>%）(高|安|上昇|下落)(?:の|し、)<N>", "{0} {w[3]} {1}, or {2}%, to {4}"),
    (r"<S>が上昇率首位で、<N>%高の<N>", "{0} led the gainers, rising {1}% to {2}"),
    (r"<S>が下落率首位で、<N>%安の<N>", "{0} led the decliners, falling {1}% to {2}"),
    (r"<S>は<N>%(高|安)の<N>", "{0} {w[2]} {1}% to {3}"),
    (r"<S>が?<N>%(高|安)", "{it[0]} {w[2]} {1}%"),
    (r"<S>は横ばいの<N>", "{0} was unchanged at {1}"),
    (r"<S>が?横ばい", "{it[0]} was unchanged"),
    (r"<S>は?(?:終値で最高値を更新した|終値は史上最高値)", "{it[0]} closed at a record high"),
    (r"<S>は?終値[はで]<D>以来の([高安]値)(?:を付けた)?", "{it[0]} closed at its {w[2]}est since {1}"),
    (r"<S>は?終値で52週([高安]値)を更新した", "{it[0]} posted a 52-week closing {w[1]}"),
    (r"<S>は?終値[はで]少なくとも<N>年ぶりの([高安]値)", "{it[0]} closed at its {w[2]}est in at least {1} years"),
    (r"<S>は?終値で<D>以来初めて<N>を([上下]回)った", "{it[0]} closed {w[3]} {2} for the first time since {1}"),
    (r"<S>は?<N>(日|週|カ月|四半期|年)(続[伸落])した", "{it[0]} posted its {1}th {w[2]} {w[3]}"),
    (r"<S>は?<N>(営業日|週|カ月|四半期|年)ぶりに(反[発落])した", "{it[0]} snapped a {less[1]}-{w[2]} {w[3]} streak"),
    (r"<S>の?(.間|四半期|)(上昇率|下落率)は<D>以来の大きさ", "{it[0]} posted its biggest {w[1]} {w[2]} since {3}"),
    (
        r"<S>の?(.間|四半期|)(上昇率|下落率)は少なくとも<N>年ぶりの大きさ",
        "{it[0]} posted its biggest {w[1]} {w[2]} in at least {3} years",
    ),
    (r"ポートフォリオの騰落率は<S>を<N>上回っ(?:た|ている)", "portfolio beat {0} by {1} percentage points"),
    (r"ポートフォリオの騰落率は<S>を<N>下回っ(?:た|ている)", "portfolio trailed {0} by {1} percentage points"),
    (r"<S>は?<S>を<N>上回っ(?:た|ている)", "{it[0]} outperformed {1} by {2} percentage points"),
    (r"<S>は?<S>を<N>下回っ(?:た|ている)", "{it[0]} underperformed {1} by {2} percentage points"),
    (r"高値は<N>で、安値は<N>", "it traded between {1} and {0}"),
    (r"出来高は<N>株で、20日平均出来高は<N>株", "volume was {0}, compared with a 20-day average of {1}"),
    (r"出来高は<N>株で、20日平均の<N>倍", "volume was {0}, {1} times the 20-day average"),
    (r"出来高は<N>株", "volume was {0}"),
    (r"<S>の?出来高は20日平均の<N>倍", "{it[0]} {1} times"),
    (r"<S>は<N>倍", "{0} {1} times"),
    (r"52週([高安]値)の<N>を<N>%([上下]回)(?:り|っている)", "{2}% {w[3]} its 52-week {w[0]} of {1}"),
    (r"<N>銘柄のうち(値.がり)が<N>銘柄", "{2} of the {0} stocks {w[1]}"),
    (r"<N>銘柄(?:すべてが|とも)(値.がり|変わらず)(?:した)?", "all {0} stocks {w[1]}"),
    (r"<L>など<N>銘柄が52週([高安]値)を付けた", "a total of {1} stocks hit 52-week {w[2]}s, among them {0}"),
    (r"(値.がり|変わらず)が<N>銘柄", "{1} {w[0]}"),
    (r"<L>が(?:一時|期間中に|この間に)?52週([高安]値)を付けた", "{0} hit 52-week {w[1]}s"),
    (r"(?:一時|期間中に|この間に)52週([高安]値)を付けた", "it hit a 52-week {w[0]}"),
    (r"<S>が<N>のプラス寄与", "the position in {0} gained {1}"),
    (r"<S>が<N>のマイナス寄与", "the position in {0} lost {1}"),
    (r"ポートフォリオの損益は<N>（<N>%）のプラス", "portfolio gained {0}, or {1}%"),
    (r"ポートフォリオの損益は<N>（<N>%）のマイナス", "portfolio lost {0}, or {1}%"),
    (r"ポートフォリオの評価額は(マイナス)?<N>", "portfolio is worth {minus[0]}{1}"),
    (r"。評価額はマイナス<N>", ", for a net value of minus {0}"),
    (r"。評価額は<N>", ", for a total value of {0}"),
    (r"(プラス|マイナス)寄与が最も大きかったのは<S>（<N>）", "{1}, with a {w[0]} of {2}"),
    (r"で、(.*?)が続いた", ", followed by {0}"),
    (r"保有銘柄は<S>の<N>株のみで、直近の株価は<N>", "it consists of {1} shares of {0}, last priced at {2}"),
    (r"(プラス|マイナス)寄与は<S>（<N>）のみ", "the only {w[0]}, of {2}, came from {1}"),
    (r"(含み[益損])は<N>（<N>%）", "the holdings are worth {1}, or {2}%, {w[0]} than they cost"),
]


def gloss(paragraph, language, names, today):
    """`names` has the English name of each series by its name in the text."""
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    order = list(names)
    # A name may hold digits, so until the end it is a letter of its own.
    text = re.sub(f"({known}) ?", lambda found: f"«{chr(0xE000 + order.index(found[1]))}»", paragraph)
    text = _periods(_dates(_numbers(text)), today)
    text = re.sub(
        f"({'|'.join(CURRENCIES)})(?:建て)?(?=组合|ポートフォリオ)", lambda found: CURRENCIES[found[1]] + " ", text
    )
    for pattern, english in {"zh": CHINESE, "ja": JAPANESE}[language]:
        text = re.sub(re.sub("<([A-Z])>", lambda part: PARTS[part[1]], pattern), _filler(english), text)
    text = re.sub(r"((?:[A-Z]{3} )?portfolio)", r"the \1", text.replace("decliners, rising", "decliners, falling"))
    text = re.sub(r"⟦(.*?)⟧", r"\1, ", re.sub(r"（(.*?)）", r" (\1)", text)).replace(")、", ") and ")
    text = re.sub("[，、]", ", ", text).replace("。", ". ").strip()
    return re.sub("«(.*?)»", lambda found: "it" if found[1] == "it" else names[order[ord(found[1]) - 0xE000]], text)


def _filler(english):
    def fill(found):
        groups = [group or "" for group in found.groups()]
        return english.format(
            *groups,
            w=[WORDS.get(group) for group in groups],
            it=[group or "it" for group in groups],
            minus=["minus " if group else "" for group in groups],
            less=[int(group) - 1 if group.isdigit() else None for group in groups],
        )

    return fill


def _numbers(text):
    text = re.sub(r"([\d.]+)万(?=股)", lambda found: f"{Decimal(found[1]) / 100:.4f} million", text)
    text = re.sub(r"([\d.]+)亿(?=股)", lambda found: f"{Decimal(found[1]) / 10:.3f} billion", text)
    text = re.sub(r"約(?:(\d+)億)?(\d+万)?(?=株)", _in_millions, text).replace("約", "")
    text = re.sub(r"円(\d\d)銭", r".\1", text)
    text = re.sub(r"(\d+)万([\d.]*)", lambda found: str(int(found[1]) * 10_000 + Decimal(found[2] or 0)), text)
    text = re.sub(r"(\d+)億([\d.]*)", lambda found: str(int(found[1]) * 10**8 + Decimal(found[2] or 0)), text)
    return re.sub(r"(?<=\d)(?:点|[美日港]?元|ドル|円|ポイント)", "", text)


def _in_millions(found):
    return f"{int(found[1] or 0) * 100 + Decimal((found[2] or '0').rstrip('万')) / 100:.2f} million"


def _dates(text):
    def english(found):
        year, month, day = found.groups()
        return "‹" + " ".join(filter(None, (day, month and calendar.month_name[int(month)], year))) + "›"

    return re.sub(r"(?=\d)(?:(\d{4})年)?(?:(\d\d?)月(?:(\d\d?)日)?)?(?<=[年月日])(?=以来)", english, text)


def _periods(text, today):
    """Each phrase that names the time of a sentence, in brackets."""
    after = r"(?:，|の|は、|では、|で(?=[\d横])|(?=[微小大]|[上下]?[涨跌]|持平))"
    for pattern, english in (
        (r"(\d\d?)月(\d\d?)日", lambda found: f"on {date(today.year, int(found[1]), int(found[2])):%A}"),
        (r"([一二三四])季度|(\d+～\d+)月期", lambda found: f"in the {QUARTERS[found[1] or found[2]]} quarter"),
        (r"(\d\d?)月", lambda found: f"in {calendar.month_name[int(found[1])]}"),
        (r"(\d{4})年", lambda found: f"in {found[1]}"),
        (
            r"(本周|本月|本季度|今年|今週|今月|今四半期|週間|月間|四半期|年間|年初来)(?:以来)?",
            lambda found: f"this {WORDS[found[1]]}",
        ),
    ):
        text = re.sub(rf"(?<![\d‹])(?:{pattern}){after}", lambda found, english=english: f"⟦{english(found)}⟧", text)
    return text
