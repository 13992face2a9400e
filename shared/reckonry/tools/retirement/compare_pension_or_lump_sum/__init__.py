"""A pension for life against a lump sum, or an annuity against its price."""

from decimal import Decimal
from typing import Any

from reckonry.engines.planning.history import market_years
from reckonry.engines.planning.life_annuity import Annuity, by_month
from reckonry.engines.savings.compounding import Yield
from reckonry.law import Law
from reckonry.law.mortality import Sex
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.rule_year import cite
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars
from reckonry.tools.retirement.compare_pension_or_lump_sum.arguments import Health, PensionOffer
from reckonry.tools.retirement.compare_pension_or_lump_sum.results import Backtest, PensionValue
from reckonry.tools.retirement.compare_pension_or_lump_sum.summary import summarize
from reckonry.units.money import ZERO, plain, usd

_YEARS_OLDER: dict[Health, int] = {"poor": 5, "average": 0, "good": -3}
_OTHER_SEX: dict[Sex | None, Sex] = {"male": "female", "female": "male"}
_YOUNGEST, _EARLY_RETIREMENT, _USUAL_START, _OLDEST = 18, 55, 65, 100
_USUAL_SURVIVOR_PERCENT = 50  # What a married worker's pension pays unless the spouse signs it away: IRC 417(b).
_STOCK_PERCENT = Decimal(60)
_LONG_LIFE_CHANCE = Decimal("0.25")
_HIGHEST_USUAL_PAYOUT = Decimal("0.3")
_LAST_AGE_DRAWN = 100


def _age(argument: str, birth_year: int, call: Call) -> int:
    if not _YOUNGEST <= (age := call.now.year - birth_year) <= _OLDEST:
        message = f"{argument}: {birth_year} gives an age of {age}. Ages from {_YOUNGEST} to {_OLDEST} can be valued."
        raise InvalidInput(argument, message)
    return age


def _start_age(offer: PensionOffer, age: int, call: Call) -> int:
    if offer.start_age is not None:
        if offer.start_age < age - 1:  # This year's birthday may be still to come.
            message = f"start_age of {offer.start_age} has passed. Send {age} or more, or leave it out for now."
            raise InvalidInput("start_age", message)
        return offer.start_age
    start = age if age >= _EARLY_RETIREMENT else _USUAL_START
    call.default("start_age", start, "Payments start now." if start == age else "Payments start at the usual age.")
    if start < _USUAL_START:
        later = Otherwise(
            _USUAL_START, f"the sum is paid now and payments start at {_USUAL_START}", {"lump_sum_paid": "now"}
        )
        call.assume("start_age", start, later)
    return start


def _valued_at(offer: PensionOffer, age: int, start: int, call: Call) -> int:
    paid = offer.lump_sum_paid
    if paid is None and start > age:
        paid = "now" if offer.offer == "annuity" else "at_start"
        call.default("lump_sum_paid", paid, "The sum changes hands now." if paid == "now" else "Both start together.")
        others = (
            Otherwise("now", "the sum changes hands now"),
            Otherwise("at_start", f"the sum changes hands at {start}"),
        )
        call.assume("lump_sum_paid", paid, *others)
    return min(age, start) if paid == "now" else start


def _survivor_percent(offer: PensionOffer, call: Call) -> Decimal:
    if offer.survivor_percent is not None:
        return offer.survivor_percent
    share = 0 if offer.spouse_birth_year is None else _USUAL_SURVIVOR_PERCENT
    call.default(
        "survivor_percent", share, "A spouse gets half." if share else "Payments end at the pensioner's death."
    )
    others = (
        Otherwise(0, "payments end at your death"),
        Otherwise(_USUAL_SURVIVOR_PERCENT, "a spouse gets half after you"),
    )
    if share or offer.offer == "pension":
        call.assume("survivor_percent", share, *others)
    return Decimal(share)


def _annuity(offer: PensionOffer, valued_at: int, start: int, survivor_percent: Decimal, law: Law) -> Annuity:
    """Both are taken to be alive on the day of the choice."""
    table = law.mortality.period_life_table
    spouse_age = min(max(valued_at + offer.birth_year - (offer.spouse_birth_year or offer.birth_year), 0), _OLDEST)
    own = table.survival(valued_at + _YEARS_OLDER[offer.health], offer.sex)
    spouse = table.survival(spouse_age, offer.spouse_sex or _OTHER_SEX.get(offer.sex))
    terms = offer.monthly_pension, start - valued_at, offer.cola_percent
    return Annuity.of(*terms, by_month(own), by_month(spouse) if survivor_percent else [], survivor_percent)


def _backtest(annuity: Annuity, lump_sum: Decimal, valued_at: int, law: Law) -> Backtest | None:
    years = annuity.years_reached_by(_LONG_LIFE_CHANCE)
    share = annuity.share_of_markets_that_match(lump_sum, years, market_years(law), _STOCK_PERCENT)
    if share is None:
        return None
    return {"success_percent": round(share * 100), "to_age": valued_at + years, "stock_percent": plain(_STOCK_PERCENT)}


def _disclose(offer: PensionOffer, survivor_percent: Decimal, call: Call) -> None:
    if offer.spouse_birth_year is not None:
        _age("spouse_birth_year", offer.spouse_birth_year, call)
    elif survivor_percent:
        call.default("spouse_birth_year", offer.birth_year, "The spouse is the same age.")
        call.assume(
            "spouse_birth_year", offer.birth_year, Otherwise(offer.birth_year + 5, "your spouse is 5 years younger")
        )
    if offer.offer == "pension" and "cola_percent" not in offer.model_fields_set:
        call.assume("cola_percent", 0, Otherwise(2, "the payment rises 2% a year, as in many public plans"))
    if offer.sex is None:
        call.assume("sex", None, Otherwise("male", "you are a man"), Otherwise("female", "you are a woman"))
    if offer.monthly_pension * 12 > offer.lump_sum * _HIGHEST_USUAL_PAYOUT:
        message = f"The payment was read as {dollars(offer.monthly_pension)} a month. If that is yearly, divide by 12."
        call.warn("benefit_looks_yearly", "monthly_pension", message)


def run(offer: PensionOffer, call: Call) -> PensionValue:
    law, age = Law(call.now.year), _age("birth_year", offer.birth_year, call)
    start, share = _start_age(offer, age, call), _survivor_percent(offer, call)
    valued_at = _valued_at(offer, age, start, call)
    _disclose(offer, share, call)
    annuity = _annuity(offer, valued_at, start, share, law)
    worth = annuity.present_value(offer.discount_rate_percent)
    rate = None if call.trial else annuity.implied_return(offer.lump_sum)
    months = None if call.trial else annuity.months_to_repay(offer.lump_sum, offer.discount_rate_percent)
    result: PensionValue = {
        "better": "pension" if worth >= offer.lump_sum else "lump_sum",
        "present_value": usd(worth),
        "difference": usd(worth - offer.lump_sum),
        "implied_return_percent": None if rate is None else usd(rate),
        "break_even_monthly_pension": usd(offer.monthly_pension * offer.lump_sum / worth),
        "break_even_age": None if months is None else round(valued_at + months / 12, 1),
        "chance_of_break_even_percent": None if months is None else round(annuity.alive[months - 1] * 100),
        "life_expectancy": round(valued_at + float(sum(annuity.alive, ZERO)) / 12 - 1 / 24, 1),
        "valued_at_age": valued_at,
        "start_age": start,
        "survivor_percent": plain(share),
        "lump_sum_invested": None if call.trial else _backtest(annuity, offer.lump_sum, valued_at, law),
    }
    cite(law, call, "birth_year")
    return result


def series(offer: PensionOffer, result: PensionValue) -> dict[str, Any]:
    """What the payments made by each age were worth on the day of the choice."""
    first, start = result["valued_at_age"], result["start_age"]
    discount = 1 / Yield.apy(offer.discount_rate_percent).monthly
    a_year = offer.monthly_pension * sum(discount**month for month in range(12))
    ages, received = range(first, max(_LAST_AGE_DRAWN, start + 10) + 1), [ZERO]
    for age in ages[:-1]:
        paid = a_year * (1 + offer.cola_percent / 100) ** (age - start) if age >= start else ZERO
        received.append(received[-1] + paid * discount ** (12 * (age - first)))
    return {"age": list(ages), "received": [round(amount) for amount in received]}


TOOL = Tool(
    name="compare_pension_or_lump_sum",
    title="Pension or lump sum",
    description=(
        "Whether a monthly pension or a lump sum is worth more, or whether an annuity's quote is fair. It weights each "
        "payment by survival, with any survivor's share, and gives the return and the age at which they tie. It counts "
        "no tax. For Social Security use evaluate_claiming_age, and for a whole retirement plan_lifetime."
    ),
    arguments=PensionOffer,
    result=PensionValue,
    run=run,
    summarize=summarize,
    series=series,
    example={
        "birth_year": 1962,
        "monthly_pension": 2100,
        "lump_sum": 340000,
        "survivor_percent": 50,
        "spouse_birth_year": 1964,
    },
    common=(
        "start_age",
        "survivor_percent",
        "spouse_birth_year",
        "sex",
        "cola_percent",
        "discount_rate_percent",
        "offer",
    ),
    costliest=lambda: {
        "birth_year": 2005,
        "monthly_pension": 900,
        "lump_sum": 20000,
        "survivor_percent": 100,
        "lump_sum_paid": "now",
    },
    verified="2027-01-02",
)
