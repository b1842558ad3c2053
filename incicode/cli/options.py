"""The arguments that several commands share: for reading, writing, analysing and learning."""

import argparse
import unicodedata
from collections.abc import Container, Sequence
from typing import Any

import incicode
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.guard import Output, OutputKind
from incicode.messages import tr

VECTORIZER_HELP = "tfidf, chars, word2vec or ocpos"
ESTIMATOR_HELP = "lr, lsvm, knn, dt, nb, svm, rf, adaboost, gboost or xgboost"

# The arguments, of any command, that name a file to read.
_INPUTS = ("rules", "model", "corrections", "grid", "keywords", "archive", "exposure", "llm_names", "llm_examples")
# The vectorizer that each of these arguments is for.
_OWNERS = {"keywords": "ocpos", "archive": "word2vec"}


def add_reading_arguments(parser: argparse.ArgumentParser, nargs: str = "+") -> None:
    """Add FILE... as `files`, and the options that overrule what the reader finds by itself."""
    parser.add_argument(
        "files",
        nargs=nargs,
        metavar="FILE",
        help=tr("CSV, TSV, Excel, JSON, JSON Lines, Parquet, a folder of .txt files, or a pattern such as *.csv"),
    )
    group = parser.add_argument_group(tr("reading (found automatically unless given)"))
    group.add_argument(
        "--text", action="append", metavar="COLUMN", help=tr("the reports' text; repeat to join columns")
    )
    group.add_argument("--id", metavar="COLUMN", help=tr("the column that identifies a report"))
    group.add_argument("--date", metavar="COLUMN", help=tr("the date of the event"))
    group.add_argument("--sheet", metavar="NAME", help=tr("the sheet of a workbook, by name or by number from 1"))
    group.add_argument(
        "--encoding", metavar="NAME", help=tr("the encoding of a text file, such as utf-8, gb18030 or big5")
    )


def reading_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keyword arguments for `read_reports(args.files, ...)`."""
    return {name: getattr(args, name) for name in ("text", "id", "date", "sheet", "encoding")}


def read_reports(args: argparse.Namespace) -> Any:
    """The reports that the arguments name, as a DataFrame."""
    return incicode.read_reports(args.files, **reading_options(args))


def add_force_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help=tr("replace a file that is no earlier output; never reviewers' decisions")
    )


def add_corrections_argument(parser: argparse.ArgumentParser) -> None:
    """Add --corrections, whose value `none` becomes False."""
    parser.add_argument(
        "--corrections",
        type=lambda path: path.lower() != "none" and path,
        metavar="FILE",
        help=tr("reviewers' decisions, which win; none goes on without those beside the output"),
    )


def corrections(args: argparse.Namespace) -> "incicode.Corrections | None":
    """The decisions that --corrections names."""
    return incicode.Corrections.load(args.corrections) if args.corrections else None


def add_recall_argument(parser: argparse.ArgumentParser) -> None:
    """Add --recall, whose value becomes a list of pairs."""
    parser.add_argument(
        "--recall",
        action="append",
        default=[],
        type=_promise,
        metavar="CODE=SHARE",
        help=tr("promise that a classifier finds or queues this share of a code's true cases; repeat for more"),
    )


def check_output(args: argparse.Namespace, output: StrPath, kind: OutputKind, kept: Container[Any] = ()) -> None:
    """Refuse, before any work, an output that the command reads or may not replace."""
    from incicode.io.table import expand_paths

    inputs: list[StrPath | None] = [*expand_paths(args.files)]
    for name in _INPUTS:
        given = getattr(args, name, None)
        inputs += given if isinstance(given, list) else [given]
    Output(output, kind, args.force, kept).check(inputs)


def add_archive_arguments(parser: argparse.ArgumentParser) -> None:
    """Add FILE..., the output of `code` or a table that people coded, and the options for taking it."""
    add_reading_arguments(parser)
    add = parser.add_argument_group(tr("codes")).add_argument
    add("--causes", metavar="COLUMN", help=tr("the column of causes, whoever coded it (default: causes)"))
    add("--category", metavar="COLUMN", help=tr("the column of incident categories (default: category)"))
    add("--rules", metavar="PACK", help=tr("the pack that names the codes (default: the one that coded them)"))
    add("--hfacs", metavar="FILE", help=tr("a table of HFACS classes in place of the pack's"))
    add("--since", metavar="DATE", help=tr("keep reports from this year, quarter, month or day on"))
    add("--until", metavar="DATE", help=tr("keep reports up to the end of this year, quarter, month or day"))


def read_archive(args: argparse.Namespace, **more: Any) -> "incicode.Archive":
    """The archive that the arguments name."""
    options = {name: getattr(args, name) for name in ("causes", "category", "rules", "hfacs", "since", "until")}
    return incicode.Archive.read(args.files, reading_options(args), **options, **more)


def add_labelled_arguments(parser: argparse.ArgumentParser, needs_label: bool = True) -> None:
    """Add FILE..., --label, and how the work is seeded and spread."""
    add_reading_arguments(parser)
    parser.add_argument("--label", required=needs_label, metavar="COLUMN", help=tr("the column that holds the codes"))
    parser.add_argument("--seed", type=_seed, default=0, metavar="N", help=tr("of folds and classifiers (default: 0)"))
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help=tr("processes to use (default: all cores)"))
    parser.add_argument("--scheduler", metavar="ADDRESS", help=tr("run the fits on this Dask cluster"))


def add_model_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add the options that describe a classifier. The group has those that choose one of the paper's models."""
    parser.add_argument(
        "--feature", action="append", metavar="COLUMN", help=tr("read this beside the text; repeat for more")
    )
    group = parser.add_argument_group(tr("the paper's models (instead of the default design)"))
    group.add_argument("--vectorizer", type=str.lower, metavar="NAME", help=VECTORIZER_HELP)
    group.add_argument("--estimator", type=str.lower, metavar="NAME", help=ESTIMATOR_HELP)
    group.add_argument(
        "--encoder", metavar="MODEL", help=tr("a transformer as the vectorizer; --estimator finetune trains it too")
    )
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=tr("a setting of the estimator: C=3, preset=paper"),
    )
    add_vectorizer_arguments(group)
    return group


def add_vectorizer_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--keywords", metavar="SOURCE", help=tr("for ocpos: a YAML file or a pack (default: select them)")
    )
    group.add_argument("--archive", metavar="FILE", help=tr("for word2vec: unlabelled reports to learn words from"))


def vectorizer_params(args: argparse.Namespace, names: Sequence[str | None]) -> list[dict[str, Any]]:
    """The settings that the arguments give to each of these vectorizers."""
    given = {option: owner for option, owner in _OWNERS.items() if getattr(args, option)}
    for option, owner in given.items():
        if owner not in names:
            raise InputError(
                tr("--{option} is for the {owner} vectorizer; add --vectorizer {owner}", option=option, owner=owner)
            )
    return [{option: getattr(args, option) for option, owner in given.items() if owner == name} for name in names]


def unfitted_model(args: argparse.Namespace) -> "incicode.IncidentClassifier":
    """The classifier that `add_model_arguments`' options describe."""
    from incicode.classify.grid import parse_setting

    settings = {}
    for setting in args.set:
        key, _, value = setting.partition("=")
        if not value or not args.estimator:
            raise InputError(
                tr("--set {setting}: write KEY=VALUE, and name the classifier with --estimator", setting=setting)
            )
        settings[key.strip()] = parse_setting(value.strip())
    return incicode.IncidentClassifier(
        args.vectorizer,
        args.estimator,
        vectorizer_params=vectorizer_params(args, [args.vectorizer])[0] or None,
        estimator_params=settings or None,
        encoder=args.encoder,
        features=args.feature,
        random_state=args.seed,
    )


def _seed(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**31):
        raise argparse.ArgumentTypeError(tr("give a whole number from 0 to {limit}", limit=2**31 - 1))
    return int(text)


def _promise(text: str) -> tuple[str, float]:
    code, _, share = unicodedata.normalize("NFKC", text).rpartition("=")
    try:
        value = float(share.strip().removesuffix("%")) / (100 if "%" in share else 1)
    except ValueError:
        value = 0
    if not (code.strip() and 0 < value < 1):
        raise argparse.ArgumentTypeError(tr("give a code and a share between 0 and 1, such as Fire=0.98"))
    return code.strip(), value
