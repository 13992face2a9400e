"""An answer as a person reads it in a terminal: any rows as tables, then the summary, where it stays on screen."""

import click

from reckonry.local.cli.terminal_table import table_text
from reckonry.toolkit.answer_text import cautions, footnotes, headings
from reckonry.toolkit.envelope import Answer
from reckonry.toolkit.wording import one_line
from reckonry.units.months import with_day_names


def _named(cell: object) -> object:
    return with_day_names(cell) if isinstance(cell, str) else cell


def print_answer(answer: Answer) -> None:
    summary = answer.summary
    for table in summary.tables:
        if rows := [dict(zip(headings(table), map(_named, row), strict=True)) for row in table.rows(answer.result)]:
            click.secho(one_line(table.title), bold=True)
            click.echo(table_text(rows) + "\n")
    click.secho(one_line(summary.title), bold=True)
    if summary.verdict:
        click.echo(one_line(summary.verdict))
    figures = [summary.headline, *summary.figures]
    width = max(len(figure.label) for figure in figures)
    for label, value, note in figures:
        line = f"  {label:<{width}}  {value}" + (f"  ({note})" if note else "")
        click.secho(one_line(line), bold=label == summary.headline.label)
    click.echo()
    for line in cautions(answer):
        click.secho(one_line(line), fg="yellow")
    for line in footnotes(answer):
        click.secho(one_line(line), dim=True)
