"""The return, as its page asks for it."""

from reckonry.law.families import IRS
from reckonry.toolkit.form import Ask, Form, Group
from reckonry.tools.tax.form_parts import FILING_STATUS
from reckonry.tools.tax.prepare_tax_return.totals import TOTALS

FORM = Form(
    "What is my tax refund, from my W-2s and 1099s?",
    [
        Group(
            "The return",
            [Ask("rule_year", "Tax year", choices={year: str(year) for year in IRS.years}, blank="The one due now")],
        ),
        Group(
            "Check a return that was filed",
            [
                Ask("filed.filing_status", "The status it was filed under", choices=FILING_STATUS.choices),
                *(Ask(f"filed.{key}", *map(str.strip, total.meaning.split(".", 1))) for key, total in TOTALS.items()),
            ],
            folded=True,
        ),
    ],
    omitted=["explain"],
    private=["filed"],
    answers_as_typed=True,
    related=["find_tax_savings", "plan_withholding", "check_contribution_eligibility"],
)
