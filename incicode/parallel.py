"""Work spread over this machine's cores or a Dask cluster, with the results in the order of the work."""

import gc
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import TYPE_CHECKING, Any, TypeVar

from incicode.errors import IncicodeError, InputError, needs_extra
from incicode.messages import tr, translatable

if TYPE_CHECKING:
    from incicode.cluster import Cluster

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_PER_WORKER = 3
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
# Each worker has one core, so numerical libraries must not start a thread for every core in each of them.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

_worker_function: Callable[[Any], Any]


def job_count(jobs: int | None) -> int:
    """How many processes `jobs` asks for. None and -1 mean every core that this process may use."""
    if jobs is None or jobs == -1:
        from joblib import cpu_count

        return int(cpu_count())
    if jobs < 1:
        raise InputError(tr("cannot run {jobs} jobs; give a number from 1 up, or -1 for all cores", jobs=jobs))
    return jobs


@contextmanager
def less_frequent_gc() -> Iterator[None]:
    """Collect garbage less often. Coding makes millions of small objects, and would spend an eighth of its time so."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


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


@contextmanager
def watching_workers() -> Iterator[None]:
    """Turn the death of a worker process inside the block into one line."""
    try:
        yield
    except BrokenExecutor as error:
        raise IncicodeError(
            tr("a worker process died, perhaps for lack of memory; run again with fewer jobs")
        ) from error


def _connected(scheduler: str) -> "AbstractContextManager[Cluster]":
    with needs_extra("dask", translatable("a Dask scheduler")):
        from incicode.cluster import connected
    return connected(scheduler)


def _in_order(futures: Iterable[Any], workers: Callable[[], int]) -> Iterator[Any]:
    """On an early stop the few pending futures are not cancelled, which can hang the pool of joblib 1.5."""
    pending: deque[Any] = deque()
    for future in futures:
        pending.append(future)
        if len(pending) >= _QUEUED_PER_WORKER * workers():
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _map_on_cores(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    # Unlike the standard pool, loky starts workers without running the caller's script again.
    from joblib.externals.loky import ProcessPoolExecutor
    from joblib.externals.loky.backend import get_context

    # A thread sends `function`: the pool would wait for ever to send a large one to a worker that died as it started.
    supply, supplier = Pipe(duplex=False)
    threading.Thread(target=_supply, args=(supplier, pickle.dumps(function)), daemon=True).start()
    sentinel, held_open = Pipe(duplex=False)
    setup = (supply, get_context().Lock(), sentinel)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=setup, env=_ONE_THREAD)
    with watching_workers(), supply, sentinel, held_open, pool:
        yield from _in_order((pool.submit(_work, item) for item in items), lambda: workers)


def _supply(supplier: Connection, function: bytes) -> None:
    """Offer a copy to each worker, also to one that replaces another, until the pipe is closed."""
    with supplier, suppress(OSError):
        while True:
            supplier.send_bytes(function)


def _start_worker(supply: Connection, lock: AbstractContextManager[Any], sentinel: Connection) -> None:
    global _worker_function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    threading.Thread(target=_exit_with_parent, args=(sentinel,), daemon=True).start()
    with lock:
        function = supply.recv_bytes()
    _worker_function = pickle.loads(function)


def _exit_with_parent(sentinel: Connection) -> None:
    """A parent that is killed cannot stop its workers, but the system closes its end of this pipe."""
    wait([sentinel])
    os._exit(1)


def _work(item: Any) -> Any:
    return _worker_function(item)
