"""The commands of a safety office speak Chinese to a Chinese user: the catalogue, the marks, and whole runs."""

import argparse
import ast
import errno
import inspect
import re
import shutil
from string import Formatter

import openpyxl
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from incicode.cli.language import ARGPARSE_MESSAGES, display_width, language_for
from incicode.errors import os_reason
from incicode.messages import current_language, speaking

MARKS = {"tr": None, "trn": (1, 2), "translatable": None}
COMMANDS = ("code", "review", "brief", "ask")

# What those commands, and `office`, can reach.
IN_SCOPE = (
    "*.py",
    *(f"{package}/**/*.py" for package in ("text", "locales", "io", "rules", "coding", "packmodel", "llm")),
    *(f"{package}/**/*.py" for package in ("retrieval", "answers", "analytics", "office", "duplicates")),
    *(f"classify/{name}.py" for name in ("acceptance", "classifier", "model", "modelfile", "recall")),
    *(f"encoders/{name}.py" for name in ("__init__", "embedder", "encoder", "reader")),
    *(f"cli/{name}*.py" for name in ("main", "language", "office", *COMMANDS)),
    *(f"cli/{name}.py" for name in ("accuracy", "console", "options", "llm_options")),
)
# Python's own errors are for programmers, or are caught and told in other words.
UNSEEN_ERRORS = {"AttributeError", "KeyError", "LookupError", "RuntimeError", "TypeError", "UnicodeError", "ValueError"}
SPEAKERS = re.compile(
    r"\w*Error|Problem|(.*\.)?(complain|print|print_table|progress|add_argument_group)"
    r"|unknown|OutputKind|(log|logger)\.(info|warning|error|log)"
)
# Three words in a row. Names of options, files and commands come in ones and twos.
ENGLISH = re.compile(r"(?<![\w-])[A-Za-z][a-z]+ [a-z]+ [a-z]{2,}\b")


@pytest.fixture(scope="module")
def catalogue(root):
    with (root / "incicode/locales/zh/messages.po").open("rb") as file:
        return read_po(file)


@pytest.fixture
def chinese(monkeypatch, tmp_path, root):
    """A Chinese system, and a working folder with Chinese reports."""
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "examples/reports-zh.jsonl", "reports.jsonl")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields_and_markers(text):
    """What a translation must keep: {fields} with their formats, %(fields)s, and `markers`."""
    try:
        fields = {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name}
    except ValueError:  # a lone brace, in a message that has no fields
        fields = set()
    return fields, sorted(re.findall(r"%(?:\(\w+\))?[sr]|`[^`]+`", text))


def test_the_catalogue_has_every_marked_message_and_no_other(root, catalogue):
    marked = {forms(message)[0] for _, _, message, *_ in extract_from_dir(root / "incicode", keywords=MARKS)}
    assert {forms(entry.id)[0] for entry in catalogue if entry.id} == marked, "run `make messages`"
    assert not catalogue.obsolete


def test_every_message_is_translated_with_its_fields_and_markers(catalogue):
    faulty = []
    for entry in filter(lambda entry: entry.id, catalogue):
        english, translation = forms(entry.id)[-1], forms(entry.string)[0]
        if entry.fuzzy or not translation or fields_and_markers(english) != fields_and_markers(translation):
            faulty.append(english)
    assert faulty == []


def test_every_marked_message_is_given_its_fields(root):
    faulty = []
    for path in (root / "incicode").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            if name in ("tr", "trn") and isinstance(call.args[0], ast.Constant):
                fields, _ = fields_and_markers(call.args[name == "trn"].value)
                given = {keyword.arg for keyword in call.keywords} | ({"count"} if name == "trn" else set())
                if None not in given and not {field for field, *_ in fields} <= given:
                    faulty.append(f"{path.name}:{call.lineno}")
    assert faulty == []


def literals(node):
    """The literal text of an expression, short of what it passes to a function or uses as a key."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*literals(node.body), *literals(node.orelse))
    elif isinstance(node, ast.FormattedValue):
        yield from literals(node.value)
    elif isinstance(node, ast.JoinedStr | ast.BinOp | ast.BoolOp | ast.Tuple | ast.List):
        for child in ast.iter_child_nodes(node):
            yield from literals(child)


def bare_english(source):
    """The lines at which unmarked words are raised, logged, printed, or given as help."""
    lines = []
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = ast.unparse(call.func)
        shown = [keyword.value for keyword in call.keywords if keyword.arg in ("help", "description", "epilog")]
        if SPEAKERS.fullmatch(name) and name not in UNSEEN_ERRORS:
            shown += call.args[:1] if name == "unknown" else call.args
        if any(re.search("[A-Za-z]{2}", text.replace("incicode", "")) for each in shown for text in literals(each)):
            lines.append(call.lineno)
    return sorted(lines)


def test_no_message_is_left_unmarked(root):
    found = []
    for path in sorted({path for pattern in IN_SCOPE for path in (root / "incicode").glob(pattern)}):
        found += [f"{path.relative_to(root)}:{line}" for line in bare_english(path.read_text(encoding="utf-8"))]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise InputError("no such file")',
        'raise ModelError(f"{path} is damaged")',
        'log.warning("Left out: %d", count)',
        'node.complain(tr("empty") if empty else "too long")',
        'add("--force", help="replace it")',
        'console().print(tr("Wrote") + " a file")',
        'print_table(("id", tr("code")), rows)',
    ],
)
def test_an_unmarked_message_is_found(source):
    assert bare_english(source) == [1]


def test_a_marked_message_is_not_found():
    assert bare_english('raise InputError(tr("{path} is empty", path=path) + "\\n")') == []


def assert_chinese(ran, status=0):
    said = ran.out + ran.err
    assert ran.status == status, said
    assert re.search("[\u4e00-\u9fff]", said)
    assert ENGLISH.findall(said) == []
    assert "=`" not in said


@pytest.mark.usefixtures("chinese")
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_chinese_and_fits_the_terminal(cli, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    ran = cli(*command.split(), "--help")
    assert_chinese(ran)
    assert ran.out.startswith("用法：incicode")
    assert max(display_width(line) for line in ran.out.splitlines() if not line.isascii()) <= 80
    assert not re.search(r"^\s*[，。；：、）]", ran.out, re.MULTILINE)


@pytest.mark.usefixtures("chinese")
def test_a_round_of_work_is_chinese(cli):
    coded = cli("code", "reports.jsonl", "-o", "coded.xlsx", "--jobs", 1)
    assert_chinese(coded)
    assert "最常见的原因" in coded.out
    assert not re.search("causes|category|unsure", coded.out)
    assert_chinese(cli("brief", "coded.xlsx", "-o", "briefing.html"))
    assert_chinese(cli("ask", "coded.xlsx", "发动机故障"))

    book = openpyxl.load_workbook("coded.xlsx")
    sheet = book["全部报告"]
    cell = sheet.cell(2, [cell.value for cell in sheet[1]].index("复核结论：原因") + 1)
    for entry, status in (("没有这个代码", 1), ("无原因", 0)):
        cell.value = entry
        book.save("coded.xlsx")
        assert_chinese(cli("code", "reports.jsonl", "-o", "coded.xlsx"), status=1)
        assert_chinese(cli("review", "coded.xlsx"), status)


@pytest.mark.usefixtures("chinese")
@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("code", 2, "缺少必需的参数：FILE"),
        ("code reports.jsonl --language fr", 2, "没有 'fr' 这一项"),
        ("code reports.jsonl --jobs many", 2, "参数 --jobs"),
        ("code reports.jsonl --colour", 2, "无法识别的参数：--colour"),
        ("code gone.csv", 1, "gone.csv：文件不存在"),
        ("code reports.jsonl --text 正文 --rules-only", 1, "没有 '正文' 列"),
        ("code reports.jsonl --rules harbour", 1, "不是规则包"),
        ("review reports.jsonl", 1, "reports.jsonl"),
        ("review gone.xlsx", 1, "不存在"),
        ("brief reports.jsonl", 2, "缺少必需的参数：-o/--output"),
        ("brief reports.jsonl -o briefing.pdf", 1, "简报是网页"),
        ("brief reports.jsonl -o briefing.html --names names.txt", 1, "names.txt：文件或文件夹不存在"),
        ("ask reports.jsonl", 1, "请把问题"),
        ("ask reports.jsonl --reports --like 1", 2, "不能与 --reports 同时使用"),
        ("ask reports.jsonl 鸟击 --since 去年", 1, "识别为日期"),
    ],
)
def test_errors_are_chinese(cli, arguments, status, said):
    ran = cli(*arguments.split())
    assert_chinese(ran, status)
    assert said in ran.err


@pytest.mark.usefixtures("chinese")
def test_json_is_the_same_in_any_language(cli, monkeypatch):
    arguments = ("ask", "reports.jsonl", "有多少份报告提到鸟击？", "--json")
    in_chinese = cli(*arguments).out
    monkeypatch.setenv("LANGUAGE", "en")
    assert cli(*arguments).out == in_chinese


@pytest.mark.usefixtures("chinese")
def test_the_other_commands_stay_english(cli):
    assert cli("train", "--help").out.isascii()
    assert "gone.csv: no such file" in cli("train", "gone.csv", "--label", "causes", "-o", "a.model").err


@pytest.mark.usefixtures("chinese")
def test_a_run_leaves_the_program_in_english(cli):
    cli("code", "--help")
    assert current_language() == "en"
    assert argparse.ArgumentParser().format_usage().startswith("usage: ")


def test_argparse_has_the_messages_that_we_translate():
    tree = ast.parse(inspect.getsource(argparse))
    known = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert set(ARGPARSE_MESSAGES) - known <= {"%(heading)s:"}  # which the first releases of 3.11 and 3.12 lack


@pytest.mark.parametrize(("system", "office", "said"), [("en_GB", "ZH", "不存在"), ("zh_CN", "en", "no such file")])
def test_an_office_s_language_wins_over_the_system_s(cli, monkeypatch, tmp_path, system, office, said):
    monkeypatch.setenv("LANGUAGE", system)
    (tmp_path / "office/inbox").mkdir(parents=True)
    (tmp_path / "office/office.yaml").write_text(f"language: {office}\n")
    monkeypatch.chdir(tmp_path)
    assert said not in cli("code", "gone.csv").err
    assert said in cli("code", "office/inbox/gone.csv").err
    assert said in cli("review", "gone.xlsx", "--output=office/corrections.jsonl").err.lower()
    monkeypatch.chdir("office/inbox")
    assert said in cli("code", "gone.csv").err


def test_the_office_of_a_file_wins_over_that_of_the_working_folder(monkeypatch, tmp_path):
    for language in ("en", "zh"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "office.yaml").write_text(f"language: {language}\n")
    monkeypatch.chdir(tmp_path / "en")
    assert language_for(["office", "run", "../zh"]) == "zh"
    assert language_for(["office", "init", "--language", "zh"]) == "zh"
    assert language_for(["code", "reports.csv", "--language", "zh"]) == "en"
    assert language_for(["ask", "reports.csv", "why " * 200]) == "en"


@pytest.mark.usefixtures("chinese")
@pytest.mark.parametrize("settings", [b"", b"language: [", b"language: fr", b"- en", b"language: {", b"\xff\0\1"])
def test_a_faulty_office_file_leaves_the_system_s_language(tmp_path, settings):
    (tmp_path / "office.yaml").write_bytes(settings)
    assert language_for(["code", "reports.jsonl"]) == "zh"


def test_the_system_s_reasons_are_translated_by_number():
    full = OSError(errno.ENOSPC, "There is not enough space on the disk")
    assert os_reason(full) is None
    with speaking("zh"):
        assert os_reason(full) == "磁盘已满"
        assert os_reason(OSError(errno.EIO, "Input/output error")) is None
