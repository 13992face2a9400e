"""What each event does in each year of a plan: the cash that it moves, and what it puts on the return."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from reckonry.engines.household.entries import OWNERS, Entry
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.loans.schedule import Loan, Schedule
from reckonry.engines.planning.events import Debt, Gift, Purchase, Sale, Stream
from reckonry.engines.planning.milestones import home_at_end_of, may_give_from_ira, stepped_up_share
from reckonry.engines.planning.plan import LifetimePlan
from reckonry.law import Law
from reckonry.units.money import ZERO
from reckonry.units.whole_cents import Cents, in_dollars

_YEARS_WITH_THE_JOINT_EXCLUSION = 2
"""For a survivor who sells the home: IRC 121(b)(4)."""


class Flow(NamedTuple):
    """One event in one year, in today's dollars."""

    event: int
    """Its position among the plan's events."""
    cost: Decimal = ZERO
    income: Decimal = ZERO
    windfall: Decimal = ZERO
    entries: tuple[Entry, ...] = ()
    from_ira: Decimal = ZERO
    """The part of the cost that an IRA may pay free of tax."""


_Dated = Iterator[tuple[int, Flow]]


def flows_by_year(plan: LifetimePlan, law: Law) -> dict[int, list[Flow]]:
    by_year: dict[int, list[Flow]] = defaultdict(list)
    for position in range(len(plan.events)):
        for year, flow in _flows(plan, law, position):
            if year in plan.years:
                by_year[year].append(flow)
    return by_year


def homes_less_debts(plan: LifetimePlan) -> Decimal:
    """At the plan's end: the homes that it bought and kept, less what is still owed on any debt."""
    kept = (event.terms for position, event in enumerate(plan.events) if _sold_in(plan, position) is None)
    worth = ZERO
    for terms in kept:
        if isinstance(terms, Purchase | Debt):
            worth += (terms.price if isinstance(terms, Purchase) else 0) - _owed(plan, terms, plan.years.stop)
    return worth


def sale_of_todays_home(plan: LifetimePlan) -> tuple[int, Decimal]:
    """Its year and what it fetches. A plan that keeps the home has the year after its last, and 0."""
    for *_, terms in plan.events:
        if isinstance(terms, Sale) and not any(isinstance(plan.events[at].terms, Purchase) for at in terms.ends):
            return terms.year, terms.proceeds
    return plan.years.stop, ZERO


def _flows(plan: LifetimePlan, law: Law, position: int) -> _Dated:
    terms, until = plan.events[position].terms, _sold_in(plan, position) or plan.years.stop
    if isinstance(terms, Stream):
        yield from _stream(plan, position, terms)
    elif isinstance(terms, Gift):
        yield from _gift(plan, law, position, terms)
    elif isinstance(terms, Debt):
        yield from _payments(plan, position, terms, until)
    elif isinstance(terms, Sale):
        yield terms.year, _sale(plan, law, position, terms)
    elif isinstance(terms, Purchase):
        yield terms.year, Flow(position, cost=terms.cash)
        upkeep = Flow(position, cost=terms.yearly_cost, entries=(Entry("property_taxes", terms.property_tax),))
        yield from ((year, upkeep) for year in range(terms.year, until))
        if terms.mortgage:
            yield from _payments(plan, position, terms.mortgage, until)


def _stream(plan: LifetimePlan, position: int, stream: Stream) -> _Dated:
    begins = plan.price_level(max(stream.years.start, plan.first_year))
    for year in stream.years:
        if stream.person is not None and year > plan.lives[stream.person].last_year:
            return
        amount = stream.amount if stream.follows_inflation else stream.amount * begins / plan.price_level(year)
        owner = OWNERS[stream.person or 0]
        entries = [Entry(stream.entry_kind, amount, owner, state=stream.state)] if stream.entry_kind else []
        if stream.entry_kind == "ira_withdrawals":  # A scheduled one is always from an inherited account.
            entries.append(Entry("inherited_withdrawals", amount, owner))
        cost, income, windfall = (amount * (stream.direction == way) for way in ("cost", "income", "windfall"))
        yield year, Flow(position, cost, income, windfall, tuple(entries))


def _gift(plan: LifetimePlan, law: Law, position: int, gift: Gift) -> _Dated:
    for year in gift.years:
        from_ira = min(gift.amount, sum(may_give_from_ira(plan, law, year), ZERO))
        in_cash = (Entry("charity", gift.amount - from_ira),) if gift.amount > from_ira else ()
        yield year, Flow(position, cost=gift.amount, entries=in_cash, from_ira=from_ira)


def _payments(plan: LifetimePlan, position: int, debt: Debt, until: int) -> _Dated:
    schedule = _schedule(debt)
    for year, first in zip(range(debt.year, until), range(0, debt.months, 12), strict=False):
        worth, months = plan.price_level(debt.year) / plan.price_level(year), min(debt.months - first, 12)
        entries: tuple[Entry, ...] = ()
        if debt.is_mortgage:
            interest = in_dollars(Cents(sum(schedule.interest[first : first + 12])))
            average = in_dollars(Cents(schedule.balance_after(first) + schedule.balance_after(first + 12))) / 2
            entries = (Entry("mortgage_interest", interest * worth), Entry("mortgage_balance", average * worth))
        yield year, Flow(position, cost=debt.monthly_payment * months * worth, entries=entries)


def _sale(plan: LifetimePlan, law: Law, position: int, sale: Sale) -> Flow:
    basis = sale.basis * plan.price_level(sale.owned_from)
    death = min(life.last_year for life in plan.lives)
    if sale.owned_from <= death < sale.year:
        share = stepped_up_share(home_at_end_of(plan, death), law)
        basis += share * (sale.proceeds * plan.price_level(death + 1) - basis)
    gain = max(sale.proceeds - basis / plan.price_level(sale.year), ZERO)  # A loss on one's own home is not deducted.
    if death < sale.year <= death + _YEARS_WITH_THE_JOINT_EXCLUSION:
        exclusion = law.income.home_sale_exclusion.exclusion
        gain = max(gain - (exclusion[JOINT] - exclusion["single"]) / plan.price_level(sale.year), ZERO)
    ended = (plan.events[other].terms for other in sale.ends)
    left = sale.proceeds - sum(_owed(plan, terms, sale.year) for terms in ended if isinstance(terms, Purchase | Debt))
    home = home_at_end_of(plan, sale.year - 1)
    entry = Entry("home_sale_gain", gain, "joint", state=home.state if home else None)
    return Flow(position, cost=max(-left, ZERO), windfall=max(left, ZERO), entries=(entry,))


def _owed(plan: LifetimePlan, terms: Debt | Purchase, year: int) -> Decimal:
    """At the start of the year."""
    if (debt := terms.mortgage if isinstance(terms, Purchase) else terms) is None:
        return ZERO
    owed = in_dollars(Cents(_schedule(debt).balance_after(12 * (year - debt.year))))
    return owed * plan.price_level(debt.year) / plan.price_level(year)


def _schedule(debt: Debt) -> Schedule:
    return Loan.level(debt.balance, debt.rate_percent, debt.months).schedule()


def _sold_in(plan: LifetimePlan, position: int) -> int | None:
    sales = (event.terms for event in plan.events if isinstance(event.terms, Sale))
    return next((sale.year for sale in sales if position in sale.ends), None)
