"""Tries each fact that nobody gave the other way, and tells the caller of those that change the answer."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import Any, NamedTuple, NotRequired

from typing_extensions import TypedDict

from reckonry.toolkit.summary import Figure, Summary
from reckonry.toolkit.wording import whole_dollars

# An alternative matters when it moves the headline by a tenth, and by so many dollars or, for odds, points.
_LEAST_SHARE = 0.1
_LEAST_DOLLARS = 500
_LEAST_POINTS = 5


class Otherwise(NamedTuple):
    """A plausible alternative to a fact that was assumed."""

    value: Any
    """As a caller would send it."""
    supposing: str
    """A clause to follow "If": "you have a retirement plan at work"."""
    also: Mapping[str, Any] = MappingProxyType({})
    """Other arguments that must change with it, by path."""


class Unstated(NamedTuple):
    """A fact that the answer needed and nobody gave."""

    argument: str
    assumed: Any
    alternatives: Iterable[Otherwise]


class Dependency(TypedDict):
    argument: str
    assumed: Any
    otherwise: Any
    also: NotRequired[dict[str, Any]]
    supposing: str
    answer: str
    decision: NotRequired[str]


class _Trial(NamedTuple):
    fact: Unstated
    otherwise: Otherwise
    figure: Figure
    """The one that moved most, or the headline if the verdict flips."""
    flips: bool
    decision: str
    moves: float
    """0 unless it is enough to matter."""


def weigh(
    summary: Summary, facts: Iterable[Unstated], summary_with: Callable[[Mapping[str, Any]], Summary | None]
) -> tuple[Summary, list[Dependency]]:
    """The summary as it should be shown, and the facts that it depends on, largest first.

    `summary_with` answers again with some arguments changed, or gives None if they cannot be.
    """
    mattering, idle = [], set()
    for fact in facts:
        others = [
            (otherwise, other)
            for otherwise in fact.alternatives
            if otherwise.value != fact.assumed
            and (other := summary_with({**otherwise.also, fact.argument: otherwise.value}))
        ]
        if not others:
            continue
        largest = max((_compared(fact, otherwise, summary, other) for otherwise, other in others), key=_size)
        if largest.flips or largest.moves:
            mattering.append(largest)
        elif all(_outcome(other) == _outcome(summary) for _, other in others):
            idle.add(fact.argument)
    found = [_dependency(trial) for trial in sorted(mattering, key=_size, reverse=True)]
    caveats = [caveat for caveat in summary.caveats if caveat.argument not in idle]
    verdict = f"{summary.verdict} {in_words(found[0])}".lstrip() if found else summary.verdict
    return summary._replace(verdict=verdict, caveats=caveats), found


def in_words(dependency: Dependency) -> str:
    return f"If {dependency['supposing']}, {dependency.get('decision', 'the answer changes')} ({dependency['answer']})."


def _compared(fact: Unstated, otherwise: Otherwise, summary: Summary, other: Summary) -> _Trial:
    moved = [
        (_move(summary.dollars, other.dollars, _LEAST_DOLLARS), other.headline),
        (_move(summary.percent, other.percent, _LEAST_POINTS), other.headline),
    ]
    for label, amount in summary.watched.items():
        if (changed := other.watched.get(label)) is not None:
            moved.append((_move(amount, changed, _LEAST_DOLLARS), Figure(label, whole_dollars(changed))))
    moves, figure = max(moved, key=lambda pair: pair[0])
    flips = other.decision != summary.decision
    return _Trial(fact, otherwise, other.headline if flips else figure, flips, other.decision, moves)


def _move(before: float | Decimal | None, after: float | Decimal | None, least: int) -> float:
    if before is None or after is None:
        return 0
    move = abs(float(after) - float(before))
    return move if move >= max(least, _LEAST_SHARE * abs(float(before))) else 0


def _size(trial: _Trial) -> tuple[bool, float]:
    return trial.flips, trial.moves


def _outcome(summary: Summary) -> object:
    return summary.headline, summary.decision, summary.dollars, summary.watched


def _dependency(trial: _Trial) -> Dependency:
    label, value, _ = trial.figure
    dependency: Dependency = {
        "argument": trial.fact.argument,
        "assumed": trial.fact.assumed,
        "otherwise": trial.otherwise.value,
        "supposing": trial.otherwise.supposing,
        "answer": f"{label} {value}" if label.endswith((" by", " in")) else f"{label}: {value}",
    }
    if trial.otherwise.also:
        dependency["also"] = dict(trial.otherwise.also)
    if trial.flips and trial.decision:
        dependency["decision"] = trial.decision
    return dependency
