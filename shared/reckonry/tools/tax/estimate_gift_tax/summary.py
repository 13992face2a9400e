"""The answer in words: who pays, who files, and where that changes."""

from collections.abc import Iterator

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import dollars, listed
from reckonry.tools.tax.estimate_gift_tax.arguments import Giving
from reckonry.tools.tax.estimate_gift_tax.results import Estate, GiftTax

_RECIPIENTS = Table(
    "By recipient",
    "recipients",
    [
        Column("recipient", "Recipient", "text"),
        Column("given", "Given"),
        Column("not_taxable", "Excluded"),
        Column("taxable", "Uses the exemption"),
    ],
)


def _about_gifts(giving: Giving, result: GiftTax) -> str:
    reasons = {recipient["return_needed_for"] for recipient in result["recipients"]}
    each, files = result["annual_exclusion"], "Each giver files" if giving.married else "The giver files"
    free = f"{dollars(each * (1 + giving.married))} a year to each person"
    if tax := result["gift_tax"]:
        return (
            f"The gifts pass the lifetime exemption, so {dollars(tax)} of tax is due from the giver, not the "
            f"recipient. {files} Form 709 by April 15 of the next year."
        )
    verdict = "Nobody owes tax, and the recipient files nothing."
    if "over_exclusion" in reasons:
        is_spread = any(gift.kind == "529" and gift.amount > each * (1 + giving.married) for gift in giving.gifts or ())
        spread = " That is after electing on the form to spread the 529 gift over five years' exclusions."
        return (
            f"{verdict} {files} Form 709 by April 15 of the next year, and {dollars(result['taxable_gifts'])} comes "
            f"off the lifetime exemption. Up to {free} uses none of it, and tax starts only after "
            f"{dollars(result['exemption_left'])} more.{spread * is_spread}"
        )
    if "spread_529" in reasons:
        return (
            f"{verdict} {files} Form 709 to spread the 529 gift over five years. It then uses none of the lifetime "
            "exemption, but takes up the yearly exclusion in those years."
        )
    if "split" in reasons:
        return (
            f"{verdict} Splitting a gift that one spouse made takes Form 709. If each gives up to {dollars(each)} of "
            "their own, no form is needed."
        )
    return f"{verdict} Nor does the giver: a return is needed only above {dollars(each)} a year to one person."


def _about_states(state: str | None, estate: Estate) -> str:
    if "states_that_tax_it" not in estate:
        return ""
    over = {one["state"]: one["over"] for one in estate["states_that_tax_it"]}
    if state is None:
        return f" {listed(STATE_NAMES[code] for code in over)} would tax an estate of this size." if over else ""
    name, heirs = STATE_NAMES[state], estate.get("heirs_pay")
    verdict = f" {name} taxes estates over about {dollars(over[state])}, which this is." if state in over else ""
    if heirs:
        verdict += f" {name} taxes some heirs on what they inherit, by how they are related. {heirs}"
    return verdict or f" {name} does not tax it."


def _about_estate(giving: Giving, result: GiftTax, estate: Estate) -> str:
    left = dollars(result["exemption_left"])
    verdict = f"The estate owes no federal tax, which starts above {left}."
    if estate["tax"]:
        verdict = f"The estate, not its heirs, owes {dollars(estate['tax'])} of federal tax on what is over {left}."
    if estate["must_file"]:
        verdict += " It files Form 706 within nine months."
    return verdict + _about_states(giving.state, estate)


def _caveats(giving: Giving, result: GiftTax) -> Iterator[Caveat]:
    if result["taxable_gifts"]:
        yield Caveat("Shares or property keep the giver's cost, so the recipient is taxed on the whole gain at a sale.")
        yield Caveat("The giver is taken to be a US citizen or resident. Over $100,000 from abroad goes on Form 3520.")
    if estate := result.get("estate"):
        if giving.married and estate["must_file"]:
            yield Caveat("The second exemption passes only if a return is filed for the first spouse's estate.")
        if "states_that_tax_it" not in estate:
            yield Caveat("The states' estate taxes are not held for this year.")
        elif giving.state is None:
            heirs = listed(STATE_NAMES[code] for code in estate["states_that_tax_heirs"])
            yield Caveat(f"{heirs} tax some heirs, whatever the estate's size.", "state")


def _decision(result: GiftTax) -> str:
    if result["tax"]:
        return "tax is due"
    if result["taxable_gifts"] or not result["recipients"]:
        return "no tax is due"
    return "none of the exemption is used" if result["must_file"] else "no return is needed"


def summarize(giving: Giving, result: GiftTax) -> Summary:
    estate, given = result.get("estate"), sum(recipient["given"] for recipient in result["recipients"])
    subjects, verdicts, figures = [], [], []
    if giving.gifts or not estate:
        subjects.append(f"gifts of {dollars(given)}")
        verdicts.append(_about_gifts(giving, result))
        figures.append(Figure("Taxable gifts", dollars(result["taxable_gifts"]), "which use up the exemption"))
    if estate:
        subjects.append(f"an estate of {dollars(giving.estate or 0)}")
        verdicts.append(_about_estate(giving, result, estate))
    whose = "for both" if giving.married else ""
    return Summary(
        f"{' and '.join(subjects).capitalize()}, from {'a married couple' if giving.married else 'one person'}",
        Figure(
            "Federal tax", dollars(result["tax"]), "a return is needed" if result["must_file"] else "with no return"
        ),
        " ".join(verdicts),
        [*figures, Figure("Lifetime exemption left", dollars(result["exemption_left"]), whose)],
        list(_caveats(giving, result)),
        [_RECIPIENTS] if len(result["recipients"]) > 1 else [],
        dollars=result["tax"],
        decision=_decision(result),
    )
