"""A form's short labelled fields, such as "Flight number: CA1234", and its number and date among them."""

import re

from incicode.coded import DATE, ID
from incicode.io.columns import STANDARD, is_named, named_columns
from incicode.io.documents.boxes import BOX
from incicode.io.documents.document import any_of
from incicode.text.fold import HAN
from incicode.text.forms import read_form

_LONGEST_LABEL = 50  # bytes
_LONGEST_VALUE = 100  # bytes
_SHORT_SENTENCE = 24  # bytes: "No damage." is a value, but a longer sentence is narrative

_LABEL = r"[^\W\d_][^\t:：,，;；。!！\"“☐☑□■]{0,50}?"
_FIELD = re.compile(rf"(?:\d\d?[.)、] ?)?(?P<label>{_LABEL}) ?[:：](?!//)(?<!\d:(?=\d))\s*(?P<value>.+)")
# Fields that share a line are set apart by a wide gap, or in Chinese by any.
_NEXT_FIELD = re.compile(
    rf"(?<=[^\s:：])(?:(?:\t|\s\s)\s*(?=[^\W\d_](?:[\w./#()-]| (?! )){{0,40}}[:：])|[\s，；]\s*(?=[{HAN}]{{2,8}}[:：]))"
)
_PADDED_LABEL = re.compile(rf"(?<!\S)([{HAN}])\s+(?=[{HAN}][:：])")
_PROSE = re.compile(r"^[\"“‘「]|[a-z]{4}[.!?] [A-Z]|[。！？].")
_TIME_OF_DAY = re.compile(r"\d\d?[:：时]\d\d\S*|^\d{4} ?[A-Za-z]{0,5}$")


def find_fields(text: str) -> dict[str, str]:
    """Each short field's label and value. Of two with one label, the first stands."""
    fields: dict[str, str] = {}
    for line in text.splitlines():
        for found in filter(None, map(_FIELD.fullmatch, _NEXT_FIELD.split(_PADDED_LABEL.sub(r"\1", line)))):
            label, value = _label(found["label"]), _value(found["value"])
            if _is_field(label, value):
                fields.setdefault(label, value)
    return fields


def report_number(fields: dict[str, str]) -> str:
    """The number that the report gives itself, if any. That of the blank form is the same on every report."""
    labels = (
        label for label in named_columns(list(fields), ID, "columns") if not re.match(any_of("form_number"), label)
    )
    return next((fields[label] for label in labels if re.search(r"\d", fields[label])), "")


def event_date(fields: dict[str, str]) -> str:
    """The likeliest date, as it was written. A field that is called a time may hold no more than that."""
    values = (fields[label] for label in named_columns(list(fields), DATE, "columns"))
    return next((value for value in values if re.search(r"\d", _TIME_OF_DAY.sub("", value))), "")


def _label(written: str) -> str:
    """A label without the spaces that pad a Chinese one, and unlike the name of any standard column."""
    label = " ".join(re.sub(rf"(?<=[{HAN}])\s+(?=[{HAN}])", "", written).split())
    return label.capitalize() if label in STANDARD else label


def _value(written: str) -> str:
    """A value without the line that it was written on. Of some options, it is those that are ticked."""
    if BOX.search(written):
        written = ", ".join(filter(None, map(str.strip, re.split("[,:]", read_form(written)))))
    return " ".join(written.strip("_ ").split())


def _is_field(label: str, value: str) -> bool:
    size = len(value.encode())
    if not 0 < size <= _LONGEST_VALUE or len(label.encode()) > _LONGEST_LABEL or _PROSE.search(label):
        return False
    is_prose = _PROSE.search(value) or (value.endswith((".", "。")) and size > _SHORT_SENTENCE)
    # Such a field's first line would pass for the whole of it.
    return not (is_prose or is_named(label, "narrative") or is_named(label, "analysis"))
