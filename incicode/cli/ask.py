"""`incicode ask`: answer a question from an archive, list similar reports, or run a what-if checklist."""

import argparse
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from incicode import encoders
from incicode.cli.console import console, progress
from incicode.cli.reading import add_reading_arguments, reading_options
from incicode.errors import InputError
from incicode.files import check_output

if TYPE_CHECKING:
    from incicode.answers import Answer
    from incicode.retrieval import Hit, ReportIndex, Search

_BUILDING = ("rules", "causes", "category", "embeddings", "text", "id", "date", "sheet", "encoding")
_OPENING = 200


def configure(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    parser.add_argument("question", metavar="QUESTION", help="in Chinese or English, in quotes").required = False
    parser.add_argument("-n", "--count", type=int, metavar="N", help="how many to show (default: 5; precedents: 3)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    instead = parser.add_argument_group("instead of sentences").add_mutually_exclusive_group()
    instead.add_argument("--reports", action="store_true", help="list the reports nearest the question")
    instead.add_argument("--like", metavar="ID", help="list the reports nearest this one")
    instead.add_argument(
        "--swift", nargs="?", const="uas", metavar="CHECKLIST", help="run what-if prompts (default: those for drones)"
    )
    sheet = parser.add_argument_group("the worksheet of --swift")
    sheet.add_argument("-o", "--output", metavar="FILE.xlsx", help="the workbook to write")
    sheet.add_argument("--language", type=str.lower, choices=("zh", "en"), help="default: that of most reports")
    only = parser.add_argument_group("only reports that")
    only.add_argument("--code", action="append", default=[], help="have this cause or category; repeat for several")
    only.add_argument("--since", metavar="DATE", help="are of this year, month or day, or later: 2024, 2024-03")
    only.add_argument("--until", metavar="DATE", help="are of this year, month or day, or earlier")
    only.add_argument("--about", action="append", default=[], metavar="WORD", help="hold this word; repeat for either")
    _add_index_arguments(parser.add_argument_group("the index"))
    parser.add_argument(
        "--reader", nargs="?", const=encoders.DEFAULT_READER, metavar="MODEL", help="a model picks the sentences"
    )


def _add_index_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--save-index", metavar="FILE.index", help="keep the index; give it as FILE from then on")
    group.add_argument("--rules", metavar="PACK", help="for spellings, and codes that FILE lacks (default: aviation)")
    group.add_argument("--causes", metavar="COLUMN", help="the column of causes, if it is not called so")
    group.add_argument("--category", metavar="COLUMN", help="the column of categories, if it is not called so")
    group.add_argument("--method", type=str.lower, metavar="NAME", help="bm25 (default), tfidf, embeddings or fused")
    group.add_argument(
        "--embeddings",
        nargs="?",
        const=encoders.DEFAULT_EMBEDDER,
        metavar="MODEL",
        help="also search by meaning, across languages",
    )


def run(args: argparse.Namespace) -> None:
    from incicode.answers import answer

    _settle_arguments(args)
    search: Search = {"method": args.method, "codes": args.code, "about": args.about}
    search |= {"since": args.since, "until": args.until}
    options: dict[str, Any] = {} if args.count is None else {"count": args.count}
    if args.reader:
        options["reader"] = encoders.Reader.load(args.reader)
    if args.swift:
        return _swift(args, options | search)
    index = _index(args)
    if args.like or args.reports:
        find, count = index.similar if args.like else index.search, options.get("count", 5)
        _print_reports(index, find(args.like or args.question, count, **search), args.json)
    elif args.question is not None:
        _print_answer(index, answer(index, args.question, **options, **search), args.json)
    return None


def _settle_arguments(args: argparse.Namespace) -> None:
    """The last plain argument is the question, unless it names a file."""
    if args.question and (args.question.strip() and _exists(args.question)):
        args.files, args.question = [*args.files, args.question], None
    if args.question is not None and (args.swift or args.like):
        raise InputError(f"'{args.question:.60}' is no file, and --swift and --like take no question; remove it")
    if args.question is None and (args.reports or not (args.swift or args.like or args.save_index)):
        raise InputError('write the question straight after the file: incicode ask FILE "What if ...?"')
    if bool(args.swift) != bool(args.output):
        raise InputError("--swift and -o go together: --swift -o worksheet.xlsx")


def _exists(name: str) -> bool:
    try:
        return Path(name).exists()
    except OSError:  # a long question
        return False


def _index(args: argparse.Namespace) -> "ReportIndex":
    from incicode.io.read import read_reports
    from incicode.retrieval import ReportIndex
    from incicode.retrieval.indexfile import check_index_name, is_index

    if args.save_index:
        check_index_name(check_output(args.save_index, args.files))
    if saved := next(filter(is_index, args.files), None):
        if extra := [f"--{name}" for name in _BUILDING if getattr(args, name)] or args.files[1:]:
            raise InputError(
                f"{saved} is a finished index, and cannot take {extra[0]}; build it again from the reports"
            )
        index = ReportIndex.load(saved)
    else:
        reports = read_reports(args.files, **reading_options(args))
        columns = {"causes": args.causes, "category": args.category}
        with progress("Indexing"):
            index = ReportIndex.build(reports, args.rules or "aviation", embeddings=args.embeddings, **columns)
    if args.save_index:
        with progress("Coding and saving"):
            index.save(args.save_index)
        logging.getLogger(__name__).info("Saved the index of %d reports as %s", len(index), args.save_index)
    return index


def _swift(args: argparse.Namespace, options: dict[str, Any]) -> None:
    from incicode.answers import Checklist, find_precedents, write_worksheet
    from incicode.answers.worksheet import check_worksheet

    check_worksheet(args.output)
    checklist, index, found = Checklist.load(args.swift), _index(args), []
    with progress("Searching", len(checklist.prompts)) as advance:
        for precedents in find_precedents(index, checklist, **options):
            found.append(precedents)
            advance(1)
    write_worksheet(args.output, index, checklist, found, args.language)
    console().print(f"Wrote {args.output}: {len(found)} prompts, {sum(bool(f.quotes) for f in found)} with precedents")


def _print_answer(index: "ReportIndex", found: "Answer", as_json: bool) -> None:
    if as_json:
        quotes = [
            _described(index, quote.report) | {"sentence": quote.sentence, "start": quote.start, "end": quote.end}
            for quote in found.quotes
        ]
        return _print_json({"question": found.question, "quotes": quotes, "unknown_words": found.unknown_words})
    _print_list(index, [(quote.report, quote.sentence) for quote in found.quotes])
    if found.unknown_words:
        console().print(f"No report holds: {' '.join(found.unknown_words)}")
    return None


def _print_reports(index: "ReportIndex", hits: Sequence["Hit"], as_json: bool) -> None:
    if as_json:
        _print_json([_described(index, hit) | {"score": hit.score, "text": hit.text} for hit in hits])
    else:
        _print_list(index, [(hit, hit.text[:_OPENING] + ("…" if hit.text[_OPENING:] else "")) for hit in hits])


def _print_list(index: "ReportIndex", entries: Sequence[tuple["Hit", str]]) -> None:
    from incicode.rules.engine import language_of

    output = console()
    for number, (hit, text) in enumerate(entries, start=1):
        causes = "; ".join(index.catalogue.named(code, language_of(hit.text)) for code in index.causes(hit.row))
        source = filter(None, (hit.id, hit.date and str(hit.date), f"causes: {causes or 'none'}"))
        output.print(f"{number}. {_one_line(text)}")
        output.print(f"   {_one_line(' | '.join(source))}\n", style="dim")
    if not entries:
        output.print("Nothing found.")


def _one_line(text: str) -> str:
    """Without the control characters by which a report could steer the terminal."""
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())


def _described(index: "ReportIndex", hit: "Hit") -> dict[str, Any]:
    return {"id": hit.id, "date": hit.date, "causes": index.causes(hit.row), "category": index.category(hit.row)}


def _print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2, default=str))
