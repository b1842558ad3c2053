"""Step 3: each scheme's model, which only a better one replaces. All that ever coded a report are kept."""

import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from incicode.coding.corrections import Corrections
from incicode.coding.pack_source import PackSource
from incicode.coding.teaching import training_reports
from incicode.files import written_whole
from incicode.office.folder import Folder
from incicode.office.records import Record, frame_of
from incicode.packmodel.learning import Trial, better_model
from incicode.packmodel.model import PackModel
from incicode.rules.engine import RuleEngine

_MOST_KEPT = 5000  # of the reports that people coded before, the latest teach


def own_model(folder: Folder, scheme: str, engine: RuleEngine) -> PackModel | None:
    """The model that the office has taught, if it still fits the scheme."""
    path = _current_path(folder, scheme)
    model = PackModel.load(path) if path.exists() else None
    return model if model and model.suits(engine.taxonomy) else None


def retrain(
    folder: Folder, scheme: str, source: PackSource, records: Sequence[Record], corrections: Corrections
) -> list[Trial]:
    """Teach a scheme's model from people's answers, and give the trials of the labels for which it did better."""
    names = source.own_names
    decisions = [replace(each, label=names[each.label]) for each in corrections.decisions if each.label in names]
    decided = {decision.fingerprint for decision in decisions}
    kept = [record for record in records if record.kept.keys() & names and record.fingerprint not in decided]
    answered = [*kept[-_MOST_KEPT:], *(record for record in records if record.fingerprint in decided)]
    if not answered:
        return []
    frame = frame_of(answered, source.engine.columns, all_columns=False)
    for name, own in names.items():
        frame[own] = pd.Series([record.kept.get(name, [None])[0] for record in answered], dtype=object)
    known = {record.fingerprint for record in answered}
    applicable = Corrections(decision for decision in decisions if decision.fingerprint in known)
    taught = training_reports(frame, source.engine, applicable, {own: own for own in names.values()})
    learning = better_model(taught, source.engine, source.model, jobs=-1)
    if learning is None:
        return []
    learning.model.save(_current_path(folder, scheme))
    shown = {own: name for name, own in names.items()}
    return [trial._replace(label=shown[trial.label]) for trial in learning.trials if trial.kept]


def keep_for_tracing(folder: Folder, source: PackSource) -> None:
    """Keep a copy of the rules and the model that are about to code, under the fingerprints that the outputs give."""
    rules = folder.records / "packs" / f"{source.rules_version}.zip"
    if not rules.exists():
        rules.parent.mkdir(exist_ok=True)
        with (
            written_whole(rules, folder=folder.work) as partial,
            zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for name, text in source.engine.to_files().items():
                archive.writestr(name, text)
    if source.model and not (model := rules.with_name(f"{source.model.fingerprint[:8]}.model")).exists():
        source.model.save(model)


def _current_path(folder: Folder, scheme: str) -> Path:
    name = re.sub(r"\W+", "-", scheme.lower()).strip("-")
    return folder.records / f"{name}.model"
