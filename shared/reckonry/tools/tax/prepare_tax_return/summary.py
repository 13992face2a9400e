"""The return in a person's words. The headline is the federal refund or balance, and names what was not counted."""

from collections.abc import Iterator
from typing import Any, cast

from reckonry.engines.tax.federal.forms import NEWEST_FORMS
from reckonry.law.deadlines import filing_deadline
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, dollars, listed
from reckonry.tools.household.inputs import RUN_AS_A_BUSINESS
from reckonry.tools.tax.must_file import where_in_doubt
from reckonry.tools.tax.place import STATE_TAX
from reckonry.tools.tax.prepare_tax_return.arguments import TaxReturn
from reckonry.tools.tax.prepare_tax_return.result import Difference, PreparedReturn
from reckonry.tools.tax.state_results import State
from reckonry.tools.tax.tax_return import HELD_REFUND, caveats_for_what_was_not_deducted, status_words
from reckonry.units.months import day_name

_LINE = (
    Column("form", "Form", "text"),
    Column("line", "Line", "text"),
    Column("label", "What", "text"),
    Column("amount", "Amount"),
)
_WORKING = (
    Column("arithmetic", "Arithmetic", "text"),
    Column("reads_in_words", "From", "text"),
    Column("rule", "Rule", "text"),
    Column("citation", "Law", "text"),
)
_DIFFERENCES = Table(
    "Where the filed return differs",
    "differences",
    (
        Column("label", "Line", "text"),
        Column("filed", "Filed"),
        Column("computed", "Here"),
        Column("difference", "Difference"),
        Column("cause", "Why", "text"),
    ),
)
SCHEDULE_EIC = Table(
    "Schedule EIC: the qualifying children",
    "schedule_eic",
    (
        Column("year_of_birth", "3. Year of birth", "text"),
        Column("student_under_24", "4a. Student under 24", "text"),
        Column("disabled", "4b. Disabled", "text"),
        Column("relationship", "5. Relationship", "text"),
        Column("months_at_home", "6. Months with you", "text"),
    ),
)
_STATE_LINE = (Column("label", "Line", "text"), Column("amount", "Amount"))
_CARRIED = {
    "short_term_loss": "Short-term loss",
    "long_term_loss": "Long-term loss",
    "suspended_loss": "Rental loss",
    "passive_loss": "Passive loss",
    "business_loss": "Qualified business loss",
    "charity_carryover": "Gifts",
    "ira_basis": "IRA basis",
    "spouse_ira_basis": "Your spouse's IRA basis",
    "minimum_tax_credit": "Minimum tax credit",
}
_MOST_NAMED = 3
_RESIDENCIES = {"resident": "", "part_year": ", for part of the year", "nonresident": ", as a nonresident"}


def summarize(asked: TaxReturn, result: PreparedReturn) -> Summary:
    federal, documents = result["federal"], asked.household.documents or ()
    who = status_words(federal["filing_status"])
    if claimed := sum(one["claimed"] for one in result["dependents"]):
        who += f" with {count(claimed, 'dependent')}"
    return Summary(
        title=f"Tax return for {result['rule_year']}, from {count(len(documents), 'document')}: {who}",
        headline=_headline(asked, result),
        verdict=" ".join(_verdicts(asked, result)),
        figures=list(_figures(asked, result)),
        caveats=list(_caveats(asked, result)),
        tables=list(_tables(asked, result)),
        dollars=federal["balance_due"],
        watched={STATE_TAX: sum(state["income_tax"] + state["local_tax"] for state in result["states"].values())},
    )


def _lacks_withholding(asked: TaxReturn) -> bool:
    """A W-2 with no box 2 is far more often told from memory than blank, so its balance is not yet a debt."""
    return any(
        one.form == "W-2" and one.amount("box_1") and "box_2" not in one for one in asked.household.documents or ()
    )


def _left_out(result: PreparedReturn) -> str:
    facts = list(dict.fromkeys(one["what"] for one in result["not_handled"] if one["could_move_the_balance"]))
    more = [f"{len(facts) - _MOST_NAMED} more"] if len(facts) > _MOST_NAMED else []
    return listed(facts[:_MOST_NAMED] + more) if facts else ""


def _headline(asked: TaxReturn, result: PreparedReturn) -> Figure:
    balance = result["federal"]["balance_due"]
    label = f"Federal {'refund' if balance < 0 else 'balance due'} for {result['rule_year']}"
    if left_out := _left_out(result):
        return Figure(f"{label}, incomplete", dollars(abs(balance)), f"it leaves out {left_out}")
    if _lacks_withholding(asked):
        return Figure(f"{label}, before W-2 box 2", dollars(abs(balance)), "the tax withheld was not given")
    return Figure(label, dollars(abs(balance)))


def _verdicts(asked: TaxReturn, result: PreparedReturn) -> Iterator[str]:
    federal = result["federal"]
    balance, due = federal["balance_due"], day_name(filing_deadline(result["rule_year"]))
    standing = [
        f"You get {dollars(-balance)} back from the IRS" if balance < 0 else f"You owe the IRS {dollars(balance)}"
    ]
    if _lacks_withholding(asked):
        outcome = f"{dollars(-balance)} comes back" if balance < 0 else f"{dollars(balance)} is left to pay"
        standing = [f"Before the tax withheld in a W-2's box 2, which was not given, {outcome} on the federal return"]
    elif penalty := federal["underpayment_penalty"]:
        size = dollars(penalty) if _knows_last_years_tax(asked) else f"up to {dollars(penalty)}"
        standing[0] += f", before a penalty of {size} for paying too little during the year"
    standing += [
        _state_standing(state, bool(federal["wages"])) for state in result["states"].values() if state["balance_due"]
    ]
    yield f"{'; '.join(standing)}. The return's due date is {due}."
    if not _left_out(result):
        yield from where_in_doubt(result["filing"], federal["taxable_income"])
    if left_out := _left_out(result):
        yield f"This is not yet the whole return: it leaves out {left_out}."
    if doubts := [one for one in cast(Any, result).get("warnings", ()) if one["code"] == "implausible_value"]:
        yield f"Something that was given looks mistaken: check the warning{'s' * (len(doubts) > 1)} first."
    if "differences" in result:
        yield _against_the_filed(result["differences"])
    elif asked.household.filing_status is None and federal["filing_status"] != "single":
        yield federal["why_this_status"]


def _knows_last_years_tax(asked: TaxReturn) -> bool:
    return asked.household.last_year is not None and asked.household.last_year.total_tax is not None


def _state_standing(state: State, has_wages: bool) -> str:
    balance = state["balance_due"]
    if balance > 0 and has_wages and not state["withheld"]:
        return f"you owe {state['name']} {dollars(balance)} if nothing was withheld for it"
    return (
        f"you get {dollars(-balance)} back from {state['name']}"
        if balance < 0
        else f"you owe {state['name']} {dollars(balance)}"
    )


def _against_the_filed(differences: list[Difference]) -> str:
    if not differences:
        return "The filed return agrees on every line that was given."
    first = differences[0]
    where = f"{count(len(differences), 'line')}, first in {first['label'].lower()}"
    said = f"The filed return differs on {where}. {first['cause']}"
    gap = next((one["difference"] for one in differences if one["line"] == "balance_due"), None) or 0
    if gap < -1:
        said += f" Amending it by {day_name(first['amend_by'])} would bring back {dollars(-gap)}."
    elif gap > 1:
        said += f" It paid {dollars(gap)} too little, on which interest runs until it is paid."
    return said


def _figures(asked: TaxReturn, result: PreparedReturn) -> Iterator[Figure]:
    federal = result["federal"]
    for state in result["states"].values():
        balance, tax = state["balance_due"], state["income_tax"] + state["local_tax"]
        if not (balance or tax):
            continue
        kind = "state and local tax" if state["local_tax"] else "tax"
        note = f"on {dollars(tax)} of {kind}{_RESIDENCIES[state['residency']]}"
        yield Figure(f"{state['name']} {'refund' if balance < 0 else 'balance due'}", dollars(abs(balance)), note)
    yield Figure("Adjusted gross income", dollars(federal["adjusted_gross_income"]))
    deduction = (
        f"{'itemizing' if federal['itemizes'] else 'with the standard deduction of'} {dollars(federal['deduction'])}"
    )
    yield Figure("Taxable income", dollars(federal["taxable_income"]), deduction)
    yield Figure("Total tax", dollars(federal["total_tax"]))
    paid_out = f"with {dollars(federal['refundable_credits'])} of credits" if federal["refundable_credits"] else ""
    yield Figure("Total payments", dollars(federal["total_payments"]), paid_out)
    for line in result["lines"]:
        if line["name"] == "excess_social_security":
            note = "by two or more employers; it is among those credits"
            yield Figure("Social Security tax overpaid", dollars(line["amount"]), note)
    if federal["underpayment_penalty"] and not _lacks_withholding(asked):
        yield Figure("Underpayment penalty", dollars(federal["underpayment_penalty"]), "on top of the balance")
    for key, label in _CARRIED.items():
        if amount := result["carryovers"].get(key):
            yield Figure(f"{label} carried to next year", dollars(amount))


def _caveats(asked: TaxReturn, result: PreparedReturn) -> Iterator[Caveat]:
    facts = asked.household
    for fact in result["not_handled"]:
        start = "Not counted:" if fact["could_move_the_balance"] else "A note on"
        yield Caveat(f"{start} {fact['what']}. {fact['advice']}", fact["fact"])
    yield from caveats_for_what_was_not_deducted(result["not_deducted"])
    for claim in result["dependents"]:
        if not claim["claimed"]:
            yield Caveat(f"Dependent {claim['dependent'] + 1} is not claimed: {claim['why_not_claimed']}.")
    if result["federal"]["underpayment_penalty"] and not (_knows_last_years_tax(asked) or _lacks_withholding(asked)):
        text = "There is no penalty if you paid as much as last year's tax, which was not given."
        yield Caveat(text, "household.last_year.total_tax")
    unpaid = [
        state["name"] for state in result["states"].values() if state["balance_due"] > 0 and not state["withheld"]
    ]
    unpaid += ["the IRS"] * (result["federal"]["balance_due"] > 0 and not result["federal"]["withholding"])
    if unpaid and result["federal"]["wages"]:
        text = f"No document shows any tax withheld for {listed(unpaid)}. Check boxes 2 and 17 of each W-2."
        yield Caveat(text, "household.documents")
    if result["federal"]["earned_income_credit"] or result["federal"]["additional_child_tax_credit"]:
        yield HELD_REFUND
    has_profit = any(line["name"] == "rental_income" and line["amount"] > 0 for line in result["lines"])
    if has_profit and facts.rentals_are_a_business is None:
        text = f"The rental profit earned no business income deduction. It earns up to 20% if {RUN_AS_A_BUSINESS}."
        yield Caveat(text, "household.rentals_are_a_business")
    if not facts.homes:
        yield Caveat("No home state was given, so this is the federal return only.", "household.homes")
    undated = [one for one in facts.documents or () if one.form.startswith("1099") and "received" not in one]
    if undated and any(state["residency"] == "part_year" for state in result["states"].values()):
        text = "Income with no date or state of its own was split between your homes by days. If one came all at once"
        yield Caveat(f"{text}, send that day as its document's received.", "household.documents")
    for state in result["states"].values():
        yield from (Caveat(gap if state["name"] in gap else f"{state['name']}: {gap}") for gap in state["not_modelled"])
    if result["rule_year"] > NEWEST_FORMS:
        yield Caveat(f"The line numbers are those of the {NEWEST_FORMS} forms, the newest that are held.")


def _tables(asked: TaxReturn, result: PreparedReturn) -> Iterator[Table]:
    if result.get("differences"):
        yield _DIFFERENCES
    yield Table("The federal return, line by line", "lines", _LINE + _WORKING if asked.explain else _LINE)
    if "schedule_eic" in result:
        yield SCHEDULE_EIC
    for code, state in result["states"].items():
        if state["lines"]:
            yield Table(f"On the {state['name']} return", f"states.{code}.lines", _STATE_LINE)
