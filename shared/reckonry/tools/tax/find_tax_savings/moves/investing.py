"""Moves that choose the year in which income is taxed: realizing losses or gains, and converting to a Roth IRA."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from reckonry.engines.household.lots import Lot
from reckonry.engines.tax_savings.harvesting import realizing, with_long_gains, with_losses
from reckonry.engines.tax_savings.line import last_within
from reckonry.engines.tax_savings.outlay import Outlay
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.tax.find_tax_savings import edits
from reckonry.tools.tax.find_tax_savings.move import Filer, Move, Situation
from reckonry.tools.tax.find_tax_savings.moves.deposits import conversion
from reckonry.units.money import MAX_MONEY, ZERO

_CHEAP_BRACKET_PERCENT = Decimal(12)
_DEAREST_CONVERSION_PERCENT = 25
"""All in but for state tax, which a later withdrawal would owe too. It admits the 24% bracket."""
_LARGEST_UNSTATED_IRA = Decimal(200_000)
_ROW_OF_THE_TAX_TABLE = 15
"""What a dollar can cost by crossing into the next row."""


def _selling(now: Situation, chosen: Sequence[Lot], facts: HouseholdFacts, amount: int) -> HouseholdFacts:
    return edits.with_sales(facts, realizing(chosen, amount), "joint" if now.adults[1:] else "filer")


def _cost_but_for_the_state(now: Situation, after: Outlay) -> Decimal:
    cost = after.parts.less(now.outlay.parts)
    return cost.total - cost.state


def _to_reach_a_floor(now: Situation, room: Move, title: str, action: str) -> Move:
    """Under the health subsidy's floor, more income saves at once. That move then takes the place of the room."""
    floor = next((cliff for cliff in now.cliffs.all if cliff.is_floor and cliff.margin(now.outlay) < 0), None)
    if floor is None or room.most < 1 or room.deadline < now.today:
        return room
    most = last_within(lambda amount: floor.margin(now.price(room.change(now.facts, amount))), int(room.most), 0)
    note = "It just lifts the income to the health subsidy's floor. A dollar short loses it all, so add a margin."
    return replace(room, title=title, action=action, most=Decimal(most), effect="saves", fits=None, note=note)


def harvest_losses(now: Situation) -> Iterator[Move]:
    """Losses beyond the year's gains and the limit against other income would only be carried forward."""
    chosen, filed = with_losses(now.lots), now.filed
    useful = (
        filed.net_gain + filed.unit.capital_loss_carryover - filed.within_loss_limit(Decimal(-MAX_MONEY))
        if chosen
        else ZERO
    )
    yield Move(
        "harvest_losses",
        "Losses harvested",
        "Sell holdings to realize {amount} of losses.",
        now.year_end,
        min(-sum((lot.gain for lot in chosen), ZERO), useful),
        partial(_selling, now, chosen),
        effect="defers",
        ties_up_cash=False,
        lots=partial(realizing, chosen),
        note="Buy none of the same security within 30 days either side, in any account of yours or a spouse's. What "
        "replaces it has a lower basis, and so a larger gain later.",
    )


def harvest_gains(now: Situation) -> Iterator[Move]:
    """A child's gains would be taxed at the parents' rate. Gains that only use up a carried loss are not free."""
    filer, chosen = now.facts.filer, with_long_gains(now.lots)
    if filer.claimed_as_dependent or filer.student or now.filed.capital_gain < 0:
        return
    room = Move(
        "harvest_gains",
        "Gains taken at 0%",
        "Sell holdings to realize {amount} of long-term gains, and buy them back.",
        now.year_end,
        sum((lot.gain for lot in chosen), ZERO),
        partial(_selling, now, chosen),
        effect="pays_later",
        ties_up_cash=False,
        fits=lambda after, _: _cost_but_for_the_state(now, after) <= 0,
        lots=partial(realizing, chosen),
        note="They owe no federal tax now, and the higher basis frees them from it for good. They raise income, so "
        "they use the same room as a Roth conversion, and work against a move that clears a cliff.",
    )
    yield _to_reach_a_floor(now, room, "Gains taken", room.action)


def roth_conversion(now: Situation) -> Iterator[Move]:
    """The room in the present bracket, short of any cliff. The spouse with the larger IRA converts."""

    def balance(adult: Filer) -> Decimal:
        if adult.facts.ira_balance is None and now.filed.own_ira_withdrawals[adult.place]:
            return _LARGEST_UNSTATED_IRA
        return adult.person.ira_balance

    adult, bracket = max(now.adults, key=balance), max(now.filed.top_rate_percent, _CHEAP_BRACKET_PERCENT)

    def change(facts: HouseholdFacts, amount: int) -> HouseholdFacts:
        if (held := adult.facts.ira_balance) is not None:
            facts = edits.with_keys(
                facts, **{adult.owner: adult.facts.model_copy(update={"ira_balance": held - amount})}
            )
        return edits.with_entry(facts, "documents", conversion(adult, amount))

    def fits(after: Outlay, amount: int) -> bool:
        is_cheap = (
            _cost_but_for_the_state(now, after) <= amount * _DEAREST_CONVERSION_PERCENT // 100 + _ROW_OF_THE_TAX_TABLE
        )
        return is_cheap and after.filed.top_rate_percent <= bracket and not now.cliffs.any_crossed(after)

    if bracket < _DEAREST_CONVERSION_PERCENT:
        room = Move(
            "roth_conversion",
            "Room for a Roth conversion",
            "Convert up to {amount} of {your} traditional IRA to a Roth IRA.",
            now.year_end,
            balance(adult),
            change,
            effect="pays_later",
            owner=adult.owner,
            ties_up_cash=False,
            fits=fits,
            only_if="The IRA still holds that much." if adult.facts.ira_balance is None else "",
            note=f"It stays within the {bracket:.0f}% bracket and short of any cliff. It pays only if the money would "
            "be taxed at a higher rate later, and it cannot be undone. Take any required distribution first.",
        )
        yield _to_reach_a_floor(now, room, "Roth conversion", room.action.replace("up to ", ""))
