"""Each year's conversion and withdrawal for the largest estate, by dynamic programming over the balances.

A year is tried in many ways from each surviving position, on the real ledger. Positions that end with much the same
tax-deferred balance can expect much the same future, so only the richest of them survives.

The estate is straight in each year's income between the corners of the tax, so at its best nearly every year sits at
a corner. The first pass therefore tries the corners, and a few round levels. Later passes try the corners and small
steps near the best plan so far, and tell balances apart most finely near its own. They stop when one gains little.
Nothing proves the result the best: `make bench-lifetime` sets it beside a linear programme's.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from reckonry.engines.health.irmaa import LOOKBACK_YEARS
from reckonry.engines.planning.balances import Balances
from reckonry.engines.planning.budget import budgets
from reckonry.engines.planning.curve import Amounts, Positions
from reckonry.engines.planning.ledger import enter
from reckonry.engines.planning.paths import Paths
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.engines.planning.sampled import SampledCharges
from reckonry.engines.planning.withdrawals import Choice, over_people

# Levels and steps are shares of the household's scale, a typical year's income. On seeded households, a search that
# takes half as long again leaves about 0.03% of the starting assets more.
_ROUND_LEVELS = (0, 0.5, 1, 1.6)
_HIGHEST_CORNER = 6
_STEPS = (-0.1, -0.02, 0, 0.02, 0.1)
_NEAR_CORNERS, _NEAR = 4, 0.6
_FINEST_NEAR_THE_BEST = 0.07
_FIRST_CELLS, _LATER_CELLS = 64, 36
"""Of the tax-deferred balance."""
_SMALL_GAIN = 0.003
"""Of the starting assets."""

# Rough rates, which only rank the positions within a cell.
_ON_INCOME, _ON_GAINS, _ON_TAX_DEFERRED = 0.24, 0.15, 0.18
_ON_GROWTH = 0.003
"""A year, for the tax that a sale will owe on that year's growth."""
_SHORTFALL_WEIGHT = 100
"""No estate makes up for spending that goes unpaid."""


class _Pass(NamedTuple):
    taxable_cells: int
    on_gains: float
    """With more than one cell, sparing the taxable account is tried at every level."""


_PASSES = (_Pass(1, _ON_GAINS), _Pass(1, _ON_GAINS), _Pass(2, _ON_GAINS / 3), _Pass(2, _ON_GAINS))
ALL_PASSES = len(_PASSES)

_Option = tuple[float, float, float]
"""The parts of a `Choice` that are searched: `level`, `ordinary_only` and `sells_first`."""


class Found(NamedTuple):
    """A plan, with its balances at the end of each year."""

    value: float
    """The estate, less a heavy weight on any spending that goes unpaid."""
    gain: float
    """On the plan that its pass started from."""
    options: Sequence[_Option]
    tax_deferred: Sequence[float]
    taxable: Sequence[float]


class Search:
    """Its first pass alone is enough to compare two plans, and the rest finish the one that is kept."""

    def __init__(self, plan: LifetimePlan, years: Sequence[SampledCharges], steady: Paths) -> None:
        self._plan, self._years, self._steady = plan, years, steady
        self._budgets = budgets(plan, [charges.year for charges in years])
        self._scale, self._drawn_first = _scale(plan, years), _drawn_first(plan, years)
        self._corners = [
            [(level, 0) for level in charges.corners(years[index + LOOKBACK_YEARS :][:1])]
            + [(level, 1) for level in charges.bracket_tops()]
            for index, charges in enumerate(years)
        ]

    @cached_property
    def rough(self) -> Found:
        return self._pass(_PASSES[0], None)

    def best(self, passes: int) -> list[Choice]:
        best, least_gain = self.rough, _SMALL_GAIN * float(self._plan.starting_assets)
        for settings in _PASSES[1:passes]:
            best = self._pass(settings, best)
            if best.gain <= least_gain:
                break
        return [Choice(np.inf, *option, self._drawn_first) for option in best.options]

    def _pass(self, settings: _Pass, best: Found | None) -> Found:
        plan, years = self._plan, [charges.roughly(settles_closely=bool(best)) for charges in self._years]
        held = Balances.opening(plan, years[0].year.roth_clock_years, paths=1)
        worths, trail = self._taxable_worths(best.taxable if best else self._likely_taxable(), settings), []
        for index, charges in enumerate(years):
            options = self._options(index, settings, best, has_taxable=bool(held.taxable.any()))
            parents, tried = np.divmod(np.arange(len(held.taxable) * len(options)), len(options))
            level, ordinary_only, sells_first = np.array(options, dtype=float).T.take(tried, axis=1)
            choice = Choice(np.inf, level, ordinary_only, sells_first, self._drawn_first)
            held = enter(held.on(parents), charges, self._budgets[index], self._steady[index], choice).closing
            if index == len(years) - 1:
                value = held.worth(float(plan.heirs_tax_percent) / 100) - _SHORTFALL_WEIGHT * held.shortfall
                kept = np.array([value.argmax()])
            else:
                near = best.tax_deferred[index] if best else None
                kept = self._survivors(held, years[index + 1 :], worths[index], settings.taxable_cells, near)
                kept = np.append(0, kept) if best else kept  # The best so far comes first, and always survives.
            held = held.on(kept)
            trail.append((parents[kept], tried[kept], options, held))
        steps, position = [], 0
        for parents, tried, options, held in reversed(trail):
            steps.append((options[tried[position]], held.tax_deferred[:, position].sum(), held.taxable[position]))
            position = parents[position]
        return Found(float(value.max()), float(value.max() - value[0]), *zip(*reversed(steps), strict=True))

    def _options(self, index: int, settings: _Pass, best: Found | None, *, has_taxable: bool) -> list[_Option]:
        scale, corners = self._scale, self._corners[index]
        if best is None:
            levels = [corner for corner in corners if corner[0] < _HIGHEST_CORNER * scale]
            levels += [(share * scale, 0) for share in _ROUND_LEVELS]
            # Sparing the taxable account keeps its gains out of the income that the premium credit reads.
            orders = (1, 0) if self._years[index].year.health.coverage else (1,)
            options: set[_Option] = {(0, 0, 0), *((*level, order) for level in levels for order in orders)}
        else:
            level, ordinary_only, sells_first = best.options[index]
            nearest = sorted(corners, key=lambda corner: abs(corner[0] - level))[:_NEAR_CORNERS]
            near: list[tuple[float, float]] = [corner for corner in nearest if abs(corner[0] - level) < _NEAR * scale]
            near += [(max(level + step * scale, 0), ordinary_only) for step in _STEPS]
            kept_orders = (1, 0) if settings.taxable_cells > 1 else (sells_first,)
            options = {(0, 0, 1), (level, ordinary_only, 1 - sells_first)}
            options |= {(*level, order) for level in near for order in kept_orders}
        ordered = [best.options[index], *sorted(options)] if best else sorted(options)
        return list(dict.fromkeys(ordered if has_taxable else ((*option[:2], 1) for option in ordered)))

    def _likely_taxable(self) -> list[float]:
        """Before there is a plan to go by: spent first, with a fifth of the scale for tax."""
        held, growth, balances = float(self._plan.taxable_balance), float(self._plan.investing.real_growth), []
        for charges, budget in zip(self._years, self._budgets, strict=True):
            needed = budget.total - charges.year.cash_in - sum(charges.year.steady_pensions) + self._scale / 5
            held = max(held - needed, 0) * growth
            balances.append(held)
        return balances

    def _taxable_worths(self, balances: Sequence[float], settings: _Pass) -> list[tuple[float, float]]:
        """For each year: what a taxable dollar is worth in Roth dollars, and the tax to come on a dollar of its gain.

        It is taxed each year until it is spent. Gains that are never sold are never taxed.
        """
        returns = self._steady[0]
        kept = 1 - float(returns.interest[0]) * _ON_INCOME - returns.dividends * _ON_GAINS - _ON_GROWTH
        worths, years_held, is_spent = [], 0, False
        for balance in reversed(balances):
            is_spent = is_spent or balance < 1
            worths.append((kept ** (years_held + 1), settings.on_gains * is_spent))
            years_held = years_held + 1 if balance >= 1 else 0
        return worths[::-1]

    def _survivors(
        self,
        held: Balances,
        ahead: Sequence[SampledCharges],
        taxable_worth: tuple[float, float],
        taxable_cells: int,
        near: float | None,
    ) -> Positions:
        deferred, (worth, on_gains) = over_people(held.tax_deferred), taxable_worth
        value = over_people(held.roth) + (1 - _ON_TAX_DEFERRED) * (deferred + held.hsa)
        value += (worth - on_gains) * held.taxable + on_gains * held.taxable_basis - _SHORTFALL_WEIGHT * held.shortfall
        for charges, magi in zip(ahead, (held.magi_before_last, held.magi_last), strict=False):
            value -= charges.medicare(magi)
        spread = deferred if near is None else np.arcsinh((deferred - near) / (_FINEST_NEAR_THE_BEST * self._scale))
        cells = _cell(spread, _FIRST_CELLS if near is None else _LATER_CELLS)
        # What a tax-deferred dollar is worth depends on the bracket, and the richest positions trace that out.
        frontier = _richest(cells, value)
        value -= np.interp(deferred, deferred[frontier], value[frontier])
        return _richest(
            cells * taxable_cells + _cell(held.taxable, taxable_cells) if taxable_cells > 1 else cells, value
        )


def _drawn_first(plan: LifetimePlan, years: Sequence[SampledCharges]) -> int | None:
    """The older spouse, whose required distributions come sooner and are larger.

    Where a state exempts so much of each one's withdrawals, both draw, so that neither exemption goes unused. That
    lasts for years on end, so every third one is tried.
    """
    born = [life.birth.year for life in plan.lives]
    if len(set(born)) == 1 or any(charges.depends_on_whose_withdrawal() for charges in years[::3]):
        return None
    return born.index(min(born))


def _scale(plan: LifetimePlan, years: Sequence[SampledCharges]) -> float:
    """A typical year's income: what spreads the tax-deferred money evenly, or the spending if that is more."""
    saved = sum(float(charges.year.into_tax_deferred.sum()) for charges in years)
    held = float(sum(life.accounts.tax_deferred for life in plan.lives))
    return max((held + saved) * (1 / len(years) + 0.03), float(plan.spending.in_retirement), 30_000)


def _richest(cells: Positions, value: Amounts) -> Positions:
    """In each cell that has any, in the order of the cells. Of equals, it is the first."""
    most = np.full(cells.max() + 1, -np.inf)
    np.maximum.at(most, cells, value)
    winners = np.flatnonzero(value == most[cells])[::-1]
    by_cell = np.full(len(most), -1)
    by_cell[cells[winners]] = winners
    filled: Positions = by_cell[by_cell >= 0]
    return filled


def _cell(amounts: Amounts, cells: int) -> Positions:
    low = amounts.min()
    return np.array((amounts - low) * (cells / (amounts.max() - low + 0.001)), dtype=np.intp)
