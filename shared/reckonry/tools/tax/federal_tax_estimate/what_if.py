"""The same year with some amounts changed."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any

from reckonry.engines.household import Entry, Household, Payment, TaxUnit
from reckonry.engines.household.entries import Owner
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.household.income_kinds import IncomeKind
from reckonry.engines.tax.federal import FederalReturn
from reckonry.engines.tax.federal.reading import tax_parts
from reckonry.engines.tax.price import Bills, price_change
from reckonry.law import Law
from reckonry.toolkit.errors import InvalidInput, ToolError
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import money
from reckonry.tools.household.flat import PAYMENTS, flat_household
from reckonry.tools.household.flat_places import STATE_PAYMENTS
from reckonry.tools.household.flat_unstated import declare_unstated
from reckonry.tools.household.inputs import FlatFacts, inputs_of, is_amount
from reckonry.tools.household.types import GainOrLoss
from reckonry.tools.tax.federal_tax_estimate.arguments import Change, TaxYear
from reckonry.tools.tax.federal_tax_estimate.result import Part, WhatIf
from reckonry.tools.tax.tax_return import not_deducted
from reckonry.units.money import ZERO, percent_of, usd

_WHOLE_OF = {
    "wages": "medicare_wages",
    "spouse_wages": "spouse_medicare_wages",
    "qualified_dividends": "ordinary_dividends",
    "other_state_bond_interest": "tax_exempt_interest",
}
"""More of the first is more of the second too, if that was given."""
_ONLY_WHEN_FLAT = ("medicare_wages", "spouse_medicare_wages", "itemized_deductions", "state_income_taxes_paid")


@cache
def changeable() -> tuple[str, ...]:
    amounts = (name for name in inputs_of(FlatFacts) if is_amount(FlatFacts, name))
    return tuple(name for name in amounts if "prior_year" not in name and name not in STATE_PAYMENTS)


def what_if(year: TaxYear, law: Law, household: Household, before: Bills, call: Call) -> tuple[WhatIf, FederalReturn]:
    """With the return as the changes leave it."""
    changes = year.what_if or []
    for index, change in enumerate(changes):
        _refuse_unknown(change.argument, household, f"what_if[{index}].argument")
    if year.household:
        changed = _with_entries(household, changes, law)
    else:
        given = _with_amounts(year.given, changes, before.unit)
        try:
            changed = flat_household(given, law)
        except ToolError as refusal:
            raise InvalidInput("what_if", f"With the changes in what_if, {refusal.message}") from None
    priced = price_change(law, before, changed.tax_unit(law.year))
    old, new = before.taxes.federal, priced.after.taxes.federal
    if year.household is None:  # The change can bring out a fact that did not matter before it.
        declare_unstated(year.given, new, call)
    federal, state = new.net_tax - old.net_tax, priced.state + priced.local
    total, income = federal + state + priced.payroll, _income(priced.after.unit) - _income(before.unit)
    result: WhatIf = {
        "federal_change": usd(federal),
        "federal_parts": _changed_lines(old, new),
        "early_withdrawal_tax_change": usd(new.early_withdrawal_tax - old.early_withdrawal_tax),
        "state_change": usd(state),
        "payroll_change": usd(priced.payroll),
        "total_change": usd(total),
        "income_change": usd(income),
        "rate_percent": usd(percent_of(total, income)) if income else None,
        "adjusted_gross_income": usd(new.adjusted_gross_income),
        "taxable_income": usd(new.taxable_income),
        "net_federal_tax": usd(new.net_tax),
        "balance_due": usd(new.balance_due),
    }
    if priced.medicare_surcharge:
        result["medicare_surcharge_change"] = usd(priced.medicare_surcharge)
    already = {one["label"]: one["paid"] for one in not_deducted(old)}
    if refused := [one for one in not_deducted(new) if one["paid"] != already.get(one["label"])]:
        result["not_deducted"] = refused
    return result, new


def _income(unit: TaxUnit) -> Decimal:
    return sum([kind.amount_in(unit) for kind in IncomeKind], ZERO)


def _changed_lines(before: FederalReturn, after: FederalReturn) -> list[Part]:
    old, new = tax_parts(before), tax_parts(after)
    changes = {label: new.get(label, ZERO) - old.get(label, ZERO) for label in new | old}
    return [{"label": label, "amount": usd(change)} for label, change in changes.items() if change]


def _refuse_unknown(name: str, household: Household, path: str) -> None:
    if name not in changeable():
        from reckonry.toolkit.near_misses import close_match

        match = close_match(name, changeable())
        advice = f"Did you mean {match}?" if match else "A bonus is wages, and a sale long_term_capital_gains."
        raise InvalidInput(path, f"{path} must name one of this tool's amounts. {advice}")
    if name.startswith("spouse_") and household.status != JOINT:
        raise InvalidInput(path, f"{name} counts only when filing_status is {JOINT}.")


def _refuse_below_zero(name: str, amount: Decimal, index: int) -> None:
    if amount < 0 and FlatFacts.model_fields[name].annotation != GainOrLoss | None:
        path = f"what_if[{index}].change"
        raise InvalidInput(path, f"{path} would leave {name} at {money(amount)}. It cannot fall below 0.")


def _with_amounts(given: dict[str, Any], changes: list[Change], before: TaxUnit) -> dict[str, Any]:
    """Less in wages, under an unchanged box 5, is how a 401(k) contribution is asked about."""
    named, changed = {change.argument for change in changes}, dict(given)
    for index, change in enumerate(changes):
        name = change.argument
        start = changed[name] if name in changed else _default_amount(given, before, name, index)
        changed[name] = start + change.change
        _refuse_below_zero(name, changed[name], index)
        whole = _WHOLE_OF.get(name, "")
        if whole in given and whole not in named and (change.change > 0 or name == "qualified_dividends"):
            changed[whole] += change.change
    return changed


def _default_amount(given: dict[str, Any], before: TaxUnit, name: str, index: int) -> Decimal:
    """An amount that was left out starts from what was taken for it."""
    if name == "state_income_taxes_paid" and before.state:
        raise InvalidInput(
            f"what_if[{index}].argument", f"{name} is computed unless you send it. Send it, to change it."
        )
    defaults: dict[str, Decimal] = {
        "medicare_wages": given.get("wages", ZERO),
        "spouse_medicare_wages": given.get("spouse_wages", ZERO),
        "ordinary_dividends": given.get("qualified_dividends", ZERO),
        "spouse_social_security_benefits": before.people[-1].social_security_benefits,
        "early_withdrawals": sum((person.early_withdrawals for person in before.people), ZERO),
    }
    return defaults.get(name, ZERO)


def _with_entries(household: Household, changes: list[Change], law: Law) -> Household:
    for index, change in enumerate(changes):
        name, kind = change.argument, inputs_of(FlatFacts)[change.argument].kind
        if name in _ONLY_WHEN_FLAT:
            path = f"what_if[{index}].argument"
            raise InvalidInput(path, f"{name} cannot be changed beside household. Send the changed household instead.")
        if name in PAYMENTS:
            household = household._replace(
                payments=(*household.payments, Payment(change.change, withheld=PAYMENTS[name]))
            )
        else:
            household = household.adding(*_entries(household, name, kind, change.change, law))
            _refuse_below_zero(name, household.total(kind), index)
    return household


def _entries(household: Household, name: str, kind: str, amount: Decimal, law: Law) -> Iterator[Entry]:
    owner: Owner = "spouse" if name.startswith("spouse_") else "filer"
    yield Entry(kind, amount, owner)
    age = household.people[owner == "spouse"].age_in(law.year)
    if kind == "ira_withdrawals" and amount > 0 and age < law.income.early_distribution_tax.before_age:
        yield Entry("early_withdrawals", amount, owner)
