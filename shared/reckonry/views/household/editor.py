"""The household, as every page that takes one asks for it.

Only the order and the labels are written here. A fact that is declared and not placed appears in its section's fold,
under its own name and description.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.form import Ask, Either, Group, Option, Part, Rows, When
from reckonry.tools.household import facts
from reckonry.tools.household.forms import FORMS
from reckonry.tools.household.inputs import FlatFacts, inputs_of
from reckonry.tools.tax.form_parts import FILING_STATUS, LOCAL_RATE, LOCALITY
from reckonry.views.household.sheets import sheet

_MARRIED = When("married", "Married or widowed")
_OWNERS = {"filer": "Mine", "spouse": "My spouse's", "joint": "Both of ours"}
_OWNER = Ask("owner", "Whose", choices=_OWNERS, blank="Mine", when=_MARRIED, stays_if_filled=True)
_ACCOUNTS = {
    "trad_ira": "Traditional IRA",
    "roth_ira": "Roth IRA",
    "hsa": "HSA",
    "sep_ira": "SEP IRA",
    "solo_401k": "Solo 401(k)",
    "529": "529 plan",
}
_LABELS = {
    "birth_year": "Year of birth, if the date is not known",
    "blind": "Blind",
    "disabled": "Permanently and totally disabled",
    "student": "A full-time student",
    "claimed_as_dependent": "Can be claimed as someone else's dependent",
    "educator_expenses": "A teacher's classroom costs",
    "hsa_coverage": "The HSA's health plan covers",
    "ira_balance": "Traditional IRAs at the year's end",
    "disability_income": "Disability pension within wages",
    "lived_apart": "Lived apart from you",
    "itemizes": "Itemizes on a separate return",
    "died_on": "Date of death",
    "needs_care": "Cannot care for themselves",
    "gross_income": "Their own income",
    "claim_released": "I released the claim to the other parent",
    "claim_received": "The other parent released the claim to me",
    "care_expenses": "Child care or other care, so that you could work",
    "expenses": "Expenses",
    "service": "In health, law, consulting or finance",
    "wages_paid": "Wages paid",
    "property_cost": "Cost of its property",
    "health_insurance": "Your health premiums",
    "rents": "Rents",
    "rentals_are_a_business": "The rentals are run as a business",
    "depreciation": "Depreciation",
    "building_cost": "Or the building's cost",
    "placed_in_service": "First offered for rent on",
    "suspended_loss": "Rental losses carried over",
    "passive_loss": "Passive K-1 losses carried over",
    "kind": "What",
    "acquired": "Acquired on",
    "proceeds": "Price",
    "basis": "Cost",
    "value_at_death": "Its value at a death",
    "months_lived_in": "Months lived in, of the last 60",
    "months_before_moving_in": "Months owned before moving in",
    "moved_for": "Reason for the move",
    "amount": "Amount",
    "date": "Paid on",
    "total_tax": "Total tax",
    "adjusted_gross_income": "Adjusted gross income",
    "short_term_loss": "Short-term loss carried over",
    "long_term_loss": "Long-term loss carried over",
    "charity_carryover": "Gifts carried over",
    "charity_shares_carryover": "Gifts of shares within those",
    "ira_basis": "Your IRA basis",
    "spouse_ira_basis": "Your spouse's IRA basis",
    "minimum_tax_credit": "Minimum tax credit",
    "business_loss": "Qualified business loss carried over",
    "dependent_care_carryover": "Care benefits carried over",
    "gambling_losses": "Gambling losses",
    "sales_taxes": "Sales tax, if you kept receipts",
    "earlier_state_tax": "State income tax paid for earlier years",
    "charity_goods": "Used goods given to charity",
    "taxable_income": "Their taxable income",
    "preferential_income": "Qualified dividends and long-term gains within it",
    "state_tax": "State income tax",
    **{mark.paid: mark.label for mark in inputs_of(FlatFacts).values() if mark.paid},
}
_ASKED = (
    _OWNER,
    replace(LOCALITY, stays_if_filled=True),
    replace(LOCAL_RATE, stays_if_filled=True),
    Ask("birth_date", "Date of birth"),
    Ask("has_ssn", "Has a Social Security number", blank="Yes"),
    Ask("has_tin", "Has a taxpayer number of any kind", blank="Yes"),
    Ask("relationship", "Relationship", blank="Child"),
    Ask("hsa_months", "Months in that plan", blank="12"),
    Ask("months_at_home", "Months at home", blank="12"),
    Ask(
        "support_from",
        "Who pays most of their keep",
        choices={"filer": "I do", "self": "They do", "others": "Others"},
        blank="I do",
    ),
    Ask("state", "State", choices=STATE_NAMES),
    Ask("from", "Moved there on", "For each home but the first."),
    Ask("account", "Account", choices=_ACCOUNTS),
    Ask("to", "Paid to", choices={"federal": "The IRS", **STATE_NAMES}, blank="The IRS"),
    replace(FILING_STATUS, blank="Choose for me"),
)


def _asks(model: type[BaseModel], prefix: str = "", own: Mapping[str, Any] | None = None) -> dict[str, Ask]:
    """Every fact of the model, by its key. `own` changes the fields of some."""
    asks = {}
    for name, field in model.model_fields.items():
        key = field.alias or name
        label, hint = (_LABELS[key], "") if key in _LABELS else (key.replace("_", " ").capitalize(), field.description)
        usual = Ask(key, label, hint or "", blank="No" if field.annotation == bool | None else "")
        ask = next((ask for ask in _ASKED if ask.path == key), usual)
        asks[key] = replace(ask, path=prefix + key, **(own or {}).get(key, {}))
    return asks


def _split(asks: dict[str, Ask], first: str, fold: str = "More") -> list[Part]:
    """The fold opens with its tick boxes, and ends with the year that stands in for a date."""
    keys = first.split()
    rest = sorted(
        (key for key in asks if key not in keys),
        key=lambda key: (key == "birth_year", asks[key].blank not in ("No", "Yes")),
    )
    return [*(asks[key] for key in keys), Group(fold, [asks[key] for key in rest], folded=True)]


def _all(model: type[BaseModel], prefix: str = "", **own: Mapping[str, Any]) -> list[Part]:
    return list(_asks(model, prefix, own).values())


_YOU = _asks(facts.Adult, "filer.", {"birth_date": {"label": "Your date of birth"}})
_SPOUSE = _asks(facts.Partner, "spouse.", {"birth_date": {"label": "Your spouse's date of birth"}})
_MARRIAGE = Either(
    "You are",
    [
        Option("Not married"),
        Option("Married or widowed", _split(_SPOUSE, "birth_date", "More about your spouse"), sets={"spouse": {}}),
    ],
    name="married",
)
_OF_THE_HOUSEHOLD = _asks(facts.HouseholdFacts)
_PEOPLE = Group(
    "You and your family",
    [
        *_split(_YOU | {"filing_status": _OF_THE_HOUSEHOLD["filing_status"]}, "birth_date", "More about you"),
        _MARRIAGE,
        Rows(
            "dependents",
            "Children and others you support",
            "dependent",
            _split(_asks(facts.Relative), "birth_date relationship care_expenses"),
        ),
        Rows(
            "homes",
            "Where you lived",
            "home",
            _split(_asks(facts.Residence), "state locality", "If you moved"),
            opens_with=1,
        ),
    ],
)
_DOCUMENTS = Group(
    "Your tax forms",
    [Rows("documents", "Documents", "document", [], sheets=[sheet(form, [_OWNER]) for form in FORMS])],
    hint="Copy the boxes that are filled in. No name, address or identifying number is needed.",
)
_SHARED = {"blank": _OWNERS["joint"]}
_OF_A_RENTAL = {"owner": _SHARED, "sold": {"label": "It is the rental that is listed under sales", "hint": ""}}
_OTHER_INCOME = Group(
    "Businesses, rentals and sales",
    [
        Rows("businesses", "Businesses", "business", _split(_asks(facts.Trade), "owner receipts expenses")),
        Rows(
            "rentals",
            "Rentals",
            "rental",
            _split(_asks(facts.Rental, own=_OF_A_RENTAL), "owner rents expenses depreciation"),
        ),
        _OF_THE_HOUSEHOLD["rentals_are_a_business"],
        Rows(
            "sales",
            "Sales that no broker reported",
            "sale",
            _all(facts.Disposal, owner=_SHARED, sold={"label": "Sold on", "hint": ""}),
        ),
        _OF_THE_HOUSEHOLD["other_income"],
    ],
    folded=True,
)
_OWN_ACCOUNT = {"choices": {key: _OWNERS[key] for key in ("filer", "spouse")}}
_SAVED = Group(
    "Savings and estimated payments",
    [
        Rows("contributions", "Saved outside payroll", "contribution", _all(facts.Contribution, owner=_OWN_ACCOUNT)),
        Rows("payments", "Estimated tax payments", "payment", _all(facts.EstimatedPayment)),
    ],
    folded=True,
)
_PAID = _asks(facts.Paid, "paid.")
_PARENTS = _all(facts.ParentsReturn, "parents.", filing_status={"label": "Their filing status", "blank": "Not given"})

HOUSEHOLD: list[Part] = [
    _PEOPLE,
    _DOCUMENTS,
    _OTHER_INCOME,
    Group("Gifts, medical bills and other costs", [_PAID[key] for key in facts.PAID_KINDS], folded=True),
    _SAVED,
    Group("From last year's return", _all(facts.LastYear, "last_year."), folded=True),
    Group("Your parents' return", _PARENTS, hint="For a child or student with investment income.", folded=True),
]
