"""What commands print: results on standard output, progress on standard error. Users' text is never markup."""

import codecs
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from incicode.text.display import printable

if TYPE_CHECKING:
    import pandas as pd

_UNWRAPPED = 10_000


def console() -> Console:
    """Standard output. Lines are cut to a terminal's width, never to a file's or a pipe's."""
    output = Console(markup=False, emoji=False, highlight=False)
    if not output.is_terminal:
        output.width = _UNWRAPPED
    return output


def print_json(value: object) -> None:
    """Print JSON. Only UTF-8 may carry other characters as they are; any other encoding gets JSON's escapes."""
    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    print(json.dumps(value, ensure_ascii=not is_utf8, indent=2, default=str))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Print aligned columns: numbers to the right, floats to three places."""
    body = [list(row) for row in rows]
    table = Table(box=None, pad_edge=False)
    for index, name in enumerate(header):
        numeric = any(isinstance(row[index], int | float) for row in body)
        table.add_column(printable(name), justify="right" if numeric else "left", overflow="fold")
    for row in body:
        table.add_row(*map(_cell, row))
    output = console()
    if title:
        output.print(f"\n{title}", style="bold")
    output.print(table)


def print_frame(frame: "pd.DataFrame", title: str, index: bool = True) -> None:
    """Print a frame. The columns `low` and `high` become one interval."""
    table = frame.reset_index(drop=not index, allow_duplicates=True)
    if {"F1", "low", "high"} <= set(table):
        intervals = table["low"].map("{:.2f}-".format) + table.pop("high").map("{:.2f}".format)
        table["low"] = intervals.where(table["low"].notna())
        table = table.rename(columns={"low": "95% of F1"})
    cells = table.astype(object).where(table.notna(), None)
    print_table([str(name) for name in table.columns], cells.to_numpy().tolist(), title)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show a progress bar in a terminal, and yield the function that advances it by so many steps."""
    errors = Console(stderr=True)
    if not errors.is_terminal:
        # In older versions of rich, even a disabled bar prints a blank line.
        yield lambda steps: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True) as bar:
        task = bar.add_task(description, total=total)
        yield lambda steps: bar.advance(task, steps)


def _cell(value: object) -> str:
    if value is None or value != value:  # NaN
        return ""
    return f"{value:.3f}" if isinstance(value, float) else printable(str(value))
