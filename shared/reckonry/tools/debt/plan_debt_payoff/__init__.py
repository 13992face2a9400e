"""How long a monthly budget takes to clear several debts, highest rate first and smallest balance first."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from math import inf
from typing import Any, get_args

from reckonry.engines.goal_seek import RATE_STEP, break_even
from reckonry.engines.loans.debt_payoff import STRATEGIES, Debt, Payoff
from reckonry.engines.loans.schedule import Schedule
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars, money, percent
from reckonry.tools.debt.plan_debt_payoff.arguments import LONGEST_PROMOTION, MOST_DEBTS, DebtPayoff, OwedDebt
from reckonry.tools.debt.plan_debt_payoff.results import (
    ClearedDebt,
    DebtPayoffResult,
    PlannedDebt,
    Strategy,
    StrategyResult,
    Transfer,
)
from reckonry.tools.debt.plan_debt_payoff.summary import summarize
from reckonry.tools.debt.schedules import balance_lines
from reckonry.units.money import to_cents
from reckonry.units.months import month_after

# How much of a debt that is never cleared is worth drawing.
MONTHS_SHOWN_OF_FAILURE = 120
_HIGHEST_FEE_SEARCHED = 50


def _planned(debt: OwedDebt, schedule: Schedule, today: date) -> PlannedDebt:
    cleared = schedule.is_cleared
    planned: PlannedDebt = {
        "label": debt.label,
        "first_payment": sum(schedule.payments[:1]) / 100,
        "month": schedule.months if cleared else None,
        "payoff_month": month_after(today, schedule.months) if cleared else None,
        "interest": sum(schedule.interest) / 100 if cleared else None,
    }
    if debt.promo_months:
        planned["owed_when_promo_ends"] = schedule.balance_after(debt.promo_months) / 100
        if planned["owed_when_promo_ends"]:
            planned["monthly_to_clear_in_promo"] = debt.with_offer.payment_to_clear_in_promo / 100
            planned["deferred_interest_at_risk"] = debt.with_offer.deferred_interest(schedule) / 100
    return planned


def _follow(debts: Sequence[OwedDebt], strategy: Strategy, budget: int, today: date) -> StrategyResult:
    payoff = Payoff([debt.with_offer for debt in debts], STRATEGIES[strategy])
    schedules, order = payoff.schedules(budget), payoff.order_after(0)
    planned = [_planned(debts[place], schedules[place], today) for place in order]
    finishing = sorted(planned, key=lambda debt: inf if debt["month"] is None else debt["month"])
    cleared: list[ClearedDebt] = [
        {"label": debt["label"], "month": debt["month"], "interest": debt["interest"]} for debt in finishing
    ]
    # A debt that its own minimum clears at once has no use for the extra.
    takers = (debts[place] for place in order if debts[place].with_offer.outlasts_first_minimum)
    result: StrategyResult = {
        "months": finishing[-1]["month"],
        "payoff_month": finishing[-1]["payoff_month"],
        "total_interest": None,
        "total_paid": None,
        "extra_first": next((debt.label for debt in takers), None),
        "extra_order": planned,
        "payoff_order": cleared,
    }
    if result["months"] is not None:
        result["total_interest"] = sum(sum(schedule.interest) for schedule in schedules) / 100
        result["total_paid"] = sum(sum(schedule.payments) for schedule in schedules) / 100
    elif strategy != "regular_rate_first":  # That one is shown only when it clears the debts.
        least = payoff.least_budget(budget)
        result["minimum_budget"], result["minimum_budget_to_the_cent"] = -(-least // 100), least / 100
    return result


def _least_paid(owed: Sequence[Debt], budget: int, strategies: Iterable[Strategy]) -> int | None:
    """Under the best of the strategies. None if the budget does not clear the debts."""
    if sum(debt.first_minimum for debt in owed) > budget:
        return None
    plans = (Payoff(owed, STRATEGIES[strategy]).schedules(budget) for strategy in strategies)
    cleared = (plan for plan in plans if all(schedule.is_cleared for schedule in plan))
    return min((sum(sum(schedule.payments) for schedule in plan) for plan in cleared), default=None)


def _transfer(debts: Sequence[OwedDebt], strategy: Strategy, budget: int) -> Transfer:
    """Someone who made no transfer would follow whichever order then cost least."""
    untransferred = [debt.without_offer if debt.is_transfer else debt.with_offer for debt in debts]
    staying = _least_paid(untransferred, budget, get_args(Strategy))
    moving = _least_paid([debt.with_offer for debt in debts], budget, [strategy])
    fees = sum(debt.fee for debt in debts) / 100
    if staying is None or moving is None:
        return {"fees": fees, "saving": None, "break_even_fee_percent": None}

    def loss_at(fee: Decimal) -> Decimal:
        at_fee = [debt.replace(transfer_fee_percent=fee) if debt.is_transfer else debt for debt in debts]
        total = _least_paid([debt.with_offer for debt in at_fee], budget, [strategy])
        return Decimal(staying if total is None else total - staying)

    tie = break_even(loss_at, 0, _HIGHEST_FEE_SEARCHED, RATE_STEP)
    return {"fees": fees, "saving": (staying - moving) / 100, "break_even_fee_percent": float(tie) if tie else None}


def warn_if_minimum_looks_like_percent(payoff: DebtPayoff, call: Call) -> None:
    for place, debt in enumerate(payoff.debts):
        if 0 < debt.minimum_payment <= 5 and debt.balance > 500:
            message = (
                f"The minimum payment on {debt.label} was read as {dollars(debt.minimum_payment)} a month. "
                "If that is a percent of the balance, send the dollars shown on the statement."
            )
            call.warn("amount_looks_like_percent", f"debts[{place}].minimum_payment", message)


def warn_if_promotion_is_no_cheaper(payoff: DebtPayoff, call: Call) -> None:
    for place, debt in enumerate(payoff.debts):
        if debt.promo_months and debt.annual_rate_percent <= debt.with_offer.promo_rate_percent:
            message = (
                f"The rate on {debt.label} was read as {percent(debt.annual_rate_percent)} after its promotion ends. "
                "If that is the promotional rate, give the regular one here."
            )
            call.warn("promotion_no_cheaper", f"debts[{place}].annual_rate_percent", message)


def run(payoff: DebtPayoff, call: Call) -> DebtPayoffResult:
    payoff.refuse_endless_promotions()
    debts, budget = payoff.debts, to_cents(payoff.monthly_budget)
    if budget < (due := sum(debt.with_offer.first_minimum for debt in debts)):
        raise BusinessRule(
            f"monthly_budget of {money(budget / 100)} does not cover the minimum payments, which come to "
            f"{money(due / 100)}. Send at least that.",
            "monthly_budget",
        )
    warn_if_minimum_looks_like_percent(payoff, call)
    warn_if_promotion_is_no_cheaper(payoff, call)
    avalanche = _follow(debts, "avalanche", budget, call.now)
    snowball = avalanche.copy() if len(debts) == 1 else _follow(debts, "snowball", budget, call.now)
    plans: dict[Strategy, StrategyResult] = {"avalanche": avalanche, "snowball": snowball}
    if len(debts) > 1 and any(debt.promo_months for debt in debts):
        # A dollar left on a promotion that ends soon will cost its regular rate, which the avalanche does not foresee.
        plans["regular_rate_first"] = _follow(debts, "regular_rate_first", budget, call.now)
    cheaper = min(plans, key=lambda strategy: plans[strategy]["total_paid"] or inf)
    result: DebtPayoffResult = {
        "total_balance": sum(to_cents(debt.balance) for debt in debts) / 100,
        "minimum_payments": due / 100,
        "extra_monthly": (budget - due) / 100,
        "cheaper": cheaper,
        "avalanche": avalanche,
        "snowball": snowball,
    }
    if cheaper == "regular_rate_first":
        result[cheaper] = plans[cheaper]
    if any(debt.is_transfer for debt in debts):
        result["transfer"] = _transfer(debts, cheaper, budget)
    if enough := max(plan.get("minimum_budget", 0) for plan in (avalanche, snowball)):
        result["minimum_budget"] = enough
    return result


def series(payoff: DebtPayoff, result: DebtPayoffResult) -> dict[str, Any]:
    """All that is owed under each strategy in the result."""
    debts, budget = [debt.with_offer for debt in payoff.debts], to_cents(payoff.monthly_budget)
    lines = {name: Payoff(debts, priority).schedules(budget) for name, priority in STRATEGIES.items() if name in result}
    ends = [plan["months"] for plan in (result["avalanche"], result["snowball"]) if plan["months"] is not None]
    return balance_lines(lines, max(ends, default=MONTHS_SHOWN_OF_FAILURE))


def _costliest() -> dict[str, Any]:
    """Every promotion ends in a month of its own, and the budget is too small, so the least one is searched for."""
    debts = [
        {"label": f"Debt {place}", "balance": 90_000 + place, "annual_rate_percent": 10 + place, "minimum_payment": 25}
        | {"promo_rate_percent": 4, "promo_months": LONGEST_PROMOTION - place, "transfer_fee_percent": 3}
        for place in range(MOST_DEBTS)
    ]
    return {"debts": debts, "monthly_budget": 1000}


TOOL = Tool(
    name="plan_debt_payoff",
    title="Debt payoff",
    description=(
        "Which debt to pay first, and the months and interest to clear one credit card or several debts on a monthly "
        "budget, by avalanche and snowball; whether a balance transfer pays. It counts no new charges. For a loan "
        "with a set term use plan_loan_payoff."
    ),
    arguments=DebtPayoff,
    result=DebtPayoffResult,
    run=run,
    summarize=summarize,
    series=series,
    example={
        "debts": [
            {"label": "Credit card", "balance": 6000, "annual_rate_percent": 24, "minimum_payment": 150},
            {"label": "Medical bill", "balance": 1500, "annual_rate_percent": 0, "minimum_payment": 50},
            {"label": "Car loan", "balance": 11000, "annual_rate_percent": 7, "minimum_payment": 260},
        ],
        "monthly_budget": 700,
    },
    costliest=_costliest,
)
