"""Whether a server read a whole prompt. Ollama drops what does not fit, and only its count of tokens shows that."""

import re
from dataclasses import replace

from incicode.llm.apis import Api, Reply, Request
from incicode.text.fold import HAN

TRUNCATED = "the server read only part of the prompt; raise its context length"

_WORD = re.compile(r"[A-Za-z]+|[0-9]+")
_HAN = re.compile(f"[{HAN}]")
# Less than any tokeniser in use needs.
_TOKENS_PER_WORD, _TOKENS_PER_HAN = 0.9, 0.35
# A cut prompt fills the context, or half of it and a few tokens more, and context lengths are round.
_ROUND, _SLACK = 1024, 4
_PADDING = " ." * 16


def was_truncated(api: Api, request: Request, reply: Reply) -> bool:
    """A count that is too low proves it. A round count is tried with a longer prompt, which must count higher."""
    if not reply.prompt_tokens:
        return False
    prompt = request.system + request.user
    fewest = _TOKENS_PER_WORD * len(_WORD.findall(prompt)) + _TOKENS_PER_HAN * len(_HAN.findall(prompt))
    if reply.prompt_tokens < fewest:
        return True
    if (reply.prompt_tokens + _SLACK) % _ROUND > 2 * _SLACK:
        return False
    longer = api.send(replace(request, user=request.user + _PADDING, max_tokens=len(_PADDING)))
    return longer.prompt_tokens <= reply.prompt_tokens
