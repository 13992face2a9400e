"""The facts that a plan assumed, each with its plausible alternative, for `depends_on`.

Each alternative costs a run, so only those that could turn this plan's answer are tried, the most personal first.
"""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from reckonry.engines.planning.outlook import Outlook
from reckonry.engines.tax.combined import all_taxes
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.people import read_people
from reckonry.tools.retirement.plan_lifetime.reading import states_saving
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult
from reckonry.tools.retirement.plan_lifetime.standing import holds
from reckonry.tools.tax.place import unstated_locality
from reckonry.tools.tax.state_unstated import unstated_in_documents

_TYPICAL_BENEFIT = 2_000
"""Dollars a month: a little under the average of retired workers."""
_YEARS_EARLIER = 3
_AFTER_THE_TRUST_FUND = 78
_NEAR_POINTS = 10
"""A small fact moves the odds by less than this."""
_SAFE_SHARE_LEFT = 0.5
"""Of the starting savings. A plan whose poor markets leave more is beyond the reach of a small fact."""


class _Doubt(NamedTuple):
    argument: str
    assumed: Any
    otherwise: Otherwise
    helps: bool
    is_small: bool = False


def assume_what_could_matter(asked: Lifetime, outlook: Outlook, result: LifetimeResult, call: Call, most: int) -> None:
    is_solved, is_holding = bool(asked.solve_for or asked.compare_roth), holds(asked, result)
    is_near = is_solved or _is_near_the_line(asked, outlook, result)
    doubts = [*_about_people(asked, outlook, result), *_about_the_household(asked, outlook, result)]
    doubts += _about_the_state(asked, outlook, call) if is_near else ()
    telling = (
        doubt for doubt in doubts if (is_solved or doubt.helps != is_holding) and (is_near or not doubt.is_small)
    )
    for doubt in islice(telling, most):
        call.assume(doubt.argument, doubt.assumed, doubt.otherwise)


def _is_near_the_line(asked: Lifetime, outlook: Outlook, result: LifetimeResult) -> bool:
    odds, plenty = result["simulation"], _SAFE_SHARE_LEFT * float(outlook.plan.starting_assets)
    if odds is None:
        return result["after_tax_estate"] < plenty
    gap = abs(odds["success_percent"] - float(asked.success_percent))
    return gap <= _NEAR_POINTS and odds["ending_balance"]["p10"] <= plenty


def _about_people(asked: Lifetime, outlook: Outlook, result: LifetimeResult) -> Iterator[_Doubt]:
    plan = outlook.plan
    for index, (person, life) in enumerate(zip(asked.people, plan.lives, strict=True)):
        at, planned, age = f"people[{index}].", result["people"][index], plan.first_year - life.birth.year
        who = "" if len(plan.lives) == 1 else f" (the one born in {life.birth.year})"
        if life.benefit.pia is None and not (life.work.pay or life.benefit.earnings or life.benefit.in_payment):
            supposing = f"you{who} have earned a typical {whole_dollars(_TYPICAL_BENEFIT)} a month of Social Security"
            yield _Doubt(at + "pia", 0, Otherwise(_TYPICAL_BENEFIT, supposing), helps=True)
        earlier = planned["retirement_age"] - _YEARS_EARLIER
        if life.work.pay and person.retirement_age is None and earlier > age and asked.solve_for != "retirement_age":
            otherwise = Otherwise(earlier, f"you{who} stop work at {earlier}")
            yield _Doubt(at + "retirement_age", planned["retirement_age"], otherwise, helps=False)
        if life.pension.paid and person.pension_follows_inflation is None:
            yield _Doubt(
                at + "pension_follows_inflation", False, Otherwise(True, "the pension rises with prices"), True
            )


def _about_the_household(asked: Lifetime, outlook: Outlook, result: LifetimeResult) -> Iterator[_Doubt]:
    plan, given, rows = outlook.plan, asked.model_fields_set, result["year_by_year"]
    yield from _about_spending_now(asked, outlook)
    if any("health_premium" in row for row in rows):
        if "marketplace_coverage" not in given:
            covered = Otherwise(False, "an employer or the spending pays for health cover until 65")
            yield _Doubt("marketplace_coverage", True, covered, helps=True)
        floors = zip(outlook.years.facts, rows, strict=True)
        if "medicaid" not in given and any(_is_under_the_floor(year.health.least_income, row) for year, row in floors):
            yield _Doubt("medicaid", False, Otherwise(True, "you take Medicaid in the years of low income"), helps=True)
    if plan.household.home is None and not plan.events:
        taxed = Otherwise("NC", "your state taxes income as North Carolina does, which is about the middle")
        yield _Doubt("state", None, taxed, helps=False, is_small=True)
    if "fee_percent" not in given:
        fee = float(asked.fee_percent)
        yield _Doubt("fee_percent", fee, Otherwise(1, "funds and advice cost 1% a year"), helps=False, is_small=True)
    if asked.taxable_basis is None and plan.taxable_balance > plan.starting_assets * Decimal("0.3"):
        all_cash = Otherwise(float(plan.taxable_balance), "the taxable savings hold no gains")
        yield _Doubt("taxable_basis", float(plan.taxable_basis), all_cash, helps=True, is_small=True)
    if "social_security_percent" not in given and any(row["social_security"] for row in rows):
        cut = Otherwise(_AFTER_THE_TRUST_FUND, f"Social Security pays only {_AFTER_THE_TRUST_FUND}% of its benefits")
        yield _Doubt("social_security_percent", 100, cut, helps=False, is_small=True)


def _about_the_state(asked: Lifetime, outlook: Outlook, call: Call) -> Iterator[_Doubt]:
    """A city only adds tax, and a public pension only takes some away. A credit for rent is too small to try."""
    plan, law = outlook.plan, outlook.law
    facts = unstated_locality(plan.household.home, Decimal(plan.spending.in_retirement), None)
    if asked.household:
        household = read_people(asked, outlook.workshop, Call(call.now, call.base_url)).household
        facts = unstated_in_documents(asked.household, household, all_taxes(law, household.tax_unit(law.year)))
    for argument, assumed, alternatives in facts:
        for otherwise in islice(alternatives, not argument.endswith("rent")):
            yield _Doubt(argument, assumed, otherwise, helps=not argument.endswith("locality"), is_small=True)


def _about_spending_now(asked: Lifetime, outlook: Outlook) -> Iterator[_Doubt]:
    plan, pay = outlook.plan, outlook.years.facts[0].pay
    if asked.spending_now is not None or not pay.salary or plan.retirement_begins < (plan.first_year + 1) * 12:
        return
    take_home, now = int(max(pay.take_home, 0)), plan.spending.now
    if now is not None:
        all_spent = Otherwise(take_home, f"you live on the take-home pay, {whole_dollars(take_home)}, until you retire")
        yield _Doubt("spending_now", float(now), all_spent, helps=take_home < now)
    elif asked.solve_for is None and not states_saving(asked, plan) and take_home > plan.spending.in_retirement:
        spending = float(plan.spending.in_retirement)
        saved = Otherwise(spending, f"you live on {whole_dollars(spending)} now too, and save the rest of the pay")
        yield _Doubt("spending_now", take_home, saved, helps=True)


def _is_under_the_floor(least_income: float | None, row: Any) -> bool:
    """Cover at full price, with little that is taxed."""
    taxed = (
        "tax_deferred_withdrawal",
        "conversion",
        "pension",
        "other_income",
        "salary",
        "interest",
        "dividends",
        "capital_gains",
    )
    return (
        least_income is not None
        and "premium_credit" not in row
        and sum(row.get(name, 0) for name in taxed) < least_income
    )
