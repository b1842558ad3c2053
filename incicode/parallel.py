"""Work spread over this machine's cores or a Dask cluster, with the results in the order of the work."""

import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from incicode.errors import IncicodeError, InputError, needs_extra

if TYPE_CHECKING:
    from incicode.cluster import Cluster

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_PER_WORKER = 3
# Each worker has one core, so numerical libraries must not start a thread for every core in each of them.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

_worker_function: Callable[[Any], Any]


def job_count(jobs: int | None) -> int:
    """How many processes `jobs` asks for. None and -1 mean every core that this process may use."""
    if jobs is None or jobs == -1:
        from joblib import cpu_count

        return int(cpu_count())
    if jobs < 1:
        raise InputError(f"cannot run {jobs} jobs; give a number from 1 up, or -1 for all cores")
    return jobs


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None, scheduler: str | None = None
) -> Generator[Result, None, None]:
    """`map`, on several processes or on the Dask cluster at `scheduler`.

    `function` travels to each worker once. Only a few items per worker are read ahead, so memory stays flat.
    """
    if scheduler:
        with _connected(scheduler) as cluster:
            yield from _in_order(cluster.submit_each(function, items), cluster.effective_n_jobs)
    elif (workers := job_count(jobs)) > 1:
        yield from _map_on_cores(function, items, workers)
    else:
        yield from map(function, items)


@contextmanager
def joblib_on(scheduler: str | None) -> Iterator[None]:
    """Run the joblib work inside the block, such as a grid search, on a Dask cluster. None changes nothing."""
    if not scheduler:
        yield
        return
    from joblib import parallel_config

    with _connected(scheduler) as cluster, parallel_config(backend=cluster, n_jobs=-1):
        yield


def _connected(scheduler: str) -> "AbstractContextManager[Cluster]":
    with needs_extra("dask", "a Dask scheduler"):
        from incicode.cluster import connected
    return connected(scheduler)


def _in_order(futures: Iterable[Any], workers: Callable[[], int]) -> Iterator[Any]:
    pending: deque[Any] = deque()
    try:
        for future in futures:
            pending.append(future)
            if len(pending) >= _QUEUED_PER_WORKER * workers():
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _map_on_cores(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    # Unlike the standard pool, loky starts workers without running the caller's script again.
    from joblib.externals.loky import ProcessPoolExecutor

    setup = (pickle.dumps(function), os.getpid())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=setup, env=_ONE_THREAD)
    try:
        yield from _in_order((pool.submit(_work, item) for item in items), lambda: workers)
    except BrokenExecutor as error:
        raise IncicodeError("a worker process died, perhaps for lack of memory; run again with fewer jobs") from error
    finally:
        pool.shutdown()


def _start_worker(function: bytes, parent: int) -> None:
    global _worker_function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()
    _worker_function = pickle.loads(function)


def _exit_with(parent: int) -> None:
    """A parent that is killed cannot stop its workers, so they watch it."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _work(item: Any) -> Any:
    return _worker_function(item)
