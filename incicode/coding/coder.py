"""The coder: it asks each source in turn, and gives people's decisions the last word."""

import logging
import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

import pandas as pd

import incicode
from incicode.classify.modelfile import is_pack_model
from incicode.coded import (
    CONFIDENCE,
    DECISIONS,
    DUPLICATE_OF,
    FIXED,
    ID,
    LIKELIEST,
    SEVERITY,
    TEXT,
    CodedReport,
    Decision,
)
from incicode.coding.chunks import predict_chunks, predict_written
from incicode.coding.corrections import Corrections
from incicode.coding.finishing import Context, Finisher
from incicode.coding.kept import KeptColumns
from incicode.coding.merging import Merger
from incicode.coding.pack_source import PackSource
from incicode.coding.pairs import Pair, find_pairs
from incicode.coding.questions import Doubt, doubtful
from incicode.coding.sources import ClassifierSource, SklearnSource, Source
from incicode.coding.spot_checks import measures_of, spot_checks
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.cells import from_polars
from incicode.io.coded import CodedTable, with_own_columns
from incicode.io.ids import positional_ids
from incicode.io.read import as_reports
from incicode.messages import tr
from incicode.packmodel.model import PackModel
from incicode.parallel import job_count
from incicode.rules import DEFAULT_PACK
from incicode.rules.engine import RuleEngine
from incicode.rules.matrix import Matrix
from incicode.scheme import Scheme
from incicode.taxonomy import Label
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)


class Coder:
    """Codes reports, gives each code a probability, and says which codes a person should be asked about.

    The sources are asked in turn: each pack's rules with its model, classifiers, other sources, and the adviser. Where
    several answer one label, the last one's answer stands, and the others are kept beside it. People's decisions
    overrule them all.

    Parameters
    ----------
    rules : str, path, RuleEngine, a list of those, or None
        Each a built-in pack, a folder or a table of codes. A label whose name an earlier pack has taken is called
        PACK_LABEL.
    models : list
        `PackModel`s, each in place of its pack's own; fitted `IncidentClassifier`s; the files of either; or any fitted
        scikit-learn classifiers of raw texts.
    rules_only : bool
        Leave out the models that come with the packs.
    sources : list of Source
        Other sources of findings.
    precision : float
        The share that must be right of the codes that stand unasked, and of a classifier's accepted answers.
    recall : mapping, optional
        For some of the classifiers' codes, the share of their true cases that must be found or sent to review.
    spot_check : float
        The share of all reports to draw for people to code in full.
    keep : mapping, optional
        For a label, the column in which people have coded some reports. Their codes stand, and the blanks are filled.
    corrections : Corrections, path or False, optional
        People's decisions. False tells `code_files` to go on without a corrections.jsonl beside its output.
    adviser : Source, optional
        A source that is slow or costly, such as an `LLMAdviser`.
    ask : {"all", "review"}
        Whether the adviser is asked about all reports, or only about those in doubt.
    jobs : int, optional
        The most processes to use. The default is one for each core.
    scheduler : str, optional
        The address of a Dask cluster to use instead.

    Attributes
    ----------
    scheme : Scheme
        The labels and their sources, and what the spot checks in the corrections have measured.
    doubts : dict
        For each label of a pack's model, the probabilities from `unlikely` up to `sure` at which a code is asked about.

    Examples
    --------
    >>> coder = incicode.Coder(rules="aviation")
    >>> coded = coder.code(["We had a bird strike on climb.", "Windshear cannot be ruled out."])
    >>> coded["causes"].tolist(), coded["review_reasons"].tolist()
    ([['E1'], []], [[], ['only hedged: E4']])
    """

    def __init__(
        self,
        rules: RuleEngine | StrPath | Iterable[RuleEngine | StrPath] | None = DEFAULT_PACK,
        models: Any = (),
        *,
        rules_only: bool = False,
        sources: Iterable[Source] = (),
        precision: float = 0.9,
        recall: Mapping[Any, float] | None = None,
        spot_check: float = 0.05,
        keep: Mapping[str, str] | None = None,
        corrections: Corrections | StrPath | Literal[False] | None = None,
        adviser: Source | None = None,
        ask: Literal["all", "review"] = "all",
        jobs: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        if not 0 < precision < 1:
            raise InputError(
                tr("the precision is {precision:g}; give a number between 0 and 1, such as 0.9", precision=precision)
            )
        if not 0 <= spot_check <= 1:
            raise InputError(
                tr("the spot check is {share:g}; give a share from 0 to 1, such as 0.05", share=spot_check)
            )
        if ask not in ("all", "review"):
            raise InputError(tr("ask must be 'all' or 'review', not {ask!r}", ask=ask))
        loaded = [load_model(model) if isinstance(model, str | os.PathLike) else model for model in _listed(models)]
        of_packs = [model for model in loaded if isinstance(model, PackModel)]
        if rules_only and of_packs:
            raise InputError(
                tr("a pack's model was given, so the rules would not be alone; leave out `rules_only=True`")
            )
        classifiers = _classifier_sources(
            [model for model in loaded if not isinstance(model, PackModel)], precision, recall or {}
        )
        classified = [label.name for source in classifiers for label in source.labels]
        self.sources = [*_pack_sources(rules, of_packs, rules_only, classified), *classifiers, *sources]
        self.adviser, self.ask = adviser, ask
        if not self._all_sources():
            raise InputError(tr("there is nothing to code with; give rules or a model"))
        self.corrections = Corrections.load(corrections) if isinstance(corrections, str | os.PathLike) else corrections
        decided = self.corrections or Corrections()
        checks = spot_checks(decided)
        self.scheme = replace(_scheme_of(self._all_sources()), measures=measures_of(checks))
        self.doubts = {name: Doubt.of(precision, checks.get(name, ())) for name in self.scheme.labels}
        self.precision, self.spot_check = precision, spot_check
        packs = [source for source in self.sources if isinstance(source, PackSource)]
        self._kept = KeptColumns(keep or {}, self.scheme, packs)
        self.merger = Merger(self.sources, adviser, self.scheme)
        self.finisher = Finisher(self.scheme, decided, self._kept, self.doubts, spot_check)
        self.jobs, self.scheduler = job_count(jobs), scheduler
        if unasked := decided.labels - {*self.scheme.labels, SEVERITY, DUPLICATE_OF}:
            log.warning(
                tr(
                    "Decisions on {labels} apply only when a source for that is given.",
                    labels=", ".join(sorted(unasked)),
                )
            )

    @property
    def labels(self) -> list[Label]:
        """What is asked of every report: the labels of the packs, and then those of the other sources."""
        return list(self.scheme.labels.values())

    @property
    def promises(self) -> dict[str, dict[str, float]]:
        """For each classifier's label, the share of some codes' true cases that are found or sent to review."""
        return {each.labels[0].name: each.promises for each in self.sources if isinstance(each, ClassifierSource)}

    def code(self, reports: "pd.DataFrame | pd.Series[str] | Iterable[str]") -> pd.DataFrame:
        """Code some reports.

        Parameters
        ----------
        reports : DataFrame, Series or list of str
            A frame's text, id and date are found as `read_reports` finds them. It must have each column that a rule
            has a condition on.

        Returns
        -------
        DataFrame
            One row for each report, under the same index: the report's own columns, and then the coder's.
        """
        frame = _as_frame(reports)
        repeated_ids = set(frame[ID][frame[ID].duplicated()])
        tables = self.code_chunks([frame], repeated_ids, pairs=find_pairs([frame], self.finisher.corrections))
        return self.table(frame, [report for table in tables for report in table.reports]).to_frame()

    def code_chunks(
        self,
        frames: Iterable[pd.DataFrame],
        repeated_ids: Collection[str] = (),
        checkpoints: Path | None = None,
        pairs: Mapping[int, Pair] | None = None,
    ) -> Generator[CodedTable, None, None]:
        """Code a stream of frames, as `Reports.chunks` gives them, holding only a few at a time.

        Reports with one of the `repeated_ids` are flagged. Finished work is kept in the folder `checkpoints`. `pairs`
        gives the reports that repeat an earlier one, by their positions in the stream.
        """
        paired = map((pairs or {}).get, count())
        with closing(self._before_adviser(frames, checkpoints)) as chunks:
            for chunk, reports in chunks:
                kept = self._kept.decisions(chunk)
                if self.adviser:
                    asked = self._to_ask(reports, kept)
                    predictions = predict_written(self.adviser, [report.text for report in asked])
                    for report, prediction in zip(asked, predictions, strict=True):
                        self.merger.add(report, self.adviser, prediction)
                for report, decisions, is_positional in zip(reports, kept, positional_ids(chunk), strict=True):
                    context = Context(decisions, report.id in repeated_ids, is_positional, next(paired))
                    self.finisher.finish(report, context)
                yield self.table(chunk, reports)

    def texts_for_adviser(self, frames: Iterable[pd.DataFrame]) -> Iterator[str]:
        """The texts that the adviser would be asked about. Only the other sources run."""
        for chunk, reports in self._before_adviser(frames):
            yield from (report.text for report in self._to_ask(reports, self._kept.decisions(chunk)))

    def check_kept(self, frames: Iterable[pd.DataFrame], locate: Callable[[int], str]) -> None:
        """Refuse, before any work, a column of `keep` that is missing or has unknown codes."""
        self._kept.check(frames, locate)

    def table(self, frame: pd.DataFrame, reports: list[CodedReport]) -> CodedTable:
        """Some finished reports, beside the rows of the frame that they came from."""
        types = self.scheme.column_types()
        unused = set() if self.corrections or self._kept.columns else {DECISIONS}
        confident = {label.name for source in self._all_sources() if source.gives_confidence for label in source.labels}
        for name, sources in self.scheme.sources.items():
            overruled = self.scheme.overruled_columns(name)
            unused |= {column for column, source in overruled.items() if source not in sources[:-1]}
            unused |= set() if name in confident else {name + CONFIDENCE, name + LIKELIEST}
        inputs = with_own_columns(frame, types)
        columns = [*inputs.columns, *(name for name in types if name not in unused)]
        return CodedTable(reports, self.scheme, inputs, columns)

    def __repr__(self) -> str:
        labels = (f"{name} by {' and '.join(sources)}" for name, sources in self.scheme.sources.items() if sources)
        return f"<Coder: {', '.join(labels)}>"

    def _all_sources(self) -> list[Source]:
        return [*self.sources, self.adviser] if self.adviser else self.sources

    def _to_ask(self, reports: list[CodedReport], kept: list[list[Decision]]) -> list[CodedReport]:
        """A report is not sent if people have coded all that the adviser would."""
        labels = {label.name for label in self.adviser.labels} if self.adviser else set()
        uncoded = (report for report, own in zip(reports, kept, strict=True) if labels - {each.label for each in own})
        written = [report for report in uncoded if report.text.strip()]
        return [report for report in written if self.ask == "all" or self._is_in_doubt(report)]

    def _is_in_doubt(self, report: CodedReport) -> bool:
        return bool(report.reasons or doubtful(report, self.scheme.labels, self.doubts))

    def _before_adviser(
        self, frames: Iterable[pd.DataFrame], checkpoints: Path | None = None
    ) -> Generator[tuple[pd.DataFrame, list[CodedReport]], None, None]:
        """Each chunk, and its reports as all the sources but the adviser code them."""
        with closing(predict_chunks(self.sources, frames, self.jobs, self.scheduler, checkpoints)) as results:
            for chunk, by_source in results:
                yield chunk, self.merger.reports(chunk, by_source)


def _listed(given: Any) -> list[Any]:
    """One thing or several as a list. A scikit-learn pipeline is iterable, but one thing."""
    is_several = isinstance(given, Iterable) and not isinstance(given, str) and not hasattr(given, "predict")
    return list(given) if is_several else [given]


def load_model(path: StrPath) -> "PackModel | incicode.IncidentClassifier":
    """Whichever kind of model a file holds."""
    return PackModel.load(path) if is_pack_model(path) else incicode.IncidentClassifier.load(path)


def _classifier_sources(models: list[Any], precision: float, recall: Mapping[Any, float]) -> list[Source]:
    sources: list[Source] = [
        ClassifierSource(model, precision, recall)
        if hasattr(model, "decide")
        else SklearnSource(model, threshold=precision)
        for model in models
    ]
    own = [source for source in sources if isinstance(source, ClassifierSource)]
    if recall and not own:
        raise InputError(
            tr("`recall=` needs a classifier from `train`; for a pack's codes, a higher `precision=` asks more")
        )
    for code in recall:
        if not any(code in source.recall for source in own):
            known = [each for source in own for each in source.labels[0].codes]
            raise InputError(tr("`recall=` has an {fault}", fault=unknown(tr("code"), str(code), known)))
    return sources


def _pack_sources(rules: Any, given: list[PackModel], rules_only: bool, classified: Collection[str]) -> list[Source]:
    """Each pack, with the one of the `given` models that fits it, or else its own."""
    engines = map(RuleEngine.load, [] if rules is None else _listed(rules))
    sources: list[Source] = []
    unused = list(given)
    for engine in {engine.fingerprint: engine for engine in engines}.values():
        model = next((each for each in unused if each.suits(engine.taxonomy)), None)
        if model:
            unused.remove(model)
        elif not rules_only:
            model = PackModel.of(engine)
        taken = [label.name for source in sources for label in source.labels]
        sources.append(PackSource(engine, model, taken, classified))
    if unused:
        raise InputError(
            tr(
                "the model of {labels} belongs to a pack that is not in use, or has another model; "
                "name its pack with `rules=`",
                labels=", ".join(unused[0].labels),
            )
        )
    return sources


def _scheme_of(sources: Sequence[Source]) -> Scheme:
    """Every label that some source has, with the codes that its sources can give."""
    labels: dict[str, Label] = {}
    names: dict[str, list[str]] = {}
    packs: dict[str, list[str]] = {}
    models: dict[str, str] = {}
    rules: dict[str, str] = {}
    for source in sources:
        if isinstance(source, PackSource) and source.model:
            models |= dict.fromkeys(source.modelled, source.model.reference)
        for label in source.labels:
            name = label.name
            if name in FIXED:
                raise InputError(
                    tr("a label cannot be called '{name}', which is a column of the output; rename it", name=name)
                )
            if source.name in names.setdefault(name, []):
                raise InputError(
                    tr(
                        "two sources called '{source}' answer '{name}'; give one for each label",
                        source=source.name,
                        name=name,
                    )
                )
            if not isinstance(source, PackSource) or name in source.answered:
                names[name].append(source.name)
            if isinstance(source, PackSource):
                packs[name], rules[name] = [source.engine.pack.reference], source.rules_version
            earlier = labels.get(name, label)
            if label.codes and earlier.codes.keys().isdisjoint(label.codes):  # a model may have categories of its own
                earlier, packs[name] = replace(earlier, codes={}, fallback=None), []
            codes = {**earlier.codes, **label.codes, **earlier.codes}
            labels[name] = replace(earlier, multilabel=earlier.multilabel or label.multilabel, codes=codes)
    first_pack = next((source.engine.pack for source in sources if isinstance(source, PackSource)), None)
    severity = None if SEVERITY in labels else Label(SEVERITY, codes=Matrix.of(first_pack).severities)
    return Scheme(labels, names, packs, models, severity=severity, rules=rules)


def _as_frame(reports: "pd.DataFrame | pd.Series[str] | Iterable[str]") -> pd.DataFrame:
    reports = from_polars(reports)
    if isinstance(reports, str | bytes | Mapping) or not isinstance(reports, Iterable):
        raise InputError(tr("expected a DataFrame, a Series or a list of texts; read a file with read_reports()"))
    if isinstance(reports, pd.DataFrame):
        return as_reports(reports)
    texts = reports if isinstance(reports, pd.Series) else pd.Series(list(reports), dtype=object)
    if strange := [text for text in texts.dropna() if not isinstance(text, str)]:
        raise InputError(tr("expected texts, not {type}; put records in a DataFrame", type=type(strange[0]).__name__))
    return as_reports(texts.to_frame(TEXT))
