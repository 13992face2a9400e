"""A year's taxes and premiums for many paths at once, read off curves that were sampled from the exact engines."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property

import numpy as np

from reckonry.engines.health.irmaa import tiers
from reckonry.engines.planning.curve import Amounts, Curve, sampled, staircase
from reckonry.engines.planning.exact import ExactCharges, YearIncome
from reckonry.engines.planning.federal_curves import FederalCurves
from reckonry.engines.planning.grid import Grids
from reckonry.engines.planning.ledger import Bill
from reckonry.engines.planning.memo import Memo
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.engines.planning.remainder import Remainder
from reckonry.engines.planning.withdrawals import Draw, Sources, over_people
from reckonry.engines.planning.year import PlanYear

_PREMIUM_KNOTS = (*range(8_000, 100_001, 8_000), 130_000, 200_000, 300_000)
_PREMIUM_TOLERANCE = 25.0
"""The credit moves in steps of about this size, since the law rounds income down to a whole percent of poverty."""
_TWO_WAYS_TO_DRAW = ((110_000, 0), (55_000, 55_000))
_ROUGH_TOLERANCE, _ROUGH_GUESSES = 40.0, 6
_EARLY_SAMPLE = 50_000
_LEAST_CLIFF = 100.0
_CLEARANCE = 10.0
"""Dollars under a cliff, so that the exact engines' roundings cannot tip a plan over it."""
_SHARE_STEP = 0.05
"""Each one's part of the withdrawals is an estimate, so plans that differ by less than this can share a year."""


class SampledCharges:
    tolerance = 3.0
    most_guesses = 8

    def __init__(self, exact: ExactCharges, deferred_shares: tuple[float, ...], memo: Memo, grids: Grids) -> None:
        self.year = year = exact.year
        self._exact, self._memo, self._is_rough = exact, memo, False

        def taxes() -> tuple[FederalCurves, Remainder]:
            federal = FederalCurves(exact)
            return federal, Remainder(exact, federal, deferred_shares, grids, memo.shared("probed years", dict))

        facts = ("taxes", year.unit, year.alive, year.steady_pensions, deferred_shares)
        self._federal, self._remainder = memo.of(year.law, facts, taxes)

    def roughly(self, *, settles_closely: bool = False) -> "SampledCharges":
        """For a heavy call, and for a search, which ranges so widely that a fine grid would go to waste."""
        rough = copy(self)
        rough._is_rough = True
        if not settles_closely:
            rough.tolerance, rough.most_guesses = _ROUGH_TOLERANCE, _ROUGH_GUESSES
        return rough

    def medicare(self, magi_before_last: Amounts) -> Amounts:
        return self._medicare(magi_before_last)

    def bill(self, sources: Sources, draw: Draw) -> Bill:
        retirement = draw.retirement_income
        other_income, gross, total = self._federal.lines(retirement, draw.interest, draw.dividends + draw.gains)
        if (early := sources.early(draw)) is not None and early.any():
            total += self._early_rate * over_people(early)
        total += self._remainder(sources.pensions, draw, is_rough=self._is_rough)
        if self.year.health.coverage:
            total += self._premium(other_income)
        return Bill(gross, total)

    def depends_on_whose_withdrawal(self) -> bool:
        year = self.year
        if year.unit.state is None or len(year.alive) == 1:
            return False

        def differs() -> bool:
            by_one, by_both = (self._exact.taxes(YearIncome(year.steady_pensions, way)) for way in _TWO_WAYS_TO_DRAW)
            return abs(by_one.total - by_both.total) > 1

        return self._memo.of(year.law, ("whose withdrawal", year.unit), differs)

    def bracket_tops(self) -> list[float]:
        """Levels of ordinary income, apart from Social Security, at which the next dollar costs more."""
        return list(self._federal.bracket_tops().tolist())

    def corners(self, premium_year: Sequence["SampledCharges"]) -> list[float]:
        """The same for all income. `premium_year` is the one whose Medicare premium this year sets, if it comes."""
        cliffs = [self._federal.other_income_at(later._medicare.cliffs(_LEAST_CLIFF)) for later in premium_year]
        if self.year.health.coverage:
            cliffs.append(self._premium.cliffs(_LEAST_CLIFF))
        cliffs.append(self._remainder.cliffs())
        return [*self._federal.corners().tolist(), *(np.concatenate(cliffs) - _CLEARANCE).tolist()]

    @cached_property
    def _early_rate(self) -> float:
        """The federal tax on an early withdrawal, and what the state adds to it."""
        year = self.year
        drawn = [_EARLY_SAMPLE * (1 - is_open) for is_open in year.roth_is_open[:, 0].tolist()]

        def rate() -> float:
            incomes = (YearIncome(year.steady_pensions, drawn, taxed) for taxed in (drawn, (0, 0)))
            early, of_age = (self._exact.taxes(income).total for income in incomes)
            return year.prices.today(early - of_age) / sum(drawn)

        return self._memo.of(year.law, ("early rate", year.unit, *drawn), rate)

    @cached_property
    def _medicare(self) -> Curve:
        year, health = self.year, self.year.health

        def curve() -> Curve:
            steps = tiers(year.law, health.status_before_last) if health.years_of_medicare else ()
            tops = [self._exact.lookback_prices.today(tier.magi_upper) for tier in steps if tier.magi_upper]
            return staircase(self._exact.medicare_at, tops)

        return self._memo.of(year.law, ("medicare", health.years_of_medicare, health.status_before_last), curve)

    @cached_property
    def _premium(self) -> Curve:
        def curve() -> Curve:
            return sampled(lambda income: self._exact.premium_at(income).paid, _PREMIUM_KNOTS, _PREMIUM_TOLERANCE)

        return self._memo.of(self.year.law, ("premium", self.year.health, self.year.benefits), curve)


def sample(plan: LifetimePlan, years: Sequence[ExactCharges], memo: Memo, grids: Grids) -> list[SampledCharges]:
    # Some states exempt so much of each person's withdrawals, so it matters whose they are likely to be.
    held = np.array([[float(life.accounts.tax_deferred) + 1] for life in plan.lives])
    charges = []
    for exact in years:
        year: PlanYear = exact.year
        held += year.into_tax_deferred
        drawn = (held * year.plan_is_open if year.plan_is_open.any() else held)[:, 0]
        first = round(drawn[0] / drawn.sum() / _SHARE_STEP) * _SHARE_STEP
        charges.append(SampledCharges(exact, (first, 1 - first)[: len(drawn)], memo, grids))
    return charges
