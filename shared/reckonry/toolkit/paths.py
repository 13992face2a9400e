"""Reaching into arguments and results by a path, written `people[0].final_age` or `people.0.final_age`."""

import copy
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

Steps = Sequence[str | int]


@lru_cache(maxsize=1024)
def steps_of(path: str) -> Steps:
    names = path.replace("[", ".").replace("]", "").split(".")
    return tuple(int(name) if name.isdecimal() else name for name in names)


def path_of(steps: Iterable[str | int]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")


def value_at(holder: Any, path: str) -> Any:
    """None where a step on the way is absent."""
    for step in steps_of(path):
        if isinstance(holder, list | tuple) and isinstance(step, int):
            holder = holder[step] if step < len(holder) else None
        else:
            holder = holder.get(str(step)) if isinstance(holder, dict) else None
    return holder


@lru_cache(maxsize=256)
def overlap(some: tuple[str, ...], others: tuple[str, ...]) -> bool:
    """Whether a path of either is, or lies under, one of the other."""
    pairs = (zip(steps_of(one), steps_of(other), strict=False) for one in some for other in others)
    return any(all(own == theirs for own, theirs in pair) for pair in pairs)


def with_value(holder: Any, path: str, value: Any) -> Any:
    """A copy that shares all but the way to `path`. An absent object on the way is made, but never a list's entry."""
    return _with_value(holder, steps_of(path), value)


def _with_value(holder: Any, steps: Steps, value: Any) -> Any:
    step, rest = steps[0], steps[1:]
    changed = copy.copy(holder)
    if rest:
        made = isinstance(holder, dict) and holder.get(step) is None and isinstance(rest[0], str)
        value = _with_value({} if made else holder[step], rest, value)
    changed[step] = value
    return changed
