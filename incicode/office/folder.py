"""Where things lie in an office's folder, and how a new one is made."""

import json
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template

from incicode.coding.corrections import USUAL_NAME, Corrections
from incicode.files import written_whole
from incicode.locales import locale_file
from incicode.office import SETTINGS

# -P keeps Python from importing a file that lies in the office. On a colleague's machine, the PATH has the command.
_WINDOWS = """@echo off
chcp 65001 >nul
if exist "{python}" ("{python}" -P -m incicode office update "%~dp0.") else (incicode office update "%~dp0.")
pause
"""
_MACOS = """#!/bin/sh
cd "$(dirname "$0")" || exit
if [ -x {python} ]; then {python} -P -m incicode office update .; else incicode office update .; fi
"""


@dataclass(frozen=True)
class Folder:
    """The files of one office."""

    root: Path

    @property
    def settings(self) -> Path:
        return self.root / SETTINGS

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def review(self) -> Path:
        return self.root / "review"

    @property
    def corrections(self) -> Path:
        return self.root / USUAL_NAME

    @property
    def coded(self) -> Path:
        return self.root / "out" / "coded.jsonl"

    @property
    def briefing(self) -> Path:
        return self.root / "out" / "briefing.html"

    @property
    def history(self) -> Path:
        return self.root / "history"

    @property
    def records(self) -> Path:
        return self.root / "records"

    @property
    def work(self) -> Path:
        """Unfinished files. It lies as deep as the outputs, which record a pack by its path from their folder."""
        return self.root / ".unfinished"

    def make_folders(self) -> None:
        """Make whichever are missing."""
        for folder in (self.inbox, self.review, self.coded.parent, self.records):
            folder.mkdir(parents=True, exist_ok=True)

    def create(self, schemes: Sequence[str], language: str) -> None:
        """Make whatever is missing of an office. Nothing is replaced."""
        self.make_folders()
        if not self.corrections.exists():
            Corrections().save(self.corrections)
        windows = _WINDOWS.format(python=sys.executable.replace("%", "%%"))
        _write_new(self.root / "Update.bat", windows, newline="\r\n")
        _write_new(self.root / "Update.command", _MACOS.format(python=shlex.quote(sys.executable)), is_program=True)
        listed = ", ".join(name if name.isalnum() else json.dumps(name, ensure_ascii=False) for name in schemes)
        template = Template(locale_file(language, "office").read_text("utf-8"))
        _write_new(self.settings, template.substitute(language=language, schemes=f"[{listed}]"))


def _write_new(path: Path, text: str, newline: str = "\n", is_program: bool = False) -> None:
    if path.exists():
        return
    with written_whole(path) as partial:
        partial.write_text(text, "utf-8", newline=newline)
        if is_program:
            partial.chmod(partial.stat().st_mode | 0o111)
