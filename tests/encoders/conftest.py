import pytest

from incicode import read_reports


@pytest.fixture(scope="session")
def tiny():
    """The smallest pretrained BERT."""
    return "google/bert_uncased_L-2_H-128_A-2"


@pytest.fixture(scope="session")
def narratives(root):
    texts = read_reports(root / "examples/reports-en.csv")["text"]
    return [text[:300] for text in texts]
