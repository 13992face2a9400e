"""Pensions and withdrawals, with Form 8606: the part of an IRA that has already been taxed."""

from decimal import Decimal

from reckonry.engines.tax.federal.forms import FORM_1040, FORM_8606, FORM_8889, SCHEDULE_1
from reckonry.engines.tax.federal.line import Sheet, Step, line
from reckonry.units.money import ONE, ZERO

_MAY_HAVE_BASIS = "ira_basis ira_contributions ira_deduction"


class RetirementIncome(Sheet):
    basis_added: tuple[Decimal, ...] = (ZERO, ZERO)
    """Each person's nondeductible contributions of this year. Where they matter here, `filing` has settled them."""

    @Step
    def own_ira_withdrawals(self) -> list[Decimal]:
        """What each person took or converted from the traditional IRAs that the law pools: IRC 408(d)(2)."""
        return [own.ira_withdrawals - own.workplace_withdrawals - own.inherited_withdrawals for own in self.unit.people]

    @Step
    def basis_withdrawn(self) -> list[Decimal]:
        recovered = []
        for person, taken, added in zip(self.unit.people, self.own_ira_withdrawals, self.basis_added, strict=False):
            share = min((person.ira_basis + added) / (person.ira_balance + taken), ONE) if taken else ZERO
            recovered.append(self.entered(taken * share))
        return recovered

    @line("IRA withdrawals that were already taxed", "IRC 408(d)(2)", FORM_8606.line("13"), needs=_MAY_HAVE_BASIS)
    def ira_basis_recovered(self) -> Decimal:
        """Each person's withdrawals and conversions, times their basis over those amounts and the year-end balance."""
        return sum(self.basis_withdrawn, ZERO)

    @line("Taxable IRA withdrawals", "IRC 408(d)", FORM_1040.line("4b"), needs="ira_withdrawals")
    def taxable_ira_withdrawals(self) -> Decimal:
        """Withdrawals and Roth conversions, less the part that was already taxed."""
        taken = sum([person.ira_withdrawals - person.workplace_withdrawals for person in self.unit.people], ZERO)
        return taken - self.ira_basis_recovered

    @line(
        "Taxable pensions and annuities",
        "IRC 72, 402(a)",
        FORM_1040.line("5b"),
        needs="pension_income workplace_withdrawals",
    )
    def taxable_pensions(self) -> Decimal:
        """The taxable part of pensions, annuities and withdrawals from workplace plans."""
        return sum([person.pension_income + person.workplace_withdrawals for person in self.unit.people], ZERO)

    @line(
        "HSA withdrawals not spent on medical care", "IRC 223(f)(2)", SCHEDULE_1.line("8f"), FORM_8889.line("16"),
        needs="hsa_withdrawals",
    )  # fmt: skip
    def taxable_hsa_withdrawals(self) -> Decimal:
        """What came out of a health savings account, less medical costs and rollovers."""
        return sum([person.hsa_withdrawals for person in self.unit.people], ZERO)

    @line("Social Security benefits", "IRC 86(d)", FORM_1040.line("6a"), needs="social_security_benefits")
    def social_security_benefits(self) -> Decimal:
        """Box 5 of every Form SSA-1099, and never less than 0."""
        return max(self.unit.social_security_benefits, ZERO)
