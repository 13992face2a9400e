"""The repayment plans for federal Direct Loans, and who may use them."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from reckonry.law.families import STUDENT_LOANS
from reckonry.law.table import Table
from reckonry.law.topic import Read, Topic


class StandardPlan(Table):
    years: int
    minimum_monthly_payment: Decimal


class ExtendedPlan(Table):
    years: int
    balance_over: Decimal


class Tier(NamedTuple):
    principal_at_least: Decimal
    years: int


class TieredStandardPlan(Table):
    minimum_monthly_payment: Decimal
    terms: tuple[Tier, ...]


class LowestBand(NamedTuple):
    agi_up_to: Decimal
    annual_amount: Decimal


class Band(NamedTuple):
    agi_over: Decimal
    percent_of_whole_agi: Decimal


class RepaymentAssistancePlan(Table):
    lowest_band: LowestBand
    bands: tuple[Band, ...]
    monthly_reduction_per_dependent: Decimal
    minimum_monthly_payment: Decimal
    principal_match_up_to: Decimal
    forgiveness_after_payments: int


class IncomeBasedTerms(NamedTuple):
    first_borrowed_before: date
    percent_of_discretionary_income: Decimal
    forgiveness_after_payments: int


class SmallPayments(NamedTuple):
    zero_if_under: Decimal
    otherwise_at_least: Decimal


class IncomeBasedRepayment(Table):
    protected_percent_of_poverty: Decimal
    old: IncomeBasedTerms
    new: IncomeBasedTerms
    small_payments: SmallPayments


class PublicServiceForgiveness(Table):
    qualifying_payments: int


class PlanEligibility(Table):
    cutoff: date


class StudentLoans(Topic):
    family = STUDENT_LOANS

    standard_plan = Read(StandardPlan)
    extended_plan = Read(ExtendedPlan)
    tiered_standard_plan = Read(TieredStandardPlan)
    repayment_assistance_plan = Read(RepaymentAssistancePlan)
    income_based_repayment = Read(IncomeBasedRepayment)
    public_service_forgiveness = Read(PublicServiceForgiveness)
    plan_eligibility = Read(PlanEligibility)
