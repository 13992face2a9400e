"""The batch command, the library, REST and MCP give one answer to every tool's example."""

import csv
import io
import json

import pytest
from click.testing import CliRunner

import reckonry
from reckonry import links
from reckonry.local.cli.commands.batch import command
from reckonry.toolkit.catalog import load_tool, tool_names
from tests.support.client import at

SAID_IN_THE_SUMMARY = ("error", "headline", "verdict", "notes", "warnings")


def dotted(value, path=""):
    """As a person would lay the arguments out in a sheet."""
    if not isinstance(value, dict | list) or not value:
        return {path[1:]: value if isinstance(value, str) else json.dumps(value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {name: cell for step, part in parts for name, cell in dotted(part, f"{path}.{step}").items()}


@pytest.mark.parametrize("name", tool_names())
def test_on_its_example(client, monkeypatch, tmp_path, name):
    monkeypatch.setenv("RECKONRY_PUBLIC_URL", links.LOCAL_URL)
    example, sheet = load_tool(name).example, io.StringIO()
    over_rest = client.envelope(name, **example)
    assert reckonry.call(name, **example) == over_rest == client.call(name, example | {"page": 0})["structuredContent"]

    (record,) = reckonry.batch(name, [example])
    figures = {path: cell for path, cell in record.items() if path not in SAID_IN_THE_SUMMARY}
    held = {path: at(over_rest["result"], path) for path in figures}
    assert figures == {path: "; ".join(cell) if isinstance(cell, list) else cell for path, cell in held.items()}
    assert (record["headline"], len(figures) > 2) == (over_rest["summary"]["headline"]["value"], True)

    csv.writer(sheet).writerows(zip(*dotted(example).items(), strict=True))
    done = CliRunner().invoke(command, [name, "-", "--out", str(out := tmp_path / "out.jsonl")], sheet.getvalue())
    assert (done.exit_code, json.loads(out.read_text())) == (0, record)


ITEMIZING_IN_A_CITY = {
    "filing_status": "single",
    "birth_year": 1980,
    "state": "NY",
    "locality": "New York City",
    "wages": 150_000,
    "self_employment_income": 30_000,
    "mortgage_interest": 24_000,
    "student_loan_interest": 2000,
}


@pytest.mark.parametrize(
    ("name", "row"),
    [("federal_tax_estimate", ITEMIZING_IN_A_CITY), *((name, load_tool(name).example) for name in tool_names())],
)
def test_columns_that_are_asked_for_are_those_of_the_whole_answer(monkeypatch, name, row):
    monkeypatch.setenv("RECKONRY_NOW", "2027-02-01T12:00:00Z")  # While the year before is still open.
    result = reckonry.call(name, **row).result
    paths = [key for key in result if key.islower() and key != "warnings"]
    if name == "federal_tax_estimate":  # It leaves out the most, so each of its parts is asked for alone.
        inner = [f"{key}.{part}" for key in paths if isinstance(result[key], dict) for part in result[key]]
        askings = [[path] for path in paths + inner]
    else:
        askings = [[path for path in paths if path != "depends_on"]]
    for columns in askings:
        (whole,) = reckonry.batch(name, [row], columns=[*columns, "verdict"])
        (part,) = reckonry.batch(name, [row], columns=columns)
        # A table that only the rest of the answer reads earns no warning.
        assert part | {"verdict": whole["verdict"], "warnings": whole["warnings"]} == whole
        assert bool(part["warnings"]) == bool(whole["warnings"])


def test_a_doubtful_argument_is_warned_of_whatever_the_columns():
    row = {"filing_status": "head_of_household", "birth_year": 1980, "wages": 50_000, "rule_year": 2025}
    (record,) = reckonry.batch("federal_tax_estimate", [row], columns="net_federal_tax")
    assert "no dependent was given" in record["warnings"]
