"""The IRS's optional sales tax tables, which a filer may deduct in place of state income tax: IRC 164(b)(5)(H)."""

from collections.abc import Mapping
from decimal import Decimal

from reckonry.law.families import IRS, SALES_TAX
from reckonry.law.table import Table
from reckonry.law.topic import Read, Topic
from reckonry.units.money import ZERO, round_dollars

ByIncomeAndSize = Mapping[int, tuple[Decimal, ...]]
"""By the income from which a row starts, the amount for each size of family."""


class OptionalSalesTaxTables(Table):
    by_state: Mapping[str, ByIncomeAndSize]


class SalesTaxTableLevel(Table):
    """A year's tables, as a share of those that are held."""

    percent: Decimal
    percent_by_state: Mapping[str, Decimal]


class SalesTaxTables(Topic):
    family = SALES_TAX

    optional_sales_tax_tables = Read(OptionalSalesTaxTables)


class SalesTax(Topic):
    family = IRS
    file = "sales_tax"

    sales_tax_table_level = Read(SalesTaxTableLevel)

    def deduction(self, state: str, income: Decimal, family_size: int) -> Decimal:
        """Line 1 of the worksheet for Schedule A's line 5a, for a whole year in one state.

        `income` is adjusted gross income plus what is not taxed, such as exempt interest and untaxed benefits.
        """
        tables, level = self.law.topic(SalesTaxTables).optional_sales_tax_tables, self.sales_tax_table_level
        if (table := tables.by_state.get(state)) is None:
            return ZERO
        row = table[max((start for start in table if start <= income), default=0)]
        percent = level.percent_by_state.get(state, level.percent)
        return round_dollars(row[min(family_size, len(row)) - 1] * percent / 100)
