"""`python -m benchmarks.lifetime_accuracy`: the plan's fast paths against the exact engines, on seeded households."""

from typing import Any

import click
import numpy as np

from benchmarks.ratios import print_table
from reckonry.engines.planning import ledger
from reckonry.tools.retirement.plan_lifetime.cost import EFFORTS, FULL, Effort
from tests.support.lifetimes import bracket_filling_courses, every_kind_of_event, household, outlook_of, resampled

_PATHS = 30


def _errors(plans: list[dict[str, Any]], effort: Effort) -> list[str]:
    """Every other plan is optimised. A path's gap is a share of its own savings, or of the starting ones if more."""
    bills, gaps, turned = [], [], 0
    for number, given in enumerate(plans):
        outlook = outlook_of(given, effort)
        choices = outlook.best.choices if number % 2 else outlook.converting({})
        fast, exact = (
            list(ledger.run(outlook.plan, years, resampled(outlook, _PATHS), choices))
            for years in (outlook.years.sampled, outlook.years.exact)
        )
        for charges, entry in zip(outlook.years.exact, fast, strict=True):
            bills += abs(entry.bill.total - charges.bill(entry.sources, entry.draw).total).tolist()
        one, other = (entries[-1].closing.worth() - entries[-1].closing.shortfall for entries in (fast, exact))
        gaps += (abs(one - other) / np.maximum(other, float(outlook.plan.starting_assets))).tolist()
        turned += int(((one < 0) != (other < 0)).sum())
    return [
        ", ".join(f"${gap:,.0f}" for gap in np.percentile(bills, (50, 99, 100))),
        ", ".join(f"{gap:.2%}" for gap in np.percentile(gaps, (50, 99, 100))),
        f"{turned} of {len(gaps):,}",
    ]


@click.command()
@click.option("--households", default=40, show_default=True)
def main(households: int) -> None:
    plain = [household(seed, years=30) for seed in range(households)]
    eventful = [given | {"events": every_kind_of_event(seed)} for seed, given in enumerate(plain)]
    efforts = {"Full": FULL, "Least": EFFORTS[-1]}
    print_table(
        ("effort", "events", "A year's bill: median, 99th percentile, most", "A path's end: the same", "Paths turned"),
        (
            [name, events, *_errors(plans, effort)]
            for name, effort in efforts.items()
            for events, plans in (("None", plain), ("Every kind", eventful))
        ),
    )
    leads = [
        (outlook.best.end.margin - max(course.end.margin for course in bracket_filling_courses(outlook)))
        / float(outlook.plan.starting_assets)
        for outlook in map(outlook_of, plain)
    ]
    click.echo(
        f"\nThe optimiser's lead on the best bracket to fill: least {min(leads):.2%}, median {np.median(leads):.1%}"
    )


if __name__ == "__main__":
    main()
