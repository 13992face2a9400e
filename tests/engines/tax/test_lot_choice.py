"""The search for lots, priced on the whole return, against a solver that tries every sale."""

import random
from decimal import Decimal

import pytest

from reckonry.engines.household import Entry
from reckonry.engines.household.wage_earner import working_household
from reckonry.engines.tax.lot_choice import selling_cheapest
from reckonry.engines.tax.price import bills_of, price_change
from reckonry.law import Law
from tests.support.lot_solver import least_tax, some_lots

LAW = Law(2026)
HOUSEHOLD = working_household(2026, "single", Decimal(130_000), None)
BEFORE = bills_of(LAW, HOUSEHOLD.tax_unit(2026))
# No ranking of the lots finds these: each needs an exchange, or another remedy for each security.
NEED_MORE_THAN_A_RANKING = [253, 875, 1158, 1920, 2193, 2447, 2866, 3317, 3340, 5505, 7448, 12105]


def bill(short, long):
    entries = Entry("short_term_capital_gains", short), Entry("long_term_capital_gains", long)
    return price_change(LAW, BEFORE, HOUSEHOLD.adding(*entries).tax_unit(2026)).total


@pytest.mark.parametrize(
    ("seed", "recent"),
    [*((seed, 0) for seed in range(40)), *((seed, 0.4) for seed in (*range(80), *NEED_MORE_THAN_A_RANKING))],
)
def test_the_tax_is_the_exact_solvers(seed, recent):
    lots, cash = some_lots(random.Random(seed), recent)
    chosen = selling_cheapest(lots, Decimal(cash), bill)
    assert chosen.proceeds == cash
    assert all(lot.can_be_sold and lot.value <= lots[lot.place].value for lot in chosen.lots)
    assert float(bill(*chosen.gains)) == pytest.approx(least_tax(lots, cash), abs=0.25)
