"""The days on which a year's return, and its contributions, fall due."""

from datetime import date, timedelta
from functools import cache

# April 15 (IRC 6072) moves past a weekend and past a District of Columbia holiday (IRC 7503). Emancipation Day,
# April 16, is kept on the Friday before a Saturday and on the Monday after a Sunday.
_APRIL_DAY_BY_WEEKDAY_OF_THE_15TH = (15, 15, 15, 15, 18, 18, 17)
_SATURDAY = 5


def past_a_weekend(day: date) -> date:
    """The day itself, or the Monday after a Saturday or Sunday."""
    return day + timedelta(7 - day.weekday()) if day.weekday() >= _SATURDAY else day


@cache
def filing_deadline(tax_year: int) -> date:
    return date(tax_year + 1, 4, _APRIL_DAY_BY_WEEKDAY_OF_THE_15TH[date(tax_year + 1, 4, 15).weekday()])


def amending_deadline(tax_year: int) -> date:
    """The last day to claim a refund: three years from the due date, IRC 6511(a)."""
    return filing_deadline(tax_year + 3)


def extended_deadline(tax_year: int) -> date:
    """October 15, or the Monday after it: 26 CFR 1.6081-4(a) and IRC 7503."""
    return past_a_weekend(date(tax_year + 1, 10, 15))
