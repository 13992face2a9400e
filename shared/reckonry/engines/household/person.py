"""An adult on a return, with the income that is theirs alone."""

from decimal import Decimal
from typing import Literal, NamedTuple

from reckonry.engines.household.replacing import replace_by_place
from reckonry.units.money import ZERO


class Employer(NamedTuple):
    """What one employer's W-2s say of Social Security and Medicare."""

    social_security_wages: Decimal
    """Boxes 3 and 7."""
    social_security_withheld: Decimal
    medicare_wages: Decimal
    medicare_withheld: Decimal


class Person(NamedTuple):
    """Amounts are dollars for the year."""

    age: int
    """At the year's end."""
    blind: bool = False
    disabled: bool = False
    """Permanently and totally."""
    student: bool = False
    """Full time, in five months of the year."""
    has_ssn: bool = True

    wages: Decimal = ZERO
    """W-2 box 1: after pre-tax deferrals and benefits."""
    medicare_wages: Decimal | None = None
    """W-2 box 5, when it is not `wages` plus `retirement_deferrals`. Read `payroll_wages`."""
    retirement_deferrals: Decimal = ZERO
    """Pre-tax 401(k) deferrals, already left out of `wages`. Some states and cities tax them."""
    deferrals_403b_457: Decimal = ZERO
    """Part of `retirement_deferrals`."""
    roth_deferrals: Decimal = ZERO
    """Roth and other after-tax contributions to a workplace plan: part of `wages`."""
    payroll_hsa: Decimal = ZERO
    """HSA contributions through payroll, already left out of both boxes. Some states tax them."""
    pre_tax_benefits: Decimal = ZERO
    """Health premiums and the rest of a cafeteria plan, already left out of both boxes."""
    pension_pickup: Decimal = ZERO
    """A public employee's contributions under IRC 414(h), already left out of `wages`. Some states tax them."""
    state_pay: Decimal = ZERO
    """What a W-2 shows that one state alone counts as pay, beyond the amounts above. It may be negative."""
    pay_by_state: tuple[tuple[str, Decimal], ...] = ()
    """The parts of `state_pay`, by the postal code of that state."""
    tips: Decimal = ZERO
    """Part of `wages`."""
    overtime_premium: Decimal = ZERO
    """Part of `wages`: the half in time and a half."""
    disability_income: Decimal = ZERO
    """Part of `wages`: a disability pension paid before the plan's retirement age."""
    ministers_pay: Decimal = ZERO
    """Part of `wages`, which owes self-employment tax in place of an employee's: IRC 1402(c)."""
    housing_allowance: Decimal = ZERO
    """A minister's, left out of `wages`. It is free of income tax, but not of that one: IRC 107 and 1402(a)(8)."""
    combat_pay: Decimal = ZERO
    """Untaxed, and left out of `wages`. It may count as earnings for a credit."""
    dependent_care_benefits: Decimal = ZERO
    """W-2 box 10, left out of `wages`. The return adds back what cannot be excluded."""
    employers: tuple[Employer, ...] = ()
    """With none, one employer paid all the wages and withheld what the law asks."""
    self_employment_income: Decimal = ZERO
    """Net profit; negative for a loss."""
    business_tips: Decimal = ZERO
    """Part of `self_employment_income`."""
    statutory_employee_income: Decimal = ZERO
    """Part of `self_employment_income`, on which an employer has already withheld Social Security and Medicare."""
    unemployment_compensation: Decimal = ZERO

    pension_income: Decimal = ZERO
    """The taxable part."""
    government_pensions: tuple[tuple[str, Decimal], ...] = ()
    """Parts of `pension_income`, by payer: `federal`, `military`, `railroad`, or the postal code of a state."""
    ira_withdrawals: Decimal = ZERO
    """The taxable part of withdrawals and Roth conversions from IRAs and workplace accounts, before `ira_basis`."""
    workplace_withdrawals: Decimal = ZERO
    """The part of `ira_withdrawals` that came out of a workplace account, which an IRA's basis does not reach."""
    inherited_withdrawals: Decimal = ZERO
    """The part of `ira_withdrawals` that came out of an inherited account."""
    inherited_from_age: int | None = None
    """The age that its owner would have reached by the year's end."""
    roth_conversions: Decimal = ZERO
    """The part of `ira_withdrawals` that went into a Roth account."""
    early_withdrawals: Decimal = ZERO
    """The part of `ira_withdrawals` and `pension_income` that owes the 10% tax. A conversion does not."""
    early_simple_withdrawals: Decimal = ZERO
    """The part of `early_withdrawals` from a SIMPLE IRA in its first two years, which owes 25% instead."""
    untaxed_withdrawals: Decimal = ZERO
    """What retirement plans paid out free of tax, other than rollovers. It lowers the saver's credit."""
    hsa_withdrawals: Decimal = ZERO
    """What was neither spent on medical care nor rolled over."""
    social_security_benefits: Decimal = ZERO
    """This person's own, before any tax or premium is taken out."""

    workplace_plan: bool | None = None
    """Whether a retirement plan at work covers them. Read `has_workplace_plan`."""
    ira_contributions: Decimal = ZERO
    """To a traditional IRA. This and the next four are as paid: the return deducts what the law allows."""
    roth_ira_contributions: Decimal = ZERO
    sep_contributions: Decimal = ZERO
    solo_401k_contributions: Decimal = ZERO
    hsa_contributions: Decimal = ZERO
    """Made outside payroll."""
    hsa_coverage: Literal["self_only", "family"] | None = None
    """None stands for family coverage on a return with a spouse or dependents, and otherwise for self-only."""
    hsa_months: int = 12
    ira_basis: Decimal = ZERO
    """Nondeductible contributions of earlier years that have yet to come out."""
    ira_balance: Decimal = ZERO
    """Of all traditional IRAs, at the year's end."""
    educator_expenses: Decimal = ZERO

    @property
    def payroll_wages(self) -> Decimal:
        """What Social Security and Medicare taxes are charged on, before the wage base."""
        return self.wages + self.retirement_deferrals if self.medicare_wages is None else self.medicare_wages

    @property
    def has_workplace_plan(self) -> bool:
        """Unless it is stated, any deferral shows a plan, and so does a plan of their own business: IRC 219(g)(5)."""
        if self.sep_contributions or self.solo_401k_contributions:
            return True
        if self.workplace_plan is not None:
            return self.workplace_plan
        return self.deferrals + self.roth_deferrals > ZERO

    @property
    def deferrals(self) -> Decimal:
        """Pre-tax. Without the W-2s to go by, what box 5 has over box 1 was deferred."""
        if self.employers or self.medicare_wages is None:
            return self.retirement_deferrals
        return max(self.retirement_deferrals, self.medicare_wages - self.wages)

    @property
    def social_security_wages(self) -> Decimal:
        """Some public employees pay Medicare tax and not this one, which only their W-2s show."""
        if not self.employers:
            return self.payroll_wages
        return sum([employer.social_security_wages for employer in self.employers], ZERO)

    @property
    def earnings(self) -> Decimal:
        """From work, before any deduction for self-employment tax."""
        return self.wages + self.self_employment_income

    @property
    def retirement_income(self) -> Decimal:
        return self.pension_income + self.ira_withdrawals


Person._replace = replace_by_place(Person._fields)  # type: ignore[method-assign]
