"""One household's federal, state and local income tax, each figured with the others in view."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import TaxUnit
from reckonry.engines.tax.federal.filing import federal_return, with_best_deduction
from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax.local.filing import LocalTax, StateAndLocal, local_tax
from reckonry.engines.tax.states import StateReturn, state_return
from reckonry.law import Law
from reckonry.units.money import ZERO

# Each round shrinks the error about thirtyfold, even where a state deducts the federal tax.
_MOST_ROUNDS = 8


class Taxes(NamedTuple):
    """Amounts are in whole cents, and net of refundable credits."""

    federal: FederalReturn
    state: StateReturn | None = None
    """Of the home at the year's end."""
    local: LocalTax | None = None
    other_states: tuple[StateAndLocal, ...] = ()
    """Each other state that was home, or is the source of any income."""

    @property
    def every_state(self) -> tuple[StateAndLocal, ...]:
        return (StateAndLocal(self.state, self.local), *self.other_states) if self.state else ()

    @property
    def state_tax(self) -> Decimal:
        """Of every state."""
        tax = self.state.income_tax if self.state else ZERO
        for other in self.other_states:
            tax += other.state.income_tax
        return tax

    @property
    def local_tax(self) -> Decimal:
        """Of every locality."""
        tax = self.local.tax if self.local else ZERO
        for other in self.other_states:
            tax += other.local_tax
        return tax

    @property
    def state_and_local(self) -> Decimal:
        return self.state_tax + self.local_tax

    @property
    def total(self) -> Decimal:
        return self.federal.net_tax + self.state_and_local

    @property
    def state_not_modelled(self) -> tuple[str, ...]:
        """What the state and local returns leave out that can matter to this household."""
        gaps = [gap for both in self.every_state for filed in both if filed for gap in filed.not_modelled]
        return tuple(dict.fromkeys(gaps))


def all_taxes(law: Law, unit: TaxUnit) -> Taxes:
    """Unless the unit says what it paid, the federal return deducts the state and local tax that it leads to."""
    federal = federal_return(law, unit)
    if unit.state is None:
        return Taxes(federal)
    taxes = _with_states(law, federal)
    if _lacks_sales_tax(unit, taxes):
        return all_taxes(law, unit._replace(uses_sales_tax_table=True))
    if unit.state_income_taxes_paid is None and _could_itemize(taxes):
        taxes = _deducting_state_tax(law, unit, taxes)
    if unit.as_filed and taxes.federal.schedule_a_total and _is_circular(taxes):
        return min(taxes, _with_other_election(law, unit, taxes), key=lambda settled: settled.total)
    return taxes


def _lacks_sales_tax(unit: TaxUnit, taxes: Taxes) -> bool:
    """With no tax on wages to deduct, whoever itemizes deducts the sales tax."""
    is_settled = unit.uses_sales_tax_table or unit.as_filed or unit.itemized_deductions
    return bool(taxes.state and not (taxes.state.taxes_wages or is_settled) and taxes.federal.schedule_a_total)


def _with_other_election(law: Law, unit: TaxUnit, taxes: Taxes) -> Taxes:
    """Some states let only federal itemizers itemize, so the dearer federal choice can be the cheaper in all."""
    itemizes = not taxes.federal.itemizes
    if unit.state_income_taxes_paid is None:
        return _in_rounds(law, unit, taxes, itemizes)[0]
    return _with_states(law, taxes.federal.refigured(unit, itemizes=itemizes))


def _deducting_state_tax(law: Law, unit: TaxUnit, taxes: Taxes) -> Taxes:
    taxes, agree = _in_rounds(law, unit, taxes)
    if agree:
        return taxes
    # Itemizing federally has lowered the state's tax so far that it no longer pays federally. The filer may still
    # elect either (IRC 63(e)), so each is settled by itself and the cheaper is taken.
    elections = (_in_rounds(law, unit, taxes, itemizes)[0] for itemizes in (False, True))
    return min(elections, key=lambda settled: settled.total)


def _with_states(law: Law, federal: FederalReturn) -> Taxes:
    unit = federal.unit_as_taxed
    if unit.whereabouts is None:
        state = state_return(law, unit, federal)
        return Taxes(federal, state, local_tax(law, unit, state))
    from reckonry.engines.tax.several_states import every_states_return  # Few households need it.

    home, *others = every_states_return(law, unit, federal)
    return Taxes(federal, *home, tuple(others))


def _in_rounds(law: Law, unit: TaxUnit, taxes: Taxes, itemizes: bool | None = None) -> tuple[Taxes, bool]:
    """Deducts the last round's state and local tax. Also gives whether that came to agree with what is owed."""
    for _ in range(_MOST_ROUNDS):
        paid = max(taxes.state_and_local, ZERO)
        unit = unit._replace(state_income_taxes_paid=paid)
        federal = taxes.federal.refigured(unit, itemizes=bool(itemizes))
        if itemizes is None:
            federal = with_best_deduction(federal)
        taxes = _with_states(law, federal) if _is_circular(taxes) else taxes._replace(federal=federal)
        if max(taxes.state_and_local, ZERO) == paid:
            return taxes, True
    return taxes, False


def _is_circular(taxes: Taxes) -> bool:
    return any(state.is_circular for state, _ in taxes.every_state)


def _could_itemize(taxes: Taxes) -> bool:
    """Most households cannot, even with the whole state tax, and so need each return only once."""
    federal, owed = taxes.federal, taxes.state_and_local
    return owed > ZERO and federal.schedule_a_total + owed > federal.standard_deduction
