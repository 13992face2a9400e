"""A fact that only a state or city asks about is tried, or named, by each tool whose answer it can move."""

import pytest

NEW_YORKER = {
    "filer": {"birth_year": 1980},
    "homes": [{"state": "NY"}],
    "documents": [{"form": "W-2", "box_1": 70000}],
}
IN_THE_CITY = NEW_YORKER | {"homes": [{"state": "NY", "locality": "New York City"}]}
PLACE = "household.homes[0].locality"
SHARES = {"kind": "security", "acquired": "2020-01-05", "sold": "2026-06-01", "proceeds": 60000, "basis": 10000}
LOTS = [{"term": "long", "value": 60000, "basis": 10000}]


def tried(result):
    return {one["argument"]: one for one in result.get("depends_on", ())}


@pytest.mark.parametrize("sold", [{"sale": SHARES}, {"lots": LOTS}])
def test_a_sale_is_tried_in_the_city(client, sold):
    """The city's top rate is 3.876%, of which its school tax credit gives back 0.228."""
    unsaid = client.result("estimate_sale_tax", household=NEW_YORKER, rule_year=2026, **sold)
    assert tried(unsaid)[PLACE]["answer"].endswith(f"${unsaid['total_cost'] + 0.03648 * 50000:,.0f}")
    assert not tried(client.result("estimate_sale_tax", household=IN_THE_CITY, rule_year=2026, **sold))


def test_a_paycheck_is_tried_in_the_city(client):
    flat = {"gross_annual_salary": 90000, "filing_status": "single", "pay_frequency": "monthly"}
    assert tried(client.result("paycheck_net_pay", **flat, state="NY"))["locality"]["otherwise"] == "New York City"
    assert PLACE in tried(client.result("paycheck_net_pay", pay_frequency="monthly", household=NEW_YORKER))
    assert not tried(client.result("paycheck_net_pay", pay_frequency="monthly", household=IN_THE_CITY))
    assert not tried(client.result("paycheck_net_pay", **flat, state="CO"))


def test_the_savings_say_that_no_city_was_counted(client):
    def says_so(household):
        return "No local tax is included" in str(client.envelope("find_tax_savings", household=household)["summary"])

    assert says_so(NEW_YORKER)
    assert not says_so(IN_THE_CITY)


def test_a_plan_tries_who_pays_the_pension(client):
    """New York frees all of its own public pensions, and 20,000 of a private one."""
    retiree = {"filer": {"birth_year": 1958}, "homes": [{"state": "NY", "local_rate_percent": 0}]}
    retiree["documents"] = [{"form": "1099-R", "box_1": 90000, "box_7": "7"}, {"form": "SSA-1099", "box_5": 12000}]
    people = [{"birth_year": 1958, "pension_follows_inflation": True, "tax_deferred_balance": 20000}]
    plan = {"household": retiree, "people": people, "simulation": "none"}
    assert "household.documents[0].payer" in tried(client.result("plan_lifetime", **plan, annual_spending=85000))
