"""One way to file: its one or two returns, the moves that are open on them, and any set of those moves priced."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from reckonry.engines.household.lots import Lot
from reckonry.engines.tax.rate_schedule import excess
from reckonry.engines.tax_savings.cliffs import Cliffs
from reckonry.engines.tax_savings.line import Amounts, Trial
from reckonry.engines.tax_savings.outlay import Outlay, Parts, StudentDebt, outlay_of, parts_of, tax_put_off
from reckonry.engines.tax_savings.search import Lever, Search
from reckonry.law import Law
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.reading import read_household
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.move import SHARED_BY_SPOUSES, Change, Move, Situation
from reckonry.tools.tax.find_tax_savings.moves import open_moves
from reckonry.units.money import ZERO

Plan = Mapping[Move, int]
"""Dollars for each of some moves."""
_CASH = "cash"
_Changes = dict[object, tuple[Change, int]]
"""Each under all that the return's figures can tell of it."""


class Return(NamedTuple):
    facts: HouseholdFacts
    """With its filing status stated, so that no move changes it unseen."""
    debts: Sequence[StudentDebt] = ()
    lots: Sequence[Lot] = ()


def outlay_from(law: Law, debts: Sequence[StudentDebt], facts: HouseholdFacts) -> Outlay:
    """Read and rounded just as the return would be filed, so that a cliff is cleared to the dollar."""
    return outlay_of(law, read_household(facts, law, as_filed=True).household, debts)


class Filing:
    """The filer's return comes first, and then a spouse's separate one."""

    def __init__(self, asked: TaxSavings, law: Law, today: date, returns: Sequence[Return]) -> None:
        self.returns = returns
        self.situations = [_situation(asked, law, today, own) for own in returns]
        self.standing = [now.outlay for now in self.situations]
        self.moves = {move: place for place, now in enumerate(self.situations) for move in open_moves(now)}
        """Each with the place of its return."""
        self.remembered: dict[object, Outlay] = {}
        """All that has been priced. Another filing of the same returns can take it over."""

    def changed(self, plan: Plan) -> list[HouseholdFacts]:
        return [_made(own.facts, self._on(place, plan)) for place, own in enumerate(self.returns)]

    def priced(self, plan: Plan) -> list[Outlay]:
        outlays = []
        for place, now in enumerate(self.situations):
            own = self._on(place, plan)
            key = place, *own
            if own and key not in self.remembered:
                self.remembered[key] = now.price(_made(now.facts, own))
            outlays.append(self.remembered[key] if own else now.outlay)
        return outlays

    def within_limits(self, plan: Plan) -> Plan:
        """Cuts the moves by what the return shows to be over their limits, the last declared first.

        Several can share one excess, so a cut must lessen it. If none does, the first of them is halved.
        """
        while over := {move: own for move in reversed(list(plan)) if plan[move] and (own := self._over(plan, move))}:
            cuts = ((move, {**plan, move: max(int(plan[move] - own), 0)}) for move, own in over.items())
            halved = {**plan, (first := next(iter(over))): plan[first] // 2}
            plan = next((cut for move, cut in cuts if self._over(cut, move) < over[move]), halved)
        return plan

    def _over(self, plan: Plan, move: Move) -> Decimal:
        if not move.over:
            return ZERO
        place = self.moves[move]
        return excess(move.over(self.priced(plan)[place].filed), max(move.over(self.standing[place].filed), ZERO))

    def search(self, moves: Sequence[Move], cash: Decimal | None) -> Search:
        pools = {} if cash is None else {_CASH: int(cash)}
        levers = []
        for move in moves:
            own = {self._pool(move, name): int(dollars) for name, dollars in move.shares.items()}
            pools |= own
            drawn = (*own, _CASH) if move.ties_up_cash and cash is not None else tuple(own)
            levers.append(Lever(int(move.most), drawn, move.step))
        standing = parts_of(self.standing).total

        @cache
        def trial(amounts: Amounts) -> Trial:
            plan = dict(zip(moves, amounts, strict=True))
            outlays = self.priced(plan)
            # With the tax on a new excess left out, amounts over a limit gain about as they would once cut to it.
            new_excess = max(-_fall("filed.excess_contribution_tax", self.standing, outlays), ZERO)
            gain = standing - parts_of(outlays).total + new_excess - cost_of(plan)
            pairs = zip(self.situations, outlays, strict=True)
            margins = [cliff.margin(outlay) for now, outlay in pairs for cliff in now.cliffs.all]
            return Trial(amounts, float(gain), tuple(margins))

        @cache
        def allowed(amounts: Amounts) -> Amounts:
            return tuple(self.within_limits(dict(zip(moves, amounts, strict=True))).values())

        jumps = [partial(now.cliffs.may_cost, cliff) for now in self.situations for cliff in now.cliffs.all]
        return Search(levers, pools, trial, allowed, lambda place: jumps[place]())

    def is_spouses(self, move: Move) -> bool:
        return self.moves[move] > 0 or move.owner == "spouse"

    def saving(self, plan: Plan, before: Sequence[Outlay]) -> Parts:
        after = self.priced(plan)
        saved = parts_of(before).less(parts_of(after))._replace(state=_fall("state_tax_as_filed", before, after))
        if any(move.effect == "avoids_penalty" for move in plan):
            return saved._replace(penalty=_fall("filed.underpayment_penalty", before, after))
        return saved

    def deferred(self, plan: Plan, before: Sequence[Outlay]) -> Decimal:
        """The tax that later years will owe instead, and the loan payments that are still to be made."""
        lasting = {move: amount for move, amount in plan.items() if move.effect != "defers"}
        taxes = map(partial(tax_put_off, self.situations[0].law), self.priced(lasting), self.priced(plan))
        return sum(taxes, _paid_back(plan)) + max(_fall("loans_to_repay", before, self.priced(plan)), ZERO)

    def for_good(self, plan: Plan, before: Sequence[Outlay]) -> Decimal:
        return self.saving(plan, before).total - self.deferred(plan, before) - given_away(plan)

    def _on(self, place: int, plan: Plan) -> _Changes:
        """One return's own moves, and a plan that the spouse joins on the other, whose amount does not matter here."""
        changes: _Changes = {}
        for move, amount in plan.items():
            if amount and self.moves[move] == place:
                changes[move.title, move.owner, amount] = move.change, amount
            elif amount and move.seen_by_a_spouse and not self.standing[place].household.spouse_has_workplace_plan:
                changes[move.title] = move.seen_by_a_spouse, amount
        return changes

    def _pool(self, move: Move, name: str) -> str:
        return name if name == SHARED_BY_SPOUSES else f"{name}, on return {self.moves[move]}"


def given_away(plan: Plan) -> int:
    return sum(amount for move, amount in plan.items() if move.is_a_gift)


def cost_of(plan: Plan) -> Decimal:
    """What counts against a saving in choosing: larger gifts, and the deductions that later years lose to bunching."""
    return given_away(plan) + _paid_back(plan)


def _paid_back(plan: Plan) -> Decimal:
    return sum((move.paid_back(amount) for move, amount in plan.items() if move.paid_back), ZERO)


def cash_tied_up(plan: Plan) -> int:
    return sum(amount for move, amount in plan.items() if move.ties_up_cash)


def _fall(amount: str, before: Sequence[Outlay], after: Sequence[Outlay]) -> Decimal:
    return sum(map(attrgetter(amount), before), ZERO) - sum(map(attrgetter(amount), after), ZERO)


def _made(facts: HouseholdFacts, changes: _Changes) -> HouseholdFacts:
    for change, amount in changes.values():
        facts = change(facts, amount)
    return facts


def _situation(asked: TaxSavings, law: Law, today: date, own: Return) -> Situation:
    price: Callable[[HouseholdFacts], Outlay] = partial(outlay_from, law, own.debts)
    outlay = price(own.facts)
    return Situation(asked, law, today, own.facts, outlay, Cliffs(law, outlay, own.debts), own.lots, price)
