"""Events, each taxed as what it is; scenarios; guardrails; and what to do this year."""

import pytest

from tests.support.lifetimes import (
    ACCOUNTS,
    MONEY_IN,
    MONEY_OUT,
    STEADY,
    TOOL,
    YEAR,
    every_kind_of_event,
    household,
    total,
)

FLAT = {"annual_return_percent": 0, "inflation_rate_percent": 0, "fee_percent": 0, "dividend_yield_percent": 0}
COUPLE = {
    "people": [
        {"birth_year": 1965, "final_age": 88, "pia": 2800, "tax_deferred_balance": 900_000, "roth_balance": 200_000},
        {"birth_year": 1967, "final_age": 88, "pia": 1500},
    ],
    "taxable_balance": 300_000,
    "annual_spending": 70_000,
}


def living_on_a_roth(client, *events, age=66, years=3, **more):
    person = {"birth_year": YEAR - age, "final_age": age + years - 1, "roth_balance": 3_000_000} | more.pop(
        "person", {}
    )
    given = {"people": [person], "annual_spending": 40_000, "events": list(events), **FLAT, **STEADY} | more
    return client.result(TOOL, **given)


@pytest.mark.parametrize("seed", range(8))
def test_money_is_conserved_every_year_with_every_kind_of_event(client, seed):
    given = household(seed, years=22) | {"events": every_kind_of_event(seed), "optimize": seed == 0, **STEADY}
    given |= {"annual_return_percent": 5, "inflation_rate_percent": 3, "fee_percent": 0}
    result = client.rest(TOOL, given | ({"spending_rule": "guardrails"} if seed % 3 == 1 else {})).json["result"]
    held = result["starting_balance"]
    for row in result["year_by_year"]:
        assert total(row, MONEY_IN) == pytest.approx(total(row, MONEY_OUT), abs=5)
        held += total(row, ("saved", "employer_contribution")) - total(row, [f"{kind}_withdrawal" for kind in ACCOUNTS])
        assert row["total_balance"] == pytest.approx(held * 1.05 / 1.03, abs=6)
        held = row["total_balance"]
    assert {event["kind"] for event in result["events"]} >= {event["kind"] for event in given["events"]}


def test_a_year_of_care_is_deducted(client):
    person = {"birth_year": 1942, "final_age": 85, "tax_deferred_balance": 900_000}
    care = {"kind": "care", "year": YEAR, "amount": 130_000, "label": "Nursing home"}
    row = client.result(TOOL, people=[person], annual_spending=20_000, events=[care], **STEADY)["year_by_year"][0]
    income = row["tax_deferred_withdrawal"]
    taxable = income - (130_000 - 0.075 * income) - (6000 - 0.06 * (income - 75_000))  # IRC 213(a), 151(d)(5)(C).
    assert row["federal_tax"] == pytest.approx(1280 + 0.12 * (taxable - 12_800), abs=2)
    assert row["events"] == "Nursing home"


def test_the_optimizer_pays_for_care_from_the_account_that_the_deduction_shelters(client):
    person = {
        "birth_year": 1955,
        "final_age": 84,
        "tax_deferred_balance": 700_000,
        "roth_balance": 500_000,
        "pia": 2500,
    }
    care = {"kind": "care", "year": YEAR + 9, "amount": 130_000}
    row = client.result(TOOL, people=[person], annual_spending=45_000, events=[care], optimize=True, **STEADY)[
        "year_by_year"
    ][9]
    assert row["tax_deferred_withdrawal"] > 110_000


def test_a_sale_repays_the_mortgage_and_is_taxed_past_the_exclusion(client):
    mortgage = {"kind": "debt", "year": 2010, "years": 27, "balance": 100_000, "rate_percent": 0}
    sale = {"kind": "sell_home", "year": YEAR + 1, "amount": 1_000_000, "basis": 200_000}
    before, sold, after = living_on_a_roth(client, mortgage, sale, age=60, marketplace_coverage=False)["year_by_year"]
    assert (before["event_costs"], "event_costs" in sold, "events" in after) == (10_000, False, False)
    proceeds = sold["windfall"] + 90_000
    assert 930_000 <= proceeds <= 950_000
    gain = proceeds - 200_000 - 250_000  # IRC 121(b)(1).
    estimate = client.result(
        "federal_tax_estimate", filing_status="single", birth_year=1966, long_term_capital_gains=gain, rule_year=YEAR
    )
    assert sold["federal_tax"] == pytest.approx(estimate["net_federal_tax"], abs=2)


def test_a_home_that_is_bought_is_counted_apart_from_the_estate(client):
    home = {
        "kind": "buy_home",
        "year": YEAR,
        "amount": 400_000,
        "down_payment": 100_000,
        "rate_percent": 0,
        "years": 10,
    }
    result = living_on_a_roth(client, home | {"yearly_cost": 9000})
    assert [row["event_costs"] for row in result["year_by_year"]] == [112_000 + 39_000, 39_000, 39_000]
    assert result["homes_less_debts"] == 400_000 - 210_000


def test_a_fixed_payment_shrinks_with_inflation_and_ends(client):
    debt = {"kind": "debt", "year": YEAR, "monthly_payment": 1100, "years": 2, "label": "Car"}
    result = living_on_a_roth(client, debt, inflation_rate_percent=10)
    assert [row.get("event_costs") for row in result["year_by_year"]] == [13_200, 12_000, None]
    assert result["assumptions"]["events[0].mortgage"]["value"] is False


@pytest.mark.parametrize(
    ("source", "payroll", "federal"), [("wages", 765, 0), ("self_employment", 0, 1413), ("rent", 0, 0)]
)
def test_income_is_taxed_as_what_it_is(client, source, payroll, federal):
    """7.65% of wages, and 15.3% of 92.35% of a profit. The deductions leave no income tax."""
    row = living_on_a_roth(client, {"kind": "income", "year": YEAR, "source": source, "amount": 10_000})[
        "year_by_year"
    ][0]
    assert (row["other_income"], row.get("payroll_tax", 0), row["federal_tax"]) == (10_000, payroll, federal)


def test_part_time_pay_holds_back_an_early_benefit(client):
    def paid(*events):
        return living_on_a_roth(client, *events, age=63, person={"pia": 2000, "claim_age": 62})["year_by_year"]

    job = {"kind": "income", "year": YEAR + 1, "source": "wages", "amount": 90_000}
    assert [row["social_security"] for row in paid(job)] == [16_800, 1400, 15_400]  # Each month is paid in the next.


def test_a_gift_from_an_ira_meets_the_required_distribution_free_of_tax(client):
    """IRC 408(d)(8). At 75 the divisor is 24.6."""
    gift = {"kind": "gift", "year": YEAR, "amount": 30_000}
    row = living_on_a_roth(
        client,
        gift,
        age=75,
        person={"tax_deferred_balance": 738_000},
        annual_spending=0,
        taxable_balance=9000,
        taxable_basis=9000,
    )["year_by_year"][0]
    assert (row["gift_from_ira"], row["tax_deferred_withdrawal"], row["federal_tax"]) == (30_000, 30_000, 0)
    assert (
        "gift_from_ira"
        not in living_on_a_roth(client, gift, age=69, person={"tax_deferred_balance": 738_000})["year_by_year"][0]
    )


def test_college_earns_the_credit(client):
    def tax(*events):
        person = {"birth_year": 1975, "final_age": 52, "salary": 70_000}
        return client.result(TOOL, people=[person], annual_spending=0, events=list(events), **STEADY)["lifetime_tax"]

    assert tax() - tax({"kind": "college", "year": YEAR, "amount": 12_000}) >= 2500 + 500  # IRC 25A(b) and 24(h)(4).


def test_an_inherited_ira_is_drawn_and_taxed_over_ten_years(client):
    heir = {"kind": "inheritance", "year": YEAR, "amount": 500_000, "account": "tax_deferred"}
    rows = living_on_a_roth(client, heir, years=11)["year_by_year"]
    assert [row.get("other_income") for row in rows] == [50_000] * 10 + [None]
    assert all(row["federal_tax"] > 2000 for row in rows[:10])


def test_a_move_ends_one_states_tax_in_its_month(client):
    def tax(month):
        move = {"kind": "move", "year": YEAR + 1, "state": "FL", "month": month}
        pension = {"pension": 120_000, "pension_follows_inflation": True}
        return [row["state_tax"] for row in living_on_a_roth(client, move, person=pension, state="CA")["year_by_year"]]

    (whole, half, none), at_new_year = tax(7), tax(1)
    assert (half, none, at_new_year) == (pytest.approx(whole / 2, rel=0.05), 0, [whole, 0, 0])


def test_a_change_in_spending_holds_for_its_years(client):
    changes = [{"year": YEAR + 1, "percent": -25}, {"year": YEAR + 2, "amount": 5000, "years": 1}]
    rows = living_on_a_roth(client, *({"kind": "spending_change", **one} for one in changes), years=4)["year_by_year"]
    assert [row["spending"] for row in rows] == [40_000, 30_000, 35_000, 30_000]


@pytest.mark.parametrize(
    ("event", "field"),
    [
        ({"kind": "move"}, "state"),
        ({"kind": "care", "amount": 1, "state": "FL"}, "state"),
        ({"kind": "care", "amount": -1}, "amount"),
        ({"kind": "care", "amount": 1, "person": 1}, "person"),
        ({"kind": "income"}, "amount"),
        ({"kind": "debt", "balance": 100_000}, "monthly_payment"),
        ({"kind": "debt", "balance": 100_000, "monthly_payment": 10}, "monthly_payment"),
        ({"kind": "buy_home", "amount": 1, "down_payment": 2}, "down_payment"),
        ({"kind": "inheritance", "amount": 1, "year": 2150}, "year"),
    ],
)
def test_an_event_that_cannot_be_is_refused_by_name(client, event, field):
    given = {"people": [{"birth_year": 1960}], "annual_spending": 1, "events": [{"year": YEAR} | event]}
    assert client.refusal(TOOL, **given)["field"] == f"events[0].{field}"


@pytest.mark.parametrize(
    "changes",
    [{"retirement_age": 64}, {"people": [{"retirement_age": 64}]}, {"people[0].retirement_age": "64"}],
    ids=["short", "merged", "a path"],
)
def test_a_scenario_is_the_plan_with_its_changes_on_the_same_markets(client, changes):
    person = {"birth_year": 1968, "final_age": 85, "salary": 120_000, "retirement_age": 62, "roth_balance": 1_500_000}
    given = {"people": [person], "annual_spending": 45_000, "simulation": "monte_carlo", "paths": 50}
    envelope = client.envelope(TOOL, **given, scenarios=[{"label": "Two years later", "changes": changes}])
    base, (scenario,) = envelope["result"], envelope["result"]["scenarios"]
    alone = client.result(TOOL, **given | {"people": [person | {"retirement_age": 64}]})
    assert scenario["success_percent"] == alone["simulation"]["success_percent"]
    assert (scenario["after_tax_estate"], scenario["lifetime_tax"]) == (
        alone["after_tax_estate"],
        alone["lifetime_tax"],
    )
    gain = alone["after_tax_estate"] - base["after_tax_estate"]
    assert envelope["summary"]["headline"]["value"] == f"${gain:,} more"


def test_where_one_plan_is_at_risk_the_odds_lead(client):
    scenario = {"label": "Spend less", "changes": {"annual_spending": 60_000}}
    headline = client.envelope(TOOL, **COUPLE | {"annual_spending": 110_000}, scenarios=[scenario])["summary"][
        "headline"
    ]
    assert (headline["label"], headline["value"]) == ("Spend less lasts in", "100% of past markets")


@pytest.mark.parametrize(
    ("changes", "field"),
    [({"seed": 2}, ".seed"), ({"retire": 2}, ".retire"), ({"people[2].pia": 1}, ".people[2].pia"), ({}, "")],
)
def test_a_scenario_that_cannot_be_is_refused_by_name(client, changes, field):
    refusal = client.refusal(TOOL, **COUPLE, scenarios=[{"label": "Other", "changes": changes}])
    assert refusal["field"] == f"scenarios[0].changes{field}"


def test_guardrails_last_more_often_and_say_what_is_cut(client):
    given = {"people": [{"birth_year": 1962, "final_age": 94, "roth_balance": 1_000_000}], "annual_spending": 46_000}
    steady, guarded = (client.envelope(TOOL, **given, spending_rule=rule) for rule in ("steady", "guardrails"))
    odds = guarded["result"]["simulation"]
    assert odds["successes"] > steady["result"]["simulation"]["successes"] + 5
    assert odds["guardrails"]["lowest_spending"] == 0.8 * 46_000
    assert "to $36,800 a year at the lowest" in guarded["summary"]["verdict"]


def test_this_year_says_whose_account_to_convert_and_what_to_set_aside(client):
    envelope = client.envelope(TOOL, **COUPLE, taxable_basis=300_000, optimize=True, **STEADY)
    result = envelope["result"]
    row, steps = result["year_by_year"][0], {step["action"]: step for step in result["this_year"]["steps"]}
    assert (steps["convert"]["person"], steps["convert"]["amount"]) == (0, row["conversion"])
    assert steps["set_aside"]["amount"] == row["federal_tax"] + row["state_tax"]
    assert steps["keep_income_under"]["amount"] > total(row, ("conversion", "interest", "dividends", "capital_gains"))
    assert f"convert ${row['conversion']:,} from the 62-year-old's" in envelope["summary"]["verdict"]


def test_the_claiming_ages_that_optimize_chooses_do_as_well_as_any_usual_pair(client):
    chosen = client.envelope(TOOL, **COUPLE, optimize=True, **STEADY)
    for ages in ((62, 62), (67, 67), (70, 70)):
        people = [person | {"claim_age": age} for person, age in zip(COUPLE["people"], ages, strict=True)]
        estate = client.result(TOOL, **COUPLE | {"people": people}, optimize=True, **STEADY)["after_tax_estate"]
        assert chosen["result"]["after_tax_estate"] >= estate - 0.002 * 1_400_000
    assert chosen["result"]["claims_chosen"] == [0, 1]
    assert all("claim_age" not in person for person in chosen["inputs"]["people"])


@pytest.mark.parametrize(
    ("unknown", "changes"), [("annual_spending", {"state": "CA"}), ("retirement_age", {"annual_spending": 85_000})]
)
def test_a_scenario_has_its_own_answer_to_the_question(client, unknown, changes):
    person = {"birth_year": 1972, "salary": 120_000, "tax_deferred_balance": 900_000, "roth_contribution": 9000}
    given = {"people": [person], "annual_spending": 60_000, "solve_for": unknown, **STEADY}
    own, other = client.result(TOOL, **given, scenarios=[{"label": "Other", "changes": changes}])["side_by_side"]
    assert own["solved_value"] != other["solved_value"] == client.result(TOOL, **given | changes)["solved"]["value"]


def test_a_scenario_is_optimised_as_it_would_be_alone(client):
    changes = [{"people": [{"final_age": 72}, {"final_age": 72}]}, {"optimize": False}]
    scenarios = [{"label": str(at), "changes": one} for at, one in enumerate(changes)]
    result = client.result(TOOL, **COUPLE, optimize=True, scenarios=scenarios, **STEADY)
    own, short, usual = result["side_by_side"]
    assert own["claim_ages"] != short["claim_ages"] == "62 and 62"
    assert -usual["estate_change"] == pytest.approx(result["gain_from_optimizing"], abs=2)


def test_a_plan_that_keeps_the_home_is_not_shown_as_poorer_by_its_price(client):
    sale = {"kind": "sell_home", "year": YEAR + 1, "amount": 200_000}
    still = {"annual_return_percent": 0, "inflation_rate_percent": 0, "dividend_yield_percent": 0, "fee_percent": 0}
    person = {"birth_year": YEAR - 70, "final_age": 73, "roth_balance": 500_000}
    given = {"people": [person], "annual_spending": 40_000, **still, **STEADY}
    keeps, sells = client.result(TOOL, **given, scenarios=[{"label": "Sell", "changes": {"events": [sale]}}])[
        "side_by_side"
    ]
    assert keeps["after_tax_estate"] + keeps["homes_less_debts"] == pytest.approx(sells["after_tax_estate"], abs=1)
