"""The paycheck's page and sliders."""

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.form import Ask, Either, Form, Group, Option, Slider, When
from reckonry.tools.tax.form_parts import FILING_STATUS, LOCAL_RATE, LOCALITY, PAY_FREQUENCY, STATE, TAX_YEAR

_BY_THE_HOUR = [
    Ask("hourly_rate", "Pay an hour", unit="$", slider=Slider(7, 100, 1)),
    Ask("hours_per_week", "Hours a week", blank="40", slider=Slider(5, 40, 1)),
    Ask("overtime_hours_per_week", "Overtime hours a week", "Paid at time and a half."),
]
_PAY = Group(
    "Your pay",
    [
        Either(
            "You earn",
            [
                Option("A salary", [Ask("gross_annual_salary", "Salary a year", slider=Slider(20_000, 300_000))]),
                Option("By the hour", _BY_THE_HOUR),
            ],
        ),
        PAY_FREQUENCY,
        Ask("bonus", "Bonus this year", slider=Slider(0, 50_000, label="Bonus")),
    ],
)
_YOU = Group(
    "About you",
    [
        FILING_STATUS,
        STATE,
        LOCALITY,
        Ask("children_under_17", "Children under 17", "At the year's end."),
        Ask("other_dependents", "Other dependents"),
    ],
)
_DEDUCTIONS = Group(
    "Taken from your pay",
    [
        Either(
            "401(k) before tax, as",
            [
                Option(
                    "A percent", [Ask("pre_tax_401k_percent", "Share of pay", slider=Slider(0, 25, 1, label="401(k)"))]
                ),
                Option(
                    "Dollars",
                    [
                        Ask(
                            "pre_tax_401k_annual",
                            "401(k) a year",
                            slider=Slider(0, 24_500, 500, when=When("pre_tax_401k_annual")),
                        )
                    ],
                ),
            ],
            may_be_empty=True,
        ),
        Ask("pre_tax_cafeteria_annual", "Health premiums and FSA a year"),
        Ask("hsa_annual", "Health savings account a year", slider=Slider(0, 8_500, 250, label="HSA a year")),
        Ask("post_tax_deductions_annual", "Taken after tax a year", "Such as a Roth 401(k) or union dues."),
    ],
)
_W4 = Group(
    "The rest of your W-4",
    [
        Ask(
            "multiple_jobs", "The box in step 2 is ticked", "Leave it empty with the W-4 planner's amounts.", blank="No"
        ),
        Ask("w4_credits", "Step 3, total credits", "If it is not the usual amount for your dependents."),
        Ask("w4_other_income", "Step 4(a), other income a year"),
        Ask("w4_deductions", "Step 4(b), deductions a year"),
        Ask("extra_withholding_per_paycheck", "Step 4(c), extra from each paycheck"),
    ],
    folded=True,
)
_COMMUTE = Group(
    "If you work somewhere else",
    [Ask("work_state", "State you work in", choices=STATE_NAMES), Ask("work_locality", "City or county you work in")],
    folded=True,
    when=When("state"),
)
_STATE_W4 = Group(
    "Your state's own W-4",
    [
        Ask("state_allowances", "Allowances or exemptions", blank="As its worksheet gives"),
        Ask("state_withholding_percent", "Percent chosen on Form A-4", blank="2", when=When("state", "AZ")),
        Ask("state_extra_withholding", "Extra from each paycheck"),
        Ask("state_certificate.code", "Status or code", blank="As for my filing status"),
        Ask(
            "state_certificate.additional_allowances",
            "Allowances on its second line",
            when=When("state", "CA", "IL", "IN", "VA"),
        ),
        Ask("state_certificate.exemption_amount", "Exemption in dollars", when=When("state", "CO", "MS")),
        Ask("state_certificate.credit_amount", "Allowances in dollars", when=When("state", "IA")),
        Ask("state_certificate.exempt", "I claimed to be exempt", blank="No"),
    ],
    folded=True,
    when=When("state"),
)
_RARE = Group(
    "Less common",
    [
        Ask("birth_year", "Year you were born", "From age 50 you may put more in a 401(k)."),
        LOCAL_RATE,
        Ask("state_local_tax_annual", "Your own state and local tax a year", "To use in place of ours."),
        TAX_YEAR,
    ],
    folded=True,
)

FORM = Form(
    "What will my take-home pay be?",
    [_PAY, _YOU, _DEDUCTIONS, _W4, _STATE_W4, _COMMUTE, _RARE],
    omitted=["dependents"],
    related=["plan_withholding", "federal_tax_estimate", "check_contribution_eligibility"],
)
