"""The arguments of every command that can ask a language model."""

import argparse
from typing import TYPE_CHECKING, Any

from incicode.errors import InputError

if TYPE_CHECKING:
    from incicode.llm import LanguageModel

_SETTINGS = ("api", "key_env", "concurrency", "timeout", "max_tokens", "temperature")


def add_llm_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add --llm and its options, and give their group. Any option named --llm-... needs --llm."""
    group = parser.add_argument_group("a language model (nothing is sent without --llm)")
    add = group.add_argument
    add("--llm", metavar="URL", help="its server, such as http://127.0.0.1:8080/v1")
    add("--llm-model", metavar="NAME", help="its name at that server")
    add("--llm-api", type=str.lower, choices=("openai", "anthropic"), help="default: openai, except at Anthropic")
    add("--llm-key-env", metavar="VARIABLE", help="the environment variable that holds the server's key")
    add("--llm-names", metavar="FILE", help="names to mask, one a line")
    add("--llm-mask", action="store_true", default=None, help="mask also for this machine, as when it is a tunnel")
    add("--llm-cache", metavar="FOLDER", help="where answers are kept, or none (default: ~/.cache/incicode/llm)")
    add("--llm-concurrency", type=int, metavar="N", help="the most requests under way at once (default: 4)")
    add("--llm-timeout", type=float, metavar="SECONDS", help="how long to wait for a reply (default: 300)")
    add("--llm-max-tokens", type=int, metavar="N", help="the longest answer (default: 4096)")
    add("--llm-temperature", type=float, metavar="T", help="default: 0, and 0.7 for repeated runs; none for anthropic")
    add("--dry-run", action="store_true", help="show a prompt and the count of calls; send and write nothing")
    return group


def language_model(args: argparse.Namespace) -> "LanguageModel | None":
    """The model that the arguments name, if any. It connects on first use."""
    if args.llm is None:
        stray = [name for name, value in vars(args).items() if name.startswith("llm_") and value is not None]
        if stray or args.dry_run:
            raise InputError(f"--{[*stray, 'dry_run'][0].replace('_', '-')} is about a language model; give --llm URL")
        return None
    from incicode.llm import LanguageModel
    from incicode.llm.masking import read_names

    if not args.llm_model:
        raise InputError("--llm needs --llm-model NAME; there is no default model")
    options = _given(args, *_SETTINGS, "mask", "cache")
    if (args.llm_cache or "").lower() == "none":
        options["cache"] = False
    return LanguageModel(
        args.llm, args.llm_model, names=read_names(args.llm_names) if args.llm_names else (), **options
    )


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, f"llm_{name}")) is not None}
