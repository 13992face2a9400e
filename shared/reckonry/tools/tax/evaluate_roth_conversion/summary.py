"""The conversion in a person's words."""

from collections.abc import Iterator
from decimal import Decimal

from reckonry.engines.health.irmaa import LOOKBACK_YEARS, MEDICARE_AGE, premium_year
from reckonry.engines.household.filing_status import JOINT
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, dollars, money, percent
from reckonry.tools.tax.evaluate_roth_conversion.arguments import Conversion
from reckonry.tools.tax.evaluate_roth_conversion.result import ConversionResult
from reckonry.tools.tax.place import local_caveats
from reckonry.tools.tax.tax_return import caveats_for_gaps, status_words
from reckonry.units.money import ZERO
from reckonry.units.months import day_name

_ROOM = (Column("conversion", "Convert up to"), Column("total_cost", "Total cost"))
_BRACKETS = Table("Room in each bracket", "room_by_bracket", (Column("rate_percent", "Bracket", "percent"), *_ROOM))
_TIERS = Table(
    "Room in each Medicare tier",
    "room_by_medicare_tier",
    (Column("income_up_to", "Income up to"), Column("annual_surcharge_each", "Surcharge a person"), *_ROOM),
)
_WAIT_YEARS = 5
_HIGHEST_LIKELY_RATE = 52  # Over the top federal bracket with New York's and its city's.


def summarize(asked: Conversion, result: ConversionResult) -> Summary:
    share = f"{percent(result['total_cost_percent'])} of the amount converted"
    headline, stands_for = Figure("Total cost of converting", money(result["total_cost"]), share), result["total_cost"]
    if asked.conversion_amount is None:
        headline, stands_for = _room_in_the_bracket(result), result["conversion_amount"]
    return Summary(
        title=_title(asked, result),
        headline=headline,
        verdict=_verdict(asked, result),
        figures=[figure for figure in (*_costs(result), *_rooms(result)) if figure != headline],
        caveats=[
            *_caveats(asked, result),
            *caveats_for_gaps(result["not_modelled"]),
            *map(Caveat, result.get("state_not_modelled", ())),
        ],
        tables=[table for table in (_BRACKETS, _TIERS) if result.get(table.path)],
        dollars=stands_for,
        watched={"Total cost of converting": result["total_cost"]} if asked.conversion_amount is None else {},
        decision=_decision(result),
    )


def _title(asked: Conversion, result: ConversionResult) -> str:
    amount = "" if asked.conversion_amount is None else f" {dollars(asked.conversion_amount)}"
    converting = f"Converting{amount} to a Roth IRA in {result['rule_year']}, on top of"
    if asked.filing_status is None:
        return f"{converting} the household's income"
    if asked.ordinary_income is None:
        income = f"{dollars(asked.current_taxable_income or ZERO)} of taxable income"
    else:
        income = f"{dollars(asked.ordinary_income)} of ordinary income"
    where = f", in {STATE_NAMES[asked.state]}" if asked.state else ""
    return f"{converting} {income}: {status_words(asked.filing_status)}{where}"


def _verdict(asked: Conversion, result: ConversionResult) -> str:
    if not result["conversion_amount"]:
        return "Nothing is converted. The room below shows how much could be, and at what cost."
    plan, judgement = result.get("marketplace"), _whether_it_pays(asked, result)
    if asked.conversion_amount is None:
        judgement = f"Filling the bracket costs {money(result['total_cost'])} in all. {judgement}"
    if plan and plan["room_below_cliff"] is not None and not plan["credit_after"]:
        return (
            f"Converting this much ends your health subsidy of {money(plan['credit_before'])}. Up to "
            f"{money(plan['room_below_cliff'])} would not. {judgement}"
        )
    return judgement


def _decision(result: ConversionResult) -> str:
    if (plan := result.get("marketplace")) and plan["credit_before"] and not plan["credit_after"]:
        return "converting this much ends your subsidy"
    if result["gain"] is None:
        return ""
    return "it pays" if result["gain"] >= 0 else "it does not pay"


def _whether_it_pays(asked: Conversion, result: ConversionResult) -> str:
    rate, gain = result["break_even_rate_percent"], result["gain"]
    if gain is not None:
        return ("It does not pay. " if gain < 0 else "") + result["break_even_note"]
    if not rate:
        return "Converting this much costs nothing, so any tax that it saves later is a gain."
    condition = (
        f"this money would otherwise be taxed at more than {percent(rate)} in {count(asked.horizon_years, 'year')}, "
        f"with a {percent(asked.expected_return_percent)} return and the cost paid from other savings"
    )
    if rate > _HIGHEST_LIKELY_RATE:
        return f"It does not pay unless {condition}. No federal and state brackets together are that high."
    return f"It pays only if {condition}."


def _costs(result: ConversionResult) -> Iterator[Figure]:
    reached = f"reaches the {percent(result['marginal_rate_on_conversion_percent'])} bracket"
    yield Figure("Federal tax", money(result["tax_owed"]), ". ".join([reached, *result["side_effects"]]))
    if "state_tax_owed" in result:
        yield Figure("State tax", money(result["state_tax_owed"]))
    if "local_tax_owed" in result:
        yield Figure("Local tax", money(result["local_tax_owed"]))
    if (increase := result.get("irmaa_annual_increase")) is not None:
        yield Figure("Higher Medicare premiums", money(increase), _on_table(result))
    if plan := result.get("marketplace"):
        note = f"from {money(plan['credit_before'])} to {money(plan['credit_after'])}"
        yield Figure("Health subsidy lost", money(result["subsidy_lost"]), note)
    if result["taxable_conversion"] < result["conversion_amount"]:
        yield Figure("Taxable part", money(result["taxable_conversion"]), "after-tax money comes out pro rata")
    if result["gain"] is not None and (rate := result["break_even_rate_percent"]):
        yield Figure("Later tax rate at which it breaks even", percent(rate))


def _rooms(result: ConversionResult) -> Iterator[Figure]:
    if "required_distribution" in result:
        note = f"leaves {money(result['most_convertible'])} that can be converted"
        yield Figure("Required distribution to take first", money(result["required_distribution"]), note)
    yield _room_in_the_bracket(result)
    if tiers := result.get("room_by_medicare_tier"):
        yield Figure("Room before Medicare premiums rise", money(tiers[0]["conversion"]), _on_table(result))
    if (plan := result.get("marketplace")) and plan["room_below_cliff"] is not None:
        cost = f"which would cost {money(plan['cost_below_cliff'] or 0)}"
        yield Figure("Room before the subsidy ends", money(plan["room_below_cliff"]), cost)


def _room_in_the_bracket(result: ConversionResult) -> Figure:
    label, room = f"Room in the {percent(result['current_bracket_percent'])} bracket", result["room_in_current_bracket"]
    if room is None:
        return Figure(label, "Unlimited", "it is the highest")
    return Figure(label, money(room), "all that can be converted" * (room == result.get("most_convertible")))


def _on_table(result: ConversionResult) -> str:
    return f"in {result['rule_year'] + LOOKBACK_YEARS}, estimated on the {premium_year(result['rule_year'])} table"


def _caveats(asked: Conversion, result: ConversionResult) -> Iterator[Caveat]:
    year, later = result["rule_year"], asked.retirement_marginal_rate_percent
    if later is None:
        yield Caveat(
            "With the tax rate that you expect later, the gain is worked out.", "retirement_marginal_rate_percent"
        )
    elif result.get("state_tax_owed"):
        yield Caveat(
            "The later rate is taken to include state tax, as the cost does.", "retirement_marginal_rate_percent"
        )
    if result["five_year_rule_applies"] and result["taxable_conversion"]:
        yield Caveat(
            f"Five-year rule: taking the taxable part out before {year + _WAIT_YEARS} and before age 59½ costs a 10% "
            "additional tax, as does paying the tax from the IRA."
        )
    if "required_distribution" in result:
        text = "The required distribution is figured on the balance given, and taken to be part of the income given."
        yield Caveat(text, "rmd_taken")
    if result.get("irmaa_annual_increase"):
        yield Caveat(result["irmaa_note"])
    spouses_birth = asked.spouse_birth_year if asked.filing_status == JOINT else None
    for name, born in (("birth_month", asked.birth_year), ("spouse_birth_month", spouses_birth)):
        starts_then = born == year + LOOKBACK_YEARS - MEDICARE_AGE
        if starts_then and result.get("irmaa_annual_increase") and getattr(asked, name) is None:
            yield Caveat("The first year of Medicare is counted whole. It starts in the month of birth.", name)
    if plan := result.get("marketplace"):
        if asked.marketplace_coverage and asked.benchmark_premium_monthly is None:
            yield Caveat("The subsidy rests on an average premium for your ages.", "benchmark_premium_monthly")
        confirmed = day_name(plan["law_confirmed_through"])
        yield Caveat(f"The subsidy follows the law as confirmed through {confirmed}.")
    income = (asked.ordinary_income or asked.current_taxable_income or ZERO) + Decimal(result["conversion_amount"])
    yield from local_caveats(asked.state, asked.locality, asked.local_rate_percent, income)
