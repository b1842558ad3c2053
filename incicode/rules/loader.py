"""Finding and loading a pack. Its layers are the general lexicon, each pack that it extends, and its own files."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from threading import RLock
from typing import Any

from incicode.errors import InputError, Problem, ProblemsError
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.lexicon import COMMON, GENERAL, find_lexicon, word_files
from incicode.messages import tr
from incicode.parallel import less_frequent_gc
from incicode.rules import DEFAULT_PACK
from incicode.rules.rule_files import LanguageFiles
from incicode.rules.schema import Lexicon, Rule, SourceFile, TermSet
from incicode.rules.taxonomy_file import TAXONOMY_FILE, TaxonomyReader
from incicode.text.language import LANGUAGES
from incicode.text.normalise import Normaliser
from incicode.yamlfile import Node, parse_yaml, read_source, read_yaml

TAXONOMY = "taxonomy"  # the "language" of that file
MAX_EXTENDS = 10

_Layer = tuple[tuple[str, Path, str], ...]
"""The language, path and text of each of its files."""

# Threads may ask for the same language at once, and expanding its terms is not re-entrant.
_EXPANSION_LOCK = RLock()


class Pack:
    """A taxonomy, and the rules and the lexicon of each language. `load_pack` gives one.

    A language's files are parsed, and its terms expanded, when they are first needed. `check` reads them all.

    Attributes
    ----------
    taxonomy : Taxonomy
        The pack's labels and their codes.
    reference : str
        What `load_pack` finds it by: a built-in pack's name, or else the absolute path of its folder or table. It is
        empty for the copy that a model stores.
    default_actor : str or None
        The actor class that a sentence is about until it names someone.
    declarations : dict
        For each label and code, its entry in each layer's taxonomy.yaml that lists it.
    sources : tuple of SourceFile
        The text of all its files, lowest layer first.

    Examples
    --------
    >>> pack = load_pack("uas")
    >>> pack, pack.reference, pack.languages
    (<Pack 'uas': category, causes>, 'uas', ('en',))
    """

    def __init__(self, sources: tuple[SourceFile, ...], reference: str = "") -> None:
        self.sources = sources
        self.reference = reference
        self._problems: list[Problem] = []
        self._headers, self._has_taxonomy = self._parse(TAXONOMY)
        self._labels = TaxonomyReader(dict(self._headers))
        self._files: dict[str, LanguageFiles] = {}
        self.taxonomy = self._labels.taxonomy
        self.declarations = self._labels.declarations
        actor = self._labels.settings.get("default_actor")
        self.default_actor = actor.text() if actor else None

    @property
    def folders(self) -> list[Path]:
        """The folder of each pack that this one extends, and then its own."""
        return [source.path.parent for source in self.sources if source.language == TAXONOMY]

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """The languages that have rules."""
        with self._reporting_faults():
            return tuple(language for language in LANGUAGES if self._language(language).rule_entries)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The rules of all languages."""
        return tuple(rule for language in LANGUAGES for rule in self.rules_in(language))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The report's columns that some rule has a condition on."""
        # Reading a language only to learn that it has no such rule would slow every start.
        languages = {source.language for source in self.sources if "columns" in source.text}
        rules = (rule for language in LANGUAGES if {language, COMMON} & languages for rule in self.rules_in(language))
        return tuple(dict.fromkeys(name for rule in rules for name in rule.columns))

    def rules_in(self, language: str) -> tuple[Rule, ...]:
        """The rules of one language."""
        with self._reporting_faults():
            return self._language(language).rules

    def entry_of(self, rule: Rule) -> dict[str, Any]:
        """A rule's keys and values, as its file has them."""
        return dict(self._language(rule.language).rule_entries[rule.id][1].plain())

    def lexicon(self, language: str) -> Lexicon:
        """A language's cues, spellings, connectives and other lists. This does not expand the rules."""
        with self._reporting_faults():
            return self._language(language).lexicon

    def normaliser(self, language: str) -> Normaliser:
        """A new normaliser with a language's spellings."""
        return self.lexicon(language).normaliser()

    def term_sets(self, language: str) -> dict[str, TermSet]:
        """A language's named term sets."""
        with self._reporting_faults():
            return self._expand_all(self._language(language))

    def check(self) -> None:
        """Read every file, and raise a `ProblemsError` with all their faults."""
        with self._reporting_faults():
            languages = [self._language(language) for language in LANGUAGES]
            if not self._has_taxonomy:
                return  # every code would look unknown
            actors: set[str] = set()
            for files in languages:
                self._expand_all(files)
                actors.update(files.lexicon.actors)
            if "default_actor" in self._labels.settings:
                self._labels.settings["default_actor"].choice(tr("actor class"), actors)
            if self._headers and not self._problems and not self.taxonomy.labels:
                self._headers[-1][1].complain(tr("the pack has no codes; declare some under `labels`"))

    def to_files(self) -> dict[str, str]:
        """The text of each file, under a name that tells its layer and language but not where it lay."""
        numbered = enumerate(self.sources)
        return {f"{file.layer}/{file.language}/{number}-{file.path.name}": file.text for number, file in numbered}

    def _language(self, language: str) -> LanguageFiles:
        if language not in self._files:
            files, is_complete = self._parse(language, COMMON)
            self._files[language] = LanguageFiles(language, files, self._labels, is_complete)
        return self._files[language]

    def _parse(self, *languages: str) -> tuple[list[tuple[int, Node]], bool]:
        """The files of these languages, each with its layer, and whether all of them are valid YAML."""
        files, is_complete = [], True
        for source in self.sources:
            if source.language in languages:
                known_problems = len(self._problems)
                file = parse_yaml(source.text, source.path, self._problems)
                is_complete &= bool(file.value) or len(self._problems) == known_problems
                files.append((source.layer, file))
        return files, is_complete

    @staticmethod
    def _expand_all(files: LanguageFiles) -> dict[str, TermSet]:
        # A set is known to be used only once the lexicon and the rules have been read.
        _ = files.lexicon, files.rules
        return files.expander.term_sets()

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        with _EXPANSION_LOCK, less_frequent_gc():
            yield
        if self._problems:
            raise ProblemsError(self._problems)

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process builds the pack once, and finds it cached afterwards.
        return build_pack, (self.sources, self.reference)

    def __repr__(self) -> str:
        return f"<Pack {self.taxonomy.name!r}: {', '.join(self.taxonomy.labels)}>"


def build_pack(sources: tuple[SourceFile, ...], reference: str) -> Pack:
    """The pack of these files, not yet checked. The same files give the same object, so nothing is parsed twice."""
    return (_cached_built_in if reference in builtin_packs() else _cached_own)(sources, reference)


# Apart, so that a run of small packs does not push out the large ones.
_cached_built_in, _cached_own = lru_cache(maxsize=8)(Pack), lru_cache(maxsize=8)(Pack)


def load_pack(pack: StrPath = DEFAULT_PACK) -> Pack:
    """A built-in pack by its name, or the pack in a folder. A faulty one is refused with all its faults at once."""
    problems: list[Problem] = []
    loaded = build_pack(collect_sources(pack, problems), pack_reference(pack))
    # The built-in packs are checked by the tests, so a run reads only the languages that it meets.
    if loaded.reference not in builtin_packs():
        try:
            loaded.check()
        except ProblemsError as error:
            problems += error.problems
    if problems:
        raise ProblemsError(problems)
    return loaded


def restore_pack(files: Mapping[str, str]) -> Pack:
    """The inverse of `Pack.to_files`. It reads nothing from the disk."""
    numbered = []
    for name, text in files.items():
        try:
            layer, language, file_name = name.split("/")
            number, _, own_name = file_name.partition("-")
            numbered.append((int(number), SourceFile(int(layer), language, Path(layer, language, own_name), text)))
        except ValueError:
            raise InputError(tr("'{name}' is not the name of a stored pack's file", name=name)) from None
    pack = build_pack(tuple(file for _, file in sorted(numbered)), "")
    pack.check()
    return pack


def pack_of_files(files: Mapping[str, str]) -> Pack:
    """The pack whose folder would hold these files, as `pack_files` gives them."""
    return build_pack(_numbered([_general_layer([]), _written_layer(Path(), files)]), "")


def builtin_packs() -> list[str]:
    """The names of the packs that ship with the library."""
    return sorted(path.parent.name for path in BUILTIN_PACKS.glob(f"*/{TAXONOMY_FILE}"))


def find_pack(pack: StrPath, beside: Path = Path()) -> Path:
    """The folder of a built-in pack, given its name; or the user's folder or table, given its path from `beside`."""
    if isinstance(pack, str) and pack.lower() in builtin_packs():
        return BUILTIN_PACKS / pack.lower()
    folder = beside / pack
    if folder.name == TAXONOMY_FILE:
        folder = folder.parent
    is_table = folder.is_file() and folder.suffix.lower() not in (".yaml", ".yml")
    if pack == "" or not (is_table or (folder / TAXONOMY_FILE).is_file()):
        mend = tr(
            "name a table of codes, a folder that holds {file}, or one of: {packs}",
            file=TAXONOMY_FILE,
            packs=", ".join(builtin_packs()),
        )
        raise InputError(tr("{pack} is no rule pack: {mend}", pack=pack or repr(pack), mend=mend))
    return folder


def pack_reference(pack: StrPath) -> str:
    """A built-in pack's name, or else the absolute path of the pack's folder."""
    folder = find_pack(pack).resolve()
    return folder.name if folder.parent == BUILTIN_PACKS.resolve() else str(folder)


def collect_sources(pack: StrPath, problems: list[Problem]) -> tuple[SourceFile, ...]:
    """The pack's files, lowest layer first. A lexicon that several packs name counts once."""
    return _numbered([_general_layer(problems), *_layers(find_pack(pack), (), problems)])


def _numbered(layers: Iterable[_Layer]) -> tuple[SourceFile, ...]:
    return tuple(SourceFile(number, *file) for number, layer in enumerate(dict.fromkeys(layers)) for file in layer)


def _general_layer(problems: list[Problem]) -> _Layer:
    return _read(word_files(find_lexicon(GENERAL)), problems)


def _read(files: Iterable[tuple[str, Path]], problems: list[Problem]) -> _Layer:
    return tuple((language, path, read_source(path, problems)) for language, path in files)


def _written_layer(folder: Path, files: Mapping[str, str]) -> _Layer:
    return tuple((Path(name).parent.name or TAXONOMY, folder / name, text) for name, text in files.items())


def _layers(folder: Path, extended_by: tuple[Path, ...], problems: list[Problem]) -> Iterator[_Layer]:
    """The layers of the pack that a folder extends, then the lexicons that it names, then its own files."""
    if folder.is_file():
        from incicode.rules.code_table import table_files  # reading a table takes pandas

        yield _written_layer(folder, table_files(folder))
        return
    header = read_yaml(folder / TAXONOMY_FILE, problems)
    if base := header.mapping().get("extends"):
        chain = (*extended_by, folder.resolve())
        with base.reporting_errors():
            base_folder = find_pack(base.text() or ".", beside=folder)
            if base_folder.resolve() in chain or len(chain) > MAX_EXTENDS:
                raise InputError(
                    tr("packs extend each other in a circle, or more than {limit} deep", limit=MAX_EXTENDS)
                )
            yield from _layers(base_folder, chain, problems)
    for name in header.get("lexicons").items():
        with name.reporting_errors():
            yield _read(word_files(find_lexicon(name.text(), beside=folder)), problems)
    yield _read([(TAXONOMY, header.path), *word_files(folder)], problems)
