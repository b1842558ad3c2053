"""`Office`: the whole loop of a safety office, as one call."""

import logging
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from incicode import __version__
from incicode.coding.batch import Progress, no_progress
from incicode.coding.coder import Coder
from incicode.coding.corrections import Corrections
from incicode.coding.pack_source import PackSource
from incicode.coding.spot_checks import measure_accuracy
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.coded import CodedTable
from incicode.messages import logging_only, speaking, system_language, tr
from incicode.office import coding, models, outputs, table
from incicode.office.answers import read_answers
from incicode.office.decisions import usable_corrections
from incicode.office.folder import Folder
from incicode.office.inbox import Inbox
from incicode.office.pairs import likely_pairs
from incicode.office.records import Journal, Record
from incicode.office.settings import DEFAULT_SCHEMES, Settings, scheme_as_stored
from incicode.office.state import State, digest_of, file_digest, stamp_of
from incicode.office.summary import OfficeUpdate, Status
from incicode.office.trace import traced
from incicode.parallel import less_frequent_gc
from incicode.text.language import LANGUAGES
from incicode.yamlfile import unknown

log = logging.getLogger(__name__)


class Office:
    """A safety office's folder: reports go into `inbox/`, and people answer the workbooks in `review/`.

    Parameters
    ----------
    folder : str or path
        A folder that `Office.init` or `incicode office init` made.

    Examples
    --------
    >>> import shutil
    >>> office = incicode.Office.init("safety", language="en")
    >>> _ = shutil.copy("examples/reports-en.csv", "safety/inbox")
    >>> office.update().new_reports, office.update().new_reports
    (32, 0)
    """

    def __init__(self, folder: StrPath) -> None:
        self._folder = Folder(Path(folder).expanduser())
        if not self._folder.settings.is_file():
            raise InputError(tr("{path} has no office.yaml; make an office with `incicode office init`", path=folder))

    @classmethod
    def init(cls, folder: StrPath, schemes: StrPath | Iterable[StrPath] = (), language: str | None = None) -> Self:
        """Make an office, or whatever is missing of one. No file is replaced.

        Parameters
        ----------
        folder : str or path
        schemes : str, path or a list of those, optional
            Each a built-in pack, a pack's folder or a table of codes. The default is aviation and cictt.
        language : {"en", "zh"}, optional
            The default is the system's.

        Returns
        -------
        Office
        """
        paths = Folder(Path(folder).expanduser())
        if paths.root.is_file():
            raise InputError(tr("{path} is a file; name a folder", path=folder))
        if language not in (None, *LANGUAGES):
            raise InputError(unknown(tr("language"), str(language), LANGUAGES))
        given = [schemes] if isinstance(schemes, str | PathLike) else schemes
        names = [scheme_as_stored(scheme, paths.root) for scheme in given]
        if paths.settings.exists() and (names or language):
            settings = Settings.load(paths.settings)
            if names not in ([], list(settings.schemes)) or language not in (None, settings.language):
                raise InputError(tr("{path} exists; change the schemes or the language in it", path=paths.settings))
        paths.create(names or DEFAULT_SCHEMES, language or system_language())
        return cls(folder)

    @less_frequent_gc()
    def update(self, *, recode: bool = False, progress: Progress = no_progress) -> OfficeUpdate:
        """Do whatever is due: read new reports and answers, learn, code, and write the workbook, table and briefing.

        A file that cannot be read is listed in the result's `problems`, and the rest go on.

        Parameters
        ----------
        recode : bool
            Let today's rules and models code the earlier reports too. People's decisions stand either way.
        progress : callable, optional
            Given the number of reports to code, it opens a function that is told how many more are done.

        Returns
        -------
        OfficeUpdate
        """
        with logging_only(logging.WARNING, "incicode.rules"):  # how a table of codes is read is no news
            settings = Settings.load(self._folder.settings)
            with speaking(settings.language), self._alone():
                return _Update(self._folder, settings).run(recode, progress)

    def trace(self, report_id: str, until: str | None = None) -> CodedTable:
        """A report as the coded table has it: its codes and their evidence, and who or what gave each.

        Parameters
        ----------
        report_id : str
        until : str, optional
            A day, month, quarter or year. The report is then given as it stood in the last briefing up to its end.

        Returns
        -------
        CodedTable
            Its `scheme` names the packs, and the fingerprints of the rules and models in `records/packs`.
        """
        return traced(self._folder, report_id, until)

    def __repr__(self) -> str:
        return f"<Office {self._folder.root}>"

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """One update at a time. Whatever a killed one left unfinished is cleared away."""
        self._folder.make_folders()
        try:
            with FileLock(self._folder.records / ".lock", timeout=0, mode=0o666):
                shutil.rmtree(self._folder.work, ignore_errors=True)
                try:
                    yield
                finally:
                    shutil.rmtree(self._folder.work, ignore_errors=True)
        except Timeout as error:
            raise InputError(tr("another update of {path} is running; wait for it", path=self._folder.root)) from error


class _Update:
    """One run. Each step may be repeated without harm, and the state is saved only after the work that it records."""

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self._state, self._journal = State.load(folder), Journal(folder)
        self._result = OfficeUpdate()

    def run(self, recode: bool, progress: Progress) -> OfficeUpdate:
        folder, state, result = self._folder, self._state, self._result
        corrections = Corrections.load_if_any(folder.corrections)
        state.forget_what_is_lost(len(corrections.decisions), len(self._journal.files))
        scheme = Coder(self._settings.schemes.values(), rules_only=True).scheme
        inbox = Inbox(folder.inbox, self._settings, scheme.labels, self._journal)
        result.left_inbox = inbox.read(state.inbox, result.problems)
        result.new_reports, result.changed_reports = len(inbox.intake.new), len(inbox.intake.changed)
        result.new_decisions = read_answers(folder, scheme, state.workbooks, result.problems)
        if result.new_decisions:
            corrections = Corrections.load(folder.corrections)
        if (lost := state.decisions - len(corrections.decisions)) > 0:
            log.warning(
                tr(
                    "{path} has lost decisions that no workbook has: {count:,}. Restore it, unless you deleted them",
                    path=folder.corrections,
                    count=lost,
                )
            )
        state.decisions = len(corrections.decisions)
        if recode or self._journal.unsaved or state.basis != self._basis():
            records = inbox.wanted(state.inbox)
            coder = self._taught_coder(records, usable_corrections(corrections, scheme, self._journal.records))
            coded = self._code(records, coder, recode, progress)
            result.coded, result.recoded = len(coded), len(coded - inbox.intake.new - inbox.intake.changed)
            self._write(records, coder)
        state.save(folder)
        result.status, result.measures = Status(**state.status), measure_accuracy(corrections)
        result.problems += result.status.faults
        if result.status.reports:
            result.workbook, result.briefing = folder.root / state.workbook, folder.briefing
        return result

    def _code(self, records: list[Record], coder: Coder, recode: bool, progress: Progress) -> set[int]:
        """Code what is due, and give those reports' numbers."""
        sources = self._sources(coder)
        due = coding.uncoded(records, sources, recode)
        for name in {name for schemes in due.values() for name in schemes}:
            models.keep_for_tracing(self._folder, sources[name])
        with progress(len(due)) as advance:
            coding.code(self._journal, due, sources, coder.jobs, advance)
        self._state.basis, self._state.status, self._state.journal_files = "", {}, len(self._journal.files)
        self._state.save(self._folder)
        return set(due)

    def _write(self, records: list[Record], coder: Coder) -> None:
        folder, state, settings, sources = self._folder, self._state, self._settings, self._sources(coder)
        if not records:
            outputs.withdraw(folder, state)
            return
        pairs = likely_pairs(records, coder.finisher.corrections, state.proposals)
        coded = table.coded_table(records, coder, sources, pairs)
        outputs.write_workbook(folder, outputs.for_review(coded, settings.workbook_size), settings.language, state)
        faults: list[str] = []
        archive = outputs.archive_of(folder, coded, settings, faults)
        outputs.write_results(folder, table.by_origin(coded, records, sources), archive, settings, faults)
        outputs.add_to_history(folder, state)
        state.status, state.basis = asdict(Status.of(coded, archive, faults)), self._basis()

    def _taught_coder(self, records: list[Record], corrections: Corrections) -> Coder:
        """A coder with the best models, given all the answers so far."""
        coder = self._coder(corrections)
        coding.check_order(records, self._sources(coder))
        kept = [(record.fingerprint, record.kept) for record in records if record.kept]
        answers = digest_of(kept, self._digest(self._folder.corrections))
        for name, source in self._sources(coder).items():
            offered = digest_of(answers, source.engine.fingerprint)
            if self._state.taught.get(name) != offered:
                self._result.retrained += models.retrain(self._folder, name, source, records, corrections)
                self._state.taught[name] = offered
        return self._coder(corrections) if self._result.retrained else coder

    def _coder(self, corrections: Corrections) -> Coder:
        schemes = self._settings.schemes
        own = [models.own_model(self._folder, name, engine) for name, engine in schemes.items()]
        return Coder(schemes.values(), filter(None, own), corrections=corrections, spot_check=self._settings.spot_check)

    def _sources(self, coder: Coder) -> dict[str, PackSource]:
        packs = [source for source in coder.sources if isinstance(source, PackSource)]
        return dict(zip(self._settings.schemes, packs, strict=True))

    def _basis(self) -> str:
        """A digest of all that the outputs depend on, and of whether they are still there."""
        folder, settings = self._folder, self._settings
        rules = [engine.fingerprint for engine in settings.schemes.values()]
        tables = [folder.root / name for name in (settings.exposure, settings.severity_table)]
        inputs = list(map(self._digest, [folder.settings, folder.corrections, *tables]))
        written = [stamp_of(path)[:1] for path in (folder.coded, folder.briefing)]
        has_workbook = (folder.root / self._state.workbook).is_file()
        # Whether a report of a file that is left out stays depends on the other files.
        inbox = {
            name: seen.digest for name, seen in self._state.inbox.items() if settings.leave_out and not seen.is_gone
        }
        return digest_of(
            __version__, settings.language, rules, inbox, inputs, len(self._journal.files), written, has_workbook
        )

    @staticmethod
    def _digest(path: Path) -> str:
        return file_digest(path) if path.is_file() else ""
