"""What `code` and `review` say of the codes' accuracy: what to expect, and what spot checks have measured."""

from typing import TYPE_CHECKING

from incicode.measure import ENOUGH_SPOT_CHECKS, Measure

if TYPE_CHECKING:
    from incicode.coding.questions import Doubt
    from incicode.outlook import Outlook

_GOALS = ((0.9, "9 in 10"), (0.95, "19 in 20"))
_WORTH_SAYING = 0.02


def expectation(outlook: "Outlook", label: str) -> str:
    """Such as "about 7 in 10 right now; 9 in 10 after the first 400 questions"."""
    curve = list(outlook.curve(label))
    now, (questions, at_best) = curve[0][1].f1, curve[-1]
    said = f"about {_in_ten(now)} right now"
    for goal, words in _GOALS:
        if now + _WORTH_SAYING <= goal <= at_best.f1 and words != _in_ten(now):
            needed = next(answered for answered, expected in curve if expected.f1 >= goal)
            return f"{said}; {words} after the first {_questions(needed)}"
    if _in_ten(at_best.f1) != _in_ten(now):
        return f"{said}; {_in_ten(at_best.f1)} after {'all ' * (questions > 1)}{_questions(questions)}"
    return said


def measured(measure: Measure) -> str:
    """The machine's precision and recall in the spot checks, with their intervals."""
    checks = f"on your {measure.reports:,} spot checks, before any answers"
    return f"precision {measure.precision} and recall {measure.recall}, as measured {checks}"


def too_few(measure: Measure | None) -> str:
    """How far the office is from a figure of its own."""
    return f"{ENOUGH_SPOT_CHECKS} spot checks will measure it on yours ({measure.reports if measure else 0} so far)"


def shortfall(doubt: "Doubt", precision: float) -> str:
    """Why more is asked than usual."""
    assert doubt.shortfall
    asked = "every code is asked about" if doubt.sure == 1 else f"a code now stands only from {doubt.sure:.0%}"
    return (
        f"More is asked, since spot checks found {doubt.shortfall.right:,} of {doubt.shortfall.total:,} sure codes "
        f"right, short of the {precision:.0%} that is promised; {asked}."
    )


def _in_ten(share: float) -> str:
    return "19 in 20" if share >= 0.95 else f"{round(10 * share)} in 10"


def _questions(count: int) -> str:
    return f"{count:,} question{'s' * (count != 1)}"


def promise(code: str, recall: float, queued: float) -> str:
    """A promise of recall, and the share of all reports that it sends to review."""
    cost = f"sends {max(queued, 0.001):.1%} of all reports to review" if queued else "costs no more review"
    return f"At least {100 * recall:g}% of the true '{code}' should be found or queued; that {cost}."
