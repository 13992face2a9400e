"""Whether renting or buying leaves a household better off, and the stay and the rent at which that changes."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby, islice
from typing import Any

from reckonry.engines.goal_seek import break_even
from reckonry.engines.loans.rent_or_buy import (
    Economy,
    NetWorths,
    OwnedYear,
    Purchase,
    Renting,
    net_worths,
    owned_years,
    savings_by_year,
)
from reckonry.law import Law
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars
from reckonry.tools.home.compare_rent_or_buy.arguments import MOST_YEARS, RentOrBuy
from reckonry.tools.home.compare_rent_or_buy.results import ComparedYear, RentOrBuyResult
from reckonry.tools.home.compare_rent_or_buy.scenario import flat_household, read_economy, read_purchase, read_renting
from reckonry.tools.home.compare_rent_or_buy.summary import YEARS_SEARCHED, summarize
from reckonry.tools.home.ownership import (
    warn_if_down_payment_is_percent,
    warn_if_in_thousands,
    warn_if_income_is_monthly,
)
from reckonry.tools.tax.takes_household import given_household
from reckonry.units.money import CENT, plain, round_cents, usd

# A month's rent is seldom even 1% of a home's price.
_HIGHEST_USUAL_RENT_SHARE = Decimal("0.03")


def warn_if_implausible(choice: RentOrBuy, call: Call) -> None:
    warn_if_in_thousands("home_price", choice.home_price, call)
    warn_if_down_payment_is_percent(choice.down_payment, call)
    if choice.annual_income is not None:
        warn_if_income_is_monthly(choice.annual_income, call)
    if choice.monthly_rent > choice.home_price * _HIGHEST_USUAL_RENT_SHARE:
        message = f"The rent was read as {dollars(choice.monthly_rent)} a month. If that is yearly, divide by 12."
        call.warn("rent_looks_yearly", "monthly_rent", message)


def _buying_years(worths: Sequence[NetWorths], stay: int) -> tuple[int | None, int | None]:
    """The first and last year of the run in which buying is ahead: the stay's own, or the next, or else an earlier one.

    The last is None if buying is still ahead in the last year compared.
    """
    by_winner = groupby(worths, key=lambda row: row.owner >= row.renter)
    runs = [[row.year.number for row in rows] for buying_leads, rows in by_winner if buying_leads]
    if not runs:
        return None, None
    run = next((run for run in runs if run[-1] >= stay), runs[-1])
    return run[0], None if run[-1] == len(worths) else run[-1]


def _break_even_rent(years: Sequence[OwnedYear], home: Purchase, renting: Renting, economy: Economy) -> float | None:
    def buying_leads_by(rent: Decimal) -> Decimal:
        *_, last = savings_by_year(years, home, renting._replace(rent_monthly=rent), economy)
        row = net_worths(home, *last)
        return row.owner - row.renter

    rent = break_even(buying_leads_by, 0, int(home.price / 5 + home.dues_monthly * 10) + 1, CENT)
    return None if rent is None else float(rent)


def _row(row: NetWorths, inflation: Decimal) -> ComparedYear:
    year = row.year
    prices = inflation**year.number
    return {
        "year": year.number,
        "home_value": usd(year.home_value / prices),
        "loan_balance": usd(year.loan_balance / prices),
        "selling_costs": usd(row.selling_costs / prices),
        "tax_saved": usd(year.tax_saved / prices),
        "itemizes": year.itemizes,
        "buyer_investments": usd(row.owner_savings / prices),
        "buyer_tax_on_sale": usd(row.owner_tax / prices),
        "renter_investments": usd(row.renter_savings / prices),
        "renter_tax_on_sale": usd(row.renter_tax / prices),
        "buy_net_worth": usd(row.owner / prices),
        "rent_net_worth": usd(row.renter / prices),
    }


def compare(choice: RentOrBuy, law: Law, call: Call) -> RentOrBuyResult:
    warn_if_implausible(choice, call)
    household = given_household(choice, law, call)
    state = household.home.state if household and household.home else choice.state
    home, renting = read_purchase(choice, state, law, call), read_renting(choice, law, call)
    economy = read_economy(choice, law, call)
    household = household or flat_household(choice, home, law, call)
    years = owned_years(law, household, home, renting, economy.inflation, call.kept)
    first, last = (choice.years, choice.years) if call.trial else (1, max(choice.years, YEARS_SEARCHED))
    searched = islice(savings_by_year(years, home, renting, economy), first - 1, last)
    worths = [net_worths(home, *savings) for savings in searched]
    first_ahead, last_ahead = _buying_years(worths, choice.years)
    stay = worths[: choice.years]
    prices = economy.inflation**choice.years
    owner, renter = round_cents(stay[-1].owner / prices), round_cents(stay[-1].renter / prices)
    return {
        "better": "buy" if owner > renter else "rent" if renter > owner else "neither",
        "difference": usd(abs(owner - renter)),
        "break_even_year": first_ahead,
        "buying_leads_through_year": last_ahead,
        "break_even_rent": None if call.trial else _break_even_rent([row.year for row in stay], home, renting, economy),
        "buy_net_worth": usd(owner),
        "rent_net_worth": usd(renter),
        "down_payment": usd(home.financing.down_payment),
        "cash_to_buy": usd(home.financing.down_payment + home.closing_costs),
        "first_month_owning": usd(stay[0].year.monthly_costs[0]),
        "first_month_renting": usd(renting.rent_monthly + renting.insurance_monthly),
        "home_growth_percent": plain((home.yearly_growth - 1) * 100),
        "rent_growth_percent": plain((renting.yearly_growth - 1) * 100),
        "investment_return_percent": plain((economy.investments.yearly - 1) * 100),
        "state": state,
        "state_not_modelled": list(stay[0].year.as_owner.bills.taxes.state_not_modelled),
        "year_by_year": [_row(row, economy.inflation) for row in stay],
    }


_EXAMPLE: dict[str, Any] = {
    "monthly_rent": 2400,
    "home_price": 400000,
    "down_payment_percent": 20,
    "annual_rate_percent": 6.5,
    "years": 10,
    "annual_income": 130000,
    "filing_status": "married_filing_jointly",
}

TOOL = Tool(
    name="compare_rent_or_buy",
    title="Rent or buy",
    description=(
        "Whether renting and investing the difference, or buying, leaves more after tax and selling costs, and the "
        "break-even year and rent. Rates left out take typical values, by state for property tax. It does not cover "
        "a home that is let to others. For a price limit use evaluate_affordability."
    ),
    arguments=RentOrBuy,
    result=RentOrBuyResult,
    run=under_law(compare),
    summarize=summarize,
    example=_EXAMPLE,
    common=(
        "down_payment",
        "down_payment_percent",
        "years",
        "state",
        "annual_income",
        "filing_status",
        "hoa_monthly",
        "property_tax_percent",
    ),
    costliest=lambda: _EXAMPLE | {"home_price": 1.5e6, "annual_income": 450_000, "years": MOST_YEARS, "state": "NY"},
)
