"""A household as it would stand in a later year, for questions in which tax is one part."""

from decimal import Decimal

from reckonry.engines.household.entries import Entry
from reckonry.engines.household.household import MEDICARE_WAGES_BEYOND, Household

EARNINGS = ("wages", "self_employment_income", "statutory_employee_income", "pass_through_income")
BESIDE_WAGES = (
    "retirement_deferrals",
    "payroll_hsa",
    "pre_tax_benefits",
    "pension_pickup",
    "state_pay",
    "ministers_pay",
    "housing_allowance",
    MEDICARE_WAGES_BEYOND,
)
RETIREMENT_INCOME = ("pension_income", "social_security_benefits", "ira_withdrawals", "workplace_withdrawals")
_RECURRING = frozenset(
    {
        *(*EARNINGS, *BESIDE_WAGES, *RETIREMENT_INCOME),
        *("interest", "treasury_interest", "tax_exempt_interest", "qualified_dividends", "other_investment_income"),
        *("rental_income", "rental_property_cost", "passive_income", "other_income", "charity"),
        *("ira_contributions", "sep_contributions", "hsa_contributions"),
    }
)


def years_on(household: Household, years: int, growth: Decimal) -> Household:
    """What recurs is multiplied by `growth`, and the rest ends, as do the costs of the present home.

    Children grow up. The adults keep their ages, and so their stage of life.
    """
    left = {home.state for home in household.homes[:-1]} - {home.state for home in household.homes[-1:]}
    recurring = [
        one._replace(amount=one.amount * growth, period=None) for one in household.entries if one.kind in _RECURRING
    ]
    return household._replace(
        people=tuple([one._replace(birth_year=one.birth_year + years, birth_date=None) for one in household.people]),
        entries=tuple([_moved(one) if one.state in left and one.kind != "rental_income" else one for one in recurring]),
        homes=tuple([home._replace(since=None) for home in household.homes[-1:]]),
        payments=(),
        mortgage_before_2018=False,
    )


def _moved(entry: Entry) -> Entry:
    """Work that was done in a former home's state is now done at the new one."""
    return entry._replace(state=None, locality=None, remote_percent=None)
