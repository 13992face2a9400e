"""From the health subsidy tool's arguments to its result, and to the curve that its view draws."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from reckonry.engines.health.benchmark_premium import average_monthly_benchmark
from reckonry.engines.health.irmaa import MEDICARE_AGE
from reckonry.engines.health.subsidy import (
    Coverage,
    adult_medicaid_limit,
    excess_advance,
    premium_credit,
    silver_plan_pays_percent,
)
from reckonry.engines.household.filing_status import JOINT, SEPARATE, fewest_people
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.rule_year import prior_year_if_wanted
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.tax.estimate_health_subsidy.answer import Estimate, PriorYear
from reckonry.tools.tax.estimate_health_subsidy.arguments import Enrollment
from reckonry.units.money import CENT, ZERO, percent_of, usd

_MOST_USUAL_PREMIUM_EACH = 4_000
_LEAST_USUAL_INCOME = 1_000
_MONTHS_THAT_LOOK_LIKE_ONE = Decimal("1.5")
_CHEAP_COUNTY = Decimal("0.8")
_POINTS_ON_THE_CURVE = 60


def estimate(home: Enrollment, law: Law, call: Call) -> Estimate:
    coverage, magi = _coverage(home), home.magi
    if coverage.household_size < len(home.ages):
        message = f"household_size counts everyone on the return, so it must be at least the {len(home.ages)} covered."
        raise InvalidInput("household_size", message)
    if home.filing_status == JOINT and coverage.household_size < 2:
        raise InvalidInput("household_size", "household_size counts both spouses on a joint return. Send 2 or more.")
    _warn_if_mistyped(home, call)
    subsidy, months = premium_credit(law, magi, coverage), coverage.months
    _warn_if_advance_looks_monthly(home, subsidy.credit / months, call)
    _declare_unstated(home, coverage, subsidy.benchmark / months, call)
    _question_the_quote(home, subsidy.programs, law, call)
    premium = subsidy.benchmark if home.plan_premium_monthly is None else home.plan_premium_monthly * months
    medicaid_limit = adult_medicaid_limit(law, coverage)
    contribution, percent = subsidy.expected_contribution, subsidy.contribution_percent
    result: Estimate = {
        "rule_year": law.year,
        "annual_credit": usd(subsidy.credit),
        "monthly_credit": usd(subsidy.credit / months),
        "outcome": subsidy.outcome,
        "expected_contribution": None if contribution is None else usd(contribution),
        "contribution_percent": None if percent is None else float(percent),
        "benchmark_premium_monthly": usd(subsidy.benchmark / months),
        "benchmark_source": "state_average" if home.benchmark_premium_monthly is None else "given",
        "net_premium_monthly": usd((premium - subsidy.credit) / months),
        "household_size": coverage.household_size,
        "poverty_line": usd(subsidy.poverty_line),
        "percent_of_poverty": usd(percent_of(magi, subsidy.poverty_line)),
        "cliff_income": usd(subsidy.cliff),
        "room_below_cliff": usd(max(subsidy.cliff - magi, ZERO)),
        "income_over_cliff": usd(max(magi - subsidy.cliff, ZERO)),
        "credit_at_cliff": usd(premium_credit(law, subsidy.cliff, coverage).credit),
        "medicaid_eligible": medicaid_limit is not None and magi <= medicaid_limit and _any_before_medicare(home),
        "medicaid_income_limit": None if medicaid_limit is None else usd(medicaid_limit),
        "people": [{"age": age, "program": program} for age, program in zip(home.ages, subsidy.programs, strict=True)],
        "silver_plan_pays_percent": silver_plan_pays_percent(law, magi, subsidy),
        "law_confirmed_through": law.marketplace.premium_tax_credit.law_confirmed_through.isoformat(),
    }
    if home.advance_credit is not None:
        result["repayment"] = usd(excess_advance(law, home.advance_credit, subsidy.credit))
        result["additional_credit"] = usd(max(subsidy.credit - home.advance_credit, ZERO))
    if home.advance_credit and (earlier := prior_year_if_wanted(home.with_prior_year, law, call)):
        result["prior_year"] = _prior_year(earlier, magi, coverage, home.advance_credit)
    return result


def _declare_unstated(home: Enrollment, coverage: Coverage, benchmark: Decimal, call: Call) -> None:
    if home.household_size is None:
        size = coverage.household_size
        call.default("household_size", size, "The return holds those covered, and anyone that its status implies.")
        call.assume("household_size", size, Otherwise(size + 1, "one more person is on your return"))
    if home.benchmark_premium_monthly is None and benchmark:
        cheaper = round(benchmark * _CHEAP_COUNTY)
        supposing = f"your county's benchmark plan costs {dollars(cheaper)} a month"
        call.assume("benchmark_premium_monthly", usd(benchmark), Otherwise(cheaper, supposing))


def _question_the_quote(home: Enrollment, programs: Sequence[str], law: Law, call: Call) -> None:
    """A quote for the whole family earns no credit on those whom a public program would cover."""
    buyers = [age for age, program in zip(home.ages, programs, strict=True) if program == "marketplace"]
    if (quote := home.benchmark_premium_monthly) and 0 < len(buyers) < len(home.ages):
        theirs, everyones = (average_monthly_benchmark(law, ages, home.state) for ages in (buyers, home.ages))
        supposing = "that benchmark also covers those who qualify for a public program"
        call.assume("benchmark_premium_monthly", usd(quote), Otherwise(round(quote * theirs / everyones), supposing))


def _prior_year(law: Law, magi: Decimal, coverage: Coverage, advance: Decimal) -> PriorYear:
    """In filing season, an advance that has been paid is most likely last year's."""
    a_year_younger = coverage._replace(ages=tuple(max(age - 1, 0) for age in coverage.ages))
    credit = premium_credit(law, magi, a_year_younger).credit
    return {
        "rule_year": law.year,
        "annual_credit": usd(credit),
        "repayment": usd(excess_advance(law, advance, credit)),
        "additional_credit": usd(max(credit - advance, ZERO)),
    }


def _coverage(home: Enrollment) -> Coverage:
    return Coverage(
        ages=tuple(home.ages),
        household_size=home.household_size or max(len(home.ages), fewest_people(home.filing_status or "single")),
        state=home.state,
        benchmark_monthly=home.benchmark_premium_monthly,
        plan_monthly=home.plan_premium_monthly,
        months=home.months_covered or 12,
        separate_return=home.filing_status == SEPARATE,
        paid_in_advance=bool(home.advance_credit),
    )


def _any_before_medicare(home: Enrollment) -> bool:
    return any(age < MEDICARE_AGE for age in home.ages)


def _warn_if_mistyped(home: Enrollment, call: Call) -> None:
    for name in ("benchmark_premium_monthly", "plan_premium_monthly"):
        if (premium := getattr(home, name) or 0) > _MOST_USUAL_PREMIUM_EACH * len(home.ages):
            message = f"{name} was read as {dollars(premium)} a month, which looks like the price of a year."
            call.warn("implausible_value", name, message)
    if 0 < home.magi < _LEAST_USUAL_INCOME:
        call.warn("implausible_value", "magi", f"magi was read as {dollars(home.magi)} for the whole year.")


def _warn_if_advance_looks_monthly(home: Enrollment, monthly_credit: Decimal, call: Call) -> None:
    advance = home.advance_credit
    if advance and home.months_covered != 1 and advance < monthly_credit * _MONTHS_THAT_LOOK_LIKE_ONE:
        message = f"advance_credit was read as {dollars(advance)} for all of the months together, not for each."
        call.warn("implausible_value", "advance_credit", message)


def credit_by_income(home: Enrollment, result: Estimate) -> dict[str, Any]:
    """Up to a quarter past the cliff, with a point on each side of it."""
    law, coverage = Law(result["rule_year"]), _coverage(home)
    cliff = premium_credit(law, home.magi, coverage).cliff
    step = cliff * Decimal("1.25") / _POINTS_ON_THE_CURVE
    incomes = sorted({cliff, cliff + CENT, *(step * point // 1 for point in range(_POINTS_ON_THE_CURVE + 1))})
    return {
        "income": [usd(income) for income in incomes],
        "credit": [usd(premium_credit(law, income, coverage).credit) for income in incomes],
    }
