"""Forms 8995 and 8995-A: the deduction for qualified business income."""

from decimal import Decimal

from reckonry.engines.household.unit_parts import Business
from reckonry.engines.tax.federal.deductions import Deductions
from reckonry.engines.tax.federal.forms import FORM_1040, FORM_8995, FORM_8995A
from reckonry.engines.tax.federal.line import Step, line
from reckonry.engines.tax.rate_schedule import excess, share_left
from reckonry.law.table import Range
from reckonry.units.money import ZERO

_BUSINESSES = "business_income partnership_income business_loss_carryover rentals_are_a_business"


class BusinessDeduction(Deductions):
    @Step
    def every_business(self) -> list[Business]:
        """Those that were described, and one for each total of profit that they do not account for."""
        unit = self.unit
        totals = [Business(person.self_employment_income, owner=place) for place, person in enumerate(unit.people)]
        totals += [Business(unit.pass_through_income), Business(unit.passive_income, passive=True)]
        businesses = list(unit.businesses)
        for whole in totals:
            parts = [own.profit for own in unit.businesses if (own.owner, own.passive) == (whole.owner, whole.passive)]
            if rest := whole.profit - sum(parts, ZERO):
                businesses.append(whole._replace(profit=rest, service=unit.specified_service_business))
        return businesses

    @Step
    def qualified_incomes(self) -> list[tuple[Business, Decimal]]:
        """Each business's profit, less its share of the deductions that arise from it: 26 CFR 1.199A-3(b)(1)."""
        owners_deductions = self.self_employment_tax_deduction + self.self_employed_health_deduction
        owners_deductions += self.self_employed_retirement_deduction + min(self.tips_deduction, self.business_tips)
        businesses = self.every_business
        owners_profits = sum([own.profit for own in businesses if own.owner is not None and own.profit > ZERO], ZERO)
        owners_profits += sum([person.ministers_pay + person.housing_allowance for person in self.unit.people], ZERO)
        passive_losses = sum([own.profit for own in businesses if own.passive and own.profit < ZERO], ZERO)
        incomes = []
        for business in businesses:
            income = business.profit
            if business.owner is not None and income > ZERO:
                income -= owners_deductions if income == owners_profits else owners_deductions * income / owners_profits
            elif business.passive and income < ZERO:
                income += self.passive_loss_carried_forward * income / passive_losses
            if business.qualified:
                incomes.append((business, income))
        if self.unit.rentals_are_a_business:  # They are one enterprise, and a loss counts once it is allowed.
            rents = self.rental_income + self.rental_sale_loss
            incomes.append((Business(rents, passive=True, property_cost=self.unit.rental_property_cost), rents))
        return incomes

    @line("Qualified business income", "IRC 199A(c)", FORM_8995.line("4"), needs=_BUSINESSES)
    def qualified_business_income(self) -> Decimal:
        """Every business's profit or loss, less the owner's deductions that arise from it and earlier years' losses."""
        return sum([income for _, income in self.qualified_incomes], ZERO) - self.unit.business_loss_carryover

    @line(
        "Taxable income before the business deduction", "IRC 199A(e)(1)", FORM_8995.line("11"), FORM_8995A.line("33"),
        needs=f"{_BUSINESSES} reit_dividends",
    )  # fmt: skip
    def income_before_business_deduction(self) -> Decimal:
        """Adjusted gross income, less every other deduction."""
        main = self.schedule_a_total if self.itemizes else self.standard_deduction + self.charity_without_itemizing
        return excess(self.adjusted_gross_income, main + self.additional_deductions)

    @Step
    def share_free_of_limits(self) -> Decimal:
        """From 1 at the threshold down to 0 where the limits on service businesses and payroll apply in full."""
        table = self.law.deductions.qualified_business_income_deduction
        start = table.threshold[self.status]
        return share_left(
            self.income_before_business_deduction, Range(start, start + table.phase_in_range[self.status])
        )

    @Step
    def counted_incomes(self) -> list[tuple[Business, Decimal, Decimal]]:
        """Each business, the share of it that counts, and that share of its income: IRC 199A(d)(3)."""
        left = self.share_free_of_limits
        return [
            (own, left, income * left) if own.service and left < 1 else (own, Decimal(1), income)
            for own, income in self.qualified_incomes
        ]

    @line(
        "Deduction that the businesses earn", "IRC 199A(b)(2), (3), (d)(3)", FORM_8995.line("5"), FORM_8995A.line("16"),
        needs=_BUSINESSES,
    )  # fmt: skip
    def business_component(self) -> Decimal:
        """A fifth of each business's income, after its share of any losses. Over a threshold of taxable income it is
        held more and more to a share of the business's payroll and property, and a service business's runs out."""
        if not any(income > ZERO for _, income in self.qualified_incomes):
            return ZERO
        table, left = self.law.deductions.qualified_business_income_deduction, self.share_free_of_limits
        incomes = [income for _, _, income in self.counted_incomes]
        profits = sum([income for income in incomes if income > ZERO], ZERO)
        net = excess(sum(incomes, ZERO), self.unit.business_loss_carryover)
        if left == 1:
            return net * table.rate_percent / 100
        deduction, rule = ZERO, table.wage_limit
        for business, share, income in self.counted_incomes:
            if income > ZERO:
                full = (income if net == profits else income * net / profits) * table.rate_percent / 100
                with_property = business.wages_paid * rule.alternative_w2_wages_percent
                with_property += business.property_cost * rule.alternative_property_basis_percent
                limit = max(business.wages_paid * rule.w2_wages_percent, with_property) * share / 100
                deduction += full - excess(full, limit) * (1 - left)
        return deduction

    @line(
        "Business income deduction", "IRC 199A(a), (i)",
        FORM_1040.line("13a", in_2024="13"), FORM_8995.line("15"), FORM_8995A.line("39"),
        needs=f"{_BUSINESSES} reit_dividends",
    )  # fmt: skip
    def business_deduction(self) -> Decimal:
        """What the businesses earn of it and a fifth of REIT dividends, up to a fifth of taxable income without its
        gains and qualified dividends. From 2026, an owner who works in a business gets at least a minimum."""
        if not self.unit.reit_dividends and not any(income > ZERO for _, income in self.qualified_incomes):
            return ZERO
        table = self.law.deductions.qualified_business_income_deduction
        earned = self.business_component + self.entered(self.unit.reit_dividends * table.rate_percent / 100)
        most = excess(self.income_before_business_deduction, self.preferential_income) * table.rate_percent / 100
        active = sum([income for own, _, income in self.counted_incomes if not own.passive], ZERO)
        if active > ZERO and active >= table.minimum_deduction_needs_active_qbi_of:
            return max(min(earned, most), table.minimum_deduction)
        return min(earned, most)

    @Step
    def takes_simple_business_deduction(self) -> bool:
        return bool(self.business_deduction) and self.share_free_of_limits == 1

    @Step
    def takes_limited_business_deduction(self) -> bool:
        return bool(self.business_deduction) and self.share_free_of_limits < 1
