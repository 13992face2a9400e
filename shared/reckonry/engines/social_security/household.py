"""What one person or a couple is paid in each calendar year: own, spousal and survivor benefits together."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from reckonry.engines.social_security.claiming import Birth, Claimant, Work, before_credits_are_paid, retirement_benefit
from reckonry.engines.social_security.earnings_test import after_earnings_test
from reckonry.engines.social_security.lifetime_total import Payments, between, paid_by, until
from reckonry.engines.social_security.spousal import top_up_payments
from reckonry.engines.social_security.survivor import added_to, first_untested_age, survivor_choices
from reckonry.law import Law
from reckonry.units.whole_cents import Cents, in_dollars


class Beneficiary(NamedTuple):
    birth: Birth
    pia: Cents
    claim_age: int
    """In months, from `Birth.claim_age`."""
    last_year: int
    """The last calendar year that is lived. The death is in its December."""
    work: Work | None = None

    @property
    def claimant(self) -> Claimant:
        return Claimant(self.birth, self.pia, self.claim_age, self.work)

    @property
    def dies_in(self) -> int:
        """The month, counted from the year 0. No benefit is due for it: 42 USC 402(a)."""
        return self.last_year * 12 + 11

    def age_in(self, month: int) -> int:
        return month - self.birth.month_attaining(0)


def benefits_by_year(people: Sequence[Beneficiary], years: range, law: Law) -> list[list[Decimal]]:
    """What each person receives in each of `years`, in the dollars of `law`'s year. SSA pays a month in the next."""
    paid = []
    for index, person in enumerate(people):
        streams = own_payments(person.claimant, law)
        if len(people) > 1:
            spouse = people[1 - index]
            streams += _top_up(person, spouse, law) + _as_survivor(person, spouse, streams, law)
        decembers = (year * 12 - 1 for year in range(years.start, years.stop + 1))
        totals = [paid_by(streams, person.age_in(min(month, person.dies_in))) for month in decembers]
        paid.append([in_dollars(after - before) for before, after in pairwise(totals)])
    return paid


def own_payments(claimant: Claimant, law: Law) -> list[Payments]:
    """The retirement benefit as it is paid: after the earnings test, and with the wait for the last delayed credits."""
    birth, pia, claim_age, work = claimant
    streams = after_earnings_test(
        lambda age: retirement_benefit(pia, age, birth, law).payable, claim_age, work, birth, law
    )
    if first := before_credits_are_paid(pia, claim_age, birth, law):
        streams += between(first.benefit.payable - streams[0].monthly, claim_age, first.until_age)
    return streams


def _top_up(person: Beneficiary, spouse: Beneficiary, law: Law) -> list[Payments]:
    """It lasts while both live."""
    if person.pia >= spouse.pia:
        return []
    streams = top_up_payments(person.claimant, spouse.claimant, law)
    return until(streams, person.age_in(spouse.dies_in))


def _as_survivor(person: Beneficiary, spouse: Beneficiary, own: list[Payments], law: Law) -> list[Payments]:
    """From the month of the death, or from the survivor's full retirement age if that pays more by their own."""
    if spouse.last_year >= person.last_year or not spouse.pia:
        return []
    settled = Payments(sum(stream.monthly for stream in own), person.claim_age)
    not_before = first_untested_age(person.claimant, law)
    choices = survivor_choices(person.birth, spouse.claimant, spouse.dies_in, not_before, law)
    dies_at = person.age_in(person.dies_in)
    return max((added_to(settled, choice) for choice in choices), key=lambda added: paid_by(added, dies_at))
