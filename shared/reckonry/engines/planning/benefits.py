"""The Social Security of a plan's people, in today's dollars."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from reckonry.engines.household import Entry
from reckonry.engines.household.entries import OWNERS
from reckonry.engines.planning.flows import Flow
from reckonry.engines.planning.plan import PAY_KINDS, Life, LifetimePlan
from reckonry.engines.social_security.claiming import EARLIEST_AGE, Work, full_retirement_age, retirement_benefit
from reckonry.engines.social_security.earnings_test import after_earnings_test
from reckonry.engines.social_security.household import Beneficiary, benefits_by_year
from reckonry.engines.social_security.lifetime_total import paid_by
from reckonry.engines.social_security.primary_amount import from_earnings
from reckonry.law import Law
from reckonry.units.money import ZERO, to_cents
from reckonry.units.whole_cents import Cents, in_dollars


def primary_amount(life: Life, law: Law) -> Cents:
    """A statement's figure takes work to go on, so it falls when work stops before benefits could begin."""
    benefit = life.benefit
    if benefit.pia is not None:
        stops_early = life.work.retirement_year < life.birth.year + EARLIEST_AGE
        return (after_stopping_early(life, law) if stops_early else None) or to_cents(benefit.pia)
    if not (life.work.pay or benefit.earnings):
        return to_cents(ZERO)
    return from_earnings(life.birth, life.work.salary, _stop_year(life), law, dict(benefit.earnings) or None).today


def after_stopping_early(life: Life, law: Law) -> Cents | None:
    """What a stated amount falls to, if it came from a statement that assumed work until full retirement age."""
    birth, benefit, salary = life.birth, life.benefit, life.work.salary
    full_year = birth.year_attaining(full_retirement_age(birth, law))
    is_paid = benefit.in_payment and benefit.is_own
    if is_paid or not (benefit.pia and salary and max(law.year, _stop_year(life)) < full_year):
        return None
    stopped, worked_on = (from_earnings(birth, salary, year, law).today for year in (_stop_year(life), full_year))
    return to_cents(benefit.pia) * stopped // worked_on if worked_on else None


def yearly_benefits(plan: LifetimePlan, law: Law, flows: Mapping[int, Sequence[Flow]]) -> list[tuple[float, ...]]:
    """For each year, what is counted on for each person."""
    people = [_beneficiary(plan, index, law, flows) for index in range(len(plan.lives))]
    share = plan.benefit_percent / 100
    by_person = [
        _with_what_is_paid(plan, plan.lives[index], due, _changes_for_work(plan, index, people[index].pia, law, flows))
        for index, due in enumerate(benefits_by_year(people, plan.years, law))
    ]
    by_year = zip(*by_person, strict=True)
    return [tuple(float(benefit * share) for benefit in paid) for paid in by_year]


def _stop_year(life: Life) -> int:
    """The first year that counts as one without pay."""
    return (life.pay_ends + 5) // 12


def _beneficiary(plan: LifetimePlan, index: int, law: Law, flows: Mapping[int, Sequence[Flow]]) -> Beneficiary:
    life, benefit = plan.lives[index], plan.lives[index].benefit
    person = Beneficiary(life.birth, primary_amount(life, law), benefit.claim_age, life.last_year)
    if benefit.in_payment and benefit.is_own:  # It is tested from now on only, in `_changes_for_work`.
        return person
    return person._replace(work=_work(plan, index, flows))


def _changes_for_work(
    plan: LifetimePlan, index: int, pia: Cents, law: Law, flows: Mapping[int, Sequence[Flow]]
) -> list[Decimal]:
    """For each year, what pay holds back from an own benefit in payment, or what that adds from full retirement age."""
    birth, benefit = plan.lives[index].birth, plan.lives[index].benefit
    if not (benefit.in_payment and benefit.is_own):
        return [ZERO] * len(plan.years)
    start = max(benefit.claim_age, birth.age_in_january(plan.first_year))

    def benefit_from(age: int) -> Cents:
        return retirement_benefit(pia, benefit.claim_age + age - start, birth, law).payable

    changes = after_earnings_test(benefit_from, start, _work(plan, index, flows), birth, law)[1:]
    januaries = map(birth.age_in_january, plan.years)
    return [in_dollars(paid_by(changes, january + 12) - paid_by(changes, january)) for january in januaries]


def _work(plan: LifetimePlan, index: int, flows: Mapping[int, Sequence[Flow]]) -> Work | None:
    life = plan.lives[index]
    ends = life.pay_ends if life.work.pay else 0
    from_events = {
        year: sum(entry.amount for flow in own for entry in flow.entries if _is_pay(entry, index))
        for year, own in flows.items()
    }
    pay = {}
    if last := max((year for year, amount in from_events.items() if amount), default=0):
        first = min(life.birth.eligibility_year, plan.first_year)
        pay = {year: to_cents(life.pay_in(year) + from_events.get(year, 0)) for year in range(first, last + 1)}
        ends = max(ends, (last + 1) * 12)
    work = Work(to_cents(life.work.salary), ends - life.birth.month_attaining(0), tuple(pay.items()))
    return work if ends else None


def _is_pay(entry: Entry, index: int) -> bool:
    return entry.kind in PAY_KINDS and entry.owner == OWNERS[index]


def _with_what_is_paid(plan: LifetimePlan, life: Life, due: list[Decimal], for_work: list[Decimal]) -> list[Decimal]:
    """A benefit in payment stays as it is, but for work. Only a later claim, or the spouse's death, can raise it."""
    if not (paid := 12 * life.benefit.in_payment):
        return due
    spouse = next((other for other in plan.lives if other is not life), None)
    fixed_until = plan.first_year - 1
    if life.benefit.is_own:
        has_begun = spouse is None or (spouse.benefit.in_payment and spouse.benefit.is_own)
        if spouse and not has_begun:
            claim_year = spouse.birth.year_attaining(spouse.benefit.claim_age)
            fixed_until = spouse.last_year if claim_year < plan.first_year else min(claim_year - 1, spouse.last_year)
        else:
            fixed_until = (spouse or life).last_year
    else:  # It goes on for the part of the year before the first payment of their own.
        year, month = divmod(life.birth.month_attaining(life.benefit.claim_age), 12)
        due = [
            amount + (paid * (month + 1) / 12 if at == year else 0) for at, amount in zip(plan.years, due, strict=True)
        ]
    raised = [ZERO if year <= fixed_until else amount for year, amount in zip(plan.years, due, strict=True)]
    return [
        ZERO if year > life.last_year else max(paid + change, amount + min(change, ZERO), ZERO)
        for year, amount, change in zip(plan.years, raised, for_work, strict=True)
    ]
