"""Shares that are held, lot by lot, and the losses on them that the wash-sale rule would not allow."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from reckonry.units.money import ZERO, round_cents

WASH_SALE_DAYS = 30
"""Before and after a sale at a loss: IRC 1091(a)."""


class Lot(NamedTuple):
    """As it stands on the day of a sale."""

    place: int
    """In the caller's list."""
    value: Decimal
    basis: Decimal
    is_long_term: bool
    security: str = ""
    """Lots of one security have one price, so their values count their shares."""
    acquired: date | None = None
    is_recent: bool = False
    """Bought within 30 days of the sale, before or after."""
    can_be_sold: bool = True

    @property
    def gain(self) -> Decimal:
        return self.value - self.basis

    @property
    def gain_in_a_dollar(self) -> Decimal:
        return self.gain / self.value

    def part(self, value: Decimal) -> "Lot":
        if value >= self.value:
            return self
        return self._replace(value=value, basis=round_cents(self.basis * value / self.value))


class Selling(NamedTuple):
    lots: list[Lot]
    washed: dict[int, Decimal]
    """The loss that is not allowed, by each lot's place."""

    def gain(self, *, long_term: bool) -> Decimal:
        """As the return counts it."""
        lots = [lot for lot in self.lots if lot.is_long_term == long_term]
        return sum([lot.gain + self.washed.get(lot.place, ZERO) for lot in lots], ZERO)

    @property
    def gains(self) -> tuple[Decimal, Decimal]:
        return self.gain(long_term=False), self.gain(long_term=True)

    @property
    def proceeds(self) -> Decimal:
        return sum([lot.value for lot in self.lots], ZERO)


def selling(held: Sequence[Lot], sold: list[Lot]) -> Selling:
    return Selling(sold, washed_losses(held, sold))


def oldest_first(lots: Iterable[Lot]) -> list[Lot]:
    return sorted(lots, key=lambda lot: (not lot.is_long_term, lot.acquired or date.min))


def worth(lots: Iterable[Lot], amount: Decimal) -> list[Lot]:
    """The first of them, the last perhaps in part, whose values add up to `amount`."""
    chosen = []
    for lot in lots:
        if amount <= ZERO:
            break
        chosen.append(lot.part(amount))
        amount -= lot.value
    return chosen


def washed_losses(held: Sequence[Lot], sold: Sequence[Lot]) -> dict[int, Decimal]:
    """The loss that is not allowed on each sold lot that has one, by place.

    Each recent share that is kept cancels the loss on one share, the oldest of each first: 26 CFR 1.1091-1(b) to (d).
    The rest of the purchase that a share came from does not replace it: Rev. Rul. 56-602.
    """
    gone = {lot.place: lot.value for lot in sold}
    kept: defaultdict[str, dict[int, Decimal]] = defaultdict(dict)
    for lot in reversed(oldest_first(lot for lot in held if lot.is_recent)):
        if left := lot.value - gone.get(lot.place, ZERO):
            kept[lot.security][lot.place] = left
    washed = {}
    for lot in oldest_first(lot for lot in sold if lot.gain < 0 and lot.security in kept):
        replacements, matched, own = kept[lot.security], ZERO, {}
        while replacements and matched < lot.value:
            place, value = replacements.popitem()
            if place == lot.place:
                own[place] = value
                continue
            if (over := matched + value - lot.value) > 0:
                replacements[place] = over
            matched = min(matched + value, lot.value)
        replacements |= own
        if matched:
            washed[lot.place] = round_cents(-lot.gain * matched / lot.value)
    return washed
