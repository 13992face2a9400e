"""How much life insurance each adult needs, and for how long."""

from decimal import Decimal
from functools import cache, partial
from itertools import zip_longest
from math import ceil

from reckonry.engines.household import Entry, Household
from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD, JOINT
from reckonry.engines.household.later_year import RETIREMENT_INCOME
from reckonry.engines.household.members import Dependent, Home, Member
from reckonry.engines.planning import life_cover
from reckonry.engines.planning.life_cover import GRADUATION_AGE, funds_needed
from reckonry.engines.social_security.claiming import Birth
from reckonry.engines.social_security.family import FamilyRecord
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars
from reckonry.tools.insurance.estimate_life_insurance.arguments import Family
from reckonry.tools.insurance.estimate_life_insurance.results import Insured, LifeCover
from reckonry.tools.insurance.estimate_life_insurance.summary import summarize
from reckonry.tools.tax.takes_household import given_household
from reckonry.units.money import ZERO, plain, round_dollars, usd

_COVER_STEP = 10_000
_TERMS = (10, 15, 20, 25, 30)
_MORTGAGE_YEARS = 20
_YOUNGEST, _OLDEST = 18, 90


def _flat_household(family: Family, law: Law, call: Call) -> Household:
    born, entries = [family.birth_year or 0], [Entry("wages", family.annual_income or ZERO)]
    if family.spouse_birth_year is not None or family.spouse_income is not None:
        born.append(family.spouse_birth_year or born[0])
        entries.append(Entry("wages", family.spouse_income or ZERO, "spouse"))
        if family.spouse_birth_year is None:
            call.default("spouse_birth_year", born[0], "The spouse is the same age.")
        if family.spouse_income is None:
            call.default("spouse_income", 0, "The spouse does not earn.")
            call.assume("spouse_income", 0, Otherwise(50_000, "your spouse earns $50,000"))
    else:
        call.assume("spouse_income", None, Otherwise(50_000, "you have a spouse who earns $50,000"))
    children = tuple(Dependent(law.year - age) for age in family.dependent_ages or ())
    return Household(
        JOINT if len(born) > 1 else HEAD_OF_HOUSEHOLD if children else "single",
        tuple(map(Member, born)),
        tuple(entries),
        children,
        (Home(family.state),) if family.state else (),
    )


def _household(family: Family, law: Law, call: Call) -> Household:
    household = given_household(family, law, call) or _flat_household(family, law, call)
    for argument, person in zip(("birth_year", "spouse_birth_year"), household.people, strict=False):
        if not _YOUNGEST <= (age := law.year - person.birth_year) <= _OLDEST:
            message = f"An adult would be {age}. Cover can be worked out for ages from {_YOUNGEST} to {_OLDEST}."
            raise InvalidInput("household" if family.household else argument, message)
    if household.total(*RETIREMENT_INCOME):
        message = "Only pay is replaced. For a pension or benefit that would end at a death, use plan_lifetime."
        call.warn("input_unused", "household", message)
    return life_cover.earning_only(household)


def _spending(family: Family, household: Household, law: Law, call: Call) -> Decimal:
    if family.annual_spending is not None:
        return family.annual_spending
    spending = round_dollars(max(life_cover.take_home(law, household), ZERO))
    call.default("annual_spending", plain(spending), "The family spends all of its take-home pay.")
    less = int(round(spending * 8 / 10, -3))
    call.assume("annual_spending", plain(spending), Otherwise(less, f"you spend only {dollars(less)} a year"))
    return spending


def _term(funds: list[Decimal], family: Family) -> int:
    """Until what is still needed falls to today's savings. A mortgage is taken to have 20 years left."""
    years = next(year for year, fund in enumerate(funds) if fund <= family.savings)
    years = max(years, _MORTGAGE_YEARS if family.mortgage > family.savings else 0)
    return next((term for term in _TERMS if term >= years), _TERMS[-1])


def _insured(family: Family, household: Household, place: int, spending: Decimal, law: Law, call: Call) -> Insured:
    pay, rate = life_cover.pay_of(household, place), family.real_return_percent
    if (stated := family.spouse_child_benefit_monthly if place else family.child_benefit_monthly) is None:
        record = FamilyRecord.of(Birth(household.people[place].birth_year), pay, law)
    else:
        record = FamilyRecord.paying_a_child(stated, law)
    ages = life_cover.child_ages(household, law.year)
    years = life_cover.usual_years_of_support(household, place, law.year)
    has_dependents = bool(years) or len(household.people) > 1 or any(age < GRADUATION_AGE for age in ages)
    if family.years_of_support is not None and has_dependents:
        years = family.years_of_support
    kept = call.kept.setdefault("take_home", cache(partial(life_cover.take_home, law)))
    care = ZERO if pay else family.child_care
    rows = life_cover.support_years(law, household, place, record, spending, care, years, kept)
    college = life_cover.college_by_year(ages, family.college_per_child)
    for_income = funds_needed([row.shortfall for row in rows], rate)
    for_college = funds_needed([college.get(year, ZERO) for year in range(max(college, default=-1) + 1)], rate)
    # With nobody left to pay them, debts fall on the estate alone.
    mortgage, debts, final = (
        (max(family.mortgage - for_income[0], ZERO), family.debts, family.final_expenses)
        if has_dependents
        else (ZERO, ZERO, ZERO)
    )
    need = for_income[0] + mortgage + debts + for_college[0] + final
    held = (family.spouse_cover_held or ZERO) if place else family.cover_held
    unmet = need - family.savings - held if need > final else ZERO  # A funeral alone is a thing to save for.
    cover = max(ceil(unmet / _COVER_STEP), 0) * _COVER_STEP
    funds = [sum(both, ZERO) for both in zip_longest(for_income, for_college, fillvalue=ZERO)]
    return {
        "who": "spouse" if place else "filer",
        "pay": usd(pay),
        "cover": cover,
        "term_years": _term(funds, family) if cover else None,
        "need": usd(need),
        "needs": {
            "income": usd(for_income[0]),
            "mortgage": usd(mortgage),
            "debts": usd(debts),
            "college": usd(for_college[0]),
            "final_expenses": usd(final),
        },
        "cover_held": usd(held),
        "years_of_support": years,
        "primary_insurance_amount": record.pia / 100,
        "family_maximum": record.maximum / 100,
        "survivor_benefits_monthly": usd(rows[0].benefits / 12) if rows else 0,
        "survivor_benefits_value": usd(funds_needed([row.benefits for row in rows], rate)[0]),
        "year_by_year": [
            {
                "year": year,
                "spending": round(row.spending),
                "survivors_pay": round(row.survivors_pay),
                "social_security": round(row.benefits),
                "shortfall": round(row.shortfall),
            }
            for year, row in enumerate(rows, law.year)
        ],
    }


def _assume_length_of_support(family: Family, household: Household, usual: int, law: Law, call: Call) -> None:
    youngest = min(life_cover.child_ages(household, law.year), default=GRADUATION_AGE)
    other = Otherwise(10, "ten years of support are enough")
    if youngest < GRADUATION_AGE:
        other = Otherwise(GRADUATION_AGE - youngest, f"support ends when the youngest is {GRADUATION_AGE}")
    if family.years_of_support is None and other.value < usual:
        call.assume("years_of_support", usual, other)


def _assume_steady_work(family: Family, own: Insured, law: Law, call: Call) -> None:
    if family.child_benefit_monthly is None and own["survivor_benefits_value"]:
        usual = int(own["primary_insurance_amount"] * law.social_security.family_benefits.percent_of_pia / 100)
        lower = Otherwise(usual * 3 // 4, "gaps in your work make Social Security a quarter lower")
        call.assume("child_benefit_monthly", usual, lower)


def estimate(family: Family, law: Law, call: Call) -> LifeCover:
    household = _household(family, law, call)
    spending = _spending(family, household, law, call)
    places = range(1 if call.trial else len(household.people))
    people = [_insured(family, household, place, spending, law, call) for place in places]
    _assume_length_of_support(family, household, people[0]["years_of_support"], law, call)
    _assume_steady_work(family, people[0], law, call)
    return {
        "cover": people[0]["cover"],
        "term_years": people[0]["term_years"],
        "annual_spending": usd(spending),
        "people": people,
    }


_EXAMPLE = {
    "birth_year": 1991,
    "annual_income": 95000,
    "spouse_birth_year": 1992,
    "spouse_income": 45000,
    "dependent_ages": [3, 6],
    "mortgage": 310000,
    "savings": 40000,
    "cover_held": 95000,
}

TOOL = Tool(
    name="estimate_life_insurance",
    title="Life insurance",
    description=(
        "How much term life insurance each adult needs, and for how long. It counts the survivor's pay after tax, "
        "Social Security's survivor benefits within the family maximum, debts and college. It does not quote premiums "
        "or judge whole life policies. For a retired couple's survivor use plan_lifetime."
    ),
    arguments=Family,
    result=LifeCover,
    run=under_law(estimate),
    summarize=summarize,
    example=_EXAMPLE,
    common=(*_EXAMPLE, "debts", "college_per_child"),
    costliest=lambda: {
        "birth_year": 2005,
        "annual_income": 3e5,
        "spouse_birth_year": 2005,
        "dependent_ages": [0] * 20,
        "state": "NY",
    },
    verified="2027-01-02",
)
