"""The working that the return's view shows behind each line of a state's return."""

import random
from datetime import UTC, datetime

import pytest

from reckonry.aliases.published_call import calculate
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.tool import Call


def series_of(household, year=2025):
    call = Call(datetime(2027, 2, 1, tzinfo=UTC), "http://127.0.0.1")
    return calculate(load_tool("prepare_tax_return"), {"household": household, "rule_year": year}, call).series()


def drawn(code, seed):
    draw = random.Random(f"{code} {seed}")
    wages, pension = (draw.randrange(1, draw.choice([20_000, 90_000, 600_000])) for _ in "wp")
    worked_in = draw.choice([code, code, "NY"])
    household = {
        "filer": {"birth_year": draw.randrange(1945, 2000)},
        "dependents": [{"birth_year": draw.randrange(2009, 2025)} for _ in range(draw.randrange(3))],
        "homes": [{"state": code}, {"state": "OR", "from": "2025-08-01"}][: 1 + (seed == 3 and code != "OR")],
        "paid": {"property_taxes": draw.choice([0, 14_000]), "charity_cash": draw.choice([0, 30_000])},
        "documents": [
            {"form": "W-2", "box_1": wages, "box_2": 0, "states": [{"state": worked_in, "withheld": wages // 30}]},
            *[{"form": "1099-R", "box_1": pension, "box_2a": pension, "box_7": "7"}] * draw.randrange(2),
        ],
    }
    return household | ({"spouse": {"birth_year": draw.randrange(1945, 2000)}} if seed % 2 else {})


def test_illinois_reads_as_its_form_does():
    """IL-1040 for 2025: an exemption of $2,850 for each person, and 4.95% of the rest."""
    w2 = {"form": "W-2", "box_1": 50_000, "box_2": 0, "states": [{"state": "IL", "withheld": 2_500}]}
    series = series_of({"filer": {"birth_year": 1980}, "homes": [{"state": "IL"}], "documents": [w2]})
    lines = series["states"]["Illinois"]
    assert [line["amount"] for line in lines] == [50_000, -2_850, 47_150, 2_334, 2_334, -2_500, 166]
    income, exemptions, _, tax, _, withheld, _ = (series["working"][line["name"]] for line in lines)
    assert income["reads"][0]["name"] == "adjusted_gross_income"
    assert exemptions["arithmetic"].endswith("At $2,850 each: 2,850")
    assert tax["arithmetic"] == "At 4.95%: 2,333.93"
    assert withheld["reads"] == [{"label": "W-2 (document 1)", "amount": 2_500}]


@pytest.mark.parametrize("code", STATE_NAMES)
def test_every_line_opens_and_its_working_ends_on_it(code):
    for seed in range(4):
        series = series_of(drawn(code, seed))
        for line in (line for lines in series["states"].values() for line in lines):
            working = series["working"][line["name"]]
            if steps := working.get("arithmetic"):
                last = float(steps.rpartition(": ")[2].replace(",", ""))
                assert abs(last) == pytest.approx(abs(line["amount"]), abs=0.51)
            elif "citation" not in working and working["reads"]:
                total = sum(read["amount"] for read in working["reads"])
                total = max(total, 0) if line["name"].endswith("taxable_income") else total
                assert abs(total) == pytest.approx(abs(line["amount"]), abs=len(working["reads"])), line
