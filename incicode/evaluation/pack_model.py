"""Scoring a pack together with its model, as `code` uses the two."""

import numpy as np

from incicode.coding.pack_source import PackSource
from incicode.errors import InputError
from incicode.evaluation.labelled import Labelled
from incicode.evaluation.models import unlearnt
from incicode.evaluation.result import Evaluation
from incicode.evaluation.rules import pack_label_of
from incicode.files import StrPath
from incicode.io.conditions import needed_cells
from incicode.packmodel.model import PackModel
from incicode.rules.engine import RuleEngine
from incicode.scoring import report_key

_CHUNK = 500


def evaluate_pack_model(pack: RuleEngine | StrPath, labelled: Labelled, model: PackModel | None = None) -> Evaluation:
    """Score a pack with its model, before any questions. The user's reports that it learnt from are left out.

    Parameters
    ----------
    pack : str, path or RuleEngine
    labelled : Labelled
        The reports and their true codes, of any of the pack's labels.
    model : PackModel, optional
        A model in place of the pack's own.

    Returns
    -------
    Evaluation

    Examples
    --------
    >>> labelled = incicode.evaluation.Labelled.of(incicode.read_reports("examples/reports-en.csv"), "causes")
    >>> len(incicode.evaluation.evaluate_pack_model("aviation", labelled).predicted)
    32
    """
    engine = RuleEngine.load(pack)
    model, label = model or PackModel.of(engine), pack_label_of(engine.taxonomy, labelled)
    if not (model and model.answers(label)):
        raise InputError(
            f"the pack '{engine.taxonomy.name}' has no model of '{label.name}'; `incicode train` makes one"
        )
    keys = np.array(list(map(report_key, labelled.texts)), np.uint64)
    labelled = unlearnt(labelled, np.isin(keys, model.learnt))
    source, texts, cells = PackSource(engine, model), labelled.texts, needed_cells(labelled.reports, engine.pack)
    predicted = []
    for start in range(0, len(texts), _CHUNK):
        predictions = source.predict(texts[start : start + _CHUNK], cells[start : start + _CHUNK])
        predicted += [label.cell(prediction.codes[label.name]) for prediction in predictions]
    return Evaluation(labelled, predicted)
