"""Changes to the public household. Each gives the facts as a caller would have sent them after the move."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from reckonry.engines.household.lots import Lot
from reckonry.engines.tax.rate_schedule import excess
from reckonry.tools.household.documents import Document
from reckonry.tools.household.facts import Account, Contribution, HouseholdFacts, Paid
from reckonry.tools.household.read_state_pay import ADDED_TO_BOX_1, NEARLY_ALL
from reckonry.units.money import ZERO, round_cents


def with_keys(facts: HouseholdFacts, **keys: Any) -> HouseholdFacts:
    """The values are valid already. A search cannot afford to check them again."""
    return facts.model_copy(update=keys)


def with_entry(facts: HouseholdFacts, key: str, *entries: object) -> HouseholdFacts:
    return with_keys(facts, **{key: [*(getattr(facts, key) or ()), *entries]})


def with_deposit(owner: str, account: Account, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    deposit = Contribution.model_validate({"owner": owner, "account": account, "amount": amount})
    return with_entry(facts, "contributions", deposit)


def with_less_deposited(owner: str, account: Account, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    """The deposits to that account become one."""
    own = [one for one in facts.contributions or () if (one.owner or "filer", one.account) == (owner, account)]
    left = own[0].model_copy(update={"amount": sum([one.amount for one in own], ZERO) - amount})
    others = [one for one in facts.contributions or () if one not in own]
    return with_keys(facts, contributions=[*others, left] if left.amount else others or None)


def with_paid(facts: HouseholdFacts, **more: int) -> HouseholdFacts:
    paid = facts.paid or Paid()
    totals = {key: (getattr(paid, key) or ZERO) + amount for key, amount in more.items()}
    return with_keys(facts, paid=paid.model_copy(update=totals))


def with_document(facts: HouseholdFacts, place: int, boxes: dict[str, Any]) -> HouseholdFacts:
    documents = list(facts.documents or ())
    documents[place] = Document(boxes)
    return with_keys(facts, documents=documents)


def with_more_in_box(place: int, key: str, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    boxes = (facts.documents or [])[place]
    return with_document(facts, place, boxes | {key: boxes.amount(key) + amount})


def with_sales(facts: HouseholdFacts, lots: Iterable[Lot], owner: str) -> HouseholdFacts:
    """One 1099-B for the short-term lots, and one for the long."""
    forms: dict[bool, Document] = {}
    for lot in lots:
        form = forms.setdefault(
            lot.is_long_term, Document(form="1099-B", owner=owner, term="long" if lot.is_long_term else "short")
        )
        form.update(box_1d=form.amount("box_1d") + lot.value, box_1e=form.amount("box_1e") + lot.basis)
    return with_entry(facts, "documents", *forms.values())


def with_deferral(place: int, code: str, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    boxes = (facts.documents or [])[place]
    # With no box 12, what box 5 has over box 1 is read as deferred, so a lower box 1 says it all.
    is_implied = "box_12" not in boxes and boxes.amount("box_5") > boxes.amount("box_1")
    lower = _with_less_pay(boxes, amount, still_taxed_in=("PA", "NJ") if code in ("E", "G") else ("PA",))
    if not is_implied or boxes.get("retirement_plan") is False:
        lower = _with_code(lower, code, amount)
    return with_document(facts, place, lower if code == "G" else lower | {"retirement_plan": True})


def with_spouse_in_a_plan(facts: HouseholdFacts, _amount: int) -> HouseholdFacts:
    documents = enumerate(facts.documents or ())
    place, job = next((place, one) for place, one in documents if (one.form, one.get("owner")) == ("W-2", "spouse"))
    return with_document(facts, place, job | {"retirement_plan": True})


def with_payroll_hsa(place: int, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    boxes = (facts.documents or [])[place]
    if "box_12" not in boxes and boxes.get("retirement_plan") is not False:
        boxes = _with_code(boxes, "D", excess(boxes.amount("box_5"), boxes.amount("box_1")))
    return with_document(facts, place, _with_code(_outside_payroll_tax(boxes, amount), "W", amount))


def with_care_benefits(place: int, facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    """A negative amount takes the benefits back as pay."""
    boxes = _outside_payroll_tax((facts.documents or [])[place], amount)
    return with_document(facts, place, boxes | {"box_10": boxes.amount("box_10") + amount})


def _with_code(boxes: Document, code: str, amount: Decimal | int) -> Document:
    codes = boxes.get("box_12", {})
    return Document(boxes, box_12=codes | {code: codes.get(code, ZERO) + amount}) if amount else boxes


def _with_less_pay(boxes: Document, amount: int, still_taxed_in: tuple[str, ...]) -> Document:
    """The state lines shrink in step, so that each state keeps its share of the pay.

    A line that has a state's own figure for the whole job falls by the amount, unless that state still taxes it.
    """
    pay = boxes.amount("box_1")
    has_untaxed_pay = bool(boxes.keys() & {"box_12", "box_14"}) or boxes.amount("box_5") > pay

    def lowered(state: str, income: Decimal) -> Decimal:
        if state not in ADDED_TO_BOX_1 or income < pay * NEARLY_ALL or (income == pay and has_untaxed_pay):
            return round_cents(income * (pay - amount) / pay)
        return income if state in still_taxed_in else excess(income, Decimal(amount))

    lower = Document(boxes, box_1=pay - amount)
    if "states" in boxes:
        lower["states"] = [
            row | {key: lowered(row["state"], row[key]) for key in ("income", "local_income") if key in row}
            for row in boxes["states"]
        ]
    return lower


def _outside_payroll_tax(boxes: Document, amount: int) -> Document:
    """Boxes 4 and 6 are left out, to follow from the new wages. A box 3 of 0 marks pay outside Social Security."""
    lower = _with_less_pay(boxes, amount, still_taxed_in=("NJ",))
    if "box_5" in lower:
        lower["box_5"] = excess(lower["box_5"], Decimal(amount))
    follows = ("box_4", "box_6", "box_3") if boxes.get("box_3") else ("box_4", "box_6")
    return Document({key: value for key, value in lower.items() if key not in follows})
