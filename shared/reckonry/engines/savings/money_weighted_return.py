"""The yearly rates at which dated cash flows are worth nothing together: a spreadsheet's XIRR, with every root.

The unknown is the force of interest, ln(1 + rate). In it a loss of nearly everything is as easy to find as any rate.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from decimal import Decimal
from itertools import accumulate, pairwise, repeat
from math import asinh, exp, fsum, log, sinh
from operator import mul

DAYS_IN_YEAR = 365
_SCAN_CELLS = 240
_FINEST_SCAN = 0.25  # Of the force times the years spanned. The cells widen from there.
_ROUNDING_NOISE = 1e-13


class Flows:
    """Net amounts by day, in order."""

    def __init__(self, dated: Iterable[tuple[date, Decimal]]) -> None:
        net: defaultdict[date, Decimal] = defaultdict(Decimal)
        for day, amount in dated:
            net[day] += amount
        days = sorted(day for day, amount in net.items() if amount)
        self.years = [(day - days[0]).days / DAYS_IN_YEAR for day in days]
        self.amounts = [float(net[day]) for day in days]
        self._to_the_first = [-year for year in self.years]
        self._to_the_last = [self.years[-1] - year for year in self.years]

    def forces(self) -> list[float]:
        """Every force of interest that balances the flows, lowest first."""
        if len({amount > 0 for amount in self.amounts}) < 2:
            return []
        low, high = self._bounds()
        if (self.amounts[0] > 0) != (self.amounts[-1] > 0):
            force = _root(self._worth, low, high)
            if self._stays_invested(force):
                return [force]
        return self._scan(low, high)

    def _bounds(self) -> tuple[float, float]:
        """Beyond these the last flow, or the first, outweighs all the others."""
        total, years = 2 * fsum(map(abs, self.amounts)), self.years
        low = -log(total / abs(self.amounts[-1])) / (years[-1] - years[-2])
        return low, log(total / abs(self.amounts[0])) / years[1]

    def _discounted(self, force: float) -> list[float]:
        """Valued at whichever end keeps every exponent negative, so nothing overflows."""
        spans = self._to_the_first if force >= 0 else self._to_the_last
        return list(map(mul, self.amounts, map(exp, map(mul, spans, repeat(force)))))

    def _worth(self, force: float) -> float:
        return sum(self._discounted(force))

    def _slope(self, force: float) -> float:
        return fsum(map(mul, self._discounted(force), self.years))

    def _stays_invested(self, force: float) -> bool:
        """If the running balance at this rate never changes sign before the end, no other rate fits."""
        sign = 1 if self.amounts[0] > 0 else -1
        return all(sign * balance >= 0 for balance in accumulate(self._discounted(force)[:-1]))

    def _scan(self, low: float, high: float) -> list[float]:
        """Each turning point is found first, so that two close roots, or one that only touches zero, are not missed."""
        unit = _FINEST_SCAN / self.years[-1]
        first, last = asinh(low / unit), asinh(high / unit)
        worth, slopes = {}, []
        for cell in range(_SCAN_CELLS + 1):
            force = unit * sinh(first + (last - first) * cell / _SCAN_CELLS)
            discounted = self._discounted(force)
            worth[force] = sum(discounted)
            slopes.append((force, sum(map(mul, discounted, self.years))))
        for (left, before), (right, after) in pairwise(slopes):
            if min(before, after) < 0 <= max(before, after) and before * after != 0:
                turn = _root(self._slope, left, right)
                discounted = self._discounted(turn)
                touches = abs(fsum(discounted)) < _ROUNDING_NOISE * fsum(map(abs, discounted))
                worth[turn] = 0 if touches else fsum(discounted)
        points = sorted(worth.items())
        crossed = [(left, right) for (left, a), (right, b) in pairwise(points) if min(a, b) < 0 < max(a, b)]
        return sorted([force for force, value in points if not value] + [_root(self._worth, *cell) for cell in crossed])


def _root(function: Callable[[float], float], low: float, high: float) -> float:
    """By halving, which no shape of curve defeats. The function's sign must differ at the two ends."""
    starts_positive = function(low) > 0
    while high - low > 1e-12 * max(1, abs(low)):
        middle = (low + high) / 2
        low, high = (middle, high) if (function(middle) > 0) == starts_positive else (low, middle)
    return (low + high) / 2
