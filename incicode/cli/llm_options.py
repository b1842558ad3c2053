"""The arguments of every command that can ask a language model."""

import argparse
from collections.abc import Iterable
from typing import Any

import incicode
from incicode.cli.console import console
from incicode.errors import InputError
from incicode.messages import tr
from incicode.taxonomy import Taxonomy

_SETTINGS = ("api", "key_env", "concurrency", "timeout", "max_tokens", "temperature")


def add_llm_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add --llm and its options, and give their group. Any option named --llm-... needs --llm."""
    group = parser.add_argument_group(tr("a language model (nothing is sent without --llm)"))
    add = group.add_argument
    add("--llm", metavar="URL", help=tr("its server, such as http://127.0.0.1:8080/v1"))
    add("--llm-model", metavar="NAME", help=tr("its name at that server"))
    add("--llm-api", type=str.lower, choices=("openai", "anthropic"), help=tr("default: openai, except at Anthropic"))
    add("--llm-key-env", metavar="VARIABLE", help=tr("the environment variable that holds the server's key"))
    add("--llm-names", metavar="FILE", help=tr("names to mask, one a line"))
    add(
        "--llm-mask",
        action=argparse.BooleanOptionalAction,
        help=tr("on by default; off only for this machine's server"),
    )
    add("--llm-cache", metavar="FOLDER", help=tr("where answers are kept, or none (default: ~/.cache/incicode/llm)"))
    add("--llm-concurrency", type=int, metavar="N", help=tr("the most requests under way at once (default: 4)"))
    add("--llm-timeout", type=float, metavar="SECONDS", help=tr("how long to wait for a reply (default: 300)"))
    add("--llm-max-tokens", type=int, metavar="N", help=tr("the longest answer (default: 4096)"))
    add(
        "--llm-temperature",
        type=float,
        metavar="T",
        help=tr("default: 0, and 0.7 for repeated runs; none for anthropic"),
    )
    add("--dry-run", action="store_true", help=tr("show a prompt and the count of calls; send and write nothing"))
    return group


def add_linking_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Add the model's arguments, and those for verifying its codes."""
    group = add_llm_arguments(parser)
    group.add_argument("--llm-no-judge", action="store_true", default=None, help=tr("do not have it verify its codes"))
    group.add_argument(
        "--llm-retries", type=int, metavar="N", help=tr("times to ask again after a code is rejected (default: 1)")
    )
    return group


def add_coding_arguments(parser: argparse.ArgumentParser, runs: int = 1) -> argparse._ArgumentGroup:
    """Add all those, and the arguments for examples and repeated runs."""
    group = add_linking_arguments(parser)
    add = group.add_argument
    add("--llm-examples", metavar="FILE", help=tr("coded reports, of which the nearest are shown to it"))
    add("--llm-shots", type=int, metavar="N", help=tr("how many examples to show (default: 4)"))
    add("--llm-runs", type=int, metavar="N", help=tr("independent runs, which vote (default: {runs})", runs=runs))
    return group


def language_model(args: argparse.Namespace) -> "incicode.llm.LanguageModel | None":
    """The model that the arguments name, if any. It connects on first use."""
    if args.llm is None:
        stray = [name for name, value in vars(args).items() if name.startswith("llm_") and value is not None]
        if stray or args.dry_run:
            option = [*stray, "dry_run"][0].replace("_", "-")
            raise InputError(tr("--{option} is about a language model; give --llm URL", option=option))
        return None
    from incicode.text.masking import read_names

    if not args.llm_model:
        raise InputError(tr("--llm needs --llm-model NAME; there is no default model"))
    options = _given(args, *_SETTINGS, "mask", "cache")
    if (args.llm_cache or "").lower() == "none":
        options["cache"] = False
    return incicode.llm.LanguageModel(
        args.llm, args.llm_model, names=read_names(args.llm_names) if args.llm_names else (), **options
    )


def llm_coder(
    args: argparse.Namespace,
    engine: "incicode.RuleEngine | None",
    models: "Iterable[incicode.IncidentClassifier]" = (),
    runs: int = 1,
) -> "incicode.llm.LLMCoder | None":
    """The coder that the arguments of `add_coding_arguments` name, if any."""
    if not (model := language_model(args)):
        return None

    if engine is None:
        raise InputError(tr("a language model takes its codes from a pack's taxonomy; name one with --rules"))
    if args.llm_shots is not None and not args.llm_examples:
        raise InputError(tr("--llm-shots needs --llm-examples FILE"))
    options: dict[str, Any] = {"runs": runs, "judge": not args.llm_no_judge}
    options |= _given(args, "shots", "retries", "runs")
    examples = incicode.read_reports(args.llm_examples) if args.llm_examples else None
    # Where a classifier has codes of its own for a label, the pack's are no answer to it.
    own = [each.label_ for each in models if engine.taxonomy.codes(each.label_).keys().isdisjoint(each.classes_)]
    labels = [name for name in engine.taxonomy.labels if name not in own]
    return incicode.llm.LLMCoder(model, engine, labels=labels, examples=examples, **options)


def llm_linker(args: argparse.Namespace, taxonomy: Taxonomy) -> "incicode.llm.LLMLinker | None":
    """The linker that the arguments of `add_linking_arguments` name, if any."""
    if not (model := language_model(args)):
        return None

    return incicode.llm.LLMLinker(model, taxonomy, judge=not args.llm_no_judge, **_given(args, "retries"))


def print_plan(plan: "incicode.llm.Plan", model: "incicode.llm.LanguageModel") -> None:
    """What --dry-run shows."""
    masking = tr("masked") if model.identifiers else tr("not masked")
    console().print(plan.prompt, soft_wrap=True)
    console().print()
    console().print(
        tr(
            "Nothing was sent. {model} at {url} would be asked about {reports:,} reports ({masking}). "
            "Calls: {calls:,}, of which {cached:,} are cached; at most {most:,} with verification and retries.",
            model=model.name,
            url=model.endpoint.url,
            reports=plan.reports,
            masking=masking,
            calls=plan.first_calls,
            cached=plan.cached,
            most=plan.most_calls,
        )
    )


def print_counts(asker: "incicode.llm.LLMCoder | incicode.llm.LLMLinker") -> None:
    """What the model was asked, and what became of its claims. A run that it never answered is an error."""
    if isinstance(asker, incicode.llm.LLMCoder):
        asker.check_answered()
    calls, counts = asker.model.calls, asker.counts
    console().print()
    console().print(
        tr(
            "Language model calls: {sent:,} sent, {cached:,} cached. "
            "Claims: {kept:,} kept, {invented:,} rejected for an invented quote, "
            "{unconfirmed:,} rejected by self-judgment. Unanswered: {failed:,}.",
            sent=calls["sent"],
            cached=calls["cached"],
            kept=counts["kept"],
            invented=counts["invented"],
            unconfirmed=counts["unconfirmed"],
            failed=counts["failed"],
        )
    )


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, f"llm_{name}")) is not None}
