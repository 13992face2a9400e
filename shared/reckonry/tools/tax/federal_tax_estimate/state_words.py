"""What the summary says of the states."""

from collections.abc import Iterator

from reckonry.toolkit.summary import Column, Figure, Table
from reckonry.toolkit.wording import dollars, listed, money, percent
from reckonry.tools.tax.federal_tax_estimate.result import StateEstimatedPayments, YearsTax
from reckonry.units.months import day_name

LINES = (Column("label", "Line", "text"), Column("amount", "Amount"))
_DATES = (
    Column("due_date", "Due", "text"),
    Column("amount", "To avoid a penalty"),
    Column("to_owe_nothing", "To owe nothing"),
)
_RESIDENCY = {"resident": "", "part_year": "for part of the year", "nonresident": "as a nonresident"}


def state_figures(result: YearsTax) -> Iterator[Figure]:
    state, others = result["state_tax"], result.get("other_states", {}).values()
    note = f"{percent(state['marginal_rate_percent'])} on the next $1,000"
    if others:
        credit = state["other_state_credit"]
        note = (
            f"after a credit of {dollars(credit)} for tax paid elsewhere" if credit else _RESIDENCY[state["residency"]]
        )
    yield Figure(f"{state['name']} income tax", money(state["income_tax"]), note)
    if state["locality"]:
        yield Figure("Local income tax", money(state["local_tax"]), state["locality"])
    for other in others:
        yield Figure(f"{other['name']} income tax", money(other["income_tax"]), _RESIDENCY[other["residency"]])
        if other["local_tax"]:
            yield Figure(f"Local income tax in {other['name']}", money(other["local_tax"]))
    if (balance := _balance(result)) is not None:
        yield Figure(
            "State refund" if balance < 0 else "State balance due", money(abs(balance)), "all states" * bool(others)
        )
    label = "Federal, state and local income tax" if _has_local_tax(result) else "Federal and state income tax"
    yield Figure(label, money(result["combined_tax"]))


def state_standing(result: YearsTax) -> str:
    """The end of a sentence that began with the federal tax."""
    states = [result["state_tax"], *result.get("other_states", {}).values()]
    each = [(state["name"], state["income_tax"] + state["local_tax"]) for state in states]
    owed, kind = sum(amount for _, amount in each), "state and local" if _has_local_tax(result) else "state"
    if owed < 0:
        return f"{kind} credits pay you {money(-owed)}"
    said, balance = f"your {kind} income tax is {money(owed)}", _balance(result)
    if len(each) > 1:
        said += f" ({listed([f'{money(amount)} to {name}' for name, amount in each])})"
    if balance is None:
        return f"{said} before any withholding" if owed else said
    return (
        f"{said}, so {money(-balance)} comes back"
        if balance < 0
        else f"{said}, of which {money(balance)} is left to pay"
    )


def state_payment_figures(result: YearsTax) -> Iterator[Figure]:
    for name, _, payments in _payments(result):
        if not payments["required_total"]:
            continue
        if due := payments["next_due_date"]:
            note = f"due {day_name(due)}" + ", counting withholding" * payments["withholding_is_unknown"]
            yield Figure(f"Next {name} estimated payment", money(payments["next_payment"]), note)
        note = f"{money(payments['total_to_owe_nothing'])} to owe nothing with the return"
        yield Figure(f"{name} estimated payments for the year", money(payments["required_total"]), note)


def state_tables(result: YearsTax) -> Iterator[Table]:
    if result["state_tax"]["lines"]:
        yield Table(f"On the {result['state_tax']['name']} return", "state_tax.lines", LINES)
    for code, other in result.get("other_states", {}).items():
        if other["lines"]:
            yield Table(f"On the {other['name']} return", f"other_states.{code}.lines", LINES)
    for name, path, payments in _payments(result):
        if payments["required_total"]:
            yield Table(f"Estimated payments to {name}", f"{path}.payments", _DATES)


def _payments(result: YearsTax) -> Iterator[tuple[str, str, StateEstimatedPayments]]:
    """Each state's name, and where its payments are in the result."""
    if at_home := result["state_tax"].get("estimated_payments"):
        yield result["state_tax"]["name"], "state_tax.estimated_payments", at_home
    for code, other in result.get("other_states", {}).items():
        if due := other.get("estimated_payments_due"):
            yield other["name"], f"other_states.{code}.estimated_payments_due", due


def _balance(result: YearsTax) -> float | None:
    at_home = result["state_tax"]["balance_due"]
    if at_home is None:
        return None
    return round(at_home + sum(other["balance_due"] for other in result.get("other_states", {}).values()), 2)


def _has_local_tax(result: YearsTax) -> bool:
    others = result.get("other_states", {}).values()
    return bool(result["state_tax"]["locality"]) or any(other["local_tax"] for other in others)
