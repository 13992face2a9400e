"""What a plan costs to compute, known from its arguments alone: for the allowance, and to keep every call quick."""

from math import ceil
from typing import Any, NamedTuple

from reckonry.toolkit.rule_year import NEWEST_YEAR
from reckonry.tools.retirement.plan_lifetime.argument_types import MOST_YEARS
from reckonry.tools.retirement.plan_lifetime.arguments import MOST_PATHS, Lifetime


class Effort(NamedTuple):
    returns: tuple[int, int, int]
    """How many are filled in for the simulations before their grids grow coarse, give way to probes, and are shared."""
    passes: int
    """Of the optimiser, at most."""
    is_thorough: bool
    """Whether claiming ages are ranked after tax, a solved value is optimised afresh, and each remedy is tried."""
    trials: int
    """Of assumed facts. With none, no scenario is solved for itself either."""


FULL = Effort((5000, 8000, 10_000), 4, is_thorough=True, trials=4)
EFFORTS = (
    FULL,
    Effort((3500, 5500, 7500), 3, is_thorough=True, trials=2),
    Effort((1500, 2500, 3500), 2, is_thorough=False, trials=1),
    Effort((0, 600, 1500), 1, is_thorough=False, trials=0),
    Effort((0, 0, 1000), 1, is_thorough=False, trials=0),
)
_MOST_MILLISECONDS = 3_600
_FEWEST_PATHS = 500
_MILLISECONDS_A_CALL = 750
_USUAL_FINAL_AGE = 96

# Milliseconds of CPU: for one return with a state's, and for a year of a plan.
_FOR_A_RETURN, _FOR_A_SLOW_RETURN = 0.11, 0.22
_SLOW_STATES = {"AR", "DE", "KY", "MD", "VA"}
"""Their couples fill in two returns, or their counties another."""
_TO_PREPARE, _RETURNS_TO_PREPARE = 1.2, 3
_TO_RUN, _RETURNS_TO_RUN = 0.25, 4
_FOR_A_PATH = 0.0005
_FOR_A_PASS = 0.5
_RUNS_TO_SOLVE = 8
_OTHER_AGES = 2.5
"""The plans that a search for an age prepares, counted as whole ones: they share their years of work."""
_CLAIMS_TRIED = 2


def effort_for(asked: Lifetime) -> Effort:
    """The most that keeps the call quick. No call is refused: the heaviest get a shorter search and coarser grids."""
    return next((effort for effort in EFFORTS if milliseconds(asked, effort) <= _MOST_MILLISECONDS), EFFORTS[-1])


def affordable_paths(asked: Lifetime) -> int:
    """Fewer than were asked for only where the least effort is still too slow."""
    fewer = range(asked.paths, _FEWEST_PATHS, -500) if asked.simulation == "monte_carlo" else (asked.paths,)
    quick = (paths for paths in fewer if milliseconds(asked.replace(paths=paths), EFFORTS[-1]) <= _MOST_MILLISECONDS)
    return next(quick, min(asked.paths, _FEWEST_PATHS) if asked.simulation == "monte_carlo" else asked.paths)


def weight(asked: Lifetime) -> int:
    """The estimate is for a plan that needs mending, so a usual call takes half of it."""
    return ceil(min(milliseconds(asked, effort_for(asked)), 2 * _MOST_MILLISECONDS) / 2 / _MILLISECONDS_A_CALL)


def milliseconds(asked: Lifetime, effort: Effort) -> float:
    """It counts the search for remedies, since which plans fall short is not known yet."""
    scenarios = [scenario.changes.model_dump(exclude_unset=True) for scenario in asked.scenarios or ()]
    has_events = bool(asked.events or asked.household or any("events" in changes for changes in scenarios))
    states = {asked.state, *(event.state for event in asked.events or ()), *(one.get("state") for one in scenarios)} - {
        None
    }
    has_state = bool(states or (has_events and (asked.household or scenarios)))
    for_a_return = _FOR_A_SLOW_RETURN if states & _SLOW_STATES or asked.household else _FOR_A_RETURN
    a_return = has_state * for_a_return * (1 + has_events)  # With events a return is itemized, in rounds.
    paths = {"none": 0, "historical": 100, "monte_carlo": asked.paths}[asked.simulation]

    prepare, exact = _TO_PREPARE + _RETURNS_TO_PREPARE * a_return, _TO_RUN + _RETURNS_TO_RUN * a_return
    simulate = (_TO_RUN + _FOR_A_PATH * paths) * (1 + has_state) if paths else 0
    solve, a_pass = _RUNS_TO_SOLVE * (simulate or exact), _FOR_A_PASS * (1 + has_state)
    optimize = effort.passes * a_pass + exact
    claims = effort.is_thorough * _CLAIMS_TRIED * (prepare + a_pass)
    is_age = asked.solve_for in ("retirement_age", "stop_saving_age")

    plan = prepare + exact + simulate
    total = (
        plan + exact + solve + is_age * _OTHER_AGES * prepare + effort.trials * (plan + bool(asked.solve_for) * solve)
    )
    if asked.optimize:
        total += optimize + claims + solve * bool(asked.solve_for) + effort.is_thorough * 2 * (optimize + solve / 2)
    elif effort.is_thorough and not asked.solve_for:
        total += _OTHER_AGES * prepare + 2 * solve
    total += bool(asked.compare_roth) * 2 * (prepare / 2 + 2 * exact + asked.optimize * optimize)
    total += sum(plan + bool(changes.get("optimize", asked.optimize)) * (optimize + claims) for changes in scenarios)
    total += len(scenarios) * bool(effort.trials) * bool(asked.solve_for) * (solve + is_age * _OTHER_AGES * prepare)
    last_year = max(person.birth_year + (person.final_age or _USUAL_FINAL_AGE) for person in asked.people)
    years = MOST_YEARS if "final_age" in str(scenarios) else min(max(last_year - NEWEST_YEAR + 1, 1), MOST_YEARS)
    return years * total + has_state * bool(paths or asked.optimize or scenarios) * effort.returns[-1] * for_a_return


def costliest() -> dict[str, Any]:
    """Every question at once, on the longest plan, with every return itemized in the slowest states."""
    accounts = {"tax_deferred_balance": 900_000, "hsa_balance": 20_000, "tax_deferred_contribution": 15_000}
    person = {"birth_month": 5, "final_age": 109, "salary": 220_000, "pension": 15_000, **accounts}
    moves = enumerate(("MD", "AR", "MD", "AR"), NEWEST_YEAR + 9)
    return {
        "people": [person | {"birth_year": NEWEST_YEAR - age} for age in (25, 27)],
        "annual_spending": 200_000,
        "taxable_balance": 500_000,
        "state": "AR",
        "events": [
            {"kind": "care", "year": NEWEST_YEAR, "years": MOST_YEARS, "amount": 30_000},
            {"kind": "buy_home", "year": NEWEST_YEAR + 3, "amount": 500_000},
            *({"kind": "move", "year": year, "month": 6, "state": state} for year, state in moves),
        ],
        "scenarios": [
            {"label": state, "changes": {"state": state, "inflation_rate_percent": inflation}}
            for inflation, state in enumerate(("MD", "MN", "OR", "VA"), 2)
        ],
        "solve_for": "retirement_age",
        "optimize": True,
        "compare_roth": True,
        "spending_rule": "guardrails",
        "simulation": "monte_carlo",
        "paths": MOST_PATHS,
    }
