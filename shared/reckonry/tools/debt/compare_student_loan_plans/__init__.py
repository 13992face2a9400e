"""The federal repayment plans that are open to a borrower, and what each costs in all."""

from bisect import bisect_left
from datetime import date
from decimal import Decimal
from functools import cache

from reckonry.engines.goal_seek import RATE_STEP, break_even
from reckonry.engines.household import Household
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.loans.amortization import monthly_payment
from reckonry.engines.loans.student_loan_costs import Borrower, PlanCost, cheapest_first, plan_costs
from reckonry.engines.loans.student_loans import PlanName
from reckonry.engines.tax.combined import all_taxes
from reckonry.law import FilingStatus, Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import count, dollars
from reckonry.tools.debt.compare_student_loan_plans.arguments import StudentLoans
from reckonry.tools.debt.compare_student_loan_plans.eligibility import LoanDates, closed_plans, undated_loan
from reckonry.tools.debt.compare_student_loan_plans.results import (
    IfEarlier,
    PlanComparison,
    PlanTotals,
    RepaymentPlan,
    Switch,
)
from reckonry.tools.debt.compare_student_loan_plans.summary import PLAN_NAMES, summarize
from reckonry.tools.tax.takes_household import given_household
from reckonry.units.money import ZERO, round_cents, usd
from reckonry.units.months import month_after

_INCOMES_TRIED = [Decimal(share) / 100 for share in (110, 90, 125, 75, 150, 50, 200)]
_INCOME_STEP = 500
_JUNE = 6
_YEARS_IN_SCHOOL = 4
_MOST_YEARS_SUPPOSED = 8  # Short of the ten that end the standard plan.
_HIGHEST_DISCOUNT_PERCENT = 30


def _filing_status(loans: StudentLoans, call: Call) -> FilingStatus:
    if loans.filing_status is None:
        status: FilingStatus = JOINT if loans.spouse_balance else "single"
        note = "A spouse's loans count on a joint return." if loans.spouse_balance else "The borrower is not married."
        call.default("filing_status", status, note)
        return status
    if loans.spouse_balance and loans.filing_status != JOINT:
        call.warn("input_unused", "spouse_balance", "A spouse's loans count only on a joint return.")
    return loans.filing_status


def _family_size(loans: StudentLoans, status: FilingStatus, call: Call) -> int:
    least = 1 + loans.dependents + (status == JOINT)
    if loans.family_size >= least:
        return loans.family_size
    if "family_size" in loans.model_fields_set:
        message = (
            f"A family size of {loans.family_size} leaves out a spouse or a dependent, which raises IBR's payment."
        )
        call.warn("family_size_too_small", "family_size", message)
        return loans.family_size
    call.default("family_size", least, "The family is the borrower, any spouse on the return, and the dependents.")
    return least


def _as_flat(loans: StudentLoans, household: Household, law: Law) -> StudentLoans:
    unit = household._replace(as_filed=True).tax_unit(law.year)  # A servicer reads the return, in whole dollars.
    return loans.replace(
        agi=max(all_taxes(law, unit).federal.adjusted_gross_income, ZERO),
        family_size=household.size,
        dependents=len(unit.dependent_ages) + unit.other_dependents,
        filing_status=household.status,
        state=unit.state,
    )


def _assume_unstated(loans: StudentLoans, borrower: Borrower, call: Call) -> None:
    given, last_loan = loans.model_fields_set, loans.last_borrowed_year or loans.first_borrowed_year + _YEARS_IN_SCHOOL
    if "payments_made" not in given and (years := min(call.now.year - last_loan - 1, _MOST_YEARS_SUPPOSED)) > 0:
        call.assume("payments_made", 0, Otherwise(years * 12, f"{count(years, 'year')} of payments already count"))
    others = borrower.family_size - 1 - (borrower.status == JOINT)
    if others > borrower.dependents and not loans.household and "dependents" not in given:
        call.assume("dependents", 0, Otherwise(others, f"you claim {count(others, 'dependent')}"))
    if borrower.status == JOINT and loans.spouse_balance is None:
        call.assume("spouse_balance", 0, Otherwise(40_000, "your spouse owes $40,000 of federal loans"))


def _borrower(loans: StudentLoans, law: Law, call: Call) -> Borrower:
    own = None
    if household := given_household(loans, law, call):
        loans = _as_flat(loans, household, law)
        own = household, loans.agi or ZERO
    agi, dates, status = loans.agi or ZERO, LoanDates.latest_possible(loans), _filing_status(loans, call)
    if 0 < agi < 10_000 and loans.balance > 10_000 and not household:
        message = f"The income was read as {dollars(agi)} a year. If that is monthly, multiply by 12."
        call.warn("income_looks_monthly", "agi", message)
    return Borrower(
        balance=loans.balance,
        annual_rate_percent=loans.annual_rate_percent,
        agi=agi,
        income_growth_percent=loans.income_growth_percent,
        family_size=_family_size(loans, status, call),
        dependents=loans.dependents,
        status=status,
        state=loans.state,
        is_new_borrower=dates.is_new_borrower(law),
        public_service=loans.public_service,
        payments_made=loans.payments_made,
        spouse_balance=(loans.spouse_balance or ZERO) if status == JOINT else ZERO,
        household=own,
    )


def _totals(plan: PlanName, cost: PlanCost, discount_percent: Decimal, today: date) -> PlanTotals:
    payments = cost.course.payments
    return {
        "name": PLAN_NAMES[plan],
        "first_monthly_payment": sum(payments[:1]) / 100,
        "highest_monthly_payment": max(payments[::12], default=0) / 100,
        "num_payments": len(payments),
        "last_month": month_after(today, len(payments)),
        "total_paid": sum(payments) / 100,
        "forgiven": cost.course.forgiven / 100,
        "forgiveness_tax": usd(cost.tax),
        "total_cost": usd(Decimal(sum(payments)) / 100 + cost.tax),
        "present_value": usd(cost.present_value(discount_percent)),
    }


def _detailed(totals: PlanTotals, cost: PlanCost) -> RepaymentPlan:
    payments, owed, subsidy = cost.course
    return {
        **totals,
        "subsidy": subsidy / 100,
        "monthly_payment_by_year": [payment / 100 for payment in payments[::12]],
        "balance_by_year": [cents / 100 for cents in (*owed[:-1:12], owed[-1])],
    }


def _switch(law: Law, borrower: Borrower, costs: dict[PlanName, PlanCost], discount_percent: Decimal) -> Switch | None:
    """Incomes are tried outward from the borrower's. RAP's bands are steps, so the costs need not meet there."""
    best = cheapest_first(costs, discount_percent)[0]
    by_income = [plan for plan in costs if plan in ("rap", "ibr")]

    @cache
    def rival_at(steps: int) -> PlanName | None:
        trial = costs | plan_costs(law, borrower._replace(agi=Decimal(steps * _INCOME_STEP)), by_income)
        winner = cheapest_first(trial, discount_percent)[0]
        return None if trial[winner] == trial[best] else winner

    own = round(borrower.agi / _INCOME_STEP)
    far = next((steps for share in _INCOMES_TRIED if rival_at(steps := round(own * share))), None)
    if far is None:
        return None
    toward = 1 if far > own else -1
    away = bisect_left(range(abs(far - own)), True, key=lambda away: bool(rival_at(own + toward * away)))
    steps = own + toward * away
    return {"agi": steps * _INCOME_STEP, "best": rival_at(steps) or best}


def _break_even_discount(best: PlanCost, rival: PlanCost) -> float | None:
    def gap(discount_percent: Decimal) -> Decimal:
        return rival.present_value(discount_percent) - best.present_value(discount_percent)

    rate = break_even(gap, 0, _HIGHEST_DISCOUNT_PERCENT, RATE_STEP)
    return None if rate is None else float(rate)


def _if_before_july(loans: StudentLoans, borrower: Borrower, law: Law, call: Call) -> IfEarlier | None:
    if (undated := undated_loan(loans, law)) is None:
        return None
    argument, year = undated
    message = f"The plans changed on July 1, {year}. The loan of that year was taken to be later: send its month."
    call.warn("loan_month_assumed", argument, message)
    earlier, discount = loans.replace(**{argument: _JUNE}), loans.discount_rate_percent
    borrower = borrower._replace(is_new_borrower=LoanDates.latest_possible(earlier).is_new_borrower(law))
    closed = closed_plans(earlier, borrower, law)
    if not (costs := plan_costs(law, borrower, [plan for plan in PLAN_NAMES if plan not in closed])):
        return None
    best = cheapest_first(costs, discount)[0]
    return {
        "year": year,
        "argument": argument,
        "best": best,
        "first_monthly_payment": sum(costs[best].course.payments[:1]) / 100,
        "present_value": usd(costs[best].present_value(discount)),
    }


def _extended_payment(loans: StudentLoans, law: Law) -> float | None:
    """It forgives nothing, so it is not ranked. It is for whoever needs the lowest payment."""
    plan = law.student_loans.extended_plan
    if loans.balance <= plan.balance_over or (months := plan.years * 12 - loans.payments_made) <= 0:
        return None
    return usd(monthly_payment(loans.balance, loans.annual_rate_percent, months))


def compare(loans: StudentLoans, law: Law, call: Call) -> PlanComparison:
    borrower, discount = _borrower(loans, law, call), loans.discount_rate_percent
    _assume_unstated(loans, borrower, call)
    closed = closed_plans(loans, borrower, law)
    costs = plan_costs(law, borrower, [plan for plan in PLAN_NAMES if plan not in closed])
    if not costs:
        message = "These Parent PLUS loans are past the term of the level plan, and the other plans are closed to them."
        raise BusinessRule(message, "payments_made")
    ranked = cheapest_first(costs, discount)
    best, rival = ranked[0], next((plan for plan in ranked if costs[plan] != costs[ranked[0]]), None)
    totals = {plan: _totals(plan, costs[plan], discount, call.now) for plan in ranked}
    plans = {plan: _detailed(totals[plan], costs[plan]) for plan in ranked}
    rival = None if call.trial else rival
    cheapest, next_cheapest = (round_cents(costs[plan].present_value(discount)) for plan in (best, rival or best))
    result: PlanComparison = {
        "borrower": {"agi": usd(borrower.agi), "filing_status": borrower.status, "state": borrower.state},
        "best": best,
        "runner_up": rival,
        "saving": usd(next_cheapest - cheapest),
        "break_even_discount_rate_percent": _break_even_discount(costs[best], costs[rival]) if rival else None,
        "switch": _switch(law, borrower, costs, discount) if len(costs) > 1 and not call.trial else None,
        "ibr_version": None if "ibr" in closed else "new" if borrower.is_new_borrower else "old",
        "plans": {
            "standard": plans.get("standard"),
            "tiered": plans.get("tiered"),
            "rap": plans.get("rap"),
            "ibr": plans.get("ibr"),
        },
        "not_open": [{"plan": plan, "reason": reason} for plan, reason in closed.items()],
        "ranking": list(totals.values()),
        "state_not_modelled": list(dict.fromkeys(gap for cost in costs.values() for gap in cost.state_not_modelled)),
    }
    lowest = min(plan["first_monthly_payment"] for plan in totals.values())
    if "tiered" in closed and (extended := _extended_payment(loans, law)) and extended < lowest:
        result["extended_monthly_payment"] = extended
    if not call.trial and (earlier := _if_before_july(loans, borrower, law, call)):
        result["if_before_july"] = earlier
    return result


_EXAMPLE = {
    "balance": 70000,
    "annual_rate_percent": 6.5,
    "agi": 55000,
    "first_borrowed_year": 2018,
    "last_borrowed_year": 2022,
    "filing_status": "single",
}

TOOL = Tool(
    name="compare_student_loan_plans",
    title="Student loan plans",
    description=(
        "Which federal student loan plan is open and cheapest: standard, tiered, RAP or IBR, with payments, public "
        "service forgiveness and tax on other forgiveness. It leaves out PAYE and ICR, which are ending. For a "
        "private loan use plan_loan_payoff."
    ),
    arguments=StudentLoans,
    result=PlanComparison,
    run=under_law(compare),
    summarize=summarize,
    example=_EXAMPLE,
    common=(
        "agi",
        "last_borrowed_year",
        "filing_status",
        "family_size",
        "dependents",
        "public_service",
        "payments_made",
        "state",
    ),
    costliest=lambda: _EXAMPLE | {"balance": 300_000, "first_borrowed_year": 2010, "state": "NY"},
)
