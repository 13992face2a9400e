"""A tax that has no cliffs, sampled on a grid of withdrawals by investment income.

What is approximated. The tax is a function of four amounts: withdrawals, interest, dividends and gains. The grid holds
it at lines of the first and of the sum of the other three, and is straight between them. Each point also holds what
changes when that sum is of another kind, and a path's own mix weights those.

Why these lines. Every rule is straight between its corners, so the error is 0 in a cell that has none. In a cell h wide
with a corner at which the rate changes by r, it is at most r h / 4. A state's rates change by about 2 points at a
corner, so lines $3,000 + 6% of income apart keep a year's error under $15 + 0.03% of income. The corners of the federal
brackets, where r is up to 10 points, are in `federal_curves.py` and so not here. Investment income moves less from
path to path and has fewer rules of its own, so its lines are about twice as far apart. A jump of j is spread over
its cell, an error of up to j; those of the states are in `state_cliffs.py`.

What is shared. A year tries two to four of the probes, in turn, and all ten if any has moved from the nearest year's by
a sixth of the bound that follows. A point is computed only when a path comes near it. A year borrows another's grid
when the two agree at every probe to $80 + 0.1% of income, and adds what is left of that difference, straight between
the probes. So a rule that is worth more than that at any probe gets a grid of its own, and a smaller one is followed by
the drift.

`python -m benchmarks.lifetime_accuracy` measures the whole error.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from reckonry.engines.planning.curve import FAR, Amounts, Curve, Positions

Exact = Callable[[Amounts], Amounts]
"""The tax for each row of withdrawals, interest, dividends and gains."""


def _lines(first_step: float, widening: float) -> Amounts:
    """From 0. Past $500,000, beyond which few rules have a corner, the steps widen ever faster."""
    lines = [0.0]
    while lines[-1] < 2e7:
        lines.append(lines[-1] + first_step + lines[-1] * widening * (1 + lines[-1] / 5e5))
    return np.array([*lines, FAR / 1000])


class Fineness(NamedTuple):
    withdrawals: Amounts
    investment: Amounts
    looseness: float
    """How many times the usual difference two years may have, and still share a grid."""


FINE = Fineness(_lines(3000, 0.06), _lines(4000, 0.16), 1)
COARSE = Fineness(_lines(9000, 0.2), _lines(12_000, 0.5), 5)
"""For a search, and for a call that has used up its fine samples. Each bound is three to five times as wide."""

_FIRST_GAINS = 4000.0
"""Some states exempt about this much of a year's gains, so it is sampled apart from the rest."""

_USUAL = [
    (12, 0, 0, 0),
    (22, 0, 1, 0),
    (33, 1, 1, 0),
    (50, 2, 2, 1),
    (75, 4, 3, 3),
    (110, 8, 5, 7),
    (160, 20, 10, 20),
    (300, 90, 50, 60),
]
_MOSTLY_INVESTED = [(0, 8, 5, 32), (10, 35, 20, 45)]
PROBES = 1e3 * np.array(_USUAL + _MOSTLY_INVESTED, dtype=float)
"""Each is about half as much again as the one before, so no rule that spans a wider band of income lies between two."""
_PROBED_INCOMES = PROBES.sum(axis=1)
_SAME_SHAPE = 80 + 0.001 * _PROBED_INCOMES

_BY_INCOME = np.argsort(_PROBED_INCOMES)
_SLOW_CHANGE = _SAME_SHAPE / 6


def probed_shape(exact: Exact, neighbour: Amounts | None, year: int, every: int) -> Amounts:
    """The tax at each probe. Where one in `every` has moved little from a neighbouring year, the rest move along."""
    if neighbour is not None:
        turn = _BY_INCOME[year % every :: every]
        change = exact(PROBES[turn]) - neighbour[turn]
        if (abs(change) <= _SLOW_CHANGE[turn]).all():
            return neighbour + Curve(_PROBED_INCOMES[turn], change)(_PROBED_INCOMES)
    return exact(PROBES)


_USUAL_INCOMES, _HIGH_INCOME = ((0, 45e3), (90e3, 20e3)), (1.3e6, 300e3)
"""Withdrawals and investment income at which the kinds of investment income are compared."""
_WHERE_HIGH_BEGINS = 150e3
"""Some states add a tax on gains at high incomes only."""


class _Kinds(NamedTuple):
    """Which kinds of investment income are taxed in a way of their own, and so need samples of their own."""

    gains: bool
    dividends: bool
    first_gains: bool


def _kinds_that_differ(exact: Exact, income: tuple[float, float]) -> _Kinds:
    withdrawn, investment = income
    mixes = [*(investment * np.eye(3)).tolist(), (investment - _FIRST_GAINS, 0, _FIRST_GAINS)]
    interest, dividends, gains, first_gains = exact(np.array([(withdrawn, *mix) for mix in mixes])).tolist()
    in_proportion = interest + (gains - interest) * _FIRST_GAINS / investment
    least = investment / 2000
    return _Kinds(abs(gains - interest) > least, abs(dividends - gains) > least, abs(first_gains - in_proportion) > 10)


class _Point(NamedTuple):
    """The tax with all the investment income as interest, and what changes when it is of another kind."""

    as_interest: float
    if_dividends: float = 0
    if_first_gains: float = 0
    if_more_gains: float = 0
    if_mixed: float = 0
    """At half interest, beyond the straight line. A state tax that reads the federal tax takes on its curve."""


class Grid:
    """What income adds to the tax at `origin`. `shape` is that at the probes."""

    def __init__(self, exact: Exact, origin: float, shape: Amounts, fineness: Fineness) -> None:
        self._exact, self._origin, self.shape = exact, origin, shape
        self._rows, self._columns, _ = fineness
        self._kinds_at = cache(partial(_kinds_that_differ, exact))
        width = len(self._columns)
        self._cell = np.array([[0], [1], [width], [width + 1]])
        self._points = np.full((len(_Point._fields), len(self._rows) * width), np.nan)
        self._kinds_differ = False

    def __call__(self, withdrawn: Amounts, interest: Amounts, dividends: Amounts, gains: Amounts) -> Amounts:
        investment = interest + dividends + gains
        (row, down), (column, across) = _place(withdrawn, self._rows), _place(investment, self._columns)
        corners = row * len(self._columns) + column + self._cell
        values = self._points[0].take(corners)
        if (unknown := np.isnan(values)).any():
            self._fill(np.unique(corners[unknown]).tolist())
            values = self._points[0].take(corners)
        if self._kinds_differ:
            whole = np.maximum(investment, 1)
            most_first = np.minimum(whole, _FIRST_GAINS)
            first_gains, interest_share = np.minimum(gains, most_first), interest / whole
            if_dividends, if_first_gains, if_more_gains, if_mixed = self._points[1:].take(corners, axis=1)
            values += (
                if_dividends * (dividends / whole)
                + if_first_gains * (first_gains / most_first)
                + if_more_gains * ((gains - first_gains) / np.maximum(whole - most_first, 1))
                + if_mixed * (4 * interest_share * (1 - interest_share))
            )
        near, far = values[::2] + (values[1::2] - values[::2]) * across
        added: Amounts = near + (far - near) * down
        return added

    def _fill(self, points: list[int]) -> None:
        places = (divmod(point, len(self._columns)) for point in points)
        incomes = [(self._rows.item(row), self._columns.item(column)) for row, column in places]
        mixes = [self._mixes(*income) for income in incomes]
        rows = [(income[0], *mix) for income, named in zip(incomes, mixes, strict=True) for mix in named.values()]
        taxes = iter((self._exact(np.array(rows)) - self._origin).tolist())
        for point, (_, investment), named in zip(points, incomes, mixes, strict=True):
            self._points[:, point] = _point(dict(zip(named, taxes, strict=False)), investment)
            self._kinds_differ |= len(named) > 1

    def _mixes(self, withdrawn: float, investment: float) -> dict[str, tuple[float, float, float]]:
        """The splits of this investment income that have to be sampled."""
        is_high, half = withdrawn + investment > _WHERE_HIGH_BEGINS, (investment / 2, 0.0, investment / 2)
        if not investment:
            return {"half": half}
        tried = (*_USUAL_INCOMES, _HIGH_INCOME) if is_high else _USUAL_INCOMES
        differ = _Kinds(*map(any, zip(*map(self._kinds_at, tried), strict=True)))
        if not any(differ):
            return {"half": half}
        mixes = {"interest": (investment, 0.0, 0.0), "gains": (0.0, 0.0, investment)}
        if differ.dividends:
            mixes["dividends"] = (0, investment, 0)
            if differ.first_gains:
                mixes["first_gains"] = (investment - _FIRST_GAINS, 0, _FIRST_GAINS)
        elif not is_high:
            mixes["half"] = half
        return mixes


def _point(taxes: dict[str, float], investment: float) -> _Point:
    if len(taxes) == 1:
        return _Point(taxes["half"])
    as_interest = taxes["interest"]
    more = {name: tax - as_interest for name, tax in taxes.items()}
    if_gains = more["gains"]
    if_first_gains = more.get("first_gains", if_gains * _FIRST_GAINS / investment)
    if_mixed = more.get("half", if_gains / 2) - if_gains / 2
    return _Point(as_interest, more.get("dividends", if_gains), if_first_gains, if_gains - if_first_gains, if_mixed)


class Grids:
    """All those of one call, with a count of the returns that sampling has cost it.

    As the count passes each of `limits`, the years that come after get a coarse grid, then only their own probes,
    and at last another year's.
    That bounds a call's time, whatever its states and length, and gives the nearest years of its own plan the best.
    """

    def __init__(self, limits: tuple[int, int, int]) -> None:
        self._limits, self.returns = limits, 0
        self._by_kind: defaultdict[Hashable, list[Grid]] = defaultdict(list)

    @property
    def is_spent(self) -> bool:
        return self.returns >= self._limits[-1]

    def for_year(self, kind: Hashable, exact: Exact, origin: float, shape: Amounts, *, is_rough: bool) -> "YearGrid":
        """The grid of this `kind` of year that is nearest in shape, or else a new one."""
        if self.returns >= self._limits[1]:
            return YearGrid(None, shape)
        is_coarse = is_rough or self.returns >= self._limits[0]
        fineness, grids = COARSE if is_coarse else FINE, self._by_kind[kind, is_coarse]
        distances = [(abs(shape - grid.shape) / _SAME_SHAPE).max() for grid in grids]
        if min(distances, default=np.inf) > fineness.looseness:
            grids.append(Grid(partial(self._while_affordable, exact, origin, shape), origin, shape, fineness))
            distances.append(0)
        return YearGrid(grids[distances.index(min(distances))], shape)

    def _while_affordable(self, exact: Exact, origin: float, shape: Amounts, incomes: Amounts) -> Amounts:
        """Once the call has spent all its returns, a grid's new points come from the probes."""
        return origin + YearGrid(None, shape)(*incomes.T) if self.is_spent else exact(incomes)


class YearGrid:
    """A grid, and the drift from its shape to this year's. With no grid, the drift is all of the shape."""

    def __init__(self, grid: Grid | None, shape: Amounts) -> None:
        self._grid, drift = grid, shape - grid.shape if grid else shape
        # Past the last probe a drift stays level, but a whole tax goes on at the rate between the highest two.
        rate = 0 if grid else (shape[_BY_INCOME[-1]] - shape[_BY_INCOME[-2]]) / np.ptp(_PROBED_INCOMES[_BY_INCOME[-2:]])
        self._usual_drift, self._invested_drift = (
            Curve(
                np.array([0, *_PROBED_INCOMES[probes], FAR]),
                np.array([0, *drift[probes], drift[probes][-1] + rate * FAR]),
            )
            for probes in (slice(len(_USUAL)), slice(len(_USUAL), None))
        )

    def __call__(self, withdrawn: Amounts, interest: Amounts, dividends: Amounts, gains: Amounts) -> Amounts:
        """The tax that this income adds."""
        investment = interest + dividends + gains
        income = withdrawn + investment
        invested_share = investment / np.maximum(np.maximum(income, investment), 1)
        usual = self._usual_drift(income)
        drift = usual + invested_share * (self._invested_drift(income) - usual)
        return self._grid(withdrawn, interest, dividends, gains) + drift if self._grid else drift


def _place(amounts: Amounts, lines: Amounts) -> tuple[Positions, Amounts]:
    """The grid line at or below each amount, and how far the amount lies toward the next."""
    line = lines[1:-1].searchsorted(amounts, side="right")
    below = lines.take(line)
    return line, (amounts - below) / (lines.take(line + 1) - below)
