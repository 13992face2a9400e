"""Where the household lived, and the state and local lines of its documents."""

import re
from datetime import date
from decimal import Decimal
from itertools import pairwise

from reckonry.engines.household import Entry, Home, Payment
from reckonry.engines.household.entries import FEDERAL
from reckonry.engines.tax.local.places import held_locality, uncited_table
from reckonry.law.states.names import state_family
from reckonry.law.states.optional_topics import state_topic
from reckonry.law.states.other_states import OtherStates
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.ledger import Ledger, Paper, refusal
from reckonry.units.money import ONE, ZERO

_PAYROLL_WORDS = ("r", "res", "resident", "nr", "nonres", "nonresident", "wage", "tax", "local", "eit")
_SHORTEST_ABBREVIATION = 3


def has_state_law(year: int) -> bool:
    """Every state's is held from the same year."""
    return year >= state_family("CA").years[0]


def homes_in(facts: HouseholdFacts, year: int) -> tuple[Home, ...]:
    """Only those that were lived in during the year."""
    given = facts.homes or []
    for place, home in enumerate(given[1:], 1):
        if home.moved_in is None:
            raise refusal(f"homes[{place}].from", "is required on each home but the first: send the day of the move.")
    for place, (earlier, later) in enumerate(pairwise(home.moved_in or date.min for home in given), 1):
        if later <= earlier:
            raise refusal(f"homes[{place}].from", "is not after the move before it. List the homes in order.")
    homes: list[Home] = []
    for home in given:
        since = home.moved_in if homes and home.moved_in and home.moved_in > date(year, 1, 1) else None
        if since is None:
            homes.clear()
        if since is None or since.year == year:
            homes.append(Home(home.state, home.locality, since, home.local_rate_percent))
    return tuple(homes)


def known_locality(ledger: Ledger, paper: Paper, place: int) -> tuple[str, str] | None:
    """The state and name of the locality on a document's line, if its tax is held.

    Under reciprocity a commuter's line names the home state beside the city of work: New Jersey and Philadelphia.
    """
    row, law = paper.boxes["states"][place], ledger.law
    if "locality" not in row or not (ledger.homes and has_state_law(law.year)):
        return None
    state, name = row["state"], _as_its_people_say(ledger, row["state"], str(row["locality"]))
    if held_locality(law, state, name):
        return state, name
    tables = state_topic(law, OtherStates, state)
    partners = tables.reciprocity.states if tables and tables.holds("reciprocity") else ()
    # Where a state's list of places is not whole, an unknown name may well be one of its own towns.
    is_own_town = (own := uncited_table(state)) and not (own.is_complete or own.typical_rate_percent)
    found = [other for other in partners if not is_own_town and held_locality(law, other, name)]
    return (found[0], name) if len(found) == 1 else None


def _as_its_people_say(ledger: Ledger, state: str, printed: str) -> str:
    """Box 20 is narrow, and payroll adds its own words: "NYC RES", "OH - COLUMB"."""
    if held_locality(ledger.law, state, printed):
        return printed
    words = [word for word in re.findall("[a-z]+", printed.lower()) if word not in (*_PAYROLL_WORDS, state.lower())]
    name = " ".join(words)
    if len(name) < _SHORTEST_ABBREVIATION or held_locality(ledger.law, state, name):
        return name or printed
    homes = [home.locality for home in ledger.homes if home.state == state and home.locality]
    return next((home for home in homes if home.lower().startswith(name)), name)


def shares_by_state(ledger: Ledger, paper: Paper, total: Decimal) -> list[tuple[str | None, Decimal]]:
    """How a K-1's lines divide its income. A home state's line often has all of it, and so takes what is left."""
    rows, homes = paper.boxes.get("states", ()), {home.state for home in ledger.homes}
    shares: list[tuple[str | None, Decimal]] = []
    left = ONE
    for row in sorted(rows, key=lambda row: row["state"] in homes):
        stated = abs(row["income"] / total) if total and "income" in row else ONE / len(rows)
        shares.append((row["state"], share := min(stated, left)))
        left -= share
    return [*shares, (None, left)]


def read_state_lines(ledger: Ledger, paper: Paper) -> None:
    for place, row in enumerate(paper.boxes.get("states", ())):
        path, state = paper.at(f"states[{place}]"), row["state"]
        if "withheld" in row:
            amount = ledger.whole(row["withheld"])
            ledger.payments.append(Payment(amount, state, owner=paper.owner, origin=f"{path}.withheld"))
        if "local_withheld" not in row and "locality" not in row:
            continue
        locality = known_locality(ledger, paper, place)
        at_home = next((home.locality for home in ledger.homes if home.state == state), None)
        if amount := ledger.whole(row.get("local_withheld", ZERO)):
            origin = f"{path}.local_withheld"
            paid_in, named = locality or (state, at_home or "unnamed")
            ledger.payments.append(Payment(amount, paid_in, locality=named, owner=paper.owner, origin=origin))
        lives_there = any(home.state == state for home in ledger.homes)
        if ledger.homes and has_state_law(ledger.law.year) and not locality and ("locality" in row or not lives_there):
            advice = "Its tax on this pay is not worked out. Name the city or county in full, if it has an income tax."
            ledger.cannot_use(f"{path}.locality", "a locality on a document that is not held", advice, bool(amount))


def read_state_taxes_paid(ledger: Ledger, papers: list[Paper]) -> None:
    """Schedule A takes what was paid within the year. With no word of that, it takes the tax that is computed."""
    for payment in (payment for payment in ledger.payments if payment.to != FEDERAL):
        amount = payment.amount if payment.paid_on is None or payment.paid_on.year == ledger.law.year else ZERO
        ledger.entries.append(Entry("state_income_taxes_paid", amount, payment.owner, payment.origin))
    if not ledger.homes or any(entry.kind == "state_income_taxes_paid" for entry in ledger.entries):
        for paper in papers:
            insurance = paper.boxes.get("box_14", {}).get("state_insurance")
            ledger.add("state_income_taxes_paid", insurance, paper.at("box_14"), paper.owner)
