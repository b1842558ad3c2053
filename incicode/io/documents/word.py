"""The body of a Word document as its reader sees it, with every tracked change accepted."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.package import Package

from incicode.io.documents.boxes import EMPTY, TICKED, in_font
from incicode.io.documents.document import Block, Document, Grid, Row, check_size, scan_error
from incicode.io.documents.layout import BLANK, text_of
from incicode.messages import tr

MAX_UNPACKED = 500_000_000
MAX_XML = 50_000_000

Element = Any  # lxml ships no types

_MOST_COLUMNS = 63  # in a table of Word
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, the second copy of a text box, pronunciation, and formatting.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr"})


def read_word(content: bytes, name: str) -> Document:
    """Headers, footers, footnotes and comments lie in other parts of the file, and are not read."""
    with zipfile.ZipFile(BytesIO(content)) as archive:
        members = archive.infolist()
    check_size(name, sum(member.file_size for member in members), MAX_UNPACKED)
    check_size(
        name, sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels"))), MAX_XML
    )
    # Unlike docx.Document, this also opens a form with macros.
    part = Package.open(BytesIO(content)).main_document_part
    body = parse_xml(part.blob).find(qn("w:body"))
    _settle_controls(body)
    document = Document(list(_blocks(body)))
    if _has(body, ".//{*}blip", ".//{*}imagedata") and not text_of(document.blocks):
        raise scan_error(name)
    if _has(body, ".//{*}altChunk"):
        document.notes.append(tr("{path} has imported text that is not read; open it in Word and save it", path=name))
    return document


def _blocks(parent: Element) -> Iterator[Block]:
    for element in _children(parent, "p", "tbl"):
        if _tag(element) == "tbl":
            yield _grid(element)
        else:
            yield _text(element)
            # A text box follows the paragraph that anchors it, so as not to split a sentence.
            for box in _children(element, "txbxContent"):
                yield from _blocks(box)


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost visible elements with these tags. Content controls may enclose any of them."""
    for child in parent:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _children(child, *tags)


def _grid(table: Element) -> Grid:
    grid = []
    for element in _children(table, "tr"):
        row: Row = [None] * _count(element, "{*}trPr/{*}gridBefore", 0)
        for cell in _children(element, "tc"):
            text = text_of(_blocks(cell))
            continues = _setting(cell, "{*}tcPr/{*}vMerge") in ("", "continue") and not text
            row.append(None if continues else text)
            row += [None] * (_count(cell, "{*}tcPr/{*}gridSpan", 1) - 1)
        grid.append(row)
    return grid


def _text(element: Element, font: str = "") -> str:
    """The text in a paragraph or in a part of one, less its text boxes."""
    tag = _tag(element)
    if tag in _UNSEEN or tag == "txbxContent" or _is_on(element, "{*}rPr/{*}vanish"):
        return ""
    if tag == "t":
        return in_font(element.text or "", font)
    if tag == "sym":
        return in_font(chr(int(element.get(qn("w:char"), "20"), 16)), element.get(qn("w:font"), ""))
    if tag == "instrText":  # Chinese forms lay a tick over a box with the field EQ \o\ac(□,√)
        return "".join(re.findall("[□√✓]", element.text or ""))
    if tag == "ffData":
        return _legacy_field(element)
    if (fonts := element.find("{*}rPr/{*}rFonts")) is not None:
        font = fonts.get(qn("w:ascii"), "")
    return _CHARACTERS.get(tag) or "".join(_text(child, font) for child in element)


def _settle_controls(body: Element) -> None:
    """Give each content control the text that counts: a plain box for any tick box, and a blank for a prompt."""
    for control in list(body.iter(qn("w:sdt"))):
        is_box = _has(control, "{*}sdtPr/{*}checkbox")
        if not is_box and not _is_on(control, "{*}sdtPr/{*}showingPlcHdr"):
            continue
        marks = list(control.iter(qn("w:t"), qn("w:sym")))
        for mark in marks:
            mark.tag, mark.text = qn("w:t"), ""
        box = TICKED if _is_on(control, "{*}sdtPr/{*}checkbox/{*}checked") else EMPTY
        for mark in marks[:1]:
            mark.text = box if is_box else BLANK


def _legacy_field(field: Element) -> str:
    """The state of a tick box or a drop-down list. What is typed in a text field follows as ordinary text."""
    if _has(field, "{*}checkBox"):
        state = "{*}checkBox/{*}checked" if _has(field, "{*}checkBox/{*}checked") else "{*}checkBox/{*}default"
        return TICKED if _is_on(field, state) else EMPTY
    entries = [entry.get(qn("w:val"), "") for entry in field.iterfind("{*}ddList/{*}listEntry")]
    chosen = _count(field, "{*}ddList/{*}result", 0)
    return "".join(entries[chosen : chosen + 1])


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _has(element: Element, *paths: str) -> bool:
    return any(element.find(path) is not None for path in paths)


def _setting(element: Element, path: str) -> str | None:
    """A property's value, which is empty if it has none, and None if the property is absent."""
    found = element.find(path)
    return None if found is None else next((value for key, value in found.items() if key.endswith("}val")), "")


def _is_on(element: Element, path: str) -> bool:
    return _setting(element, path) in ("", "1", "true", "on")


def _count(element: Element, path: str, default: int) -> int:
    return min(int(_setting(element, path) or default), _MOST_COLUMNS)
