"""A lifetime plan in words."""

from reckonry.engines.planning.plan import LEANER_BY_POINTS
from reckonry.toolkit.summary import Column, Figure, Summary, Table
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.retirement.plan_lifetime import comparison
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.caveats import caveats
from reckonry.tools.retirement.plan_lifetime.phrases import (
    ages_in,
    longest_lived,
    markets_tried,
    plans_end,
    when_each_stops,
    year_after,
)
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, PlanChange, Simulation
from reckonry.tools.retirement.plan_lifetime.standing import standing
from reckonry.tools.retirement.plan_lifetime.verdict import verdict

_YEARLY = (
    Column("events", "Events", "text"),
    Column("salary", "Pay"),
    Column("pension", "Pension"),
    Column("social_security", "Social Security"),
    Column("other_income", "Other income"),
    Column("windfall", "Windfalls"),
    Column("taxable_withdrawal", "From taxable"),
    Column("tax_deferred_withdrawal", "From tax-deferred"),
    Column("rmd", "Of which required"),
    Column("roth_withdrawal", "From Roth"),
    Column("hsa_withdrawal", "From HSA"),
    Column("spending", "Spending"),
    Column("federal_tax", "Federal tax"),
    Column("state_tax", "State tax"),
    Column("payroll_tax", "Payroll tax"),
    Column("medicare", "Medicare"),
    Column("health_premium", "Health cover"),
    Column("saved", "Saved"),
    Column("shortfall", "Short by"),
    Column("conversion", "Converted"),
    Column("taxable_balance", "Taxable balance"),
    Column("tax_deferred_balance", "Tax-deferred balance"),
    Column("roth_balance", "Roth balance"),
    Column("hsa_balance", "HSA balance"),
    Column("total_balance", "Total balance"),
)
_EVENTS = Table(
    "Events, in today's dollars",
    "events",
    [
        Column("label", "Event", "text"),
        Column("first_year", "From", "text"),
        Column("last_year", "To", "text"),
        Column("paid", "Paid"),
        Column("received", "Received"),
    ],
)
_SOLVED_LABELS = {
    "annual_spending": "You can spend",
    "retirement_age": "You can stop work at",
    "annual_saving": "You need to save",
    "stop_saving_age": "You can stop saving at",
}


def summarize(asked: Lifetime, result: LifetimeResult) -> Summary:
    stakes = _stakes(asked, result)
    if not result["year_by_year"]:  # A trial of an assumed fact, of which nothing more is read.
        return stakes
    is_comparison = "scenarios" in result and not (asked.solve_for or asked.compare_roth)
    tables = [comparison.table(result)] if "scenarios" in result else []
    return stakes._replace(
        title=_title(asked, result),
        headline=comparison.headline(asked, result) if is_comparison else stakes.headline,
        verdict=verdict(asked, result),
        figures=_figures(result),
        caveats=caveats(asked, result),
        tables=[*tables, _years(result), *([_EVENTS] if result.get("events") else [])],
    )


def _stakes(asked: Lifetime, result: LifetimeResult) -> Summary:
    """The headline, and what `depends_on` compares."""
    stakes, odds = Summary("", _headline(result)), result["simulation"]
    if (solved := result.get("solved")) is None:
        if compared := result.get("roth_or_traditional"):
            return stakes._replace(decision=f"{compared['better']} saving is better")
        return stakes._replace(percent=odds["success_percent"] if odds else None, decision=standing(asked, result))
    if solved["value"] is None:
        return stakes._replace(decision="the goal is out of reach")
    if solved["solve_for"] in ("annual_spending", "annual_saving"):
        return stakes._replace(dollars=solved.get("total_saving", solved["value"]))
    return stakes._replace(decision=f"the age is {solved['value']}")


def _years(result: LifetimeResult) -> Table:
    rows, longest = result["year_by_year"], longest_lived(result)
    others = [person for person in result["people"] if person is not longest]
    ages = [Column("age", f"Age (born {longest['birth_year']})" if others else "Age", "text")]
    ages += [Column("other_age", f"Spouse's age (born {other['birth_year']})", "text") for other in others]
    used = (column for column in _YEARLY if column.key == "total_balance" or any(row.get(column.key) for row in rows))
    title = "Year by year at the steady return, in today's dollars"
    return Table(title, "year_by_year", [Column("year", "Year", "text"), *ages, *used])


def _title(asked: Lifetime, result: LifetimeResult) -> str:
    ages = ages_in(result["first_year"], result).capitalize()
    title = f"{ages} with {whole_dollars(result['starting_balance'])} saved"
    if asked.solve_for != "annual_spending" and asked.annual_spending is not None:
        title += f", spending {whole_dollars(asked.annual_spending)} a year in retirement"
    return f"{title}, in today's dollars"


def _headline(result: LifetimeResult) -> Figure:
    if solved := result.get("solved"):
        return _solved_figure(solved, result)
    if compared := result.get("roth_or_traditional"):
        better = compared["better"]
        note = (
            "At the same take-home pay" if compared["better_at_lower_return"] == better else "Unless returns are poor"
        )
        return Figure("The better way to save", better.capitalize(), note)
    if (odds := result["simulation"]) is not None:
        note, least = f"To {plans_end(result)}", odds["ending_balance"]["p10"]
        if odds["successes"] == odds["paths"]:  # Then what is left tells this plan from another.
            note += f", leaving {whole_dollars(least)} or more in 9 markets out of 10"
        return Figure("The money lasts in", f"{_share(odds)} of {markets_tried(odds)}", note)
    if result["funded"]:
        return Figure("The money lasts to", f"Age {result['lasts_to_age']}", "The whole plan")
    return Figure("The money runs out at", f"Age {result['lasts_to_age'] + 1}")


def _solved_figure(solved: PlanChange, result: LifetimeResult) -> Figure:
    unknown, value = solved["solve_for"], solved["value"]
    label = _SOLVED_LABELS[unknown]
    if value is None:
        return Figure(label, "Out of reach")
    if unknown == "annual_spending":
        if (odds := result["simulation"]) and (cuts := odds.get("guardrails")) and cuts["paths_with_a_cut"]:
            note = f"To begin with: guardrails cut it in {cuts['paths_with_a_cut']:,} of {odds['paths']:,} markets"
            return Figure(label, f"{whole_dollars(value)} a year", note)
        return Figure(
            label,
            f"{whole_dollars(value)} a year",
            f"{whole_dollars(value / 12)} a month, after tax and health premiums",
        )
    if unknown == "annual_saving":
        total = solved["total_saving"]
        if not value:
            return Figure(
                label,
                "Nothing more",
                f"{whole_dollars(total)} a year in retirement accounts is enough" if total else "",
            )
        where = f"{whole_dollars(value)} of it in" if total > value else "in"
        return Figure(
            label, f"{whole_dollars(total)} a year", f"{whole_dollars(total / 12)} a month, {where} a taxable account"
        )
    when = when_each_stops(solved, result)
    return Figure(label, f"Age {value}", when[0].upper() + when[1:])


def _figures(result: LifetimeResult) -> list[Figure]:
    rows, figures = result["year_by_year"], []
    if (gain := result["gain_from_optimizing"]) is not None:
        figures.append(
            Figure(
                "Gain from optimising",
                whole_dollars(gain),
                "Against the usual order of withdrawals and claiming ages",
            )
        )
    if converted := [row for row in rows if row["conversion"]]:
        first = converted[0]
        note = f"Starting with {whole_dollars(first['conversion'])} in {first['year']}"
        figures.append(Figure("Converted to Roth", whole_dollars(result["lifetime_conversions"]), note))
    if compared := result.get("roth_or_traditional"):
        for name, kind in (("Roth", compared["roth"]), ("traditional", compared["traditional"])):
            outcome = (
                f"{whole_dollars(kind['shortfall'])} short"
                if kind["shortfall"]
                else f"{whole_dollars(kind['after_tax_estate'])} left"
            )
            figures.append(Figure(f"Saving all {name}", outcome, f"{whole_dollars(kind['contribution'])} a year"))
    if retiring := result.get("at_retirement"):
        note = f"At the start of {retiring['year']}, at the steady return"
        figures.append(Figure("Saved by retirement", whole_dollars(retiring["balance"]), note))
    figures.append(
        Figure("Left to heirs, after their tax", whole_dollars(result["after_tax_estate"]), "At the steady return")
    )
    if homes := result.get("homes_less_debts"):
        figures.append(Figure("And in homes, less debts", whole_dollars(homes), "Of those that the events name"))
    if age := result.get("lasts_to_age_at_lower_return"):
        figures.append(_at_lower_return(age, result))
    if odds := result["simulation"]:
        ending = odds["ending_balance"]
        note = f"Between {whole_dollars(ending['p10'])} and {whole_dollars(ending['p90'])} in 8 markets out of 10"
        if ending["p90"]:
            figures.append(Figure("Median final balance", whole_dollars(ending["p50"]), note))
        if year := odds["first_shortfall_year"]:
            figures.append(Figure("Runs out, at worst, in", str(year), f"At {ages_in(year, result)}"))
    if benefits := max(row["social_security"] for row in rows):
        figures.append(Figure("Social Security", f"{whole_dollars(benefits)} a year", "Once all of it has begun"))
    note = f"And {whole_dollars(result['lifetime_medicare'])} of Medicare premiums"
    return [*figures, Figure("Lifetime income tax", whole_dollars(result["lifetime_tax"]), note)]


def _at_lower_return(lasts_to_age: int, result: LifetimeResult) -> Figure:
    label, last = f"With returns {LEANER_BY_POINTS} points lower", result["year_by_year"][-1]
    if lasts_to_age == last["age"]:
        return Figure(label, "It still lasts")
    year = year_after(lasts_to_age, result)
    return Figure(label, f"Runs out in {year}", f"At {ages_in(year, result)}")


def _share(odds: Simulation) -> str:
    return f"{100 * odds['successes'] // odds['paths']}%"
