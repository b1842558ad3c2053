import ast
import json
import os
import subprocess
import sys
import tomllib

import networkx as nx
import pytest

from incicode.cli.main import COMMANDS

# A package may import only those after it.
LAYERS = (
    *("cli", "office", "authoring", "analytics", "answers", "evaluation", "coding", "llm", "retrieval"),
    *("packmodel", "classify", "encoders", "rules", "scoring", "duplicates", "io", "locales", "text"),
)


def test_the_wheel_lists_every_package(root):
    listed = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    present = {".".join(path.parent.relative_to(root).parts) for path in (root / "incicode").rglob("*.py")}
    assert set(listed) == present | {"incicode.builtin_packs", "incicode.builtin_lexicons"}


def test_imports_run_one_way(root):
    upward = []
    for path in (root / "incicode").rglob("*.py"):
        home = path.relative_to(root / "incicode").parts[0]
        above = LAYERS[: LAYERS.index(home)] if home in LAYERS else [] if home.startswith("__") else LAYERS
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and (parts := (node.module or "").split("."))[0] == "incicode":
                upward += [f"{path.name} imports {node.module}" for name in parts[1:2] if name in above]
    assert upward == []


def test_importing_loads_nothing_heavy(tmp_path):
    program = "import sys, incicode.cli.main; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True, cwd=tmp_path)
    assert {"numpy", "pandas", "sklearn", "spacy", "torch", "yaml"}.isdisjoint(loaded.stdout.split())


def test_chinese_on_a_console_that_cannot_show_it():
    command = [sys.executable, "-m", "incicode", "rules", "explain", "发动机故障"]
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert b"EI1" in ran.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(cli, command):
    ran = cli(command, "--help")
    assert ran.status == 0
    assert f"incicode {command}" in ran.out


def test_json_stays_json_on_a_console_that_is_not_utf8(tmp_path):
    (tmp_path / "in.csv").write_text("id,narrative\n1,A bird strike near Orléans and Łódź 😀.\n", "utf-8")
    command = [sys.executable, "-m", "incicode", "ask", tmp_path / "in.csv", "bird strike", "--json"]
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert "Orléans and Łódź 😀" in json.loads(ran.stdout)["quotes"][0]["sentence"]


def imports_in(node, deferred):
    """The names that some code imports. `deferred` counts those in functions and under TYPE_CHECKING too."""
    is_type_checking = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    if not deferred and (is_type_checking or isinstance(node, ast.FunctionDef)):
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, deferred)


def import_circles(root, deferred):
    """Each set of modules that import one another, directly or not."""
    trees = {}
    for path in (root / "incicode").rglob("*.py"):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        trees[module] = ast.parse(path.read_text(encoding="utf-8"))
    graph = nx.DiGraph()
    for module, tree in trees.items():
        # The top level's TYPE_CHECKING block only declares its lazy exports.
        for name in imports_in(tree, deferred and module != "incicode"):
            graph.add_edge(module, name if name in trees else name.rpartition(".")[0])
    return [sorted(modules) for modules in nx.strongly_connected_components(graph) if len(modules) > 1]


def test_no_import_circle_at_module_level(root):
    assert import_circles(root, deferred=False) == []


def test_classify_is_in_no_import_circle_of_any_kind(root):
    circles = import_circles(root, deferred=True)
    assert [circle for circle in circles if any(name.startswith("incicode.classify") for name in circle)] == []


def test_a_deferred_import_circle_is_found(tmp_path):
    (tmp_path / "incicode").mkdir()
    (tmp_path / "incicode/a.py").write_text("from incicode import b")
    (tmp_path / "incicode/b.py").write_text("if TYPE_CHECKING:\n    from incicode.a import A")
    assert import_circles(tmp_path, deferred=True) == [["incicode.a", "incicode.b"]]
    assert import_circles(tmp_path, deferred=False) == []
