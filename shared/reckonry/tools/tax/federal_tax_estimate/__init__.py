"""A year's federal return, with the state and local tax beside it."""

from decimal import Decimal
from functools import partial
from typing import Any, cast

from reckonry.engines.household import Household
from reckonry.engines.household.entries import FEDERAL
from reckonry.engines.tax.combined import all_taxes
from reckonry.engines.tax.federal.reading import Row, income_walk, tax_walk
from reckonry.engines.tax.price import Bills, bills_of
from reckonry.law import Law
from reckonry.toolkit.rule_year import prior_year_if_wanted, under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.tools.household.flat import flat_household
from reckonry.tools.household.flat_unstated import declare_unstated
from reckonry.tools.tax.federal_tax_estimate import gaps, states
from reckonry.tools.tax.federal_tax_estimate.arguments import TaxYear
from reckonry.tools.tax.federal_tax_estimate.brackets import tax_by_bracket
from reckonry.tools.tax.federal_tax_estimate.payments import quarterly_payments
from reckonry.tools.tax.federal_tax_estimate.result import Line, TaxEstimate, YearsTax
from reckonry.tools.tax.federal_tax_estimate.summary import summarize
from reckonry.tools.tax.must_file import filing
from reckonry.tools.tax.place import check_locality
from reckonry.tools.tax.rate_series import rate_series
from reckonry.tools.tax.state_unstated import declare_for_amounts, declare_for_documents
from reckonry.tools.tax.takes_household import given_household
from reckonry.tools.tax.tax_return import not_deducted
from reckonry.units.money import ZERO, percent_of, usd

_MORE_INCOME = Decimal(1000)
_RATES_ON_MORE_INCOME = (
    "rate_on_next_1000_percent",
    "state_tax.marginal_rate_percent",
    "state_tax.local_marginal_rate_percent",
)


def estimate(year: TaxYear, law: Law, call: Call) -> TaxEstimate:
    given = year.given
    check_locality(law, call, year.state, year.locality, year.local_rate_percent)
    check_locality(law, call, year.work_state or year.state, year.work_locality, None, "work_locality")
    check_locality(law, call, year.moved_from, year.moved_from_locality, None, "moved_from_locality")
    household = given_household(year, law, call) or flat_household(given, law)
    bills = bills_of(law, household.tax_unit(law.year))
    result = cast(TaxEstimate, _years_tax(year, law, household, bills, call))
    filed = bills.taxes.federal
    if filed.itemizes and not filed.unit.spouse_itemizes and call.wants("itemizing_saves"):
        result["itemizing_saves"] = usd(filed.refigured(filed.unit, itemizes=False).net_tax - filed.net_tax)
    if year.household and call.wants("depends_on"):
        declare_for_documents(year.household, household, bills.taxes, call)
    elif call.wants("depends_on"):
        declare_for_amounts(given, household, bills.taxes, call)
        declare_unstated(given, filed, call)
    if not (year.household or call.trial):
        gaps.warn_if_implausible(given, filed, call)
        if (earlier := _earlier_law(year, law, call)) and call.wants("prior_year"):
            then = flat_household(given, earlier)
            result["prior_year"] = _years_tax(year, earlier, then, bills_of(earlier, then.tax_unit(earlier.year)), call)
    return result


def _earlier_law(year: TaxYear, law: Law, call: Call) -> Law | None:
    """For the same amounts under last year's law. Documents are of one year, so a household has no other."""
    is_born = max(year.birth_year or 0, year.spouse_birth_year or 0) < law.year
    return prior_year_if_wanted(year.with_prior_year, law, call) if is_born else None


def _years_tax(year: TaxYear, law: Law, household: Household, bills: Bills, call: Call) -> YearsTax:
    unit, taxes, filed = bills.unit, bills.taxes, bills.taxes.federal
    wants, net_tax = partial(call.wants, "prior_year"), filed.net_tax  # Last year's part has the same keys.
    with_more = all_taxes(law, unit.with_more_income(_MORE_INCOME)) if wants(*_RATES_ON_MORE_INCOME) else taxes
    knows_withholding = any(payment.withheld and payment.to == FEDERAL for payment in household.payments)
    result: YearsTax = {
        "rule_year": law.year,
        "filing_status": unit.status,
        "filing": filing(filed, year.household),
        "adjusted_gross_income": usd(filed.adjusted_gross_income),
        "taxable_social_security": usd(filed.taxable_benefits),
        "deduction": usd(filed.deduction + filed.senior_deduction),
        "itemizes": filed.itemizes,
        "senior_deduction": usd(filed.senior_deduction),
        "business_income_deduction": usd(filed.business_deduction),
        "total_deductions": usd(filed.total_deductions),
        "taxable_income": usd(filed.taxable_income),
        "alternative_minimum_tax": usd(filed.minimum_tax),
        "dependent_credits": usd(filed.dependent_credits),
        "dependent_care_credit": usd(filed.care_credit),
        "education_credits": usd(filed.education_credit + filed.refundable_education_credit),
        "income_tax": usd(filed.income_tax),
        "self_employment_tax": usd(filed.self_employment_tax),
        "net_investment_income_tax": usd(filed.net_investment_income_tax),
        "additional_medicare_tax": usd(filed.additional_medicare_tax),
        "early_withdrawal_tax": usd(filed.early_withdrawal_tax),
        "total_tax": usd(filed.total_tax),
        "earned_income_credit": usd(filed.earned_income_credit),
        "additional_child_tax_credit": usd(filed.additional_child_credit),
        "refundable_credits": usd(filed.refundable_credits),
        "net_federal_tax": usd(net_tax),
        "federal_tax_withheld": usd(unit.federal_withheld) if knows_withholding else None,
        "withholding_is_unknown": not knows_withholding and bool(filed.wages),
        "additional_medicare_withheld": usd(filed.additional_medicare_withheld),
        "estimated_payments_made": usd(filed.estimated_payments),
        "balance_due": usd(filed.balance_due),
        "marginal_rate_percent": usd(filed.top_rate_percent),
        "rate_on_next_1000_percent": usd(percent_of(with_more.federal.net_tax - net_tax, _MORE_INCOME)),
        "effective_rate_percent": usd(percent_of(filed.total_tax, max(filed.adjusted_gross_income, ZERO))),
        "income_lines": _rows(income_walk(filed)) if wants("income_lines") else [],
        "tax_lines": _rows(tax_walk(filed)) if wants("tax_lines") else [],
        "tax_by_bracket": tax_by_bracket(law, unit.status, filed) if wants("tax_by_bracket") else [],
        "not_modelled": gaps.not_modelled(filed),
    }
    if wants("not_deducted") and (refused := not_deducted(filed)):
        result["not_deducted"] = refused
    if filed.business_income > ZERO and wants("rate_on_next_1000_of_profit_percent"):
        with_profit = all_taxes(law, unit.with_more_profit(_MORE_INCOME)).federal
        result["rate_on_next_1000_of_profit_percent"] = usd(percent_of(with_profit.net_tax - net_tax, _MORE_INCOME))
    if filed.savers_credit:
        result["savers_credit"] = usd(filed.savers_credit)
    if filed.kiddie_tax:
        result["kiddie_tax"] = usd(filed.kiddie_tax)
    if surcharge := bills.medicare_surcharge:
        result["medicare_surcharge"] = usd(surcharge)
    if carried := filed.capital_loss_carried_forward:
        result["capital_loss_carried_forward"] = usd(carried)
    if suspended := filed.rental_loss_carried_forward:
        result["rental_loss_carried_forward"] = usd(suspended)
    if payments := quarterly_payments(law, filed, knows_withholding, call.now.date()):
        result["estimated_payments"] = payments
    if taxes.state:
        states.add_states(result, states.StatesPart(law, household, taxes, call.now.date()), with_more, _MORE_INCOME)
        result["combined_tax"] = usd(taxes.total)
    if year.compare_states:
        result["compare_states"] = states.ranked_states(law, unit, taxes, year.compare_states)
    if year.what_if:
        from reckonry.tools.tax.federal_tax_estimate.what_if import what_if

        result["what_if"], changed = what_if(year, law, household, bills, call)
        result["not_modelled"] += [gap for gap in gaps.not_modelled(changed) if gap not in result["not_modelled"]]
    return result


def _rows(walk: list[Row]) -> list[Line]:
    return [{"label": row.label, "amount": usd(row.amount), "is_total": row.is_total} for row in walk]


def series(year: TaxYear, result: TaxEstimate) -> dict[str, Any]:
    law = Law(result["rule_year"])
    if year.household:
        from reckonry.tools.household.reading import read_household

        unit = read_household(year.household, law).household.tax_unit(law.year)
    else:
        unit = flat_household(year.given, law).tax_unit(law.year)
    return rate_series(lambda more: all_taxes(law, unit.with_more_income(more)).total, result["adjusted_gross_income"])


TOOL = Tool(
    name="federal_tax_estimate",
    title="Income tax",
    description=(
        "Estimates a year's federal, state and local income tax from totals, with the refund or balance due. Amounts "
        'are USD a year and add up unless called a part. Use it for "what will I owe", quarterly payments, comparing '
        "states, or the cost of a sale, bonus or side job (what_if). It does not fill in a return: with W-2s and 1099s "
        "in hand, use prepare_tax_return. For take-home pay, use paycheck_net_pay."
    ),
    arguments=TaxYear,
    result=TaxEstimate,
    run=under_law(estimate),
    summarize=summarize,
    series=series,
    series_is_costly=True,
    example={
        "filing_status": "married_filing_jointly",
        "birth_year": 1985,
        "spouse_birth_year": 1987,
        "wages": 100000,
        "spouse_wages": 60000,
        "dependent_ages": [6, 9],
        "federal_tax_withheld": 14000,
    },
    common=(
        *("filing_status", "birth_year", "spouse_birth_year", "dependent_ages", "state", "locality", "wages"),
        *("work_state", "moved_from", "moved_on"),
        *("spouse_wages", "federal_tax_withheld", "self_employment_income", "interest", "long_term_capital_gains"),
        *("pension_income", "ira_withdrawals", "social_security_benefits", "what_if", "rule_year"),
    ),
    costliest=lambda: {
        "filing_status": "married_filing_jointly",
        "birth_year": 1985,
        "wages": 400000,
        "self_employment_income": 90000,
        "long_term_capital_gains": 50000,
        "dependent_ages": list(range(20)),
        "property_taxes": 12000,
        "mortgage_interest": 30000,
        "state": "NY",
        "locality": "New York City",
        "compare_states": ["all"],
        "what_if": [{"argument": "wages", "change": 1000}] * 20,
    },
)
