"""Earlier grounded answering models, whose tokens are whole clauses.

Such a model is given the inputs that it was trained on. The topic of each clause that it writes is read as an intent.
"""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from zlib import crc32

import numpy as np

from market_nlg.features.answer_labels import Label, learnt_wordings, own_wordings
from market_nlg.features.answer_queries import AnswerSettings, Query
from market_nlg.features.answers import AnswerFeatures, Choice, logarithm
from market_nlg.market.symbols import describe
from market_nlg.measures.levels import Level
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Sessions
from market_nlg.planning.answers.facts import move, volume_against_average
from market_nlg.planning.answers.intents import EXACT, FORECASTS, INTENT_OF_TOPIC, rule_intents
from market_nlg.planning.answers.plan import plan_answer
from market_nlg.reading.questions import Question
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.tokenization.vocabulary import Vocabulary

_VARIETY = 0.8
"""The most by which a clause's logit was lowered at random, to vary the wording."""
_READINGS = ("performance", "trend", "support", "resistance", "stop", "target", "breakeven")
_ALWAYS = "remark last bar range usual_move average_volume exit take_profit buy_break add_break"


class ClauseFeatures(AnswerFeatures):
    def __init__(self, settings: AnswerSettings, vocabulary: Vocabulary) -> None:
        super().__init__(settings, vocabulary)
        if "phrases" in settings.lexicon and "answers" not in settings.lexicon:
            self.settings = replace(settings, lexicon=settings.lexicon | self._house_wordings())

    def input_key(self, query: Query) -> Hashable:
        return query

    def arrays(self, queries: Sequence[Query], *, training: bool = False) -> dict[str, np.ndarray]:
        arrays, holding = super().arrays(queries, training=training), [self._topics(query) for query in queries]
        flags = np.array([[topic in topics for topic in self.settings.topics] for topics in holding], np.float32)
        arrays["facts"] = np.hstack([flags, arrays["facts"]])
        for row, query in enumerate(queries):
            close, question = query.features["close"], self.read(query)
            prices = [each.value if each.role in ("cost", "price") else close for each in question.figures]
            arrays["question_numbers"][row, : len(prices)] = logarithm(np.array(prices) / close)
            if not training:
                clauses = ((token, topic) for token, (topic, words) in self.choices.items() if words)
                barred = [token for token, topic in clauses if topic not in holding[row]]
                arrays["allowed_tokens"][row, barred] = False
                arrays["token_bias"][row] = self._leaning(query, question)
        return arrays

    def choose(self, question: Question, tokens: Sequence[int]) -> Choice:
        """It also wrote filler and advice that nobody asked for, so it decides only where the rules cannot.

        Whatever it has learnt to say in the user's own wording is still said.
        """
        chosen, own_topics = super().choose(question, tokens), self.settings.lexicon.get("answers", {})
        written = [self.choices[token] for token in tokens if token in self.choices]
        topics = [topic for topic, words in written if words and topic in INTENT_OF_TOPIC]
        if not topics:  # Since it was fine-tuned, it writes intents as a later model does.
            return chosen
        by_rules = [intent for intent in rule_intents(question) if intent != "unknown" or intent in question.cues]
        own = [INTENT_OF_TOPIC[topic] for topic in topics if topic in own_topics and EXACT.isdisjoint(by_rules)]
        return Choice(list(dict.fromkeys(own + by_rules)) or [INTENT_OF_TOPIC[topics[0]]], chosen.remarks)

    def _topics(self, query: Query) -> set[str]:
        """Those of its topics that hold. A corpus's row that has no prices has only those that always do."""
        topics = set(_ALWAYS.split())
        asked = {"outlook" if cue in FORECASTS and cue != "timing" else cue for cue in self.read(query).cues}
        topics |= {
            topic for topic, intent in INTENT_OF_TOPIC.items() if intent in asked and topic not in self.settings.topics
        }
        topics.add("no_turnover" if np.isnan(query.features["turnover"]) else "turnover")
        topics.add("average_above" if query.features["close"] > query.features["ma20"] else "average_below")
        if query.market is None:
            return topics
        stock = query.stock
        question = self.read(query)
        shape = replace(question.shape, clauses=[], asks=[])
        question = question._replace(shape=shape, times=(), names_subject=True, names_foreign=False)
        topics |= {sentence.topic for sentence in plan_answer(question, _READINGS, stock, query.cost).sentences}
        with suppress(NotKnown):
            topics |= {move(stock, Sessions(20)).topic, volume_against_average(stock).topic}
        topics |= {"hold", "buy_dip", "add_dip"} if topics & {"trend_up", "trend_pullback", "trend_flat"} else set()
        return (topics if "trend_up" in topics else topics | {"trim"}) - {"no_cost"}

    def _leaning(self, query: Query, question: Question) -> np.ndarray:
        seed = crc32(f"{query.time} {' '.join(question.words)}".encode(errors="replace"))
        draws = np.random.PCG64(seed).random_raw(len(self.vocabulary))
        bias = (-_VARIETY / 2**64 * draws).astype(np.float32)
        bias[END_ID] = -_VARIETY / 2
        return bias

    def _house_wordings(self) -> dict[str, Any]:
        """The clauses that it learnt through the user's own phrases. Its other clauses are the built-in ones."""
        stock, lexicon = describe("ACME"), self.settings.answer_language.own_phrases
        level = self.settings.answer_language.realizer.level_name(Level(0, "average", 20))
        templates = [template for _, template in self.choices.values() if template]
        texts = [
            re.sub(r"<\w+>", "20", template.replace("<name>", stock.name).replace("<level>", level))
            for template in templates
        ]
        return learnt_wordings([Label((), own_wordings(text, stock, lexicon)) for text in texts])
