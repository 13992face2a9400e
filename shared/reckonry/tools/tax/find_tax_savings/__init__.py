"""Every move that is still open to a household, each priced on the whole return, and the best set of them."""

from typing import cast

from reckonry.engines.household import Household
from reckonry.engines.household.filing_status import JOINT, SEPARATE
from reckonry.law import Law
from reckonry.law.deadlines import filing_deadline
from reckonry.toolkit.errors import InvalidInput, ToolError
from reckonry.toolkit.rule_year import NEWEST_YEAR, OLDEST_YEAR, under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.tools.household.facts import HouseholdFacts
from reckonry.tools.household.reading import read_household
from reckonry.tools.tax.find_tax_savings.arguments import TaxSavings
from reckonry.tools.tax.find_tax_savings.finder import Finder
from reckonry.tools.tax.find_tax_savings.result import Savings
from reckonry.tools.tax.find_tax_savings.summary import summarize
from reckonry.tools.tax.find_tax_savings.unstated import assume_unstated
from reckonry.tools.tax.find_tax_savings.versions import a_year_on, with_lots_added_up
from reckonry.tools.tax.takes_household import reading_of, warn_of_unused

MOST_ENTRIES = 60
"""Documents, businesses, rentals and sales in all. The search reads them some hundreds of times."""
_ENTRIES_IN_A_CALL = 20
_LOTS_IN_A_CALL = 1_000


def run(asked: TaxSavings, call: Call) -> Savings:
    last_year = call.now.year - 1
    is_filing_season = last_year >= OLDEST_YEAR and call.now.date() <= filing_deadline(last_year)
    return under_law(find, years_back=int(is_filing_season))(asked, call)


def find(asked: TaxSavings, law: Law, call: Call) -> Savings:
    read, today = _read(asked, law, call), call.now.date()
    facts = with_lots_added_up(asked.household, law.year)
    finder = Finder(asked, law, today, facts, read)
    answer = cast(Savings, finder.answer(call))
    is_needed = not (call.trial and answer["together"]["moves"])
    if asked.look_ahead and law.year + 1 == today.year <= NEWEST_YEAR and is_needed:
        next_law = law.in_year(today.year)
        if ahead := _a_year_on(facts, finder, next_law):
            answer["year_ahead"] = Finder(asked, next_law, today, *ahead).answer(call)
    assume_unstated(asked, answer, call)
    return answer


def _read(asked: TaxSavings, law: Law, call: Call) -> Household:
    facts = asked.household
    if _entries(facts) > MOST_ENTRIES:
        message = f"household has over {MOST_ENTRIES} documents, businesses, rentals and sales. Add like ones together."
        raise InvalidInput("household.documents", message)
    reading = reading_of(facts, law, call, as_filed=True)
    warn_of_unused(reading, call)
    owners = [loan.owner for loan in asked.student_loans or ()]
    if len(set(owners)) < len(owners):
        raise InvalidInput("student_loans", "student_loans has one borrower twice. Send each person's loans as one.")
    if "spouse" in owners and not reading.household.people[1:]:
        raise InvalidInput("student_loans", "student_loans has a spouse's, so household.spouse needs a birth_date.")
    return reading.household


def _a_year_on(facts: HouseholdFacts, finder: Finder, law: Law) -> tuple[HouseholdFacts, Household] | None:
    """None after a move or a death, when last year's facts are no guide."""
    died = facts.spouse and facts.spouse.died_on
    if (facts.homes or [])[1:] or (died and died.year >= law.year - 1):
        return None
    later = a_year_on(facts, finder.usual.standing[0].bills.taxes)
    if facts.filing_status not in (JOINT, SEPARATE):  # A child may have grown out of giving them a status.
        later = later.model_copy(update={"filing_status": None})
    try:
        return later, read_household(later, law, as_filed=True).household
    except ToolError:
        return None


def weight(asked: TaxSavings) -> int:
    facts = asked.household
    lots = len(asked.holdings or ()) + sum(len(document.get("rows", ())) for document in facts.documents or ())
    return 1 + _entries(facts) // _ENTRIES_IN_A_CALL + lots // _LOTS_IN_A_CALL


def _entries(facts: HouseholdFacts) -> int:
    return sum(len(own or ()) for own in (facts.documents, facts.businesses, facts.rentals, facts.sales))


def _with_every_move() -> dict[str, object]:
    holdings = [{"value": 900 + lot % 300, "basis": 1000, "term": ("long", "short")[lot % 2]} for lot in range(5000)]
    return {
        "household": {
            "filer": {"birth_date": "1980-06-15", "hsa_coverage": "family", "ira_balance": 90000},
            "spouse": {"birth_date": "1982-02-01"},
            "dependents": [{"birth_date": "2020-03-01", "care_expenses": 9000}],
            "homes": [{"state": "NY"}],
            "documents": [
                {"form": "W-2", "box_1": 90000, "box_2": 6000, "box_12": {"D": 3000, "W": 1000}},
                {"form": "W-2", "owner": "spouse", "box_1": 60000, "box_2": 4000, "retirement_plan": True},
                *({"form": "1099-INT", "box_1": 10 + bank} for bank in range(MOST_ENTRIES - 3)),
            ],
            "businesses": [{"receipts": 30000}],
            "paid": {"charity_cash": 9000, "property_taxes": 12000},
        },
        "student_loans": [{"owner": "spouse", "plan": "rap", "balance": 120000}],
        "holdings": holdings,
        "cash_available": 40000,
        "can_change_care_account": True,
    }


TOOL = Tool(
    name="find_tax_savings",
    title="Tax savings",
    description=(
        "Finds what a household can still do to pay less tax, with dollars and deadlines: 401(k), HSA, IRA, gifts, "
        "losses, filing apart, and subsidy or Medicare cliffs. Each move is priced on the whole federal and state "
        "return, with the part that is only put off, and the best set is fitted to the cash available. It looks at one "
        "year at a time: for conversions over many years use plan_lifetime, and to check a filed return use "
        "prepare_tax_return."
    ),
    arguments=TaxSavings,
    result=Savings,
    run=run,
    summarize=summarize,
    example={
        "household": {
            "filer": {"birth_date": "1968-04-12", "hsa_coverage": "self_only"},
            "homes": [{"state": "IL"}],
            "businesses": [{"receipts": 104000, "expenses": 16000}],
            "documents": [{"form": "1095-A", "premium": 11400, "benchmark": 12600}],
            "payments": [{"amount": 20000}],
        },
        "cash_available": 15000,
    },
    costliest=_with_every_move,
    weight=weight,
)
