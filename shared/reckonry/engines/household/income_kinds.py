"""Every kind of income that a `TaxUnit` holds. No kind is part of another, so together they are all of it."""

from decimal import Decimal
from enum import StrEnum
from typing import Any, Self

from reckonry.engines.household.person import Person
from reckonry.engines.household.tax_unit import TaxUnit
from reckonry.units.money import ZERO


class IncomeKind(StrEnum):
    """A kind's value is the name of its field, on `Person` or on `TaxUnit`."""

    label: str

    def __new__(cls, field: str, label: str = "") -> Self:
        kind = str.__new__(cls, field)
        kind._value_, kind.label = field, label
        return kind

    WAGES = "wages", "Wages"
    COMBAT_PAY = "combat_pay", "Combat pay"
    SELF_EMPLOYMENT = "self_employment_income", "Self-employment profit"
    UNEMPLOYMENT = "unemployment_compensation", "Unemployment compensation"
    PENSION = "pension_income", "Pensions"
    IRA_WITHDRAWALS = "ira_withdrawals", "Withdrawals from retirement accounts"
    HSA_WITHDRAWALS = "hsa_withdrawals", "HSA withdrawals not spent on medical care"
    SOCIAL_SECURITY = "social_security_benefits", "Social Security benefits"

    INTEREST = "interest", "Interest"
    TREASURY_INTEREST = "treasury_interest", "Interest on Treasuries"
    TAX_EXEMPT_INTEREST = "tax_exempt_interest", "Tax-exempt interest"
    QUALIFIED_DIVIDENDS = "qualified_dividends", "Qualified dividends"
    OTHER_INVESTMENT = "other_investment_income", "Other dividends and royalties"
    SHORT_TERM_GAINS = "short_term_capital_gains", "Short-term capital gains"
    LONG_TERM_GAINS = "long_term_capital_gains", "Long-term capital gains"
    HOME_SALE = "home_sale_gain", "Gain on a main home"
    RENTAL = "rental_income", "Rental income"
    RENTAL_SALE = "rental_sale_gain", "Gain on rental property"
    PASS_THROUGH = "pass_through_income", "Income from an S corporation or partnership"
    PASSIVE = "passive_income", "Passive income from an S corporation or partnership"
    GAMBLING = "gambling_winnings", "Gambling winnings"
    STATE_TAX_REFUND = "state_tax_refund", "Taxable refund of state tax"
    OTHER = "other_income", "Other income"

    @property
    def is_personal(self) -> bool:
        """Whether it is one spouse's alone, and so held on a `Person`."""
        return self in Person._fields

    def amount_in(self, unit: TaxUnit) -> Decimal:
        """Both spouses', as received: before any exclusion or limit on a loss."""
        return sum([getattr(holder, self) for holder in (unit.people if self.is_personal else (unit,))], ZERO)

    def added_to(self, unit: TaxUnit, amount: Decimal, owner: int = 0) -> TaxUnit:
        """`owner` is a place in `unit.people`. More wages are more payroll wages too."""
        if not self.is_personal:
            return unit._replace(**{self.value: getattr(unit, self) + amount})
        person = unit.people[owner]
        changes: dict[str, Any] = {self.value: getattr(person, self) + amount}
        if self is IncomeKind.WAGES and person.medicare_wages is not None:
            changes["medicare_wages"] = person.medicare_wages + amount
        return unit._replace(people=(*unit.people[:owner], person._replace(**changes), *unit.people[owner + 1 :]))


GOES_WITH = {
    field: kind
    for kind, fields in {
        IncomeKind.WAGES: """medicare_wages retirement_deferrals deferrals_403b_457 roth_deferrals payroll_hsa
            pre_tax_benefits tips overtime_premium disability_income dependent_care_benefits iso_adjustment
            pension_pickup state_pay ministers_pay housing_allowance""",
        IncomeKind.SELF_EMPLOYMENT: """business_tips statutory_employee_income sep_contributions solo_401k_contributions
            self_employed_retirement self_employed_health_insurance""",
        IncomeKind.IRA_WITHDRAWALS: """workplace_withdrawals inherited_withdrawals roth_conversions early_withdrawals
            early_simple_withdrawals untaxed_withdrawals""",
        IncomeKind.INTEREST: "savings_penalty",
        IncomeKind.TAX_EXEMPT_INTEREST: "other_state_bond_interest private_activity_interest",
        IncomeKind.OTHER_INVESTMENT: "royalties reit_dividends",
        IncomeKind.LONG_TERM_GAINS: "collectibles_gain other_home_gain unrecaptured_gain iso_basis_adjustment",
        IncomeKind.RENTAL: "suspended_loss released_loss rental_property_cost",
        IncomeKind.GAMBLING: "gambling_losses",
        IncomeKind.OTHER: "canceled_debt taxable_scholarships",
    }.items()
    for field in fields.split()
}
"""The amounts that are part of a kind of income, or arise from it, and so follow it to a state or a period."""
