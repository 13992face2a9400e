"""The withholding plan's arguments."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from reckonry.engines.household.filing_status import FilingStatus
from reckonry.engines.tax.payroll.withholding import PayFrequency
from reckonry.toolkit.arguments import MAX_MONEY, Arguments, Assumed, Choice, Money, PositiveMoney, Range
from reckonry.toolkit.rule_year import RuleYear
from reckonry.tools.tax.takes_household import TakesHousehold
from reckonry.units.money import ZERO

MOST_JOBS = 4


class JobFacts(Arguments):
    gross_annual_salary: PositiveMoney = Field(description="The job's pay before deductions, in USD a year.")
    pay_frequency: Choice[PayFrequency] = Field(description="How often the job pays.")
    paychecks_left: Annotated[int, Range(0, 53)] | None = Field(
        None, description="How many paychecks are still to come this year. The default is counted from today's date."
    )
    withheld_so_far: Money | None = Field(
        None, description="The federal income tax that the job has withheld this year, in USD."
    )
    pay_so_far: Money | None = Field(
        None, description="What the job has paid this year, in USD, if it is new or its pay has changed."
    )
    pre_tax_annual: Money | None = Field(
        None, description="What is taken before tax for a 401(k), HSA and health premiums, in USD a year."
    )
    spouse: bool | None = Field(
        None, description="Whether it is the spouse's job. On a joint return the second one is, by default."
    )


class Withholder(TakesHousehold):
    household_replaces = ("filing_status", "dependent_ages", "expected_tax")
    required_without_household = ("filing_status",)

    filing_status: Choice[FilingStatus] | None = Field(
        None, description="The return's filing status. It is required, unless household is sent."
    )
    jobs: list[JobFacts] = Field(
        min_length=1,
        max_length=MOST_JOBS,
        description="Every job on the return. They take the place of a household's W-2s, but for their tips, overtime "
        "and care benefits.",
    )
    dependent_ages: list[Annotated[int, Range(0, 120)]] | None = Field(
        None, max_length=20, description="The age of each child at home, at the end of the tax year."
    )
    expected_tax: Annotated[Decimal, Range(-MAX_MONEY, MAX_MONEY)] | None = Field(
        None, description="The year's federal tax after all credits, in USD, if you know it."
    )
    target_refund: Annotated[Money, Assumed("The aim is to owe nothing and get nothing back.")] = Field(
        ZERO, description="The refund that you want, in USD."
    )
    rule_year: RuleYear = None
