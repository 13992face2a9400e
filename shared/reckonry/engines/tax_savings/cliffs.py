"""The incomes at which a year's bills jump, how far a household is from each, and what crossing it costs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache, partial
from math import floor
from operator import attrgetter
from typing import NamedTuple

from reckonry.engines.health import irmaa
from reckonry.engines.household import Entry
from reckonry.engines.household.filing_status import SEPARATE
from reckonry.engines.tax.rate_schedule import excess
from reckonry.engines.tax.states.income_limits import income_switches, income_tests
from reckonry.engines.tax_savings.line import last_within
from reckonry.engines.tax_savings.outlay import Outlay, StudentDebt, deducting_premiums, outlay_of
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES
from reckonry.units.money import ZERO

_LARGE = ("medicare_tier", "health_subsidy")
_REACH = 50_000
"""One of those that is further off than this is not reported."""
_REACH_OF_OTHERS = 15_000
_LEAST_JUMP = 40
"""A dollar that crosses into the next row of the IRS's tables can cost nearly this much."""
_LEAST_INCOME = 5_000
"""A state's limit under this is on a count or an age."""
_MOST_TRIED = 4
_SAVERS_CREDIT = "savers_credit"
_FURTHER = (1, 2, 4, 8)
"""A dollar of income can move a measure by less than a dollar, where a deduction grows with it."""

Measure = Callable[[Outlay], Decimal]
_AGI: Measure = attrgetter("filed.adjusted_gross_income")


class Cliff(NamedTuple):
    name: str
    what: str
    """A phrase that follows "the limit for"."""
    limit: Decimal
    """The last income on the cheaper side."""
    measure: Measure
    is_floor: bool = False
    """Whether it is a fall in income that costs."""
    moved_by: str = "other_income"
    """The kind of entry that the room is counted in."""
    hidden: Measure | None = None
    """What the measure leaves out of the distance, where a deduction holds it still at the limit. It has no bearing on
    the side."""

    def margin(self, outlay: Outlay) -> Decimal:
        room = self.measure(outlay) - self.limit if self.is_floor else self.limit - self.measure(outlay)
        return room + self.hidden(outlay) if self.hidden else room


class NearCliff(NamedTuple):
    cliff: Cliff
    room: int
    """The dollars of income that can still be added, or for a floor lost. Past the cliff it is negative."""
    jump: Decimal


class Cliffs:
    """All that one return could meet. Many turn out to cost it nothing, so each is priced only when asked for."""

    def __init__(self, law: Law, outlay: Outlay, debts: Sequence[StudentDebt]) -> None:
        self.outlay = outlay
        self.all = [*_of_health(law, outlay), *_of_credits(law, outlay), *_of_loans(law, debts), *_of_the_state(outlay)]
        self._priced = self._priced_roughly = cache(partial(_priced, law, outlay, debts))
        if borne := _borne(outlay):  # The deduction bends each measure, which makes the exact room slow to find.
            fixed = outlay._replace(household=deducting_premiums(outlay.household, borne))
            self._priced_roughly = cache(partial(_priced, law, fixed, debts))

    def near(self) -> list[NearCliff]:
        """Of each sort, the next one ahead and the last one passed."""
        sorts: defaultdict[tuple[str, bool], list[Cliff]] = defaultdict(list)
        for cliff in sorted(self.all, key=lambda cliff: abs(cliff.margin(self.outlay))):
            if abs(margin := cliff.margin(self.outlay)) <= (_REACH if cliff.name in _LARGE else _REACH_OF_OTHERS):
                sorts[cliff.name, margin >= 0].append(cliff)
        nearest = [next(filter(None, map(self._if_dear, own[:_MOST_TRIED])), None) for own in sorts.values()]
        return list({(near.room, near.jump): near for near in nearest if near}.values())

    def may_cost(self, cliff: Cliff) -> bool:
        """A rate of the saver's credit costs nothing until a deposit is made."""
        if cliff.name in (_SAVERS_CREDIT, "health_subsidy_floor", *_LARGE):
            return True
        near = self._priced_roughly(cliff)
        return near is not None and near.jump >= _LEAST_JUMP / 2

    def any_crossed(self, after: Outlay) -> bool:
        return any(self._if_dear(cliff) for cliff in self.all if cliff.margin(self.outlay) >= 0 > cliff.margin(after))

    def _if_dear(self, cliff: Cliff) -> NearCliff | None:
        return near if (near := self._priced(cliff)) and near.jump >= _LEAST_JUMP else None


def _priced(law: Law, outlay: Outlay, debts: Sequence[StudentDebt], cliff: Cliff) -> NearCliff | None:
    if cliff.name == _SAVERS_CREDIT and not outlay.filed.savings_counted:
        return None

    @cache
    def towards(dollars: int) -> Outlay:
        more = Entry(cliff.moved_by, Decimal(-dollars if cliff.is_floor else dollars))
        return outlay_of(law, outlay.household.adding(more), debts) if dollars else outlay

    def margin(dollars: int) -> Decimal:
        return cliff.margin(towards(dollars))

    is_inside, just_across = margin(0) >= 0, floor(margin(0)) + (margin(0) >= 0)
    further = [just_across * times for times in _FURTHER if margin(just_across) != margin(0)]
    beyond = [*further, _REACH if is_inside else -_REACH]
    if (across := next((far for far in beyond if (margin(far) >= 0) != is_inside), None)) is None:
        return None
    room = last_within(margin, 0, across) if is_inside else last_within(margin, across, 0)
    return NearCliff(cliff, room, towards(room + 1).parts.total - towards(room).parts.total)


def _of_health(law: Law, outlay: Outlay) -> Iterator[Cliff]:
    filed, unit = outlay.filed, outlay.bills.unit
    if unit.count_aged(irmaa.MEDICARE_AGE - irmaa.LOOKBACK_YEARS):
        for tier in irmaa.tiers(law.in_year(irmaa.premium_year(law.year)), unit.status, unit.lived_apart_all_year):
            if tier.magi_upper is not None:
                limit = tier.magi_upper - (not tier.upper_inclusive)
                yield Cliff("medicare_tier", "a Medicare premium tier", limit, attrgetter("filed.medicare_income"))
    if unit.marketplace and unit.status != SEPARATE:
        rules, income = law.marketplace.premium_tax_credit, attrgetter("filed.marketplace_income")
        least, most = (
            filed.poverty_line * own / 100 for own in (rules.min_percent_of_poverty, rules.max_percent_of_poverty)
        )
        if rules.has_income_limit:
            yield Cliff("health_subsidy", "the health subsidy", most, income, hidden=partial(_lost_with_it, law, most))
        if not filed.advance_premium_credit:
            yield Cliff("health_subsidy_floor", "the health subsidy", least, income, is_floor=True, hidden=_borne)


def _borne(outlay: Outlay) -> Decimal:
    """An owner's deduction for premiums stops short of taking the income under the floor."""
    return outlay.filed.marketplace_premiums_borne


def _lost_with_it(law: Law, limit: Decimal, outlay: Outlay) -> Decimal:
    """Over the limit, an owner deducts premiums that the subsidy would pay, and so seems closer than they are."""
    from reckonry.engines.health.subsidy import contribution_percent

    if not _borne(outlay) or outlay.filed.marketplace_income <= limit:
        return ZERO
    share = limit * contribution_percent(law, int(law.marketplace.premium_tax_credit.max_percent_of_poverty)) / 100
    policies = outlay.bills.unit.marketplace
    left = sum([excess(own.premium, excess(own.benchmark, share * own.months / 12)) for own in policies], ZERO)
    return -excess(_borne(outlay), left)


def _of_credits(law: Law, outlay: Outlay) -> Iterator[Cliff]:
    filed, status = outlay.filed, outlay.household.status
    if (savers := law.credits.savers_credit).for_retirement_savings and filed.earned_income:
        for tier in savers.tiers:
            yield Cliff(_SAVERS_CREDIT, "a rate of the saver's credit", tier.agi_up_to[status], _AGI)
    if filed.earned_income and filed.disqualified_income:
        limit, income = (
            law.federal.earned_income_credit.investment_income_limit,
            attrgetter("filed.disqualified_income"),
        )
        what = "investment income under the earned income credit"
        yield Cliff("earned_income_credit", what, limit, income, moved_by="interest")


def _of_loans(law: Law, debts: Sequence[StudentDebt]) -> Iterator[Cliff]:
    if any(debt.plan == "rap" for debt in debts):
        for band in law.student_loans.repayment_assistance_plan.bands:
            yield Cliff("loan_payment_band", "a band of student loan payments", band.agi_over, _AGI)


def _of_the_state(outlay: Outlay) -> Iterator[Cliff]:
    if (state := outlay.bills.taxes.state) is None:
        return
    provisions, status = [one.provision for one in state.state_law.calculations], outlay.household.status
    tests = [test for provision in provisions for test in income_tests(provision, status)]
    for name, limit in dict.fromkeys([*tests, *income_switches(provisions, status)]):
        if limit >= _LEAST_INCOME:
            what = f"a tax break in {STATE_NAMES[state.code]}"
            yield Cliff(f"state_{name}", what, limit, _AGI if name == "federal_agi" else _on_the_state_return(name))


def _on_the_state_return(name: str) -> Measure:
    def measure(outlay: Outlay) -> Decimal:
        assert outlay.bills.taxes.state is not None
        return outlay.bills.taxes.state.sheet[name]

    return measure
