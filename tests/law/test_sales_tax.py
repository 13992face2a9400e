"""The optional sales tax tables, as printed in the instructions to Schedule A."""

from decimal import Decimal

import pytest

from reckonry.law import Law
from reckonry.law.sales_tax import SalesTax, SalesTaxTables


def deduction(year, state, income, size):
    return Law(year).topic(SalesTax).deduction(state, Decimal(income), size)


@pytest.mark.parametrize(
    ("year", "state", "income", "size", "printed"),
    [
        (2025, "TX", 99_999, 2, 1_029),
        (2025, "TX", 100_000, 2, 1_084),
        (2025, "WA", 5_000_000, 9, 2_619),
        (2025, "FL", -4_000, 1, 379),
        (2025, "OR", 100_000, 2, 0),
        (2024, "AL", 10_000, 1, 301),
        (2024, "AL", 75_000, 1, 572),
    ],
)
def test_a_states_table(year, state, income, size, printed):
    assert deduction(year, state, income, size) == printed


def test_every_table_rises_with_income_and_with_the_family():
    held = Law(2025).topic(SalesTaxTables).optional_sales_tax_tables
    for table in held.by_state.values():
        assert (len(table), {len(row) for row in table.values()}) == (19, {6})
        assert all(list(row) == sorted(row) for row in (*table.values(), *zip(*table.values(), strict=True)))


def test_a_year_whose_tables_are_not_out_is_projected():
    law = Law(2030)
    assert law.topic(SalesTax).deduction("TX", Decimal(100_000), 2) > 1_084
    assert {table.status for table in law.tables_read} == {"published", "projected"}
