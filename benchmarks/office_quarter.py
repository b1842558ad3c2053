"""Three months of an office with a careless colleague. No decision may be lost. It needs LibreOffice.

The reports are those of aviation-en/sample-study, and the reviewer answers by their model-made labels. Every entry
goes into a ledger of this script's own, which is checked against the coded table after each update.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import pandas as pd

from benchmarks.common import records, text_of
from incicode import Coder, Office, read_coded
from incicode.cli.console import print_table

LABEL = "causes"


class Story:
    """The office, what its reviewer has entered, and a row of figures for each update."""

    def __init__(self, root: Path) -> None:
        self.root, self.office = root, Office.init(root, language="en")
        with (root / "office.yaml").open("a") as settings:
            settings.write("spot_check: 25\n")
        study = records("aviation-en/sample-study")
        self.truth = {record["id"]: sorted(record[LABEL]) for record in study}
        dates = [f"2025-{1 + 3 * row // len(study):02}-{1 + row % 28:02}" for row in range(len(study))]
        self.reports = pd.DataFrame({"id": list(self.truth), "date": dates, "narrative": list(map(text_of, study))})
        self.unaided = Coder().code(self.reports).set_index("id")[LABEL]
        self.ledger: dict[tuple[str, str], bool] = {}
        self.rows: list[list[object]] = []

    def deliver(self, month: int, name: str) -> Path:
        path = self.root / "inbox" / name
        own = self.reports[self.reports["date"].str.startswith(f"2025-{month:02}")]
        own.to_excel(path, index=False) if path.suffix == ".xlsx" else own.to_csv(path, index=False, sep=";")
        return path

    def answer(self, path: Path, questions: slice) -> None:
        """Answer some questions on causes, and every spot check."""
        book = openpyxl.load_workbook(path)
        asked = [row for row in book["Questions"].iter_rows(min_row=2) if f'"label":"{LABEL}"' in row[1].value]
        for row in asked[questions]:
            report_id, code = row[0].value, row[3].value.split()[2]
            self.ledger[report_id, code] = code in self.truth[report_id]
            row[6].value = "Yes" if self.ledger[report_id, code] else "No"
        header, *rows = book["Review"].rows
        column = [cell.value for cell in header].index("Your decision: Causes")
        for row in (row for row in rows if "Spot check" in row[2].value):
            report_id = row[0].value
            row[column].value = "; ".join(self.truth[report_id]) or "No cause"
            codes = {code for codes in self.truth.values() for code in codes}
            self.ledger |= {(report_id, code): code in self.truth[report_id] for code in codes}
        book.save(path)

    def update(self, event: str) -> Path:
        result = self.office.update()
        codes = read_coded(self.root / "out/coded.jsonl").set_index("id")[LABEL]
        lost = sum((code in codes[report_id]) != applies for (report_id, code), applies in self.ledger.items())
        mended = sum((code in self.unaided[report_id]) != applies for (report_id, code), applies in self.ledger.items())
        figures = [result.status.reports, result.new_decisions, len(self.ledger), mended, lost, len(result.problems)]
        self.rows.append([event, *figures, "yes" if result.retrained else ""])
        return result.workbook

    def start_update(self) -> subprocess.Popen:
        command = [sys.executable, "-m", "incicode", "office", "update", self.root]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def resave(workbook: Path, scratch: Path) -> None:
    profile = f"-env:UserInstallation={(scratch / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", scratch, workbook]
    subprocess.run(command, check=True, capture_output=True)
    shutil.move(scratch / workbook.name, workbook)


def play(story: Story, scratch: Path) -> None:
    january = story.deliver(1, "january.xlsx")
    workbook = story.update("January arrives")
    story.answer(workbook, slice(20))
    stale = shutil.copy(workbook, scratch / "stale.xlsx")
    time.sleep(1)  # a workbook records the second in which it was saved
    story.answer(workbook, slice(20, 60))
    story.update("60 questions and the spot checks are answered")
    shutil.copy(stale, workbook)
    story.update("a stale copy is saved over that workbook")

    january.rename(january.with_name("Jan FINAL.xlsx"))
    story.deliver(2, "february.xlsx")
    workbook = story.update("January's file is renamed; February arrives")
    story.answer(workbook, slice(60))
    resave(workbook, scratch)
    workbook.rename(workbook.with_name("done.xlsx"))
    story.deliver(2, "february (2).csv")
    story.update("LibreOffice re-saves the answers; February comes twice")

    story.deliver(3, "march.csv")
    (story.root / "inbox" / "scan.xlsx").write_bytes(january.with_name("Jan FINAL.xlsx").read_bytes()[:900])
    for seconds in (2, 3, 4, 5):
        running = story.start_update()
        time.sleep(seconds)
        running.kill()
        running.wait()
    workbook = story.update("March and a broken file arrive; four runs are killed")
    (story.root / "inbox" / "scan.xlsx").unlink()
    story.answer(workbook, slice(60))
    shutil.copy(stale, story.root / "review" / "found on my desktop.xlsx")
    for running in [story.start_update(), story.start_update()]:
        running.wait()
    story.update("answers and January's stale copy; two runs at once")
    for folder in ("review", "inbox"):
        shutil.rmtree(story.root / folder)
    story.update("the inbox and the review folder are emptied")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        story = Story(Path(scratch, "office"))
        play(story, Path(scratch))
    header = ["", "reports", "new decisions", "codes decided", "against the machine", "lost", "bad files", "new model"]
    print_table(header, story.rows, "After each update")
    sys.exit(any(row[5] for row in story.rows))


if __name__ == "__main__":
    main()
