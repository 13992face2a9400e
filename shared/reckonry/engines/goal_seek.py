"""The one goal seek: the least whole step at which a metric reaches a goal."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache

from reckonry.units.money import ZERO

RATE_STEP = Decimal("0.0001")
"""How finely a break-even percent is found: on a mortgage, a hundredth of a point moves hundreds of dollars."""

# Guesses allowed beyond what halving alone would need.
_SPARE_GUESSES = 10


def least_reaching(
    metric: Callable[[int], Decimal], goal: Decimal, low: int, high: int, near_enough: Decimal = ZERO
) -> int | None:
    """The least step from `low` to `high` whose metric is at least `goal`. The metric must never fall.

    Interpolation solves a straight line in a few guesses, and Anderson-Bjorck weighting a curve. Each guess is kept
    near enough to the middle that the worst case stays within `_SPARE_GUESSES` of halving. It stops early at
    a step that passes the goal by less than `near_enough`.
    """
    short = goal - metric(low)
    if short <= 0:
        return low
    over = gap = metric(high) - goal
    if over < 0:
        return None
    widest, reached_before = 1 << ((high - low).bit_length() + _SPARE_GUESSES), None
    while high - low > 1 and not 0 <= gap < near_enough:
        widest //= 2
        guess = low + int((high - low) * short / (short + over))
        guess = min(max(guess, low + 1, high - widest), high - 1, low + widest)
        gap = metric(guess) - goal
        if reached := gap >= 0:
            short *= _weight(gap, over) if reached_before else 1
            high, over = guess, gap
        else:
            over *= _weight(-gap, short) if reached_before is False else 1
            low, short = guess, -gap
        reached_before = reached
    return high


def _weight(gap: Decimal, gap_before: Decimal) -> Decimal:
    """For the end that has stood still twice, so that the next guess falls nearer to it."""
    return 1 - gap / gap_before if gap < gap_before else Decimal("0.25")


def break_even(gap: Callable[[Decimal], Decimal], low: int, high: int, step: Decimal) -> Decimal | None:
    """The multiple of `step` from `low` to `high` nearest to where `gap` changes sign; None if it does not."""

    @cache
    def gap_at(steps: int) -> Decimal:
        return gap(steps * step)

    first, last = int(low / step), int(high / step)
    if gap_at(first) * gap_at(last) > 0 or gap_at(first) == gap_at(last):
        return None
    direction = 1 if gap_at(last) > gap_at(first) else -1
    past = least_reaching(lambda steps: direction * gap_at(steps), ZERO, first, last)
    return None if past is None else min(past, max(past - 1, first), key=lambda steps: abs(gap_at(steps))) * step
