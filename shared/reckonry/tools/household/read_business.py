"""Businesses, rentals and Schedules K-1, with the 1099s that report their receipts."""

from decimal import Decimal
from typing import Any

from reckonry.engines.household.entries import Owner
from reckonry.engines.household.sales import RECOVERY_MONTHS, years_depreciation
from reckonry.engines.household.unit_parts import Business
from reckonry.engines.tax.rate_schedule import excess
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.boxes import IDLE, READ, UNHANDLED
from reckonry.tools.household.facts import Rental, Trade
from reckonry.tools.household.forms import K1_BOXES
from reckonry.tools.household.inputs import RUN_AS_A_BUSINESS
from reckonry.tools.household.ledger import Ledger, Paper, refusal, refuse_part_over_whole
from reckonry.tools.household.read_places import shares_by_state
from reckonry.units.money import ONE, ZERO

_Shares = list[tuple[dict[str, Any], Decimal]]
"""Each part of a profit, with the fields of `Entry` that say where and when it was earned."""

_RECEIPTS = {"1099-NEC": ("box_1",), "1099-K": ("box_1a",), "1099-MISC": ("box_5", "box_6", "box_11")}
_OWNERS: tuple[Owner, ...] = ("filer", "spouse", "joint")
_TYPICAL_EXPENSES = Decimal("0.25")


def read_businesses(ledger: Ledger) -> None:
    """An owner's 1099s are within the receipts that they state, and are the receipts of a business that states none."""
    trades = list(enumerate(ledger.facts.businesses or ()))
    for owner in _OWNERS:
        own = [(f"businesses[{place}]", trade) for place, trade in trades if (trade.owner or "filer") == owner]
        has_joint_trade = any(trade.owner == "joint" for _, trade in trades)
        without_own = [one for one in _OWNERS if not any((trade.owner or "filer") == one for _, trade in trades)]
        owners = [owner, *without_own] if owner == "joint" and own else [owner] if own or not has_joint_trade else []
        papers = [paper for paper in ledger.papers if paper.boxes.form in _RECEIPTS and paper.owner in owners]
        reported = sum((_receipts(paper) for paper in papers), ZERO)
        if not own and reported:
            origin = next(paper.path for paper in papers if _receipts(paper))
            _add_business(ledger, origin, owner, Trade(), reported, papers)
            supposing = "the work on the 1099s had expenses of a quarter of its receipts"
            more = {"owner": owner, "expenses": float(round(reported * _TYPICAL_EXPENSES))}
            ledger.assume("businesses", None, [*ledger.facts.as_sent().get("businesses", ()), more], supposing)
        unlisted = excess(reported, sum((trade.receipts or ZERO for _, trade in own), ZERO))
        for path, trade in own:
            receipts = unlisted if trade.receipts is None else trade.receipts
            _add_business(ledger, path, owner, trade, receipts, papers if len(own) == 1 else [])
            unlisted = ZERO if trade.receipts is None else unlisted
        if own and unlisted:
            advice = f"They come to {dollars(unlisted)} more than its receipts, which must include them all."
            ledger.cannot_use(f"{own[0][0]}.receipts", "the part of the 1099s that no business's receipts hold", advice)


def _receipts(paper: Paper) -> Decimal:
    gross = sum((paper.boxes.amount(key) for key in _RECEIPTS[paper.boxes.form]), ZERO)
    refuse_part_over_whole(paper.at("personal"), paper.boxes.amount("personal"), "box_1a", gross)
    return gross - paper.boxes.amount("personal")


def _box_of_receipts(paper: Paper) -> str:
    return max(_RECEIPTS[paper.boxes.form], key=paper.boxes.amount)


def _when_earned(ledger: Ledger, state: str | None, receipts: Decimal, papers: list[Paper]) -> _Shares:
    """After a move: on each 1099's `received` day, and otherwise, as with pay, while the work's state was home."""
    dated = [paper for paper in papers if "received" in paper.boxes] if receipts and ledger.homes[1:] else []
    whole = max(receipts, sum(map(_receipts, dated), ZERO))
    shares: _Shares = [
        ({"state": state, "period": (paper.boxes["received"],) * 2}, _receipts(paper) / whole) for paper in dated
    ]
    rest = {"state": state, "period": ledger.time_at_home_in(state) if state else None}
    return [*shares, (rest, ONE - sum((share for _, share in shares), ZERO))]


def _add_business(
    ledger: Ledger, path: str, owner: Owner, trade: Trade, receipts: Decimal, papers: list[Paper]
) -> None:
    profit = ledger.whole(receipts) - ledger.whole(trade.expenses or ZERO)
    boxes = [(paper.at(_box_of_receipts(paper)), _receipts(paper)) for paper in papers]
    boxes = boxes if sum(amount for _, amount in boxes) <= receipts else []
    for origin, amount in boxes:
        ledger.report("business_receipts", amount, origin, owner)
    rest = receipts - sum(amount for _, amount in boxes)
    ledger.report("business_receipts", rest, f"{path}.receipts", owner)
    ledger.report("business_expenses", ledger.whole(trade.expenses or ZERO), path, owner)
    business = Business(
        profit,
        service=bool(trade.service),
        wages_paid=trade.wages_paid or ZERO,
        property_cost=trade.property_cost or ZERO,
    )
    _add_profit(
        ledger, "self_employment_income", business, path, owner, _when_earned(ledger, trade.state, receipts, papers)
    )
    ledger.add("self_employed_health_insurance", trade.health_insurance, f"{path}.health_insurance", owner)
    if trade.service is None and profit > 0 and path.startswith("businesses") and _may_be_limited(ledger, business):
        ledger.assume(f"{path}.service", False, True, "the business is in health, law, consulting, finance or the like")


def _may_be_limited(ledger: Ledger, business: Business) -> bool:
    """Below the threshold the kind of business makes no difference, and a run to find that out is saved."""
    income = business.profit + sum((entry.amount for entry in ledger.entries if entry.kind == "wages"), ZERO)
    return income > ledger.law.deductions.qualified_business_income_deduction.threshold["single"]


def _add_by_state(ledger: Ledger, kind: str, total: Decimal, path: str, owner: Owner, states: _Shares) -> None:
    """The last state takes what rounding leaves."""
    *others, (last, _) = [(where, share) for where, share in states if share]
    for where, share in others:
        ledger.add(kind, ledger.whole(total * share), path, owner, **where)
    ledger.add(kind, total - sum([ledger.whole(total * share) for _, share in others]), path, owner, **last)


def _add_profit(ledger: Ledger, kind: str, business: Business, path: str, owner: Owner, states: _Shares) -> None:
    """Spouses who own a business together each report half of it."""
    if owner == "joint":
        halves = {name: getattr(business, name) / 2 for name in ("profit", "wages_paid", "property_cost")}
        for spouse in _OWNERS[:2]:
            _add_profit(ledger, kind, business._replace(**halves), path, spouse, states)
        return
    _add_by_state(ledger, kind, business.profit, path, owner, states)
    holder = _OWNERS.index(owner) if kind == "self_employment_income" else None
    ledger.add("businesses", business.profit, path, owner, item=business._replace(owner=holder))


def read_rentals(ledger: Ledger) -> None:
    """Rents on a 1099-MISC are within those of the rentals, if any is listed."""
    rentals = ledger.facts.rentals or []
    papers = [paper for paper in ledger.papers if paper.boxes.form == "1099-MISC"]
    for paper in papers:
        for kind in ("other_investment_income", "royalties"):
            ledger.add_box(kind, paper.boxes.amount("box_2"), paper, "box_2")
        ledger.add_box("rental_income", None if rentals else paper.boxes.amount("box_1"), paper, "box_1")
    unlisted = sum((paper.boxes.amount("box_1") for paper in papers), ZERO) - sum(one.rents or ZERO for one in rentals)
    sales = [sale for sale in ledger.facts.sales or () if sale.kind == "rental" and sale.sold.year == ledger.law.year]
    for place, rental in enumerate(rentals):
        path, owner, rents = f"rentals[{place}]", ledger.shared_owner(rental.owner), rental.rents
        if rents is None:
            rents, unlisted = max(unlisted, ZERO), ZERO
        is_sold = bool(sales) and (len(rentals) <= len(sales) if rental.sold is None else rental.sold)
        depreciation = ledger.whole(_depreciation(ledger, path, rental, is_sold))
        costs = ledger.whole(rental.expenses or ZERO) + depreciation
        for line, amount in (("rents", rents), ("rental_depreciation", depreciation), ("rental_expenses", costs)):
            ledger.report(line, ledger.whole(amount), path, owner)
        net, suspended = ledger.whole(rents) - costs, rental.suspended_loss or ZERO
        ledger.add("rental_income", net, path, owner, state=rental.state)
        ledger.add("suspended_loss", suspended, f"{path}.suspended_loss", owner, state=rental.state)
        ledger.add("released_loss", suspended - min(net, ZERO) if is_sold else None, path, owner, state=rental.state)
        if ledger.facts.rentals_are_a_business and not is_sold:
            building = rental.building_cost or depreciation * RECOVERY_MONTHS / 12
            ledger.add("rental_property_cost", building, path, owner, state=rental.state)
        if sales and rental.sold is None and suspended - min(net, ZERO):
            ledger.assume(f"{path}.sold", is_sold, not is_sold, f"rental {place + 1} is {'not ' * is_sold}the one sold")
    if rentals and unlisted > 0:
        advice = f"They come to {dollars(unlisted)} more than the rentals' rents, which must include them all."
        ledger.cannot_use("rentals", "the part of the rents on a 1099-MISC that no rental holds", advice)
    has_rents = any(entry.kind == "rental_income" for entry in ledger.entries)
    if has_rents and ledger.facts.rentals_are_a_business is None:
        ledger.assume("rentals_are_a_business", False, True, RUN_AS_A_BUSINESS)


def _depreciation(ledger: Ledger, path: str, rental: Rental, is_sold: bool) -> Decimal:
    if rental.depreciation is not None:
        return rental.depreciation
    if rental.building_cost is None:
        advice = (
            "None was deducted, though it lowers the basis anyway. Send it, or building_cost and placed_in_service. "
            "Your own home, let for under 15 days in the year, is free of tax: leave it out."
        )
        ledger.cannot_use(f"{path}.depreciation", "a rental's depreciation, which was not given", advice)
        return ZERO
    if rental.placed_in_service is None:
        raise refusal(f"{path}.placed_in_service", "is required with building_cost: send the day it was first let.")
    sold = next(sale.sold for sale in ledger.facts.sales or () if sale.kind == "rental") if is_sold else None
    return years_depreciation(rental.building_cost, rental.placed_in_service, ledger.law.year, sold)


def read_k1(ledger: Ledger, paper: Paper) -> None:
    boxes, uses = paper.boxes, K1_BOXES[paper.boxes["entity"]]
    is_partner = boxes["entity"] == "partnership"
    for key in (key for key in boxes if key.startswith("box_") and key not in ("box_1", "box_2")):
        if key not in uses:
            raise refusal(paper.at(key), "is not a box of that kind of K-1. Check the box, and entity.")
        _add_k1_box(ledger, paper, key, uses[key][1])
    profit = boxes.amount("box_1") - boxes.amount("box_12" if is_partner else "box_11")
    guaranteed = boxes.get("box_4a", boxes.amount("box_4c") - boxes.amount("box_4b")) if is_partner else ZERO
    period = (boxes["received"],) * 2 if "received" in boxes else None
    by_state = shares_by_state(ledger, paper, profit + guaranteed + boxes.amount("box_2"))
    states: _Shares = [({"state": state, "period": period}, share) for state, share in by_state]
    _add_k1_rents(ledger, paper, states)
    earnings = boxes.get("box_14") if is_partner else None
    passive = boxes.get("passive", False)
    if "passive" not in boxes and profit:
        ledger.assume(paper.at("passive"), False, True, "you take no material part in the business on the K-1")
    kind = "passive_income" if passive else "pass_through_income"
    if is_partner and not passive and (earnings is None or abs(earnings - guaranteed) > 1):
        kind = "self_employment_income"
    if kind == "self_employment_income" and earnings and abs(earnings - guaranteed - boxes.amount("box_1")) > 1:
        advice = "Self-employment tax was figured on boxes 1 and 4a, which do not add up to it."
        ledger.cannot_use(paper.at("box_14"), "the self-employment earnings in a K-1's box 14", advice)
    business = Business(
        ledger.whole(profit),
        passive=passive,
        service=bool(boxes.get("service")),
        wages_paid=boxes.amount("wages_paid"),
        property_cost=boxes.amount("property_cost"),
    )
    _add_profit(ledger, kind, business, paper.at("box_1"), paper.owner, states)
    if guaranteed:
        pay = Business(ledger.whole(guaranteed), qualified=False)
        _add_profit(ledger, "self_employment_income", pay, paper.at("box_4a"), paper.owner, states)
    if profit < 0:
        advice = "The loss was taken to be within your basis and what you have at risk."
        ledger.cannot_use(paper.at("box_1"), "the basis behind a K-1's loss", advice, moves_the_balance=False)


def _add_k1_rents(ledger: Ledger, paper: Paper, states: _Shares) -> None:
    """An investor's loss has no part in the allowance for landlords: IRC 469(i)(6)."""
    rents, path = paper.boxes.amount("box_2"), paper.at("box_2")
    is_business = bool(ledger.facts.rentals_are_a_business)
    if is_business and rents > 0 and not paper.boxes.amount("box_1"):
        ledger.add("rental_property_cost", paper.boxes.get("property_cost"), paper.at("property_cost"), paper.owner)
    if rents >= 0 or paper.boxes.get("manages_rental"):
        _add_by_state(ledger, "rental_income", rents, path, paper.owner, states)
        return
    loss = Business(ledger.whole(rents), passive=True, qualified=is_business)
    _add_profit(ledger, "passive_income", loss, path, paper.owner, states)
    if "manages_rental" not in paper.boxes:
        supposing = "you help to manage the K-1's rental, own a tenth of it or more, and are no limited partner"
        ledger.assume(paper.at("manages_rental"), False, True, supposing)


def _add_k1_box(ledger: Ledger, paper: Paper, key: str, use: str) -> None:
    amount = paper.boxes[key]
    if use == UNHANDLED and amount:
        ledger.cannot_use(paper.at(key), f"box {key[4:]} of a K-1", "Its code says which line it goes on.")
    elif use not in (READ, IDLE, UNHANDLED):
        ledger.add_box(use, amount, paper, key)
    if use == "qualified_dividends":  # They are a part of the ordinary dividends.
        ledger.add_box("other_investment_income", -amount, paper, key)
    elif use == "royalties":
        ledger.add_box("other_investment_income", amount, paper, key)
