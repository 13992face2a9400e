"""How far one part of a plan can go, or has to: the spending, the saving, or when work or saving stops."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, partial
from math import ceil
from typing import NamedTuple

import numpy as np

from reckonry.engines.goal_seek import least_reaching
from reckonry.engines.planning.levers import Lever
from reckonry.engines.planning.outlook import Choices, Outlook, SteadyCourse
from reckonry.engines.planning.paths import Paths, first_paths

_USUAL_OPTIMIZATIONS = 3
_MOST_OPTIMIZATIONS = 5
"""Only while no step has met the goal."""
_PATHS_FOR_A_GUESS = 300
_LEAST_OVERSHOOT = 0.004

_Test = Callable[[Outlook, Choices], float]


class LastingGoal(NamedTuple):
    """What it means for the money to last, and how the accounts are managed meanwhile."""

    markets: Paths | None
    success_percent: Decimal
    optimize: bool
    choices: Choices
    """Those that are kept to, unless `optimize` makes its own."""
    on_steady_path: bool = False
    """With markets, whether it has to last at the steady return as well."""

    def course(self, outlook: Outlook) -> SteadyCourse:
        return outlook.best if self.optimize else outlook.course(self.choices)

    def tests(self) -> list[_Test]:
        """Each gives what is left on the worst path that has to last, which is negative if it does not."""
        if self.markets is None:
            return [_steady_margin]
        return [self._market_margin, _steady_margin] if self.on_steady_path else [self._market_margin]

    def _market_margin(self, outlook: Outlook, choices: Choices) -> float:
        assert self.markets
        margins = np.sort(outlook.odds(choices, self.markets).margins)
        return float(margins[len(margins) - ceil(len(margins) * self.success_percent / 100)])


def _steady_margin(outlook: Outlook, choices: Choices) -> float:
    return outlook.course(choices).end.margin


def solve(outlook_at: Callable[[int], Outlook], lever: Lever, goal: LastingGoal) -> tuple[int, Outlook] | None:
    """The dollars or the age that just meets the goal, and the plan at it."""
    if goal.markets and len(goal.markets[0].real_growth) > 4 * _PATHS_FOR_A_GUESS:
        few = goal._replace(markets=first_paths(goal.markets, _PATHS_FOR_A_GUESS), optimize=False, on_steady_path=False)
        if lever.unit != 1 and (found := solve(outlook_at, lever, few)):  # An age has too few steps to gain by it.
            lever = lever._replace(guess=found[0] // lever.unit, stride=lever.stride // 8 + 1)
    search = _Search(outlook_at, lever, goal)
    step = search.least(goal.choices, lever.guess, lever.stride)
    if goal.optimize:
        step = search.with_optimizing(lever.steps[-1] if step is None else step)
    return None if step is None else (step * lever.unit, search.at(step))


class _Search:
    def __init__(self, outlook_at: Callable[[int], Outlook], lever: Lever, goal: LastingGoal) -> None:
        self._lever, self._tests = lever, goal.tests()
        self.at = cache(lambda step: outlook_at(step * lever.unit))

    def least(self, choices: Choices, guess: int, stride: int) -> int | None:
        steps = self._lever.steps
        for test in self._tests:
            found = _least(partial(self._margin, test, choices), steps, guess, stride)
            if found is None:
                return None
            steps, guess = range(found, steps.stop), found
        return guess

    def _margin(self, test: _Test, choices: Choices, step: int) -> float:
        return test(self.at(step), choices)

    def with_optimizing(self, step: int) -> int | None:
        """The best choices change with the step, so a step counts only once it has met the goal under its own."""
        known = None
        for attempt in range(_MOST_OPTIMIZATIONS):
            choices = self.at(step).best.choices
            if met := all(test(self.at(step), choices) >= 0 for test in self._tests):
                known = step
            tried_enough = attempt + 1 >= (_MOST_OPTIMIZATIONS if known is None else _USUAL_OPTIMIZATIONS)
            if (met and attempt) or tried_enough:
                break
            following = self.least(choices, step, self._lever.stride // 4 + 1)
            if following is None:
                break
            if not met:  # Overshoot by more each time, since the choices at the new step will differ again.
                overshoot = attempt * (abs(following - step) + int(_LEAST_OVERSHOOT * abs(step)))
                following = min(following + overshoot, self._lever.steps[-1])
            if following == step or (known is not None and following >= known):
                break
            step = following
        return known


def _least(margin_at: Callable[[int], float], steps: range, guess: int, stride: int) -> int | None:
    """Strides out from the guess until the margin changes sign, since plans far from it are costly to try."""
    margin = cache(lambda step: Decimal(margin_at(step)))
    low = high = min(max(guess, steps[0]), steps[-1])
    while margin(low) >= 0 and low > steps[0]:
        low, high, stride = max(low - stride, steps[0]), low, 2 * stride
    while margin(high) < 0 and high < steps[-1]:
        low, high, stride = high, min(high + stride, steps[-1]), 2 * stride
    return least_reaching(margin, Decimal(0), low, high)
