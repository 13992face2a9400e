"""What must hold of a prepared return, beyond the cases."""

import json
import random

import pytest

from reckonry.law.states.names import STATE_NAMES

RETURN, ESTIMATE = "prepare_tax_return", "federal_tax_estimate"
FILER = {"birth_date": "1985-06-15"}
W2 = {"form": "W-2", "box_1": 70000, "box_2": 8000}
INTEREST = {"form": "1099-INT", "box_1": 900}
TABLES_STEP = 32  # Half a row of the tax table and of the earned income table, and each line's rounding.


def prepare(client, *documents, year=2025, arguments=(), **facts):
    household = {"filer": FILER, "documents": list(documents), **facts}
    return client.envelope(RETURN, household=household, rule_year=year, **dict(arguments))


def drawn(seed):
    """One life, as documents and as flat arguments."""
    draw = random.Random(seed)

    def maybe(most, chance=0.35):
        return draw.randrange(1, most) if draw.random() < chance else 0

    year, joint, born = draw.choice([2024, 2025, 2026, 2027]), draw.random() < 0.5, draw.randrange(1945, 1998)
    ages = [draw.randrange(1, 17) for _ in range(draw.choice([0, 0, 1, 2, 3]))]
    is_old = year - born >= 65
    status = "married_filing_jointly" if joint else "head_of_household" if ages else "single"
    flat = {"filing_status": status, "birth_year": born, "rule_year": year, "dependent_ages": ages}
    flat |= {"wages": maybe(180_000, 0.8), "interest": maybe(9_000), "self_employment_income": maybe(90_000)}
    flat |= {"ordinary_dividends": (dividends := maybe(20_000)), "qualified_dividends": dividends // 2}
    flat |= {"long_term_capital_gains": maybe(60_000) - maybe(9_000), "rental_income": maybe(20_000) - maybe(20_000)}
    flat |= {"pension_income": maybe(50_000) * is_old, "social_security_benefits": maybe(45_000, 0.9) * is_old}
    flat |= {"mortgage_interest": maybe(40_000), "property_taxes": maybe(15_000), "charity": maybe(9_000)}
    flat |= {"student_loan_interest": maybe(3_000), "federal_tax_withheld": flat["wages"] // 10}
    deferred = maybe(15_000) * bool(flat["wages"])
    flat["medicare_wages"] = flat["wages"] + deferred
    gain = flat["long_term_capital_gains"]
    documents = [
        {"form": "W-2", "box_1": flat["wages"], "box_2": flat["federal_tax_withheld"], "box_12": {"D": deferred}},
        {"form": "1099-INT", "box_1": flat["interest"]},
        {"form": "1099-DIV", "box_1a": dividends, "box_1b": dividends // 2},
        {"form": "1099-B", "term": "long", "box_1d": 10_000 + gain, "box_1e": 10_000},
        {"form": "1099-R", "box_1": flat["pension_income"], "box_7": "7"},
        {"form": "SSA-1099", "box_5": flat["social_security_benefits"]},
        {"form": "1098", "box_1": flat["mortgage_interest"]},
        {"form": "1098-E", "box_1": flat["student_loan_interest"]},
    ]
    household = {
        "filing_status": status,
        "filer": {"birth_year": born},
        "dependents": [{"birth_year": year - age} for age in ages],
        "documents": documents,
        "businesses": [{"receipts": flat["self_employment_income"]}],
        "rentals": [{"rents": 20_000 + flat["rental_income"], "expenses": 20_000, "depreciation": 0}],
        "paid": {"property_taxes": flat["property_taxes"], "charity_cash": flat["charity"]},
    }
    if joint:
        flat |= {"spouse_birth_year": born, "spouse_wages": maybe(120_000, 0.6), "spouse_social_security_benefits": 0}
        household["spouse"] = {"birth_year": born}
        documents.append({"form": "W-2", "owner": "spouse", "box_1": flat["spouse_wages"]})
    return flat, {"household": household, "rule_year": year}


@pytest.mark.parametrize("seed", range(120))
def test_the_same_facts_agree_through_both_tools(client, seed):
    flat, documented = drawn(seed)
    estimate, federal = client.result(ESTIMATE, **flat), client.result(RETURN, **documented)["federal"]
    assert federal["adjusted_gross_income"] == pytest.approx(estimate["adjusted_gross_income"], abs=3)
    assert federal["balance_due"] == pytest.approx(estimate["balance_due"], abs=TABLES_STEP)


@pytest.mark.parametrize("state", STATE_NAMES)
def test_a_household_and_its_flat_arguments_give_one_tax_in_every_state(client, state):
    flat, documented = drawn(state)
    documented["household"]["homes"] = [{"state": state}]
    for person in documented["household"]["dependents"]:
        person["birth_year"] += 2026 - flat["rule_year"]
    by_amounts = client.result(ESTIMATE, **flat | {"state": state, "rule_year": 2026})
    by_documents = client.result(ESTIMATE, **documented | {"rule_year": 2026})
    assert by_documents["combined_tax"] == pytest.approx(by_amounts["combined_tax"], abs=1)


def test_a_line_is_explained_down_to_its_boxes(client):
    lines = prepare(client, W2, INTEREST, arguments={"explain": ["line 15"]})["result"]["lines"]
    explained = {line["name"]: line for line in lines if "arithmetic" in line}
    assert explained["taxable_income"]["arithmetic"].endswith("70,900 - 15,750 = 55,150")
    assert all(line["citation"] for line in explained.values())
    boxes = {
        read["name"]: read["amount"] for line in explained.values() for read in line["reads"] if read["kind"] == "box"
    }
    assert boxes == {"household.documents[0].box_1": 70000, "household.documents[1].box_1": 900}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("AGI", "adjusted_gross_income"),
        ("Form 1040, line 11", "adjusted_gross_income"),
        ("Schedule 1 line 13", "hsa_deduction"),
        ("Earned income credit", "earned_income_credit"),
        ("additional_child_tax_credit", "additional_child_credit"),
        ("line 5a", "gross_pensions"),
    ],
)
def test_a_line_is_found_by_any_of_its_names_even_at_0(client, typed, name):
    pension = {"form": "1099-R", "box_1": 5000, "box_7": "G"}
    lines = prepare(client, W2, pension, arguments={"explain": [typed]})["result"]["lines"]
    assert name in [line["name"] for line in lines if "rule" in line]


def test_a_difference_is_traced_to_the_document_that_was_left_off(client):
    without = prepare(client, W2)["result"]["federal"]
    filed = {
        name: without[name] for name in ("total_income", "adjusted_gross_income", "tax", "withholding", "balance_due")
    }
    first, *rest = prepare(client, W2, INTEREST, arguments={"filed": filed})["result"]["differences"]
    assert (first["line"], first["difference"], first["amend_by"]) == ("total_income", 900, "2029-04-17")
    assert "1099-INT (document 2), box 1" in first["cause"]
    assert [(one["line"], one["first_cause"]) for one in rest] == [
        (line, "total_income") for line in ("adjusted_gross_income", "tax", "balance_due")
    ]


def test_a_wrong_status_is_the_first_cause(client):
    filed = {"filing_status": "single", "deduction": 15750}
    found = prepare(client, W2, dependents=[{"birth_year": 2018}], arguments={"filed": filed})["result"]["differences"]
    assert [(one["line"], one["first_cause"]) for one in found] == [
        ("filing_status", "filing_status"),
        ("deduction", "filing_status"),
    ]


def test_what_cannot_be_used_is_in_the_headline(client):
    answer = prepare(client, W2 | {"box_12": {"T": 5000}})
    assert "code T" in answer["summary"]["headline"]["note"]
    assert answer["result"]["not_handled"][0]["fact"] == "household.documents[0].box_12.T"


def test_carryovers_are_next_years_last_year(client):
    """IRC 1212(b): 3,000 of a loss of 10,000 is used each year."""
    loss = {"form": "1099-B", "term": "long", "box_1d": 0, "box_1e": 10000}
    carried = prepare(client, W2, loss)["result"]["carryovers"]
    later = prepare(client, W2, year=2026, last_year=carried)["result"]
    assert (later["federal"]["adjusted_gross_income"], later["carryovers"]["long_term_loss"]) == (67000, 4000)


def test_separate_returns_are_chosen_when_they_cost_less(client):
    """IRC 213(a): the floor on one spouse's medical costs is lower on their own income."""
    benefits = {"form": "SSA-1099", "box_5": 0, "medicare_premiums": 45000}
    jobs = [
        W2 | {"box_1": 90000},
        W2 | {"box_1": 110000, "owner": "spouse"},
        {"form": "1098", "owner": "spouse", "box_1": 16000},
    ]
    federal = prepare(client, *jobs, benefits, spouse=FILER)["result"]["federal"]
    assert (federal["filing_status"], federal["wages"]) == ("married_filing_separately", 90000)


def test_the_year_being_filed_is_the_default(client):
    assert client.result(RETURN, household={"filer": FILER, "documents": [W2]})["rule_year"] == 2026


def test_2024_has_no_state_return_and_says_so(client):
    result = prepare(client, W2, year=2024, homes=[{"state": "NY", "locality": "Brooklyn"}])["result"]
    assert (result["states"], result["not_handled"][0]["what"]) == ({}, "the New York return")


def test_no_identity_is_echoed(client):
    secret = {"employer": "Secret Co", "ein": "12-3456789", "employee_ssn": "123-45-6789"}
    answer = json.dumps(prepare(client, W2 | secret, arguments={"filed": {"ssn": "123-45-6789", "wages": 1}}))
    assert "Secret" not in answer
    assert "6789" not in answer
    assert "6789" not in client.refusal(RETURN, household={"filer": FILER}, filed={"wages": "123-45-6789"})["message"]


def business_deduction(envelope):
    return next((line["amount"] for line in envelope["result"]["lines"] if line["name"] == "business_deduction"), 0)


def test_rentals_earn_the_business_deduction_only_as_a_business_and_the_answer_says_so(client):
    """A fifth of 20,000 of profit (IRC 199A(a)), all in the 22% bracket."""
    rentals = [{"rents": 36000, "expenses": 10000, "depreciation": 6000}]
    unsaid = prepare(client, W2, rentals=rentals)
    stated = prepare(client, W2, rentals=rentals, rentals_are_a_business=True)
    assert (business_deduction(unsaid), business_deduction(stated)) == (0, 4000)
    assert unsaid["result"]["federal"]["total_tax"] - stated["result"]["federal"]["total_tax"] == 880
    assert unsaid["result"]["depends_on"][0]["argument"] == "household.rentals_are_a_business"
    assert "earned no business income deduction" in json.dumps(unsaid["summary"])
    assert "earned no business income deduction" not in json.dumps(stated["summary"])
    flat = {"filing_status": "single", "birth_year": 1985, "wages": 70000, "rental_income": 20000, "rule_year": 2025}
    taxable = client.envelope(ESTIMATE, **flat, rentals_are_a_business=True)["result"]["taxable_income"]
    assert taxable == stated["result"]["federal"]["taxable_income"] == 90000 - 15750 - 4000


@pytest.mark.parametrize(
    ("wages", "rental", "deduction"),
    [
        # Past the phase-in, 2.5% of the building's cost is the limit: IRC 199A(b)(2)(B)(ii).
        (400_000, {"rents": 70000, "depreciation": 8000, "building_cost": 220_000}, 5500),
        (400_000, {"rents": 70000, "depreciation": 8000}, 5500),
        # A loss counts in the year that allows it: 26 CFR 1.199A-3(b)(1)(iv).
        (70_000, {"rents": 30000, "depreciation": 5000, "suspended_loss": 10000}, 3000),
    ],
)
def test_the_limits_on_a_rentals_business_deduction(client, wages, rental, deduction):
    answer = prepare(client, W2 | {"box_1": wages}, rentals=[rental], rentals_are_a_business=True)
    assert business_deduction(answer) == deduction


@pytest.mark.parametrize(("wages", "deduction"), [(40_000, 4000), (140_000, 6000)])
def test_a_rental_business_loss_lowers_the_deduction_only_when_it_is_allowed(client, wages, deduction):
    k1 = {"form": "K-1", "entity": "s_corporation", "box_1": 30000, "passive": False}
    rentals = [{"rents": 5000, "depreciation": 15000}]
    answer = prepare(client, W2 | {"box_1": wages}, k1, rentals=rentals, rentals_are_a_business=True)
    assert business_deduction(answer) == deduction


def test_a_state_line_with_no_state_is_for_the_only_one_lived_in(client):
    """Illinois takes 4.95% of 10,000 less its exemption of 2,850."""
    unemployment = {"form": "1099-G", "box_1": 10000, "box_11": 495}
    answer = prepare(client, unemployment, homes=[{"state": "IL"}])
    assert answer["result"]["states"]["IL"]["balance_due"] == 354 - 495
    assert answer["inputs"]["household"]["documents"][0]["states"] == [{"state": "IL", "withheld": 495}]
    for homes in ([], [{"state": "TX"}], [{"state": "IL"}, {"state": "OH", "from": "2025-07-01"}]):
        household = {"filer": FILER, "documents": [unemployment], "homes": homes}
        error = client.refusal(RETURN, household=household, rule_year=2025)
        assert error["field"] == "household.documents[0].states[0].state"


def test_a_scholarship_over_the_tuition_is_income_that_a_dependents_deduction_counts(client):
    """Publication 501: it is earned income for the deduction, which is then 9,200 + 4,000 + 450."""
    student = {"birth_year": 2007, "student": True, "claimed_as_dependent": True}
    tuition = {"form": "1098-T", "box_1": 10000, "box_5": 14000, "student": "filer"}
    result = prepare(client, W2 | {"box_1": 9200, "box_2": 410}, tuition, year=2026, filer=student)["result"]
    federal = result["federal"]
    assert (federal["adjusted_gross_income"], federal["deduction"], federal["balance_due"]) == (13200, 13650, -410)
    assert not result["not_handled"]


def test_a_minister_owes_self_employment_tax_on_pay_and_housing(client):
    """Publication 517: 15.3% of 92.35% of 68,000. The allowance is earnings for the earned income credit too."""
    pay = {"form": "W-2", "box_1": 46000, "box_2": 0, "box_14": {"Housing allowance": 22000}}
    family = {"spouse": FILER, "dependents": [{"birth_year": 2017}, {"birth_year": 2014}], "year": 2026}
    result = prepare(client, pay, **family)["result"]
    lines = {line["name"]: line["amount"] for line in result["lines"]}
    assert (lines["self_employment_tax"], result["federal"]["adjusted_gross_income"]) == (9608, 46000 - 4804)
    assert lines["earned_income_credit"] == pytest.approx((65899 - (68000 - 4804)) * 0.2106, abs=6)
    assert result["depends_on"][0]["argument"] == "household.documents[0].minister"
    for other in (pay | {"minister": False}, pay | {"box_5": 46000}):
        assert prepare(client, other, **family)["result"]["federal"]["adjusted_gross_income"] == 46000


def test_a_first_home_that_begins_within_the_year_makes_the_return_incomplete(client):
    def label(day):
        return prepare(client, W2, homes=[{"state": "NJ", "from": day}])["summary"]["headline"]["label"]

    assert label("2025-09-01").endswith("incomplete")
    assert not label("2019-09-01").endswith("incomplete")


def test_the_estimate_names_what_a_change_or_early_benefits_bring_up(client):
    def gaps(**facts):
        return " ".join(client.result(ESTIMATE, filing_status="single", wages=88000, **facts)["not_modelled"])

    assert "rentals" in gaps(birth_year=1985, what_if=[{"argument": "rental_income", "change": 7300}])
    assert "earnings test" in gaps(birth_year=1963, social_security_benefits=28800)
    assert not gaps(birth_year=1955, social_security_benefits=28800)
