"""The lots that raise the cash for the least tax."""

from datetime import date, timedelta
from decimal import ROUND_UP, Decimal

from reckonry.engines.household import Entry
from reckonry.engines.household.lots import WASH_SALE_DAYS, Lot
from reckonry.engines.household.lots import Selling as Chosen
from reckonry.engines.tax.lot_choice import Bill, selling_cheapest, selling_oldest
from reckonry.engines.tax.price import PricedChange, bills_of, price_change
from reckonry.law import Law
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.holdings import Holding, lots_of
from reckonry.tools.tax.estimate_sale_tax.arguments import Selling
from reckonry.tools.tax.estimate_sale_tax.results import LotSold, SaleTax, sale_tax
from reckonry.tools.tax.one_event import refuse_another_year, today_in
from reckonry.tools.tax.place import declare_locality
from reckonry.tools.tax.takes_household import household_from
from reckonry.units.money import ZERO, usd

_MOST_ROUNDS = 8


def price_lots(asked: Selling, holdings: list[Holding], law: Law, call: Call) -> SaleTax:
    day, household = _day(asked, law, call), household_from(asked.household, law, call)
    held = lots_of(holdings, day, "lots")
    before = bills_of(law, household.tax_unit(law.year))

    def priced(short: Decimal, long: Decimal) -> PricedChange:
        gains = {"short_term_capital_gains": short, "long_term_capital_gains": long}
        entries = [Entry(kind, gain, period=(day, day)) for kind, gain in gains.items()]
        return price_change(law, before, household.adding(*entries).tax_unit(law.year))

    def bill(short: Decimal, long: Decimal) -> Decimal:
        return priced(short, long).total

    chosen = _chosen(asked, held, bill)
    short, long = chosen.gains
    washed = sum(chosen.washed.values(), ZERO)
    sold = priced(short, long)
    result = sale_tax(sold, chosen.proceeds, short + long - washed)
    if not call.trial:
        declare_locality(household.home, sold.after.taxes.federal.adjusted_gross_income, asked.household, call)
    result["lots"] = [_row(lot, holdings[lot.place], chosen) for lot in sorted(chosen.lots)]
    result["short_term_gain"], result["long_term_gain"], result["loss_not_allowed"] = usd(short), usd(long), usd(washed)
    result["cost_of_oldest_first"] = usd(bill(*selling_oldest(held, chosen.proceeds).gains))
    if any(lot.gain < 0 for lot in chosen.lots):
        result["do_not_buy_until"] = str(day + timedelta(WASH_SALE_DAYS + 1))
    return result


def _day(asked: Selling, law: Law, call: Call) -> date:
    if asked.sold_on is None:
        day = today_in(law.year, call)
        call.default("sold_on", str(day), "It settles which lots are long term, and which were bought within 30 days.")
        return day
    refuse_another_year("sold_on", asked.sold_on, law.year)
    return asked.sold_on


def _chosen(asked: Selling, held: list[Lot], bill: Bill) -> Chosen:
    most = sum([lot.value for lot in held if lot.can_be_sold], ZERO)
    if not most:
        raise BusinessRule("None of the lots can be sold: each is kept, worthless or bought after the sale.", "lots")
    if (needed := asked.cash_needed) is None:
        return selling_oldest(held, most)
    if needed > most:
        raise BusinessRule(f"cash_needed is more than the {dollars(most)} that the lots can raise.", "cash_needed")
    cash, earlier = needed, None
    for _ in range(_MOST_ROUNDS):
        chosen = selling_cheapest(held, cash, bill)
        tax = max(bill(*chosen.gains), ZERO) if asked.cover_tax else ZERO
        if (short := needed + tax - cash) <= 0:
            return chosen
        if cash == most:
            message = f"Selling every lot leaves {dollars(cash - tax)} after tax, which is less than cash_needed."
            raise BusinessRule(message, "cash_needed")
        # The extra sale is taxed too, at about the rate of the last one.
        rate = min(max((tax - earlier[1]) / (cash - earlier[0]), ZERO), Decimal("0.6")) if earlier else ZERO
        earlier, cash = (cash, tax), min((cash + short / (1 - rate)).quantize(Decimal(1), ROUND_UP), most)
    return selling_cheapest(held, cash, bill)


def _row(lot: Lot, holding: Holding, chosen: Chosen) -> LotSold:
    return {
        "lot": lot.place,
        "symbol": holding.symbol,
        "acquired": str(holding.acquired) if holding.acquired else None,
        "term": "long" if lot.is_long_term else "short",
        "shares": round(float(holding.shares * lot.value / holding.value), 4) if holding.shares else None,
        "whole_lot": lot.value == holding.value,
        "proceeds": usd(lot.value),
        "gain": usd(lot.gain),
        "loss_not_allowed": usd(chosen.washed.get(lot.place, ZERO)),
    }
