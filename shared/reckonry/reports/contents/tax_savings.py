"""The tax savings, as an adviser would hand them over: what to do and by when, then each move, then the cliffs."""

from collections.abc import Iterator
from typing import cast

from reckonry.law.states.names import STATE_NAMES
from reckonry.reports.document import Content, Fact, Table
from reckonry.toolkit.envelope import Answer
from reckonry.toolkit.wording import dollars, listed, whole_dollars
from reckonry.tools.tax.find_tax_savings.result import PricedMove, Savings, Step, Together, YearsSavings
from reckonry.tools.tax.find_tax_savings.summary import by_when, cliff_in_words, leading_year, years_of
from reckonry.tools.tax.tax_return import status_words

_PARTS = {
    "federal": "federal tax",
    "state": "state and local tax",
    "payroll": "payroll tax",
    "health_subsidy": "health subsidy",
    "medicare": "Medicare premiums, two years on",
    "loan_payments": "student loan payments",
    "penalty": "penalty",
}
_PUT_OFF = "What is put off will be owed in a later year, at that year's rates. It is stated at this year's."
_NOTHING = "Nothing that is sure to be open is worth doing to lower the tax."
_MOST_LOTS_NAMED = 12


def tax_savings(answer: Answer) -> Content:
    summary, result = answer.summary, cast(Savings, answer.result)
    together = leading_year(result)["together"]
    first, *others = (table for year in years_of(result) for table in _tables(year))
    return Content(
        "Tax savings",
        summary.verdict,
        [
            Fact(summary.headline.label, summary.headline.value),
            Fact("Saved for good", whole_dollars(together["saving_for_good"])),
            Fact("Only put off", whole_dollars(together["deferred"])),
            Fact("Cash that it ties up", whole_dollars(together["cash_needed"])),
        ],
        None,
        first,
        list(_inputs(answer, result)),
        [_PUT_OFF, *(caveat.text for caveat in summary.caveats)],
        others,
    )


def _tables(year: YearsSavings) -> Iterator[Table]:
    when, together, moves = year["rule_year"], year["together"], year["moves"]
    rows = [[step["action"], by_when(step)] for step in together["moves"]]
    notes = [_parts(together), *filter(None, map(_lots, together["moves"]))] if rows else [_NOTHING]
    yield Table(f"What to do for {when}", ["Move", "By"], rows, (), notes, words=1)
    if moves:
        columns = ["Move", "Amount", "Saves", "Put off", "For good", "By"]
        title = f"Each move for {when}, priced by itself: they do not add up"
        yield Table(title, columns, list(map(_row, moves)), (), list(map(_note, moves)), words=1)
    if year["cliffs"]:
        yield Table(f"Cliffs in {when}", (), (), (), [f"Income is {cliff_in_words(one)}." for one in year["cliffs"]])
    if earned := [[credit["label"], dollars(credit["amount"])] for credit in year["credits"]]:
        yield Table(f"Credits that the {when} return should claim", ["Credit", "Amount"], earned, (), words=1)


def _row(move: PricedMove) -> list[str]:
    marks = {"on a condition": "only_if" in move, "pays only later": move["effect"] == "pays_later"}
    title = ", ".join([move["title"], *(mark for mark, holds in marks.items() if holds)])
    amounts = (move["saving"], move["deferred"], move["saving_for_good"])
    return [title, dollars(move["amount"]) if move["amount"] else "", *map(whole_dollars, amounts), by_when(move)]


def _note(move: PricedMove) -> str:
    sentences = [move["action"], f"It is open only if this is so: {move['only_if']}" if "only_if" in move else ""]
    if (least := move.get("least_to_clear")) and least["amount"] < move["amount"]:
        sentences.append(
            f"The first {dollars(least['amount'])} clears a cliff, and saves {whole_dollars(least['saving'])}."
        )
    return " ".join(filter(None, [*sentences, move["note"], _lots(move)]))


def _parts(together: Together) -> str:
    parts = cast(dict[str, float], together["saving_parts"])
    named = listed(f"{whole_dollars(parts[key])} in {words}" for key, words in _PARTS.items() if parts[key])
    return f"Together they save {whole_dollars(together['saving'])}: {named}."


def _lots(step: Step) -> str:
    """By place, since a caller's symbol may hold letters that the report's typeface lacks."""
    lots = step.get("lots", [])
    named = [f"{whole_dollars(lot['value'])} of lot {lot['holding'] + 1}" for lot in lots[:_MOST_LOTS_NAMED]]
    more = [f"{len(lots) - len(named):,} more"] * (len(lots) > len(named))
    return f"{step['title']}: {listed(named + more)}." if lots else ""


def _inputs(answer: Answer, result: Savings) -> Iterator[Fact]:
    asked = answer.arguments
    yield Fact("Tax year", " and ".join(str(year["rule_year"]) for year in years_of(result)))
    yield Fact("Filing status", status_words(result["filing_status"]).capitalize())
    yield Fact("Adjusted gross income", dollars(result["adjusted_gross_income"]))
    yield Fact("Dependents", str(len(asked.household.dependents or ())))
    if homes := asked.household.homes:
        yield Fact("Lived in", ", then ".join(STATE_NAMES[home.state] for home in homes))
    yield Fact("Cash to set aside", "No limit" if asked.cash_available is None else dollars(asked.cash_available))
    if asked.holdings:
        yield Fact("Lots held", f"{len(asked.holdings):,}")
    if asked.student_loans:
        yield Fact("Student loans", dollars(sum(loan.balance for loan in asked.student_loans)))
