import pytest


@pytest.fixture
def cluster():
    """A real Dask cluster of two processes, on loopback."""
    from distributed import LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0}
    with LocalCluster(**options, dashboard_address="127.0.0.1:0") as running:
        yield running
