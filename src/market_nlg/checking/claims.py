"""A claim and its verdict, for comments and answers alike."""

from collections.abc import Mapping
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
        """As `_asdict`, in a third of the time."""
        text, start, end, subject, kind, sign, verdict, evidence = self
        return {
            "text": text,
            "start": start,
            "end": end,
            "subject": subject,
            "kind": kind,
            "sign": sign,
            "verdict": verdict,
            "evidence": evidence,
        }


def unverifiable(reason: str) -> Ruling:
    return None, {"value": None, "reason": reason}


def is_prose(claim: Mapping[str, Any]) -> bool:
    """Whether a claim's words say nothing that the given prices could show."""
    return claim["kind"] == "other" or (claim["kind"] == "figure" and claim["subject"] is None)


def is_figure(claim: Mapping[str, Any]) -> bool:
    """Whether a claim states a number about a series whose prices were given."""
    has_prices = claim["subject"] is not None and "no_prices" not in claim["evidence"]
    return has_prices and any(character.isdigit() for character in claim["text"])


def fails(claim: Mapping[str, Any], fail_on: str) -> bool:
    """A false claim always fails. An unverifiable one fails on `unverifiable`, or on `figures` if it is a figure."""
    if claim["verdict"] != "unverifiable":
        return claim["verdict"] == "false"
    return fail_on == "unverifiable" or (fail_on == "figures" and is_figure(claim))
