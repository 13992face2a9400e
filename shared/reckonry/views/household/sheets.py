"""Each tax form as a page draws it. The boxes come from the table of forms, so a new one appears by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.form import Ask, Group, Paper, Part, Paste, Rows, Sheet, When
from reckonry.tools.household.boxes import Tick
from reckonry.tools.household.forms import FORMS, K1_BOXES
from reckonry.tools.household.types import PENSION_PAYERS

_TITLES = {
    "W-2": "Wages",
    "1099-R": "Pensions and IRAs",
    "SSA-1099": "Social Security",
    "1099-INT": "Interest",
    "1099-OID": "Discount on bonds",
    "1099-DIV": "Dividends",
    "1099-B": "A broker's sales",
    "1099-DA": "Sales of digital assets",
    "1099-C": "Cancelled debt",
    "1099-G": "Unemployment, state refunds",
    "1099-NEC": "Contract work",
    "1099-MISC": "Rents, royalties, prizes",
    "1099-K": "Card and app payments",
    "1099-SA": "HSA withdrawals",
    "W-2G": "Gambling winnings",
    "1095-A": "Marketplace insurance",
    "1098": "Mortgage interest",
    "1098-E": "Student loan interest",
    "1098-T": "Tuition",
    "K-1": "Partnerships, S corporations",
    "3921": "Incentive stock options",
    "3922": "Stock purchase plans",
}
_COMMON = ("W-2", "1099-INT", "1099-DIV", "1099-NEC", "1099-R", "SSA-1099", "1098")
# The boxes line by line as they are printed, with a dash for one that is not asked. Any other follows, two to a line.
_PRINTED = {
    "W-2": "1 2, 3 4, 5 6, 7 8, - 10, 11 12, 13 12, 14 12, 14b 12",
    "1099-R": "1, 2a, 3 4, 5 6, 7 8",
    "SSA-1099": "3 4, 5, 6",
    "1099-INT": "1, 2, 3, 4 5, 6 -, 8 9",
    "1099-DIV": "1a, 1b, 2a 2b, 2c 2d, 2e 2f, 3 4, 5 6, 7 -",
    "1099-B": "1b 1c, 1d 1e, 1f 1g, 2 3",
    "1099-DA": "1d 1e, 1f 1g, 1h 1i",
    "1099-NEC": "1",
    "1098": "1",
}
# Facts that have a name here and a number on the paper.
_NUMBERS = {
    "W-2": {"statutory_employee": "13", "retirement_plan": "13"},
    "1099-R": {"ira": "7"},
    "1099-B": {"term": "2", "collectible": "3"},
    "1099-DA": {"term": "6"},
    "1098-T": {"graduate": "9"},
    "1095-A": {"premium": "33A", "benchmark": "33B", "advance": "33C"},
}
_STATE_BOXES = {
    "income": "State wages or income",
    "withheld": "State income tax",
    "local_income": "Local wages or income",
    "local_withheld": "Local income tax",
    "locality": "Locality name",
}
_ENTITIES = {"partnership": "A partnership", "s_corporation": "An S corporation"}
_STUDENTS = {"filer": "I did", "spouse": "My spouse"} | {str(place): f"Dependent {place + 1}" for place in range(8)}
_MONTH = [Ask("month", "Month"), Ask("premium", "Premium"), Ask("benchmark", "Silver plan"), Ask("advance", "Advance")]
_LOTS = "Date acquired,Date sold,Proceeds,Cost basis\n01/15/2021,06/03/2026,5200.00,3100.00"
_PAYERS = {payer: payer.capitalize() for payer in PENSION_PAYERS} | {
    code: f"{name}'s government" for code, name in STATE_NAMES.items()
}


def _pairs(number: str, title: str, noun: str, label: str, printed: int) -> Rows:
    fields = [Ask("label", label, blank=label), Ask("amount", "Amount")]
    return Rows(f"box_{number}", title, noun, fields, opens_with=printed)


# What cannot be asked as the box's own meaning words it. A key alone holds for every form.
_ASKED: dict[str, Part] = {
    "W-2 box_12": _pairs("12", "Codes and amounts", "code", "Code", 4),
    "W-2 box_14": _pairs("14", "Other", "item", "Item", 1),
    "W-2 box_14b": Ask("box_14b", "Tipped occupation codes"),
    "W-2 overtime_premium": Ask("overtime_premium", "Overtime premium in 2025", "The half in time and a half."),
    "1095-A premium": Ask("premium", "Enrollment premiums", "The year's total, if every month is alike."),
    "1095-A benchmark": Ask("benchmark", "Second lowest cost silver plan"),
    "1095-A advance": Ask("advance", "Advance payments of the credit"),
    "statutory_employee": Ask("statutory_employee", "Statutory employee", blank="No"),
    "retirement_plan": Ask("retirement_plan", "Retirement plan", blank="No"),
    "work_state": Ask("work_state", "The state of the employer's office", choices=STATE_NAMES, blank="As in box 15"),
    "ira": Ask("ira", "IRA/SEP/SIMPLE", blank="No"),
    "payer": Ask("payer", "The sort of plan", choices=_PAYERS, blank="Not given"),
    "term": Ask("term", "Term", choices={"short": "Short", "long": "Long"}, blank="By date"),
    "collectible": Ask("collectible", "Collectibles", blank="No"),
    "rows": Paste("rows", "Or the broker's file of sales", "In place of the boxes above.", sample=_LOTS),
    "months": Rows("months", "Or each month's line of Part III", "month", _MONTH),
    "student": Ask("student", "Who studied", choices=_STUDENTS),
    "1098-T box_8": Ask("box_8", "At least half-time student", blank="Yes"),
    "graduate": Ask("graduate", "Graduate student", blank="No"),
    "entity": Ask("entity", "Issued by", choices=_ENTITIES),
}
_UP_FRONT = ("rows", "months", "student", "entity", "passive", "medicare_premiums", "rolled_over", "converted")


def _ask(form: str, key: str) -> Part:
    if asked := _ASKED.get(f"{form} {key}") or _ASKED.get(key):
        return replace(asked, box=_number(form, key)) if isinstance(asked, Ask | Rows) else asked
    box = FORMS[form].boxes[key]
    caption, _, hint = box.meaning.removeprefix("Whether ").partition(". ")
    label = caption[0].upper() + caption[1:].rstrip(".")
    return Ask(key, label, hint, blank="No" if box.type is Tick else "", box=_number(form, key))


def _number(form: str, key: str) -> str:
    return key.removeprefix("box_") if key.startswith("box_") else _NUMBERS.get(form, {}).get(key, "")


def _in_order(number: str) -> tuple[int, str]:
    return int("".join(filter(str.isdigit, number.split()[0]))), number


def _paper(boxes: dict[str, list[Part]], printed: str = "", when: When | tuple[()] = ()) -> Paper:
    lines = [line.split() for line in printed.split(",") if line]
    rest = sorted(set(boxes).difference(*lines), key=_in_order)
    return Paper(boxes, [*lines, *(rest[start : start + 2] for start in range(0, len(rest), 2))], when=when)


def _papers(form: str) -> Iterator[Paper]:
    boxes: dict[str, list[Part]] = {}
    for key in FORMS[form].boxes:
        if number := _number(form, key):
            boxes.setdefault(number, []).append(_ask(form, key))
    if form != "K-1":
        yield _paper(boxes, _PRINTED.get(form, ""))
        return
    differing = {key for own in K1_BOXES.values() for key in own}
    alike = {number: asks for number, asks in boxes.items() if f"box_{number}" not in differing}
    for entity, own in K1_BOXES.items():
        asks = [Ask(key, said[0].upper() + said[1:], box=_number(form, key)) for key, (said, _) in own.items()]
        yield _paper(alike | {ask.box: [ask] for ask in asks}, when=When("entity", entity))


def _state_lines(form: str) -> Rows:
    numbers: dict[str, list[str]] = {}
    for box, key in FORMS[form].state_boxes.items():
        numbers.setdefault(key, []).append(_number(form, box))
    printed = {key: " or ".join(own) for key, own in numbers.items()}
    state = Ask("state", "State", choices=STATE_NAMES, box=printed.get("state", ""))
    asks = [Ask(key, label, box=printed.get(key, "")) for key, label in _STATE_BOXES.items()]
    asks = [state, *(ask for ask in asks if ask.box or not ask.path.startswith("local"))]
    if all(ask.box for ask in asks):
        asks.sort(key=lambda ask: _in_order(ask.box))
    lines = [[ask.path for ask in asks[start : start + 2]] for start in range(0, len(asks), 2)]
    paper = Paper({ask.path: [ask] for ask in asks}, lines)
    return Rows("states", "State and local tax", "state line", [paper], opens_with=int(form == "W-2"))


def sheet(form: str, first: Sequence[Part]) -> Sheet:
    """`first` is what every document asks before its boxes."""
    facts = [key for key in FORMS[form].boxes if not _number(form, key)]
    choosing = [_ask(form, key) for key in facts if key in ("entity", "student")]
    common = [_ask(form, key) for key in facts if key in _UP_FRONT and key not in ("entity", "student")]
    rare = [_ask(form, key) for key in facts if key not in _UP_FRONT]
    rare.append(Ask("received", "The day on which the money came", "It matters only in the year of a move."))
    states = [_state_lines(form)] if FORMS[form].state_boxes or form == "K-1" else []
    fields = [*first, *choosing, *_papers(form), *states, *common, Group("Not on the form", rare, folded=True)]
    return Sheet(form, _TITLES.get(form, ""), fields, common=form in _COMMON)
