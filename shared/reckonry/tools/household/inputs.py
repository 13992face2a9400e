"""The flat arguments, each declared once: its type and sentence, its field on a form, and the entry that it becomes.

To add an amount, declare it here under the name of the field of `Person` or `TaxUnit` that it fills.
"""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD, JOINT, SEPARATE, SURVIVING_SPOUSE, FilingStatus
from reckonry.engines.tax.federal import FederalReturn
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.arguments import Arguments, Choice, Label, Money, Range, Share
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.rule_year import BirthYear, has_reached
from reckonry.toolkit.state import State
from reckonry.tools.household.days import Day
from reckonry.tools.household.types import GainOrLoss, PensionPayer

BENEFITS_AGE = 62
AGE_OF_A_COUNTED_CHILD = 10
OLDEST_STUDENT_DEPENDENT = 23

DependentCount = Annotated[int, Range(0, 20)]
DependentAges = Annotated[list[Annotated[int, Range(0, 120)]], Field(max_length=20)]

YOU = "About you"
INCOME = "Income for the year"
WORK = "More about work"
OTHER_INCOME = "Other income"
ITEMIZED = "What you could itemize"
DEDUCTIONS = "Deductions"
CARE = "Child care and college"
OTHER_STATES = "A move, or work in another state"
PAYMENTS = "Quarterly payments"
RARE = "Less common"

RUN_AS_A_BUSINESS = "the rentals are run as a business, with regular work or 250 logged hours a year"

_LOSS = "Negative for a loss."
_PAYERS = {
    "private": "A private employer",
    "federal": "The federal civil service",
    "military": "The military",
    "railroad": "The Railroad Retirement Board",
} | {code: f"A public plan in {name}" for code, name in STATE_NAMES.items()}
_NEEDS = {
    "moved_from": ("state", "moved_on"),
    "moved_on": ("moved_from",),
    "moved_from_locality": ("moved_from",),
    "work_state": ("state",),
    "work_locality": ("state",),
    "spouse_work_state": ("state",),
    "remote_percent": ("work_state",),
    "state_tax_withheld": ("state",),
    "state_estimated_payments_made": ("state",),
    "prior_year_state_tax": ("state",),
}
"""The arguments that mean nothing without others."""


class Unsaid(NamedTuple):
    """What is taken for an argument that is left out, and what else is plausible, for `depends_on`."""

    assumed: object
    otherwise: Otherwise
    matters: Callable[[FederalReturn], object]
    """Whether the alternative could change this return, and so is worth a run."""


class Input(NamedTuple):
    label: str
    group: str | None
    """Its part of the form. None for one that only a program would want."""
    hint: str = ""
    blank: str = ""
    slider: tuple[str, int] | None = None
    """A short label, and the top of its range."""
    choices: dict[str, str] | None = None
    change: str = ""
    """What a person calls adding to it, for those that the page offers in `what_if`."""
    kind: str = ""
    """The kind of entry, where that is not its own name without `spouse_`."""
    paid: str = ""
    """Its name under `household.paid`, for one that no document holds."""
    status: FilingStatus | None = None
    """The only filing status with which it counts. A name that starts with `spouse_` implies a joint return."""
    unsaid: Unsaid | None = None


def _may_be_a_child(filed: FederalReturn) -> bool:
    return filed.status == "single" and filed.unit.filer.age <= OLDEST_STUDENT_DEPENDENT


def declare(label: str, description: str, group: str | None, **more: Any) -> Any:
    field: Any = Field(None, description=description)
    field.metadata.append(Input(label, group, **more))
    return field


@cache
def inputs_of(model: type[BaseModel]) -> dict[str, Input]:
    """In the order of their declaration."""
    found = {name: mark for name, field in model.model_fields.items() for mark in field.metadata if type(mark) is Input}
    return {
        name: mark._replace(
            kind=mark.kind or name.removeprefix("spouse_"),
            status=mark.status or (JOINT if name.startswith("spouse_") else None),
        )
        for name, mark in found.items()
    }


class FlatFacts(Arguments):
    filing_status: Choice[FilingStatus] | None = Field(
        None, description="The filing status, as on Form 1040. It is required unless household is sent."
    )
    birth_year: BirthYear | None = declare(
        "Year you were born", "The filer's year of birth. It is required unless household is sent.", YOU
    )
    spouse_birth_year: BirthYear | None = declare(
        "Year your spouse was born", "The year in which the spouse was born. It is required from age 62.", YOU
    )
    lived_apart_all_year: bool | None = declare(
        "I lived apart from my spouse all year",
        "Whether spouses who file separately lived apart all year.",
        YOU,
        status=SEPARATE,
        unsaid=Unsaid(
            False, Otherwise(True, "you lived apart from your spouse all year"), lambda filed: filed.status == SEPARATE
        ),
    )
    dependent_ages: DependentAges | None = declare(
        "Ages of your dependents",
        "The age of each dependent at the end of the tax year.",
        YOU,
        hint="At the year's end, such as 4, 9.",
        unsaid=Unsaid(
            [],
            Otherwise([AGE_OF_A_COUNTED_CHILD], "you claim a child under 17"),
            lambda filed: filed.status in (HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE) and not filed.unit.dependents,
        ),
    )
    children_under_17: DependentCount | None = declare(
        "Children under 17", "How many children are under 17 at the year's end, if their ages are not known.", None
    )
    other_dependents: DependentCount | None = declare(
        "Other dependents", "How many older children and relatives are dependents, if their ages are not known.", None
    )

    wages: Money | None = declare(
        "Your wages",
        "Wages from W-2 box 1. They are both spouses' unless spouse_wages is given.",
        INCOME,
        hint="Box 1 of the W-2.",
        slider=("Wages", 300_000),
        change="A raise or bonus",
    )
    spouse_wages: Money | None = declare(
        "Your spouse's wages", "The spouse's wages, from W-2 box 1.", INCOME, slider=("", 300_000)
    )
    federal_tax_withheld: Money | None = declare(
        "Federal tax withheld",
        "Federal income tax withheld, from W-2 box 2 and any 1099. Quarterly payments go in estimated_payments_made.",
        INCOME,
        hint="Box 2 of each W-2, and box 4 of any 1099.",
    )
    state_tax_withheld: Money | None = declare(
        "State and local tax withheld",
        "State and local income tax withheld, from W-2 boxes 17 and 19 and any 1099, for all states together.",
        INCOME,
        hint="Boxes 17 and 19 of each W-2.",
    )
    self_employment_income: GainOrLoss | None = declare(
        "Self-employment profit",
        "Net profit from self-employment, after expenses. It is negative for a loss.",
        INCOME,
        hint="After expenses.",
        slider=("Business profit", 200_000),
        change="A side job's profit",
    )
    interest: Money | None = declare(
        "Interest", "Taxable interest, from 1099-INT box 1.", INCOME, hint="Box 1 of Form 1099-INT.", change="Interest"
    )
    ordinary_dividends: Money | None = declare(
        "Ordinary dividends",
        "All dividends, from 1099-DIV box 1a, which includes the qualified ones.",
        INCOME,
        hint="Box 1a of Form 1099-DIV, which includes the qualified.",
        kind="other_investment_income",
    )
    qualified_dividends: Money | None = declare(
        "Qualified dividends",
        "Qualified dividends, from 1099-DIV box 1b. They are a part of ordinary_dividends, if that is given.",
        INCOME,
        hint="Box 1b.",
    )
    long_term_capital_gains: GainOrLoss | None = declare(
        "Gains on things held over a year",
        "The net gain on things held for over a year. It is negative for a loss.",
        INCOME,
        hint=_LOSS,
        slider=("Long-term gains", 200_000),
        change="A gain on something held over a year",
    )
    pension_income: Money | None = declare("Your pension", "The taxable part of the filer's pensions.", INCOME)
    ira_withdrawals: Money | None = declare(
        "Your IRA and 401(k) withdrawals",
        "The taxable part of the filer's withdrawals from IRAs and 401(k)s, with any Roth conversion.",
        INCOME,
        slider=("Withdrawals", 200_000),
        change="An IRA or 401(k) withdrawal",
    )
    social_security_benefits: Money | None = declare(
        "Social Security a year",
        "Both spouses' Social Security, before premiums come out. From age 62 it is required: send 0 if none.",
        INCOME,
        hint="Both spouses'. From age 62, enter 0 if none.",
    )

    tips: Money | None = declare(
        "Tips within those wages, or that profit", "The part of the wages or the profit that was tips.", WORK
    )
    overtime_premium: Money | None = declare(
        "Overtime premium within those wages",
        "The part of the wages that was the half in time and a half.",
        WORK,
        hint="Only the half in time and a half.",
    )
    medicare_wages: Money | None = declare(
        "Your Medicare wages",
        "W-2 box 5, if it differs from box 1. What it has over box 1 is taken to be 401(k) deferrals.",
        WORK,
        hint="Box 5, if it differs from box 1.",
    )
    spouse_medicare_wages: Money | None = declare(
        "Your spouse's Medicare wages", "The spouse's W-2 box 5, if it differs from box 1.", WORK
    )
    spouse_self_employment_income: GainOrLoss | None = declare(
        "Your spouse's self-employment profit", "The spouse's net profit from self-employment.", WORK
    )
    specified_service_business: bool | None = declare(
        "The business is in health, law, consulting, finance or the like",
        "Whether the business is in health, law, consulting, finance or the like, which matters at high incomes.",
        WORK,
        unsaid=Unsaid(
            False,
            Otherwise(True, "the business is in health, law, consulting or finance"),
            lambda filed: filed.business_income > 0 and filed.takes_limited_business_deduction,
        ),
    )
    unemployment_compensation: Money | None = declare(
        "Unemployment benefits", "Unemployment benefits, from 1099-G box 1.", WORK
    )

    short_term_capital_gains: GainOrLoss | None = declare(
        "Gains on things held a year or less",
        "The net gain on things held for a year or less. It is negative for a loss.",
        OTHER_INCOME,
        hint=_LOSS,
        change="A gain on something held a year or less",
    )
    capital_loss_carryover: Money | None = declare(
        "Losses carried from earlier years", "Capital losses that earlier years left unused.", OTHER_INCOME
    )
    home_sale_gain: Money | None = declare(
        "Gain on selling your home",
        "The gain, before the exclusion, on a main home that was owned and lived in for 2 of the last 5 years.",
        OTHER_INCOME,
        hint="One you owned and lived in for 2 of the last 5 years.",
        change="A gain on my home",
    )
    rental_income: GainOrLoss | None = declare(
        "Rental profit",
        "Rents, less all expenses and depreciation. It is negative for a loss. Leave out one's own home if let for "
        "under 15 days, which is free of tax.",
        OTHER_INCOME,
        hint=_LOSS,
    )
    rentals_are_a_business: bool | None = declare(
        "The rentals are run as a business",
        "Whether the rentals are a business: regular work for profit, or 250 logged hours a year, by anyone.",
        OTHER_INCOME,
        hint="Regular work for a profit, or 250 logged hours a year. It earns a 20% deduction.",
        unsaid=Unsaid(False, Otherwise(True, RUN_AS_A_BUSINESS), lambda filed: filed.rental_income),
    )
    treasury_interest: Money | None = declare(
        "Treasury interest",
        "Interest on Treasuries and savings bonds, which is not a part of interest.",
        OTHER_INCOME,
        hint="Leave it out of the interest above.",
    )
    tax_exempt_interest: Money | None = declare(
        "Municipal bond interest", "Interest on municipal bonds, which is free of federal tax.", OTHER_INCOME
    )
    other_state_bond_interest: Money | None = declare(
        "The part of it from other states' bonds",
        "The part of tax_exempt_interest that is from other states' bonds, which most states tax.",
        OTHER_INCOME,
    )
    pension_payer: PensionPayer | None = declare(
        "Who pays your pension",
        "Who pays the filer's pension: private, federal, military, railroad, or the state whose public plan it is.",
        OTHER_INCOME,
        hint="Many states tax a public pension less.",
        choices=_PAYERS,
    )
    spouse_pension_payer: PensionPayer | None = declare(
        "Who pays your spouse's pension",
        "Who pays the spouse's pension, as pension_payer.",
        OTHER_INCOME,
        choices=_PAYERS,
    )
    spouse_pension_income: Money | None = declare(
        "Your spouse's pension", "The taxable part of the spouse's pensions.", OTHER_INCOME
    )
    spouse_ira_withdrawals: Money | None = declare(
        "Your spouse's IRA and 401(k) withdrawals",
        "The taxable part of the spouse's withdrawals from IRAs and 401(k)s.",
        OTHER_INCOME,
    )
    spouse_social_security_benefits: Money | None = declare(
        "Your spouse's part of the Social Security",
        "The part of social_security_benefits that is the spouse's, which a few states ask.",
        OTHER_INCOME,
        blank="A typical share",
    )
    early_withdrawals: Money | None = declare(
        "Withdrawals that owe the 10% early tax",
        "The part of the withdrawals that owes the 10% early tax. Left out, it is all that someone under 60 withdrew.",
        OTHER_INCOME,
        blank="All, if under 60",
    )
    ordinary_income: Money | None = declare(
        "Any other taxable income",
        "Taxable income that no other argument holds.",
        OTHER_INCOME,
        change="Other income",
        kind="other_income",
    )
    other_investment_income: Money | None = declare(
        "Other investment income", "The part of ordinary_income that comes from investments, such as royalties.", None
    )

    mortgage_interest: Money | None = declare(
        "Mortgage interest", "Mortgage interest, from Form 1098 box 1.", ITEMIZED, change="Mortgage interest"
    )
    mortgage_balance: Money | None = declare(
        "Mortgage balance",
        "The mortgage's balance, from Form 1098 box 2. Left out, it is inferred from the interest at a typical rate.",
        ITEMIZED,
        hint="It matters above $750,000.",
    )
    mortgage_before_2018: bool | None = declare(
        "The mortgage was taken out by December 15, 2017",
        "Whether the mortgage was taken out by December 15, 2017, and so has the higher limit on debt.",
        ITEMIZED,
        unsaid=Unsaid(
            False,
            Otherwise(True, "the mortgage was taken out by December 15, 2017"),
            lambda filed: filed.itemizes and filed.mortgage_balance > filed.mortgage_debt_limit,
        ),
    )
    mortgage_insurance: Money | None = declare(
        "Mortgage insurance", "Mortgage insurance premiums, from Form 1098 box 5.", ITEMIZED
    )
    property_taxes: Money | None = declare(
        "Property tax", "Property tax paid, before the cap on state and local taxes.", ITEMIZED, paid="property_taxes"
    )
    state_income_taxes_paid: Money | None = declare(
        "State income or sales tax",
        "State and local income or sales tax paid in the year. Left out, it is the state tax that is computed here.",
        ITEMIZED,
        blank="As worked out",
    )
    charity: Money | None = declare(
        "Cash gifts to charity", "Gifts of cash to charity.", ITEMIZED, change="A gift to charity", paid="charity_cash"
    )
    charity_shares: Money | None = declare(
        "Shares given to charity",
        "The value of shares, held for over a year, that were given to charity.",
        ITEMIZED,
        hint="Their value, if held over a year.",
        paid="charity_shares",
    )
    medical_expenses: Money | None = declare(
        "Medical costs", "Medical costs that nobody repaid, before the floor.", ITEMIZED, paid="medical_expenses"
    )
    itemized_deductions: Money | None = declare(
        "Total on Schedule A", "The total of Schedule A, in place of its items.", None
    )

    student_loan_interest: Money | None = declare(
        "Student loan interest", "Student loan interest paid, before the cap.", DEDUCTIONS, paid="student_loan_interest"
    )
    car_loan_interest: Money | None = declare(
        "Car loan interest",
        "Interest on a loan for a new car that was built in the US and bought after 2024.",
        DEDUCTIONS,
        hint="On a new car built in the US, bought after 2024.",
        paid="car_loan_interest",
    )
    ira_deduction: Money | None = declare(
        "Traditional IRA contributions",
        "What was put into traditional IRAs. Only as much as the law allows is deducted.",
        DEDUCTIONS,
        change="A traditional IRA contribution",
    )
    workplace_plan: Choice[Literal["none", "self", "spouse_only"]] | None = declare(
        "Retirement plan at work",
        "Who has a retirement plan at work, which can phase out the IRA deduction. Box 5 above box 1 implies one.",
        DEDUCTIONS,
        hint="It can limit the IRA deduction.",
        choices={"none": "Nobody has one", "self": "I have one", "spouse_only": "Only my spouse has one"},
        unsaid=Unsaid(
            "none",
            Otherwise("self", "you have a retirement plan at work"),
            lambda filed: filed.ira_deduction and filed.wages and not filed.unit.filer.has_workplace_plan,
        ),
    )
    hsa_deduction: Money | None = declare(
        "HSA contributions outside payroll",
        "What was put into HSAs outside payroll. Only as much as the law allows is deducted.",
        DEDUCTIONS,
        change="An HSA contribution",
    )
    hsa_coverage: Choice[Literal["self_only", "family"]] | None = declare(
        "The HSA's health plan covers",
        "Whom the HSA's health plan covers. Left out, it is the family if the return has a spouse or dependents.",
        DEDUCTIONS,
        choices={"self_only": "One person", "family": "A family"},
    )
    self_employed_retirement: Money | None = declare(
        "SEP or solo 401(k) contributions",
        "What was put into a SEP or solo 401(k). Only as much as the law allows is deducted.",
        DEDUCTIONS,
    )
    self_employed_health_insurance: Money | None = declare(
        "Health insurance while self-employed", "Health premiums that the owner of a business paid.", DEDUCTIONS
    )
    other_adjustments: Money | None = declare(
        "Other adjustments to income",
        "Adjustments on Schedule 1 that no other argument holds, such as alimony under an agreement made before 2019.",
        DEDUCTIONS,
        paid="other_adjustments",
    )
    rent_paid: Money | None = declare(
        "Rent on your home",
        "Rent paid on the main home, for which a few states give a deduction or credit.",
        DEDUCTIONS,
        hint="A few states count it.",
        paid="rent",
    )
    deposits_529: Money | None = declare(
        "Deposits to a 529 plan",
        "What was put into 529 college savings plans, which most states deduct.",
        DEDUCTIONS,
        hint="Most states deduct them.",
        change="A deposit to a 529 plan",
    )

    work_state: State | None = declare(
        "State you work in",
        "The state where the filer's job is, or their business if they have no job, when it is not the one lived in.",
        OTHER_STATES,
        choices=dict(STATE_NAMES),
    )
    work_locality: Label | None = declare(
        "City or county you work in",
        "The city or county where the filer works, for its tax on commuters.",
        OTHER_STATES,
    )
    remote_percent: Share | None = declare(
        "Days that you work at home", "The percent of the filer's days that are worked at home.", OTHER_STATES
    )
    spouse_work_state: State | None = declare(
        "State your spouse works in",
        "The state where the spouse works, when it is not the one lived in.",
        OTHER_STATES,
        choices=dict(STATE_NAMES),
    )
    moved_from: State | None = declare(
        "State you moved from",
        "The state lived in before a move. Income is split by days, and the work moves too unless work_state is sent.",
        OTHER_STATES,
        choices=dict(STATE_NAMES),
    )
    moved_from_locality: Label | None = declare(
        "City or county you moved from", "The city or county lived in before the move.", OTHER_STATES
    )
    moved_on: Day | None = declare(
        "Day of the move", "The first day in the new home, such as 2026-07-01.", OTHER_STATES, hint="Such as 7/1/2026."
    )

    dependent_care_expenses: Money | None = declare(
        "Care for children under 13",
        "What was paid for the care of children under 13, in order to work, with what an FSA paid.",
        CARE,
    )
    dependent_care_benefits: Money | None = declare(
        "Of that, paid through work",
        "The part of dependent_care_expenses that a dependent care FSA or an employer paid, from W-2 box 10.",
        CARE,
    )
    college_expenses: Annotated[list[Money], Field(max_length=20)] | None = declare(
        "Tuition for each undergraduate",
        "Tuition and books, less scholarships, with one amount for each undergraduate.",
        CARE,
        hint="One amount for each, such as 4000, 2500.",
    )
    other_education_expenses: Money | None = declare(
        "Graduate or part-time tuition", "Tuition for graduate or part-time study.", CARE
    )

    estimated_payments_made: Money | None = declare(
        "Quarterly payments made so far", "The federal estimated payments made so far for the year, in all.", PAYMENTS
    )
    prior_year_tax: Money | None = declare(
        "Last year's total tax",
        "Last year's total federal tax. Paying that much also avoids the penalty.",
        PAYMENTS,
        kind="last_years_tax",
    )
    prior_year_agi: GainOrLoss | None = declare(
        "Last year's adjusted gross income",
        "Last year's adjusted gross income, which decides whether 100% or 110% of its tax is enough.",
        PAYMENTS,
        kind="last_years_income",
    )
    state_estimated_payments_made: Money | None = declare(
        "State payments made so far", "The state estimated payments made so far for the year, in all.", PAYMENTS
    )
    prior_year_state_tax: Money | None = declare(
        "Last year's state tax",
        "Last year's income tax in the state lived in. Paying that much can also avoid its penalty.",
        PAYMENTS,
        kind="last_years_state_tax",
    )

    blind: bool | None = declare("I am blind", "Whether the filer is blind.", RARE)
    spouse_blind: bool | None = declare("My spouse is blind", "Whether the spouse is blind.", RARE)
    claimed_as_dependent: bool | None = declare(
        "Someone can claim me as a dependent",
        "Whether someone can claim the filer as a dependent.",
        RARE,
        unsaid=Unsaid(False, Otherwise(True, "someone can claim you as a dependent"), _may_be_a_child),
    )
    parents_rate_percent: Share | None = declare(
        "My parents' tax bracket",
        "The parents' top tax bracket, for a child or student who owes the kiddie tax.",
        RARE,
        hint="For a child or student with investments.",
        unsaid=Unsaid(
            None,
            Otherwise(22, "your parents support you, and are in the 22% bracket"),
            lambda filed: (
                _may_be_a_child(filed) and (filed.income_at_parents_rate or filed.refundable_education_credit)
            ),
        ),
    )
    spouse_itemizes: bool | None = declare(
        "My spouse itemizes",
        "Whether the spouse itemizes on a separate return.",
        RARE,
        status=SEPARATE,
        unsaid=Unsaid(False, Otherwise(True, "your spouse itemizes"), lambda filed: filed.status == SEPARATE),
    )

    @classmethod
    def also_required(cls, values: Mapping[str, Any]) -> Mapping[str, str]:
        joint, filer_of_age = values.get("filing_status") == JOINT, has_reached(BENEFITS_AGE, values)
        needed = {}
        if filer_of_age or (joint and has_reached(BENEFITS_AGE, values, "spouse_birth_year")):
            needed["social_security_benefits"] = (
                f"from the year of turning {BENEFITS_AGE} (the year's benefits, 0 if none)"
            )
        if joint and filer_of_age:
            needed["spouse_birth_year"] = f"on a joint return once the filer is {BENEFITS_AGE}"
        for name, others in _NEEDS.items():
            if values.get(name) is not None:
                needed |= dict.fromkeys(others, f"with {name}")
        return needed


def is_amount(model: type[BaseModel], name: str) -> bool:
    """Whether the argument is one sum of dollars."""
    return model.model_fields[name].annotation in (Money | None, GainOrLoss | None, Decimal)
