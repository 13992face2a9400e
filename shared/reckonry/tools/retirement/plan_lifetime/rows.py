"""The exact ledger as the rows of the result."""

from itertools import groupby
from typing import Any, cast

import numpy as np

from reckonry.engines.planning.events import Gift, SpendingChange, Stream
from reckonry.engines.planning.exact import ExactCharges
from reckonry.engines.planning.ledger import LedgerEntry
from reckonry.engines.planning.outlook import Ending, Outlook, SteadyCourse
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.tools.retirement.plan_lifetime.result import EventRow, YearRow


def rows_of(outlook: Outlook, course: SteadyCourse) -> list[YearRow]:
    years = zip(outlook.years.exact, course.entries, strict=True)
    return [_row(outlook.plan, charges, entry) for charges, entry in years]


def _row(plan: LifetimePlan, charges: ExactCharges, entry: LedgerEntry) -> YearRow:
    year, sources, draw, closing, taxes = charges.year, entry.sources, entry.draw, entry.closing, entry.bill.returns[0]
    number, premium, today = year.law.year, charges.premium(taxes), year.prices.today
    longest, *other = sorted(plan.lives, key=lambda life: -life.last_year)
    deposit, spending, shortfall = _one(entry.spare - draw.sold), _one(entry.spending), _one(entry.shortfall)
    # What cannot be paid comes out of the spending, and then out of the premiums.
    unpaid_premiums = max(shortfall - spending, 0)
    unpaid_medicare = min(unpaid_premiums, _one(entry.medicare))
    amounts: dict[str, Any] = {
        "year": number,
        "age": number - longest.birth.year,
        "other_age": sum(number - life.birth.year for life in other if number <= life.last_year),
        "salary": year.pay.salary,
        "pension": sources.pensions,
        "social_security": sum(year.benefits),
        "other_income": year.other_income,
        "windfall": year.windfall,
        "taxable_withdrawal": max(-deposit, 0),
        "tax_deferred_withdrawal": entry.withdrawn + sources.given,
        "roth_withdrawal": entry.from_roth,
        "hsa_withdrawal": sources.hsa_for_medicare + draw.hsa,
        "spending": spending - shortfall + unpaid_premiums,
        "event_costs": year.costs,
        "gift_from_ira": sources.all_given,
        "federal_tax": today(taxes.federal.net_tax),
        "state_tax": today(taxes.state_and_local),
        "payroll_tax": year.pay.payroll_tax,
        "medicare": _one(entry.medicare) - unpaid_medicare,
        "health_premium": premium.paid - (unpaid_premiums - unpaid_medicare),
        "saved": year.pay.saved + max(deposit, 0),
        "employer_contribution": year.pay.employer,
        "shortfall": shortfall,
        "conversion": draw.conversion,
        "taxable_income": today(taxes.federal.ordinary_taxable) if draw.conversion[0] >= 1 else 0,
        "rmd": sources.required,
        "early_withdrawals": 0 if (early := sources.early(draw)) is None else early,
        "premium_credit": premium.credit,
        "interest": draw.interest,
        "dividends": draw.dividends,
        "capital_gains": draw.gains,
        "taxable_balance": closing.taxable,
        "tax_deferred_balance": closing.tax_deferred,
        "roth_balance": closing.roth,
        "hsa_balance": closing.hsa,
    }
    whole = ((name, round(_one(amount))) for name, amount in amounts.items())
    row: dict[str, Any] = {name: amount for name, amount in whole if amount or name in YearRow.__required_keys__}
    row["total_balance"] = sum(row.get(f"{kind}_balance", 0) for kind in ("taxable", "tax_deferred", "roth", "hsa"))
    if plan.events:
        moving_money = {flow.event for flow in year.flows}
        named = (event for at, event in enumerate(plan.events) if at in moving_money or _begins(plan, at) == number)
        row |= {"events": labels} if (labels := "; ".join(dict.fromkeys(event.label for event in named))) else {}
    return cast(YearRow, row)


def _one(amount: Any) -> float:
    """The total over the people, on the first path."""
    if not isinstance(amount, np.ndarray):
        return float(amount)
    return float(amount.item(0) if amount.ndim == 1 else sum(amount[:, 0].tolist()))


def _begins(plan: LifetimePlan, position: int) -> int:
    terms = plan.events[position].terms
    return max(terms.years.start if isinstance(terms, Stream | Gift | SpendingChange) else terms.year, plan.first_year)


def event_rows(outlook: Outlook) -> list[EventRow]:
    plan, rows = outlook.plan, []
    for position, (kind, label, terms) in enumerate(plan.events):
        flows = [(year.law.year, flow) for year in outlook.years.facts for flow in year.flows if flow.event == position]
        first = _begins(plan, position)
        last = min(terms.years[-1], plan.years[-1]) if isinstance(terms, SpendingChange) else first
        rows.append(
            EventRow(
                label=label,
                kind=kind,
                first_year=first,
                last_year=flows[-1][0] if flows else last,
                paid=round(sum(flow.cost for _, flow in flows)),
                received=round(sum(flow.income + flow.windfall for _, flow in flows)),
            )
        )
    return rows


def lasts_to_age(plan: LifetimePlan, end: Ending) -> int:
    born = max(plan.lives, key=lambda life: life.last_year).birth.year
    return plan.first_year + end.years_paid - 1 - born


def lifetime_tax(outlook: Outlook, course: SteadyCourse) -> int:
    """As the rows add up."""
    years = zip(outlook.years.facts, (entry.bill.returns[0] for entry in course.entries), strict=True)
    return sum(
        round(year.prices.today(tax)) for year, taxes in years for tax in (taxes.federal.net_tax, taxes.state_and_local)
    )


def medicaid_years(outlook: Outlook, rows: list[YearRow]) -> list[int]:
    """Those that need cover, and have neither a premium nor a credit."""
    return [
        row["year"]
        for year, row in zip(outlook.years.facts, rows, strict=True)
        if outlook.plan.medicaid
        and year.health.coverage
        and not {"health_premium", "premium_credit", "shortfall"} & row.keys()
    ]


def state_gaps(course: SteadyCourse) -> list[str]:
    """What the states' returns leave out that could matter, at the start and in the middle of the years in each."""
    gaps = []
    for _, years in groupby(
        (entry.bill.returns[0] for entry in course.entries), lambda taxes: taxes.federal.unit.state
    ):
        returns = list(years)
        for state, local in (both for taxes in (returns[0], returns[len(returns) // 2]) for both in taxes.every_state):
            left_out = (*state.not_modelled, *(local.not_modelled if local else ()))
            gaps += [gap if state.name in gap else f"{state.name}: {gap}" for gap in left_out]
    return list(dict.fromkeys(gaps))
