"""The public `household` argument: facts as a caller holds them, before any judgement."""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, create_model, model_validator

from reckonry.engines.household.entries import FEDERAL
from reckonry.engines.household.filing_status import FilingStatus
from reckonry.engines.household.members import Relationship, Supporter
from reckonry.engines.household.sales import SaleKind
from reckonry.engines.tax.states.loading import held_tables
from reckonry.law.states.names import state_family
from reckonry.toolkit.arguments import Arguments, Choice, Money, Range
from reckonry.toolkit.containers import read_container
from reckonry.toolkit.errors import InvalidInput
from reckonry.toolkit.rule_year import BirthYear
from reckonry.toolkit.state import State, state_code
from reckonry.tools.household.days import SHORT_TEXT, Day
from reckonry.tools.household.documents import AnyDocument
from reckonry.tools.household.identity import without_identity
from reckonry.tools.household.inputs import FlatFacts, inputs_of
from reckonry.tools.household.types import GainOrLoss, Holder, Months, PlaceName, Spouse

MOST_DOCUMENTS = 200

Account = Literal["trad_ira", "roth_ira", "hsa", "sep_ira", "solo_401k", "529"]
_OWNER = "Whose it is. Left out, it is the filer's."


def _fact(description: str, **rules: Any) -> Any:
    return Field(None, description=description, **rules)


def _payee(typed: object) -> str:
    text = str(typed).strip()
    return FEDERAL if text.lower() in (FEDERAL, "irs", "us", "fed") else state_code(text)


def _unless_denied(typed: object) -> object:
    return None if typed is False or str(typed).lower() in ("no", "false", "never") else typed


class Facts(Arguments):
    model_config = ConfigDict(serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _anonymous(cls, given: object) -> object:
        given = read_container("object", given)
        return without_identity(given) if isinstance(given, dict) else given


class Born(Facts):
    birth_date: Day | None = _fact("This or birth_year is required.")
    birth_year: BirthYear | None = _fact("The year of birth, if the date is not known.")

    @property
    def year_born(self) -> int | None:
        return self.birth_date.year if self.birth_date else self.birth_year


class Adult(Born):
    blind: bool | None = _fact("Whether they are blind.")
    disabled: bool | None = _fact("Whether they are permanently and totally disabled.")
    student: bool | None = _fact("Whether they were a full-time student in five months of the year.")
    claimed_as_dependent: bool | None = _fact("Whether someone else can claim them as a dependent.")
    has_ssn: bool | None = _fact("Send false if they have no Social Security number that is valid for work.")
    educator_expenses: Money | None = _fact("What a schoolteacher spent on the classroom.")
    hsa_coverage: Choice[Literal["self_only", "family"]] | None = _fact("Whom their HSA's health plan covers.")
    hsa_months: Months | None = _fact("The months in which that plan covered them. Left out, it is 12.")
    ira_balance: Money | None = _fact("What all their traditional IRAs held at the year's end.")
    disability_income: Money | None = _fact("The part of their wages that was a disability pension.")


class Partner(Adult):
    lived_apart: Annotated[Choice[Literal["last_six_months", "all_year"]] | None, BeforeValidator(_unless_denied)] = (
        _fact("For how long the spouses lived apart, if they did.")
    )
    itemizes: bool | None = _fact("Whether the spouse itemizes on a separate return.")
    died_on: Day | None = _fact("The day on which the spouse died.")


class Relative(Born):
    relationship: Choice[Relationship] | None = _fact("What they are to the filer. Left out, they are a child.")
    months_at_home: Months | None = _fact("The months that they lived with the filer, or away at school. Left out, 12.")
    student: bool | None = _fact("Whether they were a full-time student in five months of the year.")
    disabled: bool | None = _fact("Whether they are permanently and totally disabled.")
    needs_care: bool | None = _fact("Whether they are unable to care for themselves.")
    has_ssn: bool | None = _fact("Send false if they have no Social Security number that is valid for work.")
    has_tin: bool | None = _fact("Send false if they have no taxpayer number of any kind.")
    gross_income: Money | None = _fact("Their own taxable income for the year, before any deduction.")
    support_from: Choice[Supporter] | None = _fact("Who provides over half of their support. Left out, the filer does.")
    claim_released: bool | None = _fact("Whether the filer released the claim to the other parent.")
    claim_received: bool | None = _fact("Whether the parent with whom they live released the claim to the filer.")
    care_expenses: Money | None = _fact("What their care cost so that the filer could work, with what benefits paid.")


class Residence(Facts):
    state: State = Field(description="The state's postal code or name.")
    locality: PlaceName | None = _fact("The city or county, for local income tax.")
    local_rate_percent: Annotated[Decimal, Range(0, 20)] | None = _fact("The rate of a locality that is not held.")
    moved_in: Day | None = _fact("The day of the move, on each home but the first.", alias="from")


class Trade(Facts):
    owner: Holder | None = _fact(_OWNER)
    receipts: Money | None = _fact("All that the business took in. Left out, it is the owner's 1099-NECs and 1099-Ks.")
    expenses: Money | None = _fact("All of its deductible expenses, with any wages and depreciation.")
    service: bool | None = _fact("Whether it is in health, law, consulting, finance or the like.")
    wages_paid: Money | None = _fact("The part of the expenses that was W-2 wages.")
    property_cost: Money | None = _fact("What the buildings and equipment that it still depreciates cost.")
    health_insurance: Money | None = _fact("The owner's health premiums, other than those on a 1095-A.")
    state: State | None = _fact("The state in which the work was done, if it is not the home state.")


class Rental(Facts):
    owner: Holder | None = _fact("Whose it is. Left out, spouses own it together.")
    rents: Money | None = _fact("The rents received in the year.")
    expenses: Money | None = _fact("Its expenses, with interest and property tax but without depreciation.")
    depreciation: Money | None = _fact("The depreciation for this year alone.")
    building_cost: Money | None = _fact("What the building cost without its land, in place of depreciation.")
    placed_in_service: Day | None = _fact("The day on which it was first offered for rent, with building_cost.")
    suspended_loss: Money | None = _fact("Its losses that earlier years did not allow.")
    sold: bool | None = _fact("Whether this is the rental that sales lists as sold.")
    state: State | None = _fact("The state in which it lies, if it is not the home state.")


class Disposal(Facts):
    kind: Choice[SaleKind] = Field(description="The kind of thing that was sold.")
    owner: Holder | None = _fact("Whose it was. Left out, spouses owned it together.")
    acquired: Day = Field(description="The day on which it was bought or inherited.")
    sold: Day = Field(description="The day on which it was sold.")
    proceeds: Money = Field(description="The price, before the costs of selling.")
    basis: Money | None = _fact("Its cost with improvements, before depreciation. This or value_at_death is required.")
    value_at_death: Money | None = _fact(
        "Its whole value at the death. Send it alone for what was inherited, and with basis for what was owned with a "
        "late spouse."
    )
    selling_costs: Money | None = _fact("Commissions and other costs of selling.")
    depreciation: Money | None = _fact("All the depreciation that was allowed over the years.")
    months_lived_in: Annotated[int, Range(0, 60)] | None = _fact("For how many of the last 60 months it was the home.")
    months_before_moving_in: Annotated[int, Range(0, 600)] | None = _fact(
        "For how many months from 2009 on it was a rental or a second home before it became the main home."
    )
    moved_for: Choice[Literal["work", "health", "unforeseen", "other"]] | None = _fact(
        "Why a home is sold within two years: a job 50 miles farther, health, or an event such as a death or divorce."
    )
    state: State | None = _fact("The state in which a building lies, if it is not the home state.")


class Contribution(Facts):
    owner: Spouse | None = _fact(_OWNER)
    account: Choice[Account] = Field(description="The kind of account.")
    amount: Money = Field(description="What was put in for this tax year.")


class EstimatedPayment(Facts):
    to: Annotated[str, PlainValidator(_payee), SHORT_TEXT] | None = _fact(
        "Who was paid: federal, or a state. Left out, it is federal."
    )
    date: Day | None = _fact("The day on which it was paid. Left out, it was paid in four parts, each on time.")
    amount: Money = Field(description="The amount that was paid.")


class LastYear(Facts):
    total_tax: Money | None = _fact("Last year's federal tax after credits, for the underpayment penalty.")
    adjusted_gross_income: GainOrLoss | None = _fact("Last year's adjusted gross income.")
    short_term_loss: Money | None = _fact("The short-term capital loss carried into this year.")
    long_term_loss: Money | None = _fact("The long-term capital loss carried into this year.")
    charity_carryover: Money | None = _fact("Gifts to charity carried into this year.")
    charity_shares_carryover: Money | None = _fact("The part of those gifts that was of shares.")
    ira_basis: Money | None = _fact("The filer's nondeductible IRA contributions, from Form 8606 line 14.")
    spouse_ira_basis: Money | None = _fact("The spouse's nondeductible IRA contributions.")
    minimum_tax_credit: Money | None = _fact("The minimum tax credit carried into this year.")
    suspended_loss: Money | None = _fact("Rental losses carried into this year, beyond those that rentals list.")
    passive_loss: Money | None = _fact("Losses carried into this year from K-1s in which the owner took no part.")
    business_loss: Money | None = _fact("The qualified business loss carried into this year, from Form 8995.")
    dependent_care_carryover: Money | None = _fact("Last year's care benefits that were used in the grace period.")
    state_tax: Money | None = _fact("Last year's state income tax, for the state's estimated payments.")


class ParentsReturn(Facts):
    filing_status: Choice[FilingStatus] = Field(description="The parents' filing status.")
    taxable_income: Money = Field(description="The parents' taxable income.")
    preferential_income: Money | None = _fact("The part of it that is qualified dividends and long-term gains.")


PAID_KINDS = {mark.paid: mark.kind for mark in inputs_of(FlatFacts).values() if mark.paid} | {
    "gambling_losses": "gambling_losses",
    "sales_taxes": "sales_taxes",
    "earlier_state_tax": "state_income_taxes_paid",
    "charity_goods": "charity_shares",  # Like shares, they count only on Schedule A.
}
"""The kind of entry that each key of `paid` becomes."""


class _OnlyOnAReturn(Facts):
    gambling_losses: Money | None = _fact("Gambling losses, which are itemized up to the winnings.")
    sales_taxes: Money | None = _fact("Sales tax paid, from receipts, in place of the IRS's table.")
    earlier_state_tax: Money | None = _fact("An earlier year's state or local income tax that was paid in this year.")
    charity_goods: Money | None = _fact("What the clothes and other used goods given to charity would have sold for.")


_PAID: dict[str, Any] = {
    mark.paid: (Money | None, _fact(FlatFacts.model_fields[name].description or ""))
    for name, mark in inputs_of(FlatFacts).items()
    if mark.paid
}
Paid: Any = create_model("Paid", __base__=_OnlyOnAReturn, **_PAID)


def _taxes_wages(state: str) -> bool:
    return bool(held_tables(state, state_family(state).years[-1])[0].taxes_wages)


class HouseholdFacts(Facts):
    filing_status: Choice[FilingStatus] | None = _fact("Left out, it is the cheapest that the facts allow.")
    filer: Adult = Field(description="The person whose return it is.")
    spouse: Partner | None = _fact("The filer's spouse, who needs a date of birth only on a joint return.")
    dependents: list[Relative] | None = _fact("Those whom the filer supports or houses.", max_length=20)
    homes: list[Residence] | None = _fact("Where they lived, in order. Left out, it is federal only.", max_length=6)
    documents: list[AnyDocument] | None = _fact(
        "Each tax form, with its boxes as printed under box_1, box_2a and so on, state and local boxes too. For "
        "several states send states, each with state, income and withheld. After a move, any may have received, a "
        "date. A W-2's box_12 maps each code to its amount, and its box 13 is retirement_plan. A 1099-R has ira, and "
        "may have converted, rolled_over, to_charity or, with box_9b, annuity_start. A 1099-B has term, box_1d and "
        "box_1e, or CSV text in rows. A 1099-K may have personal, the part that is no business's. A 1095-A has "
        "premium, benchmark and advance, for the year or in months with month. A 1098-T may have student (filer, "
        "spouse or a dependent's index) and other_expenses. A K-1 has entity (partnership or s_corporation), and may "
        "have passive, service, wages_paid and property_cost.",
        max_length=MOST_DOCUMENTS,
    )
    businesses: list[Trade] | None = _fact("Each business that is reported on Schedule C.", max_length=20)
    rentals: list[Rental] | None = _fact(
        "Each home that is rented out, but not one's own if let for under 15 days, which is free of tax.", max_length=50
    )
    rentals_are_a_business: bool | None = _fact(FlatFacts.model_fields["rentals_are_a_business"].description or "")
    sales: list[Disposal] | None = _fact("What was sold and is on no 1099-B.", max_length=MOST_DOCUMENTS)
    contributions: list[Contribution] | None = _fact("What was saved outside payroll.", max_length=40)
    paid: Paid | None = _fact("What was paid in the year and is on no document.")
    other_income: Money | None = _fact("Ordinary income that no form or business holds.")
    payments: list[EstimatedPayment] | None = _fact("Estimated tax payments for the year.", max_length=60)
    last_year: LastYear | None = _fact("What last year's return hands on. A return's carryovers are ready to send.")
    parents: ParentsReturn | None = _fact("The parents' return, for a child or student who owes the kiddie tax.")

    @model_validator(mode="after")
    def _with_each_lines_state(self) -> Self:
        """A line that names no state is that of the only one that was lived in, if it has a tax to withhold."""
        lived_in = {home.state for home in self.homes or ()}
        for place, document in enumerate(self.documents or ()):
            for line, row in enumerate(document.get("states", ())):
                if "state" in row:
                    continue
                if len(lived_in) != 1 or len(document["states"]) > 1 or not _taxes_wages(*lived_in):
                    path = f"household.documents[{place}].states[{line}].state"
                    raise InvalidInput(path, f"{path} is required here. Send the state that is printed on the form.")
                row["state"] = next(iter(lived_in))
        return self

    def as_sent(self) -> dict[str, Any]:
        """In the public form, tidied and without identity: what an answer may give back."""
        return self.model_dump(mode="json", exclude_none=True)

    def changed(self, **keys: Any) -> Self:
        """With some top-level keys replaced, each given as a caller would send it."""
        return self.model_validate(self.as_sent() | keys)

    def adding(self, **lists: list[dict[str, Any]]) -> Self:
        """With more entries in some lists: `adding(contributions=[{"account": "hsa", "amount": 500}])`."""
        sent = self.as_sent()
        return self.model_validate(sent | {key: [*sent.get(key, ()), *more] for key, more in lists.items()})
