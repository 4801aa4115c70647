"""What an answer can say, and which of it answers which question.

A topic is one thing that a clause can state. The topics of a group exclude each other, or stand in for each other,
the most telling first. An intent is one thing that a question can ask.
"""

from collections.abc import Collection

# group: (the kind of claim, its topics)
_TABLE = {
    "no_answer": ("out_of_scope", "no_answer"),
    "no_other": ("out_of_scope", "no_other"),
    "no_reason": ("out_of_scope", "no_reason"),
    "no_news": ("out_of_scope", "no_news"),
    "no_fundamentals": ("out_of_scope", "no_fundamentals"),
    "no_options": ("out_of_scope", "no_options"),
    "no_indicator": ("out_of_scope", "no_indicator"),
    "no_timing": ("out_of_scope", "no_timing"),
    "no_forecast": ("out_of_scope", "no_forecast"),
    "position": ("position", "gain loss at_cost"),
    "recovery": ("position", "recovery no_cost"),
    "distance": ("distance", "price_above price_below price_at"),
    "second_distance": ("distance", "second_above second_below"),
    "trend": ("trend", "trend_up trend_down trend_pullback trend_rebound trend_flat"),
    "average": ("trend", "average_above average_below average_at no_average"),
    "move": ("feature", "limit_up limit_down rose_instead fell_instead rose fell flat last"),
    "bar": ("feature", "bar no_bar"),
    "period": ("feature", "period_up period_down"),
    "range": ("feature", "range"),
    "usual_move": ("feature", "usual_move"),
    "upper_limit": ("feature", "upper_limit"),
    "lower_limit": ("feature", "lower_limit"),
    "turnover": ("feature", "turnover no_turnover"),
    "volume": ("volume", "volume_not_heavy volume_not_light volume_heavy volume_light volume_normal"),
    "average_volume": ("feature", "average_volume"),
    "no_volume": ("volume", "no_volume"),
    "support": ("support", "support no_support"),
    "next_support": ("support", "next_support"),
    "resistance": ("resistance", "resistance no_resistance"),
    "next_resistance": ("resistance", "next_resistance"),
    "stop": ("stop", "stop no_stop"),
    "target": ("target", "target no_target"),
    "action": ("action", "hold exit trim take_profit buy_dip buy_break add_dip add_break"),
}
GROUPS = {group: tuple(topics.split()) for group, (_, topics) in _TABLE.items()}
GROUP_OF = {topic: group for group, topics in GROUPS.items() for topic in topics}
KINDS = {topic: _TABLE[group][0] for topic, group in GROUP_OF.items()}
REMARK, CONNECTIVE = "remark", "connective"
"""Words that claim nothing: a clause such as a sign-off, and what joins two clauses."""

# intent: (what prices cannot tell, the groups that answer it, the actions that fit it), each the best first
_PLANS = {
    "add": ("", "trend support resistance", "add_dip add_break exit"),
    "stop": ("", "stop trend", "exit trim"),
    "hold": ("", "trend support resistance", "hold trim exit"),
    "take_profit": ("", "target trend", "take_profit hold exit"),
    "entry": ("", "trend support resistance", "buy_dip buy_break"),
    "breakeven": ("", "recovery trend resistance", "hold trim exit"),
    "support": ("", "support next_support trend", "hold exit"),
    "resistance": ("", "resistance next_resistance trend", "take_profit hold"),
    "target": ("", "target trend support", "take_profit hold"),
    "average": ("", "average trend", "hold trim exit"),
    "average_volume": ("", "average_volume volume no_volume", ""),
    "volume": ("", "volume no_volume move trend", ""),
    "turnover": ("", "turnover volume move", ""),
    "quote": ("", "move bar trend", ""),
    "range": ("", "range trend", ""),
    "performance": ("", "period move trend", ""),
    "risk": ("", "usual_move trend support", "exit"),
    "short": ("", "trend resistance support", ""),
    "why": ("no_reason", "move volume trend", ""),
    "options": ("no_options", "trend support resistance", ""),
    "limit_up": ("no_forecast", "move upper_limit resistance", ""),
    "limit_down": ("no_forecast", "move lower_limit support", ""),
    "timing": ("no_timing", "trend support resistance", ""),
    "reach": ("no_forecast", "trend usual_move", ""),
    "fall": ("no_forecast", "trend support next_support", "exit"),
    "rise": ("no_forecast", "trend resistance usual_move", "hold trim"),
    "outlook": ("no_forecast", "trend support resistance", "hold trim exit"),
    "news": ("no_news", "move trend volume", ""),
    "fundamentals": ("no_fundamentals", "trend period support", ""),
    "indicator": ("no_indicator", "trend period support", ""),
    "other": ("no_other", "trend period", ""),
    "offtopic": ("no_answer", "move trend", ""),
    "trend": ("", "trend period support", "hold trim exit"),
    "overview": ("", "trend support resistance", "hold trim exit"),
}
PLANS = {intent: tuple(part.split() for part in plan) for intent, plan in _PLANS.items()}
SEQUELS = {
    "recovery": "position",
    "second_distance": "distance",
    "bar": "move",
    "next_support": "support",
    "next_resistance": "resistance",
}
"""The groups that carry on from another, and so come straight after it."""
MOST_CLAUSES = 6
"""Three sentences of two clauses."""
_MOST_READINGS, _MOST_LIMITS = 3, 2
_NAMED_READINGS = (
    "support",
    "resistance",
    "stop",
    "average",
    "average_volume",
    "volume",
    "turnover",
    "range",
    "target",
)
_NAMED_LIMITS = ("why", "options", "timing", "fundamentals", "offtopic")
_NAMED_FAULTS = {"costs": "no_cost", "other_ticker": "no_other"}
_DECISIONS = ("add", "hold", "take_profit", "entry")


def plan(intents: Collection[str], holding: Collection[str]) -> list[str]:
    """The topics that answer some intents, out of those that hold: limits, then readings, then one action."""

    def first(topics: Collection[str]) -> list[str]:
        return [topic for topic in topics if topic in holding][:1]

    asked = [intent for intent in PLANS if intent in intents] or ["overview"]
    limits = [topic for topic in KINDS if topic in holding and any(topic in PLANS[intent][0] for intent in asked)]
    if "no_timing" in limits and "no_forecast" in limits:
        limits.remove("no_forecast")
    given = [topic for group in ("position", "distance", "second_distance") for topic in first(GROUPS[group])]
    columns = [[topic for group in PLANS[intent][1] for topic in first(GROUPS[group])] for intent in asked]
    # Each intent gets its first reading before any gets its second. The trend is context, so it yields its place.
    leading = [column[0] for column in columns if column and GROUP_OF[column[0]] != "trend"]
    following = [column[rank] for rank in range(4) for column in columns if rank < len(column)]
    action = first([topic for intent in asked for topic in PLANS[intent][2]])
    limits = limits[:_MOST_LIMITS]
    free = MOST_CLAUSES - len(limits) - len(action)
    room = min(max(min(_MOST_READINGS, free - 1), len({*given, *leading})), free)
    readings = list(dict.fromkeys(given + leading + following))[:room]
    for topic in [topic for topic in readings if GROUP_OF[topic] in SEQUELS]:
        groups = [GROUP_OF[other] for other in readings if other != topic]
        if SEQUELS[GROUP_OF[topic]] in groups:
            readings.remove(topic)
            readings.insert(groups.index(SEQUELS[GROUP_OF[topic]]) + 1, topic)
    return [*limits, *readings, *action]


def owed(cues: Collection[str], holding: Collection[str]) -> list[set[str]]:
    """What a question plainly names, each as the topics of which an answer should have one."""
    wanted = [GROUPS["distance"], *((topic,) for cue, topic in _NAMED_FAULTS.items() if cue in cues)]
    wanted += [GROUPS[PLANS[cue][1][0]] for cue in _NAMED_READINGS if cue in cues]
    wanted += [tuple(PLANS[cue][0]) for cue in _NAMED_LIMITS if cue in cues]
    decisions = tuple(
        action for cue in _DECISIONS if cue in cues for action in PLANS[cue][2] if action != "exit" or cue == "hold"
    )
    return [own for topics in (*wanted, decisions) if (own := {topic for topic in topics if topic in holding})]
