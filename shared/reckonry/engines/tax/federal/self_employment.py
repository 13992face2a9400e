"""Schedules C and SE: the profit of those who work for themselves, and its Social Security and Medicare taxes."""

from decimal import Decimal

from reckonry.engines.tax.federal.forms import SCHEDULE_1, SCHEDULE_2, SCHEDULE_C, SCHEDULE_SE
from reckonry.engines.tax.federal.line import Sheet, Step, line
from reckonry.engines.tax.payroll.self_employment import SelfEmployment, schedule_se
from reckonry.units.money import ZERO

_EARNINGS = "business_income ministers_pay housing_allowance"


class ScheduleSE(Sheet):
    @Step
    def self_employment(self) -> list[SelfEmployment]:
        """In the order of the unit's people."""
        return [schedule_se(self.law, person, self.entered) for person in self.unit.people]

    @line(
        "Business profit or loss", "IRC 61(a)(2), 162", SCHEDULE_1.line("3"), SCHEDULE_C.line("31"),
        needs="self_employment_income",
    )  # fmt: skip
    def business_income(self) -> Decimal:
        """Receipts less expenses, of every business whose owner works for themselves."""
        return sum([person.self_employment_income for person in self.unit.people], ZERO)

    @line("Net earnings from self-employment", "IRC 1402(a)(12), (b)", SCHEDULE_SE.line("6"), needs=_EARNINGS)
    def self_employment_earnings(self) -> Decimal:
        """Each person's profit and pay as a minister, less the share that stands for an employer's payroll tax."""
        return sum([own.net_earnings for own in self.self_employment], ZERO)

    @line("Self-employment tax", "IRC 1401", SCHEDULE_2.line("4"), SCHEDULE_SE.line("12"), needs=_EARNINGS)
    def self_employment_tax(self) -> Decimal:
        """Social Security tax on each person's net earnings, as far as their wages leave room under the wage base,
        and Medicare tax on all of them."""
        return self.payable(sum([own.tax for own in self.self_employment], ZERO))

    @line(
        "Half of self-employment tax", "IRC 164(f)", SCHEDULE_1.line("15"), SCHEDULE_SE.line("13"),
        needs=_EARNINGS,
    )  # fmt: skip
    def self_employment_tax_deduction(self) -> Decimal:
        """Half of each person's self-employment tax."""
        return sum([own.deduction for own in self.self_employment], ZERO)
