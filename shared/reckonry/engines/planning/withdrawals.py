"""Which accounts a year's cash comes from, what is converted, and the income that both create."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from reckonry.engines.planning.balances import Balances
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.paths import Returns
from reckonry.engines.planning.year import PlanYear

Setting = Amounts | float
"""One value for each path, or one for all."""

_TINY = 1e-9


class Choice(NamedTuple):
    """What is decided in a year. The default converts nothing and spends taxable, tax-deferred and Roth in turn."""

    conversion: Setting = 0
    """With a `level`, it is the most that is converted."""
    level: Setting | None = None
    """Tax-deferred money comes out until income apart from Social Security reaches this. What is not spent is
    converted, and what more is needed comes from the Roth."""
    ordinary_only: Setting = 0
    """1 leaves dividends and gains out of `level`, as the tax brackets do."""
    sells_first: Setting = 1
    """0 spares the taxable account until the Roth is spent."""
    drawn_first: int | None = None
    """The person whose tax-deferred money goes before the other's. With None they go in proportion."""
    takes_turns: Amounts | None = None
    """Where only some paths keep to `drawn_first`: 1 for those."""


def side_by_side(plans: Sequence[Sequence[Choice]]) -> list[Choice]:
    """One choice a year, with a path for each of `plans`. The first of them says whose money goes first."""
    settings = [
        [
            (most, np.inf if level is None else level, *others, first is not None)
            for most, level, *others, first, _ in plan
        ]
        for plan in plans
    ]
    by_year = np.array(settings, dtype=float).transpose(1, 2, 0).copy()
    return [Choice(year[0], year[1], year[2], year[3], plans[0][0].drawn_first, year[4]) for year in by_year]


class LastResorts(NamedTuple):
    """What is drawn only when all else is spent, in the order in which it is."""

    hsa: Amounts
    early_tax_deferred: Amounts
    early_conversions: Amounts
    """Converted too lately to come out without the early-withdrawal tax."""
    roth_earnings: Amounts


class Draw(NamedTuple):
    """One way of raising a year's cash, beyond the required distributions."""

    sold: Amounts
    """From the taxable account. It is negative for a deposit."""
    gains: Amounts
    """On what is sold, and on any that is sold and bought back to keep income over the premium credit's floor."""
    interest: Amounts
    dividends: Amounts
    tax_deferred: Amounts
    """From the accounts that are free of the early-withdrawal tax."""
    roth: Amounts
    """The part that is free of any tax."""
    conversion: Amounts
    retirement_income: Amounts
    """Pensions, and all that is taxed of the withdrawals and the conversion."""
    last_resorts: LastResorts | None

    @property
    def hsa(self) -> Setting:
        return self.last_resorts.hsa if self.last_resorts else 0


class Sources:
    """What each account can give in one year."""

    def __init__(self, held: Balances, year: PlanYear, returns: Returns, choice: Choice, medicare: Setting) -> None:
        self._held, self._year, self._returns, self._choice = held, year, returns, choice
        self._gain_share = np.maximum(held.taxable - held.taxable_basis, 0) / np.maximum(held.taxable, _TINY)
        self._sold_first = held.taxable * choice.sells_first
        self.pensions = year.indexed_pensions + year.fixed_pensions * held.pension_worth
        self.required = held.tax_deferred * year.required_share
        self.given: Setting = 0
        """By person: what goes from an IRA straight to charity. It counts toward the required distribution."""
        self.all_given: Setting = 0
        self.deferred = held.tax_deferred - self.required
        """By person: what those two leave."""
        if year.gift_limits is not None:
            may_give = np.minimum(held.tax_deferred, year.gift_limits)
            self.all_given = np.minimum(over_people(may_give), year.gift_from_ira)
            self.given = _shared(self.all_given, may_give)
            self.required = np.maximum(self.required - self.given, 0)
            self.deferred = held.tax_deferred - self.required - self.given
        self.hsa_for_medicare = np.minimum(held.hsa, medicare)
        self._hsa = (held.hsa - self.hsa_for_medicare) * year.hsa_is_open
        self.fixed_income = over_people(self.pensions + self.required)

        self._open = self.deferred * year.plan_is_open if year.is_anyone_young else self.deferred
        self._free_roth, self._recent = _roth_layers(held, year)
        self._in_deferred, self._in_open = over_people(self.deferred), over_people(self._open)
        self._in_free_roth = over_people(self._free_roth)
        self.total: Amounts = held.taxable + self._in_deferred + over_people(held.roth) + self._hsa
        if choice.level is not None:
            self._counts_gains = 1 - choice.ordinary_only
            scheduled = year.scheduled.total - year.scheduled.preferential * choice.ordinary_only
            self._room_before_investments = choice.level - scheduled - self.fixed_income

    def draw(self, cash: Amounts) -> Draw:
        sold = np.minimum(cash, self._sold_first)
        rest, earned = cash - sold, self._earned(sold)
        deferred, room = np.minimum(rest, self._in_open), self._room(*earned)
        if room is not None:
            deferred = np.minimum(deferred, room)
        rest -= deferred
        roth = np.minimum(rest, self._in_free_roth)
        rest -= roth
        taxed, convertible, last = deferred, self._in_deferred - deferred, None
        if np.count_nonzero(rest):
            more_sold, more_deferred, *others = _in_turn(
                rest, self._held.taxable - sold, self._in_open - deferred, *self._last_resorts
            )
            last = LastResorts(*others)
            sold, deferred = sold + more_sold, deferred + more_deferred
            earned = self._earned(sold)
            taxed, room = deferred + last.hsa + last.early_tax_deferred + last.roth_earnings, self._room(*earned)
            convertible = self._in_deferred - deferred - last.early_tax_deferred
        gains, interest, dividends = earned
        wanted = self._choice.conversion
        if room is not None:
            wanted = np.minimum(np.maximum(room - taxed, 0), wanted)
        conversion, income = np.minimum(wanted, convertible), self.fixed_income + taxed
        if (least := self._year.health.least_income) is not None:
            missing = least - self._year.scheduled.total - income - gains - interest - dividends
            conversion = np.minimum(np.maximum(wanted, missing), convertible)
            missing = np.maximum(missing - conversion, 0)
            # Gains that cannot reach the floor would be taxed for nothing.
            gains = gains + missing * (missing <= self._held.taxable * self._gain_share - gains)
        return Draw(sold, gains, interest, dividends, deferred, roth, conversion, income + conversion, last)

    def early(self, draw: Draw) -> Amounts | None:
        """By person: what owes the early-withdrawal tax."""
        if not (self._year.is_anyone_young and (last := draw.last_resorts)):
            return None
        return (
            _shared(last.early_tax_deferred, self.deferred - self._open)
            + _shared(last.early_conversions, self._recent)
            + _shared(last.roth_earnings, self._earnings) * (1 - self._year.roth_is_open)
        )

    def tax_deferred_by_person(self, draw: Draw) -> tuple[Amounts, Amounts]:
        """Each one's withdrawal beyond the required distribution, and conversion."""
        taken = self._whose(draw.tax_deferred, self._open)
        if draw.last_resorts and self._year.is_anyone_young:
            taken = taken + _shared(draw.last_resorts.early_tax_deferred, self.deferred - self._open)
        return taken, self._whose(draw.conversion, self.deferred - taken)

    def roth_by_person(self, draw: Draw) -> tuple[Amounts, Setting]:
        """Each one's whole withdrawal, and the part of it that comes from recent conversions."""
        free = _shared(draw.roth, self._free_roth)
        if (last := draw.last_resorts) is None:
            return free, 0
        recent = _shared(last.early_conversions, self._recent)
        return free + recent + _shared(last.roth_earnings, self._earnings), recent

    def other_distributions_by_person(self, draw: Draw) -> Setting:
        """What is taxed of the Roth and the HSA."""
        if (last := draw.last_resorts) is None:
            return 0
        return _shared(last.roth_earnings, self._earnings) + last.hsa / len(self.deferred)

    @cached_property
    def _earnings(self) -> Amounts:
        return self._held.roth - self._free_roth - self._recent

    @cached_property
    def _last_resorts(self) -> LastResorts:
        early = self._in_deferred - self._in_open
        return LastResorts(self._hsa, early, over_people(self._recent), over_people(self._earnings))

    def _whose(self, total: Amounts, available: Amounts) -> Amounts:
        if (first := self._choice.drawn_first) is None:
            return _shared(total, available)
        own = np.minimum(total, available[first])
        if (takes_turns := self._choice.takes_turns) is not None:
            own = np.where(takes_turns, own, _shared(total, available)[first])
        return np.array([own, total - own] if first == 0 else [total - own, own])

    def _earned(self, sold: Amounts) -> tuple[Amounts, Amounts, Amounts]:
        """The gain on a sale, and the interest and dividends on what stays invested."""
        invested = self._held.taxable - sold
        return (
            np.maximum(sold, 0) * self._gain_share,
            invested * self._returns.interest,
            invested * self._returns.dividends,
        )

    def _room(self, gains: Amounts, interest: Amounts, dividends: Amounts) -> Amounts | None:
        """For tax-deferred money, under the level that was chosen."""
        if self._choice.level is None:
            return None
        return np.maximum(self._room_before_investments - interest - (gains + dividends) * self._counts_gains, 0)


def over_people(amounts: Amounts) -> Amounts:
    """Their sum. Adding two rows takes a third of the time of `sum`."""
    total: Amounts = amounts[0] + amounts[1] if len(amounts) > 1 else amounts[0]
    return total


def _roth_layers(held: Balances, year: PlanYear) -> tuple[Amounts, Amounts]:
    """What comes out free, and then what owes only the early-withdrawal tax: IRC 408A(d)(2) to (4)."""
    paid_in, has_aged = np.minimum(held.roth, held.roth_basis), held.roth_years >= year.roth_clock_years
    if not year.is_anyone_young:
        return np.where(has_aged, held.roth, paid_in), np.zeros(paid_in.shape)
    recent = held.recent_conversions.sum(0) * (1 - year.roth_is_open)
    seasoned = np.minimum(paid_in, np.maximum(held.roth_basis - recent, 0))
    return np.where(has_aged * year.roth_is_open, held.roth, seasoned), paid_in - seasoned


def _in_turn(wanted: Amounts, *available: Amounts) -> list[Amounts]:
    taken = []
    for amount in available:
        taken.append(np.minimum(wanted, amount))
        wanted = wanted - taken[-1]
    return taken


def _shared(total: Amounts, weights: Amounts) -> Amounts:
    """In proportion to `weights`, which add up to no less."""
    if len(weights) == 1:
        return total[None]
    shares: Amounts = weights * (total / np.maximum(over_people(weights), _TINY))
    return shares
