"""Penalties and interest on a federal return that is filed or paid late: IRC 6601, 6622 and 6651."""

from calendar import isleap
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from reckonry.engines.goal_seek import least_reaching
from reckonry.law.deadlines import extended_deadline, filing_deadline
from reckonry.law.late_tax import LatePenalties, LateTax
from reckonry.units.money import ONE, ZERO, round_cents
from reckonry.units.months import months_later

_EXTENSION_MONTHS = 6
_DAY = timedelta(days=1)


class LateReturn(NamedTuple):
    tax_year: int
    unpaid_tax: Decimal
    """On the April due date."""
    filed_on: date
    extension: bool = False

    @property
    def payment_due(self) -> date:
        """A weekend or holiday excuses a later day (IRC 7503), but one who misses that too is late from the 15th."""
        return date(self.tax_year + 1, 4, 15)

    @property
    def filing_due(self) -> date:
        return months_later(self.payment_due, _EXTENSION_MONTHS * self.extension)

    @property
    def last_day_to_file(self) -> date:
        return extended_deadline(self.tax_year) if self.extension else filing_deadline(self.tax_year)

    @property
    def is_filed_on_time(self) -> bool:
        return self.filed_on <= self.last_day_to_file


class Terms(NamedTuple):
    """How the debt is paid, and what is forgiven."""

    payments: Sequence[tuple[date, Decimal]]
    """Each is offered on its day, in order, until nothing is owed."""
    agreed_on: date | None = None
    """The start of an installment agreement."""
    late_payment_excused_until: date = date.min
    no_penalties: bool = False


class Bill(NamedTuple):
    late_filing: Decimal
    late_payment: Decimal
    interest: Decimal
    owed: list[tuple[date, Decimal]]
    """After each payment that was needed."""

    @property
    def is_cleared(self) -> bool:
        return not self.owed[-1][1]

    @property
    def charges(self) -> Decimal:
        return self.late_filing + self.late_payment + self.interest


@lru_cache(maxsize=512)  # The search for a payment asks for the same months again and again.
def interest_factor(percent_on: Callable[[date], Decimal], start: date, end: date) -> Decimal:
    """What 1 owed at the end of `start` has become by `end`, compounded daily, as in Rev. Proc. 95-17's tables."""
    factor = ONE
    while start < end:
        first = start + _DAY
        next_quarter = months_later(first.replace(day=1), 3 - (first.month - 1) % 3)
        last = min(next_quarter - _DAY, end)
        factor *= (1 + percent_on(first) / 100 / (365 + isleap(first.year))) ** (last - start).days
        start = last
    return factor


def months_or_parts(start: date, end: date) -> int:
    return max((end.year - start.year) * 12 + end.month - start.month + (end.day > start.day), 0)


def _late_payment_by_month(rules: LatePenalties, late: LateReturn, terms: Terms) -> dict[date, Decimal]:
    """By the eve of each month, on the tax that is then unpaid. Payments go to the tax first."""
    penalties: dict[date, Decimal] = {}
    percent_left, unpaid, payments = rules.payment_most_percent, late.unpaid_tax, list(reversed(terms.payments))
    due, on_time_until, is_timely = late.payment_due, filing_deadline(late.tax_year), late.is_filed_on_time
    for month in count():
        eve = months_later(due, month)
        while payments and payments[-1][0] <= max(eve, on_time_until):
            unpaid -= payments.pop()[1]
        if unpaid <= 0 or not percent_left or not payments:
            break
        in_plan = is_timely and terms.agreed_on is not None and terms.agreed_on <= eve
        rate = min(rules.payment_in_a_plan_percent_a_month if in_plan else rules.payment_percent_a_month, percent_left)
        if eve >= terms.late_payment_excused_until:
            penalties[eve], percent_left = round_cents(unpaid * rate / 100), percent_left - rate
    return penalties


def _late_filing(rules: LatePenalties, late: LateReturn, late_payment: dict[date, Decimal]) -> Decimal:
    if late.is_filed_on_time:
        return ZERO
    months = min(months_or_parts(late.filing_due, late.filed_on), rules.filing_most_months)
    overlap = sum(late_payment.get(months_later(late.filing_due, month), ZERO) for month in range(months))
    penalty = round_cents(late.unpaid_tax * rules.filing_percent_a_month * months / 100) - overlap
    if (late.filed_on - late.filing_due).days <= rules.minimum_after_days:
        return penalty
    return max(penalty, min(rules.minimum_by_tax_year[late.tax_year], late.unpaid_tax))


def settle(law: LateTax, late: LateReturn, terms: Terms) -> Bill:
    """Interest runs on the tax and on the penalty for filing late. The other penalty bears none, and is paid last."""
    by_month = {} if terms.no_penalties else _late_payment_by_month(law.late_penalties, late, terms)
    late_filing = ZERO if terms.no_penalties else _late_filing(law.late_penalties, late, by_month)
    on_time_until = filing_deadline(late.tax_year)
    bearing, since, interest, owed = late.unpaid_tax, late.payment_due, ZERO, []
    to_assess, to_come, charged = late_filing, list(reversed(by_month.items())), ZERO
    for day, offered in terms.payments:
        if day > on_time_until:
            accrued = max(bearing, ZERO) * (interest_factor(law.percent_on, since, day) - 1)
            if to_assess and day > late.filing_due:
                accrued += to_assess * (interest_factor(law.percent_on, late.filing_due, day) - 1)
                bearing, to_assess = bearing + to_assess, ZERO
            bearing, since, interest = bearing + round_cents(accrued), day, interest + round_cents(accrued)
        bearing -= offered
        while to_come and to_come[-1][0] < day:
            charged += to_come.pop()[1]
        left = bearing + to_assess + charged
        owed.append((day, max(left, ZERO)))
        if left <= 0:
            break
    return Bill(late_filing, sum(by_month.values(), ZERO), interest, owed)


def all_at_once(late: LateReturn, paid_on: date) -> Terms:
    """If the tax is paid before the return is filed, the charges are paid with the return."""
    everything = Decimal("Infinity")
    if paid_on >= late.filed_on:
        return Terms([(paid_on, everything)])
    return Terms([(paid_on, late.unpaid_tax), (late.filed_on, everything)])


def by_the_month(law: LateTax, late: LateReturn, start: date, monthly: Decimal) -> Terms:
    """An agreement made on `start`, with its first payment a month on, for as long as the IRS may collect."""
    assessed = max(late.filed_on, late.payment_due)
    left = law.payment_plans.collection_years * 12 - months_or_parts(assessed, start)
    months = range(1, max(left, 1) + 1)
    return Terms([(months_later(start, month), monthly) for month in months], agreed_on=start)


def least_monthly_payment(law: LateTax, late: LateReturn, start: date) -> int:
    """In whole dollars."""

    def paid_ahead(monthly: int) -> Decimal:
        terms = by_the_month(law, late, start, Decimal(monthly))
        bill = settle(law, late, terms)
        return monthly * len(terms.payments) - late.unpaid_tax - bill.charges

    most = int(late.unpaid_tax * 20) + 1  # More than can ever be owed.
    return least_reaching(paid_ahead, ZERO, 1, most) or most
