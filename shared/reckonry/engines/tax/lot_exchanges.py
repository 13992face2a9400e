"""Improves a sale that the wash-sale rule touches, by selling more of one lot in place of another.

The rule makes a lot's worth depend on the others: selling a small loss first uses up the new shares that would have
cancelled a large one. No ranking shows that, and an exchange does.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import accumulate, permutations
from typing import NamedTuple

from reckonry.engines.household.lots import Lot, Selling, oldest_first, selling
from reckonry.engines.tax.least_cost import ROUNDING, Cost, least_along
from reckonry.units.money import ZERO

_MOST_TOUCHED = 8
_MOST_EXCHANGES = 8

CostOfGains = Callable[[Decimal, Decimal], Cost]
_Sold = Mapping[int, Decimal]
"""Dollars, by each lot's place."""


def with_exchanges(held: Sequence[Lot], start: Selling, cost: CostOfGains) -> Selling:
    """Makes the best exchange until none lowers the bills."""
    amounts = {lot.place: lot.value for lot in start.lots}
    lots = _few_that_matter(held, start, amounts)
    sold: _Sold = {lot.place: amounts.get(lot.place, ZERO) for lot in lots}
    short, long = (whole - own for whole, own in zip(start.gains, _selling(lots, sold).gains, strict=True))
    few = _Few(lots, lambda more, longer: cost(short + more, long + longer))
    for _ in range(_MOST_EXCHANGES):
        best = min(few.exchanges(sold), key=few.cost_of, default=sold)
        if few.cost_of(best)[0] >= few.cost_of(sold)[0] - ROUNDING:
            break
        sold = best
    return _selling(held, {**amounts, **sold})


def _selling(held: Sequence[Lot], sold: _Sold) -> Selling:
    return selling(held, [lot.part(sold[lot.place]) for lot in held if sold.get(lot.place)])


def _few_that_matter(held: Sequence[Lot], start: Selling, sold: _Sold) -> list[Lot]:
    """The recent and the losing lots of as many securities as fit, and of the rest those at the edge of each term."""
    lately_bought = {lot.security for lot in held if lot.is_recent}
    touched, plain, few = defaultdict[str, list[Lot]](list), [], list[Lot]()
    for lot in sorted(held, key=lambda lot: -start.washed.get(lot.place, ZERO)):
        if lot.security in lately_bought and (lot.is_recent or lot.gain < 0):
            touched[lot.security].append(lot)
        elif lot.can_be_sold:
            plain.append(lot)
    for own in touched.values():
        few += own if len(few) + len(own) <= _MOST_TOUCHED else ()
    for term in (False, True):
        own = sorted((lot for lot in plain if lot.is_long_term == term), key=lambda lot: lot.gain_in_a_dollar)
        edge = sum(lot.place in sold for lot in own)
        few += own[max(edge - 2, 0) : edge + 2]
    return few


class _Few(NamedTuple):
    lots: Sequence[Lot]
    cost: CostOfGains

    def cost_of(self, sold: _Sold) -> Cost:
        return self.cost(*_selling(self.lots, sold).gains)

    def exchanges(self, sold: _Sold) -> Iterator[_Sold]:
        turns, now = set(self._turns(sold)), _selling(self.lots, sold).gains
        for more, less in permutations([lot for lot in self.lots if lot.can_be_sold], 2):
            if length := min(more.value - sold[more.place], sold[less.place]):
                points = sorted({ZERO, length, *(turn for turn in turns if turn < length)})
                yield from self._exchange(sold, now, more.place, less.place, points)

    def _exchange(
        self, sold: _Sold, now: tuple[Decimal, Decimal], more: int, less: int, points: list[Decimal]
    ) -> Iterator[_Sold]:
        """At its best amount, unless no amount lowers either gain."""

        def after(moved: Decimal) -> _Sold:
            return {**sold, more: sold[more] + moved, less: sold[less] - moved}

        gains = cache(lambda moved: _selling(self.lots, after(moved)).gains)
        if any(new < old - ROUNDING for point in points[1:] for new, old in zip(gains(point), now, strict=True)):
            yield after(least_along(lambda moved: self.cost(*gains(moved)), points))

    def _turns(self, sold: _Sold) -> Iterator[Decimal]:
        """The amounts after which the new shares that are kept run out at another lot."""
        for security in {lot.security for lot in self.lots}:
            own = oldest_first(lot for lot in self.lots if lot.security == security)
            lost = {*accumulate([sold[lot.place] for lot in own if lot.gain < 0], initial=ZERO)}
            kept = [lot.value - sold[lot.place] for lot in own if lot.is_recent]
            for replacing in {*accumulate(kept), *(sum(kept) - one for one in kept)}:
                yield from (abs(replacing - one) for one in lost)
