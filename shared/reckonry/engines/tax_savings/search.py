"""Finds the amounts that gain most. It knows nothing of tax but its shape: straight stretches, bends and jumps.

Each step searches one straight line through the amounts: more of one lever, less of one, or dollars moved from one to
another. Steps repeat until none gains.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial, reduce
from itertools import permutations
from math import inf
from typing import NamedTuple

from reckonry.engines.tax_savings.line import GRID, NEARBY, ROUNDING, Amounts, Line, Trial

_MOST_PASSES = 5
_WORTH_ANOTHER_PASS = 5


class Lever(NamedTuple):
    most: int
    pools: tuple[str, ...] = ()
    """What it shares with other levers, such as cash. Each of its dollars draws one from each pool."""
    step: int = 1
    """More than 1 for a lever that comes only in a few whole lumps."""


class Search(NamedTuple):
    levers: Sequence[Lever]
    """Those that are likeliest to pay come first."""
    pools: Mapping[str, int]
    trial: Callable[[Amounts], Trial]
    """It is asked for the same amounts many times, and should remember them."""
    allowed: Callable[[Amounts], Amounts]
    """The same amounts, or less where one turns out to be over a limit."""
    is_real: Callable[[int], bool]
    """Whether the jump with that place among the margins costs anything. It is asked only of those that are crossed."""

    def best(self) -> Trial:
        """The most gain, from no more dollars than it takes."""
        places, found = range(len(self.levers)), self._start()
        directions = list(permutations([None, *places], 2))
        untried = len(directions) if places[1:] or any(lever.step > 1 for lever in self.levers) else 0
        for more, less in directions * _MOST_PASSES:
            if not untried:
                break
            start, found = found, self._moved(found, more, less)
            untried = (len(directions) if found.gain > start.gain + _WORTH_ANOTHER_PASS else untried) - 1
        for place in [place for place in reversed(places) if self._has_idle_dollars(found, place)]:
            found = self._trimmed(found, place)
        return found if found.gain > ROUNDING else self.trial(self._nothing)

    def room(self, amounts: Amounts, place: int) -> int:
        """What more one lever can take."""
        lever = self.levers[place]
        left = [
            self.pools[pool] - sum(own for other, own in zip(self.levers, amounts, strict=True) if pool in other.pools)
            for pool in lever.pools
        ]
        return max(min([lever.most - amounts[place], *left]), 0) // lever.step * lever.step

    @property
    def _nothing(self) -> Amounts:
        return (0,) * len(self.levers)

    def _lawful(self, trial: Trial) -> Trial:
        return self.trial(self.allowed(trial.amounts))

    def _better(self, held: Trial, other: Trial) -> Trial:
        return other if other.beats(held) and (other := self._lawful(other)).beats(held) else held

    def _line(self, amounts_at: Callable[[int], Amounts]) -> Line:
        return Line(lambda distance: self.trial(amounts_at(distance)), self._lawful, self.is_real)

    def filled(self, amounts: Amounts, places: Iterable[int], most: float = inf) -> Amounts:
        """Each of these levers in turn takes all that it can, until they hold `most` between them."""
        for place in places:
            step = self.levers[place].step
            amounts = _plus(amounts, place, int(min(self.room(amounts, place), most - sum(amounts))) // step * step)
        return amounts

    def _start(self) -> Trial:
        """Filling the levers in turn reaches a jump that none reaches alone.

        One lever can shut out another, as a plan at work does an IRA's deduction. No small step gets past that, so each
        is also tried alone, and the rest are tried with what the one that was shut out leaves.
        """
        places = range(len(self.levers))
        full = self.filled(self._nothing, places)
        half = sum(full) // (2 * GRID) * GRID
        found = self._line(partial(self.filled, self._nothing, places)).best(sum(full), half)
        allowed = self.allowed(full)
        others = [self.filled(allowed, [place for place in places if allowed[place] == full[place]])]
        others += [self.filled(self._nothing, [place]) for place in places]
        return reduce(self._better, map(self.trial, others), found)

    def _moved(self, start: Trial, more: int | None, less: int | None) -> Trial:
        amounts = start.amounts
        given_up = amounts[less] if less is not None else 0
        length = given_up if more is None else self.room(_plus(amounts, less, -given_up), more)
        up, down = (1 if place is None else self.levers[place].step for place in (more, less))
        if more is not None and less is not None:
            if not given_up or (self.room(amounts, more) == length and not self._are_rivals(start, more, less)):
                return start
            length = length if up > 1 else min(length, given_up)

        def at(distance: int) -> Amounts:
            return _plus(_plus(amounts, more, distance), less, -min(-(-distance // down) * down, given_up))

        if (step := up if up > 1 else down) == 1:
            return self._line(at).best(length)
        lumps = [self.trial(at(min(distance, length))) for distance in range(step, length + step, step)]
        return reduce(self._better, lumps, start)

    def _are_rivals(self, start: Trial, more: int, less: int) -> bool:
        """Whether an exchange may do what no step of either does, though no pool binds them. Not if one is idle."""
        room, amounts = self.room(start.amounts, more), start.amounts
        if self.levers[more].step > 1 or self.levers[less].step > 1:
            return False
        added = [_plus(amounts, more, own) for own in (min(room, NEARBY), room)]
        removed = [_plus(amounts, less, -amounts[less])]
        return all(any(abs(self.trial(one).gain - start.gain) > ROUNDING for one in own) for own in (added, removed))

    def _has_idle_dollars(self, found: Trial, place: int) -> bool:
        amount = found.amounts[place]
        few = min(NEARBY, amount) if self.levers[place].step == 1 else amount
        without, fewer = (self.trial(_plus(found.amounts, place, -own)) for own in (amount, few))
        return amount > 0 and (not found.beats(without) or fewer.gain >= found.gain)

    def _trimmed(self, found: Trial, place: int) -> Trial:
        """Takes back the dollars that gain nothing, such as those past a state's cap."""
        if not self._has_idle_dollars(found, place):
            return found
        amount = found.amounts[place]
        line = self._line(partial(_plus, _plus(found.amounts, place, -amount), place))
        least = self._lawful(line.least_that_keeps(amount) if found.beats(line[0]) else line[0])
        return found if found.beats(least) else least


def _plus(amounts: Amounts, place: int | None, change: int) -> Amounts:
    return amounts if place is None else (*amounts[:place], amounts[place] + change, *amounts[place + 1 :])
