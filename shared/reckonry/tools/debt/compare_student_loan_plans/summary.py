"""The answer in words."""

from collections.abc import Iterator

from reckonry.engines.household.filing_status import JOINT, SEPARATE
from reckonry.engines.loans.student_loans import PlanName
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, dollars, money, percent, whole_dollars
from reckonry.tools.debt.compare_student_loan_plans.arguments import StudentLoans
from reckonry.tools.debt.compare_student_loan_plans.results import Closed, PlanComparison, PlanTotals
from reckonry.units.months import month_name

# Among plans that cost the same, the earlier is chosen: it needs no yearly paperwork.
PLAN_NAMES: dict[PlanName, str] = {
    "standard": "Standard",
    "tiered": "Tiered Standard",
    "ibr": "Income-Based Repayment (IBR)",
    "rap": "Repayment Assistance Plan (RAP)",
}
_SHORT_NAMES: dict[PlanName, str] = {"standard": "Standard", "tiered": "Tiered Standard", "ibr": "IBR", "rap": "RAP"}
_WHY_CLOSED: dict[Closed, str] = {
    "loan_since_cutoff": "a loan was made on or after July 1, 2026",
    "no_loan_since_cutoff": "it needs a loan made on or after July 1, 2026",
    "parent_plus": "these are Parent PLUS loans",
    "term_used_up": "its term has already passed",
}
_RANKING = Table(
    "The plans, cheapest first",
    "ranking",
    [
        Column("name", "Plan", "text"),
        Column("first_monthly_payment", "First payment"),
        Column("highest_monthly_payment", "Highest payment"),
        Column("last_month", "Ends", "month"),
        Column("total_paid", "Total paid"),
        Column("forgiven", "Forgiven"),
        Column("forgiveness_tax", "Tax on that"),
        Column("present_value", "Cost in today's money"),
    ],
)


def _figure(loans: StudentLoans, plan: PlanTotals) -> Figure:
    ending = f"paid off in {month_name(plan['last_month'])}"
    if plan["forgiven"]:
        tax = f"taxed {whole_dollars(plan['forgiveness_tax'])}" if plan["forgiveness_tax"] else "with no tax"
        program = " under Public Service Loan Forgiveness (PSLF)" if loans.public_service else ""
        ending = f"{whole_dollars(plan['forgiven'])} forgiven{program} in {month_name(plan['last_month'])}, {tax}"
    start = " to start" if plan["highest_monthly_payment"] != plan["first_monthly_payment"] else ""
    note = f"{whole_dollars(plan['total_paid'])} in {count(plan['num_payments'], 'payment')}; {ending}"
    return Figure(plan["name"], f"{money(plan['first_monthly_payment'])} a month{start}", note)


def _verdict(loans: StudentLoans, result: PlanComparison) -> str:
    best = _SHORT_NAMES[result["best"]]
    if not result["ranking"][0]["num_payments"]:
        return "You have already made enough payments for the rest to be forgiven. Apply through your servicer."
    if result["runner_up"] is None:
        is_alone = len(result["ranking"]) == 1
        return f"Of the plans compared, only {best} is open to you." if is_alone else "The plans cost the same."
    rival = _SHORT_NAMES[result["runner_up"]]
    in_full = PLAN_NAMES[result["best"]]
    verdict = f"{in_full} costs {whole_dollars(result['saving'])} less than {rival} in today's money, counting any tax."
    if loans.public_service and (forgiven := result["ranking"][0]["forgiven"]):
        verdict = f"Public Service Loan Forgiveness would cancel {whole_dollars(forgiven)}, free of tax. {verdict}"
    totals = {plan["name"]: plan["total_cost"] for plan in result["ranking"]}
    if (more := totals[PLAN_NAMES[result["best"]]] - totals[PLAN_NAMES[result["runner_up"]]]) > 0:
        verdict += f" Simply added up it is {whole_dollars(more)} more, but it is paid later."
    elif (rap := result["plans"]["rap"]) and result["best"] == "rap" and not (rap["subsidy"] or rap["forgiven"]):
        verdict += " The saving comes only from repaying sooner: paying as much on any plan does the same."
    if switch := result["switch"]:
        side = "higher" if switch["agi"] > result["borrower"]["agi"] else "lower"
        verdict += f" At a {side} income, about {dollars(switch['agi'])}, {_SHORT_NAMES[switch['best']]} is cheapest."
    if (tie := result["break_even_discount_rate_percent"]) is not None:
        verdict += (
            f" {best} and {rival} tie if money you keep earns {percent(round(tie, 2))} a year, "
            f"not {percent(loans.discount_rate_percent)}."
        )
    return verdict


def _if_extended(result: PlanComparison) -> str:
    if (payment := result.get("extended_monthly_payment")) is None:
        return ""
    return (
        f" For the lowest payment now, the Extended plan is {money(payment)} a month. It runs to 25 years, costs much "
        "more interest, and forgives nothing."
    )


def _if_before_july(result: PlanComparison) -> str:
    if (earlier := result.get("if_before_july")) is None:
        return ""
    return (
        f" This answer is for a {earlier['year']} loan made from July on. If it came before July, the cheapest plan is "
        f"{_SHORT_NAMES[earlier['best']]}, at {money(earlier['first_monthly_payment'])} a month to start and "
        f"{whole_dollars(earlier['present_value'])} in today's money."
    )


def _about_plans(loans: StudentLoans, result: PlanComparison) -> Iterator[Caveat]:
    by_reason: dict[Closed, list[str]] = {}
    for entry in result["not_open"]:
        by_reason.setdefault(entry["reason"], []).append(_SHORT_NAMES[entry["plan"]])
    closed = (f"{' and '.join(names)}, since {_WHY_CLOSED[reason]}" for reason, names in by_reason.items())
    yield Caveat(f"Not open to you: {'; '.join(closed)}.")
    plans = result["plans"]
    if plans["ibr"]:
        text = "A new loan or consolidation from July 1, 2026 on closes IBR and the Standard plan for all your loans."
        yield Caveat(text, "last_borrowed_year")
        if result["best"] == "rap" and not loans.public_service:
            yield Caveat("Payments under RAP do not count toward IBR's earlier forgiveness if you later change to it.")
    if loans.parent_plus:
        yield Caveat("Parent PLUS loans consolidated before July 2026 may still reach IBR. Ask the servicer.")
    if loans.public_service and plans["tiered"]:
        yield Caveat("Payments under the Tiered Standard plan do not count for public service forgiveness.")
    if loans.payments_made and (standard := plans["standard"]):
        left = count(standard["num_payments"], "payment")
        yield Caveat(f"The Standard plan's ten years run from your first payment, which leaves {left}.")


def _about_borrower(loans: StudentLoans, result: PlanComparison) -> Iterator[Caveat]:
    if loans.public_service:
        yield Caveat("PSLF takes 120 payments in all, each made while working full time for a qualifying employer.")
    if "payments_made" not in loans.model_fields_set and any(plan["forgiven"] for plan in result["ranking"]):
        text = "No past payment is counted. Each that qualified brings forgiveness a month nearer."
        yield Caveat(text, "payments_made")
    is_joint = result["borrower"]["filing_status"] == JOINT
    if loans.family_size > 1 + is_joint and "dependents" not in loans.model_fields_set and result["plans"]["rap"]:
        yield Caveat("No dependent is counted. Each on your return lowers RAP's payment by $50 a month.", "dependents")
    if is_joint and loans.spouse_balance is None:
        text = "Your spouse is taken to have no federal loans. If they do, you share one income-driven payment."
        yield Caveat(text, "spouse_balance")
    if is_joint:
        yield Caveat("On a separate return only your own income would count, but the tax is usually higher.", "agi")
    elif result["borrower"]["filing_status"] == SEPARATE:
        text = "Filing separately usually raises a couple's tax, and ends the deduction for this interest."
        yield Caveat(f"{text} That yearly cost is not counted.", tool="federal_tax_estimate")


def _about_tax(loans: StudentLoans, result: PlanComparison) -> Iterator[Caveat]:
    if not any(plan["forgiveness_tax"] for plan in result["ranking"]):
        return
    if due := result["ranking"][0]["forgiveness_tax"]:
        yield Caveat(
            f"The {whole_dollars(due)} of tax falls due all at once, for the year in which the rest is forgiven."
        )
    if result["borrower"]["state"] is None:
        yield Caveat("The tax on forgiveness is federal only. Most states would tax it too.", "state")
    else:
        yield Caveat("The tax on forgiveness includes any state income tax. A few states exempt forgiven loans.")
    yield from map(Caveat, result["state_not_modelled"])


def summarize(loans: StudentLoans, result: PlanComparison) -> Summary:
    best = result["ranking"][0]
    service = ", in public service" if loans.public_service else ""
    trend = "falling" if loans.income_growth_percent < 0 else "rising"
    income = dollars(result["borrower"]["agi"])
    forgiveness = ", and ends in tax-free forgiveness" if loans.public_service and best["forgiven"] else ""
    made = f", with {count(loans.payments_made, 'payment')} made" if loans.payments_made else ""
    return Summary(
        f"{dollars(loans.balance)} of loans at {percent(loans.annual_rate_percent)}, on an income of "
        f"{income} {trend} {percent(abs(loans.income_growth_percent))} a year{service}{made}",
        Figure(
            "Cheapest plan", _SHORT_NAMES[result["best"]], f"{whole_dollars(best['present_value'])} in today's money"
        ),
        _verdict(loans, result) + _if_extended(result) + _if_before_july(result),
        [_figure(loans, plan) for plan in result["ranking"]],
        [*_about_plans(loans, result), *_about_borrower(loans, result), *_about_tax(loans, result)],
        [_RANKING],
        decision=f"{_SHORT_NAMES[result['best']]} is cheapest{forgiveness}",
    )
