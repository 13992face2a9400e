"""The arguments that name a city or county, their refusals, and what an answer says about local tax."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from reckonry.engines.household import Home
from reckonry.engines.tax.local.places import UnknownLocality, locality_of, uncited_table
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.arguments import Label, Range
from reckonry.toolkit.depends_on import Otherwise, Unstated
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.summary import Caveat
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import percent

if TYPE_CHECKING:
    from reckonry.tools.household.facts import HouseholdFacts

_WITH_LOCAL_TAX_NOT_HELD = ("IA", "KS", "WV")
"""School surtaxes, taxes on interest and dividends, and city fees on workers."""
_LARGEST_TAXING_CITY = {
    "AL": "Birmingham",
    "DE": "Wilmington",
    "KY": "Louisville",
    "MI": "Detroit",
    "MO": "Kansas City",
    "NY": "New York City",
    "OH": "Columbus",
    "OR": "Portland",
    "PA": "Philadelphia",
}

STATE_TAX = "State and local tax"
"""The label under which a summary watches it."""

Locality = Annotated[
    Label | None,
    Field(description="The city or county lived in, for its income tax."),
]
LocalRate = Annotated[
    Annotated[Decimal, Range(0, 20, decimal_below=0.1)] | None,
    Field(description="The local income tax rate, for a city or county that is not held."),
]


def state_is_required(values: Mapping[str, Any]) -> dict[str, str]:
    """For `also_required`."""
    has_place = values.get("locality") is not None or values.get("local_rate_percent") is not None
    return {"state": "for a local tax"} if has_place else {}


def check_locality(
    law: Law,
    call: Call,
    state: str | None,
    locality: str | None,
    own_rate: Decimal | None,
    argument: str = "locality",
    *,
    takes_a_rate: bool = True,
) -> None:
    """Refuses a name that is not held in a state that has local taxes, and warns where such taxes are not held.

    `takes_a_rate` says whether `local_rate_percent` stands beside a home's locality. It never does beside another.
    """
    if state is None or locality is None:
        return
    takes_a_rate = takes_a_rate and not argument.endswith("_locality")
    try:
        place = locality_of(law, state, locality, own_rate)
    except UnknownLocality as unknown:
        raise InvalidInput(
            argument, f"{argument}: {_refusal(STATE_NAMES[state], locality, unknown, takes_a_rate)}"
        ) from None
    if place is None and state in _WITH_LOCAL_TAX_NOT_HELD:
        message = f"No local income tax is held for {STATE_NAMES[state]}, so none was added for {locality}."
        advice = " If it has one, give its rate as local_rate_percent." if takes_a_rate else ""
        call.warn("input_unused", argument, message + advice)


def _refusal(state_name: str, typed: str, unknown: UnknownLocality, takes_a_rate: bool) -> str:
    if not (takes_a_rate or unknown.table.is_complete):
        otherwise = "For any other place, leave it out, and its tax will not be counted."
    elif unknown.table.typical_rate_percent:
        otherwise = "Name the county, or give its rate as local_rate_percent."
    elif unknown.table.is_complete:
        *others, last = [place.name for place in unknown.table.localities]
        taxing = f"{', '.join(others)} or {last}" if others else last
        otherwise = f"If it lies within {taxing}, name that. Anywhere else there has no local income tax: leave it out."
    else:
        otherwise = "For any other place, give its rate as local_rate_percent (0 if it has none)."
        if common := unknown.table.common_rate_percent:
            otherwise += f" A common rate there is {percent(common)}."
    nearest = "; ".join(unknown.nearest)
    return f"{typed!r} is not a place held for {state_name}. The nearest names: {nearest}. {otherwise}"


def unstated_locality(home: Home | None, income: Decimal, facts: "HouseholdFacts | None") -> Iterator[Unstated]:
    """The largest city that would tax this income, if the home names no place. `facts` is None for flat arguments."""
    if home is None or home.locality is not None or home.local_rate_percent is not None:
        return
    city, table = _LARGEST_TAXING_CITY.get(home.state), uncited_table(home.state)
    if city and table and income > table.without_locality_over:
        argument = "locality"
        if facts and facts.homes:
            place = max(place for place, one in enumerate(facts.homes) if one.state == home.state)
            argument = f"household.homes[{place}].locality"
        yield Unstated(argument, None, [Otherwise(city, f"you live in {city}")])


def declare_locality(home: Home | None, income: Decimal, facts: "HouseholdFacts | None", call: Call) -> None:
    """For a tool that prices pay or a gain, which no other fact that only a state asks about can move by much."""
    for fact in unstated_locality(home, income, facts):
        call.assume(fact.argument, fact.assumed, *fact.alternatives)


def local_caveats(state: str | None, locality: str | None, own_rate: Decimal | None, income: Decimal) -> list[Caveat]:
    """For a summary: what leaving the locality out has meant."""
    table = uncited_table(state) if state in STATE_NAMES and locality is None and own_rate is None else None
    if table is None:
        return []
    if table.typical_rate_percent:
        rate = percent(table.typical_rate_percent)
        text = f"Every county there taxes income. None was named, so the typical {rate} is included."
        return [Caveat(text, "locality")]
    if table.without_locality and income > table.without_locality_over:
        return [Caveat(f"No local tax is included. {table.without_locality}", "locality")]
    return []
