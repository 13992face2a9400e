"""The answer in words: which offer wins, why, and what would tie it."""

from collections.abc import Iterator

from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import listed, whole_dollars
from reckonry.tools.tax.compare_job_offers.arguments import Offers
from reckonry.tools.tax.compare_job_offers.results import Comparison, OfferResult
from reckonry.tools.tax.place import local_caveats

_COLUMNS = [
    Column("label", "Offer", "text"),
    Column("earned", "Earned"),
    Column("benefits", "Benefits"),
    Column("federal_tax", "Federal tax"),
    Column("state_tax", "State and local"),
    Column("payroll_tax", "Payroll tax"),
    Column("entity_tax", "Corporation's tax"),
    Column("health_cover", "Health cover"),
    Column("other_costs", "Other costs"),
    Column("keeps", "You keep"),
]


def _named(offer: OfferResult, article: str = "the") -> str:
    return f"{article} {offer['label']}" if offer["label"].startswith("$") else offer["label"]


def _verdict(best: OfferResult, others: list[OfferResult], lead: float) -> Iterator[str]:
    if not round(lead):
        yield f"{_named(best, 'The')} and {_named(others[0])} leave you the same."
        return
    yield f"{_named(best, 'The')} leaves you {whole_dollars(lead)} a year more than {_named(others[0])}."
    for offer in others:
        if offer["ties_at"] and abs(offer["ties_at"] - best["earned"]) > 1:  # Otherwise they differ only in pay.
            yield f"{_named(offer, 'The')} would tie it at pay of {whole_dollars(offer['ties_at'])}."


def _caveats(asked: Offers, result: Comparison) -> Iterator[Caveat]:
    homes, kinds = asked.household.homes, {offer.kind for offer in asked.offers}
    home = homes[-1] if homes else None
    states = {offer.state or (home and home.state) for offer in asked.offers}
    if states == {None}:
        yield Caveat("No state tax is counted, because neither the household nor an offer has a state.", "offers")
    if len(states) > 1 and all(offer.living_costs is None for offer in asked.offers):
        yield Caveat("Rent, sales tax and property tax differ between states too. None of that is counted.", "offers")
    for place, offer in enumerate(asked.offers):
        if offer.state and not (home and home.state == offer.state):
            for caveat in local_caveats(offer.state, offer.locality, None, offer.pay):
                yield caveat._replace(argument=f"offers[{place}].locality")
    if "s_corporation" in kinds:
        yield Caveat(
            "The salary must be what the work is worth. A lower one also earns a smaller Social Security benefit."
        )
    if "employee" in kinds and len(kinds) > 1:
        yield Caveat("A job also brings unemployment and injury cover, which is not counted.")
    yield from map(Caveat, dict.fromkeys(gap for offer in result["offers"] for gap in offer["not_counted"]))


def summarize(asked: Offers, result: Comparison) -> Summary:
    offers, lead = result["offers"], result["lead"]
    best, *others = sorted(offers, key=lambda offer: -offer["keeps"])
    columns = [column for column in _COLUMNS if any(column.cell(dict(offer)) for offer in offers)]
    return Summary(
        f"{offers[0]['label']}, against {listed(offer['label'] for offer in offers[1:])}",
        Figure(f"{_named(best, 'The')} wins by" if round(lead) else "A tie", f"{whole_dollars(lead)} a year"),
        " ".join(_verdict(best, others, lead)),
        [Figure(offer["label"], whole_dollars(offer["keeps"]), "kept, with benefits") for offer in offers],
        list(dict.fromkeys(_caveats(asked, result))),
        [Table("A year of each", "offers", columns)],
        dollars=lead,
        decision=f"{_named(best)} wins" if round(lead) else "they tie",
    )
