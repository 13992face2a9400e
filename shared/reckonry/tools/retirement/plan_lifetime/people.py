"""The plan's people and their income as the one household that every tool reads.

A `household` argument holds one tax year. Each of its amounts is carried forward as what it is: pay until retirement,
a pension or a benefit for life, a deposit as a yearly saving. What happens once, or comes from the accounts, is not.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

import orjson

from reckonry.engines.household import Entry, Home, Household, Member
from reckonry.engines.household.entries import OWNERS
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.household.income_kinds import IncomeKind
from reckonry.engines.planning.outlook import Workshop
from reckonry.engines.planning.plan import PAY_KINDS, YEARS_PAID
from reckonry.law import Law
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import listed
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime, PlanPerson
from reckonry.tools.tax.takes_household import given_household

PARTS_OF_PAY = ("tips", "overtime_premium")
UNTIL_RETIREMENT = ("pass_through_income",)
FOR_LIFE = ("rental_income", "passive_income")

_TAKEN_FROM_WAGES = ("retirement_deferrals", "payroll_hsa")
_CARRIED = (*PAY_KINDS, *PARTS_OF_PAY, *UNTIL_RETIREMENT, *FOR_LIFE, "pension_income")
_YEARLY = {
    "tax_deferred_contribution": (
        "retirement_deferrals",
        "ira_contributions",
        "sep_contributions",
        "solo_401k_contributions",
    ),
    "roth_contribution": ("roth_deferrals", "roth_ira_contributions"),
    "hsa_contribution": ("payroll_hsa", "hsa_contributions"),
    "tax_deferred_balance": ("ira_balance",),
}
_BALANCES = ("tax_deferred_balance", "roth_balance", "hsa_balance")
_STATED_TWICE = {"salary": PAY_KINDS, "pension": ("pension_income",)}
_FROM_SAVINGS = (
    "interest",
    "treasury_interest",
    "tax_exempt_interest",
    "qualified_dividends",
    "other_investment_income",
)
_FOR_ONE_YEAR = (
    "marketplace",
    "college_expenses",
    "dependent_care_expenses",
    "capital_loss_carryover",
    "ira_basis",
    "self_employed_health_insurance",
)


class People(NamedTuple):
    household: Household
    """With the entries that the plan carries forward, and wages as they are before any saving."""
    arguments: list[PlanPerson]
    """With what the household tells of each."""


def read_people(asked: Lifetime, workshop: Workshop, call: Call) -> People:
    stated = [
        Entry(kind, amount, owner)
        for owner, person in zip(OWNERS, asked.people, strict=False)
        for kind, amount in (("wages", person.salary), ("pension_income", person.pension))
        if amount
    ]
    status: Any = JOINT if len(asked.people) > 1 else "single"
    if asked.household is None:
        homes = (Home(asked.state, asked.locality, None, asked.local_rate_percent),) if asked.state else ()
        return People(Household(status, tuple(map(_member, asked.people)), tuple(stated), homes=homes), asked.people)
    year = _tax_year(asked, workshop, call)
    members = tuple(
        member._replace(student=False, claimed_as_dependent=False) for member in year.people[: len(asked.adults_born)]
    )
    if len(asked.people) > len(members):
        raise InvalidInput(
            "people", "people: the household has no living spouse with a date of birth. Send one person."
        )
    people = [_told(person, index, year, workshop.law, call) for index, person in enumerate(asked.people)]
    _warn_of_what_is_not_carried(asked, year, call)
    if asked.taxable_balance is None and all(getattr(one, name) is None for one in people for name in _BALANCES):
        message = "No savings are counted, since tax forms hold no balances. Send them in people and taxable_balance."
        call.warn("no_savings", "people", message)
    household = Household(
        status if len(members) > 1 or year.status == JOINT else year.status,
        members,
        (*_carried(year, len(members)), *stated),
        year.dependents,
        year.homes,
        mortgage_before_2018=year.mortgage_before_2018,
        specified_service_business=year.specified_service_business,
        rentals_are_a_business=year.rentals_are_a_business,
    )
    return People(household, people)


def _member(person: PlanPerson) -> Member:
    with suppress(ValueError):  # A day that the month lacks is refused where the life is read.
        if person.birth_month and person.birth_day:
            return Member(person.birth_year, date(person.birth_year, person.birth_month, person.birth_day))
    return Member(person.birth_year)


def _tax_year(asked: Lifetime, workshop: Workshop, call: Call) -> Household:
    """Read once for all the plans that a call tries. What it assumed of that year's return does not move a plan."""

    def read() -> tuple[Household, list[dict[str, str]]]:
        apart = Call(call.now, call.base_url)
        household = given_household(asked, workshop.law, apart)
        assert household
        return household, apart.warnings

    assert asked.household
    sent = orjson.dumps(asked.household.as_sent(), default=str)
    household, warnings = workshop.memo.shared(("household", sent, asked.state), read)
    call.warnings += warnings
    return household


def _told(person: PlanPerson, index: int, year: Household, law: Law, call: Call) -> PlanPerson:
    member, owner, prefix = year.people[index], OWNERS[index], f"people[{index}]."
    if person.birth_year != member.birth_year:
        message = (
            f"{prefix}birth_year: the household's {owner} was born in {member.birth_year}. Keep them in that order."
        )
        raise InvalidInput(prefix + "birth_year", message)
    for name, kinds in _STATED_TWICE.items():
        if getattr(person, name) is not None and year.total(*kinds, owner=owner):
            raise InvalidInput(prefix + name, f"{prefix}{name}: the household holds this already. Send it only there.")
    told: dict[str, Any] = {name: year.total(*kinds, owner=owner) for name, kinds in _YEARLY.items()}
    told["monthly_benefit"] = round(year.total("social_security_benefits", owner=owner) / 12, 2)
    if year.total("pension_income", owner=owner):
        told["pension_start_age"] = law.year - member.birth_year
    if member.birth_date:
        told |= {"birth_month": member.birth_date.month, "birth_day": member.birth_date.day}
    told = {name: value for name, value in told.items() if value and getattr(person, name) is None}
    for name, value in told.items():
        if not name.startswith("birth"):
            call.default(prefix + name, float(value) if isinstance(value, Decimal) else value, "From the household.")
    return person.replace(**told)


def _carried(year: Household, people: int) -> Iterator[Entry]:
    """Work in a state that is home follows the home, should it move."""
    homes = {home.state for home in year.homes}
    for entry in year.entries:
        kind = "wages" if entry.kind in _TAKEN_FROM_WAGES else entry.kind
        if kind not in _CARRIED and kind not in YEARS_PAID:
            continue
        carried = entry._replace(kind=kind, period=None)
        if entry.state in homes and not entry.locality and kind not in FOR_LIFE:
            carried = carried._replace(state=None)
        if entry.owner == "joint":
            yield from (carried._replace(owner=owner, amount=entry.amount / people) for owner in OWNERS[:people])
        elif entry.owner in OWNERS[:people]:
            yield carried


def _warn_of_what_is_not_carried(asked: Lifetime, year: Household, call: Call) -> None:
    handled = (*_CARRIED, *_FROM_SAVINGS, "social_security_benefits", "ira_withdrawals")
    if once := [kind.label.lower() for kind in IncomeKind if kind not in handled and year.total(kind)]:
        message = f"The plan leaves out the household's {listed(once)}. Send any that lies ahead in events."
        call.warn("input_unused", "household", message)
    if year.total("mortgage_interest") and not any(event.kind == "debt" for event in asked.events or ()):
        message = (
            "A 1098 does not say when the mortgage ends, so its interest runs down over "
            f"{YEARS_PAID['mortgage_interest']} years and the spending does not fall. Send it as a debt in events, "
            "apart from the spending."
        )
        call.warn("input_unused", "household", message)
    if others := dict.fromkeys(entry.kind.replace("_", " ") for entry in year.entries if entry.kind in _FOR_ONE_YEAR):
        call.warn("input_unused", "household", f"The plan does not carry forward the household's {listed(others)}.")
    if year.total(*_FROM_SAVINGS) and asked.taxable_balance is None:
        message = "The household has interest or dividends, and no taxable_balance was given, so none is counted."
        call.warn("input_unused", "taxable_balance", message)
