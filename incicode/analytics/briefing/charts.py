"""The colours and geometry of the briefing's charts. `templates/charts.html.jinja` draws them as inline SVG.

The causal diagram has up to three columns: causes, the causes that they led to, and the incident. A cause may stand in
two columns, so that every arrow runs from left to right and none passes behind a box.
"""

import math
import textwrap
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import cycle
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import betaincinv

from incicode.analytics.archive import Archive
from incicode.analytics.briefing.selections import Selection
from incicode.analytics.hierarchy import GROUP
from incicode.taxonomy import CATEGORY
from incicode.text.display import printable
from incicode.triples import Concept

# Severities darken as they worsen, so they can be told apart in grey and by the colour-blind.
_SEVERITY_COLOURS = ("#6d1220", "#c23b2e", "#ec9247", "#f3d08c", "#c9dcea")
_REGION_COLOURS = ("#f2b3ac", "#fbe7b2", "#d3e9d5")
_GROUP_COLOURS = ("#1f6091", "#2a8c74", "#c7741c", "#7d55a3", "#a8455e", "#66722b")
_CATEGORY_COLOUR = "#16283c"

_THINNEST_ARROW, _THICKEST_ARROW = 1.5, 13
_ROW_HEIGHT, _LINE_LENGTH = 50, 28
_ORDERING_SWEEPS = 4

Point = tuple[float, float]


class Palette:
    """The colours of an archive's severities, regions and groups, however many of each it has."""

    unknown, plain = "#a3abb5", "#1f6091"

    def __init__(self, archive: Archive) -> None:
        self.severities = _gradient(archive.matrix.severities, _SEVERITY_COLOURS)
        self.regions = _gradient(archive.matrix.regions, _REGION_COLOURS)
        self.groups = dict(zip(archive.taxonomy.groups, cycle(_GROUP_COLOURS), strict=False))
        self._hierarchy = archive.hierarchy

    def of(self, concept: Concept) -> str:
        """A concept's colour. A cause has that of its group."""
        for candidate in (concept, *self._hierarchy.ancestors(concept)):
            if candidate.label == GROUP:
                return self.groups.get(candidate.code, self.plain)
        return _CATEGORY_COLOUR if concept.label == CATEGORY else self.plain


def _gradient(keys: Collection[str], colours: Sequence[str]) -> dict[str, str]:
    """A colour for each key, evenly spaced along a gradient through these colours."""
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]).T
    positions = np.linspace(0, len(colours) - 1, len(keys))
    mixed = np.array([np.interp(positions, range(len(colours)), channel) for channel in channels]).T
    return {key: "#" + rgb.round().astype(np.uint8).tobytes().hex() for key, rgb in zip(keys, mixed, strict=True)}


class TimeAxes(NamedTuple):
    """The plot area of a chart, with periods across it and values from zero up to `top`."""

    width: int
    height: int
    periods: Sequence[pd.Period]
    top: float

    def x(self, position: float) -> float:
        """The coordinate of a position in `periods`."""
        return round(self.width * (position + 0.6) / (len(self.periods) + 0.2), 2)

    def y(self, value: float) -> float:
        """The coordinate of a value."""
        return round(self.height * (1 - value / self.top), 2)

    def ticks(self, intervals: int, steps: Sequence[float], whole: bool = False) -> list[float]:
        """Round values, at most so many intervals apart. The interval is one of `steps` times a power of ten."""
        least = max(1, self.top / intervals) if whole else self.top / intervals
        magnitude = 10.0 ** math.floor(math.log10(least))
        candidates = [round(step * magnitude, 9) for step in steps]
        step = min(step for step in candidates if step >= least and (step.is_integer() or not whole))
        return [step * number for number in range(int(self.top / step + 1e-9) + 1)]


class Bar(NamedTuple):
    """One layer of a stacked bar. `bottom` counts the reports below it."""

    position: int
    bottom: int
    colour: str
    reports: Selection


def stacked_bars(layers: Mapping[str, Selection], periods: Sequence[pd.Period]) -> tuple[TimeAxes, list[Bar]]:
    """The reports of each period, stacked in layers that are keyed by their colours."""
    bars, heights = [], [0] * len(periods)
    for colour, layer in layers.items():
        for position, period in enumerate(periods):
            reports = layer.during(period)
            bars.append(Bar(position, heights[position], colour, reports))
            heights[position] += reports.count
    return TimeAxes(832, 158, periods, top=1.05 * max(*heights, 1)), bars


def trend_lines(rows: pd.DataFrame) -> tuple[TimeAxes, list[Any]]:
    """One code's rows of `trend_table` as runs of points, which break at a period without reports.

    Each point has its `position`, and in `low` and `high` the 95% Jeffreys interval of its share.
    """
    with_code, without = rows["reports"] + 0.5, rows["out_of"] - rows["reports"] + 0.5
    points = rows.assign(
        position=range(len(rows)),
        low=np.minimum(betaincinv(with_code, without, 0.025), rows["share"]),
        high=np.maximum(betaincinv(with_code, without, 0.975), rows["share"]),
        run=rows["share"].isna().cumsum(),
    )
    runs = [run.to_dict("records") for _, run in points.dropna(subset="share").groupby("run")]
    # The scale follows the shares alone: the interval of a period with two reports would flatten the line.
    top = min(1, max(0.01, 1.5 * rows["share"].max()))
    return TimeAxes(236, 100, list(rows["period"]), top), runs


class Arrow(NamedTuple):
    """An edge of the causal graph, and the reports that state it."""

    head: Concept
    tail: Concept
    reports: Selection


class _Box(NamedTuple):
    column: int
    concept: Concept


class DiagramLayout:
    """Where the boxes and arrows of the causal diagram go. Each list runs in step with the arrows."""

    width, box_width, box_height, tip_length = 900, 184, 38, 8

    def __init__(self, arrows: Sequence[Arrow]) -> None:
        counts = [arrow.reports.count for arrow in arrows]
        self._ends = []
        for head, tail, _ in arrows:
            column = 1 if tail.label == CATEGORY else 0
            self._ends.append((_Box(column, head), _Box(column + 1, tail)))
        columns = self._ordered_columns(counts)
        self.height = max(map(len, columns)) * _ROW_HEIGHT
        self.boxes: dict[_Box, Point] = {}
        """The middle of each box's left edge."""
        for number, boxes in enumerate(columns):
            left = number * (self.width - self.box_width) / (len(columns) - 1)
            for row, box in enumerate(boxes):
                self.boxes[box] = left, (row + 0.5) * self.height / len(boxes)
        self.thicknesses = [max(_THINNEST_ARROW, _THICKEST_ARROW * count / max(*counts, 4)) for count in counts]
        self.starts = self._ports(side=0, offset=self.box_width)
        self.stops = self._ports(side=1, offset=-self.tip_length)
        self.labels: list[Point | None] = []
        """Where each arrow's count goes, if there is room for it."""
        for start, stop in zip(self.starts, self.stops, strict=True):
            self.labels.append(self._free_point(start, stop))

    @staticmethod
    def wrap(name: str) -> list[str]:
        """A box's name on at most two lines. A Han character is twice as wide as a letter."""
        is_wide = any(unicodedata.east_asian_width(character) == "W" for character in name)
        length = _LINE_LENGTH // 2 if is_wide else _LINE_LENGTH
        return textwrap.wrap(printable(name), length, max_lines=2, placeholder="…")

    def _ordered_columns(self, weights: Sequence[int]) -> list[list[_Box]]:
        """Each column's boxes, sorted by the barycentre of their neighbours so that few thick arrows cross."""
        neighbours: dict[_Box, Counter[_Box]] = defaultdict(Counter)
        for (head, tail), weight in zip(self._ends, weights, strict=True):
            neighbours[head][tail] = neighbours[tail][head] = weight
        by_column = defaultdict(list)
        for box in sorted(neighbours, key=lambda box: (box.column, -neighbours[box].total())):
            by_column[box.column].append(box)
        columns = list(by_column.values())

        def height(box: _Box) -> float:
            return (by_column[box.column].index(box) + 0.5) / len(by_column[box.column])

        for column in (columns[::-1] + columns) * _ORDERING_SWEEPS:
            column.sort(key=lambda box: fmean(map(height, neighbours[box]), list(neighbours[box].values())))
        return columns

    def _ports(self, side: int, offset: float) -> list[Point]:
        """Where each arrow meets the box at one of its ends. They fan out in the order of their other ends."""
        ports: dict[int, Point] = {}
        for box, (left, middle) in self.boxes.items():
            meeting = [number for number, ends in enumerate(self._ends) if ends[side] == box]
            meeting.sort(key=lambda number: self.boxes[self._ends[number][1 - side]])
            room = np.array([self.thicknesses[number] + 4 for number in meeting], dtype=float)
            room /= max(1, room.sum() / self.box_height)
            centres = middle - room.sum() / 2 + room.cumsum() - room / 2
            ports |= {number: (left + offset, centre) for number, centre in zip(meeting, centres, strict=True)}
        return [ports[number] for number in range(len(self._ends))]

    def _free_point(self, start: Point, stop: Point) -> Point | None:
        """The first of a few points along an arrow's Bézier curve that no label is near."""
        (x0, y0), (x1, y1) = start, stop
        for t in (0.12, 0.28, 0.42, 0.58, 0.75):
            x = x0 + (x1 - x0) * (1.5 * t * (1 - t) + t**3)
            y = y0 + (y1 - y0) * (3 - 2 * t) * t**2
            if all(abs(x - other[0]) > 26 or abs(y - other[1]) > 14 for other in self.labels if other):
                return x, y
        return None
