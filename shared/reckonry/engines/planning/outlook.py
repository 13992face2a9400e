"""One plan, with everything that can be asked of it: its exact course, its best choices and its odds."""

from collections.abc import Hashable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from reckonry.engines.planning import ledger, paths
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.exact import ExactCharges
from reckonry.engines.planning.grid import Grids
from reckonry.engines.planning.memo import Memo
from reckonry.engines.planning.optimizer import ALL_PASSES, Search
from reckonry.engines.planning.plan import LEANER_BY_POINTS, LifetimePlan
from reckonry.engines.planning.sampled import SampledCharges, sample
from reckonry.engines.planning.timeline import first_pay, timeline
from reckonry.engines.planning.withdrawals import Choice, side_by_side
from reckonry.engines.planning.year import Pay
from reckonry.law import Law

Choices = Sequence[Choice]


class Ending(NamedTuple):
    """Of a steady path."""

    estate: float
    shortfall: float
    spent: float
    years_paid: int
    """Before the first shortfall."""

    @property
    def margin(self) -> float:
        """What is left over, or as a negative amount what was missing."""
        return -self.shortfall or self.estate

    @property
    def kept(self) -> float:
        """The estate, and all that was spent on the way. It compares two ways of running one plan."""
        return self.estate - self.shortfall + self.spent


class SteadyCourse(NamedTuple):
    """The steady path, run on the exact engines."""

    choices: Choices
    entries: list[ledger.LedgerEntry]
    """It is their first path."""
    end: Ending
    leaner: Ending | None = None
    """Where that was run beside it."""


class Odds(NamedTuple):
    worth: Amounts
    """By year and then by path: all the accounts at the year's end."""
    shortfall: Amounts
    """By year and then by path: all that has gone unpaid so far."""
    lowest_spending_share: Amounts
    """By path: the furthest that guardrails cut the spending."""

    @property
    def margins(self) -> Amounts:
        margins: Amounts = np.where(self.shortfall[-1] > 0, -self.shortfall[-1], self.worth[-1])
        return margins


class Workshop(NamedTuple):
    """What every plan of one call is worked out with."""

    law: Law
    memo: Memo
    grids: Grids
    passes: int = ALL_PASSES
    """Of the optimiser."""

    @property
    def is_heavy(self) -> bool:
        return self.passes == 1

    def outlook(self, plan: LifetimePlan) -> "Outlook":
        return self.memo.shared(("outlook", plan), lambda: Outlook(plan, self))


class Years:
    """A plan's years, with their taxes. They serve any plan that has the same `_as_the_years_see_it`."""

    def __init__(self, plan: LifetimePlan, workshop: Workshop) -> None:
        self._plan, self._workshop = plan, workshop
        self.facts = timeline(plan, workshop.law, workshop.memo)
        self.exact = [ExactCharges(year) for year in self.facts]

    @cached_property
    def sampled(self) -> list[SampledCharges]:
        years = sample(self._plan, self.exact, self._workshop.memo, self._workshop.grids)
        return [charges.roughly() for charges in years] if self._workshop.is_heavy else years


def _as_the_years_see_it(plan: LifetimePlan) -> Hashable:
    unseen = ("spending", "taxable_balance", "taxable_basis", "earlier_magi", "investing", "heirs_tax_percent")
    seen = (value for name, value in zip(plan._fields, plan, strict=True) if name not in unseen)
    return ("years", *seen, plan.investing.inflation, plan.retirement_begins)


class Outlook:
    def __init__(self, plan: LifetimePlan, workshop: Workshop) -> None:
        self.plan, self.law, self.workshop = plan, workshop.law, workshop
        self.years = workshop.memo.shared(_as_the_years_see_it(plan), lambda: Years(plan, workshop))
        self.steady = paths.steady(plan.investing, len(plan.years))

    def of(self, plan: LifetimePlan) -> "Outlook":
        return self.workshop.outlook(plan)

    def first_pay(self, plan: LifetimePlan) -> Pay:
        return first_pay(plan, self.law, self.workshop.memo)

    def converting(self, amounts: Mapping[int, Decimal]) -> Choices:
        return [Choice(conversion=float(amounts.get(year, 0))) for year in self.plan.years]

    def course(self, choices: Choices) -> SteadyCourse:
        entries, (end,) = self._run(self.years.exact, choices, (0,))
        return SteadyCourse(choices, entries, end)

    def in_leaner_markets(self, course: SteadyCourse) -> Ending:
        """It shows no rows, so a heavy call takes its tax from the curves."""
        years = self.years.sampled if self.workshop.is_heavy else self.years.exact
        return course.leaner or self._run(years, course.choices, (LEANER_BY_POINTS,))[1][0]

    def _run(
        self, years: Sequence[ledger.Charges], choices: Choices, points_lower: Sequence[int]
    ) -> tuple[list[ledger.LedgerEntry], list[Ending]]:
        plan, spent = self.plan, np.zeros(len(points_lower))
        entries = list(ledger.run(plan, years, paths.steady(plan.investing, len(years), points_lower), choices))
        end, unpaid = entries[-1].closing, np.array([entry.closing.shortfall for entry in entries])
        estate = end.worth(float(plan.heirs_tax_percent) / 100)
        parts = (estate, end.shortfall, sum((entry.spending for entry in entries), spent), (unpaid == 0).sum(0))
        return entries, list(map(Ending, *(np.ravel(part).tolist() for part in parts)))

    def usual_income(self) -> float:
        """Before any choice: pay, pensions, benefits, required distributions and what the taxable account pays."""
        year, returns, plan = self.years.facts[0], self.steady[0], self.plan
        pay = sum(float(life.work.salary) for life in plan.lives if life.work.retirement_year >= plan.first_year)
        required = year.required_share[:, 0] @ [float(life.accounts.tax_deferred) for life in plan.lives]
        invested = float(plan.taxable_balance) * (returns.interest[0] + returns.dividends)
        return float(pay + sum(year.steady_pensions) + sum(year.benefits) + required + invested)

    @cached_property
    def plain(self) -> Ending:
        """With the accounts spent in the usual order, and no conversions but those that keep the premium credit."""
        return self.course(self.converting({})).end

    @cached_property
    def search(self) -> Search:
        """On steady spending, since a search would otherwise count a cut in spending as a gain."""
        plan = self.plan._replace(spending=self.plan.spending._replace(floor_percent=None))
        return Search(plan, self.years.sampled, self.steady)

    @cached_property
    def best(self) -> SteadyCourse:
        choices = self.search.best(self.workshop.passes)
        if self.workshop.is_heavy:  # It cannot run each of its plans twice.
            return self.course(choices)
        usual = self.converting({})
        together = side_by_side((choices, usual, choices))  # Three paths cost the ledger no more than one.
        entries, (found, self.plain, leaner) = self._run(self.years.exact, together, (0, 0, LEANER_BY_POINTS))
        if found.kept > self.plain.kept + 1 and found.shortfall <= self.plain.shortfall:
            return SteadyCourse(choices, entries, found, leaner)
        return self.course(usual)

    def odds(self, choices: Choices, markets: paths.Paths) -> Odds:
        worth, shortfall, shares = [], [], []
        for entry in ledger.run(self.plan, self.years.sampled, markets, choices):
            worth.append(entry.closing.worth())
            shortfall.append(entry.closing.shortfall)
            shares.append(entry.closing.spending_share)
        return Odds(np.array(worth), np.array(shortfall), np.min(shares, axis=0))
