"""What a family would lack each year if one of its adults died now. Amounts are in today's dollars."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Entry, Household
from reckonry.engines.household.entries import OWNERS
from reckonry.engines.household.filing_status import (
    HEAD_OF_HOUSEHOLD,
    JOINT,
    SURVIVING_SPOUSE,
    YEARS_AS_A_SURVIVING_SPOUSE,
    FilingStatus,
)
from reckonry.engines.household.later_year import BESIDE_WAGES, EARNINGS, years_on
from reckonry.engines.household.members import Dependent
from reckonry.engines.social_security.claiming import Birth
from reckonry.engines.social_security.family import FamilyRecord, Survivor
from reckonry.engines.tax.price import bills_of
from reckonry.law import Law
from reckonry.units.money import ONE, ZERO

RETIREMENT_AGE = 67
GROWN_AGE, GRADUATION_AGE = 18, 22
_CARE_UNDER_AGE = 13
_CHILDREN = ("child", "grandchild")


def earning_only(household: Household) -> Household:
    """Other income goes on after a death, or is the savings themselves. A couple is taken to file jointly."""
    usual = years_on(household, 0, ONE)
    entries = tuple(entry for entry in usual.entries if entry.kind in (*EARNINGS, *BESIDE_WAGES))
    return usual._replace(entries=entries, status=JOINT if len(usual.people) > 1 else usual.status)


def own_entries(household: Household, place: int) -> tuple[Entry, ...]:
    """As that adult would report them alone."""
    return tuple(
        entry._replace(owner="filer", amount=entry.amount / (2 if entry.owner == "joint" else 1))
        for entry in household.entries
        if entry.owner in (OWNERS[place], "joint")
    )


def pay_of(household: Household, place: int) -> Decimal:
    entries = own_entries(household, place)
    return max(sum((one.amount for one in entries if one.kind in (*EARNINGS, "retirement_deferrals")), ZERO), ZERO)


def take_home(law: Law, household: Household) -> Decimal:
    bills = bills_of(law, household.tax_unit(law.year), medicare_months=0)
    return household.total(*EARNINGS, "social_security_benefits") - bills.total


def _age(dependent: Dependent, year: int) -> int:
    return GRADUATION_AGE if dependent.birth_year is None else year - dependent.birth_year


def _never_leaves(dependent: Dependent, year: int) -> bool:
    is_an_adult_relative = dependent.relationship not in _CHILDREN and _age(dependent, year) >= GRADUATION_AGE
    return dependent.disabled or is_an_adult_relative


def child_ages(household: Household, year: int) -> list[int]:
    """Of those who will grow up and leave."""
    return [_age(one, year) for one in household.dependents if not _never_leaves(one, year)]


def usual_years_of_support(household: Household, place: int, year: int) -> int:
    """Until the youngest is grown and, for a spouse or another adult, until the pay would have ended anyway."""
    until_grown = max([GROWN_AGE - age for age in child_ages(household, year)], default=0)
    for_good = len(household.people) > 1 or any(_never_leaves(one, year) for one in household.dependents)
    return max(until_grown, RETIREMENT_AGE - household.people[place].age_in(year) if for_good else 0, 0)


class SupportYear(NamedTuple):
    spending: Decimal
    survivors_pay: Decimal
    """After all their tax, with that on their own benefit."""
    benefits: Decimal

    @property
    def shortfall(self) -> Decimal:
        return max(self.spending - self.survivors_pay - self.benefits, ZERO)


def _status(years_since: int, at_home: list[Dependent]) -> FilingStatus:
    if not at_home:
        return "single"
    has_child = any(one.relationship == "child" for one in at_home)
    return SURVIVING_SPOUSE if has_child and years_since < YEARS_AS_A_SURVIVING_SPOUSE else HEAD_OF_HOUSEHOLD


def support_years(
    law: Law,
    household: Household,
    place: int,
    record: FamilyRecord,
    spending: Decimal,
    child_care: Decimal,
    years: int,
    kept: Callable[[Household], Decimal],
) -> list[SupportYear]:
    """`place` is the adult who dies. Spending goes with the square root of the household's size, as the OECD has it.

    `kept` is `take_home` under this law. Most years ask it of the same household, so it should remember.
    """
    year, other = law.year, 1 - place
    spouse = household.people[other] if len(household.people) > 1 else None
    pay, entries = (pay_of(household, other), own_entries(household, other)) if spouse else (ZERO, ())

    def at_home(passed: int) -> list[Dependent]:
        staying = [
            one for one in household.dependents if _never_leaves(one, year) or _age(one, year) + passed < GROWN_AGE
        ]
        return [one._replace(birth_year=year - _age(one, year) - passed) for one in staying]

    size, rows = len(household.people) + len(at_home(0)), []
    for passed in range(years):
        dependents = at_home(passed)
        # A child who is disabled is paid at any age.
        ages = [0 if one.disabled else _age(one, year) for one in dependents if one.relationship == "child"]
        survivor, left = None, ZERO
        if spouse:
            survivor = Survivor(Birth(spouse.birth_year), spouse.age_in(year) + passed, pay)
        paid = record.paid(ages, survivor, law)
        if spouse:
            income = (*entries, Entry("social_security_benefits", paid.to_spouse))
            alone = Household(_status(passed, dependents), (spouse,), income, tuple(dependents), household.homes)
            left = kept(alone) - paid.to_spouse
        needed = spending * (Decimal(len(dependents) + bool(spouse)) / size).sqrt()
        if any(_age(one, year) < _CARE_UNDER_AGE for one in dependents):
            needed += child_care
        rows.append(SupportYear(needed, left, sum(paid, ZERO)))
    return rows


def college_by_year(ages: list[int], per_child: Decimal) -> dict[int, Decimal]:
    """By years from now, in four equal parts. Those that a student has passed are left out."""
    years = [at - age for age in ages for at in range(GROWN_AGE, GRADUATION_AGE) if at >= age]
    return {year: per_child * years.count(year) / (GRADUATION_AGE - GROWN_AGE) for year in set(years)}


def funds_needed(costs: list[Decimal], real_return_percent: Decimal) -> list[Decimal]:
    """At the start of each year, the fund that pays that year's cost and every later one. It ends with 0."""
    funds = [ZERO]
    for cost in reversed(costs):
        funds.append(cost + funds[-1] / (1 + real_return_percent / 100))
    return funds[::-1]
