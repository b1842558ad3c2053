"""A prompt for a language model, and the parsing of its answer against a JSON schema."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from incicode.errors import needs_extra
from incicode.llm.apis import NoAnswerError
from incicode.messages import tr, translatable
from incicode.yamlfile import load_yaml

Schema = Mapping[str, Any]

TEMPLATES = load_yaml(Path(__file__).with_name("prompts.yaml"))
"""The text of the built-in prompts, by name."""

# Servers read a chat template's special tokens (<|im_start|>, [INST]) wherever they stand.
_SPECIAL_TOKEN = re.compile(r"<|\[(?=/?[A-Z_]+\])")
# Where the chat template opens the thoughts, an answer only closes them.
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)
_JSON_START = re.compile(r"[{\[]")
# These only keep a small model from running on. Not every API enforces them, and a longer answer is no worse.
_BOUNDS = ("maxLength", "maxItems")


@dataclass(frozen=True, slots=True, repr=False)
class Prompt:
    """A question for a language model, with the instructions kept apart from the data.

    Attributes
    ----------
    instructions : str
        What the model is to do. It is sent as the system message.
    data : any JSON value
        What the model is to work on. Put every untrusted text here, such as a report.
    schema : mapping, optional
        The JSON schema of the answer. Without one, the answer is plain text.

    Examples
    --------
    >>> prompt = Prompt("Is anyone hurt?", {"report": "He cut his hand."}, {"enum": ["yes", "no"]})
    >>> prompt.user
    '{"report": "He cut his hand."}'
    """

    instructions: str
    data: Any
    schema: Schema | None = None

    @property
    def system(self) -> str:
        """The system message. It spells the schema out, since llama.cpp never shows that to the model."""
        shape = [TEMPLATES["schema"], json.dumps(self.schema, ensure_ascii=False)] if self.schema else []
        return "\n".join([self.instructions.strip(), "", TEMPLATES["data"], *shape])

    @property
    def user(self) -> str:
        """The user message: the data as JSON, with the special tokens of chat templates escaped."""
        text = json.dumps(self.data, ensure_ascii=False).encode(errors="backslashreplace").decode()
        return _SPECIAL_TOKEN.sub(lambda mark: f"\\u{ord(mark[0]):04x}", text)

    def __repr__(self) -> str:
        return f"<Prompt {self.instructions[:40]!r}...>"


def parse_answer(answer: str, schema: Schema | None) -> Any:
    """The value of an answer. Raises `NoAnswerError` if it breaks the schema, which not every server enforces."""
    if schema is None:
        return answer
    with needs_extra("llm", translatable("A language model")):
        from jsonschema import Draft202012Validator
        from jsonschema.validators import extend

    validator = extend(Draft202012Validator, dict.fromkeys(_BOUNDS, lambda *_: ()))(schema)
    valid, why = [], tr("the answer is not JSON")
    for found in _json_values(answer):
        value = _match_enums(found, schema)
        fault = next(validator.iter_errors(value), None)
        if fault:
            why = tr("the answer breaks the schema ('{rule}' at {place})", rule=fault.validator, place=fault.json_path)
        elif value not in valid:
            valid.append(value)
    if len(valid) != 1:
        raise NoAnswerError(tr("the reply holds several answers that differ") if valid else why)
    return valid[0]


def _json_values(answer: str) -> Iterator[Any]:
    """The answer as JSON, or else each value that stands among its prose and fences, but not in its thoughts."""
    try:
        yield json.loads(answer)
    except (ValueError, RecursionError):
        text, end = _THOUGHTS.sub("", answer), 0
        while start := _JSON_START.search(text, end):
            try:
                value, end = json.JSONDecoder().raw_decode(text, start.start())
                yield value
            except (ValueError, RecursionError) as error:
                end = max(getattr(error, "pos", len(text)), start.end())


def _match_enums(value: Any, schema: Any) -> Any:
    """The value with each choice spelt as the schema lists it: models write "Yes" for "yes", and 1 for "1"."""
    if not isinstance(schema, Mapping):
        return value
    if isinstance(value, dict):
        return {name: _match_enums(item, schema.get("properties", {}).get(name)) for name, item in value.items()}
    if isinstance(value, list):
        return [_match_enums(item, schema.get("items")) for item in value]
    alike = [option for option in schema.get("enum", ()) if str(option).casefold() == str(value).casefold()]
    return alike[0] if len(alike) == 1 else value


def object_schema(**properties: Schema) -> Schema:
    """The schema of an object with just these properties, in this order, as OpenAI's strict mode demands."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def array_schema(items: Schema, max_items: int) -> Schema:
    """The schema of a list."""
    return {"type": "array", "items": items, "maxItems": max_items}


def enum_schema(values: Iterable[object]) -> Schema:
    """The schema of a string that is one of these values."""
    return {"type": "string", "enum": [str(value) for value in values]}
