"""The verdict on a lifetime plan."""

from collections.abc import Iterator

from reckonry.engines.planning.plan import LEANER_BY_POINTS
from reckonry.toolkit.wording import count, listed, percent, whole_dollars
from reckonry.tools.retirement.plan_lifetime import comparison
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.caveats import mostly_wrapped
from reckonry.tools.retirement.plan_lifetime.phrases import (
    ages_in,
    markets_tried,
    plans_end,
    when_each_stops,
    year_after,
)
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, PlanChange, ThisYear
from reckonry.tools.retirement.plan_lifetime.standing import standing

_KINDS = {"roth": "Roth", "traditional": "traditional"}
_NO_SOLUTION = {
    "annual_spending": "No level of spending",
    "retirement_age": "No retirement age up to 80",
    "annual_saving": "No saving that the pay allows",
    "stop_saving_age": "No age to stop saving",
}


def verdict(asked: Lifetime, result: LifetimeResult) -> str:
    compared = list(comparison.sentences(asked, result)) if "scenarios" in result else []
    lasting = [*_roth_verdict(asked, result), *_whether_it_lasts(asked, result), *_cuts(result)]
    first, second = (lasting, compared) if asked.solve_for or asked.compare_roth else (compared, lasting)
    return " ".join([*first, *second, *_what_to_do(result), *_weightiest_assumptions(asked, result)])


def _cuts(result: LifetimeResult) -> Iterator[str]:
    if (odds := result["simulation"]) and (cuts := odds.get("guardrails")) and cuts["paths_with_a_cut"]:
        lowest = whole_dollars(cuts["lowest_spending"])
        yield f"Guardrails cut the spending in {cuts['paths_with_a_cut']:,} of them, to {lowest} a year at the lowest."


def steps_in_words(this_year: ThisYear) -> str:
    """Saving from pay goes on as it is, so it is left to the list."""
    steps = [step["text"] for step in this_year["steps"] if step["action"] != "save"]
    actions = "; ".join(step[0].lower() + step[1:].removesuffix(".") for step in steps)
    return f"In {this_year['year']}: {actions}." if steps else ""


def _what_to_do(result: LifetimeResult) -> Iterator[str]:
    if steps := steps_in_words(result["this_year"]):
        yield steps
    converting = (row["year"] for row in result["year_by_year"] if row["conversion"])
    if result["gain_from_optimizing"] is not None and (first := next(converting, None)) != result["first_year"]:
        yield f"Convert nothing until {first}." if first else "No Roth conversion would leave more."
    if chosen := [result["people"][index] for index in result.get("claims_chosen", ())]:
        whose = " for the one born in {birth_year}" if len(result["people"]) > 1 else ""
        ages = (f"at {int(person['claim_age'])}{whose.format_map(person)}" for person in chosen)
        yield f"Claim Social Security {' and '.join(ages)}."


def _whether_it_lasts(asked: Lifetime, result: LifetimeResult) -> list[str]:
    odds, solved = result["simulation"], result.get("solved")
    goal = f" in {percent(asked.success_percent)} of {markets_tried(odds)}" if odds else ""
    steady = _steady_verdict(result)
    if odds:
        tried = "start years since 1928" if odds["kind"] == "historical" else "simulated markets"
        if mostly_wrapped(odds):
            tried += f", though {odds['wrapped_paths']} of them outrun the record and go on from 1928"
        steady += f" It lasted in {odds['successes']:,} of the {odds['paths']:,} {tried}."
    if solved and solved["value"] is None:
        return [f"{_NO_SOLUTION[solved['solve_for']]} makes the money last{goal}.", steady]
    if solved and not result["funded"]:
        mended = [f"To last at that return too, {_change(asked, result, change)}." for change in result["changes"]]
        return [f"That makes the money last{goal}, but not at the steady return.", steady, *mended]
    if solved:
        return [f"That makes the money last{goal}.", steady]
    if (changes := result.get("changes")) is None:
        return [f"{_the_plan(asked, result)}.", steady]
    remedy = f"Spending less in retirement would not make it last{goal}."
    if changes:
        both = " at that return and" if odds and not result["funded"] else ""
        remedy = f"To make it last{both}{goal}, {', or '.join(_change(asked, result, change) for change in changes)}."
    return [f"{_the_plan(asked, result)}.", steady, remedy]


def _the_plan(asked: Lifetime, result: LifetimeResult) -> str:
    return standing(asked, result).replace("the plan", "The plan as given" if "scenarios" in result else "The plan")


def _steady_verdict(result: LifetimeResult) -> str:
    steady = f"At a steady {percent(round(result['real_return_percent'], 1))} above inflation and fees, the money"
    if result["funded"]:
        left = whole_dollars(result["after_tax_estate"])
        return f"{steady} lasts to {plans_end(result)} and leaves {left} after tax."
    year = year_after(result["lasts_to_age"], result)
    begun = [event["label"] for event in result.get("events", ()) if event["first_year"] == year and event["paid"]]
    cause = f", in the year of an event: {listed(begun)}" if begun else ""
    return f"{steady} runs out in {year}, at {ages_in(year, result)}{cause}."


def _roth_verdict(asked: Lifetime, result: LifetimeResult) -> Iterator[str]:
    if (compared := result.get("roth_or_traditional")) is None:
        return
    roth, traditional = (
        kind["after_tax_estate"] - kind["shortfall"] for kind in (compared["roth"], compared["traditional"])
    )
    better, gap = _KINDS[compared["better"]], whole_dollars(abs(roth - traditional))
    if (later := compared["rate_later_percent"]) is None:
        yield f"For the same take-home pay, {better} saving goes {gap} further by {plans_end(result)}."
    else:
        yield f"Both pay for the spending. At the same take-home pay, {better} saving leaves heirs {gap} more."
        unconverted = "" if asked.optimize or asked.conversions else " if nothing is converted"
        now = compared["rate_now_percent"]
        yield f"Saving before tax avoids {now}% now, and costs about {later}% later{unconverted}."
    leaner = _KINDS[compared["better_at_lower_return"]]
    outcome = "is still ahead" if leaner == better else "is ahead instead, so some of each is reasonable"
    yield f"With returns {LEANER_BY_POINTS} points lower, {leaner} {outcome}."


def _weightiest_assumptions(asked: Lifetime, result: LifetimeResult) -> Iterator[str]:
    """Each of these can turn the verdict, so it is said with it."""
    rows = result["year_by_year"]
    first_benefit = next((row for row in rows if row["social_security"]), None)
    if not any(member["pia"] for member in result["people"]):
        if all(person.pia is None and person.monthly_benefit is None for person in asked.people):
            yield "No Social Security is counted."
    elif first_benefit and not result["funded"] and result["lasts_to_age"] + 1 < first_benefit["age"]:
        yield f"The money runs out before Social Security begins in {first_benefit['year']}."
    if medicaid := result.get("medicaid_years"):
        yield f"Health cover is counted as free, from Medicaid, in {count(len(medicaid), 'year')}."


def _change(asked: Lifetime, result: LifetimeResult, change: PlanChange) -> str:
    value = change["value"] or 0
    if change["solve_for"] == "annual_spending":
        return f"spend {whole_dollars(value)} a year"
    if change["solve_for"] == "retirement_age":
        return f"work until {value} ({when_each_stops(change, result)})"
    if change["solve_for"] == "stop_saving_age":
        return f"save until {value}"
    if "solved" in result:
        return f"save {whole_dollars(change['total_saving'])} a year"
    last_at_work = max(row["year"] for row in result["year_by_year"] if "salary" in row)
    until = result["people"][0]["birth_year"] + asked.stop_saving_age - 1 if asked.stop_saving_age else last_at_work
    more = whole_dollars(value - (asked.taxable_contribution or 0))
    return f"save {more} more a year through {min(until, last_at_work)}"
