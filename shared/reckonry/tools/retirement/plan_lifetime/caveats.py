"""What would change a lifetime plan's answer, most weighty first."""

from collections.abc import Iterator

from reckonry.engines.health.irmaa import MEDICARE_AGE
from reckonry.engines.social_security.claiming import EARLIEST_AGE
from reckonry.toolkit.summary import Caveat
from reckonry.toolkit.wording import count, whole_dollars
from reckonry.tools.retirement.plan_lifetime.arguments import Lifetime
from reckonry.tools.retirement.plan_lifetime.result import LifetimeResult, Simulation
from reckonry.tools.tax.place import local_caveats
from reckonry.units.money import ZERO

_EARLY_AGES = range(55, 60)


def caveats(asked: Lifetime, result: LifetimeResult) -> list[Caveat]:
    return [
        *_left_unsaid(asked, result),
        *_about_events(result),
        *_about_health(asked, result),
        *_about_markets(result),
        *_about_the_rules(asked, result),
    ]


def mostly_wrapped(odds: Simulation) -> bool:
    """Then the verdict says so, and no caveat has to."""
    return 2 * odds.get("wrapped_paths", 0) > odds["paths"]


def _left_unsaid(asked: Lifetime, result: LifetimeResult) -> Iterator[Caveat]:
    first = result["year_by_year"][0]
    if "salary" in first and "saved" not in first and not first["tax_deferred_withdrawal"] and not _saving_given(asked):
        yield Caveat("No further saving is counted: all take-home pay is spent.", "spending_now")
    for index, (person, planned) in enumerate(zip(asked.people, result["people"], strict=True)):
        who = "" if len(asked.people) == 1 else f" for the one born in {planned['birth_year']}"
        stops = planned["birth_year"] + planned["retirement_age"]
        if (
            person.retirement_age
            and person.salary is None
            and "last_year_of_pay" not in planned
            and stops > first["year"]
        ):
            meaning = (
                "Until then the spending is met without that pay, which understates the plan if there is any."
                if first["spending"]
                else "Pay is taken to cover the spending until retirement begins, with nothing more saved."
            )
            yield Caveat(
                f"No salary was given{who}, though work stops only in {stops}. {meaning}", f"people[{index}].salary"
            )
        is_stated = person.pia is not None or person.monthly_benefit is not None or person.earnings_history
        if not is_stated and ("last_year_of_pay" in planned or not planned["pia"]):
            text = (
                f"Social Security{who} is estimated from the salary. The figure on an SSA statement is better."
                if planned["pia"]
                else f"No Social Security of their own is counted{who}."
            )
            yield Caveat(text, f"people[{index}].pia")
        elif (lowered := planned.get("pia_after_stopping_early")) and planned["retirement_age"] < EARLIEST_AGE:
            text = (
                f"An SSA statement assumes that work goes on. Stopping at {planned['retirement_age']} lowers the "
                f"stated Social Security{who} to about {whole_dollars(lowered)} a month, which is used."
            )
            yield Caveat(text, f"people[{index}].earnings_history")
    if asked.state is None and not (asked.household and asked.household.homes):
        yield Caveat("No state income tax is counted.", "state")
    yield from local_caveats(asked.state, asked.locality, asked.local_rate_percent, asked.annual_spending or ZERO)


def _saving_given(asked: Lifetime) -> bool:
    names = (name for given in (asked, *asked.people) for name in given.model_fields_set)
    return asked.solve_for == "annual_saving" or any(name.endswith(("_contribution", "_now")) for name in names)


def _about_events(result: LifetimeResult) -> Iterator[Caveat]:
    if from_pay := result.get("costs_met_from_pay"):
        text = f"{whole_dollars(from_pay)} of the costs is met by living on less of the pay, and not from savings."
        yield Caveat(text, "spending_now")
    kinds = {event["kind"] for event in result.get("events", ())}
    if len(kinds & {"buy_home", "sell_home"}) == 1:
        yield Caveat("Rent that begins or ends with a home is counted only as a spending_change event.", "events")


def _about_health(asked: Lifetime, result: LifetimeResult) -> Iterator[Caveat]:
    rows = result["year_by_year"]
    on_medicare = max(person["birth_year"] for person in result["people"]) + MEDICARE_AGE
    uncovered = [row for row in rows if "salary" not in row and row["spending"] and row["year"] < on_medicare]
    if uncovered and not asked.marketplace_coverage:
        text = f"The spending has to include health cover for {count(len(uncovered), 'year')} before Medicare."
        yield Caveat(text, "marketplace_coverage")
    if medicaid := result.get("medicaid_years"):
        yield Caveat(
            f"Medicaid, which is counted on from {medicaid[0]}, asks most adults for 80 hours of work a month."
        )
    if full_price := [row for row in uncovered if "health_premium" in row and "premium_credit" not in row]:
        text = (
            f"For {count(len(full_price), 'year')}, first in {full_price[0]['year']}, health cover gets no credit and "
            f"costs up to {whole_dollars(max(row['health_premium'] for row in full_price))}. The credit begins near "
            "the poverty line and ends at a cliff, four times that line. Taxed withdrawals count as income."
        )
        yield Caveat(text) if asked.optimize else Caveat(f"{text} Optimising may keep income in between.", "optimize")
    if result["lifetime_conversions"] and not (asked.optimize or asked.conversions):
        yield Caveat("The conversions lift income to the floor of the health premium credit.", "medicaid")


def _about_markets(result: LifetimeResult) -> Iterator[Caveat]:
    if (odds := result["simulation"]) is None:
        yield Caveat("The return is the same every year. Losses early in retirement would do worse.", "simulation")
        return
    if odds["successes"] < odds["paths"] and result["funded"]:
        yield Caveat("The steady path earns the markets' average. Those that fail had poor years at the wrong time.")
    if (wrapped := odds.get("wrapped_paths")) and not mostly_wrapped(odds):
        yield Caveat(f"The last {wrapped} start years run past the end of the record, and go on from 1928.")


def _about_the_rules(asked: Lifetime, result: LifetimeResult) -> Iterator[Caveat]:
    rows = result["year_by_year"]
    if early := [row["year"] for row in rows if "early_withdrawals" in row]:
        yield Caveat(f"Withdrawals before 59½ pay the 10% additional tax, first in {early[0]}.")
    stops_saving = asked.stop_saving_age or asked.solve_for == "stop_saving_age"
    if stops_saving and any(person.employer_contribution for person in asked.people):
        yield Caveat("The employer's match stops with the saving, and it is pay that is given up.")
    stopping = (person["retirement_age"] for person in result["people"] if "last_year_of_pay" in person)
    if any(age in _EARLY_AGES for age in stopping):
        yield Caveat(
            "The savings are taken to be in the last employer's plan, which has no 10% tax after leaving at 55."
        )
    if any(row["social_security"] for row in rows) and "social_security_percent" not in asked.model_fields_set:
        text = "Social Security is paid in full here, though its trust fund is projected to run short in the 2030s."
        yield Caveat(text, "social_security_percent")
    yield from map(Caveat, result.get("state_not_modelled", ()))
    if "care" not in {event["kind"] for event in result.get("events", ())}:
        yield Caveat(
            "Long-term care, and Medicare's other costs, are counted only if they are in the spending.", "events"
        )
