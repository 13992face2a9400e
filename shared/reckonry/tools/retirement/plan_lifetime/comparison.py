"""What tells a plan and its scenarios apart, in words."""

from collections.abc import Iterator

from reckonry.toolkit.summary import Column, Figure, Table
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.phrases import markets_tried
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, Outcome
from reckonry.tools.retirement.plan_lifetime.standing import outcome_holds

_COLUMNS = (
    Column("success_percent", "Lasts in", "percent"),
    Column("after_tax_estate", "Left to heirs"),
    Column("estate_change", "Change"),
    Column("poor_market_balance", "In a poor market"),
    Column("homes_less_debts", "Homes less debts"),
    Column("lifetime_tax", "Income tax"),
)
_SOLVED = {
    "annual_spending": Column("solved_value", "Could spend"),
    "annual_saving": Column("solved_value", "Needs to save"),
    "retirement_age": Column("solved_value", "Could stop work at", "text"),
    "stop_saving_age": Column("solved_value", "Could stop saving at", "text"),
}
_SEARCHS_NOISE = 0.003
"""Of the starting savings. Two optimised plans can differ by this much through the search alone."""
_IF_THEY_DIFFER = (
    Column("retirement_ages", "Retire at", "text"),
    Column("claim_ages", "Claim at", "text"),
    Column("lasts_to_age", "Lasts to age", "text"),
)


def headline(asked: Lifetime, result: LifetimeResult) -> Figure:
    """Of the scenario that does best. Where every plan lasts, the odds say little and what is left says more."""
    base, *others = result["side_by_side"]
    best = max(others, key=lambda outcome: (_lasting(outcome), _left(outcome)))
    if all(outcome_holds(asked, outcome) for outcome in (base, *others)):
        best = max(others, key=_left)
    elif (odds := result["simulation"]) and _share(best) != _share(base):
        value = f"{_share(best)} of {markets_tried(odds)}"
        return Figure(f"{best['label']} lasts in", value, f"Against {_share(base)} for this plan")
    elif not (best["funded"] and base["funded"]):
        note = f"Against {base['lasts_to_age']} for this plan"
        return Figure(f"{best['label']} lasts to", f"Age {best['lasts_to_age']}", note)
    note = f"{whole_dollars(_left(best))} against this plan's {whole_dollars(_left(base))}"
    return Figure(f"{best['label']} leaves", _more_or_less(_left(best) - _left(base)), note)


def sentences(asked: Lifetime, result: LifetimeResult) -> Iterator[str]:
    base, *others = outcomes = result["side_by_side"]
    if all(outcome_holds(asked, outcome) for outcome in outcomes):
        yield "Both plans hold." if len(others) == 1 else "Every one of these plans holds."
    for other in others:
        if asked.solve_for and "solved_value" in other:
            column = _SOLVED[asked.solve_for]
            own, value = (_in_words(column, outcome.get("solved_value")) for outcome in (base, other))
            yield f"{other['label']}: it {column.label.lower()} {value}, against {own}."
            continue
        parts = []
        if _share(other) != _share(base):
            parts.append(f"lasts in {_share(other)} of markets against {_share(base)}")
        if not other["funded"]:
            parts.append(f"runs out at {other['lasts_to_age'] + 1} at the steady return")
        else:
            homes = (
                " (counting homes and debts)" if other.get("homes_less_debts") != base.get("homes_less_debts") else ""
            )
            tax = _more_or_less(other["tax_change"])
            parts.append(f"leaves {_more_or_less(_left(other) - _left(base))}{homes} and pays {tax} income tax")
        yield f"{other['label']}: it {', and '.join(parts)}."
    if asked.solve_for and not any("solved_value" in other for other in others):
        yield "A scenario keeps this plan's answer, unless it changes that itself."
    noise = _SEARCHS_NOISE * result["starting_balance"]
    if asked.optimize and any(0 < abs(_left(other) - _left(base)) < noise for other in others):
        yield f"A difference of under {whole_dollars(round(noise, -2))} is too small to choose by."


def _in_words(column: Column, value: int | None) -> str:
    if value is None:
        return "no age" if column.unit == "text" else "no amount that lasts"
    return str(value) if column.unit == "text" else f"{whole_dollars(value)} a year"


def table(result: LifetimeResult) -> Table:
    outcomes = result["side_by_side"]
    differing = (column for column in _IF_THEY_DIFFER if len({outcome.get(column.key) for outcome in outcomes}) > 1)
    title, columns = "Side by side, in today's dollars", list(_COLUMNS)
    if (solved := result.get("solved")) and solved["value"] is not None:
        columns.append(column := _SOLVED[solved["solve_for"]])
        title = (
            f"Side by side at this plan's answer ({_in_words(column, outcomes[0]['solved_value'])}), in today's dollars"
        )
    given = (column for column in columns if any(outcome.get(column.key) is not None for outcome in outcomes))
    return Table(title, "side_by_side", [Column("label", "Plan", "text"), *differing, *given])


def _lasting(outcome: Outcome) -> tuple[float, int]:
    return outcome["success_percent"] or 0, outcome["lasts_to_age"]


def _left(outcome: Outcome) -> int:
    return outcome["after_tax_estate"] + outcome.get("homes_less_debts", 0)


def _more_or_less(change: int) -> str:
    return f"{whole_dollars(abs(change))} {'less' if change < 0 else 'more'}" if change else "the same"


def _share(outcome: Outcome) -> str:
    return f"{int(outcome['success_percent'] or 0)}%"
