"""The everyday tools against numpy-financial and their own invariants."""

import json
from base64 import urlsafe_b64decode
from decimal import Decimal
from fractions import Fraction

import numpy_financial as npf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reckonry.engines.goal_seek import least_reaching
from reckonry.toolkit.catalog import load_tool
from reckonry.units.money import usd
from tests.support.client import BASE_URL, Client

HALF_A_CENT = 0.00501
client = Client()


def hundredths(low, high):
    return st.integers(round(low * 100), round(high * 100)).map(lambda value: value / 100)


@pytest.mark.parametrize(
    ("amount", "shown"), [("1.005", "1.01"), ("2.675", "2.68"), ("-0.004", "0.0"), ("1e50", "1e+50")]
)
def test_money_rounds_half_up(amount, shown):
    assert repr(usd(Decimal(amount))) == shown


@given(hundredths(0, 1e7), hundredths(0.01, 100), st.integers(1, 600))
def test_loan_payment_agrees_with_numpy_financial(amount, rate, months):
    result = client.result(
        "loan_monthly_payment", loan_amount=amount, annual_rate_percent=rate, term_years=round(months / 12, 4)
    )
    assert result["num_payments"] == months
    assert result["monthly_payment"] == pytest.approx(-npf.pmt(rate / 1200, months, amount), abs=HALF_A_CENT)


@pytest.mark.parametrize("rate", [1e-300, 1e-20, 1e-9, 1e-6, 1e-3])
def test_total_interest_stays_exact_as_the_rate_nears_zero(rate):
    monthly = Fraction(str(rate)) / 1200
    exact = 10**8 * monthly / (1 - (1 + monthly) ** -120) * 120 - 10**8
    result = client.result("mortgage_monthly_payment", principal=10**8, annual_rate_percent=rate, term_years=10)
    assert result["total_interest"] == pytest.approx(float(exact), abs=HALF_A_CENT)


@pytest.mark.parametrize("term", [0.001, 0.58, 1.3])
def test_a_term_must_be_whole_months(term):
    error = client.refusal("loan_monthly_payment", loan_amount=1, annual_rate_percent=1, term_years=term)
    assert (error["field"], "whole number of months" in error["message"]) == ("term_years", True)


@given(
    hundredths(0, 1e6),
    hundredths(0, 1e5),
    hundredths(-20, 15),
    st.integers(1, 50),
    st.sampled_from([("daily", 365), ("monthly", 12), ("quarterly", 4), ("semiannually", 2), ("annually", 1)]),
)
def test_growth_agrees_with_numpy_financial(balance, contribution, rate, years, compounding):
    frequency, periods = compounding
    result = client.result(
        "project_growth",
        balance=balance,
        annual_contribution=contribution,
        annual_rate_percent=rate,
        years=years,
        compounding_frequency=frequency,
    )
    monthly = (1 + rate / 100 / periods) ** (periods / 12) - 1
    expected = npf.fv(monthly, years * 12, -contribution / 12, -balance)
    assert result["future_value"] == pytest.approx(expected, abs=HALF_A_CENT, rel=1e-10)
    assert len(result["year_by_year"]) == years
    for row in result["year_by_year"]:
        assert row["total_contributions"] + row["interest_earned"] == pytest.approx(row["ending_balance"], abs=1e-4)


@given(
    st.sampled_from([("annual_contribution", 0.01), ("balance", 0.01), ("annual_rate_percent", 0.01), ("years", 1)]),
    st.sampled_from(["future_value", "real_future_value"]),
    hundredths(1, 5e6),
    hundredths(-10, 12),
)
def test_a_solved_target_is_the_least_that_reaches_it(dial, metric, value, rate):
    name, step = dial
    plan = {
        "balance": 5000,
        "annual_contribution": 2400,
        "annual_rate_percent": rate,
        "years": 25,
        "inflation_rate_percent": 3,
    }
    del plan[name]
    solved = client.result("project_growth", **plan, target={"metric": metric, "value": value, "solve_for": name})
    target = solved["target"]

    def outcome(setting):
        return client.result("project_growth", **plan, **{name: round(setting, 2)})[metric]

    if not target["reached"]:
        assert all(outcome(end["solve_for_value"]) == end["metric_value"] < value for end in target["range_endpoints"])
        return
    assert outcome(target["solved_value"]) == target["achieved_value"] == solved[metric] >= value
    if target["solved_value"] > target["searched_range"]["minimum"]:
        assert outcome(target["solved_value"] - step) < value


def test_a_value_sent_for_the_solved_input_is_disclosed_as_unused():
    target = {"metric": "future_value", "value": 200, "solve_for": "years"}
    result = client.result(
        "project_growth", balance=100, annual_rate_percent=7, rate_type="apy", years=3, target=target
    )
    assert (result["years"], result["warnings"][0]["argument"]) == (11, "years")  # 1.07^10 = 1.967, 1.07^11 = 2.105


@given(st.lists(st.integers(0, 10**6), min_size=1, max_size=300).map(sorted), st.integers(0, 10**6 + 1))
def test_goal_seek_matches_a_scan(values, goal):
    expected = next((step for step, value in enumerate(values) if value >= goal), None)
    assert least_reaching(lambda step: Decimal(values[step]), Decimal(goal), 0, len(values) - 1) == expected


@given(hundredths(20_000, 1e6), hundredths(0, 300_000), hundredths(2, 12), hundredths(0, 3), hundredths(0, 1.5))
def test_affordable_price_agrees_with_the_closed_form(income, down, rate, tax, pmi):
    budget, per_dollar, tax_rate = income * 0.28 / 12, -npf.pmt(rate / 1200, 360, 1), tax / 1200
    insured_per_dollar = per_dollar + pmi / 1200
    uninsured = (budget + down * per_dollar) / (per_dollar + tax_rate)
    insured = (budget + down * insured_per_dollar) / (insured_per_dollar + tax_rate)
    expected = budget / tax_rate if uninsured < down else max(insured, min(uninsured, 5 * down))
    result = client.result(
        "evaluate_affordability",
        annual_income=income,
        down_payment=down,
        annual_rate_percent=rate,
        property_tax_percent=tax,
        insurance_percent=0,
        pmi_percent=pmi,
    )
    assert result["max_home_price"] == pytest.approx(expected, abs=HALF_A_CENT)
    assert result["front_ratio_percent"] <= 28


def test_percentage_costs_lower_the_price():
    home = {"annual_income": 96000, "down_payment": 15000, "annual_rate_percent": 6.5}
    costs = {"property_tax_percent": 1.5, "insurance_percent": 0.5, "pmi_percent": 0.6}
    assert round(client.result("evaluate_affordability", **home, monthly_property_costs=0)["max_home_price"]) == 369_392
    assert round(client.result("evaluate_affordability", **home, **costs)["max_home_price"]) == 275_977


def test_affordability_reports_its_search_bound():
    targets = {"front_ratio_target_percent": 90, "back_ratio_target_percent": 90}
    home = {"annual_income": 50000, "annual_rate_percent": 0, "monthly_property_costs": 0}
    result = client.result("evaluate_affordability", **home, **targets)
    assert (result["max_loan_amount"], "did not converge" in result["note"]) == (1_000_000, True)


@given(hundredths(500, 20_000), hundredths(0, 2000), hundredths(200, 3000), hundredths(0.2, 8))
def test_months_to_goal_agree_with_numpy_financial(expenses, saved, deposit, apy):
    result = client.result(
        "emergency_fund_recommendation",
        monthly_expenses=expenses,
        current_savings=saved,
        monthly_savings=deposit,
        savings_apy_percent=apy,
    )
    exact = npf.nper((1 + apy / 100) ** (1 / 12) - 1, -deposit, -saved, expenses * 6)
    assert result["months_to_goal"] - 1 < exact <= result["months_to_goal"] + 1e-4


@pytest.mark.parametrize(
    ("household", "months"),
    [
        ({"income_earners": "dual"}, 3),
        ({"income_earners": "dual", "dependents": 1}, 6),
        ({}, 6),
        ({"income_earners": "dual", "employment_type": "Self Employed"}, 9),
        ({"employment_type": "between-jobs"}, 12),
    ],
)
def test_months_of_cover(household, months):
    result = client.result("emergency_fund_recommendation", monthly_expenses=10, current_savings=500, **household)
    assert (result["recommended_months"], result["months_to_goal"], result["percent_complete"]) == (months, 0, 100)


def test_the_map_link_holds_the_input():
    budget = load_tool("money_flow_map").example | {"label": "<b>Łódź & 東京</b>"}
    page, _, state = client.result("money_flow_map", **budget)["map_url"].partition("#s=")
    assert page == f"{BASE_URL}/money-flow-visualizer/"
    assert json.loads(urlsafe_b64decode(state + "==")) == {"v": 1, **budget}


def test_budget_amounts_add_without_float_error():
    lines = [{"label": "a", "amount": 0.1}, {"label": "b", "amount": 0.2}]
    result = client.result("money_flow_map", incomes=[{"label": "c", "amount": 0.3}], categories=lines)
    assert (result["monthly_savings"], result["deficit"]) == (0, False)


@pytest.mark.parametrize(
    "category", [{"label": "a"}, {"label": "a", "amount": 1, "items": [{"label": "b", "amount": 1}]}]
)
def test_a_category_has_an_amount_or_items(category):
    error = client.refusal("money_flow_map", incomes=[{"label": "c", "amount": 1}], categories=[category])
    assert error["field"] == "categories[0]"


def test_with_nothing_saved_the_table_follows_the_saving_needed(client):
    result = client.result("project_education_savings", annual_cost=28_000, years_until_start=18)
    rows = result["funded_year_by_year"]
    assert rows[0]["contribution"] == result["annual_contribution_needed"]
    assert (rows[-1]["ending_balance"], rows[-1]["unfunded"]) == pytest.approx(
        (0, 0), abs=0.5
    )  # The saving is rounded up.


def test_a_short_loan_has_its_rate_without_compounding():
    """15 on 100 for 14 days is the usual example of a payday loan's APR of 391%."""
    flows = [{"date": "1 Feb 2026", "amount": -100}, {"date": "Feb 15, 2026", "amount": 115}]
    figures = client.envelope("measure_investment_return", flows=flows)["summary"]["figures"]
    assert figures[-1]["value"] == "391.07%"


def test_a_529_gift_over_five_exclusions_is_told_of_the_election():
    gift = client.envelope("estimate_gift_tax", gifts=[{"amount": 120000, "kind": "529"}], rule_year=2026)
    assert gift["result"]["taxable_gifts"] == 120000 - 5 * 19000
    assert "over five years" in gift["summary"]["verdict"]
