"""The three returns together, and the rate on more income."""

from decimal import Decimal

import pytest

from reckonry.engines.household import Person, TaxUnit
from reckonry.engines.tax.combined import all_taxes
from reckonry.engines.tax.marginal_rates import Cliff, rate_curve
from reckonry.engines.tax.states import state_return
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES
from tests.support.tax_units import KINDS, drawn_households, tax_unit


@pytest.mark.parametrize("wages", [90_000, 260_000])
def test_the_state_tax_that_is_deducted_is_the_state_tax_that_is_owed(wages):
    """Even where the state's tax depends on the federal tax, as in Alabama, Missouri and Oregon."""
    law = Law(2026)
    for state in STATE_NAMES:
        unit = TaxUnit("single", (Person(40, wages=Decimal(wages)),), state=state, mortgage_interest=Decimal(17000))
        taxes = all_taxes(law, unit)
        if taxes.state.taxes_wages:
            assert abs(taxes.federal.taxes_deduction - taxes.state_and_local) <= Decimal("0.01"), state


def test_a_cliff_is_found_to_the_dollar_and_kept_out_of_the_rate():
    def cost(income):
        return Decimal(income) / 10 + max(income - 4000, 0) * Decimal("0.3") + (500 if income > 2345 else 0)

    curve = rate_curve(cost, 1000, 6)
    assert curve.cliffs == [Cliff(2345, Decimal("500.1"))]
    assert [round(rate) for rate in curve.rates_percent] == [10, 10, 10, 10, 40, 40]


@pytest.mark.parametrize("state", STATE_NAMES)
def test_each_return_is_what_the_other_leads_to(state):
    law = Law(2026)
    for home in drawn_households(seed=3, state=state, count=len(KINDS)):
        owned = {"mortgage_interest": 15_000, "charity": 900, "state_income_taxes_paid": None}
        unit = tax_unit(home | owned | ({"mortgage_interest": 31_000} if home["people"][1:] else {}))
        taxes = all_taxes(law, unit)
        paid = taxes.federal.unit._replace(state_income_taxes_paid=max(taxes.state_and_local, 0))
        federal = taxes.federal.refigured(paid, itemizes=taxes.federal.itemizes)
        assert abs(federal.net_tax - taxes.federal.net_tax) <= Decimal("0.01"), home
        assert abs(state_return(law, paid, federal).income_tax - taxes.state_tax) <= Decimal("0.01"), home


def test_a_couple_itemizes_at_a_small_federal_cost_when_the_choice_would_never_settle():
    """Nebraska's tax on the standard deduction makes itemizing pay federally, and its tax on itemizing does not."""
    home = {"state": "NE", "people": [{"age": 36, "wages": 86_810}, {"age": 35}], "state_income_taxes_paid": None}
    taxes = all_taxes(Law(2026), tax_unit(home | {"mortgage_interest": 31_000, "charity": 900}))
    filed = taxes.federal
    assert filed.itemizes
    assert filed.taxes_deduction == taxes.state_tax
    assert filed.deduction < filed.standard_deduction + 900


def test_a_filed_return_itemizes_at_a_small_federal_loss_when_virginia_repays_it():
    """Va. Code 58.1-322.03(1) allows itemizing only to federal itemizers. Its standard deduction is far smaller."""
    home = {"state": "VA", "people": [{"age": 40, "wages": 90_000}, {"age": 40}], "mortgage_interest": 30_000}
    unit = tax_unit(home | {"state_income_taxes_paid": 1500})
    estimate, filed = (all_taxes(Law(2026), unit._replace(as_filed=as_filed)) for as_filed in (False, True))
    assert (estimate.federal.itemizes, filed.federal.itemizes) == (False, True)
    assert filed.federal.total_tax > estimate.federal.total_tax
    assert filed.total < estimate.total - 400
