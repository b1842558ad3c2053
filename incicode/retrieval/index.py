"""`ReportIndex`: the reports of an archive that lie nearest a question or another report."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np
import pandas as pd

from incicode.files import StrPath
from incicode.findings import CATEGORY, CAUSES
from incicode.io.read import as_reports
from incicode.retrieval.catalogue import Catalogue
from incicode.retrieval.postings import Postings
from incicode.retrieval.terms import Analyser
from incicode.rules.engine import RuleEngine


@dataclass(frozen=True, slots=True)
class Hit:
    """A report that a search found. Scores lie between 0 and 1, and compare only within one search."""

    row: int
    id: str
    text: str
    date: date | None
    score: float


@dataclass(frozen=True, repr=False)
class ReportIndex:
    """An archive, ready to be searched in Chinese and English."""

    catalogue: Catalogue
    analyser: Analyser
    postings: Postings

    @classmethod
    def build(cls, reports: pd.DataFrame | Iterable[str], rules: StrPath | RuleEngine = "aviation") -> Self:
        frame = as_reports(reports if isinstance(reports, pd.DataFrame) else pd.DataFrame({"text": list(reports)}))
        engine = rules if isinstance(rules, RuleEngine) else RuleEngine.load(rules)
        catalogue, analyser = Catalogue.of(frame, engine, None, None), Analyser.of(engine.pack)
        return cls(catalogue, analyser, Postings.of(map(analyser.words, catalogue.texts)))

    def search(self, text: str, k: int = 20) -> list[Hit]:
        scores = self.postings.bm25(self.analyser.asked(text))
        rows = np.flatnonzero(scores > 0)
        c = self.catalogue
        return [
            Hit(r, c.ids[r], c.texts[r], c.day(r), float(scores[r]))
            for r in rows[np.argsort(-scores[rows], kind="stable")][:k].tolist()
        ]

    def causes(self, row: int) -> list[str]:
        return self.catalogue.coded(row, CAUSES)

    def category(self, row: int) -> str | None:
        return next(iter(self.catalogue.coded(row, CATEGORY)), None)
