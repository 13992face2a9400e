"""The questions that the pages about retirement share."""

from reckonry.toolkit.form import MONTHS, Ask, Conditions, Group, Paste, When

SEXES = {"female": "Female", "male": "Male"}
BIRTH_YEAR = Ask("birth_year", "Year you were born")
BIRTH_MONTH = Ask("birth_month", "Month you were born", choices=MONTHS, blank="Not given")
BIRTH_DAY = Ask(
    "birth_day", "Day of the month you were born", "It can move a claim by a month.", when=When("birth_month")
)
STATEMENT_HINT = "From your statement at ssa.gov/myaccount."


def record_box() -> Paste:
    return Paste(
        "earnings_history",
        "Your earnings record",
        "At ssa.gov/myaccount, open your full earnings record and copy the table. The XML statement works too.",
        sample="2025    $63,500    $63,500\n2024    $61,000    $61,000",
        accept=".xml,.csv,.tsv,.txt",
    )


def flat_career(when: Conditions) -> Group:
    return Group(
        "A shorter or uneven career",
        [
            Ask("years_worked", "Years of work in all", "Past and still to come.", blank="From age 22"),
            Ask("career_average_percent", "Average pay, as a share of today's", blank="A typical rise"),
        ],
        hint="Filling in either treats your pay as level over those years.",
        folded=True,
        when=when,
    )
