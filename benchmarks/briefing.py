"""The briefing at 50,000 reports: the time to write it, and in Chromium the time to open it and a list of reports.

The peer is the same reports as one plain table from `DataFrame.to_html`. Needs `chromium` and `chromedriver`.
"""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from selenium import webdriver

from benchmarks.common import cpu_timed, records
from incicode import Coder
from incicode.analytics import Archive
from incicode.analytics.briefing import write_briefing
from incicode.cli.console import print_table

TIMEOUT = 900  # seconds, which the plain table may need
LOADED = "return performance.getEntriesByType('navigation')[0].loadEventEnd / 1000"
FIRST_LIST = """
const [done, started] = [arguments[0], performance.now()];
new MutationObserver(() => done((performance.now() - started) / 1000))
  .observe(document.querySelector("dialog"), {attributes: true});
document.querySelector(".risks td a.tally").click();
"""


def coded_reports(size: int) -> tuple[pd.DataFrame, float]:
    """ASRS narratives, drawn again and again under new ids and dates, and the time that coding so many would take."""
    rows = pd.DataFrame(records("asrs/train")[::2])[["id", "text", "result", "flight_phase", "mission"]]
    coded, seconds = cpu_timed(lambda: Coder(jobs=1).code(rows))
    random = np.random.default_rng(0)
    drawn = coded.iloc[random.integers(len(coded), size=size)]
    days = pd.Timestamp("2021-01-01") + pd.to_timedelta(random.integers(4 * 365, size=size), unit="D")
    return drawn.assign(id=[f"R{number}" for number in range(size)], date=days), seconds * size / len(coded)


def chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    for flag in flags + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    browser = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    browser.command_executor.client_config.timeout = TIMEOUT
    browser.set_page_load_timeout(TIMEOUT)
    return browser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=50_000)
    coded, coding = coded_reports(parser.parse_args().reports)
    archive, reading = cpu_timed(lambda: Archive(coded))
    rows = []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "page.html")
        for name, write in (
            ("briefing", lambda: write_briefing(archive, path)),
            ("briefing, quotes only", lambda: write_briefing(archive, path, quotes_only=True)),
            ("briefing, full text", lambda: write_briefing(archive, path, full_text=True)),
            ("plain table", lambda: coded[["id", "text", "causes"]].to_html(path)),
        ):
            seconds, is_ours = cpu_timed(write)[1], name != "plain table"
            browser.get(path.as_uri())
            opened = browser.execute_script(LOADED)
            listed = browser.execute_async_script(FIRST_LIST) if is_ours else None
            rows.append([name, path.stat().st_size / 1e6, seconds + reading * is_ours, opened, listed])
            browser.get("about:blank")
    print(f"{len(coded):,} reports, which take {coding:.0f} CPU seconds to code")
    print_table(["page", "MB", "CPU s to write", "s to open", "s to first list"], rows)


if __name__ == "__main__":
    main()
