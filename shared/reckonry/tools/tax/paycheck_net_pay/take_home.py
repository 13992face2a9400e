"""From the paycheck tool's arguments to its result."""

from decimal import Decimal

from reckonry.engines.household import Person
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.paycheck.job import Job, contributions
from reckonry.engines.paycheck.state_withholding import Payroll
from reckonry.engines.tax.payroll.fica import (
    fica_changes_during_year,
    fica_withheld,
    medicare_withheld,
    social_security_withheld,
)
from reckonry.engines.tax.payroll.state_formula import Family
from reckonry.engines.tax.payroll.withholding import (
    W4,
    step3_credit,
    tentative_withholding,
    withheld_from_bonus,
    yearly_withholding,
)
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.tool import Call
from reckonry.tools.tax.paycheck_net_pay import checks
from reckonry.tools.tax.paycheck_net_pay.answer import BonusPay, CreditStatus, NetPay
from reckonry.tools.tax.paycheck_net_pay.arguments import FULL_TIME_HOURS, Paycheck
from reckonry.tools.tax.paycheck_net_pay.job import read_job, with_household
from reckonry.tools.tax.paycheck_net_pay.state_part import StatePart, common_local_tax, state_part
from reckonry.tools.tax.paycheck_net_pay.stub import Item, Stub
from reckonry.tools.tax.paycheck_net_pay.year import Returns, add_refunds, add_what_is_owed
from reckonry.tools.tax.place import check_locality, declare_locality
from reckonry.units.money import ZERO, percent_of, round_cents, usd
from reckonry.units.percent import ShownPercent


def take_home(pay: Paycheck, law: Law, call: Call) -> NetPay:
    pay, setting = with_household(pay, law, call)
    deferral = _check_arguments(pay, law, call)
    job, returns = read_job(pay, deferral.pre_tax, setting, law), Returns(law)
    employee, gross = job.employee(law.year), pay.gross
    form, credit_status = _read_w4(pay, law)
    tentative = tentative_withholding(law, employee.wages, form)
    credit_used, withheld = min(form.credits, tentative), yearly_withholding(law, employee.wages, form, pay.periods)
    family = Family(pay.status, *checks.claimed_dependents(pay), bool(pay.multiple_jobs or job.rest.total("wages")))
    state = state_part(pay, job, family, withheld, returns, law, call)

    stub = Stub(gross, pay.periods)
    federal = stub.take(Item("Federal income tax", "tax", withheld))
    fica = stub.take(
        Item("Social Security", "tax", social_security_withheld(law, employee.payroll_wages)),
        Item("Medicare", "tax", medicare_withheld(law, employee.payroll_wages)),
    )
    state_tax = stub.take(*state.items)
    contributed = stub.take(*(Item(name, "tax", amount) for name, amount in contributions(law, job, employee)))
    deductions = stub.take(*_deductions(pay, employee, deferral.roth))
    computed = tentative - credit_used + fica_withheld(law, employee.payroll_wages) + contributed.annual
    checks.refuse_shortfall(
        pay, sum(deferral, ZERO), computed + (state_tax.annual if state.status == "computed" else ZERO)
    )

    has_state_tax, state_rate = state.status != "not_provided", percent_of(state_tax.annual, gross)
    result: NetPay = {
        "gross_per_paycheck": usd(stub.gross.each),
        "federal_tax": usd(federal.each),
        "fica_tax": usd(fica.each),
        "state_tax": usd(state_tax.each) if has_state_tax else None,
        "state_contributions": usd(contributed.each),
        "deductions_per_paycheck": usd(deductions.each),
        "net_pay": usd(stub.net.each),
        "pay_periods_per_year": pay.periods,
        "filing_status": pay.status,
        "gross_annual": usd(gross),
        "federal_tax_annual": usd(federal.annual),
        "federal_tax_before_dependent_credit_annual": usd(tentative),
        "dependent_credit_annual": usd(credit_used),
        "fica_tax_annual": usd(fica.annual),
        "state_tax_annual": usd(state_tax.annual) if has_state_tax else None,
        "local_tax_annual": None if state.local_tax is None else usd(state.local_tax),
        "state_contributions_annual": usd(contributed.annual),
        "deductions_annual": usd(deductions.annual),
        "net_pay_annual": usd(stub.net.annual),
        "net_pay_monthly": usd(stub.net.each if pay.periods == 12 else stub.net.annual / 12),
        "no_state_income_tax": state.no_income_tax,
        "state_tax_source": state.source,
        "state_tax_notes": state.notes,
        "state_effective_rate_percent": ShownPercent(state_rate) if has_state_tax else None,
        "state_tax_status": state.status,
        "dependent_credit_status": credit_status,
        "dependents_reading_note": _reading_note(pay),
        "stub": stub.closed(),
        "not_modelled": [],
    }
    if call.trial:
        return result
    if state.payroll and not state.local_tax:
        declare_locality(job.rest.home, gross, pay.household, call)
    if state.payroll or setting:
        _add_the_year(result, pay, job, state, returns, law)
    if state.payroll and (likely := common_local_tax(job, returns)):
        result["net_pay_with_common_local_tax"] = usd(stub.net.each - round_cents(likely / pay.periods))
    if fica_changes_during_year(law, wages := employee.payroll_wages):
        each = wages / pay.periods
        result["fica_tax_first_paycheck"] = usd(fica_withheld(law, each))
        result["fica_tax_last_paycheck"] = usd(fica_withheld(law, wages) - fica_withheld(law, wages - each))
    if pay.bonus:
        saved = checks.deferral_from_bonus(pay, deferral, law)
        result["bonus"] = _bonus(round_cents(pay.bonus), saved, job, state.payroll, withheld, returns, law)
    return result


def _check_arguments(pay: Paycheck, law: Law, call: Call) -> checks.Deferral:
    """Gives the deferral that the limits allow."""
    checks.refuse_pay_given_two_ways(pay)
    if pay.household is None:
        check_locality(law, call, pay.taxing_state, pay.locality, pay.local_rate_percent)
    checks.check_place_of_work(pay, law, call)
    checks.refuse_excess_hsa(pay, law)
    deferral = checks.allowed_deferral(pay, law, call)
    checks.refuse_shortfall(pay, sum(deferral, ZERO), taxes=ZERO)
    checks.warn_if_mistyped(pay, call)
    if pay.hourly_rate is not None and pay.hours_per_week is None:
        call.default("hours_per_week", int(FULL_TIME_HOURS), "The job is full time.")
        call.assume("hours_per_week", int(FULL_TIME_HOURS), Otherwise(30, "you work 30 hours a week"))
    if pay.status == JOINT and pay.multiple_jobs is None and not (pay.has_corrected_w4 or pay.household):
        call.assume("multiple_jobs", False, Otherwise(True, "your spouse works and you ticked step 2 of the W-4"))
    return deferral


def _read_w4(pay: Paycheck, law: Law) -> tuple[W4, CreditStatus]:
    """A total that is given for step 3 stands for the whole step. The dependents then count only for the state."""
    children, others = checks.claimed_dependents(pay)
    credit: Decimal | None = pay.w4_credits or ZERO
    if pay.w4_credits is None and (children or others):
        credit = step3_credit(law, pay.gross, pay.status, children, others)
    form = W4(
        pay.status,
        step2_checked=bool(pay.multiple_jobs),
        credits=credit or ZERO,
        other_income=pay.w4_other_income or ZERO,
        deductions=pay.w4_deductions or ZERO,
        extra_per_paycheck=pay.extra_withholding_per_paycheck or ZERO,
    )
    return form, "over_income_limit" if credit is None else "applied" if credit else "none_claimed"


def _deductions(pay: Paycheck, employee: Person, roth_catch_up: Decimal) -> list[Item]:
    items = (
        Item("401(k)", "pre_tax", employee.retirement_deferrals),
        Item("Health savings account", "pre_tax", employee.payroll_hsa),
        Item("Health and other benefits", "pre_tax", employee.pre_tax_benefits),
        Item("Roth 401(k) catch-up", "after_tax", roth_catch_up),
        Item("Deductions after tax", "after_tax", pay.post_tax_deductions_annual),
    )
    return [item for item in items if item.annual]


def _reading_note(pay: Paycheck) -> str | None:
    if not pay.dependents or pay.children_under_17 is not None:
        return None
    return (
        f"dependents: {pay.dependents} was read as qualifying children under 17 for the Form W-4 Step 3 credit. "
        "Pass children_under_17 / other_dependents to be explicit."
    )


def _add_the_year(result: NetPay, pay: Paycheck, job: Job, state: StatePart, returns: Returns, law: Law) -> None:
    """Entries that correct a W-4, as the planner's do, allow for income that is not given here, so show no refund."""
    taxes = returns(job.household)
    add_what_is_owed(result, taxes, 2 if pay.multiple_jobs and not pay.household else 1)
    if pay.household or not (pay.multiple_jobs or pay.has_corrected_w4):
        add_refunds(result, law, job, taxes, state.payroll.state if state.payroll else None)


def _bonus(
    amount: Decimal,
    saved: checks.Deferral,
    job: Job,
    payroll: Payroll | None,
    federal_withheld: Decimal,
    returns: Returns,
    law: Law,
) -> BonusPay:
    """On top of the whole year's pay."""
    jobs = job, job.with_bonus(amount, saved.pre_tax)
    before, after = (returns(one.household) for one in jobs)
    employees = [one.employee(law.year) for one in jobs]
    # The Additional Medicare tax is left to FICA.
    old, new = (taxes.federal.net_tax - taxes.federal.additional_medicare_tax for taxes in (before, after))
    fica_before, fica_after = (fica_withheld(law, one.payroll_wages) for one in employees)
    paid_before, paid_after = (sum((paid for _, paid in contributions(law, job, one)), ZERO) for one in employees)
    federal, fica = round_cents(withheld_from_bonus(law, amount - saved.pre_tax)), round_cents(fica_after - fica_before)
    contributed, state_added = round_cents(paid_after - paid_before), after.state_and_local - before.state_and_local
    state = max(state_added, ZERO)
    if payroll:
        state = sum(payroll.from_bonus(amount, federal_withheld, federal, saved.pre_tax), ZERO)
    deferred = sum(saved, ZERO)
    net = amount - deferred - federal - fica - state - contributed
    if deferred and net < 0:
        message = "pre_tax_401k_percent leaves too little of the bonus to pay its taxes. Lower it."
        raise BusinessRule(message, "pre_tax_401k_percent")
    bonus: BonusPay = {
        "amount": usd(amount),
        "federal_withheld": usd(federal),
        "fica_tax": usd(fica),
        "state_tax": usd(state) if job.rest.home else None,
        "state_contributions": usd(contributed),
        "net": usd(net),
        "federal_tax_added": usd(new - old),
        "due_at_filing": usd(new - old - federal),
    }
    if deferred:
        bonus["deferred"] = usd(deferred)
    if job.rest.home:
        bonus["state_tax_added"] = usd(state_added)
    return bonus
