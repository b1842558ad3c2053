"""The HTML of an e-mail as plain text, in which quoted lines begin with ">" and a form's table reads as in Word."""

import re
from typing import Any

from lxml import etree

from incicode.io.documents.boxes import EMPTY, TICKED
from incicode.io.documents.document import Row
from incicode.io.documents.layout import text_of

Element = Any  # lxml ships no types

_UNSEEN = frozenset({"head", "script", "style", "del"})
_BLOCKS = re.compile(r"p|div|li|[uod]l|d[td]|h\d|hr|pre|blockquote|tr|section|article|center|address")
_HIDDEN = re.compile(r"display:\s*none")
_WIDEST_CELL = 50  # columns


def html_text(html: str) -> str:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.encode(), parser)
    return "" if root is None else "\n".join(filter(None, map(str.strip, _text(root).splitlines())))


def _text(element: Element, keeps_lines: bool = False) -> str:
    tag, style = element.tag, element.get("style", "")
    if tag in _UNSEEN or _HIDDEN.search(style):
        return ""
    if tag == "input" and element.get("type") in ("checkbox", "radio"):
        return EMPTY if element.get("checked") is None else TICKED
    if tag == "table" and (rows := element.xpath("tr | */tr")):
        captions = map(_text, element.iterfind("caption"))
        return f"\n{text_of([*captions, list(map(_row, rows))])}\n"
    keeps_lines = keeps_lines or tag == "pre" or bool(re.search(r"white-space:\s*pre", style))
    pieces = [_spaced(element.text, keeps_lines)]
    for child in element:
        pieces += [_text(child, keeps_lines), _spaced(child.tail, keeps_lines)]
    text = "".join(pieces)
    # Without one of these marks, a blockquote only indents.
    if tag == "blockquote" and (element.get("type") == "cite" or "quote" in element.get("class", "")):
        text = "\n".join(f">> {line}" for line in text.splitlines())
    return f"\n{text}\n" if tag == "br" or _BLOCKS.fullmatch(tag) else text


def _row(element: Element) -> Row:
    row: Row = []
    for cell in element:
        span = cell.get("colspan", "")
        row.append(text_of([_text(cell)]))
        row += [None] * (min(int(span), _WIDEST_CELL) - 1 if span.isdecimal() else 0)
    return row


def _spaced(text: str | None, keeps_lines: bool) -> str:
    return (text or "") if keeps_lines else re.sub(r"[ \t\r\n]+", " ", text or "")
