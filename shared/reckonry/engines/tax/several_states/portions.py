"""Divides a household's income by the home in which it was received and the place where it arose."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.household import Person, TaxUnit
from reckonry.engines.household.entries import Entry
from reckonry.engines.household.income_kinds import GOES_WITH, IncomeKind
from reckonry.engines.household.whereabouts import days_of
from reckonry.engines.tax.local.places import held_locality
from reckonry.engines.tax.several_states.stays import Stay
from reckonry.law import Law
from reckonry.law.states.optional_topics import state_topic
from reckonry.law.states.other_states import OtherStates
from reckonry.units.money import ONE, ZERO

_FOLLOWS_THE_HOME = frozenset(
    {
        # 4 USC 114 keeps every other state from these two.
        IncomeKind.PENSION,
        IncomeKind.IRA_WITHDRAWALS,
        IncomeKind.SOCIAL_SECURITY,
        IncomeKind.HSA_WITHDRAWALS,
        IncomeKind.INTEREST,
        IncomeKind.TREASURY_INTEREST,
        IncomeKind.TAX_EXEMPT_INTEREST,
        IncomeKind.QUALIFIED_DIVIDENDS,
        IncomeKind.OTHER_INVESTMENT,
        IncomeKind.STATE_TAX_REFUND,
    }
)
"""Whatever state their documents name. Any other kind arises where the work was done or the property lies."""
_WORK = (IncomeKind.WAGES, IncomeKind.SELF_EMPLOYMENT)
_BY_DAYS = ("capital_loss_carryover", "short_term_loss_carryover")
_NOT_DIVIDED = ("medicare_wages", "self_employed_retirement", "self_employed_health_insurance")
_FIELDS = (*IncomeKind, *_BY_DAYS, *[field for field in GOES_WITH if field not in _NOT_DIVIDED])
_PERSONAL = frozenset(Person._fields)
_WORKING_DAYS = 260


class Source(NamedTuple):
    stay: Stay
    state: str
    locality: str | None = None
    """Where it arose, if that is not the home's own city or county. A place that is held has its own name."""
    worked_at_home: bool = False
    """It is that state's only under a convenience rule."""


class Portion(NamedTuple):
    field: str
    owner: int | None
    """A place among the unit's people, or None for what they hold together."""
    amount: Decimal
    source: Source

    @property
    def home_state(self) -> str:
        return self.source.stay.home.state

    @property
    def is_pay(self) -> bool:
        return GOES_WITH.get(self.field, self.field) == IncomeKind.WAGES


Shares = list[tuple[Source, Decimal]]


def portions_of(law: Law, unit: TaxUnit, stays: list[Stay]) -> list[Portion]:
    """They add up to the unit's totals, and no two have the same field, owner and source."""
    assert unit.whereabouts is not None
    placed_entries = [entry for entry in unit.whereabouts.entries if _is_placed(entry)]
    portions: list[Portion] = []
    evenly = _at_home(stays, days_of(law.year))
    for field in _FIELDS:
        holders: list[tuple[int | None, object]] = [*enumerate(unit.people)] if field in _PERSONAL else [(None, unit)]
        for owner, holder in holders:
            amounts: dict[Source, Decimal] = defaultdict(Decimal)
            for entry in placed_entries:
                if entry.kind == field and (amount := _owners_part(entry, owner, unit)):
                    for source, share in _sources(law, entry, stays):
                        amounts[source] += amount * share
            if rest := getattr(holder, field) - sum(amounts.values()):
                for source, share in _shares_of(_followed(field, owner, amounts, portions)) or evenly:
                    amounts[source] += rest * share
            portions += [Portion(field, owner, amount, source) for source, amount in amounts.items()]
    return portions


def _followed(field: str, owner: int | None, placed: dict[Source, Decimal], earlier: list[Portion]) -> Shares:
    """The amounts that an unplaced part of this field goes along with."""
    if field in _WORK:
        return list(placed.items())
    kind = GOES_WITH.get(field)
    return [(one.source, one.amount) for one in earlier if one.field == kind and owner in (None, one.owner)]


def unit_of(whole: TaxUnit, portions: list[Portion]) -> TaxUnit:
    """The same household with no income but this."""
    totals: dict[int | None, dict[str, Any]] = {None: {field: ZERO for field in _FIELDS if field not in _PERSONAL}}
    for owner in range(len(whole.people)):
        totals[owner] = {field: ZERO for field in _FIELDS if field in _PERSONAL}
    for portion in portions:
        totals[portion.owner][portion.field] += portion.amount
    people = tuple([_person(person, totals[owner]) for owner, person in enumerate(whole.people)])
    return whole._replace(people=people, whereabouts=None, ira_deduction=ZERO, **totals[None])


def _person(whole: Person, totals: dict[str, Any]) -> Person:
    # The federal return has already put these into the wages, or taken them out of the withdrawals.
    totals |= {"employers": (), "dependent_care_benefits": ZERO, "ira_basis": ZERO, "ira_contributions": ZERO}
    part = whole._replace(medicare_wages=None, **totals)
    if whole.medicare_wages is not None and whole.wages:
        unexplained = whole.medicare_wages - whole.wages - whole.retirement_deferrals
        part = part._replace(medicare_wages=part.payroll_wages + unexplained * part.wages / whole.wages)
    if whole.government_pensions and whole.pension_income:
        share = part.pension_income / whole.pension_income
        part = part._replace(government_pensions=tuple([(by, paid * share) for by, paid in whole.government_pensions]))
    if whole.pay_by_state:
        share = part.state_pay / whole.state_pay if whole.state_pay else part.wages / (whole.wages or ONE)
        part = part._replace(pay_by_state=tuple([(state, pay * share) for state, pay in whole.pay_by_state]))
    return part


def _is_placed(entry: Entry) -> bool:
    """A document that names no state is still a job or business of its own, at home. A change to the pay is not."""
    return bool(entry.state or entry.period or (entry.kind in _WORK and entry.origin and entry.amount > 0))


def _owners_part(entry: Entry, owner: int | None, unit: TaxUnit) -> Decimal:
    if entry.owner == "joint":
        return entry.amount if unit.joint and owner is None else entry.amount / 2
    position = int(entry.owner == "spouse")
    return entry.amount if position == owner or (owner is None and position < len(unit.people)) else ZERO


def _shares_of(amounts: Shares) -> Shares:
    total = sum([amount for _, amount in amounts if amount > 0])
    return [(source, amount / total) for source, amount in amounts if amount > 0]


def _at_home(stays: list[Stay], period: range) -> Shares:
    """By days. A period outside the year counts as all of it."""
    days = [stay.days_in(period) for stay in stays]
    days = days if any(days) else [len(stay.days) for stay in stays]
    return [
        (Source(stay, stay.home.state), Decimal(own) / sum(days)) for stay, own in zip(stays, days, strict=True) if own
    ]


def _sources(law: Law, entry: Entry, stays: list[Stay]) -> Iterator[tuple[Source, Decimal]]:
    kind = GOES_WITH.get(entry.kind, entry.kind)
    state = None if kind in _FOLLOWS_THE_HOME else entry.state
    place = _place_name(law, state, entry.locality) if state else None
    if entry.period:
        period = range(entry.period[0].toordinal(), entry.period[1].toordinal() + 1)
    else:
        period = days_of(law.year)
        if kind == IncomeKind.WAGES:  # Pay from a place that was home was earned while it was.
            there = [stay for stay in stays if stay.home.state == state]
            stays = [stay for stay in there if place and _home_town(law, stay) == place] or there or stays
    for at_home, share in _at_home(stays, period):
        stay = at_home.stay
        if state is None or (state == stay.home.state and place in (None, _home_town(law, stay))):
            yield at_home, share
            continue
        remote = (entry.remote_percent or ZERO) / 100
        if remote < ONE:
            yield Source(stay, state, place), share * (ONE - remote)
        if remote:
            lived_there = sum([one.days_in(period) for one in stays if one.home.state == state])
            days_there = (ONE - remote + remote * lived_there / len(days_of(law.year))) * _WORKING_DAYS
            is_claimed = _has_convenience_rule(law, state, stay.home.state, days_there)
            yield Source(stay, state, place, worked_at_home=True) if is_claimed else at_home, share * remote


def _has_convenience_rule(law: Law, state: str, home_state: str, days_there: Decimal) -> bool:
    tables = state_topic(law, OtherStates, state)
    rule = tables.nonresident_return.convenience if tables else None
    if rule is None or days_there < rule.least_days_there:
        return False
    return rule.only_residents_of is None or home_state in rule.only_residents_of


def _home_town(law: Law, stay: Stay) -> str | None:
    return _place_name(law, stay.home.state, stay.home.locality)


def _place_name(law: Law, state: str, typed: str | None) -> str | None:
    place = held_locality(law, state, typed)
    return place.name if place else typed
