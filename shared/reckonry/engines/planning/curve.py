"""A function of one amount, sampled from an exact engine so that thousands of amounts can be looked up at once."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Amounts = NDArray[np.float64]
Positions = NDArray[np.intp]

FAR = 1e18
"""Beyond any income that a plan reaches, so that no look-up falls off a curve's end."""

_FINEST = 1.0
_FOR_A_SLOPE = 200.0


class Curve(NamedTuple):
    x: Amounts
    y: Amounts

    def __call__(self, amounts: Amounts) -> Amounts:
        return np.interp(amounts, self.x, self.y)

    def inverse(self, values: Amounts) -> Amounts:
        """For a curve that never falls."""
        return np.interp(values, self.y, self.x)

    def cliffs(self, least_rise: float) -> Amounts:
        """The last amount before each jump up."""
        found: Amounts = self.x[:-1][(np.diff(self.x) <= 2 * _FINEST) & (np.diff(self.y) > least_rise)]
        return found


def through(function: Callable[[float], float], corners: Iterable[float]) -> Curve:
    """For a function that is straight between `corners`."""
    x = sorted({0.0, *corners, FAR})
    return Curve(np.array(x), np.array([function(amount) for amount in x]))


def staircase(function: Callable[[float], float], steps: Sequence[float]) -> Curve:
    """For a function that is level between `steps`, which are in order."""
    x = [0.0, *(step + side * _FINEST for step in steps for side in (-0.5, 0.5)), FAR]
    return Curve(np.array(x), np.array([function(amount) for amount in x[::2]]).repeat(2))


def sampled(
    function: Callable[[float], float],
    knots: Iterable[float],
    tolerance: float,
    *,
    has_corners: bool = False,
    is_level_beyond: bool = False,
) -> Curve:
    """Halves each stretch between `knots` until it is straight to within `tolerance`, or a dollar wide.

    A stretch with one corner is furthest from its chord at that corner, and at least half as far at its middle. So the
    curve is within twice the tolerance, unless two corners in one stretch hide each other: the knots keep those apart.
    With `has_corners`, a stretch is first tried as two straight lines, which takes three samples and not twenty.
    """
    known = {amount: function(amount) for amount in sorted({0.0, *knots})}
    last, stretches = max(known), list(pairwise(known))
    while stretches:
        low, high = stretches.pop()
        if high - low > _FINEST:
            middle = (low + high) / 2
            value = function(middle)
            if abs(value - (known[low] + known[high]) / 2) > tolerance:
                known[middle] = value
                if has_corners and (corner := _corner(function, known, low, high, tolerance)):
                    known[corner[0]] = corner[1]
                else:
                    stretches += [(low, middle), (middle, high)]
    known[FAR] = known[last] if is_level_beyond else function(FAR)
    x = sorted(known)
    return Curve(np.array(x), np.array([known[amount] for amount in x]))


def _corner(
    function: Callable[[float], float], known: dict[float, float], low: float, high: float, tolerance: float
) -> tuple[float, float] | None:
    """Where the lines through the two ends meet, if the function passes through that point and the middle."""
    step, middle = min((high - low) / 8, _FOR_A_SLOPE), (low + high) / 2
    first, last = (function(low + step) - known[low]) / step, (known[high] - function(high - step)) / step
    if first == last:
        return None
    x = low + (known[high] - known[low] - last * (high - low)) / (first - last)
    y = known[low] + first * (x - low)
    on_the_lines = y + (first if middle < x else last) * (middle - x)
    fits = low < x < high and abs(known[middle] - on_the_lines) <= tolerance and abs(function(x) - y) <= tolerance
    return (x, y) if fits else None
