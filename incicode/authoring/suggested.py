"""Suggested terms as rules, and adding those to a pack without touching its author's files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from incicode.authoring.trials import KeywordSlot, PackAnswers, TrialMatch, example_of
from incicode.errors import InputError
from incicode.files import StrPath, written_whole
from incicode.rules.loader import builtin_packs, load_pack, pack_reference
from incicode.rules.writing import RuleEntry, rule_file, rule_id

if TYPE_CHECKING:
    from incicode.authoring.suggest import Suggestion

_REMARK = "Terms from `incicode rules suggest`. Each rule is new, or a copy of the one that its term would fit."


def rules_for(
    term: str, slots: Iterable[KeywordSlot], matches: Sequence[TrialMatch], answers: PackAnswers
) -> Iterator[RuleEntry]:
    """For each slot in which a term made one of these matches, the slot's rule with that term alone in it."""
    for slot in slots:
        own = [match for match in matches if match.rule == slot.rule]
        if not own:
            continue
        rule = slot.rule
        entry = (
            answers.engine.pack.entry_of(rule) if rule.id else {"id": rule.code, "label": rule.label, "code": rule.code}
        )
        example = example_of(answers.engine, rule.language, term, slot, own, answers.texts)
        yield entry | {"id": f"{entry['id']} {term}", slot.name: [term], "examples": {"match": [example]}}


def write_suggestions(pack: StrPath, suggestions: Iterable["Suggestion"]) -> list[Path]:
    """Add some suggestions to a pack, as a new file of rules for each language.

    Parameters
    ----------
    pack : str or path
        The folder of the pack that they were made for.
    suggestions : iterable of Suggestion
        Those that you accept.

    Returns
    -------
    list of Path
        The files that were written.

    Examples
    --------
    >>> import pandas as pd
    >>> texts = [f"{event} on day {day}." for event in ("He somersaulted", "A wasp stung him") for day in range(5)]
    >>> reports = pd.DataFrame({"text": texts, "category": ["falls"] * 5 + ["others"] * 5})
    >>> _ = incicode.authoring.init_pack("site", "examples/construction")
    >>> best = incicode.authoring.suggest_terms("site", reports, source="missed", held_out_share=0)[:1]
    >>> [path.name for path in write_suggestions("site", best)]
    ['suggested-1.yaml']
    """
    folder = folder_to_write(pack)
    taken = {rule.id for rule in load_pack(pack).rules}
    by_language: defaultdict[str, list[RuleEntry]] = defaultdict(list)
    for suggestion in suggestions:
        by_language[suggestion.language] += [rule | {"id": rule_id(rule["id"], taken)} for rule in suggestion.rules]
    written = []
    for language, rules in by_language.items():
        names = (folder / language / f"suggested-{number}.yaml" for number in count(1))
        written.append(next(name for name in names if not name.exists()))
        with written_whole(written[-1]) as partial:
            partial.write_text(rule_file(rules, _REMARK), encoding="utf-8")
    return written


def folder_to_write(pack: StrPath) -> Path:
    """The folder of a pack of the user's own."""
    reference = pack_reference(pack)
    if reference in builtin_packs():
        raise InputError(
            f"the built-in pack '{pack}' cannot be changed; run `incicode rules init DIR --extends {pack}`"
        )
    if Path(reference).is_file():
        raise InputError(f"rules cannot be written into a table; run `incicode rules init DIR --from {pack}`")
    return Path(reference)
