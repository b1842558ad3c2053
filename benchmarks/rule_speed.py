"""The rule engine on one core, with the whole aviation pack, beside its peers."""

import logging
import random
from collections.abc import Callable, Sequence
from functools import partial

import jieba
import spacy
from negspacy.negation import Negex  # noqa: F401 - registers the pipeline component

from benchmarks.common import cpu_timed, records, text_of
from incicode import RuleEngine
from incicode.cli.console import print_table

PEER_TERMS = 1500
ROUNDS = 5

Work = Callable[[Sequence[str]], object]


def spacy_peer(engine: RuleEngine) -> Work:
    """spaCy's entity ruler and negspaCy, given a sample of the pack's English keywords."""
    rules = [rule for rule in engine.pack.rules if rule.language == "en"]
    terms = sorted({term for rule in rules for term in (*rule.attribute, *rule.evaluation)})
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    ruler = nlp.add_pipe("entity_ruler", config={"phrase_matcher_attr": "LOWER"})
    ruler.add_patterns([{"label": "TERM", "pattern": term} for term in random.Random(0).sample(terms, PEER_TERMS)])
    nlp.add_pipe("negex")
    return lambda texts: [len(doc.ents) for doc in nlp.pipe(texts)]


def speeds(texts: Sequence[str], *contenders: Work) -> list[float]:
    """Million characters a second: each contender's best round, taken in turns."""
    rounds = [[cpu_timed(partial(work, texts))[1] for work in contenders] for _ in range(ROUNDS)]
    return [sum(map(len, texts)) / min(seconds) / 1e6 for seconds in zip(*rounds, strict=True)]


def main() -> None:
    engine = RuleEngine.load("aviation")
    jieba.setLogLevel(logging.WARNING)

    def ours(texts: Sequence[str]) -> object:
        return [len(engine.findings(text)) for text in texts]

    peers = {"spaCy + negspaCy": spacy_peer(engine), "jieba.lcut": lambda texts: [len(jieba.lcut(t)) for t in texts]}
    rows = []
    for data, count, peer in (
        ("asrs/train", 1000, "spaCy + negspaCy"),
        ("ntsb/narratives-train", 1000, "spaCy + negspaCy"),
        ("ntsb/train", 3000, "spaCy + negspaCy"),
        ("aviation-zh/train", 324, "jieba.lcut"),
        ("zh-real/news", 332, "jieba.lcut"),
    ):
        texts = [text_of(record) for record in random.Random(0).sample(records(data), count)]
        own, theirs = speeds(texts, ours, peers[peer])
        rows.append([data, own, peer, theirs, own / theirs])
    print_table(["data", "incicode", "peer", "peer's", "ratio"], rows, "Million characters a second")

    rows = []
    for name, phrase in (
        ("English", "the crew did not check and the engine failed "),
        ("Chinese", "机组未检查发动机故障"),
    ):
        narratives = [[phrase * (size // len(phrase))] for size in (250_000, 1_000_000)]
        seconds = [cpu_timed(partial(ours, narrative))[1] for narrative in narratives]
        rows.append([name, *seconds, seconds[1] / seconds[0]])
    print_table(
        ["language", "250,000", "1,000,000", "ratio (linear: 4)"], rows, "Seconds for one unpunctuated narrative"
    )


if __name__ == "__main__":
    main()
