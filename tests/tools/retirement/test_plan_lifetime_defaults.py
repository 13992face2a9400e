"""What a lifetime plan takes to be so when nobody says, and what must hold of any answer."""

from itertools import pairwise

import pytest

from tests.support.lifetimes import ACCOUNTS, STEADY, TOOL, YEAR, household, total

NO_GROWTH = {"annual_return_percent": 0, "inflation_rate_percent": 0, "fee_percent": 0, "dividend_yield_percent": 0}


def rows_of(client, **given):
    return client.rest(TOOL, STEADY | given).json["result"]["year_by_year"]


def test_a_retiree_beside_a_small_earner_spends_what_they_said(client):
    people = [
        {"birth_year": 1968, "tax_deferred_balance": 800_000, "pia": 2600},
        {"birth_year": 1970, "salary": 28_000},
    ]
    result = client.result(TOOL, people=people, annual_spending=85_000)
    assert result["year_by_year"][0]["spending"] == 85_000
    assert result["simulation"]["success_percent"] < 50
    assert result["assumptions"]["spending_now"]["value"] == 85_000


def test_pay_that_spending_now_leaves_is_saved_and_a_shortfall_is_drawn(client):
    given = {"people": [{"birth_year": 1990, "final_age": 38, "salary": 100_000}], "annual_spending": 0, **NO_GROWTH}
    saving, drawing = (
        rows_of(client, **given, taxable_balance=50_000, spending_now=now)[0] for now in (50_000, 90_000)
    )
    take_home = 100_000 - 7650 - saving["federal_tax"]
    assert saving["saved"] == pytest.approx(take_home - 50_000, abs=1)
    assert drawing["taxable_withdrawal"] == pytest.approx(90_000 - 100_000 + 7650 + drawing["federal_tax"], abs=1)


def test_when_to_stop_counts_the_pay_that_is_not_spent_and_says_so(client):
    given = {"people": [{"birth_year": 1995, "final_age": 85, "salary": 120_000}], "annual_spending": 48_000, **STEADY}
    result = client.result(TOOL, **given, solve_for="retirement_age")
    assert result["solved"]["value"] < 50
    assert result["depends_on"][0]["argument"] == "spending_now"


def test_each_of_a_couple_is_told_their_own_year(client):
    people = [
        {"birth_year": born, "final_age": 80, "salary": 90_000, "roth_balance": 2_000_000} for born in (1965, 1971)
    ]
    envelope = client.envelope(
        TOOL, people=people, annual_spending=190_000, spending_now=190_000, solve_for="retirement_age", **STEADY
    )
    assert [person["retirement_age"] for person in envelope["result"]["people"]] == [
        62,
        envelope["result"]["solved"]["value"],
    ]
    assert envelope["summary"]["headline"]["note"].startswith("This year for")


def test_a_stated_return_is_the_average_of_the_markets_too(client):
    given = {"people": [{"birth_year": 1961, "tax_deferred_balance": 900_000, "pia": 2400}], "annual_spending": 54_000}
    usual, poor = (client.result(TOOL, **given, annual_return_percent=rate) for rate in (None, 2))
    assert (usual["funded"], poor["funded"]) == (True, False)
    assert poor["simulation"]["success_percent"] < 50 < usual["simulation"]["success_percent"]


def test_health_cover_runs_from_the_last_pay_to_the_month_of_medicare(client):
    person = {"birth_year": 1964, "birth_month": 7, "final_age": 66, "salary": 200_000, "retirement_age": 63}
    rows = rows_of(client, people=[person | {"roth_balance": 900_000}], annual_spending=40_000)
    first, whole, last, none = (row.get("health_premium", 0) for row in rows)
    assert (first, last, none) == (pytest.approx(whole / 2, rel=0.03), pytest.approx(whole / 2, rel=0.03), 0)


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("held", ["tax_deferred_balance", "taxable_balance"])
def test_no_year_of_cover_is_free_and_income_is_lifted_to_the_credit(client, held, optimize):
    person = {"birth_year": 1967, "final_age": 70, "roth_balance": 300_000}
    given = {"annual_spending": 30_000, "state": "OH", "optimize": optimize, "taxable_balance": 200_000}
    rows = rows_of(client, people=[person | ({held: 400_000} if held != "taxable_balance" else {})], **given)[:2]
    # Ohio's Medicaid ends at 138% of the poverty line, where the premium is a few percent of income.
    assert all(500 < row["health_premium"] < 7000 < row["premium_credit"] for row in rows)


def test_benefits_in_payment_are_as_typed_until_a_death(client):
    people = [
        {"birth_year": 1956, "final_age": 72, "monthly_benefit": 3200},
        {"birth_year": 1957, "final_age": 72, "monthly_benefit": 900},
    ]
    rows = rows_of(client, people=people, annual_spending=30_000)
    assert [row["social_security"] for row in rows] == [12 * 4100, 12 * 4100, 12 * 3200]


def test_a_working_widow_keeps_her_benefit_until_her_own_is_larger(client):
    widow = {"birth_year": 1966, "final_age": 71, "salary": 22_000, "monthly_benefit": 1500, "pia": 2000}
    paid = [row["social_security"] for row in rows_of(client, people=[widow], annual_spending=20_000)]
    assert paid == [12 * 1500] * 9 + [1500 + 11 * 2480, 12 * 2480]  # 24% more at 70: 20 CFR 404.313(b).


@pytest.mark.parametrize(
    ("more", "months"), [({"birth_month": 12}, 11), ({"birth_month": 12, "retirement_month": 4}, 3)]
)
def test_pay_and_saving_run_to_the_birthday_or_the_stated_month(client, more, months):
    person = {"birth_year": 1965, "final_age": 63, "salary": 120_000, "retirement_age": 62, "roth_balance": 500_000}
    first, second = rows_of(
        client, people=[person | more | {"tax_deferred_contribution": 12_000}], annual_spending=60_000, **NO_GROWTH
    )
    assert (first["salary"], first["tax_deferred_balance"] + first["tax_deferred_withdrawal"]) == (
        10_000 * months,
        1000 * months,
    )
    assert "salary" not in second


def test_a_cost_while_working_comes_from_pay_and_then_savings_before_any_penalty(client):
    person = {"birth_year": 1982, "final_age": 48, "salary": 180_000, "tax_deferred_balance": 300_000}
    costs = [{"year": 2028, "amount": 25_000}, {"year": 2029, "amount": 110_000}]
    rows = rows_of(client, people=[person], annual_spending=60_000, taxable_balance=80_000, one_offs=costs)
    assert [row["tax_deferred_withdrawal"] for row in rows] == [0] * 4
    assert rows[1]["spending"] == pytest.approx(rows[0]["spending"], abs=200)
    assert rows[2]["spending"] == 60_000 + 110_000


@pytest.mark.parametrize(("state", "share"), [("WA", 0), ("FL", 0.4)], ids=["community property", "half"])
def test_a_death_steps_up_the_basis(client, state, share):
    """IRC 1014(b)(6) and 2040(b), on an account that is 80% gain."""
    people = [{"birth_year": 1950, "final_age": 77}, {"birth_year": 1950, "final_age": 78}]
    given = {"taxable_balance": 1_000_000, "taxable_basis": 200_000, "state": state, **NO_GROWTH}
    before, after = rows_of(client, people=people, annual_spending=50_000, **given)
    assert before["capital_gains"] == pytest.approx(0.8 * before["taxable_withdrawal"], abs=1)
    assert after.get("capital_gains", 0) == pytest.approx(share * after["taxable_withdrawal"], abs=1)


def test_every_persons_defaults_are_listed(client):
    people = [{"birth_year": 1975, "salary": 90_000}, {"birth_year": 1978, "salary": 40_000}]
    listed = client.result(TOOL, people=people, annual_spending=40_000, taxable_balance=10_000, **STEADY)["assumptions"]
    own = {f"people[{index}].{name}" for index in (0, 1) for name in ("final_age", "retirement_age", "claim_age")}
    assert own | {"fee_percent", "taxable_basis"} <= listed.keys()
    assert "marketplace_coverage" not in listed  # Both work until Medicare.


def test_an_assumed_fact_that_turns_the_verdict_is_named_with_its_true_figure(client):
    people = [{"birth_year": 1967, "tax_deferred_balance": 1_400_000, "pia": 3000}, {"birth_year": 1967, "pia": 1500}]
    given = {"people": people, "annual_spending": 80_000}
    first = client.result(TOOL, **given)["depends_on"][0]
    headline = client.envelope(TOOL, **given, marketplace_coverage=False)["summary"]["headline"]
    assert (first["argument"], first["answer"]) == ("marketplace_coverage", f"{headline['label']} {headline['value']}")


@pytest.mark.parametrize("seed", range(10))
def test_the_headline_never_disagrees_with_the_verdict(client, seed):
    given = household(seed, years=18) | {"annual_return_percent": (1, 3, 6, 9)[seed % 4]}
    given["annual_spending"] *= 1.3
    envelope = client.envelope(TOOL, **given)
    share, verdict = int(envelope["summary"]["headline"]["value"].split("%")[0]), envelope["summary"]["verdict"]
    assert verdict.startswith("The plan holds.") == (share >= 90)
    assert share < 70 or "runs out in" not in verdict


@pytest.mark.parametrize("seed", range(6))
def test_adding_a_cost_never_improves_the_answer(client, seed):
    given = household(seed, years=16)
    cost = [{"kind": "care"}, {"kind": "college"}, {"kind": "debt", "years": 9}, {"kind": "gift"}][seed % 4]
    results = [
        client.result(TOOL, **given | more)
        for more in (
            {},
            {"fee_percent": 1},
            {"fee_percent": 1, "events": [cost | {"year": YEAR + 7, "amount": 30_000}]},
        )
    ]
    for before, after in pairwise(results):
        assert after["after_tax_estate"] <= before["after_tax_estate"]
        assert after["simulation"]["successes"] <= before["simulation"]["successes"]


@pytest.mark.parametrize("seed", range(4))
def test_with_no_growth_every_balance_is_its_deposits_less_its_withdrawals(client, seed):
    given = household(seed, ages=(45, 62)) | NO_GROWTH
    held = given["taxable_balance"] + sum(
        total(person, [f"{kind}_balance" for kind in ACCOUNTS]) for person in given["people"]
    )
    for ahead, row in enumerate(rows_of(client, **given), 1):
        held += total(row, ("saved", "employer_contribution")) - total(row, [f"{kind}_withdrawal" for kind in ACCOUNTS])
        assert row["total_balance"] == pytest.approx(held, abs=2 + ahead)


@pytest.mark.parametrize("spouses", [[], [{"birth_year": 1967}], [{"birth_year": 1967, "retirement_age": 63}]])
def test_someone_who_retires_later_draws_nothing_until_then_though_no_salary_is_given(client, spouses):
    people = [{"birth_year": 1967, "retirement_age": 63, "tax_deferred_balance": 1_150_000}, *spouses]
    envelope = client.envelope(TOOL, people=people, annual_spending=78_000, **STEADY)
    rows = {row["year"]: row for row in envelope["result"]["year_by_year"]}
    assert not any(row["tax_deferred_withdrawal"] for year, row in rows.items() if year < 2030)
    assert rows[2030]["spending"] == 78_000
    assert "Pay is taken to cover the spending" in str(envelope["summary"])
