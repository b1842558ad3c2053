"""Loading a pack. A faulty one is refused with all its faults at once."""

from functools import lru_cache

from incicode.errors import Problem, ProblemsError
from incicode.files import StrPath
from incicode.rules.read_lexicon import LanguageFiles
from incicode.rules.read_rules import RuleReader
from incicode.rules.read_taxonomy import read_taxonomy
from incicode.rules.schema import Pack, Rule, SourceFile
from incicode.rules.sources import COMMON, TAXONOMY, collect_sources
from incicode.text.language import LANGUAGES
from incicode.yamlfile import parse_yaml


def load_pack(pack: StrPath = "aviation") -> Pack:
    """A built-in pack by its name, or the pack in a folder. Files are read afresh, and parsed only if they changed."""
    problems: list[Problem] = []
    sources = collect_sources(pack, problems)
    try:
        built = build_pack(sources)
    except ProblemsError as error:
        raise ProblemsError([*problems, *error.problems]) from None
    if problems:
        raise ProblemsError(problems)
    return built


@lru_cache(maxsize=8)
def build_pack(sources: tuple[SourceFile, ...]) -> Pack:
    """Check and expand a pack's files."""
    problems: list[Problem] = []
    parsed = [(source, parse_yaml(source.text, source.path, problems)) for source in sources]
    faulty = {problem.path for problem in problems}
    unread = {source.language for source, file in parsed if not file.value and source.path in faulty}
    if TAXONOMY in unread:
        raise ProblemsError(problems)
    headers = [file for source, file in parsed if source.language == TAXONOMY]
    taxonomy, default_actor = read_taxonomy(headers)
    rules: list[Rule] = []
    lexicons = {}
    for language in LANGUAGES:
        files = LanguageFiles(is_whole=unread.isdisjoint((language, COMMON)))
        for source, file in parsed:
            if source.language in (language, COMMON):
                files.add(source.layer, file)
        reader = RuleReader(language, files, files.lexicon(), taxonomy)
        rules += map(reader.read, files.rule_entries.values())
        lexicons[language] = files.with_sets(reader.lexicon)
    actors = sorted({actor for lexicon in lexicons.values() for actor in lexicon.actors})
    actor = default_actor.choice("actor class", actors) if default_actor else None
    if headers and not rules and not problems:
        headers[-1].complain(
            f"the pack has no rules; put rule files in a folder named {' or '.join(LANGUAGES)} beside this"
        )
    if problems:
        raise ProblemsError(problems)
    return Pack(taxonomy, tuple(rules), lexicons, actor, sources)
