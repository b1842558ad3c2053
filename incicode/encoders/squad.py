"""Questions and their answers in SQuAD's JSON format, versions 1.1 and 2.0."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from incicode.errors import InputError
from incicode.files import StrPath, decode_text

MAX_BYTES = 500_000_000

_SHAPE = "data > paragraphs > context and qas > question and answers > text and answer_start"


class Question(NamedTuple):
    question: str
    context: str
    answers: list[tuple[int, int]]
    """The characters of each right answer; none where the context holds no answer."""


def read_squad(path: StrPath) -> list[Question]:
    """All of a file's questions."""
    if Path(path).stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES:,} bytes; split it")
    try:
        questions = list(_questions(json.loads(decode_text(Path(path).read_bytes())), path))
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON ({error.msg}); mend it, in SQuAD's format") from error
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not in SQuAD's format, which is JSON of the shape {_SHAPE}") from error
    if not questions:
        raise InputError(f"{path} holds no questions; add them under 'qas'")
    return questions


def _questions(file: Any, path: StrPath) -> Iterator[Question]:
    paragraphs = (paragraph for article in file["data"] for paragraph in article["paragraphs"])
    asked = ((paragraph["context"], entry) for paragraph in paragraphs for entry in paragraph["qas"])
    for number, (context, entry) in enumerate(asked, start=1):
        where = f"{path}, question {number}"
        if not (entry["question"].strip() and context.strip()):
            raise InputError(f"{where}: the question or its context is empty; write it, or remove the entry")
        answers = [] if entry.get("is_impossible") else [_span(answer, context, where) for answer in entry["answers"]]
        yield Question(entry["question"].strip(), context.encode(errors="replace").decode(), answers)


def _span(answer: Mapping[str, Any], context: str, where: str) -> tuple[int, int]:
    """Annotation tools count line ends and emoji differently, so the words count for more than their offset."""
    text, near = answer["text"].strip(), int(answer["answer_start"])
    starts = [start for start in (context.find(text, near), context.rfind(text, 0, near + len(text))) if start >= 0]
    if not (text and starts):
        raise InputError(f"{where}: the answer {text!r:.60} is not in its context; copy it from there exactly")
    start = min(starts, key=lambda start: abs(start - near))
    return start, start + len(text)
