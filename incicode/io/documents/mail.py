"""An e-mail: its subject, what its sender wrote or forwarded, and the documents attached to it."""

import codecs
import re
from collections.abc import Callable, Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import cast

from incicode.errors import InputError
from incicode.files import decode_text
from incicode.io.documents.document import Document, any_of
from incicode.io.documents.fields import find_fields, report_number
from incicode.io.documents.layout import text_of
from incicode.io.documents.mail_html import html_text
from incicode.io.documents.mail_quotes import own_text
from incicode.io.documents.registers import registers_in
from incicode.messages import tr

# Mail programs name the older, smaller character set, and then write in the larger one.
_NAMED_GBK = re.compile(rb"(=\?|charset\s?=\s?\"?|\*=)(?:gb2312|gbk|x-gbk)\b", re.IGNORECASE)
_SUPERSETS = {"iso8859-1": "cp1252", "big5": "big5hkscs"}
_NO_REPORTS = re.compile(r"text/(calendar|(x-)?vcard)|application/(x-)?(pkcs7|pgp)-signature")


def read_mail(content: bytes, name: str, read_attachment: Callable[[bytes, str], Document]) -> Document:
    message = message_from_bytes(
        _NAMED_GBK.sub(rb"\1gb18030", content.removeprefix(codecs.BOM_UTF8)), policy=policy.default
    )
    if not message.keys():
        raise ValueError("no headers")
    parts = list(_parts(message))
    prefixes, subject = _split_subject(_subject(message))
    body = "\n".join(_text(part) for part in parts if _is_body(part))
    sent = getattr(message.get("Date"), "datetime", None)
    document = Document([own_text(body, prefixes)], subject, sent.date().isoformat() if sent else "")
    numbers = set()
    for part in filter(_may_hold_report, parts):
        place = tr("{path}, attachment {name}", path=name, name=_file_name(part))
        try:
            attached = _attachment(part, place, read_attachment)
        except InputError as error:
            document.notes.append(tr("Left out: {error}", error=error))
            continue
        _add(document, attached)
        numbers.add(report_number(find_fields(text_of(attached.blocks))))
    if len(numbers - {""}) > 1:
        raise InputError(tr("{path} has several reports attached; save each attachment, in place of it", path=name))
    return document


def _subject(message: EmailMessage) -> str:
    """Some programs write a subject's bytes as they are, in no named character set."""
    raw = next((value for name, value in message.raw_items() if name.lower() == "subject"), "")
    return str(message.get("Subject", "")) if raw.isascii() else decode_text(raw.encode(errors="surrogateescape"))


def _split_subject(subject: str) -> tuple[str, str]:
    """A subject's prefixes, such as "Re: Fwd:", and the rest of it."""
    tag = rf"\[{any_of('external_tags')}\]\s*"
    prefix = rf"{any_of('reply_prefixes', 'forward_prefixes')}(?:\[\d+\])?\s?[:：]\s*"
    subject = re.sub(tag, "", " ".join(subject.split()))
    rest = re.sub(f"^(?:{prefix})+", "", subject)
    return subject.removesuffix(rest), rest


def _parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """The parts of a message in order. Of alternatives the last is the richest: HTML keeps tables and long lines."""
    if part.get_content_maintype() != "multipart":
        yield part
        return
    children = cast("list[EmailMessage]", list(part.iter_parts()))
    if not children:
        raise ValueError("no parts")
    if part.get_content_subtype() == "alternative":
        children = [child for child in children if not _NO_REPORTS.match(child.get_content_type())][-1:]
    for child in children:
        yield from _parts(child)


def _is_body(part: EmailMessage) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not part.is_attachment() and not part.get_filename()


def _may_hold_report(part: EmailMessage) -> bool:
    """A picture within the text is a logo, but an attached one may be a scan."""
    is_logo = part.get_content_maintype() == "image" and "Content-ID" in part and not part.is_attachment()
    return not (_is_body(part) or is_logo or _NO_REPORTS.match(part.get_content_type()))


def _file_name(part: EmailMessage) -> str:
    name = " ".join((part.get_filename() or part.get_content_type()).split())
    return f"{name.removesuffix('.eml')}.eml" if part.get_content_type() == "message/rfc822" else name


def _attachment(part: EmailMessage, place: str, read: Callable[[bytes, str], Document]) -> Document:
    if place.lower().endswith(".txt"):
        return Document([_text(part)])
    document = read(part.get_content().as_bytes() if part.is_multipart() else _content(part), place)
    if registers_in(document):
        raise InputError(tr("{path} is a table of reports; save it, and name it by itself", path=place))
    return document


def _add(document: Document, attached: Document) -> None:
    if attached.subject != document.subject:
        document.blocks.append(attached.subject)
    document.blocks += attached.blocks
    document.notes += attached.notes
    # A message that is passed on was written nearer to the event.
    document.sent = attached.sent or document.sent


def _content(part: EmailMessage) -> bytes:
    return cast("bytes", part.get_payload(decode=True))


def _text(part: EmailMessage) -> str:
    try:
        charset = codecs.lookup(part.get_content_charset("ascii")).name
        text = _content(part).decode(_SUPERSETS.get(charset, charset))
    except (LookupError, UnicodeError):  # the character set is missing or wrong
        text = decode_text(_content(part))
    text = text.replace("\r\n", "\n").removeprefix("\ufeff")
    if str(part.get_param("format")).lower() == "flowed":  # a line that ends in a space runs on
        text = re.sub(
            r"(?<!^--) \n(?![>\n])", "" if part.get_param("delsp") == "yes" else " ", text, flags=re.MULTILINE
        )
    return html_text(text) if part.get_content_subtype() == "html" else text
