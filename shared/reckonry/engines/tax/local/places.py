"""Finds the locality that a person means."""

from decimal import Decimal
from functools import cache, lru_cache

from reckonry.errors import ReckonryError
from reckonry.law import Law
from reckonry.law.families import rule_years
from reckonry.law.local import Local, LocalIncomeTax, Locality
from reckonry.law.states.names import STATE_NAMES
from reckonry.law.states.optional_topics import state_topic

_MOST_SUGGESTED = 4
_SHORT_FORMS = {"saint": "st", "mount": "mt", "fort": "ft", "heights": "hts"}


class UnknownLocality(ReckonryError):
    def __init__(self, nearest: list[str], table: LocalIncomeTax) -> None:
        super().__init__(f"No such locality is held. The nearest names are {', '.join(nearest)}.")
        self.nearest = nearest
        self.table = table


def local_tables(law: Law, state: str) -> Local | None:
    """None for a state in which no local tax is held."""
    return state_topic(law, Local, state)


@cache
def uncited_table(state: str) -> LocalIncomeTax | None:
    """To see whether a state's table applies at all, which does not make it a source of the answer."""
    tables = local_tables(Law(rule_years()[-1]), state)
    return tables.local_income_tax if tables else None


def locality_of(law: Law, state: str, typed: str | None, own_rate: Decimal | None) -> Locality | None:
    """The place named, at the caller's rate if there is one; else the typical county where everyone owes."""
    tables = local_tables(law, state)
    if own_rate is not None:
        return _at_own_rate(tables.local_income_tax if tables else None, state, typed, own_rate)
    if tables is None:
        return None
    if typed is not None:
        return find_locality(tables.local_income_tax, state, typed)
    usual = uncited_table(state)
    typical = usual and usual.typical_rate_percent and tables.local_income_tax.typical_rate_percent
    return Locality("a typical county", typical) if typical else None


def held_locality(law: Law, state: str, typed: str | None) -> Locality | None:
    """None for a name that is not held."""
    tables = local_tables(law, state) if typed else None
    return _held(tables.local_income_tax, state, typed) if tables and typed else None


def _at_own_rate(table: LocalIncomeTax | None, state: str, typed: str | None, rate: Decimal) -> Locality:
    """A place that is held keeps its own base."""
    if held := _held(table, state, typed) if table and typed else None:
        return held._replace(rate_percent=rate, brackets=None, plus=None, credit_provisions=() if held.tax else None)
    return Locality(typed or "your locality", rate)


def find_locality(table: LocalIncomeTax, state: str, typed: str) -> Locality:
    """Raises `UnknownLocality`."""
    if held := _held(table, state, typed):
        return held
    from difflib import get_close_matches

    known, sought = _by_key(table), _key(typed.partition(",")[0]).replace(" ", "")
    close = get_close_matches(sought, known, _MOST_SUGGESTED) or get_close_matches(sought, known, _MOST_SUGGESTED, 0)
    raise UnknownLocality([known[spelling][0] for spelling in close], table)


@lru_cache(maxsize=256)
def _held(table: LocalIncomeTax, state: str, typed: str) -> Locality | None:
    """Reads "NYC", "City of Saint Louis", "Columbus, OH" and "Astoria, Queens".

    No word of a name is ever dropped: Long Island City is not Long Island.
    """
    known = _by_key(table)
    if whole := _named(known, state, typed):
        return whole
    parts = [part for part in typed.split(",") if _key(part) not in (state.lower(), STATE_NAMES[state].lower())]
    first, *others = [_named(known, state, part) for part in parts] or [None]
    return first if all(other is first for other in others) else None


def _named(known: dict[str, tuple[str, Locality]], state: str, typed: str) -> Locality | None:
    key = _key(typed)
    place = key.removesuffix(f" {state.lower()}").removesuffix(f" {STATE_NAMES[state].lower()}")
    spellings = [spelling.replace(" ", "") for name in (key, place) for spelling in _spellings(name)]
    return next((known[spelling][1] for spelling in spellings if spelling in known), None)


def _spellings(name: str) -> tuple[str, ...]:
    if name.startswith("city of "):
        return name.removeprefix("city of ") + " city", name.removeprefix("city of ")
    if name.startswith("county of "):
        return (name.removeprefix("county of ") + " county",)
    return name, name.removesuffix(" co") + " county"


@lru_cache(maxsize=1024)
def _by_key(table: LocalIncomeTax) -> dict[str, tuple[str, Locality]]:
    """Each name as it is written, with its place."""
    places = (*table.localities, *map(Locality, table.untaxed))
    return {_key(name).replace(" ", ""): (name, place) for place in places for name in (place.name, *place.also_called)}


def _key(name: str) -> str:
    words = "".join(letter if letter.isalnum() else " " for letter in name.lower()).split()
    return " ".join(_SHORT_FORMS.get(word, word) for word in words)
