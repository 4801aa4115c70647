"""A comment corpus in another language, made from the true claims of English headlines.

The wording is model-written, by a grammar. What is said stays the journalists' choice, except for what a desk in that
language gives as a matter of course, such as the Nikkei's change in yen.
"""

import random
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from market_nlg.corpora.comments import headlines, load_comments
from market_nlg.errors import InputError
from market_nlg.features.comment_examples import HeadlineReader
from market_nlg.features.comment_phrases import cited_sources
from market_nlg.features.comments import sources_for
from market_nlg.planning.headline import Request, plan_headlines
from market_nlg.planning.headline_topics import ROLES
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon, load_lexicon, read_lexicon_file
from market_nlg.writing.editing import NAME, cut
from market_nlg.writing.headline import HeadlineRealizer

_GRAMMARS = Path(__file__).with_name("grammars")


def reword_comments(corpus: Path, output: Path, language: str, seed: int = 0) -> int:
    """Writes the corpus, with the same times, splits and prices. Returns its number of headlines."""
    if not (file := _GRAMMARS / f"comments.{language}.yaml").is_file():
        known = ", ".join(sorted(file.name.split(".")[1] for file in _GRAMMARS.glob("comments.*")))
        raise InputError(f"unsupported language {language!r}; there are grammars for {known}")
    if output.exists() and any(output.iterdir()):
        raise InputError(f"{output} is not empty; pick another folder")
    grammar, chance = read_lexicon_file(file), random.Random(seed)
    english, lexicon = HeadlineReader(load_lexicon("en")), load_lexicon(language)
    realizer, reader = HeadlineRealizer(lexicon), HeadlineReader(lexicon)
    rows = [(split, row) for split, part in load_comments(corpus).items() for row in headlines(part)]
    cited = cited_sources([english.report(row) for split, row in rows if split == "train"])
    requests = [Request(row.scene(), row.subject, sources_for(row.market, row.subject, cited)) for _, row in rows]
    stories = plan_headlines(requests, lexicon)

    written = []
    for (split, row), story in zip(tqdm(rows, "Wording", leave=False, disable=None), stories, strict=True):
        told = frozenset().union(*(piece.topics for piece in cut(english.report(row), story, english.lexicon)))
        text = told and realizer.headline(_template(told, story, grammar, lexicon, chance), story)
        # A term can be narrower than the English one: 上げ幅拡大 needs the session's own bars.
        if text and reader.check(row, story.scene, text).is_true:
            time = pd.Timestamp(row.time, unit="s", tz="UTC").isoformat()
            written.append((time, row.subject.instrument.symbol, text, split))
    shutil.copytree(corpus / "prices", output / "prices", copy_function=shutil.copyfile)
    (output / "prices").chmod(0o755)
    pd.DataFrame(written, columns=["time", "symbol", "text", "split"]).to_csv(output / "comments.csv", index=False)
    (output / "README.md").write_text(
        f"Model-written wording of the true claims of the headlines in {corpus.resolve().name}.\n"
    )
    return len(written)


def _template(
    told: frozenset[str], story: Story, grammar: Mapping[str, Any], lexicon: Lexicon, chance: random.Random
) -> str:
    def clause(slot: list[dict[str, Any]]) -> str | None:
        for entry in slot:
            for way, back in (("up", "down"), ("down", "up"))[:: -1 if story.facts.sign < 0 else 1]:
                needs, holds = (
                    {topic.format(way=way, back=back) for topic in entry.get(key, ())} for key in ("told", "if")
                )
                if needs <= told and holds <= story.topics and told.isdisjoint(entry.get("unless", ())):
                    if chance.random() < float(entry.get("share", 1)):
                        return chance.choice(entry["say"]).format(**grammar["words"][way])
                    break
        return None

    clauses = list(filter(None, map(clause, grammar["slots"])))
    sources = [chance.choice(lexicon.data["sources"][topic]) for topic in sorted(told) if topic.startswith(ROLES)]
    return NAME + lexicon.style["join"].join(clauses) + "".join(sources) if clauses else ""
