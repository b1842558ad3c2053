"""What a reviewer's cells mean: the codes of a whole label, or the answer to one question."""

from incicode.errors import InputError
from incicode.io.labels import LabelColumn
from incicode.io.workbook.layout import LabelCells
from incicode.io.yes_no import yes_or_no
from incicode.messages import tr
from incicode.taxonomy import Code, Label
from incicode.yamlfile import unknown

_AS_CODED, _NONE = "<as coded>", "<none>"


def entered_codes(
    label: LabelCells, cells: dict[str, str], shown: list[str] | None, amended: list[str], as_coded: str, where: str
) -> list[str] | None:
    """The reviewer's codes, or None if not reviewed. Typing over the machine's answer is a decision too.

    "As coded" means the codes that were `shown`, as `amended` by the same workbook's answers to questions.
    It means nothing where the report had not been coded, and so `shown` is None.
    """

    def typed(*headers: str) -> set[str]:
        entries = [cells.get(header, "") for header in headers if header]
        return _typed_codes(label, entries, as_coded, where)

    codes, added, removed = typed(*label.headers), typed(label.add), typed(label.remove)
    if shown is None and _AS_CODED in codes:
        raise InputError(
            tr(
                "{where}: '{as_coded}' confirms nothing, since the report has not been coded; give a code",
                where=where,
                as_coded=as_coded,
            )
        )
    shown = shown or []
    if not codes and cells.get(label.shown, "").split() != label.choices(shown).split():
        codes = typed(label.shown)
    if not (codes or added or removed):
        return None
    if codes == {_AS_CODED} and shown and not (amended or label.multilabel):
        raise InputError(
            tr(
                "{where}: '{as_coded}' goes against your No to {code}; give the right code",
                where=where,
                as_coded=as_coded,
                code=shown[0],
            )
        )
    if _AS_CODED in codes or not codes:
        codes = codes - {_AS_CODED} | set(amended)
    if absent := sorted(removed - {*codes, *shown, _NONE}):
        raise InputError(
            tr(
                "{where}: {code} is to be removed, but the report does not have it; mend the code",
                where=where,
                code=absent[0],
            )
        )
    if both := sorted(added & removed - {_NONE}):
        raise InputError(tr("{where}: {code} is both added and removed; keep one", where=where, code=both[0]))
    codes = (codes | (added - {_AS_CODED, _NONE})) - removed
    if len(codes) > 1 and (_NONE in codes or not label.multilabel):
        listed = ", ".join(label.none if code == _NONE else code for code in sorted(codes))
        raise InputError(tr("{where}: {codes} cannot all hold; keep one answer", where=where, codes=listed))
    return sorted(codes - {_NONE})


def entered_answer(label: LabelCells, entry: str, as_coded: str, where: str) -> bool | list[str]:
    """Yes or No; or, where a report has just one code, that code."""
    said = yes_or_no(entry)
    is_code = not label.multilabel and entry.strip() in label.names
    if said is not None and not is_code:
        return said
    if label.multilabel:
        return entered_yes(entry, where)
    codes = _typed_codes(label, [entry], as_coded, where)
    if len(codes) > 1:
        raise InputError(
            tr("{where}: {codes} cannot all hold; keep one answer", where=where, codes=", ".join(sorted(codes)))
        )
    return _AS_CODED in codes or sorted(codes - {_NONE})


def entered_yes(entry: str, where: str) -> bool:
    """The answer to a question that takes only Yes or No."""
    said = yes_or_no(entry)
    if said is None:
        raise InputError(
            tr(
                "{where}: {entry!r} is no answer; give Yes or No, or leave it blank if unsure",
                where=where,
                entry=entry.strip()[:60],
            )
        )
    return said


def _typed_codes(label: LabelCells, entries: list[str], as_coded: str, where: str) -> set[str]:
    """The codes in some cells, among which "as coded" and "none" count as codes."""
    # Each line is read alone, since a name or a code may hold the marks that separate codes.
    lines = [line for entry in entries for line in entry.splitlines() if line.strip()]
    if not lines:
        return set()
    names = {_AS_CODED: as_coded, **label.names}
    known = {code: Code(code, {"name": name} if name else {}) for code, name in names.items()}
    column = LabelColumn.of(lines, label.name, [Label(label.name, True, known)], multilabel=True)
    answers = [answer for answer in column.codes if answer is not None]
    codes = {code for answer in answers for code in answer or [_NONE]}
    if strange := sorted(codes - {*known, _NONE}):
        fault = unknown(tr("code"), strange[0][:60], label.names)
        raise InputError(
            tr(
                "{where}: {fault} (put ';' between codes, or say '{as_coded}')",
                where=where,
                fault=fault,
                as_coded=as_coded,
            )
        )
    return codes
