"""How often each code occurs, how severe its reports are, and the risk score that combines the two."""

import math

import pandas as pd

from incicode.analytics.archive import Archive
from incicode.analytics.exposure import PER, ExposureSource, read_exposure
from incicode.coded import SEVERITY
from incicode.io.columns import match_key
from incicode.rules.matrix import Matrix
from incicode.taxonomy import CAUSES
from incicode.text.language import ENGLISH

_CONTEXT = "incicode context"  # a name that no column of the result can have


def risk_table(
    archive: Archive,
    label: str = CAUSES,
    *,
    by: str | None = None,
    exposure: ExposureSource | None = None,
    language: str = ENGLISH,
) -> pd.DataFrame:
    """Rank codes by risk, which is frequency times mean severity.

    Parameters
    ----------
    archive : Archive
        The coded reports.
    label : {"causes", "category", "group", "hfacs", "hfacs_level"}, default "causes"
        The codes to count.
    by : str, optional
        A column of the archive, such as the flight phase. Each of its values gets rows of its own.
    exposure : number, path, DataFrame or Exposure, optional
        Flight hours or the like, as `read_exposure` takes them.
    language : {"en", "zh"}, default "en"
        The language of the names.

    Returns
    -------
    DataFrame
        One row for each code, the highest risk first. `reports` of `out_of` coded reports have the code, which is its
        `share`. A column for each severity, and `unknown`, divide those reports. `severity` is their mean weight where
        it is known, and `risk` is 100 x share x severity. `cell` and `region` place the code's worst outcome in the
        risk matrix. With exposure, `rate` is the reports in 10,000 units.

    Examples
    --------
    >>> import pandas as pd
    >>> from incicode.analytics import Archive, risk_table
    >>> causes, injuries = ["ice", "wind", "wind", "wind"], ["Fatal", "None", "None", "None"]
    >>> archive = Archive(pd.DataFrame({"text": "", "causes": causes, "injury": injuries}))
    >>> risk_table(archive)[["code", "reports", "share", "severity", "risk", "cell"]]
       code  reports  share  severity   risk cell
    0   ice        1   0.25      16.0  400.0   5A
    1  wind        3   0.75       1.0   75.0   5E
    """
    context = archive.context(by) if by else pd.Series("", index=archive.reports.index, dtype="str")
    exposure = None if exposure is None else read_exposure(exposure, archive)
    covered = exposure.covers(archive) if exposure else True
    reports = archive.reports[[SEVERITY]].assign(by_people=archive.by_people(label), covered=covered)
    reports = reports[archive.coded(label)].join(context.rename(_CONTEXT), how="inner")
    rows = reports.join(archive.codes(label).rename("code"), how="inner")

    groups = rows.groupby([_CONTEXT, "code"])
    table = groups.size().to_frame("reports")
    values = table.index.get_level_values(_CONTEXT)
    table.insert(0, "name", archive.hierarchy.names(label, table.index.get_level_values("code"), language))
    table["out_of"] = reports.groupby(_CONTEXT).size().reindex(values).to_numpy()
    table["share"] = table["reports"] / table["out_of"]
    table["by_people"] = groups["by_people"].sum()

    outcomes = pd.get_dummies(rows[SEVERITY]).groupby([rows[_CONTEXT].to_numpy(), rows["code"].to_numpy()]).sum()
    graded = reports.groupby(_CONTEXT)[SEVERITY].count().reindex(values)
    _add_severity(table, outcomes.set_axis(table.index), graded.tolist(), archive.matrix)
    if exposure:
        amounts = exposure.by_value(str(context.name)) if by else {"": exposure.total()}
        table["rate"] = PER * groups["covered"].sum() / [amounts.get(match_key(value)) or math.nan for value in values]

    order = [_CONTEXT, "risk", "reports", "code"]
    table = table.reset_index().sort_values(order, ascending=[True, False, False, True], ignore_index=True)
    if not by:
        return table.drop(columns=_CONTEXT)
    return table.rename(columns={_CONTEXT: f"{context.name}_original" if context.name in table else context.name})


def _add_severity(table: pd.DataFrame, outcomes: pd.DataFrame, graded: list[int], matrix: Matrix) -> None:
    """`outcomes` has each row's reports by severity, and `graded` all reports of known severity in its context."""
    table[list(matrix.severities)] = outcomes.to_numpy()
    known = outcomes.sum(axis="columns")
    table["unknown"] = table["reports"] - known
    table[SEVERITY] = sum(outcomes[level] * weight for level, weight in matrix.weights.items()) / known.where(known > 0)
    table["risk"] = 100 * table["share"] * table[SEVERITY]
    shares = outcomes.div(graded, axis="index").fillna(0)
    cells = [matrix.worst_cell(dict(zip(matrix.severities, row, strict=True))) for row in shares.to_numpy()]
    table["cell"] = pd.Series(cells, index=table.index, dtype="str")
    table["region"] = table["cell"].map(matrix.cells).astype(table["cell"].dtype)
