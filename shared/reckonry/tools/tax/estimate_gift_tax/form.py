"""The gift tax page and its sliders."""

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.form import Ask, Form, Group, Rows, Slider, When

_KINDS = {
    "cash": "Money or property",
    "tuition": "Tuition, paid to the school",
    "medical": "Medical bills, paid to the provider",
    "529": "Into a 529 plan",
    "spouse": "To a spouse who is a citizen",
    "noncitizen_spouse": "To a spouse who is not",
    "charity": "To a charity",
}
_GIFTS = Group(
    "This year's gifts",
    [
        Rows(
            "gifts",
            "Gifts",
            "gift",
            [
                Ask("recipient", "To"),
                Ask("amount", "Amount", unit="$", slider=Slider(0, 250_000)),
                Ask("kind", "Kind", choices=_KINDS),
            ],
        ),
        Ask("married", "The givers are a married couple"),
    ],
)
_ESTATE = Group(
    "The estate",
    [
        Ask("estate", "All that is left at death", "After debts, and with life insurance.", blank="Optional", unit="$"),
        Ask(
            "left_to_spouse_or_charity", "Of that, to a spouse or charity", blank="None", unit="$", when=When("estate")
        ),
        Ask("state", "State lived in", choices=STATE_NAMES, blank="Any", when=When("estate")),
    ],
)
_RARE = Group(
    "Less common",
    [
        Ask("earlier_taxable_gifts", "Taxable gifts in earlier years", unit="$"),
        Ask("late_spouses_exemption", "Exemption from a late spouse", blank="None", unit="$"),
        Ask("rule_year", "Year of the gifts", blank="This year"),
    ],
    folded=True,
)

FORM = Form(
    "Is a gift or an estate taxed, and who files?",
    [_GIFTS, _ESTATE, _RARE],
    related=["plan_inherited_ira", "project_education_savings"],
)
