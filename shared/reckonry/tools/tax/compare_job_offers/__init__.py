"""Which job, contract or S corporation leaves a household the most."""

from reckonry.engines.paycheck.offers import Kept, Offer, Weighing
from reckonry.law import Law
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.toolkit.wording import whole_dollars
from reckonry.tools.tax.compare_job_offers.arguments import Offers
from reckonry.tools.tax.compare_job_offers.reading import offers_of, without_present_work
from reckonry.tools.tax.compare_job_offers.results import Comparison, OfferResult
from reckonry.tools.tax.compare_job_offers.summary import summarize
from reckonry.tools.tax.takes_household import household_from
from reckonry.tools.tax.tax_return import FULL_RETIREMENT_AGE
from reckonry.units.money import usd

_KINDS = {"employee": "job", "contractor": "contract", "s_corporation": "S corporation"}
_TAXES_ON_THE_SELF_EMPLOYED = {
    "New York City": "New York City's 4% tax on an unincorporated business is not counted.",
    "Philadelphia": "Philadelphia's tax on business income and receipts is not counted.",
    "Washington": "Washington's tax on a business's receipts is not counted.",
}


def compare(asked: Offers, law: Law, call: Call) -> Comparison:
    present = household_from(asked.household, law, call)
    household, offers = without_present_work(asked, present, call), offers_of(asked, present, law, call)
    weighing = call.kept[household] = call.kept.get(household) or Weighing(law, household)
    kept = [weighing.kept(offer) for offer in offers]
    best, second, *_ = sorted(range(len(offers)), key=lambda place: -kept[place].total)
    rows = []
    for place, (label, offer) in enumerate(zip(_labels(asked, offers), offers, strict=True)):
        goal = kept[second if place == best else best].total
        rows.append(_row(label, offer, kept[place], None if call.trial else weighing.pay_that_keeps(offer, goal)))
    return {"best": best, "lead": usd(kept[best].total - kept[second].total), "offers": rows}


def _labels(asked: Offers, offers: list[Offer]) -> list[str]:
    """Those that were not given say what sets the offers apart."""
    places = [_place(offer) for offer in offers]
    salaries = {given.salary for given in asked.offers if given.salary}
    labels = [
        given.label
        or f"{whole_dollars(given.pay)} {_KINDS[given.kind]}"
        + place * (len(set(places)) > 1)
        + (f" paying {whole_dollars(given.salary)}" if given.salary and len(salaries) > 1 else "")
        for given, place in zip(asked.offers, places, strict=True)
    ]
    return [f"{label} (offer {place})" if labels.count(label) > 1 else label for place, label in enumerate(labels, 1)]


def _place(offer: Offer) -> str:
    if offer.home is None:
        return ""
    home = offer.home.locality or STATE_NAMES[offer.home.state]
    work = offer.work_locality or STATE_NAMES.get(offer.work_state or "")
    return f" in {work}, from {home}" if work and offer.work_state != offer.home.state else f" in {work or home}"


def _row(label: str, offer: Offer, kept: Kept, ties_at: int | None) -> OfferResult:
    row: OfferResult = {
        "label": label,
        "kind": offer.kind,
        "keeps": usd(kept.total),
        "ties_at": ties_at or None,
        "earned": usd(kept.earned),
        "benefits": usd(kept.benefits),
        "federal_tax": usd(kept.federal_tax),
        "state_tax": usd(kept.state_tax),
        "payroll_tax": usd(kept.payroll_tax),
        "entity_tax": usd(kept.entity_tax),
        "health_cover": usd(kept.health_cover),
        "health_subsidy": usd(kept.after.health_subsidy),
        "other_costs": usd(kept.other_costs),
        "not_counted": [*_not_counted(offer, kept), *_earnings_test(kept)],
    }
    if offer.kind == "s_corporation":
        row["salary"] = usd(offer.salary)
    return row


def _not_counted(offer: Offer, kept: Kept) -> list[str]:
    if offer.kind == "employee":
        return []
    returns = kept.after.taxes.every_state
    places = {STATE_NAMES[state.code] for state, _ in returns} | {local.name for _, local in returns if local}
    if offer.kind == "s_corporation":
        places.discard("New York City")
    return [text for place, text in _TAXES_ON_THE_SELF_EMPLOYED.items() if place in places]


def _earnings_test(kept: Kept) -> list[str]:
    """42 USC 403(f) and 402(q)(7)."""
    filed = kept.after.taxes.federal
    filer = filed.unit.people[0]
    if not filer.social_security_benefits or filer.age >= FULL_RETIREMENT_AGE:
        return []
    from reckonry.engines.social_security.earnings_test import exempt_pay

    if filer.payroll_wages + filed.self_employment[0].net_earnings <= (exempt := exempt_pay(filed.law)):
        return []
    rule = f"Social Security holds back $1 of benefits for each $2 earned over {whole_dollars(exempt)}"
    return [f"{rule}, and raises them for it at full retirement age. Neither is counted."]


_HOUSEHOLD = {"filer": {"birth_date": "1992-06-15"}}

TOOL = Tool(
    name="compare_job_offers",
    title="Job offers",
    description=(
        "Which job offer leaves more after tax and benefits: salaries in two states, a 1099 contract against a W-2 "
        "job, or whether an S corporation pays. It gives the pay at which each ties. It knows no costs of living, "
        "unless they are sent. For one job's paycheck use paycheck_net_pay, and for stock plan_equity_compensation."
    ),
    arguments=Offers,
    result=Comparison,
    run=under_law(compare),
    summarize=summarize,
    example={"household": _HOUSEHOLD, "offers": [{"pay": 110000, "state": "IL"}, {"pay": 100000, "state": "WA"}]},
    costliest=lambda: {
        "household": {**_HOUSEHOLD, "homes": [{"state": "NJ"}], "dependents": [{"birth_year": 2020}] * 3},
        "offers": [{"kind": "s_corporation", "pay": 90000 + 5000 * more, "work_state": "NY"} for more in range(4)],
        "marketplace_coverage": True,
    },
    common=("offers.kind", "offers.state", "offers.work_state", "offers.match", "offers.health_premium"),
    verified="2027-01-02",
)
