"""Writing a pack as YAML that a person can go on editing."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from incicode.lexicon import FOLDERS
from incicode.rules.taxonomy_file import FORMAT_VERSION, TAXONOMY_FILE
from incicode.taxonomy import Code, Taxonomy

RuleEntry = dict[str, Any]
"""A rule, as its keys and values."""

_WIDTH = 110
_TERM_SYNTAX = re.compile(r"[{}$<>*=]")


def pack_files(taxonomy: Taxonomy, rules: Mapping[str, Sequence[RuleEntry]], remark: str = "") -> dict[str, str]:
    """The text of each file of a pack, by its path in the pack's folder. `rules` has those of each language."""
    labels = {}
    for name, label in taxonomy.labels.items():
        settings = {**label.names, "multilabel": label.multilabel, "fallback": label.fallback}
        labels[name] = _filled(settings) | {"codes": {code: _entry(each) for code, each in label.codes.items()}}
    groups = {code: _entry(group) for code, group in taxonomy.groups.items()}
    content = _filled({"version": FORMAT_VERSION, "name": taxonomy.name, "groups": groups, "labels": labels})
    files = {TAXONOMY_FILE: _header(".schemas/taxonomy", "") + _dumped(content)}
    # In the order in which a folder is read, so that a table and its YAML are the same pack.
    for language in filter(rules.get, FOLDERS):
        files[f"{language}/rules.yaml"] = rule_file(rules[language], remark)
    return files


def rule_file(rules: Sequence[RuleEntry], remark: str = "") -> str:
    """The text of a file of these rules."""
    return _header("../.schemas/rules", remark) + "\n".join(_dumped([_filled(rule)]) for rule in rules)


def as_term(words: str) -> str:
    """Someone's words, without the marks that have a meaning in a term."""
    return " ".join(_TERM_SYNTAX.sub(" ", words).split())


def rule_id(words: str, taken: set[str]) -> str:
    """An id made of some words, which is added to those that are taken."""
    stem = "-".join(re.findall(r"[^\W_]+", words.lower())) or "rule"
    free, number = stem, 1
    while free in taken:
        number += 1
        free = f"{stem}-{number}"
    taken.add(free)
    return free


def _entry(code: Code) -> dict[str, Any]:
    return _filled({**code.names, "group": code.group, "definition": dict(code.definitions) or code.definition})


def _filled(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}


def _header(schema: str, remark: str) -> str:
    lines = [f"yaml-language-server: $schema={schema}.schema.json", *remark.splitlines()]
    return "".join(f"# {line}\n" for line in lines)


def _dumped(content: object) -> str:
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, default_flow_style=None, width=_WIDTH)
