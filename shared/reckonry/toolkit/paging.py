"""Keeps an answer within what a chat host passes to a model, by giving its longest tables a page at a time."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import Any

import orjson

from reckonry.toolkit.envelope_shape import PagedTable, Paging
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.paths import with_value

Json = dict[str, Any]

_MOST_COMPACT = 22_500  # Under 25,000 characters, even if a host writes the JSON again with spaces.
_FOR_THE_NOTICE = 600
_LEAST_FOR_TABLES = 4_000
_MOST_SOURCES = 3
_NEVER_PAGED = ("warnings", "depends_on")


def fits(written: bytes) -> bool:
    return len(written) <= _MOST_COMPACT


def page_of(envelope: Json, page: int) -> Json:
    """Short tables are whole on every page, and the long ones share the room that is left equally."""
    if _size(envelope) > _MOST_COMPACT:
        envelope = envelope | {"provenance": _by_resource(envelope["provenance"])}
    tables, bare = dict(_tables(envelope["result"], "")), _without_its_grounds(envelope)
    on_first = _rows_that_fit(envelope, tables)
    on_later = _rows_that_fit(bare, {path: tables[path] for path in on_first})
    later = {path: on_later.get(path, len(tables[path])) for path in on_first}
    pages = 1 + max((ceil((len(tables[path]) - on_first[path]) / later[path]) for path in on_first), default=0)
    if page > pages:
        raise InvalidInput("page", f"page: {page} is past the last page, which is {pages}. Send 0 for every row.")
    if pages == 1:
        return envelope
    envelope = envelope if page == 1 else bare
    result, shown = envelope["result"], []
    for path, length in on_first.items():
        start, stop = 0 if page == 1 else length + (page - 2) * later[path], length + (page - 1) * later[path]
        rows = tables[path][start:stop]
        result = with_value(result, path, rows)
        shown.append(PagedTable(path=path, first_row=start + 1, rows=len(rows), of=len(tables[path])))
    more = f"Call again with page: {page + 1} for the next, or page: 0 for all." if page < pages else "It is the last."
    note = f"The long tables hold only some of their rows: this is page {page} of {pages}. {more}"
    note += " The sources, assumptions and caveats are on page 1." if page > 1 else ""
    return {"paging": Paging(page=page, pages=pages, tables=shown, note=note), **envelope, "result": result}


def _without_its_grounds(envelope: Json) -> Json:
    """They can fill most of a page, and whoever asks for a later one has read them."""
    result = envelope["result"] | ({"assumptions": {}} if "assumptions" in envelope["result"] else {})
    summary = envelope["summary"] | {"figures": [], "caveats": []}
    return envelope | {"summary": summary, "result": result, "sources": [], "source_links": [], "provenance": []}


def _rows_that_fit(envelope: Json, tables: dict[str, list[Json]]) -> dict[str, int]:
    """For each of `tables` that has to be cut."""
    sizes, over = {path: _size(rows) for path, rows in tables.items()}, _size(envelope) - _MOST_COMPACT
    share = _fair_share(sorted(sizes.values()), max(sum(sizes.values()) - over - _FOR_THE_NOTICE, _LEAST_FOR_TABLES))
    return {
        path: max(share // (1 + max(map(_size, tables[path]))), 1)
        for path, size in sizes.items()
        if over > 0 and size > share
    }


def _tables(holder: Json, prefix: str) -> Iterator[tuple[str, list[Json]]]:
    for name, value in holder.items():
        if isinstance(value, dict):
            yield from _tables(value, f"{prefix}{name}.")
        elif isinstance(value, list) and value[1:] and isinstance(value[0], dict) and name not in _NEVER_PAGED:
            yield prefix + name, value


def _fair_share(ascending: list[int], room: int) -> int:
    """The most that any one table may take, so that together they fill the room."""
    for place, size in enumerate(ascending):
        if size > (share := room // (len(ascending) - place)):
            return share
        room -= size
    return _MOST_COMPACT


def _by_resource(provenance: list[Json]) -> list[Json]:
    """The tables of one resource and status as one entry. The resource's page links each to its own source."""
    groups = defaultdict(list)
    for entry in provenance:
        groups[entry["uri"], entry["status"]].append(entry)
    return [entries[0] if len(entries) == 1 else _together(entries) for entries in groups.values()]


def _together(entries: list[Json]) -> Json:
    sources = [*dict.fromkeys(part for entry in entries for part in entry["source"].split("; "))]
    more = f", and {len(sources) - _MOST_SOURCES} more on its page" if len(sources) > _MOST_SOURCES else ""
    return {name: value for name, value in entries[0].items() if name != "table"} | {
        "source": "; ".join(sources[:_MOST_SOURCES]) + more,
        "last_verified": min(entry["last_verified"] for entry in entries),
    }


def _size(value: object) -> int:
    return len(orjson.dumps(value))
