"""Metrics, agreement and data splits for any source of codes.

Nothing here loads scikit-learn, so that scoring a rule pack starts quickly.
"""

from incicode.scoring.agreement import cohen_kappa, krippendorff_alpha, token_overlap
from incicode.scoring.copies import report_key
from incicode.scoring.metrics import (
    ReportCodes,
    Score,
    Scores,
    as_set,
    baseline_answer,
    is_many,
    lead_interval,
    positive_class,
    score,
)
from incicode.scoring.splits import HELD_OUT_SHARE, Split, folds, held_out, split_by_date

__all__ = [
    "HELD_OUT_SHARE",
    "ReportCodes",
    "Score",
    "Scores",
    "Split",
    "as_set",
    "baseline_answer",
    "cohen_kappa",
    "folds",
    "held_out",
    "is_many",
    "krippendorff_alpha",
    "lead_interval",
    "positive_class",
    "report_key",
    "score",
    "split_by_date",
    "token_overlap",
]
