"""Calendar months, which results write as `2027-03`."""

import re
from datetime import date, timedelta

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_DAY = r"\b(?P<year>(?:19|2[01])\d\d)-(?P<month>0[1-9]|1[0-2])(?:-(?P<day>\d\d)\b|$)"


def month_after(today: date, months: int) -> str:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return f"{year}-{month + 1:02}"


def months_later(day: date, months: int) -> date:
    """The same day of the month, or the last day of a month that is too short."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if day.day <= 28:
        return date(year, month + 1, day.day)
    last = date(year + (month == 11), (month + 1) % 12 + 1, 1) - timedelta(days=1)
    return last.replace(day=min(day.day, last.day))


def month_name(month: str) -> str:
    """March 2027, from 2027-03."""
    year, number = month.split("-")
    return f"{MONTH_NAMES[int(number) - 1]} {year}"


def day_name(day: date | str) -> str:
    """March 5, 2027, from a date or from a result's 2027-03-05."""
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{MONTH_NAMES[day.month - 1]} {day.day}, {day.year}"


def with_day_names(text: str) -> str:
    """Each 2027-03-05 in it, and a closing 2027-03, in words."""
    return re.sub(_DAY, _in_words, text)


def _in_words(day: re.Match[str]) -> str:
    month = MONTH_NAMES[int(day["month"]) - 1]
    return f"{month} {int(day['day'])}, {day['year']}" if day["day"] else f"{month} {day['year']}"
