"""What `train`, `evaluate` and `compare` share: their arguments, and how they print a table."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from incicode.cli.console import print_table
from incicode.cli.reading import add_reading_arguments
from incicode.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from incicode.classify.classifier import IncidentClassifier

VECTORIZER_HELP = "tfidf, chars, word2vec or ocpos"
ESTIMATOR_HELP = "lr, lsvm, knn, dt, nb, svm, rf, adaboost, gboost or xgboost"

_OWNERS = {"keywords": "ocpos", "archive": "word2vec"}


def add_labelled_arguments(parser: argparse.ArgumentParser) -> None:
    """Add FILE..., --label, and how the work is seeded and spread."""
    add_reading_arguments(parser)
    parser.add_argument("--label", required=True, metavar="COLUMN", help="the column that holds the codes")
    parser.add_argument("--seed", type=_seed, default=0, metavar="N", help="of folds and classifiers (default: 0)")
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help="processes to use (default: all cores)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run the fits on this Dask cluster")


def add_model_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add the options that choose one of the paper's models instead of the default."""
    group = parser.add_argument_group("the paper's models (instead of the default design)")
    group.add_argument("--vectorizer", type=str.lower, metavar="NAME", help=VECTORIZER_HELP)
    group.add_argument("--estimator", type=str.lower, metavar="NAME", help=ESTIMATOR_HELP)
    group.add_argument(
        "--encoder", metavar="MODEL", help="a transformer as the vectorizer; --estimator finetune trains it too"
    )
    group.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="a setting of the estimator: C=3, preset=paper"
    )
    add_vectorizer_arguments(group)
    return group


def add_vectorizer_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--keywords", metavar="SOURCE", help="for ocpos: a YAML file or a pack (default: select them)")
    group.add_argument("--archive", metavar="FILE", help="for word2vec: unlabelled reports to learn words from")


def vectorizer_params(args: argparse.Namespace, names: Sequence[str | None]) -> list[dict[str, Any]]:
    """The settings that the arguments give to each of these vectorisers."""
    given = {option: owner for option, owner in _OWNERS.items() if getattr(args, option)}
    for option, owner in given.items():
        if owner not in names:
            raise InputError(f"--{option} is for the {owner} vectorizer; add --vectorizer {owner}")
    return [{option: getattr(args, option) for option, owner in given.items() if owner == name} for name in names]


def unfitted_model(args: argparse.Namespace) -> "IncidentClassifier":
    """The classifier that `add_model_arguments`' options describe."""
    from incicode.classify.classifier import IncidentClassifier
    from incicode.classify.grid import parse_setting

    settings = {}
    for setting in args.set:
        key, _, value = setting.partition("=")
        if not value or not args.estimator:
            raise InputError(f"--set {setting}: write KEY=VALUE, and name the classifier with --estimator")
        settings[key.strip()] = parse_setting(value.strip())
    return IncidentClassifier(
        args.vectorizer,
        args.estimator,
        vectorizer_params=vectorizer_params(args, [args.vectorizer])[0] or None,
        estimator_params=settings or None,
        encoder=args.encoder,
        random_state=args.seed,
    )


def print_frame(frame: "pd.DataFrame", title: str) -> None:
    """Print a table with its index. The columns `low` and `high` become one interval."""
    table = frame.reset_index(allow_duplicates=True)
    if {"F1", "low", "high"} <= set(table):
        table["low"] = [f"{low:.2f}-{high:.2f}" for low, high in zip(table["low"], table.pop("high"), strict=True)]
        table = table.rename(columns={"low": "95% of F1"})
    cells = table.astype(object).where(table.notna(), None)
    print_table([str(name) for name in table.columns], cells.to_numpy().tolist(), title)


def _seed(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**31):
        raise argparse.ArgumentTypeError(f"give a whole number from 0 to {2**31 - 1}")
    return int(text)
