"""The return that a household would file, and for a couple the other way of filing too."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Household
from reckonry.engines.household.filing_status import JOINT, SEPARATE, FilingStatus
from reckonry.engines.tax_savings.outlay import StudentDebt
from reckonry.law import Law
from reckonry.law.deadlines import filing_deadline
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.holdings import lots_of
from reckonry.tools.household.reading import read_household
from reckonry.tools.household.separate import as_two_returns
from reckonry.tools.household.status import separate_returns, shares_income
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.edits import with_keys
from reckonry.tools.tax.find_tax_savings.filing import Return
from reckonry.units.money import ZERO


class Ways(NamedTuple):
    usual: list[Return]
    other: list[Return] | None = None
    tax_apart: Decimal = ZERO


def ways_to_file(asked: TaxSavings, law: Law, today: date, facts: HouseholdFacts, read: Household) -> Ways:
    """Spouses who live together and state no status are taken to file jointly, so that filing apart shows as a move."""
    own, spouses = (_debts(asked, law, owner) for owner in ("filer", "spouse"))
    lots = lots_of(asked.holdings or (), max(today, date(law.year, 1, 1)), "holdings")
    is_known = any(entry.owner == "spouse" for entry in read.entries)
    if not _can_compare(law, facts, read) or not (is_known or (read.status == JOINT and (own or spouses))):
        debts = [*own, *spouses] if read.status == JOINT else own
        return Ways([Return(_filing_as(facts, read.status), debts, lots)])
    joint = [Return(_filing_as(facts, JOINT), [*own, *spouses], lots)]
    if facts.filing_status != SEPARATE and today > filing_deadline(law.year):  # 26 CFR 1.6013-1(a)(1)
        return Ways(joint)
    (filers, others), tax = _two_returns(law, facts)
    apart = [Return(filers, own, lots), Return(others, spouses)]
    return Ways(apart, joint, tax) if facts.filing_status == SEPARATE else Ways(joint, apart, tax)


def _can_compare(law: Law, facts: HouseholdFacts, read: Household) -> bool:
    """In a community property state each separate return would hold half the income, which is not worked out."""
    spouse = facts.spouse
    is_a_couple = spouse and read.people[1:] and not (spouse.lived_apart or spouse.died_on or spouse.itemizes)
    return bool(is_a_couple) and not (read.home and shares_income(law, read.home.state))


def _filing_as(facts: HouseholdFacts, status: FilingStatus) -> HouseholdFacts:
    return with_keys(facts, filing_status=status)


def _two_returns(law: Law, facts: HouseholdFacts) -> tuple[list[HouseholdFacts], Decimal]:
    """With the tax on both."""
    both = as_two_returns(facts)
    _, itemizes, tax = separate_returns(law, *(read_household(own, law, as_filed=True).household for own in both))
    return [
        with_keys(own, spouse=own.spouse.model_copy(update={"itemizes": itemizes})) for own in both if own.spouse
    ], tax


def _debts(asked: TaxSavings, law: Law, owner: str) -> list[StudentDebt]:
    """Someone who first borrowed in the year when IBR changed is taken to have the older, dearer terms."""
    return [
        StudentDebt(
            loan.plan,
            loan.balance,
            loan.annual_rate_percent,
            is_new_borrower=date(loan.first_borrowed_year or law.year, 1, 1)
            >= law.student_loans.income_based_repayment.old.first_borrowed_before,
            will_be_forgiven=bool(loan.expects_forgiveness),
        )
        for loan in asked.student_loans or ()
        if loan.owner == owner and loan.plan != "fixed"
    ]
