"""A checklist of what-if prompts for SWIFT, the structured what-if technique, as its YAML file gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from incicode.errors import InputError, Problem, ProblemsError
from incicode.files import BUILTIN_PACKS, StrPath
from incicode.text.language import LANGUAGES
from incicode.yamlfile import Node, read_yaml

FILE_NAME = "swift.yaml"
DEFAULT_CHECKLIST = "uas"
VERSION = 1
MAX_PROMPTS = 2000

Wordings = Mapping[str, str]
"""The same thing in each language that it was written in."""


@dataclass(frozen=True)
class Prompt:
    number: str
    hazard: Wordings
    question: Wordings
    phrases: Sequence[str]
    """What a reporter would write if it had happened."""


@dataclass(frozen=True)
class Checklist:
    title: Wordings
    about: Sequence[str]
    """A precedent's report must hold one of these words, if there are any."""
    prompts: Sequence[Prompt]

    @classmethod
    def load(cls, source: StrPath = DEFAULT_CHECKLIST) -> Self:
        """A built-in checklist by its pack's name, a YAML file, or the `swift.yaml` of a pack's folder."""
        problems: list[Problem] = []
        file = read_yaml(_find(source), problems)
        entries = file.mapping(("version", "title", "about", "hazards"))
        if "version" in entries and entries["version"].text() != str(VERSION):
            entries["version"].complain(f"this release reads checklists of version {VERSION}; upgrade incicode")
            raise ProblemsError(problems[-1:])
        hazards = entries["hazards"].items() if "hazards" in entries else []
        prompts = [prompt for number, hazard in enumerate(hazards, start=1) for prompt in _prompts(number, hazard)]
        if not (problems or 0 < len(prompts) <= MAX_PROMPTS):
            file.complain(f"list the hazards under 'hazards', with 1 to {MAX_PROMPTS:,} prompts in all")
        title = _wordings(entries["title"]) if "title" in entries else {"": file.path.stem}
        about = _texts(entries.get("about"))
        if problems:
            raise ProblemsError(problems)
        return cls(title, about, prompts)


def worded(wordings: Wordings, language: str) -> str:
    """The wording in this language, or else the first."""
    return wordings.get(language) or next(iter(wordings.values()))


def _find(source: StrPath) -> Path:
    builtin = {path.parent.name: path for path in sorted(BUILTIN_PACKS.glob(f"*/{FILE_NAME}"))}
    if isinstance(source, str) and source.lower() in builtin:
        return builtin[source.lower()]
    path = Path(source, FILE_NAME) if Path(source).is_dir() else Path(source)
    if not path.is_file():
        raise InputError(f"{path} is no checklist; name a YAML file, or one of: {', '.join(builtin)}")
    return path


def _prompts(number: int, hazard: Node) -> list[Prompt]:
    entries = hazard.mapping(("name", "prompts"))
    if "name" not in entries or "prompts" not in entries or not entries["prompts"].value:
        hazard.complain("a hazard needs a 'name' and a list of 'prompts'")
        return []
    name, prompts = _wordings(entries["name"]), []
    for place, prompt in enumerate(entries["prompts"].items(), start=1):
        question = _wordings(prompt, "search")
        phrases = _texts(prompt.value.get("search")) if isinstance(prompt.value, dict) else []
        prompts.append(Prompt(f"{number}.{place}", name, question, phrases))
    return prompts


def _wordings(node: Node, *other_keys: str) -> Wordings:
    """Plain text, or a text under the key of each language."""
    entries = {"": node} if isinstance(node.value, str) else node.mapping((*LANGUAGES, *other_keys))
    texts = {key: entry.text().strip() for key, entry in entries.items() if key not in other_keys}
    if not (wordings := {language: text for language, text in texts.items() if text}):
        node.complain(f"write a text here, or one under each of: {', '.join(LANGUAGES)}")
    return wordings


def _texts(node: Node | None) -> list[str]:
    return [text for item in (node.items() if node else ()) if (text := item.text().strip())]
