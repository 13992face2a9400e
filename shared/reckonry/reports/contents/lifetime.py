"""The lifetime plan's report: the verdict, what to do this year, the scenarios, every year and every input."""

from collections.abc import Iterator, Mapping
from typing import Any

from reckonry.reports.contents.any_answer import fitted_table, input_row, leaves, result_table
from reckonry.reports.contents.cells import Rows
from reckonry.reports.document import Chart, Content, Fact, Line, Table
from reckonry.toolkit.envelope import Answer
from reckonry.toolkit.paths import Steps, path_of
from reckonry.toolkit.wording import one_line, whole_dollars
from reckonry.tools.retirement.plan_lifetime.verdict import steps_in_words

_ACCOUNTS = ("taxable", "tax_deferred", "roth", "hsa")
_FLOWS = {
    "Income": ("salary", "social_security", "pension", "other_income", "windfall"),
    "Withdrawn": tuple(f"{account}_withdrawal" for account in _ACCOUNTS),
    "Spent": ("spending",),
    "Income tax": ("federal_tax", "state_tax"),
    "Payroll tax": ("payroll_tax",),
    "Health": ("medicare", "health_premium"),
    "Saved": ("saved",),
    "Converted": ("conversion",),
    "Short by": ("shortfall",),
}
_TABLE_NOTE = (
    "Income is pay, Social Security, pensions and what events bring in. Health is Medicare and marketplace premiums. "
    "The balance is that of all accounts at the year's end."
)
_IN_THE_HEADLINE = ("Left to heirs, after their tax", "Lifetime income tax")
_OF_A_PENSION = ("pension_start_age", "pension_follows_inflation", "pension_survivor_percent")
_LISTS = {"events": "Event", "one_offs": "One-off", "conversions": "Conversion", "scenarios": "Scenario"}


def lifetime(answer: Answer) -> Content:
    summary, result = answer.summary, answer.result
    steps = [f"{number}. {step['text']}" for number, step in enumerate(result["this_year"]["steps"], 1)]
    figures = [list(figure) for figure in summary.figures if figure.label not in _IN_THE_HEADLINE]
    short = {
        table.path: result_table(table, table.rows(result)) for table in summary.tables if table.path != "year_by_year"
    }
    tables = [
        Table(f"What to do in {result['first_year']}", (), (), (), steps or ["Nothing is drawn or converted."]),
        *short.values(),
        *([fitted_table("Other figures", ["Figure", "Amount", "Note"], figures, words=3)] if figures else ()),
        Table("Keep in mind", (), (), (), [one_line(caveat.text) for caveat in summary.caveats]),
        _years(result),
        *_inputs(answer),
    ]
    verdict = summary.verdict.replace(steps_in_words(result["this_year"]), "").replace(
        "  ", " "
    )  # They have a section of their own.
    return Content(
        "Lifetime plan",
        one_line(f"{summary.title}. {verdict}"),
        [
            Fact(one_line(summary.headline.label), summary.headline.value),
            Fact(
                "This plan leaves" if "scenarios" in result else "Left after heirs' tax",
                whole_dollars(result["after_tax_estate"]),
            ),
            Fact("Lifetime income tax", whole_dollars(result["lifetime_tax"])),
        ],
        _chart(result),
        tables[0],
        inputs=(),
        assumptions=(),
        more_tables=tables[1:],
    )


def _total(row: Mapping[str, Any], fields: tuple[str, ...]) -> int:
    return sum(row.get(field, 0) for field in fields)


def _chart(result: Mapping[str, Any]) -> Chart:
    rows: Rows = result["year_by_year"]
    lines = [Line("Steady return", [(row["age"], row["total_balance"]) for row in rows])]
    if simulation := result["simulation"]:
        lines.append(
            Line("A poor market (1 in 10)", list(enumerate(simulation["balance_by_year"]["p10"], rows[0]["age"])))
        )
    return Chart("Savings, in today's dollars", "Age", lines)


def _years(result: Mapping[str, Any]) -> Table:
    rows: Rows = result["year_by_year"]
    flows = {label: fields for label, fields in _FLOWS.items() if any(_total(row, fields) for row in rows)}

    def ages(year: int) -> str:
        born = ((person["birth_year"], person["final_age"]) for person in result["people"])
        return ", ".join(str(year - birth_year) if year - birth_year <= last else "-" for birth_year, last in born)

    cells = [
        [
            str(row["year"]),
            ages(row["year"]),
            *(whole_dollars(_total(row, fields)) for fields in (*flows.values(), ("total_balance",))),
        ]
        for row in rows
    ]
    sums = [whole_dollars(sum(_total(row, fields) for row in rows)) for fields in flows.values()]
    return Table(
        "Year by year at the steady return, in today's dollars",
        ["Year", "Ages" if result["people"][1:] else "Age", *flows, "Balance"],
        cells,
        ["Total", "", *sums, ""],
        [_TABLE_NOTE],
    )


def _inputs(answer: Answer) -> Iterator[Table]:
    """With the values that the plan chose for itself, and without any that played no part."""
    inputs, people = answer.envelope["inputs"], answer.result["people"]
    unused = answer.arguments.unused_defaults()
    chosen = {path: told["value"] for path, told in answer.result["assumptions"].items()}

    for index, given in enumerate(inputs["people"]):
        prefix = f"people[{index}]."
        person = given | {path.removeprefix(prefix): value for path, value in chosen.items() if path.startswith(prefix)}
        has_pension = person.get("pension") or "household" in inputs
        used = {name: value for name, value in person.items() if has_pension or name not in _OF_A_PENSION}
        if years := len(used.pop("earnings_history", ())):
            used["pia"] = people[index]["pia"]
        rows = [_row(answer, ("people", index, name), value) for name, value in used.items()]
        rows += [["Social Security is worked out from", "An earnings record", "Given"]] if years else []
        yield _input_table(f"Inputs: the person born in {people[index]['birth_year']}", rows)

    shared = {name: value for name, value in inputs.items() if name not in (*unused, *_LISTS, "people")}
    shared |= {name: value for name, value in chosen.items() if name == "spending_now"}
    yield _input_table("Inputs: the plan", [_row(answer, steps, value) for steps, value in leaves(shared, ())])

    sentences = [
        f"{noun} {index + 1}. "
        + "; ".join(": ".join(_row(answer, steps, value)[:2]) for steps, value in leaves(entry, (name, index)))
        for name, noun in _LISTS.items()
        for index, entry in enumerate(inputs.get(name, ()))
    ]
    if sentences:
        yield Table("Inputs: events and scenarios", (), (), (), [one_line(sentence) for sentence in sentences])


def _row(answer: Answer, steps: Steps, value: Any) -> list[str]:
    label, text, _ = input_row(answer, steps, value, within=0 if steps[0] == "household" else len(steps))
    origin = "Assumed" if path_of(steps) in answer.result["assumptions"] else "Given"
    if steps[-1] == "claim_age" and steps[1] in answer.result.get("claims_chosen", ()):
        origin = "Chosen"
    return [label, text, origin]


def _input_table(title: str, rows: list[list[str]]) -> Table:
    return fitted_table(title, ["Input", "Value", "From"], rows, words=3)
