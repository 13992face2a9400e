"""A couple's facts as two separate returns, each as its own filer would send it."""

from collections.abc import Sequence
from typing import Any

from reckonry.engines.household.entries import OTHER_OWNER, Owner
from reckonry.engines.household.filing_status import SEPARATE
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import Adult, HouseholdFacts, LastYear, Partner


def as_two_returns(facts: HouseholdFacts) -> tuple[HouseholdFacts, HouseholdFacts]:
    """The filer's and the spouse's. The filer keeps the dependents, and whatever else has no owner.

    What spouses who live together paid or own is halved. A filer who already files apart has sent only their own.
    """
    spouse = facts.spouse or Partner.model_construct()
    is_shared = facts.filing_status != SEPARATE and not spouse.lived_apart
    holder: Owner = "joint" if is_shared else "filer"
    both: dict[str, Any] = {"filing_status": SEPARATE} | (_halves(facts) if is_shared else {})
    held = {key: _owned_by(getattr(facts, key), holder) for key in ("rentals", "sales")}
    own = facts.model_copy(update=both | held)
    basis = facts.last_year and facts.last_year.spouse_ira_basis
    other: dict[str, Any] = {
        "filer": Adult.model_construct(**{key: getattr(spouse, key) for key in Adult.model_fields}),
        "spouse": Partner.model_construct(**dict(facts.filer), lived_apart=spouse.lived_apart),
        "homes": facts.homes,
        "rentals_are_a_business": facts.rentals_are_a_business,
        "last_year": LastYear.model_construct(ira_basis=basis) if basis else None,
        # A separate return has no education credit.
        "documents": [
            Document(one, owner=OTHER_OWNER[one.get("owner", "filer")])
            for one in facts.documents or ()
            if one.form != "1098-T"
        ],
    }
    for key in ("businesses", "contributions", "rentals", "sales"):
        swapped = [
            one.model_copy(update={"owner": OTHER_OWNER[one.owner or "filer"]}) for one in getattr(own, key) or ()
        ]
        other[key] = swapped or None
    return own, HouseholdFacts.model_construct(**other, **both)


def _owned_by(things: Sequence[Any] | None, holder: Owner) -> list[Any] | None:
    return [one.model_copy(update={"owner": one.owner or holder}) for one in things] if things else None


def _halves(facts: HouseholdFacts) -> dict[str, Any]:
    paid = facts.paid and facts.paid.model_copy(update={key: amount / 2 for key, amount in facts.paid if amount})
    payments = [one.model_copy(update={"amount": one.amount / 2}) for one in facts.payments or ()]
    return {"paid": paid, "payments": payments or None}
