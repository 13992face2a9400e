"""The lots that are held in a taxable account: a list, or a broker's file of them as it was saved."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from reckonry.engines.household.lots import WASH_SALE_DAYS, Lot
from reckonry.engines.household.sales import is_long_term
from reckonry.toolkit.arguments import Arguments, Label, Money, Range
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.pasted_rows import PastedRows, is_table_text
from reckonry.tools.household.boxes import Acquired
from reckonry.tools.household.broker_rows import MOST_CHARACTERS, MOST_LOTS, NOTHING
from reckonry.tools.household.rows import Term

_TABLE = PastedRows(
    {
        "value": ("Market value", "Current value", "Value", "Mkt val", "Total value", "Est. market value"),
        "basis": ("Cost basis", "Cost basis total", "Total cost", "Total cost basis", "Adjusted cost basis", "Cost"),
        "acquired": ("Date acquired", "Acquired date", "Open date", "Acquisition date", "Purchase date", "Date"),
        "symbol": ("Symbol/CUSIP", "Ticker", "Security", "Investment", "Fund", "Description", "Name", "Label"),
        "shares": ("Quantity", "Qty", "Units"),
        "term": ("Holding period", "Short/long", "Long/short"),
        "keep": ("Do not sell",),
        "account": ("Account name", "Account type"),
    },
    most_characters=MOST_CHARACTERS,
    has_notes=True,
)
# Schwab saves a file for each security, and names it only in the title.
_TITLE = re.compile(r'^[\ufeff" ]{0,4}([^\s",;]{1,12}) Lot Details\b(.*)', re.MULTILINE)
_SHELTERED = re.compile(r"\b(ira|roth|hsa|health savings|40[13] ?\(?[kb]|457|529)\b", re.IGNORECASE)


class Holding(Arguments):
    symbol: Label | None = Field(None, description="The ticker or name. Lots with none are taken to be one security.")
    shares: Annotated[Decimal, Range(0, 1_000_000_000)] | None = Field(None, description="The number of shares.")
    acquired: Acquired | None = Field(
        None, description="The day of the purchase, or inherited. This or term is needed."
    )
    term: Term | None = Field(None, description="Whether it has been held for over a year, as the broker has it.")
    value: Money = Field(description="What the whole lot is worth now.")
    basis: Money = Field(description="What the whole lot cost, as the broker has it.")
    keep: bool | None = Field(
        None, description="Whether it is not to be sold, as in an IRA. Its purchase can still make a wash sale."
    )


def _from_text(given: object) -> object:
    if not is_table_text(given):
        return given
    if len(given) > MOST_CHARACTERS:
        raise ValueError(f"is longer than {MOST_CHARACTERS:,} characters")
    first, *files = _TITLE.split(re.sub(r"\r\n?", "\n", given))
    rows = list(_rows(first)) if "value" in first.lower() or not files else []
    for symbol, account, text in zip(files[::3], files[1::3], files[2::3], strict=True):
        rows += _rows(text, symbol=symbol, account=account)
    return rows


def _rows(text: str, **of_all: str) -> Iterator[dict[str, object]]:
    """Without the rows of cash and of totals, which have no date. An account's name or number is never kept."""
    rows = _TABLE.read(text, ("value", "basis"))
    for cells in rows:
        row = of_all | {key: cell for key, cell in cells.items() if cell.lower() not in NOTHING}
        is_undated = not row.keys() & {"acquired", "term"}
        name = row.get("symbol" if is_undated else "acquired", "")
        if "total" in name.lower() or (is_undated and "basis" not in row):
            continue
        is_sheltered = _SHELTERED.search(row.pop("account", ""))
        yield {**row, "keep": True} if is_sheltered else dict(row)


Holdings = Annotated[list[Holding], Field(min_length=1, max_length=MOST_LOTS), BeforeValidator(_from_text)]


def lots_of(holdings: Sequence[Holding], on: date, argument: str) -> list[Lot]:
    """As they would stand in a sale on that day. One that is bought later cannot be sold, but can make a wash sale."""
    lots = []
    for place, held in enumerate(holdings):
        day = held.acquired if isinstance(held.acquired, date) else None
        if not (day or held.term or held.acquired == "inherited"):
            path = f"{argument}[{place}].acquired"
            message = "is required: send the day of the purchase, or term. A broker's list of positions has neither"
            raise InvalidInput(path, f"{path} {message}, so save its list of lots, or cost basis.")
        # The broker's word can only lengthen the time, as a wash sale or a gift does.
        is_long = held.term == "long" or held.acquired == "inherited" or bool(day and is_long_term(day, on))
        lots.append(
            Lot(
                place=place,
                value=held.value,
                basis=held.basis,
                is_long_term=is_long,
                security=(held.symbol or "").upper(),
                acquired=day,
                is_recent=bool(day and abs((on - day).days) <= WASH_SALE_DAYS),
                can_be_sold=bool(held.value) and not held.keep and (day or on) <= on,
            )
        )
    return lots
