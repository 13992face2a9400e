"""The earned income credit, with Schedule EIC."""

from decimal import Decimal

from reckonry.engines.household.filing_status import SEPARATE
from reckonry.engines.tax.federal.forms import FORM_1040
from reckonry.engines.tax.federal.income import Income
from reckonry.engines.tax.federal.line import Step, line
from reckonry.engines.tax.rate_schedule import excess
from reckonry.law.schedules import Schedules
from reckonry.units.money import ZERO


class EarnedIncomeCredit(Income):
    @Step
    def earned_income_children(self) -> int:
        """IRC 152(c)(3). By ages alone, an older child counts as a student when the return has college expenses."""
        unit = self.unit
        if unit.qualifying or not unit.dependent_ages:
            return unit.qualifying.earned_income_credit if unit.qualifying else 0
        table = self.law.credits.earned_income_credit_schedule
        young = unit.children_under(table.child_under_age)
        return young + min(unit.children_under(table.student_under_age) - young, len(unit.college_expenses))

    @Step
    def has_child_at_home(self) -> bool:
        qualifying = self.unit.qualifying
        return bool(self.earned_income_children or (qualifying and qualifying.earned_income_credit_without_ssn))

    @Step
    def barred_from_earned_income_credit(self) -> bool:
        """IRC 32(c)(1), (d) and (m), other than for age."""
        if self.unit.claimed_as_dependent or not all(person.has_ssn for person in self.unit.people):
            return True
        return self.status == SEPARATE and not (self.counts_as_unmarried and self.has_child_at_home)

    @Step
    def of_age_for_earned_income_credit(self) -> bool:
        youngest, oldest = self.law.credits.earned_income_credit_schedule.age_without_children
        return self.has_child_at_home or any(youngest <= person.age <= oldest for person in self.unit.people)

    @line("Investment income that bars the earned income credit", "IRC 32(i)(2)")
    def disqualified_income(self) -> Decimal:
        """Interest, dividends, royalties, gains and passive income. A loss of one kind offsets no other kind."""
        income = self.interest + self.tax_exempt_interest + self.dividends + self.royalties
        return (
            income
            + excess(self.capital_gain, self.rental_sale_gain)
            + max(self.rental_income + self.passive_income, ZERO)
        )

    @line(
        "Earned income credit",
        "IRC 32",
        FORM_1040.line("27a", in_2024="27"),
        needs="wages business_income combat_pay",
    )
    def earned_income_credit(self) -> Decimal:
        """A share of earnings up to a maximum, less a share of earnings or adjusted gross income, whichever is larger,
        over a start. A filed return takes it from the IRS's table, and counts combat pay if that raises it."""
        credit = self.earned_income_credit_at_any_age
        return credit if credit and self.of_age_for_earned_income_credit else ZERO

    @Step
    def earned_income_credit_at_any_age(self) -> Decimal:
        limits = self.law.federal.earned_income_credit
        if self.adjusted_gross_income >= limits.completed_phase_out[self.status][-1]:
            return ZERO
        if self.barred_from_earned_income_credit or self.disqualified_income > limits.investment_income_limit:
            return ZERO
        earned = sum([person.housing_allowance for person in self.unit.people], self.earned_income)
        credit = self.credit_on_earnings(earned)
        return max(credit, self.credit_on_earnings(earned + self.combat_pay)) if self.combat_pay else credit

    def credit_on_earnings(self, earned: Decimal) -> Decimal:
        limits, table = self.law.federal.earned_income_credit, self.law.credits.earned_income_credit_schedule
        column = min(self.earned_income_children, len(limits.maximum_credit) - 1)
        most, start = limits.maximum_credit[column], table.phase_out_start[self.status][column]
        tested = max(self.adjusted_gross_income, earned)
        rate, end = table.credit_rate_percent[column], limits.completed_phase_out[self.status][column]
        if not earned or tested >= end:
            return ZERO
        if self.as_filed:
            # The table figures on a row's middle. A row with a bend in it has the maximum, and the last ends early.
            width = self.law.topic(Schedules).return_worksheets.earned_income_row_width
            earned_row, tested_row = earned - earned % width, tested - tested % width
            reaches_most = (earned_row + width - 1) * rate / 100 >= most
            earned = earned_row + (width if reaches_most else width / 2)
            tested = start if tested_row < start else min(tested_row + width / 2, (tested_row + end) / 2)
        lost = excess(tested, start) * table.phase_out_rate_percent[column] / 100
        return min(earned * rate / 100, excess(most, lost))
