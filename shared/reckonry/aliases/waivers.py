"""Every break that shipped without notice, as one dated record.

Notice is waived only to withdraw a materially wrong figure. The versioning page shows each record, and `make check`
lets a break through only when a record of the version being prepared covers it.
"""

from datetime import date
from functools import partial
from typing import NamedTuple


class Waiver(NamedTuple):
    contract: str
    decided: date
    what: str
    why: str
    upgrade: str
    covers: str = ""
    """A regular expression for the breaks that it excuses, as `make check` prints them: `path: what`."""


_in_4_0_0 = partial(Waiver, "4.0.0", date(2027, 1, 2))
_in_3_0_0 = partial(Waiver, "3.0.0", date(2027, 1, 2))

WAIVERS = (
    _in_4_0_0(
        what="IRA, HSA, SEP and solo 401(k) contributions are deducted only as far as the law allows, in every tool. "
        "The estimate's `not_deducted` gives the rest.",
        why="Someone on $200,000 with a plan at work had $7,500 deducted for an IRA, where the law allows nothing.",
        upgrade="Send `workplace_plan` and `hsa_coverage`. Put an amount that you have judged in `other_adjustments`.",
    ),
    _in_4_0_0(
        what="Mortgage interest with no balance is taken to be at 6.5%, so that the limit on debt applies.",
        why="$90,000 of interest was deducted whole, where $48,750 is allowed at that rate.",
        upgrade="Send `mortgage_balance`, and `mortgage_before_2018` for an older loan.",
    ),
    _in_4_0_0(
        what="Where both spouses are 62 or over and no split is given, five twelfths of their Social Security is the "
        "spouse's.",
        why="Giving it all to the filer added about $1,100 of tax in Maine or Maryland.",
        upgrade="Send `spouse_social_security_benefits`.",
    ),
    _in_4_0_0(
        what="In `what_if`, more `wages` raise a given `medicare_wages` too. The rows of `income_lines` and "
        "`tax_lines` follow the form, and the saver's credit and Schedule R apply in every tool.",
        why="A $10,000 raise showed no payroll tax, for $765, and two tools could give one household two taxes.",
        upgrade="Add a change of 0 to `medicare_wages` to hold it. Read the named results, not a row's label.",
    ),
    _in_4_0_0(
        what="State tax counts deferrals where a state or city taxes them, renters' and homeowners' credits, an heir's "
        "exclusions, Missouri's exemption of disability benefits, Maryland's for an elderly dependent, and corrected "
        "care credits. New York City's neighbourhoods are the city, and no place is matched "
        "by dropping a word.",
        why="Pennsylvania's tax on $80,000 was $2,149 for $2,456, and Long Island City paid no city tax.",
        upgrade="Name a county or city in full.",
    ),
    _in_4_0_0(
        what="In a state's resource, local credits and bases are provisions like the state's own, in place of the "
        "tables `new_york_city_credits`, `new_york_city_elimination_credit` and `maryland_local_credits`.",
        why="Two rule systems read one household differently, and local tax could not follow a move or a commute.",
        upgrade="Read the provisions named `city_*` and `local_*` at the same URIs.",
    ),
    _in_4_0_0(
        what="A paycheck's `state_tax`, `state_tax_annual` and `local_tax_annual`, and so its `net_pay`, are what the "
        "employer withholds. A bonus is withheld at the state's bonus rate.",
        why="A parent on $40,000 in New York City was shown under a quarter of the $103 that each stub takes.",
        upgrade="Read `state_tax_owed_annual` for the year's tax, and `bonus.state_tax_added` for a bonus's.",
    ),
    _in_4_0_0(
        what="A paycheck's `pre_tax_401k_percent` is taken from a bonus too, within the year's limit.",
        why="A $4,000 bonus at 5% in Georgia was shown as $2,614 in hand, for $2,468.",
        upgrade="Send `pre_tax_401k_annual` if the plan spares bonuses.",
    ),
    _in_4_0_0(
        what="An itemizer whose state does not tax wages deducts the sales tax in the IRS's table.",
        why="Schedule A had neither income nor sales tax, so the federal tax was too high in those states.",
        upgrade="Send `itemized_deductions` for a total of your own.",
    ),
    _in_4_0_0(
        what="A head of household, a surviving spouse or a joint return is at least two people for the health subsidy.",
        why="A parent on $70,000 was put over the subsidy's cliff, where a credit is due.",
        upgrade="Send `household_size`.",
    ),
    _in_4_0_0(
        what="Social Security amounts and rankings are after the earnings test, and a salary goes on to full "
        "retirement age unless `retirement_age` says otherwise. `plan_retirement_income` runs each module whose facts "
        "were sent.",
        why="A widow earning $90,000 was told to claim $1,889 a month at 61, all of which is withheld.",
        upgrade="Send `retirement_age`. `payable_monthly_benefit` is still before the test.",
        covers=r"plan_retirement_income/input/include: default .*",
    ),
    _in_4_0_0(
        what="The inherited IRA's warnings `death_month_assumed` and `age_gap_assumed`, and the lines of "
        "`not_modelled` about a mortgage or the health subsidy, are entries of `depends_on`.",
        why="They named a doubt without its size: a conversion's cost of $7,138 is $23,601 with a marketplace plan.",
        upgrade="Read `depends_on`.",
    ),
    _in_4_0_0(
        what="Each cost of a home that is left out is typical, whatever other rate is sent, and property tax is the "
        "state's. A lease with no sales tax has the state's rate, or 7%.",
        why="Adding a cost raised an affordable price from $397,642 to as much as $495,080, and New Jersey had half "
        "its property tax.",
        upgrade="Send 0 for a rate that does not apply.",
        covers=r"compare_lease_or_buy/input/sales_tax_percent: default .*",
    ),
    _in_4_0_0(
        what="Prepaying and investing both go on to the loan's original end.",
        why="Both balances were $81,641 low on a $300,000 loan. The winner is the same.",
        upgrade="Work out again any stored `worth_if_*` figure.",
    ),
    _in_4_0_0(
        what="A pasted total is known by its name or its sum and left out, and a Frequency column is applied. An "
        "`ending_value` that repeats the last flow counts once.",
        why="Totals were counted as items, a yearly bill as monthly, and a final value twice.",
        upgrade="Send rows as JSON to keep every one, and add two equal final amounts together.",
    ),
    _in_4_0_0(
        what="In the lifetime plan, health cover is bought from the last pay until 65 and no year of it is free. Fees "
        "and a taxable account's gain are typical, and a stated return recentres the simulated markets.",
        why="Leaving out cover turned odds of 59% into 94%, and a 2% return was headed 100% above a plan that ran out.",
        upgrade="Send `marketplace_coverage: false`, `medicaid`, `fee_percent: 0` and `taxable_basis` as they apply.",
        covers=r"plan_lifetime/input/marketplace_coverage: default .*",
    ),
    _in_4_0_0(
        what="In the lifetime plan, spending starts now where pay cannot cover it, and what pay leaves over is saved "
        "when the question is when to retire. Pay runs to the birthday, a benefit is paid as typed, the basis steps up "
        "at a death, and a one-off cost comes from pay first.",
        why="A couple who spend $90,000 were told 90% for 21%, and someone who can stop at 45 was told 59.",
        upgrade="Send `spending_now`, and each person's `retirement_month`.",
    ),
    _in_4_0_0(
        what="The lifetime plan's `optimize` also chooses the claiming ages that were not given. A stated `pia` falls "
        "if work stops before 62, and pay holds back an early benefit that has begun. A stated return recentres "
        "`project_drawdown`'s markets too.",
        why="A benefit of $15,580 was counted as $19,800, and a 2% return lasted in 65 of 69 markets above a verdict "
        "that it runs out.",
        upgrade="Send `claim_age` and `earnings_history`, and read chosen ages from `result.people`.",
    ),
    _in_4_0_0(
        what="In the lifetime plan, someone with a retirement still ahead and no salary draws nothing until then.",
        why="A year's spending was drawn before they retired, which turned odds of 89% into 73%.",
        upgrade="Send `spending_now` to draw on savings before retiring.",
    ),
    _in_4_0_0(
        what="In the lifetime plan, Social Security counts in the year in which it is paid, a month after it is due, "
        "and none is due for the month of death.",
        why="Each claimant had one month too many, which added $5,000 to $10,000 to an estate.",
        upgrade="Work out again any stored plan.",
    ),
    _in_4_0_0(
        what="`adjust_for_inflation` measures last year to now by the latest twelve months.",
        why="It gave no inflation at all, where prices had risen 3.74%.",
        upgrade="Work out again any stored figure that ends in the current year.",
    ),
    _in_4_0_0(
        what="Over MCP, an answer of more than about 25,000 characters gives its long tables a page at a time, and the "
        "default listing shortens long schemas. REST is unchanged.",
        why="Hosts cut a longer answer or listing short without saying so, and a model then reads part of a table as "
        "the whole.",
        upgrade="Send `page: 0` for every row and source, and connect with `?tools=all` for whole schemas.",
        covers=r"mcp \w+/result/structuredContent/provenance\[]/table: is no longer given",
    ),
    _in_3_0_0(
        what="Social Security from a salary alone follows SSA's Quick Calculator: today's pay goes on until work "
        "stops. `career_average_percent` and `years_worked` no longer have defaults of their own.",
        why="A flat career at 65% of today's pay gave a young worker $1,817 a month for $2,377, and one who stops at "
        "42 $3,369 for $2,873.",
        upgrade="Send `career_average_percent: 65` for the flat career.",
        covers=r"(plan_retirement_income|evaluate_claiming_age)/input/(years_worked|career_average_percent): default .*"
        r"|.*/(assumptions|inputs)/(years_worked|career_average_percent): is no longer given",
    ),
    _in_3_0_0(
        what="In `earnings_history`, with a salary, a last entry of 0 for last year or this counts as unposted.",
        why="SSA shows 0 until it has posted a year, and that 0 lowered the benefit.",
        upgrade="Send 1 for a recent year with no pay.",
    ),
    _in_3_0_0(
        what="`evaluate_claiming_age` weighs only what is still open. Past 70, its one row is today's age.",
        why="It told someone of 75 to claim at 70, and counted years that had passed.",
        upgrade="Read a `best_claim_age` over 70 as now.",
    ),
    _in_3_0_0(
        what="`evaluate_affordability` with no cost argument applies typical property tax, insurance and PMI.",
        why="Leaving them out put an income of $110,000 at a price of $470,335, for about $370,000.",
        upgrade="Send `monthly_property_costs: 0` for no costs.",
    ),
    _in_3_0_0(
        what="An IRA check with `magi` under the contribution limit requires `earned_income`.",
        why="It allowed $7,500 to someone who could have earned at most $3,000.",
        upgrade="Send `earned_income`.",
    ),
    _in_3_0_0(
        what="A joint `federal_tax_estimate` with `federal_tax_withheld` and `wages` over $200,000 requires "
        "`spouse_wages`.",
        why="Two earners of $150,000 were told that $18 was due, for $918: neither employer withholds the 0.9% tax.",
        upgrade="Send each spouse's own wages, with `spouse_wages: 0` for one earner.",
    ),
    _in_3_0_0(
        what="`federal_tax_estimate` computes refundable credits, and `balance_due` counts them.",
        why="A parent of two on $28,000 was told of a $600 refund, for about $10,450.",
        upgrade="Add `refundable_credits` to `balance_due` for the balance without them.",
    ),
    _in_3_0_0(
        what="`evaluate_roth_conversion` refuses to convert the part of a balance that is the year's required "
        "distribution.",
        why="That part may not be converted, and was priced as if it could.",
        upgrade="Send at most the amount that the refusal names.",
    ),
    _in_3_0_0(
        what="With a balance in a year that has a required distribution, `evaluate_roth_conversion` raises an income "
        "that is too small to hold the distribution, and warns. Every figure follows.",
        why="The distribution is income and comes out first, so the conversion was priced in brackets that it had "
        "already filled.",
        upgrade="Count the distribution in the income, or send `rmd_taken`.",
    ),
    _in_3_0_0(
        what="`break_even_years` of `evaluate_roth_conversion` counts the Medicare surcharge as a cost.",
        why="A conversion that lost money after the surcharge was said to break even in its first year.",
        upgrade="Read `gain` and `total_cost`. Null means that it does not break even within the horizon.",
    ),
    _in_3_0_0(
        what="With `state`, `paycheck_net_pay` takes off state and local tax and state contributions. Its lines add up "
        "to gross pay, which can move `net_pay` by a cent or two.",
        why="Take-home pay was overstated in most states, by about $900 a month on $120,000 in New York City.",
        upgrade="Leave `state` out for no state figures. `state_local_tax_annual` still replaces the tax; take state "
        "contributions out of `post_tax_deductions_annual` if you put them there.",
    ),
    _in_3_0_0(
        what="On the `us-nyse` calendar, settlement also skips the days on which the Federal Reserve is closed.",
        why="It gave Columbus Day and Veterans Day as settlement dates, on which nothing settles.",
        upgrade="Work out again any stored settlement that spans those days.",
    ),
    _in_3_0_0(
        what='Dollar amounts sent as text such as `"300.000"` or `"00000"` are refused.',
        why="The first was read as $300. The second is what a shell leaves of `$300000`, and was read as $0.",
        upgrade="Send a JSON number, or text with at most two decimals and no leading zero.",
    ),
)
