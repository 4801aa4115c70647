import pytest

from market_nlg.metrics.claims import ClaimMetric


def claim(kind, sign, verdict="true", subject="A"):
    return {"kind": kind, "subject": subject, "sign": sign, "verdict": verdict}


def test_scores_worked_out_by_hand():
    predictions = [
        [claim("direction", 1), claim("phase", 0), claim("other", 0, "unverifiable", None)],
        [claim("direction", -1, "false")],
    ]
    references = [[claim("direction", 1), claim("amount", 1), claim("phase", 0, "false")], [claim("direction", 1)]]
    # One match, of four claims made and three true ones wanted.
    assert ClaimMetric(keep_in_memory=True).compute(predictions=predictions, references=references) == pytest.approx(
        {
            "claim_precision": 0.5,
            "claim_f1": 2 / 7,
            "claims_per_comment": 0.5,
            "true_comments": 0,
            "wrong_direction": 0.5,
        }
    )
