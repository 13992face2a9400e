"""A search for savings by brute force, which shares the tool's moves and nothing of its search or its shortcuts."""

import random
from collections import Counter
from itertools import permutations, product
from typing import NamedTuple

from reckonry.law import Law
from reckonry.tools.household.reading import read_household
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.filing import Filing, cost_of
from reckonry.tools.tax.find_tax_savings.move import SHARED_BY_SPOUSES
from reckonry.tools.tax.find_tax_savings.ways_to_file import ways_to_file
from tests.support.savers import gap_to_the_returns

_ROW = 50
_STARTS = 3
_PREPARED = 4


class Grid:
    """Every move of one way of filing that a set may hold, and the gain of each set of amounts that has been tried."""

    def __init__(self, filing, before, cash):
        self.filing, self.before = filing, before
        self.moves = [move for move in filing.moves if not (move.fits or move.only_if)]
        self.pools = [self._pools_of(move, cash) for move in self.moves]
        self.gains = {}

    def _pools_of(self, move, cash):
        place = self.filing.moves[move]
        pools = {(name, name == SHARED_BY_SPOUSES or str(place)): size for name, size in move.shares.items()}
        return pools | {move: move.most} | ({"cash": cash} if move.ties_up_cash and cash is not None else {})

    def tried(self, wanted, order=None):
        """The amounts that are left once each, in turn, is cut to what its pools and the law allow."""
        amounts, drawn = [0] * len(wanted), Counter()
        for place in order or range(len(wanted)):
            most = min(wanted[place], *(int(size) - drawn[pool] for pool, size in self.pools[place].items()))
            amounts[place] = max(most, 0) // self.moves[place].step * self.moves[place].step
            drawn.update(dict.fromkeys(self.pools[place], amounts[place]))
        plan = self.filing.within_limits(self.plan(amounts))
        if (allowed := tuple(plan.values())) not in self.gains:
            self.gains[allowed] = self.filing.saving(plan, self.before).total - cost_of(plan)
        return allowed

    def plan(self, amounts):
        return dict(zip(self.moves, amounts, strict=True))

    def gap_to_the_returns(self, amounts, year, today):
        """Of one point's pricing, from `prepare_tax_return`'s."""
        plan = self.plan(amounts)
        households = zip(("household", "spouse_household"), self.filing.changed(plan), strict=False)
        parts = {name: float(own) for name, own in self.filing.saving(plan, self.before)._asdict().items()}
        priced = {"saving_parts": parts} | {key: facts.as_sent() for key, facts in households}
        return gap_to_the_returns(year, priced, today)

    def search(self, points):
        """An even grid over all the moves, as many points drawn at random, and then a climb from the best few."""
        tops, rng = [int(min(pools.values())) for pools in self.pools], random.Random(0)
        places = range(len(tops))
        steps = max(int(points ** (1 / max(len(tops), 1))) - 1, 1)
        for wanted in product(*[{top * step // steps for step in range(steps + 1)} for top in tops]):
            self.tried(wanted)
        for _ in range(points * (len(tops) > 1)):
            drawn = [rng.choice([0, top, rng.randint(0, top), rng.randint(0, top) // 8]) for top in tops]
            self.tried(drawn, rng.sample(places, len(places)))
        by_gain = {round(gain): amounts for amounts, gain in self.gains.items()}
        for gain in sorted(by_gain)[-_STARTS:]:
            self.climb(by_gain[gain], tops, points // 40)

    def climb(self, amounts, tops, points):
        """Scans each move, and each exchange between two, and scans again around the best point down to a dollar."""
        while True:
            start = amounts
            for more, less in permutations([None, *range(len(tops))], 2):
                if less is None or amounts[less]:
                    length = tops[more] - amounts[more] if less is None else amounts[less]
                    amounts = self._scanned(amounts, more, less, length, points)
            if self.gains[amounts] <= self.gains[start] + 1:
                return

    def _scanned(self, start, more, less, length, points):
        def at(distance):
            wanted = [own + distance * ((place == more) - (place == less)) for place, own in enumerate(start)]
            return self.tried(wanted, sorted(range(len(start)), key=lambda place: place == more))

        low, high, step = 0, length, max(length // points, _ROW)
        while True:
            best = max([*range(low, high, step), high], key=lambda distance: self.gains[at(distance)])
            if step == 1 or self.gains[at(best)] <= self.gains[start] + 1:
                return max(start, at(best), key=self.gains.get)
            low, high, step = max(best - step, 0), min(best + step, length), max(step // 4, 1)


class Outcome(NamedTuple):
    lead: float
    """Of the best point over `together`."""
    lead_that_costs: float
    """The same for the other way of filing, where its best point saves less for good and so is not advised."""
    points: int
    gap: float
    """The largest, of the best point and a few others, between its pricing here and that of `prepare_tax_return`."""


def brute_force(arguments, today, result, points):
    """Searches both ways of filing. `result` is the tool's answer, and `points` the size of each even grid."""
    asked, law = TaxSavings.model_validate(arguments), Law(arguments["rule_year"])
    read = read_household(asked.household, law, as_filed=True).household
    ways = ways_to_file(asked, law, today, asked.household, read)
    filings = [Filing(asked, law, today, way) for way in (ways.usual, ways.other) if way]
    together, before = result["together"], filings[0].standing
    bunched = sum(step["amount"] for step in together["moves"] if step["name"] == "bunch_gifts")
    paid_back = sum(move.paid_back(bunched) for move in filings[0].moves if move.paid_back)
    found = together["saving"] - together["given_away"] - float(paid_back)
    leads, tried, gaps = {True: [0.0], False: [0.0]}, 0, []
    for filing in filings:
        grid = Grid(filing, before, asked.cash_available)
        grid.search(points)
        best = max(grid.gains, key=grid.gains.get)
        is_advised = filing is filings[0] or filing.for_good(grid.plan(best), before) > together["saving_for_good"]
        leads[is_advised].append(float(grid.gains[best]) - found)
        sample = [best, *random.Random(0).choices(list(grid.gains), k=_PREPARED)]
        gaps += [grid.gap_to_the_returns(amounts, result, today) for amounts in sample]
        tried += len(grid.gains)
    return Outcome(max(leads[True]), max(leads[False]), tried, max(gaps))
