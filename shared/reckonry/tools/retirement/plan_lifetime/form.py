"""The lifetime plan, as a person is asked for it."""

from reckonry.toolkit.form import MONTHS, Ask, Either, Form, Group, Option, Part, Rows, Slider, Unless, When
from reckonry.tools.retirement.form_parts import record_box
from reckonry.tools.retirement.plan_lifetime.event_form import EVENTS, SCENARIOS
from reckonry.tools.tax.form_parts import LOCAL_RATE, LOCALITY, STATE

_HAS_PENSION = When("pension")
_PAID = Ask("monthly_benefit", "Monthly benefit now", "Before Medicare is taken out.")

_BESIDE_A_HOUSEHOLD = "With a household, add only what tax forms lack, such as balances."

_AT_WORK = [
    Ask("salary", "Pay a year, before tax"),
    Ask(
        "retirement_age",
        "Age to stop work",
        blank="67",
        when=Unless("question", "When I can stop work"),
        slider=Slider(45, 75, 1, label="Stop work at"),
    ),
    Ask("tax_deferred_contribution", "Saved before tax each year"),
    Ask("roth_contribution", "Saved in Roth accounts each year"),
    Ask("employer_contribution", "Added by the employer each year"),
    Ask("hsa_contribution", "Saved in an HSA each year"),
]

_PERSON: list[Part] = [
    Ask("birth_year", "Year of birth"),
    Either("Work", [Option("Working", _AT_WORK), Option("Retired or at home")]),
    Ask("tax_deferred_balance", "In traditional 401(k)s and IRAs"),
    Ask("roth_balance", "In Roth accounts"),
    Either(
        "Social Security",
        [
            Option("From pay"),
            Option("Statement", [Ask("pia", "Monthly benefit at full retirement age")]),
            Option("Paid already", [_PAID, Ask("survivor_benefit", "It is a survivor's benefit", blank="No")]),
            Option("Record", [record_box()]),
        ],
    ),
    Ask(
        "claim_age",
        "Age when Social Security starts",
        blank="Full age",
        slider=Slider(62, 70, 1, label="Claim at"),
    ),
    Ask("pension", "Pension a year"),
    Ask("pension_start_age", "Age when the pension starts", blank="At retirement", when=_HAS_PENSION),
    Ask("pension_follows_inflation", "The pension rises with prices", when=_HAS_PENSION),
    Ask("pension_survivor_percent", "Share that a surviving spouse keeps", blank="50", when=_HAS_PENSION),
    Group(
        "More about this person",
        [
            Ask("final_age", "Plan to age", blank="About 95"),
            Ask("birth_month", "Month of birth", choices=MONTHS),
            Ask("birth_day", "Day of birth", when=When("birth_month")),
            Ask("retirement_month", "First month without pay", choices=MONTHS, blank="The birthday's"),
            Ask(
                "roth_basis",
                "Contributions within the Roth balance",
                "They can come out before 59½.",
                when=When("roth_balance"),
            ),
            Ask("hsa_balance", "In a health savings account"),
        ],
        folded=True,
    ),
]

_QUESTION = Either(
    "Find out",
    [
        Option("Whether the money lasts"),
        Option("How much I can spend", sets={"solve_for": "annual_spending"}),
        Option("When I can stop work", sets={"solve_for": "retirement_age"}),
        Option("How much I must save", sets={"solve_for": "annual_saving"}),
        Option("When I can stop saving", sets={"solve_for": "stop_saving_age"}),
        Option("Roth or traditional", sets={"compare_roth": True}),
    ],
    name="question",
)

FORM = Form(
    "Can we retire?",
    [
        Group(
            "Your question",
            [
                _QUESTION,
                Ask(
                    "annual_spending",
                    "Spending a year in retirement",
                    "In today's dollars, like every amount here. Tax and health premiums are added for you.",
                    when=Unless("question", "How much I can spend"),
                    slider=Slider(20_000, 200_000, label="Spending"),
                ),
                Ask(
                    "spending_now",
                    "Spending a year until then",
                    "Pay that is left over is saved.",
                    blank="What you do not save",
                    when=Unless("question", "How much I must save"),
                ),
                STATE,
                LOCALITY,
                LOCAL_RATE,
            ],
        ),
        Group(
            "Who it is for",
            [
                Rows(
                    "people",
                    "You, and your spouse if you have one",
                    "person",
                    _PERSON,
                    hint=_BESIDE_A_HOUSEHOLD,
                    opens_with=1,
                )
            ],
        ),
        Group(
            "Other savings",
            [
                Ask("taxable_balance", "In brokerage and bank accounts"),
                Ask("taxable_basis", "What those investments cost", blank="60% of that", when=When("taxable_balance")),
                Ask(
                    "taxable_contribution",
                    "Added to them each working year",
                    when=Unless("question", "How much I must save"),
                ),
            ],
        ),
        Group(
            "Choices",
            [
                Ask(
                    "stock_percent",
                    "Share in stocks",
                    "The rest is in bonds.",
                    slider=Slider(0, 100, 5, label="Stocks"),
                ),
                Ask("marketplace_coverage", "I will buy marketplace health cover until Medicare"),
                Ask(
                    "spending_rule",
                    "In poor markets",
                    choices={"steady": "Spend the same", "guardrails": "Cut back, with guardrails"},
                ),
                Ask("spending_floor_percent", "Least share of the spending", when=When("spending_rule", "guardrails")),
                Either(
                    "Roth conversions",
                    [
                        Option("None"),
                        Option("Find the best", sets={"optimize": True}),
                        Option(
                            "My own",
                            [
                                Rows(
                                    "conversions",
                                    "Conversions",
                                    "conversion",
                                    [Ask("year", "Year"), Ask("amount", "Amount")],
                                )
                            ],
                        ),
                    ],
                ),
            ],
        ),
        Group("Compare with", [SCENARIOS], folded=True),
        Group(
            "Homes, debts, care and other events",
            [
                EVENTS,
                Rows(
                    "one_offs",
                    "Other one-off costs and windfalls",
                    "cost",
                    [Ask("year", "Year"), Ask("amount", "Amount", unit="$"), Ask("years", "Years it repeats")],
                    hint="For money that is free of tax, enter a negative amount.",
                ),
            ],
            folded=True,
        ),
        Group(
            "Markets and other assumptions",
            [
                Ask("annual_return_percent", "Steady return a year", "Before inflation.", blank="From history"),
                Ask("fee_percent", "Fund and advice fees a year"),
                Ask("bond_return_percent", "Interest on the bonds", "It is taxed each year in a brokerage account."),
                Ask("inflation_rate_percent", "Inflation a year", blank="From history"),
                Ask("dividend_yield_percent", "Dividend yield of the stocks"),
                Ask(
                    "simulation",
                    "Test against",
                    choices={"historical": "Past markets", "monte_carlo": "Shuffled history", "none": "Nothing"},
                ),
                Ask("paths", "Markets to simulate", when=When("simulation", "monte_carlo")),
                Ask("success_percent", "Share of markets it must last in", when=Unless("simulation", "none")),
                Ask("medicaid", "I would take Medicaid in a year of low income"),
                Ask("social_security_percent", "Share of Social Security to count on"),
                Ask("survivor_spending_percent", "Share of the spending that a survivor needs", blank="About 74"),
                Ask(
                    "stop_saving_age",
                    "Age to stop saving",
                    blank="At retirement",
                    when=Unless("question", "When I can stop saving"),
                ),
                Ask("heirs_tax_rate_percent", "Your heirs' tax rate"),
                Ask(
                    "magi_last_two_years",
                    "Income in each of the last two years",
                    "The older first. It sets Medicare's surcharges.",
                ),
            ],
            folded=True,
        ),
    ],
    omitted=["rule_year", "seed"],
    related=["evaluate_claiming_age", "evaluate_roth_conversion", "project_drawdown"],
)
