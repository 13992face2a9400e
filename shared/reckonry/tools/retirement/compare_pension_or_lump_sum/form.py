"""The pension page and its sliders."""

from reckonry.toolkit.form import Ask, Form, Group, Slider, When
from reckonry.tools.retirement.form_parts import SEXES

_OFFER = Group(
    "The offer",
    [
        Ask("offer", "Choice", choices={"pension": "A pension or a lump sum", "annuity": "Buying an annuity"}),
        Ask("monthly_pension", "Payment a month", slider=Slider(200, 6_000)),
        Ask("lump_sum", "Lump sum or price", slider=Slider(25_000, 1_000_000)),
        Ask("start_age", "Age when payments start", blank="Now, or 65 if under 55"),
        Ask("survivor_percent", "Share for a surviving spouse", blank="Half, with a spouse"),
        Ask("cola_percent", "Rise a year"),
    ],
)
_YOU = Group(
    "You",
    [
        Ask("birth_year", "Year of birth"),
        Ask("sex", "Sex", choices=SEXES, blank="Not given"),
        Ask("health", "Health", choices={"good": "Good", "average": "Average", "poor": "Poor"}),
        Ask("spouse_birth_year", "Spouse's year of birth", blank="None"),
        Ask(
            "discount_rate_percent", "What the sum could earn a year", slider=Slider(0, 10, 0.25, label="Return a year")
        ),
    ],
)
_RARE = Group(
    "Less common",
    [
        Ask(
            "lump_sum_paid",
            "The sum changes hands",
            choices={"at_start": "When payments start", "now": "Now"},
            blank="As usual",
        ),
        Ask("spouse_sex", "Spouse's sex", choices=SEXES, blank="The other", when=When("spouse_birth_year")),
    ],
    folded=True,
)

FORM = Form(
    "Should I take the pension or the lump sum?",
    [_OFFER, _YOU, _RARE],
    related=["plan_lifetime", "project_drawdown", "evaluate_claiming_age"],
)
