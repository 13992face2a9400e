"""A plan run year by year. Flows fall at the start of a year, and what is left then grows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from reckonry.engines.planning.balances import Balances
from reckonry.engines.planning.budget import ROUGH_TAX_RATE, Budget, budgets
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.paths import Paths, Returns
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.engines.planning.withdrawals import Choice, Draw, Setting, Sources
from reckonry.engines.planning.year import PlanYear
from reckonry.engines.tax.combined import Taxes

_LEAST_KEPT = 0.3
"""Of one more dollar withdrawn. A smaller share is a cliff, and no guide to the next guess."""
_PLAIN_GUESSES = 3
"""The first three settle any path on which the tax is straight, so only later ones keep bounds."""


class Bill(NamedTuple):
    """What a year's income costs."""

    magi: Amounts
    total: Amounts
    """Income tax, and marketplace premiums less their credit."""
    returns: Sequence[Taxes] = ()
    """From the exact engines, those of each path."""


class Charges(Protocol):
    """One year's taxes and premiums: from the exact engines, or from curves sampled on them."""

    @property
    def year(self) -> PlanYear: ...

    @property
    def tolerance(self) -> float:
        """Dollars by which the year's cash may fail to balance."""

    @property
    def most_guesses(self) -> int: ...

    def medicare(self, magi_before_last: Amounts) -> Amounts: ...

    def bill(self, sources: Sources, draw: Draw) -> Bill: ...


class LedgerEntry(NamedTuple):
    """A year of the ledger, on every path."""

    spending: Setting
    """What was wanted, with the costs of events."""
    medicare: Amounts
    sources: Sources
    draw: Draw
    bill: Bill
    spare: Amounts
    """Cash that was raised and not needed. It joins the taxable account."""
    shortfall: Amounts
    taken: Amounts
    """This and the next two are by person. It is from tax-deferred accounts, beyond the required distribution."""
    converted: Amounts
    from_roth: Amounts
    closing: Balances
    kept: Setting
    """What tax left of the last dollar drawn."""

    @property
    def withdrawn(self) -> Amounts:
        return self.sources.required + self.taken


def run(plan: LifetimePlan, years: Sequence[Charges], paths: Paths, choices: Sequence[Choice]) -> Iterator[LedgerEntry]:
    held = Balances.opening(plan, years[0].year.roth_clock_years, len(paths[0].real_growth))
    planned = budgets(plan, [charges.year for charges in years])
    kept: Setting = 1
    for charges, budget, returns, choice in zip(years, planned, paths, choices, strict=True):
        # Last year's rate often settles this year at the second guess, but it could leap the premium credit's cliff.
        entry = enter(held, charges, budget, returns, choice, 1 if charges.year.health.coverage else kept)
        held, kept = entry.closing, entry.kept
        yield entry


def enter(
    held: Balances, charges: Charges, budget: Budget, returns: Returns, choice: Choice, kept: Setting = 1
) -> LedgerEntry:
    year = charges.year
    if year.new_survivor is not None:
        held = held.passed_to(year.new_survivor, year.stepped_up_share)
    spending: Setting = budget.total
    if budget.guardrails:
        held = held._replace(spending_share=budget.guardrails.adjusted(held.spending_share, held.worth(ROUGH_TAX_RATE)))
        spending = budget.at(held.spending_share)
    medicare = charges.medicare(held.magi_before_last)
    sources = Sources(held, year, returns, choice, medicare)
    needed = medicare + (spending - year.cash_in - sources.all_given) - sources.hsa_for_medicare - sources.fixed_income
    draw, bill, over, kept = _balanced(sources, charges, needed, kept)
    shortfall = (over < -charges.tolerance) * -over
    spare = over + shortfall
    taken, converted = sources.tax_deferred_by_person(draw)
    from_roth, from_recent = sources.roth_by_person(draw)

    growth, prices, into_roth = returns.real_growth, returns.price_growth, converted + year.into_roth
    deferred = np.maximum(sources.deferred - taken - converted, 0) + year.into_tax_deferred
    roth = np.maximum(held.roth - from_roth, 0) + into_roth
    reinvested, begun = draw.interest + draw.dividends + spare, year.pension_has_begun
    closing = Balances(
        taxable=np.maximum(held.taxable - draw.sold + spare, 0) * growth,
        taxable_basis=(held.taxable_basis - draw.sold + draw.gains + reinvested) / prices,
        tax_deferred=deferred * growth,
        roth=roth * growth,
        roth_basis=(np.maximum(held.roth_basis - from_roth, 0) + into_roth) / prices,
        roth_years=held.roth_years + (held.roth_years + roth > 0),
        recent_conversions=_aged(held.recent_conversions, year, from_recent, converted, prices),
        hsa=(held.hsa - sources.hsa_for_medicare - draw.hsa + year.into_hsa) * growth,
        pension_worth=held.pension_worth / np.where(begun, prices, 1)
        if np.count_nonzero(begun)
        else held.pension_worth,
        magi_before_last=held.magi_last,
        magi_last=bill.magi,
        spending_share=held.spending_share,
        shortfall=held.shortfall + shortfall,
    )
    return LedgerEntry(
        spending, medicare, sources, draw, bill, spare, shortfall, taken, converted, from_roth, closing, kept
    )


def _balanced(
    sources: Sources, charges: Charges, needed: Amounts, kept: Setting
) -> tuple[Draw, Bill, Amounts, Setting]:
    """The least draw that pays for `needed` and for its own tax, the cash that it leaves over, and the new `kept`.

    Secant steps from below do not leap a cliff that can be stayed under. Where a credit begins with a jump there may
    be no exact answer, and the last guess is the least one known to be enough.
    """
    cash = np.minimum(needed + charges.year.pay.income_tax, sources.total)
    too_little: Setting = -np.inf
    enough: Setting = np.inf
    before: tuple[Amounts, Amounts] | None = None
    for guesses in range(1, charges.most_guesses + 1):
        draw = sources.draw(cash)
        bill = charges.bill(sources, draw)
        over = cash - needed - bill.total
        step = np.minimum(-over, sources.total - cash)  # There is no more to draw on a path that has run out.
        unsettled = np.abs(step) > charges.tolerance
        if guesses == charges.most_guesses or not np.count_nonzero(unsettled):
            break
        if before:
            moved = cash - before[0]
            slope = (over - before[1]) / (moved + (moved == 0))
            kept = np.where(slope < _LEAST_KEPT, kept, slope)
        guess = cash + step / kept
        if guesses >= _PLAIN_GUESSES:
            too_little, enough = np.where(over < 0, cash, too_little), np.where(over < 0, enough, cash)
            halfway = (np.maximum(too_little, cash - abs(over)) + np.minimum(enough, cash + abs(over))) / 2
            guess = np.where((guess <= too_little) | (guess >= enough), halfway, guess)
            if guesses == charges.most_guesses - 1:
                guess = np.minimum(enough, cash + abs(over) / _LEAST_KEPT)
        if guesses >= _PLAIN_GUESSES or bill.returns:  # A path that stays where it is needs no new return.
            guess = np.where(unsettled, guess, cash)
        before, cash = (cash, over), np.minimum(guess, sources.total)
    return draw, bill, over, kept


def _aged(recent: Amounts, year: PlanYear, withdrawn: Setting, converted: Amounts, prices: Amounts) -> Amounts:
    """The oldest conversions are withdrawn first, and each year the oldest one's clock runs out."""
    if not year.is_anyone_young:
        return recent[:0]
    left = np.minimum(recent, np.maximum(recent.cumsum(0) - withdrawn, 0))
    return np.concatenate([left[1:], converted[None]]) / prices
