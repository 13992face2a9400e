"""The people on one return, and the money that they share."""

from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from reckonry.engines.household.filing_status import JOINT, FilingStatus
from reckonry.engines.household.person import Person
from reckonry.engines.household.replacing import replace_by_place
from reckonry.engines.household.unit_parts import Business, Parents, Payment, Policy, Qualifying
from reckonry.engines.household.whereabouts import Whereabouts
from reckonry.errors import ReckonryError
from reckonry.units.money import ZERO


class ImpossibleUnit(ReckonryError):
    """The people on a return do not fit its filing status."""


class _Fields(NamedTuple):
    status: FilingStatus
    people: tuple[Person, ...]
    """The filer, and the spouse on a joint return only."""
    dependent_ages: tuple[int, ...] = ()
    """The filer's own dependent children at home, at the year's end."""
    other_dependents: int = 0
    """Dependents beyond those, of no known age, who qualify for no credit meant for children."""
    qualifying: Qualifying | None = None
    """Who counts for each credit. With None, `dependent_ages` decides."""
    claimed_as_dependent: bool = False
    parents_rate_percent: Decimal | None = None
    """The parents' top bracket, for a filer who owes the kiddie tax."""
    parents: Parents | None = None
    """Their return, for the same filer. It makes that tax exact, and takes the place of `parents_rate_percent`."""
    lived_apart_all_year: bool = False
    lived_apart_last_six_months: bool = False
    spouse_itemizes: bool = False
    """On a return of their own, which leaves this one no standard deduction."""
    spouse_has_workplace_plan: bool = False
    """Of a spouse who files a return of their own."""
    state: str | None = None
    """The postal code, in capitals, of the state lived in at the year's end."""
    locality: str | None = None
    local_rate_percent: Decimal | None = None
    """The caller's own rate, for a locality that is not held."""
    whereabouts: Whereabouts | None = None
    """For a household that moved, or had income from another place. Its homes then take the place of the last three."""
    as_filed: bool = False
    """Whole dollars on every line, and the IRS's tax and earned income tables. Otherwise the statute's formulas."""

    interest: Decimal = ZERO
    """Taxable everywhere."""
    treasury_interest: Decimal = ZERO
    """Taxed federally, and by no state."""
    tax_exempt_interest: Decimal = ZERO
    other_state_bond_interest: Decimal = ZERO
    """The part of `tax_exempt_interest` from bonds of states other than the home state."""
    private_activity_interest: Decimal = ZERO
    """The part of `tax_exempt_interest` that the minimum tax reaches."""
    qualified_dividends: Decimal = ZERO
    long_term_capital_gains: Decimal = ZERO
    """Negative for a loss."""
    collectibles_gain: Decimal = ZERO
    """Part of `long_term_capital_gains`; negative for a loss."""
    unrecaptured_gain: Decimal = ZERO
    """The part of `long_term_capital_gains` and `rental_sale_gain` that takes back depreciation on a building."""
    short_term_capital_gains: Decimal = ZERO
    """Negative for a loss."""
    capital_loss_carryover: Decimal = ZERO
    """From earlier years, as a positive amount. It is long-term, but for the next."""
    short_term_loss_carryover: Decimal = ZERO
    """Part of `capital_loss_carryover`."""
    home_sale_gain: Decimal = ZERO
    """Before the exclusion, on a main home that meets the two-year tests."""
    other_home_gain: Decimal = ZERO
    """The part of `long_term_capital_gains` that is on a home, and that no exclusion can reach."""
    rental_income: Decimal = ZERO
    """Net of expenses; negative for a loss."""
    rental_sale_gain: Decimal = ZERO
    """On rental property held over a year (IRC 1231); negative for a loss."""
    suspended_loss: Decimal = ZERO
    """Rental losses that earlier years did not allow, as a positive amount."""
    released_loss: Decimal = ZERO
    """The part of `suspended_loss` and of this year's rental loss that is on a property now wholly sold."""
    pass_through_income: Decimal = ZERO
    """From an S corporation or partnership that the owner works in, free of self-employment tax; may be negative."""
    passive_income: Decimal = ZERO
    """From one that they do not work in; may be negative."""
    other_investment_income: Decimal = ZERO
    """Dividends that are not qualified, royalties and the like."""
    royalties: Decimal = ZERO
    """Part of `other_investment_income`."""
    reit_dividends: Decimal = ZERO
    """Part of `other_investment_income`: box 5 of Form 1099-DIV."""
    gambling_winnings: Decimal = ZERO
    state_tax_refund: Decimal = ZERO
    """The part that is taxable, because deducting it lowered an earlier year's tax."""
    other_income: Decimal = ZERO
    """Ordinary income of no stated kind: neither earned, nor from investments, nor from a retirement plan."""
    canceled_debt: Decimal = ZERO
    """Part of `other_income`."""
    taxable_scholarships: Decimal = ZERO
    """Part of `other_income`. It is earned income for a dependent's standard deduction, and for nothing else."""

    uncollected_payroll_tax: Decimal = ZERO
    """Codes A, B, M and N in box 12 of a W-2."""
    iso_adjustment: Decimal = ZERO
    """The spread on incentive stock options that were exercised and kept, which only the minimum tax reaches."""
    iso_basis_adjustment: Decimal = ZERO
    """The spread that an earlier year's minimum tax reached, on such shares now sold at long term."""

    businesses: tuple[Business, ...] = ()
    """What the business income deduction needs of each. Profit that none of them holds has no payroll or property."""
    business_loss_carryover: Decimal = ZERO
    """Earlier years' net qualified business loss, as a positive amount. It lowers only that deduction."""
    specified_service_business: bool = False
    """Of the profit that `businesses` does not hold."""
    rentals_are_a_business: bool = False
    """Under IRC 162, or the safe harbor of Rev. Proc. 2019-38, so that their profit is qualified business income."""
    rental_property_cost: Decimal = ZERO
    """What the rented buildings that are still held cost, for the limit of IRC 199A(b)(2)(B)(ii)."""
    student_loan_interest: Decimal = ZERO
    """As paid, before the cap and phase-out."""
    ira_deduction: Decimal = ZERO
    """This and the next two are contributions of no stated owner, as paid. Each fills the filer's limit first."""
    hsa_deduction: Decimal = ZERO
    self_employed_retirement: Decimal = ZERO
    keeps_excess_contributions: bool = False
    """What is over a limit stays in the account past the return's due date, and so owes the 6% tax."""
    self_employed_health_insurance: Decimal = ZERO
    """Premiums other than those in `marketplace`."""
    deposits_529: Decimal = ZERO
    """Only states deduct them."""
    savings_penalty: Decimal = ZERO
    """For cashing a certificate of deposit early."""
    other_adjustments: Decimal = ZERO

    itemized_deductions: Decimal = ZERO
    """Schedule A amounts already past their caps and floors, which add to the items below."""
    property_taxes: Decimal = ZERO
    state_income_taxes_paid: Decimal | None = None
    """None stands for the state and local income tax computed for this unit."""
    sales_taxes: Decimal = ZERO
    """Deducted in place of the state and local income tax, when it is larger."""
    uses_sales_tax_table: bool = False
    """Whether the IRS's table may stand for the sales tax, as it does on any filed return."""
    rent_paid: Decimal = ZERO
    """On the main home. Only states count it."""
    mortgage_interest: Decimal = ZERO
    mortgage_balance: Decimal = ZERO
    """The year's average. 0 when it is not known, and then inferred from the interest."""
    mortgage_before_2018: bool = False
    """Taken out by December 15, 2017, and so under the older, higher limit."""
    mortgage_insurance: Decimal = ZERO
    charity: Decimal = ZERO
    """Cash, to public charities."""
    charity_shares: Decimal = ZERO
    """The value of shares held over a year, given to public charities."""
    charity_carryover: Decimal = ZERO
    charity_shares_carryover: Decimal = ZERO
    """Part of `charity_carryover`."""
    gambling_losses: Decimal = ZERO
    medical_expenses: Decimal = ZERO
    car_loan_interest: Decimal = ZERO

    dependent_care_expenses: Decimal = ZERO
    """With what an employer's benefits paid."""
    dependent_care_carryover: Decimal = ZERO
    """Last year's benefits, used in this year's grace period."""
    college_expenses: tuple[Decimal, ...] = ()
    """One amount for each student in the first four years of a degree."""
    other_education_expenses: Decimal = ZERO
    """Tuition that counts only for the lifetime learning credit."""
    foreign_tax_paid: Decimal = ZERO
    """On interest and dividends, as a Form 1099 or a Schedule K-1 shows it."""
    minimum_tax_credit: Decimal = ZERO
    """Carried from earlier years."""
    marketplace: tuple[Policy, ...] = ()
    """Form 1095-A."""
    marketplace_through_business: bool = True
    """Whether the self-employed may deduct what they bear of it: no employer's plan was open to them."""
    dependents_income: Decimal = ZERO
    """Of dependents who must file a return. It counts toward the premium tax credit's household income."""

    federal_withheld: Decimal = ZERO
    """Income tax, from every document."""
    estimated_payments: tuple[Payment, ...] = ()
    """Federal."""
    last_years_tax: Decimal | None = None
    last_years_state_tax: Decimal | None = None
    last_years_income: Decimal | None = None
    """Adjusted gross income."""


class TaxUnit(_Fields):
    """What the federal, state and local returns are computed from. Amounts are dollars for the year.

    Spouses own equally whatever is held here and not on a `Person`. No amount is part of another unless it says so.
    """

    __slots__ = ()

    if not TYPE_CHECKING:  # A type checker that saw these would no longer check the fields' names and types.

        def __init__(self, *_fields: Any, **_named: Any) -> None:
            if len(self.people) != (2 if self.status == JOINT else 1):
                raise ImpossibleUnit(f"A return filed as {self.status} cannot have {len(self.people)} adults on it.")

        def _replace(self, **changes: Any) -> Self:
            changed = _replaced(self, **changes)
            changed.__init__()
            return changed

    @property
    def filer(self) -> Person:
        return self.people[0]

    @property
    def joint(self) -> bool:
        return self.status == JOINT

    @property
    def dependents(self) -> int:
        return len(self.dependent_ages) + self.other_dependents

    @property
    def social_security_benefits(self) -> Decimal:
        return sum([person.social_security_benefits for person in self.people], ZERO)

    def count_aged(self, age: int) -> int:
        """The filer and spouse who have reached this age."""
        return sum([person.age >= age for person in self.people])

    def children_under(self, age: int) -> int:
        return sum([own < age for own in self.dependent_ages])

    def with_filer(self, filer: Person) -> "TaxUnit":
        return self._replace(people=(filer, *self.people[1:]))

    def with_more_income(self, amount: Decimal) -> "TaxUnit":
        """More ordinary income of no stated kind."""
        return self._replace(other_income=self.other_income + amount)

    def with_more_profit(self, amount: Decimal) -> "TaxUnit":
        """For whichever spouse's business earns more."""
        owner = max(self.people, key=lambda person: person.self_employment_income)
        richer = owner._replace(self_employment_income=owner.self_employment_income + amount)
        return self._replace(people=tuple(richer if person is owner else person for person in self.people))

    def with_more_withdrawn(self, amount: Decimal) -> "TaxUnit":
        """More taxable money out of the filer's IRA, by withdrawal or conversion."""
        return self.with_filer(self.filer._replace(ira_withdrawals=self.filer.ira_withdrawals + amount))


_replaced = replace_by_place(TaxUnit._fields)
