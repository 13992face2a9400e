"""Dates as people and spreadsheets spell them. Whether 3/4/2025 is March is settled for the whole column."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BeforeValidator, WithJsonSchema

from reckonry.toolkit.errors import InvalidInput

DateOrder = Literal["month_first", "day_first"]

_DAY_AND_MONTH = re.compile(r"([0-9]{1,2}) ?([-/. ]) ?([0-9]{1,2}) ?[-/. ] ?([0-9]{4}|[0-9]{2})(?![0-9])")
_MONTH = re.compile(r"([0-9]{4}(?=[-/])|[0-9]{1,2}(?=[-/][0-9]{4})|[A-Za-z]+(?=\W+[0-9]{4}))\W+([0-9]{1,4})")
_NAMED_MONTH = re.compile(r"(?:([0-9]{1,2})[- ]([A-Za-z]{3})|([A-Za-z]{3})[- ]([0-9]{1,2}),?)[- ]([12][0-9]{3})")
_MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTHS = {name: number for number, name in enumerate(_MONTH_NAMES, 1)}
# A date that lacks its day, month or year comes out differently over these two.
_BLANK, _OTHER_BLANK = datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-02")
_FIRST_TWO_DIGIT_YEAR = 1969
_SERIAL_DIGITS = 5
_LONGEST = 80


def read_dates(texts: Sequence[str], order: DateOrder | None, paths: Sequence[str]) -> list[date]:
    """`paths` has the argument that each text came from."""
    numeric = {place: match for place, text in enumerate(texts) if (match := _DAY_AND_MONTH.match(text))}
    order = order or _order_shown(numeric, paths)
    days = []
    for place, text in enumerate(texts):
        try:
            days.append(_from_numbers(numeric[place], order) if place in numeric else _from_words(text))
        except (ValueError, ArithmeticError):
            if text.isdigit() and len(text) == _SERIAL_DIGITS:
                message = f"{text!r} looks like a spreadsheet's day number. Format that column as dates and save again."
                raise InvalidInput(paths[place], message) from None
            reading = f", read with the {order.replace('_', ' ')}" if place in numeric else ""
            message = f"{text!r} is not a whole date{reading}. Write it like 2025-03-31."
            raise InvalidInput(paths[place], message) from None
    return days


def read_day(typed: object) -> date:
    """One date on its own, which has the month first, as in the US, unless it cannot."""
    if isinstance(typed, date):
        return typed
    if isinstance(typed, str) and len(typed) <= _LONGEST:
        with suppress(ValueError, ArithmeticError):
            if match := _DAY_AND_MONTH.match(typed.strip()):
                return _from_numbers(match, "day_first" if int(match[1]) > 12 else "month_first")
            return _from_words(typed.strip())
    raise ValueError("is not a whole date. Write it like 2025-03-31")


def _read_day_or_month(typed: object) -> date:
    if isinstance(typed, str) and (match := _MONTH.fullmatch(typed.strip())):
        year, month = sorted(match.groups(), key=lambda part: not (len(part) == 4 and part.isdigit()))
        return read_day(f"{month} 1 {year}")
    return read_day(typed)


Day = Annotated[date, BeforeValidator(read_day), WithJsonSchema({"type": "string"})]
DayOrMonth = Annotated[date, BeforeValidator(_read_day_or_month), WithJsonSchema({"type": "string"})]
"""A month, such as 2024-03 or March 2024, is read as its first day."""


def _order_shown(numeric: dict[int, re.Match[str]], paths: Sequence[str]) -> DateOrder:
    """A number over 12 can only be a day."""
    for match in numeric.values():
        if max(int(match[1]), int(match[3])) > 12:
            return "day_first" if int(match[1]) > 12 else "month_first"
    for place, match in numeric.items():
        if int(match[1]) != int(match[3]):
            message = (
                f"{match[0]!r} could have the month or the day first, and no other date settles "
                "it. Set date_order, or write the dates like 2025-03-31."
            )
            raise InvalidInput(paths[place], message)
    return "month_first"


def _from_numbers(match: re.Match[str], order: DateOrder) -> date:
    first, second, year = int(match[1]), int(match[3]), int(match[4])
    if len(match[4]) == 2:
        year = _full_year(year)
    return date(year, first, second) if order == "month_first" else date(year, second, first)


def _full_year(two_digits: int) -> int:
    return _FIRST_TWO_DIGIT_YEAR + (two_digits - _FIRST_TWO_DIGIT_YEAR) % 100


def _from_words(text: str) -> date:
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    if text.replace(".", "").isdigit() and text.count(".") < 2:  # A spreadsheet's serial number, or a year alone.
        raise ValueError(text)
    if (named := _NAMED_MONTH.fullmatch(text)) and (month := MONTHS.get((named[2] or named[3]).lower())):
        return date(int(named[5]), month, int(named[1] or named[4]))  # As brokers write it, and 20 times as quick.
    from dateutil.parser import parse

    day = parse(text, default=_BLANK, ignoretz=True).date()
    may_be_partial = day.day == _BLANK.day or day.month == _BLANK.month or day.year == _BLANK.year
    if may_be_partial and day != parse(text, default=_OTHER_BLANK, ignoretz=True).date():
        raise ValueError(text)
    return day if str(day.year) in text else day.replace(year=_full_year(day.year % 100))
