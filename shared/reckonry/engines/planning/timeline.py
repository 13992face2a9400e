"""From a plan to the facts of each of its years: who is alive and working, what is paid, and what the law allows."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

import numpy as np

from reckonry.engines.household import Household, TaxUnit
from reckonry.engines.household.entries import OWNERS, Entry
from reckonry.engines.planning import milestones
from reckonry.engines.planning.benefits import yearly_benefits
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.flows import Flow, flows_by_year
from reckonry.engines.planning.health_cover import health_in
from reckonry.engines.planning.households import household_in, paid_in, with_entries
from reckonry.engines.planning.memo import Memo
from reckonry.engines.planning.paychecks import Paychecks, paychecks, payroll_tax
from reckonry.engines.planning.plan import Deposits, Life, LifetimePlan, months_from
from reckonry.engines.planning.year import Pay, PlanYear, Prices, Scheduled
from reckonry.engines.tax.federal.filing import income_of
from reckonry.law import Law
from reckonry.law.early_access import EarlyAccess
from reckonry.units.money import ONE, ZERO


def timeline(plan: LifetimePlan, law: Law, memo: Memo) -> list[PlanYear]:
    """`law` is that of the plan's first year."""
    flows = flows_by_year(plan, law)
    benefits = zip(plan.years, yearly_benefits(plan, law, flows), strict=True)
    return [_year(plan, law, year, paid, tuple(flows.get(year, ())), memo) for year, paid in benefits]


def first_pay(plan: LifetimePlan, law: Law, memo: Memo) -> Pay:
    """As the plan's first year has it."""
    flows = flows_by_year(plan, law).get(law.year, ())
    return _year(plan, law, law.year, (0.0,) * len(plan.lives), tuple(flows), memo).pay


def _year(
    plan: LifetimePlan, first_law: Law, year: int, benefits: tuple[float, ...], flows: tuple[Flow, ...], memo: Memo
) -> PlanYear:
    law, prices = first_law.in_year(year, plan.investing.inflation), Prices(float(plan.price_level(year)))
    access = first_law.topic(EarlyAccess).access_to_retirement_accounts
    lives, alive, household = plan.lives, plan.alive_in(year), household_in(plan, year)
    health = health_in(plan, law, prices, household, sum(benefits), memo)

    # What a cost saves in tax belongs with the pay, so that pay which is all spent does not seem to leave savings.
    deducted = [*paid_in(plan, year), *(entry for flow in flows if flow.cost for entry in flow.entries)]
    household = household._replace(uses_sales_tax_table=bool(deducted))  # That tax alone never pays to itemize.
    work = _work(plan, law, prices, with_entries(household, _then(deducted, prices)), health.years_of_medicare, memo)
    deposits = [work.allowed[alive.index(index)] if index in alive else Deposits() for index in range(len(lives))]

    received = [entry for flow in flows if not flow.cost for entry in flow.entries]
    worth = [_steady_worth(plan, life, prices) for life in lives]
    pensions = [_pension(life, year) for life in lives]
    paid = [_total(entries) for entries in pensions]
    income = _then(received, prices)
    for owner, benefit, entries, left in zip(OWNERS, benefits, pensions, worth, strict=False):
        income += _then(entries, Prices(prices.level * left))
        income += [Entry("social_security_benefits", prices.then(benefit), owner)] if benefit else []
    unit = with_entries(work.household, income).tax_unit(year)
    steady_pensions = tuple(amount * left for amount, left in zip(paid, worth, strict=True))
    has_more_than_pensions = bool(work.household.entries or received)

    is_indexed = [life.pension.follows_inflation for life in lives]
    of_age = [milestones.is_past_early_tax(life, first_law, year) for life in lives]
    left_work = [milestones.has_left_work_late_enough(life, first_law, year) for life in lives]
    is_new_survivor = alive != plan.alive_in(year - 1)
    gift = float(sum(flow.from_ira for flow in flows))
    return PlanYear(
        law=law,
        prices=prices,
        alive=alive,
        new_survivor=alive[0] if is_new_survivor else None,
        stepped_up_share=_stepped_up_share(plan, first_law, year - 1) if is_new_survivor else 0,
        unit=unit,
        scheduled=_scheduled(law, prices, unit, sum(steady_pensions)) if has_more_than_pensions else Scheduled(),
        flows=flows,
        pay=work.pay._replace(payroll_tax=prices.today(payroll_tax(law, unit.people))) if received else work.pay,
        into_tax_deferred=_column(prices.today(saving.tax_deferred + saving.employer) for saving in deposits),
        into_roth=_column(prices.today(saving.roth) for saving in deposits),
        into_hsa=prices.today(sum((saving.hsa for saving in deposits), ZERO)),
        benefits=benefits,
        indexed_pensions=_column(amount * indexed for amount, indexed in zip(paid, is_indexed, strict=True)),
        fixed_pensions=_column(amount * (not indexed) for amount, indexed in zip(paid, is_indexed, strict=True)),
        steady_pensions=steady_pensions,
        pension_has_begun=_column(bool(life.pension.paid) and year >= life.pension.begins // 12 for life in lives),
        required_share=_column(milestones.required_share(plan, life, first_law, year) for life in lives),
        gift_from_ira=gift,
        gift_limits=_column(milestones.may_give_from_ira(plan, first_law, year)) if gift else None,
        plan_is_open=_column(map(max, of_age, left_work)),
        roth_is_open=_column(of_age),
        is_anyone_young=not all(of_age),
        hsa_is_open=any(year - person.birth_year >= access.hsa_for_any_use_from_age for person in household.people),
        roth_clock_years=access.roth_clock_years,
        health=health,
    )


def _work(
    plan: LifetimePlan, law: Law, prices: Prices, household: Household, years_of_medicare: float, memo: Memo
) -> Paychecks:
    year = law.year
    living = [plan.lives[index] for index in plan.alive_in(year)]
    if not any(life.months_at_work(year) for life in living):
        return Paychecks(Pay(), (Deposits(),) * len(living), household)
    wanted = []
    for life in living:
        household = with_entries(household, _then(life.work.pay, _part(prices, life.months_at_work(year))))
        months = 12 - months_from(life.work.ends, year) if plan.saves_in(year) else 0
        wanted.append(Deposits(*map(_part(prices, months).then, life.work.saving)))
    facts = (prices, household, tuple(wanted), years_of_medicare)
    return memo.of(law, ("paychecks", facts), lambda: paychecks(law, *facts))


def _scheduled(law: Law, prices: Prices, unit: TaxUnit, pensions: float) -> Scheduled:
    filed = income_of(law, unit)
    total = prices.today(filed.adjusted_gross_income - filed.taxable_benefits) - pensions
    return Scheduled(total, prices.today(filed.preferential_income), prices.today(filed.investment_income))


def _pension(life: Life, year: int) -> list[Entry]:
    paid, begins, _, survivor_percent = life.pension
    if not (paid and (months := months_from(begins, year))):
        return []
    share = Decimal(months) / 12 * (ONE if year <= life.last_year else survivor_percent / 100)
    return [entry._replace(amount=entry.amount * share) for entry in paid]


def _steady_worth(plan: LifetimePlan, life: Life, prices: Prices) -> float:
    """What the assumed inflation has left of each dollar of the pension."""
    if life.pension.follows_inflation or not life.pension.paid:
        return 1
    return min(float(plan.price_level(max(life.pension.begins // 12, plan.first_year))) / prices.level, 1)


def _stepped_up_share(plan: LifetimePlan, law: Law, year_of_death: int) -> float:
    return float(milestones.stepped_up_share(milestones.home_at_end_of(plan, year_of_death), law))


def _part(prices: Prices, months: int) -> Prices:
    return Prices(prices.level * months / 12)


def _then(entries: Sequence[Entry], prices: Prices) -> list[Entry]:
    return [entry._replace(amount=amount) for entry in entries if (amount := prices.then(entry.amount))]


def _total(entries: Sequence[Entry]) -> float:
    return float(sum(entry.amount for entry in entries))


def _column(values: Iterable[float | Decimal]) -> Amounts:
    return np.fromiter(values, float)[:, None]
