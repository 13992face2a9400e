"""The facts that flat arguments left unsaid, each declared only where it could move the federal tax."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from reckonry.engines.household.filing_status import SURVIVING_SPOUSE
from reckonry.engines.tax.federal import FederalReturn
from reckonry.toolkit.depends_on import Otherwise, Unstated
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.inputs import FlatFacts, Unsaid, inputs_of
from reckonry.tools.household.types import Given
from reckonry.units.money import ZERO, usd

LOW_INCOME = 70_000  # About where the earned income credit ends.
_A_CHILD_OF_17 = 17
_USUAL_CARE_ACCOUNT = Decimal(5000)


def declare_unstated(given: Given, filed: FederalReturn, call: Call) -> None:
    for name, unsaid in _declared():
        if name not in given and unsaid.matters(filed):
            call.assume(name, unsaid.assumed, unsaid.otherwise)
    for name, assumed, alternatives in _that_follow_from_other_amounts(given, filed):
        if name not in given:
            call.assume(name, assumed, *alternatives)
    if filed.unit.status == SURVIVING_SPOUSE and not filed.unit.dependents:  # It is often taken to mean any widow.
        call.assume("filing_status", SURVIVING_SPOUSE, Otherwise("single", "no child of yours lives with you"))


@cache
def _declared() -> list[tuple[str, Unsaid]]:
    return [(name, mark.unsaid) for name, mark in inputs_of(FlatFacts).items() if mark.unsaid]


def _that_follow_from_other_amounts(given: Given, filed: FederalReturn) -> Iterator[Unstated]:
    unit = filed.unit
    if unit.other_dependents and filed.earned_income and filed.adjusted_gross_income < LOW_INCOME:
        ages = [*unit.dependent_ages, *[_A_CHILD_OF_17] * unit.other_dependents]
        supposing = "your other dependents are children of 17 or 18, or students under 24"
        counts = {"children_under_17": None, "other_dependents": None}
        yield Unstated("dependent_ages", None, [Otherwise(ages, supposing, counts)])
    goes_by_earner = unit.joint and (unit.dependent_care_expenses or filed.self_employment_tax)
    if goes_by_earner and given.get("wages") and "medicare_wages" not in given:
        half = usd(given["wages"] / 2)
        other_half = {"wages": usd(given["wages"]) - half}
        yield Unstated("spouse_wages", 0, [Otherwise(half, "half of the wages are your spouse's", other_half)])
    if filed.care_credit and given.get("wages"):
        paid = min(unit.dependent_care_expenses, _USUAL_CARE_ACCOUNT)
        through_work = Otherwise(usd(paid), f"a dependent care FSA paid {dollars(paid)} of the care")
        yield Unstated("dependent_care_benefits", 0, [through_work])
    if unit.hsa_deduction:
        usual, other = ("family", "self_only") if filed.has_family_hsa else ("self_only", "family")
        supposing = f"your health plan covers {'only you' if filed.has_family_hsa else 'a family'}"
        yield Unstated("hsa_coverage", usual, [Otherwise(other, supposing)])
    if filed.early_withdrawal_tax:
        early = usd(sum((person.early_withdrawals for person in unit.people), ZERO))
        yield Unstated("early_withdrawals", early, [Otherwise(0, "an exception frees the withdrawal from the 10% tax")])
    if filed.itemizes and filed.mortgage_balance > (limit := filed.mortgage_debt_limit):
        within = Otherwise(usd(limit), f"the mortgage is {dollars(limit)} or less")
        yield Unstated("mortgage_balance", round(filed.mortgage_balance), [within])
