"""The answer in words: what the sale costs, why, and what would cost less."""

from collections.abc import Iterator

from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, whole_dollars
from reckonry.tools.household.facts import Disposal
from reckonry.tools.tax.estimate_sale_tax.arguments import Selling
from reckonry.tools.tax.estimate_sale_tax.results import SaleTax
from reckonry.tools.tax.one_event import cost_caveats, cost_figures, name_of_cost
from reckonry.units.months import day_name

_THINGS = {"security": "an investment", "home": "a home", "rental": "a rental", "collectible": "a collectible"}


def _what_it_costs(result: SaleTax) -> str:
    cost, left = round(result["total_cost"]), whole_dollars(result["after_tax_proceeds"])
    if cost < 0:
        return f"lowers the year's tax by {whole_dollars(-cost)}"
    return f"costs {whole_dollars(cost)} in {name_of_cost(result)}, and leaves {left}" if cost else "costs no tax"


def _about_the_sale(sale: Disposal, result: SaleTax) -> Iterator[str]:
    gain, excluded = result["gain"], result["excluded"]
    yield f"The sale {_what_it_costs(result)}."
    if gain < 0 and sale.kind == "home" and (sale.months_lived_in or sale.basis is not None):
        yield f"The {whole_dollars(-gain)} loss on your own home cannot be deducted."
    if excluded:
        whole = whole_dollars(gain)
        share = f"All of the {whole}" if excluded == gain else f"{whole_dollars(excluded)} of the {whole}"
        yield f"{share} gain is free of tax, because it was your main home."
    if sale.basis is None:
        yield "Only the change in value since the death counts."
    if basis := result.get("stepped_up_basis"):
        yield f"Your spouse's death resets its cost, to about {whole_dollars(basis)}."
    if result["recaptured"]:
        yield f"{whole_dollars(result['recaptured'])} of the gain takes back depreciation, which is taxed more highly."
    if freed := result.get("losses_freed"):
        yield f"That is after {whole_dollars(freed)} of suspended losses, which it frees."
    if waiting := result.get("waiting"):
        yield f"Waiting until {day_name(waiting['until'])} would save {whole_dollars(waiting['saves'])}."


def _about_the_lots(result: SaleTax) -> Iterator[str]:
    lots, saved = result["lots"], result["cost_of_oldest_first"] - result["total_cost"]
    yield f"Selling {whole_dollars(result['proceeds'])} from {count(len(lots), 'lot')} {_what_it_costs(result)}."
    if saved >= 1:
        yield f"Name the lots to your broker when you sell: the oldest first would cost {whole_dollars(saved)} more."
    if washed := result["loss_not_allowed"]:
        yield f"{whole_dollars(washed)} of loss is a wash sale, because of shares bought within 30 days and kept."
    if until := result.get("do_not_buy_until"):
        yield f"Do not buy back what is sold at a loss before {day_name(until)}, even by reinvesting a dividend."


def _table(result: SaleTax) -> Table:
    columns = [
        Column("symbol", "Security", "text"),
        Column("acquired", "Bought", "text"),
        Column("term", "Term", "text"),
        Column("shares", "Shares", "number"),
        Column("proceeds", "Proceeds"),
        Column("gain", "Gain"),
        Column("loss_not_allowed", "Wash sale"),
    ]
    shown = [column for column in columns if any(column.cell(dict(lot)) for lot in result["lots"])]
    return Table("The lots to sell", "lots", shown)


def _caveats(asked: Selling, result: SaleTax) -> Iterator[Caveat]:
    yield from cost_caveats(result, has_home=bool(asked.household.homes))
    sale, spouse = asked.sale, asked.household.spouse
    if result["excluded"]:
        both = ", and a couple's limit needs both to have lived there" if spouse and not spouse.died_on else ""
        yield Caveat(f"The exclusion cannot be used twice in two years{both}.")
    if "stepped_up_basis" in result:
        if sale and sale.value_at_death is None:
            text = "Its value at the death is estimated from even growth. An appraisal gives the real one."
            yield Caveat(text, "sale.value_at_death")
    elif sale and spouse and spouse.died_on and sale.basis and not sale.owner and result["total_cost"] > 0:
        text = "Your spouse's half, or all in a community property state, takes its value at the death as its cost."
        yield Caveat(f"{text} The cost that was sent is used as it stands.", "sale.basis")
    if sale and sale.kind == "rental" and not asked.household.rentals and result["total_cost"] > 0:
        yield Caveat("The sale would free any losses that earlier years suspended.", "household.rentals")
    if sale and spouse and sale.basis is None and sale.acquired == spouse.died_on and sale.owner != "spouse":
        text = "It is taken to have been your spouse's alone. If you owned it together, give its cost and purchase too."
        yield Caveat(text, "sale.basis")
    if "do_not_buy_until" in result:
        yield Caveat(
            "A purchase in the last 30 days in an IRA or a spouse's account counts too, if it is listed.", "lots"
        )


def summarize(asked: Selling, result: SaleTax) -> Summary:
    sale, gain, cost = asked.sale, result["gain"], result["total_cost"]
    if sale:
        title = f"Selling {_THINGS[sale.kind]} for {whole_dollars(sale.proceeds)} in {result['rule_year']}"
    else:
        raised = whole_dollars(asked.cash_needed or result["proceeds"])
        title = f"Raising {raised} from {count(len(asked.lots or ()), 'lot')} in {result['rule_year']}"
    verdict = list(_about_the_sale(sale, result) if sale else _about_the_lots(result))
    if carried := result["loss_carried_forward"]:
        verdict.append(f"{whole_dollars(carried)} of loss carries forward to later years.")
    is_building = sale is not None and sale.kind in ("home", "rental")
    return Summary(
        title,
        Figure("Tax saved" if round(cost) < 0 else "Tax on the sale", whole_dollars(abs(cost))),
        " ".join(verdict),
        [
            Figure("Loss" if gain < 0 else "Gain", whole_dollars(abs(gain))),
            *cost_figures(result),
            Figure("Left after tax", whole_dollars(result["after_tax_proceeds"]), "before any mortgage" * is_building),
        ],
        list(_caveats(asked, result)),
        [] if sale else [_table(result)],
        dollars=cost,
    )
