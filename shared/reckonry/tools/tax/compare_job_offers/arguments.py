"""The offers, and the household that would take one."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from reckonry.engines.paycheck.offers import OfferKind
from reckonry.toolkit.arguments import Arguments, Choice, Label, Money, PositiveMoney, Range, Share
from reckonry.toolkit.rule_year import RuleYear
from reckonry.toolkit.state import State
from reckonry.tools.household.argument import HouseholdArgument
from reckonry.tools.household.types import GainOrLoss

Replaced = Literal["job", "business", "nothing"]
_OTHER_NAMES = {"w2": "employee", "1099": "contractor", "contract": "contractor", "scorp": "s_corporation"}


def _usual_name(kind: object) -> object:
    return _OTHER_NAMES.get("".join(filter(str.isalnum, str(kind))).lower(), kind)


class GivenOffer(Arguments):
    label: Label | None = Field(None, description="A name for it in the answer.")
    kind: Annotated[Choice[OfferKind], BeforeValidator(_usual_name)] = Field(
        "employee", description="A W-2 job, a 1099 contract, or a contract through the filer's own S corporation."
    )
    pay: PositiveMoney = Field(description="The salary or billings for all 52 weeks. An hourly rate is times 2,080.")
    bonus: Money | None = Field(None, description="A year's bonus and stock that vests.")
    state: State | None = Field(None, description="The state that would be lived in. Left out, it is the present one.")
    locality: Label | None = Field(None, description="The city or county that would be lived in, for its income tax.")
    work_state: State | None = Field(None, description="The state where the work is done, if it is another.")
    work_locality: Label | None = Field(None, description="The city where the work is done, for its tax on pay.")
    remote_percent: Share | None = Field(None, description="For a job in work_state, the share of days worked at home.")
    match: Money | None = Field(None, description="What the employer puts into a retirement plan, in dollars a year.")
    match_percent: Annotated[Decimal, Range(0, 50, decimal_below=0.2)] | None = Field(
        None, description="The same as a percent of pay, in place of match."
    )
    other_benefits: Money | None = Field(None, description="What other untaxed benefits are worth in a year.")
    health_premium: Money | None = Field(None, description="What the filer pays for health cover in a whole year.")
    expenses: Money | None = Field(None, description="A year's costs of the work. Only the self-employed deduct them.")
    unpaid_weeks: Annotated[Decimal, Range(0, 51)] | None = Field(
        None, description="The weeks of holiday, sickness and gaps in which nothing is earned."
    )
    living_costs: GainOrLoss | None = Field(
        None, description="How much more a year it would cost to live there, or less if it is negative."
    )
    salary: Money | None = Field(
        None, description="What an S corporation pays its owner. Left out, it is 60% of the billings after expenses."
    )
    corporation_costs: Money | None = Field(
        None, description="An S corporation's yearly costs for payroll, its return, fees and state unemployment tax."
    )


class Offers(Arguments):
    household: HouseholdArgument = Field(
        description="The people, homes and other income. The offers are the filer's, and pay on a W-2 is replaced."
    )
    offers: list[GivenOffer] = Field(min_length=2, max_length=4, description="The ways to work, with the present one.")
    replaces: Choice[Replaced] | None = Field(
        None, description="Which of the filer's income in the household an offer takes the place of."
    )
    marketplace_coverage: bool | None = Field(
        None,
        description="Whether the self-employed buy the family's health cover on the marketplace, with a subsidy. If "
        "all the offers are jobs, it is for those with no health_premium.",
    )
    service: bool | None = Field(
        None, description="Whether self-employed work is in health, law, consulting, finance or the like."
    )
    rule_year: RuleYear = None
