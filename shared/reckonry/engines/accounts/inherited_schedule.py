"""Ways to draw down an inherited IRA, and the one that leaves the most after tax. Amounts are each year's dollars.

A withdrawal is made at the year's end. What is left of it after tax is invested in a taxable account.
"""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from operator import add
from typing import NamedTuple

from reckonry.engines.savings.compounding import annuity_factor
from reckonry.units.money import ZERO, round_cents

_SHARES = 200  # The search divides the balance into this many.
_WIDEST_SAMPLE_GAP = 50
_SAMPLE_TOLERANCE = 0.005  # Of one share.

Cost = Callable[[Decimal], Decimal]
Wish = Callable[[int, Decimal], Decimal]
"""What to withdraw in the year of that index, from what the account then holds."""


class PayoutYear(NamedTuple):
    period: Decimal | None
    """What the opening balance is divided by for the required distribution."""
    cost: Cost
    """The tax, and any Medicare surcharge, that a withdrawal adds."""


class Payout(NamedTuple):
    balance: Decimal
    years: Sequence[PayoutYear]
    growth: Decimal
    """What 1 becomes in a year inside the account."""
    taxable_growth: Decimal
    already_taken: Decimal = ZERO
    """What the owner withdrew in the first year."""


class Withdrawal(NamedTuple):
    required: Decimal
    withdrawal: Decimal
    cost: Decimal
    ending_balance: Decimal


class _Step(NamedTuple):
    shares_left: int
    takes_least: bool


class _Choices(NamedTuple):
    """One year's, in the search. Both lists go by a number of shares."""

    share_due: float
    gains: list[float]
    later: list[float]
    """The most that the later years make of the shares that are left."""

    def outcomes(self, shares: int) -> Iterator[float]:
        """From taking the fewest that are allowed to taking them all."""
        fewest = round(shares * self.share_due)
        return map(add, self.gains[fewest : shares + 1], self.later[shares - fewest :: -1])

    def best_step(self, shares: int) -> _Step:
        outcomes = list(self.outcomes(shares))
        extra = outcomes.index(max(outcomes))
        return _Step(len(outcomes) - 1 - extra, takes_least=not extra)


def replay(payout: Payout, wish: Wish) -> list[Withdrawal]:
    """Each year takes what is wished, but no less than is required and no more than there is."""
    rows, opening, taken = [], payout.balance, payout.already_taken
    for index, (period, cost) in enumerate(payout.years):
        held = max(round_cents(opening * payout.growth) - taken, ZERO)
        due = ZERO if period is None else held if period <= 1 else round_cents(opening / period) - taken
        required = min(max(due, ZERO), held)
        withdrawal = min(max(round_cents(wish(index, held)), required), held)
        opening, taken = held - withdrawal, ZERO
        rows.append(Withdrawal(required, withdrawal, cost(withdrawal) if withdrawal else ZERO, opening))
    return rows


def kept(payout: Payout, rows: Sequence[Withdrawal]) -> Decimal:
    """What the withdrawals are worth at the end of the last year, after their tax."""
    worth = ZERO
    for row in rows:
        worth = worth * payout.taxable_growth + row.withdrawal - row.cost
    return worth


def least(_index: int, _held: Decimal) -> Decimal:
    return ZERO


def all_at_once(_index: int, held: Decimal) -> Decimal:
    return held


def level(payout: Payout, price_growth: Decimal) -> Wish:
    """The same purchasing power each year."""
    return lambda index, held: held / annuity_factor(price_growth / payout.growth, len(payout.years) - index)


def searched(payout: Payout) -> Wish:
    """The best number of shares to take in each year, by dynamic programming from the last. That year takes the rest.

    Floats only rank the choices. `replay` then works the chosen ones out exactly.
    """
    count, growth = len(payout.years), float(payout.growth)
    start = max(payout.balance - payout.already_taken / payout.growth, ZERO)
    share_values = [start / _SHARES * payout.growth ** (index + 1) for index in range(count)]
    later, years = [0.0] + [float("-inf")] * _SHARES, list[_Choices]()
    for index in reversed(range(count)):
        period, cost = payout.years[index]
        carried = float(payout.taxable_growth) ** (count - 1 - index)
        gains = [net * carried for net in _after_cost(cost, share_values[index])]
        due = 0.0 if period is None else 1.0 if period <= 1 else min(1 / (float(period) * growth), 1.0)
        years.append(choices := _Choices(due, gains, later))
        if index:  # The first year starts with every share.
            later = [max(choices.outcomes(shares)) for shares in range(_SHARES + 1)]
    path = [_Step(_SHARES, takes_least=False)]
    for choices in reversed(years):
        path.append(choices.best_step(path[-1].shares_left))

    def wish(index: int, held: Decimal) -> Decimal:
        shares_left, takes_least = path[index + 1]
        return ZERO if takes_least else held - shares_left * share_values[index]

    return wish


def _after_cost(cost: Cost, share_value: Decimal) -> list[float]:
    """What is left of each number of shares. Tax is straight between its corners, so it is computed only near them."""
    value = float(share_value)

    def net(shares: int) -> float:
        return shares * value - float(cost(round_cents(shares * share_value)))

    def between(low: int, at_low: float, high: int, at_high: float) -> list[float]:
        if high - low == 1:
            return [at_high]
        middle, slope = (low + high) // 2, (at_high - at_low) / (high - low)
        at_middle = net(middle)
        is_straight = abs(at_low + slope * (middle - low) - at_middle) <= value * _SAMPLE_TOLERANCE
        if is_straight and high - low <= _WIDEST_SAMPLE_GAP:
            return [at_low + slope * step for step in range(1, high - low + 1)]
        return between(low, at_low, middle, at_middle) + between(middle, at_middle, high, at_high)

    return [0.0, *between(0, 0.0, _SHARES, net(_SHARES))]
