"""What a year's income decides for one return: its bills, and the student loan payments that follow that income."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from reckonry.engines.household import Entry, Household
from reckonry.engines.tax.federal.form_1040 import FederalReturn
from reckonry.engines.tax.payroll.fica import social_security_withheld
from reckonry.engines.tax.price import Bills, bills_of
from reckonry.law import Law
from reckonry.units.money import ZERO, round_cents, round_dollars


class StudentDebt(NamedTuple):
    """One borrower's federal loans, on a plan that follows income."""

    plan: Literal["rap", "ibr"]
    balance: Decimal
    annual_rate_percent: Decimal
    is_new_borrower: bool
    will_be_forgiven: bool
    """Otherwise a lower payment only leaves more to pay later."""


class Parts(NamedTuple):
    """Dollars for the year: each a cost, or each a saving."""

    federal: Decimal
    state: Decimal
    """With local tax."""
    payroll: Decimal
    health_subsidy: Decimal
    medicare: Decimal
    loan_payments: Decimal
    penalty: Decimal = ZERO

    @property
    def total(self) -> Decimal:
        return sum(self, ZERO)

    def less(self, other: "Parts") -> "Parts":
        return Parts(*[own - others for own, others in zip(self, other, strict=True)])


class Outlay(NamedTuple):
    household: Household
    bills: Bills
    parts: Parts
    """Without the underpayment penalty, which rests on when the tax was paid and not on how much it is."""
    loans_to_repay: Decimal
    """The loan payments on debt that will not be forgiven."""

    @property
    def filed(self) -> FederalReturn:
        return self.bills.taxes.federal

    @property
    def state_tax_as_filed(self) -> Decimal:
        """In each return's whole dollars. A search is better off with the cents, which show a gentle slope."""
        returns = self.bills.taxes.every_state
        return sum([round_dollars(own.state.income_tax) + round_dollars(own.local_tax) for own in returns], ZERO)

    @property
    def tax_on_income(self) -> Decimal:
        """What follows a dollar of income to a later year. A credit, a subsidy or a surcharge does not."""
        filed = self.filed
        return filed.tax + filed.minimum_tax + filed.net_investment_income_tax + self.state_tax_as_filed


def outlay_of(law: Law, household: Household, debts: Sequence[StudentDebt]) -> Outlay:
    """`debts` are those of the adults on this return."""
    bills = bills_of(law, household.tax_unit(law.year))
    payments = _loan_payments(law, household, bills.taxes.federal.adjusted_gross_income, debts) if debts else []
    parts = Parts(
        federal=bills.federal_tax,
        state=bills.taxes.state_and_local,
        payroll=bills.payroll_tax - _on_uncovered_pay(law, bills),
        health_subsidy=-bills.health_subsidy,
        medicare=bills.medicare_surcharge,
        loan_payments=sum(payments, ZERO),
    )
    to_repay = [payment for debt, payment in zip(debts, payments, strict=True) if not debt.will_be_forgiven]
    return Outlay(household, bills, parts, sum(to_repay, ZERO))


def parts_of(outlays: Iterable[Outlay]) -> Parts:
    """Of one return, or of two spouses' separate ones."""
    return Parts(*[sum(own, ZERO) for own in zip(*[outlay.parts for outlay in outlays], strict=True)])


def tax_put_off(law: Law, before: Outlay, after: Outlay) -> Decimal:
    """Of a change that moves income to a later year. Tax that a credit would have cancelled anyway is not put off.

    A regained subsidy shrinks an owner's deduction for premiums. That is held still, or it would hide the tax put off.
    """
    if (borne := after.filed.marketplace_premiums_borne) != before.filed.marketplace_premiums_borne:
        before = outlay_of(law, deducting_premiums(before.household, borne), ())
    saved = before.parts.federal + before.state_tax_as_filed - after.parts.federal - after.state_tax_as_filed
    return max(min(before.tax_on_income - after.tax_on_income, saved), ZERO)


def deducting_premiums(household: Household, borne: Decimal) -> Household:
    """With an owner's deduction for marketplace premiums fixed, so that it no longer follows the subsidy."""
    fixed = household.adding(Entry("self_employed_health_insurance", borne))
    return fixed._replace(marketplace_through_business=False)


def _on_uncovered_pay(law: Law, bills: Bills) -> Decimal:
    """The Social Security tax that the bills charge on pay which a W-2 shows to be outside it, as many teachers' is."""
    people = [person for person in bills.unit.people if person.social_security_wages < person.payroll_wages]
    charged = [
        social_security_withheld(law, own.payroll_wages) - social_security_withheld(law, own.social_security_wages)
        for own in people
    ]
    return round_cents(sum(charged, ZERO))


def _loan_payments(law: Law, household: Household, income: Decimal, debts: Sequence[StudentDebt]) -> list[Decimal]:
    """A year's worth for each, on this return's income."""
    from reckonry.engines.loans import student_loans
    from reckonry.engines.loans.student_loan_costs import poverty_line

    tables, owed, income = law.student_loans, sum([debt.balance for debt in debts], ZERO), max(income, ZERO)
    unit, payments = household.tax_unit(law.year), []
    for debt in debts:
        share = debt.balance / owed
        if debt.plan == "rap":
            cents = student_loans.rap_payment(tables.repayment_assistance_plan, income, unit.dependents, share)
        else:
            plan, standard = tables.income_based_repayment, tables.standard_plan
            line = poverty_line(law, law.year, household.size, unit.state)
            cents = student_loans.ibr_payment(plan, plan.new if debt.is_new_borrower else plan.old, income, line, share)
            terms = (debt.annual_rate_percent, standard.years * 12, standard.minimum_monthly_payment)
            cents = min(cents, student_loans.level_loan(debt.balance, *terms).payment)
        payments.append(min(Decimal(12 * cents) / 100, debt.balance))
    return payments
