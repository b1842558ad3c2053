"""What `code` and `review` say of the codes' accuracy: what to expect, and what spot checks have measured."""

from typing import TYPE_CHECKING

from incicode.locales import label_name
from incicode.measure import ENOUGH_SPOT_CHECKS, Measure
from incicode.messages import tr, trn

if TYPE_CHECKING:
    from incicode.coding.questions import Doubt
    from incicode.outlook import Outlook

_GOALS = (0.9, 0.95)
_WORTH_SAYING = 0.02


def about(label: str, said: str) -> str:
    """A line on one label."""
    return tr("{label}: {said}", label=label_name(label), said=said)


def sentence(clause: str) -> str:
    """A clause with its full stop."""
    return tr("{clause}.", clause=clause)


def expectation(outlook: "Outlook", label: str) -> str:
    """Such as "about 7 in 10 right now; 9 in 10 after the first 400 questions"."""
    curve = list(outlook.curve(label))
    at_first, (questions, at_best) = curve[0][1].f1, curve[-1]
    now = in_ten(at_first)
    for goal in _GOALS:
        if at_first + _WORTH_SAYING <= goal <= at_best.f1 and in_ten(goal) != now:
            needed = next(answered for answered, expected in curve if expected.f1 >= goal)
            return trn(
                "about {now} right now; {then} after the first {count:,} question",
                "about {now} right now; {then} after the first {count:,} questions",
                needed,
                now=now,
                then=in_ten(goal),
            )
    if in_ten(at_best.f1) != now:
        return trn(
            "about {now} right now; {then} after {count:,} question",
            "about {now} right now; {then} after all {count:,} questions",
            questions,
            now=now,
            then=in_ten(at_best.f1),
        )
    return tr("about {now} right now", now=now)


def measured(measure: Measure) -> str:
    """The machine's precision and recall in the spot checks, with their intervals."""
    return tr(
        "precision {precision} and recall {recall}, as measured on your {count:,} spot checks, before any answers",
        precision=measure.precision,
        recall=measure.recall,
        count=measure.reports,
    )


def too_few(measure: Measure | None) -> str:
    """How far the office is from a figure of its own."""
    done = measure.reports if measure else 0
    return tr("{needed} spot checks will measure it on yours ({done} so far)", needed=ENOUGH_SPOT_CHECKS, done=done)


def shortfall(doubt: "Doubt", precision: float) -> str:
    """Why more is asked than usual."""
    assert doubt.shortfall
    if doubt.sure == 1:
        asked = tr("every code is asked about")
    else:
        asked = tr("a code now stands only from {share:.0%}", share=doubt.sure)
    return tr(
        "More is asked, since spot checks found {right:,} of {total:,} sure codes right, "
        "short of the {precision:.0%} that is promised; {asked}.",
        right=doubt.shortfall.right,
        total=doubt.shortfall.total,
        precision=precision,
        asked=asked,
    )


def in_ten(share: float) -> str:
    """A share as people say it."""
    return tr("19 in 20") if share >= 0.95 else tr("{tenths} in 10", tenths=round(10 * share))


def promise(code: str, recall: float, queued: float) -> str:
    """A promise of recall, and the share of all reports that it sends to review."""
    if queued:
        cost = tr("sends {share:.1%} of all reports to review", share=max(queued, 0.001))
    else:
        cost = tr("costs no more review")
    return tr(
        "At least {percent:g}% of the true '{code}' should be found or queued; that {cost}.",
        percent=100 * recall,
        code=code,
        cost=cost,
    )
