import json

import pandas as pd
import pytest

from incicode import IncidentClassifier, read_reports
from incicode.errors import InputError
from incicode.evaluation import Audit, Rater, audit
from incicode.io.table import read_table

TABLE = pd.DataFrame(
    {
        "id": list("abcde"),
        "text": ["We had a bird strike.", "The engine failed.", "Nothing happened.", "机组未交叉检查。", "=1+1"],
        "first": ["E1", "EI1; H1", "none", "H4", ""],
        "second": ["Bird strike", "ei1", "none", "H4", "H1"],
    }
)


@pytest.fixture
def path(tmp_path):
    TABLE.to_csv(tmp_path / "two.csv", index=False)
    return tmp_path / "two.csv"


def test_two_people_and_the_rules(aviation):
    result = audit(TABLE, "first", "second", rules=aviation)
    table = result.agreement().set_index(["source", "code"])
    assert table.loc[("second", "E1"), ["reports", "kappa", "alpha", "F1"]].tolist() == [4, 1, 1, 1]
    # One disagreement, where chance would give 1.5 on each of three codes and 1 on H1.
    assert table.loc[("second", "(overall)"), "kappa"] == pytest.approx(1 - 1 / 5.5)
    assert table.loc[("rules", "(overall)"), ["precision", "recall"]].tolist() == [1, 0.75]
    assert result.to_review()[["id", "source", "code", "why"]].to_numpy().tolist() == [
        ["b", source, "H1", "only in the reference"] for source in ("second", "rules")
    ]


def test_any_frame_of_two_columns_will_do():
    result = audit(pd.DataFrame({"ann": [1, 2, 2, None], "bo": [1, 2, 1, 2]}), "ann", "bo")
    assert result.agreement()["kappa"].tolist() == pytest.approx([0.4] * 3)
    assert set(result.to_review()["id"]) == {"#3"}


def test_peoples_own_codes_are_not_renamed_after_the_pack(aviation):
    own = ["Bird strike", "Other", "People", "Rain", "Rain"]
    table = audit(TABLE.assign(first=own, second=own), "first", "second", taxonomy=aviation.taxonomy).agreement()
    assert set(table["code"]) == {*own, "(overall)"}


def test_a_share_of_nothing_is_blank():
    def blanks(first, second):
        table = audit(pd.DataFrame({"first": [first], "second": [second]}), "first", "second").agreement()
        return table[["precision", "recall", "F1"]].isna().to_numpy().tolist()

    assert blanks("[]", "[]") == [[True, True, True]]
    assert blanks("[]", "H1") == [[False, True, False]] * 2


def test_repeated_runs_with_a_failure():
    runs = [
        [{"H4": "机组未交叉检查"}, {"E1": "bird"}, {"H1": "x"}],
        [{"H4": "未交叉检查"}, {}, None],
    ]
    result = Audit(TABLE[:3], [Rater("llm", runs)])
    table = result.consistency().set_index("code")
    assert table["consistency"].to_dict() == {"E1": 0.5, "H4": 1, "(overall)": 0.75}
    assert table.loc["H4", "evidence overlap"] == pytest.approx(5 / 7)
    assert result.to_review()[["id", "why"]].to_numpy().tolist() == [["b", "unstable"], ["c", "a run gave no answer"]]


def test_a_model_is_not_audited_on_what_it_learnt(root):
    reports = read_reports(root / "examples" / "reports-zh.jsonl")[:80]
    model = IncidentClassifier(cv=2).fit(reports["text"][:60], reports["category"][:60])
    assert set(audit(reports, "category", model=model).agreement()["reports"]) == {20}


def test_the_command(cli, path, tmp_path):
    ran = cli("audit", path, "--label", "First", "--against", "second", "--rules", "-o", tmp_path / "review.xlsx")
    assert "second against first, on 4 of 5 reports" in ran.out
    assert "Alpha among all 3 coders" in ran.out
    assert len(read_table(tmp_path / "review.xlsx")) == 2
    figures = json.loads(cli("audit", path, "--label", "first", "--against", "second", "--json").out)
    assert figures["agreement"][-1]["F1"] == pytest.approx(6 / 7)


def test_two_columns_need_no_text(cli, path):
    pd.DataFrame({"ann": list("xxyy"), "bo": list("xXyx")}).to_csv(path, index=False)
    figures = json.loads(cli("audit", path, "--label", "ann", "--against", "bo", "--json").out)
    assert figures["agreement"][-1]["kappa"] == 0.5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--label", "first"], "what to compare"),
        (["--label", "first", "--against", "third"], "third"),
        (["--label", "first", "--against", "FIRST"], "named twice"),
        (["--label", "first", "--rules", "uas"], "holds no code of the pack"),
        (["--label", "first", "--rules", "-o", "review.pdf"], "review.pdf"),
    ],
)
def test_bad_options(cli, path, options, message):
    ran = cli("audit", path, *options)
    assert ran.status == 1
    assert message in ran.err


def test_coders_without_a_report_in_common():
    with pytest.raises(InputError, match="no report has an answer from both"):
        audit(TABLE.assign(second=["", "", "", "", "H1"]), "first", "second").agreement()
