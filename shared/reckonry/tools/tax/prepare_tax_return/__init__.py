"""The return as it would be filed, from a household's documents."""

from typing import Any, cast

from reckonry.engines.household import Household
from reckonry.engines.household.dependents import Standing
from reckonry.engines.household.filing_status import HEAD_OF_HOUSEHOLD
from reckonry.engines.tax.federal.forms import NEWEST_FORMS
from reckonry.engines.tax.state_balances import state_balances
from reckonry.law import Law
from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Call, Tool
from reckonry.tools.household.broker_rows import LOTS_IN_A_CALL
from reckonry.tools.household.carryovers import carryovers
from reckonry.tools.household.reading import read_household
from reckonry.tools.household.status import taxes_of
from reckonry.tools.tax.must_file import filing
from reckonry.tools.tax.prepare_tax_return.arguments import TaxReturn
from reckonry.tools.tax.prepare_tax_return.gaps import gaps
from reckonry.tools.tax.prepare_tax_return.lines import lines_named, lines_with_working
from reckonry.tools.tax.prepare_tax_return.result import Claim, Federal, PreparedReturn
from reckonry.tools.tax.prepare_tax_return.schedule_eic import schedule_eic
from reckonry.tools.tax.prepare_tax_return.summary import summarize
from reckonry.tools.tax.prepare_tax_return.totals import TOTALS
from reckonry.tools.tax.state_results import state_results
from reckonry.tools.tax.state_unstated import declare_for_documents
from reckonry.tools.tax.takes_household import reading_of
from reckonry.tools.tax.tax_return import not_deducted
from reckonry.units.money import round_dollars, usd


def prepare(asked: TaxReturn, law: Law, call: Call) -> PreparedReturn:
    facts = asked.household
    reading = reading_of(facts, law, call, as_filed=True)
    household = reading.household
    taxes = taxes_of(law, household)
    filed = taxes.federal
    explained = lines_named(asked.explain or [], law.year)
    federal = {
        "filing_status": household.status,
        "why_this_status": reading.why_this_status,
        "itemizes": filed.itemizes,
    }
    result: PreparedReturn = {
        "rule_year": law.year,
        "federal": cast(Federal, federal | {key: usd(getattr(filed, total.line)) for key, total in TOTALS.items()}),
        "filing": filing(filed, facts),
        "states": state_results(state_balances(law, household, taxes), taxes, round_dollars) if taxes.state else {},
        "dependents": [_claim(law, household, place, own) for place, own in enumerate(reading.standings)],
        "lines": [] if call.trial else lines_with_working(filed, explained, reading, facts),
        "line_numbers_of": min(law.year, NEWEST_FORMS),
        "not_deducted": not_deducted(filed),
        "carryovers": carryovers(taxes),
        "not_handled": [
            {"fact": f"household.{path}", "what": what, "advice": advice, "could_move_the_balance": moves}
            for path, what, advice, moves in (*reading.unused, *gaps(household, taxes))
        ],
    }
    if filed.earned_income_credit and (children := schedule_eic(law, reading)):
        result["schedule_eic"] = children
    if not call.trial:
        declare_for_documents(facts, household, taxes, call)
    if asked.filed and not call.trial:
        from reckonry.tools.tax.prepare_tax_return.differences import differences

        result["differences"] = differences(dict(asked.filed), filed, reading, facts)
    return result


def _claim(law: Law, household: Household, place: int, standing: Standing) -> Claim:
    person = household.dependents[place]
    counts = {
        "the child tax credit": standing.child_credit,
        "the credit for other dependents": standing.claimed and not standing.child_credit,
        "the earned income credit": standing.earned_income_credit and person.has_ssn,
        "the care credit": standing.care_credit,
        "head of household": standing.head_of_household and household.status == HEAD_OF_HOUSEHOLD,
    }
    claim: Claim = {
        "dependent": place,
        "age": law.year - (person.birth_year or law.year),
        "claimed": standing.claimed,
        "counts_for": [name for name, holds in counts.items() if holds],
    }
    if not standing.claimed:
        claim["why_not_claimed"] = standing.why_not_claimed
    return claim


def weight(asked: TaxReturn) -> int:
    return 1 + sum(len(document.get("rows", ())) for document in asked.household.documents or ()) // LOTS_IN_A_CALL


def every_lines_working(asked: TaxReturn, result: PreparedReturn) -> dict[str, Any]:
    """For the view, in which any line opens. The balance goes first, since most lines lie behind it."""
    from reckonry.tools.tax.prepare_tax_return.state_working import StateWorking

    law = Law(result["rule_year"])
    reading = read_household(asked.household, law, as_filed=True)
    names = ["balance_due", *(line["name"] for line in result["lines"])]
    taxes = taxes_of(law, reading.household)
    lines = lines_with_working(taxes.federal, names, reading, asked.household)
    kept = ("rule", "arithmetic", "reads", "citation")
    working = {line["name"]: {key: line.get(key) for key in kept} for line in lines if "rule" in line}
    states = {}
    for filed in taxes.every_state:
        if (shown := result["states"].get(filed.state.code)) and (shown["lines"] or shown["balance_due"]):
            own = StateWorking(filed, shown, reading.household, asked.household)
            states[shown["name"]] = own.lines
            working |= own.workings
    return {"working": working, "states": states}


def _many_lots() -> dict[str, object]:
    rows = "".join(
        f"01/{1 + lot % 28}/2024,06/{1 + lot % 28}/2026,{1000 + lot}.25,{900 + lot}.50\n" for lot in range(5000)
    )
    documents = [{"form": "W-2", "box_1": 1000 + job, "box_2": 100} for job in range(199)]
    return {
        "rule_year": 2026,
        "explain": ["balance_due"],
        "household": {
            "filer": {"birth_date": "1985-06-15"},
            "homes": [{"state": "CA"}],
            "documents": [*documents, {"form": "1099-B", "rows": f"Acquired,Sold,Proceeds,Cost basis\n{rows}"}],
        },
    }


TOOL = Tool(
    name="prepare_tax_return",
    title="Tax return",
    description=(
        "Works out the federal and state returns, to the dollar, from W-2s, 1099s and other forms. Copy each box as "
        "printed: it decides the filing status, dependents and credits, explains any line, and checks a filed return. "
        "It files nothing and reads no scans. Send no names or ID numbers. For a quick figure from totals, or a "
        "what-if, use federal_tax_estimate."
    ),
    arguments=TaxReturn,
    result=PreparedReturn,
    run=under_law(prepare, years_back=1),
    summarize=summarize,
    example={
        "household": {
            "filer": {"birth_date": "1988-04-12"},
            "dependents": [{"birth_date": "2019-09-30"}],
            "homes": [{"state": "IL"}],
            "documents": [
                {"form": "W-2", "box_1": 82000, "box_2": 7100, "states": [{"state": "IL", "withheld": 3900}]},
                {"form": "1099-INT", "box_1": 412.18},
            ],
        }
    },
    series=every_lines_working,
    series_is_costly=True,
    costliest=_many_lots,
    weight=weight,
    common=(
        "rule_year",
        "explain",
        "household.filer.birth_date",
        "household.spouse.birth_date",
        "household.dependents.birth_date",
        "household.homes.state",
        "household.documents.form",
        "household.documents.owner",
    ),
)
