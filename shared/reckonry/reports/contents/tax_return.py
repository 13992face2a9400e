"""The tax return, line by line."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from reckonry.law.states.names import STATE_NAMES
from reckonry.reports.document import Content, Fact, Table
from reckonry.toolkit.envelope import Answer
from reckonry.toolkit.wording import dollars, listed
from reckonry.tools.tax.prepare_tax_return.result import Claim, PreparedReturn
from reckonry.tools.tax.prepare_tax_return.summary import SCHEDULE_EIC
from reckonry.tools.tax.state_results import State
from reckonry.tools.tax.tax_return import status_words

_MOST_ON_THE_FIRST_PAGE = 7
_NOT_FOR_FILING = "These are the return's figures. This is not a form that can be filed."


def tax_return(answer: Answer) -> Content:
    summary, result = answer.summary, cast(PreparedReturn, answer.result)
    federal = result["federal"]
    balance = federal["balance_due"]
    caveats = [caveat.text for caveat in summary.caveats]
    return Content(
        f"Tax return for {result['rule_year']}",
        summary.verdict,
        [
            Fact(summary.headline.label, summary.headline.value),
            Fact("Adjusted gross income", dollars(federal["adjusted_gross_income"])),
            Fact("Total tax", dollars(federal["total_tax"])),
            Fact("Total payments", dollars(federal["total_payments"])),
        ],
        None,
        Table(
            "The federal return, line by line",
            ["Form", "Line", "What", "Amount"],
            [[line["form"], line["line"], line["label"], dollars(line["amount"])] for line in result["lines"]],
            ["", "", "Refund" if balance < 0 else "Balance due", dollars(abs(balance))],
            caveats[_MOST_ON_THE_FIRST_PAGE:],
            words=3,
        ),
        list(_inputs(answer, result)),
        [_NOT_FOR_FILING, *caveats[:_MOST_ON_THE_FIRST_PAGE]],
        [*_schedule_eic(result), *map(_state_table, result["states"].values()), *_notes(result)],
    )


def _schedule_eic(result: PreparedReturn) -> Iterator[Table]:
    columns = SCHEDULE_EIC.columns
    if rows := [[str(dict(child)[column.key]) for column in columns] for child in result.get("schedule_eic", ())]:
        yield Table(SCHEDULE_EIC.title, [column.label for column in columns], rows, (), words=len(columns))


def _state_table(state: State) -> Table:
    totals = {
        "Income tax, after credits": state["income_tax"],
        "Local tax": state["local_tax"],
        "Withheld and paid": -state["withheld"] - state["estimated_payments"],
    }
    amounts = [*((line["label"], line["amount"]) for line in state["lines"]), *totals.items()]
    rows = [[label, dollars(amount)] for label, amount in amounts if amount] or [["Income tax", dollars(0)]]
    balance = ["Refund" if state["balance_due"] < 0 else "Balance due", dollars(abs(state["balance_due"]))]
    return Table(state["name"], ["What", "Amount"], rows, balance, words=1)


def _notes(result: PreparedReturn) -> Iterator[Table]:
    sections = {
        "Dependents": [_claim_in_words(claim) for claim in result["dependents"]],
        "Where the filed return differs": [f"{one['label']}: {one['cause']}" for one in result.get("differences", ())],
        "The working": [
            f"{line['label']}: {line['arithmetic']}. {line['rule']} {line['citation']}."
            + (f" From {line['reads_in_words']}." if line["reads"] else "")
            for line in result["lines"]
            if "arithmetic" in line
        ],
    }
    return (Table(title, (), (), (), notes) for title, notes in sections.items() if notes)


def _claim_in_words(claim: Claim) -> str:
    standing = "is claimed" if claim["claimed"] else f"is not claimed, since {claim['why_not_claimed']}"
    counts = f" They qualify for {listed(claim['counts_for'])}, where income allows." if claim["counts_for"] else ""
    return f"Dependent {claim['dependent'] + 1}, aged {claim['age']}, {standing}.{counts}"


def _inputs(answer: Answer, result: PreparedReturn) -> Iterator[Fact]:
    facts = answer.arguments.household
    yield Fact("Filing status", status_words(result["federal"]["filing_status"]).capitalize())
    yield Fact("Dependents claimed", str(sum(one["claimed"] for one in result["dependents"])))
    if facts.homes:
        yield Fact("Lived in", ", then ".join(STATE_NAMES[home.state] for home in facts.homes))
    for form, number in Counter(document.form for document in facts.documents or ()).items():
        yield Fact(f"{form} forms", str(number))
    for label, given in (("Businesses", facts.businesses), ("Rentals", facts.rentals), ("Other sales", facts.sales)):
        if given:
            yield Fact(label, str(len(given)))
