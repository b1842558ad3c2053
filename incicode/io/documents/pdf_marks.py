"""What a page of a PDF file shows: its characters, its drawn tick boxes, and what was filled into its form fields."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral
from pdfminer.utils import decode_text
from pdfplumber.page import Page

from incicode.io.documents.boxes import BOX, EMPTY, TICKED, TICKS, in_font, plain_boxes
from incicode.io.documents.pdf_lines import Area, Mark
from incicode.text.fold import fold

_UNKNOWN = "\ufffd"
_STAMP = 40  # bytes: a scanner may add its name
_EDGE = 0.07  # of a page's height, where it may add more
_BOX_SIDES = (6, 16)  # points
_MOST_SHAPES = 2000
_FIELD_TYPE_SIZE = 11
_PUSH_BUTTON, _HIDDEN = 1 << 16, 1 << 1  # flags of a field, and of its widget


def marks_of(page: Page) -> list[Mark]:
    """The marks in the order in which they were drawn, with those of boxes and fields last."""
    marks = list(_characters(page))
    for box in _drawn_boxes(page):
        inside = "".join(mark.text for mark in marks if box.area.holds(mark)).strip()
        # A square around a letter or a figure is a cell of a comb field.
        if not inside or inside in TICKS:
            marks = [mark for mark in marks if not box.area.holds(mark)]
            marks.append(box._replace(text=TICKED) if inside else box)
    for field in _fields(page):
        # A field covers the box that is printed beneath it.
        marks = [mark for mark in marks if not (field.area.holds(mark) and BOX.match(mark.text))]
        marks.append(field)
    return marks


def is_scan(page: Page, marks: list[Mark]) -> bool:
    """Whether a page is a picture with next to no text, or has fonts that do not say which letters they draw."""
    text = "".join(mark.text for mark in marks)
    if not text.strip():
        return bool(page.images or page.curves or len(page.chars) > len(marks))
    inner = "".join(mark.text for mark in marks if _EDGE < mark.middle / page.height < 1 - _EDGE)
    is_picture = sum(image["width"] * image["height"] for image in page.images) > page.width * page.height / 4
    return (is_picture and len(inner.encode()) < _STAMP) or text.count(_UNKNOWN) > len(text) / 3


def _characters(page: Page) -> Iterator[Mark]:
    for char in page.chars:
        mark = Mark(_text(char), _area(char), char["tag"] == "Artifact")
        run, rise = char["matrix"][:2]
        is_watermark = abs(rise) >= abs(run) / 10
        if mark.text and not is_watermark:
            yield mark


def _text(char: dict[str, Any]) -> str:
    text = _UNKNOWN if char["text"].startswith("(cid:") else in_font(char["text"], str(char["fontname"]))
    # Fonts give ligatures for pairs of letters, and radicals for the Chinese characters that look the same.
    if "\ufb00" <= text <= "\ufb06" or "\u2f00" <= text <= "\u2fdf":
        return unicodedata.normalize("NFKC", text)
    return fold(text) if "\u2e80" <= text <= "\u2eff" else plain_boxes(text)


def _drawn_boxes(page: Page) -> Iterator[Mark]:
    """The small squares on a page. One is ticked if a stroke lies within it."""
    shapes = [*page.rects, *page.curves, *page.lines]
    small = [shape for shape in shapes if max(shape["width"], shape["height"]) <= _BOX_SIDES[1]]
    if len(small) > _MOST_SHAPES:
        return
    boxes: list[Mark] = []
    for shape in sorted(small, key=lambda shape: -shape["width"]):
        mark = Mark(EMPTY, _area(shape))
        at = next((at for at, box in enumerate(boxes) if box.area.holds(mark)), None)
        is_square = abs(shape["width"] - shape["height"]) < 1 and len(shape["pts"]) > 3
        if at is None and is_square and shape["width"] >= _BOX_SIDES[0]:
            boxes.append(mark)
        # A border and its filling are two squares of nearly one size.
        elif at is not None and not (is_square and shape["width"] > 0.75 * boxes[at].area.width):
            boxes[at] = boxes[at]._replace(text=TICKED)
    yield from boxes


def _fields(page: Page) -> Iterator[Mark]:
    for widget in map(resolve1, resolve1(page.page_obj.annots) or []):
        if not isinstance(widget, dict) or _string(widget.get("Subtype")) != "Widget":
            continue
        field = (resolve1(widget.get("Parent")) or {}) | widget
        if resolve1(field.get("Ff", 0)) & _PUSH_BUTTON or resolve1(field.get("F", 0)) & _HIDDEN:
            continue
        x0, y0, x1, y1 = map(resolve1, resolve1(field["Rect"]))
        area = Area(min(x0, x1), page.height - max(y0, y1), max(x0, x1), page.height - min(y0, y1))
        if _string(field.get("FT")) == "Btn":
            yield Mark(EMPTY if _string(field.get("AS", field.get("V"))) in ("", "Off") else TICKED, area)
        elif value := _string(field.get("V")).strip():
            # A tall field is read where its first line stands.
            yield Mark(value, area._replace(bottom=min(area.bottom, area.top + 2 * _FIELD_TYPE_SIZE)))


def _string(value: Any) -> str:
    """A name, a string, or the several choices made in a list, as text."""
    value = resolve1(value)
    if isinstance(value, list):
        return ", ".join(map(_string, value))
    if isinstance(value, PSLiteral):
        return str(value.name)
    if isinstance(value, PDFStream):
        value = value.get_data()
    return decode_text(value) if isinstance(value, bytes) else ""


def _area(shape: dict[str, Any]) -> Area:
    return Area(shape["x0"], shape["top"], shape["x1"], shape["bottom"])
