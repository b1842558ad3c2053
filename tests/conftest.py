import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest
from hypothesis import settings

from incicode.cli.main import main

os.environ["LANGUAGE"] = "en"  # the tests expect English messages, whatever the machine's language

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data; a test that asks for it skips without it."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs ../shared/data")
    return folder


@pytest.fixture(scope="session")
def aviation():
    from incicode import RuleEngine

    return RuleEngine.load("aviation")


@pytest.fixture(scope="session")
def harbour():
    """The engine of a pack whose labels are not `category` and `causes`."""
    from incicode import RuleEngine

    return RuleEngine.load(ROOT / "tests" / "fixtures" / "pack-v2")


@pytest.fixture
def cli(capsys):
    """Run the command line in this process: `cli("code", path, "-o", output)`."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def hazards():
    """Made-up reports. A tenth are hazards, of which a third show it only by a word that harmless ones use too."""

    def make(count, seed=0):
        chance = np.random.default_rng(seed)
        is_hazard = chance.random(count) < 0.1
        signs = np.where(
            is_hazard,
            chance.choice(["smoke", "flames", "odour"], count),
            chance.choice(["routine", "odour"], count, p=[0.85, 0.15]),
        )
        fillers = (" ".join(f"part{word}" for word in chance.integers(200, size=6)) for _ in signs)
        texts = [f"{filler} {sign}" for filler, sign in zip(fillers, signs, strict=True)]
        return pd.DataFrame({"text": texts, "hazard": np.where(is_hazard, "Yes", "No")})

    return make
