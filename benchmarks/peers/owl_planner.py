"""Runs Owl (owlplanner, GPL-3.0-or-later) on a `plan_lifetime` call, through its public interface.

It runs under an interpreter of its own, which has Owl and not Reckonry. It reads [task, arguments] from standard
input, and prints the CPU seconds, the estate and each year's income and tax.
"""

import json
import sys
from datetime import UTC, datetime
from io import StringIO
from time import process_time
from typing import Any

import owlplanner
import pandas as pd
import time_machine

LOCAL_SEARCH_SECONDS = 120
REPEATS = 3
PATHS = 100
SELLING_COSTS_PERCENT = 6


def plan_for(given: dict[str, Any], is_shared: bool) -> Any:
    people, this_year = given["people"], given["rule_year"]

    def each(name: str) -> list[Any]:
        return [person[name] for person in people]

    def firsts(name: str) -> list[float]:
        """Halves where the order asks for them: Owl tracks no cost basis in an account that starts empty."""
        return [given[name] / len(people)] * len(people) if is_shared else [given[name], 0][: len(people)]

    births = [f"{year}-01-15" for year in each("birth_year")]
    plan = owlplanner.Plan(["one", "two"][: len(people)], births, each("final_age"), "bench", logstreams=[StringIO()])
    plan.setAccountBalances(
        taxable=firsts("taxable_balance"),
        taxDeferred=each("tax_deferred_balance"),
        taxFree=each("roth_balance"),
        startDate=f"{this_year}-01-01",
        units="1",
    )
    plan.setCostBasis(firsts("taxable_basis"), units="1")
    plan.setSocialSecurity(each("pia"), each("claim_age"))
    plan.setSpendingProfile("flat", given["survivor_spending_percent"])
    allocation = [given["stock_percent"], 0, 100 - given["stock_percent"], 0]
    plan.setAllocationRatios("individual", generic=[[allocation, allocation] for _ in people])
    plan.setRates("user", values=[*[given["annual_return_percent"]] * 3, given["inflation_rate_percent"]])
    plan.setDividendRate(given["dividend_yield_percent"])
    plan.setHeirsTaxRate(given["heirs_tax_rate_percent"])
    plan.setExpirationYearOBBBA(2100)
    add_work_and_events(plan, given, this_year)
    return plan


def add_work_and_events(plan: Any, given: dict[str, Any], this_year: int) -> None:
    people, prices = given["people"], 1 + given["inflation_rate_percent"] / 100
    # Owl takes a deposit from the pay in January and invests it in July. This much more makes up for the lost growth.
    for_half_a_year = (100 + given["annual_return_percent"]) / (100 + given["annual_return_percent"] / 2)
    if any("pension" in person for person in people):
        monthly, ages = (
            [person.get(name, 0) / by for person in people] for name, by in (("pension", 12), ("pension_start_age", 1))
        )
        plan.setPension(monthly, [age or 65 for age in ages], [True] * len(people), [0.5] * len(people))
    for person, years in zip(people, plan.timeLists.values(), strict=True):
        working = (years["year"] >= this_year) & (
            years["year"] < person["birth_year"] + person.get("retirement_age", 0)
        )
        level, saved = working * prices ** (years["year"] - this_year), person.get("tax_deferred_contribution", 0)
        years["anticipated wages"] = level * (person.get("salary", 0) - saved)
        years["401k ctrb"] = level * saved * for_half_a_year
    plan.setContributions()
    events = {event["kind"]: event for event in given.get("events", ())}
    if sale := events.get("sell_home"):
        home = {"active": True, "name": "home", "type": "residence", "year": this_year, "basis": sale["basis"]}
        home |= {"value": sale["amount"], "rate": 0, "yod": sale["year"], "commission": SELLING_COSTS_PERCENT}
        plan.houseLists["Fixed Assets"] = pd.DataFrame([home])
    if state := given.get("state"):
        move = events.get("move")
        plan.setStateTax(state, [(move["year"], move["state"])] if move else None)


def years_of(plan: Any) -> list[dict[str, Any]]:
    """In today's dollars: what the accounts put on each year's return, and the income tax and Medicare paid."""
    amounts = {
        "distributions": plan.w_ijn[:, 1] + plan.x_in,
        "interest": plan.I_n,
        "gains": plan.Q_n - plan.fixed_assets_capital_gains_n,
        "benefits": plan.zetaBar_in.sum(0),
        "paid": plan.T_n + plan.U_n + plan.J_n + plan.P_n + plan.st_T_n + plan.M_n + plan.m_n,
    }
    by_year = zip(*((amount / plan.gamma_n[:-1]).T.tolist() for amount in amounts.values()), strict=True)
    return [dict(zip(amounts, year, strict=True)) for year in by_year]


def run(task: str, given: dict[str, Any]) -> dict[str, Any]:
    """From the facts to the answer, as ours is timed."""
    started, plan = process_time(), plan_for(given, "spending_now" in given)
    options = {
        "netSpending": given["annual_spending"],
        "previousMAGIs": given["magi_last_two_years"],
        "solver": "HiGHS",
        "units": "1",
    }
    if task == "simulate":
        plan.setReproducible(True, seed=0)
        plan.setRates("histolognormal", 1928, 2025)
        plan.runMC("maxBequest", options, PATHS)
        return {"seconds": process_time() - started, "estate": 0}
    if task == "local_search":
        options |= {"breakpointMethod": "local-search", "localSearchTime": LOCAL_SEARCH_SECONDS}
    plan.solve("maxBequest", options)
    return {"seconds": process_time() - started, "estate": round(plan.bequest), "years": years_of(plan)}


def main() -> None:
    task, given = json.load(sys.stdin)
    # Owl starts in the clock's year, and takes its tables to be that year's.
    with time_machine.travel(datetime(given["rule_year"], 1, 2, tzinfo=UTC)):
        runs = [run(task, given) for _ in range(REPEATS if task == "one_solve" else 1)]
    print("\n" + json.dumps(min(runs, key=lambda one: one["seconds"])))


if __name__ == "__main__":
    main()
