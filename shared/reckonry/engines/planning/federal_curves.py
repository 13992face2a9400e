"""The main lines of one year's federal return, each sampled from the engine as a curve.

They only make `remainder.py` small and smooth. Whatever they miss or get wrong is in the remainder.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, partial

import numpy as np

from reckonry.engines.planning.curve import Amounts, Curve, sampled, through
from reckonry.engines.planning.exact import ExactCharges, YearIncome
from reckonry.engines.tax.federal.filing import federal_return, income_of
from reckonry.engines.tax.federal.ira_deduction import taxable_benefits
from reckonry.engines.tax.federal.other_taxes import net_investment_income_tax
from reckonry.engines.tax.federal.rates import at_minimum_tax_rates, minimum_tax_exemption, regular_tax, tax_on_gains
from reckonry.engines.tax.rate_schedule import excess
from reckonry.units.money import ZERO

_BENEFIT_KNOTS = (10e3, 20e3, 35e3, 60e3, 100e3, 170e3, 280e3, 500e3)
_DEDUCTION_KNOTS = (200e3, 600e3)
_TOLERANCE = 4.0
"""Dollars of income, so a dollar or so of tax."""
_ITEMIZED_TOLERANCE = 300.0
"""Itemized deductions have many small steps, which cost less to leave to the remainder."""


class FederalCurves:
    """Every amount is in today's dollars. `other_income` is all income apart from Social Security."""

    def __init__(self, exact: ExactCharges) -> None:
        year = exact.year
        law, unit, status = year.law, year.unit, year.unit.status
        self._year, line, today = year, self._line, self._today
        self._level = Decimal(year.prices.level)

        benefits = year.prices.then(sum(year.benefits))
        taxed_part = line(partial(taxable_benefits, law, unit, benefits))
        self._taxable_benefits = sampled(taxed_part, _BENEFIT_KNOTS, _TOLERANCE, has_corners=True) if benefits else None
        self._deduction = self._every_deduction(exact)

        self._bracket_tops = today(*(bracket.over for bracket in law.federal.income_tax_brackets[status]))
        self._on_ordinary = through(line(partial(regular_tax, law, status)), self._bracket_tops)
        gains = law.federal.long_term_capital_gains
        self._gains_tops = today(gains.zero_rate_up_to[status], gains.fifteen_rate_up_to[status])
        self._on_gains = through(line(lambda taxable: tax_on_gains(law, status, taxable, ZERO)), self._gains_tops)

        self._surtax_from = today(law.federal.net_investment_income_tax.magi_threshold[status])
        surtax = line(lambda gross: net_investment_income_tax(law, status, gross, gross))
        self._surtax = through(surtax, self._surtax_from)
        (self._minimum_from,) = today(law.federal.alternative_minimum_tax.phase_out_start[status])

    def _every_deduction(self, exact: ExactCharges) -> Curve:
        """By adjusted gross income, from whole returns, so that one that is new or itemized moves the brackets too."""
        year = self._year
        people, may_itemize = len(year.steady_pensions), year.unit.uses_sales_tax_table
        fill_in = federal_return if may_itemize else income_of

        def deducted(withdrawn: float) -> float:
            unit = exact.unit(YearIncome(year.steady_pensions, [withdrawn / people] * people))
            return year.prices.today(fill_in(year.law, unit).total_deductions)

        tolerance = _ITEMIZED_TOLERANCE if may_itemize else _TOLERANCE
        if (at_none := deducted(0)) == deducted(_DEDUCTION_KNOTS[-1]):
            return through(lambda _: at_none, ())
        withdrawn, amounts = sampled(
            deducted, _DEDUCTION_KNOTS, tolerance, has_corners=may_itemize, is_level_beyond=True
        )
        gross = self.adjusted_gross(withdrawn + year.scheduled.total + sum(year.steady_pensions))
        return Curve(gross, amounts)

    def adjusted_gross(self, other_income: Amounts) -> Amounts:
        return other_income + self._taxable_benefits(other_income) if self._taxable_benefits else other_income

    def lines(self, withdrawn: Amounts, interest: Amounts, preferential: Amounts) -> tuple[Amounts, Amounts, Amounts]:
        """Other income, adjusted gross income and the tax. `withdrawn` counts the pensions too."""
        scheduled = self._year.scheduled
        investment = interest + preferential
        other_income = withdrawn + investment
        if any(scheduled):
            other_income += scheduled.total
            investment, preferential = investment + scheduled.investment, preferential + scheduled.preferential
        gross = self.adjusted_gross(other_income)
        return other_income, gross, self._tax(gross, investment, preferential)

    def _tax(self, gross: Amounts, investment: Amounts, preferential: Amounts) -> Amounts:
        """A tax that is stacked on other income is its curve at the top of the stack, less its curve at the foot."""
        taxable, highest = gross - self._deduction(gross), gross.max()
        ordinary = taxable - preferential
        tax = self._on_ordinary(ordinary)
        if highest > self._minimum_from:  # Until its exemption shrinks, no income here owes the minimum tax.
            base, rates = self._minimum_tax
            income = taxable if self._year.unit.uses_sales_tax_table else gross  # It allows most itemized deductions.
            tax = np.maximum(tax, rates(base(income) - preferential))
        if np.count_nonzero(preferential):
            tax += self._on_gains(taxable) - self._on_gains(ordinary)
        if highest > self._surtax_from[0]:
            tax += self._surtax(gross) - self._surtax(gross - investment)
        return tax

    def other_income_at(self, gross: Amounts) -> Amounts:
        if (benefits := self._taxable_benefits) is None:
            return gross
        return Curve(benefits.x, benefits.x + benefits.y).inverse(gross)

    def bracket_tops(self) -> Amounts:
        """The other income that fills the deduction, and then each bracket."""
        return self._other_income_to_reach(self._bracket_tops)

    def corners(self) -> Amounts:
        """The other income at which gains begin to be taxed, and at which the tax on investment income begins."""
        surtax_from = self.other_income_at(np.array(self._surtax_from))
        return np.append(self._other_income_to_reach(self._gains_tops[:1]), surtax_from)

    @cached_property
    def _minimum_tax(self) -> tuple[Curve, Curve]:
        law, status = self._year.law, self._year.unit.status
        table = law.federal.alternative_minimum_tax
        exemption, start = table.exemption[status], table.phase_out_start[status]
        corners = self._today(exemption, start, start + exemption * 100 / table.phase_out_rate_percent)
        return (
            through(self._line(lambda income: excess(income, minimum_tax_exemption(law, status, income))), corners),
            through(
                self._line(partial(at_minimum_tax_rates, law, status)), self._today(table.higher_rate_over[status])
            ),
        )

    def _other_income_to_reach(self, taxable: list[float]) -> Amounts:
        deduction = self._deduction
        return self.other_income_at(Curve(deduction.x, deduction.x - deduction.y).inverse(np.array(taxable)))

    def _line(self, function: Callable[[Decimal], Decimal]) -> Callable[[float], float]:
        level, today = self._level, self._year.prices.today
        return lambda amount: today(function(Decimal(amount) * level))

    def _today(self, *amounts: Decimal) -> list[float]:
        return [self._year.prices.today(amount) for amount in amounts]
