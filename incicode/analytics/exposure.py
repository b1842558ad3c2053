"""Exposure, such as flight hours or departures, by which counts of reports become rates."""

import logging
import math
import re
import unicodedata
from dataclasses import dataclass

import pandas as pd

from incicode.analytics.archive import Archive
from incicode.coded import DATE
from incicode.errors import InputError
from incicode.files import StrPath
from incicode.io.columns import find_column, listed, match_key
from incicode.io.dates import parse_dates
from incicode.io.periods import year_or_quarter
from incicode.io.rows import as_text
from incicode.io.table import locate, read_table
from incicode.lexicon import lexicon_words
from incicode.messages import tr

log = logging.getLogger(__name__)

PER = 10_000
"""A rate counts the reports in this many units of exposure."""

_MONTH, _AMOUNT = "incicode month", "incicode amount"
# A number, by its decimal mark. The other mark, a space or an apostrophe may separate the thousands.
_NUMBERS = {
    ".": re.compile(r"(?:\d{1,3}(?:[, ']\d{3})+|\d+)(?:\.\d+)?"),
    ",": re.compile(r"(?:\d{1,3}(?:[. ']\d{3})+|\d+)(?:,\d+)?"),
}


@dataclass(frozen=True, repr=False)
class Exposure:
    """Amounts of one unit, as `read_exposure` returns them.

    Attributes
    ----------
    unit : str
        What is counted, such as "flight hours".
    table : DataFrame
        The amounts and their context columns. Where the amounts are dated, there is a row for each month.
    """

    unit: str
    table: pd.DataFrame

    def covers(self, archive: Archive) -> "pd.Series[bool]":
        """Which reports fall in the time that the amounts are for. Only those count in a rate."""
        if _MONTH not in self.table:
            return pd.Series(True, index=archive.reports.index)
        return pd.Series(archive.reports[DATE].dt.to_period("M").isin(self.table[_MONTH]), dtype=bool)

    def total(self) -> float:
        """The sum of the amounts."""
        return float(self.table[_AMOUNT].sum())

    def by_value(self, column: str) -> dict[str, float]:
        """The amount for each value of a context column, by its `match_key`; none if the table lacks that column."""
        for name in self.table.columns:
            if match_key(name) == match_key(column):
                sums = self.table.groupby(self.table[name].map(match_key))[_AMOUNT].sum()
                return {str(value): float(amount) for value, amount in sums.items()}
        return {}

    def by_period(self, frequency: str) -> "pd.Series[float]":
        """The amount in each period; none if the table has no dates."""
        if _MONTH not in self.table:
            return pd.Series(dtype=float)
        return self.table.groupby(self.table[_MONTH].dt.asfreq(frequency))[_AMOUNT].sum()

    def __repr__(self) -> str:
        return f"<Exposure of {self.total():,.0f} {self.unit or 'units'}>"


ExposureSource = Exposure | pd.DataFrame | StrPath | float


def read_exposure(source: ExposureSource, archive: Archive, column: str | None = None) -> Exposure:
    """Read the exposure behind an archive's reports.

    Parameters
    ----------
    source : number, path, DataFrame or Exposure
        One total, or a table of amounts by period, by any of the archive's context columns, or by both.
    archive : Archive
        The reports. Months before its first report and after its last are left out.
    column : str, optional
        The table's column of amounts, or the unit of one total. By default it is the one column of numbers that the
        archive does not also have.

    Returns
    -------
    Exposure
        What `risk_table`, `trend_table` and `write_briefing` take as `exposure`.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive
    >>> archive = Archive(pd.DataFrame({"text": "", "date": ["2024-01-05", "2024-06-20"], "causes": "ice"}))
    >>> read_exposure(pd.DataFrame({"year": [2024], "hours": [12000], "flights": [8000]}), archive, "hours")
    <Exposure of 6,000 hours>
    """
    if isinstance(source, Exposure):
        return source
    if isinstance(source, str) and _is_number(source):
        source = _parse_amounts(pd.Series([source]))[0]
    if isinstance(source, int | float):
        if not 0 < source < math.inf:
            raise InputError(tr("the exposure must be more than zero, not {source:g}", source=source))
        return Exposure(column or "", pd.DataFrame({_AMOUNT: [float(source)]}))
    if isinstance(source, pd.DataFrame):
        return _from_table(source, archive, column, tr("the exposure table"))
    return _from_table(read_table(source), archive, column, str(source))


def _from_table(table: pd.DataFrame, archive: Archive, column: str | None, where: str) -> Exposure:
    """Find the table's amounts and periods. Its other columns are context."""
    cells = (
        table.rename(columns=str).astype(object).map(lambda cell: unicodedata.normalize("NFKC", as_text(cell)).strip())
    )
    total_words = set(map(match_key, lexicon_words("columns", "exposure_totals")))
    cells = cells[~cells.map(match_key).isin(total_words).any(axis="columns")].astype("str")
    if cells.empty:
        raise InputError(tr("{where} has no amounts; add a row for each period", where=where))

    unit = find_column(cells.columns, column, where) if column else None
    dated = _period_column(cells.drop(columns=unit or []))
    unit = unit or _amount_column(cells.drop(columns=dated or []), archive, where)
    for row, cell in cells[unit].items():
        if not _is_number(cell):
            raise InputError(
                tr(
                    "{where}: {cell!r} is no amount; write a number such as 12500.5",
                    where=locate(table, row),
                    cell=cell,
                )
            )
    context = cells.drop(columns=[unit, dated], errors="ignore")
    amounts = context.assign(**{_AMOUNT: _parse_amounts(cells[unit])})
    if not dated:
        return Exposure(unit, amounts)

    periods = []
    for (row, cell), period in zip(cells[dated].items(), _parse_periods(cells[dated]), strict=True):
        if period is None:
            raise InputError(
                tr(
                    "{where}: cannot read {cell!r} as a period; write 2024, 2024Q3 or 2024-07",
                    where=locate(table, row),
                    cell=cell,
                )
            )
        periods.append(period)
    # A column that the archive lacks, beside repeated years, is most likely the month.
    foreign = set(map(match_key, context.columns)) - set(map(match_key, archive.context_columns))
    if foreign and len(set(periods)) < len(periods) and periods[0].freqstr.startswith("Y"):
        raise InputError(
            tr("{where} has several rows for a year; write year and month in one column, as 2024-07", where=where)
        )
    return Exposure(unit, _spread_over_months(amounts, periods, archive, where))


def _period_column(cells: pd.DataFrame) -> str | None:
    """The column of periods. Amounts near 2,000 look like years, so one that is not all four digits is preferred."""
    candidates = {}
    for name in cells.columns:
        periods = _parse_periods(cells[name])
        if periods:
            candidates[name] = not cells[name].str.fullmatch(r"\d{4}").all(), None not in periods
    return max(candidates, key=candidates.__getitem__, default=None)


def _parse_periods(cells: "pd.Series[str]") -> list[pd.Period | None]:
    """The period of each cell, if most cells hold one. Dates 3 or 12 months apart stand for quarters or years."""
    named = [year_or_quarter(cell) for cell in cells]
    if 2 * named.count(None) < len(named):
        return named
    days = parse_dates(cells.where(~cells.str.fullmatch(r"\d{1,5}(\.\d+)?"), ""))
    if 2 * days.notna().sum() <= len(days):
        return []
    months = days.dropna().dt.to_period("M").drop_duplicates().sort_values().astype("int64")
    step = int(months.diff().min()) if len(months) > 1 else 1
    frequency = {3: "Q", 12: "Y"}.get(step, "M")
    return [None if pd.isna(day) else day.to_period(frequency) for day in days]


def _amount_column(cells: pd.DataFrame, archive: Archive, where: str) -> str:
    """The one column of numbers, not counting those that the archive also has unless there is no other."""
    in_archive = set(map(match_key, archive.context_columns))
    numeric = [name for name in cells.columns if 2 * sum(map(_is_number, cells[name])) > len(cells)]
    candidates = [name for name in numeric if match_key(name) not in in_archive] or numeric
    if not candidates:
        raise InputError(tr("{where} has no column of numbers; add one of hours, flights or the like", where=where))
    if len(candidates) > 1:
        raise InputError(
            tr(
                "{where}: which column holds the amounts? Name one of {candidates} with `column=`",
                where=where,
                candidates=listed(candidates),
            )
        )
    return candidates[0]


def _is_number(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in _NUMBERS.values())


def _parse_amounts(cells: "pd.Series[str]") -> list[float]:
    """The numbers of a column, by the decimal mark that fits them all. 1,200 is taken for twelve hundred."""
    marks = [mark for mark, pattern in _NUMBERS.items() if all(map(pattern.fullmatch, cells))]
    for cell in cells:
        if ("." in cell and len(marks) != 1) or ("," in cell and not marks):
            raise InputError(
                tr("the exposure's mark in {cell!r} may mark thousands or decimals; write 12500.5, say", cell=cell)
            )
    return [float(re.sub(rf"[^\d{marks[0]}]", "", cell).replace(",", ".")) for cell in cells]


def _spread_over_months(amounts: pd.DataFrame, periods: list[pd.Period], archive: Archive, where: str) -> pd.DataFrame:
    """Each amount spread evenly over its months, less the months before the first report and after the last."""
    months = [list(pd.period_range(period.start_time, period.end_time, freq="M")) for period in periods]
    spread = amounts.assign(**{_AMOUNT: amounts[_AMOUNT] / list(map(len, months))})
    spread[_MONTH] = pd.Series(months, index=amounts.index, dtype=object)
    spread = spread.explode(_MONTH, ignore_index=True).astype({_MONTH: "period[M]"})

    reported = archive.reports[DATE].dt.to_period("M")
    outside = ~reported.isin(spread[_MONTH])
    if outside.all():
        raise InputError(
            tr("{where} is by period, but no report is dated in those periods; give one total instead", where=where)
        )
    for period, own_months in zip(periods, months, strict=True):
        # Taking an amount to date for the whole period's would raise its rates several times over.
        if period.end_time > pd.Timestamp.today() and own_months[0] <= reported.max() < own_months[-1]:
            raise InputError(
                tr(
                    "{where}: {period} is not over, so its amount may be for part of it; give it by month",
                    where=where,
                    period=period,
                )
            )
    if outside.any():
        count = outside.sum()
        log.warning(
            tr("Reports outside the exposure's periods or without a date, left out of rates: {count:,}", count=count)
        )
    kept = spread[spread[_MONTH].between(reported.min(), reported.max())]
    log.info(
        tr(
            "Exposure from {first} to {last}: {amount:,.0f}",
            first=kept[_MONTH].min(),
            last=kept[_MONTH].max(),
            amount=kept[_AMOUNT].sum(),
        )
    )
    return kept
