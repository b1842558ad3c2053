"""The charts over time. Each bar and point is a link to its reports."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter
from scipy import stats

from incicode.analytics.briefing.selections import Selection
from incicode.analytics.briefing.svg import ACCENT, ALARM, canvas, inline
from incicode.analytics.briefing.words import Words
from incicode.io.coded_columns import Row


def volume_chart(layers: Mapping[str, Selection], periods: Sequence[pd.Period], label: str) -> Markup:
    """Reports in each period, stacked in layers that are given by their colours."""
    catalogue = next(iter(layers.values())).catalogue
    with canvas(900, 190, margins=(44, 24, 24, 8)) as axes:
        bottoms = np.zeros(len(periods))
        for colour, layer in layers.items():
            selections = [layer.during(period) for period in periods]
            heights = [selection.count for selection in selections]
            bars = axes.bar(range(len(periods)), heights, width=0.72, bottom=bottoms, color=colour)
            for bar, selection in zip(bars, selections, strict=True):
                bar.set(url=selection.href) if selection.count else bar.set(visible=False)
            bottoms += heights
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.set_ylim(0, 1.05 * max(bottoms.max(), 1))
        _time_axis(axes, periods, catalogue.words, most_labels=12)
        return inline(axes, label, catalogue)


def trend_chart(rows: pd.DataFrame, reports: Selection, rises: Sequence[Row]) -> Markup:
    """One code's rows of `trend_table`, with the 95% interval of each share, and its rises shaded."""
    periods, places = list(rows["period"]), np.arange(len(rows))
    shares, known = rows["share"].to_numpy(), rows["out_of"].to_numpy() > 0
    low, high = stats.beta.interval(0.95, rows["reports"] + 0.5, rows["out_of"] - rows["reports"] + 0.5)
    with canvas(290, 130, margins=(40, 22, 14, 8)) as axes:
        axes.fill_between(
            places,
            np.minimum(low, shares),
            np.maximum(high, shares),
            where=known,
            color=ACCENT,
            alpha=0.12,
            linewidth=0,
        )
        for rise in rises:
            if inside := [place for place, period in enumerate(periods) if rise["start"] <= period <= rise["end"]]:
                axes.axvspan(inside[0] - 0.5, inside[-1] + 0.5, color=ALARM, alpha=0.12, linewidth=0)
        axes.plot(places, shares, color=ACCENT, linewidth=1.6)
        points = axes.scatter(places[known], shares[known], s=22, color=ACCENT, zorder=3, clip_on=False)
        points.set_urls([reports.during(periods[place]).href for place in places[known]])
        # The interval of a period with two reports would flatten the line.
        axes.set_ylim(0, min(1, max(0.01, 1.5 * np.nanmax(shares))))
        axes.yaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=int(axes.get_ylim()[1] < 0.03)))
        _time_axis(axes, periods, reports.catalogue.words, most_labels=3)
        if len(periods) > 1:
            axes.get_xticklabels()[-1].set_horizontalalignment("right")
        return inline(axes, reports.title, reports.catalogue)


def _time_axis(axes: Axes, periods: Sequence[pd.Period], words: Words, most_labels: int) -> None:
    """Labels are counted back from the latest period, which always has one."""
    places = range(len(periods) - 1, -1, -max(1, math.ceil(len(periods) / most_labels)))[::-1]
    if most_labels < 4:
        places = range(0, len(periods), max(1, len(periods) - 1))
    axes.set_xticks(places, [words.period(periods[place]) for place in places])
    axes.set_xlim(-0.6, len(periods) - 0.4)
    axes.grid(axis="y")
