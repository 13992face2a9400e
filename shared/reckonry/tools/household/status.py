"""The filing status: those that the facts allow, and the cheapest of them. IRC 1, 2, 6013 and 7703."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Household
from reckonry.engines.household.dependents import Standing
from reckonry.engines.household.filing_status import (
    HEAD_OF_HOUSEHOLD,
    JOINT,
    SEPARATE,
    SURVIVING_SPOUSE,
    YEARS_AS_A_SURVIVING_SPOUSE,
    FilingStatus,
)
from reckonry.engines.tax.combined import Taxes, all_taxes
from reckonry.engines.tax.federal import federal_return
from reckonry.law import Law
from reckonry.law.later_life import LaterLife
from reckonry.toolkit.errors import BusinessRule
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.ledger import refusal
from reckonry.tools.household.read_places import has_state_law
from reckonry.tools.household.separate import as_two_returns

Reader = Callable[[HouseholdFacts], Household]


def shares_income(law: Law, state: str) -> bool:
    """Whether spouses who file apart there each report half of what both earn."""
    return state in Law(law.year).topic(LaterLife).basis_at_a_spouses_death.community_property_states


def taxes_of(law: Law, household: Household) -> Taxes:
    """Federal only, in a year for which no state's law is held."""
    unit = household.tax_unit(law.year)
    return all_taxes(law, unit) if has_state_law(law.year) else Taxes(federal_return(law, unit))


class Choice(NamedTuple):
    household: Household
    why: str


class Apart(NamedTuple):
    filers: Household
    either_itemizes: bool
    tax: Decimal
    """On both returns."""


def with_status(
    law: Law, facts: HouseholdFacts, household: Household, standings: list[Standing], read: Reader
) -> Choice:
    """Whatever status `household` came with is replaced. `read` reads a spouse's separate return."""
    barred = _barred(law, facts, household, standings)
    if status := facts.filing_status:
        if status in barred:
            message = f"household.filing_status cannot be {status}: {barred[status]}. Leave it out to have it chosen."
            raise BusinessRule(message, "household.filing_status")
        return Choice(_filing_as(household, status), "It is the status that you gave.")
    if facts.spouse is None:
        barred |= {SEPARATE: "", SURVIVING_SPOUSE: ""}
    if SEPARATE not in barred:
        apart: FilingStatus = SEPARATE if HEAD_OF_HOUSEHOLD in barred else HEAD_OF_HOUSEHOLD
        return _for_a_couple(law, facts, household, apart, read)
    if SURVIVING_SPOUSE not in barred:
        why = "Your spouse died in the last two years, and you keep up a home for your child."
        return Choice(_filing_as(household, SURVIVING_SPOUSE), why)
    if HEAD_OF_HOUSEHOLD not in barred:
        why = "You are unmarried, and are taken to pay over half the cost of a qualifying person's home."
        return Choice(_filing_as(household, HEAD_OF_HOUSEHOLD), why)
    return Choice(_filing_as(household, "single"), "You are unmarried, and nobody qualifies you as head of household.")


def _barred(
    law: Law, facts: HouseholdFacts, household: Household, standings: list[Standing]
) -> dict[FilingStatus, str]:
    """Each status that the facts rule out, with the reason."""
    spouse, barred = facts.spouse, dict[FilingStatus, str]()
    years_widowed = law.year - spouse.died_on.year if spouse and spouse.died_on else 0
    is_married = spouse is not None and years_widowed <= 0
    people = list(zip(household.dependents, standings, strict=True))
    if not any(standing.head_of_household for standing in standings):
        barred[HEAD_OF_HOUSEHOLD] = "it needs a qualifying child or dependent relative at home, or a dependent parent"
    if not any(standing.surviving_spouse for standing in standings):
        barred[SURVIVING_SPOUSE] = "it needs your own dependent child to live with you"
    if spouse and not 0 < years_widowed <= YEARS_AS_A_SURVIVING_SPOUSE:
        barred[SURVIVING_SPOUSE] = "it is for the two years after that of a spouse's death (spouse.died_on)"
    if len(household.people) == 1:
        barred[JOINT] = "a joint return needs household.spouse, alive in the year and with a birth_date"
    if years_widowed > 0:
        barred[SEPARATE] = "your spouse died before the year began"
    if is_married and spouse:
        barred["single"] = "someone who is married at the year's end files jointly or separately"
        has_child = any(one.relationship == "child" and standing.head_of_household for one, standing in people)
        if not (spouse.lived_apart and has_child):
            barred[HEAD_OF_HOUSEHOLD] = (
                "someone who is married needs their own child at home, and to have lived apart from their spouse for "
                "the last six months (spouse.lived_apart)"
            )
    return barred


def _filing_as(household: Household, status: FilingStatus) -> Household:
    is_separate = status == SEPARATE
    is_spouse_in_a_plan = is_separate and (
        any(spouse.workplace_plan for spouse in household.people[1:])
        or household.total("sep_contributions", "solo_401k_contributions", owner="spouse") > 0  # IRC 219(g)(5)
    )
    return household._replace(
        status=status,
        spouse_itemizes=is_separate and household.spouse_itemizes,
        spouse_has_workplace_plan=is_spouse_in_a_plan,
    )


def _for_a_couple(law: Law, facts: HouseholdFacts, household: Household, apart: FilingStatus, read: Reader) -> Choice:
    """One return against two. Spouses who live apart are compared only if the money of both is known."""
    spouse, alone = facts.spouse, _filing_as(household, apart)
    knows_both = any(entry.owner == "spouse" for entry in household.entries)
    if spouse and (spouse.lived_apart or spouse.itemizes) and not (knows_both and len(household.people) == 2):
        return Choice(alone, "Your spouse files apart. A joint return may cost less: send their income to compare.")
    if len(household.people) == 1:
        raise refusal("spouse.birth_date", "is required for a joint return. To file separately, send filing_status.")
    joint = _filing_as(household, JOINT)
    if not knows_both or (household.home and shares_income(law, household.home.state)):
        return Choice(
            joint,
            "You are married. Separate returns were not compared, as each would hold half the income."
            if knows_both
            else "You are married, and all the income is one spouse's or shared.",
        )
    alone, _, separately = separate_returns(law, alone, read(as_two_returns(facts)[1]))
    saved = separately - taxes_of(law, joint).total
    if saved >= 0:
        return Choice(joint, f"You are married, and two separate returns would cost {whole_dollars(saved)} more.")
    why = f"Two separate returns cost {whole_dollars(-saved)} less than a joint one. This is the filer's alone."
    return Choice(alone, why)


def separate_returns(law: Law, filers: Household, spouses: Household) -> Apart:
    """If one spouse itemizes, so must the other, unless they are a head of household: IRC 63(c)(6)(A)."""
    own, other = taxes_of(law, filers), taxes_of(law, spouses)
    itemizes = own.federal.itemizes or other.federal.itemizes
    if own.federal.itemizes != other.federal.itemizes:
        filers = filers._replace(spouse_itemizes=filers.status == SEPARATE)
        own, other = taxes_of(law, filers), taxes_of(law, spouses._replace(spouse_itemizes=True))
    return Apart(filers, itemizes, own.total + other.total)
