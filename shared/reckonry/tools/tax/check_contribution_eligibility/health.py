"""The HSA limit, and the tax saved by filling it through payroll."""

from decimal import Decimal

from reckonry.engines.tax.limits import hsa
from reckonry.engines.tax.payroll.fica import fica_withheld
from reckonry.law import Law
from reckonry.toolkit.summary import Caveat, Figure
from reckonry.toolkit.wording import count, dollars, percent
from reckonry.tools.tax.check_contribution_eligibility.account import AccountFacts, deadline_note, medicare_age
from reckonry.tools.tax.check_contribution_eligibility.answer import Details, Figures, limit_figures
from reckonry.units.money import ZERO, usd


def check(account: AccountFacts, age: int, law: Law) -> Figures:
    assert account.coverage_tier is not None
    months = 12 if account.eligible_months is None else account.eligible_months
    limit = hsa.yearly_limit(law, account.coverage_tier, age, months)
    room = limit.total - account.employer_contribution
    remaining, excess = max(room, ZERO), usd(max(-room, ZERO))
    figures: Figures = {
        "contribution_limit": usd(limit.basic),
        "catch_up_eligible": age >= law.contributions.hsa.catch_up_from_age,
        "catch_up_amount": usd(limit.catch_up),
        "total_contribution_limit": usd(limit.total),
        "eligible_contribution": usd(remaining),
        "employer_contribution": usd(account.employer_contribution),
        "employee_max_remaining": usd(remaining),
        "payroll_deduction_tax_savings": usd(_tax_saved(account, remaining, law)),
        "employer_contribution_exceeds_limit": excess > 0,
        "excess_contribution": excess,
        "notes": _conditions(account, age, months, law.year),
        "meta": {"table_year": law.year, "source": law.contributions.hsa.document},
    }
    if 0 < months < 12:
        figures["last_month_rule_limit"] = usd(hsa.yearly_limit(law, account.coverage_tier, age, 12).total)
    if excess:
        figures["excess_contribution_note"] = (
            f"Your employer's part is {dollars(excess)} over the limit. The excess is income, and IRC §4973 adds "
            "a 6% excise tax each year unless it is withdrawn, with its earnings, by the return's due date."
        )
    return figures


def _tax_saved(account: AccountFacts, contribution: Decimal, law: Law) -> Decimal:
    """FICA is saved on the last dollars of pay. Without a salary, those are taken to be under the wage base."""
    pay = contribution if account.annual_salary is None else account.annual_salary
    fica = fica_withheld(law, pay) - fica_withheld(law, max(pay - contribution, ZERO))
    return contribution * account.marginal_rate_percent / 100 + fica


def _conditions(account: AccountFacts, age: int, months: int, year: int) -> list[str]:
    if not months:
        return ["With no eligible month, nothing can be contributed."]
    notes = []
    if months < 12:
        notes.append(
            f"The limit is prorated to {count(months, 'month')}. Someone eligible on December 1 may use the whole "
            f"year's instead, if they stay eligible through {year + 1}."
        )
    if age >= medicare_age():
        notes.append("Medicare Part A taken after 65 is backdated by up to 6 months, and those months do not count.")
    if account.coverage_tier == "family":
        notes.append("Spouses share one family limit, but each one's catch-up must go into their own HSA.")
    return [*notes, deadline_note(year)]


def describe(account: AccountFacts, figures: Figures) -> Details:
    shown, caveats = limit_figures(figures), []
    if employer := figures["employer_contribution"]:
        shown.append(Figure("Your employer puts in", dollars(employer), "counted against the limit"))
    if saved := figures["payroll_deduction_tax_savings"]:
        how = f"income tax at {percent(account.marginal_rate_percent)}, Social Security and Medicare"
        shown.append(Figure("Tax saved by paying it through payroll", dollars(saved), how))
    if account.eligible_months is None:
        text = "This assumes a qualifying high-deductible plan all year, with no Medicare or other coverage."
        caveats.append(Caveat(text, "eligible_months"))
    if saved and account.annual_salary is None:
        caveats.append(Caveat("The saving assumes pay under the Social Security wage base.", "annual_salary"))
    facts = "with family coverage" if account.coverage_tier == "family" else "with self-only coverage"
    said = [figures.get("excess_contribution_note", "")]
    if whole := figures.get("last_month_rule_limit"):
        said.append(
            "If you are eligible on December 1, which nobody on Medicare is, the last-month rule allows "
            f"{dollars(whole)}, with any employer's part. You must then stay eligible through the next year, or the "
            "extra is taxed, with 10% more."
        )
    return Details(facts, " ".join(said).strip(), shown, caveats)
