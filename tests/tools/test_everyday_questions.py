"""Questions as people put them, with facts left out that the answer must not pass over."""

from datetime import UTC, datetime

import pytest

from reckonry.law import Law
from reckonry.law.sales_tax import SalesTax
from tests.support.client import Client

ESTIMATE = "federal_tax_estimate"
SINGLE = {"filing_status": "single", "birth_year": 1985, "rule_year": 2026}
JOINT = SINGLE | {"filing_status": "married_filing_jointly", "spouse_birth_year": 1985}
RETIRED = SINGLE | {"birth_year": 1960, "social_security_benefits": 0}
TEACHER = {
    "filer": {"birth_year": 1960},
    "homes": [{"state": "NY"}],
    "documents": [{"form": "1099-R", "box_1": 60000, "box_2a": 60000, "box_7": "7"}],
}


def depends_on(result):
    return {fact["argument"]: fact for fact in result.get("depends_on", ())}


def test_a_public_pension_would_owe_new_york_nothing(client):  # N.Y. Tax Law 612(c)(3)(i)
    fact = depends_on(client.result(ESTIMATE, **RETIRED, pension_income=60000, state="NY"))["pension_payer"]
    assert (fact["otherwise"], fact["answer"]) == ("NY", "State and local tax: $0")


@pytest.mark.parametrize("tool", [ESTIMATE, "prepare_tax_return"])
def test_a_1099_r_with_no_payer_is_asked_about(client, tool):
    fact = depends_on(client.result(tool, household=TEACHER, rule_year=2026))["household.documents[0].payer"]
    assert fact["answer"] == "State and local tax: $0"


def test_other_states_bonds_would_be_taxed(client):
    result = client.result(ESTIMATE, **SINGLE, wages=50000, tax_exempt_interest=20000, state="VA")
    more = result["state_tax"]["income_tax"] + 20000 * 0.0575
    assert depends_on(result)["other_state_bond_interest"]["answer"] == f"State and local tax: ${more:,.0f}"


@pytest.mark.parametrize("state", ["AL", "DE", "KY", "MI", "MO", "NY", "OH", "OR", "PA"])
def test_a_city_that_was_left_out_is_asked_about(client, state):
    wages = 400000 if state == "OR" else 90000
    assert "locality" in depends_on(client.result(ESTIMATE, **SINGLE, wages=wages, state=state))


def test_documents_leave_room_for_rent_bonds_and_a_city(client):
    documents = [{"form": "W-2", "box_1": 20000}, {"form": "1099-INT", "box_8": 15000}]
    household = {"filer": {"birth_year": 1985}, "homes": [{"state": "MN"}], "documents": documents}
    asked = depends_on(client.result(ESTIMATE, household=household, rule_year=2026))
    assert {"household.paid.rent", "household.documents[1].from_other_states"} <= asked.keys()
    in_ohio = {
        "filer": {"birth_year": 1985},
        "homes": [{"state": "OH"}],
        "documents": [{"form": "W-2", "box_1": 60000}],
    }
    assert "household.homes[0].locality" in depends_on(client.result(ESTIMATE, household=in_ohio, rule_year=2026))


def test_rent_is_asked_about_only_of_those_who_may_rent(client):
    worker = SINGLE | {"wages": 30000, "state": "MN"}
    assert "rent_paid" in depends_on(client.result(ESTIMATE, **worker))
    assert not depends_on(client.result(ESTIMATE, **worker, property_taxes=2000))
    assert not depends_on(client.result(ESTIMATE, **worker, rent_paid=0))


@pytest.mark.parametrize("facts", [{"state": "TX"}, {"state": "IL"}, {"state": "VA", "pension_payer": "private"}])
def test_a_payer_that_is_given_or_cannot_matter_is_not_asked_about(client, facts):
    assert not depends_on(client.result(ESTIMATE, **RETIRED, pension_income=60000, **facts))


def test_a_care_account_uses_up_the_credits_limit(client):  # IRC 21(c)
    family = JOINT | {"wages": 80000, "spouse_wages": 60000, "dependent_ages": [2], "dependent_care_expenses": 13000}
    assert "dependent_care_benefits" in depends_on(client.result(ESTIMATE, **family))
    result = client.result(ESTIMATE, **family, dependent_care_benefits=5000)
    assert (result["dependent_care_credit"], result["net_federal_tax"]) == (0, 13140 - 2200)


def test_what_is_kept_of_a_second_job_counts_its_daycare(client):
    changes = [{"argument": "spouse_wages", "change": 30000}, {"argument": "dependent_care_expenses", "change": 19800}]
    answer = client.envelope(ESTIMATE, **JOINT, wages=96000, dependent_ages=[1], what_if=changes)
    kept = 30000 - 30000 * (0.12 + 0.0765) + 3000 * 0.35 - 19800
    assert f"you keep ${kept:,.2f}" in answer["summary"]["verdict"]


def test_itemizing_is_set_beside_the_standard_deduction(client):
    costs = {"mortgage_interest": 19400, "property_taxes": 11800, "state_income_taxes_paid": 10500, "charity": 2500}
    result = client.result(ESTIMATE, **JOINT, wages=235000, **costs)
    assert result["itemizing_saves"] == pytest.approx((43025 - 32200 - 2000) * 0.22)


def test_an_heirs_tax_rests_on_status_and_state(client):
    heir = {"owner_birth_year": 1946, "owner_death_year": 2025, "beneficiary_birth_year": 1975, "relationship": "child"}
    result = client.result("plan_inherited_ira", balance=400000, annual_income=90000, **heir)
    assert depends_on(result).keys() == {"filing_status", "state"}
    assert not depends_on(client.result("plan_inherited_ira", balance=400000, **heir))


def test_last_years_raise_is_set_against_twelve_months_of_prices():
    client = Client(now=datetime(2027, 2, 1, tzinfo=UTC))
    result = client.result("adjust_for_inflation", amount=61000, from_year=2026, compare_with=62830)
    assert result["adjusted_amount"] == pytest.approx(61000 * 336.94 / 324.8, abs=0.01)  # CPI-U, September to September
    assert result["comparison"]["difference"] < 0


def prepared(client, *documents, **more):
    household = {"filer": {"birth_year": 1985}, "documents": list(documents)} | more
    return client.envelope("prepare_tax_return", household=household, rule_year=2026)["summary"]


def test_a_w_2_with_no_box_2_is_not_called_a_debt(client):
    unknown = prepared(client, {"form": "W-2", "box_1": 74000})
    assert "before W-2 box 2" in unknown["headline"]["label"]
    assert "You owe" not in unknown["verdict"]
    assert "penalty" not in str(unknown)
    blank = prepared(client, {"form": "W-2", "box_1": 74000, "box_2": 0})
    assert "You owe the IRS" in blank["verdict"]
    assert "penalty" in blank["verdict"]


def test_social_security_withheld_twice_is_named(client):
    summary = prepared(client, {"form": "W-2", "box_1": 120000}, {"form": "W-2", "box_1": 95000})
    figures = {figure["label"]: figure["value"] for figure in summary["figures"]}
    assert figures["Social Security tax overpaid"] == f"${(215000 - 184500) * 0.062:,.0f}"


def test_costs_that_lower_no_tax_are_explained(client):
    job = {"form": "W-2", "box_1": 64000, "box_2": 6000}
    gambler = prepared(client, job, {"form": "W-2G", "box_1": 9000}, paid={"gambling_losses": 11000})
    assert "only if you itemize" in str(gambler["caveats"])
    parent = prepared(client, job | {"box_10": 5000}, dependents=[{"birth_year": 2024, "care_expenses": 13000}])
    assert "They earn no credit" in str(parent["caveats"])


def test_a_refund_with_the_earned_income_credit_is_held(client):  # IRC 6402(m)
    summary = prepared(client, {"form": "W-2", "box_1": 29500, "box_2": 600}, dependents=[{"birth_year": 2020}])
    assert "February 15" in str(summary["caveats"])


def test_a_niece_is_told_pennsylvanias_rate(client):  # 72 P.S. 9116(a)
    verdict = client.envelope("estimate_gift_tax", estate=150000, state="PA")["summary"]["verdict"]
    assert "a niece, nephew or anyone else 15%" in verdict


@pytest.mark.parametrize(("years", "better"), [(1, "keep"), (6, "refinance")])
def test_a_refinance_is_judged_by_how_long_the_home_is_kept(client, years, better):
    offer = {"term_years": 30, "annual_rate_percent": 5.99, "closing_costs": 6500, "years_kept": years}
    loan = {"principal": 342000, "annual_rate_percent": 7.375, "term_months": 321}
    result = client.result("plan_loan_payoff", **loan, refinance=offer)["refinance"]

    def owed(balance, percent):
        growth = (1 + percent / 1200) ** (12 * years)
        return balance * growth - 2443.78 * (growth - 1) / (percent / 1200)

    assert result["saving_by_sale"] == pytest.approx(owed(342000 - 6500, 7.375) - owed(342000, 5.99), abs=1)
    assert result["better"] == better


def test_pay_holds_back_a_benefit_that_has_begun(client):  # 42 USC 403(f), and 402(q)(7) for the later rise
    person = {"birth_year": 1963, "monthly_benefit": 1650, "salary": 34000, "retirement_age": 67}
    years = client.result("plan_lifetime", people=[person], annual_spending=15000, rule_year=2027)["year_by_year"]
    assert years[0]["social_security"] == 12 * 1650 - (34000 - 25560) / 2
    assert years[5]["social_security"] > 12 * 1650


def test_last_years_shares_are_sold_no_sooner_than_today():
    client = Client(now=datetime(2027, 2, 1, tzinfo=UTC))
    household = {"filer": {"birth_year": 1990}, "documents": [{"form": "W-2", "box_1": 130000}]}
    prices = {"price_paid": 42.5, "value": 58, "offer_value": 50, "price_now": 66}
    grant = {"kind": "espp", "shares": 200, "granted": "2026-01-01", "acquired": "2026-06-30"} | prices
    answer = client.envelope("plan_equity_compensation", household=household, grants=[grant])
    assert answer["result"]["sell_or_hold"]["sell_on"] == "2027-02-01"
    assert f"${3200 * (0.24 - 0.15):.0f} more" in answer["summary"]["verdict"]  # IRC 423(c)


def test_filling_a_bracket_may_cost_a_health_subsidy(client):
    couple = JOINT | {"birth_year": 1966, "spouse_birth_year": 1966, "ordinary_income": 40000, "state": "NC"}
    fact = depends_on(client.result("evaluate_roth_conversion", **couple))["marketplace_coverage"]
    assert fact["answer"].startswith("Total cost of converting")


PAID_BY_THE_WEEK = {"gross_annual_salary": 45760, "pay_frequency": "weekly"}


@pytest.mark.parametrize(("tips", "tax"), [(31200, 466), (10000, 2111.2), (None, 3311.2)])
def test_a_w_4_allows_for_the_tips_on_a_w_2(client, tips, tax):  # IRC 224: up to 25,000, after 16,100
    job = {"form": "W-2", "box_1": 45760} | ({"box_12": {"TP": tips}} if tips else {})
    household = {"filer": {"birth_year": 1998}, "documents": [job]}
    result = client.result("plan_withholding", household=household, jobs=[PAID_BY_THE_WEEK], rule_year=2026)
    assert result["expected_tax"] == tax


def test_a_spouse_who_has_stopped_work_has_no_tips_to_deduct(client):
    stopped = {"form": "W-2", "owner": "spouse", "box_1": 20000, "box_12": {"TP": 9000}}
    household = {"filer": {"birth_year": 1990}, "spouse": {"birth_year": 1990}, "documents": [stopped]}
    result = client.result("plan_withholding", household=household, jobs=[PAID_BY_THE_WEEK], rule_year=2026)
    assert result["expected_tax"] == (45760 - 32200) / 10


@pytest.mark.parametrize(
    ("state", "salary", "percent", "deferred", "state_tax"),
    [
        ("IL", 67000, 5, 200, 3800 * 0.0495),
        ("PA", 67000, 5, 200, 4000 * 0.0307),
        ("IL", 122000, 20, 100, 3900 * 0.0495),
    ],
)
def test_a_percent_is_deferred_from_a_bonus_too(client, state, salary, percent, deferred, state_tax):
    """Up to 24,500 with the pay's. Pennsylvania taxes a deferral, and FICA is on all of it."""
    job = {"gross_annual_salary": salary, "pay_frequency": "biweekly", "pre_tax_401k_percent": percent}
    bonus = client.result("paycheck_net_pay", **job, **SINGLE, state=state, bonus=4000)["bonus"]
    taxes = (4000 - deferred) * 0.22 + 4000 * 0.0765 + state_tax + bonus["state_contributions"]
    assert (bonus["deferred"], bonus["net"]) == (deferred, pytest.approx(4000 - deferred - taxes, abs=0.01))


def test_a_high_earners_catch_up_from_a_bonus_is_taxed(client):  # IRC 414(v)(7)
    job = {"gross_annual_salary": 240000, "pay_frequency": "monthly", "pre_tax_401k_percent": 10}
    bonus = client.result("paycheck_net_pay", **job, **SINGLE | {"birth_year": 1970}, bonus=20000)["bonus"]
    assert (bonus["deferred"], bonus["federal_withheld"]) == (2000, 19500 * 22 / 100)


@pytest.mark.parametrize("state", ["TX", "FL", "WA", "TN", "NV"])
def test_an_estimate_deducts_the_sales_tax_where_wages_are_not_taxed(client, state):  # IRC 164(b)(5)
    costs = {"mortgage_interest": 17000, "property_taxes": 3900}
    estimate = client.result(ESTIMATE, **SINGLE | {"rule_year": 2025}, **costs, wages=72000, state=state)
    assert estimate["deduction"] == 20900 + Law(2025).topic(SalesTax).deduction(state, 72000, 1) > 21400


WIDOW = {"filer": {"birth_year": 1954}, "spouse": {"died_on": "2024-02-15"}, "other_income": 50000}
HER_HOME = {"kind": "home", "acquired": "1994-06-01", "sold": "2026-06-01", "proceeds": 780000, "basis": 160000}


@pytest.mark.parametrize("owner", [None, "joint"])
@pytest.mark.parametrize(("state", "basis"), [("OH", 450000), ("CA", 740000)])
def test_a_widows_home_takes_its_value_at_the_death(client, state, basis, owner):  # IRC 1014(b)(6), 2040(b)
    household, sale = WIDOW | {"homes": [{"state": state}]}, HER_HOME | {"value_at_death": 740000, "owner": owner}
    assert client.result("estimate_sale_tax", household=household, sale=sale)["gain"] == 780000 - basis
    filed = client.result(ESTIMATE, household=household | {"sales": [sale]}, rule_year=2026)
    assert filed["adjusted_gross_income"] == 50000 + max(780000 - basis - 250000, 0)


def test_a_widows_return_asks_for_the_value_at_the_death(client):
    result = client.result("prepare_tax_return", household=WIDOW | {"sales": [HER_HOME]}, rule_year=2026)
    assert "household.sales[0].value_at_death" in depends_on(result)


def test_a_cost_and_a_value_at_death_need_a_late_spouse(client):
    arguments = {"household": {"filer": {"birth_year": 1954}}, "sale": HER_HOME | {"value_at_death": 740000}}
    assert "spouse.died_on" in client.call("estimate_sale_tax", arguments)["content"][0]["text"]


LEFT_NEW_YORK = {"wages": 120000, "state": "FL", "work_state": "NY", "remote_percent": 100}


def test_new_york_taxes_a_job_that_was_kept_after_a_move(client):  # 20 NYCRR 132.18(a)
    stayed = client.result(ESTIMATE, **JOINT, wages=120000, state="NY")["state_tax"]["income_tax"]
    moved = client.result(ESTIMATE, **JOINT, **LEFT_NEW_YORK, moved_from="NY", moved_on="2026-04-01")
    assert moved["other_states"]["NY"]["income_tax"] == pytest.approx(stayed, abs=1)


def test_a_wholly_remote_job_is_tried_with_a_few_days_at_the_office(client):
    stayed = client.result(ESTIMATE, **JOINT, wages=120000, state="NY")["state_tax"]["income_tax"]
    fact = depends_on(client.result(ESTIMATE, **JOINT, **LEFT_NEW_YORK))["remote_percent"]
    assert fact["answer"] == f"State and local tax: ${stayed:,.0f}"


def test_new_yorks_line_on_a_movers_w_2_is_tried_by_days(client):
    job = {"form": "W-2", "box_1": 120000, "states": [{"state": "NY", "income": 120000, "withheld": 6100}]}
    homes = [{"state": "NY"}, {"state": "FL", "from": "2026-04-01"}]
    household = {"filer": {"birth_year": 1985}, "homes": homes, "documents": [job]}
    fact = depends_on(client.result("prepare_tax_return", household=household, rule_year=2026))
    lines = fact["household.documents[0].states"]["otherwise"]
    assert lines[0] == {"state": "NY", "income": round(120000 * 90 / 365), "withheld": 6100}


def test_a_separated_parent_is_told_what_living_apart_would_give(client):  # IRC 7703(b), 32(d)(2)
    household = {
        "filer": {"birth_year": 1988},
        "spouse": {},
        "filing_status": "married_filing_separately",
        "dependents": [{"birth_year": 2021}, {"birth_year": 2015}],
        "documents": [{"form": "W-2", "box_1": 47000, "box_2": 1900}],
    }
    fact = depends_on(client.result("prepare_tax_return", household=household, rule_year=2026))
    refund = 1900 - (1770 + 0.12 * (22875 - 17700)) + 4400 + 7316 - 0.2106 * (47025 - 23890)
    assert fact["household.spouse.lived_apart"]["answer"].endswith(f"${refund:,.0f}")


def test_a_short_let_of_ones_own_home_is_named(client):  # IRC 280A(g)
    change = [{"argument": "rental_income", "change": 9000}]
    assert any(
        "15 days" in gap for gap in client.result(ESTIMATE, **JOINT, wages=140000, what_if=change)["not_modelled"]
    )


def test_medicare_this_year_does_not_halve_last_years_hsa():
    client = Client(now=datetime(2027, 1, 4, tzinfo=UTC))
    summary = client.envelope("check_contribution_eligibility", kind="hsa", birth_year=1962, eligible_months=6)[
        "summary"
    ]
    assert "2026" not in str(summary["headline"])
    assert "If those were your months in 2026 instead" in summary["verdict"]


def test_a_family_quote_is_tried_without_the_children_on_chip(client):  # 45 CFR 147.102's default age curve
    family = {"magi": 66913, "ages": [41, 39, 8, 12], "state": "GA", "benchmark_premium_monthly": 1650}
    fact = depends_on(client.result("estimate_health_subsidy", **family))["benchmark_premium_monthly"]
    assert fact["otherwise"] == round(1650 * (1.302 + 1.262) / (1.302 + 1.262 + 2 * 0.765))


@pytest.mark.parametrize(("day", "month"), [(1, "January"), (2, "January"), (3, "February")])
def test_the_first_month_of_benefits_is_named(client, day, month):  # One must be 62 throughout it: 42 USC 402(a).
    born = {"birth_year": 1965, "birth_month": 1, "birth_day": day}
    summary = client.envelope("plan_retirement_income", **born, pia=2240, claim_age=62, rule_year=2027)["summary"]
    assert f"The first month is {month} 2027" in summary["verdict"]


def test_the_lower_safe_harbor_is_priced(client):  # IRC 6654(d)(1): 12,800, against 90% of 15,106.12
    year = {"wages": 70000, "federal_tax_withheld": 9100, "self_employment_income": 28000, "prior_year_tax": 12800}
    assert "may be $796 smaller" in str(client.envelope(ESTIMATE, **SINGLE, **year)["summary"]["caveats"])


def test_a_widow_with_no_child_is_told_a_single_filers_tax(client):  # IRC 2(a)(1)(B): 63,900 of taxable income
    result = client.result(ESTIMATE, **SINGLE | {"filing_status": "qualifying_surviving_spouse"}, wages=80000)
    assert depends_on(result)["filing_status"]["answer"].endswith(f"${5800 + 0.22 * (63900 - 50400):,.2f}")


@pytest.mark.parametrize(("state", "is_named"), [("IL", True), ("TX", False), ("VA", False)])
def test_sales_tax_is_named_where_a_pension_is_not_taxed(client, state, is_named):
    result = client.result(ESTIMATE, **RETIRED, pension_income=120000, medical_expenses=40000, state=state)
    assert any("sales tax" in gap for gap in result["not_modelled"]) == is_named


@pytest.mark.parametrize("states", [["NY"], [None], ["NY", None]])
def test_what_was_assumed_of_a_movers_w_2_can_be_sent_back(client, states):
    jobs = [{"form": "W-2", "box_1": 90000} | ({"states": [{"state": state}]} if state else {}) for state in states]
    homes = [{"state": "NY"}, {"state": "FL", "from": "2026-07-01"}]
    household = {"filer": {"birth_year": 1985}, "homes": homes, "documents": jobs}
    before = client.result("prepare_tax_return", household=household, rule_year=2026)
    jobs[-1]["states"] = depends_on(before)[f"household.documents[{len(jobs) - 1}].states"]["assumed"]
    assert client.result("prepare_tax_return", household=household, rule_year=2026)["states"] == before["states"]
