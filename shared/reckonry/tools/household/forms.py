"""Every box of every form that a household may send."""

from decimal import Decimal
from typing import Annotated, Final, Literal

from reckonry.toolkit.arguments import Choice, Range, Share
from reckonry.toolkit.state import State
from reckonry.tools.household import boxes
from reckonry.tools.household.boxes import IDLE, READ, UNHANDLED, WITHHELD, Box, Form, Tick
from reckonry.tools.household.days import Day
from reckonry.tools.household.rows import Lots, PolicyMonths, Term
from reckonry.tools.household.types import GainOrLoss
from reckonry.units.money import MAX_MONEY

Count = Annotated[Decimal, Range(0, MAX_MONEY)]
MonthsOfCover = Annotated[int, Range(1, 12)]
Age = Annotated[int, Range(0, 120)]
Entity = Choice[Literal["partnership", "s_corporation"]]


def _boxes(numbers: str) -> frozenset[str]:
    return frozenset(f"box_{number}" for number in numbers.split())


def _as_states(**numbers: int | str) -> dict[str, str]:
    return {f"box_{number}": key for key, number in numbers.items()}


_FEDERAL_TAX = Box("Federal income tax withheld.", WITHHELD)
_FOREIGN_TAX = Box("Foreign tax paid.", "foreign_tax_paid")
_CASH_TIPS = Box("Cash tips within the payments, from 2026.", "business_tips")
_OCCUPATIONS = Box("The tipped occupation codes, from 2026. Tips under 000 are not deducted.", READ, boxes.Occupations)

_W2 = Form(
    {
        "box_1": Box("Wages, tips and other compensation."),
        "box_2": _FEDERAL_TAX,
        "box_3": Box("Social Security wages. Boxes 3 to 6, if left out, follow from boxes 1 and 12."),
        "box_4": Box("Social Security tax withheld."),
        "box_5": Box("Medicare wages and tips."),
        "box_6": Box("Medicare tax withheld."),
        "box_7": Box("Social Security tips."),
        "box_8": Box("Allocated tips.", UNHANDLED),
        "box_10": Box("Dependent care benefits.", "dependent_care_benefits"),
        "box_11": Box("Payments from nonqualified plans, which box 1 already holds.", IDLE),
        "box_12": Box('Each code with its amount, as {"D": 6000}.', READ, boxes.Box12),
        "box_14": Box('Each item with its amount, as {"CA SDI": 980}.', READ, boxes.Box14),
        "box_14b": _OCCUPATIONS,
        "retirement_plan": Box("Whether box 13 has Retirement plan ticked.", READ, Tick),
        "minister": Box("Whether it is a minister's pay, with no exemption on Form 4361.", READ, Tick),
        "statutory_employee": Box("Whether box 13 has Statutory employee ticked.", READ, Tick),
        "qualified_tips": Box("The tips within box 1, for 2025, which has no code for them."),
        "overtime_premium": Box("The half in time and a half, for 2025, which has no code for it."),
        "work_state": Box("The state of the employer's office, where the states listed do not say.", READ, State),
        "remote_percent": Box("The percent of working days that were worked at home.", READ, Share),
    },
    _as_states(state=15, income=16, withheld=17, local_income=18, local_withheld=19, locality=20),
    _boxes("9") | {"third_party_sick_pay"},
    {"box_14a": "box_14"},
)

_1099_R = Form(
    {
        "box_1": Box("Gross distribution."),
        "box_2a": Box("Taxable amount. A 0 is not the same as a blank box."),
        "box_3": Box("Capital gain within box 2a.", IDLE),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Employee or Roth contributions, or insurance premiums."),
        "box_6": Box("Net unrealized appreciation in the employer's securities."),
        "box_7": Box("The distribution code or codes, as 7 or 1B.", READ, boxes.DistributionCode),
        "box_8": Box("Other: the value of an annuity contract.", IDLE),
        "box_9b": Box("Total employee contributions."),
        "box_10": Box("The amount from a Roth rollover of the last five years.", UNHANDLED),
        "ira": Box("Whether IRA/SEP/SIMPLE is ticked.", READ, Tick),
        "rolled_over": Box("The part that was put into another plan or traditional IRA within 60 days."),
        "converted": Box("The part that went into a Roth account."),
        "to_charity": Box("The part that an IRA paid straight to a charity."),
        "exception_amount": Box("The part of an early withdrawal that an exception frees from the 10% tax."),
        "annuity_start": Box(
            "The day on which the pension began, to work out its tax-free part from box 9b.", READ, Day
        ),
        "survivor_age": Box(
            "The age then of whoever has the pension next, or 0 if nobody does. Left out, it is a spouse's.", READ, Age
        ),
        "payer": Box(
            "The sort of plan: private, federal, military, railroad, or the code of the state whose plan it is.",
            READ,
            boxes.Payer,
        ),
    },
    _as_states(withheld=14, state=15, income=16, local_withheld=17, locality=18, local_income=19),
    _boxes("2b 7c 7d 8b 9a 11 12 13"),
    {"box_7a": "box_7", "box_7b": "ira", "box_8a": "box_8", "ira_sep_simple": "ira"},
    dict.fromkeys(("rolled_over", "converted", "to_charity", "exception_amount"), "box_1"),
)

_SSA_1099 = Form(
    {
        "box_3": Box("Benefits paid."),
        "box_4": Box("Benefits repaid."),
        "box_5": Box("Net benefits, which may be negative.", READ, GainOrLoss),
        "box_6": _FEDERAL_TAX,
        "medicare_premiums": Box("Medicare premiums that were taken out of the benefits.", "medical_expenses"),
    },
    dropped=_boxes("1 2 7 8"),
)

_1099_INT = Form(
    {
        "box_1": Box("Interest income."),
        "box_2": Box("Early withdrawal penalty.", "savings_penalty"),
        "box_3": Box("Interest on US savings bonds and Treasuries."),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Investment expenses.", IDLE),
        "box_6": _FOREIGN_TAX,
        "box_8": Box("Tax-exempt interest.", "tax_exempt_interest"),
        "box_9": Box("Private activity bond interest within box 8.", "private_activity_interest"),
        "box_10": Box("Market discount.", "interest"),
        "box_11": Box("Bond premium.", "-interest"),
        "box_12": Box("Bond premium on Treasuries.", "-treasury_interest"),
        "box_13": Box("Bond premium on tax-exempt bonds.", "-tax_exempt_interest"),
        "from_other_states": Box("The part of box 8 from other states' bonds.", "other_state_bond_interest"),
    },
    _as_states(state=15, withheld=17),
    _boxes("7 14 16"),
    parts={"from_other_states": "box_8"},
)

_1099_OID = Form(
    {
        "box_1": Box("Original issue discount.", "interest"),
        "box_2": Box("Other periodic interest.", "interest"),
        "box_3": Box("Early withdrawal penalty.", "savings_penalty"),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Market discount.", "interest"),
        "box_6": Box("Acquisition premium.", UNHANDLED),
        "box_8": Box("Discount on Treasuries, as on TIPS.", "treasury_interest"),
        "box_9": Box("Investment expenses.", IDLE),
        "box_10": Box("Bond premium.", UNHANDLED),
        "box_11": Box("Tax-exempt discount.", "tax_exempt_interest"),
    },
    _as_states(state=12, withheld=14),
    _boxes("7 13"),
)

_1099_DIV = Form(
    {
        "box_1a": Box("Total ordinary dividends, which include the qualified."),
        "box_1b": Box("Qualified dividends."),
        "box_2a": Box("Total capital gain distributions.", "long_term_capital_gains"),
        "box_2b": Box("Unrecaptured section 1250 gain.", "unrecaptured_gain"),
        "box_2c": Box("Section 1202 gain.", UNHANDLED),
        "box_2d": Box("Collectibles gain.", "collectibles_gain"),
        "box_2e": Box("Section 897 ordinary dividends.", IDLE),
        "box_2f": Box("Section 897 capital gain.", IDLE),
        "box_3": Box("Nondividend distributions.", IDLE),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Section 199A dividends.", "reit_dividends"),
        "box_6": Box("Investment expenses.", IDLE),
        "box_7": _FOREIGN_TAX,
        "box_9": Box("Cash liquidation distributions.", UNHANDLED),
        "box_10": Box("Noncash liquidation distributions.", UNHANDLED),
        "box_12": Box("Exempt-interest dividends.", "tax_exempt_interest"),
        "box_13": Box("Private activity bond interest within box 12.", "private_activity_interest"),
        "from_other_states": Box("The part of box 12 from other states' bonds.", "other_state_bond_interest"),
    },
    _as_states(state=14, withheld=16),
    _boxes("8 11 15"),
    parts={"from_other_states": "box_12"},
)

_1099_B = Form(
    {
        "box_1b": Box("The date acquired, or various.", READ, boxes.Acquired),
        "box_1c": Box("The date sold.", READ, Day),
        "term": Box("Whether the gain is short or long term, in place of the dates.", READ, Term),
        "box_1d": Box("Proceeds.", READ, GainOrLoss),
        "box_1e": Box("Cost or other basis."),
        "box_1f": Box("Accrued market discount."),
        "box_1g": Box("Wash sale loss disallowed."),
        "collectible": Box("Whether box 3 has Collectibles ticked.", READ, Tick),
        "box_4": _FEDERAL_TAX,
        "box_11": Box("The total profit or loss on section 1256 contracts.", READ, GainOrLoss),
        "box_13": Box("Bartering.", UNHANDLED),
        "rows": Box("Many lots, as a list or as the text of a broker's CSV file.", READ, Lots),
    },
    _as_states(state=14, withheld=16),
    _boxes("1a 5 6 7 8 9 10 12 15"),
    {"box_2": "term", "box_3": "collectible"},
)

_1099_DA = Form(
    {
        "box_1d": Box("The date acquired, or various.", READ, boxes.Acquired),
        "box_1e": Box("The date sold.", READ, Day),
        "term": Box("Whether the gain is short or long term, in place of the dates.", READ, Term),
        "box_1f": Box("Proceeds."),
        "box_1g": Box("Cost or other basis, from one's own records if the box is blank."),
        "box_1h": Box("Accrued market discount."),
        "box_1i": Box("Wash sale loss disallowed."),
        "box_4": _FEDERAL_TAX,
    },
    _as_states(state=14, withheld=16),
    _boxes("1a 1b 1c 2 3a 3b 5 7 8 9 10 11a 11b 11c 12a 12b 13 15"),
    {"box_6": "term"},
)

_1099_C = Form(
    {
        "box_2": Box("The personal debt that was discharged. A business's belongs in its receipts instead."),
        "box_3": Box("Interest within box 2.", IDLE),
        "box_6": Box("The event's code. A is bankruptcy.", READ, boxes.DebtCode),
        "box_7": Box("The value of property that the lender took, which counts as sold.", UNHANDLED),
        "excluded": Box("The part that is not taxed, as when debts were that much more than all that one owned."),
    },
    dropped=_boxes("1 4 5"),
    parts={"excluded": "box_2"},
)

_1099_G = Form(
    {
        "box_1": Box("Unemployment compensation.", "unemployment_compensation"),
        "box_2": Box("A refund of state or local income tax."),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Trade adjustment assistance.", "other_income"),
        "box_6": Box("Taxable grants.", "other_income"),
        "box_7": Box("Agriculture payments.", UNHANDLED),
        "box_9": Box("Market gain.", UNHANDLED),
        "box_10": Box("Family leave benefits, from 2026.", "other_income"),
        "taxable_refund": Box("The part of box 2 that lowered that year's tax as an itemized deduction."),
    },
    {**_as_states(state="10a", withheld=11), **_as_states(state="11a", withheld=12)},
    _boxes("3 8 10b 11b"),
    parts={"taxable_refund": "box_2"},
)

_1099_NEC = Form(
    {
        "box_1": Box("Nonemployee compensation."),
        "box_1b": _CASH_TIPS,
        "box_1c": _OCCUPATIONS,
        "box_1d": Box("Overtime compensation, from 2026.", UNHANDLED),
        "box_3": Box("Excess golden parachute payments.", UNHANDLED),
        "box_4": _FEDERAL_TAX,
    },
    _as_states(withheld=5, state=6, income=7),
    _boxes("2"),
    {"box_1a": "box_1"},
)

_1099_MISC = Form(
    {
        "box_1": Box("Rents."),
        "box_2": Box("Royalties."),
        "box_3": Box("Other income.", "other_income"),
        "box_4": _FEDERAL_TAX,
        "box_5": Box("Fishing boat proceeds."),
        "box_6": Box("Medical and health care payments."),
        "box_8": Box("Substitute payments in place of dividends or interest.", "other_income"),
        "box_9": Box("Crop insurance proceeds.", UNHANDLED),
        "box_10": Box("Gross proceeds paid to an attorney.", UNHANDLED),
        "box_11": Box("Fish purchased for resale."),
        "box_12": Box("Section 409A deferrals.", IDLE),
        "box_13a": _CASH_TIPS,
        "box_13b": _OCCUPATIONS,
        "box_14": Box("Excess golden parachute payments, or from 2026 overtime.", UNHANDLED),
        "box_15": Box("Nonqualified deferred compensation.", UNHANDLED),
    },
    _as_states(withheld=16, state=17, income=18),
    _boxes("7 13") | {"fatca"},
)

_1099_K = Form(
    {
        "box_1a": Box("The gross amount of payments."),
        "box_1b": Box("Payments with no card present.", IDLE),
        "box_1c": _CASH_TIPS,
        "box_1d": _OCCUPATIONS,
        "box_4": _FEDERAL_TAX,
        "personal": Box("The part that is no business's: gifts, repayments, and one's own things sold at a loss."),
    },
    _as_states(state=6, withheld=8),
    _boxes("2 3 5a 5b 5c 5d 5e 5f 5g 5h 5i 5j 5k 5l 7"),
    parts={"personal": "box_1a"},
)

_1099_SA = Form(
    {
        "box_1": Box("Gross distribution."),
        "box_2": Box("Earnings on excess contributions.", "other_income"),
        "box_3": Box("The distribution code.", READ, boxes.HsaCode),
        "box_4": Box("The value on the date of death.", UNHANDLED),
        "medical_expenses": Box("The part that paid for medical care. Left out, it is all of it."),
        "rolled_over": Box("The part that was put into another HSA."),
    },
    dropped=_boxes("5"),
    parts=dict.fromkeys(("medical_expenses", "rolled_over"), "box_1"),
)

_W2_G = Form(
    {
        "box_1": Box("Reportable winnings.", "gambling_winnings"),
        "box_4": _FEDERAL_TAX,
        "box_7": Box("Winnings from identical wagers.", "gambling_winnings"),
    },
    _as_states(state=13, income=14, withheld=15, local_income=16, local_withheld=17, locality=18),
    _boxes("2 3 5 6 8 9 10 11 12"),
)

_1095_A = Form(
    {
        "months": Box("Each month's line of Part III.", READ, PolicyMonths),
        "premium": Box("The year's enrollment premiums, column A, when every month is alike."),
        "benchmark": Box("The year's second lowest cost silver plan premiums, column B."),
        "advance": Box("The year's advance payments of the credit, column C."),
        "months_covered": Box("How many months those three amounts are for. Left out, it is 12.", READ, MonthsOfCover),
    },
    dropped=_boxes("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"),
    other_names={"box_33a": "premium", "box_33b": "benchmark", "box_33c": "advance"},
)

_1098 = Form(
    {
        "box_1": Box("Mortgage interest.", "mortgage_interest"),
        "box_2": Box("Outstanding principal."),
        "box_3": Box("The date on which the mortgage began.", READ, Day),
        "box_4": Box("A refund of overpaid interest.", UNHANDLED),
        "box_5": Box("Mortgage insurance premiums.", "mortgage_insurance"),
        "box_6": Box("Points paid on buying the main home.", "mortgage_interest"),
        "box_10": Box("Other, which is usually property tax paid from escrow."),
        "box_11": Box("The date on which this lender took the mortgage over.", READ, Day),
        "replaces_another": Box("Whether this loan, or lender, took the place of another one listed.", READ, Tick),
    },
    dropped=_boxes("7 8 9"),
)

_1098_T = Form(
    {
        "box_1": Box("Payments received for tuition and related expenses."),
        "box_4": Box("Adjustments made for an earlier year.", UNHANDLED),
        "box_5": Box("Scholarships or grants."),
        "box_6": Box("Adjustments to an earlier year's scholarships.", UNHANDLED),
        "box_8": Box("Whether the student was enrolled at least half time.", READ, Tick),
        "box_10": Box("An insurer's refund of tuition."),
        "student": Box("Who studied: filer, spouse, or a dependent's place in the list, from 0.", READ, boxes.Student),
        "graduate": Box("Whether box 9, graduate student, is ticked.", READ, Tick),
        "years_claimed": Box(
            "The earlier years for which this student had the American opportunity credit.",
            READ,
            Annotated[int, Range(0, 10)],
        ),
        "other_expenses": Box("Books and supplies for the course, which box 1 leaves out."),
    },
    dropped=_boxes("2 3 7"),
    other_names={"box_9": "graduate"},
)

_3921 = Form(
    {
        "box_1": Box("The date on which the option was granted.", IDLE, Day),
        "box_2": Box("The date on which it was exercised.", READ, Day),
        "box_3": Box("The exercise price of a share."),
        "box_4": Box("A share's value on that date."),
        "box_5": Box("The number of shares.", READ, Count),
        "shares_sold": Box("How many of them were sold in the same year.", READ, Count),
    },
    dropped=_boxes("6"),
    parts={"shares_sold": "box_5"},
)

_3922 = Form(
    {
        "box_1": Box("The date on which the option was granted.", IDLE, Day),
        "box_2": Box("The date on which it was exercised.", IDLE, Day),
        "box_3": Box("A share's value at the grant.", IDLE),
        "box_4": Box("A share's value at the exercise.", IDLE),
        "box_5": Box("The price paid for a share.", IDLE),
        "box_6": Box("The number of shares.", IDLE, Count),
        "box_7": Box("The date on which title passed.", IDLE, Day),
        "box_8": Box("A share's price as if bought on the date of the grant.", IDLE),
    }
)

K1_BOXES: Final = {
    "partnership": {
        "box_4a": ("guaranteed payments for services", READ),
        "box_4b": ("guaranteed payments for capital", "other_investment_income"),
        "box_4c": ("total guaranteed payments", READ),
        "box_5": ("interest", "interest"),
        "box_6a": ("ordinary dividends", "other_investment_income"),
        "box_6b": ("qualified dividends", "qualified_dividends"),
        "box_7": ("royalties", "royalties"),
        "box_8": ("short-term gain", "short_term_capital_gains"),
        "box_9a": ("long-term gain", "long_term_capital_gains"),
        "box_9b": ("collectibles gain", "collectibles_gain"),
        "box_9c": ("unrecaptured section 1250 gain", "unrecaptured_gain"),
        "box_10": ("section 1231 gain", "rental_sale_gain"),
        "box_12": ("the section 179 deduction", READ),
        "box_14": ("self-employment earnings, code A", READ),
        "box_19": ("distributions", IDLE),
        "box_21": ("foreign taxes", "foreign_tax_paid"),
        **{f"box_{number}": ("other items", UNHANDLED) for number in ("3", "6c", 11, 13, 15, 17, 18, 20)},
    },
    "s_corporation": {
        "box_4": ("interest", "interest"),
        "box_5a": ("ordinary dividends", "other_investment_income"),
        "box_5b": ("qualified dividends", "qualified_dividends"),
        "box_6": ("royalties", "royalties"),
        "box_7": ("short-term gain", "short_term_capital_gains"),
        "box_8a": ("long-term gain", "long_term_capital_gains"),
        "box_8b": ("collectibles gain", "collectibles_gain"),
        "box_8c": ("unrecaptured section 1250 gain", "unrecaptured_gain"),
        "box_9": ("section 1231 gain", "rental_sale_gain"),
        "box_11": ("the section 179 deduction", READ),
        **{f"box_{number}": ("other items", UNHANDLED) for number in (3, 10, 12, 13, 15, 16, 17)},
    },
}
"""The two kinds of Schedule K-1 number their boxes alike only as far as box 2."""

_FIRST_CODED_BOX = 10
# Gross receipts, distributions, nondeductible costs, and pointers to the statement that gives wages_paid.
_IDLE_CODES = {"box_14": "B C", "box_16": "C D E", "box_17": "V AC", "box_18": "C", "box_20": "A Z AG"}


def _k1_box(name: str) -> Box:
    entities = {"partnership": "a partnership", "s_corporation": "an S corporation"}
    meanings = [f"From {entities[entity]}, {own[name][0]}." for entity, own in K1_BOXES.items() if name in own]
    is_coded = name[4:].isdigit() and int(name[4:]) >= _FIRST_CODED_BOX
    coded = Annotated[GainOrLoss, boxes.without_codes(*_IDLE_CODES.get(name, "").split())]
    return Box(" ".join(meanings), READ, coded if is_coded else GainOrLoss)


_K1 = Form(
    {
        "entity": Box("Who issued it.", READ, Entity),
        "passive": Box("Whether the owner takes no material part in the business.", READ, Tick),
        "manages_rental": Box(
            "Whether the owner helps to manage box 2's property, has a tenth of it, and is no limited partner.",
            READ,
            Tick,
        ),
        "service": Box("Whether the business is in health, law, consulting, finance or the like.", READ, Tick),
        "wages_paid": Box("The owner's share of the W-2 wages that the business paid."),
        "property_cost": Box("The owner's share of what the business's property cost."),
        "box_1": Box("Ordinary business income or loss.", READ, GainOrLoss),
        "box_2": Box("Net rental real estate income or loss.", READ, GainOrLoss),
        **{name: _k1_box(name) for own in K1_BOXES.values() for name in own},
    }
)

FORMS: Final = {
    "W-2": _W2,
    "1099-R": _1099_R,
    "SSA-1099": _SSA_1099,
    "1099-INT": _1099_INT,
    "1099-OID": _1099_OID,
    "1099-DIV": _1099_DIV,
    "1099-B": _1099_B,
    "1099-DA": _1099_DA,
    "1099-C": _1099_C,
    "1099-G": _1099_G,
    "1099-NEC": _1099_NEC,
    "1099-MISC": _1099_MISC,
    "1099-K": _1099_K,
    "1099-SA": _1099_SA,
    "W-2G": _W2_G,
    "1095-A": _1095_A,
    "1098": _1098,
    "1098-E": Form({"box_1": Box("Student loan interest.", "student_loan_interest")}, dropped=_boxes("2")),
    "1098-T": _1098_T,
    "K-1": _K1,
    "3921": _3921,
    "3922": _3922,
}

OTHER_FORMS: Final = {
    "1095-B": "",
    "1095-C": "",
    "5498": "Send the year's IRA contributions in contributions, and the year-end value as ira_balance.",
    "5498-SA": "Send what was put in outside payroll in contributions.",
    "1099-Q": "Send any earnings that were not spent on education as other_income.",
    "1099-S": "Send the sale in sales.",
    "RRB-1099": "Send it as an SSA-1099.",
    "RRB-1099-R": "Send it as a 1099-R whose payer is railroad.",
    "1099-A": "Send the property as sold, in sales.",
    "1099-LTC": "Send any benefits that are taxable as other_income.",
    "1099-PATR": "Count it in the business's receipts.",
}
"""Forms whose boxes are not read, each with what to do instead. One with no advice changes nothing."""
