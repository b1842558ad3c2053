"""Gives the examples in docstrings a scratch folder with a copy of examples/, and `incicode` imported."""

import os
import shutil
from importlib.util import find_spec

import pytest

import incicode

# Tests and examples expect English messages, whatever the machine's language. So do the programs that they start.
os.environ["LANGUAGE"] = "en"

# Examples are sought by importing each module, and these need a package that may not be installed.
_NEEDS = {
    "incicode/classify/vectorizers/embeddings.py": "gensim",
    "incicode/encoders": "transformers",
    "tests/llm/smollm_to_gguf.py": "gguf",
}
collect_ignore = [path for path, package in _NEEDS.items() if not find_spec(package)]


@pytest.fixture(autouse=True)
def _docstring_examples(request):
    if isinstance(request.node, pytest.DoctestItem):
        folder = request.getfixturevalue("tmp_path")
        shutil.copytree(request.config.rootpath / "examples", folder / "examples")
        request.getfixturevalue("monkeypatch").chdir(folder)
        request.getfixturevalue("doctest_namespace")["incicode"] = incicode
