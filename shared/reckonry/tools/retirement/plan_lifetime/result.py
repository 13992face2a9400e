"""What a lifetime plan answers. Every amount is in whole dollars of today."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from reckonry.engines.planning.plan import LEANER_BY_POINTS
from reckonry.tools.retirement.plan_lifetime.arguments import Unknown


class YearRow(TypedDict):
    """An optional field is left out of a year in which it is 0. Balances are at the year's end."""

    year: int
    age: Annotated[int, Field(description="Of the person who lives longest.")]
    other_age: NotRequired[Annotated[int, Field(description="Of the other person, while they live.")]]
    events: NotRequired[Annotated[str, Field(description="The labels of the events that fall in this year.")]]
    salary: NotRequired[int]
    pension: NotRequired[int]
    social_security: int
    other_income: NotRequired[Annotated[int, Field(description="Taxed income from events, such as rent.")]]
    windfall: NotRequired[Annotated[int, Field(description="With inheritances, and what selling a home leaves.")]]
    taxable_withdrawal: int
    tax_deferred_withdrawal: Annotated[int, Field(description="With the required distribution and any gift.")]
    roth_withdrawal: int
    hsa_withdrawal: NotRequired[int]
    spending: Annotated[int, Field(description="With the costs of events and one-offs.")]
    event_costs: NotRequired[Annotated[int, Field(description="Those costs, which are within spending.")]]
    gift_from_ira: NotRequired[Annotated[int, Field(description="What an IRA pays to charity, free of tax.")]]
    federal_tax: int
    state_tax: int
    payroll_tax: NotRequired[int]
    medicare: int
    health_premium: NotRequired[Annotated[int, Field(description="Marketplace cover, after the credit.")]]
    saved: NotRequired[Annotated[int, Field(description="Own deposits in every account, with income not needed.")]]
    employer_contribution: NotRequired[int]
    shortfall: NotRequired[Annotated[int, Field(description="What was wanted and could not be paid.")]]
    conversion: int
    taxable_income: NotRequired[Annotated[int, Field(description="What the brackets reach, in a year of conversion.")]]
    rmd: NotRequired[int]
    early_withdrawals: NotRequired[Annotated[int, Field(description="What owes the 10% tax, which is in federal_tax.")]]
    premium_credit: NotRequired[int]
    interest: NotRequired[int]
    dividends: NotRequired[int]
    capital_gains: NotRequired[int]
    taxable_balance: int
    tax_deferred_balance: int
    roth_balance: int
    hsa_balance: NotRequired[int]
    total_balance: int


class Percentiles(TypedDict):
    p10: int
    p50: int
    p90: int


class PercentilesByYear(TypedDict):
    p10: list[int]
    p50: list[int]
    p90: list[int]


class Cuts(TypedDict):
    paths_with_a_cut: int
    median_lowest_spending: Annotated[
        int, Field(description="The annual_spending at its lowest, in a middling market.")
    ]
    lowest_spending: Annotated[int, Field(description="The same, in the worst market.")]


class Simulation(TypedDict):
    kind: Literal["historical", "monte_carlo"]
    paths: int
    successes: int
    success_percent: float
    ending_balance: Annotated[Percentiles, Field(description="All accounts, before the heirs' tax.")]
    balance_by_year: Annotated[PercentilesByYear, Field(description="For every year, from the first.")]
    first_shortfall_year: Annotated[int | None, Field(description="On the worst path.")]
    average_real_return_percent: Annotated[float, Field(description="Of the markets tested, after the fee.")]
    failing_start_years: NotRequired[list[int]]
    wrapped_paths: NotRequired[Annotated[int, Field(description="Starts that outrun the record and go on from 1928.")]]
    guardrails: NotRequired[Cuts]


class PlanChange(TypedDict):
    solve_for: Unknown
    value: Annotated[
        int | None, Field(description="Null when none meets the goal. For annual_saving, the taxable_contribution.")
    ]
    people: NotRequired[Annotated[list[int], Field(description="The positions of those who retire at that age.")]]
    total_saving: NotRequired[Annotated[int, Field(description="With their own deposits in other accounts.")]]


class SavingKind(TypedDict):
    contribution: Annotated[int, Field(description="A year, at the same take-home pay.")]
    after_tax_estate: int
    shortfall: int


class RothOrTraditional(TypedDict):
    roth: SavingKind
    traditional: SavingKind
    better: Literal["roth", "traditional"]
    better_at_lower_return: Annotated[
        Literal["roth", "traditional"], Field(description=f"With returns {LEANER_BY_POINTS} points lower.")
    ]
    rate_now_percent: Annotated[int, Field(description="The tax that a pre-tax deposit saves.")]
    rate_later_percent: Annotated[
        int | None, Field(description="All that it costs later, heirs included. Null if either falls short.")
    ]


class AtRetirement(TypedDict):
    year: Annotated[int, Field(description="The first in which someone is retired.")]
    balance: Annotated[int, Field(description="All accounts, at that year's start.")]


class PersonPlanned(TypedDict):
    birth_year: int
    retirement_age: int
    last_year_of_pay: NotRequired[Annotated[int, Field(description="For someone who is paid now.")]]
    claim_age: Annotated[float, Field(description="For Social Security: as given, by default or as optimize chose.")]
    final_age: int
    pia: Annotated[float, Field(description="Social Security a month at full retirement age.")]
    pia_after_stopping_early: NotRequired[
        Annotated[int, Field(description="What a statement's pia falls to. It is used if work stops before 62.")]
    ]


class Step(TypedDict):
    action: Literal["convert", "withdraw", "give", "save", "claim", "set_aside", "keep_income_under"]
    account: NotRequired[Literal["taxable", "tax_deferred", "roth", "hsa"]]
    person: NotRequired[Annotated[int, Field(description="The position of the one whose account or benefit it is.")]]
    amount: int
    text: str


class ThisYear(TypedDict):
    year: int
    conversion: int
    set_aside_for_tax: Annotated[int, Field(description="Income tax beyond what is due on pay alone.")]
    steps: list[Step]


class EventRow(TypedDict):
    label: str
    kind: str
    first_year: int
    last_year: int
    paid: Annotated[int, Field(description="Over all of its years.")]
    received: Annotated[int, Field(description="Over all of its years, before any tax.")]


class Outcome(TypedDict):
    label: str
    retirement_ages: Annotated[str, Field(description="Each person's, since one can follow the other's.")]
    claim_ages: Annotated[str, Field(description="Each person's, since optimize chooses them for each scenario.")]
    solved_value: NotRequired[
        Annotated[int | None, Field(description="Its own answer to solve_for. The other fields are at the plan's.")]
    ]
    funded: bool
    lasts_to_age: int
    success_percent: Annotated[float | None, Field(description="Null when no markets are simulated.")]
    after_tax_estate: int
    poor_market_balance: NotRequired[Annotated[int, Field(description="At the end; 1 market in 10 leaves less.")]]
    lifetime_tax: int
    homes_less_debts: NotRequired[Annotated[int, Field(description="With any home that only another plan sells.")]]
    success_change: NotRequired[Annotated[float, Field(description="In points, against the plan as given.")]]
    estate_change: NotRequired[int]
    tax_change: NotRequired[int]


class LifetimeResult(TypedDict):
    funded: Annotated[bool, Field(description="Whether every year is paid in full at the steady return.")]
    lasts_to_age: Annotated[
        int, Field(description="Of the one who lives longest, in the last year before a shortfall.")
    ]
    lasts_to_age_at_lower_return: NotRequired[
        Annotated[int, Field(description=f"For a funded plan, with returns {LEANER_BY_POINTS} points lower.")]
    ]
    after_tax_estate: int
    lifetime_tax: Annotated[int, Field(description="Federal and state income tax.")]
    lifetime_medicare: int
    lifetime_conversions: int
    gain_from_optimizing: Annotated[int | None, Field(description="Null unless optimize is on.")]
    real_return_percent: Annotated[float, Field(description="The steady return, after inflation.")]
    first_year: int
    starting_balance: Annotated[int, Field(description="All accounts, today.")]
    people: list[PersonPlanned]
    claims_chosen: NotRequired[
        Annotated[list[int], Field(description="The positions of those whose claim_age optimize chose.")]
    ]
    this_year: ThisYear
    simulation: Simulation | None
    solved: NotRequired[Annotated[PlanChange, Field(description="The rest of the result is the plan at this value.")]]
    changes: NotRequired[Annotated[list[PlanChange], Field(description="Any one of these makes the money last.")]]
    roth_or_traditional: NotRequired[RothOrTraditional]
    at_retirement: NotRequired[AtRetirement]
    scenarios: NotRequired[list[Outcome]]
    side_by_side: NotRequired[Annotated[list[Outcome], Field(description="The plan as given, and then the scenarios.")]]
    events: NotRequired[list[EventRow]]
    homes_less_debts: NotRequired[
        Annotated[
            int, Field(description="At the end, and not in the estate: homes that events bought, less all debts.")
        ]
    ]
    costs_met_from_pay: NotRequired[
        Annotated[int, Field(description="The costs of events that are met by living on less of the pay.")]
    ]
    medicaid_years: NotRequired[Annotated[list[int], Field(description="Income is low enough for free public cover.")]]
    state_not_modelled: NotRequired[list[str]]
    years_left_out: NotRequired[Annotated[int, Field(description="Never sent, since every year has its row.")]]
    year_by_year: list[YearRow]
