"""A year's taxes and premiums from the same engines that answer the other tools, one path at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np

from reckonry.engines.health.irmaa import LOOKBACK_YEARS, annual_premium
from reckonry.engines.household import TaxUnit
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.health_cover import Premium, premium_at
from reckonry.engines.planning.ledger import Bill
from reckonry.engines.planning.withdrawals import Draw, Sources
from reckonry.engines.planning.year import PlanYear, Prices
from reckonry.engines.tax.combined import Taxes, all_taxes


class YearIncome(NamedTuple):
    """What a return holds beyond what is scheduled, in today's dollars. A sequence has an amount for each person."""

    pensions: Sequence[float]
    distributions: Sequence[float]
    early: Sequence[float] = (0, 0)
    interest: float = 0
    dividends: float = 0
    gains: float = 0
    converted: Sequence[float] = (0, 0)
    """A part of the distributions."""


_Charged = tuple[float, float, Taxes]
"""One path's part of a `Bill`."""


class ExactCharges:
    tolerance = 0.05
    most_guesses = 40

    def __init__(self, year: PlanYear) -> None:
        self.year = year
        self._last: dict[YearIncome, _Charged] = {}

    def medicare(self, magi_before_last: Amounts) -> Amounts:
        return np.array([self.medicare_at(magi) for magi in magi_before_last.tolist()])

    def bill(self, sources: Sources, draw: Draw) -> Bill:
        """A path that has settled, or whose income is filled to a level, has the same return as at the last guess."""
        by_path, last = _incomes(sources, draw), self._last
        self._last = {income: last.get(income) or self._charged(income) for income in dict.fromkeys(by_path)}
        magi, total, returns = zip(*[self._last[income] for income in by_path], strict=True)
        return Bill(np.array(magi), np.array(total), returns)

    def _charged(self, income: YearIncome) -> _Charged:
        today, taxes = self.year.prices.today, self.taxes(income)
        return today(taxes.federal.adjusted_gross_income), today(taxes.total) + self.premium(taxes).paid, taxes

    def taxes(self, income: YearIncome) -> Taxes:
        return all_taxes(self.year.law, self.unit(income))

    def premium(self, taxes: Taxes) -> Premium:
        if not self.year.health.coverage:
            return Premium(0, 0)
        filed = taxes.federal
        return self.premium_at(self.year.prices.today(filed.adjusted_gross_income - filed.taxable_benefits))

    def premium_at(self, other_income: float) -> Premium:
        year = self.year
        return premium_at(year.law, year.prices, year.health, other_income, sum(year.benefits))

    def medicare_at(self, magi_before_last: float) -> float:
        year, health = self.year, self.year.health
        if not health.years_of_medicare:
            return 0
        premium = annual_premium(year.law, self.lookback_prices.then(magi_before_last), health.status_before_last)
        return health.years_of_medicare * year.prices.today(premium)

    @cached_property
    def lookback_prices(self) -> Prices:
        return Prices(self.year.prices.level / (1 + float(self.year.law.growth.prices) / 100) ** LOOKBACK_YEARS)

    def unit(self, income: YearIncome) -> TaxUnit:
        """The year's return, with what the accounts and the path's own inflation add to it."""
        year, unit, then = self.year, self.year.unit, self.year.prices.then
        amounts = (income.pensions, year.steady_pensions, income.distributions, income.converted, income.early)
        by_person = zip(*amounts, strict=False) if len(year.alive) > 1 else [map(sum, amounts)]
        people = [
            person._replace(
                pension_income=person.pension_income + then(pension - steady),
                ira_withdrawals=person.ira_withdrawals + then(distributed),
                roth_conversions=then(converted),
                early_withdrawals=then(early),
            )
            for person, (pension, steady, distributed, converted, early) in zip(unit.people, by_person, strict=True)
        ]
        return unit._replace(
            people=tuple(people),
            interest=then(income.interest),
            qualified_dividends=then(income.dividends),
            long_term_capital_gains=then(income.gains),
        )


def _incomes(sources: Sources, draw: Draw) -> list[YearIncome]:
    """One for each path."""
    taken, converted = sources.tax_deferred_by_person(draw)
    distributions = sources.required + taken + converted + sources.other_distributions_by_person(draw)
    early = sources.early(draw)

    def pairs(by_person: Amounts) -> Iterator[tuple[float, ...]]:
        return zip(*by_person.tolist(), strict=True)

    return list(
        map(
            YearIncome,
            pairs(sources.pensions),
            pairs(distributions),
            repeat((0, 0)) if early is None else pairs(early),
            draw.interest.tolist(),
            draw.dividends.tolist(),
            draw.gains.tolist(),
            pairs(converted),
        )
    )
