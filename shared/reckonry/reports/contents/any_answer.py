"""A report for any calculator: all that its summary says, and then what it was asked."""

from collections.abc import Iterator, Sequence
from typing import Any

from reckonry.law.states.names import STATE_NAMES
from reckonry.reports.document import Content, Fact, Table
from reckonry.toolkit import summary as said
from reckonry.toolkit.envelope import Answer
from reckonry.toolkit.labels import label
from reckonry.toolkit.paths import Steps, path_of
from reckonry.toolkit.wording import dollars, money, number, one_line, percent
from reckonry.units.months import with_day_names
from reckonry.views.controls import controls_of

_LONGEST_LINE = 135  # In characters. A longer row would shrink the type until nobody could read it.
_LONGEST_FIGURE = 35
_UNITS = {"$": "money", "%": "percent"}


def any_answer(answer: Answer) -> Content:
    summary = answer.summary
    figures = [list(figure) for figure in (summary.headline, *summary.figures)]
    caveats = [one_line(caveat.text) for caveat in summary.caveats]
    inputs = [list(input_row(answer, steps, value)) for steps, value in leaves(answer.envelope["inputs"], ())]
    return Content(
        answer.tool.title,
        one_line(" ".join([f"{summary.title}.", summary.verdict])),
        [Fact(one_line(summary.headline.label), one_line(summary.headline.value))],
        None,
        fitted_table("The figures", ["Figure", "Amount", "Note"], figures, words=3),
        inputs=(),
        assumptions=(),
        more_tables=[
            *([Table("Keep in mind", (), (), (), caveats)] if caveats else ()),
            *(result_table(table, rows) for table in summary.tables if (rows := table.rows(answer.result))),
            fitted_table("Inputs", ["Input", "Value", "From"], inputs, words=3),
        ],
    )


def fitted_table(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]], words: int) -> Table:
    """Rows of long text are set as sentences."""
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) <= _LONGEST_LINE or max(widths) <= _LONGEST_FIGURE:
        return Table(one_line(title), columns, rows, (), words=words)
    sentences = [
        f"{first}: "
        + "; ".join(
            cell if words == len(columns) else f"{column} {cell}"
            for column, cell in zip(columns[1:], rest, strict=True)
            if cell
        )
        for first, *rest in rows
    ]
    return Table(one_line(title), (), (), (), sentences)


def result_table(table: said.Table, rows: list[list[Any]]) -> Table:
    units = [column.unit for column in table.columns]
    has_cents = [any(isinstance(cell, float) and cell % 1 for cell in column) for column in zip(*rows, strict=True)]
    cells = [list(map(_cell, row, units, has_cents)) for row in rows]
    words = next((place for place, unit in enumerate(units) if unit not in ("text", "month")), len(units))
    return fitted_table(table.title, [one_line(column.label) for column in table.columns], cells, words)


def _cell(value: Any, unit: str = "text", has_cents: bool = False) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if not isinstance(value, int | float) or unit == "text":
        return "" if value is None else with_day_names(str(value))
    return {"money": money if has_cents else dollars, "percent": percent}.get(unit, number)(value)


def leaves(value: Any, steps: Steps) -> Iterator[tuple[Steps, Any]]:
    if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(entry, dict) for entry in value)):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, (*steps, step))
    elif value != []:
        yield steps, value


def input_row(answer: Answer, steps: Steps, value: Any, within: int = 0) -> tuple[str, str, str]:
    """In the words of the tool's form, where it asks for this. The first `within` steps go without saying."""
    words = controls_of(answer.tool.name, with_household=True)["words"]

    def path_to(end: int) -> str:
        return ".".join(step for step in steps[:end] if isinstance(step, str))

    path, last = path_to(len(steps)), str(steps[-1])
    places = [
        f"{words['nouns'].get(path_to(at), 'entry')} {step + 1}"
        for at, step in enumerate(steps)
        if isinstance(step, int) and at >= within
    ]
    name = words["labels"].get(path) or label(" ".join(path_of(steps).rpartition("].")[2].split(".")[-2:]))
    text = _cell(value, _UNITS.get(words["units"].get(path), "percent" if "percent" in last else "text"))
    return (
        f"{label(', '.join(places))}: {name}" if places else name,
        words["choices"].get(text) or (STATE_NAMES.get(text, text) if last.endswith("state") else text),
        "Assumed" if path_of(steps) in answer.envelope["defaulted_inputs"] else "Given",
    )
