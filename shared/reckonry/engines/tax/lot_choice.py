"""Which lots to sell to raise an amount for the least tax.

A return sees only two totals, the short-term and the long-term gain, and costs more as either rises. Within a term
the best lots are therefore those with the least gain in each dollar, and all that is left to search is how much of the
cash comes from each term. The bill is not convex in that split, since a long-term loss is worth more against a
short-term gain than against a long-term one, so a grid finds each dip before it is narrowed down.

Wash sales break that order. They are ignored first, which is exact if the answer then has none. Otherwise each security
that can have one is also tried with its recent lots sold, or those of them that lost, and with its losses counted as
nothing. Lots are then exchanged, starting from the best of those sales.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import accumulate, product
from operator import attrgetter
from typing import Literal, get_args

from reckonry.engines.household.lots import Lot, Selling, oldest_first, selling, worth
from reckonry.engines.tax.least_cost import Cost, is_cheaper, least_along
from reckonry.engines.tax.lot_exchanges import CostOfGains, with_exchanges
from reckonry.units.money import ZERO, round_cents

Bill = Callable[[Decimal, Decimal], Decimal]
"""The year's bills with this much more short-term and long-term gain."""
_Remedy = Literal["none", "sell_recent", "sell_recent_losses", "count_no_loss"]
_REMEDIES: tuple[_Remedy, ...] = get_args(_Remedy)

_GRID = 24
_MOST_LOTS_FOR_EACH_SECURITY = 1_000
"""With more, every security gets the same remedy, and nothing is exchanged."""
_SECURITIES_TRIED_ALONE = 2
_LOTS_IN_ALL_STARTS = 60
"""The fewer lots there are, the more sales the exchanges start from."""
_gain_in_a_dollar = attrgetter("gain_in_a_dollar")


def selling_oldest(held: Sequence[Lot], cash: Decimal) -> Selling:
    """What a broker does unless it is told otherwise."""
    return selling(held, worth(oldest_first(lot for lot in held if lot.can_be_sold), cash))


def selling_cheapest(held: Sequence[Lot], cash: Decimal, bill: Bill) -> Selling:
    """`cash` is no more than the lots can raise. Of two choices with one bill, that with less gain is taken."""

    @cache
    def cost(short: Decimal, long: Decimal) -> Cost:
        return bill(short, long), short + long

    def attempt(remedies: Mapping[str, _Remedy]) -> Selling:
        return selling(held, _with_remedies(held, cash, cost, remedies))

    def cost_of(sale: Selling) -> Cost:
        return cost(*sale.gains)

    if not (first := attempt({})).washed:
        return first
    lately_bought, washed = {lot.security for lot in held if lot.is_recent}, first.washed
    losing = sorted((lot for lot in held if lot.gain < 0), key=lambda lot: -washed.get(lot.place, ZERO))
    securities = list(dict.fromkeys(lot.security for lot in losing if lot.security in lately_bought))
    alike = {remedy: attempt(dict.fromkeys(securities, remedy)) for remedy in _REMEDIES[1:]} | {_REMEDIES[0]: first}
    sales = [*alike.values(), selling_oldest(held, cash)]
    if len(held) > _MOST_LOTS_FOR_EACH_SECURITY:
        return min(sales, key=cost_of)
    for_the_rest = dict.fromkeys(securities, min(alike, key=lambda remedy: cost_of(alike[remedy])))
    alone = securities[:_SECURITIES_TRIED_ALONE] if securities[1:] else []
    for remedies in product(_REMEDIES, repeat=len(alone)) if alone else ():
        sales.append(attempt(for_the_rest | dict(zip(alone, remedies, strict=True))))
    starts = sorted({tuple(sorted(sale.lots)): sale for sale in sales}.values(), key=cost_of)
    return min((with_exchanges(held, one, cost) for one in starts[: _LOTS_IN_ALL_STARTS // len(held) + 1]), key=cost_of)


def _with_remedies(held: Sequence[Lot], cash: Decimal, cost: CostOfGains, remedies: Mapping[str, _Remedy]) -> list[Lot]:
    first, rest = [], []
    for lot in (lot for lot in held if lot.can_be_sold):
        remedy = remedies.get(lot.security)
        if lot.is_recent and (remedy == "sell_recent" or (remedy == "sell_recent_losses" and lot.gain <= 0)):
            first.append(lot)
        else:
            is_washed = remedy == "count_no_loss" and lot.gain < 0
            rest.append(lot._replace(basis=lot.value) if is_washed else lot)
    forced = Selling(worth(sorted(first, key=_gain_in_a_dollar), cash), {})
    short, long = forced.gains
    chosen = _least_tax(rest, cash - forced.proceeds, lambda more, longer: cost(short + more, long + longer))
    by_place = {lot.place: lot for lot in held}
    return [*forced.lots, *(by_place[lot.place].part(lot.value) for lot in chosen)]


class _Queue:
    """One term's lots, those with the least gain in each dollar first."""

    def __init__(self, lots: list[Lot]) -> None:
        self.lots = sorted(lots, key=_gain_in_a_dollar)
        self.cash = list(accumulate([lot.value for lot in self.lots], initial=ZERO))
        self._gains = list(accumulate([lot.gain for lot in self.lots], initial=ZERO))

    def gain_on(self, cash: Decimal) -> Decimal:
        if (last := bisect_left(self.cash, cash) - 1) < 0:
            return ZERO
        return self._gains[last] + self.lots[last].part(cash - self.cash[last]).gain


def _least_tax(lots: list[Lot], cash: Decimal, cost: CostOfGains) -> list[Lot]:
    short, long = (_Queue([lot for lot in lots if lot.is_long_term == term]) for term in (False, True))
    low, high = max(cash - long.cash[-1], ZERO), min(cash, short.cash[-1])

    def cost_at(from_short: Decimal) -> Cost:
        return cost(short.gain_on(from_short), long.gain_on(cash - from_short))

    whole_lots = sorted({point for point in (*short.cash, *(cash - one for one in long.cash)) if low < point < high})
    evenly = [min(round_cents(low + (high - low) * step / _GRID), high) for step in range(1, _GRID)]
    points = sorted({low, high, *evenly, *whole_lots[:: len(whole_lots) // _GRID + 1]})
    split = least_along(cost_at, points)
    # The grid leaves out some of many whole lots, and one of those beside the split may do as well.
    place = bisect_left(whole_lots, split)
    tidy = min([low, high, *whole_lots[max(place - 1, 0) : place + 1]], key=cost_at)
    split = split if is_cheaper(cost_at(split), cost_at(tidy)) else tidy
    return [*worth(short.lots, split), *worth(long.lots, cash - split)]
