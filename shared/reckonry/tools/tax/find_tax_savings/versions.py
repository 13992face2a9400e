"""The same household in other shapes: with fewer lots, as the spouse would send it, and a year on."""

from typing import Any

from reckonry.engines.household.entries import OTHER_OWNER
from reckonry.engines.household.filing_status import SEPARATE
from reckonry.engines.tax.combined import Taxes
from reckonry.tools.household.carryovers import carryovers
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.read_investments import term_of
from reckonry.tools.tax.find_tax_savings.edits import with_keys
from reckonry.units.money import ZERO

_FEW_LOTS = 12
_SUMMED = ("box_1d", "box_1e", "box_1f", "box_1g")
_OF_A_SPOUSE_ONLY = ("lived_apart", "itemizes", "died_on")
_HAPPEN_ONCE = ("1099-B", "1099-DA", "1099-C", "3921", "3922", "W-2G", "1099-G")
_FOLLOW_THE_WAGE_BASE = ("box_3", "box_4", "box_6")


def with_lots_added_up(facts: HouseholdFacts, year: int) -> HouseholdFacts:
    """A broker's thousands of rows become a few totals, which read to the same return and are quick to give back."""
    if not facts.documents:
        return facts
    by_day = len(facts.homes or ()) > 1
    documents = [_added_up(one, year, by_day) if one.get("rows", ())[_FEW_LOTS:] else one for one in facts.documents]
    return with_keys(facts, documents=documents)


def _added_up(boxes: Document, year: int, by_day: bool) -> Document:
    totals: dict[object, dict[str, Any]] = {}
    for lot in boxes["rows"]:
        if (sold := lot.get("box_1c")) and sold.year != year:
            continue
        gain = lot.get("box_1d", ZERO) - lot.get("box_1e", ZERO) + lot.get("box_1g", ZERO)
        discount = min(lot.get("box_1f", ZERO), max(gain, ZERO))  # It counts only as far as its own lot has a gain.
        alike = {"term": term_of(lot, boxes.get("term"))} | ({"box_1c": sold} if sold and by_day else {})
        total = totals.setdefault((*alike.values(), bool(discount)), alike)
        total |= {key: total.get(key, ZERO) + (discount if key == "box_1f" else lot.get(key, ZERO)) for key in _SUMMED}
    return Document(boxes, rows=list(totals.values()))


def as_two_returns(facts: HouseholdFacts) -> tuple[HouseholdFacts, HouseholdFacts]:
    """The filer's and the spouse's. The filer keeps the dependents, and whatever else has no owner.

    What a couple paid or own together is halved. A filer who already files apart has sent only their own.
    """
    own, is_shared = facts.as_sent(), facts.filing_status != SEPARATE
    shared = _halves(own) if is_shared else {}
    for key in own.keys() & {"rentals", "sales"}:
        own[key] = [{"owner": "joint" if is_shared else "filer"} | one for one in own[key]]
    spouse = {key: value for key, value in own["spouse"].items() if key not in _OF_A_SPOUSE_ONLY}
    other = {"filer": spouse, "spouse": own["filer"], "homes": own.get("homes")}
    for key in own.keys() & {"documents", "businesses", "contributions", "rentals", "sales"}:
        kept = [one for one in own[key] if one.get("form") != "1098-T"]  # A separate return has no education credit.
        other[key] = [one | {"owner": OTHER_OWNER[one.get("owner", "filer")]} for one in kept]
    if basis := own.get("last_year", {}).get("spouse_ira_basis"):
        other["last_year"] = {"ira_basis": basis}
    both = shared | {"filing_status": SEPARATE, "rentals_are_a_business": facts.rentals_are_a_business}
    return facts.model_validate(own | both), facts.model_validate(other | both)


def _halves(sent: dict[str, Any]) -> dict[str, Any]:
    return {
        "paid": {key: amount / 2 for key, amount in sent.get("paid", {}).items()} or None,
        "payments": [one | {"amount": one["amount"] / 2} for one in sent.get("payments", ())] or None,
    }


def a_year_on(facts: HouseholdFacts, taxes: Taxes) -> HouseholdFacts:
    """The same pay and costs, without what happens once, and with nothing yet deposited or paid as an estimate."""
    sent = facts.as_sent()
    kept = {key: value for key, value in sent.items() if key not in ("sales", "contributions", "payments")}
    kept["last_year"] = carryovers(taxes)
    if "rentals" in sent:
        kept["rentals"] = [one | {"suspended_loss": None} for one in sent["rentals"] if not one.get("sold")]
    if "documents" in sent:
        kept["documents"] = [_next_years(one) for one in sent["documents"] if _recurs(one)]
    return facts.model_validate(kept)


def _recurs(boxes: dict[str, Any]) -> bool:
    if boxes["form"] == "1099-R":
        return not (boxes.get("converted") or boxes.get("rolled_over") or set(boxes.get("box_7", "")) & set("1GHJS"))
    return boxes["form"] not in _HAPPEN_ONCE


def _next_years(boxes: dict[str, Any]) -> dict[str, Any]:
    follow = _FOLLOW_THE_WAGE_BASE if boxes["form"] == "W-2" and boxes.get("box_3") else ()
    return {key: value for key, value in boxes.items() if key not in (*follow, "received")}
