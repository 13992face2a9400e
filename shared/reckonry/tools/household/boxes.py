"""What a form's box holds and what becomes of it, and the readers of the boxes that are not plain amounts."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from types import MappingProxyType
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, StringConstraints, WithJsonSchema

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.amounts import read_number
from reckonry.toolkit.arguments import Money
from reckonry.toolkit.containers import read_container
from reckonry.toolkit.near_misses import close_match
from reckonry.tools.household.days import SHORT_TEXT, read_day
from reckonry.tools.household.types import PENSION_PAYERS

READ: Final = "read"
"""The form's own reader takes the box."""
IDLE: Final = "idle"
"""The box changes nothing on a return."""
UNHANDLED: Final = "unhandled"
"""The box can change a return, and is not used: the answer says so."""
WITHHELD: Final = "withheld"


class Box(NamedTuple):
    """A numbered box, or a fact about the document that no box holds."""

    meaning: str
    use: str = READ
    """One of the four above, or the kind of entry that the amount adds to. A leading minus takes it away."""
    type: Any = Money


class Form(NamedTuple):
    boxes: Mapping[str, Box]
    state_boxes: Mapping[str, str] = MappingProxyType({})
    """Printed boxes that are another way to send one entry of `states`, each with its key there."""
    dropped: frozenset[str] = frozenset()
    """Boxes of free text or identifying numbers."""
    other_names: Mapping[str, str] = MappingProxyType({})
    """Where a year's form numbers a box differently, or a box has a name too."""
    parts: Mapping[str, str] = MappingProxyType({})
    """Each fact that is a part of a box, with that box."""


W2_CODES: Final = {
    **dict.fromkeys(("D", "E", "F", "G", "S"), "retirement_deferrals"),
    **dict.fromkeys(("AA", "BB", "EE"), "roth_deferrals"),
    **dict.fromkeys(("C", "J", "L", "P", "V", "Y", "DD", "GG", "HH", "II", "TA"), IDLE),
    **dict.fromkeys(("A", "B", "M", "N"), "uncollected_payroll_tax"),
    **dict.fromkeys(("H", "K", "R", "T", "Z", "FF"), UNHANDLED),
    "Q": "combat_pay",
    "W": "payroll_hsa",
    "TP": "tips",
    "TT": "overtime_premium",
}
"""What becomes of each code of a W-2's box 12."""

_BOX_14_ITEMS = {
    "overtime": r"overtime|\bot\b|flsa",
    "tips": r"\btips?\b",
    "pension_pickup": r"\b414\b|pick ?up|\b(kpers?|strs|trs|tpaf|pfrs)\b|^pers$",
    "irc_125": r"\birc 125\b",
    "housing_allowance": r"housing|parsonage|manse",
    "cafeteria_plan": r"\b125\b|cafeteria",
    # A private plan's premiums are no tax, even in place of the state's: Rev. Rul. 81-194.
    "other": r"vpdi|voluntary|private|\bp ?p\b|(long|short) term",
    "state_insurance": r"\b(\w\w ?)?(sdi|sui|fli|pfl|pfml|tdi|famli|ui|di|wf|swf)\b|state insurance|disability",
}
_LABELLED_AMOUNT = re.compile(
    r"(.*?[A-Za-z)])[\s:=-]*(\$? ?[0-9](?:[0-9]|,(?=[0-9]{3}))*(?:\.[0-9]+)?)(?![0-9(A-Za-z])[\s,;]*"
)
_LONGEST_TEXT = 400
_Tipped = Literal["listed", "unlisted", "both"]


def labelled_amounts(given: object) -> list[tuple[str, object]]:
    """From `{"D": 6000}`, `{"code": "D", "amount": 6000}`, `"D 6,000"`, or a list of those."""
    given = read_container("object", given)
    if isinstance(given, list):
        return [pair for entry in given if not isinstance(entry, list) for pair in labelled_amounts(entry)]
    if isinstance(given, dict):
        label = next((given[key] for key in ("code", "label", "description") if key in given), None)
        return [(str(label), given.get("amount"))] if label else [(str(key), value) for key, value in given.items()]
    if isinstance(given, str) and len(given) <= _LONGEST_TEXT and not _LABELLED_AMOUNT.sub("", given):
        return _LABELLED_AMOUNT.findall(given)
    raise ValueError('is not a set of amounts with their labels. Send an object, as {"D": 6000}')


def _added_up(pairs: list[tuple[str, object]]) -> dict[str, object]:
    totals: dict[str, Any] = {}
    for key, typed in pairs:
        amount = read_number("dollars", "", typed)
        totals[key] = float(Decimal(str(totals[key])) + Decimal(str(amount))) if key in totals else amount
    return totals


def _box_12(given: object) -> object:
    pairs = [(code.strip().upper().removeprefix("CODE "), amount) for code, amount in labelled_amounts(given)]
    if any(code not in W2_CODES for code, _ in pairs):
        raise ValueError(f"has a code that box 12 does not use. Send codes among {', '.join(sorted(W2_CODES))}")
    return _added_up(pairs)


def _box_14(given: object) -> object:
    """An employer writes what it likes here, so only the sort of each item is kept."""
    if isinstance(given, int | float):
        return {"other": given}
    return _added_up([(_sort_of_item(label), amount) for label, amount in labelled_amounts(given)])


def without_codes(*idle: str) -> BeforeValidator:
    """For a box of a K-1 that may list amounts by code: their total, without the codes that change nothing."""

    def total(given: object) -> object:
        if not (isinstance(given, dict | list) or (isinstance(given, str) and given.lstrip()[:1].isalpha())):
            return given
        if isinstance(given, str) and not any(map(str.isdigit, given)):  # "Z STMT" points to a statement.
            return 0
        counted = [("all", amount) for code, amount in labelled_amounts(given) if code.strip("* ").upper() not in idle]
        return _added_up(counted).get("all", 0)

    return BeforeValidator(total)


def _sort_of_item(label: str) -> str:
    words = " ".join(re.findall("[a-z]+|[0-9]+", label[:_LONGEST_TEXT].lower()))
    return next((sort for sort, pattern in _BOX_14_ITEMS.items() if re.search(pattern, words)), "other")


def _code(typed: object) -> object:
    return re.sub(r"[\s,/]", "", str(typed)).upper() if type(typed) in (int, str) else typed


def _occupations(typed: object) -> str:
    """Only what matters of them is kept. 000 is the code of an occupation whose tips do not qualify."""
    if typed in get_args(_Tipped):
        return str(typed)
    codes = {bool(int(code)) for code in re.findall("[0-9]{1,3}", str(typed)[:40])} or {True}
    return "both" if len(codes) > 1 else "listed" if True in codes else "unlisted"


def _tick(typed: object) -> object:
    return True if isinstance(typed, str) and typed.strip().lower() in ("x", "checked", "✓") else typed


def _acquired(typed: object) -> date | str:
    word = str(typed).strip().lower()
    return word if word in ("various", "inherited") else read_day(typed)


def read_payer(typed: object) -> str:
    """The sort of plan. Any other text is the payer's name, which is dropped."""
    if not isinstance(typed, str):
        raise ValueError("is not text")
    choices = {name.lower(): code for code, full in STATE_NAMES.items() for name in (code, full)}
    choices |= {payer: payer for payer in PENSION_PAYERS} | {"dfas": "military", "opm": "federal"}
    text = typed.strip().lower()
    if text not in choices and (len(text) == 2 or close_match(text, PENSION_PAYERS)):
        raise ValueError(f"is not a sort of plan. Send one of {', '.join(PENSION_PAYERS)}, or a state's postal code")
    return choices.get(text, "private")


def _student(typed: object) -> str | int:
    text = str(typed).strip().lower()
    if text in ("filer", "spouse") or (text.isdecimal() and len(text) <= 2):
        return int(text) if text.isdecimal() else text
    raise ValueError("does not say who studied. Send filer, spouse, or a dependent's place in the list, from 0")


def _amounts_by(*keys: str) -> WithJsonSchema:
    amount = {"type": "number", "minimum": 0, "description": "The amount beside it."}
    return WithJsonSchema({"type": "object", "properties": dict.fromkeys(keys, amount)})


Box12 = Annotated[dict[str, Money], BeforeValidator(_box_12), _amounts_by(*sorted(W2_CODES))]
Box14 = Annotated[dict[str, Money], BeforeValidator(_box_14), _amounts_by(*_BOX_14_ITEMS)]
Tick = Annotated[bool, BeforeValidator(_tick)]
DistributionCode = Annotated[str, StringConstraints(pattern="^[1-9A-HJ-NP-UWY]{1,2}$"), BeforeValidator(_code)]
HsaCode = Annotated[Literal["1", "2", "3", "4", "5", "6"], BeforeValidator(_code)]
DebtCode = Annotated[Literal["A", "B", "C", "D", "E", "F", "G", "H"], BeforeValidator(_code)]
Occupations = Annotated[str, PlainValidator(_occupations), SHORT_TEXT]
Acquired = Annotated[date | str, PlainValidator(_acquired), PlainSerializer(str), SHORT_TEXT]
Payer = Annotated[str, PlainValidator(read_payer), SHORT_TEXT]
Student = Annotated[str | int, PlainValidator(_student), PlainSerializer(str), SHORT_TEXT]
