"""A question as it is put to a model: our instructions, the user's data, and the shape of the answer."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from incicode.errors import needs_extra
from incicode.llm.errors import NoAnswerError
from incicode.llm.masking import Masks
from incicode.yamlfile import load_yaml

Schema = Mapping[str, Any]

# Servers read a chat template's own marks (<|im_start|>, [INST]) wherever they stand.
_TEMPLATE_MARK = re.compile(r"<|\[(?=/?[A-Z_]+\])")
_WRAPPING = re.compile(r"\A(?:<think>.*?</think>)?\s*(?:```(?:json)?)?|```\Z", re.DOTALL)
# These only keep a small model from running on. Not every API enforces them, and a longer answer is no worse.
_BOUNDS = ("maxLength", "maxItems")


@cache
def wording() -> dict[str, str]:
    """The prompts' texts, by name."""
    return dict(load_yaml(Path(__file__).with_name("prompts.yaml")))


@dataclass(frozen=True, slots=True)
class Prompt:
    """`data` is any JSON value, and the place for every text that is not ours. Without a schema, the answer is text."""

    instructions: str
    data: Any
    schema: Schema | None = None

    def masked(self, masks: Masks) -> "Prompt":
        return Prompt(*masks.hide([self.instructions, self.data, self.schema]))

    @property
    def system(self) -> str:
        """It spells the schema out, since llama.cpp never shows that to the model."""
        shape = [wording()["schema"], json.dumps(self.schema, ensure_ascii=False)] if self.schema else []
        return "\n".join([self.instructions.strip(), "", wording()["data"], *shape])

    @property
    def user(self) -> str:
        """One JSON value, from whose strings no text can break out."""
        text = json.dumps(self.data, ensure_ascii=False).encode(errors="backslashreplace").decode()
        return _TEMPLATE_MARK.sub(lambda mark: f"\\u{ord(mark[0]):04x}", text)

    def read(self, answer: str) -> Any:
        """The value of an answer. It is checked here, since a server may answer 200 without enforcing the schema."""
        if self.schema is None:
            return answer
        with needs_extra("llm", "A language model"):
            from jsonschema import Draft202012Validator
            from jsonschema.validators import extend

        try:
            value = json.loads(_WRAPPING.sub("", answer.strip()))
        except (ValueError, RecursionError):
            raise NoAnswerError("the answer is not JSON") from None
        validator = extend(Draft202012Validator, dict.fromkeys(_BOUNDS, lambda *_: ()))
        if fault := next(validator(self.schema).iter_errors(value), None):
            raise NoAnswerError(f"the answer breaks the schema ('{fault.validator}' at {fault.json_path})")
        return value


def record(**properties: Schema) -> Schema:
    """An object with just these properties, in this order, as OpenAI's strict mode demands."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def choice(values: Any) -> Schema:
    return {"type": "string", "enum": [str(value) for value in values]}
