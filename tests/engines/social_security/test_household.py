"""A household's benefits by calendar year. Everyone here has a full retirement age of 67."""

from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from reckonry.engines.social_security.claiming import Birth, Work
from reckonry.engines.social_security.household import Beneficiary, benefits_by_year
from reckonry.law import Law

YEARS = range(2027, 2075)


def person(pia, claim_age, last_year=2060, born=1965, month=1, salary=0, stop_year=0):
    birth = Birth(born, month)
    work = Work(int(salary * 100), birth.age_in_january(stop_year)) if salary else None
    return Beneficiary(birth, pia * 100, claim_age * 12, last_year, work)


def paid(*people):
    return [dict(zip(YEARS, each, strict=True)) for each in benefits_by_year(people, YEARS, Law(2027))]


def test_the_first_year_is_part_of_one_and_its_credits_wait_for_january():
    """A month's benefit is paid in the next month, so December's falls in the next year."""
    (own,) = paid(person(2000, 68, month=7))
    assert [own[year] for year in (2032, 2033, 2034, 2060, 2061)] == [0, 5 * 2080, 2080 + 11 * 2160, 12 * 2160, 0]


def test_the_top_up_waits_for_both_claims_and_gives_way_to_the_survivor_benefit():
    high, low = paid(person(3000, 70, 2045), person(1000, 67))
    assert [low[year] / 12 for year in (2034, 2036, 2045, 2046)] == [1000, 1500, 1500, 3720]
    assert [high[year] / 12 for year in (2045, 2046)] == [3720, 0]


def test_the_higher_earner_keeps_their_own():
    high, _ = paid(person(3000, 70), person(1000, 67, 2040))
    assert high[2041] == high[2040] == 12 * 3720


def test_a_survivor_is_paid_from_60_and_switches_to_their_own():
    _, widow = paid(person(2000, 67, 2027), person(1800, 70, born=1970))
    assert [widow[year] / 12 for year in (2029, 2031, 2039, 2041)] == [0, 1430, 1430, 2232]


def test_a_survivor_with_a_long_life_and_a_small_record_waits_for_the_full_benefit():
    _, widow = paid(person(3000, 67, 2027), person(1000, 62, 2070, born=1970))
    assert [widow[year] / 12 for year in (2031, 2033, 2038)] == [0, 700, 3000]


def test_pay_holds_benefits_back_and_they_rise_at_full_retirement_age():
    (own,) = paid(person(2000, 62, salary=Decimal(40_000), stop_year=2029))
    # (40,000 - 25,560) / 2 = 7,220 touches six months a year, so from 67 the claim counts as made at 63: 75%.
    assert [own[year] for year in (2027, 2028, 2029, 2033)] == [9_580 - 1400, 9_580, 16_800, 18_000]


def test_a_workers_pay_holds_back_the_spouses_top_up_too():
    worker, spouse = paid(person(2000, 62, salary=Decimal(65_560), stop_year=2028), person(0, 62))
    assert (worker[2027], spouse[2027], spouse[2028]) == (0, 11 * 650 - (20_000 - 16_800), 12 * 650)


people = st.builds(
    person,
    st.integers(0, 4000),
    st.integers(62, 70),
    st.integers(2027, 2070),
    st.integers(1950, 1985),
    st.integers(1, 12),
    salary=st.integers(0, 150_000).map(Decimal),
    stop_year=st.integers(2020, 2055),
)


@settings(max_examples=60, derandomize=True)
@given(people, people)
def test_a_spouse_never_lowers_a_benefit_and_order_does_not_matter(one, other):
    first, second = paid(one, other)
    assert [second, first] == paid(other, one)
    (alone,) = paid(one)
    assert all(0 <= alone[year] <= first[year] <= 12 * 4000 * 1.32 for year in YEARS)
    assert not any(first[year] for year in YEARS if year > one.last_year)
