"""The answer in words."""

from reckonry.engines.savings.money_weighted_return import DAYS_IN_YEAR
from reckonry.toolkit.summary import Caveat, Figure, Summary
from reckonry.toolkit.wording import count, dollars, money, percent
from reckonry.tools.saving.measure_investment_return.arguments import Investment
from reckonry.tools.saving.measure_investment_return.results import InvestmentReturn
from reckonry.units.months import day_name

_LABEL = "Yearly return"
_MOST_RATES_NAMED = 5


def _rate(value: float) -> str:
    return percent(round(value, 2) + 0.0)


def _like_a_loan(rate: float, gain: float) -> str:
    outcome = f"{'gained' if gain <= 0 else 'lost'} {money(abs(gain))}"
    return (
        f"Money came to you first, as with a loan, so {_rate(rate)} a year is what it cost you. If the positive "
        f"amounts were deposits, it is what you earned, and you {outcome}."
    )


def _finding(result: InvestmentReturn) -> tuple[Figure, str]:
    gain = f"You {'lost' if result['gain'] < 0 else 'gained'} {money(abs(result['gain']))}"
    if (rate := result["annual_return_percent"]) is not None:
        if result["starts_with_money_out"]:
            return Figure(_LABEL, _rate(rate), "money-weighted, or XIRR"), _like_a_loan(rate, result["gain"])
        same = f"An account earning {_rate(rate)} a year, with the same money in and out, would have ended the same."
        return Figure(_LABEL, _rate(rate), "money-weighted, or XIRR"), f"{gain}. {same}"
    if result["outcome"] == "several_rates":
        rates = ", ".join(map(_rate, result["rates_percent"][:_MOST_RATES_NAMED]))
        why = "Money went in again after large amounts had come out, so more than one rate fits and none is the return."
        return Figure(_LABEL, "No single rate", rates and f"each of these fits: {rates}"), f"{why} {gain}."
    if result["outcome"] == "too_large":
        return Figure(_LABEL, "Too large to state"), f"{gain} in too short a time for a yearly rate to mean anything."
    if not result["total_out"]:
        why = "Money only went in. Add what the investment is worth now, or 0 if it was all lost."
    elif not result["total_in"]:
        why = "No amount is negative, so nothing counts as put in. Write deposits with a minus sign."
    elif not result["days"]:
        why = f"Every amount is on one day, so no time passed. {gain}."
    else:
        why = f"No yearly rate makes these amounts balance. {gain}."
    return Figure(_LABEL, "No rate fits"), why


def summarize(investment: Investment, result: InvestmentReturn) -> Summary:
    headline, verdict = _finding(result)
    figures = [
        Figure("Put in", money(result["total_in"])),
        Figure("Taken out, with the final value", money(result["total_out"])),
    ]
    caveats = []
    if (whole := result["period_return_percent"]) is not None:
        note = f"what a dollar left in for all {count(result['days'], 'day')} would have earned"
        figures.append(Figure("Compounded over the period", _rate(whole), note))
        if result["days"] < DAYS_IN_YEAR:
            caveats.append(Caveat("The period is under a year. The yearly rate supposes that its pace would last."))
            simple = whole * DAYS_IN_YEAR / result["days"]
            if result["num_flows"] == 2:
                figures.append(Figure("A year, without compounding", _rate(simple), "as a short loan's APR is quoted"))
    if result["outcome"] == "one_rate" and len(result["rates_percent"]) > 1:
        caveats.append(Caveat("A loss of nearly 100% a year balances these amounts too, and is set aside: you gained."))
    first, last = day_name(result["first_date"]), day_name(result["last_date"])
    return Summary(
        f"{dollars(result['total_in'])} put in, with {count(result['num_flows'], 'dated amount')} from "
        f"{first} to {last}",
        headline,
        verdict,
        figures,
        caveats,
    )
