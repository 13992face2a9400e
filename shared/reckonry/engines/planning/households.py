"""The household as it stands in a later year: who is left, who is still a dependent, and where they live."""

from collections.abc import Iterable, Iterator
from datetime import date

from reckonry.engines.household import Household
from reckonry.engines.household.entries import Entry
from reckonry.engines.household.filing_status import (
    HEAD_OF_HOUSEHOLD,
    JOINT,
    SURVIVING_SPOUSE,
    YEARS_AS_A_SURVIVING_SPOUSE,
    FilingStatus,
)
from reckonry.engines.household.members import Dependent, Home
from reckonry.engines.planning.events import Debt, Purchase, Stream
from reckonry.engines.planning.flows import sale_of_todays_home
from reckonry.engines.planning.milestones import home_at_end_of
from reckonry.engines.planning.plan import YEARS_PAID, LifetimePlan

_LAST_AGE_AT_HOME = 18
_LAST_AGE_AS_A_STUDENT = 23
_LAST_AGE_OF_AN_ELDER = 90


def household_in(plan: LifetimePlan, year: int) -> Household:
    """With no entries yet."""
    today, alive = plan.household, plan.alive_in(year)
    dependents = _dependents(plan, year) if today.dependents or plan.events else ()
    return today._replace(
        status=_status(plan, year, dependents),
        people=tuple(today.people[index] for index in alive),
        entries=(),
        dependents=dependents,
        homes=_homes(plan, year),
    )


def paid_in(plan: LifetimePlan, year: int) -> Iterator[Entry]:
    """What is left, in that year, of the costs that the household deducts today. They are within its spending."""
    begun = [terms for *_, terms in plan.events if isinstance(terms, Debt | Purchase) and terms.year <= year]
    has_sold = sale_of_todays_home(plan)[0] <= year
    has_bought = any(isinstance(terms, Purchase) for terms in begun)
    has_its_schedule = any(isinstance(terms, Debt) and terms.is_mortgage for terms in begun)
    ended = {"property_taxes": has_sold, "rent_paid": has_bought}
    for entry in plan.household.entries:
        if ended.get(entry.kind) or (entry.kind.startswith("mortgage") and (has_sold or has_its_schedule)):
            continue
        if (years := YEARS_PAID[entry.kind]) is None:
            yield entry
        elif (left := plan.first_year + years - year) > 0:
            yield entry._replace(amount=entry.amount * left / years / plan.price_level(year))


def with_entries(household: Household, entries: Iterable[Entry]) -> Household:
    """Whoever files alone owns all that is left, whoever's it was."""
    is_alone = len(household.people) == 1
    return household.adding(*(entry._replace(owner="filer") if is_alone else entry for entry in entries))


def _status(plan: LifetimePlan, year: int, dependents: tuple[Dependent, ...]) -> FilingStatus:
    if len(plan.alive_in(year)) > 1:
        return JOINT
    if not dependents:
        return "single"
    is_newly_widowed = len(plan.alive_in(year - YEARS_AS_A_SURVIVING_SPOUSE)) > 1
    has_child = any(dependent.relationship == "child" for dependent in dependents)
    if has_child and (is_newly_widowed or (year == plan.first_year and plan.household.status == SURVIVING_SPOUSE)):
        return SURVIVING_SPOUSE
    return HEAD_OF_HOUSEHOLD


def _dependents(plan: LifetimePlan, year: int) -> tuple[Dependent, ...]:
    """A year of college keeps its student a dependent, in place of a child of that age who was already one."""
    staying = [one for one in plan.household.dependents if _stays(one, plan.first_year, year)]
    streams = (event.terms for event in plan.events if isinstance(event.terms, Stream))
    courses = [stream.years for stream in streams if stream.entry_kind == "college_expenses" and year in stream.years]
    of_age = sum(
        _LAST_AGE_AT_HOME <= year - one.birth_year <= _LAST_AGE_AS_A_STUDENT for one in staying if one.birth_year
    )
    students = (Dependent(years.start - _LAST_AGE_AT_HOME, student=True) for years in courses[of_age:])
    return (*staying, *students)


def _stays(dependent: Dependent, first_year: int, year: int) -> bool:
    if dependent.birth_year is None or year == first_year:
        return year == first_year
    age, age_today = year - dependent.birth_year, first_year - dependent.birth_year
    if dependent.disabled or age_today > _LAST_AGE_AS_A_STUDENT:
        return age <= _LAST_AGE_OF_AN_ELDER
    is_student = dependent.student and age_today >= _LAST_AGE_AT_HOME
    return age <= (_LAST_AGE_AS_A_STUDENT if is_student else _LAST_AGE_AT_HOME)


def _homes(plan: LifetimePlan, year: int) -> tuple[Home, ...]:
    home = home_at_end_of(plan, year)
    if home is None or (year == plan.first_year and home == plan.household.home):
        return plan.household.homes
    before = home_at_end_of(plan, year - 1)
    if before and home.since and home.since > date(year, 1, 1):
        return before._replace(since=None), home
    return (home._replace(since=None),)
