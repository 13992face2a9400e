"""From the arguments to a plan, with every default disclosed and every doubt raised."""

from collections import defaultdict
from decimal import Decimal

from reckonry.engines.planning.history import (
    average_price_growth,
    average_real_growth,
    market_years,
    return_percent_at,
)
from reckonry.engines.planning.outlook import Outlook, Workshop
from reckonry.engines.planning.plan import YEARS_PAID, Investing, Life, LifetimePlan, Spending
from reckonry.engines.planning.timeline import first_pay
from reckonry.law import Law
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.events import lasting_income, read_events, refuse_outside
from reckonry.tools.retirement.plan_lifetime.lives import TYPICAL_COST_SHARE, read_lives
from reckonry.tools.retirement.plan_lifetime.people import read_people
from reckonry.tools.tax.place import check_locality
from reckonry.units.money import ZERO, plain

_LEAST_YEARLY_AMOUNT = 12_000
_MAY_HAVE_RETIRED_FROM_AGE = 55


def read_outlook(asked: Lifetime, workshop: Workshop, call: Call) -> Outlook:
    plan = _with_spending_now(asked, _plan(asked, workshop, call), workshop, call)
    outlook = workshop.outlook(plan)
    if asked.magi_last_two_years is None and any(year.health.years_of_medicare for year in outlook.years.facts[:2]):
        income = round(outlook.usual_income())
        note = "This year's pay, pensions, benefits, required distributions, interest and dividends."
        call.default("magi_last_two_years", [income, income], note)
        return outlook.of(plan._replace(earlier_magi=(Decimal(income), Decimal(income))))
    return outlook


def unheard(call: Call) -> Call:
    """For reading a plan that is only tried, whose defaults and warnings are not the answer's."""
    return Call(call.now, call.base_url)


def states_saving(asked: Lifetime, plan: LifetimePlan) -> bool:
    return asked.taxable_contribution is not None or any(life.work.saving.own for life in plan.lives)


def read_conversions(asked: Lifetime, years: range) -> dict[int, Decimal]:
    if asked.conversions and asked.optimize:
        raise InvalidInput("conversions", "conversions: optimize chooses its own. Send only one of them.")
    amounts: dict[int, Decimal] = defaultdict(Decimal)
    for index, conversion in enumerate(asked.conversions or ()):
        refuse_outside(conversion.year, years, f"conversions[{index}].year")
        amounts[conversion.year] += conversion.amount
    return amounts


def _plan(asked: Lifetime, workshop: Workshop, call: Call) -> LifetimePlan:
    law, (household, people) = workshop.law, read_people(asked, workshop, call)
    lives = read_lives(household, people, law, call)
    _refuse_saving_without_pay(asked, lives)
    _warn_if_amounts_look_monthly(asked, call)
    check_locality(law, call, asked.state, asked.locality, asked.local_rate_percent)
    lasting = (entry for entry in household.entries if entry.kind in YEARS_PAID)
    before_last, last = asked.magi_last_two_years or (ZERO, ZERO)
    plan = LifetimePlan(
        first_year=law.year,
        household=household._replace(entries=tuple(lasting)),
        lives=lives,
        events=(),
        spending=Spending(
            in_retirement=asked.annual_spending or ZERO,
            now=asked.spending_now,
            taxable_saving=asked.taxable_contribution or ZERO,
            survivor_percent=_survivor_spending_percent(asked, law, call),
            floor_percent=asked.spending_floor_percent if asked.spending_rule == "guardrails" else None,
        ),
        taxable_balance=asked.taxable_balance or ZERO,
        taxable_basis=_taxable_basis(asked, call),
        saving_ends=asked.stop_saving_age and lives[0].birth.year + asked.stop_saving_age,
        marketplace_coverage=asked.marketplace_coverage,
        medicaid=asked.medicaid,
        earlier_magi=(before_last, last),
        benefit_percent=asked.social_security_percent,
        investing=_investing(asked, law, call),
        heirs_tax_percent=asked.heirs_tax_rate_percent,
    )
    return plan._replace(events=(*read_events(asked, plan, law, call), *lasting_income(household, plan)))


def _with_spending_now(asked: Lifetime, plan: LifetimePlan, workshop: Workshop, call: Call) -> LifetimePlan:
    """Where spending all the pay, and no more, is not the likely fact."""
    if asked.spending_now is not None or plan.retirement_begins <= plan.first_year * 12:
        return plan
    if not any(life.work.pay for life in plan.lives):
        return plan  # Retirement lies ahead, so someone works, at pay that was not stated.
    spending = plan.spending.in_retirement
    unpaid = (life for life in plan.lives if not life.months_at_work(plan.first_year))
    if asked.solve_for == "retirement_age" and not states_saving(asked, plan):
        note = "No saving was stated, so you are taken to spend now what you will in retirement, and to save the rest."
    elif any(plan.first_year - life.birth.year >= _MAY_HAVE_RETIRED_FROM_AGE for life in unpaid) and (
        first_pay(plan, workshop.law, workshop.memo).take_home < spending
    ):
        note = "The take-home pay is below the spending and one of you has no pay, so the spending has begun."
    else:
        return plan
    call.default("spending_now", plain(spending), note, echo=asked.solve_for in (None, "retirement_age"))
    return plan._replace(spending=plan.spending._replace(now=spending))


def _taxable_basis(asked: Lifetime, call: Call) -> Decimal:
    if asked.taxable_basis and not asked.taxable_balance:
        raise InvalidInput("taxable_basis", "taxable_basis: this is the cost of a taxable balance, and none was given.")
    if asked.taxable_basis is not None or not asked.taxable_balance:
        return asked.taxable_basis or ZERO
    basis = round(asked.taxable_balance * TYPICAL_COST_SHARE, 2)
    note = "40% of the taxable balance is gain, as after 20 equal yearly purchases that grew 5% a year."
    call.default("taxable_basis", plain(basis), note)
    return basis


def _investing(asked: Lifetime, law: Law, call: Call) -> Investing:
    inflation, total = asked.inflation_rate_percent, asked.annual_return_percent
    if inflation is None:
        inflation = round((average_price_growth(market_years(law)) - 1) * 100, 1)
        call.default("inflation_rate_percent", plain(inflation), "The average rise in the BLS's CPI-U since 1928.")
    if total is None:
        total = return_percent_at(average_real_growth(market_years(law), asked.stock_percent), inflation)
        note = "Inflation plus this mix's average above inflation since 1928, from Damodaran's returns."
        call.default("annual_return_percent", plain(total), note)
    bonds = _bond_return(asked, inflation, law, call)
    return Investing(asked.stock_percent, total, bonds, asked.dividend_yield_percent, inflation, asked.fee_percent)


def _bond_return(asked: Lifetime, inflation: Decimal, law: Law, call: Call) -> Decimal:
    if asked.bond_return_percent is not None:
        return asked.bond_return_percent
    if asked.annual_return_percent is None:
        rate = return_percent_at(average_real_growth(market_years(law), ZERO), inflation)
        note = "Taxable bonds pay inflation plus what 10-year Treasuries have averaged above it since 1928."
    else:
        rate, note = asked.annual_return_percent, "Taxable bonds pay the whole mix's return, as interest."
    call.default("bond_return_percent", plain(rate), note)
    return rate


def _survivor_spending_percent(asked: Lifetime, law: Law, call: Call) -> Decimal:
    if asked.survivor_spending_percent is not None or len(asked.people) == 1:
        return asked.survivor_spending_percent or ZERO
    guidelines = law.marketplace.poverty_guidelines
    share = round(100 * guidelines.line(1) / guidelines.line(2), 0)
    call.default(
        "survivor_spending_percent", plain(share), "One person's needs against two's, in HHS's poverty guidelines."
    )
    return share


def _refuse_saving_without_pay(asked: Lifetime, lives: tuple[Life, ...]) -> None:
    if any(life.work.pay for life in lives):
        return
    savers = [f"people[{index}].salary" for index, life in enumerate(lives) if any(life.work.saving)]
    needs_pay = asked.taxable_contribution or asked.solve_for in ("retirement_age", "annual_saving", "stop_saving_age")
    if savers or needs_pay:
        field = savers[0] if savers else "people[0].salary"
        raise InvalidInput(field, f"{field}: this is needed, since saving and working on both depend on pay.")


def _warn_if_amounts_look_monthly(asked: Lifetime, call: Call) -> None:
    amounts = {"annual_spending": asked.annual_spending, "spending_now": asked.spending_now}
    amounts |= {f"people[{index}].salary": person.salary for index, person in enumerate(asked.people)}
    for name, amount in amounts.items():
        if amount and amount < _LEAST_YEARLY_AMOUNT and name != asked.solve_for:
            message = f"{name} was read as {dollars(amount)} a year. If it is monthly, send {dollars(amount * 12)}."
            call.warn("looks_like_monthly", name, message)
