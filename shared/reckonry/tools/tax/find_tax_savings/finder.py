"""One year's answer: each move at its best amount, the best set, and the cliffs."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, cast

from reckonry.engines.household import Household
from reckonry.engines.household.filing_status import JOINT
from reckonry.engines.household.lots import Lot
from reckonry.engines.tax_savings.cliffs import NearCliff
from reckonry.engines.tax_savings.line import last_within
from reckonry.law import Law
from reckonry.law.deadlines import amending_deadline, filing_deadline
from reckonry.toolkit.tool import Call
from reckonry.toolkit.wording import dollars
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.tax.find_tax_savings import result
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.best_set import best_set
from reckonry.tools.tax.find_tax_savings.filing import Filing, Plan, cash_tied_up, cost_of, given_away
from reckonry.tools.tax.find_tax_savings.move import Move
from reckonry.tools.tax.find_tax_savings.ways_to_file import ways_to_file
from reckonry.units.money import ZERO, round_dollars, usd

WORTH_DOING = 20
_LEAST_AMOUNT = 500
"""Of a move that saves nothing this year."""
_MOST_MADE_UP, _BY_THE_SAVERS_CREDIT = 750, 1_000
"""What moves can save for good on separate returns and not on a joint one, loans aside."""
_ON_SEPARATE_RETURNS = (
    "Separate returns get no health subsidy, education credit or student loan deduction, and hardly any Roth IRA. "
    "On them the filer is taken to claim the dependents."
)
_OFTEN_MISSED = {
    "earned_income_credit": "Earned income credit",
    "savers_credit": "Saver's credit",
    "care_credit": "Dependent care credit",
    "education_credit": "Education credits",
    "refundable_education_credit": "Refundable education credit",
    "net_premium_credit": "Premium tax credit beyond the advance",
    "elderly_credit": "Credit for the elderly or disabled",
    "foreign_tax_credit": "Foreign tax credit",
    "excess_social_security": "Social Security tax withheld twice",
}


class Finder:
    def __init__(self, asked: TaxSavings, law: Law, today: date, facts: HouseholdFacts, read: Household) -> None:
        self.asked, self.law, self.cash = asked, law, asked.cash_available
        usual, other, tax_apart = ways_to_file(asked, law, today, facts, read)
        self.usual = Filing(asked, law, today, usual)
        self.other: Filing | None = None
        if other:
            reach = _MOST_MADE_UP + _BY_THE_SAVERS_CREDIT * law.credits.savers_credit.for_retirement_savings
            is_close = tax_apart < self.usual.standing[0].bills.taxes.total + reach
            if is_close or usual[1:] or any(own.debts for own in other):
                self.other = Filing(asked, law, today, other)

    def answer(self, call: Call) -> result.YearsSavings:
        """In a trial, it holds only what the headline needs."""
        standing, whole = self.usual.standing, not call.trial
        filed = standing[0].filed
        excess = ("excess_ira_contributions", "excess_roth_contributions", "excess_hsa_contributions")
        earned = {label: self._total(line) for line, label in _OFTEN_MISSED.items()}
        answer = {
            "rule_year": self.law.year,
            "filing_status": filed.status,
            "adjusted_gross_income": usd(self._total("adjusted_gross_income")),
            "moves": self._moves() if whole else [],
            "together": self._together(call.kept),
            "cliffs": [self._cliff(place, near) for place, near in self._near_cliffs] if whole else [],
            "credits": [{"label": label, "amount": usd(amount)} for label, amount in earned.items() if amount],
            "excess_contributions": usd(sum(map(self._total, excess), ZERO)),
        }
        return cast(result.YearsSavings, answer | _households(self.usual.changed({})))

    def _total(self, line: str) -> Decimal:
        return sum((getattr(own.filed, line) for own in self.usual.standing), ZERO)

    @cached_property
    def _near_cliffs(self) -> list[tuple[int, NearCliff]]:
        found = [(place, near) for place, now in enumerate(self.usual.situations) for near in now.cliffs.near()]
        return sorted(found, key=lambda one: abs(one[1].room))

    def _cliff(self, place: int, near: NearCliff) -> result.Cliff:
        cliff: result.Cliff = {
            "name": near.cliff.name,
            "what": near.cliff.what,
            "limit": usd(near.cliff.limit),
            "income": usd(near.cliff.measure(self.usual.standing[place])),
            "room": near.room,
            "is_floor": near.cliff.is_floor,
            "cost": usd(near.jump),
        }
        if self.usual.returns[1:]:
            cliff["owner"] = "spouse" if place else "filer"
        return cliff

    def _together(self, kept: dict[Hashable, Any]) -> result.Together:
        """Putting off more tax, or more of a loan's payments, is no reason to file the way that costs more for good."""
        before, filing = self.usual.standing, self.usual
        plan = best_set(filing, self.cash, kept)

        def gain(filing: Filing, plan: Plan) -> Decimal:
            return filing.saving(plan, before).total - cost_of(plan)

        if self.other:
            others = best_set(self.other, self.cash, kept)
            lead = gain(self.other, others) - gain(filing, plan)
            if lead >= WORTH_DOING and self.other.for_good(others, before) > filing.for_good(plan, before):
                filing, plan = self.other, others
        if gain(filing, plan) < WORTH_DOING:
            filing, plan = self.usual, {}
        steps = [self._change_of_status()] if filing is self.other else []
        steps += [self._step(filing, move, amount) for move, amount in plan.items()]
        penalty = sum((own.filed.underpayment_penalty for own in filing.priced(plan)), ZERO)
        return cast(result.Together, self._priced(filing, plan) | {"moves": steps, "penalty_left": usd(penalty)})

    def _moves(self) -> list[result.PricedMove]:
        """Sure savings come first, then those with a condition, and last the moves that pay only later."""
        found: dict[object, result.PricedMove] = {}
        for move, place in self.usual.moves.items():
            key = (move.name, move.title, move.owner, place)
            if key not in found and (priced := self._alone(move)):
                found[key] = priced
        if self.other and (priced := self._other_status(self.other)):
            found["status"] = priced
        return sorted(
            found.values(),
            key=lambda one: (one["effect"] == "pays_later", "only_if" in one, one["given_away"] - one["saving"]),
        )

    def _alone(self, move: Move) -> result.PricedMove | None:
        filing = self.usual
        amount = self._most_that_fits(move) if move.fits else filing.search([move], self.cash).best().amounts[0]
        plan = {move: amount}
        gain = filing.saving(plan, filing.standing).total - cost_of(plan)
        if amount < _LEAST_AMOUNT if move.effect == "pays_later" else gain < WORTH_DOING:
            return None
        priced = {**self._step(filing, move, amount), **self._priced(filing, plan), "effect": move.effect}
        priced |= {"only_if": move.only_if} if move.only_if else {}
        priced |= {"note": move.note} | ({} if move.fits else self._least_to_clear(move, amount))
        return cast(result.PricedMove, priced)

    def _most_that_fits(self, move: Move) -> int:
        filing, place = self.usual, self.usual.moves[move]
        most = filing.within_limits({move: filing.search([move], self.cash).room((0,), 0)})[move]

        def is_too_much(amount: int) -> bool:
            after = filing.priced({move: amount})[place]
            cost = cash_tied_up({move: amount}) + after.parts.total - filing.standing[place].parts.total
            return not (move.fits and move.fits(after, amount)) or (self.cash is not None and cost > self.cash)

        if not is_too_much(most):
            return most
        if most < _LEAST_AMOUNT or is_too_much(_LEAST_AMOUNT):
            return 0
        return bisect_left(range(most), True, _LEAST_AMOUNT, key=is_too_much) - 1

    def _least_to_clear(self, move: Move, amount: int) -> dict[str, result.LeastAmount]:
        """For the dearest of the cliffs that the move takes the household back over."""
        filing, own = self.usual, self.usual.moves[move]
        after = filing.priced({move: amount})[own]
        passed = [
            near for place, near in self._near_cliffs if place == own and near.room < 0 <= near.cliff.margin(after)
        ]
        if not passed or move.step > 1:
            return {}
        cliff = max(passed, key=lambda near: near.jump).cliff
        least = last_within(lambda tried: cliff.margin(filing.priced({move: tried})[own]), amount, 0)
        saving = filing.saving({move: least}, filing.standing).total
        return {"least_to_clear": {"cliff": cliff.name, "amount": least, "saving": usd(saving)}}

    def _other_status(self, other: Filing) -> result.PricedMove | None:
        priced = self._priced(other, {})
        if priced["saving"] < WORTH_DOING:
            return None
        note = _ON_SEPARATE_RETURNS
        if (lost := -priced["saving_for_good"]) > 0:
            note = f"Unless the loans are forgiven, it only puts off payments, and costs {dollars(lost)} for good."
        move = {**self._change_of_status(), **priced, "effect": "defers" if lost > 0 else "saves", "note": note}
        return cast(
            result.PricedMove, move | ({"only_if": "A balance of the loans will be forgiven."} if lost > 0 else {})
        )

    def _change_of_status(self) -> result.Step:
        if self.usual.standing[0].household.status == JOINT:
            name, title, action = "file_separately", "Separate returns", "File two separate returns."
            deadline = filing_deadline(self.law.year)
        else:
            name, title, action = "file_jointly", "A joint return", "File one joint return."
            deadline = amending_deadline(self.law.year)  # IRC 6013(b)(2)(A)
        return {"name": name, "title": title, "action": action, "amount": 0, "deadline": deadline.isoformat()}

    def _step(self, filing: Filing, move: Move, amount: int) -> result.Step:
        is_spouses = filing.is_spouses(move)
        step: result.Step = {
            "name": move.name,
            "title": move.title + (" (spouse)" if is_spouses else ""),
            "action": move.action.format(amount=dollars(amount), your="your spouse's" if is_spouses else "your"),
            "amount": amount,
            "deadline": move.deadline.isoformat(),
        }
        if move.owner or is_spouses:
            step["owner"] = "spouse" if is_spouses else "filer"
        if move.lots:
            step["lots"] = [self._lot(lot) for lot in move.lots(amount)]
        return step

    def _lot(self, lot: Lot) -> result.LotUsed:
        used: result.LotUsed = {"holding": lot.place, "value": usd(lot.value), "gain": usd(lot.gain)}
        if lot.security:
            used["symbol"] = lot.security
        return used

    def _priced(self, filing: Filing, plan: Plan) -> dict[str, Any]:
        before = self.usual.standing
        parts, deferred = filing.saving(plan, before), round_dollars(filing.deferred(plan, before))
        if filing is self.usual:
            deferred = min(deferred, max(parts.total, ZERO))
        return {
            "saving": usd(parts.total),
            "saving_parts": {name: usd(amount) for name, amount in parts._asdict().items()},
            "deferred": usd(deferred),
            "given_away": given_away(plan),
            "saving_for_good": usd(parts.total - deferred - given_away(plan)),
            "cash_needed": usd(cash_tied_up(plan) + max(-parts.total, ZERO)),
        } | _households(filing.changed(plan))


def _households(returns: Sequence[HouseholdFacts]) -> dict[str, dict[str, Any]]:
    return {key: facts.as_sent() for key, facts in zip(("household", "spouse_household"), returns, strict=False)}
