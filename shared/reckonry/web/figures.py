"""Lays out a statutory table for reading, once its figures are written: whatever is regular becomes a table."""

from typing import Any, NamedTuple

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.labels import label
from reckonry.toolkit.wording import count, dollars

_CHILDREN = ("No children", "1 child", "2 children", "3 or more children")
_QUARTERS = ("1st quarter", "2nd quarter", "3rd quarter", "4th quarter")
# What each place in a list stands for, by the list's own name or its table's.
_PLACES = {
    "by_children": _CHILDREN,
    "earned_income_credit": _CHILDREN,
    "earned_income_credit_schedule": _CHILDREN,
    "by_exemptions": (*(count(n, "exemption") for n in range(1, 6)), "6 or more"),
    "optional_sales_tax_tables": (*(f"Family of {n}" for n in range(1, 6)), "6 or more"),
    "underpayment_rates": _QUARTERS,
    "earlier_underpayment_rates": _QUARTERS,
}
_KEYED_BY_INCOME = ("optional_sales_tax_tables",)
_RANGES = ("child_ages", "born")
_LONGEST_WORD_IN_A_RUN = 30
_SHORTEST_LIST_BY_AGE = 60
_PLAIN_NAMES = {
    "line": "Counts as",
    "of": "Applies to",
    "on": "Measured on",
    "by": "Reduction for each step",
    "per": "For each",
    "other": "All others",
    "text": "What is left out",
    "when": "Matters with",
    "statuses": "Only for",
    "scheduled": "Enacted for later years",
}
# The cell that tells a row from its neighbours, and how the row is then named.
_ROW_NAMES = {
    "name": "{}",
    "tier": "Tier {}",
    "rate_percent": "{} bracket",
    "from_percent_of_poverty": "From {} of the poverty line",
    "born_from": "Born from {}",
    "born_through": "Born through {}",
    "over": "Over {}",
}


class Block(NamedTuple):
    kind: str
    """`pairs`, `series` (by year or age), `run` (a paragraph), `list` or `table`, whose first row is its head."""
    title: str
    rows: list[list[str]]


def name_of(key: str) -> str:
    """A figure shows its own unit, so its name need not end in one."""
    return STATE_NAMES.get(key) or _PLAIN_NAMES.get(key) or label(key.removesuffix("_percent"))


def row_name(rows: list[Any], index: int, *names: str) -> str:
    """`names` are the list's own and its table's."""
    row = rows[index]
    if places := _places(rows, *names):
        return places[index]
    if isinstance(row, dict) and (key := next((key for key in _ROW_NAMES if key in row), None)):
        return _ROW_NAMES[key].format(in_a_line(row[key]))
    return f"Age {index}" if _is_by_age(rows) else f"No. {index + 1}"


def _places(value: Any, *names: str) -> tuple[str, ...]:
    known = (_PLACES[name] for name in names if name in _PLACES and isinstance(value, list))
    return next((places for places in known if len(places) == len(value)), ())


def _spelled_out(value: Any, name: str, table: str) -> Any:
    """With a name for each place in a list that has a meaning."""
    if places := _places(value, name, table):
        return dict(zip(places, value, strict=True))
    if name in _RANGES and _holds(value, str):
        return " to ".join(dict.fromkeys(value))
    if isinstance(value, list):
        return [_spelled_out(part, "", "") for part in value]
    if not isinstance(value, dict):
        return value
    return {_key(key, table): _spelled_out(part, key, table) for key, part in value.items()}


def _key(key: str, table: str) -> str:
    return f"Income from {dollars(int(key))}" if table in _KEYED_BY_INCOME and key.isdecimal() else key


def in_a_line(value: Any) -> str:
    match value:
        case list():
            return "; ".join(map(in_a_line, value))
        case dict():
            return ", ".join(f"{name_of(name)}: {in_a_line(item)}" for name, item in value.items())
    return str(value)


def layout(data: dict[str, Any], table: str = "") -> list[Block]:
    return _blocks(_spelled_out(data, "", table), "")


def _blocks(data: dict[str, Any], title: str) -> list[Block]:
    """The plain entries together, then a block or more for each of the others."""
    if len(data) > 1 and all(map(_is_record, data.values())) and len({tuple(row) for row in data.values()}) == 1:
        return [_table(title, [{"": name_of(key)} | row for key, row in data.items()])]
    if data and all(map(_is_by_age, data.values())):
        return [_by_age(title, data)]
    plain = [[name_of(key), in_a_line(value)] for key, value in data.items() if _is_plain(value)]
    blocks = [Block("series" if plain[0][0][0].isdecimal() else "pairs", title, plain)] if plain else []
    for key, value in data.items():
        subtitle = f"{title}: {name_of(key)}" if title else name_of(key)
        if isinstance(value, dict):
            blocks += _blocks(value, subtitle)
        elif _is_by_age(value):
            blocks.append(Block("series", f"{subtitle}, by age", [[str(age), cell] for age, cell in enumerate(value)]))
        elif _holds(value, dict) and any(len(row) > 1 for row in value):
            blocks += _records(subtitle, value)
        elif not _is_plain(value) and _holds(value, str) and max(map(len, value)) <= _LONGEST_WORD_IN_A_RUN:
            blocks.append(Block("run", subtitle, [value]))
        elif not _is_plain(value):
            blocks.append(Block("list", subtitle, [[in_a_line(item)] for item in value]))
    return blocks


def _records(title: str, records: list[dict[str, Any]]) -> list[Block]:
    """What is too much for one cell follows the table, under its row's name."""
    rows = [{key: cell if _is_plain(cell) else "See below" for key, cell in record.items()} for record in records]
    blocks = [_table(title, rows)]
    for index, record in enumerate(records):
        name = title if len(records) == 1 else f"{title}: {row_name(rows, index)}"
        blocks += _blocks({key: cell for key, cell in record.items() if not _is_plain(cell)}, name)
    return blocks


def _holds(value: Any, kind: type) -> bool:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)


def _is_by_age(value: Any) -> bool:
    return _holds(value, str) and len(value) >= _SHORTEST_LIST_BY_AGE and not value[-1][:1].isalpha()


def _is_plain(value: Any) -> bool:
    return isinstance(value, str) or (_holds(value, str) and len(in_a_line(value)) < 120 and not _is_by_age(value))


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_plain, value.values()))


def _by_age(title: str, lists: dict[str, list[str]]) -> Block:
    """Lists under ages, as in the joint life table, are rows. Any others are columns beside the age."""
    if all(map(str.isdecimal, lists)):
        return _table(
            title, [{"Age": key} | {str(at): cell for at, cell in enumerate(row)} for key, row in lists.items()]
        )
    ages = range(max(map(len, lists.values())))
    return _table(
        title, [{"Age": str(age)} | {key: row[age] for key, row in lists.items() if row[age:]} for age in ages]
    )


def _table(title: str, records: list[dict[str, Any]]) -> Block:
    columns = dict.fromkeys(column for record in records for column in record)
    rows = [[in_a_line(record.get(column, "—")) for column in columns] for record in records]
    return Block("table", title, [[*map(name_of, columns)], *rows])
