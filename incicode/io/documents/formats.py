"""Which kind of document a file is, by its content, and the reader for that kind."""

import re
import zipfile
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import PurePath
from typing import BinaryIO

from incicode.errors import InputError
from incicode.io.documents.document import Document
from incicode.messages import tr, translatable

ZIP_SIGNATURE, OLE_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_NESTING = 10

_REFUSALS = {
    ".doc": translatable("{path} is an old Word or WPS document (.doc, .wps); open it and save it as .docx"),
    ".msg": translatable("{path} is an Outlook message (.msg); save it as .eml or PDF"),
    ".odt": translatable("{path} is an OpenDocument text (.odt); open it and save it as .docx"),
    ".rtf": translatable("{path} is in Rich Text Format (.rtf); open it and save it as .docx"),
}
_SUFFIXES = {".docx": ".docx", ".docm": ".docx", ".pdf": ".pdf", ".eml": ".eml", ".wps": ".doc"}
_SUFFIXES |= {suffix: suffix for suffix in _REFUSALS}
_OLE_STREAMS = {"WordDocument": ".doc", "__properties_version1.0": ".msg", "EncryptedPackage": "locked"}
_MAIL_HEADERS = re.compile(rb"(?:(?:[\w-]+:|[ \t]).*\n)+")


def is_named_as_document(name: str) -> bool:
    return PurePath(name).suffix.lower() in _SUFFIXES


def format_of(stream: BinaryIO, name: str) -> str | None:
    """The usual suffix for a document's content, or None if it is no document. Failing that, its name decides."""
    suffix = PurePath(name).suffix.lower()
    start = stream.read(1 << 15)
    if start.lstrip().startswith(b"%PDF-"):
        return ".pdf"
    if start.startswith(b"{\\rtf"):
        return ".rtf"
    if start.startswith((ZIP_SIGNATURE, OLE_SIGNATURE)):
        with suppress(Exception):  # the reader that its name suggests will say that it is damaged
            return _zip_format(stream) if start.startswith(ZIP_SIGNATURE) else _ole_format(stream)
    return ".eml" if suffix != ".txt" and _is_mail(start) else _SUFFIXES.get(suffix)


def read_document(content: bytes, name: str, depth: int = 0) -> Document:
    """Read a document of any kind. `name` begins each message, and `depth` counts the e-mails that enclose it."""
    # Each reader's library is imported on first use.
    from incicode.io.documents.mail import read_mail
    from incicode.io.documents.pdf import read_pdf
    from incicode.io.documents.word import read_word

    kind = format_of(BytesIO(content), name)
    if not content:
        raise InputError(tr("{path} is empty", path=name))
    if depth > MAX_NESTING:
        raise InputError(
            tr("{path} lies over {limit} attachments deep; save it as a file", path=name, limit=MAX_NESTING)
        )
    if kind in _REFUSALS:
        raise InputError(tr(_REFUSALS[kind], path=name))
    if kind == "locked":
        raise InputError(tr("{path} is protected by a password; save a copy without one", path=name))
    if kind is None:
        raise InputError(tr("{path} is no Word, PDF or e-mail file; if it holds reports, name it by itself", path=name))
    read_attachment = partial(read_document, depth=depth + 1)
    try:
        if kind == ".eml":
            return read_mail(content, name, read_attachment)
        return read_pdf(content, name) if kind == ".pdf" else read_word(content, name)
    except InputError:
        raise
    except Exception as error:  # given a damaged file, the parsers raise errors of every kind
        raise InputError(
            tr("{path} is damaged or not a {kind} file; open it and save it again", path=name, kind=kind)
        ) from error


def _zip_format(stream: BinaryIO) -> str | None:
    with zipfile.ZipFile(stream) as archive:
        names = archive.namelist()
        if "mimetype" in names:
            with archive.open("mimetype") as mimetype:
                return ".odt" if b"opendocument.text" in mimetype.read(100) else None
    return ".docx" if any(name.startswith("word/") for name in names) else None


def _ole_format(stream: BinaryIO) -> str | None:
    """Old Word files, Outlook's messages, old workbooks and files with a password all share one container."""
    from olefile import OleFileIO

    container = OleFileIO(stream)
    return next((kind for name, kind in _OLE_STREAMS.items() if container.exists(name)), None)


def _is_mail(start: bytes) -> bool:
    """Whether a file begins with headers that only a mail program writes. A memo has a sender too."""
    headers = _MAIL_HEADERS.match(start)
    names = set(re.findall(rb"(?m)^[\w-]+", headers[0].lower())) if headers else set()
    return b"from" in names and not names.isdisjoint([b"message-id", b"mime-version", b"received"])
