"""What must hold between any two states, on seeded households."""

import random
from decimal import Decimal

import pytest

from reckonry.engines.tax.states.loading import held_tables, state_law
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES, state_family
from reckonry.law.states.optional_topics import state_topic
from reckonry.law.states.other_states import OtherStates
from tests.support.moves import home, household, income, pay, taxes_of

every_state = pytest.mark.parametrize("state", STATE_NAMES)
LAW = Law(2026)
CENT = Decimal("0.01")
TAX_WAGES = [code for code in STATE_NAMES if state_law(code, 2026, LAW.growth).scope.taxes_wages]


def tables(state):
    return state_topic(LAW, OtherStates, state)


def partners(state):
    held = tables(state)
    return held.reciprocity.states if held and held.holds("reciprocity") else ()


def others(state):
    return [other for other in STATE_NAMES if other != state]


def drawn(draw, works_in=None):
    """The entries and the people of a household, of which only the filer's pay has a source."""
    entries = [pay(draw.randrange(15_000, 400_000), works_in)]
    maybe = [
        pay(draw.randrange(5_000, 150_000), owner="spouse"),
        income("interest", draw.randrange(9_000)),
        income("long_term_capital_gains", draw.randrange(-9_000, 60_000)),
        income("self_employment_income", draw.randrange(40_000)),
        income("pension_income", draw.randrange(50_000)),
        income("mortgage_interest", draw.randrange(30_000)),
        income("property_taxes", draw.randrange(12_000)),
    ]
    entries += [entry for entry in maybe if draw.random() < 0.35]
    return entries, {"age": draw.choice([30, 45, 68]), "children": draw.choice([(), (), (3,), (6, 12)])}


@every_state
def test_a_move_on_january_1_is_a_year_of_residence(state):
    entries, people = drawn(random.Random(f"january {state}"))
    resident = taxes_of(household(state, *entries, **people))
    for other in others(state):
        moved = taxes_of(household([home(other), home(state, 1)], *entries, **people))
        assert (moved.state_tax, moved.local_tax, moved.other_states) == (resident.state_tax, resident.local_tax, ())


@every_state
def test_a_credit_never_exceeds_either_tax(state):
    draw = random.Random(f"credit {state}")
    for other in others(state):
        entries, people = drawn(draw, other)
        at_home, at_work = (filed.state for filed in taxes_of(household(state, *entries, **people)).every_state)
        assert not (at_home.other_state_credit and at_work.other_state_credit), other
        for giver, taxer in ((at_home, at_work), (at_work, at_home)):
            assert giver.tax >= 0
            assert giver.other_state_credit <= max(taxer.income_tax, 0) + CENT, other


@every_state
def test_a_commuters_pay_is_taxed_once_at_the_higher_of_the_two_taxes(state):
    """The credit takes away the lesser tax, unless reciprocity or the District's charter leaves only the home's."""
    wages = random.Random(f"commute {state}").randrange(70_000, 140_000)
    no_county = {"local_rate_percent": Decimal(0)}
    resident = taxes_of(household([home(state, **no_county)], pay(wages))).state.tax
    for other in others(state):
        taxes = taxes_of(household([home(state, **no_county)], pay(wages, other)))
        nonresident = taxes_of(household("TX", pay(wages, other))).state_tax
        assert (nonresident > 0) == (other in TAX_WAGES and other != "DC"), other
        expected = resident if state in partners(other) else max(resident, nonresident)
        assert abs(sum(filed.tax for filed, _ in taxes.every_state) - expected) <= 2 * CENT, other


@every_state
def test_after_a_move_each_dollar_of_pay_is_on_one_return(state):
    draw = random.Random(f"move {state}")
    for other in others(state):
        before, after, month = draw.randrange(30_000, 90_000), draw.randrange(30_000, 90_000), draw.randint(2, 12)
        taxes = taxes_of(household([home(state), home(other, month)], pay(before, state), pay(after, other)))
        for (filed, _), own in zip(taxes.every_state, (after, before), strict=True):
            assert (filed.residency, filed.other_state_credit) == ("part_year", 0)
            if filed.taxes_wages:
                assert filed.sheet.wages == own
                assert filed.sheet.share * 100 == pytest.approx(Decimal(100 * own) / (before + after))
                assert 0 <= filed.tax < own / 10


@every_state
def test_no_state_taxes_a_nonresidents_pension_or_investments(state):
    # 4 USC 114. A document names the state that withheld, which does not make the income that state's.
    entries = [income(kind, 80_000, state) for kind in ("pension_income", "ira_withdrawals", "interest")]
    assert taxes_of(household("TX", *entries, age=50)).state_tax == 0


@pytest.mark.parametrize("state", TAX_WAGES)
def test_a_state_with_all_the_income_taxes_it_as_a_residents(state):
    """Whatever its method, the ratio is then 1. Only what is prorated by days can differ."""
    resident = taxes_of(household(state, pay(95_000))).state
    moved = taxes_of(household([home("TX"), home(state, 1, 2)], pay(95_000, state))).state
    assert abs(moved.income_tax - resident.income_tax) < 5


@pytest.mark.parametrize("state", TAX_WAGES)
def test_the_tables_name_provisions_that_exist_and_agree_with_the_other_states(state):
    rules, family = tables(state).nonresident_return, state_family(state)
    known = {
        table.name
        for year in family.years
        for topic in ("income_tax", "other_states")
        for table in held_tables(state, year, topic)
    }
    for method in filter(None, (rules.part_year, rules.nonresident)):
        assert {name for names in method if isinstance(names, tuple) for name in names} <= known
    assert all(other == "DC" or state in partners(other) for other in partners(state))
    for other in tables(state).other_state_credit.reversed_with:
        assert state in tables(other).other_state_credit.reversed_with
