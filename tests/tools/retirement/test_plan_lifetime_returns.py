"""A plan's year and that year's tax return are one household, whichever way it is sent."""

import pytest

from reckonry.law import Law
from tests.support.lifetimes import STEADY, TOOL, YEAR, household

ROUNDING = 12
"""Dollars: a filed return rounds each line, and takes its tax from a table in steps of $50."""


def tax_return(client, facts, year=YEAR):
    filed = client.result("prepare_tax_return", household=facts, rule_year=year)
    federal = filed["federal"]["total_tax"] - filed["federal"]["refundable_credits"]
    return federal, sum(state["income_tax"] + state["local_tax"] for state in filed.get("states", {}).values())


def documents_of(row):
    """What the accounts and Social Security would send one person for that year."""
    taken = row["tax_deferred_withdrawal"] + row["conversion"]
    retirement = {"box_1": taken, "box_2a": taken, "box_7": "7", "ira": True, "to_charity": row.get("gift_from_ira")}
    return [
        {"form": "1099-R", **retirement},
        {"form": "1099-R", "box_1": row.get("pension", 0), "box_2a": row.get("pension", 0), "box_7": "7"},
        {"form": "SSA-1099", "box_5": row["social_security"]},
        {"form": "1099-INT", "box_1": row.get("interest", 0)},
        {"form": "1099-DIV", "box_1a": row.get("dividends", 0), "box_1b": row.get("dividends", 0)},
        {"form": "1099-B", "term": "long", "box_1d": row.get("capital_gains", 0), "box_1e": 0},
    ]


def income(source, amount):
    return {"kind": "income", "source": source, "amount": amount}


def first_years_1098(borrowed):
    """Of a loan at 6% for 30 years, by the closed form of its balance."""
    payment = borrowed * 0.005 / (1 - 1.005**-360)
    left = borrowed * 1.005**12 - payment * (1.005**12 - 1) / 0.005
    return {"form": "1098", "box_1": round(12 * payment - (borrowed - left), 2), "box_2": borrowed}


HOME_SALE = {"kind": "home", "acquired": "1999-01-01", "sold": "2027-01-02", "proceeds": 900_000, "basis": 150_000}
EVENTS = {
    "none": ([], {}),
    "wages": ([income("wages", 30_000)], {"documents": [{"form": "W-2", "box_1": 30_000}]}),
    "a business": ([income("self_employment", 40_000)], {"businesses": [{"receipts": 40_000}]}),
    "rent": ([income("rent", 18_000)], {"rentals": [{"rents": 18_000, "depreciation": 0}]}),
    "an annuity": (
        [income("annuity", 9000)],
        {"documents": [{"form": "1099-R", "box_1": 9000, "box_2a": 9000, "box_7": "7"}]},
    ),
    "care": ([{"kind": "care", "amount": 90_000}], {"paid": {"medical_expenses": 90_000}}),
    "a gift": ([{"kind": "gift", "amount": 15_000}], {}),
    "an inherited IRA": ([{"kind": "inheritance", "amount": 50_000, "account": "tax_deferred"}], None),
    "a sale": ([{"kind": "sell_home", "amount": 900_000, "basis": 150_000}], None),
    "college": (
        [{"kind": "college", "amount": 12_000, "dependent": True}],
        {
            "dependents": [{"birth_year": YEAR - 18, "student": True}],
            "documents": [{"form": "1098-T", "box_1": 12_000, "box_8": True}],
        },
    ),
    "a mortgage": (
        [{"kind": "debt", "balance": 600_000, "rate_percent": 6, "years": 30}],
        {"documents": [first_years_1098(600_000)]},
    ),
    "a purchase": ([{"kind": "buy_home", "amount": 700_000, "down_payment": 100_000, "rate_percent": 6}], None),
    "a move": ([{"kind": "move", "state": "AZ", "month": 5}], {"homes": [{"state": "AZ", "from": "2027-05-01"}]}),
}


@pytest.mark.parametrize("state", ["NY", "CA", "MN"])
@pytest.mark.parametrize("name", EVENTS)
def test_a_years_tax_is_that_of_its_return(client, name, state):
    events, more = EVENTS[name]
    person = {"birth_year": 1952, "final_age": 80, "pia": 2400, "pension": 20_000, "tax_deferred_balance": 1_200_000}
    given = {"people": [person], "annual_spending": 110_000, "taxable_balance": 300_000, "state": state, **STEADY}
    row = client.result(TOOL, **given, events=[event | {"year": YEAR} for event in events])["year_by_year"][0]
    if name == "a sale":
        more = {"sales": [HOME_SALE | {"selling_costs": 900_000 - row["windfall"], "months_lived_in": 60}]}
    elif name == "a purchase":
        tax = 7000 * float(Law(YEAR).housing.property_tax_by_state.percent[state])
        more = {"documents": [first_years_1098(600_000)], "paid": {"property_taxes": round(tax, 2)}}
    elif more is None:
        more = {
            "documents": [
                {
                    "form": "1099-R",
                    "box_1": row["other_income"],
                    "box_2a": row["other_income"],
                    "box_7": "4",
                    "ira": True,
                }
            ]
        }
    facts = {"filer": {"birth_year": 1952}, "homes": [{"state": state}], "documents": documents_of(row)}
    facts |= {key: facts.get(key, []) + value if isinstance(value, list) else value for key, value in more.items()}
    facts["payments"] = [{"to": state, "amount": max(row["state_tax"], 0), "date": "2027-12-15"}]
    assert (row["federal_tax"], row["state_tax"]) == pytest.approx(tax_return(client, facts), abs=ROUNDING)


@pytest.mark.parametrize("seed", range(4))
def test_a_later_years_tax_is_that_of_its_return(client, seed):
    """A plan that starts a year earlier reaches a year whose law is held, and not projected."""
    given = household(seed, ages=(68, 78), years=8) | {"rule_year": YEAR - 1, "inflation_rate_percent": 0, **STEADY}
    person = given["people"][0] | {"hsa_balance": 0}
    row = client.result(TOOL, **given | {"people": [person], "state": "CO", "one_offs": []})["year_by_year"][1]
    facts = {"filer": {"birth_year": person["birth_year"]}, "homes": [{"state": "CO"}], "documents": documents_of(row)}
    assert (row["federal_tax"], row["state_tax"]) == pytest.approx(tax_return(client, facts), abs=ROUNDING)


FAMILY = {
    "filer": {"birth_date": "1980-06-14"},
    "spouse": {"birth_year": 1982},
    "dependents": [{"birth_year": 2012}],
    "homes": [{"state": "NJ"}],
    "documents": [
        {"form": "W-2", "box_1": 130_000, "box_12": {"D": 15_000}, "states": [{"state": "NY", "income": 130_000}]},
        {"form": "W-2", "owner": "spouse", "box_1": 50_000},
    ],
    "rentals": [{"rents": 9000, "depreciation": 0}],
    "paid": {"charity_cash": 1500, "car_loan_interest": 2000},
}


def test_a_household_gives_the_plan_its_pay_saving_children_and_states(client):
    envelope = client.envelope(TOOL, household=FAMILY, annual_spending=90_000, **STEADY)
    rows = envelope["result"]["year_by_year"]
    assert (rows[0]["salary"], rows[0]["other_income"]) == (195_000, 9000)
    assert envelope["inputs"]["people"][0]["tax_deferred_contribution"] == 15_000
    assert rows[2]["federal_tax"] - rows[1]["federal_tax"] > 1500  # The child credit ends at 17: IRC 24(c)(1).
    facts = FAMILY | {
        "documents": [*FAMILY["documents"], *({"owner": "joint"} | one for one in documents_of(rows[0])[3:])]
    }
    assert (rows[0]["federal_tax"], rows[0]["state_tax"]) == pytest.approx(tax_return(client, facts), abs=ROUNDING)
    assert client.result(TOOL, **envelope["inputs"])["after_tax_estate"] == envelope["result"]["after_tax_estate"]


def test_what_a_household_deducts_ends_when_it_would(client):
    def taxes(more, *events):
        pension = {"form": "1099-R", "box_1": 150_000, "box_2a": 150_000, "box_7": "7"}
        facts = more | {"filer": {"birth_year": 1960}, "documents": [pension, *more.get("documents", ())]}
        person = {"birth_year": 1960, "pension_follows_inflation": True}
        given = {"household": facts, "people": [person], "annual_spending": 0, "spending_now": 0, "events": events}
        rows = client.result(TOOL, **given, annual_return_percent=0, dividend_yield_percent=0, **STEADY)["year_by_year"]
        return [row["federal_tax"] for row in rows]

    def years_saving(more, *events):
        return sum(one < other - 1 for one, other in zip(taxes(more, *events), taxes({}, *events), strict=True))

    sale = {"kind": "sell_home", "year": YEAR + 4, "amount": 200_000}
    assert years_saving({"paid": {"medical_expenses": 60_000}}) == 1
    assert years_saving({"paid": {"charity_cash": 30_000}}) == len(taxes({}))
    assert years_saving({"paid": {"property_taxes": 30_000}}, sale | {"year": YEAR + 2}) == 2
    assert 4 < years_saving({"documents": [first_years_1098(700_000)]}) < 15
    assert years_saving({"documents": [first_years_1098(700_000)]}, sale) == 4


def test_a_household_with_no_balance_is_told_so(client):
    warnings = client.result(TOOL, household=FAMILY, annual_spending=90_000, **STEADY)["warnings"]
    assert "no_savings" in [warning["code"] for warning in warnings]


def test_a_household_and_the_same_facts_sent_flat_give_one_plan(client):
    documents = [
        {"form": "SSA-1099", "box_5": 30_000},
        {"form": "1099-R", "box_1": 24_000, "box_2a": 24_000, "box_7": "7"},
    ]
    facts = {"filer": {"birth_year": 1957, "ira_balance": 500_000}, "homes": [{"state": "GA"}], "documents": documents}
    person = {"birth_year": 1957, "monthly_benefit": 2500, "pension": 24_000, "tax_deferred_balance": 500_000}
    scenarios = [{"label": "Florida", "changes": {"state": "FL"}}]
    whole, flat = (
        client.result(TOOL, **given, annual_spending=70_000, scenarios=scenarios)
        for given in ({"household": facts}, {"people": [person], "state": "GA"})
    )
    assert (whole["year_by_year"], whole["scenarios"]) == (flat["year_by_year"], flat["scenarios"])


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"state": "NY"}, "state"),
        ({"people": [{"birth_year": 1982}]}, "people[0].birth_year"),
        ({"people": [{"birth_year": 1980, "salary": 1}]}, "people[0].salary"),
        ({"household": None}, "people"),
    ],
)
def test_a_fact_that_is_sent_both_ways_or_neither_is_refused(client, more, field):
    assert client.refusal(TOOL, **{"household": FAMILY, "annual_spending": 1} | more)["field"] == field


def test_a_scenario_echoes_no_name_or_number_of_a_household(client):
    filer = {"birth_year": 1957, "name": "Someone", "ssn": "123-45-6789"}
    scenarios = [{"label": "Other", "changes": {"household": {"filer": filer}}}]
    reply = client.rest(TOOL, {"household": {"filer": filer}, "annual_spending": 0, "scenarios": scenarios, **STEADY})
    assert reply.status == 200
    assert [secret for secret in ("Someone", "6789") if secret in reply.text] == []
