"""What to write on each job's Form W-4 to end the year at a chosen refund."""

from reckonry.toolkit.rule_year import under_law
from reckonry.toolkit.tool import Tool
from reckonry.tools.tax.plan_withholding.arguments import Withholder
from reckonry.tools.tax.plan_withholding.plan import WithholdingPlan, plan
from reckonry.tools.tax.plan_withholding.summary import summarize

TOOL = Tool(
    name="plan_withholding",
    title="W-4 planner",
    description=(
        "Finds what to write on each job's Form W-4 to owe nothing, or to get a chosen refund, from any time of year. "
        "Send household to count tips, overtime, other income and deductions. It does not give take-home pay or a "
        "state's withholding: use paycheck_net_pay for those."
    ),
    arguments=Withholder,
    result=WithholdingPlan,
    run=under_law(plan),
    summarize=summarize,
    common=("filing_status", "dependent_ages", "target_refund"),
    example={
        "filing_status": "married_filing_jointly",
        "jobs": [
            {"gross_annual_salary": 95000, "pay_frequency": "biweekly"},
            {"gross_annual_salary": 30000, "pay_frequency": "semimonthly"},
        ],
        "dependent_ages": [6, 9],
    },
)
