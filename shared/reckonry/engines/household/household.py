"""The one record of a household's facts, from which every tool takes its people and money."""

from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.household import unit_parts
from reckonry.engines.household.entries import FEDERAL, Entry, Owner, Payment
from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD, JOINT, SURVIVING_SPOUSE, FilingStatus
from reckonry.engines.household.members import Dependent, Home, Member
from reckonry.engines.household.person import Person
from reckonry.engines.household.tax_unit import TaxUnit
from reckonry.engines.household.whereabouts import whereabouts_of
from reckonry.law import Law
from reckonry.units.money import ZERO

MEDICARE_WAGES_BEYOND = "medicare_wages_beyond"
"""A kind of entry: what W-2 box 5 has over box 1 and the deferrals. As a difference, it lets jobs and raises add up."""

_OWN_KINDS = frozenset(Person._fields) | {MEDICARE_WAGES_BEYOND}
KINDS = _OWN_KINDS | frozenset(TaxUnit._fields)
_LISTED_KINDS = frozenset(
    name for record in (Person, TaxUnit) for name, default in record._field_defaults.items() if default == ()
)
"""Each entry of these is one item of a list, such as one student's tuition."""
_BY_PAYER = {"pension_income": "government_pensions", "state_pay": "pay_by_state"}


class Household(NamedTuple):
    """Facts, not judgements. To price a change, make another with `adding` or `_replace`.

    From `lived_apart_all_year` on, each field is handed on to `TaxUnit` as it stands, and is described there.
    """

    status: FilingStatus
    people: tuple[Member, ...]
    """The filer, and then any spouse. A spouse's money counts only on a joint return."""
    entries: tuple[Entry, ...] = ()
    dependents: tuple[Dependent, ...] = ()
    homes: tuple[Home, ...] = ()
    """In the order in which they were lived in. With none, there is no state or local tax."""
    payments: tuple[Payment, ...] = ()
    lived_apart_all_year: bool = False
    lived_apart_last_six_months: bool = False
    spouse_itemizes: bool = False
    spouse_has_workplace_plan: bool = False
    parents_rate_percent: Decimal | None = None
    parents: unit_parts.Parents | None = None
    specified_service_business: bool = False
    rentals_are_a_business: bool = False
    mortgage_before_2018: bool = False
    marketplace_through_business: bool = True
    keeps_excess_contributions: bool = False
    uses_sales_tax_table: bool = False
    as_filed: bool = False

    @property
    def home(self) -> Home | None:
        """At the year's end."""
        return self.homes[-1] if self.homes else None

    @property
    def filers(self) -> tuple[Member, ...]:
        """The adults on the return."""
        return self.people if self.status == JOINT else self.people[:1]

    @property
    def size(self) -> int:
        """The people on the return. A head of household or surviving spouse has at least one dependent."""
        return len(self.filers) + max(len(self.dependents), self.status in (HEAD_OF_HOUSEHOLD, SURVIVING_SPOUSE))

    def adding(self, *entries: Entry) -> "Household":
        """A negative amount takes away: a 401(k) deferral adds to `retirement_deferrals` and takes from `wages`."""
        return self._replace(entries=self.entries + entries)

    def total(self, *kinds: str, owner: Owner | None = None) -> Decimal:
        """Of the entries of these kinds, whether or not they are on this return."""
        chosen = [entry for entry in self.entries if entry.kind in kinds and owner in (None, entry.owner)]
        return sum([entry.amount for entry in chosen], ZERO)

    def paid(self, to: str = FEDERAL, *, withheld: bool) -> Decimal:
        """The tax on this return that was withheld, or else that was paid as estimates. A state's has its cities'."""
        chosen = [payment for payment in self.payments if payment.to == to and payment.withheld == withheld]
        return sum([self._on_this_return(payment) for payment in chosen], ZERO)

    def tax_unit(self, year: int) -> TaxUnit:
        """The totals that the year's returns are computed from. No other code outside the engines makes one."""
        own, shared = _totals(self.entries, self.status == JOINT)
        people = tuple([_person(member, year, totals) for member, totals in zip(self.people, own, strict=False)])
        if self[_FIRST_HANDED_ON:] != _USUAL_FACTS:
            shared.update(zip(self._fields[_FIRST_HANDED_ON:], self[_FIRST_HANDED_ON:], strict=True))
        if self.people[0].claimed_as_dependent:
            shared["claimed_as_dependent"] = True
        if self.dependents:
            shared |= self._dependents(year)
        if self.homes:
            home = self.homes[-1]
            shared |= {"state": home.state, "locality": home.locality, "local_rate_percent": home.local_rate_percent}
            shared["whereabouts"] = whereabouts_of(self.homes, self.entries)
        if self.payments:
            shared |= self._federal_payments()
        return TaxUnit(self.status, people, **shared)

    def _dependents(self, year: int) -> dict[str, Any]:
        """Where nothing but ages is known, the return goes by them, and nobody needs judging."""
        living = [one for one in self.dependents if one.birth_year is None or one.birth_year <= year]
        claimed, judged = living, {}
        if any(one[1:] != _USUAL_DEPENDENT for one in living) or any(one.claimed_as_dependent for one in self.filers):
            from reckonry.engines.household.dependents import qualifying, standing_of

            law = Law(year)
            standings = [standing_of(law, one, self.filers) for one in living]
            claimed = [one for one, standing in zip(living, standings, strict=True) if standing.claimed]
            judged = {"qualifying": qualifying(living, standings)}
        ages = [year - one.birth_year for one in claimed if one.birth_year is not None]
        return {"dependent_ages": tuple(ages), "other_dependents": len(claimed) - len(ages), **judged}

    def _federal_payments(self) -> dict[str, Any]:
        estimates = [
            unit_parts.Payment(amount, payment.paid_on)
            for payment in self.payments
            if payment.to == FEDERAL and not payment.withheld and (amount := self._on_this_return(payment))
        ]
        return {"federal_withheld": self.paid(withheld=True), "estimated_payments": tuple(estimates)}

    def _on_this_return(self, payment: Payment) -> Decimal:
        if self.status == JOINT or payment.owner == "filer":
            return payment.amount
        return payment.amount / 2 if payment.owner == "joint" else ZERO


_FIRST_HANDED_ON = Household._fields.index("lived_apart_all_year")
_USUAL_FACTS = Household("single", ())[_FIRST_HANDED_ON:]
_USUAL_DEPENDENT = Dependent(None)[1:]
_USUAL_MEMBER = Member(0)[2:]
_MEMBERS_FACTS = [name for name in Member._fields if name in Person._fields]


def _totals(entries: tuple[Entry, ...], joint: bool) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Each person's own, and those that the return shares."""
    own: list[dict[str, Any]] = [{}, {}] if joint else [{}]
    shared: dict[str, Any] = {}
    for entry in entries:
        kind, amount, owner = entry.kind, entry.amount, entry.owner
        if owner == "spouse" and not joint:
            continue
        if owner == "joint" and (kind in _OWN_KINDS or not joint):
            amount /= 2
        if kind in _OWN_KINDS:
            holders = own if owner == "joint" else [own[owner == "spouse"]]
        elif kind in KINDS:
            holders = [shared]
        else:
            raise ValueError(f"{kind!r} is not a kind of entry.")
        for totals in holders:
            if kind in _LISTED_KINDS:
                totals[kind] = (*totals.get(kind, ()), entry.item or amount)
            else:
                totals[kind] = totals.get(kind, ZERO) + amount
            if entry.payer and (parts := _BY_PAYER.get(kind)):
                totals[parts] = (*totals.get(parts, ()), (entry.payer, amount))
    return own, shared


def _person(member: Member, year: int, totals: dict[str, Any]) -> Person:
    if MEDICARE_WAGES_BEYOND in totals:
        beyond = totals.pop(MEDICARE_WAGES_BEYOND)
        totals["medicare_wages"] = totals.get("wages", ZERO) + totals.get("retirement_deferrals", ZERO) + beyond
    if member[2:] != _USUAL_MEMBER:
        totals |= {name: getattr(member, name) for name in _MEMBERS_FACTS}
    return Person(member.age_in(year), **totals)
