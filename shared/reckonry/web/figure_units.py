"""Writes a statutory table's figures with their units, which the tables' naming conventions tell."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from reckonry.toolkit.labels import label
from reckonry.toolkit.wording import dollars, number

Path = tuple[str, ...]

DOLLARS, PERCENT, BARE, YEAR = "$", "%", "bare", "year"

# The first that matches a name decides. A name that matches none leaves it to the name above, and at last to dollars.
_UNIT_BY_NAME = {
    r"^catch_up_ages?_\d|^monthly_age_|^most_a_year|_per_year$|_at_least$|^small_payments$": DOLLARS,
    r"^year_of_fra$|_exempt_by_year$|^earnings_per_dollar|^(in_steps_of|each)$": DOLLARS,
    r"percent(?!age)|^annual_(returns|inflation)$": PERCENT,
    r"^(first|last|rule|guideline|from|through|effective_from|magi_tax)_year|^born": YEAR,
    r"_(taxable|deaths)_from$|^year_not_counted": YEAR,
    r"(^|_)(ages?|aged|years|months?|hours|days?|tier)(_|$)|_payments$|min_children$|^limit_multiple|times_rate$": BARE,
    r"^(cpi_|divisor_|period_life|extra_exemptions)|^disagreements$": BARE,
}
_PROBABLY_COUNTS = range(1, 6)
_NEVER_COUNTS = {"base_tax", "tax_table_rows", "by", "to"}
_A_PERCENT = re.compile(r"^(percent_of_income|credit_percent)$")
_COUNTED = re.compile(r"children|dependents")
_MEASURED_ON = ("over", "up_to", "start", "step")
_UNIT_OF_STEP = {"dollars": DOLLARS, "dollars_each": DOLLARS, "amount": DOLLARS, "cap": DOLLARS}
_IDENTIFIER = re.compile(r"[a-z][a-z\d]*([_.][a-z\d]+)+")


def written(value: Any, path: Path, stated: Mapping[str, str] | None = None) -> Any:
    """The same shape, with text for every figure. `stated` holds the units that an enclosing rule gives by name."""
    stated = stated or {}
    match value:
        case dict():
            stated = {**stated, **_stated_by(value)}
            return {key: written(part, (*path, key), stated) for key, part in value.items()}
        case list():
            return [written(part, path, stated) for part in value]
        case None:
            return "—"
        case bool():
            return "Yes" if value else "No"
        case int() | float():
            return _with_unit(value, _unit(value, path, stated))
    if path[-1].endswith("percent_fraction"):
        return f"{value} of 1%"
    return label(value.replace(".", ": ")) if _IDENTIFIER.fullmatch(value) else value


def _stated_by(rule: dict[str, Any]) -> dict[str, str]:
    """A state's scale or phase-out says what it is measured on, and what it gives or takes off."""
    if not isinstance(on := rule.get("on"), str):
        return {}
    measure = BARE if _COUNTED.search(on) else PERCENT if on.startswith("percent") else DOLLARS
    step = _UNIT_OF_STEP.get(rule.get("gives") or rule.get("unit") or "amount", PERCENT)
    floor = PERCENT if rule.get("unit") == "points" else DOLLARS
    return dict.fromkeys(_MEASURED_ON, measure) | {"value": step, "by": step, "floor": floor}


def _unit(value: float, path: Path, stated: Mapping[str, str]) -> str:
    for name in reversed(path):
        if name in stated:
            return stated[name]
        found = next((unit for pattern, unit in _UNIT_BY_NAME.items() if re.search(pattern, name)), None)
        if found:
            return found
        if name in ("amount", "cap") and path[-2:-1] and _A_PERCENT.search(path[-2]):
            return PERCENT
        if name in ("amount", "cap", "base_tax", *_MEASURED_ON):
            break
    return BARE if value in _PROBABLY_COUNTS and _NEVER_COUNTS.isdisjoint(path) else DOLLARS


def _with_unit(value: float, unit: str) -> str:
    if unit == DOLLARS:
        return f"${number(value)}" if 0 < value < 1 and round(value, 2) != value else dollars(Decimal(str(value)))
    return str(value) if unit == YEAR else number(value) + ("%" if unit == PERCENT else "")
