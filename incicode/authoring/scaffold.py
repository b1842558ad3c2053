"""Starting a pack: a few commented files that pass `rules check` as they stand."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from incicode.errors import InputError
from incicode.files import StrPath
from incicode.rules import DEFAULT_PACK
from incicode.rules.code_table import table_files
from incicode.rules.loader import Pack, builtin_packs, load_pack, pack_reference

SCHEMAS = Path(__file__).with_name("schemas")
_TEMPLATES = Path(__file__).with_name("templates")
_NEW_LABEL = "local_codes"  # for the sample code, where the base pack has no multilabel label


def init_pack(folder: StrPath, extends: StrPath | None = DEFAULT_PACK, *, table: StrPath | None = None) -> list[Path]:
    """Write a small commented pack to start from, or turn a table of codes into YAML.

    Parameters
    ----------
    folder : str or path
        A new or empty folder.
    extends : str, path or None
        The pack to extend. With None, the new pack has a taxonomy of its own.
    table : str or path, optional
        A table of codes. The pack then codes just as the table does, and extends nothing.

    Returns
    -------
    list of Path
        The files that were written.

    Examples
    --------
    >>> [path.as_posix() for path in init_pack("site", extends=None)[:3]]
    ['site/en/rules.yaml', 'site/taxonomy.yaml', 'site/zh/rules.yaml']
    """
    check_new_folder(folder)
    if table is not None:
        return write_pack(folder, table_files(Path(table)))
    blanks = {} if extends is None else {"extends": _reference(extends, Path(folder)), **_samples(load_pack(extends))}
    template = _TEMPLATES / ("new" if extends is None else "extension")
    paths = sorted(template.rglob("*.yaml"))
    return write_pack(folder, {path.relative_to(template).as_posix(): _filled(path, blanks) for path in paths})


def check_new_folder(folder: StrPath) -> None:
    """Refuse a folder in which a new pack cannot be written."""
    target = Path(folder)
    if target.exists() and not (target.is_dir() and all(file.name.startswith(".") for file in target.iterdir())):
        raise InputError(f"{target} exists and is not an empty folder; name a new one")
    if str(folder).lower() in builtin_packs():
        raise InputError(f"'{folder}' would be taken for the built-in pack of that name; name the folder otherwise")


def write_pack(folder: StrPath, files: Mapping[str, str]) -> list[Path]:
    """Write a pack's files, given by their paths in its folder, and the schemas that editors use."""
    schemas = {f".schemas/{path.name}": _filled(path, {}) for path in sorted(SCHEMAS.glob("*.json"))}
    texts = {Path(folder, name): text for name, text in {**files, **schemas}.items()}
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(texts)


def _reference(base: StrPath, target: Path) -> str:
    """A built-in pack's name, or the way to another from the new folder, so that the two can move together."""
    reference = pack_reference(base)
    if reference in builtin_packs():
        return reference
    return Path(os.path.relpath(reference, target.resolve())).as_posix() + "/" * Path(reference).is_dir()


def _samples(base: Pack) -> dict[str, str]:
    """Real names from the base pack, so that the commented lines work once their marks are removed."""
    multilabel = [name for name, label in base.taxonomy.labels.items() if label.multilabel]
    samples = {"label": multilabel[0] if multilabel else _NEW_LABEL}
    for language in base.languages:
        rule = next((rule for rule in base.rules_in(language) if rule.attribute), None)
        if rule is None:
            continue
        samples |= {f"{language}_rule": rule.id, f"{language}_term": next(iter(rule.attribute))}
        sets = {name: term_set.terms.keys() for name, term_set in base.term_sets(language).items()}
        used_by_rule = [name for name, terms in sets.items() if terms and terms <= rule.attribute.keys()]
        if sets:
            samples[f"{language}_set"] = [*used_by_rule, *sets][0]
    return samples


def _filled(template: Path, blanks: dict[str, str]) -> str:
    text = template.read_text(encoding="utf-8")
    for name, value in blanks.items():
        is_plain = value.replace("-", "").replace("_", "").replace(" ", "").isalnum()
        text = text.replace(f"<{name}>", value if is_plain else json.dumps(value, ensure_ascii=False))
    return text
