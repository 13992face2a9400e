"""The cheapest point along one line of choices, where the cost may dip more than once."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache

from reckonry.units.money import CENT, round_cents

Cost = tuple[Decimal, Decimal]
"""The bills, and the gain that is realized, which settles a tie."""

ROUNDING = 3 * CENT
"""What the rounding to cents can make one choice seem to save."""
_DIPS = 3
_GOLDEN = Decimal("0.382")


def is_cheaper(one: Cost, other: Cost) -> bool:
    return one[0] < other[0] - ROUNDING or (one[0] <= other[0] and one[1] < other[1] - 1)


def least_along(cost: Callable[[Decimal], Cost], points: Sequence[Decimal]) -> Decimal:
    """Narrows down each of the lowest dips that the points, which are in order, show."""
    cost = cache(cost)
    around = [points[max(place - 1, 0) : place + 2] for place in range(len(points))]
    dips = [near for point, near in zip(points, around, strict=True) if cost(point) == min(map(cost, near))]
    dips.sort(key=lambda near: min(map(cost, near)))
    tidy = min(points, key=cost)
    narrowed = min((_narrowed(cost, near[0], near[-1]) for near in dips[:_DIPS]), key=cost)
    return narrowed if is_cheaper(cost(narrowed), cost(tidy)) else tidy


def _narrowed(cost: Callable[[Decimal], Cost], low: Decimal, high: Decimal) -> Decimal:
    """A golden-section search, to about a dollar."""
    best = low + round_cents((high - low) * _GOLDEN)
    while high - low > 1:
        farther = high if high - best > best - low else low
        probe = best + round_cents((farther - best) * _GOLDEN)
        if cost(probe) < cost(best):
            best, probe = probe, best
        low, high = (probe, high) if probe < best else (low, probe)
    return best
