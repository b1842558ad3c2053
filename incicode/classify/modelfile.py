"""The model file: a zip of a manifest, one JSON document of state, and the arrays and bytes that it points to.

Nothing in it is code, and nothing is built from it until its version, size and checksum have been checked.
"""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from incicode.classify import State
from incicode.errors import InputError, ModelError, check_version
from incicode.files import StrPath
from incicode.io.guard import Output, OutputKind, zip_member_holds
from incicode.messages import tr, translatable

FORMAT = "incicode-model"
VERSION = 2
PACK_MODEL = "pack model"
PACK_MODEL_VERSION = 1

MAX_BYTES = 4 << 30
MAX_MEMBERS = 50_000
# Weights hardly shrink, so a file that unpacks to far more than its own size is not a model.
_MAX_GROWTH = 200
_SMALL_BYTES = 64 << 20

_MANIFEST = "manifest.json"
_STATE = "state.json"
_POINTER = "$member"

MODEL = OutputKind(translatable("a model"), lambda path: zip_member_holds(path, _MANIFEST, FORMAT))

# What building a model raises, if the file holds something else under the right names.
_BAD_STATE_ERRORS = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    MemoryError,
    RecursionError,
    TypeError,
    ValueError,
)


def write_model(
    path: StrPath, manifest: Mapping[str, Any], state: State, force: bool = False, compress_arrays: bool = False
) -> None:
    """Write the file whole or not at all. The same model gives the same bytes."""
    members = _members(state)
    if sum(map(len, members.values())) > MAX_BYTES or len(members) >= MAX_MEMBERS:
        raise InputError(
            tr(
                "the model is too large to save: the limits are {size} GB and {count:,} arrays",
                size=MAX_BYTES >> 30,
                count=MAX_MEMBERS,
            )
        )
    body = json.loads(json.dumps({"format": FORMAT, "version": _version_for(manifest), **manifest}, default=_as_json))
    signed = json.dumps(body | {"checksum": _checksum(body, members)}, indent=2, ensure_ascii=False)
    with Output(path, MODEL, force).written() as partial, zipfile.ZipFile(partial, "w") as archive:
        for name, content in {_MANIFEST: signed.encode(errors="backslashreplace"), **members}.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            is_compressed = compress_arrays or name.endswith(".json")
            archive.writestr(member, content, zipfile.ZIP_DEFLATED if is_compressed else zipfile.ZIP_STORED)


@contextmanager
def opened_model(path: StrPath) -> Iterator[tuple[dict[str, Any], State]]:
    """Yield the manifest and the state. If the block cannot build a model of them, that becomes a `ModelError`."""
    if not Path(path).is_file():
        raise ModelError(tr("{path}: no such model file; `incicode train` makes one", path=path))
    manifest, members = _read(path)
    try:
        yield manifest, json.loads(members[_STATE], object_hook=lambda value: _resolve_pointer(value, members))
    except _BAD_STATE_ERRORS as error:
        reason = str(error).partition("\n")[0]
        raise ModelError(
            tr("{path} does not hold a usable model ({reason}); train it again", path=path, reason=reason)
        ) from error


def is_pack_model(path: StrPath) -> bool:
    """Whether a file holds a `PackModel`, and not an `IncidentClassifier` or anything else."""
    return Path(path).is_file() and zip_member_holds(Path(path), _MANIFEST, f'"kind": "{PACK_MODEL}"')


def fingerprint(state: State) -> str:
    """A digest of what a model has learnt."""
    return _checksum({}, _members(state))


def _version_for(manifest: Mapping[str, Any]) -> int:
    return PACK_MODEL_VERSION if manifest.get("kind") == PACK_MODEL else VERSION


def _read(path: StrPath) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The manifest and the other members of a file that has passed every check."""
    foreign = ModelError(tr("{path} is not an incicode model; `incicode train` makes one", path=path))
    with Path(path).open("rb") as file:
        if file.read(2) != b"PK":
            raise foreign
        try:
            with zipfile.ZipFile(file) as archive:
                if _MANIFEST not in archive.namelist():
                    raise foreign
                _check_size(path, archive.infolist())
                manifest = json.loads(_read_member(archive, _MANIFEST))
                if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
                    raise foreign
                check_version(path, manifest.get("version"), _version_for(manifest), ModelError)
                members = {name: _read_member(archive, name) for name in archive.namelist() if name != _MANIFEST}
        except ModelError:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise ModelError(
                tr("{path} is damaged or cut short; copy it again, or train the model again", path=path)
            ) from error
    if manifest.pop("checksum", None) != _checksum(manifest, members):
        raise ModelError(
            tr("{path} was changed after it was saved; use the original, or train the model again", path=path)
        )
    return manifest, members


def _check_size(path: StrPath, members: list[zipfile.ZipInfo]) -> None:
    size = sum(member.file_size for member in members)
    limit = min(MAX_BYTES, max(_SMALL_BYTES, _MAX_GROWTH * Path(path).stat().st_size))
    if size > limit or len(members) > MAX_MEMBERS:
        raise ModelError(
            tr(
                "{path} unpacks to {size:,} MB in {count:,} parts, which no model of its size does",
                path=path,
                size=size >> 20,
                count=len(members),
            )
        )
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise zipfile.BadZipFile("only deflation can be stopped at the declared size")


def _read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)


def _members(state: State) -> dict[str, bytes]:
    """The state as files: one JSON document, and each array or byte string that it points to."""
    members: dict[str, bytes] = {}

    def pointer(value: Any) -> Any:
        if isinstance(value, bytes):
            name = f"{len(members)}.bin"
            members[name] = value
        elif isinstance(value, np.ndarray):
            name, buffer = f"{len(members)}.npy", io.BytesIO()
            np.save(buffer, value, allow_pickle=False)
            members[name] = buffer.getvalue()
        else:
            return _as_json(value)
        return {_POINTER: name}

    document = json.dumps(state, default=pointer).encode()
    return {_STATE: document, **members}


def _resolve_pointer(value: dict[str, Any], members: Mapping[str, bytes]) -> Any:
    if list(value) != [_POINTER]:
        return value
    name = value[_POINTER]
    return np.load(io.BytesIO(members[name]), allow_pickle=False) if name.endswith(".npy") else members[name]


def _as_json(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else str(value)


def _checksum(manifest: Mapping[str, Any], members: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in members.items()}
    return hashlib.sha256(json.dumps([manifest, digests], sort_keys=True).encode()).hexdigest()
