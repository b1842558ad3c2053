import csv
import os
from itertools import count
from pathlib import Path

import openpyxl
import pytest

from incicode import Office, read_coded

CODES = """code,name,keywords
B1,Bird strike,bird strike
W1,Wind shear,windshear
T1,Tyre burst,blowout
"""
MAY = [
    ("001", "2024-05-01", "We had a bird strike on final, and landed with a dented nose."),
    ("002", "2024-05-09", "A blowout on the runway closed it for an hour."),
    ("003", "2024-05-20", "Strong windshear made us go around twice."),
]


class Desk:
    """An office as its people use it. It codes in a list of three kinds, so that it is quick."""

    def __init__(self, root, cli):
        self.root, self._cli = Path(root), cli
        self._clock = count(1_700_000_000)

    def deliver(self, name, rows=MAY, header=("id", "date", "narrative")):
        path = self.root / "inbox" / name
        path.parent.mkdir(exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        os.utime(path, (next(self._clock),) * 2)
        return path

    def update(self, **options):
        self.last = Office(self.root).update(**options)
        return self.last

    def run(self, *options):
        return self._cli("office", "update", self.root, *options)

    def set(self, **settings):
        path = self.root / "office.yaml"
        lines = [line for line in path.read_text("utf-8").splitlines() if line.partition(":")[0] not in settings]
        lines = [line for line in lines if not ("columns" in settings and line.startswith("  "))]
        path.write_text("\n".join([*lines, *(f"{key}: {value}" for key, value in settings.items())]), "utf-8")

    def enter(self, path, report_id, value, column="Your decision: kind", sheet="Reports"):
        book = openpyxl.load_workbook(path)
        header, *rows = book[sheet].rows
        row = next(row for row in rows if row[0].value == report_id)
        row[[cell.value for cell in header].index(column)].value = value
        book.save(path)

    def coded(self):
        """The coded table by id, with each report's kinds as one text."""
        coded = read_coded(self.root / "out" / "coded.jsonl").set_index("id")
        return coded.assign(kind=coded["kind"].str.join("; ")) if "kind" in coded else coded

    def codes(self, label="kind"):
        return self.coded()[label].to_dict()

    def files(self, folder="."):
        paths = [path for path in (self.root / folder).rglob("*") if path.is_file() and path.name != ".lock"]
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}


@pytest.fixture
def may():
    return list(MAY)


@pytest.fixture
def desk(tmp_path, cli):
    root = tmp_path / "our office"
    root.mkdir()
    (root / "kind.csv").write_text(CODES, "utf-8")
    assert cli("office", "init", root, "--scheme", root / "kind.csv").status == 0
    return Desk(root, cli)


@pytest.fixture
def started(desk):
    """The office after May's reports."""
    desk.deliver("may.csv")
    desk.update()
    return desk


@pytest.fixture
def airline(tmp_path, cli):
    """An office with the aviation pack, and so with a model."""
    Office.init(tmp_path / "airline", "aviation")
    return Desk(tmp_path / "airline", cli)
