import pytest

from incicode import read_reports
from incicode.retrieval import ReportIndex


@pytest.fixture(scope="session")
def archive(root):
    return root / "tests/fixtures/archive.csv"


@pytest.fixture(scope="session")
def index(archive, aviation):
    return ReportIndex.build(read_reports(archive), aviation)
