"""The plans that the owner of a business can open for a year, even after it has ended."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial

from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax.limits.owners_plan import plan_of_corporation, plan_of_sole_proprietor
from reckonry.engines.tax.limits.plan_limits import plan_limits
from reckonry.law.deadlines import extended_deadline, filing_deadline, past_a_weekend
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.tax.find_tax_savings import edits
from reckonry.tools.tax.find_tax_savings.move import Filer, Move, Situation
from reckonry.tools.tax.find_tax_savings.moves.deposits import TAXED_LATER
from reckonry.units.money import ZERO


def owners_excess(adult: Filer, filed: FederalReturn) -> Decimal:
    person = filed.unit.people[adult.place]
    return person.sep_contributions + person.solo_401k_contributions - filed.owners_plans_allowed[adult.place]


def sole_proprietors_plans(now: Situation) -> Iterator[Move]:
    """A partner's plan is the partnership's to set up, and a solo 401(k) is for a business with no employees."""
    due, year = filing_deadline(now.law.year), now.law.year
    for adult in now.adults:
        person = adult.person
        profit = _sole_proprietors_profit(now, adult)
        if profit <= ZERO:
            continue
        limits = plan_limits(now.law, person.age, deferred_elsewhere=person.deferrals + person.roth_deferrals)
        plan = partial(plan_of_sole_proprietor, now.law, person._replace(self_employment_income=profit))
        paid = person.sep_contributions + person.solo_401k_contributions
        has_employees = any(trade.wages_paid for trade in now.facts.businesses or ())
        is_alone = not has_employees and now.today <= due
        conditions = ["an extension was filed"] * (now.today > due)
        conditions += ["each eligible employee gets the same percent of pay, at a cost that is extra"] * has_employees
        sep = Move(
            "sep_ira",
            "SEP IRA deposit",
            "Put {amount} into {your} SEP IRA.",
            due if now.today <= due else extended_deadline(year),
            plan(limits._replace(basic=ZERO, catch_up=ZERO)).total - paid,
            partial(edits.with_deposit, adult.owner, "sep_ira"),
            effect="defers",
            owner=adult.owner,
            over=partial(owners_excess, adult),
            seen_by_a_spouse=partial(edits.with_deposit, "spouse", "sep_ira"),
            only_if=f"{' and '.join(conditions).capitalize()}." if conditions else "",
            note=f"It can be opened and paid by the return's due date, with any extension. {TAXED_LATER}",
            has_a_better_twin=is_alone,
        )
        yield sep
        if is_alone:
            yield replace(
                sep,
                name="solo_401k",
                title="Solo 401(k) deposit",
                action="Put {amount} into {your} solo 401(k).",
                most=plan(limits).total - paid,
                change=partial(edits.with_deposit, adult.owner, "solo_401k"),
                seen_by_a_spouse=partial(edits.with_deposit, "spouse", "solo_401k"),
                note="A first plan can be opened until the return is due. In an older one, the deferral must be "
                f"elected by December 31, {year}. It shares one limit with a SEP IRA. {TAXED_LATER}",
                has_a_better_twin=False,
            )


def _sole_proprietors_profit(now: Situation, adult: Filer) -> Decimal:
    documents = enumerate(now.facts.documents or ())
    others = tuple(f"documents[{place}]" for place, boxes in documents if boxes.form in ("K-1", "W-2"))
    own = [
        entry.amount
        for entry in now.outlay.household.entries
        if (entry.kind, entry.owner) == ("self_employment_income", adult.owner) and not entry.origin.startswith(others)
    ]
    return min(sum(own, ZERO), adult.person.self_employment_income)


def corporations_plan(now: Situation) -> Iterator[Move]:
    """The corporation pays and deducts it, by its own return's due date: IRC 404(h), 6072(b)."""
    due, extended = (past_a_weekend(date(now.law.year + 1, month, 15)) for month in (3, 9))
    for adult in now.adults:
        if not ((shares := now.own_corporations(adult)) and (jobs := now.documents("W-2", adult))):
            continue
        (share, profit), (place, job) = shares[0], jobs[0]
        codes = job.get("box_12", {})
        deferred = codes.get("D", ZERO) + codes.get("AA", ZERO)
        limits = plan_limits(now.law, adult.person.age)
        limits = limits._replace(basic=min(deferred, limits.basic))
        plan = plan_of_corporation(now.law, job.amount("box_1") + codes.get("D", ZERO), limits)
        yield Move(
            "corporations_plan",
            "The S corporation's deposit",
            "Have {your} S corporation put {amount} into a SEP IRA or 401(k).",
            due if now.today <= due else extended,
            min(plan.employer, profit.amount("box_1")),
            partial(_paid_by_the_corporation, share, place),
            effect="defers",
            owner=adult.owner,
            seen_by_a_spouse=edits.with_spouse_in_a_plan,
            only_if="The W-2 is from that corporation, which has no other owner or employee and has put in nothing yet"
            + ("." if now.today <= due else ", and it filed an extension."),
            note=f"It can be a quarter of the salary, and none of the profit counts. {TAXED_LATER}",
        )


def _paid_by_the_corporation(share: int, job: int, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    facts = edits.with_document(facts, job, (facts.documents or [])[job] | {"retirement_plan": True})
    return edits.with_more_in_box(share, "box_1", facts, -amount)
