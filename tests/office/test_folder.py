"""Making an office, its settings, and what holds of every update."""

import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from incicode import IncicodeError, Office, read_coded
from incicode.office.settings import Settings


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_new_office_has_its_files_and_sound_settings(tmp_path, cli, language):
    ran = cli("office", "init", tmp_path / "new", "--language", language)
    names = {path.name for path in (tmp_path / "new").iterdir()}
    assert names >= {"office.yaml", "inbox", "review", "out", "corrections.jsonl", "Update.bat", "Update.command"}
    settings = Settings.load(tmp_path / "new" / "office.yaml")
    assert (list(settings.schemes), settings.language) == (["aviation", "cictt"], language)
    assert ("放入" in ran.out) == (language == "zh")
    assert b"\r\n" in (tmp_path / "new" / "Update.bat").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_launcher_works_from_anywhere_and_imports_nothing_from_the_office(desk, tmp_path):
    desk.deliver("may.csv")
    (desk.root / "pandas.py").write_text("raise SystemExit('imported')")
    ran = subprocess.run([desk.root / "Update.command"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "New reports: 3." in ran.stdout


def test_init_replaces_nothing(started, cli):
    started.set(title="Ours")
    before = started.files()
    assert cli("office", "init", started.root).status == 0
    assert "office.yaml exists" in cli("office", "init", started.root, "--scheme", "aviation").err
    assert started.files() == before


def test_an_unknown_scheme_makes_no_folder(tmp_path, cli):
    assert "is no rule pack" in cli("office", "init", tmp_path / "new", "--scheme", "aviaton").err
    assert "has no office.yaml" in cli("office", "update", tmp_path / "new").err
    assert not (tmp_path / "new").exists()


def test_faulty_settings_are_all_named_with_their_lines(desk):
    desk.set(language="fr", expsure="hours.csv", spot_check="many")
    ran = desk.run()
    assert ran.status == 1
    assert [line.count("office.yaml:") for line in ran.err.splitlines()] == [1, 1, 1]
    assert "did you mean 'exposure'" in ran.err


def test_an_empty_office_says_where_reports_go(desk):
    assert "no reports yet" in desk.run().out


def test_a_second_run_changes_nothing_and_says_the_same(started):
    before, status = started.files(), started.last.status
    assert started.run().out.startswith("Nothing is new. Reports in all: 3.")
    assert started.update().status == status
    assert started.files() == before


def test_lost_outputs_and_state_are_made_again(started):
    table = (started.root / "out/coded.jsonl").read_bytes()
    shutil.rmtree(started.root / "out")
    started.last.workbook.unlink()
    assert started.update().workbook.exists()
    (started.root / "records/state.json").write_text("{")
    assert (started.update().new_reports, started.last.coded) == (0, 0)
    assert (started.root / "out/coded.jsonl").read_bytes() == table


def test_an_office_can_be_moved(started, tmp_path, cli):
    moved = shutil.move(started.root, tmp_path / "elsewhere")
    assert Office(moved).update().coded == 0
    assert cli("brief", f"{moved}/out/coded.jsonl", "-o", tmp_path / "own.html").status == 0


def test_a_second_update_at_once_is_refused(started):
    started.deliver("june.csv", [("004", "2024-06-02", "A bird strike.")])
    with FileLock(started.root / "records" / ".lock"):
        assert "another update" in started.run().err
    assert started.update().new_reports == 1


def test_a_run_that_is_stopped_at_any_write_loses_nothing(started, tmp_path, monkeypatch):
    started.enter(started.last.workbook, "001", "T1")
    started.deliver("june.csv", [("004", "2024-06-02", "A bird strike.")])
    replace, stopped = type(tmp_path).replace, 0
    while True:
        copy = shutil.copytree(started.root, tmp_path / f"copy {stopped}")
        writes = iter(range(stopped, -1, -1))

        def failing(path, target, writes=writes):
            if not next(writes):
                raise KeyboardInterrupt
            return replace(path, target)

        with monkeypatch.context() as patched:
            patched.setattr(type(tmp_path), "replace", failing)
            try:
                Office(copy).update()
                break
            except KeyboardInterrupt:
                stopped += 1
        result = Office(copy).update()
        assert read_coded(copy / "out/coded.jsonl")["kind"].sum() == ["T1", "T1", "W1", "B1"]
        assert len(list(copy.glob("review/*"))) == 2
        assert result.workbook.exists()
        assert len(list(copy.glob("history/*.html"))) >= 2
    assert stopped >= 8


def test_the_briefing_follows_the_settings(desk):
    desk.deliver("may.csv", [("1", "2024-05-01", "Kowalczyk saw the bird strike.")])
    (desk.root / "hours.csv").write_text("month,hours\n2024-05,900\n")
    desk.set(briefing="Quotes", names="[张三，Kowalczyk]", exposure="hours.csv", title="Our board")
    assert desk.update().problems == []
    assert Settings.load(desk.root / "office.yaml").names == ["张三", "Kowalczyk"]
    page = desk.last.briefing.read_text("utf-8")
    assert "Our board" in page
    assert "hours" in page


def test_a_faulty_exposure_is_named_until_it_is_mended(started):
    started.set(exposure="hours.csv")
    assert "hours.csv" in started.update().problems[0]
    assert "hours.csv" in started.update().problems[0]
    (started.root / "hours.csv").write_text("month,hours\n2024-05,900\n")
    assert started.update().problems == []


def test_a_missing_month_is_named(desk):
    rows = [(f"{month}-{n}", f"2024-{month}-{n + 1}", f"Blowout {n}.") for month in (1, 2, 4) for n in range(4)]
    desk.deliver("spring.csv", rows)
    assert "Months that seem to be missing: 2024-03." in desk.run().out


def test_a_chinese_office_speaks_chinese(tmp_path, cli, root):
    cli("office", "init", tmp_path, "--language", "zh", "--scheme", "aviation")
    shutil.copy(root / "examples/reports-en.csv", tmp_path / "inbox")
    (tmp_path / "inbox" / "空.csv").touch()
    ran = cli("office", "update", tmp_path)
    assert "新报告 32 份" in ran.out
    assert "空.csv" in ran.err
    assert " is " not in ran.out + ran.err
    assert 'lang="zh' in (tmp_path / "out/briefing.html").read_text("utf-8")


def test_version_1_opens_and_a_newer_one_is_refused(root, tmp_path):
    office = shutil.copytree(root / "tests/fixtures/office-1", tmp_path / "office")
    result = Office(office).update()
    assert (result.status.reports, result.new_reports, result.new_decisions, result.coded) == (4, 0, 0, 0)
    coded = read_coded(office / "out/coded.jsonl")
    assert coded["kind"].sum() == ["T1", "T1", "W1", "W1"]
    assert coded["duplicate_of"].tolist()[3] == "003"
    for name in ("records/reports-000001.jsonl", "records/state.json", "office.yaml"):
        path = office / name
        path.write_text(path.read_text("utf-8").replace('version": 1', 'version": 2').replace("n: 1", "n: 2"), "utf-8")
        with pytest.raises(IncicodeError, match=f"{path.name} has format 2"):
            Office(office).update(recode=True)


def test_faulty_settings_are_told_in_the_offices_language(desk):
    desk.set(language="zh", title="[open")
    assert "格式有误" in desk.run().err


def test_an_office_can_have_its_own_severities(desk):
    desk.deliver("a.csv", [("1", "A blowout.", "dreadful")], ("id", "narrative", "severity"))
    assert "'severity_table' in office.yaml" in desk.run().err
    desk.set(severity_table="ours.yaml")
    assert "ours.yaml" in desk.update().problems[0]
