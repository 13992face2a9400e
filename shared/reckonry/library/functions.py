"""The calculators as Python functions. They run in this process, with no server, store or network."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from reckonry.errors import ReckonryError
from reckonry.library.calling import answer_of, known_name
from reckonry.library.envelope import Envelope
from reckonry.library.records import Layout, Record, record_of
from reckonry.library.rows import RowReader
from reckonry.library.values import as_json
from reckonry.links import LOCAL_URL
from reckonry.runtime.clock import read_clock
from reckonry.toolkit.catalog import load_tool, tool_names
from reckonry.toolkit.errors import ToolError
from reckonry.toolkit.tool import Call

__all__ = ["Envelope", "ReckonryError", "ToolError", "batch", "calculators", "call"]


def calculators() -> dict[str, str]:
    """Each calculator's name, with what it answers."""
    return {name: load_tool(name).description for name in tool_names()}


def call(tool: str, /, **arguments: object) -> Envelope:
    """One answer, in the envelope that REST gives. Raises `ToolError` when the tool refuses.

    >>> answer = call("mortgage_monthly_payment", principal=300_000, annual_rate_percent=6.5, term_years=30)
    >>> answer["result"]["monthly_payment"]
    1896.2
    """
    return Envelope.of(answer_of(known_name(tool), as_json(arguments), Call(read_clock(), LOCAL_URL)).envelope)


def batch(
    tool: str, rows: Iterable[Mapping[Any, object]], /, *, keep: Sequence[str] = (), columns: Sequence[str] = ()
) -> list[Record]:
    """One flat record for each row, in order, ready for a DataFrame. A row that is refused has `error`.

    A row's keys are arguments, dotted where they are nested, and a blank is left out. `id` and the keys in `keep` are
    copied to the record. `columns` names the parts of the result that are wanted, in place of the usual ones.
    """
    name, now = known_name(tool), read_clock()
    reader, layout = RowReader(name, _listed(keep)), Layout(name, _listed(columns))

    def record(row: Mapping[Any, object]) -> Record:
        if not isinstance(row, Mapping):
            raise TypeError('Each row must be a mapping. For a DataFrame, pass frame.to_dict("records").')
        call = Call(now, LOCAL_URL, wanted=layout.wanted)
        return record_of(
            reader.kept(row), lambda: layout.flatten(answer_of(name, as_json(reader.arguments(row)), call).envelope)
        )

    return [record(row) for row in rows]


def _listed(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
