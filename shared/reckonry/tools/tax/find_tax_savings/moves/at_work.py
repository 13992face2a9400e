"""Moves that come out of a paycheck, and so only out of the pay that is still to come."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial

from reckonry.engines.household.whereabouts import days_of
from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax.limits.plan_limits import catch_up_must_be_roth, plan_limits
from reckonry.engines.tax.rate_schedule import excess
from reckonry.tools.household.documents import Document
from reckonry.tools.tax.find_tax_savings import edits
from reckonry.tools.tax.find_tax_savings.move import Filer, Move, Situation
from reckonry.tools.tax.find_tax_savings.moves.deposits import TAXED_LATER, hsa_deposit, ira_excess
from reckonry.tools.tax.find_tax_savings.moves.owners import owners_excess
from reckonry.units.money import ZERO

_PLANS = {"D": "401(k)", "E": "403(b)", "G": "457(b)"}
_ROTH_TWINS = {"D": "AA", "E": "BB", "G": "EE"}
_OWN_LIMIT = ("G", "EE")  # IRC 457(b)(2), apart from 402(g).
_WITH_OTHER_LIMITS = ("S", "F")  # A SIMPLE plan and a salary reduction SEP, whose limits are not held.


def _pay_left(now: Situation, adult: Filer, place: int, job: Document) -> dict[str, Decimal]:
    """As a pool. Pay is taken to come evenly, and its payroll tax must still be paid from it."""
    days, fica = len(days_of(now.law.year)), now.law.payroll.fica
    days_left = min(max((now.year_end - now.today).days, 0), days)
    pay = excess(
        job.amount("box_1"), adult.person.tips + adult.person.overtime_premium + adult.person.disability_income
    )
    kept = 100 - fica.social_security_rate_percent - fica.medicare_rate_percent
    return {f"pay from document {place}": pay * days_left / days * kept / 100}


def _jobs(now: Situation, adult: Filer) -> list[tuple[int, Document]]:
    return [(place, job) for place, job in now.documents("W-2", adult) if not job.get("statutory_employee")]


def _plans_shown(job: Document) -> list[str]:
    codes = job.get("box_12", {})
    shown = [code for code in _PLANS if codes.get(code) or codes.get(_ROTH_TWINS[code])]
    is_implied = "box_12" not in job and job.amount("box_5") > job.amount("box_1")
    return shown or (["D"] if job.get("retirement_plan", is_implied) else [])


def has_unknown_plan(job: Document) -> bool:
    return not _plans_shown(job) and "retirement_plan" not in job and not has_other_limits(job)


def has_other_limits(job: Document) -> bool:
    return any(code in job.get("box_12", ()) for code in _WITH_OTHER_LIMITS)


def workplace_plan(now: Situation) -> Iterator[Move]:
    offered = now.asked.job_offers_plan
    for adult in now.adults:
        jobs = [(place, job) for place, job in _jobs(now, adult) if not has_other_limits(job)]
        plans = [(code, place, job) for place, job in jobs for code in _plans_shown(job)]
        likely = [("D", place, job) for place, job in jobs if (has_unknown_plan(job) if offered is None else offered)]
        for has_own_limit in (False, True):
            own = [plan for plan in plans or likely if (plan[0] in _OWN_LIMIT) == has_own_limit]
            if own:
                yield _deferral(now, adult, *own[0], is_shown=bool(plans))
        if jobs and not (plans or likely) and now.own_corporations(adult):
            move = _deferral(now, adult, "D", *jobs[0], is_shown=True)
            yield replace(move, only_if="The W-2 is from the S corporation, and it sets up a 401(k).")


def _deferral(now: Situation, adult: Filer, code: str, place: int, job: Document, *, is_shown: bool) -> Move:
    person, limits = adult.person, plan_limits(now.law, adult.person.age)
    in_457 = sum((one.get("box_12", {}).get(key, ZERO) for _, one in _jobs(now, adult) for key in _OWN_LIMIT), ZERO)
    used = in_457 if code in _OWN_LIMIT else person.deferrals + person.roth_deferrals - in_457
    notes = [] if is_shown else ["The job is taken to offer such a plan."]
    limit = limits.deferral
    # This year's pay stands for last year's, which is what IRC 414(v)(7) tests.
    if limits.catch_up and catch_up_must_be_roth(now.law, job.get("box_3", job.get("box_5", job.amount("box_1")))):
        limit = limits.basic
        notes.append("At this pay a catch-up must go in as Roth, so it is left out.")

    def over(filed: FederalReturn) -> Decimal:
        return owners_excess(adult, filed) + ira_excess(filed)

    return Move(
        "workplace_plan",
        f"{_PLANS[code]} deferral",
        f"Defer {{amount}} more of pay into {{your}} {_PLANS[code]}, before tax.",
        now.year_end,
        limit - used,
        partial(edits.with_deferral, place, code),
        effect="defers",
        owner=adult.owner,
        shares=_pay_left(now, adult, place, job),
        over=over,
        seen_by_a_spouse=None if code in _OWN_LIMIT else edits.with_spouse_in_a_plan,
        note=" ".join([TAXED_LATER, "Any match is extra.", *notes]),
    )


def payroll_hsa(now: Situation) -> Iterator[Move]:
    """Marketplace coverage has no employer to take the deposit."""
    for adult in now.adults:
        jobs = _jobs(now, adult)
        taking = [(place, job) for place, job in jobs if "W" in job.get("box_12", ())]
        if (direct := hsa_deposit(now, adult)) and (taking or (jobs and not now.outlay.bills.unit.marketplace)):
            place, job = (taking or jobs)[0]
            yield replace(
                direct,
                name="hsa_through_payroll",
                title="HSA deposit from pay",
                action="Have {amount} more of pay put into {your} HSA.",
                deadline=now.year_end,
                change=partial(edits.with_payroll_hsa, place),
                shares={**direct.shares, **_pay_left(now, adult, place, job)},
                only_if="" if taking else "The employer takes HSA deposits from pay.",
            )


def care_account(now: Situation) -> Iterator[Move]:
    """The account and the credit share the same costs, so either can be the better: IRC 21(c)."""
    filed, can_change = now.filed, now.asked.can_change_care_account
    jobs = [(adult, place, job) for adult in now.adults for place, job in _jobs(now, adult)]
    if can_change is False or not (jobs and filed.people_in_care):
        return
    adult, place, job = max(jobs, key=lambda one: (one[2].amount("box_10"), one[2].amount("box_1")))
    limit = now.law.credits.child_and_dependent_care_credit.employer_benefit_exclusion["single"]
    pool = _pay_left(now, adult, place, job)
    joining = Move(
        "dependent_care_account",
        "Dependent care account",
        "Pay {amount} more of the cost of care through {your} dependent care account at work.",
        now.year_end,
        min(limit, filed.unit.dependent_care_expenses) - filed.care_benefits,
        partial(edits.with_care_benefits, place),
        owner=adult.owner,
        ties_up_cash=False,
        shares=pool,
        over=lambda after: after.taxable_care_benefits,
        only_if="" if can_change else "The job has a dependent care account that you can still change.",
        note="It can be changed at open enrollment, or on a new job, a birth or a change in the care or its cost. The "
        "saving is after the care credit that it gives up. What is not spent on care is lost.",
    )
    yield joining
    yield replace(
        joining,
        name="dependent_care_credit",
        title="Care credit in place of the account",
        action="Put {amount} less into {your} dependent care account at work, and take the care credit on it.",
        most=min(job.amount("box_10"), job.amount("box_10") * sum(pool.values(), ZERO) / (job.amount("box_1") or 1)),
        change=lambda facts, amount: edits.with_care_benefits(place, facts, -amount),
        shares={},
        over=None,
        note="The saving is after the tax on that pay.",
    )
