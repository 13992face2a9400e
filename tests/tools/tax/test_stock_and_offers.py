"""On seeded households, each answer agrees with what another tool makes of the same facts, entered by hand."""

import random

import pytest

STATES = ["CA", "CO", "GA", "IL", "MA", "MN", "NY", "TX", "VA", "WA"]
SEEDS = range(15)


def some_household(rng, wages=None):
    married = {"spouse": {"birth_year": 1984}, "filing_status": "married_filing_jointly"} if rng.random() < 0.5 else {}
    return {
        "filer": {"birth_year": 1982},
        "homes": [{"state": rng.choice(STATES)}],
        "documents": [{"form": "W-2", "box_1": wages}] if wages else [],
        **married,
    }


def with_documents(household, *documents):
    return household | {"documents": [*household["documents"], *documents]}


def taxes(client, household):
    result = client.result("prepare_tax_return", household=household, rule_year=2026)
    return result["federal"]["total_tax"], sum(state["income_tax"] for state in result["states"].values())


def assert_adds(client, result, before, after):
    """A filed return rounds, and takes its tax from a table in steps of $50."""
    added = [new - old for old, new in zip(taxes(client, before), taxes(client, after), strict=True)]
    assert [result["federal_change"], result["state_change"]] == pytest.approx(added, abs=15)


@pytest.mark.parametrize("seed", SEEDS)
def test_options_cost_what_their_form_3921_does_and_one_more_share_starts_the_tax(client, seed):
    rng = random.Random(seed)
    household, spread = some_household(rng, rng.randint(60, 400) * 1000), rng.randint(5, 60)

    def exercising(shares):
        grant = {"kind": "iso", "shares": shares, "price_paid": 4, "value": 4 + spread, "acquired": "2026-04-01"}
        return client.result("plan_equity_compensation", household=household, grants=[grant])

    result = exercising(9000)
    form = {"form": "3921", "box_3": 4, "box_4": 4 + spread, "box_5": 9000}
    assert_adds(client, result, household, with_documents(household, form))
    free = result["shares_before_minimum_tax"]
    assert exercising(free)["minimum_tax"] == 0 < exercising(free + 1)["minimum_tax"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lots_cost_what_their_1099_b_does(client, seed):
    rng = random.Random(seed)
    household = some_household(rng, rng.randint(40, 300) * 1000)
    lots = [
        {"term": rng.choice(["short", "long"]), "value": 20000, "basis": rng.randint(2000, 26000)} for _ in range(8)
    ]
    result = client.result("estimate_sale_tax", household=household, lots=lots, cash_needed=90000, rule_year=2026)
    rows = [
        {"term": lot["term"], "box_1d": lot["proceeds"], "box_1e": round(lot["proceeds"] - lot["gain"], 2)}
        for lot in result["lots"]
    ]
    assert result["proceeds"] == 90000
    assert result["total_cost"] <= result["cost_of_oldest_first"]
    assert_adds(client, result, household, with_documents(household, {"form": "1099-B", "rows": rows}))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pay_that_ties_does(client, seed):
    rng = random.Random(seed)
    household, pay = some_household(rng), rng.randint(60, 300) * 1000
    other = {"kind": rng.choice(["employee", "contractor", "s_corporation"]), "pay": pay, "state": rng.choice(STATES)}
    if other["kind"] == "s_corporation":
        other["salary"] = pay // 2

    def compared(second):
        return client.result("compare_job_offers", household=household, offers=[{"pay": pay}, second], rule_year=2026)

    assert compared(other | {"pay": compared(other)["offers"][1]["ties_at"]})["lead"] < 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_job_owes_what_its_w2_does(client, seed):
    rng = random.Random(seed)
    state, pay = rng.choice(STATES), rng.randint(40, 180) * 1000
    household = {"filer": {"birth_year": 1982}, "homes": [{"state": state}], "documents": []}
    offer, _ = client.result("compare_job_offers", household=household, offers=[{"pay": pay}] * 2, rule_year=2026)[
        "offers"
    ]
    with_it = taxes(client, with_documents(household, {"form": "W-2", "box_1": pay}))
    assert [offer["federal_tax"], offer["state_tax"]] == pytest.approx(with_it, abs=15)
    assert pay * 0.0765 - 0.01 <= offer["payroll_tax"] < pay * 0.095


@pytest.mark.parametrize(
    ("dates", "label", "value"),
    [
        # 26 a share of pay and 4 of short gain at 24%, against 6 of pay at 24% and 24 of long gain at 15%.
        ({"granted": "2026-07-01", "acquired": "2026-12-31"}, "Holding until July 2, 2028 gains", "$864"),
        ({"granted": "2024-01-02", "acquired": "2024-06-28"}, "Tax if sold on January 15, 2027", "$2,016"),
    ],
)
def test_shares_that_are_only_held_are_headed_by_selling_or_holding(client, dates, label, value):
    household = {"filer": {"birth_year": 1985}, "documents": [{"form": "W-2", "box_1": 130_000}]}
    grant = {"kind": "espp", "shares": 400, "value": 60, "offer_value": 40, "price_now": 64} | dates
    headline = client.envelope("plan_equity_compensation", household=household, grants=[grant])["summary"]["headline"]
    assert (headline["label"], headline["value"]) == (label, value)


def test_a_raise_that_loses_the_households_health_subsidy_is_charged_with_it(client):
    # IRC 36B(b)(3)(A): 9.96% of 58,000 is expected, and 66,000 is over four times the poverty line of 15,650.
    documents = [{"form": "W-2", "box_1": 55_000}, {"form": "1095-A", "premium": 11_000, "benchmark": 11_000}]
    household, offers = {"filer": {"birth_year": 1975}, "documents": documents}, [{"pay": 58_000}, {"pay": 66_000}]
    result = client.result("compare_job_offers", household=household, offers=offers, rule_year=2026)
    assert [offer["health_cover"] for offer in result["offers"]] == [pytest.approx(5_777, abs=1), 11_000]
    assert result["depends_on"][0]["argument"] == "marketplace_coverage"


def test_an_early_claimant_is_told_of_the_earnings_test(client):
    household = {"filer": {"birth_year": 1963}, "documents": [{"form": "SSA-1099", "box_5": 22_000}]}
    offers = [{"pay": 24_000}, {"pay": 45_000}]
    under, over = client.result("compare_job_offers", household=household, offers=offers, rule_year=2026)["offers"]
    assert under["not_counted"] == []
    assert "$24,480" in over["not_counted"][0]
