"""From the offers as they were sent to the engine's, with what had to be assumed."""

from decimal import Decimal

from reckonry.engines.health.benchmark_premium import average_monthly_benchmark
from reckonry.engines.health.irmaa import MEDICARE_AGE
from reckonry.engines.household import Home, Household
from reckonry.engines.household.unit_parts import Policy
from reckonry.engines.paycheck.offers import Offer
from reckonry.engines.tax.s_corporation import employers_tax
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import BusinessRule, InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.tax.compare_job_offers.arguments import GivenOffer, Offers, Replaced
from reckonry.tools.tax.place import check_locality
from reckonry.units.money import ONE, ZERO, round_dollars, usd

# Judgements, each of which the answer tries the other way.
_SALARY_SHARE, _HIGHER_SALARY_SHARE = Decimal("0.6"), Decimal("0.8")
_CORPORATION_COSTS = 2000
_UNPAID_WEEKS = 4
_ON_A_PARENTS_PLAN_UNDER = 26
_FEWEST_DOLLARS = 1000  # Less is an hourly or daily rate.
_RECEIPTS = ("1099-NEC", "1099-K")
_ONLY_FOR = {
    "salary": "s_corporation",
    "corporation_costs": "s_corporation",
    "match": "employee",
    "match_percent": "employee",
    "remote_percent": "employee",
}
_SUPPOSING: dict[Replaced, str] = {
    "job": "you give up the job that is in the household",
    "business": "you give up the business that is in the household",
    "nothing": "you keep the work that is in the household as well",
}


def without_present_work(asked: Offers, household: Household, call: Call) -> Household:
    """Each offer brings its own health cover, and its own state tax to deduct."""
    documents = [(f"documents[{place}]", one) for place, one in enumerate(asked.household.documents or ())]
    trades = [f"businesses[{place}]" for place in range(len(asked.household.businesses or ()))]
    origins: dict[Replaced, tuple[str, ...]] = {
        "job": tuple(path for path, one in documents if one.form == "W-2"),
        "business": (*trades, *(path for path, one in documents if _is_own_business(one.form, one.get("entity")))),
        "nothing": (),
    }
    own = [entry for entry in household.entries if entry.owner == "filer"]
    held = [name for name in origins if any(entry.origin.startswith(origins[name]) for entry in own)]
    if not any(offer.kind == "employee" for offer in asked.offers):
        held.reverse()
    replaced = asked.replaces or (held[0] if held else "nothing")
    if asked.replaces is None and held:
        call.default("replaces", replaced, f"The offers take the place of the filer's {replaced} in the household.")
        call.assume("replaces", replaced, Otherwise("nothing", _SUPPOSING["nothing"]))
    entries = [
        entry
        for entry in household.entries
        if entry.kind not in ("marketplace", "state_income_taxes_paid")
        and not (entry.owner == "filer" and entry.origin.startswith(origins[replaced]))
    ]
    return household._replace(entries=tuple(entries), payments=())


def _is_own_business(form: str, entity: object) -> bool:
    return form in _RECEIPTS or (form == "K-1" and entity == "s_corporation")


def offers_of(asked: Offers, present: Household, law: Law, call: Call) -> list[Offer]:
    offers = [_offer(one, f"offers[{place}]", present, law, call) for place, one in enumerate(asked.offers)]
    if any(offer.home for offer in offers) and not all(offer.home for offer in offers):
        path = f"offers[{[offer.home for offer in offers].index(None)}].state"
        raise InvalidInput(path, f"{path} is required, since another offer has one and the household has no home.")
    own_account = [place for place, offer in enumerate(offers) if offer.kind != "employee"]
    if own_account and asked.service is None:
        call.assume("service", False, Otherwise(True, "the work is in health, law, consulting, finance or the like"))
    weeks = Otherwise(_UNPAID_WEEKS, "four weeks of the contract's year go unpaid")
    _assume_none(asked, own_account, "unpaid_weeks", weeks, call)
    costs = f"payroll and the corporation's return cost {whole_dollars(_CORPORATION_COSTS)} a year"
    corporations = [place for place in own_account if offers[place].kind == "s_corporation"]
    _assume_none(asked, corporations, "corporation_costs", Otherwise(_CORPORATION_COSTS, costs), call)
    uninsured = own_account or [place for place, one in enumerate(asked.offers) if one.health_premium is None]
    if uninsured and _uses_the_marketplace(asked, present, call):
        for place in uninsured:
            offers[place] = _on_the_marketplace(offers[place], asked.offers[place], present, law)
    offers = [offer._replace(service=bool(asked.service)) for offer in offers]
    return [_with_salary(one, asked.offers[place], f"offers[{place}]", law, call) for place, one in enumerate(offers)]


def _assume_none(asked: Offers, places: list[int], name: str, otherwise: Otherwise, call: Call) -> None:
    """For a cost that these offers would all have, and the others would not."""
    if 0 < len(places) < len(asked.offers) and all(getattr(asked.offers[place], name) is None for place in places):
        first, *others = [f"offers[{place}].{name}" for place in places]
        call.assume(first, 0, otherwise._replace(also=dict.fromkeys(others, otherwise.value)))


def _offer(given: GivenOffer, path: str, household: Household, law: Law, call: Call) -> Offer:
    for name, kind in _ONLY_FOR.items():
        if getattr(given, name) and given.kind != kind:
            raise InvalidInput(f"{path}.{name}", f"{path}.{name} is only for the kind {kind}. Its pay goes in pay.")
    if given.match and given.match_percent:
        raise InvalidInput(f"{path}.match", f"{path}.match and match_percent say the same thing. Send one of them.")
    if given.pay < _FEWEST_DOLLARS:
        raise InvalidInput(f"{path}.pay", f"{path}.pay is for a whole year. Send an hourly rate times 2,080.")
    home = household.home
    if given.state and (home is None or given.state != home.state):
        home = Home(given.state)
    if home is None and (given.locality or given.work_state or given.work_locality):
        raise InvalidInput(f"{path}.state", f"{path}.state is required with a place of work or a locality.")
    if home:
        home = Home(home.state, given.locality) if given.locality else home
        check_locality(law, call, home.state, given.locality, None, f"{path}.locality", takes_a_rate=False)
        check_locality(law, call, given.work_state or home.state, given.work_locality, None, f"{path}.work_locality")
    amounts = given.model_dump(include=set(Offer._field_defaults) - {"work_state", "work_locality"}, exclude_none=True)
    return Offer(
        given.kind,
        given.pay,
        home,
        given.work_state or (home.state if home and given.work_locality else None),
        given.work_locality,
        **{name: getattr(given, name) for name in amounts},
    )


def _uses_the_marketplace(asked: Offers, present: Household, call: Call) -> bool:
    """Once a job's premium is counted, the self-employed cannot be left to get their cover for nothing.

    A household that is on the marketplace stays there, unless it would leave the work that it does now for a job.
    """
    if asked.marketplace_coverage is not None:
        return asked.marketplace_coverage
    stated = {(offer.kind == "employee", offer.health_premium is not None) for offer in asked.offers}
    is_on_it, jobs = bool(_policies(present)), {is_a_job for is_a_job, _ in stated}
    if jobs == {True} and not is_on_it:
        return False
    stays = is_on_it and (jobs == {False} or (jobs == {True} and present.total("wages", owner="filer") > 0))
    if usual := stays or stated >= {(True, True), (False, False)}:
        note = "Where no cover comes with the work, the family buys it on the marketplace, with any subsidy."
        call.default("marketplace_coverage", True, note)
    supposing = "you need no cover of your own" if usual else "you buy health cover on the marketplace"
    when = "in the new job" if jobs == {True} else "while self-employed"
    call.assume("marketplace_coverage", usual, Otherwise(not usual, f"{supposing} {when}"))
    return usual


def _policies(household: Household) -> list[Policy]:
    return [entry.item for entry in household.entries if isinstance(entry.item, Policy)]


def _on_the_marketplace(offer: Offer, given: GivenOffer, household: Household, law: Law) -> Offer:
    """On the plan that the household has, unless it moves, or else on its state's average silver plan."""
    if (held := _policies(household)) and (offer.home and offer.home.state) == (
        household.home and household.home.state
    ):
        years = Decimal(sum(policy.months for policy in held)) / 12
        premium = round_dollars(sum([policy.premium for policy in held], ZERO) / min(years, ONE))
        benchmark = round_dollars(sum([policy.benchmark for policy in held], ZERO) / min(years, ONE))
    else:
        premium = benchmark = _average_plan(offer, household, law)
    premium = premium if given.health_premium is None else given.health_premium
    return offer._replace(health_premium=premium, benchmark_premium=benchmark)


def _average_plan(offer: Offer, household: Household, law: Law) -> Decimal:
    ages = [age for one in household.filers if (age := one.age_in(law.year)) < MEDICARE_AGE]
    children = [law.year - one.birth_year for one in household.dependents if one.birth_year]
    ages += [age for age in children if 0 <= age < _ON_A_PARENTS_PLAN_UNDER]
    return round_dollars(12 * average_monthly_benchmark(law, ages, offer.home.state if offer.home else None))


def _with_salary(offer: Offer, given: GivenOffer, path: str, law: Law, call: Call) -> Offer:
    if offer.kind != "s_corporation":
        return offer
    left = max(offer.earned - offer.expenses, ZERO)
    if given.salary is not None:
        if given.salary + employers_tax(law, given.salary) > left:
            message = f"{path}.salary, with the employer's tax on it, is more than the {whole_dollars(left)} earned."
            raise BusinessRule(message, f"{path}.salary")
        return offer
    usual, higher = (round_dollars(left * share) for share in (_SALARY_SHARE, _HIGHER_SALARY_SHARE))
    call.default(f"{path}.salary", usd(usual), "The salary is 60% of what is earned. No share is safe in law.")
    call.assume(f"{path}.salary", usd(usual), Otherwise(usd(higher), f"a fair salary is {whole_dollars(higher)}"))
    return offer._replace(salary=usual)
