"""`make bench-books`: a book of households through `reckonry batch` and through each peer, as whole processes."""

import csv
import os
import random
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.peers.whole_book import YEAR
from benchmarks.ratios import duration, print_table
from benchmarks.sampling import RECKONRY, Sample, interleaved

COLUMNS = ("Households", "Side", "CPU", "Clock", "Peak MB", "Our two taxes", "Our whole answers")

_SCRIPT = Path(__file__).parent / "peers/whole_book.py"
_STATES_OF_EVERY_PEER = ("AZ", "CA", "MA", "MI", "NC", "NJ", "NY", "OH", "OR", "PA", "VA")
_OURS = {
    "`reckonry batch`, the two taxes": ["--columns", "net_federal_tax,state_tax.income_tax"],
    "`reckonry batch`, whole answers": [],
}
_FLOOR = "click and pydantic, with no tax"
_PEERS = {
    _FLOOR: ("no_tax", 200),
    "tenforty": ("ots", 10_000),
    "tenforty (graph)": ("graph", 10_000),
    "taxsim-py": ("taxsim", 100_000),
    "Tax-Calculator, federal only": ("tax_calculator", 200),
    "PolicyEngine US": ("policyengine", 200),
}
"""Each one's name in the script, and the largest book that it is given."""


def write_book(path: Path, size: int) -> None:
    draw = random.Random(size)

    def some(share: float, most: int) -> int | str:
        return draw.randrange(most) if draw.random() < share else ""

    def household(number: int) -> dict[str, object]:
        born, is_joint = draw.randrange(1966, 2000), draw.random() < 0.5
        return {
            "id": number,
            "rule_year": YEAR,
            "filing_status": "married_filing_jointly" if is_joint else "single",
            "birth_year": born,
            "spouse_birth_year": born if is_joint else "",
            "state": draw.choice(_STATES_OF_EVERY_PEER),
            "wages": round(draw.lognormvariate(11.4, 0.7)),
            "interest": some(0.6, 5_000),
            "qualified_dividends": some(0.4, 10_000),
            "long_term_capital_gains": some(0.3, 40_000),
        }

    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, household(0))
        writer.writeheader()
        writer.writerows(map(household, range(size)))


def _whole_process(command: list[str | Path], out: Path, size: int) -> Sample:
    """Its CPU time with its workers', then its time on the clock, and the peak memory of its largest process."""
    started = time.monotonic()
    process = subprocess.Popen([*command, out], stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    elapsed = time.monotonic() - started
    with out.open() as written:
        if process.returncode or sum(1 for _ in written) != size + 1:
            sys.exit(f"{command} did not answer every row.")
    return Sample(usage.ru_utime + usage.ru_stime, elapsed, usage.ru_maxrss / 1024)


def _against(ours: float, theirs: float) -> str:
    """By the clock, which is what someone waits for."""
    return f"{theirs / ours:.1f}x faster" if ours <= theirs else f"{ours / theirs:.1f}x slower"


def _rows(size: int, pythons: dict[str, str | None], rounds: int, folder: Path) -> list[list[str]]:
    write_book(book := folder / "book.csv", size)
    commands: dict[str, list[str | Path]] = {
        side: [RECKONRY, "batch", "federal_tax_estimate", book, *options, "--out"] for side, options in _OURS.items()
    }
    for side, (peer, largest) in _PEERS.items():
        if size <= largest and (python := pythons.get(peer, sys.executable)):
            commands[side] = [python, "-I", _SCRIPT, peer, book]
    samplers = {side: partial(_whole_process, command, folder / "out.csv", size) for side, command in commands.items()}
    quick = {side: sampler for side, sampler in samplers.items() if not side.startswith(("Tax-", "Policy"))}
    samples = interleaved(quick, rounds) | {side: run() for side, run in samplers.items() if side not in quick}
    return [
        [f"{size:,}", side, duration(cpu), duration(clock), f"{peak:.0f}"]
        + ["" if side in (*_OURS, _FLOOR) else _against(samples[ours].warm, clock) for ours in _OURS]
        for side, (cpu, clock, peak) in samples.items()
    ]


@click.command()
@click.option("--taxsim", metavar="PYTHON", help="An interpreter that has taxsim-py.")
@click.option("--policyengine", metavar="PYTHON", help="An interpreter that has policyengine-us.")
@click.option("--size", "sizes", type=int, multiple=True, default=(200, 10_000, 100_000), show_default=True)
@click.option("--rounds", default=5, show_default=True)
def main(taxsim: str | None, policyengine: str | None, sizes: tuple[int, ...], rounds: int) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pythons = {"taxsim": taxsim, "policyengine": policyengine}
    with TemporaryDirectory() as folder:
        rows = (row for size in sizes for row in _rows(size, pythons, rounds if size <= 200 else 1, Path(folder)))
        print_table(COLUMNS, rows)


if __name__ == "__main__":
    main()
