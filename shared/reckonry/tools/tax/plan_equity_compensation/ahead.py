"""What comes after the year: the minimum tax's credit, and selling against holding."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from math import ceil

from reckonry.engines.goal_seek import break_even
from reckonry.engines.household import Household
from reckonry.engines.tax.equity.grants import Grant
from reckonry.engines.tax.equity.holding import Years
from reckonry.engines.tax.equity.minimum_tax import credit_used_in_a_year
from reckonry.engines.tax.price import PricedChange
from reckonry.law import Law
from reckonry.tools.tax.plan_equity_compensation.results import Credit, SellOrHold
from reckonry.units.money import ZERO, usd


def is_kept(grant: Grant, year: int) -> bool:
    return grant.acquired.year <= year and (grant.sold is None or grant.sold.year > year)


def credit_of(law: Law, household: Household, priced: PricedChange) -> Credit | None:
    before, after = priced.before.taxes.federal, priced.after.taxes.federal
    used, carried = after.minimum_tax_credit - before.minimum_tax_credit, after.minimum_tax_credit_carried_forward
    if not (used or carried):
        return None
    yearly = credit_used_in_a_year(law, household, carried)
    return {
        "used": usd(used),
        "carried_forward": usd(carried),
        "back_each_year": usd(yearly),
        "years_to_recover": ceil(carried / yearly) if yearly else None,
    }


def sell_or_hold(
    law: Law, household: Household, grants: Sequence[Grant], prices_now: Sequence[Decimal], today: date
) -> SellOrHold | None:
    """Of the shares that would be taxed less later. Those with a later sale of their own are held until it.

    If waiting helps none, it is of all that are kept, and gives the tax on selling them.
    """
    others, now, later, ripe = [], [], [], []
    for grant, price in zip(grants, prices_now, strict=True):
        day = max(today, grant.acquired)
        can_wait = grant.sold > day if grant.sold else grant.best_from > day and price > _untaxed_up_to(grant)
        if is_kept(grant, law.year) and can_wait:
            now.append(grant._replace(sold=day, sale_price=price))
            later.append(grant if grant.sold else grant._replace(sold=grant.best_from, sale_price=price))
        elif grant.acquired.year <= law.year:
            others.append(grant)
            ripe.append(grant if grant.sold else grant._replace(sold=day, sale_price=price))
    if not now:
        others, now = [one for one in others if one.sold], [one for one in ripe if one not in others]
        if not (later := now):
            return None
    last = max(grant.sold or today for grant in later)
    years = Years(law, household, last.year)
    sold, held = years.outcome([*others, *now]), years.outcome([*others, *later])
    from_selling = _proceeds(now) - sold.tax

    def after_a_fall(percent: Decimal) -> Decimal:
        fallen = [
            one._replace(sale_price=own.sale_price * (1 - percent / 100)) for one, own in zip(later, now, strict=True)
        ]
        return _proceeds(fallen) - years.outcome([*others, *fallen]).tax - from_selling

    fall = break_even(after_a_fall, 0, 100, Decimal("0.1"))
    return {
        "sell_on": str(max(grant.sold or today for grant in now)),
        "hold_until": str(last),
        "tax_if_sold": usd(sold.tax),
        "tax_if_held": usd(held.tax),
        "credit_left_if_held": usd(max(held.credit_left - sold.credit_left, ZERO)),
        "holding_gains": usd(_proceeds(later) - held.tax - from_selling),
        "break_even_fall_percent": float(fall) if fall else None,
    }


def _untaxed_up_to(grant: Grant) -> Decimal:
    """The price of a share below which a sale now adds no income."""
    return grant.value if not grant.is_statutory else ZERO if grant.kind == "espp" else grant.price_paid


def _proceeds(grants: Sequence[Grant]) -> Decimal:
    return sum([grant.proceeds for grant in grants], ZERO)
