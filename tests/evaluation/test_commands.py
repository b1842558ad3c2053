import shutil
import subprocess
import sys

import pytest

from incicode import IncidentClassifier
from incicode.coded import Decision, fingerprint
from incicode.coding.corrections import Corrections

ONE_JOB = ("--jobs", 1)


@pytest.fixture
def run(cli, archive_file):
    return lambda command, label, *options: cli(command, archive_file, "--label", label, *ONE_JOB, *options)


def test_evaluate_rules(run, pack, tmp_path):
    ran = run("evaluate", "causes", "--rules", pack, "--cv", 3, "--errors", "--export", tmp_path / "errors.csv")
    assert ran.status == 0
    for part in ("By rule", "By code", "By group", "By fold", "held out (", "baseline", "A [[bird]] sat on the fence."):
        assert part in ran.out
    assert "No report is coded T2" in ran.out
    assert "10 of 70 reports are not coded" in ran.err
    assert (tmp_path / "errors.csv").exists()


def test_the_codes_that_are_left_out_are_named(run, pack):
    assert "Scoring only N1, T1.\nNot scored: T2." in run("evaluate", "causes", "--rules", pack, "--codes", "used").out


@pytest.mark.parametrize("share", [0, 1])
def test_nothing_or_everything_held_out(run, pack, share):
    ran = run("evaluate", "event", "--rules", pack, "--held-out", share, "--errors")
    assert (ran.status, "all (60)" in ran.out, "fence" in ran.out) == (0, True, not share)


def test_a_report_cannot_steer_the_terminal(cli, pack, tmp_path):
    (tmp_path / "odd.csv").write_text("id,text,causes\n1\x1b[2J,A \x1b[31m bird.,T1\n")
    ran = cli("evaluate", tmp_path / "odd.csv", "--label", "causes", "--rules", pack, "--errors", "--held-out", 0)
    assert ("[[bird]]" in ran.out, "\x1b" in ran.out) == (True, False)


def test_several_packs_against_folds(run, pack, tmp_path):
    other = shutil.copytree(pack, tmp_path / "other")
    (other / "en/more.yaml").write_text("rules: [{id: goose, cause: N1, attribute: [goose]}]")
    ran = run("evaluate", "causes", "--rules", pack, "--rules", other, "--cv", 2)
    mean = next(line.split()[1:] for line in ran.out.splitlines() if line.startswith("mean"))
    assert [float(f1) for f1 in mean] == pytest.approx([2 / 5, 2 / 3], abs=0.02)


def test_scoring_rules_loads_no_heavy_package(archive_file, pack):
    script = "import sys; from incicode.cli.main import main; assert not main(sys.argv[1:]); print(*sys.modules)"
    arguments = ["evaluate", archive_file, "--label", "causes", "--rules", pack, "--cv", "2", "--errors"]
    loaded = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    assert not {"sklearn", "scipy", "matplotlib", "spacy", "jieba", "xgboost"} & set(loaded.stdout.split())


def test_train_and_evaluate_a_model(run, pack, tmp_path):
    model = tmp_path / "model.zip"
    trained = run("train", "event", "-o", model, "--rules", pack, "--cv", 2)
    assert (trained.status, IncidentClassifier.load(model).label_) == (0, "event")
    assert all(part in trained.out for part in ("trivial baseline", "accepted", "By code, at precision 0.9"))

    ran = run("evaluate", "event", "--model", model, "--confusion", tmp_path / "picture.png")
    assert all(part in ran.out for part in ("cross-validated instead", "true codes down", "By fold"))
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
    later = run("evaluate", "event", "--model", model, "--rules", pack, "--by-date", "2018-01-01", "--held-out", 0)
    assert later.out.count("all (12)") == 8


def test_a_new_classifier_is_cross_validated(run):
    ran = run("evaluate", "causes", "--estimator", "lsvm", "--set", "C=3", "--cv", 2)
    assert "By fold: micro-F1" in ran.out


def test_train_searches_a_grid(run, tmp_path):
    (tmp_path / "grid.yaml").write_text("lr:\n  C: [1, 10]\nnb:\n  alpha: 1")
    options = ("--grid", tmp_path / "grid.yaml", "--estimator", "lr", "--set", "tol=0.01", "--cv", 2)
    assert "The best of 2 in the grid" in run("train", "event", "-o", tmp_path / "model.zip", *options).out
    assert IncidentClassifier.load(tmp_path / "model.zip").estimator_params == {"C": 1, "tol": 0.01}


@pytest.mark.parametrize(("label", "classes"), [("event", ["BIRD", "NEW", "OTHER"]), ("category", ["NEW", "OTHER"])])
def test_train_learns_from_corrections(run, archive, tmp_path, label, classes):
    decided = archive.assign(code=["NEW", *["OTHER"] * 6] * 10)[:28]
    decisions = [
        Decision(row.id, fingerprint(row.text), label, [row.code], "A", "2020-01-01") for row in decided.itertuples()
    ]
    Corrections(decisions).save(tmp_path / "corrections.jsonl")
    run("train", label, "-o", tmp_path / "model.zip", "--corrections", tmp_path / "corrections.jsonl", "--cv", 2)
    model = IncidentClassifier.load(tmp_path / "model.zip")
    assert (list(model.classes_), model.multilabel_) == (classes, False)


def test_compare(run):
    ran = run("compare", "event", "--vectorizer", "ocpos", "--estimator", "lsvm", "--estimator", "DT", "--cv", 2)
    assert "--vectorizer ocpos --estimator dt" in ran.out
    assert "95% of its lead on the default" in ran.out
    assert "Best: the default, 0.800. Trivial baseline: 0.667." in ran.out


@pytest.mark.parametrize(
    ("command", "label", "options", "message"),
    [
        ("evaluate", "evnt", [], "event"),
        ("evaluate", "event", ["--cv", 0], "at least 2 folds"),
        ("evaluate", "event", ["--cv", 99], "there are 60"),
        ("evaluate", "event", ["--by-date", "1990-01-01"], "run from 2010-06-15"),
        ("evaluate", "event", ["--by-date", "soon"], "cannot read 'soon' as a date"),
        ("evaluate", "event", ["--rules", "pack", "--cv", 99], "there are 60"),
        ("evaluate", "event", ["--model", "m.zip", "--set", "C=1"], "--model has its own"),
        ("evaluate", "event", ["--all-rules"], "add --rules"),
        ("evaluate", "event", ["--model", "aviation", "--errors"], "give it as --rules"),
        ("evaluate", "event", ["--feature", "event"], "cannot be a feature"),
        ("train", "event", ["-o", "m.zip", "--recall", "BRID=0.9"], "BIRD"),
        ("evaluate", "event", ["--confusion", "a.gif"], "must end in one of .png"),
        ("evaluate", "event", ["--keywords", "aviation"], "add --vectorizer ocpos"),
        ("train", "event", ["-o", "m.zip", "--set", "C=1"], "--estimator"),
        ("train", "event", ["-o", "m.zip", "--precision", 90], "between 0 and 1"),
        ("train", "event", ["-o", "m.zip", "--estimator", "knn", "--grid"], "no settings for knn"),
        ("compare", "event", ["--estimator", "xgb"], "unknown estimator"),
    ],
)
def test_a_mistake_gets_one_line(run, pack, monkeypatch, tmp_path, command, label, options, message):
    monkeypatch.chdir(tmp_path)
    ran = run(command, label, *options)
    assert (ran.status, ran.out) == (1, "")
    assert message in ran.err.splitlines()[-1]


def test_an_input_is_never_overwritten(run, pack, archive_file):
    assert "also an input" in run("train", "event", "-o", archive_file).err
    assert "also an input" in run("train", "event", "--rules", pack, "-o", pack / "taxonomy.yaml").err
    assert "also an input" in run("evaluate", "event", "--rules", pack, "--export", archive_file).err


@pytest.mark.server
def test_a_grid_search_on_a_dask_cluster(run, tmp_path):
    from distributed import LocalCluster

    options = ("-o", tmp_path / "model.zip", "--estimator", "lsvm", "--grid", "--cv", 2)
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        there = run("train", "event", *options, "--scheduler", cluster.scheduler_address)
    assert (there.status, there.out) == (0, run("train", "event", *options).out)
