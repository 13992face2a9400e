"""From the withholding plan's arguments to its result."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.engines.household import Dependent, Entry, Household
from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE, FilingStatus
from reckonry.engines.household.wage_earner import working_household
from reckonry.engines.paycheck import w4_plan
from reckonry.engines.tax.combined import all_taxes
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.tax.plan_withholding.arguments import Withholder
from reckonry.tools.tax.plan_withholding.jobs import is_for_a_whole_year, paychecks_gone, read_jobs
from reckonry.tools.tax.takes_household import given_household
from reckonry.tools.tax.w2_jobs import entries_of, w2_paths, without
from reckonry.units.money import ZERO, usd

Outcome = Literal["on_target", "refund_stays_larger", "too_few_paychecks"]
_BESIDE_THE_SALARY = ("tips", "overtime_premium", "dependent_care_benefits")


class Entries(TypedDict):
    filing_status: Annotated[FilingStatus, Field(description="Step 1(c).")]
    multiple_jobs: Annotated[bool, Field(description="The box in step 2.")]
    w4_credits: Annotated[float, Field(description="Step 3's total.")]
    extra_withholding_per_paycheck: Annotated[float, Field(description="Step 4(c).")]


class JobsPlan(TypedDict):
    label: str
    w4: Annotated[Entries, Field(description="What to write, under paycheck_net_pay's names. The rest stays blank.")]
    paychecks_left: int
    withheld_per_paycheck: float
    withheld_rest_of_year: float


class WithholdingPlan(TypedDict):
    rule_year: int
    jobs: list[JobsPlan]
    expected_tax: Annotated[float, Field(description="Net of refundable credits.")]
    withheld_so_far: float
    prepaid_through_fica: Annotated[float, Field(description="Additional Medicare and excess Social Security tax.")]
    paid_otherwise: NotRequired[Annotated[float, Field(description="A household's other withholding and estimates.")]]
    total_withholding: float
    expected_refund: Annotated[float, Field(description="With these forms. Negative is owed.")]
    refund_with_blank_forms: Annotated[float, Field(description="If they gave only the filing status.")]
    refund_if_started_today: NotRequired[
        Annotated[float, Field(description="For whole-year forms, if the paychecks already gone were on blank ones.")]
    ]
    outcome: Outcome


def plan(asked: Withholder, law: Law, call: Call) -> WithholdingPlan:
    rest, on_w2s = _without_jobs(asked, law, call)
    status = rest.status
    jobs = read_jobs(asked, status, law.year, call)
    pay = w4_plan.years_pay(jobs)
    tax = _tax(asked, rest.adding(*pay, *_that_go_on(on_w2s, pay)), law, call)
    paid_otherwise = rest.paid(withheld=True) + rest.paid(withheld=False)
    so_far, through_fica = sum((job.withheld_so_far for job in jobs), ZERO), w4_plan.prepaid_through_fica(law, jobs)
    unpaid = tax - so_far - through_fica - paid_otherwise
    planned = w4_plan.plan_w4s(law, status, jobs, unpaid + asked.target_refund)
    to_come = sum((one.rest_of_year for one in planned.forms), ZERO)
    refund = to_come - unpaid
    missed: Outcome = "refund_stays_larger" if refund > asked.target_refund else "too_few_paychecks"
    result: WithholdingPlan = {
        "rule_year": law.year,
        "jobs": [
            {
                "label": f"Job {number}",
                "w4": {
                    "filing_status": status,
                    "multiple_jobs": one.form.step2_checked,
                    "w4_credits": usd(one.form.credits),
                    "extra_withholding_per_paycheck": usd(one.form.extra_per_paycheck),
                },
                "paychecks_left": job.paychecks_left,
                "withheld_per_paycheck": usd(one.per_paycheck),
                "withheld_rest_of_year": usd(one.rest_of_year),
            }
            for number, (job, one) in enumerate(zip(jobs, planned.forms, strict=True), start=1)
        ],
        "expected_tax": usd(tax),
        "withheld_so_far": usd(so_far),
        "prepaid_through_fica": usd(through_fica),
        "total_withholding": usd(so_far + to_come),
        "expected_refund": usd(refund),
        "refund_with_blank_forms": usd(planned.with_blank_forms - unpaid),
        "outcome": "on_target" if planned.is_enough else missed,
    }
    if paid_otherwise:
        result["paid_otherwise"] = usd(paid_otherwise)
    if lost := _lost_by_starting_today(asked, jobs, planned.forms, refund, law, call):
        result["refund_if_started_today"] = usd(refund - lost)
    return result


def _lost_by_starting_today(
    asked: Withholder,
    jobs: list[w4_plan.PlannedJob],
    forms: list[w4_plan.PlannedW4],
    refund: Decimal,
    law: Law,
    call: Call,
) -> Decimal:
    """What whole-year forms have missed already. If that could bring a penalty, the year so far is asked for."""
    lost = [
        paychecks_gone(given, law.year, call.now.date()) * w4_plan.added_per_paycheck(law, job, form)
        if is_for_a_whole_year(given)
        else ZERO
        for given, job, form in zip(asked.jobs, jobs, forms, strict=True)
    ]
    owed = sum(lost, -refund)
    index = lost.index(max(lost))
    was_assumed = lost[index] > 0 and asked.jobs[index].paychecks_left is None
    # A Law of its own, since a table that only decides a refusal is no source of the answer.
    if was_assumed and owed >= Law(law.year).estimated_tax.estimated_tax.no_penalty_if_tax_less_withholding_under:
        name = f"jobs[{index}].withheld_so_far"
        message = (
            f"{name} is required, as it is for each job: this late in {law.year}, forms made for a whole year could "
            f"leave {whole_dollars(owed)} to pay. It is on the latest pay stub. For a whole year's forms, give "
            f"paychecks_left as {jobs[index].paychecks}."
        )
        raise InvalidInput(name, message)
    return sum(lost, ZERO)


def _without_jobs(asked: Withholder, law: Law, call: Call) -> tuple[Household, list[Entry]]:
    """With what the W-2s had."""
    if asked.household and (household := given_household(asked, law, call)):
        paths = w2_paths(asked.household)
        return without(household, *paths), [entry for path in paths for entry in entries_of(household, path)]
    assert asked.filing_status is not None
    if asked.filing_status in (HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE) and asked.dependent_ages is None:
        call.assume("dependent_ages", [], Otherwise([10], "you have a child under 17"))
    dependents = tuple(Dependent(law.year - age) for age in asked.dependent_ages or ())
    return working_household(law.year, asked.filing_status, ZERO, None)._replace(dependents=dependents), []


def _that_go_on(on_w2s: list[Entry], pay: list[Entry]) -> Iterator[Entry]:
    """What a W-2 says of a job and its salary does not, as far as the owner's pay this year can hold it."""
    left = defaultdict[str, Decimal](Decimal)
    for entry in pay:
        left[entry.owner] += entry.amount if entry.kind == "wages" else ZERO
    for entry in on_w2s:
        if entry.kind in _BESIDE_THE_SALARY and (amount := min(entry.amount, left[entry.owner])):
            left[entry.owner] -= amount
            yield Entry(entry.kind, amount, entry.owner)


def _tax(asked: Withholder, household: Household, law: Law, call: Call) -> Decimal:
    if asked.expected_tax is None:
        return all_taxes(law, household.tax_unit(law.year)).federal.net_tax
    if asked.dependent_ages:
        message = "expected_tax already counts the credits, so dependent_ages was not used."
        call.warn("input_unused", "dependent_ages", message)
    return asked.expected_tax
