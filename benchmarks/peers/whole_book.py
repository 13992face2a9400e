"""A book of households through one peer, as a whole process: `whole_book.py PEER BOOK.csv OUT.csv`.

Each peer is given the whole book in one call, which is its fastest way. It runs in any environment that has it.
"""

import csv
import runpy
import sys
from functools import partial
from pathlib import Path

YEAR = 2025  # The newest that tenforty holds.
_AMOUNTS = ("wages", "interest", "qualified_dividends", "long_term_capital_gains")


def _rows(book: str) -> list[dict]:
    with open(book, newline="") as file:
        return [row | {name: float(row[name] or 0) for name in _AMOUNTS} for row in csv.DictReader(file)]


def _is_joint(row: dict) -> bool:
    return row["filing_status"] != "single"


def _neighbour(name: str) -> dict:
    return runpy.run_path(str(Path(__file__).with_name(f"{name}.py")))


def tenforty(backend: str, book: str, out: str) -> None:
    from tenforty import evaluate_returns

    rows = _rows(book)
    theirs = {
        "state": "state",
        "w2_income": "wages",
        "taxable_interest": "interest",
        "qualified_dividends": "qualified_dividends",
        "ordinary_dividends": "qualified_dividends",
        "long_term_capital_gains": "long_term_capital_gains",
    }
    columns = {name: [row[ours] for row in rows] for name, ours in theirs.items()}
    statuses = ["Married/Joint" if _is_joint(row) else "Single" for row in rows]
    evaluate_returns(YEAR, filing_status=statuses, backend=backend, mode="zip", **columns).write_csv(out)


def taxsim(book: str, out: str) -> None:
    import polars as pl
    from taxsim_py import calculate_taxes

    codes = {state: code for code, state in enumerate(_neighbour("taxsim")["STATES"].split(), 1)}
    theirs = zip(("pwages", "intrec", "dividends", "ltcg"), _AMOUNTS, strict=True)
    frame = pl.read_csv(book, schema_overrides=dict.fromkeys(_AMOUNTS, pl.Float64)).select(
        state=pl.col("state").replace_strict(codes),
        mstat=pl.when(pl.col("filing_status") == "single").then(1).otherwise(2),
        page=YEAR - pl.col("birth_year"),
        **{name: pl.col(ours).fill_null(0) for name, ours in theirs},
    )
    calculate_taxes(frame, year=YEAR).write_csv(out)


def tax_calculator(book: str, out: str) -> None:
    """Federal tax alone, which is all that it holds. Compiling would take longer than any book here."""
    import os

    os.environ["NOTAXCALCJIT"] = "1"
    import pandas
    import taxcalc

    theirs = {"e00200": "wages", "e00200p": "wages", "e00300": "interest", "p23250": "long_term_capital_gains"}
    theirs |= dict.fromkeys(("e00600", "e00650"), "qualified_dividends")
    data = pandas.DataFrame(
        {"RECID": number, "MARS": 1 + _is_joint(row), **{name: row[ours] for name, ours in theirs.items()}}
        for number, row in enumerate(_rows(book), 1)
    )
    records = taxcalc.Records(data, YEAR, gfactors=None, weights=None, adjust_ratios=None)
    calculator = taxcalc.Calculator(taxcalc.Policy(), records)
    calculator.calc_all()
    calculator.dataframe(["RECID", "iitax"]).to_csv(out)


def policyengine(book: str, out: str) -> None:
    def household(row: dict) -> dict:
        age = YEAR - int(row["birth_year"])
        return row | {"people": [{"age": age, "wages": row["wages"]}, *[{"age": age}] * _is_joint(row)]}

    taxes = _neighbour("policyengine")["state_taxes"](list(map(household, _rows(book))), YEAR)
    Path(out).write_text("".join(f"{line}\n" for line in ["state_tax", *taxes]))


def no_tax(book: str, out: str) -> None:
    """The least that a command with our libraries takes: it checks each row, and writes it out again."""
    import os

    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    import click
    import pydantic

    model = pydantic.create_model("Row", **dict.fromkeys(_AMOUNTS, float))
    with click.open_file(out, "w") as file:
        print("wages", *(model(**row).wages for row in _rows(book)), sep="\n", file=file)


if __name__ == "__main__":
    peers = {"graph": partial(tenforty, "graph"), "ots": partial(tenforty, "ots")}
    peers |= {peer.__name__: peer for peer in (taxsim, tax_calculator, policyengine, no_tax)}
    peers[sys.argv[1]](*sys.argv[2:])
