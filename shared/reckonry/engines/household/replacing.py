"""A quicker `_replace` for the wide records, which a search copies thousands of times with a few fields changed."""

from collections.abc import Callable, Sequence
from typing import Any


def replace_by_place(fields: Sequence[str]) -> Callable[..., Any]:
    """A named tuple's own goes through every field, and this through only those that change."""
    places = {name: place for place, name in enumerate(fields)}

    def replace(record: tuple[Any, ...], /, **changes: Any) -> tuple[Any, ...]:
        values = list(record)
        for name, value in changes.items():
            values[places[name]] = value
        return tuple.__new__(type(record), values)

    return replace
