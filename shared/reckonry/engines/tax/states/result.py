"""A filled-in state return. Amounts are dollars."""

from decimal import Decimal
from typing import Literal, NamedTuple

from reckonry.engines.tax.states.loading import StateLaw
from reckonry.engines.tax.states.sheet import Sheet
from reckonry.law import Table
from reckonry.law.states.names import STATE_NAMES
from reckonry.law.states.provision import Line, Provision
from reckonry.units.money import ZERO, round_cents

Residency = Literal["resident", "part_year", "nonresident"]


class ReturnLine(NamedTuple):
    name: str
    """The provision's table, in the state's resource."""
    label: str
    kind: Line
    amount: Decimal
    """Unrounded. A credit is what the tax left room for."""


class StateReturn(NamedTuple):
    """Its lines and notes are read off the sheet when they are asked for: most callers want only the tax."""

    code: str
    tax: Decimal
    """After the nonrefundable credits. This and the next are in whole cents."""
    refundable_credits: Decimal
    sheet: Sheet
    """Every amount by name."""
    state_law: StateLaw
    residency: Residency = "resident"
    gaps_between_states: tuple[str, ...] = ()

    @property
    def taxes_wages(self) -> bool:
        """False in the states without a general income tax. Washington may still tax gains or pay a credit."""
        return self.state_law.scope.taxes_wages

    @property
    def adjusted_gross_income(self) -> Decimal:
        """By the state's own definition. May be negative."""
        return self.sheet.state_agi

    @property
    def taxable_income(self) -> Decimal:
        return self.sheet.state_taxable_income

    @property
    def nonrefundable_credits(self) -> Decimal:
        return self.sheet.credits

    @property
    def lines(self) -> tuple[ReturnLine, ...]:
        """Those that are not zero, in the order of the form."""
        return tuple([ReturnLine(one.name, one.label, one.line, self.sheet[one.name]) for one in _shown(self.sheet)])

    @property
    def projected(self) -> bool:
        """Whether it used a figure that the state has not yet published."""
        return any(table.status == "projected" for table in tables_used(self.state_law, self.sheet))

    @property
    def not_modelled(self) -> tuple[str, ...]:
        """What is left out or assumed that could matter to this household. A scope's omissions are a resident's."""
        omissions = self.state_law.scope.not_modelled if self.residency != "nonresident" else ()
        return (*[text for text, when in omissions if when is None or self.sheet[when]], *self.gaps_between_states)

    @property
    def is_circular(self) -> bool:
        """Whether it can change once the federal return deducts it."""
        return self.sheet.household.is_circular

    @property
    def name(self) -> str:
        return STATE_NAMES[self.code]

    @property
    def income_tax(self) -> Decimal:
        """Negative when the refundable credits are larger than the tax."""
        return self.tax - self.refundable_credits

    @property
    def other_state_credit(self) -> Decimal:
        """The part of `nonrefundable_credits` that is for tax paid to other states."""
        return round_cents(self.amount("other_state_credit"))

    def amount(self, name: str) -> Decimal:
        return self.sheet[name] if name in [one.name for one in _shown(self.sheet)] else ZERO


def tables_used(state: StateLaw, sheet: Sheet) -> list[Table]:
    """A return with nothing on it rests on the state's scope. A worksheet that nothing confirms, and that came to
    nothing, casts no doubt on the answer.
    """
    used = [table for entry in _shown(sheet) for table in state.cited.get(entry.name, (entry,))]
    return [table for table in used if table.status != "inferred" or sheet[table.name]] or [state.scope]


def _shown(sheet: Sheet) -> list[Provision]:
    """What was entered, without worksheets, or a standard deduction that itemizing replaced."""
    hidden = ("worksheet", "standard_deduction") if sheet.get("itemized_deductions") else ("worksheet",)
    return [entry for entry in sheet.entered if entry.line not in hidden]
