"""Finds and reads word lists. No other module opens the lexicon folder.

A lexicon is a folder in the shape of a pack, with YAML files under `common/`, `zh/` and `en/`. Every pack is layered on
the lexicon `general`. The folder `global` is no lexicon: it holds the lists that are needed before any pack is known,
such as the usual names of columns.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from incicode.errors import InputError
from incicode.messages import tr
from incicode.yamlfile import load_yaml

GENERAL = "general"
COMMON = "common"
FOLDERS = (COMMON, "zh", "en")

_BUILTIN = Path(str(files("incicode.builtin_lexicons")))
_GLOBAL = "global"


def find_lexicon(name: str, beside: Path = Path()) -> Path:
    """The folder of a built-in lexicon, given its name, or of the user's, given its path from `beside`."""
    builtin = sorted({path.parent.parent.name for path in _BUILTIN.glob("*/*/*.yaml")} - {_GLOBAL})
    if name in builtin:
        return _BUILTIN / name
    if not word_files(beside / name):
        raise InputError(
            tr(
                "unknown lexicon '{name}'; name a folder with YAML files under {folders}/, or one of: {builtin}",
                name=name,
                folders="/, ".join(FOLDERS),
                builtin=", ".join(builtin),
            )
        )
    return (beside / name).resolve()


def word_files(folder: Path) -> list[tuple[str, Path]]:
    """The YAML files of a lexicon or a pack, each with its language, less the hidden files that editors leave."""
    found = []
    for language in FOLDERS:
        for path in sorted((folder / language).rglob("*")):
            if path.suffix.lower() in (".yaml", ".yml") and path.name[0] not in ".~":
                found.append((language, path))
    return found


@cache
def word_lists(name: str) -> dict[str, Any]:
    """The entries of `lexicons/global/*/NAME.yaml`. Lists that several languages have under one key are joined."""
    entries: dict[str, Any] = {}
    for path in sorted(_BUILTIN.glob(f"{_GLOBAL}/*/{name}.yaml")):
        for key, words in load_yaml(path).items():
            entries[key] = entries[key] + words if key in entries else words
    return entries


def lexicon_words(name: str, entry: str) -> tuple[Any, ...]:
    """One list of `lexicons/global/*/NAME.yaml`, in all languages."""
    return tuple(word_lists(name).get(entry, ()))
