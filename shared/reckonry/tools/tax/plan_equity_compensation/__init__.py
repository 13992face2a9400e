"""The tax on stock from an employer, and when to exercise and sell it."""

from typing import cast

from reckonry.engines.household import Entry, Household
from reckonry.engines.tax.combined import all_taxes
from reckonry.engines.tax.equity.grants import Grant, with_grants
from reckonry.engines.tax.equity.minimum_tax import room_for_spread, shares_within
from reckonry.engines.tax.price import price_change
from reckonry.law import Law
from reckonry.law.families import rule_years
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import number, whole_dollars
from reckonry.tools.tax.one_event import cost_of, in_its_own_year, today_in
from reckonry.tools.tax.plan_equity_compensation.ahead import credit_of, is_kept, sell_or_hold
from reckonry.tools.tax.plan_equity_compensation.arguments import MOST_GRANTS, Equity, GivenGrant
from reckonry.tools.tax.plan_equity_compensation.owed import owed_on
from reckonry.tools.tax.plan_equity_compensation.reading import grants_of
from reckonry.tools.tax.plan_equity_compensation.results import EquityPlan, GrantResult, Planned
from reckonry.tools.tax.plan_equity_compensation.summary import KIND_NAMES, is_about_selling, summarize
from reckonry.tools.tax.takes_household import household_from
from reckonry.units.money import ZERO, round_dollars, usd


def plan(asked: Equity, law: Law, call: Call) -> EquityPlan:
    year, household = law.year, household_from(asked.household, law, call)
    grants = grants_of(asked.grants, household, year, call)
    options = [one for one in grants if one.taxed_in(year).minimum_tax_pay > 0]
    if options and household.total("iso_adjustment") == sum(one.taxed_in(year).minimum_tax_pay for one in options):
        message = "grants repeats the Form 3921 in household.documents, so it would count twice. Send only the grant."
        raise InvalidInput("grants", message)
    priced = price_change(law, household.tax_unit(year), with_grants(household, grants, year, year).tax_unit(year))
    result: Planned = {
        "grants": [_row(given, grant, year) for given, grant in zip(asked.grants, grants, strict=True)],
        "minimum_tax": usd(priced.after.taxes.federal.minimum_tax),
    }
    if not call.trial:
        if options:
            room = room_for_spread(
                law, with_grants(household, [one for one in grants if one not in options], year, year)
            )
            result["shares_before_minimum_tax"] = shares_within(room, options)
            result["spread_before_minimum_tax"] = usd(room)
        if credit := credit_of(law, household, priced):
            result["minimum_tax_credit"] = credit
        _assume_no_credit(asked, household, grants, law, call)
    answer = cast(EquityPlan, {**cost_of(priced), **owed_on(law, household, grants, priced), **result})
    if not call.trial or is_about_selling(asked, answer):
        prices = [one.value if one.price_now is None else one.price_now for one in asked.grants]
        soonest = max(today_in(year, call), call.now.date())  # Last year's shares can no longer be sold in it.
        if choice := sell_or_hold(law, household, grants, prices, soonest):
            answer["sell_or_hold"] = choice
    return answer


def _row(given: GivenGrant, grant: Grant, year: int) -> GrantResult:
    taxed, kept = grant.taxed_in(year), is_kept(grant, year)
    return {
        "label": given.label or f"{number(grant.shares)} {KIND_NAMES[grant.kind]}, {grant.acquired}",
        "ordinary_income": usd(taxed.ordinary_income),
        "basis": usd((grant._replace(sold=None) if kept else grant).basis),
        "capital_gain": usd(taxed.capital_gain),
        "long_term": grant.is_long_term if grant.sold and grant.sold.year == year else None,
        "amt_adjustment": usd(taxed.minimum_tax_pay - taxed.minimum_tax_basis),
        "hold_until": str(grant.best_from) if kept else None,
    }


def _assume_no_credit(asked: Equity, household: Household, grants: list[Grant], law: Law, call: Call) -> None:
    """The alternative is the credit that the exercise would have left at this year's income."""
    last_year = asked.household.last_year
    adjustments = [one.taxed_in(law.year) for one in grants]
    spread = sum([max(one.minimum_tax_basis - one.minimum_tax_pay, ZERO) for one in adjustments], ZERO)
    if spread and not (last_year and last_year.minimum_tax_credit is not None):
        filed = all_taxes(law, household.adding(Entry("iso_adjustment", spread)).tax_unit(law.year)).federal
        credit = round_dollars(filed.minimum_tax_credit_carried_forward)
        supposing = f"you still carry {whole_dollars(credit)} of minimum tax credit from the exercise"
        call.assume("household.last_year.minimum_tax_credit", 0, Otherwise(usd(credit), supposing))


def _year_of_the_grants(asked: Equity, call: Call) -> int | None:
    """This year if anything falls in it, or else the nearest that is held and has something."""
    years = {day.year for grant in asked.grants for day in (grant.acquired, grant.sold) if day} & set(rule_years())
    return min(years, key=lambda year: abs(year - call.now.year), default=None)


_HOUSEHOLD = {
    "filer": {"birth_date": "1990-06-15"},
    "homes": [{"state": "CA"}],
    "documents": [{"form": "W-2", "box_1": 160000, "box_2": 26500}],
}
_OPTIONS = {"kind": "iso", "shares": 10000, "price_paid": 3, "value": 15, "granted": "2024-02-01"}

TOOL = Tool(
    name="plan_equity_compensation",
    title="Stock options, RSUs and ESPPs",
    description=(
        "The tax on RSUs, stock options (ISO, NSO) and ESPP shares, what is withheld, how many options escape the "
        "minimum tax (AMT), and whether to sell or hold. It also gives each grant's basis, and when the minimum tax "
        "comes back. It does not value a company or cover small business stock. For other shares use estimate_sale_tax."
    ),
    arguments=Equity,
    result=EquityPlan,
    run=in_its_own_year(under_law(plan), _year_of_the_grants),
    summarize=summarize,
    example={"household": _HOUSEHOLD, "grants": [{**_OPTIONS, "acquired": "2027-03-15"}]},
    costliest=lambda: {
        "household": _HOUSEHOLD,
        "grants": [
            {
                "kind": kind,
                "shares": 100 + place,
                "price_paid": 17,
                "value": 40,
                "acquired": f"2027-{1 + place % 12}-15",
            }
            for place, kind in enumerate([*KIND_NAMES] * (MOST_GRANTS // len(KIND_NAMES)))
        ],
    },
    verified="2027-01-02",
)
