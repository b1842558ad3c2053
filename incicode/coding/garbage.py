"""Coding makes millions of small objects; Python's search for cycles among them would take an eighth of its time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_SEARCHES = 100_000


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Search for cycles less often within this block or function."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
