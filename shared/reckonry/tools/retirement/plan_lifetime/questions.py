"""The questions beyond whether a plan lasts: a value solved for, the changes that mend it, and Roth or traditional."""

from decimal import Decimal
from typing import Literal

from reckonry.engines.planning import levers, solver
from reckonry.engines.planning.budget import LEAST_SHARE_OF_PAY
from reckonry.engines.planning.outlook import Outlook, SteadyCourse
from reckonry.engines.planning.plan import Life, LifetimePlan
from reckonry.engines.planning.roth_or_traditional import all_in_one_kind
from reckonry.engines.planning.solver import LastingGoal
from reckonry.toolkit.errors import BusinessRule, InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime, Unknown
from reckonry.tools.retirement.plan_lifetime.reading import read_outlook, unheard
from reckonry.tools.retirement.plan_lifetime.result import PlanChange, RothOrTraditional, SavingKind


def solved_for(
    unknown: Unknown,
    asked: Lifetime,
    outlook: Outlook,
    goal: LastingGoal,
    call: Call,
    near: int | None = None,
    people: list[int] | None = None,
) -> tuple[PlanChange, Outlook]:
    """With no solution, the plan is left as it was given. `near` is the answer for a plan much like it, and
    `people` are those who retire in that answer.
    """
    for index in people or ():
        asked = asked.with_person(index, retirement_age=None)
    change, lever = PlanChange(solve_for=unknown, value=None), lever_for(unknown, asked, outlook)
    if near is not None:
        lever = lever._replace(guess=near // lever.unit, stride=lever.stride // 4 + 1)
    if unknown == "retirement_age":
        change["people"] = retirees(asked, outlook.plan)

    def outlook_at(value: int) -> Outlook:
        return read_outlook(with_value(asked, outlook.plan, unknown, value), outlook.workshop, unheard(call))

    if found := solver.solve(outlook_at, lever, goal):
        change["value"], solved = found
        if unknown == "annual_saving":
            own = sum(life.work.saving.own for life in solved.plan.lives if life.pay_ends > solved.plan.first_year * 12)
            change["total_saving"] = round(solved.plan.spending.taxable_saving + own)
        return change, solved
    return change, outlook


def with_value(asked: Lifetime, plan: LifetimePlan, unknown: Unknown, value: int) -> Lifetime:
    """Read afresh, these arguments let a pension, a spouse or the spending now follow the value."""
    if unknown == "retirement_age":
        for index in retirees(asked, plan):
            present_age = plan.first_year - plan.lives[index].birth.year
            asked = asked.with_person(index, retirement_age=max(value, present_age))
        return asked
    if unknown == "stop_saving_age":
        return asked.replace(stop_saving_age=value)
    return asked.replace(**{"taxable_contribution" if unknown == "annual_saving" else unknown: Decimal(value)})


def retirees(asked: Lifetime, plan: LifetimePlan) -> list[int]:
    """The first earner, and the other too unless an age was given for them."""
    first, *others = [index for index, life in enumerate(plan.lives) if life.work.pay]
    return [first, *(index for index in others if asked.people[index].retirement_age is None)]


def lever_for(unknown: Unknown, asked: Lifetime, outlook: Outlook) -> levers.Lever:
    if unknown == "retirement_age":
        return levers.retirement(outlook, retirees(asked, outlook.plan))
    if unknown == "annual_spending":
        if not _ever_retires(outlook.plan):
            raise BusinessRule(
                "Nobody retires before the plan ends, so there is no spending to solve for.", "solve_for"
            )
        return levers.spending(outlook)
    if not outlook.years.facts[0].pay.salary:
        raise BusinessRule("Nobody is still at work, so there is no saving to solve for.", "solve_for")
    if unknown == "annual_saving" and asked.spending_now is not None:
        message = "spending_now: this settles how much is saved. Leave it out to solve for the saving."
        raise InvalidInput("spending_now", message)
    return levers.saving(outlook) if unknown == "annual_saving" else levers.coasting(outlook.plan)


def remedies(
    asked: Lifetime, outlook: Outlook, goal: LastingGoal, course: SteadyCourse, call: Call, *, thorough: bool
) -> list[PlanChange]:
    unknowns: list[Unknown] = ["annual_spending"] if _ever_retires(outlook.plan) else []
    strict = goal._replace(on_steady_path=True, choices=course.choices, optimize=goal.optimize and thorough)
    if thorough and outlook.years.facts[0].pay.salary and not asked.optimize:
        unknowns += ["retirement_age"] if outlook.plan.spending.now is not None else ["retirement_age", "annual_saving"]
    changes = (solved_for(unknown, asked, outlook, strict, call)[0] for unknown in unknowns)
    most_to_save = (1 - LEAST_SHARE_OF_PAY) * outlook.years.facts[0].pay.take_home  # More would be no real remedy.
    return [
        change
        for change in changes
        if change["value"] and (change["solve_for"] != "annual_saving" or change["value"] <= most_to_save)
    ]


def at_the_steady_return(
    unknown: Unknown, outlook: Outlook, course: SteadyCourse, asked: Lifetime, call: Call
) -> list[PlanChange]:
    """For a value that was solved on a share of the markets so small that it falls short at their average."""
    goal = LastingGoal(None, asked.success_percent, optimize=False, choices=course.choices)
    change, _ = solved_for(unknown, asked, outlook, goal, call)
    return [change] if change["value"] else []


def has_saving_to_compare(plan: LifetimePlan) -> bool:
    return _grown_deposits(plan) > 0


def roth_or_traditional(outlook: Outlook, goal: LastingGoal) -> RothOrTraditional:
    plans = [all_in_one_kind(outlook, roth=roth) for roth in (True, False)]
    outlooks = [outlook.of(moved) for moved in plans]
    with_roth, with_traditional = courses = [goal.course(moved) for moved in outlooks]
    leaner = [moved.in_leaner_markets(course).margin for moved, course in zip(outlooks, courses, strict=True)]
    roth, traditional = _saving_kind(plans[0], with_roth), _saving_kind(plans[1], with_traditional)
    rate_now = 1 - roth["contribution"] / max(traditional["contribution"], 1)
    # Traditional gains the tax saved now, less the tax later, on all that its deposits grow to.
    rate_later = rate_now - (with_traditional.end.estate - with_roth.end.estate) / _grown_deposits(plans[1])
    return {
        "roth": roth,
        "traditional": traditional,
        "better": _better(with_roth.end.margin, with_traditional.end.margin),
        "better_at_lower_return": _better(*leaner),
        "rate_now_percent": round(100 * rate_now),
        "rate_later_percent": None
        if with_roth.end.shortfall or with_traditional.end.shortfall
        else round(100 * rate_later),
    }


def _better(with_roth: float, with_traditional: float) -> Literal["roth", "traditional"]:
    return "roth" if with_roth > with_traditional else "traditional"


def _saving_kind(plan: LifetimePlan, course: SteadyCourse) -> SavingKind:
    return {
        "contribution": round(sum(map(_retirement_saving, plan.lives))),
        "after_tax_estate": round(course.end.estate),
        "shortfall": round(course.end.shortfall),
    }


def _grown_deposits(plan: LifetimePlan) -> float:
    growth = float(plan.investing.real_growth)
    return sum(
        _retirement_saving(life) * life.months_at_work(year) / 12 * growth ** (plan.years.stop - year)
        for year in plan.years
        for life in plan.lives
        if plan.saves_in(year)
    )


def _ever_retires(plan: LifetimePlan) -> bool:
    return plan.retirement_begins < plan.years.stop * 12


def _retirement_saving(life: Life) -> float:
    return float(life.work.saving.tax_deferred + life.work.saving.roth)
