"""What was taken for granted and no alternative can be tried for, said only where it could change this answer."""

from collections.abc import Iterator
from decimal import Decimal

from reckonry.engines.household.filing_status import JOINT, SEPARATE
from reckonry.toolkit.summary import Caveat
from reckonry.toolkit.wording import dollars, whole_dollars
from reckonry.tools.household.flat_unstated import LOW_INCOME
from reckonry.tools.household.inputs import AGE_OF_A_COUNTED_CHILD, BENEFITS_AGE, OLDEST_STUDENT_DEPENDENT
from reckonry.tools.tax.federal_tax_estimate.arguments import TaxYear
from reckonry.tools.tax.federal_tax_estimate.result import TaxEstimate
from reckonry.tools.tax.place import local_caveats
from reckonry.tools.tax.tax_return import HELD_REFUND, caveats_for_gaps, caveats_for_what_was_not_deducted

_YOUNGEST_ADULT_CHILD = 19
_HIGH_INCOME = 150_000  # IRC 6654(d)(1)(C), which is not indexed.


def caveats(year: TaxYear, result: TaxEstimate) -> list[Caveat]:
    """The verdict has the first amount that was not deducted, unless it answers a narrower question."""
    found = caveats_for_what_was_not_deducted(
        result.get("not_deducted", [])[0 if year.what_if or year.compare_states else 1 :]
    )
    if year.household is None:
        found += (*_of_people(year, result), *_of_credits(year, result), *_of_income(year, result))
    else:
        text = "This is by the statute's formulas. A filed return is in whole dollars, and uses the IRS's tables."
        found.append(Caveat(text, tool="prepare_tax_return"))
    if year.what_if:
        found += _of_changes(year)
    found += _of_payments(year, result)
    if "state_tax" in result or "compare_states" in result or result["itemizes"]:
        found += _of_place(year, result)
    if gaps := result["not_modelled"]:
        found += caveats_for_gaps(gaps)
    if "state_tax" in result:
        found += map(Caveat, result["state_tax"]["not_modelled"])
    for other in result.get("other_states", {}).values():
        found += map(Caveat, other["not_modelled"])
    return found


def _of_people(year: TaxYear, result: TaxEstimate) -> Iterator[Caveat]:
    status, ages = year.filing_status, year.dependent_ages or ()
    if status == "single" and (ages or year.children_under_17 or year.other_dependents) and result["taxable_income"]:
        text = "If you pay over half the cost of a dependent's home, filing as head of household lowers the tax."
        yield Caveat(text, "filing_status")
    if status == JOINT and year.spouse_birth_year is None:
        yield Caveat(f"Your spouse is taken to be your age, and so under {BENEFITS_AGE}.", "spouse_birth_year")
    if year.children_under_17 and (year.dependent_care_expenses or year.state):
        text = f"The children are taken to be {AGE_OF_A_COUNTED_CHILD}. Care credits and state credits depend on age."
        yield Caveat(text, "dependent_ages")
    may_earn_the_credit = result["adjusted_gross_income"] < LOW_INCOME and (year.wages or year.self_employment_income)
    has_adult_child = any(_YOUNGEST_ADULT_CHILD <= age <= OLDEST_STUDENT_DEPENDENT for age in ages)
    if may_earn_the_credit and has_adult_child and not year.college_expenses:
        text = "A child of 19 to 23 counts for the earned income credit only as a student, and none is taken to be."
        yield Caveat(text, "college_expenses")


def _of_credits(year: TaxYear, result: TaxEstimate) -> Iterator[Caveat]:
    if year.college_expenses or year.other_education_expenses:
        if year.claimed_as_dependent:
            yield Caveat("The credit for a dependent's tuition belongs to whoever claims them.", "claimed_as_dependent")
        elif year.filing_status == SEPARATE:
            yield Caveat("A separate return has no education credit.", "filing_status")
        elif not result["education_credits"]:
            yield Caveat(
                "The tuition earns no credit: income is too high for one, or there is no tax for it to cancel."
            )
    if result["earned_income_credit"] or result["additional_child_tax_credit"]:
        yield HELD_REFUND
    if "savers_credit" in result:
        text = (
            "The saver's credit counts 401(k) deferrals shown by Medicare wages, and the IRA. Roth contributions can "
            "raise it. Withdrawals in the last two years lower it, and a full-time student has none."
        )
        yield Caveat(text)
    if "kiddie_tax" in result:
        text = "The kiddie tax takes all of this income to stay within the parents' bracket."
        yield Caveat(text, "parents_rate_percent")
    if year.dependent_care_expenses and year.dependent_care_benefits:
        yield Caveat("What the dependent care account paid comes off the limit on costs that earn the care credit.")
    elif year.dependent_care_expenses and not result["dependent_care_credit"]:
        text = "The care costs earn no credit. It needs a child under 13, earnings from each spouse, and tax to cancel."
        yield Caveat(text, "spouse_wages" if year.filing_status == JOINT else "dependent_ages")


def _of_income(year: TaxYear, result: TaxEstimate) -> Iterator[Caveat]:
    if (year.ordinary_income or 0) > (year.other_investment_income or 0):
        text = (
            "Other income is taken to be neither pay, business profit, investment income nor a retirement withdrawal. "
            "Each of those has taxes or breaks of its own."
        )
        yield Caveat(text, "ordinary_income")
    if year.tips or year.overtime_premium:
        text = "The tips and overtime deductions lower income tax only, through 2028. Social Security and Medicare tax"
        on_wages = " on wages is withheld as before, and is not in these figures."
        yield Caveat(text + (on_wages if year.wages or year.spouse_wages else " is due as before."))
    change = result["what_if"]["early_withdrawal_tax_change"] if "what_if" in result else 0
    if year.early_withdrawals is None and (tax := max(change, 0) or result["early_withdrawal_tax"]):
        text = (
            f"{dollars(tax)} of this is the 10% tax on withdrawing before 59½. It is not owed on a Roth conversion "
            "or an inherited account, or for disability or large medical bills. Only an IRA is freed for a first home "
            "or college, and only a 401(k) after leaving the job at 55 or later, or under a divorce order (QDRO). "
            "Hardship alone is no exception."
        )
        yield Caveat(text, "early_withdrawals")
    pooled_wages = year.filing_status == JOINT and year.wages and year.spouse_wages is None
    if pooled_wages and (result["additional_medicare_withheld"] or year.state):
        yield Caveat("All the wages are taken to be yours, and none your spouse's.", "spouse_wages")


def _of_changes(year: TaxYear) -> Iterator[Caveat]:
    changes = {change.argument: change.change for change in year.what_if or ()}
    for box_1, box_5 in (("wages", "medicare_wages"), ("spouse_wages", "spouse_medicare_wages")):
        if changes.get(box_1, 0) < 0 and getattr(year, box_5) is not None and box_5 not in changes:
            text = "Medicare wages stay as given, as they do for a 401(k) contribution. A pay cut would lower them too."
            yield Caveat(text, "what_if")
    changed = changes.keys()
    if changed & {"tips", "overtime_premium"} and not changed & {"wages", "spouse_wages", "self_employment_income"}:
        text = "The change only relabels pay as tips or overtime. To price earning more, add it to the wages too."
        yield Caveat(text, "what_if")
    withdraws = changed & {"ira_withdrawals", "spouse_ira_withdrawals"}
    if year.early_withdrawals and withdraws and "early_withdrawals" not in changed:
        yield Caveat("The change leaves the part that owes the 10% early tax as given.", "what_if")


def _of_payments(year: TaxYear, result: TaxEstimate) -> Iterator[Caveat]:
    payments, is_flat = result.get("estimated_payments"), year.household is None
    if result["withholding_is_unknown"]:
        text = "This is before anything withheld from pay, which decides the refund or balance"
        ending = " and lowers the quarterly payments." if payments else "."
        yield Caveat(text + ending, "federal_tax_withheld" if is_flat else "household.documents")
    if not (payments and payments["next_payment"]):
        return
    missed = sum(payment["is_past"] for payment in payments["payments"])
    if missed and result["estimated_payments_made"] < payments["quarterly_amount"] * missed - 1:
        text = (
            f"{missed} of the quarterly dates {'has' if missed == 1 else 'have'} passed. Whatever was not paid by then "
            "can bear a penalty, figured like interest, until it is paid."
        )
        if year.wages or year.spouse_wages:
            text += " More withholding within the year counts as paid on time."
        if year.long_term_capital_gains or year.short_term_capital_gains or year.home_sale_gain:
            text += " Tax on a gain is due only from the quarter of the sale, by Form 2210's annualized method."
        elif year.self_employment_income:
            text += " Tax on work that began late in the year is due only from then, by Form 2210's annualized method."
        yield Caveat(text, "estimated_payments_made" if is_flat else "household.payments")
    if payments["prior_year_safe_harbor"] is None:
        text = "Paying as much as last year's tax also avoids the penalty, and may be less."
        yield Caveat(text, "prior_year_tax" if is_flat else "household.last_year.total_tax")
    elif is_flat and year.prior_year_agi is None:
        text = "Last year's income is taken to be high, which asks 110% of its tax, not 100%."
        harbors = payments["current_year_safe_harbor"], payments["prior_year_safe_harbor"]
        spared = min(harbor["amount"] for harbor in harbors) - float(year.prior_year_tax or 0)
        if (less := min(spared, payments["required_total"])) >= 1:
            high = dollars(_HIGH_INCOME // (2 if year.filing_status == SEPARATE else 1))
            text += f" If it was {high} or less, the year's payments may be {whole_dollars(less)} smaller."
        yield Caveat(text, "prior_year_agi")


def _of_place(year: TaxYear, result: TaxEstimate) -> Iterator[Caveat]:
    state = result.get("state_tax")
    if state and year.state:
        if state["residency"] == "part_year":
            text = (
                "Income is split between the homes by days. Documents with each state's own pay give a closer figure."
            )
            yield Caveat(text, "household")
        elif state["income_tax"] and not (year.work_state or year.spouse_work_state):
            yield Caveat(f"You are taken to live and work in {state['name']} all year.", "work_state")
        if "other_states" in result and state["balance_due"] is not None:
            yield Caveat("What was paid is divided among the states as their taxes are.", "household")
        if not (state["locality"] and (year.moved_from_locality or year.work_locality)):
            income = sum(year.incomes().values(), Decimal())
            yield from local_caveats(year.state, year.locality, year.local_rate_percent, income)
    said_what_was_paid = year.state_income_taxes_paid is not None or year.itemized_deductions or year.household
    if not state and result["itemizes"] and not said_what_was_paid:
        yield Caveat("No state income or sales tax was deducted, and it could lower the tax.", "state")
    if year.compare_states:
        yield Caveat(
            "The ranking counts income tax only, not sales or property tax. Away from home, it counts local tax only "
            "where every resident owes it."
        )
        if year.wages or year.spouse_wages or year.self_employment_income or year.household:
            yield Caveat(
                "The work is taken to move too. Pay for work done in a state stays taxed there, wherever you live."
            )
        if projected := [row["state"] for row in result["compare_states"] if row["projected"]]:
            yield Caveat(f"Some figures are projected, not yet published, for {', '.join(sorted(projected))}.")
