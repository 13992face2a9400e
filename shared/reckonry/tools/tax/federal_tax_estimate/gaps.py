"""What the return leaves out, named only where these inputs make it likely, and the inputs that look mistaken."""

from collections.abc import Iterator, Mapping
from typing import Any

from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE
from reckonry.engines.tax.federal import FederalReturn
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars, whole_dollars
from reckonry.tools.household.flat import for_another_status
from reckonry.tools.household.inputs import OLDEST_STUDENT_DEPENDENT, FlatFacts, inputs_of
from reckonry.tools.tax.tax_return import FULL_RETIREMENT_AGE, minimum_tax_gaps

_MOST_FOR_TWO_WEEKS = 25_000
_USUAL_SALES_TAX = 1_000
_PAY_THAT_IS_SURELY_EXEMPT = 22_000  # A little under the limit of any year that is held.


def not_modelled(filed: FederalReturn) -> list[str]:
    return [*minimum_tax_gaps(filed.law, filed.unit, filed), *_gaps(filed), *_sales_tax(filed)]


def _sales_tax(filed: FederalReturn) -> Iterator[str]:
    """For an itemizer whose state taxes wages but little of this income, as with many who have retired."""
    unit = filed.unit
    is_worked_out = unit.state and not (unit.uses_sales_tax_table or unit.itemized_deductions or unit.sales_taxes)
    if filed.itemizes and is_worked_out and filed.income_or_sales_tax < _USUAL_SALES_TAX:
        yield "Any sales tax, which may be deducted in place of so little income tax, as a filed return does."


def _gaps(filed: FederalReturn) -> Iterator[str]:
    unit = filed.unit
    may_be_a_child = unit.filer.age <= OLDEST_STUDENT_DEPENDENT and not (unit.parents_rate_percent or unit.parents)
    if may_be_a_child and (amount := filed.income_at_parents_rate):
        yield (
            f"The kiddie tax, which puts {whole_dollars(amount)} of this income at the parents' rate for a child, or "
            "a student under 24, who does not support themselves. It is counted once the parents' bracket is given."
        )
    if unit.rental_income > 0 and not unit.rentals_are_a_business:
        yield "The 20% business income deduction on rentals. It is counted once they are said to be a business."
        if unit.rental_income <= _MOST_FOR_TWO_WEEKS:  # IRC 280A(g)
            yield "The exemption for your own home: if it was let for under 15 days in the year, the rent is not taxed."
    if unit.home_sale_gain and unit.rental_income and not unit.unrecaptured_gain:
        yield "Tax on depreciation, if the home that was sold was ever rented out."
    if unit.status == SURVIVING_SPOUSE and unit.home_sale_gain > filed.home_sale_excluded:
        yield "The joint return's larger exclusion, if the home was sold within two years of your spouse's death."
    if any(
        one.social_security_benefits and one.age < FULL_RETIREMENT_AGE and one.earnings > _PAY_THAT_IS_SURELY_EXEMPT
        for one in unit.people
    ):
        yield (
            "Social Security's earnings test. Before full retirement age, pay like this can hold back some or all of "
            "the benefit, and SSA asks for what it overpaid. plan_retirement_income gives the amount."
        )
    if unit.self_employed_health_insurance and not unit.marketplace:
        yield "The premium tax credit, if the health insurance is from the marketplace."
    is_limited = filed.business_income > 0 and filed.takes_limited_business_deduction
    lacks_buildings = unit.rentals_are_a_business and unit.rental_income > 0 and not unit.rental_property_cost
    if (is_limited and not (unit.specified_service_business or unit.businesses)) or (
        lacks_buildings and filed.share_free_of_limits < 1
    ):
        yield "A larger business income deduction, if the business pays wages or owns property."


def warn_if_implausible(given: Mapping[str, Any], filed: FederalReturn, call: Call) -> None:
    """For flat arguments."""
    unit = filed.unit
    for name in for_another_status(given):
        if given[name]:
            status = inputs_of(FlatFacts)[name].status
            call.warn("input_unused", name, f"{name} counts only when filing_status is {status}; it was not used.")
    if unit.status in (HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE) and not unit.dependents:
        message = "This filing status needs a child or relative at home, and no dependent was given."
        call.warn("implausible_value", "filing_status", message)
    if (withheld := unit.federal_withheld) and withheld > filed.total_income + unit.social_security_benefits:
        message = f"federal_tax_withheld ({dollars(withheld)}) is more than the year's income."
        call.warn("implausible_value", "federal_tax_withheld", message)
