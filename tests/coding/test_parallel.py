import os
from itertools import count, islice

import pytest

from incicode.errors import IncicodeError, InputError
from incicode.parallel import job_count, joblib_on, ordered_map


def test_results_keep_their_order_and_little_is_read_ahead():
    numbers = count()
    results = ordered_map(hex, numbers, jobs=2)
    assert list(islice(results, 20)) == [hex(number) for number in range(20)]
    results.close()
    assert next(numbers) < 30


def test_a_worker_that_dies_is_an_error_and_no_hang():
    with pytest.raises(IncicodeError, match="worker process died"):
        list(ordered_map(os._exit, [1], jobs=2))


@pytest.mark.parametrize("jobs", [0, -2])
def test_impossible_job_counts_are_refused(jobs):
    with pytest.raises(InputError, match="from 1 up"):
        job_count(jobs)


@pytest.mark.server
def test_a_grid_search_on_dask_survives_a_killed_worker(cluster, tmp_path):
    from sklearn.datasets import make_classification
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV

    X, y = make_classification(300, random_state=0)
    here = os.getpid()

    def score_and_die_once(model, X, y):
        assert os.getpid() != here
        if model.C == 1 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os.kill(os.getpid(), 9)
        return model.score(X, y)

    grid = {"C": [0.001, 0.01, 1, 10]}
    with joblib_on(cluster.scheduler_address):
        search = GridSearchCV(LogisticRegression(), grid, scoring=score_and_die_once, error_score="raise").fit(X, y)
    assert (tmp_path / "died").exists()
    alone = GridSearchCV(LogisticRegression(), grid).fit(X, y)
    assert list(search.cv_results_["mean_test_score"]) == list(alone.cv_results_["mean_test_score"])
