"""What the tools that compute a return share: how they say what it left out, or did not deduct."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.engines.household import TaxUnit
from reckonry.engines.household.filing_status import FilingStatus
from reckonry.engines.tax.federal import FederalReturn
from reckonry.engines.tax.federal.not_allowed import not_allowed
from reckonry.law import Law
from reckonry.toolkit.summary import Caveat
from reckonry.toolkit.wording import dollars
from reckonry.units.money import usd

ADDED_ON_A_STATE_RETURN = ("income", "deduction_taken_back", "tax", "tax_after_credits")
"""The kinds of line that are shown as positive."""

FULL_RETIREMENT_AGE = 67
"""Below this age, pay may cut a Social Security benefit. It holds for those born in 1960 or later."""

HELD_REFUND = Caveat("A refund with the earned income or refundable child credit is not paid before February 15.")
"""IRC 6402(m)."""

NotModelled = Annotated[list[str], Field(description="What is left out and may apply to these inputs.")]


class NotDeducted(TypedDict):
    label: str
    paid: float
    allowed: float
    reason: str


def not_deducted(filed: FederalReturn) -> list[NotDeducted]:
    return [
        {"label": one.label, "paid": usd(one.paid), "allowed": usd(one.allowed), "reason": one.reason}
        for one in not_allowed(filed)
    ]


def in_part(one: NotDeducted) -> str:
    allowed = f"only {dollars(one['allowed'])}" if one["allowed"] else "none"
    return f"{one['label']}: {allowed} of the {dollars(one['paid'])} counts. {one['reason']}"


def caveats_for_what_was_not_deducted(refused: Iterable[NotDeducted]) -> list[Caveat]:
    return [Caveat(in_part(one)) for one in refused]


def minimum_tax_gaps(law: Law, unit: TaxUnit, filed: FederalReturn) -> list[str]:
    """Add-backs that the inputs do not describe, where they could matter."""
    if unit.itemized_deductions and filed.itemizes:
        if_all_taxes = filed.minimum_taxable_income + unit.itemized_deductions
        if filed.tentative_tax_on(if_all_taxes) > filed.regular_tax:
            return ["Alternative minimum tax (AMT) on the state and local taxes within your itemized total."]
    if filed.minimum_tax:
        return ["Alternative minimum tax (AMT) on incentive stock options and other preference items."]
    return []


def caveats_for_gaps(not_modelled: list[str]) -> list[Caveat]:
    return [Caveat(f"Not counted: {gap}") for gap in not_modelled]


def status_words(status: FilingStatus) -> str:
    return status.replace("_", " ")
