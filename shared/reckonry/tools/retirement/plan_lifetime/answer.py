"""Runs the plan, and puts to it the questions that were asked. This is where NumPy is first imported."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.planning.grid import Grids
from reckonry.engines.planning.memo import Memo
from reckonry.engines.planning.outlook import Choices, Outlook, SteadyCourse, Workshop
from reckonry.engines.planning.paths import first_paths
from reckonry.engines.planning.solver import LastingGoal
from reckonry.law import Law
from reckonry.toolkit.errors import BusinessRule, InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.retirement.plan_lifetime import disclosures, questions, rows
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.claims import open_claims, with_best_claims
from reckonry.tools.retirement.plan_lifetime.cost import Effort, affordable_paths, effort_for
from reckonry.tools.retirement.plan_lifetime.odds import markets_for
from reckonry.tools.retirement.plan_lifetime.outcome import add_the_years, outline
from reckonry.tools.retirement.plan_lifetime.reading import read_conversions, read_outlook, unheard
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, PlanChange
from reckonry.tools.retirement.plan_lifetime.scenarios import read_scenarios, run_scenarios
from reckonry.tools.retirement.plan_lifetime.standing import holds
from reckonry.tools.retirement.plan_lifetime.unstated import assume_what_could_matter

_PATHS_FOR_A_GUESS = 100


class _Settled(NamedTuple):
    """What a call's own plan has worked out, from which each trial of an assumed fact starts."""

    workshop: Workshop
    claim_ages: dict[int, Decimal | None]
    choices: Choices
    solved: int | None


def answer(given: Lifetime, law: Law, call: Call) -> LifetimeResult:
    if call.trial:
        return _tried(given, call.kept[_Settled], call)
    effort = effort_for(given)
    if (paths := affordable_paths(given)) < given.paths:
        message = (
            f"So much was asked that {paths:,} of the {given.paths:,} markets were drawn. The odds are within 3 points."
        )
        call.warn("fewer_paths", "paths", message)
        given = given.replace(paths=paths)
    workshop = Workshop(law, Memo(), Grids(effort.returns), effort.passes)
    as_given = read_outlook(given, workshop, unheard(call))
    _refuse_saving_beyond_pay(as_given)
    if given.compare_roth and not questions.has_saving_to_compare(as_given.plan):
        message = "compare_roth: this needs someone at work with a tax_deferred_contribution or a roth_contribution."
        raise InvalidInput("compare_roth", message)
    read_scenarios(given.replace(annual_spending=given.annual_spending or Decimal(0)), as_given, unheard(call))
    conversions = read_conversions(given, as_given.plan.years)
    markets = markets_for(given, as_given)
    goal = LastingGoal(markets, given.success_percent, given.optimize, as_given.converting(conversions))

    free = open_claims(given, as_given)
    claiming, goal, likely = _optimized_ahead(given, as_given, free, goal, effort, call)
    asked, solved = _solving(claiming, workshop, goal, likely, call)
    outlook = read_outlook(asked, workshop, call)
    disclosures.disclose_what_was_found(given, asked, free, solved, call)
    course = goal.course(outlook)
    result = outline(asked, outlook, course, goal, solved)
    add_the_years(result, outlook, course)
    if free:
        result["claims_chosen"] = free
    unclaimed = asked
    for index in free:
        unclaimed = unclaimed.with_person(index, claim_age=None)
    if given.optimize:
        usual = read_outlook(unclaimed, workshop, unheard(call)) if free else outlook
        result["gain_from_optimizing"] = round(course.end.kept - usual.plain.kept)
    _add_other_answers(result, claiming, outlook, goal, course, effort, call)
    if given.scenarios:
        outcomes = run_scenarios(unclaimed, outlook, course, result, effort, call)
        result["scenarios"], result["side_by_side"] = outcomes[1:], outcomes
    disclosures.forget_unused_defaults(given, outlook, call)
    disclosures.warn_if_over_limits(outlook, call)
    disclosures.warn_if_conversions_were_cut(conversions, result["year_by_year"], call)
    claim_ages = {index: asked.people[index].claim_age for index in free}
    call.kept[_Settled] = _Settled(workshop, claim_ages, course.choices, solved["value"] if solved else None)
    assume_what_could_matter(given, outlook, result, call, effort.trials)
    return result


def _tried(asked: Lifetime, settled: _Settled, call: Call) -> LifetimeResult:
    """Only as far as the headline, and with the conversions and claims that the plan itself chose."""
    for index, age in settled.claim_ages.items():
        asked = asked.with_person(index, claim_age=age)
    outlook = read_outlook(asked, settled.workshop, call)
    goal, solved = LastingGoal(markets_for(asked, outlook), asked.success_percent, False, settled.choices), None
    if asked.solve_for:
        solved, outlook = questions.solved_for(asked.solve_for, asked, outlook, goal, call, near=settled.solved)
    if asked.solve_for or asked.compare_roth:
        goal = goal._replace(markets=None)
    result = outline(asked, outlook, goal.course(outlook), goal, solved)
    if asked.compare_roth and not asked.solve_for:
        result["roth_or_traditional"] = questions.roth_or_traditional(outlook, goal)
    return result


def _optimized_ahead(
    given: Lifetime, outlook: Outlook, free: list[int], goal: LastingGoal, effort: Effort, call: Call
) -> tuple[Lifetime, LastingGoal, int | None]:
    """The arguments with their claiming ages, the goal, and a guess at any value that is to be solved for.

    The ages are chosen at the value that lasts with nothing optimised. A heavy call chooses them at once, so that it
    prepares each plan only once, and chooses its conversions at that value.
    """
    unknown = given.solve_for
    if not (unknown and given.optimize) or (effort.is_thorough and not free):
        return with_best_claims(given, outlook, free, effort), goal, None
    for_a_guess = goal._replace(optimize=False, markets=first_paths(goal.markets or outlook.steady, _PATHS_FOR_A_GUESS))
    if effort.is_thorough:
        found, near = questions.solved_for(unknown, given, outlook, for_a_guess, call)
        return with_best_claims(given, near, free, effort), goal, found["value"]
    claiming = with_best_claims(given, outlook, free, effort)
    outlook = read_outlook(claiming, outlook.workshop, unheard(call))
    found, near = questions.solved_for(unknown, claiming, outlook, for_a_guess, call)
    return claiming, goal._replace(optimize=False, choices=near.best.choices), found["value"]


def _solving(
    asked: Lifetime, workshop: Workshop, goal: LastingGoal, likely: int | None, call: Call
) -> tuple[Lifetime, PlanChange | None]:
    if not asked.solve_for:
        return asked, None
    outlook = read_outlook(asked, workshop, unheard(call))
    solved, _ = questions.solved_for(asked.solve_for, asked, outlook, goal, call, near=likely)
    if solved["value"] is None:
        return asked, solved
    return questions.with_value(asked, outlook.plan, asked.solve_for, solved["value"]), solved


def _add_other_answers(
    result: LifetimeResult,
    asked: Lifetime,
    outlook: Outlook,
    goal: LastingGoal,
    course: SteadyCourse,
    effort: Effort,
    call: Call,
) -> None:
    if solved := result.get("solved"):
        if course.end.shortfall and solved["value"] is not None:
            result["changes"] = questions.at_the_steady_return(solved["solve_for"], outlook, course, asked, call)
    elif not holds(asked, result):
        result["changes"] = questions.remedies(asked, outlook, goal, course, call, thorough=effort.is_thorough)
    if not course.end.shortfall:
        result["lasts_to_age_at_lower_return"] = rows.lasts_to_age(outlook.plan, outlook.in_leaner_markets(course))
    if asked.compare_roth and questions.has_saving_to_compare(outlook.plan):
        result["roth_or_traditional"] = questions.roth_or_traditional(outlook, goal)


def _refuse_saving_beyond_pay(outlook: Outlook) -> None:
    plan, pay = outlook.plan, outlook.years.facts[0].pay
    saving = plan.spending.taxable_saving
    if pay.salary and plan.retirement_begins >= (plan.first_year + 1) * 12 and pay.take_home < saving:
        message = f"The saving and the tax come to {whole_dollars(float(saving) - pay.take_home)} more than the pay."
        raise BusinessRule(message, "taxable_contribution" if saving else "people[0].salary")
