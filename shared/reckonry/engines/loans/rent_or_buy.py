"""Renting against buying. Both spend the same each month, and whoever is housed for less invests the rest."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import count
from typing import Any, NamedTuple

from reckonry.engines.household import Entry, Household
from reckonry.engines.household.later_year import years_on
from reckonry.engines.loans.housing_cost import Financing, insured_payments
from reckonry.engines.loans.schedule import Loan
from reckonry.engines.savings.compounding import Yield
from reckonry.engines.tax.price import Bills, PricedChange, bills_of, price_change
from reckonry.law import Law
from reckonry.units.money import ZERO


class Purchase(NamedTuple):
    price: Decimal
    financing: Financing
    closing_costs: Decimal
    dues_monthly: Decimal
    maintenance_percent: Decimal
    selling_costs_percent: Decimal
    yearly_growth: Decimal


class Renting(NamedTuple):
    rent_monthly: Decimal
    yearly_growth: Decimal
    insurance_monthly: Decimal


class Economy(NamedTuple):
    """What prices and income become in a year, and what investments earn."""

    inflation: Decimal
    investments: Yield


class Filed(NamedTuple):
    """A year's household, and what it owes."""

    household: Household
    bills: Bills

    def tax_added_by(self, law: Law, **amounts: Decimal) -> Decimal:
        if not (entries := [Entry(kind, amount) for kind, amount in amounts.items() if amount]):
            return ZERO
        unit = self.household.adding(*entries).tax_unit(law.year)
        return price_change(law, self.bills, unit, medicare_months=0).income_taxes


class OwnedYear(NamedTuple):
    """All but the rent itself, so that another rent is quickly tried. Amounts are in that year's dollars."""

    number: int
    law: Law
    monthly_costs: list[Decimal]
    home_value: Decimal
    loan_balance: Decimal
    as_renter: Filed
    as_owner: Filed
    """Both before anything is sold."""

    @property
    def itemizes(self) -> bool:
        return self.as_owner.bills.taxes.federal.itemizes

    @property
    def tax_saved(self) -> Decimal:
        return PricedChange(self.as_owner.bills, self.as_renter.bills).income_taxes


class Savings(NamedTuple):
    balance: Decimal
    basis: Decimal

    def after(self, deposits: Iterable[Decimal], monthly_growth: Decimal) -> "Savings":
        balance, basis = self
        for deposit in deposits:
            balance, basis = balance * monthly_growth + deposit, basis + deposit
        return Savings(balance, basis)

    @property
    def gain(self) -> Decimal:
        return max(self.balance - self.basis, ZERO)


class NetWorths(NamedTuple):
    """Where each household would stand if it sold everything at the year's end."""

    year: OwnedYear
    selling_costs: Decimal
    owner_savings: Decimal
    owner_tax: Decimal
    renter_savings: Decimal
    renter_tax: Decimal

    @property
    def owner(self) -> Decimal:
        equity = self.year.home_value - self.selling_costs - self.year.loan_balance
        return equity + self.owner_savings - self.owner_tax

    @property
    def renter(self) -> Decimal:
        return self.renter_savings - self.renter_tax


def owned_years(
    law: Law, household: Household, home: Purchase, renting: Renting, inflation: Decimal, known: dict[Any, Any]
) -> Iterator[OwnedYear]:
    """Without end. The costs that go by the home's value take its value at the start of the year.

    `known` keeps each return, for other comparisons at the same inflation.
    """

    def filed(then: Law, housed: Household) -> Filed:
        if not (own := known.get(key := (then.year, housed))):
            own = known[key] = Filed(housed, bills_of(then, housed.tax_unit(then.year), medicare_months=0))
        return own

    terms, price = home.financing, home.price
    schedule = Loan.level(terms.loan(price), terms.annual_rate_percent, terms.months).schedule()
    premium = terms.cost(price).mortgage_insurance
    insured = insured_payments(law.housing.mortgage_insurance_end, schedule, price).otherwise if premium else 0
    upkeep_percent = terms.property_tax_percent + terms.insurance_percent + home.maintenance_percent
    for passed in count():
        then = law.in_year(law.year + passed, (inflation - 1) * 100)
        prices, value = inflation**passed, price * home.yearly_growth**passed
        months = range(passed * 12, passed * 12 + 12)
        premiums = [premium if month < insured else ZERO for month in months]
        loan_payments = [Decimal(sum(schedule.payments[month : month + 1])) / 100 for month in months]
        upkeep = value * upkeep_percent / 1200 + home.dues_monthly * prices
        opening, closing = (Decimal(schedule.balance_after(month)) / 100 for month in (months.start, months.stop))
        interest = Decimal(sum(schedule.interest[months.start : months.stop])) / 100
        unhoused = years_on(household, passed, prices)
        renter = unhoused.adding(Entry("rent_paid", renting.rent_monthly * 12 * renting.yearly_growth**passed))
        owner = unhoused.adding(
            Entry("property_taxes", value * terms.property_tax_percent / 100),
            Entry("mortgage_interest", interest),
            Entry("mortgage_balance", (opening + closing) / 2),
            Entry("mortgage_insurance", sum(premiums, ZERO)),
        )
        yield OwnedYear(
            number=passed + 1,
            law=then,
            monthly_costs=[upkeep + payment + pmi for payment, pmi in zip(loan_payments, premiums, strict=True)],
            home_value=value * home.yearly_growth,
            loan_balance=closing,
            as_renter=filed(then, renter),
            as_owner=filed(then, owner),
        )


def savings_by_year(
    years: Iterable[OwnedYear], home: Purchase, renting: Renting, economy: Economy
) -> Iterator[tuple[OwnedYear, Savings, Savings]]:
    """The owner's and the renter's. The renter starts with the cash that buying takes."""
    cash, growth = home.financing.down_payment + home.closing_costs, economy.investments.monthly
    owner, renter = Savings(ZERO, ZERO), Savings(cash, cash)
    for year in years:
        passed = year.number - 1
        rent = (
            renting.rent_monthly * renting.yearly_growth**passed + renting.insurance_monthly * economy.inflation**passed
        )
        owning_costs_more = [cost - rent for cost in year.monthly_costs]
        owning_costs_more[-1] -= year.tax_saved
        owner = owner.after((max(-gap, ZERO) for gap in owning_costs_more), growth)
        renter = renter.after((max(gap, ZERO) for gap in owning_costs_more), growth)
        yield year, owner, renter


def net_worths(home: Purchase, year: OwnedYear, owner: Savings, renter: Savings) -> NetWorths:
    selling_costs = year.home_value * home.selling_costs_percent / 100
    gain = max(year.home_value - selling_costs - home.price - home.closing_costs, ZERO)
    is_excludable = year.number >= year.law.income.home_sale_exclusion.own_and_use_years
    on_home = {"home_sale_gain" if is_excludable else "short_term_capital_gains": gain}
    owner_tax = year.as_owner.tax_added_by(year.law, long_term_capital_gains=owner.gain, **on_home)
    renter_tax = year.as_renter.tax_added_by(year.law, long_term_capital_gains=renter.gain)
    return NetWorths(year, selling_costs, owner.balance, owner_tax, renter.balance, renter_tax)
