"""Form W-2: the pay, where it was earned, and the payroll tax that was taken from it."""

from collections import defaultdict
from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.household.household import MEDICARE_WAGES_BEYOND
from reckonry.engines.household.person import Employer
from reckonry.engines.tax.payroll.fica import additional_medicare_withheld
from reckonry.toolkit.wording import dollars, money, percent
from reckonry.tools.household.boxes import IDLE, UNHANDLED, W2_CODES
from reckonry.tools.household.ledger import Ledger, Paper, refuse_part_over_whole
from reckonry.tools.household.read_places import known_locality
from reckonry.tools.household.read_state_pay import likely_state_lines, question_new_yorks_line, state_pay
from reckonry.units.money import ONE, ZERO, round_cents

_PAYROLL_ROUNDING = 2  # Dollars by which a year of rounded paychecks can drift.
_OCCUPATION_BOXES = {"W-2": "box_14b", "1099-NEC": "box_1c", "1099-MISC": "box_13b", "1099-K": "box_1d"}
_UNCOLLECTED = {"box_4": "AM", "box_6": "BN"}
_Place = tuple[str, str | None]
_ALIKE = Decimal("1.05")  # A state's wages may run this far over the federal ones without overlapping another's.
_OWN_LIMITS = ("E", "G")
_YEAR_WITHOUT_CODES = 2025
_NO_PLAN = "G"  # A 457(b) plan alone makes nobody an active participant: IRC 219(g)(5).


class _Share(NamedTuple):
    """A part of a job's pay, with the fields of `Entry` that say where and when it was earned."""

    part: Decimal
    where: dict[str, Any]


def read_w2(ledger: Ledger, paper: Paper) -> None:
    boxes = paper.boxes
    wages = ledger.whole(boxes.amount("box_1"))
    codes: dict[str, Decimal] = {code: ledger.whole(amount) for code, amount in boxes.get("box_12", {}).items()}
    amounts = _coded_amounts(ledger, paper, codes)
    deferred = sum((amount for kind, amount, _ in amounts if kind == "retirement_deferrals"), ZERO)
    items = boxes.get("box_14", {})
    pickup = ledger.whole(items.get("pension_pickup", ZERO))
    benefits = ledger.whole(items.get("irc_125", ZERO) + items.get("cafeteria_plan", ZERO))
    amounts += [("pension_pickup", pickup, "box_14"), ("pre_tax_benefits", benefits, "box_14")]
    housing = ledger.whole(items.get("housing_allowance", ZERO))
    if is_minister := _is_a_ministers(ledger, paper, housing):
        amounts += [("ministers_pay", wages, "box_1"), ("housing_allowance", housing, "box_14")]
    medicare = ledger.whole(boxes.get("box_5", ZERO if is_minister else wages + deferred + pickup))
    if "box_12" not in boxes and boxes.get("retirement_plan") is not False and medicare > wages + pickup:
        deferred = medicare - wages - pickup
        # Their sort of plan is not known, so none of them is taxed as being over a 401(k)'s limit.
        amounts += [("retirement_deferrals", deferred, "box_5"), ("deferrals_403b_457", deferred, "box_5")]
    for kind, key in (("tips", "qualified_tips"), ("overtime_premium", "overtime_premium")):
        if not any(kind == coded for coded, _, _ in amounts):
            amounts.append((kind, *_tips_or_overtime(ledger, paper, key)))
    if not tips_qualify(ledger, paper):
        amounts = [one for one in amounts if one[0] != "tips"]
    parts = sum((amount for kind, amount, _ in amounts if kind in ("tips", "overtime_premium")), ZERO)
    refuse_part_over_whole(paper.at("qualified_tips"), parts, "box_1", wages + deferred, "any overtime")
    if boxes.get("statutory_employee"):
        amounts += [("self_employment_income", wages, "box_1"), ("statutory_employee_income", wages, "box_1")]
        wages = ZERO
    amounts += [("wages", wages, "box_1"), (MEDICARE_WAGES_BEYOND, medicare - wages - deferred, "box_5")]
    shares = _shares(ledger, paper, boxes.amount("box_1"), deferred + pickup + benefits + codes.get("W", ZERO))
    totals: dict[str, Decimal] = defaultdict(Decimal)
    for kind, amount, _ in amounts:
        totals[kind] += amount
    totals["retirement_deferrals"] = max(deferred, medicare - wages)  # As a state's return measures them.
    by_state = [("state_pay", *added, state) for state, added in state_pay(ledger, paper, totals).items()]
    for kind, amount, key, payer in [*[(*one, None) for one in amounts], *by_state]:
        left = amount
        for place, share in enumerate(shares, 1):
            own = left if place == len(shares) else round_cents(amount * share.part)
            ledger.add_box(kind, own, paper, key, payer=payer, **share.where)
            left -= own
    ledger.add("employers", medicare, paper.path, paper.owner, item=_employer(ledger, paper, medicare))
    _note_workplace_plan(ledger, paper, codes, deferred + pickup)
    if items.get("other"):
        advice = (
            "Most such items change nothing. Label a public pension contribution 414(h), since some states tax it. "
            "Send any that is a gift or a tax under paid."
        )
        ledger.cannot_use(paper.at("box_14"), "the other items in a W-2's box 14", advice, moves_the_balance=False)


def _is_a_ministers(ledger: Ledger, paper: Paper, housing: Decimal) -> bool:
    """A church reports no Medicare wages for its minister, and most often shows a housing allowance."""
    boxes = paper.boxes
    if "minister" in boxes or boxes.amount("box_5"):
        return bool(boxes.get("minister"))
    if housing:
        ledger.assume(paper.at("minister"), True, False, "you are not a minister, or are exempt on Form 4361")
    elif "box_5" in boxes and boxes.amount("box_1"):
        ledger.assume(paper.at("minister"), False, True, "the W-2 with no Medicare wages is a minister's")
    return bool(housing)


def tips_qualify(ledger: Ledger, paper: Paper) -> bool:
    """Only those from an occupation on the Treasury's list do: IRC 224(d)(1)."""
    key = _OCCUPATION_BOXES[paper.boxes.form]
    if paper.boxes.get(key) == "both":
        advice = "None were deducted. Send as tips only those from the listed occupation, with only its code."
        ledger.cannot_use(paper.at(key), "tips from both a listed and an unlisted occupation", advice)
    return bool(paper.boxes.get(key, "listed") == "listed")


def _coded_amounts(ledger: Ledger, paper: Paper, codes: dict[str, Decimal]) -> list[tuple[str, Decimal, str]]:
    """Each with its kind of entry and its key."""
    amounts = []
    for code, amount in codes.items():
        if W2_CODES[code] == UNHANDLED and amount:
            advice = "The W-2's instructions say which line that code goes on."
            ledger.cannot_use(paper.at(f"box_12.{code}"), f"code {code} in a W-2's box 12", advice)
        elif W2_CODES[code] not in (IDLE, UNHANDLED):
            amounts.append((W2_CODES[code], amount, f"box_12.{code}"))
        if code in _OWN_LIMITS:
            amounts.append(("deferrals_403b_457", amount, f"box_12.{code}"))
    return amounts


def _tips_or_overtime(ledger: Ledger, paper: Paper, key: str) -> tuple[Decimal, str]:
    """For 2025, Notice 2025-69 lets box 7 or an item in box 14 stand for the code that the form lacks."""
    boxes, item = paper.boxes, "tips" if key == "qualified_tips" else "overtime"
    if key in boxes:
        return ledger.whole(boxes[key]), key
    if ledger.law.year != _YEAR_WITHOUT_CODES:
        return ZERO, key
    if reported := boxes.get("box_14", {}).get(item):
        if item == "overtime":
            supposing = "the overtime in box 14 is all of the time and a half, and not only the half"
            ledger.assume(paper.at(key), float(reported), round(reported / 3), supposing)
        return ledger.whole(reported), "box_14"
    return (ledger.whole(boxes.amount("box_7")) if item == "tips" else ZERO), "box_7"


def _employer(ledger: Ledger, paper: Paper, medicare: Decimal) -> Employer:
    boxes, fica = paper.boxes, ledger.law.payroll.fica
    covered = min(medicare, fica.social_security_wage_base)
    if "box_3" in boxes:
        covered = boxes["box_3"] + boxes.amount("box_7")
    if covered > fica.social_security_wage_base:
        base = dollars(fica.social_security_wage_base)
        ledger.doubt(paper.at("box_3"), f"Boxes 3 and 7 are over {ledger.law.year}'s wage base of {base}.")
    due_4 = covered * fica.social_security_rate_percent / 100
    due_6 = medicare * fica.medicare_rate_percent / 100 + additional_medicare_withheld(ledger.law, medicare)
    for key, due, rule in (
        ("box_4", due_4, f"{percent(fica.social_security_rate_percent)} of box 3"),
        ("box_6", due_6, "the Medicare tax on box 5"),
    ):
        uncollected = sum(boxes.get("box_12", {}).get(code, ZERO) for code in _UNCOLLECTED[key])
        if abs(boxes.get(key, due - uncollected) + uncollected - due) > _PAYROLL_ROUNDING:
            message = (
                f"Box {key[-1]} is {money(boxes[key])}, where {rule} is {money(due)}. Check the W-2. If it is copied "
                "right, the employer must correct it: one employer's mistake is not refunded on a return."
            )
            ledger.doubt(paper.at(key), message)
    if boxes.amount("box_2") > max(boxes.amount("box_1"), medicare):
        ledger.doubt(paper.at("box_2"), "Box 2, the tax withheld, is more than the pay in box 1.")
    whole = ledger.whole
    return Employer(whole(covered), whole(boxes.get("box_4", due_4)), medicare, whole(boxes.get("box_6", due_6)))


def _note_workplace_plan(ledger: Ledger, paper: Paper, codes: dict[str, Decimal], deferred: Decimal) -> None:
    saved = deferred - codes.get(_NO_PLAN, ZERO) + codes.get("AA", ZERO) + codes.get("BB", ZERO)
    if saved or paper.boxes.get("retirement_plan"):
        ledger.with_workplace_plan.add(paper.owner)
    elif "retirement_plan" not in paper.boxes and any(
        one.account == "trad_ira" for one in ledger.facts.contributions or ()
    ):
        ledger.assume(paper.at("retirement_plan"), False, True, "a W-2 has Retirement plan ticked in box 13")


def _shares(ledger: Ledger, paper: Paper, wages: Decimal, untaxed: Decimal) -> list[_Share]:
    """A home state's line often repeats pay that another state's has, and New York's has the whole year's."""
    boxes, homes = paper.boxes, {home.state for home in ledger.homes}
    everywhere = {"state": boxes["work_state"]} if "work_state" in boxes else {}
    if "remote_percent" in boxes:
        everywhere["remote_percent"] = boxes["remote_percent"]
    rows = (boxes.get("states") or likely_state_lines(ledger, paper)) if homes and wages else ()
    question_new_yorks_line(ledger, paper)
    claims = {row["state"]: wages if len({one["state"] for one in rows}) == 1 else ZERO for row in rows}
    for state in claims:
        stated = {row["income"] for row in rows if row["state"] == state and "income" in row}
        claims[state] = min(sum(stated, ZERO), (wages + untaxed) * _ALIKE) if stated else claims[state]
    total = sum(claims.values(), ZERO)
    whole = max(total, wages) if total <= (wages + untaxed) * _ALIKE else wages
    shares, left = [], ONE
    for state in sorted(claims, key=lambda code: (homes == {code}, claims[code])):
        part = min(claims[state] / whole, left)
        where: dict[str, Any] = {"state": state}
        if period := ledger.time_at_home_in(state):
            where["period"] = period
        for (worked_in, locality), own in _local_parts(ledger, paper, state, claims[state]):
            shares.append(_Share(part * own, where | {"state": worked_in, "locality": locality} | everywhere))
        left -= part
    if left > 1 - 1 / _ALIKE or not shares:
        shares.append(_Share(left, everywhere))
    return sorted(shares, key=lambda share: share.part)


def _local_parts(ledger: Ledger, paper: Paper, state: str, income: Decimal) -> list[tuple[_Place, Decimal]]:
    parts: list[tuple[_Place, Decimal]] = []
    left = ONE
    for place, row in enumerate(paper.boxes.get("states", ())):
        if row["state"] == state and income and (locality := known_locality(ledger, paper, place)):
            parts.append((locality, own := min(row.get("local_income", income) / income, left)))
            left -= own
    return [*parts, ((state, None), left)] if left > 1 - 1 / _ALIKE else parts
