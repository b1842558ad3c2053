"""The rule engine on one core, with the whole aviation pack, beside its peers."""

import logging
import random
from collections import Counter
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


def keywords(engine: RuleEngine) -> dict[str, list[str]]:
    """Two choices of English terms for the peer. Its time grows with its hits, so the choice matters."""
    rules = [rule for rule in engine.pack.rules if rule.language == "en"]
    every = sorted({term for rule in rules for term in (*rule.attribute, *rule.evaluation)})
    texts = [text_of(record) for record in records("ntsb/train") + records("asrs/train")]
    proofs = Counter(
        text[slice(*finding.parts[slot])].lower()
        for text in texts
        for finding in engine.extract(text)
        for slot in finding.parts.keys() & {"attribute", "evaluation"}
    )
    return {
        "most used terms": [term for term, _ in proofs.most_common(PEER_TERMS)],
        "random terms": random.Random(0).sample(every, PEER_TERMS),
    }


def spacy_peer(terms: Sequence[str]) -> Work:
    """spaCy's entity ruler and negspaCy."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    ruler = nlp.add_pipe("entity_ruler", config={"phrase_matcher_attr": "LOWER"})
    ruler.add_patterns([{"label": "TERM", "pattern": term} for term in terms])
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

    english = {f"spaCy + negspaCy, {choice}": spacy_peer(terms) for choice, terms in keywords(engine).items()}
    chinese = {"jieba.lcut": lambda texts: [len(jieba.lcut(text)) for text in texts]}
    rows = []
    for data, count, peers in (
        ("asrs/train", 1000, english),
        ("ntsb/narratives-train", 1000, english),
        ("ntsb/train", 3000, english),
        ("zh-real/news", 332, chinese),
        ("aviation-zh/train", 324, chinese),
    ):
        texts = [text_of(record) for record in random.Random(0).sample(records(data), count)]
        own, *others = speeds(texts, ours, *peers.values())
        rows += [[data, own, peer, theirs, own / theirs] for peer, theirs in zip(peers, others, strict=True)]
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
