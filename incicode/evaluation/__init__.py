"""Scoring rules and classifiers against coded reports. scikit-learn and Matplotlib load only when they are needed."""

from incicode.evaluation.confusion import confusion_matrix, draw_confusion
from incicode.evaluation.labelled import Labelled
from incicode.evaluation.mistakes import list_mistakes
from incicode.evaluation.models import compare, cross_validate, evaluate_by_date, evaluate_model
from incicode.evaluation.raters import Rater
from incicode.evaluation.reliability import Audit, audit
from incicode.evaluation.result import Evaluation
from incicode.evaluation.rules import RuleEvaluation, evaluate_rules, fold_table

__all__ = [
    "Audit",
    "Evaluation",
    "Labelled",
    "Rater",
    "RuleEvaluation",
    "audit",
    "compare",
    "confusion_matrix",
    "cross_validate",
    "draw_confusion",
    "evaluate_by_date",
    "evaluate_model",
    "evaluate_rules",
    "fold_table",
    "list_mistakes",
]
