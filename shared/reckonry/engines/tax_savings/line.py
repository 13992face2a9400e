"""The best point on one straight line through the amounts, from as few trials as its shape allows.

A tax is straight between its bends, so a bend lies where the stretches on either side of it meet, and the near side of
a known jump lies where its margin runs out.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import pairwise
from math import ceil, inf
from typing import NamedTuple

from reckonry.engines.goal_seek import least_reaching
from reckonry.units.money import ONE, ZERO

Amounts = tuple[int, ...]
"""Whole dollars, one for each lever."""

GRID = 50
"""The width of a row in the IRS's tables. Nothing finer shows on a return, other than a jump."""
NEARBY = 200
"""Far enough for a slope of a percent or two to show above the rounding."""
ROUNDING = 2
"""A gain of no more dollars than this may be only the rounding of the return's lines."""
_NOT_WORTH_A_TRIAL = 4
_MOST_GUESSES = 10
"""Past so many trials a line is curved or stepped, and halving is quicker than aiming."""


class Trial(NamedTuple):
    amounts: Amounts
    gain: float
    margins: tuple[Decimal, ...]
    """The distance to each known jump. It is negative on the dearer side."""

    def beats(self, other: "Trial") -> bool:
        return self.gain > other.gain + ROUNDING


def last_within(margin: Callable[[int], Decimal], inside: int, outside: int, near_enough: Decimal = ZERO) -> int:
    """The last whole number, on the way from `inside` to `outside`, whose margin is not negative."""
    back = 1 if inside > outside else -1
    steps = least_reaching(lambda steps: margin(outside + back * steps), ZERO, 0, abs(inside - outside), near_enough)
    return inside if steps is None else outside + back * steps


class _Stretch(NamedTuple):
    """The straight line through two trials."""

    distance: int
    gain: float
    slope: float

    def at(self, distance: float) -> float:
        return self.gain + self.slope * (distance - self.distance)


class Line(dict[int, Trial]):
    """The trials that have been made, by their distance from the start."""

    def __init__(
        self, trial_at: Callable[[int], Trial], lawful: Callable[[Trial], Trial], is_real: Callable[[int], bool]
    ) -> None:
        self.trial_at, self.lawful, self.is_real = trial_at, lawful, is_real

    def __missing__(self, distance: int) -> Trial:
        self[distance] = trial = self.trial_at(distance)
        return trial

    def best(self, length: int, *also: int) -> Trial:
        """The start of the line wins a tie, and then its end. `also` are distances that are worth a look."""
        self._sample(0, length)
        if self._is_beaten(0) and self._rises_to_its_end(length):
            return self[length]
        self._sample(min(NEARBY, length), *also)
        self._sample_jumps(cleared=True)
        if not self._is_beaten(0):
            return self[0]
        self._sample_jumps(cleared=False)
        while probe := max(self._probes(), default=None):
            self._sample(probe[1])
        if not self._is_beaten(length):
            self[length] = self.lawful(self[length])
        return self[self._top() if self._is_beaten(length) else length]

    def least_that_keeps(self, length: int) -> Trial:
        """The first row of a line that is level at its end."""
        goal, short, enough, guess = self[length].gain, [0], max(length - NEARBY, 0), float(NEARBY)
        while enough - short[-1] > GRID:
            if self[probe := _on_the_grid(guess, short[-1], enough)].gain >= goal:
                enough = probe
            else:
                short.append(probe)
            rise = self._through(*short[-2:]).slope if short[1:] else 0
            guess = short[-1] + (goal - self[short[-1]].gain) / rise if rise > 0 else inf
            if guess > enough + GRID or len(self) > _MOST_GUESSES:
                guess = (short[-1] + enough) / 2
        return self[enough]

    def _rises_to_its_end(self, length: int) -> bool:
        """Whether it gains at the end, and on the whole no slower than there, which leaves no sign of a dip."""
        end, near = self[length], self[max(length - NEARBY, 0)]
        on_the_whole = (end.gain - self[0].gain) * min(NEARBY / length, 1)
        is_steady = ROUNDING < end.gain - near.gain <= on_the_whole + ROUNDING
        return is_steady and not (self._is_beaten(length) or self._jumps(0, length))

    def _sample(self, *distances: int) -> None:
        for distance in distances:
            self[distance]

    def _top(self) -> int:
        """Only a trial that would win is cut to its limits, since each cut costs another."""
        while True:
            top = max(self, key=lambda own: self[own].gain)
            if (lawful := self.lawful(self[top])).amounts == self[top].amounts:
                return top
            self[top] = lawful

    def _is_beaten(self, distance: int) -> bool:
        return any(trial.beats(self[distance]) for trial in self.values()) and self[self._top()].beats(self[distance])

    def _sample_jumps(self, *, cleared: bool) -> None:
        """The cheaper side of each jump that the line clears, or else of each that it falls over."""
        for near, far in pairwise(sorted(self)):
            inside, outside = (far, near) if cleared else (near, far)
            for jump in self._jumps(inside, outside):
                last_within(partial(self._margin, jump), inside, outside, ONE)

    def _jumps(self, inside: int, outside: int) -> list[int]:
        """Those that are fallen over on the way from one trial to another."""
        pairs = enumerate(zip(self[inside].margins, self[outside].margins, strict=True))
        return [jump for jump, (own, other) in pairs if other < 0 <= own and self.is_real(jump)]

    def _margin(self, jump: int, distance: int) -> Decimal:
        return self[distance].margins[jump]

    def _probes(self) -> Iterator[tuple[float, int]]:
        """For the gap on each side of the top: the most that it can hold, and where to look."""
        top, known = self._top(), sorted(self)
        before, after = known[known.index(top) :: -1], known[known.index(top) :]
        for way, back in ((before, after), (after, before)):
            # A gap is left once it is a row wide, or a few rows at an end of the line.
            if not way[1:] or abs(way[1] - top) <= (GRID if back[1:] else NEARBY) or self._is_at_an_edge(top, way[1]):
                continue
            low, high = sorted(way[:2])
            most, where = self._peak(low, high, [self._through(*pair) for pair in (back[:2], way[1:3]) if pair[1:]])
            if most > self[top].gain + _NOT_WORTH_A_TRIAL:
                yield most, _on_the_grid(where, low, high)
            elif high - low > 2 * NEARBY:  # The bound holds only where the line bends down, so look beside the top.
                yield most, _on_the_grid(top + NEARBY * (1 if top == low else -1), low, high)

    def _peak(self, low: int, high: int, beside: list[_Stretch]) -> tuple[float, float]:
        """The height and place at which the stretches beside a gap meet, of those that pass over it."""
        over = [one for one in beside if all(one.at(end) >= self[end].gain - ROUNDING for end in (low, high))]
        if over[1:] and (closing := over[0].slope - over[1].slope):
            where = min(max(low + (over[1].at(low) - over[0].at(low)) / closing, low), high)
            return min(one.at(where) for one in over), where
        return max((one.at(end) for one in over for end in (low, high)), default=inf), (low + high) / 2

    def _is_at_an_edge(self, inside: int, outside: int) -> bool:
        return any(self[inside].margins[jump] < 1 for jump in self._jumps(inside, outside))

    def _through(self, one: int, other: int) -> _Stretch:
        return _Stretch(one, self[one].gain, (self[other].gain - self[one].gain) / (other - one))


def _on_the_grid(distance: float, low: int, high: int) -> int:
    """The nearest row that is strictly between the two, or else their middle."""
    row = min(max(round(distance / GRID), low // GRID + 1), ceil(high / GRID) - 1) * GRID
    return row if low < row < high else (low + high) // 2
