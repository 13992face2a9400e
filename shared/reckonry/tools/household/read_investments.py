"""Interest, dividends, a broker's lots, stock options, and what else was sold."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from reckonry.engines.household.entries import Owner
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.household.sales import MONTHS_FOR_THE_EXCLUSION, Sale, is_long_term
from reckonry.engines.tax.rate_schedule import excess
from reckonry.law import Law
from reckonry.toolkit.wording import count
from reckonry.tools.household.facts import Disposal, HouseholdFacts
from reckonry.tools.household.ledger import Ledger, Paper, refusal, refuse_part_over_whole
from reckonry.tools.household.status import shares_income
from reckonry.units.money import ZERO, usd

_SCHEDULE_B_OVER = 1_500
_LONG_TERM_SHARE_OF_A_CONTRACT = Decimal("0.6")  # IRC 1256(a)(3)
_FIRST_YEAR_OF_NONQUALIFIED_USE = 2009  # IRC 121(b)(5)(C)(i)
_GAINS = {"short": "short_term_capital_gains", "long": "long_term_capital_gains"}
_ON_A_1099_DA = {f"box_1{ours}": f"box_1{theirs}" for ours, theirs in zip("bcdefg", "defghi", strict=True)}
_ON_A_1099_B = {box: box for box in _ON_A_1099_DA}


def read_interest(ledger: Ledger, papers: list[Paper]) -> None:
    """Schedule B lists each payer in whole dollars. With no Schedule B, only the total is rounded."""
    total = sum((paper.boxes.amount("box_1") + paper.boxes.amount("box_3") for paper in papers), ZERO)
    for paper in papers:
        boxes = paper.boxes
        bank, treasury = boxes.amount("box_1"), boxes.amount("box_3")
        if total > _SCHEDULE_B_OVER:
            bank, treasury = ledger.whole(bank + treasury) - ledger.whole(treasury), ledger.whole(treasury)
        ledger.add_box("interest", bank, paper, "box_1")
        ledger.add_box("treasury_interest", treasury, paper, "box_3")
        for part, whole in (("9", "8"), ("11", "1"), ("12", "3"), ("13", "8")):
            _refuse_box_over_box(paper, f"box_{part}", f"box_{whole}")
        _refuse_box_over_box(paper, "from_other_states", "box_8")


def read_1099_div(ledger: Ledger, paper: Paper) -> None:
    boxes = paper.boxes
    qualified = boxes.amount("box_1b")
    ordinary = boxes.get("box_1a", qualified + boxes.amount("box_5"))
    refuse_part_over_whole(paper.at("box_1b"), qualified, "box_1a", ordinary)
    refuse_part_over_whole(paper.at("box_5"), boxes.amount("box_5"), "box_1a less box_1b", ordinary - qualified + 1)
    for part, whole in (
        ("box_2b", "box_2a"),
        ("box_2d", "box_2a"),
        ("box_13", "box_12"),
        ("from_other_states", "box_12"),
    ):
        _refuse_box_over_box(paper, part, whole)
    ledger.add_box("qualified_dividends", qualified, paper, "box_1b")
    ledger.add_box("other_investment_income", ordinary, paper, "box_1a")
    ledger.add_box("other_investment_income", -qualified, paper, "box_1b")


def _refuse_box_over_box(paper: Paper, part: str, whole: str) -> None:
    if part in paper.boxes:
        refuse_part_over_whole(paper.at(part), paper.boxes[part], whole, paper.boxes.amount(whole))


def read_1099_b(ledger: Ledger, paper: Paper) -> None:
    boxes = paper.boxes
    if "rows" in boxes and "box_1d" in boxes:
        raise refusal(paper.at("box_1d"), "and rows would count the sales twice. Send the total or its lots, not both.")
    key = "rows" if "rows" in boxes else "box_1d"
    lots = boxes.get("rows") or ([boxes] if boxes.keys() & {"box_1d", "box_1e"} else [])
    _add_lots(ledger, paper, key, lots)
    if contracts := boxes.amount("box_11"):
        ledger.add_box(_GAINS["long"], contracts * _LONG_TERM_SHARE_OF_A_CONTRACT, paper, "box_11")
        ledger.add_box(_GAINS["short"], contracts * (1 - _LONG_TERM_SHARE_OF_A_CONTRACT), paper, "box_11")


def read_1099_da(ledger: Ledger, paper: Paper) -> None:
    lot = {ours: paper.boxes[theirs] for ours, theirs in _ON_A_1099_DA.items() if theirs in paper.boxes}
    _add_lots(ledger, paper, "box_1f", [lot] if lot else [], _ON_A_1099_DA)


def _add_lots(
    ledger: Ledger, paper: Paper, key: str, lots: list[Mapping[str, Any]], printed: Mapping[str, str] = _ON_A_1099_B
) -> None:
    """They are added up, by their day of sale too if the household moved. `printed` has this form's box names."""
    boxes = paper.boxes
    totals: defaultdict[tuple[str, date | None], Decimal] = defaultdict(Decimal)
    columns = {term: [ZERO, ZERO, ZERO] for term in _GAINS}
    no_basis = other_years = 0
    for place, lot in enumerate(lots):
        sold = lot.get("box_1c")
        if sold and sold.year != ledger.law.year:
            other_years += 1
            continue
        if "box_1d" not in lot:
            path = f"{_path_of(paper, key, place)}.{printed['box_1d']}"
            raise refusal(path, "is required: send the proceeds, or 0 if none.")
        no_basis += "box_1e" not in lot
        if not (term := term_of(lot, boxes.get("term"))):
            advice = f"is required: send short or long, or both dates as {printed['box_1b']} and {printed['box_1c']}."
            raise refusal(f"{_path_of(paper, key, place)}.term", advice)
        proceeds, basis, washed = lot["box_1d"], lot.get("box_1e", ZERO), lot.get("box_1g", ZERO)
        gain, day = proceeds - basis + washed, sold if len(ledger.homes) > 1 else None
        if discount := min(lot.get("box_1f", ZERO), max(gain, ZERO)):  # It is interest, as far as there is a gain.
            totals["interest", day] += discount
        totals[_GAINS[term], day] += gain - discount
        if term == "long" and boxes.get("collectible"):
            totals["collectibles_gain", day] += gain
        so_far = columns[term]
        columns[term] = [so_far[0] + proceeds, so_far[1] + basis, so_far[2] + washed - discount]
    for term, amounts in columns.items():
        for column, amount in zip(("proceeds", "basis", "adjustments"), amounts, strict=True):
            ledger.report(f"{term}_term_{column}", amount, paper.at(key), paper.owner)
    for (kind, day), amount in totals.items():
        ledger.add_box(kind, amount, paper, key, **({"period": (day, day)} if day else {}))
    if no_basis:
        advice = f"All of the proceeds were taxed. Send what each cost as {printed['box_1e']}, or 0 if it cost nothing."
        ledger.cannot_use(paper.at(key), f"the missing cost of {count(no_basis, 'sale')} on a {boxes.form}", advice)
    if other_years:
        advice = f"Only sales in {ledger.law.year} belong on this return. Check the dates, and the tax year."
        ledger.cannot_use(paper.at(key), f"{count(other_years, 'sale')} dated in another year", advice)


def term_of(lot: Mapping[str, Any], of_all: str | None) -> str | None:
    """The broker's word comes first, since a wash sale or a gift can lengthen the time that the dates show."""
    acquired, sold = lot.get("box_1b"), lot.get("box_1c")
    if isinstance(acquired, date) and sold and sold < acquired and "term" not in lot and not of_all:
        return "short"  # A short sale, which is closed by a later purchase: IRC 1233(b).
    if term := lot.get("term") or of_all or ("long" if acquired == "inherited" else None):
        return str(term)
    if isinstance(acquired, date) and sold:
        return "long" if is_long_term(acquired, sold) else "short"
    return None


def _path_of(paper: Paper, key: str, place: int) -> str:
    return paper.at(f"rows[{place}]") if key == "rows" else paper.path


def read_3921(ledger: Ledger, paper: Paper) -> None:
    """IRC 56(b)(3). Shares that were sold in the same year are on the W-2 and the 1099-B instead."""
    boxes = paper.boxes
    if missing := [key for key in ("box_3", "box_4", "box_5") if key not in boxes]:
        raise refusal(paper.at(missing[0]), "is required on a 3921, which needs boxes 3, 4 and 5.")
    _refuse_box_over_box(paper, "shares_sold", "box_5")
    if "box_2" in boxes and boxes["box_2"].year != ledger.law.year:
        advice = "If those shares were sold this year, their higher basis can lower the minimum tax."
        ledger.cannot_use(paper.at("box_2"), "an option that was exercised in another year", advice)
        return
    kept = boxes["box_5"] - boxes.amount("shares_sold")
    ledger.add_box("iso_adjustment", excess(boxes["box_4"], boxes["box_3"]) * kept, paper, "box_4")


def read_3922(ledger: Ledger, paper: Paper) -> None:
    if any(one.boxes.form == "1099-B" for one in ledger.papers):
        advice = "If these shares were sold, add the pay that the W-2 shows for them to the broker's box_1e."
        ledger.cannot_use(paper.path, "the basis of shares from a stock purchase plan (Form 3922)", advice)


def sale_of(given: Disposal, path: str, facts: HouseholdFacts, law: Law) -> Sale:
    """`path` is the sale's own, within the household."""
    if given.sold < given.acquired:
        raise refusal(f"{path}.sold", "is before the day on which it was acquired.")
    basis, depreciation, inherited = _basis(given, path, facts, law), given.depreciation or ZERO, given.basis is None
    refuse_part_over_whole(f"{path}.depreciation", depreciation, "the basis before depreciation", basis)
    sale = Sale(
        kind=given.kind,
        acquired=given.acquired,
        sold=given.sold,
        proceeds=given.proceeds,
        basis=basis,
        selling_costs=given.selling_costs or ZERO,
        depreciation=depreciation,
        months_lived_in=0 if given.months_lived_in is None and inherited else given.months_lived_in,
        inherited=inherited,
        months_before_moving_in=given.months_before_moving_in or 0,
    )
    if sale.months_before_moving_in > sale.months_owned - sale.qualifying_months * (given.months_lived_in is not None):
        raise refusal(f"{path}.months_before_moving_in", "and the months lived in are more than it was owned for.")
    return _with_own_limit(sale, given, facts, law)


def was_shared_with_late_spouse(given: Disposal, facts: HouseholdFacts) -> bool:
    """Leaves out what was depreciated, whose basis at the death is not known."""
    died = facts.spouse.died_on if facts.spouse else None
    is_shared = given.owner in (None, "joint") and given.kind != "rental" and not given.depreciation
    return bool(died and is_shared and given.acquired < died <= given.sold)


def _basis(given: Disposal, path: str, facts: HouseholdFacts, law: Law) -> Decimal:
    """A late spouse's half takes its value at the death, and community property all of it: IRC 1014(b)(6), 2040(b)."""
    cost, value = given.basis, given.value_at_death
    if cost is None and value is None:
        raise refusal(f"{path}.basis", "or else value_at_death is required: send one of them.")
    if cost is None or value is None:
        return cost or value or ZERO
    if not was_shared_with_late_spouse(given, facts):
        raise refusal(
            f"{path}.basis",
            "goes with value_at_death only for what was owned with a spouse who then died (spouse.died_on), and was "
            "never depreciated. Otherwise send one of them.",
        )
    state = (given.state if given.kind == "home" else None) or (facts.homes[0].state if facts.homes else "")
    return value if shares_income(law, state) else (cost + value) / 2


def _with_own_limit(sale: Sale, given: Disposal, facts: HouseholdFacts, law: Law) -> Sale:
    """A forced move earns a part of the limit, and a widow keeps a couple's for two years: IRC 121(c), (b)(4)."""
    died = facts.spouse.died_on if facts.spouse else None
    is_widowed = died is not None and died.year < law.year
    was_widowed_lately = (
        died is not None and is_widowed and sale.sold.timetuple()[:3] <= (died.year + 2, died.month, died.day)
    )
    is_forced = given.moved_for not in (None, "other") and not sale.has_exclusion
    if not (sale.qualifying_months and (is_forced or (was_widowed_lately and sale.has_exclusion))):
        return sale
    is_couple = facts.spouse and not is_widowed and (facts.filing_status in (None, JOINT) or given.owner == "joint")
    limit = law.income.home_sale_exclusion.exclusion[JOINT if is_couple or was_widowed_lately else "single"]
    return sale._replace(own_limit=min(limit, limit * sale.qualifying_months / MONTHS_FOR_THE_EXCLUSION))


def _report_sale(ledger: Ledger, sale: Sale, path: str, owner: Owner) -> None:
    """Form 8949 adjusts for the costs of selling, and for a loss on one's home. The return adds any exclusion."""
    term, counted = "long" if sale.is_long_term else "short", sale.by_kind()
    ledger.report(f"{term}_term_proceeds", sale.proceeds, path, owner)
    ledger.report(f"{term}_term_basis", sale.basis - sale.depreciation, path, owner)
    untaxed = sale.own_exclusion if counted else sale.gain
    ledger.report(f"{term}_term_adjustments", -sale.selling_costs - untaxed, path, owner)
    ledger.report("excludable_gain", counted.get("home_sale_gain", ZERO), path, owner)


def read_sales(ledger: Ledger) -> None:
    for place, given in enumerate(ledger.facts.sales or ()):
        sale = sale_of(given, path := f"sales[{place}]", ledger.facts, ledger.law)
        if sale.sold.year != ledger.law.year:
            ledger.cannot_use(f"{path}.sold", "a sale in another year", f"Only {ledger.law.year}'s are on this return.")
            continue
        state = given.state if sale.kind in ("home", "rental") else None
        if state is None and sale.kind == "home" and ledger.homes[1:]:
            state = ledger.homes[0].state  # It is the home that was left, even if it is sold after the move.
        died = ledger.facts.spouse.died_on if ledger.facts.spouse else None
        owner = "filer" if died and died.year < ledger.law.year else ledger.shared_owner(given.owner)
        for kind, amount in sale.by_kind().items():
            ledger.add(kind, amount, path, owner, state=state, period=(sale.sold, sale.sold))
        if sale.kind != "rental":
            _report_sale(ledger, sale, path, owner)
        if sale.gain > 0 and given.value_at_death is None and was_shared_with_late_spouse(given, ledger.facts):
            supposing = "you owned it with your spouse, at whose death it was worth what it sold for"
            ledger.assume(f"{path}.value_at_death", None, usd(sale.proceeds), supposing)
        if sale.gain > 0 and sale.qualifying_months and not sale.has_exclusion and given.moved_for is None:
            ledger.assume(f"{path}.moved_for", "other", "work", "you moved for work, health or an unforeseen event")
        spare = sale.months_owned - sale.qualifying_months
        if sale.has_exclusion and sale.depreciation and spare and given.months_before_moving_in is None:
            months = min(spare, (sale.sold.year - _FIRST_YEAR_OF_NONQUALIFIED_USE) * 12 - sale.qualifying_months)
            ledger.assume(f"{path}.months_before_moving_in", 0, months, "it was let before you moved in, and not after")
