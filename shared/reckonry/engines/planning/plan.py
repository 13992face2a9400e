"""What a lifetime plan is made from. Money is today's dollars a year, and ages are those reached in a calendar year."""

from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household import Household
from reckonry.engines.household.entries import Entry
from reckonry.engines.planning.events import Event
from reckonry.engines.social_security.claiming import Birth
from reckonry.units.money import ZERO

PAY_KINDS = ("wages", "self_employment_income")
YEARS_PAID: dict[str, int | None] = {
    **dict.fromkeys(("property_taxes", "rent_paid", "charity")),
    **dict.fromkeys(("mortgage_interest", "mortgage_insurance", "mortgage_balance"), 15),
    "student_loan_interest": 5,
    "car_loan_interest": 3,
    **dict.fromkeys(("medical_expenses", "charity_shares", "sales_taxes", "other_adjustments"), 1),
}
"""Over how many years each cost on today's return runs down: half a loan's usual term, or with None never."""
LEANER_BY_POINTS = 3
"""Off the yearly return, to see how a plan stands up to poor markets."""


class Deposits(NamedTuple):
    """What one person would put away in each whole year of work, before the limits."""

    tax_deferred: Decimal = ZERO
    roth: Decimal = ZERO
    hsa: Decimal = ZERO
    employer: Decimal = ZERO

    @property
    def own(self) -> Decimal:
        return self.tax_deferred + self.roth + self.hsa


class Work(NamedTuple):
    pay: tuple[Entry, ...]
    """The household's entries for this person's jobs and businesses, before anything is saved from them."""
    saving: Deposits
    ends: int
    """The first month without pay, counted from the year 0. For someone with none, when they count as retired."""

    @property
    def salary(self) -> Decimal:
        return sum((entry.amount for entry in self.pay if entry.kind in PAY_KINDS), ZERO)

    @property
    def retirement_year(self) -> int:
        return self.ends // 12


class Pension(NamedTuple):
    paid: tuple[Entry, ...] = ()
    """The household's entries for it."""
    begins: int = 0
    """The first month, counted from the year 0."""
    follows_inflation: bool = False
    survivor_percent: Decimal = ZERO


class Benefit(NamedTuple):
    """One person's Social Security. Amounts are dollars a month."""

    pia: Decimal | None
    """None has it worked out from the earnings and the salary."""
    earnings: tuple[tuple[int, Decimal], ...]
    claim_age: int
    """In months."""
    in_payment: Decimal = ZERO
    is_own: bool = True
    """False for a survivor's or a disability benefit, which goes on until their own is larger."""


class Accounts(NamedTuple):
    tax_deferred: Decimal
    roth: Decimal
    roth_basis: Decimal
    hsa: Decimal


class Life(NamedTuple):
    """What lies ahead of one of the household's people: how long each of their incomes runs, and what they hold."""

    birth: Birth
    final_age: int
    work: Work
    benefit: Benefit
    pension: Pension
    accounts: Accounts

    @property
    def last_year(self) -> int:
        return self.birth.year + self.final_age

    @property
    def pay_ends(self) -> int:
        """In months since the year 0, by retirement or by death."""
        return min(self.work.ends, (self.last_year + 1) * 12)

    def months_at_work(self, year: int) -> int:
        return 12 - months_from(self.pay_ends, year) if self.work.pay else 0

    def pay_in(self, year: int) -> Decimal:
        return self.work.salary * self.months_at_work(year) / 12


class Investing(NamedTuple):
    """The mix that every account holds, and its steady returns. All are percents, before inflation and the fee."""

    stocks: Decimal
    total_return: Decimal
    bond_return: Decimal
    dividend_yield: Decimal
    inflation: Decimal
    fee: Decimal

    @property
    def real_growth(self) -> Decimal:
        """After the fee."""
        return (100 + self.total_return) / (100 + self.inflation) * (1 - self.fee / 100)


class Spending(NamedTuple):
    in_retirement: Decimal
    now: Decimal | None
    """Until retirement. With None, all the take-home pay is spent but `taxable_saving`."""
    taxable_saving: Decimal
    survivor_percent: Decimal
    floor_percent: Decimal | None
    """Of `in_retirement`: the least that guardrails cut it to. None keeps it steady."""


class LifetimePlan(NamedTuple):
    first_year: int
    household: Household
    """As it is today, with the costs that it deducts. Its incomes are in `lives` and `events`."""
    lives: tuple[Life, ...]
    """One for each of the household's people."""
    events: tuple[Event, ...]
    spending: Spending
    taxable_balance: Decimal
    taxable_basis: Decimal
    saving_ends: int | None
    """The first year in which nothing more is put away, if that comes before the end of work."""
    marketplace_coverage: bool
    medicaid: bool
    """Whether they would take public cover in a year whose income is low enough for it."""
    earlier_magi: tuple[Decimal, Decimal]
    """Of the year before last and of last year, each in its own dollars."""
    benefit_percent: Decimal
    """The share of scheduled Social Security that is counted on."""
    investing: Investing
    heirs_tax_percent: Decimal

    @property
    def years(self) -> range:
        return range(self.first_year, max(life.last_year for life in self.lives) + 1)

    @property
    def starting_assets(self) -> Decimal:
        owned = (life.accounts.tax_deferred + life.accounts.roth + life.accounts.hsa for life in self.lives)
        return sum(owned, self.taxable_balance)

    @property
    def retirement_begins(self) -> int:
        """The month in which the first person retires. Spending that is stated for now runs until some pay ends."""
        earning = [life.pay_ends for life in self.lives if life.months_at_work(self.first_year)]
        if earning and self.spending.now is not None:
            return min(earning)
        return min(life.pay_ends for life in self.lives)

    def alive_in(self, year: int) -> tuple[int, ...]:
        return tuple(index for index, life in enumerate(self.lives) if year <= life.last_year)

    def price_level(self, year: int) -> Decimal:
        """What a dollar of today is in that year, at the assumed inflation."""
        return (1 + self.investing.inflation / 100) ** (year - self.first_year)

    def saves_in(self, year: int) -> bool:
        return self.saving_ends is None or year < self.saving_ends


def months_from(month: int, year: int) -> int:
    """How many months of `year` fall in or after `month`, which is counted from the year 0."""
    return min(max((year + 1) * 12 - month, 0), 12)
