"""Runs every `python` and `bash` block of the manual, a page at a time, in a folder with a copy of the examples.

A block with a `title` is saved as that file. In a tutorial, a `text` block shows what the command before it printed,
and a comment stands for what the reader does by hand: `<!-- copy FOLDER to FOLDER -->`, or
`<!-- fill BOOK: CELL=VALUE, SHEET!CELL=VALUE -->`.
"""

import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
STEP = re.compile(
    r'^```(?P<language>\w+)(?: title="(?P<title>[^"]+)")?\n(?P<body>.*?)^```$'
    r"|^<!-- fill (?P<workbook>\S+): (?P<entries>.*?) -->$"
    r"|^<!-- copy (?P<source>\S+) to (?P<target>\S+) -->$",
    re.MULTILINE | re.DOTALL,
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def run_commands(block, cli):
    printed = ""
    for words in filter(None, (shlex.split(line, comments=True) for line in block.replace("\\\n", "").splitlines())):
        assert words[0] == "incicode"
        ran = cli(*words[1:])
        assert ran.status == 0, f"{shlex.join(words)}\n{ran.err}"
        printed += ran.err + ran.out
    return printed


def fill(pattern, entries):
    [path] = Path().glob(pattern)
    workbook = openpyxl.load_workbook(path)
    for entry in entries.split(", "):
        place, value = entry.split("=")
        sheet, _, cell = place.rpartition("!")
        workbook[sheet or workbook.sheetnames[0]][cell] = value
    workbook.save(path)


def squeezed(text):
    return " ".join(text.split())


@each_page
def test_snippets_run(page, cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "snippet"}
    printed = None
    for step in STEP.finditer(page.read_text(encoding="utf-8")):
        language, title, body = step.group("language", "title", "body")
        if step["workbook"]:
            fill(step["workbook"], step["entries"])
        elif step["source"]:
            shutil.copytree(step["source"], step["target"], dirs_exist_ok=True)
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(compile(body, str(page), "exec"), variables)
            printed = None  # not compared, since a model's scores vary with the libraries' versions
        elif language == "bash":
            printed = run_commands(body, cli)
        elif language == "text" and printed is not None and page.parent.name == "tutorials":
            assert [line for line in body.splitlines() if squeezed(line) not in squeezed(printed)] == [], printed


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
