"""An exact solver for the lots to sell, which follows the wash-sale rule a share at a time and tries every sale."""

from datetime import date
from decimal import Decimal
from itertools import permutations, product

from reckonry.engines.household.lots import Lot

SHARE = 1_000
"""The price of every share. With a part of one, a sale can very rarely do better than the solver."""
_KINKS = [(1, 0, 0), (0, 1, 0), (1, 1, 0), (1, 1, -3000)]


def by_the_statute(short, long):
    """IRC 1(h), 1211(b) and 1222, for someone who stays in the 24% and 15% brackets."""
    net = max(short + long, -3000)
    at_lower_rate = max(min(long, net), 0)
    return (at_lower_rate * 15 + (net - at_lower_rate) * 24) / 100


def some_lots(rng, recent):
    """Two to six lots of two securities, in no order, and the cash to raise. `recent` is the odds of a new one."""
    lots = []
    for place, day in enumerate(rng.sample(range(10, 28), rng.randint(2, 6))):
        value, is_recent = rng.randint(1, 7) * SHARE, rng.random() < recent
        basis = round(value * (rng.uniform(0.85, 1.15) if is_recent else rng.uniform(0.2, 1.6)))
        is_long = not is_recent and rng.random() < 0.5
        bought = date(2024 if is_long else 2026, 11 if is_recent else 3, day)
        is_kept = is_recent and place > 1 and rng.random() < 0.2
        security = rng.choice("AAB")
        lots.append(Lot(place, Decimal(value), Decimal(basis), is_long, security, bought, is_recent, not is_kept))
    return lots, rng.randint(1, sum(_shares(lot) for lot in lots if lot.can_be_sold)) * SHARE


def _shares(lot):
    return int(lot.value) // SHARE


def _gains(lots, sold):
    """26 CFR 1.1091-1(b) to (d): the oldest share sold at a loss is matched with the oldest new share that is kept."""
    kept = [lot for lot, count in zip(lots, sold, strict=True) if lot.is_recent for _ in range(_shares(lot) - count)]
    gains = [0.0, 0.0]
    for lot, count in zip(lots, sold, strict=True):
        others = [one for one in kept if one.security == lot.security and one is not lot and lot.gain < 0][:count]
        for one in others:
            kept.remove(one)
        gains[lot.is_long_term] += float(lot.gain) / _shares(lot) * (count - len(others))
    return gains


def least_tax(lots, cash):
    """The tax is straight between its kinks, so it is least at whole shares, or where exchanging one crosses a kink."""
    lots = sorted(lots, key=lambda lot: lot.acquired)
    choices = product(*[range(_shares(lot) * lot.can_be_sold + 1) for lot in lots])
    gains = {sold: _gains(lots, sold) for sold in choices if sum(sold) * SHARE == cash}
    taxes = [by_the_statute(*own) for own in gains.values()]
    for (sold, (short, long)), (more, less) in product(gains.items(), permutations(range(len(lots)), 2)):
        other = tuple(count + (place == more) - (place == less) for place, count in enumerate(sold))
        if more < less and other in gains:
            up, over = gains[other][0] - short, gains[other][1] - long
            steps = [
                (level - a * short - b * long) / (a * up + b * over) for a, b, level in _KINKS if a * up + b * over
            ]
            taxes += [by_the_statute(short + step * up, long + step * over) for step in steps if 0 < step < 1]
    return min(taxes)
