"""Documents become the amounts that their forms' instructions say."""

import json
import subprocess
import sys
from datetime import date
from decimal import Decimal

import pytest

from reckonry.engines.household.sales import is_long_term, years_depreciation
from reckonry.engines.tax.federal import federal_return
from reckonry.law import Law
from reckonry.toolkit.errors import ToolError
from reckonry.tools.household.boxes import IDLE, READ, UNHANDLED, W2_CODES, WITHHELD
from reckonry.tools.household.forms import FORMS, K1_BOXES
from reckonry.tools.household.reading import read_household
from reckonry.tools.household.validation import validated

FILER = {"birth_date": "1980-05-05"}
CHILD = {"birth_date": "2018-03-03"}


def read(*documents, year=2026, **facts):
    return read_household(validated({"filer": FILER, "documents": list(documents), **facts}), Law(year), as_filed=True)


def unit(*documents, year=2026, **facts):
    return read(*documents, year=year, **facts).household.tax_unit(year)


def refused(*documents, **facts):
    with pytest.raises(ToolError) as refusal:
        read(*documents, **facts)
    return refusal.value


def test_every_box_feeds_a_kind_that_exists():
    from reckonry.engines.household.household import KINDS

    uses = {box.use.lstrip("-") for form in FORMS.values() for box in form.boxes.values()} | set(W2_CODES.values())
    uses |= {use for boxes in K1_BOXES.values() for _, use in boxes.values()}
    assert uses - {READ, IDLE, UNHANDLED, WITHHELD} <= KINDS


def test_a_w2s_payroll_boxes_follow_from_box_1_and_box_12():
    filer = unit({"form": "W-2", "box_1": 82000, "box_12": {"D": 6000, "W": 1000, "DD": 9000}}).filer
    assert (filer.wages, filer.retirement_deferrals, filer.payroll_hsa, filer.payroll_wages) == (
        82000,
        6000,
        1000,
        88000,
    )
    assert filer.employers == ((88000, 5456, 88000, 1276),)
    assert filer.has_workplace_plan


@pytest.mark.parametrize(
    "untidy",
    [
        {
            "form": "w2",
            "Box 1": "$82,000.00",
            "box2": "7,100",
            "box_12": [{"code": "d", "amount": "6000"}],
            "box_15": "NY",
        },
        {"form": "Form W-2", "1": 82000, "2": 7100, "box_12a": "D 6,000.00", "box_15": "NY 12-3456789", "box_8": ""},
        '{"form": "W-2", "box_1": 82000, "box_2": 7100, "box_12": "D 6000", "states": {"state": "new york"}}',
    ],
)
def test_a_document_as_people_copy_it_is_the_same_document(untidy):
    tidy = {"form": "W-2", "box_1": 82000, "box_2": 7100, "box_12": {"D": 6000}, "states": [{"state": "NY"}]}
    assert validated({"filer": FILER, "documents": [untidy]}).as_sent()["documents"] == [tidy]


def test_names_and_numbers_are_dropped():
    secret = {"name": "Secret", "ssn": "123-45-6789", "employerEIN": "12-3456789", "address": "1 Secret St"}
    documents = [
        {"form": "W-2", "box_1": 1, "box_a": "123-45-6789", "box_14": {"Secret 123456789": 5}, **secret},
        {"form": "1099-R", "box_1": 1, "payer": "Secret Investments", "account_number": "123456789"},
        {"form": "1099-B", "rows": "Name,Account,Proceeds,Cost basis,Term\nSecret,123456789,5,4,Long-term\n"},
        {"form": "1099-C", "box_4": "Secret"},
    ]
    sent = json.dumps(validated({"filer": FILER | secret, "documents": documents, **secret}).as_sent())
    assert "ecret" not in sent
    assert "6789" not in sent


@pytest.mark.parametrize(
    "document",
    [{"form": "W-2", "box_1": "123-45-6789"}, {"form": "123-45-6789"}, {"form": "W-2", "123-45-6789": 1},
     {"form": "W-2", "box_1": 123456789}, {"form": "W-2", "box_12": {"123-45-6789": 1}}],
)  # fmt: skip
def test_a_refusal_repeats_no_number(document):
    body = json.dumps(refused(document).body())
    assert "6789" not in body
    assert "household.documents[0]" in body


def test_a_box_that_the_form_lacks_is_refused_with_the_forms_own():
    assert "A 1099-INT accepts only: form, box_1, box_2" in refused({"form": "1099-INT", "box_1a": 5}).message


def test_a_document_is_checked_against_itself():
    w2 = {"form": "W-2", "box_1": 50000, "box_3": 50000, "box_4": 3900}
    assert [doubt.path for doubt in read(w2, w2).doubts] == ["documents[0].box_4", "documents[1]", "documents[1].box_4"]


def test_a_box_that_is_not_used_is_named():
    assert [one.path for one in read({"form": "W-2", "box_1": 9, "box_8": 5}, {"form": "1099-Q"}).unused] == [
        "documents[0].box_8",
        "documents[1]",
    ]


@pytest.mark.parametrize(
    ("rows", "by_state"),
    [
        ([("NY", 100000), ("NJ", 100000)], {"NY": 100000}),  # The home state's line repeats the pay.
        ([("NY", 60000), ("NJ", 40000)], {"NY": 60000, "NJ": 40000}),
        ([("NY", 30000), ("NJ", 100000)], {"NY": 30000, "NJ": 70000}),
        ([("NY", 30000)], {"NY": 30000, None: 70000}),
    ],
)
def test_pay_is_placed_where_it_was_earned(rows, by_state):
    w2 = {"form": "W-2", "box_1": 100000, "states": [{"state": state, "income": income} for state, income in rows]}
    entries = read(w2, homes=[{"state": "NJ"}]).household.entries
    assert {entry.state: entry.amount for entry in entries if entry.kind == "wages"} == by_state


@pytest.mark.parametrize(
    ("boxes", "taxable", "early"),
    [
        ({"box_7": "1", "box_2a": 10000}, 10000, 10000),
        ({"box_7": "1", "box_2a": 10000, "rolled_over": 4000, "exception_amount": 1000}, 6000, 5000),
        ({"box_7": "G"}, 0, 0),
        ({"box_7": "2", "ira": True, "converted": 10000}, 10000, 0),
        ({"box_7": 7, "box_2a": 0}, 0, 0),
    ],
)
def test_a_1099_r(boxes, taxable, early):
    filer = unit({"form": "1099-R", "box_1": 10000, **boxes}).filer
    assert (filer.retirement_income, filer.early_withdrawals) == (taxable, early)


def test_a_gift_from_an_ira_needs_the_age_of_70_and_a_half():
    gift = {"form": "1099-R", "box_1": 10000, "box_7": "7", "ira": True, "to_charity": 4000}
    assert unit(gift, filer={"birth_date": "1956-06-30"}).filer.ira_withdrawals == 6000
    assert unit(gift, filer={"birth_date": "1956-07-01"}).filer.ira_withdrawals == 10000


def test_a_brokers_file():
    rows = (
        "Realized gains for account 1234\n\nSymbol,Date Acquired,Date Sold,Proceeds,Cost Basis,Disallowed Loss\n"
        'AAA,01/15/2025,01/15/2026,"$1,500.00","$1,000.00",--\nBBB,01/15/2025,01/16/2026,$700.00,$1000.00,$100.00\n'
        "Total,,,2200,2000,100\n"
    )
    sold = unit({"form": "1099-B", "rows": rows})
    assert (sold.short_term_capital_gains, sold.long_term_capital_gains) == (500, -200)


def test_too_many_documents_or_lots_are_refused():
    assert "the most is 200" in refused(*[{"form": "W-2"}] * 201).message
    lots = {"form": "1099-B", "term": "long", "rows": [{"box_1d": 1}] * 2501}
    assert "over 5,000 lots" in refused(lots, lots).message


def test_a_year_from_the_last_day_of_february():
    """Rev. Rul. 66-7."""
    assert not is_long_term(date(2023, 2, 28), date(2024, 2, 29))
    assert is_long_term(date(2024, 2, 29), date(2025, 3, 1))


@pytest.mark.parametrize(
    ("placed", "percent"), [("2026-01-20", "3.485"), ("2026-12-01", "0.152"), ("2019-04-01", "3.636")]
)
def test_depreciation_follows_publication_527s_table(placed, percent):
    assert round(years_depreciation(Decimal(100), date.fromisoformat(placed), 2026), 3) == Decimal(percent)


def test_a_1099_nec_is_within_the_receipts_of_its_owners_business():
    nec = {"form": "1099-NEC", "box_1": 30000}
    assert unit(nec).filer.self_employment_income == 30000
    assert unit(nec, businesses=[{"expenses": 4000}]).filer.self_employment_income == 26000
    assert unit(nec, businesses=[{"receipts": 50000, "expenses": 4000}]).filer.self_employment_income == 46000


@pytest.mark.parametrize(
    ("facts", "status"),
    [
        ({}, "single"),
        ({"dependents": [CHILD]}, "head_of_household"),
        ({"dependents": [CHILD | {"months_at_home": 3}]}, "single"),
        ({"dependents": [{"birth_year": 1950, "relationship": "parent", "months_at_home": 0}]}, "head_of_household"),
        ({"dependents": [{"birth_year": 1950, "relationship": "unrelated"}]}, "single"),
        ({"spouse": FILER}, "married_filing_jointly"),
        ({"spouse": FILER | {"died_on": "2026-02-01"}, "dependents": [CHILD]}, "married_filing_jointly"),
        ({"spouse": {"died_on": "2024-02-01"}, "dependents": [CHILD]}, "qualifying_surviving_spouse"),
        ({"spouse": {"died_on": "2023-02-01"}, "dependents": [CHILD]}, "head_of_household"),
        ({"spouse": {"lived_apart": "last_six_months"}, "dependents": [CHILD]}, "head_of_household"),
        ({"spouse": {"lived_apart": "all_year"}}, "married_filing_separately"),
    ],
)
def test_the_status_follows_publication_501(facts, status):
    assert read({"form": "W-2", "box_1": 60000}, **facts).household.status == status


def test_a_status_that_the_facts_rule_out_is_refused():
    assert refused(filing_status="single", spouse=FILER).code == "BUSINESS_RULE"
    assert refused(filing_status="head_of_household").field == "household.filing_status"


@pytest.mark.parametrize(
    ("person", "counts"),
    [
        (CHILD, (1, 0, 1, 0, 1)),
        (CHILD | {"has_ssn": False}, (0, 1, 0, 1, 1)),
        (CHILD | {"claim_released": True}, (0, 0, 1, 0, 1)),
        (CHILD | {"claim_received": True, "months_at_home": 2}, (1, 0, 0, 0, 0)),
        ({"birth_year": 2005, "student": True, "gross_income": 9000}, (0, 1, 1, 0, 0)),
        ({"birth_year": 2005, "gross_income": 9000}, (0, 0, 0, 0, 0)),
    ],
)
def test_who_counts_for_which_credit(person, counts):
    from reckonry.engines.household.dependents import qualifying

    reading = read(dependents=[person])
    assert qualifying(reading.household.dependents, reading.standings) == counts


def test_a_changed_household_comes_back_in_the_public_form():
    facts = validated({"filer": FILER, "homes": [{"state": "CA"}, {"state": "tx", "from": "7/1/26"}]})
    assert facts.adding(contributions=[{"account": "HSA", "amount": "$500"}]).as_sent() == {
        "filer": FILER,
        "homes": [{"state": "CA"}, {"state": "TX", "from": "2026-07-01"}],
        "contributions": [{"account": "hsa", "amount": 500}],
    }


def test_a_tool_that_takes_a_household_does_not_load_its_model():
    probe = "import sys, reckonry.tools.tax.takes_household as t; t.TakesHousehold(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert "reckonry.tools.household.facts" not in loaded


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Sold,Proceeds,Basis\nA,1/5/26,10,4\nA subtotal,,10,4\nB,1/5/26,20,5\nB,1/6/26,30,6\n"
        "B in all,,50,11\nAll,,60,15",
        "Name,Proceeds,Basis\nTotal Market Fund,10,4\nB,20,5\nB,30,6\nTotal long-term,60,15",
    ],
)
def test_a_brokers_subtotals_are_not_lots(rows):
    assert unit({"form": "1099-B", "term": "long", "rows": rows}).long_term_capital_gains == 45


def test_a_lot_needs_its_proceeds_and_says_when_it_lacks_its_cost():
    lots = {"form": "1099-B", "term": "long"}
    assert refused(lots | {"rows": "Name,Proceeds,Basis\nA,n/a,4"}).field == "household.documents[0].rows[0].box_1d"
    assert read(lots | {"rows": "Name,Proceeds,Basis\nA,9,unknown"}).unused[0].moves_the_balance


def test_a_separate_filers_own_payments_are_not_halved():
    facts = {"filing_status": "mfs", "spouse": FILER, "paid": {"charity_cash": 900}, "payments": [{"amount": 500}]}
    separate = unit(**facts)
    assert (separate.charity, separate.estimated_payments[0].amount) == (900, 500)


def test_box_7_stands_for_tips_only_in_the_year_without_a_code():
    w2 = {"form": "W-2", "box_1": 30000, "box_3": 22000, "box_7": 8000}
    assert [unit(w2, year=year).filer.tips for year in (2025, 2026)] == [8000, 0]


def test_a_policys_months():
    month = {"premium": 500, "benchmark": 600, "advance": 100}
    by_month = {"form": "1095-A", "months": [month | {"month": name} for name in ("January", "Feb", 3)]}
    in_all = {"form": "1095-A", "premium": 1500, "benchmark": 1800, "advance": 300, "months_covered": 3}
    assert unit(by_month).marketplace == ((1, 500, 600, 100),) * 3
    assert unit(in_all).marketplace == ((3, 1500, 1800, 300),)
    assert unit(by_month, by_month).marketplace == ((1, 1000, 600, 200),) * 3


def test_a_k1s_coded_boxes():
    coded = {"box_14": {"A": 50000, "C": 90000}, "box_19": "A 20,000", "box_20": "Z* STMT", "box_18": {"C": 40}}
    reading = read({"form": "K-1", "entity": "partnership", "box_1": 40000, "box_4a": 10000, **coded})
    assert (reading.household.total("self_employment_income"), reading.unused) == (50000, [])


@pytest.mark.parametrize(
    ("label", "deducted"), [("CA SDI", 900), ("CA VPDI", 0), ("Long-term disability", 0), ("NJ DI P.P.", 0)]
)
def test_only_a_states_own_disability_fund_is_a_tax(label, deducted):
    """Schedule A's instructions for line 5a, and Rev. Rul. 81-194."""
    job = {"form": "W-2", "box_1": 90000, "box_14": {label: 900}, "box_15": "CA", "box_17": 4000}
    assert unit(job, homes=[{"state": "CA"}]).state_income_taxes_paid == 4000 + deducted


def test_schedule_a_has_last_years_state_balance_and_used_goods():
    """Its instructions for lines 5a and 12. Goods are no cash, so IRC 170(p) gives nothing for them."""
    job = {"form": "W-2", "box_1": 100000, "box_15": "IL", "box_17": 4000}
    paid = {"earlier_state_tax": 700, "charity_goods": 900, "other_adjustments": 20000}
    filed = federal_return(Law(2026), unit(job, homes=[{"state": "IL"}], paid=paid))
    assert (filed.adjusted_gross_income, filed.taxes_deduction, filed.charity_deduction) == (80000, 4700, 900 - 400)
    assert (filed.itemizes, filed.charity_without_itemizing) == (False, 0)
