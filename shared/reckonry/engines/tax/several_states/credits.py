"""The credit for tax paid to another state. It is worked out for each state apart, and is never paid out."""

from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.tax.rate_schedule import excess
from reckonry.engines.tax.several_states.commuting import Commute
from reckonry.engines.tax.several_states.portions import Portion
from reckonry.engines.tax.several_states.shares import Share, tax_before_credits
from reckonry.engines.tax.states.filing import enter
from reckonry.law.states.names import STATE_NAMES
from reckonry.law.states.provision import Provision
from reckonry.units.money import ZERO


class TaxedTwice(NamedTuple):
    """What one home state and one other state, or its cities, both tax."""

    home: Share
    portions: list[Portion]
    credited_by: Share
    credit: Decimal
    unused: Decimal
    """The other state's tax on it that no credit has covered."""
    local_tax_credited: bool


def credit_states(shares: list[Share], commutes: list[Commute]) -> list[TaxedTwice]:
    """Enters each state's credit on its return."""
    overlaps = [
        overlap
        for home in shares
        for other in shares
        if home.stays and other is not home and (overlap := _overlap(home, other, commutes))
    ]
    for share in shares:
        credit = sum([overlap.credit for overlap in overlaps if overlap.credited_by is share], ZERO)
        if credit and (rules := share.credit_rules):
            as_a_line: dict[str, Any] = vars(rules) | {"line": "credit"}
            enter(share.sheet, Provision(**as_a_line), credit)
    return overlaps


def credit_gaps(share: Share, shares: list[Share]) -> tuple[str, ...]:
    if any(one.source.worked_at_home and one.source.state == share.code for one in share.taxed):
        name = STATE_NAMES[share.code]
        return (f"{name} taxes days worked at home for an office there, unless the employer needs you elsewhere.",)
    rules = share.credit_rules if share.stays else None
    claimed = [one for other in shares for one in other.taxed if other is not share and one.source.worked_at_home]
    others = sorted({STATE_NAMES[one.source.state] for one in claimed if one.home_state == share.code})
    if not others or rules is None or rules.covers_days_at_home:
        return ()
    return (
        f"{' and '.join(others)} taxes the days worked at home, and so does {STATE_NAMES[share.code]}, which is taken "
        "to give no credit for them.",
    )


def _overlap(home: Share, other: Share, commutes: list[Commute]) -> TaxedTwice | None:
    arose_there = [one for one in home.taxed if one.home_state == home.code and one.source.state == other.code]
    if not arose_there or (rules := home.credit_rules) is None:
        return None
    arose_there = [one for one in arose_there if rules.covers_days_at_home or not one.source.worked_at_home]
    by_state = [one for one in arose_there if one in other.taxed]
    paid = other.tax_before_credit * other.fraction(by_state)
    if other.code in rules.reversed_with:
        credit = min(paid, home.tax_before_credit * home.fraction(by_state))
        return TaxedTwice(home, by_state, other, credit, ZERO, local_tax_credited=False)
    cities = [commute for commute in commutes if commute.state == other.code] if rules.counts_local_tax else []
    twice = [one for one in arose_there if one in by_state or any(one in city.portions for city in cities)]
    paid += sum([city.tax_on(twice) for city in cities], ZERO)
    if other.code in rules.no_limit_for:
        limit = home.sheet.tax_left
    elif rules.limit == "fall_in_tax":
        limit = min(_fall_in_tax(home, twice), home.sheet.tax_left)
    else:
        limit = home.sheet.tax_left * home.fraction(twice)
    return TaxedTwice(home, twice, home, min(paid, limit), excess(paid, limit), bool(cities))


def _fall_in_tax(home: Share, portions: list[Portion]) -> Decimal:
    """With the deductions left as they are."""
    with_it = home.part(home.taxed, home.sheet.share)
    without = home.part([one for one in home.taxed if one not in portions], home.sheet.share)
    return excess(tax_before_credits(with_it), tax_before_credits(without))
