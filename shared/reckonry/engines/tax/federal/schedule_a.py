"""Schedule A: the itemized deductions, each within its cap or over its floor."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household.whereabouts import days_of
from reckonry.engines.tax.federal.forms import SCHEDULE_A
from reckonry.engines.tax.federal.income import Income
from reckonry.engines.tax.federal.line import Step, Total, line
from reckonry.engines.tax.rate_schedule import excess, steps_or_part
from reckonry.law.schedules import Schedules
from reckonry.units.money import ZERO

_GIFTS = "charity charity_shares charity_carryover"
_WORTH_ITEMIZING = f"{_GIFTS} property_taxes mortgage_interest medical_expenses gambling_losses spouse_itemizes"
"""Sales tax alone never reaches a standard deduction, so without one of these its table is not loaded."""


class Gifts(NamedTuple):
    cash: Decimal
    shares: Decimal


class ScheduleA(Income):
    """Its lines are what they would be whether or not the filer itemizes."""

    def percent_of_income(self, percent: Decimal) -> Decimal:
        return self.entered(max(self.adjusted_gross_income, ZERO) * percent / 100)

    @line("Medical costs over the floor", "IRC 213(a)", SCHEDULE_A.line("4"), needs="medical_expenses")
    def medical_deduction(self) -> Decimal:
        """Medical and dental costs, less a share of adjusted gross income."""
        floor = self.law.deductions.medical_expense_deduction.floor_percent_of_agi
        return excess(self.unit.medical_expenses, self.percent_of_income(floor))

    @line("Sales tax from the IRS's table", "IRC 164(b)(5)(H)", needs=_WORTH_ITEMIZING)
    def table_sales_tax(self) -> Decimal:
        """The state's amount for the family's size and its income with untaxed items added, for the days lived there.
        An estimate has it only where wages are not taxed. Local sales tax is not in it."""
        unit = self.unit
        if not ((self.as_filed or unit.uses_sales_tax_table) and unit.state):
            return ZERO
        from reckonry.law.sales_tax import SalesTax

        income = self.medicare_income + self.social_security_benefits - self.taxable_benefits + self.combat_pay
        income += sum([person.untaxed_withdrawals for person in unit.people], self.ira_basis_recovered)
        tables, size = self.law.topic(SalesTax), len(unit.people) + unit.dependents
        if not unit.whereabouts:
            return tables.deduction(unit.state, income, size)
        homes = unit.whereabouts.days_in_homes(self.law.year)
        by_days = [tables.deduction(home.state, income, size) * len(days) for home, days in homes]
        return sum(by_days, ZERO) / len(days_of(self.law.year))

    @line(
        "State and local income or sales tax", "IRC 164(a)(3), (b)(5)", SCHEDULE_A.line("5a"),
        needs="state_income_taxes_paid sales_taxes table_sales_tax",
    )  # fmt: skip
    def income_or_sales_tax(self) -> Decimal:
        """The income tax paid in the year, or the sales tax if that is larger."""
        return max(self.unit.state_income_taxes_paid or ZERO, self.unit.sales_taxes, self.table_sales_tax)

    @line("Property tax", "IRC 164(a)(1)", SCHEDULE_A.line("5b"), needs="property_taxes")
    def property_taxes(self) -> Decimal:
        """As it was paid."""
        return self.unit.property_taxes

    @line(
        "State and local taxes", "IRC 164(b)(6), (7)", SCHEDULE_A.line("5e"), needs="income_or_sales_tax property_taxes"
    )
    def taxes_deduction(self) -> Decimal:
        """Income or sales tax and property tax, up to a cap that a high income lowers."""
        table, status = self.law.deductions.state_and_local_tax_deduction, self.status
        over = excess(self.adjusted_gross_income, table.phase_down_start_magi[status])
        cap = max(table.cap[status] - over * table.phase_down_rate_percent[status] / 100, table.floor[status])
        return min(self.income_or_sales_tax + self.property_taxes, cap)

    @line("Limit on mortgage debt", "IRC 163(h)(3)(B), (F)", needs="mortgage_interest")
    def mortgage_debt_limit(self) -> Decimal:
        """The most debt whose interest is deductible. It is higher for a loan taken out by December 15, 2017."""
        table = self.law.deductions.mortgage_interest_deduction
        return (table.older_debt_limit if self.unit.mortgage_before_2018 else table.acquisition_debt_limit)[self.status]

    @line("Mortgage balance", "IRS Publication 936, Table 1", needs="mortgage_interest")
    def mortgage_balance(self) -> Decimal:
        """The year's average. When it is not given, it is what the interest implies at a typical rate."""
        if self.unit.mortgage_balance:
            return self.unit.mortgage_balance
        return self.unit.mortgage_interest * 100 / self.law.housing.mortgage_rate.percent

    @line("Mortgage interest", "IRC 163(h)(3)", SCHEDULE_A.line("8a"), needs="mortgage_interest")
    def mortgage_interest_deduction(self) -> Decimal:
        """The interest paid, times the share of the balance that is within the limit on debt."""
        if self.mortgage_balance <= self.mortgage_debt_limit:
            return self.unit.mortgage_interest
        return self.unit.mortgage_interest * self.decimal(self.mortgage_debt_limit / self.mortgage_balance)

    @line("Mortgage insurance", "IRC 163(h)(3)(E)", SCHEDULE_A.line("8d"), needs="mortgage_insurance")
    def mortgage_insurance_deduction(self) -> Decimal:
        """The premiums, less a tenth for each step of income over a start, in the years when they are deductible."""
        rule = self.law.deductions.mortgage_interest_deduction.mortgage_insurance
        if not rule.deductible:
            return ZERO
        steps = steps_or_part(self.adjusted_gross_income, rule.phase_out_start_agi[self.status], rule.step[self.status])
        return self.unit.mortgage_insurance * max(100 - steps * rule.percent_lost_per_step_or_part, ZERO) / 100

    mortgage_deduction = Total(
        "Mortgage interest and insurance",
        "IRC 163(h)(3)",
        SCHEDULE_A.line("10"),
        of=(mortgage_interest_deduction, mortgage_insurance_deduction),
    )

    @Step
    def gifts_made(self) -> Gifts:
        """With those carried from earlier years."""
        unit = self.unit
        return Gifts(
            cash=unit.charity + unit.charity_carryover - unit.charity_shares_carryover,
            shares=unit.charity_shares + unit.charity_shares_carryover,
        )

    @Step
    def gifts_under_floor(self) -> Gifts:
        """Shares go first: IRC 170(b)(1)(I). The floor comes off before the ceilings, as in the IRS's estimator."""
        floor = self.percent_of_income(self.law.deductions.charitable_deduction_itemized.floor_percent_of_agi)
        shares = min(floor, self.gifts_made.shares)
        return Gifts(cash=min(floor - shares, self.gifts_made.cash), shares=shares)

    @Step
    def gifts_deducted(self) -> Gifts:
        limits = self.law.deductions.charitable_deduction_itemized.limit_percent_of_agi
        made, under_floor = self.gifts_made, self.gifts_under_floor
        most = self.percent_of_income(limits.cash_to_public_charity)
        cash = min(made.cash - under_floor.cash, most)
        if not made.shares:
            return Gifts(cash=cash, shares=ZERO)
        shares = min(
            made.shares - under_floor.shares, self.percent_of_income(limits.appreciated_property_to_public_charity)
        )
        if self.law.topic(Schedules).order_of_charitable_gifts.cash_first:
            room = excess(self.percent_of_income(limits.other_property_to_public_charity), cash)
            return Gifts(cash=cash, shares=min(shares, room))
        return Gifts(cash=min(cash, most - shares), shares=shares)

    @line("Gifts to charity", "IRC 170(b)(1)", SCHEDULE_A.line("14"), needs=_GIFTS)
    def charity_deduction(self) -> Decimal:
        """Gifts of cash and of shares, less any floor, each up to its own share of adjusted gross income."""
        return self.gifts_deducted.cash + self.gifts_deducted.shares

    @line("Gambling losses", "IRC 165(d)", SCHEDULE_A.line("16"), needs="gambling_losses")
    def gambling_deduction(self) -> Decimal:
        """The share of the losses that the year's law counts, up to the winnings."""
        percent = self.law.topic(Schedules).gambling_losses.deductible_percent
        return min(self.unit.gambling_losses * percent / 100, self.gambling_winnings)

    @line("Itemized deductions", "IRC 63(d)", needs="itemized_deductions")
    def other_itemized(self) -> Decimal:
        """A total that was given, and is taken to be past its caps and floors."""
        return self.unit.itemized_deductions

    schedule_a_total = Total(
        "Itemized deductions, before the limit in the top bracket",
        "IRC 63(d)",
        of=(
            medical_deduction,
            taxes_deduction,
            mortgage_deduction,
            charity_deduction,
            gambling_deduction,
            other_itemized,
        ),
    )
