"""The paycheck tool's arguments."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from reckonry.engines.household.filing_status import FilingStatus
from reckonry.engines.tax.payroll.withholding import PAYCHECKS_A_YEAR, PayFrequency
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.arguments import Arguments, Choice, Label, Money, Range, Share
from reckonry.toolkit.rule_year import BirthYear, RuleYear
from reckonry.toolkit.state import State, StateOrTerritory
from reckonry.tools.tax.place import Locality, LocalRate, state_is_required
from reckonry.tools.tax.takes_household import TakesHousehold
from reckonry.units.money import ZERO

FULL_TIME_HOURS = Decimal(40)

_WEEKS_A_YEAR = 52
_OVERTIME_MULTIPLE = Decimal("1.5")

Count = Annotated[int, Range(0, 20)]
Hours = Annotated[Decimal, Range(0, 100)]


class StateCertificate(Arguments):
    code: Label | None = Field(
        None,
        description="The status or code on the state's form, such as married, or a letter in Alabama, Connecticut or "
        "New Jersey. The default follows the filing status.",
    )
    additional_allowances: Annotated[int, Range(0, 99)] | None = Field(
        None, description="The form's second count, in California, Illinois, Indiana or Virginia."
    )
    exemption_amount: Money | None = Field(
        None, description="The exemption or allowance written in dollars a year, in Colorado or Mississippi."
    )
    credit_amount: Money | None = Field(None, description="The allowances written in dollars a year, as in Iowa.")
    exempt: bool | None = Field(None, description="Whether you claimed to be exempt from the state's withholding.")


class Paycheck(TakesHousehold):
    household_replaces = (
        "state",
        "locality",
        "local_rate_percent",
        "birth_year",
        "children_under_17",
        "other_dependents",
        "dependents",
    )
    required_without_household = ("filing_status",)

    gross_annual_salary: Money | None = Field(
        None,
        description="The job's pay before deductions, in USD a year. It is required, unless hourly_rate or "
        "household is sent. In a household it replaces the filer's largest W-2.",
    )
    pay_frequency: Choice[PayFrequency] = Field(description="How often the job pays.")
    filing_status: Choice[FilingStatus] | None = Field(
        None, description="The filing status that is ticked on your W-4. It is required, unless household is sent."
    )
    hourly_rate: Annotated[Decimal, Range(0, 10_000)] | None = Field(
        None, description="The pay in USD an hour, in place of a salary."
    )
    hours_per_week: Hours | None = Field(
        None, description="The hours a week that are paid at hourly_rate. The default is 40."
    )
    overtime_hours_per_week: Hours | None = Field(
        None, description="The further hours a week that are paid at time and a half."
    )
    state: StateOrTerritory | None = Field(
        None, description="The state you live in, such as CA or Texas. It adds state and local tax."
    )
    locality: Locality = None
    local_rate_percent: LocalRate = None
    work_state: State | None = Field(None, description="The state you work in, if it is not the one you live in.")
    work_locality: Label | None = Field(None, description="The city or county you work in, if you live elsewhere.")
    pre_tax_401k_annual: Money = Field(ZERO, description="What you defer into a 401(k) before tax, in USD a year.")
    pre_tax_401k_percent: Share | None = Field(
        None, description="What you defer into a 401(k) before tax, as a percent of pay and of any bonus."
    )
    hsa_annual: Money | None = Field(None, description="What goes into an HSA through payroll, in USD a year.")
    pre_tax_cafeteria_annual: Money = Field(
        ZERO, description="Health premiums and FSA deposits taken before tax, in USD a year."
    )
    post_tax_deductions_annual: Money = Field(
        ZERO, description="What is taken after tax, such as a Roth 401(k), in USD a year."
    )
    bonus: Money | None = Field(None, description="A bonus that is paid once on top of the pay, in USD.")
    state_local_tax_annual: Money | None = Field(
        None,
        description="Your own figure for state and local tax, in USD a year, to use in place of the state's formula.",
    )
    children_under_17: Count | None = Field(
        None, description="How many children will be under 17 at the year's end, for step 3 of the W-4."
    )
    other_dependents: Count | None = Field(
        None, description="How many other dependents you claim in step 3 of the W-4."
    )
    dependents: Count | None = Field(None, description="A count of dependents, which is read as children_under_17.")
    multiple_jobs: bool | None = Field(
        None, description="Whether the box in step 2 of your W-4 is ticked, for a second job or a working spouse."
    )
    w4_credits: Money | None = Field(
        None, description="The total in step 3 of your W-4, in USD, if it is not the usual amount for your dependents."
    )
    w4_other_income: Money | None = Field(None, description="The other income in step 4(a) of your W-4, in USD a year.")
    w4_deductions: Money | None = Field(None, description="The deductions in step 4(b) of your W-4, in USD a year.")
    extra_withholding_per_paycheck: Money | None = Field(
        None, description="The extra tax in step 4(c) of your W-4, in USD a paycheck."
    )
    state_allowances: Annotated[int, Range(0, 99)] | None = Field(
        None, description="The allowances on your state's own W-4. The default is what its worksheet gives you."
    )
    state_withholding_percent: Annotated[Decimal, Range(0, 100, decimal_below=0.1)] | None = Field(
        None, description="The percent of pay that you chose on Arizona's Form A-4. The default is 2."
    )
    state_extra_withholding: Money | None = Field(None, description="Extra state tax from each paycheck, in USD.")
    state_certificate: StateCertificate | None = Field(None, description="The other lines of your state's own W-4.")
    birth_year: BirthYear | None = Field(
        None, description="The year you were born, for catch-up limits and a state's age rules."
    )
    rule_year: RuleYear = None

    @classmethod
    def also_required(cls, values: Mapping[str, Any]) -> Mapping[str, str]:
        if values.get("household") is not None:
            return {}
        needed = {}
        if values.get("hourly_rate") is None and values.get("gross_annual_salary") is None:
            by_the_hour = values.get("hours_per_week") is not None or values.get("overtime_hours_per_week") is not None
            needed = (
                {"hourly_rate": "with hours"} if by_the_hour else {"gross_annual_salary": "unless hourly_rate is given"}
            )
        if values.get("work_state") or values.get("work_locality"):
            needed["state"] = "with a place of work, since the state you live in taxes the pay too"
        return needed | dict(super().also_required(values)) | state_is_required(values)

    def unused_defaults(self) -> tuple[str, ...]:
        return () if self.pre_tax_401k_percent is None else ("pre_tax_401k_annual",)

    @property
    def status(self) -> FilingStatus:
        """Once a household has been read, or without one."""
        assert self.filing_status is not None
        return self.filing_status

    @property
    def periods(self) -> int:
        return PAYCHECKS_A_YEAR[self.pay_frequency]

    @property
    def taxing_state(self) -> str | None:
        """A territory's tax is not held."""
        return self.state if self.state in STATE_NAMES else None

    @property
    def has_corrected_w4(self) -> bool:
        """Whether it has the entries with which the planner makes up for other jobs and income."""
        return bool(self.w4_credits or self.extra_withholding_per_paycheck)

    @property
    def regular_hours(self) -> Decimal:
        return FULL_TIME_HOURS if self.hours_per_week is None else self.hours_per_week

    @property
    def gross(self) -> Decimal:
        """A year's pay, without the bonus."""
        if self.hourly_rate is None:
            return self.gross_annual_salary or ZERO
        paid_hours = self.regular_hours + _OVERTIME_MULTIPLE * (self.overtime_hours_per_week or ZERO)
        return self.hourly_rate * paid_hours * _WEEKS_A_YEAR

    @property
    def overtime_premium(self) -> Decimal:
        """The half in time and a half, for the year."""
        hours = (self.overtime_hours_per_week or ZERO) * _WEEKS_A_YEAR
        return (self.hourly_rate or ZERO) * (_OVERTIME_MULTIPLE - 1) * hours
