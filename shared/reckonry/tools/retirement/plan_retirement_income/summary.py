"""What `plan_retirement_income` says. Each figure is in today's dollars, with any future amount in its note."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.social_security.claiming import LATEST_AGE, Birth
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.target import TargetResult
from reckonry.toolkit.wording import dollars, money, number, percent, whole_dollars
from reckonry.tools.retirement.career import basis_caveats
from reckonry.tools.retirement.earner import NOT_INSURED, age_in_words
from reckonry.tools.retirement.plan_retirement_income.accumulation import Accumulation
from reckonry.tools.retirement.plan_retirement_income.arguments import RetirementFacts
from reckonry.tools.retirement.plan_retirement_income.distributions import Distribution
from reckonry.tools.retirement.plan_retirement_income.result import RetirementIncome
from reckonry.tools.retirement.plan_retirement_income.social_security import SocialSecurity
from reckonry.units.months import MONTH_NAMES, day_name

_YEARS = Table(
    "The 401(k) year by year, in future dollars",
    "modules.accumulation.year_by_year",
    [
        Column("calendar_year", "Year", "text"),
        Column("age", "Age", "text"),
        Column("employee_contribution", "You pay in"),
        Column("employer_match", "Match"),
        Column("growth", "Growth"),
        Column("ending_balance", "Balance"),
    ],
)
_DIALS: dict[str, tuple[str, Callable[[float], str]]] = {
    "retirement_age": ("retirement age", number),
    "claim_age": ("claiming age", number),
    "contribution_percent": ("share of pay saved", percent),
    "annual_return_percent": ("yearly return", percent),
    "balance": ("balance today", dollars),
    "annual_salary": ("salary", dollars),
}
_FOR_OWNERS = Caveat(
    "Required distributions here are for the account's owner. An heir may owe one at any age.",
    tool="plan_inherited_ira",
)


class _Part(NamedTuple):
    """One module's share of the summary. Its first figure is its headline."""

    facts: str
    sentence: str
    figures: list[Figure]
    caveats: list[Caveat]
    dollars: float | None = None
    decision: str = ""


def summarize(plan: RetirementFacts, result: RetirementIncome) -> Summary:
    modules, parts = result["modules"], []
    if target := result.get("target"):
        value = Decimal(str(_value_used(target)))
        plan = plan.replace(**{target["solve_for"]: int(value) if target["solve_for"].endswith("_age") else value})
        parts.append(_goal(target))
    if "accumulation" in modules:
        parts.append(_savings(plan, modules["accumulation"]))
    if "social_security" in modules:
        parts.append(_benefit(plan, modules["social_security"], result["age_in_rule_year"]))
    if "rmd" in modules:
        parts.append(_distribution(plan, modules["rmd"], result["rule_year"]))
    earns = plan.annual_salary is not None and list(modules) != ["rmd"]
    facts = [f"Born in {plan.birth_year}", f"earning {dollars(plan.annual_salary or 0)}" if earns else ""]
    headline, *figures = (figure for part in parts for figure in part.figures)
    return Summary(
        ", ".join(filter(None, facts + [part.facts for part in parts])),
        headline,
        " ".join(filter(None, (part.sentence for part in parts))),
        figures,
        [caveat for part in parts for caveat in part.caveats],
        [_YEARS] if "accumulation" in modules else [],
        dollars=parts[0].dollars,
        decision=parts[0].decision,
    )


def _value_used(target: TargetResult) -> float:
    solved = target["solved_value"]
    return target["modules_computed_at"][target["solve_for"]] if solved is None else solved


def _goal(target: TargetResult) -> _Part:
    dial, show = _DIALS[target["solve_for"]]
    unit = "a month" if target["metric"] == "monthly_benefit" else "in future dollars"
    value, goal = show(_value_used(target)), f"{dollars(target['requested_value'])} {unit}"
    if target["reached"]:
        return _Part("", "", [Figure(f"Lowest {dial} that reaches {goal}", value)], [], decision=f"it takes {value}")
    sentence = f"No {dial} reaches {goal}. These figures are for the nearest, {value}, and fall short of the goal."
    return _Part("", sentence, [Figure(f"Goal of {goal}", "Out of reach")], [], decision="the goal is out of reach")


def _savings(plan: RetirementFacts, module: Accumulation) -> _Part:
    age, today = module["retirement_age"], whole_dollars(module["future_balance_in_todays_dollars"])
    future = f"{money(module['future_balance'])} in future dollars, at {percent(plan.inflation_rate_percent)} inflation"
    sources = (
        f"in future dollars; the match adds {whole_dollars(module['employer_contrib_total'])} and growth "
        f"{whole_dollars(module['growth_earned'])}"
    )
    caveats = [Caveat(module["years_note"], "balance")]
    caveats += map(Caveat, filter(None, (module.get("deferral_limit_note"), module.get("annual_additions_note"))))
    if forgone := module.get("catch_ups_would_add"):
        text = f"{module['catch_up_note']} That would add {whole_dollars(forgone)} in future dollars."
        caveats.append(Caveat(text, "catch_up_enabled"))
    elif plan.catch_up_enabled:
        caveats.append(Caveat(module["catch_up_note"]))
    sentence = f"At {age} the 401(k) holds about {today} in today's dollars, before tax."
    if keeping_up := module.get("todays_dollars_if_keeping_up"):
        rising = "the limits" if plan.annual_salary_growth_percent else "pay and the limits"
        sentence += f" If {rising} keep up with inflation, it holds {whole_dollars(keeping_up)}."
    return _Part(
        f"{dollars(plan.balance or 0)} saved, adding {percent(plan.contribution_percent or 0)} of pay at a "
        f"{percent(module['annual_return_percent'])} return until {age}",
        sentence,
        [
            Figure(f"401(k) at {age}, in today's dollars", today, future),
            Figure("You pay in", whole_dollars(module["total_contributions"]), sources),
        ],
        caveats,
        module["future_balance_in_todays_dollars"],
    )


def _benefit(plan: RetirementFacts, module: SocialSecurity, age_now: int) -> _Part:
    facts = f"a full benefit of {dollars(plan.pia)} a month" if plan.pia is not None else ""
    caveats = basis_caveats(plan, module["earnings_note"])
    if not module["insured"]:
        return _Part(facts, NOT_INSURED, [Figure("Social Security", "$0")], caveats)
    age, full_age = module["claim_age"] * 12 + module["claim_age_months"], round(module["fra_age"] * 12)
    monthly = f"{dollars(module['payable_monthly_benefit'])} a month"
    sentence = f"Social Security pays {monthly} from age {age_in_words(age)}, in today's dollars."
    note = "in today's dollars"
    sentence += (first_month := _first_month(plan, age, plan.birth_year + age_now))
    if (first := module.get("payable_until_january")) is not None:
        sentence, note = f"{sentence} {module['delayed_credits_note']}", f"{dollars(first)} at first; {note}"
    elif "delayed_credits_note" in module:
        caveats.append(Caveat(module["delayed_credits_note"], "birth_month"))
    if "withheld_if_still_working" in module or module.get("earnings_test_withheld_annual") == 0:
        sentence += f" {module['earnings_test_note']}"
    elif "earnings_test_note" in module and "earnings_test_withheld_annual" not in module:
        caveats.append(Caveat(module["earnings_test_note"], "annual_salary"))
    if "claim_age_note" in module:
        caveats.append(Caveat(module["claim_age_note"]))
    first_year = module["payable_monthly_benefit"] * 12 - module.get("earnings_test_withheld_annual", 0)
    if module.get("earnings_test_withheld_annual"):
        note = f"on average while you work, of {monthly}; {note}"
        monthly = f"{dollars(first_year // 12)} a month"
        sentence = f"Social Security pays {monthly} on average at first, from age {age_in_words(age)}. "
        sentence += module["earnings_test_note"]
    if raised := module.get("monthly_benefit_from_fra"):
        sentence += f" From {age_in_words(full_age)} it pays {dollars(raised)} a month."
    figures = [Figure(f"Social Security from {age_in_words(age)}", monthly, note)]
    if age != full_age:
        full = f"{dollars(module['monthly_benefit_at_fra'])} a month"
        figures.append(Figure(f"At the full retirement age of {age_in_words(full_age)}", full))
    if module["claim_age"] >= age_now:
        figures.append(Figure(f"Paid in all by {plan.life_expectancy}", dollars(module["lifetime_benefit_projection"])))
    elif age < LATEST_AGE * 12 and not first_month:
        caveats.append(_claim_is_past(module["claim_age"], age_now, plan.birth_year))
    return _Part(facts, sentence, figures, caveats, first_year)


def _first_month(plan: RetirementFacts, age: int, this_year: int) -> str:
    """A further sentence, if that month is known and is not in an earlier year."""
    year, month = divmod(Birth(plan.birth_year, plan.birth_month, plan.birth_day).month_attaining(age), 12)
    if plan.birth_month is None or year < this_year:
        return ""
    return f" The first month is {MONTH_NAMES[month]} {year}, and each is paid in the month after."


def _claim_is_past(claim_age: int, age_now: int, birth_year: int) -> Caveat:
    if claim_age < age_now - 1:
        return Caveat("That claiming age is past. Claiming now, if you have not, pays more.", "claim_age")
    text = (
        f"You turn {age_now} in {birth_year + age_now}, so that age may be just past. For a claim today, give your age "
        "in years and months: each month of waiting raises the benefit a little."
    )
    return Caveat(text, "claim_age_months")


def _distribution(plan: RetirementFacts, module: Distribution, year: int) -> _Part:
    balance = plan.balance if plan.prior_year_end_balance is None else plan.prior_year_end_balance
    if module["applies"]:
        sentence = f"Withdraw at least {money(module['rmd_amount'])} by December 31, {year}."
        if (due := date.fromisoformat(module["due_by"])).year > year:
            sentence += f" As it is your first, it may wait until {day_name(due)}, but then two are taxed in that year."
        amount = money(module["rmd_amount"])
        late = f"{money(module['penalty_if_corrected'])} if it is made up within two years"
        exceptions = Caveat("Roth accounts need none, and a current employer's plan may let it wait until retirement.")
        return _Part(
            f"{dollars(balance or 0)} in the account on December 31, {year - 1}",
            sentence,
            [
                Figure(f"Required distribution for {year}", amount, f"the balance / {module['distribution_period']}"),
                Figure("Tax if it is missed", money(module["penalty_if_missed"]), late),
            ],
            [exceptions, _FOR_OWNERS],
            module["rmd_amount"],
        )
    start, first_year = number(module["rmd_start_age"]), module["first_rmd_year"]
    figure = Figure("An owner's required distributions start in", str(first_year), f"at age {start}")
    if first := module.get("first_rmd_estimate"):
        figure = Figure(
            f"First required distribution, in {first_year}",
            whole_dollars(first["rmd_amount_in_todays_dollars"]),
            f"in today's dollars; {money(first['rmd_amount'])} in future dollars, if nothing is withdrawn sooner",
        )
    return _Part("", f"As the account's owner, you need withdraw nothing until age {start}.", [figure], [_FOR_OWNERS])
