"""All the tax that the federal curves leave out: state and local tax, credits, and any rule that is added later.

It is the exact engines' total less those curves, in every year of every plan, so the two add up to the engines' answer
wherever it is sampled. Its cliffs are found afresh each year, and the rest is read off a grid.
"""

from collections.abc import Hashable, Sequence
from functools import cached_property

import numpy as np

from reckonry.engines.household import TaxUnit
from reckonry.engines.planning import state_cliffs
from reckonry.engines.planning.curve import Amounts, Curve, through
from reckonry.engines.planning.exact import ExactCharges, YearIncome
from reckonry.engines.planning.federal_curves import FederalCurves
from reckonry.engines.planning.grid import Grids, YearGrid, probed_shape
from reckonry.engines.planning.withdrawals import Draw

_NEGLIGIBLE = 5.0
"""Dollars at every probe: the curves' own error."""
_PENSION_KNOTS = (0, 50_000, 200_000)
_PENSION_SHARE_MOVED = 0.25
_LEAST_PENSION_RATE = 0.002
_BESIDE_A_CLIFF = (-10, 10)
_ORIGIN = np.zeros((1, 4))

Probed = dict[Hashable, list["Remainder"]]


class Remainder:
    """One year's. `shares` are each person's part of a withdrawal, and `probed` is the call's years by kind."""

    def __init__(
        self, exact: ExactCharges, federal: FederalCurves, shares: Sequence[float], grids: Grids, probed: "Probed"
    ) -> None:
        year = exact.year
        self._kind = (
            year.unit.state,
            year.unit.status,
            bool(year.pay.salary),
            any(year.benefits),
            not year.unit.whereabouts,
        )
        self._alike = probed.setdefault(self._kind, [])
        self._year, self._exact, self._federal, self._shares = exact.year, exact, federal, shares
        self._pension_total = sum(self._year.steady_pensions)
        self._steady_income = self._pension_total + year.scheduled.total
        self._grids, self._own_grids = grids, dict[bool, YearGrid | None]()

    def __call__(self, pensions: Amounts, draw: Draw, *, is_rough: bool) -> Amounts | float:
        if self._own_grids.get(is_rough, True) is None:
            return self._at_origin
        withdrawn = draw.retirement_income - self._pension_total
        investment = draw.interest + draw.dividends + draw.gains
        # Many years of work have neither, and so need no probes.
        if not (withdrawn.any() or investment.any()) or (grid := self._grid(is_rough)) is None:
            return self._at_origin
        tax = self._at_origin + grid(withdrawn, draw.interest, draw.dividends, draw.gains)
        tax += state_cliffs.jumps_passed(self._model._cliffs, withdrawn, investment)
        if self._pension_total and self._year.unit.state and self._model is self:
            extra_pension = pensions.sum(0) - self._pension_total
            if abs(extra_pension).max() > 1:
                tax += extra_pension * self._pension_for_withdrawal(withdrawn + investment)
        return tax

    def cliffs(self) -> Amounts:
        """As levels of all income apart from Social Security."""
        return np.array([self._steady_income + cliff.added_income for cliff in self._model._cliffs])

    @cached_property
    def _at_origin(self) -> float:
        return float(self._exact_at(_ORIGIN)[0])

    @cached_property
    def _model(self) -> "Remainder":
        """Whose shape it has: its own, or that of the nearest year of its kind once the call can probe no more."""
        if self._grids.is_spent and self._alike:
            return self._nearest()
        self._shape  # noqa: B018  Probing now lets the next year know what is left to spend.
        return self

    def _nearest(self) -> "Remainder":
        """Of the years of its kind that have been probed."""
        return min(reversed(self._alike), key=lambda other: abs(other._year.law.year - self._year.law.year))

    @cached_property
    def _shape(self) -> Amounts:
        def added(incomes: Amounts) -> Amounts:
            taxes = self._without_cliffs(np.concatenate((_ORIGIN, incomes)))
            self._at_origin = origin = taxes.item(0)
            return taxes[1:] - origin

        near = self._nearest() if self._alike else None
        shape = probed_shape(
            added, near._shape if near else None, self._year.law.year, 5 if near and near._is_flat else 3
        )
        self._alike.append(self)
        return shape

    @cached_property
    def _is_flat(self) -> bool:
        return bool(abs(self._shape).max() < _NEGLIGIBLE)

    def _grid(self, is_rough: bool) -> YearGrid | None:
        """None where the federal curves leave the same amount at every probe."""
        if is_rough not in self._own_grids:
            grid = None
            if self._model is not self:
                grid = self._model._grid(is_rough)
            elif self._cliffs or not self._is_flat:
                grid = self._grids.for_year(
                    self._kind,
                    self._without_cliffs,
                    self._at_origin,
                    self._shape,
                    is_rough=is_rough or bool(self._year.unit.whereabouts),
                )
            self._own_grids[is_rough] = grid
        return self._own_grids[is_rough]

    @cached_property
    def _cliffs(self) -> list[state_cliffs.Cliff]:
        if self._year.unit.state is None:
            return []
        limits = state_cliffs.limits(self._exact, self._federal)
        return state_cliffs.cliffs_among((limit - self._steady_income for limit in limits), self._exact_at)

    @cached_property
    def _pension_for_withdrawal(self) -> Curve:
        """What the tax changes by when a dollar is a pension and not a withdrawal, as some states tell them apart.

        The grid takes a fixed pension at its steady worth, and each path's own inflation leaves it more or less.
        """
        moved = self._pension_total * _PENSION_SHARE_MOVED

        def change(income: float) -> float:
            as_planned = self._exact_at(np.array([[income / 2, income / 2, 0, 0]]))
            withdrawn = self._exact_at(np.array([[income / 2 + moved, income / 2, 0, 0]]), 1 - _PENSION_SHARE_MOVED)
            return float((as_planned - withdrawn)[0]) / moved

        if abs(change(_PENSION_KNOTS[1])) < _LEAST_PENSION_RATE:
            return through(lambda _: 0, ())
        sides = [cliff.added_income + side for cliff in self._cliffs for side in _BESIDE_A_CLIFF]
        incomes = sorted(income for income in (*_PENSION_KNOTS, *sides) if income >= 0)
        return Curve(np.array(incomes), np.array([change(income) for income in incomes]))

    def _without_cliffs(self, incomes: Amounts) -> Amounts:
        return self._exact_at(incomes) - state_cliffs.jumps_passed(self._cliffs, incomes[:, 0], incomes[:, 1:].sum(1))

    def _exact_at(self, incomes: Amounts, share_of_pensions: float = 1) -> Amounts:
        """For each row of withdrawals, interest, dividends and gains."""
        pensions = [paid * share_of_pensions for paid in self._year.steady_pensions]
        self._grids.returns += len(incomes) * _returns_in_one(self._year.unit)
        returns = (
            self._exact.taxes(YearIncome(pensions, [drawn * share for share in self._shares], (0, 0), *invested))
            for drawn, *invested in incomes.tolist()
        )
        totals = np.array([self._year.prices.today(taxes.total) for taxes in returns])
        withdrawn, interest, dividends, gains = incomes.T
        _, _, on_the_curves = self._federal.lines(withdrawn + sum(pensions), interest, dividends + gains)
        remainders: Amounts = totals - on_the_curves
        return remainders


def _returns_in_one(unit: TaxUnit) -> int:
    """What a sample costs. Itemizing takes rounds, and two states each fill in several returns."""
    if unit.state is None:
        return 0
    return (1 + unit.uses_sales_tax_table) * (5 if unit.whereabouts else 1)
