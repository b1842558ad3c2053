"""Questions to an archive, and what-if worksheets."""

from incicode.answers.checklist import Checklist
from incicode.answers.extractive import Answer, Quote, answer
from incicode.answers.swift import find_precedents
from incicode.answers.worksheet import write_worksheet

__all__ = ["Answer", "Checklist", "Quote", "answer", "find_precedents", "write_worksheet"]
