"""What selling a thing, or letting a building, puts on a return."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

from reckonry.units.money import ZERO
from reckonry.units.months import months_later

SaleKind = Literal["security", "home", "rental", "collectible"]

MONTHS_FOR_THE_EXCLUSION = 24
"""Owned and lived in, of the last 60: IRC 121(a)."""
RECOVERY_MONTHS = 330  # 27.5 years, for a home that is let: IRC 168(c).


class Sale(NamedTuple):
    kind: SaleKind
    acquired: date
    sold: date
    proceeds: Decimal
    basis: Decimal
    """Before depreciation. For what was inherited, its value at the death."""
    selling_costs: Decimal = ZERO
    depreciation: Decimal = ZERO
    months_lived_in: int | None = None
    """Of the last 60. With None, a home was lived in for as long as it was owned."""
    inherited: bool = False
    months_before_moving_in: int = 0
    """Those from 2009 on in which it was owned and not yet the main home."""
    own_limit: Decimal | None = None
    """On the exclusion, where it is not the filing status's. The return then sees only what is taxed."""

    @property
    def gain(self) -> Decimal:
        """Before any exclusion; negative for a loss."""
        return self.proceeds - self.selling_costs - (self.basis - self.depreciation)

    @property
    def months_owned(self) -> int:
        sold, acquired = self.sold, self.acquired
        return (sold.year - acquired.year) * 12 + sold.month - acquired.month - (sold.day < acquired.day)

    @property
    def qualifying_months(self) -> int:
        """Those in which it was both owned and the main home."""
        lived = self.months_lived_in
        if lived is None:
            lived = self.months_owned if self.kind == "home" else 0
        return min(lived, self.months_owned) if self.kind in ("home", "rental") else 0

    @property
    def has_exclusion(self) -> bool:
        return self.qualifying_months >= MONTHS_FOR_THE_EXCLUSION

    @property
    def recaptured(self) -> Decimal:
        return min(max(self.gain, ZERO), self.depreciation)

    @property
    def excludable(self) -> Decimal:
        """Before the limit. It is never depreciation, or the share of the years before moving in: IRC 121(b)(5)."""
        if self.gain <= 0 or not (self.has_exclusion or self.own_limit):
            return ZERO
        return (self.gain - self.recaptured) * (1 - Decimal(self.months_before_moving_in) / max(self.months_owned, 1))

    @property
    def own_exclusion(self) -> Decimal:
        return min(self.excludable, self.own_limit or ZERO)

    @property
    def is_long_term(self) -> bool:
        return self.inherited or is_long_term(self.acquired, self.sold)

    def by_kind(self) -> dict[str, Decimal]:
        """The amounts that it adds to a return, by kind of entry."""
        is_own_home = self.kind == "home" and not (self.inherited and self.months_lived_in == 0)
        if self.gain < 0 and is_own_home:  # IRC 165(c)
            return {}
        for_the_return = self.excludable if self.own_limit is None else ZERO
        gain = self.gain - for_the_return - self.own_exclusion
        if not self.is_long_term:
            return {"other_income" if self.kind == "rental" else "short_term_capital_gains": gain}
        if self.kind == "collectible":
            return {"long_term_capital_gains": gain, "collectibles_gain": gain}
        taxed = "rental_sale_gain" if self.kind == "rental" else "long_term_capital_gains"
        amounts = {"home_sale_gain": for_the_return, taxed: gain, "unrecaptured_gain": self.recaptured}
        return amounts | {"other_home_gain": gain} if self.kind == "home" else amounts


def is_long_term(acquired: date, sold: date) -> bool:
    """Held for more than a year: IRC 1222(3). From a month's last day, the year ends on one: Rev. Rul. 66-7."""
    is_end_of_february = acquired.month == 2 and date.fromordinal(acquired.toordinal() + 1).month == 3
    anniversary = (acquired.year + 1, acquired.month, 29 if is_end_of_february else acquired.day)
    return (sold.year, sold.month, sold.day) > anniversary


def long_term_from(acquired: date) -> date:
    """The first day on which a sale is long term."""
    day = months_later(acquired, 12) + timedelta(1)
    return day if is_long_term(acquired, day) else day + timedelta(1)


def years_depreciation(cost: Decimal, placed_in_service: date, year: int, sold: date | None = None) -> Decimal:
    """Straight line, from the middle of the first month to the middle of the last: IRC 168(b)(3) and (d)(2)."""
    start = placed_in_service.year * 12 + placed_in_service.month - Decimal("0.5")
    end = start + RECOVERY_MONTHS
    if sold:
        end = min(end, sold.year * 12 + sold.month - Decimal("0.5"))
    return cost * max(min(end, Decimal(year * 12 + 12)) - max(start, Decimal(year * 12)), ZERO) / RECOVERY_MONTHS
