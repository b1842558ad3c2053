from textwrap import dedent

import pytest

TAXONOMY = """\
version: 1
default_actor: worker
causes: {GUARD: Guard missing}
categories: {MACHINE: Caught in a machine, OTHER: Other}
fallback_category: OTHER
"""

RULES = """\
terms:
  guard: [guard, cover]
actors:
  worker: [worker]
  visitor: [visitor]
masks:
  guard: [security guard]
rules:
  - id: guard-missing
    cause: GUARD
    attribute: $guard
    evaluation: [missing, removed]
    examples:
      match: [The guard was missing.]
      no_match: [The guard was not missing.]
  - id: machine
    category: MACHINE
    attribute: conveyor
    examples: {match: [He touched the conveyor.]}
"""


@pytest.fixture
def pack(tmp_path):
    """Write a small pack, with English rules and any other files, and return its folder."""

    def write(files=(), *, name="pack", edit=("", "")):
        for path, text in {"taxonomy.yaml": TAXONOMY, "en/rules.yaml": RULES.replace(*edit), **dict(files)}.items():
            file = tmp_path / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(dedent(text), encoding="utf-8")
        return tmp_path / name

    return write
