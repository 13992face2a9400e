"""The markets that a plan is run through: one steady path, every start year on record, or resampled blocks of years."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.history import MarketYear
from reckonry.engines.planning.plan import Investing

BLOCK_YEARS = 10
"""Long enough to keep a slump and its inflation together, as in 1973-1982."""


class Returns(NamedTuple):
    """One year on each path."""

    real_growth: Amounts
    price_growth: Amounts
    interest: Amounts
    """What each dollar in the taxable account is paid."""
    dividends: float


Paths = list[Returns]


def steady(investing: Investing, years: int, points_lower: Sequence[int] = (0,)) -> Paths:
    """A path for each of `points_lower`, which come off the returns."""
    mixes = (investing._replace(total_return=investing.total_return - points) for points in points_lower)
    growth = np.array([float(mix.real_growth) for mix in mixes])
    bonds = 1 + (float(investing.bond_return) - np.array(points_lower)) / 100
    return [_returns(investing, growth, bonds, np.full(len(growth), 1 + float(investing.inflation) / 100))] * years


def historical(investing: Investing, years: int, record: list[MarketYear]) -> Paths:
    """A path for each start year. One that reaches the end of the record goes on from its beginning."""
    return _replayed(investing, record, np.arange(years)[:, None] + np.arange(len(record)))


def resampled(investing: Investing, years: int, record: list[MarketYear], count: int, seed: int) -> Paths:
    """Blocks of consecutive years, with the record joined end to start so that each year is as likely as another.

    A longer plan meets the same years first, and then more.
    """
    blocks = -(-years // BLOCK_YEARS)
    # A bit generator's raw stream is the same in every NumPy release; its distributions need not be.
    starts = np.random.PCG64(seed).random_raw((blocks, count)) % len(record)
    steps = np.arange(years)
    return _replayed(investing, record, starts.astype(np.intp)[steps // BLOCK_YEARS] + steps[:, None] % BLOCK_YEARS)


def first_paths(paths: Paths, count: int) -> Paths:
    return [Returns(growth[:count], prices[:count], interest[:count], paid) for growth, prices, interest, paid in paths]


def _replayed(investing: Investing, record: list[MarketYear], positions: NDArray[np.intp]) -> Paths:
    """The record gives the swings, and the plan's own return and inflation the averages."""
    stocks, bonds, prices = np.array([year[1:] for year in record], dtype=float).T
    share = float(investing.stocks) / 100
    real_growth = _centred((share * stocks + (1 - share) * bonds) / prices, float(investing.real_growth))
    bonds = _centred(bonds, 1 + float(investing.bond_return) / 100)
    prices = _centred(prices, 1 + float(investing.inflation) / 100)
    return [_returns(investing, real_growth[at], bonds[at], prices[at]) for at in positions % len(record)]


def _centred(growth: Amounts, compound_mean: float) -> Amounts:
    centred: Amounts = growth * (compound_mean / np.exp(np.log(growth).mean()))
    return centred


def _returns(investing: Investing, real_growth: Amounts, bonds: Amounts, prices: Amounts) -> Returns:
    share = float(investing.stocks) / 100
    interest = (1 - share) * np.maximum(bonds - 1, 0)
    return Returns(real_growth, prices, interest, share * float(investing.dividend_yield) / 100)
