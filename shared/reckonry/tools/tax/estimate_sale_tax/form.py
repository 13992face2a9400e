"""The page for a sale."""

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.form import Ask, Either, Form, Group, Option, Part, Paste, When

_BUILDING = When("sale.kind", "home", "rental")
_KINDS = {
    "home": "A home",
    "rental": "A rental",
    "security": "Shares or a fund",
    "collectible": "Gold, art or the like",
}
_REASONS = {
    "work": "A job 50 miles farther away",
    "health": "Health",
    "unforeseen": "A death, divorce or the like",
    "other": "Another reason",
}
_ONE_SALE: list[Part] = [
    Ask("sale.kind", "What is sold", choices=_KINDS),
    Ask("sale.acquired", "Bought or inherited on"),
    Ask("sale.sold", "Sold on"),
    Ask("sale.proceeds", "Price"),
    Ask("sale.selling_costs", "Costs of selling", blank="None"),
    Either(
        "How you got it",
        [
            Option("Bought", [Ask("sale.basis", "What it cost", "With improvements.")]),
            Option("Inherited", [Ask("sale.value_at_death", "Its value at the death")]),
            Option(
                "With a late spouse",
                [
                    Ask("sale.basis", "What it cost", "With improvements."),
                    Ask("sale.value_at_death", "Its whole value at the death"),
                ],
            ),
        ],
    ),
    Ask("sale.depreciation", "Depreciation over the years", "Estimated for a rental, if left blank.", when=_BUILDING),
    Ask("sale.months_lived_in", "Months as your home, of the last 60", when=_BUILDING),
    Group(
        "Less common",
        [
            Ask("sale.moved_for", "Why you are moving within two years", choices=_REASONS, when=_BUILDING),
            Ask("sale.months_before_moving_in", "Months owned before you moved in", "From 2009 on.", when=_BUILDING),
            Ask("sale.state", "State that it is in", choices=STATE_NAMES, blank="Your own", when=_BUILDING),
            Ask("sale.owner", "Whose", choices={"filer": "Mine", "spouse": "My spouse's", "joint": "Both of ours"}),
        ],
        folded=True,
    ),
]
_LOTS: list[Part] = [
    Paste(
        "lots",
        "Your lots",
        "The file of lots or cost basis from Fidelity, Schwab or Vanguard, or a sheet of your own.",
        sample="Symbol,Date acquired,Quantity,Market value,Cost basis\nVTI,03/15/2021,100,31000,20500",
    ),
    Ask("cash_needed", "Cash to raise", blank="Sell them all"),
    Ask("cover_tax", "Raise the tax too"),
    Ask("sold_on", "Sold on", blank="Today"),
]

FORM = Form(
    "What tax do I owe if I sell my house, rental or shares?",
    [
        Group(
            "The sale",
            [
                Either(
                    "You are selling",
                    [Option("A home or one holding", _ONE_SALE), Option("Shares, from a list", _LOTS)],
                )
            ],
        ),
    ],
    omitted=["rule_year"],
    related=["plan_equity_compensation", "federal_tax_estimate", "prepare_tax_return"],
)
