"""The shape of the answer."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.engines.loans.student_loans import PlanName
from reckonry.law import FilingStatus

Closed = Literal["loan_since_cutoff", "no_loan_since_cutoff", "parent_plus", "term_used_up"]


class PlanTotals(TypedDict):
    name: str
    first_monthly_payment: float
    highest_monthly_payment: float
    num_payments: int
    last_month: str
    total_paid: float
    forgiven: float
    forgiveness_tax: float
    total_cost: Annotated[float, Field(description="The payments and the tax, in the dollars of their own years.")]
    present_value: Annotated[float, Field(description="total_cost in today's money. It ranks the plans.")]


class RepaymentPlan(PlanTotals):
    subsidy: Annotated[float, Field(description="Interest that RAP waives and principal that it matches.")]
    monthly_payment_by_year: list[float]
    balance_by_year: Annotated[list[float], Field(description="Now, and at each year's end, before any forgiveness.")]


class Plans(TypedDict):
    standard: RepaymentPlan | None
    tiered: RepaymentPlan | None
    rap: RepaymentPlan | None
    ibr: RepaymentPlan | None


class NotOpen(TypedDict):
    plan: PlanName
    reason: Closed


class Switch(TypedDict):
    agi: float
    best: PlanName


class IfEarlier(TypedDict):
    year: int
    argument: str
    best: PlanName
    first_monthly_payment: float
    present_value: float


class BorrowerUsed(TypedDict):
    agi: float
    filing_status: FilingStatus
    state: str | None


class PlanComparison(TypedDict):
    borrower: BorrowerUsed
    best: PlanName
    runner_up: Annotated[PlanName | None, Field(description="The next cheapest plan whose payments differ.")]
    saving: Annotated[float, Field(description="Of the best over the runner-up, in today's money.")]
    break_even_discount_rate_percent: Annotated[float | None, Field(description="At which those two cost the same.")]
    switch: Annotated[Switch | None, Field(description="The nearest income found at which another plan is cheapest.")]
    if_before_july: NotRequired[
        Annotated[
            IfEarlier, Field(description="The rules changed in a loan's year. The rest takes it as from July on.")
        ]
    ]
    extended_monthly_payment: NotRequired[
        Annotated[float, Field(description="Under the Extended plan, where that is open and lower than any other's.")]
    ]
    ibr_version: Literal["new", "old"] | None
    plans: Annotated[Plans, Field(description="A plan that is not open is null.")]
    not_open: list[NotOpen]
    ranking: list[PlanTotals]
    state_not_modelled: Annotated[list[str], Field(description="What the state's tax on forgiveness leaves out.")]
