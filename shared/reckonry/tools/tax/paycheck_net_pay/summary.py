"""What a paycheck's answer says."""

from decimal import Decimal

from reckonry.engines.household.filing_status import JOINT
from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.state import TERRITORY_NAMES
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, dollars, listed, money, number, percent, whole_dollars
from reckonry.tools.tax.paycheck_net_pay.answer import BonusPay, NetPay
from reckonry.tools.tax.paycheck_net_pay.arguments import Paycheck
from reckonry.tools.tax.place import STATE_TAX, local_caveats

_WORTH_A_WARNING = 500
_HOW_OFTEN = {"weekly": "a week", "biweekly": "every two weeks", "semimonthly": "twice a month", "monthly": "a month"}
_STUB = Table(
    "Pay stub",
    "stub",
    [Column("label", "Line", "text"), Column("per_paycheck", "Each paycheck"), Column("annual", "A year")],
)


def summarize(pay: Paycheck, result: NetPay) -> Summary:
    if pay.household:
        pay = _as_the_household_says(pay, result)
    each = f"{money(result['net_pay'])} {_HOW_OFTEN[pay.pay_frequency]}"
    headline = Figure("Take-home pay", each, _left_out(result))
    verdict = f"You take home {money(result['net_pay'])} of each {money(result['gross_per_paycheck'])} paycheck"
    if gross := result["gross_annual"]:
        verdict += f", or {percent(round(100 * result['net_pay_annual'] / gross))}"
    verdict += "."
    if (with_local := result.get("net_pay_with_common_local_tax")) is not None:
        verdict += f" Most people there also owe a local tax, which at a common rate would leave {money(with_local)}."
    figures = [Figure("A year", money(result["net_pay_annual"]))]
    if pay.pay_frequency != "monthly":
        figures.insert(0, Figure("A month, on average", money(result["net_pay_monthly"])))
    if result["dependent_credit_status"] == "applied":
        figures.append(
            Figure(
                "W-4 credits add to your pay", f"{dollars(result['dependent_credit_annual'])} a year", "already counted"
            )
        )
    figures += _refund_figures(result)
    verdict += _shortfall(result)
    if bonus := result.get("bonus"):
        verdict += f" {_bonus_verdict(bonus)}"
        figures += _bonus_figures(bonus)
    caveats = [*_state_caveats(pay, result), *_federal_caveats(pay, result)]
    watched = {f"{STATE_TAX} withheld in a year": result["state_tax_annual"] or 0}
    return Summary(
        _title(pay), headline, verdict, figures, caveats, [_STUB], dollars=result["net_pay_annual"], watched=watched
    )


def _as_the_household_says(pay: Paycheck, result: NetPay) -> Paycheck:
    homes = pay.household.homes if pay.household else None
    pay = pay.replace(filing_status=result["filing_status"], gross_annual_salary=Decimal(str(result["gross_annual"])))
    for home in homes or ():
        pay = pay.replace(state=home.state, locality=home.locality, local_rate_percent=home.local_rate_percent)
    return pay


def _shortfall(result: NetPay) -> str:
    by_state = {STATE_NAMES[code]: refund for code, refund in result.get("refund_by_state", {}).items()}
    refunds = {"the IRS": result.get("federal_refund", 0)} | (by_state or {"the state": result.get("state_refund", 0)})
    owed = [f"{whole_dollars(-refund)} to {whom}" for whom, refund in refunds.items() if -refund >= _WORTH_A_WARNING]
    return f" Too little is withheld: expect to pay {listed(owed)} when you file." if owed else ""


def _refund_figures(result: NetPay) -> list[Figure]:
    if "federal_refund" not in result:
        return []
    figures = [
        _refund("Federal", result["federal_refund"], result["federal_tax_annual"], result["federal_tax_owed_annual"])
    ]
    if by_state := result.get("refund_by_state"):
        return figures + [
            Figure(_at_filing(STATE_NAMES[code], refund), whole_dollars(abs(refund)))
            for code, refund in by_state.items()
            if refund
        ]
    if result.get("state_tax_owed_annual") or result.get("state_refund"):
        withheld = result["state_tax_annual"] or 0
        figures.append(_refund("State and local", result["state_refund"], withheld, result["state_tax_owed_annual"]))
    return figures


def _refund(whose: str, refund: float, withheld: float, owed: float) -> Figure:
    others = f", {whole_dollars(paid)} is paid in other ways" if (paid := round(refund + owed - withheld)) else ""
    tax = (
        f"the year's tax is {whole_dollars(owed)}"
        if owed >= 0
        else f"credits pay {whole_dollars(-owed)} beyond the tax"
    )
    return Figure(
        _at_filing(whose, refund),
        whole_dollars(abs(refund)),
        f"this pay withholds {whole_dollars(withheld)}{others}, and {tax}",
    )


def _at_filing(whose: str, refund: float) -> str:
    return f"{whose}: likely {'refund' if round(refund) >= 0 else 'to pay when you file'}"


def _left_out(result: NetPay) -> str:
    if result["state_tax_status"] == "not_provided":
        return "before state tax"
    return "before local tax" if "net_pay_with_common_local_tax" in result else ""


def _title(pay: Paycheck) -> str:
    title = f"{dollars(pay.gross)} a year"
    if pay.hourly_rate is not None:
        title = f"{dollars(pay.hourly_rate)} an hour for {number(pay.regular_hours)} hours a week"
        title += f" and {number(pay.overtime_hours_per_week)} of overtime" if pay.overtime_hours_per_week else ""
    if pay.state:
        title += (
            f" in {', '.join(filter(None, [pay.locality, STATE_NAMES.get(pay.state) or TERRITORY_NAMES[pay.state]]))}"
        )
    if pay.work_state or pay.work_locality:
        title += f", working in {pay.work_locality or STATE_NAMES[pay.work_state or '']}"
    if pay.pre_tax_401k_percent:
        title += f", with {percent(pay.pre_tax_401k_percent)} to a 401(k)"
    elif pay.pre_tax_401k_annual:
        title += f", with {dollars(pay.pre_tax_401k_annual)} a year to a 401(k)"
    return f"{title}, {pay.status.replace('_', ' ')}, in {count(pay.periods, 'paycheck')}"


def _bonus_verdict(bonus: BonusPay) -> str:
    lead, due = f"Of the {dollars(bonus['amount'])} bonus you take home {money(bonus['net'])}", bonus["due_at_filing"]
    if abs(due) < 1:
        return f"{lead}, and what is withheld covers its federal tax."
    return f"{lead}, and {f'owe {money(due)} more' if due > 0 else f'get {money(-due)} back'} in federal tax."


def _bonus_figures(bonus: BonusPay) -> list[Figure]:
    figures = [
        Figure("Federal tax withheld from the bonus", money(bonus["federal_withheld"])),
        Figure("Federal tax that it really adds", money(bonus["federal_tax_added"])),
        Figure("Social Security and Medicare on it", money(bonus["fica_tax"])),
    ]
    if deferred := bonus.get("deferred"):
        figures.append(Figure("Into your 401(k) from it", money(deferred)))
    if bonus["state_tax"] is not None:
        taken = money(bonus["state_tax"] + bonus["state_contributions"])
        added = (
            f"it really adds {money(added_tax)} of their income tax" if (added_tax := bonus["state_tax_added"]) else ""
        )
        figures.append(Figure("State and local taxes withheld from it", taken, added))
    return figures


def _state_caveats(pay: Paycheck, result: NetPay) -> list[Caveat]:
    if result["state_tax_status"] == "user_supplied":
        return [Caveat(result["state_tax_notes"])]
    if pay.state in TERRITORY_NAMES:
        text = "A territory's own tax is not included, and its residents often owe it in place of the federal tax."
        return [Caveat(text, "state_local_tax_annual")]
    if pay.state is None:
        return [Caveat("State and local taxes are not included. Name the state to add them.", "state")]
    caveats = [
        *local_caveats(pay.state, pay.locality, pay.local_rate_percent, pay.gross),
        Caveat(result["state_tax_notes"]),
    ]
    if (refunded := result.get("state_credits_refunded")) and "state_refund" not in result:
        caveats.append(Caveat(f"State and local credits should also pay you {money(refunded)} when you file."))
    return [*caveats, *map(Caveat, result["not_modelled"])]


def _federal_caveats(pay: Paycheck, result: NetPay) -> list[Caveat]:
    caveats = []
    if pay.status == JOINT and not (pay.multiple_jobs or pay.has_corrected_w4 or pay.household):
        text = "This W-4 suits a spouse with no job. If they have one, the W-4 planner gives each job's entries."
        caveats.append(Caveat(text, tool="plan_withholding"))
    if result["dependent_credit_status"] == "over_income_limit":
        caveats.append(Caveat("No credit for dependents is taken, as the pay is over the limit in step 3 of the W-4."))
    if result["dependents_reading_note"]:
        caveats.append(Caveat("The dependents were counted as children under 17.", "children_under_17"))
    if "bonus" in result and "deferred" in result["bonus"]:
        text = "Your 401(k) percent is taken from the bonus too. If your plan spares bonuses, give it in dollars."
        caveats.append(Caveat(text, "pre_tax_401k_annual"))
    elif pay.bonus and pay.pre_tax_401k_annual:
        text = "Nothing goes into the 401(k) from the bonus. If your plan takes a share of it, give that as a percent."
        caveats.append(Caveat(text, "pre_tax_401k_percent"))
    if "fica_tax_first_paycheck" in result:
        first, last = money(result["fica_tax_first_paycheck"]), money(result["fica_tax_last_paycheck"])
        text = (
            f"Social Security and Medicare are the year's average: {first} in the first paycheck, {last} in the last."
        )
        caveats.append(Caveat(text))
    return caveats
