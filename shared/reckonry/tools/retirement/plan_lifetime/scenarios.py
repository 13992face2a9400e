"""Other futures, each run on the plan's own markets and set beside it."""

from contextlib import suppress
from itertools import zip_longest
from typing import Any

from reckonry.engines.planning.flows import homes_less_debts, sale_of_todays_home
from reckonry.engines.planning.outlook import Outlook, SteadyCourse
from reckonry.engines.planning.solver import LastingGoal
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.errors import InvalidInput, ToolError
from reckonry.toolkit.paths import with_value
from reckonry.toolkit.reading import read_arguments
from reckonry.toolkit.tool import Call
from reckonry.tools.retirement.plan_lifetime.arguments import Changes, Lifetime
from reckonry.tools.retirement.plan_lifetime.claims import open_claims, with_best_claims
from reckonry.tools.retirement.plan_lifetime.cost import Effort
from reckonry.tools.retirement.plan_lifetime.odds import markets_for, simulation_of
from reckonry.tools.retirement.plan_lifetime.questions import solved_for
from reckonry.tools.retirement.plan_lifetime.reading import read_conversions, read_outlook, unheard
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, Outcome, PlanChange, Simulation
from reckonry.tools.retirement.plan_lifetime.rows import lasts_to_age, lifetime_tax

_SHORTHAND = {
    "retirement_age": "people[0].retirement_age",
    "spouse_retirement_age": "people[1].retirement_age",
    "claim_age": "people[0].claim_age",
}
_ONE_FOR_ALL = ("simulation", "paths", "seed", "success_percent", "rule_year", "solve_for", "compare_roth", "scenarios")
_DISPLACED = {"state": ("locality", "local_rate_percent"), "optimize": ("conversions",), "conversions": ("optimize",)}
"""What a change leaves no sense in, unless it is sent too."""


def _outcome(label: str, outlook: Outlook, course: SteadyCourse, odds: Simulation | None) -> Outcome:
    plan = outlook.plan
    outcome = Outcome(
        label=label,
        retirement_ages=" and ".join(str(life.work.retirement_year - life.birth.year) for life in plan.lives),
        claim_ages=" and ".join(str(life.benefit.claim_age // 12) for life in plan.lives),
        funded=not course.end.shortfall,
        lasts_to_age=lasts_to_age(plan, course.end),
        success_percent=odds["success_percent"] if odds else None,
        after_tax_estate=round(course.end.estate),
        lifetime_tax=lifetime_tax(outlook, course),
    )
    if odds:
        outcome["poor_market_balance"] = odds["ending_balance"]["p10"]
    return outcome


def read_scenarios(asked: Lifetime, base: Outlook, call: Call) -> list[tuple[Lifetime, Outlook]]:
    """`asked` holds what was solved for, so a scenario differs only by its own changes and what `optimize` chooses."""
    read = []
    for index, scenario in enumerate(asked.scenarios or ()):
        prefix, heard = f"scenarios[{index}].changes.", unheard(call)
        try:
            given = _changed(asked, base, scenario.changes)
            changed: Lifetime = read_arguments(load_tool("plan_lifetime"), given, call.now.year)
            outlook = read_outlook(changed, base.workshop, heard)
            read_conversions(changed, outlook.plan.years)
        except ToolError as refusal:
            field = prefix + (refusal.field or "")
            raise InvalidInput(field.rstrip("."), f"In scenarios[{index}]: {refusal.message}") from None
        for warning in heard.warnings:
            if warning not in call.warnings:
                call.warn(warning["code"], prefix + warning["argument"], f"In scenarios[{index}]: {warning['message']}")
        read.append((changed, outlook))
    return read


def run_scenarios(
    asked: Lifetime, outlook: Outlook, course: SteadyCourse, result: LifetimeResult, effort: Effort, call: Call
) -> list[Outcome]:
    """The plan's own outcome, and then each scenario's."""
    base, solved = _outcome("This plan", outlook, course, result["simulation"]), result.get("solved")
    if solved and solved["value"] is not None:
        base["solved_value"] = solved.get("total_saving", solved["value"])
    read = read_scenarios(asked.replace(annual_spending=outlook.plan.spending.in_retirement), outlook, call)
    outcomes = [base]
    for scenario, (changed, its_outlook) in zip(asked.scenarios or (), read, strict=True):
        question = solved if solved and effort.trials and _is_still_open(solved, scenario.changes) else None
        outcome = _run(scenario.label, changed, its_outlook, question, effort, call)
        if outcome["success_percent"] is not None and base["success_percent"] is not None:
            outcome["success_change"] = round(outcome["success_percent"] - base["success_percent"], 1)
        outcome["estate_change"] = outcome["after_tax_estate"] - base["after_tax_estate"]
        outcome["tax_change"] = outcome["lifetime_tax"] - base["lifetime_tax"]
        outcomes.append(outcome)
    plans = [one.plan for one in (outlook, *(its_outlook for _, its_outlook in read))]
    fetched = [sale_of_todays_home(plan)[1] for plan in plans]
    for outcome, plan, own in zip(outcomes, plans, fetched, strict=True):
        # A plan that keeps the home which another sells is the richer by it.
        if homes := round(homes_less_debts(plan) + (0 if own else max(fetched))):
            outcome["homes_less_debts"] = homes
    return outcomes


def _is_still_open(solved: PlanChange, changes: Changes) -> bool:
    """A scenario that states the value is no question about it."""
    name = "taxable_contribution" if solved["solve_for"] == "annual_saving" else solved["solve_for"]
    return name not in changes.model_dump_json(exclude_unset=True)


def _run(
    label: str, asked: Lifetime, outlook: Outlook, question: PlanChange | None, effort: Effort, call: Call
) -> Outcome:
    if free := open_claims(asked, outlook):
        asked = with_best_claims(asked, outlook, free, effort)
        outlook = read_outlook(asked, outlook.workshop, unheard(call))
    stated = outlook.converting(read_conversions(asked, outlook.plan.years))
    course = outlook.best if asked.optimize else outlook.course(stated)
    markets = markets_for(asked, outlook)
    outcome = _outcome(label, outlook, course, simulation_of(asked, outlook, course.choices, markets))
    if question:
        unknown, goal = question["solve_for"], LastingGoal(markets, asked.success_percent, False, course.choices)
        with suppress(ToolError):  # It may have nobody at work, and so no such value.
            solved, _ = solved_for(unknown, asked, outlook, goal, call, question["value"], question.get("people"))
            outcome["solved_value"] = solved.get("total_saving", solved["value"])
    return outcome


def _changed(asked: Lifetime, base: Outlook, changes: Changes) -> dict[str, Any]:
    given = asked.model_dump(mode="json", exclude_unset=True, exclude_none=True, exclude={"scenarios", "solve_for"})
    if asked.solve_for == "retirement_age" and (now := base.plan.spending.now) is not None:
        given["spending_now"] = float(now)
    sent = changes.model_dump(mode="json", exclude_unset=True)
    if not sent:
        raise InvalidInput("", "changes is empty. Send the arguments that differ from the plan's.")
    for name in sent:
        if name in _ONE_FOR_ALL:
            raise InvalidInput(name, f"{name} is the same for the plan and its scenarios, so send it with the plan.")
        given = {other: value for other, value in given.items() if other not in _DISPLACED.get(name, ())}
    if "household" in given and "state" in sent:
        home = {name: sent.pop(name) for name in Lifetime.household_replaces if name in sent}
        given["household"] = given["household"] | {"homes": [home]}
    people = sent.get("people")
    if isinstance(people, list) and all(isinstance(person, dict) for person in people):
        sent["people"] = [old | new for old, new in zip_longest(given["people"], people, fillvalue=dict[str, Any]())]
    for name, value in sent.items():
        try:
            given = with_value(given, _SHORTHAND.get(name, name), value)
        except (LookupError, TypeError):
            raise InvalidInput(name, f"{name} names a part that the plan does not have.") from None
    return given
