"""Seeded households for the lifetime plan, and the plans and markets that its engine tests run."""

from datetime import UTC, datetime
from random import Random

import numpy as np

from reckonry.engines.planning import ledger, paths
from reckonry.engines.planning.grid import Grids
from reckonry.engines.planning.history import market_years
from reckonry.engines.planning.memo import Memo
from reckonry.engines.planning.outlook import Workshop
from reckonry.engines.planning.withdrawals import Choice
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.tool import Call
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.cost import FULL
from reckonry.tools.retirement.plan_lifetime.reading import read_outlook

YEAR = 2027
TOOL = "plan_lifetime"
STEADY = {"simulation": "none"}
ACCOUNTS = ("taxable", "tax_deferred", "roth", "hsa")
MONEY_IN = (
    "salary",
    "pension",
    "social_security",
    "other_income",
    "windfall",
    *(f"{kind}_withdrawal" for kind in ACCOUNTS),
)
MONEY_OUT = ("spending", "federal_tax", "state_tax", "payroll_tax", "medicare", "health_premium", "saved")


def total(row, fields):
    return sum(row.get(field, 0) for field in fields)


def every_kind_of_event(seed):
    """One of each, and of each kind of income, in seeded years and amounts."""
    draw = Random(seed)

    def event(kind, first=0, last=8, **terms):
        return {"kind": kind, "year": YEAR + draw.randint(first, last), **terms}

    def some(most):
        return draw.randint(most // 4, most)

    sources = ("wages", "self_employment", "rent", "annuity", "other")
    return [
        event("move", state=draw.choice(sorted(STATE_NAMES)), month=draw.randint(1, 12)),
        event("debt", last=0, monthly_payment=some(2400), years=draw.randint(2, 20)),
        event("sell_home", amount=some(1_600_000), basis=150_000),
        event("buy_home", amount=some(500_000)),
        event("care", amount=some(130_000), years=2),
        event("college", amount=some(30_000)),
        event("gift", amount=some(12_000), years=20),
        event("inheritance", amount=some(200_000), account=draw.choice(("cash", "tax_deferred"))),
        event("spending_change", percent=-draw.randint(5, 25)),
        *(event("income", source=source, amount=some(24_000), years=draw.randint(1, 6)) for source in sources),
    ]


def household(seed, ages=(52, 76), years=26):
    """Arguments for one person or a couple, at work or retired, with about enough to live on."""
    draw = Random(seed)
    age = draw.randint(*ages)
    people = [_person(draw, own, years) for own in (age, age - draw.randint(-3, 8))[: draw.choice((1, 2))]]
    taxable = draw.choice((0, 60_000, 300_000, 900_000))
    owned = taxable + sum(person["tax_deferred_balance"] + person["roth_balance"] for person in people)
    given = {
        "people": people,
        "annual_spending": round(0.035 * owned + sum(8 * person["pia"] for person in people), -2),
        "taxable_balance": taxable,
        "taxable_basis": taxable * draw.choice((0.4, 0.8, 1)),
        "stock_percent": draw.choice((40, 60, 80)),
        "marketplace_coverage": draw.random() < 0.5,
        "one_offs": [{"year": YEAR + 4, "amount": draw.choice((-50_000, 30_000)), "years": 2}],
        "rule_year": YEAR,
    }
    return given | ({"state": draw.choice(sorted(STATE_NAMES))} if draw.random() < 0.7 else {})


def _person(draw, age, years):
    roth = draw.choice((0, 40_000, 250_000))
    person = {
        "birth_year": YEAR - age,
        "birth_month": draw.randint(1, 12),
        "final_age": age + years - draw.randint(0, 6),
        "pia": draw.choice((900, 1900, 3100)),
        "claim_age": draw.choice((62, 67, 70)),
        "tax_deferred_balance": draw.choice((250_000, 600_000, 1_400_000)),
        "roth_balance": roth,
        "roth_basis": roth / 2,
        "hsa_balance": draw.choice((0, 0, 30_000)),
    }
    if draw.random() < 0.25:
        person |= {"pension": 24_000, "pension_start_age": 62, "pension_follows_inflation": draw.random() < 0.5}
    if age < 64 and draw.random() < 0.6:
        saving = {"tax_deferred_contribution": 9000, "roth_contribution": 3000, "employer_contribution": 3000}
        person |= {"salary": draw.choice((60_000, 160_000)), "retirement_age": age + draw.randint(1, 6), **saving}
    return person


def outlook_of(given, effort=FULL):
    return read_outlook(
        Lifetime(**given),
        Workshop(Law(given.get("rule_year", YEAR)), Memo(), Grids(effort.returns), effort.passes),
        Call(datetime(YEAR, 2, 1, tzinfo=UTC), ""),
    )


def resampled(outlook, count, seed=1):
    plan = outlook.plan
    return paths.resampled(plan.investing, len(plan.years), market_years(outlook.law), count, seed)


def yearly_bill_gaps(outlook, choices, count):
    """By year and path: the sampled tax and premiums less the exact ones, on the same income."""
    entries = ledger.run(outlook.plan, outlook.years.sampled, resampled(outlook, count), choices)
    years = zip(outlook.years.exact, entries, strict=True)
    return np.array([entry.bill.total - exact.bill(entry.sources, entry.draw).total for exact, entry in years])


def simulation_gaps(outlook, choices, count):
    """Dollars between each path's end on the sampled curves and on the exact engines."""
    fast, exact = (
        list(ledger.run(outlook.plan, years, resampled(outlook, count), choices))[-1].closing
        for years in (outlook.years.sampled, outlook.years.exact)
    )
    return abs((fast.worth() - fast.shortfall) - (exact.worth() - exact.shortfall))


def bracket_filling_courses(outlook):
    """One for the deduction and for each bracket but the top one, filled in every year."""
    tops = zip(*(charges.bracket_tops() for charges in outlook.years.sampled), strict=True)
    return [outlook.course([Choice(np.inf, level=top, ordinary_only=1) for top in by_year]) for by_year in tops]
