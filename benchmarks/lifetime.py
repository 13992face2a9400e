"""`make bench-lifetime`: the lifetime plan beside Owl, the best open planner, in one run."""

import gc
import json
import subprocess
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import click

from benchmarks.ratios import Ratio, duration, faster, print_table
from reckonry.aliases.published_call import calculate
from reckonry.engines.planning.exact import YearIncome
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.tool import Call
from tests.support.lifetimes import outlook_of

YEAR = 2027
_OWLS_YEAR = 2026
"""That of its tax tables, so both sides start in it."""
_PEER = Path(__file__).parent / "peers" / "owl_planner.py"
_REPEATS = 3


class Run(NamedTuple):
    seconds: float
    estate: int
    years: Sequence[dict[str, Any]] = ()


def _person(age: int, pia: int, claim_age: int, tax_deferred: int = 0, roth: int = 0) -> dict[str, int]:
    birth = {"birth_year": _OWLS_YEAR - age, "birth_month": 1, "birth_day": 15, "final_age": 92}
    balances = {"tax_deferred_balance": tax_deferred, "roth_balance": roth, "roth_basis": roth}
    return {**birth, "pia": pia, "claim_age": claim_age, **balances}


def _household(spending: int, taxable: int, *people: dict[str, int]) -> dict[str, Any]:
    return {
        "people": list(people),
        "annual_spending": spending,
        "survivor_spending_percent": 60,
        "taxable_balance": taxable,
        "taxable_basis": taxable,
        "magi_last_two_years": [0, 0],
        "stock_percent": 60,
        "annual_return_percent": 5,
        "inflation_rate_percent": 2.5,
        "dividend_yield_percent": 1.72,
        "heirs_tax_rate_percent": 24,
        "fee_percent": 0,
        "social_security_percent": 100,
        "marketplace_coverage": False,
        "optimize": True,
        "simulation": "none",
        "rule_year": _OWLS_YEAR,
    }


HOUSEHOLDS = {
    "Single, 62": _household(60_000, 200_000, _person(62, 2600, 70, 1_000_000, 50_000)),
    "Couple, 62 and 60": _household(80_000, 300_000, _person(62, 2800, 70, 900_000, 200_000), _person(60, 1500, 67)),
    "Couple, 66 and 64": _household(130_000, 800_000, _person(66, 0, 70, 2_500_000), _person(64, 0, 67)),
    "Single, 73": _household(80_000, 100_000, _person(73, 0, 70, 1_500_000)),
}

_WORKING = {"salary": 130_000, "retirement_age": 63, "tax_deferred_contribution": 20_000}
_PENSION = {"pension": 36_000, "pension_start_age": 65, "pension_follows_inflation": True}


def _sale(year: int, price: int, basis: int) -> dict[str, Any]:
    return {"kind": "sell_home", "year": year, "amount": price, "basis": basis}


def _move(year: int, state: str) -> dict[str, Any]:
    return {"kind": "move", "year": year, "state": state}


WITH_EVENTS = {
    "Single, 57, at work": _household(
        70_000, 150_000, _person(57, 3000, 67, 950_000, 40_000) | _WORKING | {"retirement_age": 62}
    ),
    "Couple, one at work": _household(
        100_000, 250_000, _person(60, 3200, 70, 1_300_000) | _WORKING, _person(61, 1700, 67, 300_000)
    ),
    "Couple, with a pension": _household(
        110_000, 200_000, _person(63, 2500, 70, 1_100_000, 80_000) | _PENSION, _person(62, 1900, 67, 250_000)
    ),
    "Single, 68, sells a home": _household(85_000, 120_000, _person(68, 2700, 67, 900_000, 30_000))
    | {"events": [_sale(2033, 800_000, 300_000)]},
    "Couple, moves to Florida": _household(
        105_000, 400_000, _person(64, 3000, 70, 1_600_000, 100_000), _person(63, 1600, 67)
    )
    | {"state": "NC", "events": [_move(2031, "FL")]},
    "Couple, all four": _household(
        125_000, 300_000, _person(60, 3100, 70, 1_200_000) | _WORKING, _person(62, 1800, 67, 200_000) | _PENSION
    )
    | {"state": "AZ", "events": [_sale(2035, 700_000, 350_000), _move(2035, "NV")]},
}
"""Owl spends the same from the first year."""
for _given in WITH_EVENTS.values():
    _given["spending_now"] = _given["annual_spending"]

_SCENARIOS = [
    {"label": "Later", "changes": {"retirement_age": 66}},
    {"label": "Leaner", "changes": {"annual_spending": 48_000}},
    {"label": "Claim at 70", "changes": {"claim_age": 70}},
    {"label": "Care", "changes": {"events": [{"kind": "care", "year": 2055, "years": 3, "amount": 130_000}]}},
]


def ours(arguments: dict[str, Any]) -> Run:
    started = process_time()
    answer = calculate(load_tool("plan_lifetime"), arguments, Call(datetime(YEAR, 2, 1, tzinfo=UTC), ""))
    return Run(process_time() - started, answer.result["after_tax_estate"])


def owls(python: str, task: str, arguments: dict[str, Any]) -> Run:
    order = json.dumps([task, arguments])
    printed = subprocess.run([python, "-I", _PEER], input=order, capture_output=True, text=True, check=True).stdout
    return Run(**json.loads(printed.splitlines()[-1]))


def quickest(arguments: dict[str, Any]) -> Run:
    return min(ours(arguments) for _ in range(_REPEATS))


def _from_the_rules(given: dict[str, Any], owl: Run) -> float:
    """What Owl's own plan would leave more with our benefits, tax and Medicare premiums in place of its own."""
    outlook, incomes, more = outlook_of(given), [*given["magi_last_two_years"]], 0.0
    for charges, its in zip(outlook.years.exact, owl.years, strict=True):
        year = charges.year
        income = YearIncome(year.steady_pensions, its["distributions"], interest=its["interest"], gains=its["gains"])
        taxes = charges.taxes(income)
        paid = year.prices.today(taxes.total) + charges.medicare_at(incomes[-2])
        incomes.append(year.prices.today(taxes.federal.adjusted_gross_income))
        more += its["paid"] - paid + sum(year.benefits) - its["benefits"]
        more *= float(outlook.plan.investing.real_growth)
    return more


def _beside_owl(python: str, households: dict[str, dict[str, Any]]) -> list[float]:
    """Prints the estates, with our lead as a share of the starting assets, and gives each side's total time."""
    runs = {
        name: (quickest(given), owls(python, "local_search", given), owls(python, "one_solve", given))
        for name, given in households.items()
    }

    def leads(name: str) -> list[str]:
        given, (own, *theirs) = households[name], runs[name]
        best = max(theirs, key=lambda run: run.estate)
        held = sum(person["tax_deferred_balance"] + person["roth_balance"] for person in given["people"])
        parts = (own.estate - best.estate, _from_the_rules(given, best))
        return [f"{part / (held + given['taxable_balance']):+.2%}" for part in parts]

    print_table(
        ("household", "ours", "Owl's local search", "Owl's single solve", "our lead", "of which, from the rules"),
        (
            [name, *(f"${run.estate:,} in {duration(run.seconds)}" for run in sides), *leads(name)]
            for name, sides in runs.items()
        ),
    )
    return [sum(run.seconds for run in side) for side in zip(*runs.values(), strict=True)]


def _limits() -> None:
    """Our own targets, which need no peer."""
    tool = load_tool("plan_lifetime")
    assert tool.costliest
    rows = []
    for name, more in (
        ("The example", {}),
        ("The same, optimised in Colorado", {"optimize": True, "state": "CO"}),
        ("The example, solved for its spending", {"solve_for": "annual_spending"}),
    ):
        alone, compared = (quickest(tool.example | more | extra).seconds for extra in ({}, {"scenarios": _SCENARIOS}))
        measured = f"{duration(compared)} against {duration(alone)}: {compared / alone:.1f} plans"
        rows.append(
            [f"{name}, with four scenarios", measured, "under 3 plans", "yes" if compared < 3 * alone else "no"]
        )
    gc.freeze()  # As a warm function has done with all that it imported.
    worst = ours(tool.costliest()).seconds
    rows.append(["The costliest input", duration(worst), "under 5 s", "yes" if worst < 5 else "no"])
    print_table(("call", "measured", "target", "met"), rows)


@click.command()
@click.argument("owl_python")
def main(owl_python: str) -> None:
    """OWL_PYTHON is an interpreter that has owlplanner. Neither side's imports are timed."""
    optimizing, searching, solving = _beside_owl(owl_python, HOUSEHOLDS)
    with_events, _, solving_with_events = _beside_owl(owl_python, WITH_EVENTS)
    first = HOUSEHOLDS["Single, 62"]
    simulated = first | {"people": [first["people"][0] | {"final_age": 91}], "simulation": "monte_carlo"}
    # At a share that this plan reaches, no search for remedies is timed with it.
    paths = ours(simulated | {"success_percent": 20}).seconds, owls(owl_python, "simulate", simulated).seconds
    print_table(
        Ratio._fields,
        [
            faster("The four retired households, optimised", "Owl's single solve", optimizing, solving, 2),
            faster(
                "The six with work and events, optimised", "Owl's single solve", with_events, solving_with_events, 2
            ),
            faster("The four retired households, optimised", "Owl's local search", optimizing, searching, 20),
            faster("One optimised plan on 1,000 paths", "Owl on 100 paths, each optimised anew", *paths, 10),
        ],
    )
    _limits()


if __name__ == "__main__":
    main()
