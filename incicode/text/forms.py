"""Reading a form as prose: options that are not ticked are blanked out, and each answer is joined to its question.

The length never changes, so offsets hold.
"""

import re
from functools import cache
from typing import NamedTuple

from incicode.lexicon import lexicon_words
from incicode.text.fold import HAN

_MARK = "xX×√✓✔"
_TICKED = rf"[☐□] ?[√✓✔]|[☑☒🗹⊠▣✅■◼√✓✔●◉]|[\[(（【] ?[{_MARK}] ?[\])）】]"
_EMPTY = r"[☐□◻❏❑⬜]|[\[【][ _　]{0,3}[\]】]"
# These are also bullets and stray brackets, so they are boxes only on a line where another is ticked.
_PERHAPS_EMPTY = r"[○◯]|[(（][ 　]{0,3}[)）]"
_BOX = re.compile(f"(?P<ticked>{_TICKED})|(?P<empty>{_EMPTY})|{_PERHAPS_EMPTY}")
_SHORT_BRACKET = re.compile(r"[\[(].{0,3}[\])]")  # far quicker to rule out than a box
_TICK = re.compile(_TICKED)
_BOX_CHARACTER = re.compile(r"[\[【(（√⊠■-◿☐-❑⬜🗹]")
_LINE = re.compile(r"[^\r\n]+")
_LEADING_OPTION = re.compile(r"(?:(?!\s\S{2,20}[:：])[^.。;；，])*")
_TRAILING_OPTION = re.compile(r"[^.。;；:：?？]*$")
_LONGEST_OPTION = 100
_SHORT_OPTION = 18  # bytes: three English words, or six Chinese characters
_LONGEST_QUESTION = 40


class _Answers(NamedTuple):
    """Patterns of an answer such as "No", in each place where forms put one."""

    after_box: re.Pattern[str]
    before_box: re.Pattern[str]
    on_next_line: re.Pattern[str]
    after_question: re.Pattern[str]
    before_next_field: re.Pattern[str]


@cache
def _answers() -> _Answers:
    words = sorted(lexicon_words("forms", "answers"), key=len, reverse=True)
    answer = f"(?P<answer>(?i:{'|'.join(map(re.escape, words))}))"
    field = rf"(?:[A-Z][a-z]+(?: [A-Za-z]+){{0,3}}|[{HAN}]{{2,8}}) ?[:：]"
    return _Answers(
        re.compile(rf"\s*{answer}(?=[\s,，;；/]*$|[.。]|\s+[A-Z{HAN}])"),
        re.compile(rf"(?<![A-Za-z]){answer}\s*$"),
        re.compile(rf"[\r\n][\s:]{{0,40}}{answer}[ \t.。,]{{0,40}}\r?$", re.MULTILINE),
        re.compile(
            rf"(?:[?？]|\.{{4,40}}|…{{2,20}})[\s:]{{0,40}}{answer}(?=[ \t]{{0,40}}(?:[,，;.。!\r\n](?! ?\d)|$))"
        ),
        re.compile(rf"[:：] ?{answer}[ \t　](?=[ \t]{{0,40}}{field})"),
    )


def read_form(text: str) -> str:
    """The text with only its ticked options, and with a colon between each question and its answer."""
    if _has_boxes(text):
        has_tick = _TICK.search(text) is not None
        text = _LINE.sub(lambda line: _read_boxes(line[0], has_tick), text)
    if "\n" in text:
        text = _answers().on_next_line.sub(_joined_to_question, text)
    if "?" in text or "？" in text or "...." in text or "……" in text:
        text = _answers().after_question.sub(_after_colon, text)
    if text.count(":") + text.count("：") > 1:
        text = _answers().before_next_field.sub(lambda field: field[0][:-1] + ",", text)
    return text


def _has_boxes(text: str) -> bool:
    """Without a box of another kind, an X in brackets is only a name that was struck out."""
    may_have = (_SHORT_BRACKET if text.isascii() else _BOX_CHARACTER).search(text)
    return bool(may_have) and any("x" not in box[0].lower() for box in _BOX.finditer(text))


def _read_boxes(line: str, form_has_tick: bool) -> str:
    boxes = list(_BOX.finditer(line))
    is_ticked = any(box["ticked"] for box in boxes)
    boxes = [box for box in boxes if is_ticked or box["empty"]]
    if not boxes:
        return line
    options = _options(line, boxes)
    if not is_ticked and any(map(_is_answer, options)):
        # Nobody answered, so the question goes too.
        start = max(line.rfind(stop, 0, min(boxes[0].start(), options[0].start())) for stop in ".。") + 1
        end = max(boxes[-1].end(), options[-1].end())
        return line[:start].ljust(end) + line[end:]
    if not (form_has_tick or _are_options(line, boxes, options)):
        return line
    has_check = "√" in line or "✓" in line
    characters = list(line)
    for box, option in zip(boxes, options, strict=True):
        characters[box.start() : box.end()] = " " * len(box[0])
        if not box["ticked"] or (has_check and "×" in box[0]):
            characters[option.start() : option.end()] = " " * len(option[0])
        elif not _is_answer(option):
            characters[box.start()] = ","
    for box, option in zip(boxes, options, strict=True):
        if box["ticked"] and _is_answer(option):
            _replace_space(characters, option.start("answer") - 1, ":")
            _replace_space(characters, option.end("answer"), ",")
    return "".join(characters)


def _is_answer(option: re.Match[str]) -> bool:
    return option.lastgroup == "answer"


def _are_options(line: str, boxes: list[re.Match[str]], options: list[re.Match[str]]) -> bool:
    """Whether empty boxes in a text without a tick are a form's, and not bullets or blanks in a sentence."""
    if all(box[0] == "☐" for box in boxes):
        return True
    first = min(boxes[0].start(), options[0].start())
    stands_apart = not line[:first].strip() or line[:first].rstrip().endswith((":", "："))
    is_sentence = line.rstrip().endswith((".", "。"))
    return (
        stands_apart and not is_sentence and all(len(option[0].strip().encode()) <= _SHORT_OPTION for option in options)
    )


def _options(line: str, boxes: list[re.Match[str]]) -> list[re.Match[str]]:
    """The words of each box. They stand before it if the line starts with words and ends in a box."""
    boxes_trail = line[: boxes[0].start()].strip() and not line[boxes[-1].end() :].strip(" \t　.。;；")
    options = []
    for number, box in enumerate(boxes):
        if boxes_trail:
            start = max(boxes[number - 1].end() if number else 0, box.start() - _LONGEST_OPTION)
            option = _answers().before_box.search(line, start, box.start())
            option = option or _TRAILING_OPTION.search(line, start, box.start())
        else:
            end = boxes[number + 1].start() if number + 1 < len(boxes) else len(line)
            option = _answers().after_box.match(line, box.end(), end) or _LEADING_OPTION.match(line, box.end(), end)
        assert option  # the last pattern of each kind also matches nothing
        options.append(option)
    return options


def _replace_space(characters: list[str], at: int, mark: str) -> None:
    if 0 <= at < len(characters) and characters[at].isspace():
        characters[at] = mark


def _joined_to_question(answer: re.Match[str]) -> str:
    """A lone "None" may also be another cell of the report, so it must follow a colon or a short line closely."""
    before = answer.string[max(answer.start() - _LONGEST_QUESTION - 1, 0) : answer.start()]
    question = before.rpartition("\n")[2]
    is_next_line = answer[0].count("\n") <= 1 and len(question.strip()) > 0 and len(question) <= _LONGEST_QUESTION
    if question.rstrip().endswith((":", "：")):
        return _after_colon(answer)
    has_own_answer = ":" in question or "：" in question
    return _after_colon(answer) if is_next_line and not has_own_answer else answer[0]


def _after_colon(answer: re.Match[str]) -> str:
    gap = answer.start("answer") - answer.start()
    return ":".ljust(gap) + answer[0][gap:]
