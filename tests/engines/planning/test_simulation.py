"""The sampled curves and the optimiser, held to the exact engines on seeded households."""

from decimal import Decimal
from types import SimpleNamespace

import numpy as np
import pytest

from reckonry.engines.planning import exact, paths
from reckonry.engines.planning.curve import sampled
from reckonry.engines.planning.history import funds_needed, market_years
from reckonry.engines.tax.combined import all_taxes
from reckonry.tools.retirement.plan_lifetime.cost import EFFORTS
from tests.support.lifetimes import (
    YEAR,
    bracket_filling_courses,
    every_kind_of_event,
    household,
    outlook_of,
    resampled,
    simulation_gaps,
    yearly_bill_gaps,
)


@pytest.mark.parametrize(("seed", "optimized"), [(1, True), (4, False), (10, False)])
def test_fifty_simulated_paths_agree_with_the_exact_engines(seed, optimized):
    outlook = outlook_of(household(seed))
    gaps = simulation_gaps(outlook, outlook.best.choices if optimized else outlook.converting({}), 50)
    assert gaps.max() <= 0.005 * float(outlook.plan.starting_assets)


@pytest.mark.parametrize(
    ("state", "seed"),
    [("NM", 0), ("NJ", 0), ("RI", 3), ("MD", 3), ("NM", 3), ("MN", 5), ("OR", 3)],
    ids=[
        "one cliff",
        "three cliffs",
        "a pension apart",
        "a surtax on gains",
        "first gains exempt",
        "a staircase",
        "federal tax deducted",
    ],
)
def test_paths_agree_in_the_states_whose_tax_is_least_smooth(state, seed):
    outlook = outlook_of(household(seed, years=30) | {"state": state})
    gaps = simulation_gaps(outlook, outlook.converting({}), 20)
    assert gaps.max() <= 0.005 * float(outlook.plan.starting_assets)


def test_paths_pay_a_states_own_tax_on_early_withdrawals():
    person = {"birth_year": YEAR - 48, "final_age": 65, "tax_deferred_balance": 1_500_000}
    outlook = outlook_of({"people": [person], "annual_spending": 60_000, "state": "CA"})
    assert simulation_gaps(outlook, outlook.converting({}), 10).max() <= 0.005 * 1_500_000


def test_the_best_plan_stops_just_under_a_states_cliff():
    """NMSA 7-2-5.14 exempts a couple's Social Security only while their federal AGI is at most $150,000."""
    outlook = outlook_of(household(5, years=30) | {"state": "NM"})
    years = zip(outlook.years.exact, outlook.best.entries, strict=True)
    incomes = [entry.bill.magi[0] * charges.year.prices.level for charges, entry in years if charges.year.alive[1:]]
    assert any(149_950 < income <= 150_000 for income in incomes)
    assert not any(150_000 < income < 155_000 for income in incomes)


@pytest.mark.parametrize("state", [None, "OH"])
@pytest.mark.parametrize(
    "credit",
    [
        lambda unit, filed: 1000,
        lambda unit, filed: min(1000, filed.net_tax, max(150_000 - filed.adjusted_gross_income, 0) / 20),
    ],
    ids=["refundable", "phased out"],
)
def test_a_new_credit_reaches_every_simulated_bill(monkeypatch, state, credit):
    """The planner is told nothing of it: only the engine's answer changes."""

    def with_the_credit(law, unit):
        taxes = all_taxes(law, unit)
        allowed = unit.count_aged(65) * Decimal(credit(unit, taxes.federal))
        return SimpleNamespace(federal=taxes.federal, state=taxes.state, total=taxes.total - allowed)

    people = [
        {"birth_year": YEAR - age, "final_age": 85, "pia": 2400, "tax_deferred_balance": 700_000} for age in (63, 61)
    ]
    given = {"people": people, "annual_spending": 85_000, "marketplace_coverage": False, "state": state}
    without = outlook_of(given).plain.estate
    monkeypatch.setattr(exact, "all_taxes", with_the_credit)
    outlook = outlook_of(given)
    assert outlook.plain.estate > without + 20_000
    gaps = abs(yearly_bill_gaps(outlook, outlook.converting({}), 15))
    assert gaps.mean() < 25
    assert gaps.max() < 400


@pytest.mark.parametrize("seed", range(3))
def test_simulated_bills_follow_every_kind_of_event(seed):
    outlook = outlook_of(household(seed, years=20) | {"events": every_kind_of_event(seed)})
    gaps = abs(yearly_bill_gaps(outlook, outlook.converting({}), 10))
    assert np.median(gaps) < 50
    assert gaps.sum(axis=0).max() < 0.005 * float(outlook.plan.starting_assets)


def test_years_shared_with_another_plan_give_what_fresh_ones_do():
    given = household(3) | {"state": "NM"}
    later = outlook_of(given | {"people": [given["people"][0] | {"retirement_age": 64}]})
    first = outlook_of(given)
    choices, markets = later.converting({}), resampled(later, 10)
    first.odds(choices, markets)
    shared = first.of(later.plan)
    assert shared.plain.estate == later.plain.estate
    assert shared.odds(choices, markets).worth == pytest.approx(later.odds(choices, markets).worth, rel=0.002, abs=500)


@pytest.mark.parametrize("seed", range(4))
def test_the_best_plan_is_no_worse_than_converting_nothing_or_filling_any_bracket(seed):
    outlook = outlook_of(household(seed))
    filling = bracket_filling_courses(outlook)
    assert len(filling) == 7
    assert outlook.best.end.margin >= max(outlook.plain.margin, *(course.end.margin for course in filling)) - 1


@pytest.mark.parametrize("seed", range(3))
def test_more_spending_never_raises_success(seed):
    outlook = outlook_of(household(seed))
    plan, markets = outlook.plan, resampled(outlook, 100)
    lasting = [
        (
            outlook.of(
                plan._replace(spending=plan.spending._replace(in_retirement=plan.spending.in_retirement * tenths / 10))
            )
            .odds(outlook.converting({}), markets)
            .margins
            >= 0
        ).sum()
        for tenths in (6, 9, 11, 13, 16, 25)
    ]
    assert lasting == sorted(lasting, reverse=True)
    assert lasting[0] > lasting[-1]


def test_with_no_tax_or_premiums_history_fails_where_the_closed_form_does():
    person = {"birth_year": YEAR - 30, "final_age": 59, "roth_balance": 1_000_000, "roth_basis": 100_000_000}
    free = {"fee_percent": 0, "marketplace_coverage": False}
    outlook = outlook_of({"people": [person], "annual_spending": 40_000, "stock_percent": 50} | free)
    record = market_years(outlook.law)
    margins = outlook.odds(outlook.converting({}), paths.historical(outlook.plan.investing, 30, record)).margins
    needed = funds_needed(record, Decimal(50), 30)
    failing = [start.year for start, margin in zip(record, margins, strict=True) if margin < 0 and start.year in needed]
    assert failing == [start for start, fund in needed.items() if fund > 25] == [1964, 1965, 1966, 1968, 1969]


def test_resampling_keeps_years_in_blocks_and_repeats_for_a_seed():
    outlook = outlook_of(household(0))
    first, again, other = (np.array([year.price_growth for year in resampled(outlook, 20, seed)]) for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
    twice = [float(year.prices) for year in market_years(outlook.law)] * 2
    block = first[: paths.BLOCK_YEARS, 0].tolist()
    assert any(twice[start : start + len(block)] == pytest.approx(block, abs=0.001) for start in range(len(twice)))


def test_a_curve_finds_each_corner_from_a_few_samples():
    asked = []

    def taxed(income):
        asked.append(income)
        return min(max(income - 12_345, 0) * 0.5 + max(income - 21_000, 0) * 0.35, 30_000)

    curve, amounts = sampled(taxed, (20_000, 35_000, 100_000), 4, has_corners=True), np.arange(0.0, 200_000, 97)
    assert len(asked) < 25
    assert curve(amounts) == pytest.approx([taxed(amount) for amount in amounts], abs=0.01)


def test_a_curve_finds_corners_and_cliffs():
    def charge(income):
        return max(income - 12_345, 0) * 0.2 + (900 if income > 61_111 else 0)

    curve, amounts = sampled(charge, (50_000, 100_000), tolerance=1), np.arange(0.0, 300_000, 997)
    assert curve(amounts) == pytest.approx([charge(amount) for amount in amounts], abs=2)
    assert curve.cliffs(100) == pytest.approx([61_111], abs=1)


def test_a_heavy_call_follows_the_tax_on_incomes_past_its_probes():
    person = {"birth_year": YEAR - 70, "final_age": 85, "tax_deferred_balance": 20_000_000}
    effort = EFFORTS[-1]._replace(returns=(0, 0, 10_000))
    outlook = outlook_of({"people": [person], "annual_spending": 900_000, "state": "OR"}, effort)
    assert np.median(abs(yearly_bill_gaps(outlook, outlook.converting({}), 5))) < 0.005 * 900_000


def test_one_rich_path_does_not_bring_the_minimum_tax_on_a_year_of_care():
    person = {"birth_year": YEAR - 70, "final_age": 75, "tax_deferred_balance": 1_500_000}
    care = {"kind": "care", "year": YEAR + 1, "amount": 130_000, "years": 3}
    effort = EFFORTS[-1]._replace(returns=(0, 0, 10_000))
    outlook = outlook_of({"people": [person], "annual_spending": 40_000, "events": [care]}, effort)
    assert abs(yearly_bill_gaps(outlook, outlook.converting({}), 5)).max() < 300
