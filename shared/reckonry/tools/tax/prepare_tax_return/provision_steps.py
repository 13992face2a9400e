"""One provision of a state's return, step by step. Each is the engine's answer with the later ones left off."""

from decimal import Decimal

from reckonry.engines.tax.rate_schedule import bracket_of
from reckonry.engines.tax.states.provisions import Calculation, Rule, step_value
from reckonry.engines.tax.states.shared_rules import Schedule
from reckonry.engines.tax.states.sheet import Sheet
from reckonry.law.states.provision import Provision
from reckonry.toolkit.labels import label
from reckonry.toolkit.wording import dollars, listed, percent

Step = tuple[str, Decimal]

_IN_ORDER = (
    *("less", "over", "in_steps_of", "as_percent_of", "brackets", "amount", "percent", "percent_from", "scale"),
    *("cap", "phase_out", "capped_by", "reduced_by"),
)
_AS_IT_STANDS = "The whole amount"
_NAMES = {
    "federal_agi": "Federal adjusted gross income",
    "federal_eitc": "Federal earned income credit",
    "eitc_children": "Children for the earned income credit",
    "state_agi": "State income before deductions",
    "state_pay": "Pay that only this state taxes",
    "tax_left": "Tax so far",
    "standard_or_itemized": "Standard or itemized deduction",
    "federal_standard_or_itemized": "Federal standard or itemized deduction",
    "deposits_529": "Put into a 529 plan",
    "this_years_gains": "This year's gains",
    "this_years_gains_or_losses": "This year's gains or losses",
}


def label_on(name: str, provisions: dict[str, Provision]) -> str:
    return provisions[name].label if name in provisions else _NAMES.get(name) or label(name)


def steps_of(provision: Provision, sheet: Sheet, provisions: dict[str, Provision]) -> list[Step]:
    """Those that change the amount. `sheet` stands as it did when the provision was reached."""
    is_a_rule = isinstance(provision, Rule)
    fields = [name for name in _IN_ORDER if getattr(provision, name) not in (None, ())]
    fields = [name for name in fields if name != "brackets" or not is_a_rule]

    def without(later: list[str]) -> Decimal:
        return Calculation(provision.replace(**{name: getattr(Provision, name) for name in later})).amount(sheet)

    amount = without(fields)
    has_base = bool(is_a_rule or provision.of or provision.per)
    steps = [(_base(provision, sheet, amount), amount)] if has_base or not fields else []
    for place, field in enumerate(fields):
        before, amount = amount, without(fields[place + 1 :])
        if amount != before or not (has_base or place):
            steps.append((_words(field, provision, sheet, provisions, before if has_base or place else None), amount))
    return steps[1:] if steps[0][0] == _AS_IT_STANDS and steps[1:] else steps


def _base(provision: Provision, sheet: Sheet, amount: Decimal) -> str:
    if isinstance(provision, Schedule) and amount == provision.tax_on(sheet, sheet.state_taxable_income):
        return _in_brackets(provision, sheet, sheet.state_taxable_income)
    if isinstance(provision, Rule):
        return "At the place's rates" if provision.rule == "LocalRates" else "By the state's own worksheet"
    if provision.per:
        names = {"aged": f"those of {provision.aged_from} or over", "blind": "those who are blind"}
        return f"Counting {listed(names.get(kind, kind) for kind in provision.per)}"
    return "Added up" if sum(bool(sheet[name]) for name in provision.of) > 1 else _AS_IT_STANDS


def _in_brackets(provision: Provision, sheet: Sheet, income: Decimal) -> str:
    assert provision.brackets
    row = bracket_of(provision.brackets[sheet.status], income)
    on_top = f"{percent(row.rate_percent)} of {dollars(income - row.over)}"
    return f"{dollars(row.base_tax)} on the first {dollars(row.over)}, and {on_top}" if row.over else on_top


def _words(field: str, own: Provision, sheet: Sheet, provisions: dict[str, Provision], before: Decimal | None) -> str:
    def named(*names: str) -> str:
        return listed(f"“{label_on(name, provisions)}”" for name in names if sheet[name])

    figure, status = getattr(own, field), sheet.status
    match field:
        case "less" | "reduced_by":
            return f"Less {named(*figure)}"
        case "over":
            return f"The part over {dollars(figure[status])}"
        case "in_steps_of":
            return f"In steps of {dollars(figure[status])}"
        case "as_percent_of":
            return f"As a percent of {dollars(sheet[figure])}"
        case "brackets":
            return _in_brackets(own, sheet, before) if before and own.spouses == "together" else "Through the brackets"
        case "amount":
            return "The amount for this filing status" if before is None else f"At {dollars(figure[status])} each"
        case "percent" | "percent_from":
            return f"At {percent(figure if field == 'percent' else sheet.household[figure])}"
        case "scale":
            value = step_value(figure.steps[status], sheet.household[figure.on])
            said = {"amount": dollars(value), "percent": percent(value), "cap": f"at most {dollars(value)}"}
            return f"By the state's table, {said[figure.gives]}"
        case "phase_out":
            return f"After the phase-out, which starts at {dollars(figure.start[status])}"
        case "capped_by":
            return f"No more than {named(*figure)}"
    return "Held to its limit"
