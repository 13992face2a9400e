"""The paycheck's rules that span several arguments, and its doubts about those that look mistyped."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.tax.limits import hsa
from reckonry.engines.tax.limits.plan_limits import catch_up_must_be_roth, plan_limits
from reckonry.engines.tax.local.places import held_locality
from reckonry.law import Law
from reckonry.toolkit.errors import BusinessRule, InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars, money, number, percent
from reckonry.tools.tax.paycheck_net_pay.arguments import FULL_TIME_HOURS, Paycheck
from reckonry.units.money import ZERO, round_cents

_LEAST_USUAL_SALARY = 1_000
_MOST_USUAL_HOURLY_RATE = 1_000
_MOST_THAT_LOOKS_LIKE_A_PERCENT = 100


class Deferral(NamedTuple):
    pre_tax: Decimal
    roth: Decimal = ZERO
    """A catch-up that may not be made before tax."""


def refuse_pay_given_two_ways(pay: Paycheck) -> None:
    if pay.gross_annual_salary is not None:
        for name in ("hourly_rate", "hours_per_week", "overtime_hours_per_week"):
            if getattr(pay, name) is not None:
                raise InvalidInput(name, f"{name} is for hourly pay, and gross_annual_salary is given too. Keep one.")
    if pay.pre_tax_401k_annual and pay.pre_tax_401k_percent is not None:
        message = "pre_tax_401k_percent and pre_tax_401k_annual are the same deferral given two ways. Keep one."
        raise InvalidInput("pre_tax_401k_percent", message)


def claimed_dependents(pay: Paycheck) -> tuple[int, int]:
    """Children under 17 and other dependents. `dependents` may repeat them, but not leave their number in doubt."""
    children, others = pay.children_under_17, pay.other_dependents or 0
    if children is None and not (pay.dependents and others):
        return pay.dependents or 0, others
    if children is not None and (not pay.dependents or pay.dependents in (children, children + others)):
        return children, others
    raise InvalidInput(
        "dependents",
        "dependents, sent with children_under_17 or other_dependents, leaves the number of children unclear. "
        "Send only children_under_17 and other_dependents.",
    )


def refuse_shortfall(pay: Paycheck, deferral: Decimal, taxes: Decimal) -> None:
    """Names the largest of the amounts that, with the computed `taxes`, come to more than the pay."""
    amounts = {
        "pre_tax_401k_annual" if pay.pre_tax_401k_percent is None else "pre_tax_401k_percent": deferral,
        "hsa_annual": pay.hsa_annual or ZERO,
        "pre_tax_cafeteria_annual": pay.pre_tax_cafeteria_annual,
        "post_tax_deductions_annual": pay.post_tax_deductions_annual,
        "state_local_tax_annual": pay.state_local_tax_annual or ZERO,
        "extra_withholding_per_paycheck": (pay.extra_withholding_per_paycheck or ZERO) * pay.periods,
    }
    if (total := sum(amounts.values(), ZERO)) + taxes <= pay.gross:
        return
    if taxes > pay.gross and pay.w4_other_income:
        message = f"The tax to withhold for w4_other_income is more than this job's {money(pay.gross)} a year."
        raise BusinessRule(message, "w4_other_income")
    largest = max(amounts, key=amounts.__getitem__)
    with_taxes = f", with {money(taxes)} of taxes," if taxes else ""
    raise BusinessRule(
        f"Deductions of {money(total)} a year{with_taxes} are more than the pay of {money(pay.gross)}. "
        f"Lower {largest}, the largest of them.",
        largest,
    )


def allowed_deferral(pay: Paycheck, law: Law, call: Call) -> Deferral:
    """A percent stops at the limit, as payroll stops it. An amount that this person may not defer is refused."""
    share = pay.pre_tax_401k_percent
    asked = pay.pre_tax_401k_annual if share is None else pay.gross * share / 100
    if not asked or asked <= law.contributions.employer_plan_limits.elective_deferral_402g:
        return Deferral(asked)
    table = law.contributions.employer_plan_limits
    basic, must_be_roth = table.elective_deferral_402g, catch_up_must_be_roth(law, pay.gross)
    rule = (
        f"If this employer paid you over {dollars(table.roth_catch_up_prior_year_wage_threshold)} last year, the part "
        f"above {dollars(basic)} must be Roth"
    )
    if share is None:
        _check_catch_up(pay, law, call)
        if must_be_roth:
            call.warn("catch_up_may_be_roth", "pre_tax_401k_annual", f"{rule}, not pre-tax.")
        return Deferral(asked)
    most = plan_limits(law, law.year - (pay.birth_year or law.year)).deferral
    if asked > most:
        older = "" if pay.birth_year else f" From age {table.catch_up_from_age} it is higher: give birth_year."
        message = f"That share of pay is over the {law.year} limit, so {dollars(most)} is deferred.{older}"
        call.warn("deferral_capped", "pre_tax_401k_percent", message)
    if must_be_roth and most > basic:
        call.warn("catch_up_is_roth", "pre_tax_401k_percent", f"{rule}, so it is taken after tax here.")
        return Deferral(basic, min(asked, most) - basic)
    return Deferral(min(asked, most))


def deferral_from_bonus(pay: Paycheck, from_pay: Deferral, law: Law) -> Deferral:
    """A percent is taken from a bonus too, within what the year's pay leaves of the limit."""
    if not (pay.bonus and pay.pre_tax_401k_percent):
        return Deferral(ZERO)
    most = plan_limits(law, law.year - (pay.birth_year or law.year)).deferral
    whole = round_cents(min(pay.bonus * pay.pre_tax_401k_percent / 100, most - sum(from_pay, ZERO)))
    if catch_up_must_be_roth(law, pay.gross):
        most = law.contributions.employer_plan_limits.elective_deferral_402g
    pre_tax = round_cents(min(whole, most - from_pay.pre_tax))
    return Deferral(pre_tax, whole - pre_tax)


def _check_catch_up(pay: Paycheck, law: Law, call: Call) -> None:
    """With no age, only an amount that nobody may defer is refused."""
    table, deferral = law.contributions.employer_plan_limits, pay.pre_tax_401k_annual
    age = law.year - pay.birth_year if pay.birth_year else table.higher_catch_up_from_age
    if deferral > (most := plan_limits(law, age).deferral):
        whose = f"at age {age}" if pay.birth_year else "with the largest catch-up"
        message = f"pre_tax_401k_annual is above the {law.year} limit {whose}. Send at most {money(most)}."
        raise BusinessRule(message, "pre_tax_401k_annual")
    if not pay.birth_year:
        ages = f"{table.catch_up_from_age} or over"
        if deferral > plan_limits(law, table.catch_up_from_age).deferral:
            ages = f"{table.higher_catch_up_from_age} to {table.higher_catch_up_through_age}"
        limit = dollars(table.elective_deferral_402g)
        message = f"pre_tax_401k_annual is above the {law.year} limit of {limit}, so you must be {ages}."
        call.warn("catch_up_assumed", "pre_tax_401k_annual", message)


def refuse_excess_hsa(pay: Paycheck, law: Law) -> None:
    if not pay.hsa_annual:
        return
    age = law.year - pay.birth_year if pay.birth_year else law.contributions.hsa.catch_up_from_age
    if pay.hsa_annual > (most := hsa.yearly_limit(law, "family", age).total):
        message = (
            f"hsa_annual ({money(pay.hsa_annual)}) is above even the {law.year} limit for a family, {money(most)}."
        )
        raise BusinessRule(message, "hsa_annual")


def warn_if_mistyped(pay: Paycheck, call: Call) -> None:
    if 0 < (deferral := pay.pre_tax_401k_annual) <= _MOST_THAT_LOOKS_LIKE_A_PERCENT:
        message = (
            f"pre_tax_401k_annual was read as {dollars(deferral)} a year. If you meant {percent(deferral)} of pay, "
            "use pre_tax_401k_percent."
        )
        call.warn("implausible_value", "pre_tax_401k_annual", message)
    for name in ("hsa_annual", "pre_tax_cafeteria_annual", "post_tax_deductions_annual", "state_local_tax_annual"):
        if 0 < (amount := getattr(pay, name) or 0) < _MOST_THAT_LOOKS_LIKE_A_PERCENT:
            message = (
                f"{name} was read as {dollars(amount)} for the whole year, not for a paycheck and not as a percent."
            )
            call.warn("implausible_value", name, message)
    if 0 < (salary := pay.gross_annual_salary or 0) < _LEAST_USUAL_SALARY:
        message = f"gross_annual_salary was read as {dollars(salary)} a year. For pay by the hour, use hourly_rate."
        call.warn("implausible_value", "gross_annual_salary", message)
    if pay.hourly_rate and pay.hourly_rate > _MOST_USUAL_HOURLY_RATE:
        call.warn("implausible_value", "hourly_rate", f"hourly_rate was read as {dollars(pay.hourly_rate)} an hour.")
    if pay.regular_hours > FULL_TIME_HOURS:
        message = (
            f"All {number(pay.regular_hours)} hours are paid at the plain rate. Any that earn time and a half go in "
            "overtime_hours_per_week."
        )
        call.warn("overtime_not_paid", "hours_per_week", message)


def check_place_of_work(pay: Paycheck, law: Law, call: Call) -> None:
    state = pay.work_state or pay.taxing_state
    if (pay.work_state or pay.work_locality) and pay.taxing_state is None:
        raise InvalidInput(
            "work_state", "A place of work counts only for someone who lives in one of the states or DC."
        )
    if state and pay.work_locality and held_locality(law, state, pay.work_locality) is None:
        message = f"No tax on those who work in {pay.work_locality} is held, so none is withheld."
        call.warn("input_unused", "work_locality", message)
