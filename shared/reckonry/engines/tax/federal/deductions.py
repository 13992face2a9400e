"""The standard deduction, and those that are taken beside it or beside Schedule A: Schedule 1-A."""

from decimal import Decimal

from reckonry.engines.household.filing_status import SEPARATE
from reckonry.engines.tax.federal.forms import FORM_1040, SCHEDULE_1A
from reckonry.engines.tax.federal.line import Step, Total, line
from reckonry.engines.tax.federal.schedule_a import ScheduleA
from reckonry.engines.tax.rate_schedule import excess, steps_or_part
from reckonry.law.deductions import SteppedDeduction
from reckonry.units.money import ZERO


class Deductions(ScheduleA):
    itemizes = False
    """An election, which `filing` makes: IRC 63(e)."""

    @line("Standard deduction", "IRC 63(c), (f)")
    def standard_deduction(self) -> Decimal:
        """The amount for the filing status, with more for age and blindness. A dependent's is held to a little more
        than their earnings, and someone whose spouse itemizes on a separate return has none."""
        unit, table = self.unit, self.law.federal.standard_deduction
        if unit.spouse_itemizes:
            return ZERO
        standard = table.by_filing_status[self.status]
        if unit.claimed_as_dependent:
            limit = self.law.deductions.dependent_standard_deduction
            earned = self.earned_income + unit.taxable_scholarships
            standard = min(standard, max(limit.minimum, earned + limit.added_to_earned_income))
        for person in unit.people:
            if conditions := (person.age >= table.additional_from_age) + person.blind:
                additional = self.law.federal.additional_standard_deduction_65_or_blind
                standard += conditions * additional.per_person_per_condition[self.status]
        return standard

    @line("Charity, without itemizing", "IRC 170(p)", FORM_1040.line("after 12e"), needs="charity")
    def charity_without_itemizing(self) -> Decimal:
        """Gifts of cash, up to a cap, for a filer who takes the standard deduction."""
        if self.itemizes or not (table := self.law.deductions.charitable_deduction_non_itemizer).in_force:
            return ZERO
        return min(self.unit.charity, table.cap[self.status])

    def capped_and_phased_out(self, table: SteppedDeduction, amount: Decimal) -> Decimal:
        if not table.in_force or (self.status == SEPARATE and not table.available_married_filing_separately):
            return ZERO
        start = table.phase_out_start_magi[self.status]
        if table.partial_step_counts:
            steps = steps_or_part(self.adjusted_gross_income, start, table.step)
        else:
            steps = excess(self.adjusted_gross_income, start) // table.step
        return excess(min(amount, table.cap_per_return[self.status]), steps * table.reduction_per_step)

    @Step
    def business_tips(self) -> Decimal:
        """IRC 224(c) and (d)(2)(B): no more than the business earned, and none from a service business."""
        if self.unit.specified_service_business:
            return ZERO
        owners = zip(self.unit.people, self.self_employment, strict=True)
        tips = [
            min(owner.business_tips, excess(owner.self_employment_income, own.deduction))
            for owner, own in owners
            if owner.has_ssn
        ]
        return sum(tips, ZERO)

    @line("Tips deduction", "IRC 224", SCHEDULE_1A.line("13"), needs="tips business_tips")
    def tips_deduction(self) -> Decimal:
        """Tips up to the cap, less a fixed amount for each whole step of income over a start."""
        tips = sum([person.tips for person in self.unit.people if person.has_ssn], self.business_tips)
        return self.capped_and_phased_out(self.law.deductions.tips_deduction, tips)

    @line("Overtime deduction", "IRC 225", SCHEDULE_1A.line("21"), needs="overtime_premium")
    def overtime_deduction(self) -> Decimal:
        """The extra half in time and a half, up to the cap, less a fixed amount for each whole step of income."""
        premium = sum([person.overtime_premium for person in self.unit.people if person.has_ssn], ZERO)
        return self.capped_and_phased_out(self.law.deductions.overtime_deduction, premium)

    @line("Car loan interest", "IRC 163(h)(4)", SCHEDULE_1A.line("30"), needs="car_loan_interest")
    def car_loan_deduction(self) -> Decimal:
        """The interest up to the cap, less a fixed amount for each step of income, or part of one, over a start."""
        return self.capped_and_phased_out(self.law.deductions.car_loan_interest_deduction, self.unit.car_loan_interest)

    @line("Senior deduction", "IRC 151(d)(5)(C)", SCHEDULE_1A.line("37"), needs="is_elderly")
    def senior_deduction(self) -> Decimal:
        """An amount for each person of 65 or more, less a share of income over a start. A separate filer has none."""
        table = self.law.federal.senior_deduction
        if self.status == SEPARATE or not table.in_force:
            return ZERO
        over = excess(self.adjusted_gross_income, table.phase_out_start_magi[self.status])
        seniors = sum([person.age >= table.min_age and person.has_ssn for person in self.unit.people])
        return seniors * excess(table.amount_per_person, self.entered(over * table.phase_out_rate_percent / 100))

    additional_deductions = Total(
        "Additional deductions",
        "IRC 63(b)",
        FORM_1040.line("13b"),
        SCHEDULE_1A.line("38"),
        of=(senior_deduction, tips_deduction, overtime_deduction, car_loan_deduction),
    )
