"""A tool's one declaration, and what it may record while it runs."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

from reckonry.toolkit.arguments import Arguments
from reckonry.toolkit.depends_on import Otherwise, Unstated
from reckonry.toolkit.paths import overlap
from reckonry.toolkit.summary import Summary

A = TypeVar("A", bound=Arguments)
R = TypeVar("R")


class Citation(Hashable, Protocol):
    """A table that an engine read."""

    @property
    def uri(self) -> str: ...

    @property
    def provenance(self) -> dict[str, str]:
        """`table`, `source`, `source_url`, `last_verified` and `status`."""


@dataclass(slots=True)
class Call:
    """One call's surroundings, and what the envelope must disclose about it."""

    now: datetime
    base_url: str
    spend: Callable[[int], None] | None = None
    """Counts this call as so many of the caller's allowance, or raises. None where nothing is metered."""
    rule_year: int | None = None
    """Set by tools that read law. The others answer for the current year."""
    inputs: dict[str, Any] = field(default_factory=dict)
    """The arguments as the answer will echo them."""
    citations: list[Citation] = field(default_factory=list)
    warnings: list[dict[str, str]] = field(default_factory=list)
    late_defaults: dict[str, tuple[Any, str]] = field(default_factory=dict)
    unstated: dict[str, Unstated] = field(default_factory=dict)
    trial: bool = False
    """Whether this run only tries an alternative, so that nothing but its headline and decision will be read."""
    wanted: tuple[str, ...] | None = None
    """The paths of the result that will be read, if only some will. There is then no summary and no `depends_on`."""
    kept: dict[Hashable, Any] = field(default_factory=dict)
    """Shared with this call's trials, for work that they need not repeat."""
    unechoed: set[str] = field(default_factory=set)

    def wants(self, *paths: str) -> bool:
        """Whether any of these parts of the result will be read. A trial reads only what its headline needs."""
        return not self.trial and (self.wanted is None or overlap(self.wanted, paths))

    def warn(self, code: str, argument: str, message: str) -> None:
        self.warnings.append({"code": code, "argument": argument, "field": argument, "message": message})

    def default(self, argument: str, value: Any, note: str, *, echo: bool = True) -> None:
        """Report a default that the schema cannot hold because it is only known at run time.

        `argument` may be a path, as `people[0].final_age`. Without `echo` it stays out of `inputs`: that is for a
        value which the tool chose, where sending it back would ask another question.
        """
        if not echo:
            self.unechoed.add(argument)
        self.late_defaults[argument] = (value, note)

    def assume(self, argument: str, assumed: Any, *alternatives: Otherwise) -> None:
        """Declare a fact that nobody gave. The tool is run again with each alternative, for `depends_on`."""
        self.unstated[argument] = Unstated(argument, assumed, alternatives)


@dataclass(frozen=True, slots=True, eq=False)
class Tool(Generic[A, R]):
    """All that REST, MCP, stdio, the command line, OpenAPI, the manifest and the manual need to know."""

    name: str
    title: str
    description: str
    """For a model choosing a tool: when to use this one, and which neighbour to use otherwise."""
    arguments: type[A]
    result: type[R]
    """A `TypedDict` in snake_case. The envelope builder adds `warnings` and `assumptions`."""
    run: Callable[[A, Call], R]
    summarize: Callable[[A, R], Summary]
    example: dict[str, Any]
    """Arguments for the function's event, the page's form and the reference."""
    common: tuple[str, ...] = ()
    """Where the whole schema is too long to list, the arguments that most calls need, beyond the required ones."""
    series: Callable[[A, R], dict[str, Any]] | None = None
    """What a view draws that the result lacks."""
    series_is_costly: bool = False
    """Whether the series is left out of a model's call, for the view to ask for when there is one."""
    costliest: Callable[[], dict[str, Any]] | None = None
    """The valid arguments that take longest, where the example is not typical of them. The benchmark times both."""
    weight: Callable[[A], int] | None = None
    """How many calls of an allowance these arguments cost, where that can be more than one."""
    timeout_seconds: int = 10
    lists_assumptions: bool = True
    engine_version: str = "1.0.0"
    verified: str = "2027-01-01"
    """When the method and its sources were last checked."""


AnyTool = Tool[Any, Any]
