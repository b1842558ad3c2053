"""Runs sources over chunks of reports, in worker processes, with checkpoints from which an interrupted run goes on."""

import hashlib
import json
import logging
import os
import shutil
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock, Timeout

from incicode import __version__
from incicode.coded import TEXT, Reason, ReasonKind
from incicode.coding.pack_source import PackSource
from incicode.coding.sources import ClassifierSource, Prediction, Source
from incicode.errors import InputError, MissingExtraError, ModelError, ProblemsError
from incicode.files import StrPath, disk_errors_of
from incicode.io.conditions import Cells, needed_cells
from incicode.messages import tr
from incicode.parallel import less_frequent_gc, ordered_map

log = logging.getLogger(__name__)

CHUNK_REPORTS = 2000
CHUNK_CHARACTERS = 400_000
# A worker that codes fewer chunks than this spends much of its time in starting, so a small job starts none.
CHUNKS_PER_WORKER = 8

_Request = tuple[Sequence[str], Sequence[Cells]]
"""A chunk's texts, and the cells that the rules and classifiers need."""


def predict_chunks(
    sources: Sequence[Source],
    frames: Iterable[pd.DataFrame],
    jobs: int,
    scheduler: str | None = None,
    checkpoints: Path | None = None,
) -> Generator[tuple[pd.DataFrame, list[list[Prediction]]], None, None]:
    """Each chunk of these frames, with every source's predictions for it.

    Sources that have a fingerprint run in the workers, and their predictions are kept in the folder `checkpoints`.
    """
    in_workers = [source for source in sources if source.fingerprint]
    packs = [source.engine.pack for source in sources if isinstance(source, PackSource)]
    features = [name for source in sources if isinstance(source, ClassifierSource) for name in source.columns]
    waiting: deque[tuple[pd.DataFrame, Path | None, Any]] = deque()

    def requests() -> Iterator[_Request]:
        for chunk in _chunks_of(frames):
            request = chunk[TEXT].tolist(), needed_cells(chunk, *packs, features=features)
            path = checkpoints / _checkpoint_name(in_workers, *request) if checkpoints else None
            kept = _read_checkpoint(path) if path else None
            waiting.append((chunk, path, kept))
            yield ([], []) if kept else request

    work = requests()
    ahead = list(islice(work, CHUNKS_PER_WORKER * jobs))
    workers = max(1, len(ahead) // CHUNKS_PER_WORKER)
    with closing(ordered_map(partial(_predict_as_json, in_workers), chain(ahead, work), workers, scheduler)) as results:
        for result in results:
            chunk, path, kept = waiting.popleft()
            if path and not kept:
                path.write_bytes(result)
            from_workers = iter(kept or json.loads(result))
            by_source = []
            for source in sources:
                if source.fingerprint:
                    by_source.append(list(map(Prediction.from_json, next(from_workers))))
                else:
                    by_source.append(predict_written(source, chunk[TEXT].tolist()))
            yield chunk, by_source


def predict_written(source: Source, texts: Sequence[str], cells: Sequence[Cells] = ()) -> list[Prediction]:
    """A source's prediction for each text. It is not asked about blank ones. Only our own sources see the `cells`."""
    written = [text for text in texts if text.strip()]
    if isinstance(source, PackSource | ClassifierSource) and written and any(cells):
        predictions = source.predict(written, [row for row, text in zip(cells, texts, strict=True) if text.strip()])
    else:
        predictions = list(source.predict(written)) if written else []
    if len(predictions) != len(written):
        raise InputError(
            tr(
                "the source '{source}' gave {predictions} predictions for {texts} texts",
                source=source.name,
                predictions=len(predictions),
                texts=len(written),
            )
        )
    remaining = iter(predictions)
    return [next(remaining) if text.strip() else Prediction() for text in texts]


@contextmanager
def checkpoint_folder(output: StrPath) -> Iterator[Path]:
    """A hidden folder beside the output, for one run at a time. It stays only if the run stops with work to save."""
    target = Path(output).resolve()
    folder = target.with_name(f".{target.name}.unfinished")
    lock = FileLock(folder / "lock", timeout=0)
    with disk_errors_of(output, target.parent):
        target.parent.mkdir(parents=True, exist_ok=True)
        # On Windows the output would keep the folder's permissions, and shut colleagues out.
        folder.mkdir(mode=0o700 if os.name == "posix" else 0o777, exist_ok=True)
        try:
            lock.acquire()
        except Timeout as error:
            raise InputError(
                tr("another run is writing {output}; wait for it, or name another output", output=output)
            ) from error
        if any(folder.glob("*.json")):
            log.info(tr("Going on from where the last run stopped."))
        finished = False
        try:
            yield folder
            finished = True
        finally:
            lock.release()
            if finished or not any(folder.glob("*.json")):
                shutil.rmtree(folder, ignore_errors=True)
            else:
                log.info(tr("The work so far is kept in {folder}; run the same command to go on.", folder=folder))


def _checkpoint_name(sources: Sequence[Source], texts: Sequence[str], cells: Sequence[Cells]) -> str:
    """A digest of all that a chunk's predictions depend on, so that a checkpoint is never stale."""
    about = [__version__, [source.fingerprint for source in sources], [len(text) for text in texts], cells]
    content = f"{about}{''.join(texts)}".encode(errors="surrogatepass")
    return f"{hashlib.sha256(content).hexdigest()}.json"


def _read_checkpoint(path: Path) -> Any:
    """What `_predict_as_json` gave, unless it was never written or the writing was cut short."""
    try:
        return json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def _chunks_of(frames: Iterable[pd.DataFrame]) -> Iterator[pd.DataFrame]:
    """The frames, cut into pieces of work of about one size."""
    for frame in frames:
        start = characters = 0
        for end, text in enumerate(frame[TEXT].tolist(), start=1):
            characters += len(text)
            if characters >= CHUNK_CHARACTERS or end - start == CHUNK_REPORTS or end == len(frame):
                yield frame.iloc[start:end]
                start, characters = end, 0


@less_frequent_gc()
def _predict_as_json(sources: Sequence[Source], request: _Request) -> bytes:
    """Each source's predictions, as a checkpoint keeps them. Encoding them in the worker spares the main process."""
    predictions = [[prediction.to_json() for prediction in _predict_apart(source, *request)] for source in sources]
    return json.dumps(predictions, check_circular=False, separators=(",", ":")).encode()


def _predict_apart(source: Source, texts: Sequence[str], cells: Sequence[Cells]) -> list[Prediction]:
    """One report's failure must not cost the others their codes, so a batch that fails is halved."""
    try:
        return predict_written(source, texts, cells)
    except (MissingExtraError, ModelError, ProblemsError):
        raise  # no report is at fault
    except Exception as error:
        if len(texts) == 1:
            detail = " ".join(f"{type(error).__name__} {error}".split())[:200]
            return [Prediction(reasons=[Reason(ReasonKind.FAILED, detail=detail)])]
        middle = len(texts) // 2
        first_half = _predict_apart(source, texts[:middle], cells[:middle])
        return first_half + _predict_apart(source, texts[middle:], cells[middle:])
