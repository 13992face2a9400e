"""One plan's course, as the fields of the result."""

from reckonry.engines.planning.benefits import after_stopping_early, primary_amount
from reckonry.engines.planning.budget import budgets
from reckonry.engines.planning.flows import homes_less_debts
from reckonry.engines.planning.outlook import Outlook, SteadyCourse
from reckonry.engines.planning.plan import Life
from reckonry.engines.planning.solver import LastingGoal
from reckonry.law import Law
from reckonry.tools.retirement.plan_lifetime import rows
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.odds import as_percent, simulation_of
from reckonry.tools.retirement.plan_lifetime.result import (
    AtRetirement,
    LifetimeResult,
    PersonPlanned,
    PlanChange,
)
from reckonry.tools.retirement.plan_lifetime.this_year import this_year

_NOTICEABLE_SHARE = 0.97


def outline(
    asked: Lifetime, outlook: Outlook, course: SteadyCourse, goal: LastingGoal, solved: PlanChange | None
) -> LifetimeResult:
    plan = outlook.plan
    result: LifetimeResult = {
        "funded": not course.end.shortfall,
        "lasts_to_age": rows.lasts_to_age(plan, course.end),
        "after_tax_estate": round(course.end.estate),
        "lifetime_tax": 0,
        "lifetime_medicare": 0,
        "lifetime_conversions": 0,
        "gain_from_optimizing": None,
        "real_return_percent": as_percent(plan.investing.real_growth),
        "first_year": plan.first_year,
        "starting_balance": round(plan.starting_assets),
        "people": [_person(life, outlook.law) for life in plan.lives],
        "this_year": {"year": plan.first_year, "conversion": 0, "set_aside_for_tax": 0, "steps": []},
        "simulation": simulation_of(asked, outlook, course.choices, goal.markets),
        "year_by_year": [],
    }
    if solved:
        result["solved"] = solved
    return result


def add_the_years(result: LifetimeResult, outlook: Outlook, course: SteadyCourse) -> None:
    result["year_by_year"] = years = rows.rows_of(outlook, course)
    result["lifetime_tax"] = rows.lifetime_tax(outlook, course)
    result["lifetime_medicare"] = sum(row["medicare"] for row in years)
    result["lifetime_conversions"] = sum(row["conversion"] for row in years)
    result["this_year"] = this_year(outlook, course, years[0])
    if at_retirement := _at_retirement(outlook, course):
        result["at_retirement"] = at_retirement
    if gaps := rows.state_gaps(course):
        result["state_not_modelled"] = gaps
    if medicaid := rows.medicaid_years(outlook, years):
        result["medicaid_years"] = medicaid
    if not outlook.plan.events:
        return
    result["events"] = rows.event_rows(outlook)
    if homes := round(homes_less_debts(outlook.plan)):
        result["homes_less_debts"] = homes
    if from_pay := round(sum(budget.from_pay for budget in budgets(outlook.plan, outlook.years.facts))):
        result["costs_met_from_pay"] = from_pay


def _person(life: Life, law: Law) -> PersonPlanned:
    person: PersonPlanned = {
        "birth_year": life.birth.year,
        "retirement_age": life.work.retirement_year - life.birth.year,
        "claim_age": round(life.benefit.claim_age / 12, 2),
        "final_age": life.final_age,
        "pia": primary_amount(life, law) / 100,
    }
    if life.months_at_work(law.year):
        person["last_year_of_pay"] = (life.pay_ends - 1) // 12
    lowered = after_stopping_early(life, law)
    if lowered is not None and lowered < 100 * float(life.benefit.pia or 0) * _NOTICEABLE_SHARE:
        person["pia_after_stopping_early"] = lowered // 100
    return person


def _at_retirement(outlook: Outlook, course: SteadyCourse) -> AtRetirement | None:
    """For a household in which nobody retires this year."""
    plan, year = outlook.plan, outlook.plan.retirement_begins // 12
    if year not in plan.years[1:]:
        return None
    return {"year": year, "balance": round(float(course.entries[year - plan.first_year - 1].closing.worth()[0]))}
