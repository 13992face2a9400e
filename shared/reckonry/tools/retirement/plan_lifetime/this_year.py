"""The plan's first year, as things to do."""

from collections.abc import Iterator
from typing import Any, Literal, cast

import numpy as np

from reckonry.engines.health.irmaa import LOOKBACK_YEARS, tier_for
from reckonry.engines.health.subsidy import premium_credit
from reckonry.engines.planning.ledger import LedgerEntry
from reckonry.engines.planning.outlook import Outlook, SteadyCourse
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.retirement.plan_lifetime.result import Step, ThisYear, YearRow
from reckonry.units.money import ZERO

_LEAST_AMOUNT = 50
_NEAR_A_TIER = 5_000
"""Dollars of income, beyond which a Medicare tier is no part of this year's care."""

_Account = Literal["taxable", "tax_deferred", "roth", "hsa"]


def this_year(outlook: Outlook, course: SteadyCourse, row: YearRow) -> ThisYear:
    year, entry = outlook.years.facts[0], course.entries[0]
    tax = max(round(row["federal_tax"] + row["state_tax"] - year.pay.income_tax), 0)
    steps = [*_moves(outlook.plan, entry, row), *_saving(outlook, row)]
    if tax:
        parts = f": {whole_dollars(row['federal_tax'])} federal and {whole_dollars(row['state_tax'])} state"
        beyond = (
            ", beyond what pay has withheld"
            if year.pay.salary
            else parts
            if min(row["state_tax"], row["federal_tax"]) > 0
            else ""
        )
        steps.append(_step("set_aside", tax, f"Set aside {{}} for income tax{beyond}."))
    steps = [step for step in steps if step["amount"] >= _LEAST_AMOUNT]
    if not (tax or year.pay.salary) and steps:
        steps.append(_step("set_aside", 0, "Set nothing aside, since no income tax is due."))
    steps += [*_claims(outlook, row), *_ceiling(outlook, entry, row)]
    return {"year": row["year"], "conversion": row["conversion"], "set_aside_for_tax": tax, "steps": steps}


def _moves(plan: LifetimePlan, entry: LedgerEntry, row: YearRow) -> Iterator[Step]:
    people = [(index, _whose(plan, index)) for index in range(len(plan.lives))]
    for index, whose in people:
        text = f"Convert {{}} from {whose} traditional IRA or 401(k) to a Roth."
        yield _step("convert", entry.converted[index, 0], text, "tax_deferred", index)
    yield _step("withdraw", row["taxable_withdrawal"], "Draw {} from the taxable account.", "taxable")
    for index, whose in people:
        drawn, required = entry.withdrawn[index, 0], entry.sources.required[index, 0]
        part = (
            f" ({'all' if drawn - required < 1 else whole_dollars(required)} of it is required)"
            if required >= 1
            else ""
        )
        yield _step(
            "withdraw", drawn, f"Draw {{}} from {whose} traditional IRA or 401(k){part}.", "tax_deferred", index
        )
    for index, whose in people:
        yield _step("withdraw", entry.from_roth[index, 0], f"Draw {{}} from {whose} Roth.", "roth", index)
    yield _step("withdraw", row.get("hsa_withdrawal", 0), "Draw {} from the HSA, for Medicare first.", "hsa")
    for index, whose in people:
        given = np.broadcast_to(entry.sources.given, entry.taken.shape)[index, 0]
        yield _step("give", given, f"Give {{}} to charity straight from {whose} IRA.", "tax_deferred", index)


def _saving(outlook: Outlook, row: YearRow) -> Iterator[Step]:
    own = outlook.years.facts[0].pay.saved
    yield _step("save", own, "Put {} of the pay into retirement and health accounts.")
    yield _step("save", row.get("saved", 0) - own, "Add {} to the taxable account.", "taxable")


def _claims(outlook: Outlook, row: YearRow) -> Iterator[Step]:
    for index, life in enumerate(outlook.plan.lives):
        benefit, (paid, *later) = life.benefit, [year.benefits[index] for year in outlook.years.facts[:2]]
        if (
            (paid or any(later))
            and not benefit.in_payment
            and life.birth.year_attaining(benefit.claim_age) == row["year"]
        ):
            text = f"Claim {_whose(outlook.plan, index)} Social Security, which pays {{}} this year."
            yield _step("claim", paid, text, person=index)


def _ceiling(outlook: Outlook, entry: LedgerEntry, row: YearRow) -> Iterator[Step]:
    year, *later = outlook.years.facts
    if credit := row.get("premium_credit"):
        cliff = premium_credit(year.law, ZERO, year.health.coverage[0]).cliff
        text = f"Keep income under {{}}, or the {whole_dollars(credit)} health premium credit is lost."
        yield _step("keep_income_under", float(cliff), text)
    elif (
        row["conversion"]
        and later[LOOKBACK_YEARS - 1 :]
        and (then := later[LOOKBACK_YEARS - 1]).health.years_of_medicare
    ):
        income = year.prices.then(entry.bill.magi[0])
        top = tier_for(then.law, income, then.health.status_before_last).magi_upper
        if top and top - income < _NEAR_A_TIER:
            yield _step(
                "keep_income_under", float(top), f"Keep income under {{}}, or Medicare costs more in {then.law.year}."
            )


def _step(action: str, amount: float, text: str, account: _Account | None = None, person: int | None = None) -> Step:
    """`text` has a place for the amount."""
    parts: dict[str, Any] = {"action": action, "account": account, "person": person, "amount": round(amount)}
    given = {name: part for name, part in parts.items() if part is not None}
    return cast(Step, given | {"text": text.format(whole_dollars(round(amount)))})


def _whose(plan: LifetimePlan, index: int) -> str:
    born = [life.birth.year for life in plan.lives]
    if len(born) == 1:
        return "your"
    if born[0] == born[1]:
        return f"the {'second' if index else 'first'} person's"
    return f"the {plan.first_year - born[index]}-year-old's"
