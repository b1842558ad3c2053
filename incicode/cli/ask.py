"""`incicode ask`: answer a question from an archive, list similar reports, or run a what-if checklist."""

import argparse
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

from incicode import encoders
from incicode.cli import ask_output
from incicode.cli.console import console, progress
from incicode.cli.llm_options import add_llm_arguments, language_model
from incicode.cli.options import add_force_argument, add_reading_arguments, check_output, reading_options
from incicode.errors import InputError
from incicode.files import check_suffix
from incicode.messages import LANGUAGES, tr

if TYPE_CHECKING:
    from incicode.llm import LanguageModel
    from incicode.retrieval import ReportIndex

_BUILD_OPTIONS = ("rules", "causes", "category", "embeddings", "text", "id", "date", "sheet", "encoding")
_REPORTS_SHOWN = 5

logger = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    parser.add_argument("question", metavar="QUESTION", help=tr("in Chinese or English, in quotes")).required = False
    parser.add_argument(
        "-n",
        "--count",
        type=int,
        metavar="N",
        help=tr("how many to show (default: 5; a list: 20; --swift: 3; --llm: 8)"),
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    instead = parser.add_argument_group(tr("instead of sentences chosen by their words")).add_mutually_exclusive_group()
    instead.add_argument(
        "--reader", nargs="?", const=encoders.DEFAULT_READER, metavar="MODEL", help=tr("let a model pick the sentences")
    )
    instead.add_argument("--reports", action="store_true", help=tr("list the reports nearest the question"))
    instead.add_argument("--like", metavar="ID", help=tr("list the reports nearest this one"))
    instead.add_argument(
        "--swift",
        nargs="?",
        const="uas",
        metavar="CHECKLIST",
        help=tr("run what-if prompts (default: those for drones)"),
    )
    sheet = parser.add_argument_group(tr("the worksheet of --swift"))
    sheet.add_argument("-o", "--output", metavar="FILE.xlsx", help=tr("the workbook to write"))
    sheet.add_argument("--language", type=str.lower, choices=LANGUAGES, help=tr("default: that of most reports"))
    only = parser.add_argument_group(tr("only reports that"))
    only.add_argument(
        "--code", action="append", default=[], help=tr("have this code, of any label; repeat for several")
    )
    only.add_argument("--since", metavar="DATE", help=tr("are of this year, month or day, or later: 2024, 2024-03"))
    only.add_argument("--until", metavar="DATE", help=tr("are of this year, month or day, or earlier"))
    only.add_argument(
        "--about", action="append", default=[], metavar="WORD", help=tr("hold this word; repeat for either")
    )
    _add_index_arguments(parser.add_argument_group(tr("the index")))
    add_force_argument(parser)
    add_llm_arguments(parser)


def _add_index_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--save-index", metavar="FILE.index", help=tr("keep the index; give it as FILE from then on"))
    group.add_argument(
        "--rules", metavar="PACK", help=tr("for spellings and codes (default: the one that coded FILE, or aviation)")
    )
    group.add_argument("--causes", metavar="COLUMN", help=tr("the column of causes, if it is not called so"))
    group.add_argument("--category", metavar="COLUMN", help=tr("the column of categories, if it is not called so"))
    group.add_argument(
        "--method", type=str.lower, metavar="NAME", help=tr("bm25 (default), tfidf, embeddings or fused")
    )
    group.add_argument(
        "--embeddings",
        nargs="?",
        const=encoders.DEFAULT_EMBEDDER,
        metavar="MODEL",
        help=tr("also search by embeddings, across languages"),
    )


def run(args: argparse.Namespace) -> None:
    from incicode.answers import answer

    _check_arguments(args)
    model = language_model(args)
    search = {"method": args.method, "codes": args.code, "since": args.since, "until": args.until, "about": args.about}
    options: dict[str, Any] = search if args.count is None else search | {"count": args.count}
    if args.swift:
        _run_checklist(args, options)
    elif model:
        _write_answer(args, model, options)
    elif args.like or args.reports:
        index = _index(args)
        find = index.similar if args.like else index.search
        hits = find(args.like or args.question, options.get("count", _REPORTS_SHOWN), **search)
        ask_output.print_reports(index, hits, args.json)
    elif args.question is None:
        _index(args)
    else:
        reader, index = encoders.Reader.load(args.reader) if args.reader else None, _index(args)
        with progress(tr("Answering")):
            found = answer(index, args.question, reader=reader, **options)
        ask_output.print_answer(index, found, args.json)


def _check_arguments(args: argparse.Namespace) -> None:
    """Refuse options that do not go together. The last plain argument is the question, unless it names a file."""
    if args.question and _is_file(args.question):
        args.files, args.question = [*args.files, args.question], None
    if args.question is not None and (args.swift or args.like):
        raise InputError(
            tr(
                "'{question:.60}' is no file, and --swift and --like take no question; remove it",
                question=args.question,
            )
        )
    if args.question is None and (args.reports or not (args.swift or args.like or args.save_index)):
        raise InputError(tr('write the question straight after the file: incicode ask FILE "What if ...?"'))
    if args.llm and (args.question is None or args.reports or args.reader):
        raise InputError(
            tr("--llm writes the answer to one question; leave out --swift, --like, --reports and --reader")
        )
    if bool(args.swift) != bool(args.output):
        raise InputError(tr("--swift and -o go together: --swift -o worksheet.xlsx"))


def _is_file(name: str) -> bool:
    """A one-word question can be the name of a folder by chance, so a folder needs its slash."""
    try:
        return Path(name).exists() and (bool(Path(name).suffix) or Path(name).name != name)
    except OSError:  # a long question
        return False


def _index(args: argparse.Namespace) -> "ReportIndex":
    """Load or build the index, and save it if that is asked for."""
    from incicode.io.read import read_reports
    from incicode.retrieval.index import INDEX, ReportIndex, check_index_name, is_index

    if args.save_index:
        check_index_name(args.save_index)
        check_output(args, args.save_index, INDEX)
    saved = next(filter(is_index, args.files), None)
    if saved:
        extra = [f"--{name}" for name in _BUILD_OPTIONS if getattr(args, name)] + args.files[1:]
        if extra:
            raise InputError(
                tr(
                    "{path} is a finished index, and cannot take {option}; build it again from the reports",
                    path=saved,
                    option=extra[0],
                )
            )
        index = ReportIndex.load(saved)
    else:
        reports = read_reports(args.files, **reading_options(args))
        columns = {"causes": args.causes, "category": args.category}
        with progress(tr("Indexing")):
            index = ReportIndex.build(reports, args.rules, embeddings=args.embeddings, **columns)
    if args.save_index and not args.dry_run:
        with progress(tr("Coding and saving")):
            index.save(args.save_index, force=args.force)
        logger.info(tr("Saved the index of {count} reports as {path}", count=len(index), path=args.save_index))
    return index


def _run_checklist(args: argparse.Namespace, options: dict[str, Any]) -> None:
    from incicode.answers import Checklist, find_precedents, write_worksheet
    from incicode.answers.worksheet import WORKSHEET

    check_suffix(args.output, [".xlsx"])
    check_output(args, args.output, WORKSHEET)
    checklist, index, found = Checklist.load(args.swift), _index(args), []
    with progress(tr("Searching"), len(checklist.prompts)) as advance:
        for precedents in find_precedents(index, checklist, **options):
            found.append(precedents)
            advance(1)
    write_worksheet(args.output, index, checklist, found, args.language, force=args.force)
    answered = sum(bool(precedents.quotes) for precedents in found)
    console().print(
        tr(
            "Wrote {path}: {count} prompts, {answered} with precedents",
            path=args.output,
            count=len(found),
            answered=answered,
        )
    )


def _write_answer(args: argparse.Namespace, model: "LanguageModel", options: dict[str, Any]) -> None:
    from incicode.answers.written import Excerpts

    index = _index(args)
    excerpts = Excerpts(index, args.question, **options)
    if not (excerpts.quotes or args.json):
        ask_output.print_answer(index, excerpts.found, as_json=False)
    elif excerpts.quotes and args.dry_run:
        console().print(model.preview(excerpts.prompt()), soft_wrap=True)
        count = len(excerpts.quotes)
        plan = tr("Nothing was sent. One call would show {model} these {count} reports.", model=model.name, count=count)
        console().print(f"\n{plan}")
    else:
        written = excerpts.ask(model)
        if not args.json:
            ask_output.print_reading(index, excerpts.found)
        ask_output.print_written(index, written, args.json)
