"""Deposits that can still be made after the year has ended: HSAs, IRAs and some states' 529 plans."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import product

from reckonry.engines.health.irmaa import MEDICARE_AGE
from reckonry.engines.household import Entry
from reckonry.engines.household.filing_status import SEPARATE
from reckonry.engines.tax.federal.filing import income_of
from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax.limits.hsa import yearly_limit
from reckonry.engines.tax.rate_schedule import excess
from reckonry.law.deadlines import extended_deadline, filing_deadline
from reckonry.law.gifts import Gifts
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import Account, HouseholdFacts
from reckonry.tools.tax.find_tax_savings import edits
from reckonry.tools.tax.find_tax_savings.move import SHARED_BY_SPOUSES, Filer, Move, Situation, always
from reckonry.units.money import ZERO

_HSA_DEPOSITS = ("hsa_contributions", "payroll_hsa")
TAXED_LATER = "It is taxed when it is withdrawn."
_NEAR_THE_FLOOR = 20_000
_OLDEST_STUDENT = 23
_OVER_A_LIMIT: dict[Account, tuple[str, str]] = {
    "roth_ira": ("Roth IRA", "excess_roth_contributions"),
    "trad_ira": ("traditional IRA", "excess_ira_contributions"),
    "hsa": ("HSA", "excess_hsa_contributions"),
}


def hsa_deposit(now: Situation, adult: Filer) -> Move | None:
    """Deposits alone show an HSA, but only of the smaller kind. From 65 the months before Medicare must be stated."""
    person, household = adult.person, now.outlay.household
    own = person.hsa_contributions + person.payroll_hsa
    is_on_medicare = person.age >= MEDICARE_AGE and adult.facts.hsa_months is None
    if not (person.hsa_coverage or own) or is_on_medicare or now.facts.filer.claimed_as_dependent:
        return None
    is_family = any(member.hsa_coverage == "family" for member in household.people)
    limit = yearly_limit(now.law, "family" if is_family else "self_only", person.age, person.hsa_months)
    # Spouses share one family limit even on separate returns, which cannot see each other's deposits: IRC 223(b)(5).
    is_split = is_family and household.status == SEPARATE
    return Move(
        "hsa",
        "HSA deposit",
        "Put {amount} more into {your} HSA.",
        filing_deadline(now.law.year),
        limit.total - own,
        partial(edits.with_deposit, adult.owner, "hsa"),
        owner=adult.owner,
        shares={f"{adult.owner}'s HSA": limit.total - own}
        | ({SHARED_BY_SPOUSES: limit.basic - household.total(*_HSA_DEPOSITS)} if is_split else {}),
        over=lambda filed: filed.excess_hsa_contributions,
        note="It is never taxed if it is spent on medical care.",
    )


def hsa(now: Situation) -> Iterator[Move]:
    return filter(None, [hsa_deposit(now, adult) for adult in now.adults])


def _ira_room(now: Situation, adult: Filer) -> Decimal:
    deposit = now.filed.ira_deposits[adult.place]
    return deposit.limit - deposit.paid - adult.person.roth_ira_contributions


def ira_excess(filed: FederalReturn) -> Decimal:
    return filed.excess_ira_contributions + filed.excess_roth_contributions


def _not_deducted(adult: Filer, filed: FederalReturn) -> Decimal:
    paid = filed.unit.people[adult.place].ira_contributions
    return max(paid - filed.ira_deductions[adult.place], ira_excess(filed))


def _ira_deposit(now: Situation, adult: Filer) -> Move:
    room = _ira_room(now, adult)
    is_silent = any(not ("retirement_plan" in job or "box_12" in job) for _, job in now.documents("W-2", adult))
    doubt = " With a retirement plan at work, less may be deductible." * (
        is_silent and not adult.person.has_workplace_plan
    )
    return Move(
        "traditional_ira",
        "Traditional IRA deposit",
        "Put {amount} into {your} traditional IRA, and deduct it.",
        filing_deadline(now.law.year),
        room,
        partial(edits.with_deposit, adult.owner, "trad_ira"),
        effect="defers",
        owner=adult.owner,
        shares={f"{adult.owner}'s IRAs": room},
        over=partial(_not_deducted, adult),
        note=f"Tell the custodian that it is for {now.law.year}. {TAXED_LATER}{doubt}",
    )


def traditional_ira(now: Situation) -> Iterator[Move]:
    """From 70½, what is deducted comes off the gifts that an IRA can make free of tax: IRC 408(d)(8)(A)."""
    for adult in now.adults:
        move, withdrawals = _ira_deposit(now, adult), now.ira_withdrawals(adult)
        if withdrawals and (now.outlay.bills.unit.charity or any(boxes.get("to_charity") for _, boxes in withdrawals)):
            move = replace(move, only_if="No gifts will be made from an IRA, whose exclusion this would cut.")
        yield move


def roth_ira(now: Situation) -> Iterator[Move]:
    """It saves now only through the saver's credit. Otherwise it is room for growth that is never taxed."""
    savers, filed = now.law.credits.savers_credit, now.filed
    most_for_the_credit = max(tier.agi_up_to[filed.status] for tier in savers.tiers)
    for adult in now.adults:
        for_the_credit = replace(
            _ira_deposit(now, adult),
            name="roth_ira",
            title="Roth IRA deposit",
            action="Put {amount} into {your} Roth IRA.",
            change=partial(edits.with_deposit, adult.owner, "roth_ira"),
            effect="saves",
            over=ira_excess,
            note="It earns the saver's credit. It shares one limit with a traditional IRA.",
            # A traditional IRA earns the same credit and a deduction, which hurts only at the health subsidy's floor.
            has_a_better_twin=not any(
                cliff.is_floor and cliff.margin(now.outlay) < _NEAR_THE_FLOOR for cliff in now.cliffs.all
            ),
        )
        if savers.for_retirement_savings and filed.adjusted_gross_income <= most_for_the_credit:
            yield for_the_credit
        note = "Its growth is never taxed. It shares one limit with a traditional IRA."
        yield replace(for_the_credit, effect="pays_later", fits=always, note=note)
        if (room := _ira_room(now, adult)) >= 1:
            filled = now.outlay.household.adding(Entry("roth_ira_contributions", room, adult.owner))
            barred = ira_excess(income_of(now.law, filled.tax_unit(now.law.year))) - ira_excess(filed)
            yield from _backdoor_roth(now, adult, barred)


def _backdoor_roth(now: Situation, adult: Filer, room: Decimal) -> Iterator[Move]:
    """With other money in traditional IRAs, most of the conversion would be taxed: IRC 408(d)(2)."""
    person, is_this_year = adult.person, now.today <= now.year_end
    if person.ira_balance > person.ira_basis or person.sep_contributions or now.filed.own_ira_withdrawals[adult.place]:
        return

    def change(facts: HouseholdFacts, amount: int) -> HouseholdFacts:
        facts = edits.with_deposit(adult.owner, "trad_ira", facts, amount)
        return edits.with_entry(facts, "documents", conversion(adult, amount)) if is_this_year else facts

    yield Move(
        "backdoor_roth",
        "Backdoor Roth",
        "Put {amount} into {your} traditional IRA, and then convert it to a Roth IRA.",
        filing_deadline(now.law.year),
        room,
        change,
        effect="pays_later",
        owner=adult.owner,
        # A deduction for last year would be taxed again by this year's conversion.
        fits=lambda after, _: is_this_year or after.filed.ira_deduction == now.filed.ira_deduction,
        only_if="No traditional, SEP or SIMPLE IRA holds untaxed money." if adult.facts.ira_balance is None else "",
        note="The income is too high for a direct deposit. Its growth is never taxed. Report it on Form 8606.",
    )


def conversion(adult: Filer, amount: int) -> Document:
    dollars = Decimal(amount)
    return Document(form="1099-R", owner=adult.owner, box_1=dollars, box_7="2", ira=True, converted=dollars)


def take_back_excess(now: Situation) -> Iterator[Move]:
    """IRC 408(d)(4) and 223(f)(3). Whoever filed on time has six months more: 26 CFR 301.9100-2(b)."""
    due = filing_deadline(now.law.year)
    for adult, (account, (name, line)) in product(now.adults, _OVER_A_LIMIT.items()):
        own = [
            one
            for one in now.facts.contributions or ()
            if (one.owner or "filer", one.account) == (adult.owner, account)
        ]
        yield Move(
            "take_back_excess",
            f"Excess taken out of the {name}",
            f"Have the custodian return {{amount}} from {{your}} {name}, which is over its limit.",
            due if now.today <= due else extended_deadline(now.law.year),
            min(sum([one.amount for one in own], ZERO), getattr(now.filed, line)) if own else ZERO,
            partial(edits.with_less_deposited, adult.owner, account),
            owner=adult.owner,
            ties_up_cash=False,
            only_if="" if now.today <= due else "The return was filed on time, or extended.",
            note="What it earned comes out too, and is taxed. Left in, it owes the same tax every year.",
        )


def college_savings(now: Situation) -> Iterator[Move]:
    """Up to what needs no gift tax return. The search finds the state's own cap."""
    unit, state = now.outlay.bills.unit, now.outlay.bills.taxes.state
    children = sum(age <= _OLDEST_STUDENT for age in unit.dependent_ages)
    if not (children and state and any("deposits_529" in one.provision.of for one in state.state_law.calculations)):
        return
    gifts = now.law.topic(Gifts)
    runs_on = state.code in gifts.state_529_deadlines.counted_until_filing
    if (deadline := filing_deadline(now.law.year) if runs_on else now.year_end) >= now.today:
        exclusion = gifts.gift_and_estate_tax.annual_exclusion
        yield Move(
            "529_plan",
            "529 plan deposit",
            "Put {amount} more into 529 plans for the children.",
            deadline,
            excess(exclusion * children * len(unit.people), unit.deposits_529),
            partial(edits.with_deposit, "filer", "529"),
            note="Most states reward only their own plan, and take the saving back if it is not spent on education.",
        )
