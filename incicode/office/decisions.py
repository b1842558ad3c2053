"""Decisions that no longer fit the office. They stay in their files, and apply again once they do."""

import logging
from collections.abc import Iterable, Sequence

from incicode.coded import DUPLICATE_OF, SEVERITY, Decision
from incicode.coding.corrections import Corrections
from incicode.io.columns import listed
from incicode.io.ids import is_position
from incicode.io.labels import respell
from incicode.messages import tr
from incicode.office.records import Record
from incicode.scheme import Scheme

log = logging.getLogger(__name__)

_NAMED = 5


def usable_corrections(corrections: Corrections, scheme: Scheme, records: Sequence[Record]) -> Corrections:
    """The decisions whose labels and codes the schemes have. A warning names the others, and those on no report."""
    labels = corrections.labels - {*scheme.labels, SEVERITY, DUPLICATE_OF}
    if labels:
        message = tr(
            "People's decisions on {labels} are not applied, since no scheme has that label. "
            "A table of codes gives its label its file's name",
            labels=listed(sorted(labels)),
        )
        log.warning(message)
    decided = {decision.id for decision in corrections.decisions if not is_position(decision.id)}
    known = {name for record in records for name, *_ in (*record.former, [record.id])}
    if strays := sorted(decided - known):
        message = tr("Some decisions fit no report of this office, such as those on {ids}", ids=listed(strays[:_NAMED]))
        log.warning(message)
    strange: set[str] = set()
    usable = with_known_codes((each for each in corrections.decisions if each.label not in labels), scheme, strange)
    warn_of_codes(strange)
    return corrections if len(usable) == len(corrections.decisions) else Corrections(usable)


def with_known_codes(decisions: Iterable[Decision], scheme: Scheme, strange: set[str]) -> list[Decision]:
    """The decisions whose codes the scheme has. The other codes are added to `strange`."""
    usable = []
    for decision in decisions:
        unknown: set[str] = set()
        if label := scheme.labels.get(decision.label):
            unknown = {*decision.codes, *filter(None, [decision.code])} - label.codes.keys()
            unknown = set(respell(unknown, label.codes).values()) - label.codes.keys() if unknown else unknown
        strange |= unknown
        if not unknown:
            usable.append(decision)
    return usable


def warn_of_codes(strange: set[str]) -> None:
    if strange:
        codes = listed(sorted(strange))
        log.warning(tr("People gave codes that the schemes lack, so the machine's stand there: {codes}", codes=codes))
