"""One job within its household, and what its state takes from it besides income tax. None of this needs a return."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Entry, Household, Person
from reckonry.engines.tax.local.places import held_locality, locality_of
from reckonry.engines.tax.payroll.state_contributions import Contribution, state_contributions
from reckonry.law import Law
from reckonry.units.money import ZERO


class Job(NamedTuple):
    """It is the filer's."""

    pay: tuple[Entry, ...]
    """A year's wages, and then what was taken out of them before tax. The wages say where the work is done."""
    rest: Household
    """The household without this job."""
    paychecks: int

    @property
    def household(self) -> Household:
        return self.rest.adding(*self.pay)

    @property
    def alone(self) -> Household:
        """As an employer sees it: one home, and no other money."""
        homes = (self.rest.homes[-1]._replace(since=None),) if self.rest.homes else ()
        return self.rest._replace(entries=self.pay, homes=homes, payments=())

    @property
    def work_state(self) -> str | None:
        return self.rest.home and (self.pay[0].state or self.rest.home.state)

    @property
    def work_locality(self) -> str | None:
        return self.pay[0].locality

    def employee(self, year: int) -> Person:
        return self.alone.tax_unit(year).filer

    def with_bonus(self, bonus: Decimal, deferred: Decimal = ZERO) -> "Job":
        """`deferred` is the part of it that goes into a 401(k) before tax."""
        wages = self.pay[0]
        saved = [wages._replace(kind="retirement_deferrals", amount=deferred)] if deferred else []
        return self._replace(pay=(*self.pay, wages._replace(amount=bonus - deferred), *saved))


def contributions(law: Law, job: Job, employee: Person) -> list[Contribution]:
    """They follow the place of work."""
    home, state = job.rest.home, job.work_state
    if home is None or state is None:
        return []
    if job.work_locality or state != home.state:
        return state_contributions(law, state, employee, held_locality(law, state, job.work_locality))
    return state_contributions(law, state, employee, locality_of(law, state, home.locality, home.local_rate_percent))
