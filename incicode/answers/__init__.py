"""Questions to an archive, and what-if worksheets."""

from incicode.answers.answering import Answer, answer
from incicode.answers.checklist import Checklist, find_precedents
from incicode.answers.extractive import Quote
from incicode.answers.reading import Reading, read_question
from incicode.answers.subjects import Subject
from incicode.answers.worksheet import write_worksheet
from incicode.answers.written import WrittenAnswer, write_answer

__all__ = [
    "Answer",
    "Checklist",
    "Quote",
    "Reading",
    "Subject",
    "WrittenAnswer",
    "answer",
    "find_precedents",
    "read_question",
    "write_answer",
    "write_worksheet",
]
