"""Each state's return for the view, in which any line opens to its working as a federal one does."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from reckonry.engines.household import Household
from reckonry.engines.household.entries import Payment
from reckonry.engines.tax.local.filing import StateAndLocal, resident_levies
from reckonry.engines.tax.local.places import locality_of
from reckonry.engines.tax.states.filing import enter
from reckonry.engines.tax.states.shared_rules import Schedule
from reckonry.engines.tax.states.sheet import BLANK, Sheet
from reckonry.law.states.provision import Provision
from reckonry.toolkit.wording import number
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.origins import in_words
from reckonry.tools.tax.prepare_tax_return.provision_steps import Step, label_on, steps_of
from reckonry.tools.tax.state_results import State
from reckonry.tools.tax.tax_return import ADDED_ON_A_STATE_RETURN
from reckonry.units.money import round_cents, round_dollars, usd

Row = dict[str, Any]

_INCOME = ("income", "subtraction")
_DEDUCTIONS = ("standard_deduction", "itemized_deductions", "deduction", "deduction_taken_back")
_COUNTS = ("dependents", "children_in_care", "eitc_children")
_FEDERAL_LINES = {
    "federal_agi": "adjusted_gross_income",
    "federal_total_income": "total_income",
    "federal_taxable_income": "taxable_income",
    "federal_eitc": "earned_income_credit",
    "federal_standard_deduction": "standard_deduction",
}
_ROUNDED = "Cents are carried, and each line is shown to the dollar."
_AS_A_RESIDENT = "It is first worked out as for a resident all year, on all the income."
_OTHER_STATES = "other_state_credit"


class _Worked(NamedTuple):
    rule: str
    reads: list[Row]
    steps: list[Step]
    citation: str

    def comes_to(self, amount: Decimal) -> bool:
        return bool(self.steps) and round_cents(self.steps[-1][1]) == round_cents(amount)

    def written(self, more: Sequence[Step] = ()) -> Row:
        steps = [f"{words}: {round_cents(amount):,}".removesuffix(".00") for words, amount in (*self.steps, *more)]
        return {"rule": self.rule, "reads": self.reads, "arithmetic": "; ".join(steps), "citation": self.citation}


class StateWorking:
    """`lines` are in the order of the form, with its totals. `workings` has each by name, and what lies behind it."""

    def __init__(self, filed: StateAndLocal, shown: State, household: Household, facts: HouseholdFacts) -> None:
        self._filed, self._code = filed, filed.state.code
        self._provisions = {one.name: one.provision for one in filed.state.state_law.calculations}
        self.workings: dict[str, Row] = {}
        self._explain(filed.state.sheet)
        tax = self._down_to_the_tax(shown)
        rest = [*self._local_tax(shown), *self._payments(shown, household, facts)]
        label = "Refund" if shown["balance_due"] < 0 else "Balance due"
        rule = "The tax, less what was paid."
        self.lines = [*tax, *rest, self._total("balance", label, abs(shown["balance_due"]), [tax[-1], *rest], rule)]

    def _row(self, name: str, label: str, amount: Decimal | float) -> Row:
        return {"name": f"{self._code}.{name}", "label": label, "amount": usd(round_dollars(Decimal(amount)))}

    def _total(self, name: str, label: str, amount: Decimal | float, reads: list[Row], rule: str) -> Row:
        row = self._row(name, label, amount)
        self.workings[row["name"]] = {"rule": rule, "reads": reads}
        return row

    def _down_to_the_tax(self, shown: State) -> list[Row]:
        state = self._filed.state
        parts: list[list[Row]] = [[], [], []]
        for name, label, kind, amount in state.lines:
            part = parts[0 if kind in _INCOME else 1 if kind in _DEDUCTIONS else 2]
            part.append(self._row(name, label, amount if kind in ADDED_ON_A_STATE_RETURN else -amount))
        income, deductions, taxes = parts
        rows = []
        if income:
            rule = f"What the state counts as income, less what it leaves out. {_ROUNDED}"
            before = self._total("state_agi", label_on("state_agi", {}), state.adjusted_gross_income, income, rule)
            rule = f"Income less the deductions, and never below 0. {_ROUNDED}"
            after = self._total(
                "state_taxable_income", "State taxable income", state.taxable_income, [before, *deductions], rule
            )
            rows = [*income, *[before] * (len(income) > 1), *deductions, after]
        rule = f"The tax, less every credit. {_ROUNDED}"
        return [*rows, *taxes, self._total("total", "State tax after credits", shown["income_tax"], taxes, rule)]

    def _local_tax(self, shown: State) -> Iterator[Row]:
        state, local = self._filed
        if not local or not shown["local_tax"]:
            return
        law, unit = state.sheet.law, state.sheet.unit
        place = locality_of(law, state.code, unit.locality, unit.local_rate_percent) if not unit.whereabouts else None
        reads = []
        for at, levy in enumerate(resident_levies(law, state.code, place) if place else ()):
            self._provisions |= {one.name: one.provision for one in levy.calculations}
            sheet = levy.filled_in(state.sheet, state.income_tax)
            for name, own in self._worked(levy.blank(state.sheet, state.income_tax), sheet).items():
                self.workings[f"{self._code}.{at}.{name}"] = own.written()
            for one in sheet.entered:
                if one.line != "worksheet":
                    sign = 1 if one.line in ADDED_ON_A_STATE_RETURN else -1
                    reads.append(self._row(f"{at}.{one.name}", one.label, sign * sheet[one.name]))
        rule = "The local tax, less its credits." if reads else "Each place's tax on what was earned or received there."
        yield self._total("local", f"Local tax: {local.name}", shown["local_tax"], reads, rule)

    def _payments(self, shown: State, household: Household, facts: HouseholdFacts) -> Iterator[Row]:
        kinds = (("Withheld", True, shown["withheld"]), ("Estimated payments", False, shown["estimated_payments"]))
        for label, withheld, amount in kinds:
            paid = [one for one in household.payments if (one.to, one.withheld) == (self._code, withheld)]
            reads = [{"label": _payer(one, facts), "amount": usd(one.amount)} for one in paid]
            if amount:
                yield self._total(label, label, -amount, reads, "What the state and its places were paid.")

    def _explain(self, sheet: Sheet) -> None:
        """Most of a part-year or nonresident return is a share of the one that a resident would file."""
        as_a_resident = self._worked(_before_any_line(sheet.whole), sheet.whole) if sheet.whole else {}
        for name, own in self._worked(_before_any_line(sheet), sheet).items():
            whole = as_a_resident.get(name) if not own.comes_to(sheet[name]) else None
            share = [("This state's part of that", sheet[name])] if not own.comes_to(sheet[name]) else []
            shown = whole._replace(rule=_AS_A_RESIDENT) if whole else own
            self.workings[f"{self._code}.{name}"] = shown.written(share if shown.steps else [])

    def _worked(self, replayed: Sheet, filled: Sheet) -> dict[str, _Worked]:
        """Enters each line again, since a provision reads the running totals as they stood before it."""
        worked = {}
        for provision in filled.entered:
            amount, is_known = filled[provision.name], provision.name != _OTHER_STATES
            steps = steps_of(provision, replayed, self._provisions) if is_known else []
            if provision.line == "credit" and steps and amount == replayed.tax_left < steps[-1][1]:
                steps.append(("No more than the tax that is left", amount))
            reads = list(self._reads(provision, replayed)) if is_known else []
            worked[provision.name] = _Worked(_rule(provision, filled), reads, steps, provision.source)
            enter(replayed, provision, amount)
        return worked

    def _reads(self, provision: Provision, sheet: Sheet) -> Iterator[Row]:
        tested = [test.on for test in (provision.scale, provision.phase_out) if test]
        taxed = ["state_taxable_income"] * isinstance(provision, Schedule)
        summed = (*provision.of, *getattr(provision, "items", ()), *provision.less)
        for name in dict.fromkeys((*taxed, *summed, *tested, *provision.capped_by, *provision.reduced_by)):
            amount = (sheet.household if name in tested else sheet)[name]
            if amount and amount.is_finite():
                shown = usd(amount) if self._is_money(name) else number(round_cents(amount))
                yield {"name": self._behind(name, amount), "label": label_on(name, self._provisions), "amount": shown}

    def _behind(self, name: str, amount: Decimal) -> str | None:
        """The working that it opens to. A running total or a share is not yet the line of its name."""
        sheet = self._filed.state.sheet
        if line := _FEDERAL_LINES.get(name):
            return line if getattr(sheet.federal, line) == amount else None
        return f"{self._code}.{name}" if sheet.get(name) == amount else None

    def _is_money(self, name: str) -> bool:
        own = self._provisions.get(name)
        if own is None:
            return name not in _COUNTS
        if own.amount or own.rule or (own.scale and own.scale.gives == "amount"):
            return True
        return bool(own.of) and not (own.as_percent_of or own.in_steps_of) and self._is_money(own.of[0])


def _payer(payment: Payment, facts: HouseholdFacts) -> str:
    return in_words(payment.origin.partition(".")[0], facts) + (f", for {payment.locality}" if payment.locality else "")


def _before_any_line(sheet: Sheet) -> Sheet:
    blank = sheet.continued()
    blank.update(BLANK)
    vars(blank).pop("_spouses", None)
    return blank


def _rule(provision: Provision, sheet: Sheet) -> str:
    if provision.name == _OTHER_STATES:
        return "The other state's tax on the income that both tax, up to this state's limit on that credit."
    if provision.spouses == "together" or len(sheet.people) == 1:
        return ""
    return f"It is worked out for each spouse, and {'added up' if provision.spouses == 'each' else 'the lesser kept'}."
