"""`python -m benchmarks.tax_savings_accuracy`: the savings against the return, the limits and brute force."""

import click

from benchmarks.ratios import print_table
from tests.support.brute_force import brute_force
from tests.support.savers import answer, broken_limits, gap_to_the_returns, gaps_to_the_other_tools, saver

_ALLOWED_LEAD = 25


@click.command()
@click.option("--households", default=500, show_default=True)
@click.option("--first", default=5000, show_default=True, help="The seed of the first household.")
@click.option("--points", default=400, show_default=True, help="The size of the even grid that brute force starts on.")
def main(households: int, first: int, points: int) -> None:
    gaps, other_gaps, broken, outcomes = [], [], 0, []
    for seed in range(first, first + households):
        arguments, today = saver(seed)
        result = answer("find_tax_savings", arguments, today)
        for priced in (*result["moves"], result["together"]):
            gaps.append(gap_to_the_returns(result, priced, today))
            other_gaps += gaps_to_the_other_tools(arguments, result, priced, today).values()
            broken += bool(broken_limits(priced, result["rule_year"], today))
        outcomes.append(outcome := brute_force(arguments, today, result, points))
        if max(outcome.lead, outcome.lead_that_costs) > _ALLOWED_LEAD or outcome.gap:
            click.echo(f"Seed {seed}: {outcome}", err=True)
    not_advised = [one.lead_that_costs for one in outcomes if one.lead_that_costs > _ALLOWED_LEAD]
    rows = [
        ("Moves and sets", f"{len(gaps):,}"),
        ("Their largest gap to the return", f"${max(gaps):.2f}"),
        ("And to the tools for payroll, Medicare and loans", f"${max(other_gaps):.2f}"),
        ("Over a limit", str(broken)),
        ("Points that brute force tried", f"{sum(one.points for one in outcomes):,}"),
        ("Its sample's largest gap to the return", f"${max(one.gap for one in outcomes):.2f}"),
        ("Its largest lead", f"${max(one.lead for one in outcomes):.2f}"),
        ("Leads from a status that costs more for good", f"{len(not_advised)}, to ${max(not_advised, default=0):.0f}"),
    ]
    print_table(("check", "result"), rows)


if __name__ == "__main__":
    main()
