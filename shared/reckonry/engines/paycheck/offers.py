"""What a household keeps from a year of a job, a contract, or the same contract through an S corporation."""

from decimal import Decimal
from functools import cache
from typing import Literal, NamedTuple

from reckonry.engines.goal_seek import least_reaching
from reckonry.engines.household import Entry, Home, Household
from reckonry.engines.household.unit_parts import Business, Policy
from reckonry.engines.paycheck.job import Job, contributions
from reckonry.engines.tax.federal.filing import income_of
from reckonry.engines.tax.local.places import held_locality
from reckonry.engines.tax.price import Bills, PricedChange, bills_of, price_change
from reckonry.engines.tax.rate_schedule import excess
from reckonry.engines.tax.s_corporation import Books, books_of
from reckonry.law import Law
from reckonry.units.money import MAX_MONEY, ZERO, round_cents

OfferKind = Literal["employee", "contractor", "s_corporation"]

WEEKS = 52
_STAYS_WHERE_IT_IS = ("rental_income", "rental_sale_gain", "suspended_loss", "released_loss")


class Offer(NamedTuple):
    """It is the filer's. Amounts are dollars a year."""

    kind: OfferKind
    pay: Decimal
    """For all 52 weeks."""
    home: Home | None = None
    work_state: str | None = None
    work_locality: str | None = None
    remote_percent: Decimal | None = None
    bonus: Decimal = ZERO
    unpaid_weeks: Decimal = ZERO
    match: Decimal = ZERO
    match_percent: Decimal = ZERO
    other_benefits: Decimal = ZERO
    health_premium: Decimal = ZERO
    benchmark_premium: Decimal = ZERO
    """Of the marketplace's silver plan, where the cover is bought there."""
    expenses: Decimal = ZERO
    living_costs: Decimal = ZERO
    salary: Decimal = ZERO
    corporation_costs: Decimal = ZERO
    service: bool = False

    @property
    def earned(self) -> Decimal:
        return round_cents(self.pay * (WEEKS - self.unpaid_weeks) / WEEKS) + self.bonus

    @property
    def benefits(self) -> Decimal:
        return self.match + round_cents((self.earned - self.bonus) * self.match_percent / 100) + self.other_benefits

    def entry(self, kind: str, amount: Decimal) -> Entry:
        remote = self.remote_percent if self.kind == "employee" else None
        return Entry(kind, amount, state=self.work_state, locality=self.work_locality, remote_percent=remote)


class Kept(NamedTuple):
    """Each tax is the household's with the offer, less what it is without it."""

    earned: Decimal
    benefits: Decimal
    federal_tax: Decimal
    state_tax: Decimal
    payroll_tax: Decimal
    """Both halves for the self-employed, with a state's funds for disability and leave."""
    entity_tax: Decimal
    health_cover: Decimal
    """After any subsidy, and with any Medicare surcharge."""
    other_costs: Decimal
    after: Bills

    @property
    def total(self) -> Decimal:
        taxes = self.federal_tax + self.state_tax + self.payroll_tax + self.entity_tax
        return self.earned + self.benefits - taxes - self.health_cover - self.other_costs


def living_in(household: Household, home: Home | None) -> Household:
    """For the whole year. In another state, the household's other work moves with it and its rentals do not."""
    if home is None:
        return household
    old, entries = household.home, household.entries
    if old and any(one.state != home.state for one in household.homes):
        left = {one.state for one in household.homes} if old.state == home.state else None
        entries = tuple(
            entry._replace(state=entry.state or old.state)
            if entry.kind in _STAYS_WHERE_IT_IS
            else entry._replace(state=None, locality=None, remote_percent=None, period=None)
            if left is None or entry.state in left
            else entry
            for entry in entries
        )
    return household._replace(homes=(home._replace(since=None),), entries=entries)


class Weighing:
    """Offers, each against the one household that takes none of them."""

    def __init__(self, law: Law, household: Household) -> None:
        self._law, self._household = law, household
        self.before = bills_of(law, living_in(household, household.home).tax_unit(law.year))
        self.kept = cache(self._kept)

    def _kept(self, offer: Offer) -> Kept:
        rest, books = living_in(self._household, offer.home), None
        if offer.benchmark_premium:
            policy = Policy(12, offer.health_premium, offer.benchmark_premium)
            rest = rest.adding(Entry("marketplace", offer.health_premium, item=policy))
            rest = rest._replace(marketplace_through_business=offer.kind == "contractor")
        if offer.kind == "employee":
            premium = ZERO if offer.benchmark_premium else min(offer.health_premium, offer.earned)
            pay = [offer.entry("wages", offer.earned - premium), offer.entry("pre_tax_benefits", premium)]
            priced = self._priced(rest.adding(*pay))
        elif offer.kind == "contractor":
            pay, priced = [], self._priced(rest.adding(*_as_a_contractor(offer)))
        else:
            books = self._books(offer)
            pay, priced = [offer.entry("wages", books.salary)], self._as_an_owner(offer, books, rest)
        job = Job(tuple(pay), rest, 1)
        funds = contributions(self._law, job, job.employee(self._law.year)) if pay else []
        before, after = priced.before.taxes.federal, priced.after.taxes.federal
        on_the_return = after.self_employment_tax - before.self_employment_tax
        on_the_return += after.additional_medicare_tax - before.additional_medicare_tax
        payroll = priced.payroll + on_the_return + sum([round_cents(fund.amount) for fund in funds], ZERO)
        return Kept(
            earned=offer.earned,
            benefits=offer.benefits,
            federal_tax=priced.federal - on_the_return,
            state_tax=priced.state + priced.local + (self._taxed_once(priced, books) if books else ZERO),
            payroll_tax=payroll + (books.payroll_tax if books else ZERO),
            entity_tax=books.entity_tax if books else ZERO,
            health_cover=offer.health_premium + priced.subsidy_lost + priced.medicare_surcharge,
            other_costs=offer.expenses + offer.living_costs + offer.corporation_costs,
            after=priced.after,
        )

    def pay_that_keeps(self, offer: Offer, goal: Decimal) -> int | None:
        """In whole dollars. Around the subsidy's cliff several pays can tie, so the search starts from the offer's."""
        pay = int(offer.pay)

        def keeps(other_pay: int) -> Decimal:
            return self.kept(offer._replace(pay=Decimal(other_pay))).total

        if (own := keeps(pay)) >= goal:
            return least_reaching(keeps, goal, 0, pay)
        return least_reaching(keeps, goal, pay, min(pay + int(goal - own + 1000) * WEEKS * 4, MAX_MONEY))

    def _priced(self, household: Household) -> PricedChange:
        return price_change(self._law, self.before, household.tax_unit(self._law.year))

    def _books(self, offer: Offer) -> Books:
        home = offer.home
        state = offer.work_state or (home.state if home else None)
        typed = offer.work_locality or (home.locality if home and home.state == state else None)
        city = held_locality(self._law, state, typed) if state else None
        costs = offer.expenses + offer.corporation_costs + offer.health_premium
        return books_of(self._law, offer.earned, costs, offer.salary, state, city.name if city else None)

    def _as_an_owner(self, offer: Offer, books: Books, rest: Household) -> PricedChange:
        """The premium is pay without payroll tax, and what the subsidy leaves of it is deducted: Notice 2008-1."""
        premium = offer.health_premium
        business = Business(books.profit, service=offer.service, wages_paid=books.salary + premium)
        household = rest.adding(
            offer.entry("wages", books.salary + premium),
            offer.entry("medicare_wages_beyond", -premium),
            offer.entry("pass_through_income", books.profit),
            Entry("businesses", books.profit, item=business),
        )

        def deducting(amount: int | Decimal) -> Household:
            return household.adding(Entry("other_adjustments", min(Decimal(amount), books.salary)))

        def subsidy(amount: int | Decimal) -> Decimal:
            return income_of(self._law, deducting(amount).tax_unit(self._law.year)).health_subsidy

        too_much = None
        if subsidy(premium):
            too_much = least_reaching(lambda own: own + subsidy(own), premium + 1, 0, int(premium))
        return self._priced(deducting(premium if too_much is None else excess(Decimal(too_much), Decimal(1))))

    def _taxed_once(self, priced: PricedChange, books: Books) -> Decimal:
        """The state's tax on the profit, as a saving."""
        if not books.is_taxed_once or books.profit <= 0 or priced.after.unit.whereabouts:
            return ZERO
        unit = priced.after.unit
        without = unit._replace(pass_through_income=unit.pass_through_income - books.profit)
        return price_change(self._law, priced.after, without).state


def _as_a_contractor(offer: Offer) -> list[Entry]:
    profit = offer.earned - offer.expenses
    return [
        offer.entry("self_employment_income", profit),
        Entry("businesses", profit, item=Business(profit, owner=0, service=offer.service)),
        Entry("self_employed_health_insurance", ZERO if offer.benchmark_premium else offer.health_premium),
    ]
