"""Learning which event to name from the events that journalists named, and scoring the agreement."""

import logging
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from market_nlg.checking.scene import Scene
from market_nlg.features.comment_examples import Headline, HeadlineReader
from market_nlg.inference.comments import CommentWriter
from market_nlg.news.events import read_item, topics_in, words_of
from market_nlg.news.feed import Feed
from market_nlg.news.ranker import BUCKETS, MEASURES, Candidates, candidates, score
from market_nlg.reading.lexicon import NAME, Lexicon

_MEMBERS, _WIDTH, _STEPS, _BATCH, _DECAY = 6, 12, 400, 96, 1e-2
_THRESHOLD = 0.4
"""The probability from which a topic's event is named. docs/results.md shows what it gives in held-out years."""
_KNOWN = 8
"""Events of a name, in training, from which its fame is kept."""
_FEWEST = 200
"""Headlines with a topic, below which there is nothing to learn from."""


@dataclass(frozen=True)
class Cause:
    """What a journalist says beside the prices."""

    topics: list[str]
    words: frozenset[str]


def causes(headlines: Sequence[Headline], lexicon: Lexicon) -> list[Cause]:
    reader, found = HeadlineReader(lexicon), []
    for headline in headlines:
        reading = reader.check(headline, headline.scene()).reading
        words = reading.words
        runs = [
            words.text[
                words.spans[start + (words.code[start] == NAME and end > start + 1)][0] : words.spans[end - 1][1]
            ]
            for start, end in reading.unknown
        ]
        found.append(Cause(topics_in(" | ".join(runs)), words_of(" ".join(runs))))
    return found


def agreement(topics: Sequence[str | None], named: Sequence[bool], said: Sequence[Cause]) -> dict[str, float]:
    """`topics` holds the topic of each comment's event. The agreement is over the times when both have a topic."""
    both = [topic in cause.topics for topic, cause in zip(topics, said, strict=True) if topic and cause.topics]
    return {
        "events_named": float(np.mean(named)),
        "topic_agreement": float(np.mean(both or [False])),
        "compared": len(both),
    }


def score_events(writer: CommentWriter, headlines: Sequence[Headline], feed: Feed) -> dict[str, Any]:
    """What a model's comments name when they see the feed, against what the journalists named."""
    comments = list(writer.write(Scene(row.market, row.time, row.subject, feed) for row in headlines))
    claims = [comment.get("claims", []) for comment in comments]
    events = [next((claim["text"] for claim in own if claim["kind"] == "news"), "") for own in claims]
    topics = [next(iter(topics_in(event)), None) for event in events]
    scores = agreement(topics, list(map(bool, events)), causes(headlines, writer.features.lexicon))
    return scores | {"claim_precision": float(np.mean([claim["verdict"] == "true" for own in claims for claim in own]))}


def fit_ranker(train: Sequence[Headline], feed: Feed, lexicon: Lexicon, seed: int) -> dict[str, Any]:
    """What `NewsRanker` takes, or nothing if the corpus names too few events."""
    train = sorted(train, key=lambda row: row.time)
    start, end = feed.times.searchsorted([train[0].time, train[-1].time])
    names = Counter(event.name for text in feed.texts[start:end] for event in read_item(text).events)
    fame = {name: count for name, count in sorted(names.items()) if name and count >= _KNOWN}
    # A headline with no topic teaches nothing: its writer may have had no room, not no story.
    told = [(row, cause) for row, cause in zip(train, causes(train, lexicon), strict=True) if cause.topics]
    events = _candidates([row for row, _ in told], feed, fame)
    examples = [(found, cause) for found, (_, cause) in zip(events, told, strict=True) if found.mentions]
    if len(examples) < _FEWEST:
        logging.getLogger("market_nlg").warning(f"Only {len(examples)} headlines name an event: too few to learn from.")
        return {}
    rows = [
        (torch.from_numpy(found.categories), torch.from_numpy(found.measures), _targets(found, cause))
        for found, cause in examples
    ]

    chance = torch.Generator().manual_seed(seed)
    members = [_fit_member(rows, chance) for _ in range(_MEMBERS)]
    # Side by side, the members are one wider network whose score is their mean.
    weights = {name: torch.cat([member[name] for member in members], -1) for name in members[0]}
    weights["output"] /= _MEMBERS
    packed = save({name: weight.half().numpy() for name, weight in weights.items()})
    return {"weights": b64encode(packed).decode(), "fame": fame, "threshold": _THRESHOLD}


def _fit_member(rows: Sequence[tuple[torch.Tensor, ...]], chance: torch.Generator) -> dict[str, torch.Tensor]:
    first = {
        "embedding": ((BUCKETS, _WIDTH), 0.01),
        "dense": ((MEASURES, _WIDTH), 0.2),
        "bias": ((_WIDTH,), 0.1),
        "output": ((_WIDTH,), 0.3),
    }
    weights = {
        name: (scale * torch.randn(shape, generator=chance)).requires_grad_() for name, (shape, scale) in first.items()
    }
    optimizer = torch.optim.Adam(weights.values(), 0.01)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for _ in range(_STEPS):
        # Later headlines are drawn more often, since they are more like those to come.
        batch = [
            rows[int(place * len(rows))] for place in torch.rand(_BATCH, generator=chance).double().sqrt().tolist()
        ]
        categories, measures, targets = (pad_sequence(list(part), True) for part in zip(*batch, strict=True))
        loss = _loss(score(weights, categories, measures), targets).mean()
        optimizer.zero_grad()
        (loss + _DECAY * weights["embedding"].square().sum()).backward()
        optimizer.step()
        schedule.step()
    return {name: weight.detach() for name, weight in weights.items()}


def _candidates(headlines: Sequence[Headline], feed: Feed, fame: dict[str, int]) -> list[Candidates]:
    rows = tqdm(headlines, "Reading the news", leave=False, disable=None)
    return [candidates(feed, row.scene().facts(row.subject), row.time, fame) for row in rows]


def _targets(found: Candidates, cause: Cause) -> torch.Tensor:
    """`(rows, 4)`: whether it is no padding, is an event, is of the journalist's topic, and is the very event."""
    events = [mention.event for mention in found.mentions]
    words = [event.words - {"us", "data", "news", "comments", "results", "by", "s"} for event in events]
    shared = [len(own & cause.words) * (2 * len(own & cause.words) >= len(own)) for own in words]
    most = max(*shared, 1)
    pairs = zip(events, shared, strict=True)
    return torch.tensor([(True, bool(event.phrase), event.topic in cause.topics, n == most) for event, n in pairs])


def _loss(scores: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """For each headline: the right topic or none, and then, among the events, the very one."""

    def total(chosen: torch.Tensor) -> torch.Tensor:
        return scores.masked_fill(~chosen, -1e4).logsumexp(1)

    rows, events, on_topic, very = targets.unbind(2)
    everything = torch.logaddexp(total(rows), torch.zeros(()))
    topic_loss = everything - torch.where(on_topic.any(1), total(on_topic), 0)
    return topic_loss + 0.5 * torch.where(very.any(1), total(events) - total(very), 0)
