"""The savings in a person's words. No saving is stated without what of it is only put off."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from reckonry.engines.health.irmaa import MEDICARE_AGE, premium_year
from reckonry.engines.household.filing_status import JOINT
from reckonry.law import Law
from reckonry.law.deadlines import amending_deadline
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import dollars, listed, whole_dollars
from reckonry.tools.household.status import shares_income
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.moves.at_work import has_other_limits
from reckonry.tools.tax.find_tax_savings.result import Cliff, PricedMove, Savings, Step, Together, YearsSavings
from reckonry.tools.tax.place import local_caveats
from reckonry.tools.tax.tax_return import status_words
from reckonry.units.months import day_name

_CLOSE = 10_000
"""A cliff with no more room than this is told in the verdict, and so is one that a move clears."""
_STEP = (Column("action", "What to do", "text"), Column("deadline", "By", "text"))
_MOVE = (
    *_STEP,
    Column("saving", "Saves"),
    Column("deferred", "Of which put off"),
    Column("cash_needed", "Cash"),
    Column("only_if", "Only if", "text"),
    Column("note", "Note", "text"),
)
_CLIFF = (
    Column("what", "The limit for", "text"),
    Column("limit", "Limit"),
    Column("income", "Income"),
    Column("room", "Room"),
    Column("cost", "Crossing it costs"),
)
_CREDIT = (Column("label", "Credit", "text"), Column("amount", "Amount"))


def years_of(result: Savings) -> list[YearsSavings]:
    return [result, result["year_ahead"]] if "year_ahead" in result else [result]


def leading_year(result: Savings) -> YearsSavings:
    """The first in which anything can be saved."""
    return next((year for year in years_of(result) if year["together"]["moves"]), result)


def summarize(asked: TaxSavings, result: Savings) -> Summary:
    year = leading_year(result)
    together = year["together"]
    cash = "" if asked.cash_available is None else f", with {dollars(asked.cash_available)} to set aside"
    income = dollars(result["adjusted_gross_income"])
    told = [result] if year is result else years_of(result)
    return Summary(
        title=f"Tax savings for {result['rule_year']}: {status_words(result['filing_status'])}, on {income}{cash}",
        headline=Figure(f"Saving for {year['rule_year']}", whole_dollars(together["saving"]), _of_which(together)),
        verdict=" ".join(sentence for own in told for sentence in _verdicts(own, own is result)),
        figures=list(_figures(result)),
        caveats=list(_caveats(asked, result)),
        tables=[table for own in years_of(result) for table in _tables(own, "" if own is result else "year_ahead.")],
        dollars=together["saving"],
        decision="there is tax to save" if together["moves"] else "nothing is worth doing",
    )


def _of_which(priced: Together | PricedMove) -> str:
    saving, deferred, given = priced["saving"], priced["deferred"], priced["given_away"]
    parts = [f"{'all' if deferred >= saving - 1 else whole_dollars(deferred)} of it is only put off"] * bool(deferred)
    return listed(parts + [f"it takes {dollars(given)} more in gifts"] * bool(given)) if deferred or given else ""


def by_when(step: Step) -> str:
    return day_name(step["deadline"])


def _clause(step: Step) -> str:
    return step["action"][0].lower() + step["action"][1:-1]


def _verdicts(year: YearsSavings, is_asked: bool) -> Iterator[str]:
    together, steps = year["together"], year["together"]["moves"]
    when = f"For {year['rule_year']}" + ("" if is_asked else ", if it goes as last year did")
    perhaps = [move for move in year["moves"] if move["effect"] != "pays_later" and "only_if" in move]
    if steps:
        first = min(steps, key=lambda step: step["deadline"])
        yield f"{when}: {'; '.join(map(_clause, steps))}."
        cash = f", and ties up {dollars(together['cash_needed'])}" if together["cash_needed"] else ""
        yield f"That saves {_saving(together)}{cash}."
        yield f"The {'first ' * (len({step['deadline'] for step in steps}) > 1)}deadline is {by_when(first)}."
    else:
        yield f"{when}, nothing that is {'sure to be' if perhaps else 'still'} open is worth doing to lower the tax."
    for move in [move for move in perhaps[:1] if move["saving"] > together["saving"]]:
        condition = move["only_if"].rstrip(".")
        yield f"If {condition[0].lower()}{condition[1:]}, you can {_clause(move)}, to save {_saving(move)}."
    if not steps and (later := [move["title"] for move in year["moves"] if move["effect"] == "pays_later"]):
        yield f"What could pay in later years: {'; '.join(later)}."
    if is_asked:
        yield from _warnings(year)


def _warnings(year: YearsSavings) -> Iterator[str]:
    together, steps = year["together"], year["together"]["moves"]
    for move in [move for move in year["moves"] if move["effect"] == "avoids_penalty"][:1]:
        if not steps:
            yield f"To avoid {whole_dollars(move['saving'])} of penalty, {_clause(move)}."
        elif penalty := together["penalty_left"]:
            yield f"A penalty of {whole_dollars(penalty)} for paying too little is left, which paying sooner would cut."
    cleared = {move["least_to_clear"]["cliff"] for move in year["moves"] if "least_to_clear" in move}
    close = [
        one for one in year["cliffs"] if abs(one["room"]) <= _CLOSE or (one["room"] < 0 and one["name"] in cleared)
    ]
    for cliff in close[:1]:
        yield f"Your income is {cliff_in_words(cliff)}."


def _saving(priced: Together | PricedMove) -> str:
    return whole_dollars(priced["saving"]) + (f" ({said})" if (said := _of_which(priced)) else "")


def cliff_in_words(cliff: Cliff) -> str:
    is_passed = cliff["room"] < 0
    side = "over" if is_passed != cliff["is_floor"] else "under"
    cost = f"{'which costs' if is_passed else 'and crossing it would cost'} {whole_dollars(cliff['cost'])}"
    line = f"the {'floor' if cliff['is_floor'] else 'limit'} for {cliff['what']}"
    return f"{dollars(abs(cliff['room']))} {side} {line}, {cost}"


def _figures(result: Savings) -> Iterator[Figure]:
    year = leading_year(result)
    if (together := year["together"])["moves"]:
        yield Figure("Saved for good", whole_dollars(together["saving_for_good"]))
        yield Figure("Cash that it ties up", dollars(together["cash_needed"]))
    for other in years_of(result):
        if other is not year and (together := other["together"])["moves"]:
            yield Figure(f"Saving for {other['rule_year']}", whole_dollars(together["saving"]), _of_which(together))
    for own in years_of(result):
        for move in [move for move in own["moves"] if "least_to_clear" in move][:1]:
            if (least := move["least_to_clear"])["amount"] < move["amount"]:
                label = f"{move['title']} that just clears the {own['rule_year']} cliff"
                yield Figure(label, dollars(least["amount"]), f"saves {whole_dollars(least['saving'])}")


def _caveats(asked: TaxSavings, result: Savings) -> Iterator[Caveat]:
    facts, years = asked.household, years_of(result)
    moves = [move for year in years for move in year["moves"]]
    parts: list[Any] = [one["saving_parts"] for one in (*moves, *(year["together"] for year in years))]
    if (excess := result["excess_contributions"]) and all(move["name"] != "take_back_excess" for move in moves):
        text = f"{dollars(excess)} that was put into an IRA or HSA is over the limit, and is taxed each year it stays."
        yield Caveat(text, tool="check_contribution_eligibility")
    if asked.cash_available is None and any(year["together"]["cash_needed"] for year in years):
        yield Caveat(
            "The amounts are as large as still saves tax. Say what cash you have to fit them.", "cash_available"
        )
    if "year_ahead" in result:
        text = (
            f"For {result['rule_year'] + 1}, the same pay and costs were used, with no sales and nothing yet deposited."
        )
        yield Caveat(text, "rule_year")
    if any(own["medicare"] for own in parts) or any(one["name"] == "medicare_tier" for one in result["cliffs"]):
        is_out = premium_year(result["rule_year"]) > result["rule_year"]
        limits = "" if is_out else " Its limits for that year will be a little higher."
        yield Caveat(f"Medicare's surcharge is paid two years on.{limits}")
    is_last_years_known = facts.last_year and facts.last_year.total_tax is not None
    if not is_last_years_known and any(move["effect"] == "avoids_penalty" for move in result["moves"]):
        text = "The penalty counts only the payments that were sent. Paying as much as last year's tax, or 110% of it"
        yield Caveat(f"{text} on a high income, avoids it too.", "household.last_year.total_tax")
    yield from _not_looked_at(asked, result)
    if asked.holdings is None and any(one.form in ("1099-B", "1099-DIV") for one in facts.documents or ()):
        yield Caveat("Harvesting losses or gains, and giving shares, need the lots that you hold.", "holdings")
    home = facts.homes[-1].state if facts.homes else None
    if not home:
        yield Caveat("No home state was given, so no state's tax is counted.", "household.homes")
    elif asked.student_loans and result["filing_status"] == JOINT and shares_income(Law(result["rule_year"]), home):
        text = "Separate returns were not compared: in your state each would hold half of the income."
        yield Caveat(f"{text} That can still lower the loan payments.")
    for last in (facts.homes or [])[-1:]:  # Trying a city would cost another search.
        income = Decimal(str(result["adjusted_gross_income"]))
        for caveat in local_caveats(last.state, last.locality, last.local_rate_percent, income):
            yield caveat._replace(argument="household.homes")
    if result["credits"]:
        last_day = day_name(amending_deadline(result["rule_year"]))
        text = f"Make sure that the return claims the credits listed. One that missed any can be amended by {last_day}."
        yield Caveat(text, tool="prepare_tax_return")


def _not_looked_at(asked: TaxSavings, result: Savings) -> Iterator[Caveat]:
    facts = asked.household
    forms = {one.form for one in facts.documents or ()}
    insured = {owner: adult for owner in ("filer", "spouse") if (adult := getattr(facts, owner)) and adult.hsa_coverage}
    if not insured and (facts.businesses or forms & {"W-2", "1095-A", "1099-NEC"}):
        bronze = ", as every bronze plan on the marketplace does" * ("1095-A" in forms)
        text = f"An HSA was not looked at in full: it needs a health plan that allows one{bronze}."
        yield Caveat(text, "household.filer.hsa_coverage")
    for owner, adult in insured.items():
        if adult.hsa_months is None and result["rule_year"] - (adult.year_born or result["rule_year"]) >= MEDICARE_AGE:
            text = "From 65, an HSA takes deposits only for the months without Medicare. None was assumed."
            yield Caveat(text, f"household.{owner}.hsa_months")
    if any(one.form == "W-2" and has_other_limits(one) for one in facts.documents or ()):
        yield Caveat("The room in a SIMPLE plan or a salary reduction SEP was not looked at.")


def _tables(year: YearsSavings, path: str) -> Iterator[Table]:
    tables = (
        (year["together"]["moves"], Table(f"The best set for {year['rule_year']}", f"{path}together.moves", _STEP)),
        (year["moves"], Table(f"Each move for {year['rule_year']}, by itself", f"{path}moves", _MOVE)),
        (year["cliffs"], Table(f"Cliffs in {year['rule_year']}", f"{path}cliffs", _CLIFF)),
        (year["credits"] if not path else (), Table("Credits that the facts earn", "credits", _CREDIT)),
    )
    return (table for rows, table in tables if rows)
