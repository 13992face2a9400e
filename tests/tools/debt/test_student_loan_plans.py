"""The income-driven plans against a ledger written from the statutes, in plain floats."""

import math

import numpy_financial as npf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.client import Client
from tests.support.plain_tax import plain_tax, tables_of

borrowers = st.fixed_dictionaries(
    {
        "balance": st.integers(10_000, 110_000),
        "annual_rate_percent": st.integers(30, 80).map(lambda tenths: tenths / 10),
        "agi": st.integers(35_000, 130_000),
        "income_growth_percent": st.sampled_from([2.5, 4]),
        "first_borrowed_year": st.sampled_from([2010, 2019]),
        "public_service": st.booleans(),
    }
)


def compared(**loans):
    return Client().result("compare_student_loan_plans", **loans)


def income(loans, month):
    return loans["agi"] * (1 + loans["income_growth_percent"] / 100) ** (month // 12)


def rap_ledger(loans):
    principal, rate, paid = loans["balance"], loans["annual_rate_percent"] / 1200, []
    while principal > 0.005 and len(paid) < (120 if loans["public_service"] else 360):
        agi, interest = income(loans, len(paid)), principal * rate
        paid.append(min(agi * min(math.ceil(agi / 10_000) - 1, 10) / 1200, principal + interest))
        toward_principal = max(paid[-1] - interest, 0)
        principal -= toward_principal + max(min(50, paid[-1]) - toward_principal, 0)
    return paid, max(principal, 0)


def ibr_ledger(loans):
    share, months = (0.15, 300) if loans["first_borrowed_year"] < 2014 else (0.10, 240)
    principal, unpaid, rate, paid = loans["balance"], 0, loans["annual_rate_percent"] / 1200, []
    cap = npf.pmt(rate, 120, -principal)
    while principal > 0.005 and len(paid) < (120 if loans["public_service"] else months):
        poverty = float(tables_of(2027 + len(paid) // 12).marketplace.poverty_guidelines.line(1))
        due = (income(loans, len(paid)) - 1.5 * poverty) * share / 12
        if due >= cap:
            principal, unpaid = principal + unpaid, 0
        unpaid += principal * rate
        paid.append(min(due, cap, principal + unpaid))
        toward_interest = min(paid[-1], unpaid)
        principal, unpaid = principal - paid[-1] + toward_interest, unpaid - toward_interest
    return paid, principal + unpaid


@settings(max_examples=25)
@given(borrowers)
def test_each_plan_agrees_with_a_ledger(loans):
    plans = compared(**loans)["plans"]
    for name, (paid, left) in {"rap": rap_ledger(loans), "ibr": ibr_ledger(loans)}.items():
        law, agi = tables_of(2027 + len(paid) // 12), income(loans, len(paid))
        tax = 0 if loans["public_service"] else plain_tax(law, agi + left) - plain_tax(law, agi)
        worth = npf.npv(1.04 ** (1 / 12) - 1, [0, *paid]) + tax / 1.04 ** (len(paid) / 12)
        got = [plans[name][key] for key in ("total_paid", "forgiven", "forgiveness_tax", "present_value")]
        assert got == pytest.approx([sum(paid), left, tax, worth], abs=4), name  # The tool rounds every month.


@settings(max_examples=15)
@given(borrowers)
def test_the_answer_flips_where_it_says(loans):
    result = compared(**loans)
    if (rate := result["break_even_discount_rate_percent"]) is not None:
        plans = compared(**loans, discount_rate_percent=rate)["plans"]
        assert plans[result["best"]]["present_value"] == pytest.approx(
            plans[result["runner_up"]]["present_value"], abs=1
        )
    if switch := result["switch"]:
        assert compared(**loans | {"agi": switch["agi"]})["best"] == switch["best"] != result["best"]


@pytest.mark.parametrize(
    ("first", "last", "asked"),
    [
        ((2014, None), (2020, None), "first_borrowed_month"),
        ((2014, None), (2014, 3), None),  # The first loan cannot be later than the last.
        ((2014, None), (2027, None), None),  # IBR is closed whichever version it would have been.
        ((2026, None), (None, None), "first_borrowed_month"),
        ((2026, 3), (2026, None), "last_borrowed_month"),
        ((2026, 9), (2026, None), None),
        ((2026, 9), (None, None), None),
        ((2026, None), (2027, None), None),
    ],
)
def test_a_month_is_asked_for_only_if_it_could_change_the_plans(first, last, asked):
    names = ("first_borrowed_year", "first_borrowed_month", "last_borrowed_year", "last_borrowed_month")
    dates = {name: value for name, value in zip(names, first + last, strict=True) if value}
    result = compared(balance=50_000, annual_rate_percent=6, agi=50_000, **dates)
    assert result.get("if_before_july", {}).get("argument") == asked


def test_what_the_state_return_leaves_out_is_passed_on():
    result = compared(balance=150_000, annual_rate_percent=7, agi=50_000, first_borrowed_year=2018, state="OR")
    assert any("kicker" in gap for gap in result["state_not_modelled"])


def test_the_extended_plan_is_named_where_it_has_the_lowest_payment(client):
    """88,000 at 8.05% over 300 months."""
    loans = {"annual_rate_percent": 8.05, "agi": 57000, "first_borrowed_year": 2019, "parent_plus": True}

    def extended(**more):
        return client.result("compare_student_loan_plans", **loans, **more).get("extended_monthly_payment")

    rate = 0.0805 / 12
    assert extended(balance=88000) == round(88000 * rate / (1 - (1 + rate) ** -300), 2)
    assert extended(balance=30000) is extended(balance=88000, last_borrowed_year=2027) is None
