"""What is left to pay each state, or to come back from it."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Household
from reckonry.engines.household.entries import FEDERAL, Payment
from reckonry.engines.tax.combined import Taxes
from reckonry.engines.tax.local.places import held_locality, uncited_table
from reckonry.engines.tax.states.result import Residency
from reckonry.law import Law
from reckonry.units.money import ZERO


class StateBalance(NamedTuple):
    """In whole cents. A state's payments and balance include those of its cities and counties."""

    residency: Residency = "nonresident"
    income_tax: Decimal = ZERO
    """After every credit."""
    other_state_credit: Decimal = ZERO
    local_tax: Decimal = ZERO
    withheld: Decimal = ZERO
    estimated_payments: Decimal = ZERO

    @property
    def tax(self) -> Decimal:
        return self.income_tax + self.local_tax

    @property
    def balance_due(self) -> Decimal:
        """Negative for a refund."""
        return self.tax - self.withheld - self.estimated_payments


def state_balances(law: Law, household: Household, taxes: Taxes) -> dict[str, StateBalance]:
    """By postal code, with the home first: each state that was home, can tax some of the income, or was paid."""
    balances = {
        filed.state.code: StateBalance(
            filed.state.residency, filed.state.income_tax, filed.state.other_state_credit, filed.local_tax
        )
        for filed in taxes.every_state
        if filed.state.residency != "nonresident" or filed.state.taxes_wages
    }
    if not (household.homes and household.payments):
        return balances
    counted = household._replace(payments=tuple([one for one in household.payments if _counts(law, household, one)]))
    for code in dict.fromkeys([payment.to for payment in counted.payments]):
        withheld, estimated = counted.paid(code, withheld=True), counted.paid(code, withheld=False)
        if withheld or estimated:
            balances[code] = balances.get(code, StateBalance())._replace(
                withheld=withheld, estimated_payments=estimated
            )
    return balances


def _counts(law: Law, household: Household, payment: Payment) -> bool:
    """What was paid to a place whose tax is not held would look like a refund, so it is left out with that tax."""
    if payment.to == FEDERAL:
        return False
    if payment.locality is None or held_locality(law, payment.to, payment.locality):
        return True
    homes, table = [home for home in household.homes if home.state == payment.to], uncited_table(payment.to)
    is_on_the_state_return = table is not None and table.typical_rate_percent is not None
    return any(is_on_the_state_return or home.local_rate_percent is not None for home in homes)
