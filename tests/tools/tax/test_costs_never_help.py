"""A further cost never leaves a household with more, whatever tax it saves, and never raises its federal tax."""

import random

import pytest

from reckonry.law.states.names import STATE_NAMES

SEEDS = range(40)
FLAT_COSTS = ("charity", "medical_expenses", "property_taxes", "mortgage_interest", "student_loan_interest")


def drawn(seed):
    """Incomes are above the credits for the low paid, which a lower profit can lawfully raise by more than it fell."""
    draw = random.Random(seed)
    return draw, draw.choice(list(STATE_NAMES)), draw.randrange(70_000, 450_000), draw.randrange(500, 40_000)


def household(state, wages, **more):
    documents = [{"form": "W-2", "box_1": wages, "box_2": 0}]
    return {"filer": {"birth_year": 1975}, "homes": [{"state": state}], "documents": documents, **more}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deductible_cost_in_the_estimate(client, seed):
    draw, state, wages, cost = drawn(seed)
    facts = {name: draw.choice([0, draw.randrange(12_000)]) for name in FLAT_COSTS}
    facts |= {"filing_status": "single", "birth_year": 1975, "wages": wages, "with_prior_year": False}
    name = draw.choice(FLAT_COSTS)

    def saved(tax, **place):
        before, after = (facts | place | {name: facts[name] + more} for more in (0, cost))
        return (
            client.result("federal_tax_estimate", **before)[tax] - client.result("federal_tax_estimate", **after)[tax]
        )

    assert 0 <= saved("net_federal_tax") < cost
    assert saved("combined_tax", state=state) < cost


@pytest.mark.parametrize("seed", SEEDS)
def test_an_expense_on_the_return(client, seed):
    draw, state, wages, cost = drawn(seed)
    income, is_business = draw.randrange(10_000, 90_000), draw.random() < 0.5

    def tax(**facts):
        result = client.result("prepare_tax_return", household=household(state, wages, **facts), rule_year=2026)
        return result["federal"]["total_tax"] + sum(one["income_tax"] for one in result["states"].values())

    def of_a_trade(expenses):
        return tax(businesses=[{"receipts": income, "expenses": expenses}])

    def of_a_rental(expenses):
        rental = {"rents": income, "expenses": expenses, "depreciation": 5000}
        return tax(rentals=[rental], rentals_are_a_business=is_business)

    assert 0 <= of_a_trade(0) - of_a_trade(cost) < cost
    assert 0 <= of_a_rental(0) - of_a_rental(cost) < cost


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deduction_from_pay(client, seed):
    draw, state, wages, cost = drawn(seed)
    job = {"gross_annual_salary": wages, "pay_frequency": "biweekly", "filing_status": "single", "state": state}
    name = draw.choice(["pre_tax_cafeteria_annual", "post_tax_deductions_annual", "pre_tax_401k_annual"])
    before, after = (client.result("paycheck_net_pay", **job, **{name: more}) for more in (0, cost // 2))
    assert after["net_pay_annual"] < before["net_pay_annual"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_costs_of_a_sale(client, seed):
    draw, state, wages, cost = drawn(seed)
    sale = {"kind": draw.choice(["home", "rental", "security", "collectible"]), "sold": "2026-06-01"}
    sale |= {"acquired": draw.choice(["2012-03-01", "2025-09-01"]), "proceeds": draw.randrange(100_000, 900_000)}
    before, after = (
        client.result(
            "estimate_sale_tax",
            household=household(state, wages),
            sale=sale | {"basis": 200_000, "selling_costs": more},
        )["total_cost"]
        for more in (0, cost)
    )
    assert 0 <= before - after < cost
