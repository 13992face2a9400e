"""The arguments of `evaluate_claiming_age`."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from reckonry.engines.social_security.claiming import EARLIEST_AGE, LATEST_AGE
from reckonry.law.mortality import Sex
from reckonry.toolkit.arguments import Choice, Money, Range
from reckonry.toolkit.rule_year import BirthYear, RuleYear
from reckonry.tools.retirement.earner import Earner, RetirementAge

ClaimYears = Annotated[int, Range(EARLIEST_AGE, LATEST_AGE)]


class Claimer(Earner):
    sex: Choice[Sex] | None = Field(None, description="Your sex, which picks the life table for a couple.")
    spouse_pia: Money | None = Field(
        None,
        description="A present spouse's own benefit at full retirement age, in USD a month, or 0. Not an ex-spouse's.",
    )
    spouse_birth_year: BirthYear | None = Field(
        None, description="The year the spouse was born. The default is your own."
    )
    spouse_sex: Choice[Sex] | None = Field(None, description="The spouse's sex, which picks their life table.")
    spouse_claim_age: ClaimYears | None = Field(
        None, description="The age at which the spouse claimed or will claim. Leave it out to find the best."
    )
    spouse_annual_salary: Money | None = Field(
        None, description="The spouse's pay now, in USD a year. It can hold back benefits that are claimed early."
    )
    spouse_retirement_age: RetirementAge | None = Field(
        None, description="The age at which the spouse's pay stops. The default is full retirement age."
    )
    deceased_spouse_pia: Money | None = Field(
        None, description="A late spouse's benefit at full retirement age, in today's USD a month."
    )
    deceased_spouse_birth_year: BirthYear | None = Field(None, description="The year the late spouse was born.")
    deceased_spouse_claim_age: ClaimYears | None = Field(
        None,
        description="The age at which the late spouse claimed. If they died unclaimed after full retirement age, send "
        "their age then.",
    )
    rule_year: RuleYear = None

    @classmethod
    def also_required(cls, values: Mapping[str, Any]) -> Mapping[str, str]:
        needed = dict(super().also_required(values))
        if values.get("deceased_spouse_claim_age"):
            needed["deceased_spouse_birth_year"] = "to tell whether the late spouse claimed early"
        if values.get("deceased_spouse_claim_age") or values.get("deceased_spouse_birth_year"):
            needed["deceased_spouse_pia"] = "for the survivor benefit"
        return cls.earnings_required(values, "to estimate the benefit") | needed

    @classmethod
    def earnings_required(cls, values: Mapping[str, Any], purpose: str) -> dict[str, str]:
        needed = super().earnings_required(values, purpose)
        if needed and values.get("deceased_spouse_pia") is not None:
            return dict.fromkeys(needed, "for your own benefit, unless earnings_history or pia is given; 0 if none")
        return needed
