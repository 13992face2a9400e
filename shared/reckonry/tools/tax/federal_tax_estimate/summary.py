"""The estimate in a person's words. The headline answers the most particular question that was asked."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from reckonry.toolkit.summary import Column, Figure, Summary, Table
from reckonry.toolkit.wording import dollars, money, percent, whole_dollars
from reckonry.tools.tax.federal_tax_estimate.arguments import TaxYear
from reckonry.tools.tax.federal_tax_estimate.caveats import caveats
from reckonry.tools.tax.federal_tax_estimate.result import ComparedState, EstimatedPayments, TaxEstimate, YearsTax
from reckonry.tools.tax.federal_tax_estimate.state_words import (
    LINES,
    state_figures,
    state_payment_figures,
    state_standing,
    state_tables,
)
from reckonry.tools.tax.must_file import where_in_doubt
from reckonry.tools.tax.place import STATE_TAX
from reckonry.tools.tax.tax_return import in_part, status_words
from reckonry.units.months import day_name

_BRACKETS = Table(
    "Federal tax by bracket",
    "tax_by_bracket",
    (
        Column("kind", "Income", "text"),
        Column("rate_percent", "Rate", "percent"),
        Column("income", "Taxed at it"),
        Column("tax", "Tax"),
    ),
)
_STATES = Table(
    "States, lowest tax first",
    "compare_states",
    (
        Column("rank", "Rank", "text"),
        Column("name", "State", "text"),
        Column("income_tax", "State tax"),
        Column("local_tax", "Local tax"),
        Column("total", "With federal"),
        Column("difference", "Difference"),
    ),
)
_PAYMENTS = Table(
    "Quarterly federal payments",
    "estimated_payments.payments",
    (Column("due_date", "Due", "text"), Column("amount", "Amount")),
)
_PLAIN_INCOME_LINES = 4  # One income, the standard deduction and their totals.
_PREMIUMS_LAG = 2
_MOST_INCOMES_IN_TITLE = 3
_MOST_STATES_NAMED = 3
_SPENDING = (
    *("dependent_care_expenses", "other_education_expenses", "medical_expenses", "self_employed_health_insurance"),
    *("mortgage_interest", "mortgage_insurance", "property_taxes", "rent_paid"),
    *("charity", "student_loan_interest", "car_loan_interest"),
)
_WORDS = {
    "ordinary_income": "other income",
    "ira_withdrawals": "IRA withdrawals",
    "ira_deduction": "IRA contributions",
    "hsa_deduction": "HSA contributions",
    "social_security_benefits": "Social Security",
    "self_employment_income": "self-employment income",
    "long_term_capital_gains": "long-term gains",
    "short_term_capital_gains": "short-term gains",
    "tax_exempt_interest": "tax-exempt interest",
    "treasury_interest": "Treasury interest",
    "medicare_wages": "Medicare wages",
    "deposits_529": "529 deposits",
}


def summarize(year: TaxYear, result: TaxEstimate) -> Summary:
    headline, *figures = _figures(result)
    return Summary(
        title=_title(year, result),
        headline=headline,
        verdict=" ".join(_verdicts(year, result)),
        figures=figures,
        caveats=caveats(year, result),
        tables=list(_tables(result)),
        dollars=_headline_dollars(result),
        watched={STATE_TAX: round(result["combined_tax"] - result["net_federal_tax"], 2)}
        if "state_tax" in result
        else {},
    )


def _headline_dollars(result: TaxEstimate) -> float:
    if "what_if" in result:
        return result["what_if"]["total_change"]
    if "compare_states" in result:
        return 0
    return result["balance_due"] if _knows_the_balance(result) else result["net_federal_tax"]


def _knows_the_balance(result: YearsTax) -> bool:
    """A balance means something only once the withholding is known."""
    has_paid = result["federal_tax_withheld"] is not None or result["estimated_payments_made"] > 0
    return has_paid and not result["withholding_is_unknown"]


@cache
def words_for(argument: str) -> str:
    own = argument.removeprefix("spouse_")
    return ("" if own == argument else "spouse's ") + _WORDS.get(own, own.replace("_", " "))


def _title(year: TaxYear, result: TaxEstimate) -> str:
    incomes = sorted([(amount, name) for name, amount in year.incomes().items()], reverse=True)
    parts = [_income_words(amount, name) for amount, name in incomes[:_MOST_INCOMES_IN_TITLE]]
    if rest := incomes[_MOST_INCOMES_IN_TITLE:]:
        parts.append(f"{dollars(sum(amount for amount, _ in rest))} from other sources")
    if year.household:
        parts = [f"{dollars(result['adjusted_gross_income'])} of adjusted gross income"]
    who = status_words(result["filing_status"])
    if dependents := len(year.dependent_ages or ()) or (year.children_under_17 or 0) + (year.other_dependents or 0):
        who += f" with {dependents} dependent{'s' if dependents > 1 else ''}"
    where = f", in {result['state_tax']['name']}" if "state_tax" in result else ""
    return f"Income tax for {result['rule_year']} on {', '.join(parts) or 'no income'}: {who}{where}"


def _income_words(amount: Decimal, argument: str) -> str:
    if amount < 0:
        return f"a loss of {dollars(-amount)} in {words_for(argument)}"
    return f"{dollars(amount)} of {words_for(argument)}"


def _figures(result: TaxEstimate) -> Iterator[Figure]:
    if change := result.get("what_if"):
        total, rate = change["total_change"], change["rate_percent"]
        note = "" if rate is None else f"{percent(rate)} of the change in income"
        yield Figure("Tax saved by the change" if total < 0 else "Extra tax from the change", money(abs(total)), note)
    if ranking := result.get("compare_states"):
        lowest = ranking[0]["income_tax"] + ranking[0]["local_tax"]
        yield Figure("Lowest income tax", _cheapest(ranking), f"{money(lowest)} of state and local tax")
    yield _outcome(result)
    if earlier := result.get("prior_year"):
        yield _outcome(earlier)._replace(note="the return that is due this April")
    if _knows_the_balance(result):
        yield Figure("Federal tax", money(result["net_federal_tax"]), _credits_note(result))
    if "state_tax" in result:
        yield from state_figures(result)
    yield Figure("Adjusted gross income", money(result["adjusted_gross_income"]))
    deducted = f"after {dollars(result['total_deductions'])} of deductions"
    yield Figure("Taxable income", money(result["taxable_income"]), deducted + (", itemizing" * result["itemizes"]))
    if (saved := result.get("itemizing_saves", 0)) > 0:
        yield Figure("Federal tax saved by itemizing", money(saved), "against the standard deduction")
    true_rate = f"{percent(result['rate_on_next_1000_percent'])} on the next $1,000"
    if (on_profit := result.get("rate_on_next_1000_of_profit_percent")) is not None:
        true_rate = f"{percent(on_profit)} on the next $1,000 of profit, with self-employment tax"
    yield Figure("Federal bracket", percent(result["marginal_rate_percent"]), true_rate)
    yield Figure("Effective federal rate", percent(result["effective_rate_percent"]), _before_credits(result))
    if payments := result.get("estimated_payments"):
        yield from _quarterly(payments, result)
        to_owe_nothing = payments["quarterly_to_owe_nothing"]
        if to_owe_nothing and not result["withholding_is_unknown"] and not payments["payments"][0]["is_past"]:
            yield Figure("Each quarter, to owe the IRS nothing in April", money(to_owe_nothing))
    if "state_tax" in result:
        yield from state_payment_figures(result)
    yield from _for_later_years(result)


def _for_later_years(result: TaxEstimate) -> Iterator[Figure]:
    if surcharge := result.get("medicare_surcharge"):
        from reckonry.engines.health.irmaa import premium_year

        note = f"because of this income; estimated on the {premium_year(result['rule_year'])} table"
        yield Figure(f"Higher Medicare premiums in {result['rule_year'] + _PREMIUMS_LAG}", money(surcharge), note)
    if loss := result.get("capital_loss_carried_forward"):
        yield Figure("Capital loss carried to next year", money(loss))
    if loss := result.get("rental_loss_carried_forward"):
        yield Figure("Rental loss carried to next year", money(loss))


def _before_credits(result: YearsTax) -> str:
    return "before refundable credits" if result["refundable_credits"] else ""


def _credits_note(result: YearsTax) -> str:
    paid_out = result["refundable_credits"]
    return f"after {money(paid_out)} of refundable credits" if paid_out else ""


def _outcome(result: YearsTax) -> Figure:
    balance, tax, for_year = result["balance_due"], result["net_federal_tax"], f"for {result['rule_year']}"
    if _knows_the_balance(result):
        label = "Federal refund" if balance < 0 else "Federal balance due"
        return Figure(f"{label} {for_year}", money(abs(balance)), _paid_note(result))
    if tax < 0:
        return Figure(f"Federal credits paid to you {for_year}", money(-tax), "on top of any tax withheld")
    return Figure(f"Federal tax {for_year}", money(tax), _credits_note(result))


def _paid_note(result: YearsTax) -> str:
    withheld, made = result["federal_tax_withheld"], result["estimated_payments_made"]
    paid = [f"{dollars(withheld)} withheld"] if withheld is not None else []
    return "with " + " and ".join(paid + ([f"{dollars(made)} paid quarterly"] if made else []))


def _verdicts(year: TaxYear, result: TaxEstimate) -> Iterator[str]:
    if "what_if" in result:
        yield _what_if(year, result)
    if ranking := result.get("compare_states"):
        spread = ranking[-1]["total"] - ranking[0]["total"]
        costliest = f"{ranking[-1]['name']} costs the most: {money(spread)} a year more than {ranking[0]['name']}."
        yield costliest if spread else "They all cost the same."
    if "what_if" in result or ranking:
        return
    earlier = result.get("prior_year")
    yield f"For {result['rule_year']} {_standing(result)}."
    yield from where_in_doubt(result["filing"], result["taxable_income"])
    if earlier:
        yield f"If these figures are for {earlier['rule_year']}, the return due this April, {_standing(earlier)}."
    if refused := result.get("not_deducted"):
        yield in_part(refused[0])


def _standing(result: YearsTax) -> str:
    balance, tax = result["balance_due"], result["net_federal_tax"]
    if _knows_the_balance(result):
        federal = f"you get {money(-balance)} back from the IRS" if balance < 0 else f"you owe the IRS {money(balance)}"
    else:
        federal = f"the IRS pays you {money(-tax)}" if tax < 0 else f"your federal tax is {money(tax)}"
    return f"{federal}, and {state_standing(result)}" if "state_tax" in result else federal


def _what_if(year: TaxYear, result: TaxEstimate) -> str:
    change = result["what_if"]
    asked = " and ".join(
        f"{dollars(abs(each.change))} {'less' if each.change < 0 else 'more'} in {words_for(each.argument)}"
        for each in year.what_if or ()
    )
    effects = {"federal tax": change["federal_change"]}
    if "state_tax" in result:
        effects["state and local tax"] = change["state_change"]
    if change["payroll_change"]:
        effects["Social Security and Medicare tax"] = change["payroll_change"]
    said = ", ".join(
        f"{name} {'falls' if by < 0 else 'rises'} by {money(abs(by))}" if by else f"{name} does not change"
        for name, by in effects.items()
    )
    keeps = _what_is_kept(year, change["income_change"], change["total_change"])
    if premiums := change.get("medicare_surcharge_change"):
        moves = f"{'fall' if premiums < 0 else 'rise'} by about {whole_dollars(abs(premiums))}"
        keeps += f" Apart from that, Medicare premiums for {result['rule_year'] + _PREMIUMS_LAG} {moves}."
    keeps += "".join(f" {in_part(one)}" for one in change.get("not_deducted", ()))
    return f"With {asked}, {said}.{keeps} The figures below are without the change."


def _what_is_kept(year: TaxYear, income: float, tax: float) -> str:
    if income <= 0 or income <= tax:
        return ""
    spent = float(sum(each.change for each in year.what_if or () if each.argument in _SPENDING))
    if spent <= 0:
        return f" You keep {money(income - tax)} of it."
    left = income - tax - spent
    outcome = f"you keep {money(left)}" if left >= 0 else f"you are {money(-left)} worse off"
    return f" After tax and the {dollars(spent)} more that is spent, {outcome}."


def _cheapest(ranking: list[ComparedState]) -> str:
    first = [row["name"] for row in ranking if row["rank"] == 1]
    if len(first) > _MOST_STATES_NAMED:
        return f"{len(first)} states tie"
    return " and ".join(first)


def _quarterly(payments: EstimatedPayments, result: YearsTax) -> Iterator[Figure]:
    this_year, last_year = payments["current_year_safe_harbor"], payments["prior_year_safe_harbor"]
    rule = f"reaches {percent(this_year['percent'])} of this year's tax"
    if last_year and last_year["amount"] < this_year["amount"]:
        rule = f"reaches {percent(last_year['percent'])} of last year's tax"
    if not payments["required_total"]:
        yield Figure("Quarterly payments", "None needed", "no penalty for paying the rest with the return")
        return
    day = payments["next_due_date"]
    due, made = f"due {day_name(day)}" if day else "", result["estimated_payments_made"]
    if not (made or payments["payments"][0]["is_past"]):
        label = (
            "Each quarter, counting withholding"
            if result["withholding_is_unknown"]
            else "Quarterly payment to avoid a penalty"
        )
        yield Figure(label, money(payments["quarterly_amount"]), f"{rule}; next {due}")
        return
    if day:
        after = f"after the {dollars(made)} paid so far" if made else "if none has been made yet"
        yield Figure("Next quarterly payment", money(payments["next_payment"]), f"{due}, {after}")
    yield Figure("Each quarterly payment, from April", money(payments["quarterly_amount"]), rule)


def _tables(result: TaxEstimate) -> Iterator[Table]:
    if "what_if" in result and len(result["what_if"]["federal_parts"]) > 1:
        yield Table("What changes on the federal return", "what_if.federal_parts", LINES)
    if "compare_states" in result:
        yield _STATES
    if "estimated_payments" in result and result["estimated_payments"]["required_total"]:
        yield _PAYMENTS
    has_only_bracket_tax = all(row["amount"] == result["net_federal_tax"] for row in result["tax_lines"][:1])
    if len(result["income_lines"]) > _PLAIN_INCOME_LINES or not has_only_bracket_tax:
        yield Table("From income to taxable income", "income_lines", LINES)
        yield Table("From tax to what is owed", "tax_lines", LINES)
    if result["tax_by_bracket"]:
        yield _BRACKETS
    if "state_tax" in result:
        yield from state_tables(result)
