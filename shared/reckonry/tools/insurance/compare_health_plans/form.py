"""The health plan page and its sliders."""

from reckonry.toolkit.form import Ask, Either, Form, Group, Option, Rows, Slider, When
from reckonry.tools.tax.form_parts import FILING_STATUS, STATE

_FAMILY = When("coverage", "family")
_PLANS = Rows(
    "plans",
    "Plans",
    "plan",
    [
        Ask("label", "Name"),
        Ask("premium_monthly", "Your premium a month"),
        Ask("deductible", "Deductible"),
        Ask("coinsurance_percent", "Your share after that"),
        Ask("out_of_pocket_max", "Out-of-pocket maximum"),
        Ask("copays", "Copays a year", blank="None"),
        Ask("individual_deductible", "Deductible for one person", blank="None", when=_FAMILY),
        Ask("individual_out_of_pocket_max", "Maximum for one person", blank="None", when=_FAMILY),
        Ask("hsa", "Allows an HSA", blank="No"),
        Ask("employer_hsa", "Employer's HSA deposit a year", blank="None", when=When("hsa")),
    ],
    hint="One plan alone shows what you owe on a bill.",
)
_CARE = Group(
    "Your care",
    [
        Ask(
            "coverage",
            "Covering",
            choices={"self_only": "Only me", "family": "My family"},
        ),
        Ask(
            "expected_costs",
            "Medical bills a year",
            "Before the plan pays.",
            slider=Slider(0, 30_000, label="Bills a year"),
        ),
    ],
)
_TAX = Either(
    "Work it out from",
    [
        Option("My income", [Ask("annual_income", "Pay a year", slider=Slider(20_000, 300_000)), FILING_STATUS, STATE]),
        Option(
            "My tax rate",
            [Ask("tax_rate_percent", "Tax on your last dollar", "With payroll and state tax.", blank="25")],
        ),
    ],
)
_RARE = Group(
    "Less common",
    [
        Ask("already_paid", "Already paid this year", "For one plan and one bill.", blank="Nothing"),
        Ask("hsa_contribution", "Your own HSA deposit a year", blank="What the bills take"),
        Ask("highest_person_percent", "One person's share of the bills", blank="70", when=_FAMILY),
        Ask("through_employer", "The plans are through an employer"),
    ],
    folded=True,
)

FORM = Form(
    "Which health plan costs me least?",
    [_CARE, Group("The plans", [_PLANS]), Group("Your tax", [_TAX]), _RARE],
    omitted=["rule_year"],
    related=["estimate_health_subsidy", "check_contribution_eligibility", "paycheck_net_pay"],
)
