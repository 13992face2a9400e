"""The paycheck tool's result."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.law import FilingStatus

CreditStatus = Literal["none_claimed", "applied", "over_income_limit"]
LineKind = Literal["earnings", "tax", "pre_tax", "after_tax", "net"]


class StubLine(TypedDict):
    label: str
    kind: LineKind
    per_paycheck: float
    annual: float


class BonusPay(TypedDict):
    amount: float
    federal_withheld: Annotated[float, Field(description="At the flat rate for supplemental wages.")]
    fica_tax: float
    state_tax: Annotated[float | None, Field(description="State and local tax withheld from it.")]
    state_contributions: float
    deferred: NotRequired[Annotated[float, Field(description="Into the 401(k), by pre_tax_401k_percent.")]]
    net: float
    federal_tax_added: Annotated[float, Field(description="The federal income tax that it really adds.")]
    due_at_filing: Annotated[float, Field(description="That less the withholding; negative comes back.")]
    state_tax_added: NotRequired[Annotated[float, Field(description="The state and local tax that it really adds.")]]


class NetPay(TypedDict):
    gross_per_paycheck: float
    federal_tax: Annotated[float, Field(description="Withholding, not the year's final tax.")]
    fica_tax: Annotated[float, Field(description="The year's average.")]
    state_tax: Annotated[float | None, Field(description="State and local withholding, by their formulas.")]
    state_contributions: Annotated[float, Field(description="Disability, paid leave, unemployment and the like.")]
    deductions_per_paycheck: float
    net_pay: float
    pay_periods_per_year: int
    filing_status: Annotated[FilingStatus, Field(description="On the W-4.")]
    gross_annual: Annotated[float, Field(description="This and the other yearly figures leave out the bonus.")]
    federal_tax_annual: float
    federal_tax_before_dependent_credit_annual: Annotated[float, Field(description="Without extra withholding.")]
    dependent_credit_annual: Annotated[float, Field(description="The amount used.")]
    fica_tax_annual: float
    state_tax_annual: float | None
    local_tax_annual: Annotated[float | None, Field(description="Part of state_tax_annual, when that is computed.")]
    state_contributions_annual: float
    deductions_annual: float
    net_pay_annual: float
    net_pay_monthly: float
    no_state_income_tax: Annotated[bool | None, Field(description="Null unless the state's tax is computed.")]
    state_tax_source: str | None
    state_tax_notes: str
    state_effective_rate_percent: float | None
    state_tax_status: Literal["not_provided", "user_supplied", "computed"]
    dependent_credit_status: CreditStatus
    dependents_reading_note: str | None
    stub: Annotated[list[StubLine], Field(description="From gross pay down to net pay, to the cent.")]
    not_modelled: list[str]
    federal_tax_owed_annual: NotRequired[Annotated[float, Field(description="The year's tax, after every credit.")]]
    state_tax_owed_annual: NotRequired[Annotated[float, Field(description="The same, for every state and locality.")]]
    federal_refund: NotRequired[
        Annotated[float, Field(description="Negative is owed. Absent when the W-4 allows for income not given.")]
    ]
    state_refund: NotRequired[float]
    refund_by_state: NotRequired[Annotated[dict[str, float], Field(description="By code, where there are several.")]]
    net_pay_with_common_local_tax: NotRequired[
        Annotated[float, Field(description="With no locality, in a state where most towns tax pay.")]
    ]
    state_credits_refunded: NotRequired[Annotated[float, Field(description="Paid with the return, not in pay.")]]
    fica_tax_first_paycheck: NotRequired[float]
    fica_tax_last_paycheck: NotRequired[float]
    bonus: NotRequired[BonusPay]
