"""The search for savings: what it must never offer or overstate, and seeded households against the other tools."""

from datetime import date

import pytest

from reckonry.law import Law
from reckonry.toolkit.paths import with_value
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.filing import Filing, Return
from tests.support.brute_force import brute_force
from tests.support.savers import answer, broken_limits, gap_to_the_returns, gaps_to_the_other_tools, saver

FILING, JANUARY = date(2027, 2, 1), date(2026, 1, 5)
ADULT = {"birth_date": "1985-06-15"}


def found(household, today=JANUARY, **more):
    arguments = {"household": {"filer": ADULT} | household, "rule_year": 2026, "look_ahead": False} | more
    return answer("find_tax_savings", arguments, today)


def moves(household, today=JANUARY, **more):
    return {move["name"]: move for move in reversed(found(household, today, **more)["moves"])}


def job(pay=100_000, **more):
    return {"form": "W-2", "box_1": pay, "box_2": pay // 4, **more}


@pytest.mark.parametrize("seed", range(25))
def test_each_changed_household_gives_its_saving_within_the_limits_and_the_cash(seed):
    arguments, today = saver(seed)
    result = answer("find_tax_savings", arguments, today)
    for priced in (*result["moves"], result["together"]):
        assert gap_to_the_returns(result, priced, today) < 0.01
        assert broken_limits(priced, result["rule_year"], today) == []
        assert priced["cash_needed"] <= arguments.get("cash_available", 1e9)
        assert priced["saving"] == pytest.approx(sum(priced["saving_parts"].values()))
    assert all(move["deadline"] >= today.isoformat() for move in result["moves"])


@pytest.mark.parametrize(
    ("part", "seeds"),
    [
        ("payroll", [0, 12, 23, 26, 30]),
        ("medicare", [21, 138, 199, 214, 253]),
        ("loan_payments", [7, 18, 42, 61, 5338]),
    ],
)
def test_the_parts_that_no_return_shows_are_those_of_the_tools_for_them(part, seeds):
    for arguments, today in map(saver, seeds):
        result = answer("find_tax_savings", arguments, today)
        assert any(move["saving_parts"][part] for move in result["moves"])
        for priced in (*result["moves"], result["together"]):
            assert max(gaps_to_the_other_tools(arguments, result, priced, today).values()) < 0.02


# In 8, separate returns win only once a deposit is made. In 1820, a solo 401(k) shuts out two IRAs and beats them.
@pytest.mark.parametrize("seed", [8, *range(27, 33), 1820])
def test_brute_force_does_not_beat_the_best_set(seed):
    arguments, today = saver(seed)
    outcome = brute_force(arguments, today, answer("find_tax_savings", arguments, today), points=60)
    assert outcome.lead <= 25
    assert outcome.gap < 0.01


def test_a_figure_in_depends_on_is_what_sending_that_fact_gives():
    sent = [saver(seed) for seed in range(100, 160)]
    shown = [(*one, depends) for one in sent for depends in answer("find_tax_savings", *one).get("depends_on", ())]
    assert shown
    for arguments, today, depends in shown:
        other = arguments
        for path, value in (depends.get("also", {}) | {depends["argument"]: depends["otherwise"]}).items():
            other = with_value(other, path, value)
        assert depends["answer"].endswith(whole_dollars(answer("find_tax_savings", other, today)["together"]["saving"]))


def test_separate_returns_are_not_advised_only_to_put_off_more_tax():
    # Apart, each dollar deferred saves a higher rate this year, but the two returns cost 1,766 more for good.
    together = answer("find_tax_savings", *saver(1962))["together"]
    assert "spouse_household" not in together
    assert together["saving_for_good"] > 0


@pytest.mark.parametrize(
    ("today", "open_then"),
    [
        (date(2026, 12, 1), {"workplace_plan", "hsa", "hsa_through_payroll", "sep_ira", "solo_401k", "roth_ira"}),
        (date(2027, 4, 15), {"hsa", "sep_ira", "solo_401k", "roth_ira"}),
        (date(2027, 4, 16), {"sep_ira"}),
        (date(2027, 10, 16), set()),
    ],
)
def test_a_move_closes_with_its_deadline(today, open_then):
    filer = ADULT | {"hsa_coverage": "self_only"}
    household = {"filer": filer, "documents": [job(retirement_plan=True)], "businesses": [{"receipts": 20_000}]}
    assert moves(household, today).keys() == open_then


def test_a_deferral_comes_only_from_the_pay_that_is_left():
    # 30 of 365 days of 100,000, less 7.65% of payroll tax.
    assert moves({"documents": [job(retirement_plan=True)]}, date(2026, 12, 1))["workplace_plan"]["amount"] == 7_590


@pytest.mark.parametrize(
    ("born", "boxes", "room"),
    [
        (1970, job(box_12={"D": 4_000, "AA": 500}), 28_000),
        (1970, job(200_000, box_12={"D": 4_000}), 20_500),  # IRC 414(v)(7): the catch-up must be Roth.
        (1985, job(box_5=110_000), 14_500),
        (1985, job(box_12={"E": 24_500, "G": 500}), 24_000),
        (1985, job(retirement_plan=False), None),
        (1985, job(box_12={"S": 5_000}), None),
    ],
)
def test_the_room_in_a_plan_at_work(born, boxes, room):
    move = moves({"filer": {"birth_year": born}, "documents": [boxes]}).get("workplace_plan", {})
    assert move.get("amount") == room


def test_a_plan_that_no_w2_shows_is_tried_both_ways():
    (depends,) = found({"documents": [job(150_000)]})["depends_on"]
    assert (depends["argument"], depends["otherwise"]) == ("job_offers_plan", False)


def test_a_deferral_is_all_put_off_and_an_hsa_is_not():
    own = moves({"filer": ADULT | {"hsa_coverage": "self_only"}, "documents": [job(160_000, box_12={"W": 400})]})
    plan, hsa = own["workplace_plan"], own["hsa_through_payroll"]
    assert (plan["deferred"], plan["saving_for_good"]) == (plan["saving"], 0)
    assert (hsa["amount"], hsa["deferred"], hsa["saving_parts"]["payroll"]) == (4_000, 0, 306)


def test_pay_outside_social_security_saves_only_medicare_tax():
    household = {"filer": ADULT | {"hsa_coverage": "self_only"}, "documents": [job(box_3=0, box_12={"W": 400})]}
    assert moves(household)["hsa_through_payroll"]["saving_parts"]["payroll"] == 58


def test_there_is_no_hsa_on_medicare():
    assert "hsa" not in moves({"filer": {"birth_year": 1958, "hsa_coverage": "self_only"}, "documents": [job()]})


def test_spouses_who_file_apart_share_one_family_hsa_limit():
    adult = ADULT | {"hsa_coverage": "family"}
    household = {"filing_status": "married_filing_separately", "filer": adult, "spouse": adult}
    household |= {"documents": [job(), job(owner="spouse")]}
    steps = found(household, FILING, student_loans=[{"plan": "rap", "balance": 9e4, "expects_forgiveness": True}])
    assert sum(step["amount"] for step in steps["together"]["moves"] if step["name"] == "hsa") == 8_750


def test_the_care_credit_can_beat_the_account():
    # At 12% and 7.65%, 3,000 in the account saves 590. The credit on it is 35%.
    household = {"dependents": [{"birth_year": 2022, "care_expenses": 3_000}], "documents": [job(70_000, box_10=3_000)]}
    move = moves(household, date(2025, 11, 15))["dependent_care_credit"]
    assert move["saving"] == pytest.approx(1_050 - 590, abs=40)
    assert "only_if" in move


def test_lower_payments_on_a_loan_that_must_be_repaid_do_not_justify_more_tax():
    household = {"spouse": ADULT, "documents": [job(60_000), job(140_000, owner="spouse")]}
    result = found(household, FILING, cash_available=0, student_loans=[{"plan": "rap", "balance": 150_000}])
    (move,) = result["moves"]
    assert (move["name"], move["deferred"]) == ("file_separately", 17_000)
    assert move["saving_for_good"] == pytest.approx(-1_149, abs=6)
    assert result["together"]["moves"] == []
    assert result["depends_on"][0]["argument"] == "student_loans[0].expects_forgiveness"


def test_two_separate_returns_share_what_was_paid():
    household = {"spouse": ADULT, "documents": [job(60_000), job(140_000, owner="spouse")]}
    loans = [{"plan": "ibr", "balance": 150_000, "expects_forgiveness": True}]
    move = moves(household | {"paid": {"property_taxes": 9_000}}, FILING, student_loans=loans)["file_separately"]
    assert move["household"]["paid"] == move["spouse_household"]["paid"] == {"property_taxes": 4_500}


def test_separate_filers_are_told_to_file_jointly():
    household = {"filing_status": "married_filing_separately", "spouse": ADULT}
    move = moves(household | {"documents": [job(60_000), job(140_000, owner="spouse")]}, FILING)["file_jointly"]
    assert move["saving"] == pytest.approx(5_020 + 22_334 + 135 - 26_340, abs=6)


def test_a_gift_that_costs_more_than_it_saves_is_not_offered():
    forms = [{"form": "SSA-1099", "box_5": 36_000}, {"form": "1099-R", "box_1": 85_000, "box_7": "7", "ira": True}]
    result = found({"filer": {"birth_year": 1950}, "documents": forms})
    assert result["cliffs"][0]["room"] == -6_600
    assert result["together"]["moves"] == []


def test_a_conversion_stops_at_a_cliff_and_is_told_as_a_cost():
    forms = [{"form": "SSA-1099", "box_5": 36_000}, {"form": "1099-R", "box_1": 75_525, "box_7": "7", "ira": True}]
    move = moves({"filer": {"birth_year": 1950, "ira_balance": 500_000}, "documents": forms})["roth_conversion"]
    assert (move["amount"], move["effect"]) == (2_875, "pays_later")
    assert move["saving"] == -move["cash_needed"] == pytest.approx(-2_875 * 1.06 * 0.22, abs=11)


def test_a_loss_that_would_be_a_wash_sale_is_left_alone():
    lots = [{"symbol": "X", "value": 5_000, "basis": 9_000, "acquired": "2022-01-10"}]
    recent = {"symbol": "X", "value": 500, "basis": 490, "acquired": "2025-12-20"}
    assert moves({"documents": [job()]}, holdings=lots)["harvest_losses"]["lots"][0]["gain"] == -3_000
    assert "harvest_losses" not in moves({"documents": [job()]}, holdings=[*lots, recent])


@pytest.mark.parametrize(("state", "is_open"), [("GA", True), ("IL", False)])
def test_some_states_count_a_529_deposit_until_filing(state, is_open):
    household = {"dependents": [{"birth_year": 2015}], "homes": [{"state": state}], "documents": [job()]}
    assert ("529_plan" in moves(household, FILING)) == is_open


def test_a_states_own_cliff_is_found():
    # N.J.S.A. 54A:6-10(b): the pension exclusion shrinks by steps over 100,000.
    pension = {"form": "1099-R", "box_1": 99_000, "box_7": "7"}
    result = found({"filer": {"birth_year": 1955}, "homes": [{"state": "NJ"}], "documents": [pension]})
    assert (result["cliffs"][0]["limit"], result["cliffs"][0]["room"]) == (100_000, 1_000)


def test_many_lots_come_back_as_totals_that_give_the_same_return():
    rows = [
        {"box_1b": f"{2024 + lot % 3}-01-05", "box_1c": "2026-06-01", "box_1d": 1_000 + lot * 7.25, "box_1e": 1_500}
        | ({"box_1f": 40} if lot % 5 == 0 else {"box_1g": 11})
        for lot in range(300)
    ]
    household = {"filer": ADULT, "documents": [job(), {"form": "1099-B", "rows": rows}]}
    shorter = found(household)["household"]
    assert len(shorter["documents"][1]["rows"]) <= 4
    first, second = (answer("prepare_tax_return", {"household": one})["federal"] for one in (household, shorter))
    assert first | {"why_this_status": ""} == second | {"why_this_status": ""}


def test_the_year_ahead_drops_what_happens_once():
    sale = {"form": "1099-B", "term": "long", "box_1d": 50_000, "box_1e": 70_000}
    household = {"documents": [job(), sale], "contributions": [{"account": "roth_ira", "amount": 7_500}]}
    ahead = found(household, FILING, look_ahead=True)["year_ahead"]
    assert ahead["household"]["last_year"]["long_term_loss"] == 17_000
    assert (ahead["rule_year"], ahead["adjusted_gross_income"]) == (2027, 97_000)
    assert "roth_ira" in {move["name"] for move in ahead["moves"]}


def test_it_says_so_when_nothing_is_worth_doing(client):
    household = {"filer": {"birth_year": 1950}, "documents": [{"form": "SSA-1099", "box_5": 24_000}]}
    envelope = client.envelope("find_tax_savings", household=household)
    assert "nothing that is still open is worth doing" in envelope["summary"]["verdict"]
    assert envelope["result"]["moves"] == envelope["result"]["together"]["moves"] == []


def test_too_many_documents_are_refused(client):
    household = {"filer": ADULT, "documents": [{"form": "1099-INT", "box_1": bank + 1} for bank in range(61)]}
    assert client.refusal("find_tax_savings", household=household)["field"] == "household.documents"


@pytest.mark.parametrize("pay", range(126_000, 126_400, 50))
def test_rounding_never_lets_a_state_deduct_its_own_income_tax(pay):
    # Md. Code, Tax-Gen. 10-218(b)(3): the federal itemized deductions, less the state and local income tax in them.
    documents = [job(pay), {"form": "1098", "box_1": 22_000}]
    household = {"filer": ADULT, "homes": [{"state": "MD"}], "documents": documents, "paid": {"property_taxes": 11_000}}
    lines = answer("prepare_tax_return", {"household": household})["states"]["MD"]["lines"]
    (itemized,) = [line["amount"] for line in lines if line["label"].startswith("Itemized")]
    assert itemized == pytest.approx(-33_000, abs=1)


def test_an_ira_deduction_that_rests_on_a_silent_w2_says_so():
    (depends,) = found({"documents": [job(95_000)]}, FILING)["depends_on"]
    assert (depends["argument"], depends["decision"]) == (
        "household.documents[0].retirement_plan",
        "nothing is worth doing",
    )


def test_gifts_from_an_ira_are_tried_when_a_1099_r_does_not_say_what_paid_it():
    household = {"filer": {"birth_year": 1950}, "paid": {"charity_cash": 6_000}}
    pension = {"form": "1099-R", "box_1": 120_000, "box_7": "7"}
    assert found(household | {"documents": [pension]})["depends_on"][0]["argument"] == "household.documents[0].ira"
    # The 1,000 that was deductible anyway aside, 5,000 and 6% of 6,000 of the senior deduction, at 22%.
    move = moves(household | {"documents": [pension | {"ira": True}]})["give_from_ira"]
    assert move["saving_parts"]["federal"] == pytest.approx(1_179, abs=12)


@pytest.mark.parametrize(
    ("filer", "more", "name"),
    [
        ({"ira_balance": 400_000}, {}, "roth_conversion"),
        ({}, {"holdings": [{"value": 90_000, "basis": 30_000, "term": "long"}]}, "harvest_gains"),
    ],
)
def test_income_is_raised_to_the_floor_of_the_health_subsidy(filer, more, name):
    # IRC 36B(c)(1)(A): 15,650 for one. At that income 2.1% is expected, so 12,000 less 329 is paid.
    documents = [{"form": "1099-INT", "box_1": 12_000}, {"form": "1095-A", "premium": 12_000, "benchmark": 12_000}]
    together = found({"filer": ADULT | filer, "documents": documents}, **more)["together"]
    assert [(step["name"], step["amount"]) for step in together["moves"]] == [(name, 3_650)]
    assert together["saving"] == 11_671


def test_a_deposit_over_its_limit_is_taken_back():
    # IRC 408A(c)(3) allows no Roth deposit at this income, and 4973 charges 6% of it.
    household = {"documents": [job(190_000, retirement_plan=True)]}
    together = found(household | {"contributions": [{"account": "roth_ira", "amount": 7_500}]}, FILING)["together"]
    assert [(step["name"], step["amount"]) for step in together["moves"]] == [("take_back_excess", 7_500)]
    assert (together["saving_for_good"], "contributions" in together["household"]) == (450, False)


def test_an_s_corporation_can_pay_a_quarter_of_its_owners_salary():
    # IRC 404(h)(1)(C). At 24%, less the fifth that the business income deduction would have taken.
    documents = [job(70_000, retirement_plan=False), {"form": "K-1", "entity": "s_corporation", "box_1": 90_000}]
    move = moves({"documents": documents}, FILING)["corporations_plan"]
    assert (move["amount"], move["deadline"], move["saving"]) == (17_500, "2027-03-15", 17_500 * 0.8 * 0.24)
    assert "only_if" in moves({"documents": documents})["workplace_plan"]


def test_a_small_excess_is_cut_from_the_move_that_made_it():
    # IRC 219(b)(5): the spouse's IRA is a dollar over 7,500, which is no fault of the filer's Roth.
    facts = {"filer": ADULT, "spouse": ADULT, "filing_status": "married_filing_jointly", "documents": [job(30_000)]}
    asked = TaxSavings.model_validate({"household": facts})
    filing = Filing(asked, Law(2026), FILING, [Return(asked.household)])
    by_name = {(move.name, move.owner): move for move in filing.moves if not move.fits}
    plan = {by_name["traditional_ira", "spouse"]: 7_501, by_name["roth_ira", "filer"]: 5_000}
    assert list(filing.within_limits(plan).values()) == [7_500, 5_000]


@pytest.mark.parametrize(
    "work",
    [
        {"documents": [job(60_000), job(90_000, owner="spouse")]},
        {"documents": [job(60_000)], "businesses": [{"owner": "spouse", "receipts": 90_000}]},
    ],
)
def test_a_plan_that_one_spouse_joins_ends_the_others_ira_deduction_apart(work):
    # IRC 219(g)(3)(B)(iii): on a separate return it is gone at 10,000 of income.
    household = {"filing_status": "married_filing_separately", "spouse": ADULT} | work
    household |= {"contributions": [{"account": "trad_ira", "amount": 5_000}]}
    open_to_them = found(household)["moves"]
    move = next(
        one for one in open_to_them if one["name"] in ("workplace_plan", "solo_401k") and one["owner"] == "spouse"
    )
    lines = answer("prepare_tax_return", {"household": move["household"], "rule_year": 2026})["lines"]
    assert not any(line["amount"] for line in lines if line.get("name") == "ira_deduction")
