"""The answer in words: what is owed and what is withheld, the minimum tax, and whether to hold."""

from collections.abc import Iterator
from decimal import Decimal

from reckonry.engines.tax.rate_schedule import excess
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, listed, percent, whole_dollars
from reckonry.tools.tax.one_event import cost_caveats, cost_figures, name_of_cost
from reckonry.tools.tax.plan_equity_compensation.arguments import Equity
from reckonry.tools.tax.plan_equity_compensation.results import EquityPlan, SellOrHold
from reckonry.units.money import ZERO
from reckonry.units.months import day_name

KIND_NAMES = {"rsu": "RSUs", "nso": "nonqualified options", "iso": "incentive options", "espp": "ESPP shares"}
_MOST_FIRST_EXERCISABLE = 100_000  # IRC 422(d)
_WITH_A_MINIMUM_TAX = ("CA", "CO", "CT", "MN")
_GRANTS = Table(
    "By grant",
    "grants",
    [
        Column("label", "Grant", "text"),
        Column("ordinary_income", "Pay"),
        Column("capital_gain", "Gain"),
        Column("basis", "Basis"),
        Column("amt_adjustment", "For the minimum tax"),
    ],
)


def _withheld(result: EquityPlan) -> float:
    return result["withheld"] + result["state_withheld"] + result["additional_medicare_withheld"]


def _overpaid(asked: Equity) -> Decimal:
    return sum([one.shares * excess(one.price_paid or ZERO, one.value) for one in asked.grants], ZERO)


def is_about_selling(asked: Equity, result: EquityPlan) -> bool:
    """Whether the shares are only held, with nothing to tell of the year, so that the question is when to sell."""
    meets_the_minimum_tax = any(grant["amt_adjustment"] for grant in result["grants"])
    return not (round(result["total_cost"]) or _withheld(result) or meets_the_minimum_tax or _overpaid(asked))


def _about_the_year(result: EquityPlan) -> str:
    cost, owed, year = round(result["total_cost"]), round(result["still_owed"]), result["rule_year"]
    withheld = _withheld(result)
    if cost <= 0 and not withheld:
        return f"This lowers your {year} tax by {whole_dollars(-cost)}." if cost else f"This adds no tax in {year}."
    adds = f"This adds {whole_dollars(cost)} to your {year} {name_of_cost(result)}"
    if not withheld:
        return f"{adds}, and none of it is withheld."
    rest = f"set aside {whole_dollars(owed)} more" if owed > 0 else f"{whole_dollars(-owed)} comes back"
    return f"{adds}. Your employer withholds {whole_dollars(withheld)}, so {rest if owed else 'that covers it'}."


def _about_the_minimum_tax(result: EquityPlan) -> Iterator[str]:
    shares, credit = result.get("shares_before_minimum_tax"), result.get("minimum_tax_credit")
    if shares is not None and result["minimum_tax"]:
        tax = whole_dollars(result["minimum_tax"])
        yield f"The federal minimum tax is {tax}, and starts after {count(shares, 'share')} kept past December 31."
    elif shares is not None:
        yield f"No federal minimum tax is due until you exercise and keep over {count(shares, 'share')}."
    if credit and credit["used"] > 0:
        yield f"That is after {whole_dollars(credit['used'])} of earlier minimum tax comes back."
    if credit and credit["carried_forward"]:
        pace = "it comes back only in a year of higher regular tax, such as that of the sale"
        if years := credit["years_to_recover"]:
            pace = f"at this income it comes back in {count(years, 'year')}"
        yield f"{whole_dollars(credit['carried_forward'])} is left as a credit, and {pace}."


def _about_holding(choice: SellOrHold, price: str) -> str:
    until, gains = day_name(choice["hold_until"]), round(choice["holding_gains"])
    left = choice["credit_left_if_held"]
    later = f", with {whole_dollars(left)} of credit still to come" if left else ""
    if choice["hold_until"] == choice["sell_on"]:
        return f"At {price}, holding the shares any longer saves no tax."
    if not gains:
        return f"At {price}, holding until {until} saves no tax{later}."
    sell_on = day_name(choice["sell_on"])
    difference = f"{whole_dollars(abs(gains))} {'more' if gains > 0 else 'less'}"
    said = f"At {price}, holding until {until} leaves {difference} than selling"
    fall = choice["break_even_fall_percent"]
    risk = f" A fall of {percent(fall)} from today's price would tie them." if fall and gains > 0 else ""
    return f"{said} on {sell_on}{later}.{risk}"


def _caveats(asked: Equity, result: EquityPlan) -> Iterator[Caveat]:
    homes = asked.household.homes or []
    yield from cost_caveats(result, has_home=bool(homes))
    pairs = list(zip(asked.grants, result["grants"], strict=True))
    if any(
        own["long_term"] is not None and own["basis"] > one.shares * (one.price_paid or 0) + 1 for one, own in pairs
    ):
        yield Caveat("A 1099-B often shows only the price paid. Report the basis here, or the pay is taxed twice.")
    if loss := _overpaid(asked):
        yield Caveat(f"Shares bought over their value cost {whole_dollars(loss)} more than they would on the market.")
    options = [one for one in asked.grants if one.kind == "iso"]
    if sum(one.shares * (one.price_paid or 0) for one in options) > _MOST_FIRST_EXERCISABLE:
        yield Caveat("Options that first vest in one year past $100,000 at their strike price are nonqualified.")
    if homes and homes[-1].state == "PA" and any(one.kind in ("iso", "espp") for one in asked.grants):
        yield Caveat(
            "Pennsylvania taxes the spread as pay when the shares are bought. Here it follows the federal rule."
        )
    if homes and homes[-1].state in _WITH_A_MINIMUM_TAX and any(own["amt_adjustment"] < 0 for _, own in pairs):
        yield Caveat("Any minimum tax that your state charged on the exercise comes back too. That is not counted.")
    if homes[1:]:
        yield Caveat(
            "The pay goes to the state lived in on its day. A state worked in since the grant can tax a share."
        )
    last_year = asked.household.last_year
    if result["to_pay_in_the_year"] and not (last_year and last_year.total_tax is not None):
        text = "Paying in as much as last year's tax, or 110% of it on a high income, also avoids a penalty."
        yield Caveat(text, "household.last_year.total_tax")


def _figures(result: EquityPlan) -> Iterator[Figure]:
    yield from cost_figures(result)
    if withheld := _withheld(result):
        yield Figure("Withheld toward that", whole_dollars(withheld))
        owed = result["still_owed"]
        yield Figure("Still to pay" if owed >= 0 else "To come back", whole_dollars(abs(owed)))
    if result["payroll_tax"]:
        yield Figure("Payroll tax", whole_dollars(result["payroll_tax"]), "also withheld")
    if to_pay := result["to_pay_in_the_year"]:
        yield Figure(
            "Estimated tax to pay the IRS", whole_dollars(to_pay), f"in {result['rule_year']}, to avoid a penalty"
        )


def _of_selling(choice: SellOrHold) -> tuple[Figure, list[Figure], float]:
    """The headline, the figures and the headline's dollars, for shares that add no tax until they are sold."""
    tax, gains, until = choice["tax_if_sold"], choice["holding_gains"], day_name(choice["hold_until"])
    label = f"{'Tax saved by selling' if round(tax) < 0 else 'Tax if sold'} on {day_name(choice['sell_on'])}"
    selling = Figure(label, whole_dollars(abs(tax)))
    if not round(gains):
        return selling, [], tax
    holding = Figure(f"Holding until {until} {'gains' if gains > 0 else 'costs'}", whole_dollars(abs(gains)))
    return holding, [selling, Figure(f"Tax if held until {until}", whole_dollars(choice["tax_if_held"]))], gains


def summarize(asked: Equity, result: EquityPlan) -> Summary:
    kinds = listed(KIND_NAMES[kind] for kind in dict.fromkeys(grant.kind for grant in asked.grants))
    worth, dollars = sum(grant.shares * grant.value for grant in asked.grants), result["total_cost"]
    headline = Figure("Tax saved" if round(dollars) < 0 else "Extra tax", whole_dollars(abs(dollars)))
    verdict, figures = [_about_the_year(result), *_about_the_minimum_tax(result)], list(_figures(result))
    if choice := result.get("sell_or_hold"):
        is_planned = any(grant.sold and grant.sold.year > result["rule_year"] for grant in asked.grants)
        holding = _about_holding(choice, "your sale's price" if is_planned else "today's price")
        if is_about_selling(asked, result):
            headline, figures, dollars = _of_selling(choice)
            verdict = [holding, "Nothing is taxed until the shares are sold.", *verdict[1:]]
        else:
            verdict.append(holding)
    return Summary(
        f"{whole_dollars(worth)} of {kinds}, in {result['rule_year']}",
        headline,
        " ".join(verdict),
        figures,
        list(_caveats(asked, result)),
        [_GRANTS],
        dollars=dollars,
    )
