"""A reviewer's sitting, in a real spreadsheet program."""

import subprocess
from pathlib import Path

import openpyxl
import pytest

from incicode.io.coded import read_coded

pytestmark = pytest.mark.server

# Decides the queue's first two reports, sorts every table backwards, filters the queue, and saves twice.
MACRO = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
script:language="StarBasic">
Sub Main(folder)
    Dim options(0) As New com.sun.star.beans.PropertyValue
    options(0).Name = "Hidden" : options(0).Value = True
    book = StarDesktop.loadComponentFromURL(folder + "/coded.xlsx", "_blank", 0, options())
    queue = book.Sheets.getByIndex(0)
    queue.getCellRangeByName("{decision}2").String = "W1 Wind shear, or gusts"
    queue.getCellRangeByName("{decision}3").String = "No cause"
    queue.getCellRangeByName("{reviewer}2").String = "Li"

    Dim keys(0) As New com.sun.star.table.TableSortField
    keys(0).Field = 0 : keys(0).IsAscending = False
    Dim sorting(1) As New com.sun.star.beans.PropertyValue
    sorting(0).Name = "SortFields" : sorting(0).Value = keys()
    sorting(1).Name = "ContainsHeader" : sorting(1).Value = True
    For i = 0 To 2
        book.Sheets.getByIndex(i).getCellRangeByName("A1:Z20").sort(sorting())
    Next

    Dim wanted(0) As New com.sun.star.sheet.TableFilterField
    wanted(0).Field = 0 : wanted(0).Operator = com.sun.star.sheet.FilterOperator.EQUAL : wanted(0).StringValue = "004"
    filtering = queue.createFilterDescriptor(True)
    filtering.ContainsHeader = True
    filtering.setFilterFields(wanted())
    queue.filter(filtering)

    options(0).Name = "FilterName" : options(0).Value = "Calc MS Excel 2007 XML"
    book.storeToURL(folder + "/saved.xlsx", options())
    options(0).Value = "calc8"
    book.storeToURL(folder + "/saved.ods", options())
    book.close(True)
End Sub
</script:module>"""


def test_decisions_survive_sorting_filtering_and_saving(office, cli, reports, tmp_path):
    reports.loc[0, "text"] = "=1+1 \x01 First line.\r\nSecond line.\r\nWe had a bird strike."
    reports.loc[1, "text"] = "long " * 8000 + "A blowout."
    reports.to_csv("reports.csv", index=False)
    office.code()
    soffice = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    subprocess.run([*soffice, "--terminate_after_init"], check=True, timeout=120)
    letters = {cell.value: cell.column_letter for cell in openpyxl.load_workbook("coded.xlsx")["Review"][1]}
    macro = MACRO.format(decision=letters["Your decision: Causes"], reviewer=letters["Reviewer"])
    (tmp_path / "profile/user/basic/Standard/Module1.xba").write_text(macro)
    subprocess.run([*soffice, f'macro:///Standard.Module1.Main("{tmp_path.as_uri()}")'], check=True, timeout=120)

    queue = openpyxl.load_workbook("saved.xlsx")["Review"]
    assert [cell.value for cell in queue["A"]][:3] == ["ID", "004", "003"]
    assert queue.row_dimensions[3].hidden
    for saved in ("saved.xlsx", "saved.ods"):
        Path("corrections.jsonl").unlink(missing_ok=True)
        assert "Decisions read: 2, new: 2" in cli("review", saved).out
        coded = office.corrected()
        assert coded["causes"].tolist() == [["B1"], ["T1"], ["W1"], []]
        assert not coded["review"].any()

    back = read_coded("saved.xlsx")
    assert back["text"].tolist() == [text.replace("\r\n", "\n") for text in reports["text"]]
    for text, findings in zip(back["text"], back["findings"], strict=True):
        assert findings
        assert all(text[each["start"] : each["end"]] == each["quote"] != "" for each in findings)


def test_answers_to_questions_survive_saving(root, tmp_path, cli):
    cli("code", root / "examples" / "reports-en.csv", "-o", tmp_path / "coded.xlsx")
    book = openpyxl.load_workbook(tmp_path / "coded.xlsx")
    header, *rows = book["Questions"].rows
    for row in rows:
        row[[cell.value for cell in header].index("Your answer")].value = "Yes"
    book.save(tmp_path / "coded.xlsx")
    soffice = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    subprocess.run([*soffice, "--convert-to", "ods", "coded.xlsx"], check=True, timeout=120, cwd=tmp_path)
    assert f"Decisions read: {len(rows)}," in cli("review", tmp_path / "coded.ods", "-o", tmp_path / "kept.jsonl").out
