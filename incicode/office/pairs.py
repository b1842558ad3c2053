"""The likely pairs among all of an office's reports. Only a month that has changed is searched again."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from incicode.coding.corrections import Corrections
from incicode.coding.pairs import Identity, Pair, settle
from incicode.duplicates.profiles import profiles_of
from incicode.duplicates.proposals import Proposal, months_of, propose
from incicode.office.records import Record, frame_of
from incicode.office.state import digest_of


def likely_pairs(records: Sequence[Record], corrections: Corrections, known: dict[str, list[Any]]) -> dict[int, Pair]:
    """The pairs, by the later report's number. `known` keeps each month's digest and proposals."""
    by_month: defaultdict[str, list[Record]] = defaultdict(list)
    identities: dict[int, Identity] = {}
    dated = sorted((record for record in records if record.date), key=attrgetter("date"))
    for written, group in groupby(dated, key=attrgetter("date")):
        day, own = datetime.date.fromisoformat(written), list(group)
        identities |= {record.number: Identity(record.id, record.fingerprint, day, record.former) for record in own}
        for month in months_of(day):
            by_month[month] += own
    proposals: list[Proposal] = []
    for month, own in sorted(by_month.items()):
        digest = digest_of([(record.number, record.revision) for record in own])
        if month not in known or known[month][0] != digest:
            profiles = profiles_of(frame_of(own), [record.number for record in own])
            known[month] = [digest, propose(month, list(profiles))]
        proposals += map(Proposal._make, known[month][1])
    return settle(proposals, identities, corrections)
