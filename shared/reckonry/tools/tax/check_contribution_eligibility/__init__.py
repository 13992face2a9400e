"""How much one person may put into a workplace plan, an owner's plan, an IRA or an HSA in a year."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, cast

from reckonry.engines.household.filing_status import SEPARATE
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.rule_year import prior_year_if_wanted, under_law
from reckonry.toolkit.summary import Caveat, Figure, Summary
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import dollars
from reckonry.tools.tax.check_contribution_eligibility import health, individual, owner, workplace
from reckonry.tools.tax.check_contribution_eligibility.account import (
    AccountFacts,
    deadline,
    refuse_other_kinds_arguments,
)
from reckonry.tools.tax.check_contribution_eligibility.answer import Details, Eligibility, Figures, YearsAnswer
from reckonry.tools.tax.check_contribution_eligibility.excess import add_excess, excess_verdict, ways_to_undo
from reckonry.units.money import usd


class _Kind(NamedTuple):
    title: str
    check: Callable[[AccountFacts, int, Law], Figures]
    describe: Callable[[AccountFacts, Figures], Details]
    open_until_filing: bool = False


_OFTEN_RETIRED = 62
_KINDS = {
    "401k": _Kind("401(k)", workplace.check, workplace.describe),
    "403b": _Kind("403(b)", workplace.check, workplace.describe),
    "457b": _Kind("457(b)", workplace.check, workplace.describe),
    "solo_401k": _Kind("Solo 401(k)", owner.check, owner.describe),
    "sep_ira": _Kind("SEP IRA", owner.check, owner.describe, open_until_filing=True),
    "trad_ira": _Kind("Traditional IRA", individual.check, individual.describe, open_until_filing=True),
    "roth_ira": _Kind("Roth IRA", individual.check, individual.describe, open_until_filing=True),
    "hsa": _Kind("HSA", health.check, health.describe, open_until_filing=True),
}


def compute(account: AccountFacts, law: Law, call: Call) -> Eligibility:
    refuse_other_kinds_arguments(account)
    account = _with_likely_cover(account, call)
    result = cast("Eligibility", _for_year(account, law))
    _declare_unstated(account, law, call)
    may_mean_last_year = _KINDS[account.kind].open_until_filing or account.contributed is not None
    earlier = prior_year_if_wanted(account.with_prior_year, law, call) if may_mean_last_year else None
    if earlier and account.birth_year <= earlier.year:
        result["prior_year"] = _for_year(account, earlier)
    return result


def _with_likely_cover(account: AccountFacts, call: Call) -> AccountFacts:
    """Each default is the commoner case, and the cautious one."""
    if account.kind == "trad_ira" and account.workplace_coverage is None:
        call.default("workplace_coverage", "self", "You have a retirement plan at work, as most employees do.")
        call.assume("workplace_coverage", "self", Otherwise("none", "nobody has a retirement plan at work"))
        return account.replace(workplace_coverage="self")
    if account.kind == "hsa" and account.coverage_tier is None:
        call.default("coverage_tier", "self_only", "The health plan covers only you.")
        call.assume("coverage_tier", "self_only", Otherwise("family", "the plan covers your family"))
        return account.replace(coverage_tier="self_only")
    return account


def _declare_unstated(account: AccountFacts, law: Law, call: Call) -> None:
    if account.filing_status == SEPARATE and account.lived_apart_all_year is None:
        call.assume("lived_apart_all_year", False, Otherwise(True, "you lived apart all year"))
    if account.magi is not None and account.earned_income is None and law.year - account.birth_year >= _OFTEN_RETIRED:
        call.assume("earned_income", usd(account.magi), Otherwise(0, "none of that income is from work"))
    if account.kind == "hsa" and account.eligible_months is None:
        call.assume("eligible_months", 12, Otherwise(6, "the plan covers you for only half of the year"))
    if account.kind == "solo_401k" and account.other_wages and account.other_plan_deferrals is None:
        most = min(account.other_wages, law.contributions.employer_plan_limits.elective_deferral_402g)
        call.assume("other_plan_deferrals", 0, Otherwise(usd(most), f"you defer {dollars(most)} at your other job"))


def _for_year(account: AccountFacts, law: Law) -> YearsAnswer:
    age = law.year - account.birth_year
    figures = _KINDS[account.kind].check(account, age, law)
    if account.contributed is not None:
        add_excess(figures, account, account.contributed, law)
    return {
        "rule_year": law.year,
        "kind": account.kind,
        "birth_year": account.birth_year,
        "age_in_rule_year": age,
        **figures,
    }


def summarize(account: AccountFacts, result: Eligibility) -> Summary:
    kind, year, most = _KINDS[account.kind], result["rule_year"], result["eligible_contribution"]
    facts, verdict, figures, caveats = kind.describe(account, result)
    title = ", ".join(filter(None, [f"{kind.title} for {year}, at age {result['age_in_rule_year']}", facts]))
    notes = [Caveat(note) for note in result["notes"]]
    if account.contributed is not None:
        return _on_what_went_in(title, account.contributed, result, [*caveats, *notes])
    headline = Figure(f"The most you can put in for {year}", dollars(most))
    lead = f"You can put in up to {dollars(most)} for {year}." if most else f"You cannot put anything in for {year}."
    if (prior := result.get("prior_year")) and 0 < (account.eligible_months or 0) < 12:
        earlier, amount = prior["rule_year"], prior["eligible_contribution"]  # A part of a year is one year's fact.
        lead += f" If those were your months in {earlier} instead, its limit is {dollars(amount)}."
        text = f"Deposits for {earlier} are open until {deadline(earlier)}. Choose that year and give its own months."
        caveats.append(Caveat(text, "rule_year"))
    elif prior:
        earlier, amount = prior["rule_year"], prior["eligible_contribution"]
        headline = headline._replace(
            note=f"and {dollars(amount)} for {earlier}, which is open until {deadline(earlier)}"
        )
        deductible = prior.get("deductible_amount") if account.kind == "trad_ira" else None
        if deductible is not None:
            figures.append(Figure(f"Deductible for {earlier}", dollars(deductible)))
        lead += f" For {earlier}, still open, the same facts allow {dollars(amount) if amount else 'nothing'}."
        text = f"The figure for {earlier} rests on the same facts. If they differed then, choose that year."
        caveats.append(Caveat(text, "rule_year"))
    decision = f"{dollars(result['deductible_amount'] or 0)} is deductible" if account.kind == "trad_ira" else ""
    verdict = f"{lead} {verdict}".strip()
    return Summary(title, headline, verdict, figures, [*caveats, *notes], dollars=most, decision=decision)


def _on_what_went_in(title: str, contributed: Decimal, result: Eligibility, caveats: list[Caveat]) -> Summary:
    """In filing season what has gone in is most likely last year's, so both years are answered."""
    year, excess, prior = result["rule_year"], result["excess_contribution"], result.get("prior_year")
    headline = Figure(f"Over the limit for {year}", dollars(excess))
    verdict, undone = f"You put in {dollars(contributed)}. For {year}, {excess_verdict(result)}.", ways_to_undo(result)
    if prior:
        headline = headline._replace(note=f"and {dollars(prior['excess_contribution'])} for {prior['rule_year']}")
        verdict += f" If it was for {prior['rule_year']}, {excess_verdict(prior)}."
        if prior["excess_contribution"]:  # Its deadline comes first.
            undone = [one._replace(label=f"{one.label}, for {prior['rule_year']}") for one in ways_to_undo(prior)]
    figures = [Figure(f"The most you can put in for {year}", dollars(result["eligible_contribution"])), *undone]
    decision = "you are over the limit" if excess else "you are within the limit"
    return Summary(title, headline, verdict, figures, caveats, dollars=excess, decision=decision)


TOOL = Tool(
    name="check_contribution_eligibility",
    title="Contribution limits",
    description=(
        "Finds how much one person may put into a 401(k), 403(b), 457(b), solo 401(k), SEP, IRA or HSA for a year, "
        "with catch-ups, income phase-outs and the IRA deduction. With contributed it gives any excess, its 6% tax and "
        "how to undo it. It does not project a balance (use plan_retirement_income) or price a conversion "
        "(evaluate_roth_conversion)."
    ),
    arguments=AccountFacts,
    result=Eligibility,
    run=under_law(compute),
    summarize=summarize,
    common=("filing_status", "magi", "workplace_coverage", "contributed", "coverage_tier", "self_employment_income"),
    example={"kind": "roth_ira", "birth_year": 1986, "filing_status": "single", "magi": 160000},
    engine_version="2.0.0",
)
