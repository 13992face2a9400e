"""All that is known of one year of a plan before the markets move. Money is in today's dollars."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.health.subsidy import Coverage
from reckonry.engines.household import TaxUnit
from reckonry.engines.planning.curve import Amounts
from reckonry.engines.planning.flows import Flow
from reckonry.law import FilingStatus, Law
from reckonry.units.money import CENT, ZERO


class Prices(NamedTuple):
    """Between the plan's dollars of today and the dollars and cents that the year's law is written in."""

    level: float

    def then(self, amount: float | Decimal) -> Decimal:
        return round(float(amount) * self.level * 100) * CENT if amount else ZERO

    def today(self, amount: Decimal) -> float:
        return float(amount) / self.level


class Pay(NamedTuple):
    """The household's pay, and where it goes."""

    salary: float = 0
    payroll_tax: float = 0
    """On any wages from events too."""
    saved: float = 0
    """Their own deposits in retirement and health accounts."""
    employer: float = 0
    over_limits: float = 0
    """What they meant to deposit and could not. It goes to the taxable account."""
    income_tax: float = 0
    """On the pay alone."""
    take_home: float = 0
    """What is left of the pay after all of those and the standard Medicare premium."""


class Scheduled(NamedTuple):
    """What pay and events add to adjusted gross income, whatever the markets do and whatever is chosen."""

    total: float = 0
    preferential: float = 0
    """The part that is taxed at the rates for gains."""
    investment: float = 0
    """The part that the tax on investment income reaches."""


class Health(NamedTuple):
    years_of_medicare: float
    """Summed over the people, with part of a year for one who turns 65."""
    status_before_last: FilingStatus
    coverage: tuple[Coverage, ...]
    """Marketplace cover, for each part of the year."""
    least_income: float | None
    """Apart from Social Security: what the premium credit asks for, where public cover is not wanted."""


class PlanYear(NamedTuple):
    """An array here is a column, with a row for each person."""

    law: Law
    prices: Prices
    alive: tuple[int, ...]
    """Positions among the plan's lives."""
    new_survivor: int | None
    stepped_up_share: float
    """Of the taxable account's gain, in a new survivor's first year."""
    unit: TaxUnit
    """The return before anything is withdrawn or earned on savings, in the year's own dollars."""
    scheduled: Scheduled
    flows: tuple[Flow, ...]

    pay: Pay
    into_tax_deferred: Amounts
    into_roth: Amounts
    into_hsa: float

    benefits: tuple[float, ...]
    indexed_pensions: Amounts
    fixed_pensions: Amounts
    steady_pensions: tuple[float, ...]
    """Both together, at the assumed inflation. These are in `unit`."""
    pension_has_begun: Amounts

    required_share: Amounts
    gift_from_ira: float
    gift_limits: Amounts | None
    plan_is_open: Amounts
    """1 where tax-deferred money comes out free of the early-withdrawal tax."""
    roth_is_open: Amounts
    is_anyone_young: bool
    """Whether any of `roth_is_open` is 0."""
    hsa_is_open: bool
    roth_clock_years: int

    health: Health

    @property
    def costs(self) -> float:
        return float(sum(flow.cost for flow in self.flows))

    @property
    def other_income(self) -> float:
        return float(sum(flow.income for flow in self.flows))

    @property
    def windfall(self) -> float:
        return float(sum(flow.windfall for flow in self.flows))

    @property
    def cash_in(self) -> float:
        """Apart from pensions and withdrawals."""
        pay = self.pay.salary - self.pay.payroll_tax - self.pay.saved
        return pay + sum(self.benefits) + self.other_income + self.windfall
