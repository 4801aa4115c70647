"""Japanese and Chinese comments, word for word in English, so that the oracle can judge them too."""

import calendar
import re

DIGITS = {
    character: str(value)
    for value, characters in enumerate(["一", "二两", *"三四五六七八九十"], 1)
    for character in characters
}
UNITS = {"週間": "week", "カ月": "month", "年": "year", "周": "week", "个月": "month"}


def reach(match):
    return f" in {match[1]} {UNITS[match[2]]}s "


def since(match):
    year, month, day = match.groups()
    return " ".join(filter(None, [" since", day, calendar.month_name[int(month)], year])) + " "


SINCE = r"(?:(\d+)年)?(\d+)月(?:(\d+)日)?"
JAPANESE = [
    (r"(\d+)万(\d*)", lambda match: str(int(match[1]) * 10000 + int(match[2] or 0))),
    ("^[は、]", ""),
    (r"売買再開で([\d.]+)%(高|安)", r" resumed \2 \1 pct"),
    (r"(?:\d+年)?\d+月\d+日比([\d.]+)%(高|安)", r" resumed \2 \1 pct"),
    (r"(?:売買再開で|(?:\d+年)?\d+月\d+日比)横ばい", "resumed flat"),
    (r"([^、]+?ぶり)に([\d.]+)[円元]?(?:ドル)?台を回復", r" first close above \2 \1"),
    (r"([^、]+?ぶり)に([\d.]+)[円元]?(?:ドル)?割れ", r" first close below \2 \1"),
    (r"過去(\d+(?:週間|カ月|年))の最(高値|安値)", r"\1ぶり\2"),
    (r"(上昇率|下落率)は(.+?)の大きさ", r"\2の\1"),
    (r"([^、]+?(?:ぶり|以来))の?(高値|安値|上昇率|下落率)", r"\2\1"),
    (r"(\d+)(週間|カ月|年)ぶり", reach),
    (SINCE + "以来", since),
    (r"(\d+)(?:営業)?日ぶりに?反発", lambda match: f" snaps {int(match[1]) - 1}-day losing streak, rebounds "),
    (r"(\d+)(?:営業)?日ぶりに?反落", lambda match: f" snaps {int(match[1]) - 1}-day winning streak, turns lower "),
    (r"(\d+)(?:営業)?日(続伸|連続で上昇)", r" \1th straight gain "),
    (r"(\d+)(?:営業)?日(続落|連続で下落)", r" \1th straight loss "),
    (r"(\d+)連騰で止まる", r" snaps \1-day winning streak "),
    (r"(\d+)日続落で止まる", r" snaps \1-day losing streak "),
    (r"(週|月|年|四半期)間?では?([\d.]+%)?(高|安|上昇|下落)", r" \3 \2 on \1 "),
    (r"([\d.]+)[円元]?(台を?回復|を突破)", r" tops \1 "),
    (r"([\d.]+)[円元]?(割れ|を割り込む)", r" below \1 "),
    *{
        "年初来高値(を更新)?": "highest since December",
        "年初来安値(を更新)?": "lowest since December",
        "の?(史上|過去)?最高値(を?更新)?": "record",
        "ストップ高": "limit-up",
        "ストップ安": "limit-down",
        "高値": "highest",
        "安値": "lowest",
        "上昇率": "biggest gain",
        "下落率": "biggest fall",
        "続伸|上げ幅(拡大|を広げる)": "extends gains",
        "続落|下げ幅(拡大|を広げる)": "extends losses",
        "反発": "rebounds",
        "反落": "turns lower",
        "急伸|急騰": "jumps",
        "急落": "tumbles",
        "(ほぼ)?(横ばい|変わらず)|小動き": "flat",
        "小幅[にな]?|小": "slightly",
        "大幅に?|急": "sharply",
        "終値(は|で|として)?": "ends",
        "値上がり|高|上昇": "up",
        "値下がり|安|下落": "down",
        "%": "pct",
        "週": "week",
        "月": "month",
        "四半期|季度": "quarter",
        "年": "year",
        "前日比|、": ",",
    }.items(),
]
CHINESE = [
    ("[一二两三四五六七八九十]", lambda match: DIGITS[match[0]]),
    (r"(?:复牌|较(?:\d+年)?\d+月\d+日)(涨|跌)([\d.]+)%", r" resumed \1 \2 pct"),
    (r"(?:复牌|较(?:\d+年)?\d+月\d+日)持平", "resumed flat"),
    (r"([^，]+?来)首次收于([\d.]+)[元点]?上方", r" first close above \2 \1"),
    (r"([^，]+?来)首次收于([\d.]+)[元点]?下方", r" first close below \2 \1"),
    (r"(?:创|刷新)([^，]+?)(新高|高位|新低|低位|最大(?:单日)?[涨跌]幅)", r"\2\1"),
    (SINCE + "以来", since),
    (r"(\d+)(周|个月|年)以?来?", reach),
    (r"(?:结束|终结)(\d+)日?连涨", r" snaps \1-day winning streak "),
    (r"(?:结束|终结)(\d+)日?连跌", r" snaps \1-day losing streak "),
    (r"(?:录得|走出)(\d+)连涨|连续(\d+)日上涨|连涨(\d+)日", r" \1\2\3th straight gain "),
    (r"(?:录得|走出)(\d+)连跌|连续(\d+)日下跌|连跌(\d+)日", r" \1\2\3th straight loss "),
    (r"[本全](周|月|季度|年)(?:累计?)?(涨|跌)([\d.]+%)", r" \2 \3 on \1 "),
    (r"(?:站上|突破|收复|重回)([\d.]+)[元点]?(关口)?", r" tops \1 "),
    (r"(?:失守|跌破)([\d.]+)[元点]?(关口)?", r" below \1 "),
    *{
        "新高年内": "highest since December",
        "新低年内": "lowest since December",
        "新高历史": "record",
        "封于涨停": "limit-up",
        "封于跌停": "limit-down",
        "新高|高位": "highest",
        "新低|低位": "lowest",
        "最大(单日)?涨幅": "biggest gain",
        "最大(单日)?跌幅": "biggest fall",
        "延续涨势|续涨": "extends gains",
        "延续跌势|续跌": "extends losses",
        "反弹": "rebounds",
        "大涨|飙升": "jumps",
        "大跌|重挫": "tumbles",
        "基本收平": "ends flat",
        "(基本|大致)持平": "flat",
        "小幅|微": "slightly",
        "大幅": "sharply",
        "收盘|收": "ends",
        "上涨|上扬|走高|涨|高": "up",
        "下跌|回落|走低|跌|低": "down",
        "%": "pct",
        "周": "week",
        "月": "month",
        "四半期|季度": "quarter",
        "年": "year",
        "，": ",",
    }.items(),
]


def in_english(text, name, language, last_traded):
    text = text.removeprefix(name)
    for pattern, english in {"ja": JAPANESE, "zh": CHINESE}[language]:
        text = re.sub(pattern, f" {english} " if isinstance(english, str) and "\\" not in english else english, text)
    text = re.sub(r"resumed +(flat|\w+ +[\d.]+ pct)", rf"\1 since {last_traded.day} {last_traded:%B}", text)
    return " ".join([name, *text.split()])
