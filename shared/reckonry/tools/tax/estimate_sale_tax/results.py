"""The shape of the answer."""

from decimal import Decimal
from typing import Annotated, Literal, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.engines.tax.price import PricedChange
from reckonry.tools.tax.one_event import Cost, cost_of, without_payroll
from reckonry.units.money import ZERO, usd


class LotSold(TypedDict):
    lot: Annotated[int, Field(description="Its place in the list, from 0.")]
    symbol: str | None
    acquired: str | None
    term: Literal["short", "long"]
    shares: Annotated[float | None, Field(description="How many to sell, if the lot's number is known.")]
    whole_lot: bool
    proceeds: float
    gain: float
    loss_not_allowed: Annotated[float, Field(description="By the wash-sale rule.")]


class Waiting(TypedDict):
    until: str
    saves: float


class SaleTax(Cost):
    proceeds: Annotated[float, Field(description="After the costs of selling.")]
    gain: Annotated[float, Field(description="Before any exclusion or wash sale. It is negative for a loss.")]
    excluded: Annotated[float, Field(description="The part of a home's gain that is not taxed.")]
    recaptured: Annotated[float, Field(description="The part of the gain that takes back depreciation.")]
    investment_income_tax: Annotated[float, Field(description="The 3.8% tax, which is a part of federal_change.")]
    loss_carried_forward: Annotated[float, Field(description="What the sale adds to next year's capital loss.")]
    after_tax_proceeds: Annotated[float, Field(description="Less total_cost, and before paying off any loan.")]
    stepped_up_basis: NotRequired[Annotated[float, Field(description="Its cost after a spouse's death.")]]
    losses_freed: NotRequired[Annotated[float, Field(description="A rental's suspended losses that are now allowed.")]]
    waiting: NotRequired[Annotated[Waiting, Field(description="A later sale at the same price that would cost less.")]]
    lots: NotRequired[Annotated[list[LotSold], Field(description="Those to sell.")]]
    short_term_gain: NotRequired[float]
    long_term_gain: NotRequired[float]
    loss_not_allowed: NotRequired[float]
    cost_of_oldest_first: NotRequired[Annotated[float, Field(description="Of raising as much from the oldest lots.")]]
    do_not_buy_until: NotRequired[Annotated[str, Field(description="The first safe day to buy back what lost.")]]


def sale_tax(priced: PricedChange, proceeds: Decimal, gain: Decimal) -> SaleTax:
    before, after = priced.before.taxes.federal, priced.after.taxes.federal
    amounts = {
        "proceeds": usd(proceeds),
        "gain": usd(gain),
        "excluded": 0,
        "recaptured": 0,
        "investment_income_tax": usd(after.net_investment_income_tax - before.net_investment_income_tax),
        "loss_carried_forward": usd(
            max(after.capital_loss_carried_forward - before.capital_loss_carried_forward, ZERO)
        ),
        "after_tax_proceeds": usd(proceeds - without_payroll(priced)),
    }
    return cast(SaleTax, {**cost_of(priced), **amounts})
