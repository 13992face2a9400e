"""Where a return that was filed differs from this one, and where each difference starts."""

from collections.abc import Iterator, Mapping
from typing import Any

from reckonry.engines.tax.federal import FederalReturn
from reckonry.engines.tax.federal.line import lines_on
from reckonry.engines.tax.federal.working import explain
from reckonry.law.deadlines import amending_deadline
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.origins import in_words
from reckonry.tools.household.reading import Reading
from reckonry.tools.tax.prepare_tax_return.lines import boxes_behind
from reckonry.tools.tax.prepare_tax_return.reported import BEHIND, REPORTED
from reckonry.tools.tax.prepare_tax_return.result import Difference
from reckonry.tools.tax.prepare_tax_return.totals import TOTALS
from reckonry.tools.tax.tax_return import status_words
from reckonry.units.money import round_dollars, usd

_ROUNDING = 1
_SET_BY_STATUS = ("deduction", "tax", "earned_income_credit")


def differences(
    as_filed: Mapping[str, Any], computed: FederalReturn, reading: Reading, facts: HouseholdFacts
) -> list[Difference]:
    """In the form's order. Only the lines that were sent are compared."""
    household = reading.household
    amend_by = amending_deadline(computed.law.year).isoformat()
    found: dict[str, Difference] = {}
    if (status := as_filed.get("filing_status")) and status != household.status:
        found["filing_status"] = {
            "line": "filing_status",
            "label": "Filing status",
            "filed": status,
            "computed": household.status,
            "difference": None,
            "first_cause": "filing_status",
            "cause": f"It was filed as {status_words(status)}, and is worked out as {status_words(household.status)}.",
            "amend_by": amend_by,
        }
    for key, total in TOTALS.items():
        amount = getattr(computed, total.line)
        if as_filed.get(key) is None or not (gap := usd(amount - round_dollars(as_filed[key]))):
            continue
        earlier = set(_followed(key))
        start = next((one for one in found.values() if one["line"] in earlier and _is_material(one)), None)
        found[key] = {
            "line": key,
            "label": lines_on(FederalReturn)[total.line].label,
            "filed": usd(as_filed[key]),
            "computed": usd(amount),
            "difference": gap,
            "first_cause": start["first_cause"] if start else key,
            "cause": (
                f"It follows from the difference in {found[start['first_cause']]['label'].lower()}."
                if start
                else _own_cause(total.line, gap, computed, reading, facts)
            ),
            "amend_by": amend_by,
        }
    return list(found.values())


def _followed(key: str) -> Iterator[str]:
    if key in _SET_BY_STATUS:
        yield "filing_status"
    for earlier in TOTALS[key].follows:
        yield earlier
        yield from _followed(earlier)


def _is_material(difference: Difference) -> bool:
    return difference["difference"] is None or abs(difference["difference"]) > _ROUNDING


def _own_cause(name: str, gap: float, computed: FederalReturn, reading: Reading, facts: HouseholdFacts) -> str:
    """Most mistakes leave out one box or one line, whose amount is then the difference."""
    if abs(gap) <= _ROUNDING:
        return "A dollar of rounding."
    own, *behind = explain(computed, name)
    if gap == usd(own.amount) and not own.lines:
        return f"The filed return has nothing on this line. {own.rule}"
    boxes = [box for one in (own, *behind) for box in boxes_behind(one, reading.household, facts)]
    amounts = [(box["label"], box["amount"]) for box in boxes]
    gross = {name for one in (own, *behind) for read in one.inputs for name in BEHIND.get(read.field, ())}
    amounts += [
        (f"{REPORTED[one.kind].label.lower()} from {in_words(one.origin.partition('.')[0], facts)}", usd(one.amount))
        for one in reading.reported
        if one.kind in gross
    ]
    amounts += [(one.label, usd(one.amount)) for one in reversed(behind)]
    if same := next((label for label, amount in amounts if abs(abs(amount) - abs(gap)) <= _ROUNDING), None):
        return f"The difference is the amount of one item, which the filed return seems to treat otherwise: {same}."
    if gap == usd(own.amount):
        return f"The filed return has nothing on this line. {own.rule}"
    return (
        f"It starts on this line, which here is {own.arithmetic}. The filed return has {dollars(abs(gap))} "
        f"{'less' if gap > 0 else 'more'}, so it used a fact that was not given, or worked the line otherwise."
    )
