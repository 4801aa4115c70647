"""A claim and its verdict, for comments and answers alike."""

from typing import Any, Literal, NamedTuple

Verdict = Literal["true", "false", "unverifiable"]
Evidence = dict[str, Any]
Ruling = tuple[bool | None, Evidence]
"""What a rule finds: whether a claim holds, or None if the data cannot tell, and the right value under `value`."""

VERDICTS: dict[bool | None, Verdict] = {True: "true", False: "false", None: "unverifiable"}


class Claim(NamedTuple):
    text: str
    start: int
    end: int
    subject: str | None
    kind: str
    sign: int
    """1 for a rise or a high of the subject's price, -1 for a fall or a low, else 0."""
    verdict: Verdict
    evidence: Evidence

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def unverifiable(reason: str) -> Ruling:
    return None, {"value": None, "reason": reason}
