"""The lists inside a document: its states, a broker's lots, and a health policy's months."""

import re
from typing import Annotated, Any, Literal, NotRequired

from pydantic import BeforeValidator, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from reckonry.toolkit.arguments import Choice, Money, Range
from reckonry.toolkit.containers import read_container
from reckonry.toolkit.pasted_dates import MONTHS
from reckonry.toolkit.pasted_rows import is_table_text
from reckonry.toolkit.state import State
from reckonry.tools.household.boxes import Acquired
from reckonry.tools.household.broker_rows import MOST_LOTS, lots_in
from reckonry.tools.household.days import Day
from reckonry.tools.household.identity import without_identity
from reckonry.tools.household.types import GainOrLoss, PlaceName

NO_OTHER_KEYS = ConfigDict(extra="forbid")


def _term(typed: object) -> object:
    """Brokers write "Long-term", "LT" or "Short Term (covered)"."""
    found = re.match(r"(?:(s)hort|(l)ong|([sl])t?\b)", typed.strip().lower()) if isinstance(typed, str) else None
    return {"s": "short", "l": "long"}[found[found.lastindex or 0]] if found else typed


def _month(typed: object) -> object:
    start = typed.strip().lower()[:3] if isinstance(typed, str) else ""
    return MONTHS.get(start, typed)


Term = Annotated[Choice[Literal["short", "long"]], BeforeValidator(_term)]


@with_config(NO_OTHER_KEYS)
class StateRow(TypedDict):
    state: NotRequired[Annotated[State, Field(description="The state. Left out, it is the only one lived in.")]]
    income: NotRequired[Annotated[Money, Field(description="The wages or income of that state.")]]
    withheld: NotRequired[Annotated[Money, Field(description="The state income tax withheld.")]]
    locality: NotRequired[Annotated[PlaceName, Field(description="The city or county.")]]
    local_income: NotRequired[Annotated[Money, Field(description="The wages or income of that locality.")]]
    local_withheld: NotRequired[Annotated[Money, Field(description="The local income tax withheld.")]]


@with_config(NO_OTHER_KEYS)
class Lot(TypedDict, total=False):
    box_1b: Annotated[Acquired, Field(description="The date acquired, or various.")]
    box_1c: Annotated[Day, Field(description="The date on which it was sold.")]
    term: Annotated[Term, Field(description="Whether the gain is short or long term, in place of the dates.")]
    box_1d: Annotated[GainOrLoss, Field(description="The proceeds of the sale.")]
    box_1e: Annotated[Money, Field(description="Cost or other basis.")]
    box_1f: Annotated[Money, Field(description="The market discount that had accrued.")]
    box_1g: Annotated[Money, Field(description="Wash sale loss disallowed.")]


@with_config(NO_OTHER_KEYS)
class PolicyMonth(TypedDict):
    month: Annotated[int, Range(1, 12), BeforeValidator(_month), Field(description="The month, from 1 to 12.")]
    premium: NotRequired[Annotated[Money, Field(description="The enrollment premium, column A.")]]
    benchmark: NotRequired[Annotated[Money, Field(description="The second lowest cost silver plan, column B.")]]
    advance: NotRequired[Annotated[Money, Field(description="The advance payment of the credit, column C.")]]


def _objects(given: object) -> Any:
    entries = read_container("objects", given)
    if not isinstance(entries, list):
        return entries
    return [without_identity(entry) if isinstance(entry, dict) else entry for entry in entries]


def read_lots(given: object) -> Any:
    return lots_in(given) if is_table_text(given) else _objects(given)


StateRows = Annotated[list[StateRow], Field(max_length=10), BeforeValidator(_objects)]
Lots = Annotated[list[Lot], Field(max_length=MOST_LOTS), BeforeValidator(read_lots)]
PolicyMonths = Annotated[list[PolicyMonth], Field(max_length=12), BeforeValidator(_objects)]
