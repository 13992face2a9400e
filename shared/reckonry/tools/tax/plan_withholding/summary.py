"""What a withholding plan says."""

from reckonry.engines.tax.payroll.withholding import PAYCHECKS_A_YEAR
from reckonry.toolkit.summary import Caveat, Column, Figure, Summary, Table
from reckonry.toolkit.wording import count, dollars, money, whole_dollars
from reckonry.tools.tax.plan_withholding.arguments import Withholder
from reckonry.tools.tax.plan_withholding.jobs import is_for_a_whole_year
from reckonry.tools.tax.plan_withholding.plan import JobsPlan, WithholdingPlan

_FORMS = Table(
    "Each job's W-4",
    "jobs",
    [
        Column("label", "Job", "text"),
        Column("w4.w4_credits", "Step 3"),
        Column("w4.extra_withholding_per_paycheck", "Step 4(c), per paycheck"),
        Column("withheld_per_paycheck", "Withheld each paycheck"),
        Column("paychecks_left", "Paychecks left", "number"),
    ],
)


def summarize(asked: Withholder, result: WithholdingPlan) -> Summary:
    pay = " and ".join(dollars(job.gross_annual_salary) for job in asked.jobs)
    children = f", {count(len(asked.dependent_ages), 'dependent')}" if asked.dependent_ages else ""
    aim = f"a refund of {dollars(asked.target_refund)}" if asked.target_refund else "aiming to come out even"
    status = result["jobs"][0]["w4"]["filing_status"].replace("_", " ")
    title = f"{pay} a year, {status}{children}: {aim} for {result['rule_year']}"
    figures = [
        Figure(
            "The year's federal tax",
            money(result["expected_tax"]),
            "after refundable credits" if result["expected_tax"] < 0 else "",
        ),
        Figure("Withheld by the year's end", money(result["total_withholding"])),
        Figure("With these forms you", _at_filing(result["expected_refund"])),
        Figure("With blank forms you", _at_filing(result["refund_with_blank_forms"])),
    ]
    if result["prepaid_through_fica"]:
        note = "Additional Medicare tax, and Social Security tax past the limit"
        figures.insert(2, Figure("Also counted as paid", money(result["prepaid_through_fica"]), note))
    if "paid_otherwise" in result:
        figures.insert(
            2, Figure("Paid in other ways", money(result["paid_otherwise"]), "other withholding and estimates")
        )
    added = result["expected_refund"] - result["refund_with_blank_forms"]
    verdict, caveats = _verdict(asked, result), _caveats(asked, result)
    return Summary(title, _headline(result), verdict, figures, caveats, [_FORMS], dollars=added)


def _entry(job: JobsPlan) -> str:
    if credit := job["w4"]["w4_credits"]:
        return f"{dollars(credit)} in step 3"
    extra = job["w4"]["extra_withholding_per_paycheck"]
    return f"{dollars(extra)} per paycheck in step 4(c)" if extra else ""


def _headline(result: WithholdingPlan) -> Figure:
    jobs = result["jobs"]
    changed = [job for job in jobs if _entry(job)]
    if not changed:
        return Figure("Write on your W-4", "Only your filing status")
    first, *others = changed
    whose = f"the W-4 of {first['label'].lower()}" if jobs[1:] else "your W-4"
    return Figure(
        f"Write on {whose}", _entry(first), "; ".join(f"{_entry(job)} for {job['label'].lower()}" for job in others)
    )


def _at_filing(refund: float) -> str:
    if abs(refund) < 1:
        return "break even"
    return f"get {whole_dollars(refund)} back" if refund > 0 else f"owe {whole_dollars(-refund)}"


def _verdict(asked: Withholder, result: WithholdingPlan) -> str:
    jobs, ending = result["jobs"], _at_filing(result["expected_refund"])
    if not any(job["paychecks_left"] for job in jobs):
        return f"No paycheck is left this year, so a new W-4 changes nothing: you {ending}."
    entries = [_entry(job) + (f" for {job['label'].lower()}" if jobs[1:] else "") for job in jobs if _entry(job)]
    written = f", write {' and '.join(entries)}," if entries else ""
    each = "each" if jobs[1:] else "your"
    steps = f"On {each} W-4 tick your filing status{written} and leave the rest blank, step 2 included."
    match result["outcome"]:
        case "on_target" if "refund_if_started_today" in result:
            late = _at_filing(result["refund_if_started_today"])
            return f"{steps} Over a whole year you then {ending}. Starting today, after blank forms so far, you {late}."
        case "on_target":
            return f"{steps} You should then {ending} when you file."
        case "refund_stays_larger":
            return f"{steps} No more is then withheld, and you still {ending}."
        case "too_few_paychecks":
            short = whole_dollars(float(asked.target_refund) - result["expected_refund"])
            return (
                f"{steps} That takes all of the pay that is left and is still {short} short: make an estimated payment."
            )


def _caveats(asked: Withholder, result: WithholdingPlan) -> list[Caveat]:
    caveats = []
    if any(
        0 < job["paychecks_left"] < PAYCHECKS_A_YEAR[own.pay_frequency]
        for job, own in zip(result["jobs"], asked.jobs, strict=True)
    ):
        caveats.append(
            Caveat("These amounts make up for the year so far. Plan again, and hand in new forms, in January.")
        )
    if any(map(is_for_a_whole_year, asked.jobs)):
        text = "These forms are for a whole year. To make up for the year so far, give what each job has withheld."
        caveats.append(Caveat(text, "jobs"))
    if any(job["w4"]["w4_credits"] for job in result["jobs"]):
        caveats.append(Caveat("Write the step 3 amount as that step's total, in place of counting dependents."))
    if asked.filing_status == "single" and asked.dependent_ages:
        text = "A single parent who pays for the home can usually file as head of household, and owe less."
        caveats.append(Caveat(text, "filing_status"))
    if asked.expected_tax is None and asked.household is None:
        text = (
            "The tax is on these wages alone, under age 65 with the standard deduction, and with no deduction for "
            "tips or overtime. For more, give the year's tax."
        )
        caveats.append(Caveat(text, "expected_tax"))
    return caveats
