"""`python -m benchmarks.lifetime_accuracy`: the plan's fast paths against the exact engines, on seeded households."""

import click
import numpy as np

from benchmarks.ratios import print_table
from reckonry.engines.planning.outlook import Outlook
from tests.support.lifetimes import bracket_filling_courses, household, outlook_of, simulation_gaps, yearly_bill_gaps

_PATHS = 50


def _in_percent(dollars: float, outlook: Outlook) -> float:
    return 100 * dollars / float(outlook.plan.starting_assets)


@click.command()
@click.option("--households", default=60, show_default=True)
def main(households: int) -> None:
    worst_gaps, every_gap, leads, bills = [], [], [], []
    for seed in range(households):
        outlook = outlook_of(given := household(seed, years=30))
        choices = outlook.best.choices if seed % 2 else outlook.converting({})
        gaps = [_in_percent(gap, outlook) for gap in simulation_gaps(outlook, choices, _PATHS)]
        every_gap += gaps
        bills += abs(yearly_bill_gaps(outlook, choices, _PATHS // 5)).ravel().tolist()
        worst_gaps.append((max(gaps), given.get("state", "no state")))
        rival = max(course.end.margin for course in bracket_filling_courses(outlook))
        leads.append(_in_percent(outlook.best.end.margin - rival, outlook))
    over = ", ".join(f"{state} {gap:.2f}%" for gap, state in sorted(worst_gaps, reverse=True) if gap > 0.5)
    print_table(
        ("measure", "Dollars, or share of the starting assets"),
        [
            (
                "Gap in one year's bill: median, 99th percentile",
                ", ".join(f"${gap:,.0f}" for gap in np.percentile(bills, (50, 99))),
            ),
            ("Gap to the exact engines, median path", f"{np.median(every_gap):.3f}%"),
            ("The same, 99th percentile", f"{np.percentile(every_gap, 99):.2f}%"),
            ("Households with a path over 0.5%", over or "none"),
            ("Optimiser's lead on the best bracket to fill, least", f"{min(leads):.3f}%"),
            ("The same, median", f"{np.median(leads):.2f}%"),
        ],
    )


if __name__ == "__main__":
    main()
