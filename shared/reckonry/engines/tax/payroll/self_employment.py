"""The Social Security and Medicare taxes of someone who works for themselves."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Person
from reckonry.engines.tax.rate_schedule import excess
from reckonry.law import Law
from reckonry.units.money import ZERO


class SelfEmployment(NamedTuple):
    """One person's Schedule SE."""

    net_earnings: Decimal = ZERO
    """The part of the profit that is taxed; 0 when it is too small to be."""
    tax: Decimal = ZERO
    deduction: Decimal = ZERO
    """Half of the tax."""


_NOTHING_DUE = SelfEmployment()


def schedule_se(
    law: Law, person: Person, entered: Callable[[Decimal], Decimal] = lambda exact: exact
) -> SelfEmployment:
    """IRC 1401, 1402(a)(12) and (b), and 164(f). The person's own wages use up the wage base first."""
    profit = person.self_employment_income - person.statutory_employee_income
    if (profit := profit + person.ministers_pay + person.housing_allowance) <= ZERO:
        return _NOTHING_DUE
    table = law.income.self_employment_tax
    net_earnings = entered(profit * table.net_earnings_percent_of_profit / 100)
    if net_earnings < table.minimum_net_earnings:
        return _NOTHING_DUE
    under_base = min(net_earnings, excess(law.payroll.fica.social_security_wage_base, person.social_security_wages))
    tax = entered(under_base * table.social_security_rate_percent / 100)
    tax += entered(net_earnings * table.medicare_rate_percent / 100)
    return SelfEmployment(net_earnings=net_earnings, tax=tax, deduction=entered(tax * table.deductible_percent / 100))
