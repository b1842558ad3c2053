"""`PackModel`: for each language a scorer and a layer for each label, beside the rules that they were fitted to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from incicode.classify import Array, State
from incicode.classify.modelfile import PACK_MODEL, fingerprint, is_pack_model, opened_model, write_model
from incicode.errors import ModelError
from incicode.files import StrPath
from incicode.messages import tr
from incicode.packmodel.features import SentenceBatch
from incicode.packmodel.layer import Estimates, Layer
from incicode.packmodel.scorer import TextScorer, TextScores
from incicode.packmodel.signals import FIRST_WEIGHTS, Signals
from incicode.rules import DEFAULT_PACK
from incicode.rules.engine import RuleEngine
from incicode.scheme import BUILT_IN, OWN
from incicode.taxonomy import Label, Taxonomy

MODEL_FILE = "pack.model"


@dataclass(frozen=True)
class Stack:
    """The model of one language."""

    scorer: TextScorer
    layers: Sequence[Layer]

    def signals(self, batch: SentenceBatch, scores: TextScores | None = None) -> Iterator[tuple[Layer, Signals]]:
        """Each layer with its signals, by the scorer's own scores unless others are given."""
        scores = scores or self.scorer.scores(batch)
        first = 0
        for layer in self.layers:
            following = first + len(layer.codes)
            yield layer, layer.signals(batch, scores.columns(slice(first, following)))
            first = following

    def estimates(self, batch: SentenceBatch) -> dict[str, Estimates]:
        """The probability and the evidence of every code, by label."""
        return {layer.label: layer.estimates(batch, signals) for layer, signals in self.signals(batch)}


@dataclass(frozen=True, eq=False, repr=False)
class PackModel:
    """A model that weighs a pack's findings against a report's words. `Coder` uses the one in the pack's folder.

    `fit_pack_model` and `learn` make one. It keeps a copy of the rules that it was fitted to. Wherever a pack's rules
    have since come to find something else, they have the last word.

    Attributes
    ----------
    rules : mapping
        The text of each file of those rules.
    stacks : mapping
        What was learnt, for each language.
    learnt : ndarray
        The hashes of an office's reports whose answers it has learnt from.
    from_built_in : bool
        Whether it is a built-in model, or was taught from one.

    Examples
    --------
    >>> incicode.PackModel.of("aviation")
    <PackModel of category, causes, in zh, en>
    """

    rules: Mapping[str, str]
    stacks: Mapping[str, Stack]
    learnt: Array = field(default_factory=lambda: np.empty(0, np.uint64))
    from_built_in: bool = False

    @classmethod
    def of(cls, pack: RuleEngine | StrPath = DEFAULT_PACK) -> "PackModel | None":
        """The model of a pack, or else that of the nearest pack which it extends, if there is one.

        Parameters
        ----------
        pack : str, path or RuleEngine

        Returns
        -------
        PackModel or None
        """
        engine = RuleEngine.load(pack)
        for folder in reversed(engine.pack.folders if engine.pack.reference else []):
            if (path := folder / MODEL_FILE).exists():
                return _loaded(path, path.stat().st_mtime_ns, path.stat().st_size)
        return None

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Read a file that `save` wrote. No code runs. A damaged, foreign or newer file raises `ModelError`.

        Parameters
        ----------
        path : str or path

        Returns
        -------
        PackModel
        """
        with opened_model(path) as (_, state):
            if not is_pack_model(path):
                raise ModelError(tr("it is a classifier; `incicode train` without --label makes a pack's model"))
            stacks = {str(language): _stack_of(stack) for language, stack in state["stacks"].items()}
            rules = {str(name): str(text) for name, text in state["rules"].items()}
            return cls(rules, stacks, state["learnt"].astype(np.uint64), bool(state["from_built_in"]))

    def save(self, path: StrPath, *, force: bool = False) -> None:
        """Write one zip that holds no pickle.

        Parameters
        ----------
        path : str or path
            The file. As `pack.model` in a pack's folder, it becomes that pack's model.
        force : bool, default False
            Whether to replace a file that is not a model.
        """
        manifest = {"kind": PACK_MODEL, "labels": self.labels, "languages": list(self.stacks)}
        write_model(path, manifest, self._state(), force, compress_arrays=True)

    @property
    def labels(self) -> list[str]:
        """The labels that it answers."""
        return list(dict.fromkeys(layer.label for stack in self.stacks.values() for layer in stack.layers))

    @cached_property
    def fingerprint(self) -> str:
        """A digest of what was learnt, which saving and loading leave as it is."""
        return fingerprint(self._state())

    @property
    def reference(self) -> str:
        """What an output records of it: whether it has learnt from the user's reports, and which model it is."""
        return f"{OWN if len(self.learnt) else BUILT_IN} {self.fingerprint[:8]}"

    def suits(self, taxonomy: Taxonomy) -> bool:
        """Whether a pack has every label that it was trained on, with all their codes."""
        layers = [layer for stack in self.stacks.values() for layer in stack.layers]
        return all(taxonomy.codes(layer.label).keys() >= set(layer.codes) for layer in layers)

    def lacks(self, taxonomy: Taxonomy) -> set[str]:
        """The codes that a pack has added to its labels since it was trained."""
        layers = [layer for stack in self.stacks.values() for layer in stack.layers]
        return {code for layer in layers for code in taxonomy.codes(layer.label) if code not in layer.examples}

    def answers(self, label: Label) -> bool:
        """Whether it was trained on a label of this name and shape, with some of these codes."""
        layers = [layer for stack in self.stacks.values() for layer in stack.layers if layer.label == label.name]
        return any(each.multilabel == label.multilabel and label.codes.keys() & each.codes for each in layers)

    def is_fitted_to(self, engine: RuleEngine) -> bool:
        """Whether a pack's files are just those that the model was fitted to."""
        return self.rules == engine.to_files()

    def own_engine(self, engine: RuleEngine) -> RuleEngine:
        """The rules that the model was fitted to. They are read afresh only if they are not these."""
        return engine if self.is_fitted_to(engine) else RuleEngine.from_files(self.rules)

    def __repr__(self) -> str:
        return f"<PackModel of {', '.join(self.labels)}, in {', '.join(self.stacks)}>"

    def _state(self) -> State:
        stacks = {language: asdict(stack) for language, stack in self.stacks.items()}
        return {"rules": dict(self.rules), "stacks": stacks, "learnt": self.learnt, "from_built_in": self.from_built_in}


@lru_cache(maxsize=4)
def _loaded(path: Path, modified: int, size: int) -> PackModel:
    return PackModel.load(path)


def _stack_of(state: State) -> Stack:
    """Raises a `ValueError` unless the parts fit each other, as they may not in a file made by hand."""
    stack = Stack(TextScorer.from_state(state["scorer"]), list(map(Layer.from_state, state["layers"])))
    terms, codes = stack.scorer.terms, sum(len(layer.codes) for layer in stack.layers)
    shapes = [(terms.idf, terms.keys.shape)]
    for weights in (stack.scorer.sentence_weights, stack.scorer.report_weights):
        shapes += [(weights.steps, (len(terms.keys), codes)), (weights.step, (codes,)), (weights.bias, (codes,))]
    for layer in stack.layers:
        shapes.append((layer.weights, (len(layer.codes), len(FIRST_WEIGHTS))))
        if layer.words:
            shapes.append((layer.words.weights, (len(layer.words.terms.keys), len(layer.codes))))
    if any(array.shape != shape or not np.isfinite(array).all() for array, shape in shapes):
        raise ValueError(tr("its arrays do not fit its codes"))
    return stack
