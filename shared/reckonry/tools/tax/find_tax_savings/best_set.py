"""The best set of one way of filing. A trial of an assumed fact searches again only if the fact makes a difference."""

from collections.abc import Hashable
from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.tax_savings.outlay import parts_of
from reckonry.tools.tax.find_tax_savings.filing import Filing, Plan

# Half of what `depends_on` reports, so that a figure which it shows comes from a whole search.
_SMALL_DOLLARS = Decimal(250)
_SMALL_PERCENT = 5


class _Found(NamedTuple):
    amounts: dict[tuple[str, bool], int]
    """For each move that was open, by its title and whether it is the spouse's."""
    filing: Filing
    saving: Decimal


def best_set(filing: Filing, cash: Decimal | None, kept: dict[Hashable, Any]) -> Plan:
    """`kept` carries what the call itself found to its trials."""
    moves = {(move.title, filing.is_spouses(move)): move for move in filing.moves if move.may_join_a_set}
    search = filing.search(list(moves.values()), cash)

    def as_a_plan(amounts: tuple[int, ...]) -> tuple[Plan, Decimal]:
        plan = filing.within_limits({move: own for move, own in zip(moves.values(), amounts, strict=True) if own})
        return plan, filing.saving(plan, filing.standing).total

    key = _Found, filing.situations[0].law.year, len(filing.returns)
    if (found := kept.get(key)) and moves.keys() <= found.amounts.keys():
        if found.filing.returns == filing.returns:
            filing.remembered = found.filing.remembered
        shift = abs(parts_of(filing.standing).total - parts_of(found.filing.standing).total)
        same = tuple([min(found.amounts[name], int(move.most)) for name, move in moves.items()])
        small = min(max(_SMALL_DOLLARS, found.saving * _SMALL_PERCENT / 100), found.saving / 2)
        # The cash of a move that has closed may do as well in another.
        for plan, saving in map(as_a_plan, [same, *(search.filled(same, [place]) for place in range(len(same)))]):
            if shift + abs(saving - found.saving) <= small:
                return plan
    plan, saving = as_a_plan(search.best().amounts)
    kept.setdefault(key, _Found({name: plan.get(move, 0) for name, move in moves.items()}, filing, saving))
    return plan
