"""What a caller can ask of a return."""

from typing import Annotated, Any

from pydantic import (
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
)

from reckonry.engines.household.filing_status import FilingStatus
from reckonry.toolkit.arguments import Arguments, Choice
from reckonry.toolkit.rule_year import ReturnYear
from reckonry.toolkit.schemas import schema_of_input
from reckonry.tools.household.argument import HouseholdArgument
from reckonry.tools.household.facts import Facts
from reckonry.tools.household.types import GainOrLoss
from reckonry.tools.household.validation import refusal_without_values
from reckonry.tools.tax.prepare_tax_return.totals import TOTALS

_AMOUNTS: dict[str, Any] = {
    name: (GainOrLoss | None, Field(None, description=total.meaning)) for name, total in TOTALS.items()
}


class _Status(Facts):
    filing_status: Choice[FilingStatus] | None = Field(None, description="The status that it was filed under.")


AsFiled: Any = create_model("AsFiled", __base__=_Status, **_AMOUNTS)


def _without_echo(argument: str, kind: Any) -> WrapValidator:
    def validate(given: object, read: ValidatorFunctionWrapHandler) -> object:
        try:
            return read(given)
        except ValidationError as error:
            raise refusal_without_values(error, argument, schema_of_input(kind)) from None

    return WrapValidator(validate)


LineName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
LineNames = Annotated[list[LineName], Field(max_length=10)]


class TaxReturn(Arguments):
    household: HouseholdArgument = Field(
        description="The people, homes and tax documents. paid has property_taxes, charity_cash, medical_expenses, "
        "charity_goods, earlier_state_tax, car_loan_interest, gambling_losses and rent. other_income is one amount. "
        "last_year has total_tax, adjusted_gross_income, short_term_loss, long_term_loss and ira_basis. The rest are "
        "lists. businesses: owner, receipts (left out, the 1099s), expenses, health_insurance, state. rentals: rents, "
        "expenses, depreciation. sales: kind (home, rental, security), acquired, sold, proceeds, basis, selling_costs. "
        "contributions outside payroll: owner, account (trad_ira, roth_ira, hsa, sep_ira, solo_401k, 529), amount. "
        "Estimated payments: amount, date, to (federal or a state)."
    )
    rule_year: ReturnYear = Field(None, description="The tax year. Left out, it is the year that is being filed now.")
    filed: Annotated[AsFiled, _without_echo("filed", AsFiled)] | None = Field(
        None, description="The amounts on a return that was already filed, to check them."
    )
    explain: Annotated[LineNames, _without_echo("explain", LineNames)] | None = Field(
        None, description='Lines whose working is wanted, by name or number: "taxable_income", "Schedule 1 line 13".'
    )
