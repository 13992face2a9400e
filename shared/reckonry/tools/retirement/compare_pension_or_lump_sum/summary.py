"""The answer in words."""

from collections.abc import Iterator

from reckonry.toolkit.summary import Caveat, Figure, Summary
from reckonry.toolkit.wording import dollars, number, percent, whole_dollars
from reckonry.tools.retirement.compare_pension_or_lump_sum.arguments import PensionOffer
from reckonry.tools.retirement.compare_pension_or_lump_sum.results import PensionValue

_CLOSE = 0.05


def _names(offer: PensionOffer) -> tuple[str, str]:
    return ("the annuity", "its price") if offer.offer == "annuity" else ("the pension", "the lump sum")


def _decision(offer: PensionOffer, result: PensionValue) -> str:
    if offer.offer == "annuity":
        return f"the annuity is worth {'more' if result['better'] == 'pension' else 'less'} than its price"
    return f"{_names(offer)[result['better'] == 'lump_sum']} is worth more"


def _verdict(offer: PensionOffer, result: PensionValue) -> str:
    ratio = result["present_value"] / float(offer.lump_sum)
    close = ", though it is close" if abs(ratio - 1) < _CLOSE else ""
    verdict = f"At a return of {percent(offer.discount_rate_percent)}, {_decision(offer, result)}{close}."
    if (rate := result["implied_return_percent"]) is not None:
        keeping = "Keeping the money" if offer.offer == "annuity" else "The lump sum"
        when = "even if it earns nothing" if rate < 0 else f"if it earns over {percent(rate)} a year"
        verdict += f" {keeping} wins {when}."
    if (age := result["break_even_age"]) is None:
        return f"{verdict} At {percent(offer.discount_rate_percent)}, the money could make the same payments for life."
    chance = percent(result["chance_of_break_even_percent"] or 0)
    return f"{verdict} Your own payments pull ahead at age {number(age)}, which {chance} of people like you reach."


def _figures(offer: PensionOffer, result: PensionValue) -> Iterator[Figure]:
    ratio = round(result["present_value"] / float(offer.lump_sum), 2)
    yield Figure(
        "Value of the payments", whole_dollars(result["present_value"]), f"{dollars(ratio)} for each dollar given up"
    )
    yield Figure("Payment at which they tie", f"{whole_dollars(result['break_even_monthly_pension'])} a month")
    yield Figure("Life expectancy", f"Age {number(result['life_expectancy'])}")
    if past := result["lump_sum_invested"]:
        note = f"to your age {past['to_age']}, with {percent(past['stock_percent'])} in stocks, since 1928"
        yield Figure("The sum, invested, matched it in", f"{percent(past['success_percent'])} of past markets", note)


def _caveats(offer: PensionOffer) -> Iterator[Caveat]:
    if not offer.cola_percent:
        yield Caveat("A level payment buys less each year. Money that you keep can go to heirs, or run out.")
    if offer.offer == "pension":
        yield Caveat(
            "Both are before tax. Roll a lump sum straight into an IRA: paid to you, it is all that year's income, and "
            "20% is withheld."
        )


def summarize(offer: PensionOffer, result: PensionValue) -> Summary:
    payments, money = _names(offer)
    survivor = f", {percent(result['survivor_percent'])} to a survivor" if result["survivor_percent"] else ""
    rising = f", rising {percent(offer.cola_percent)} a year" if offer.cola_percent else ""
    label = f"{payments if result['better'] == 'pension' else money} is worth more by"
    if offer.offer == "annuity":
        label = f"the annuity {'beats' if result['better'] == 'pension' else 'falls short of'} its price by"
    return Summary(
        f"{dollars(offer.monthly_pension)} a month from {result['start_age']}{rising}{survivor}, against "
        f"{dollars(offer.lump_sum)} at {result['valued_at_age']}",
        Figure(label.capitalize(), whole_dollars(abs(result["difference"])), "on average over how long you may live"),
        _verdict(offer, result),
        list(_figures(offer, result)),
        list(_caveats(offer)),
        dollars=result["difference"],
        decision=_decision(offer, result),
    )
