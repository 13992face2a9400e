"""A home, a rental, a collectible or one holding: the return with the sale, against the return without it."""

from datetime import timedelta
from decimal import Decimal

from reckonry.engines.household import Entry, Household
from reckonry.engines.household.sales import (
    MONTHS_FOR_THE_EXCLUSION,
    Sale,
    long_term_from,
    years_depreciation,
)
from reckonry.engines.tax.price import PricedChange, price_change
from reckonry.law import Law
from reckonry.toolkit.depends_on import Otherwise
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.tool import Call
from reckonry.tools.household.facts import Disposal, HouseholdFacts
from reckonry.tools.household.read_investments import sale_of, was_shared_with_late_spouse
from reckonry.tools.tax.estimate_sale_tax.results import SaleTax, sale_tax
from reckonry.tools.tax.one_event import refuse_another_year
from reckonry.tools.tax.place import declare_locality
from reckonry.tools.tax.takes_household import household_from
from reckonry.units.money import ZERO, round_dollars, usd
from reckonry.units.months import months_later

# Judgements, each of which the answer tries the other way.
_BUILDING_SHARE, _SMALLER_BUILDING_SHARE = Decimal("0.8"), Decimal("0.5")
_SELLING_COSTS = Decimal("0.06")


def price_one_sale(facts: HouseholdFacts, given: Disposal, law: Law, call: Call) -> SaleTax:
    """The sale joins the household's own, so that it is read exactly as a return would read it."""
    sale = _checked(given, facts, law)
    given = _with_value_at_death(_with_what_was_left_out(given, sale, call), facts, call)
    sale = sale_of(given, "sale", facts, law)
    others = facts.sales or []
    origin = f"sales[{len(others)}]"
    after = household_from(facts.model_copy(update={"sales": [*others, given]}), law, call)
    for path in [path for path in call.unstated if path.startswith(f"household.{origin}.")]:
        fact = call.unstated.pop(path)
        call.assume(f"sale.{path.rpartition('.')[2]}", fact.assumed, *fact.alternatives)
    frees_losses = sale.kind == "rental" and not any(other.kind == "rental" for other in others)
    kept = [one for one in after.entries if one.origin != origin and not (frees_losses and one.kind == "released_loss")]
    before = after._replace(entries=tuple(kept))
    priced = price_change(law, before.tax_unit(law.year), after.tax_unit(law.year))
    result = sale_tax(priced, sale.proceeds - sale.selling_costs, sale.gain)
    without, with_it = priced.before.taxes.federal, priced.after.taxes.federal
    declare_locality(after.home, with_it.adjusted_gross_income, facts, call)
    excluded = with_it.home_sale_excluded - without.home_sale_excluded
    result["excluded"] = usd(excluded + sale.own_exclusion)
    result["recaptured"] = usd(sale.recaptured)
    if given.basis is not None and given.value_at_death is not None:
        result["stepped_up_basis"] = usd(sale.basis)
    if (freed := without.rental_loss_carried_forward - with_it.rental_loss_carried_forward) > 0:
        result["losses_freed"] = usd(freed)
    if own := next((entry for entry in after.entries if entry.origin == origin), None):
        _add_waiting(result, sale, own, before, priced, law)
    return result


def _checked(given: Disposal, facts: HouseholdFacts, law: Law) -> Sale:
    try:
        sale = sale_of(given, "sale", facts, law)
    except InvalidInput as refused:
        field = (refused.field or "").removeprefix("household.")
        raise InvalidInput(field, refused.message.removeprefix("household.")) from None
    refuse_another_year("sale.sold", sale.sold, law.year)
    if given in (facts.sales or ()):
        raise InvalidInput(
            "sale", "sale is in household.sales too, and would count twice. Take it out of the household."
        )
    if given.owner in ("spouse", "joint") and facts.spouse is None:
        raise InvalidInput("sale.owner", f"sale.owner is {given.owner}, and the household has no spouse.")
    return sale


def _with_what_was_left_out(given: Disposal, sale: Sale, call: Call) -> Disposal:
    if sale.kind not in ("home", "rental"):
        return given
    if given.selling_costs is None:
        costs = usd(round_dollars(sale.proceeds * _SELLING_COSTS))
        call.assume("sale.selling_costs", 0, Otherwise(costs, "agents and closing take 6% of the price"))
    if given.months_lived_in is None and sale.months_owned >= MONTHS_FOR_THE_EXCLUSION:
        other = Otherwise(MONTHS_FOR_THE_EXCLUSION, "it was your main home for two of the last five years")
        if sale.has_exclusion:
            other = Otherwise(0, "it was not your main home")
        call.assume("sale.months_lived_in", min(sale.qualifying_months, 60), other)
    if sale.kind == "home" or given.depreciation is not None:
        return given
    usual, smaller = (_depreciation(sale, share) for share in (_BUILDING_SHARE, _SMALLER_BUILDING_SHARE))
    note = "Depreciation lowers the basis whether or not it was claimed. The building is taken as 80% of the cost."
    call.default("sale.depreciation", usd(usual), note)
    call.assume("sale.depreciation", usd(usual), Otherwise(usd(smaller), "land was half of the cost"))
    return given.model_copy(update={"depreciation": usual})


def _with_value_at_death(given: Disposal, facts: HouseholdFacts, call: Call) -> Disposal:
    """For a home that was owned with a late spouse, by an even rate of growth between the purchase and the sale."""
    died = facts.spouse.died_on if facts.spouse else None
    is_unknown = given.kind == "home" and given.value_at_death is None
    if not (died and given.basis and is_unknown and was_shared_with_late_spouse(given, facts)):
        return given
    elapsed = Decimal((died - given.acquired).days) / (given.sold - given.acquired).days
    value = round_dollars(given.basis * (given.proceeds / given.basis) ** elapsed)
    supposing = "the home was yours alone, or its cost already counts the value at the death"
    call.assume("sale.owner", "joint", Otherwise("filer", supposing))
    return given.model_copy(update={"value_at_death": value})


def _depreciation(sale: Sale, building_share: Decimal) -> Decimal:
    """For as long as it was owned and not lived in."""
    let_from = min(months_later(sale.acquired, sale.qualifying_months), sale.sold)
    years = range(let_from.year, sale.sold.year + 1)
    cost = sale.basis * building_share
    return round_dollars(sum([years_depreciation(cost, let_from, year, sale.sold) for year in years], ZERO))


def _add_waiting(result: SaleTax, sale: Sale, own: Entry, before: Household, priced: PricedChange, law: Law) -> None:
    """Until a home has its two years, or else until a gain is long term. It is priced on this year's return."""
    if sale.kind == "home" and sale.qualifying_months and not sale.has_exclusion:
        short_by = MONTHS_FOR_THE_EXCLUSION - sale.qualifying_months
        day = months_later(sale.acquired, sale.months_owned + short_by) + timedelta(1)
        later = sale._replace(sold=day, months_lived_in=MONTHS_FOR_THE_EXCLUSION, own_limit=None)
    elif not sale.is_long_term:
        later = sale._replace(sold=long_term_from(sale.acquired))
    else:
        return
    entries = [own._replace(kind=kind, amount=amount) for kind, amount in later.by_kind().items()]
    saves = priced.total - price_change(law, priced.before, before.adding(*entries).tax_unit(law.year)).total
    if saves >= 1:
        result["waiting"] = {"until": str(later.sold), "saves": usd(saves)}
