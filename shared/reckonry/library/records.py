"""An answer as one flat record, whose columns are the result's paths: `state_tax.income_tax`, `moves.0.saving`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from reckonry.aliases.short_routes import ALIASES
from reckonry.library.calling import tool_behind
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.errors import InvalidInput, ToolError
from reckonry.toolkit.paths import Steps, steps_of, value_at

Record = dict[str, Any]

ERROR = "error"

# The working behind a figure, a row for each line or period, would bury the figures. It is given only when asked for.
_WORKING = re.compile(r"(.*_)?(lines|parts|schedule|stub|by_.*)")
# The notes say these in sentences, and a changed household is an input.
_NOT_FIGURES = frozenset({"assumptions", "depends_on", "household", "spouse_household", "warnings"})
_OF_THE_WHOLE_ANSWER = frozenset({"headline", "verdict", "notes", "depends_on"})
_SCALARS = frozenset({str, int, float, bool, type(None)})


class Layout:
    def __init__(self, name: str, columns: Sequence[str]) -> None:
        """Raises `InvalidInput` for a column that no answer of this tool has."""
        asked = [steps_of(column.removeprefix("result.")) for column in columns]
        if columns:
            _check_columns(name, asked)
        self._columns = tuple(".".join(map(str, steps)) for steps in asked)
        is_module = name in ALIASES and ALIASES[name].module
        needs_all = any(step in _OF_THE_WHOLE_ANSWER or _is_twin(str(step)) for steps in asked for step in steps)
        self.wanted = None if is_module or needs_all else self._columns or None
        """For `Call`, so that what no column shows is not worked out."""

    def flatten(self, envelope: dict[str, Any]) -> Record:
        """Warnings are never left out, whatever columns were asked for."""
        summary, result = envelope["summary"], envelope["result"]
        record: Record = {}
        said = {"headline": summary["headline"]["value"], "verdict": summary["verdict"]}
        notes = {"notes": " ".join([caveat["text"] for caveat in summary["caveats"]])}
        if self._columns:
            everything = said | notes | result
            for column in self._columns:
                if (part := value_at(everything, column)) is not None:
                    _spread(column, part, record)
        else:
            record |= said
            _spread_object("", result, record)
            record |= notes
        record["warnings"] = " ".join([warning["message"] for warning in result.get("warnings", ())])
        return record


def record_of(kept: dict[str, Any], figures: Callable[[], Record]) -> Record:
    """No row stops the others, even one that meets a fault of ours."""
    try:
        found = {ERROR: None, **figures()}
    except ToolError as refusal:
        found = {ERROR: refusal.message}
    except Exception as fault:
        found = {
            ERROR: f"This row met a fault of ours ({type(fault).__name__}). Call the tool on it alone to see where."
        }
    return beside_kept(kept, found)


def beside_kept(kept: dict[str, Any], found: Record) -> Record:
    """A kept column gives way to a result of its name, and so cannot pass for one."""
    return {f"kept.{name}" if name in found else name: cell for name, cell in kept.items()} | found


def _check_columns(name: str, wanted: Sequence[Steps]) -> None:
    from reckonry.aliases.published_schemas import result_schema

    whole = result_schema(load_tool(tool_behind(name)))["properties"]
    module = name in ALIASES and ALIASES[name].module
    of_module = whole["modules"]["properties"][module]["properties"] if module else {}
    for steps in wanted:
        schema: dict[str, Any] = {"properties": {"headline": {}, "verdict": {}, "notes": {}, **whole, **of_module}}
        for step in steps:
            if "properties" in schema and step not in schema["properties"]:
                some = ", ".join(key for key in schema["properties"] if not _is_twin(key))
                raise InvalidInput("columns", f"The result of {name} has no '{step}' there. It has: {some}.")
            schema = schema["properties"][step] if "properties" in schema else schema.get("items", {})


def _spread(path: str, value: Any, record: Record) -> None:
    if isinstance(value, dict):
        _spread_object(f"{path}.", value, record)
    elif not isinstance(value, list | tuple):
        record[path] = value
    elif all(type(entry) is str for entry in value):
        if value:
            record[path] = "; ".join(value)
    else:
        for place, entry in enumerate(value):
            _spread(f"{path}.{place}", entry, record)


def _spread_object(prefix: str, holder: dict[str, Any], record: Record) -> None:
    for key, value in holder.items():
        if type(value) in _SCALARS:
            if not _is_twin(key):
                record[prefix + key] = value
        elif _is_usual(key, isinstance(value, dict)):
            _spread(prefix + key, value, record)


@lru_cache(maxsize=4096)
def _is_twin(key: str) -> bool:
    """A camelCase name repeats a figure for older callers."""
    return key[:1].islower() and not key.islower()


@lru_cache(maxsize=1024)
def _is_usual(key: str, is_object: bool) -> bool:
    return not (key in _NOT_FIGURES or _is_twin(key) or (not is_object and _WORKING.fullmatch(key)))
