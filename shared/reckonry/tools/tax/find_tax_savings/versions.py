"""The same household in other shapes: with fewer lots, and a year on."""

from typing import Any

from reckonry.engines.tax.combined import Taxes
from reckonry.tools.household.carryovers import carryovers
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.read_investments import term_of
from reckonry.tools.tax.find_tax_savings.edits import with_keys
from reckonry.units.money import ZERO

_FEW_LOTS = 12
_SUMMED = ("box_1d", "box_1e", "box_1f", "box_1g")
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
