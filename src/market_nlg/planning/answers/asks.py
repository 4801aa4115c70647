"""Joining the intents that a model has found to the measures that the question's own words make.

Where each word of a measure is known, the words decide. Where some are not, a model may know better.
"""

from collections.abc import Sequence

from market_nlg.planning.answers.intents import DECISIONS, EXACT, FORECASTS, MEASURED, SUMS, VAGUE, shown_cues
from market_nlg.reading.question_asks import Ask, ask_over
from market_nlg.reading.question_parts import SHORT_CLAUSE
from market_nlg.reading.question_rules import is_decisive
from market_nlg.reading.question_terms import ANY, EVERYDAY, IDLE, SENSE, Term, learnt_for
from market_nlg.reading.question_times import TIMES, Named
from market_nlg.reading.questions import Question

_MOST_ASKS = 6
_SHORT = 16
"""The most words in a question that is answered against a model's reading although some of them are not listed."""
_NOT_OVERRULED = frozenset((*FORECASTS, *DECISIONS, "why", "other"))
"""In "a bounce on the way?" and "how is the market doing?", the words of a plain move ask for none."""
_OF_A_HOLDING = {"quote": "profit", "performance": "profit", "total_return": "profit", "mean_price": "average_cost"}
"""Beside a cost, "the return" and "the average price" are the asker's own."""
_LEVELS = {"from_high": "high", "from_low": "low", "high": "high", "low": "low", "average": "average", "open": "open"}
"""The prices that a percentage may be taken from, by the intent that their words make."""
_FROM_THE_CHART = frozenset(("take_profit", "stop", "target"))
_HOW_FAR = ("from", "amount", "percent", "reach")
_NAMING_A_PRICE = ("high", "low", "peak", "trough", "price", "close", "been", "reach")


def asks_of(intents: Sequence[str], question: Question) -> list[Ask]:
    if all(intent in SUMS and intent not in question.cues for intent in intents):  # A sum's own cue knows better.
        intents = [intent for intent in question.cues if intent in SUMS] or intents
    if "afford" in question.cues and question.own_figures("sum") and set(intents) <= {"hold", "entry", "offtopic"}:
        intents = ["afford", *(intent for intent in intents if intent in question.cues)]
    if question.figures and _asks_how_far_a_level_is(intents, question):
        intents = ["distance", *(intent for intent in intents if intent not in ("stop", "target", "profit"))]
    if "unknown" in question.cues and not {*SUMS, "timing", "streak"}.isdisjoint(intents):
        return [Ask("unknown", 0, ())]
    if not question.shape.asks and EXACT.isdisjoint(intents):
        return [Ask(intent, 0, ()) for intent in intents]
    shown = shown_cues(question)
    if "percent_price" in shown and any(ask.intent in _LEVELS and "rate" in ask.senses for ask in question.shape.asks):
        return [_percent_from(ask) for ask in question.shape.asks if ask.intent in _LEVELS]

    composed = [ask for ask in question.shape.asks if ask.clause in shown.get(ask.intent, ())][:_MOST_ASKS]
    if _words_decide(intents, list(shown), composed, question):
        intents = list(shown)
    elif MEASURED.isdisjoint(intents):
        composed = []
    if own := {ask.intent for ask in composed if _is_of_a_holding(ask, question)}:
        composed = [ask for ask in composed if ask.intent not in own]
        intents = [_OF_A_HOLDING[intent] if intent in own else intent for intent in intents]
    asks = _joined(_without_needless(intents, question, "percent_price" in shown), composed, list(shown), question)
    return [_with_any_start(asks[0], question)] if len(asks) == 1 else asks


def _with_any_start(ask: Ask, question: Question) -> Ask:
    """A remark may say when a change runs from: "I haven't looked since May. How has it done?"."""
    if ask.intent != "performance" or ask.times or "today" in ask.senses:
        return ask
    if [named.time.since for named in question.times] == [True]:
        return ask._replace(times=(Named(0),))
    words = [word for clause in question.shape.clauses for word in clause if word.sense == "since"]
    return ask._replace(words=(*ask.words, *words), unused=ask.unused | {"since"}) if words else ask


def _asks_how_far_a_level_is(intents: Sequence[str], question: Question) -> bool:
    """As in "My target is 65. How far is that?", where the chart's own target is not wanted."""
    clauses = {clause for level in ("stop", "target") if level in intents for clause in question.cues.get(level, ())}
    is_named = any(figure.clause in clauses for figure in question.own_figures("price"))
    return is_named and any(word.sense in _HOW_FAR for clause in question.shape.clauses for word in clause)


def _is_of_a_holding(ask: Ask, question: Question) -> bool:
    if ask.intent == "performance" and "buy" in ask.senses and ask.clause in question.cues.get("traded", ()):
        return True
    if ask.intent == "performance" and ask.senses.isdisjoint((*TIMES, "today", "own")):  # "I bought in May. Return?"
        told = [{word.sense for word in question.shape.clauses[clause]} for clause in question.cues.get("traded", ())]
        if any({"buy", "time"} <= senses for senses in told):
            return True
    return ask.intent in _OF_A_HOLDING and not ask.times and bool(question.own_figures("cost"))


def _words_decide(intents: Sequence[str], shown: Sequence[str], composed: Sequence[Ask], question: Question) -> bool:
    """Whether the lexicon's reading of a question with one right figure is to be taken in place of the model's."""
    if not EXACT.issuperset(shown) or (question.names_foreign and EXACT.isdisjoint(intents)):
        return False
    if any(intent in SUMS for intent in shown) and EXACT.issuperset(intents) and set(shown).isdisjoint(intents):
        return True
    terms = question.shape.terms
    is_dated = all(ask.times or ask.intent != "performance" for ask in composed)
    is_beyond_doubt = is_dated and len(terms) <= _SHORT and all(term.is_plain for ask in composed for term in ask.terms)
    is_in_doubt = "other" in intents or not (is_beyond_doubt or _NOT_OVERRULED.isdisjoint(intents))
    if not composed or (VAGUE.issuperset(shown) and is_in_doubt):
        return False
    has_stray_number = any(ask.intent in VAGUE and ask.senses & {"number", "rate"} for ask in composed)
    if has_stray_number or question.own_figures("sum", "cost", "sale") or any(ask.unused for ask in composed):
        return False
    # A remark may be made of known words too, so one that is not put as a question must have only plain ones.
    is_understood = len(terms) <= _SHORT or all(term.users - {IDLE} for term in terms)
    is_asked = "asks" in question.cues and is_understood and not any(map(unknown_terms, composed))
    is_a_request = is_dated and len(question.shape.clauses) == 1 and all(_is_everyday(term) for term in terms)
    return is_asked or is_a_request or all(term.is_plain for term in terms)


def _is_everyday(term: Term) -> bool:
    return term.is_plain or EVERYDAY in term.users


def _without_needless(intents: Sequence[str], question: Question, has_percentage: bool) -> list[str]:
    """A sum whose answer holds another's, or that the question's own numbers call for, takes its place."""
    cues, needless = question.cues, set[str]()
    if has_percentage and not _FROM_THE_CHART.isdisjoint(intents):
        intents, needless = ["percent_price", *intents], set(_FROM_THE_CHART)
    if "percent_price" in intents and "supposed_move" in cues and question.own_figures("shares"):
        # "If it falls 5%, how much do I lose?" asks for money, and its answer gives that price too.
        money = "profit" if question.own_figures("cost") else "worth"
        if money in cues:
            intents = [money if intent == "percent_price" else intent for intent in intents]
    if len(intents) > 1 and not question.figures:
        needless.add("afford")
    if len(intents) > 1 and not question.own_figures("percent"):
        needless.add("percent_price")
    if "afford" in intents and question.figures and set(cues.get("hold", ())) <= set(cues.get("afford", ())):
        needless.add("hold")  # "How many shares must I sell?" asks for no advice.
    if "profit" in intents:
        needless |= {"distance", "worth"}
        if "profit" in cues and "reach" not in cues:  # "What do I make if it goes to 90?" only supposes that price.
            needless.add("reach")
        if set(cues.get("breakeven", ())).isdisjoint(cues.get("asks", ())):  # "I'm stuck at 120. How far down am I?"
            needless.add("breakeven")
    return [intent for intent in dict.fromkeys(intents) if intent not in needless]


def _joined(intents: Sequence[str], composed: Sequence[Ask], shown: Sequence[str], question: Question) -> list[Ask]:
    """A measure that only the model found replaces one that was read with doubt. Other intents come beside them."""
    guessed = [intent for intent in intents if intent in MEASURED and all(ask.intent != intent for ask in composed)]
    asks = []
    for ask in composed:
        is_doubtful = bool(unknown_terms(ask) or ask.unused)
        if is_doubtful and guessed and (ask.intent in VAGUE or guessed[0] in shown):
            asks.append(_found_elsewhere(guessed.pop(0), question, {ask.clause}))
        elif ask.intent in intents or guessed or not is_doubtful:
            asks.append(ask)

    clauses = {ask.clause for ask in asks}
    others = [intent for intent in intents if intent not in MEASURED or intent in guessed]
    if asks:
        is_rest_chatter = clauses.issuperset(question.cues.get("asks", ())) and not any(map(unknown_terms, asks))
        uncued = [intent for intent in others if intent not in shown and intent not in SUMS]
        others = [intent for intent in others if not (intent in uncued and (intent in MEASURED or is_rest_chatter))]
    free = set(range(len(question.shape.clauses))) - clauses
    rest = [_found_elsewhere(intent, question, free) if intent in EXACT else Ask(intent, 0, ()) for intent in others]
    return [*rest, *asks] if others[:1] == intents[:1] else [*asks, *rest]


def _percent_from(ask: Ask) -> Ask:
    """So "10% below the 52-week high" is a price. "More than 10% below it" only asks for the distance."""
    if "rate" not in ask.senses or not ask.senses.isdisjoint(("more", "less", "at_least", "at_most")):
        return ask
    return ask._replace(intent="percent_price", measure=_LEVELS[ask.intent], unused=ask.unused - {"rate"})


def _found_elsewhere(intent: str, question: Question, clauses: set[int]) -> Ask:
    """The ask of an intent that only a cue or a model shows. Clauses of mere chatter are no part of it."""
    shape, cues = question.shape, question.cues
    own = {*cues.get(intent, ()), *cues.get("asks", ())} & clauses or clauses
    if intent in SUMS:
        own |= {*cues.get("traded", ()), *(figure.clause for figure in question.figures)} & clauses
        own |= {clause for clause in clauses if shape.sizes[clause] <= SHORT_CLAUSE + 1}
    plain = {clause for clause in clauses if all(term.is_plain for term in shape.terms if term.clause == clause)}
    return ask_over(intent, {clause: shape.clauses[clause] for clause in sorted(own | plain)}, shape.terms)


def is_beyond_its_words(ask: Ask, question: Question) -> bool:
    """Whether its words ask for something else. A model's guess stands only on words that the lexicon lacks."""
    if ask.intent not in MEASURED:
        return False
    is_a_guess = ask.intent not in question.cues and ask.intent not in VAGUE and not ask.measure
    return is_decisive(ask.unused) or (is_a_guess and all(term.is_plain for term in ask.terms))


def unknown_terms(ask: Ask, *also: str) -> list[Term]:
    """Its words that have no sense, and are not known to change nothing for it or for these other intents."""
    users = {ANY, EVERYDAY, SENSE, ask.intent, learnt_for(ask.intent), *also}
    # In "how many days did it plummet?" and "the highest kurtosis", the word that is not known is the measure itself.
    is_of_a_price = ask.intent == "quote" or (ask.intent in ("high", "low") and "asked" not in ask.senses)
    lacks_its_measure = ask.intent == "elapsed" or (is_of_a_price and ask.senses.isdisjoint(_NAMING_A_PRICE))
    users.update(() if lacks_its_measure else [IDLE])
    return [term for term in ask.terms if users.isdisjoint(term.users)]
