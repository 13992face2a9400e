"""A loan's schedule to the cent, with what extra payments, investing them or a refinance would come to."""

from datetime import date
from decimal import Decimal
from itertools import accumulate, zip_longest
from typing import Any

from reckonry.engines.loans.prepay_or_invest import Deposits
from reckonry.engines.loans.refinance import SameOutlay, break_even_rate
from reckonry.engines.loans.schedule import Extras, Loan, Schedule
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars, money
from reckonry.tools.debt.loans import Timeline
from reckonry.tools.debt.plan_loan_payoff.arguments import LoanPayoff, Refinance
from reckonry.tools.debt.plan_loan_payoff.results import InvestResult, LoanPayoffResult, RefinanceResult
from reckonry.tools.debt.plan_loan_payoff.summary import summarize
from reckonry.tools.debt.schedules import balance_lines, dated_rows
from reckonry.units.money import round_cents, to_cents, usd
from reckonry.units.months import month_after


def _refinance(present: Loan, extras: Extras, offer: Refinance, planned: Schedule, today: date) -> RefinanceResult:
    loan, costs = offer.replacing(present), to_cents(offer.closing_costs)
    fair, with_extras, required = SameOutlay.of(present, loan, extras, costs), loan.schedule(extras), loan.schedule()
    rate = break_even_rate(present, offer.months, extras, costs)
    saved = accumulate(was - now for was, now in zip_longest(planned.interest, with_extras.interest, fillvalue=0))
    saving = fair.saving_after(12 * offer.years_kept) if offer.years_kept else fair.saving
    result: RefinanceResult = {
        "better": "refinance" if saving > 0 else "keep" if saving < 0 else "neither",
        "same_outlay": {
            "monthly_outlay": fair.monthly / 100,
            "saving": fair.saving / 100,
            "num_payments": fair.refinanced.months,
            "payoff_month": month_after(today, fair.refinanced.months),
            "break_even_month": fair.break_even_month,
            "break_even_rate_percent": None if rate is None else float(rate),
        },
        "required_payment": {
            "saving": (sum(planned.interest) - sum(required.interest) - costs) / 100,
            "total_interest": sum(required.interest) / 100,
            "payoff_month": month_after(today, required.months),
        },
        "monthly_payment": loan.payment / 100,
        "num_payments": with_extras.months,
        "total_interest": sum(with_extras.interest) / 100,
        "closing_costs": costs / 100,
        "lifetime_saving": (sum(planned.interest) - sum(with_extras.interest) - costs) / 100,
        "break_even_month": next((month for month, so_far in enumerate(saved, 1) if so_far >= costs), None),
    }
    if offer.years_kept:
        result["saving_by_sale"] = saving / 100
    return result


def _invest(loan: Loan, deposits: Deposits, return_percent: Decimal, today: date) -> InvestResult:
    prepaying, investing = map(round_cents, deposits.worth(return_percent))
    tie = deposits.break_even_return(loan.annual_rate_percent)
    return {
        "better": "invest" if investing > prepaying else "prepay" if prepaying > investing else "neither",
        "difference": usd(abs(investing - prepaying)),
        "compared_in": month_after(today, len(deposits.investing)),
        "worth_if_prepaying": usd(prepaying),
        "worth_if_investing": usd(investing),
        "break_even_return_percent": None if tie is None else float(tie),
    }


def warn_if_payments_surprise(payoff: LoanPayoff, loan: Loan, planned: Schedule, call: Call) -> None:
    extras = payoff.extras
    if unused := [month for month in extras.by_month if month > planned.months]:
        message = (
            f"The loan is paid off in month {planned.months}, so extra payments from month {min(unused)} on "
            "were not used."
        )
        call.warn("extra_payment_after_payoff", "extra_payments", message)
    usual = loan.payment + extras.monthly + extras.by_month.get(planned.months, 0)
    if planned.months and planned.payments[-1] > 2 * usual:
        message = (
            f"Rounding to the cent, compounded over this term, leaves a last payment of "
            f"{money(planned.payments[-1] / 100)}. Paying a cent more each month avoids it."
        )
        call.warn("large_final_payment", "term_months" if payoff.term_months else "term_years", message)
    if payoff.invest_instead_percent is not None and not payoff.pays_extra:
        call.warn("nothing_to_invest", "extra_monthly", "No extra payment was given, so there is nothing to invest.")


def _assume_no_closing_costs(loan: Loan, call: Call) -> None:
    """A car or student loan usually has none, and a mortgage about 2% of its balance."""
    costs = round(loan.balance // 5_000, -2)
    call.assume("refinance.closing_costs", 0, Otherwise(costs, f"closing costs are {dollars(costs)}"))


def run(payoff: LoanPayoff, call: Call) -> LoanPayoffResult:
    payoff.check_term(payoff.principal, call)
    timeline = Timeline.of(payoff.first_payment_date, payoff.months, call.now.date())
    if timeline.payments_made == payoff.months:
        message = (
            "A loan of that term would be paid off by now. Send its whole term, or leave out first_payment_date and "
            "send the balance and the time that are left."
        )
        raise BusinessRule(message, "first_payment_date")
    loan, last_paid = payoff.loan_after(timeline.payments_made), timeline.last_paid
    planned = loan.schedule(payoff.extras)
    unhurried = loan.schedule() if payoff.pays_extra else planned
    warn_if_payments_surprise(payoff, loan, planned, call)
    result: LoanPayoffResult = {
        "monthly_payment": loan.payment / 100,
        "num_payments": planned.months,
        "payoff_month": month_after(last_paid, planned.months),
        "final_payment": sum(planned.payments[-1:]) / 100,
        "total_interest": sum(planned.interest) / 100,
        "total_paid": sum(planned.payments) / 100,
        "interest_saved": (sum(unhurried.interest) - sum(planned.interest)) / 100,
        "months_saved": unhurried.months - planned.months,
        "schedule": dated_rows(planned, payoff.schedule, last_paid),
    }
    if timeline.payments_made:
        result["payments_made"], result["balance_now"] = timeline.payments_made, loan.balance / 100
    if offer := payoff.refinance:
        offer.check_term(payoff.principal, call, "refinance.")
        result["refinance"] = _refinance(loan, payoff.extras, offer, planned, last_paid)
        if "closing_costs" not in offer.model_fields_set:
            _assume_no_closing_costs(loan, call)
    if payoff.invest_instead_percent is not None and payoff.pays_extra:
        deposits = Deposits.of(planned, unhurried, payoff.extras)
        result["invest_instead"] = _invest(loan, deposits, payoff.invest_instead_percent, last_paid)
    return result


def series(payoff: LoanPayoff, result: LoanPayoffResult) -> dict[str, Any]:
    """`balance` as planned and `without_extra`; for an offer, `refinanced` with the same extras, and as summarized."""
    loan, extras = payoff.loan_after(result.get("payments_made", 0)), payoff.extras
    lines = {"balance": [loan.schedule(extras)], "without_extra": [loan.schedule()]}
    if payoff.refinance:
        new = payoff.refinance.replacing(loan)
        lines["refinanced"] = [new.schedule(extras)]
        lines["refinanced_at_same_outlay"] = [SameOutlay.of(loan, new, extras, 0).refinanced]
        lines["refinanced_at_required_payment"] = [new.schedule()]
    return balance_lines(lines, max(schedule.months for (schedule,) in lines.values()))


def _costliest() -> dict[str, Any]:
    return {
        "principal": 1e8,
        "annual_rate_percent": 6.5,
        "term_months": 600,
        "extra_payments": [{"month": month * 5, "amount": 100} for month in range(1, 120)],
        "invest_instead_percent": 7,
        "schedule": "monthly",
        "refinance": {"annual_rate_percent": 6.4, "term_months": 600, "closing_costs": 5000},
    }


TOOL = Tool(
    name="plan_loan_payoff",
    title="Loan payoff",
    description=(
        "A loan's amortization schedule and payoff month; what extra payments save; prepaying against investing; "
        "whether to refinance, or to buy points (as refinance, with their price as its closing costs). It leaves out "
        "escrow and tax. For the payment alone use mortgage_monthly_payment; for cards, or a loan known by its payment "
        "and not its term, plan_debt_payoff."
    ),
    arguments=LoanPayoff,
    result=LoanPayoffResult,
    run=run,
    summarize=summarize,
    series=series,
    example={"principal": 300000, "annual_rate_percent": 6.5, "term_years": 30, "extra_monthly": 200},
    common=(
        "term_years",
        "term_months",
        "extra_monthly",
        "invest_instead_percent",
        "refinance",
        "first_payment_date",
    ),
    costliest=_costliest,
)
