"""The claiming age page and its sliders."""

from reckonry.toolkit.form import Ask, Either, Form, Group, Option, Slider, When
from reckonry.tools.retirement.form_parts import (
    BIRTH_DAY,
    BIRTH_MONTH,
    BIRTH_YEAR,
    SEXES,
    STATEMENT_HINT,
    flat_career,
    record_box,
)
from reckonry.tools.tax.form_parts import TAX_YEAR

_FULL_BENEFIT = "Monthly benefit at full retirement age"
_PAY_STILL_TO_COME = Ask("annual_salary", "Salary a year, if you still work")

_LIFE = Ask("life_expectancy", "Age you expect to live to", slider=Slider(70, 105, 1, label="Living to"))

_YOU = Group(
    "About you",
    [
        BIRTH_YEAR,
        Either(
            "Estimate my benefit from",
            [
                Option("My salary", [Ask("annual_salary", "Salary a year", slider=Slider(10_000, 200_000))]),
                Option(
                    "My statement",
                    [
                        Ask("pia", _FULL_BENEFIT, STATEMENT_HINT, slider=Slider(500, 4_500, label="Full benefit")),
                        _PAY_STILL_TO_COME,
                    ],
                ),
                Option("My record", [record_box(), _PAY_STILL_TO_COME]),
            ],
            name="source",
        ),
        Ask("retirement_age", "Age you stop working", blank="Full retirement age", when=When("annual_salary")),
    ],
)
_MARRIED = [
    Ask(
        "spouse_pia",
        "Your spouse's monthly benefit at full retirement age",
        "On their own record. Enter 0 if they have none.",
        slider=Slider(0, 4_500, label="Spouse's benefit"),
    ),
    Ask("spouse_birth_year", "Year your spouse was born", blank="The same year"),
    Ask("spouse_claim_age", "Age your spouse claimed, if they have", blank="Find the best"),
    Ask("spouse_annual_salary", "Your spouse's salary a year, if they still work"),
    Ask(
        "spouse_retirement_age",
        "Age your spouse stops working",
        blank="Full retirement age",
        when=When("spouse_annual_salary"),
    ),
    Ask("sex", "Your sex", "For life expectancy.", choices=SEXES, blank="Not given"),
    Ask("spouse_sex", "Your spouse's sex", choices=SEXES, blank="Not given"),
]
_WIDOWED = [
    Ask(
        "deceased_spouse_pia",
        "Your late spouse's monthly benefit at full retirement age",
        "In today's dollars. Social Security can tell you.",
        slider=Slider(500, 4_500, label="Their full benefit"),
    ),
    Ask("deceased_spouse_birth_year", "Year they were born"),
    Ask(
        "deceased_spouse_claim_age",
        "Age they claimed",
        "If they died after full retirement age without claiming, their age then, up to 70.",
        blank="Never claimed",
    ),
]
_SPOUSE = Group(
    "Your household",
    [Either("I am", [Option("Single", [_LIFE]), Option("Married", _MARRIED), Option("Widowed", [*_WIDOWED, _LIFE])])],
)

FORM = Form(
    "When should I claim Social Security?",
    [
        _YOU,
        _SPOUSE,
        flat_career(When("source", "My salary")),
        Group("Finer details", [BIRTH_MONTH, BIRTH_DAY, TAX_YEAR], folded=True),
    ],
    example={"birth_year": 1970, "annual_salary": 75000},
    related=["plan_lifetime", "plan_retirement_income"],
)
