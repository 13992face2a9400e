"""What payments for life are worth, each weighted by the chance that someone is alive to get it."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise, zip_longest
from operator import add, mul
from typing import NamedTuple

from reckonry.engines.goal_seek import RATE_STEP, break_even
from reckonry.engines.planning.history import MarketYear
from reckonry.engines.savings.compounding import Yield, grow_uneven
from reckonry.units.money import ZERO

_RETURNS_SEARCHED = (-50, 100)
_MONTHS = tuple(map(Decimal, range(12)))


def by_month(alive_by_year: Sequence[Decimal]) -> list[Decimal]:
    """Deaths fall evenly through each year of age."""
    years = [(start, (start - end) / 12) for start, end in pairwise([*alive_by_year, ZERO])]
    return [start - deaths * month for start, deaths in years for month in _MONTHS]


class Annuity(NamedTuple):
    """Each list runs by month from the day of the choice. A payment is made at its month's start."""

    promised: list[Decimal]
    """To the pensioner, if alive."""
    expected: list[Decimal]
    alive: list[Decimal]
    """The chance that the pensioner is."""
    paying: list[Decimal]
    """The chance that the pensioner or a survivor is."""

    @classmethod
    def of(
        cls,
        monthly: Decimal,
        years_deferred: int,
        cola_percent: Decimal,
        own: list[Decimal],
        spouse: list[Decimal],
        survivor_percent: Decimal,
    ) -> "Annuity":
        """`spouse` is empty if nothing passes to one."""
        alive = shares = paying = own + [ZERO] * (len(spouse) - len(own))
        if spouse:
            widowed = [other * (1 - own) for own, other in zip_longest(alive, spouse, fillvalue=ZERO)]
            shares = list(map(add, alive, map((survivor_percent / 100).__mul__, widowed)))
            paying = list(map(add, alive, widowed))
        rises = [monthly * (1 + cola_percent / 100) ** year for year in range(len(alive) // 12 - years_deferred)]
        promised = [amount for amount in [ZERO] * years_deferred + rises for _ in range(12)]
        return cls(promised, list(map(mul, promised, shares)), alive, paying)

    def present_value(self, discount_percent: Decimal) -> Decimal:
        return grow_uneven(reversed(self.expected), 1 / Yield.apy(discount_percent).monthly)

    def implied_return(self, price: Decimal) -> Decimal | None:
        """The yearly rate at which it is worth `price`."""
        return break_even(lambda rate: price / (self.present_value(rate) or price) - 1, *_RETURNS_SEARCHED, RATE_STEP)

    def months_to_repay(self, price: Decimal, discount_percent: Decimal) -> int | None:
        """Until `price`, earning that rate, would be used up by the same payments to the pensioner."""
        growth = Yield.apy(discount_percent).monthly
        for month, payment in enumerate(self.promised):
            if (price := price - payment) <= 0:
                return month + 1
            price *= growth
        return None

    def years_reached_by(self, chance: Decimal) -> int:
        """The whole years after which the chance that anyone is still paid has fallen to that."""
        return next((year for year, paying in enumerate(self.paying[::12]) if paying <= chance), len(self.paying) // 12)

    def share_of_markets_that_match(
        self, price: Decimal, years: int, record: list[MarketYear], stock_percent: Decimal
    ) -> Decimal | None:
        """Of the stretches of `years` on record, those in which `price`, invested, paid as much each year."""
        draws = [12 * self.expected[month] / self.paying[month] for month in range(0, years * 12, 12)]
        growth = [year.real_growth(stock_percent) * year.prices for year in record]
        starts = range(len(record) - years + 1)

        def lasts(start: int) -> bool:
            fund = price
            for draw, factor in zip(draws, growth[start:], strict=False):
                # Monthly payments leave, on average, in the middle of the year.
                if (fund := fund * factor - draw * (1 + factor) / 2) < 0:
                    return False
            return True

        return Decimal(sum(map(lasts, starts))) / len(starts) if starts and any(draws) else None
