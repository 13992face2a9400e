"""From the facts that a caller sent to the engines' `Household`."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from reckonry.engines.household import Entry, Household, Payment
from reckonry.engines.household.dependents import Standing, standing_of
from reckonry.engines.household.filing_status import JOINT, SEPARATE
from reckonry.engines.household.unit_parts import Parents
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise, Unstated
from reckonry.tools.household import read_business, read_costs, read_investments, read_people, read_retirement
from reckonry.tools.household.boxes import IDLE, READ, UNHANDLED, WITHHELD
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.forms import FORMS, OTHER_FORMS
from reckonry.tools.household.ledger import Doubt, Ledger, Paper, Unused, refusal
from reckonry.tools.household.read_places import homes_in, read_state_lines, read_state_taxes_paid
from reckonry.tools.household.read_wages import read_w2, tips_qualify
from reckonry.tools.household.status import shares_income, with_status
from reckonry.units.money import ZERO
from reckonry.units.months import day_name

_READERS: dict[str, Callable[[Ledger, Paper], None]] = {
    "W-2": read_w2,
    "1099-R": read_retirement.read_1099_r,
    "SSA-1099": read_retirement.read_ssa_1099,
    "1099-SA": read_retirement.read_1099_sa,
    "1099-DIV": read_investments.read_1099_div,
    "1099-B": read_investments.read_1099_b,
    "1099-DA": read_investments.read_1099_da,
    "1099-C": read_costs.read_1099_c,
    "3921": read_investments.read_3921,
    "3922": read_investments.read_3922,
    "1099-G": read_costs.read_1099_g,
    "K-1": read_business.read_k1,
}
_READERS_OF_ALL: dict[str, Callable[[Ledger, list[Paper]], None]] = {
    "1099-INT": read_investments.read_interest,
    "1098": read_costs.read_mortgages,
    "1095-A": read_costs.read_health_cover,
}
"""For forms of which one cannot be read without the others."""
_ONE_PERSONS = ("W-2", "1099-R", "SSA-1099", "1099-SA")
_FROM_A_STATE = ("W-2G", "1099-G")
"""On other forms, a state's line says only who withheld."""
_ROUNDED_BY_THE_BOX = ("W-2", "1099-R")
_LAST_DAY_OF_THE_OLDER_MORTGAGE_LIMIT = (2017, 12, 15)
_YOUNGEST_LIKELY_ON_THEIR_OWN = 24


class Reading(NamedTuple):
    """A household, with what reading it decided and what the caller should be told."""

    household: Household
    why_this_status: str
    standings: list[Standing]
    """Of each dependent that was sent."""
    reported: list[Entry]
    unused: list[Unused]
    doubts: list[Doubt]
    unstated: list[Unstated]


def read_household(facts: HouseholdFacts, law: Law, *, as_filed: bool = False) -> Reading:
    """Raises `ToolError` where the facts contradict each other. `as_filed` rounds as a filed return does."""
    ledger = Ledger(facts, law, homes_in(facts, law.year), as_filed, _papers(facts))
    by_form: defaultdict[str, list[Paper]] = defaultdict(list)
    for paper in ledger.papers:
        _read_document(ledger, paper, by_form[paper.boxes.form])
        by_form[paper.boxes.form].append(paper)
    for form in by_form.keys() & _READERS_OF_ALL.keys():
        _READERS_OF_ALL[form](ledger, by_form[form])
    read_business.read_businesses(ledger)
    read_business.read_rentals(ledger)
    read_investments.read_sales(ledger)
    read_costs.read_paid_and_saved(ledger)
    read_costs.read_last_year(ledger)
    read_state_taxes_paid(ledger, by_form["W-2"])

    people, dependents = read_people.members_of(ledger), read_people.dependents_of(ledger)
    filers = people if facts.filing_status in (None, JOINT) else people[:1]
    standings = [standing_of(law, dependent, filers) for dependent in dependents]
    read_people.read_care(ledger, standings)
    if by_form["1095-A"]:
        read_people.read_dependents_income(ledger, standings)
    read_costs.read_tuition(ledger, by_form["1098-T"], [standing.claimed for standing in standings])
    spouse, parents = facts.spouse, facts.parents
    began = [paper.boxes["box_3"].timetuple()[:3] for paper in by_form["1098"] if "box_3" in paper.boxes]
    household = Household(
        "single",
        people,
        tuple(ledger.entries),
        dependents,
        ledger.homes,
        tuple(ledger.payments),
        lived_apart_all_year=bool(spouse and spouse.lived_apart == "all_year"),
        lived_apart_last_six_months=bool(spouse and spouse.lived_apart),
        spouse_itemizes=bool(spouse and spouse.itemizes),
        parents=Parents(parents.filing_status, parents.taxable_income, parents.preferential_income or ZERO)
        if parents
        else None,
        rentals_are_a_business=bool(facts.rentals_are_a_business),
        mortgage_before_2018=bool(began) and min(began) <= _LAST_DAY_OF_THE_OLDER_MORTGAGE_LIMIT,
        keeps_excess_contributions=as_filed,
        as_filed=as_filed,
    )
    household, why = with_status(
        law, facts, household, standings, lambda own: read_household(own, law, as_filed=as_filed).household
    )
    _check_against_the_status(ledger, household)
    return Reading(household, why, standings, ledger.reported, ledger.unused, ledger.doubts, ledger.unstated)


def _papers(facts: HouseholdFacts) -> list[Paper]:
    papers = [Paper(boxes, place, boxes.get("owner", "filer")) for place, boxes in enumerate(facts.documents or ())]
    for paper in papers:
        if paper.owner == "joint" and paper.boxes.form in _ONE_PERSONS:
            raise refusal(paper.at("owner"), f"cannot be joint: a {paper.boxes.form} is one person's.")
    return papers


def _read_document(ledger: Ledger, paper: Paper, earlier: list[Paper]) -> None:
    """`earlier` are those of the same form that came before it."""
    boxes, name = paper.boxes, paper.boxes.form
    if name in OTHER_FORMS:
        if (advice := OTHER_FORMS[name]) and not _is_told_elsewhere(name, ledger.facts):
            ledger.cannot_use(paper.path, f"a {name}", advice)
        return
    if boxes.keys() <= {"form", "owner", "entity"}:
        ledger.doubt(paper.path, "It has no amounts, so nothing was counted for it.")
    elif twin := next((one for one in earlier if one.boxes == boxes), None):
        message = (
            f"This {name} is the same as document {twin.place + 1}. Both were counted: remove one if it is a copy."
        )
        ledger.doubt(paper.path, message)
    declared = FORMS[name].boxes
    arose_in = boxes["states"][0]["state"] if name in _FROM_A_STATE and boxes.get("states") else None
    for key, amount in boxes.items():
        use = declared[key].use if key in declared else READ
        if use in (READ, IDLE) or not amount or (use == "business_tips" and not tips_qualify(ledger, paper)):
            continue
        if name in _ROUNDED_BY_THE_BOX:
            amount = ledger.whole(amount)
        if use == WITHHELD:
            ledger.payments.append(Payment(amount, owner=paper.owner, origin=paper.at(key)))
        elif use == UNHANDLED:
            what = f"box {key[4:]} of a {name} ({declared[key].meaning[0].lower()}{declared[key].meaning[1:-1]})"
            ledger.cannot_use(paper.at(key), what, "The form's instructions say which line it goes on.")
        else:
            ledger.add_box(use.lstrip("-"), -amount if use[0] == "-" else amount, paper, key, state=arose_in)
    if "states" in boxes:
        read_state_lines(ledger, paper)
    if name in _READERS:
        _READERS[name](ledger, paper)


def _is_told_elsewhere(form: str, facts: HouseholdFacts) -> bool:
    """Whether the household already holds what the advice on that form asks for."""
    accounts = {saved.account for saved in facts.contributions or ()}
    return {
        "1099-S": any(sale.kind in ("home", "rental") for sale in facts.sales or ()),
        "5498": bool(accounts & {"trad_ira", "roth_ira", "sep_ira"}),
        "5498-SA": "hsa" in accounts,
    }.get(form, False)


def _check_against_the_status(ledger: Ledger, household: Household) -> None:
    facts, law = ledger.facts, ledger.law
    shared = [entry.origin for entry in household.entries if entry.owner != "filer"]
    shared += [payment.origin for payment in household.payments if payment.owner != "filer"]
    died = facts.spouse.died_on if facts.spouse else None
    is_unmarried = died.year < law.year if died else facts.spouse is None and household.status != SEPARATE
    if shared and is_unmarried:
        raise refusal(shared[0], "is a spouse's or joint, and the household has no spouse in that year.")
    spouses = next((entry for entry in household.entries if entry.owner == "spouse"), None)
    if spouses and household.status != JOINT:
        advice = "They belong on your spouse's own return, which is asked for with your spouse as the filer."
        ledger.cannot_use(spouses.origin, "your spouse's amounts", advice, moves_the_balance=False)
    if household.status == SEPARATE:
        if household.home and shares_income(law, household.home.state) and not household.lived_apart_all_year:
            advice = "Each spouse there reports half of most income, on Form 8958. Here each has only their own."
            ledger.cannot_use("filing_status", "community property on a separate return", advice)
        if facts.spouse and facts.spouse.itemizes is None and facts.filing_status:
            ledger.assume("spouse.itemizes", False, True, "your spouse itemizes")
        if facts.spouse and facts.spouse.lived_apart is None and facts.filing_status and household.dependents:
            supposing = "you lived apart for the last six months of the year"
            apart = Otherwise("last_six_months", supposing, {"household.filing_status": None})
            ledger.unstated.append(Unstated("household.spouse.lived_apart", None, (apart,)))
    if facts.homes and (came := facts.homes[0].moved_in) and date(law.year, 1, 1) < came <= date(law.year, 12, 31):
        advice = (
            "This is as for a US resident who lived in that state all year. List any earlier home first. Someone who "
            "came from abroad and is no citizen most often has no standard deduction that year, and may file Form "
            "1040-NR, which is not worked out."
        )
        ledger.cannot_use("homes[0].from", f"where you lived before {day_name(came)}", advice)
    is_young = household.people[0].age_in(law.year) < _YOUNGEST_LIKELY_ON_THEIR_OWN
    if is_young and household.status == "single" and facts.filer.claimed_as_dependent is None:
        ledger.assume("filer.claimed_as_dependent", False, True, "a parent can claim you as a dependent")
