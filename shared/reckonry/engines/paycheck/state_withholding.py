"""Which state's formula an employer uses, and what it and the localities take from pay and from a bonus."""

from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from reckonry.engines.household import Household, Person
from reckonry.engines.paycheck.job import Job
from reckonry.engines.tax.local.places import locality_of
from reckonry.engines.tax.payroll.fica import fica_withheld
from reckonry.engines.tax.payroll.state_formula import Certificate, Pay, as_paid, work_formula
from reckonry.engines.tax.rate_schedule import bracket_of, excess, scheduled_tax
from reckonry.law import Law
from reckonry.law.local import Locality
from reckonry.law.state_withholding import StateFormula, StateWithholding
from reckonry.law.states.optional_topics import state_topic
from reckonry.law.states.other_states import OtherStates
from reckonry.units.money import ZERO, round_cents

if TYPE_CHECKING:
    from reckonry.engines.tax.combined import Taxes


class Withheld(NamedTuple):
    """Dollars a year, or for one bonus."""

    state: Decimal
    local: Decimal


def withholding_state(law: Law, job: Job) -> str:
    """The state of work, unless it leaves this pay to the home state. The return settles what the other is owed."""
    assert job.rest.home is not None
    home, work = job.rest.home.state, job.work_state
    rules = state_topic(law, OtherStates, work) if work and work != home else None
    if work is None or rules is None or not state_topic(law, StateWithholding, work):
        return home
    has_agreement = rules.holds("reciprocity") and home in rules.reciprocity.states
    return home if has_agreement or rules.nonresident_return.nonresident is None else work


class Payroll:
    """One employer's withholding of state and local income tax."""

    def __init__(self, law: Law, job: Job, certificate: Certificate, taxes_of: Callable[[Household], "Taxes"]) -> None:
        """`taxes_of` is asked only where a locality withholds what the pay owes it."""
        assert job.rest.home is not None
        self._law, self._job, self._home, self._taxes_of = law, job, job.rest.home, taxes_of
        self._employee = job.employee(law.year)
        self.state = withholding_state(law, job)
        self._tables = state_topic(law, StateWithholding, self.state)
        self.formula = self._tables.withholding_formula if self._tables else None
        """None in a state that does not tax wages."""
        self.certificate = certificate.for_pay_of(self._employee.wages, self.formula) if self.formula else certificate

    def from_pay(self, federal_withheld: Decimal) -> Withheld:
        formula, paychecks = self.formula, self._job.paychecks
        if formula is None:
            return Withheld(ZERO, self._local_as_owed(self._job, None))
        pay = self._pay(formula, federal_withheld)
        taxable, tax = work_formula(formula, self.certificate, pay)
        local = self._local_by_formula(formula, pay, taxable, tax) + self._local_as_owed(self._job, formula)
        if formula.less_local_tax_at_work and self._job.work_state != self.state:
            tax = excess(tax, local)
        return Withheld(as_paid(formula, tax, paychecks) + self.certificate.extra_per_paycheck * paychecks, local)

    def from_bonus(
        self, bonus: Decimal, federal_withheld: Decimal, federal_from_bonus: Decimal, deferred: Decimal = ZERO
    ) -> Withheld:
        formula, job = self.formula, self._job
        as_owed = self._local_as_owed(job.with_bonus(bonus, deferred), formula) - self._local_as_owed(job, formula)
        if formula is None or self.certificate.exempt:
            return Withheld(ZERO, as_owed)
        pay, bonus = self._pay(formula, federal_withheld), bonus if "deferrals" in formula.adds else bonus - deferred
        tax = round_cents(self._state_on_bonus(formula, pay, bonus, federal_from_bonus))
        if formula.less_local_tax_at_work and job.work_state != self.state:
            tax = excess(tax, as_owed)
        return Withheld(tax, round_cents(self._local_on_bonus(formula, pay, bonus, tax)) + as_owed)

    def _pay(self, formula: StateFormula, federal_withheld: Decimal) -> Pay:
        fica = fica_withheld(self._law, self._employee.payroll_wages)
        return Pay(_wages_under(formula, self._employee), federal_withheld, fica, self._job.paychecks)

    def _state_on_bonus(self, formula: StateFormula, pay: Pay, bonus: Decimal, federal: Decimal) -> Decimal:
        assert self._tables is not None
        if not self._tables.holds("bonus_withholding"):
            with_it = pay._replace(wages=pay.wages + bonus * pay.paychecks)  # As if every paycheck were that large.
            before, after = (work_formula(formula, self.certificate, one).tax for one in (pay, with_it))
            return (after - before) / pay.paychecks
        table = self._tables.bonus_withholding
        if table.percent_of_federal is not None:
            return federal * table.percent_of_federal / 100
        if table.one_rate_by_pay:
            return bonus * bracket_of(table.rates, pay.wages).rate_percent / 100
        return scheduled_tax(table.rates, pay.wages + bonus) - scheduled_tax(table.rates, pay.wages)

    def _town(self, formula: StateFormula) -> Locality | None:
        """The locality that this state's own method reaches, if there is one."""
        home = self._home
        if self.state != home.state:
            rate = formula.nonresident_local_percent
            return Locality("nonresidents", rate) if rate else None
        has_two_cities = formula.local_method == "after_exemptions" and self._job.work_locality
        if formula.local_method == "as_owed" or has_two_cities:
            return None
        if formula.local_method == "own_formulas" and home.local_rate_percent is not None:
            return None
        return locality_of(self._law, home.state, home.locality, home.local_rate_percent)

    def _local_by_formula(self, formula: StateFormula, pay: Pay, taxable: Decimal, state_tax: Decimal) -> Decimal:
        assert self._tables is not None
        if (town := self._town(formula)) is None:
            return ZERO
        if formula.local_method == "same_base":
            return taxable * self._rate(formula, town, taxable) / 100
        if formula.local_method == "after_exemptions":
            exempt = town.exemption * self.certificate.allowances_under(formula)
            return excess(pay.wages, exempt) * town.rate_percent / 100
        if town.brackets and (city := self._tables.city_withholding_formula).locality == town.name:
            counted = self.certificate._replace(allowances=self.certificate.allowances_under(formula))
            return work_formula(city, counted, pay).tax
        return state_tax * formula.percent_of_state_tax.get(town.name, ZERO) / 100

    def _local_on_bonus(self, formula: StateFormula, pay: Pay, bonus: Decimal, state_tax: Decimal) -> Decimal:
        assert self._tables is not None
        if (town := self._town(formula)) is None:
            return ZERO
        if formula.local_method != "own_formulas":
            return bonus * self._rate(formula, town, pay.wages) / 100
        if town.brackets and (city := self._tables.city_withholding_formula).locality == town.name:
            return bonus * city.bonus_percent / 100
        return state_tax * formula.percent_of_state_tax.get(town.name, ZERO) / 100

    def _rate(self, formula: StateFormula, town: Locality, income: Decimal) -> Decimal:
        status = self.certificate.family.status
        own = bracket_of(town.brackets[status], income).rate_percent if town.brackets else town.rate_percent
        return next((rate for rate in formula.local_percents if rate >= own), own)

    def _local_as_owed(self, job: Job, formula: StateFormula | None) -> Decimal:
        """What the job alone owes where no formula reaches: at work, and at home if the home state withholds."""
        home, town = self._home, formula and self._town(formula)
        is_home = self.state == home.state
        commutes = job.work_locality is not None
        lives_in_one = is_home and not town and (home.locality or home.local_rate_percent) is not None
        if not (commutes or lives_in_one) or (formula and self._employee.wages < formula.local_from_pay):
            return ZERO
        owed = {both.state.code: max(both.local_tax, ZERO) for both in self._taxes_of(job.alone).every_state}
        at_home, at_work = owed.pop(home.state), sum(owed.values(), ZERO)
        if not is_home:
            return ZERO if town else at_work
        if town:  # Only what working elsewhere in the state adds.
            unmoved = job._replace(pay=tuple(entry._replace(state=None, locality=None) for entry in job.pay))
            at_home = excess(at_home, max(self._taxes_of(unmoved.alone).local_tax, ZERO))
        return at_home + at_work


def _wages_under(formula: StateFormula, employee: Person) -> Decimal:
    taken = {
        "deferrals": employee.retirement_deferrals,
        "hsa": employee.payroll_hsa,
        "benefits": employee.pre_tax_benefits,
    }
    return sum((taken[name] for name in formula.adds), employee.wages)
