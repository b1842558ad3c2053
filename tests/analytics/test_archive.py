import pandas as pd
import pytest

from incicode import Coder, RuleEngine
from incicode.analytics import Archive, risk_table
from incicode.analytics.trends import choose_period
from incicode.errors import InputError
from incicode.io.periods import parse_period
from incicode.io.workbook.read import CodedWorkbook
from incicode.io.write import write_coded
from incicode.rules.loader import builtin_packs


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet", "xlsx"])
def test_every_output_of_code_gives_the_same_table(fleet, toy, tmp_path, suffix):
    write_coded(fleet.head(40), tmp_path / f"coded.{suffix}")
    table = risk_table(Archive.read(tmp_path / f"coded.{suffix}", rules=toy))
    pd.testing.assert_frame_equal(table, risk_table(Archive(fleet.head(40), rules=toy)))
    assert table.set_index("code")["by_people"].to_dict() == {"WIND": 1, "STALL": 0, "ENGINE": 0}


def test_a_repeated_id_counts_once_and_loses_nothing(archive_of):
    archive = archive_of(
        ["Ice.", "Ice.", "A stall.", "Wind."], id=["7", "7", "7", "8"], injury=["None", "", "Fatal", ""]
    )
    first = archive.reports.iloc[0]
    assert (len(archive), first["causes"], first["severity"]) == (2, ["ICE", "STALL"], "A")
    assert [first["text"][each.start : each.end] for each in archive.records[0].findings] == ["Ice", "stall"]


def test_evidence_follows_a_text_that_was_edited_after_coding(code, toy):
    coded = code(["Captain Li met ice and wind."]).assign(text="X met ice.")
    (record,) = Archive(coded, rules=toy).records
    assert [(each.start, each.quote) for each in record.findings] == [(6, "ice"), (None, "")]


def test_peoples_own_findings_are_not_the_coders(people_coded):
    assert people_coded(["ICE"], findings=["Ice on the wing"], review=["done"]).by_people().all()


def test_positions_and_blanks_are_no_ids(people_coded):
    assert len(people_coded(["ICE"] * 4, id=["#1", "#1", None, None], text=["a", "b", "", ""])) == 4


def test_row_numbers_start_again_in_each_file(toy, tmp_path):
    for year, text in ((2023, "结冰。"), (2024, "大风。")):
        reports = pd.DataFrame({"序号": [1, 2], "日期": f"{year}-01-05", "事件经过": [text, "失速。"]})
        write_coded(Coder(toy, jobs=1).code(reports), tmp_path / f"{year}.csv")
    files = [tmp_path / f"{year}.csv" for year in (2023, 2024, 2024)]
    assert Archive.read(files, rules=toy).codes().tolist() == ["ICE", "STALL", "WIND", "STALL"]


def test_row_numbers_without_texts_or_dates_are_never_merged(toy):
    assert len(Archive(pd.DataFrame({"No.": [1, 2, 1], "causes": "ICE"}), rules=toy)) == 3


def test_a_workbook_whose_reviews_are_not_applied_is_refused(code, toy, tmp_path):
    from openpyxl import load_workbook

    path = tmp_path / "coded.xlsx"
    write_coded(code(["We met ice."]), path)
    workbook, layout = load_workbook(path), CodedWorkbook(path).layout
    header = next(cells.headers[0] for cells in layout.labels if cells.name == "causes")
    cell = next(
        cell for sheet in workbook for row in sheet for cell in row if cell.value == header and sheet.max_row > 1
    )
    cell.offset(row=1).value = "none"
    workbook.save(path)
    with pytest.raises(InputError, match=r"holds reviewers' decisions \(1\).*corrections="):
        Archive.read(path, rules=toy)


def test_a_report_with_no_category_is_in_the_denominator(people_coded, tmp_path):
    archive = people_coded(["ICE"] * 4, category=["CRASH", "none", "[]", ""])
    assert risk_table(archive, "category")[["code", "reports", "out_of"]].to_numpy().tolist() == [["CRASH", 1, 3]]

    (tmp_path / "en").mkdir()
    (tmp_path / "taxonomy.yaml").write_text("categories: {FALL: Fall}")
    (tmp_path / "en" / "rules.yaml").write_text("- {id: fall, category: FALL, attribute: [fell]}")
    without_fallback = Archive(Coder(tmp_path, jobs=1).code(["He fell.", "Lunch.", ""]), rules=tmp_path)
    assert risk_table(without_fallback, "category")["share"].tolist() == [0.5]


def test_none_is_a_class_among_peoples_own_categories():
    archive = Archive(pd.DataFrame({"text": "x", "injury": ["None", "Fatal", "None"]}), category="injury")
    assert archive.codes("category").tolist() == ["None", "Fatal", "None"]


def test_a_report_that_was_not_coded_is_no_denominator(archive_of, people_coded):
    assert archive_of(["Ice.", "Lunch.", ""]).coded().tolist() == [True, True, False]
    assert people_coded(["ICE", "none", ""]).coded().tolist() == [True, True, False]


def test_the_built_in_pack_is_recognised_by_codes_or_names():
    archive = Archive(pd.DataFrame({"Narrative": ["", "", ""], "Causes": ["e1", "风切变；H1", "Bird strike"]}))
    assert archive.taxonomy.name == "aviation"
    assert archive.codes().tolist() == ["E1", "E4", "H1", "E1"]
    assert archive.codes("group").tolist() == ["E", "E", "H", "E"]
    assert archive.codes("hfacs_level").tolist() == ["preconditions", "preconditions", "acts", "preconditions"]


@pytest.mark.parametrize("pack", builtin_packs())
def test_each_built_in_pack_is_recognised_in_its_output(pack):
    engine = RuleEngine.load(pack)
    own = [rule for rule in engine.pack.rules if pack in rule.path.parts]
    texts = [example.text for rule in own for example in rule.examples if example.matches][::5]
    assert Archive(Coder(engine, jobs=1).code(texts)).taxonomy.name == engine.taxonomy.name


def test_another_packs_codes_do_not_borrow_aviations_names(tmp_path, caplog):
    (tmp_path / "en").mkdir()
    (tmp_path / "taxonomy.yaml").write_text("causes: {H1: Hot work}")
    (tmp_path / "en" / "rules.yaml").write_text("- {id: our-welding, cause: H1, attribute: [welding]}")
    coded = (
        Coder(tmp_path, jobs=1).code(["Welding."]).drop(columns="coded_with").assign(category=None)
    )  # as version 1 had it
    assert risk_table(Archive(coded))["name"].tolist() == ["H1"]
    assert "rules=" in caplog.text
    assert risk_table(Archive(coded, rules=tmp_path))["name"].tolist() == ["Hot work"]


def test_an_extension_is_not_silently_taken_for_its_base(aviation, caplog):
    coded = Coder(aviation, jobs=1).code(["机组未交叉检查高度设置。"] * 3).drop(columns="coded_with")
    Archive(coded)
    assert "rules=" not in caplog.text
    coded.at[0, "findings"] = [finding | {"rule": "ours"} for finding in coded.at[0, "findings"]]
    assert Archive(coded).taxonomy.name == "aviation"
    assert "lacks the rule 'ours'" in caplog.text


def test_any_column_that_code_did_not_write_is_peoples(code):
    archive = Archive(code(["Ice.", "Wind."], factors=["Fatigue; Workload", "Fatigue"]), causes="Factors")
    assert archive.by_people().all()
    assert not archive.by_people("category").any()
    assert archive.codes().tolist() == ["Fatigue", "Workload", "Fatigue"]


def test_peoples_own_labels_need_no_pack(code, caplog):
    Archive(code(["Ice."], factor=["Fatigue"], kind=["Upset"]), causes="factor", category="kind")
    assert "rules=" not in caplog.text


def test_codes_need_no_narratives(tmp_path):
    (tmp_path / "codes.csv").write_text("id;date;causes\n1;2024-03-01;E1\n2;2024-04-01;E1\n")
    archive = Archive.read(tmp_path / "codes.csv", since="2024-04")
    assert archive.reports["id"].tolist() == ["2"]


@pytest.mark.parametrize(
    ("column", "cell", "level"),
    [
        ("HighestInjuryLevel", "None", "E"),
        ("highest_injury_level", " FATAL ", "A"),
        ("Injury.Severity", "Fatal(2)", "A"),
        ("AirCraftDamage", "Minor, Substantial", "B"),
        ("Result", "General Maintenance Action; Aircraft Aircraft Damaged", "C"),
        ("Result", ["General None Reported / Taken"], "E"),
        ("事件等级", "事故征候", "C"),
        ("事件等級", "運輸航空嚴重征候", "B"),
        ("事件等级", "一般事件", "D"),
        ("事件等级", "非事故", None),
        ("injury", "", None),
        ("colour", "Fatal", None),
    ],
)
def test_severity(people_coded, column, cell, level):
    found = people_coded(["ICE"], **{column: [cell]}).reports["severity"][0]
    assert (None if pd.isna(found) else found) == level


def test_unknown_severities_are_named(people_coded, caplog):
    archive = people_coded(["ICE"] * 2, {"severity": "outcome"}, outcome=["Fatal", "Scratched"])
    assert archive.reports["severity"].isna().tolist() == [False, True]
    assert "'Scratched'" in caplog.text
    with pytest.raises(InputError, match=r"no value of 'outcome'.*`severity_table=`"):
        people_coded(["ICE"], {"severity": "outcome"}, outcome=["Scratched"])


def test_tables_of_format_1_open(people_coded, root):
    folder = root / "tests" / "fixtures" / "analytics"
    tables = {
        "matrix": folder / "matrix.yaml",
        "severity_table": folder / "severity.yaml",
        "hfacs": folder / "hfacs.yaml",
    }
    archive = people_coded(["ICE", "ICE", "WIND"], tables, lost=["weeks", "no", "no"])
    table = risk_table(archive)
    assert table[["code", "severity", "cell", "region"]].to_numpy().tolist() == [
        ["ICE", 5.5, "rareHigh", "watch"],
        ["WIND", 1.0, "rareLow", "accept"],
    ]
    assert risk_table(archive, "hfacs")[["name", "reports"]].to_numpy().tolist() == [["Weather", 3]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 3", "upgrade incicode"),
        ("5A, ", "", "no region holds 5A"),
        ("[3E,", "[5A, 3E,", "5A is also in 'intolerable'"),
        ("weight: 8", "weight: heavy", r"matrix.yaml:\d+: expected a number"),
        ("weight: 8", "weight: 80", "list the highest first"),
        (", weight: 8", "", "'weight' is missing"),
    ],
)
def test_a_faulty_matrix_is_refused(people_coded, root, tmp_path, old, new, message):
    table = (root / "rules" / "aviation" / "matrix.yaml").read_text(encoding="utf-8")
    (tmp_path / "matrix.yaml").write_text(table.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        people_coded(["ICE"], {"matrix": tmp_path / "matrix.yaml"})


def test_a_date_in_the_future_is_unknown(people_coded):
    assert people_coded(["ICE"] * 2, date=["2024-01-05", "2124-01-05"]).reports["date"].count() == 1


@pytest.mark.parametrize(
    ("written", "period"),
    [
        ("2024", "2024"),
        ("2024-q3", "2024Q3"),
        ("Q3 2024", "2024Q3"),
        ("202407", "2024-07"),
        ("Jul 2024", "2024-07"),
        ("2024年7月", "2024-07"),
        ("2024-07-01", "2024-07-01"),
        ("20240701", "2024-07-01"),
    ],
)
def test_periods_as_people_write_them(written, period):
    assert str(parse_period(written)) == period


@pytest.mark.parametrize(
    ("years", "reports", "period"), [(1, 1000, "month"), (1, 100, "quarter"), (4, 5000, "quarter"), (20, 5000, "year")]
)
def test_the_period_suits_the_archive(years, reports, period):
    assert choose_period(pd.Series(pd.date_range("2000-01-01", f"{1999 + years}-12-31", periods=reports))) == period


def test_a_repeated_id_keeps_one_code_of_a_single_label():
    reports = pd.DataFrame({"id": "a", "text": ["Bird strike on final.", "We hit a deer on the landing roll."]})
    coded = Coder(["aviation", "cictt"], rules_only=True).code(reports)
    assert coded["cictt_phase"].nunique() == 2
    assert Archive(coded).records[0].codes["cictt_phase"] == [coded["cictt_phase"][0]]


@pytest.mark.parametrize("mark", [",", ";"])
def test_a_description_is_not_split_like_a_list(people_coded, mark):
    cells = [
        "Small Aircraft",
        "Small Aircraft, High Wing, 1 Eng",
        "small aircraft, High Wing, 1 Eng",
        "Large, Low Wing",
    ]
    archive = people_coded(["ICE"] * 4, model=[cell.replace(",", mark) for cell in cells])
    assert archive.context("model").value_counts().tolist() == [2, 1, 1]
