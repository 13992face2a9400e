"""The facts that move only state or local tax, each declared only for a household to which it can matter."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from reckonry.engines.household import Household
from reckonry.engines.tax.combined import Taxes
from reckonry.engines.tax.states.result import StateReturn
from reckonry.engines.tax.states.shared_rules import PensionsFrom
from reckonry.law.states.names import STATE_NAMES
from reckonry.law.states.provision import Provision
from reckonry.toolkit.depends_on import Otherwise, Unstated
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.tax.place import unstated_locality
from reckonry.units.money import usd

if TYPE_CHECKING:
    from reckonry.tools.household.facts import HouseholdFacts

_EXEMPT_INTEREST_BOX = {"1099-INT": "box_8", "1099-DIV": "box_12"}
_MOST_INCOME_FOR_RENT = 100_000  # Above it, no state's break for renters is large.
_MODEST_RENT = 1000
_REMOTE_BUT_FOR_TEN_DAYS = 96


def declare_for_amounts(given: Mapping[str, Any], household: Household, taxes: Taxes, call: Call) -> None:
    """For flat arguments."""
    pensions = [f"{whose}pension_payer" for whose in ("", "spouse_") if given.get(f"{whose}pension_income")]
    bonds = {"other_state_bond_interest": given["tax_exempt_interest"]} if given.get("tax_exempt_interest") else {}
    for fact in _unstated(household, taxes, pensions, bonds, None, "rent_paid"):
        if fact.argument not in given:
            call.assume(fact.argument, fact.assumed, *fact.alternatives)
    if given.get("remote_percent") == 100:  # A few days at the office can bring the whole year under its state's tax.
        supposing = f"you work in {STATE_NAMES[given['work_state']]} on even ten days of the year"
        call.assume("remote_percent", 100, Otherwise(_REMOTE_BUT_FOR_TEN_DAYS, supposing))


def declare_for_documents(facts: "HouseholdFacts", household: Household, taxes: Taxes, call: Call) -> None:
    for fact in unstated_in_documents(facts, household, taxes):
        call.assume(fact.argument, fact.assumed, *fact.alternatives)


def unstated_in_documents(facts: "HouseholdFacts", household: Household, taxes: Taxes) -> Iterator[Unstated]:
    """Of several pensions or funds, only the largest is asked about."""
    documents, pensions, bonds = facts.documents or (), {}, {}
    for entry in household.entries:
        place, _, key = entry.origin.removeprefix("documents[").partition("].")
        if not place.isdigit():
            continue
        boxes, path = documents[int(place)], f"household.documents[{place}]"
        if entry.kind == "pension_income" and boxes.form == "1099-R" and "payer" not in boxes:
            pensions[f"{path}.payer"] = entry.amount
        elif key == _EXEMPT_INTEREST_BOX.get(boxes.form) and "from_other_states" not in boxes:
            bonds[f"{path}.from_other_states"] = boxes[key]
    rent = "household.paid.rent" if dict(facts.paid or ()).get("rent") is None else ""
    yield from _unstated(household, taxes, _largest(pensions), _largest(bonds), facts, rent)


def _largest(amounts: Mapping[str, Any]) -> dict[str, Any]:
    return dict(sorted(amounts.items(), key=lambda pair: pair[1])[-1:])


def _unstated(
    household: Household,
    taxes: Taxes,
    pensions: Iterable[str],
    bonds: Mapping[str, Any],
    facts: "HouseholdFacts | None",
    rent: str,
) -> Iterator[Unstated]:
    """`pensions`, `bonds` and `rent` name the arguments that would hold each fact."""
    state, home, income = taxes.state, household.home, taxes.federal.adjusted_gross_income
    if not (state and home and state.taxes_wages):
        return
    for argument in pensions if taxes.state_and_local > 0 else ():
        yield Unstated(argument, "private", list(_favored_payers(state, "spouse" in argument)))
    for argument, interest in bonds.items():
        yield Unstated(argument, 0, [Otherwise(usd(interest), "the tax-exempt interest is from other states' bonds")])
    if not taxes.local_tax:
        yield from unstated_locality(home, income, facts)
    may_rent = (
        rent
        and not household.total("property_taxes", "mortgage_interest")
        and not household.people[0].claimed_as_dependent
    )
    if may_rent and income < _MOST_INCOME_FOR_RENT and any("rent_paid" in one.of for one in _provisions(state)):
        yield Unstated(rent, 0, [Otherwise(12 * _MODEST_RENT, f"you pay {dollars(_MODEST_RENT)} a month in rent")])


def _provisions(state: StateReturn) -> Iterator[Provision]:
    return (table for tables in state.state_law.cited.values() for table in tables if isinstance(table, Provision))


def _favored_payers(state: StateReturn, is_spouses: bool) -> Iterator[Otherwise]:
    """The likeliest first, since it is the one named when they tie."""
    favored = {payer for one in _provisions(state) if isinstance(one, PensionsFrom) for payer in one.payers}
    pension = "your spouse's pension" if is_spouses else "the pension"
    if favored & {state.code, "any_state"}:
        yield Otherwise(state.code, f"{pension} is from a public plan in {STATE_NAMES[state.code]}")
    elif "federal" in favored:
        yield Otherwise("federal", f"{pension} is from the federal government")
    if "military" in favored:
        yield Otherwise("military", f"{pension} is from the military")
