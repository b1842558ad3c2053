"""A Dask cluster as a place to run work. Use it through `incicode.parallel`.

Data that is scattered to a worker dies with that worker, and joblib's own Dask backend scatters. Here everything
travels inside tasks, which the scheduler runs again elsewhere.
"""

import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any

import cloudpickle
from distributed import Client, Future, KilledWorker, get_worker
from joblib.parallel import ParallelBackendBase, SequentialBackend

from incicode import __version__
from incicode.errors import IncicodeError, InputError
from incicode.messages import tr

CONNECT_SECONDS = 10
WORKER_SECONDS = 60

_VERSION = "incicode:__version__"


class Cluster(ParallelBackendBase):
    """Submits work to a Dask scheduler, for `ordered_map` and as a joblib backend."""

    supports_retrieve_callback = True
    default_n_jobs = -1

    def __init__(self, client: Client) -> None:
        super().__init__(nesting_level=0)
        self._client = client

    def submit_each(self, function: Callable[[Any], Any], items: Iterable[Any]) -> "Iterator[Future[Any]]":
        """One future for each item, made on demand. Each worker receives `function` once."""
        shared = self._submit(pickle.loads, cloudpickle.dumps(function))
        for item in items:
            yield self._submit(_call, shared, cloudpickle.dumps(item))

    def effective_n_jobs(self, n_jobs: int | None = -1) -> int:
        # At one job, joblib would do the work in this process instead.
        return 1 if n_jobs == 1 else max(2, sum(self._client.nthreads().values()))

    def submit(self, func: Callable[[], Any], callback: "Callable[[Future[Any]], None]") -> "Future[Any]":
        future = self._submit(_run, cloudpickle.dumps(func))
        future.add_done_callback(callback)
        return future

    def retrieve_result_callback(self, out: "Future[Any]") -> Any:
        return out.result()

    def get_nested_backend(self) -> tuple[ParallelBackendBase, None]:
        return SequentialBackend(nesting_level=1), None

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        with warnings.catch_warnings(action="ignore"):  # Dask's advice on a large task is to scatter it
            return self._client.submit(_with_version, __version__, function, *arguments, pure=False)


@contextmanager
def connected(scheduler: str) -> Iterator[Cluster]:
    """Connect to the scheduler at this address, once it has a worker. All must have our version of incicode."""
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            tr("no Dask scheduler answers at {scheduler}; check the address, and that it runs", scheduler=scheduler)
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError as error:
            raise InputError(
                tr("the Dask scheduler at {scheduler} has no workers; start one", scheduler=scheduler)
            ) from error
        _check_installed(client)
        try:
            yield Cluster(client)
        except (ImportError, AttributeError):
            _check_installed(client)  # a worker that joined since may not have been able to load its task
            raise
        except (KilledWorker, CancelledError) as error:
            raise IncicodeError(
                tr("the Dask cluster at {scheduler} gave up the work; see its logs", scheduler=scheduler)
            ) from error


def _check_installed(client: Client) -> None:
    """Dask compares only its own packages and a few others."""
    try:
        version = client.run_on_scheduler(resolve_name, _VERSION)
    except ImportError:
        version = None
    _check_version(tr("the Dask scheduler"), version, __version__)
    for worker, version in client.run(resolve_name, _VERSION, on_error="return").items():
        if isinstance(version, str | ImportError):  # any other error is from a worker that has left
            _check_version(tr("the Dask worker at {worker}", worker=worker), version, __version__)


def _check_version(machine: str, found: object, wanted: str) -> None:
    if found != wanted:
        has = f"incicode {found}" if isinstance(found, str) else tr("no incicode")
        raise InputError(
            tr(
                "{machine} has {has}; install incicode {wanted} there, and start it again",
                machine=machine,
                has=has,
                wanted=wanted,
            )
        )


def _with_version(wanted: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """Workers may join at any time, so each task checks its own."""
    _check_version(tr("the Dask worker at {worker}", worker=get_worker().address), resolve_name(_VERSION), wanted)
    return function(*arguments)


# Work comes pickled, or Dask would search all its strings for the names of other tasks.
def _call(function: Callable[[Any], Any], item: bytes) -> Any:
    return function(pickle.loads(item))


def _run(work: bytes) -> Any:
    return pickle.loads(work)()
