"""`ReportIndex`: searching an archive, and saving the index as a file.

The file is NumPy's uncompressed zip of plain arrays, two of which hold JSON. Nothing in it is code or a pickle.
"""

import datetime
import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property, reduce
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

import numpy as np
import pandas as pd
from scipy.sparse import csc_array

from incicode.errors import InputError, ModelError, check_version
from incicode.files import StrPath
from incicode.io.coded import recorded_packs
from incicode.io.guard import Output, OutputKind, zip_member_holds
from incicode.io.periods import dated_between
from incicode.io.read import as_reports
from incicode.messages import tr, translatable
from incicode.retrieval.embeddings import PassageEmbeddings
from incicode.retrieval.lexical import Analyser, InvertedIndex, word_pairs
from incicode.retrieval.packs import IndexPack, packs_of_columns
from incicode.retrieval.reports import Hit, IndexedReports
from incicode.rules import DEFAULT_PACK
from incicode.rules.engine import RuleEngine
from incicode.taxonomy import CATEGORY, CAUSES, as_codes, label_for
from incicode.text.language import is_chinese
from incicode.text.tokens import Tokenizer
from incicode.yamlfile import unknown

NEAREST = 20
EMBEDDING_METHODS = ("embeddings", "fused")
METHODS = ("bm25", "tfidf", *EMBEDDING_METHODS)
# The share of a fused score that comes from embeddings. Chosen on the synopses of asrs/train.
EMBEDDING_WEIGHT = 0.15

SUFFIX = ".index"
FORMAT = "incicode-index"
VERSION = 2
INDEX = OutputKind(translatable("an index"), lambda path: zip_member_holds(path, "manifest.npy", FORMAT), private=True)


class Search(TypedDict, total=False):
    """The keyword arguments that every search takes: how it scores, and which reports it may find.

    Attributes
    ----------
    method : {"bm25", "tfidf", "embeddings", "fused"}
        The default is "fused" if the index has embeddings, and otherwise "bm25".
    codes : str or list of str
        Codes of any label, or their names. A report must have them all.
    since, until : str or datetime.date
        The first and the last period, such as "2024" or "2024-03". Undated reports are left out.
    about : str or list of str
        Words or phrases. A report must hold one of them.

    Examples
    --------
    >>> options = Search(method="tfidf", about="gear")
    >>> [hit.row for hit in ReportIndex.build(["The gear failed.", "A pump failed."]).search("failure", **options)]
    [0]
    """

    method: str | None
    codes: str | Sequence[str]
    since: str | datetime.date | None
    until: str | datetime.date | None
    about: str | Sequence[str]


@dataclass(frozen=True, repr=False, eq=False)
class ReportIndex:
    """An archive that can be searched in Chinese and English. Make one with `build` or `load`.

    Attributes
    ----------
    reports : IndexedReports
        The ids, texts, dates and codes, by row.
    analyser : Analyser
        Cuts reports and questions into words.
    terms : InvertedIndex
        Which reports hold which words.
    embeddings : PassageEmbeddings or None
    packs : sequence of IndexPack
        The packs of its labels, the main one first. A file of format 1 does not name them, and gets the default.

    Examples
    --------
    >>> index = ReportIndex.build(["A tyre burst.", "We had a bird strike."])
    >>> [hit] = index.search("What if we strike birds?")
    >>> index.codes(hit.row)
    {'causes': ['E1'], 'category': 'BS'}
    >>> index.save("reports.index")
    >>> ReportIndex.load("reports.index")
    <ReportIndex of 2 reports, searched by bm25>
    """

    reports: IndexedReports
    analyser: Analyser
    terms: InvertedIndex
    embeddings: PassageEmbeddings | None = None
    packs: Sequence[IndexPack] = field(default_factory=lambda: [IndexPack()])

    @classmethod
    def build(
        cls,
        reports: pd.DataFrame | Iterable[str],
        rules: StrPath | RuleEngine | None = None,
        *,
        causes: str | None = None,
        category: str | None = None,
        embeddings: StrPath | None = None,
    ) -> Self:
        """Index some reports.

        Parameters
        ----------
        reports : DataFrame or iterable of str
            A table of reports, or bare texts. Each label's codes are read from the column of its name.
        rules : str, path or RuleEngine, optional
            The pack that gives the spellings and the labels, and codes any label that has no column. The default is
            the pack that coded the table, or else "aviation".
        causes, category : str, optional
            The columns that hold these two labels, if they have other names.
        embeddings : str or path, optional
            A sentence-transformers model, to search by embeddings too.

        Returns
        -------
        ReportIndex
        """
        if isinstance(reports, str):
            raise InputError(tr("expected the reports themselves; `read_reports` reads them from a file"))
        table = reports if isinstance(reports, pd.DataFrame) else pd.DataFrame({"text": list(reports)})
        if table.empty:
            raise InputError(tr("there are no reports to search"))
        recorded = {} if rules else {label: RuleEngine.load(pack) for label, pack in recorded_packs(table).items()}
        engine = RuleEngine.load(rules or next(iter(recorded.values()), DEFAULT_PACK))
        own_labels = dict.fromkeys(engine.taxonomy.labels, engine) | recorded
        for name, builtin in packs_of_columns(table.columns):
            own_labels.setdefault(name, builtin)
        labels = {name: own.taxonomy.label(name) for name, own in own_labels.items()}
        engines = {own.pack: own for own in (engine, *own_labels.values())}
        packs = list(map(IndexPack.of, engines.values()))
        indexed = IndexedReports.of(as_reports(table), labels, engine, causes, category)
        analyser = Analyser.of(engine.pack)
        vectors = (
            PassageEmbeddings.of(list(map(analyser.for_embedding, indexed.texts)), embeddings) if embeddings else None
        )
        return cls(indexed, analyser, InvertedIndex.of(map(analyser.words, indexed.texts)), vectors, packs)

    def search(self, text: str, k: int = NEAREST, **search: Unpack[Search]) -> list[Hit]:
        """Find the reports nearest a question.

        Parameters
        ----------
        text : str
            A question, or any other text.
        k : int
            The most reports to give. A search by words gives only reports that share a word with the text.
        **search
            The method and the filters; see `Search`.

        Returns
        -------
        list of Hit
            The best first.
        """
        return self._best(self.scores(text, search.get("method")), k, search)

    def similar(self, id: str, k: int = NEAREST, **search: Unpack[Search]) -> list[Hit]:
        """Find the reports nearest one of the index's own.

        Parameters
        ----------
        id : str
            The id of that report.
        k, **search
            As for `search`.

        Returns
        -------
        list of Hit
            The best first, without the report itself.
        """
        rows = [row for row, known in enumerate(self.reports.ids) if known == str(id).strip()]
        if not rows:
            raise InputError(
                tr(
                    "no report has the id '{id}'; ids here look like '{example:.40}'",
                    id=id,
                    example=self.reports.ids[0],
                )
            )
        scores = self.scores("\n\n".join(self.reports.texts[row] for row in rows), search.get("method"))
        scores[rows] = 0
        return self._best(scores, k, search)

    def scores(self, text: str, method: str | None = None) -> np.ndarray:
        """The score of every report for a text, by row."""
        method = self.method(method)
        if not self.embeddings or method not in EMBEDDING_METHODS:
            words = self.analyser.split(self.analyser.query(text))
            return self.terms.tfidf(words) if method == "tfidf" else self.terms.bm25(words)
        cosines = self.embeddings.report_cosines(self.analyser.for_embedding(text))
        if method == "embeddings":
            return cosines
        bm25, is_foreign = self.scores(text, "bm25"), self.is_foreign(text)
        if is_foreign.any() and not is_foreign.all():
            # A report in the other language shares no words, so it gets the BM25 score at the rank of its cosine.
            bm25[is_foreign] = np.interp(cosines[is_foreign], np.sort(cosines[~is_foreign]), np.sort(bm25[~is_foreign]))
        return np.asarray(EMBEDDING_WEIGHT * cosines + (1 - EMBEDDING_WEIGHT) * bm25)

    def method(self, requested: str | None) -> str:
        """The method that a search uses, given the one that it requests."""
        if requested is None:
            return "fused" if self.embeddings else "bm25"
        if requested not in METHODS:
            raise InputError(unknown(tr("search method"), requested, METHODS))
        if requested in EMBEDDING_METHODS and not self.embeddings:
            raise InputError(
                tr("the method '{requested}' needs an index that was built with embeddings", requested=requested)
            )
        return requested

    def codes(self, row: int) -> dict[str, Any]:
        """The codes of the report in a row, by label: a list for a multilabel one, and otherwise a code or None."""
        return {name: label.cell(self.reports.codes_of(row, name)) for name, label in self.reports.labels.items()}

    def causes(self, row: int) -> list[str]:
        """The causes of the report in a row. Under a pack without that label, those of its first multilabel one."""
        return self.reports.codes_of(row, label_for(CAUSES, self.reports.labels))

    def category(self, row: int) -> str | None:
        """The category of the report in a row. Under a pack without that label, that of its first single-code one."""
        return next(iter(self.reports.codes_of(row, label_for(CATEGORY, self.reports.labels))), None)

    def mentioning(self, phrases: str | Sequence[str]) -> np.ndarray:
        """Which reports hold one of these words or phrases. Every report holds an empty one."""
        found = np.zeros(len(self), dtype=bool)
        for words in map(self.analyser.words, as_codes(phrases) or [""]):
            terms = [(word,) for word in words if word] + word_pairs(words)
            rows = [self.terms.postings(term)[0] for term in terms]
            found[reduce(np.intersect1d, rows) if rows else slice(None)] = True
        return found

    def passing(self, **search: Unpack[Search]) -> np.ndarray:
        """Which reports pass the filters of a search."""
        passes = self._passing_all_but_codes(search)
        if codes := as_codes(search.get("codes")):
            passes[passes] = list(map(self.reports.code_filter(codes), np.flatnonzero(passes).tolist()))
        return passes

    def is_foreign(self, text: str) -> np.ndarray:
        """Which reports are in another language than this text."""
        return np.asarray(self._is_chinese != is_chinese(text))

    def save(self, path: StrPath, *, force: bool = False) -> None:
        """Write the index as one file, which holds the reports' full text and their codes.

        Parameters
        ----------
        path : str or path
            Its name ends in ".index".
        force : bool
            Whether to replace a file that is not an index.
        """
        check_index_name(path)
        state = self.reports.to_state() | {"analyser": asdict(self.analyser), "words": self.terms.words}
        state["embeddings"] = self.embeddings and self.embeddings.model
        state["packs"] = list(map(asdict, self.packs))
        counts = self.terms.counts
        arrays = {"keys": self.terms.keys, "counts": counts.data, "rows": counts.indices, "columns": counts.indptr}
        if self.embeddings:
            vectors = self.embeddings.vectors.astype(np.float16)
            arrays |= {"vectors": vectors, "starts": self.embeddings.starts, "probe": self.embeddings.probe}
        arrays |= {"manifest": _encoded({"format": FORMAT, "version": VERSION}), "state": _encoded(state)}
        with Output(path, INDEX, force).written() as partial, partial.open("wb") as file:
            np.savez(file, **arrays)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read an index that `save` wrote.

        Parameters
        ----------
        path : str or path

        Returns
        -------
        ReportIndex

        Raises
        ------
        ModelError
            If the file is damaged, is no index, or has a newer format.
        """
        with Path(path).open("rb") as file:
            try:
                # Uncompressed members cannot unpack to more than the file's own size.
                if any(member.compress_type != zipfile.ZIP_STORED for member in zipfile.ZipFile(file).infolist()):
                    raise ValueError("compressed")
                file.seek(0)
                arrays = np.load(file, allow_pickle=False)
                manifest = json.loads(arrays["manifest"].tobytes())
                if manifest["format"] != FORMAT:
                    raise ValueError("another format")
                check_version(path, manifest["version"], VERSION, ModelError)
                return cls._from_arrays(arrays)
            except ModelError:
                raise
            except (
                zipfile.BadZipFile,
                EOFError,
                LookupError,
                MemoryError,
                RuntimeError,
                TypeError,
                ValueError,
            ) as error:
                raise ModelError(
                    tr("{path} is damaged, or no incicode index; build it again from the reports", path=path)
                ) from error

    def __len__(self) -> int:
        return len(self.reports.ids)

    def __repr__(self) -> str:
        return f"<ReportIndex of {len(self):,} reports, searched by {self.method(None)}>"

    @classmethod
    def _from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        state, keys = json.loads(arrays["state"].tobytes()), arrays["keys"]
        reports = IndexedReports.from_state(state)
        analyser = Analyser(**{**state["analyser"], "tokenizer": Tokenizer(**state["analyser"]["tokenizer"])})
        counts = csc_array((arrays["counts"], arrays["rows"], arrays["columns"]), shape=(len(reports.ids), len(keys)))
        counts.check_format()
        embeddings = None
        if state["embeddings"]:
            vectors = arrays["vectors"].astype(np.float32)
            embeddings = PassageEmbeddings(state["embeddings"], vectors, arrays["starts"], arrays["probe"])
            embeddings.check(len(reports.ids))
        packs = list(map(IndexPack.from_state, state.get("packs", ()))) or [IndexPack()]
        return cls(reports, analyser, InvertedIndex(state["words"], keys, counts), embeddings, packs)

    @cached_property
    def _is_chinese(self) -> np.ndarray:
        return np.array([is_chinese(text) for text in self.reports.texts])

    def _best(self, scores: np.ndarray, k: int, search: Search) -> list[Hit]:
        if k < 1:
            raise InputError(tr("cannot give {count} reports; ask for one or more", count=k))
        has_codes = self.reports.code_filter(as_codes(search.get("codes")))
        rows = np.flatnonzero(self._passing_all_but_codes(search) & (scores > 0))
        ranked = map(int, rows[np.argsort(-scores[rows], kind="stable")])
        # Codes are tested last and lazily, since the rules may have to read each report first.
        return [self.reports.hit(row, float(scores[row])) for row in islice(filter(has_codes, ranked), k)]

    def _passing_all_but_codes(self, search: Search) -> np.ndarray:
        for name in search.keys() - Search.__annotations__:
            raise TypeError(unknown(tr("argument"), name, Search.__annotations__))
        dates = pd.Series(pd.DatetimeIndex(self.reports.dates))
        in_period = dated_between(dates, search.get("since"), search.get("until")).to_numpy()
        return np.asarray(in_period & self.mentioning(search.get("about", ())))


def is_index(path: StrPath) -> bool:
    """Whether a file has the name of an index."""
    return Path(path).suffix.lower() == SUFFIX


def check_index_name(path: StrPath) -> None:
    """An index is told from an archive by its name, which also keeps it from replacing one."""
    if not is_index(path):
        raise InputError(tr("{path}: end the name of an index with {suffix}", path=path, suffix=SUFFIX))


def _encoded(value: Any) -> np.ndarray:
    return np.frombuffer(json.dumps(value, ensure_ascii=False).encode(errors="replace"), dtype=np.uint8)
