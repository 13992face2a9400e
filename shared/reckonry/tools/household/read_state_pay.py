"""What a W-2 shows of the pay that a state taxes and box 1 leaves out, and of a job that names no state."""

from decimal import Decimal
from typing import Any

from reckonry.engines.household.whereabouts import Whereabouts, days_of
from reckonry.engines.tax.states.loading import state_law
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.ledger import Ledger, Paper
from reckonry.tools.household.read_places import has_state_law
from reckonry.units.money import ZERO

ADDED_TO_BOX_1 = {
    "AL": (),
    "MA": ("pension_pickup",),
    "NJ": ("payroll_hsa", "pre_tax_benefits", "deferrals_403b_457", "pension_pickup"),
    "PA": ("retirement_deferrals",),
}
"""The states whose returns start from box 16, each with the measures that its provisions already add to box 1."""
_TAX_THEIR_OWN_PICKUP = ("AL", "KS", "MD", "NY")
NEARLY_ALL = Decimal("0.95")  # A line with less of box 1 than this is for a part of the job.


def state_pay(ledger: Ledger, paper: Paper, amounts: dict[str, Decimal]) -> dict[str, tuple[Decimal, str]]:
    """By state, what it alone counts as pay, and the key that shows it. `amounts` are this job's, by kind."""
    if not ledger.homes or not amounts["wages"]:
        return {}
    employer, pickup = _employers_state(ledger, paper), amounts["pension_pickup"]
    added = {employer: (pickup, "box_14")} if employer in _TAX_THEIR_OWN_PICKUP else {}
    if employer == "NY" and amounts["pre_tax_benefits"]:
        if pickup and (flexible := paper.boxes["box_14"].get("irc_125")):  # As the city's own W-2s have them.
            added["NY"] = (pickup + ledger.whole(flexible), "box_14")
        else:
            advice = "New York taxes it only if New York City or one of its agencies is the employer. It was not added."
            ledger.cannot_use(paper.at("box_14"), "a section 125 amount in a W-2's box 14", advice, bool(pickup))
    for state in ADDED_TO_BOX_1:
        if (difference := _box_16_difference(ledger, paper, state, amounts)) is not None:
            added[state] = (difference, "states")
    return added


def _employers_state(ledger: Ledger, paper: Paper) -> str:
    named = [row["state"] for row in paper.boxes.get("states", ())]
    away = [state for state in named if all(home.state != state for home in ledger.homes)]
    return str(paper.boxes.get("work_state") or (away or named or [ledger.homes[-1].state])[0])


def _box_16_difference(ledger: Ledger, paper: Paper, state: str, amounts: dict[str, Decimal]) -> Decimal | None:
    """None unless the state's line is for the whole job."""
    rows, wages = paper.boxes.get("states", ()), amounts["wages"]
    stated = ledger.whole(sum({row["income"] for row in rows if row["state"] == state and "income" in row}, ZERO))
    implied = wages + sum((amounts[kind] for kind in ADDED_TO_BOX_1[state]), ZERO)
    if stated < (wages * NEARLY_ALL if all(row["state"] == state for row in rows) else implied):
        return None
    is_plan_unknown = state == "NJ" and "box_12" not in paper.boxes and amounts["deferrals_403b_457"]
    if stated == wages < implied and not is_plan_unknown:
        message = (
            f"Box 16 is the same as box 1, but {STATE_NAMES[state]} also taxes {dollars(implied - wages)} that this "
            "W-2 shows was left out of box 1. That was added. Check box 16."
        )
        ledger.doubt(paper.at("states"), message)
        return None
    return stated - implied


def likely_state_lines(ledger: Ledger, paper: Paper) -> list[dict[str, Any]]:
    """For a W-2 that has none, in the year of a move. With none still, its pay is divided among the homes by days.

    Beside a W-2 that names a state, one that does not is from the home that has no tax on wages.
    """
    homes, law = list(dict.fromkeys(home.state for home in ledger.homes)), ledger.law
    if len(homes) < 2 or not has_state_law(law.year) or paper.boxes.keys() & {"work_state", "received"}:
        return []
    jobs = [one.boxes for one in ledger.papers if one.boxes.form == "W-2"]
    named = {row["state"] for job in jobs for row in job.get("states", ())}
    untaxed = [state for state in homes if not state_law(state, law.year, law.growth).scope.taxes_wages]
    likeliest = (untaxed or [state for state in homes if state not in named] or homes)[-1]
    lines, job = [{"state": likeliest}], f"the {dollars(paper.boxes.amount('box_1'))} on a W-2 that names no state"
    if not (named and untaxed):
        supposing = f"{job} was all earned while you lived in {STATE_NAMES[likeliest]}"
        ledger.assume(paper.at("states"), None, lines, supposing)
        return []
    supposing = f"{job} was earned all through the year, and not only in {STATE_NAMES[likeliest]}"
    ledger.assume(paper.at("states"), lines, _by_days(ledger, paper), supposing)
    return lines


def question_new_yorks_line(ledger: Ledger, paper: Paper) -> None:
    """It has all of the year's pay wherever that was earned, so after a move it does not say how much is New York's."""
    rows = paper.boxes.get("states", ())
    jobs = [one for one in ledger.papers if one.boxes.form == "W-2" and one.owner == paper.owner]
    is_all_there_is = len(jobs) == 1 and [row["state"] for row in rows] == ["NY"] and "work_state" not in paper.boxes
    if is_all_there_is and ledger.time_at_home_in("NY"):
        given = {key: value if isinstance(value, str) else float(value) for key, value in rows[0].items()}
        lines = [given | line if line["state"] == "NY" else line for line in _by_days(ledger, paper)]
        supposing = "the job moved with you, and was at an office outside New York while you lived elsewhere"
        ledger.assume(paper.at("states"), [given], lines, supposing)


def _by_days(ledger: Ledger, paper: Paper) -> list[dict[str, Any]]:
    daily = paper.boxes.amount("box_1") / len(days_of(ledger.law.year))
    stays = Whereabouts(ledger.homes, ()).days_in_homes(ledger.law.year)
    return [
        {"state": state, "income": round(daily * sum(len(days) for home, days in stays if home.state == state))}
        for state in dict.fromkeys(home.state for home in ledger.homes)
    ]
