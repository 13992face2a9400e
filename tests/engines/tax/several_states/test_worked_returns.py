"""Returns in two states, each worked from the forms with the rates of 2026."""

from datetime import date
from decimal import Decimal

import pytest

from reckonry.engines.household import Entry
from reckonry.engines.household.entries import Payment
from reckonry.engines.tax.state_balances import StateBalance
from reckonry.engines.tax.state_payments import LastYear, state_payments
from reckonry.law import Law
from tests.support.moves import WHOLE_YEAR, home, household, income, owed, pay, taxes_of


def near(amount):
    return pytest.approx(Decimal(str(amount)), abs=Decimal("0.02"))


def resident_tax(state, *entries):
    return float(owed(state, *entries)[state[:2]].income_tax)


def test_new_york_prorates_the_tax_on_a_couples_whole_income_and_new_jersey_its_credit():
    states = owed("NJ", pay(90_000, "NY"), pay(30_000, owner="spouse"))
    both = (pay(90_000), pay(30_000, owner="spouse"))
    assert states["NY"].income_tax == near(0.75 * resident_tax("NY", *both))
    assert states["NJ"].other_state_credit == near(0.75 * resident_tax("NJ", *both))


def test_illinois_prorates_the_exemption_and_indiana_credits_its_own_rate():
    states = owed("IN Lake County", pay(60_000, "IL"), pay(20_000, "IN"))
    assert states["IL"].income_tax == near((60_000 - 2_925 * 0.75) * 0.0495)
    assert states["IN"].other_state_credit == near(60_000 * 0.0295)
    assert states["IN"].local_tax == near(79_000 * 0.015)


def test_california_taxes_its_share_at_the_rate_on_all_income():
    moved = owed([home("CA"), home("TX", 7)], pay(120_000))["CA"]
    assert (moved.residency, moved.income_tax) == ("part_year", near(resident_tax("CA", pay(120_000)) * 181 / 365))


def test_massachusetts_prorates_a_movers_exemption_by_days_and_not_the_payroll_tax():
    states = owed([home("MA"), home("NH", 3, 15)], pay(40_000, "MA"), pay(90_000, "NH"))
    assert states["MA"].income_tax == near((40_000 - 2_000 - 4_400 * 73 / 365) * 0.05)


def test_pennsylvania_takes_the_deferrals_of_the_job_that_was_there():
    deferred = income("retirement_deferrals", 5_000, "PA")
    states = owed("NY", pay(45_000, "PA"), deferred, pay(70_000, "NY"), income("retirement_deferrals", 9_000, "NY"))
    assert states["PA"].income_tax == near(50_000 * 0.0307)


def test_a_change_to_the_pay_goes_where_the_pay_is():
    deferred = (Entry("wages", Decimal(-10_000)), Entry("retirement_deferrals", Decimal(10_000)))
    assert owed("TX", pay(90_000, "IL"), *deferred)["IL"].income_tax == near((80_000 - 2_925) * 0.0495)


def test_a_gain_is_taxed_by_the_home_of_the_day_on_which_it_was_made():
    homes = [home("IL"), home("FL", 7)]
    before, after = (
        owed(homes, income("long_term_capital_gains", 50_000, period=(day, day)))["IL"].income_tax
        for day in (date(2026, 6, 30), date(2026, 7, 1))
    )
    assert (before, after) == (near((50_000 - 2_925) * 0.0495), 0)


def test_the_sale_of_a_building_is_taxed_where_it_stands():
    states = owed("FL", pay(100_000), income("long_term_capital_gains", 100_000, "NC"))
    assert states["NC"].income_tax == near((200_000 - 12_750) * 0.5 * 0.0399)


def test_a_mover_who_keeps_the_old_job_is_credited_only_for_the_months_after():
    job = pay(146_000, "NY", period=WHOLE_YEAR)
    states = owed([home("NY"), home("NJ", 3, 15)], job)
    assert states["NY"].income_tax == near(resident_tax("NY", pay(146_000)))
    assert (states["NJ"].income_tax, states["NY"].other_state_credit) == (0, 0)


def test_three_states_are_credited_each_apart():
    states = owed("CO", pay(50_000, "IL"), pay(30_000, "PA"), pay(20_000))
    colorado = (100_000 - 16_100) * 0.044
    assert states["CO"].other_state_credit == near(colorado * 0.5 + 30_000 * 0.0307)


def test_between_california_and_arizona_the_state_of_work_gives_the_credit():
    states = owed("AZ", pay(100_000, "CA"))
    arizona = (100_000 - 16_100) * 0.025
    assert (states["AZ"].income_tax, states["AZ"].other_state_credit) == (near(arizona), 0)
    assert states["CA"].other_state_credit == near(arizona)


def test_reciprocity_covers_pay_and_not_rent():
    states = owed("IN Clark County", pay(90_000, "MI"), income("rental_income", 10_000, "MI"))
    assert states["MI"].income_tax == near((10_000 - 5_900 * 0.1) * 0.0425)


@pytest.mark.parametrize(
    ("lives", "works", "remote", "share"),
    [
        ("FL", "NY", 60, 100),
        ("FL", "NY", 100, None),  # With no day in New York, none is New York's.
        ("FL", "IL", 60, 40),
        ("NY", "NJ", 60, 100),  # New Jersey turns the rule on the residents of states that have it.
        ("FL", "NJ", 60, 40),
        ("FL", "PA", 100, 100),
    ],
)
def test_days_worked_at_home(lives, works, remote, share):
    taxes = taxes_of(household(lives, pay(100_000, works, remote_percent=Decimal(remote))))
    assert [filed.sheet.share * 100 for filed, _ in taxes.other_states] == ([share] if share else [])


def test_a_home_that_credits_only_the_days_at_the_office_says_so():
    taxes = taxes_of(household("CO", pay(100_000, "NY", remote_percent=Decimal(60))))
    assert taxes.state.other_state_credit == near((100_000 - 16_100) * 0.044 * 0.4)
    assert "New York taxes the days worked at home" in " ".join(taxes.state_not_modelled)


@pytest.mark.parametrize(
    ("lives", "works", "local_tax"),
    [
        ("NJ", "NY New York City", 0),
        ("CT", "NY Yonkers", 0.005 * 80_000),
        ("NJ", "PA Philadelphia", 0.034275 * 80_000),
        ("OH", "MI Detroit", 0.012 * (80_000 - 600)),
        ("KS", "MO Kansas City", 0.01 * 80_000),
        ("IN", "KY Louisville", 0.0145 * 80_000),
        ("KY", "IN Clark County", 0.02 * 80_000),
        ("KY", "OH Cincinnati", 0.018 * 80_000),
    ],
)
def test_what_a_city_takes_from_a_commuter(lives, works, local_tax):
    assert owed(lives, pay(80_000, works))[works[:2]].local_tax == near(local_tax)


@pytest.mark.parametrize(
    ("lives", "works", "local_tax"),
    [
        ("OH Columbus", "OH Cincinnati", 0.025 * 80_000),  # 1.8% there, and the other 0.7% at home
        ("OH Cincinnati", "OH Columbus", 0.025 * 80_000),
        ("OH Shaker Heights", "OH Cleveland", (0.025 + 0.0225 - 0.5 * 0.01) * 80_000),
        ("PA Pittsburgh", "PA Philadelphia", 0.034275 * 80_000),
        ("KY Louisville", "KY Lexington", 0.0225 * 80_000),
        ("KY Louisville", "TN", 0),
        ("IN Marion County", "IN Lake County", 0.0202 * 79_000),
        ("MD Howard County", "MD Baltimore City", 0.032 * (80_000 - 3_400 - 3_200)),
        ("MI Grand Rapids", "MI Detroit", 0.015 * 79_400),
    ],
)
def test_living_in_one_town_and_working_in_another(lives, works, local_tax):
    assert owed(lives, pay(80_000, works))[lives[:2]].local_tax == near(local_tax)


def test_maryland_charges_a_nonresident_its_special_rate_in_place_of_a_countys():
    maryland = owed("DE", pay(80_000, "MD"))["MD"]
    taxable = 80_000 - 3_400 - 3_200
    assert (maryland.income_tax, maryland.local_tax) == (near(90 + 0.0475 * (taxable - 3_000) + 0.0225 * taxable), 0)


def test_what_marylands_credit_leaves_comes_off_the_county_tax():
    # Comptroller v. Wynne: the two taxes together come to the higher, which is Maryland's with its county's.
    states = owed("MD Howard County", pay(150_000, "DE"))
    assert states["MD"].income_tax == 0
    assert states["MD"].tax + states["DE"].tax == near(owed("MD Howard County", pay(150_000))["MD"].tax)


def test_a_move_out_of_new_york_city_ends_its_tax_and_not_the_states():
    moved = owed(
        [home("NY Astoria"), home("NY White Plains", 7)], pay(60_000, "NY NYC"), pay(60_000, "NY White Plains")
    )
    assert (moved["NY"].residency, moved["NY"].income_tax) == ("resident", near(resident_tax("NY", pay(120_000))))
    # The rates on 60,000 less half the deduction, and half of the year's school credits.
    assert moved["NY"].local_tax == near(1_813.17 + 0.03876 * 6_000 - (63 + 21 + 0.00228 * 100_000) / 2)


def test_indianas_county_is_that_of_january_1():
    def county_tax(*homes):
        return owed(homes, pay(80_000))["IN"].local_tax

    assert county_tax(home("IN Marion County"), home("IN Lake County", 2)) == near(0.0202 * 79_000)
    assert county_tax(home("TX"), home("IN Marion County", 2)) == 0


def test_a_w2_with_new_york_citys_tax_shows_that_the_home_is_there():
    assert owed("NY", pay(120_000, "NY NYC"))["NY"].local_tax == owed("NY NYC", pay(120_000))["NY"].local_tax > 0


def test_a_balance_counts_what_was_paid_but_not_to_a_town_whose_tax_is_not_held():
    paid = (
        Payment(Decimal(700), "OH"),
        Payment(Decimal(300), "OH", locality="Nowhere"),
        Payment(Decimal(1_000), "KY"),
        Payment(Decimal(200), "KY", withheld=False),
    )
    states = owed("KY", pay(50_000, "OH Nowhere"), payments=paid)
    assert states["OH"].balance_due == -700
    assert states["KY"].balance_due == near((50_000 - 3_360) * 0.035 - 1_200)


def payments(state, tax, withheld=0, income=100_000, last_year=None):
    balance = StateBalance("resident", Decimal(tax), withheld=Decimal(withheld))
    return state_payments(Law(2026), state, "single", Decimal(income), balance, last_year)


def test_california_asks_for_30_40_and_30_percent():
    plan = payments("CA", 10_000)
    assert [(due.day.isoformat(), due.part_of(plan.required)) for due in plan.schedule] == [
        ("2026-04-15", 2_700),
        ("2026-06-15", 3_600),
        ("2027-01-15", 2_700),
    ]
    assert plan.next_due(plan.to_owe_nothing, Decimal(3_000), date(2026, 5, 1)) == (date(2026, 6, 15), 4_000)


def test_each_state_has_its_own_safe_harbor():
    last_year = LastYear(Decimal(2_000), Decimal(90_000))
    assert payments("MA", 5_000, withheld=1_000).required == 3_000
    assert payments("MD", 5_000, last_year=last_year).required == 2_200
    assert payments("CA", 90_000, income=1_000_000, last_year=last_year).required == 81_000
    assert payments("IL", 5_000, withheld=4_100).required == 0
    assert payments("UT", 5_000) is None
    assert payments("IA", 5_000).schedule[-1].day == date(2027, 2, 1)  # January 31 is a Sunday.
