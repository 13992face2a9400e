"""What the household paid, saved or carried over: mortgages, tuition, health cover, contributions and estimates."""

from collections import defaultdict
from decimal import Decimal

from reckonry.engines.household import Entry, Payment
from reckonry.engines.household.entries import FEDERAL, Owner
from reckonry.engines.household.unit_parts import Policy
from reckonry.tools.household.facts import PAID_KINDS
from reckonry.tools.household.ledger import Ledger, Paper, refusal, refuse_part_over_whole
from reckonry.units.money import ZERO

_YEARS_OF_THE_OPPORTUNITY_CREDIT = 4  # IRC 25A(b)(2)(A)
_LEAST_BENCHMARK_FOR_A_YEAR = 4_000  # Few adults' is lower, so a smaller total suggests fewer months.
_COLLEGE_AGES = range(17, 25)
_POLICY_COLUMNS = ("premium", "benchmark", "advance")
_CONTRIBUTIONS = {
    "trad_ira": "ira_contributions",
    "roth_ira": "roth_ira_contributions",
    "hsa": "hsa_contributions",
    "sep_ira": "sep_contributions",
    "solo_401k": "solo_401k_contributions",
    "529": "deposits_529",
}
_CARRIED_IN = {
    "long_term_loss": ("capital_loss_carryover",),
    "short_term_loss": ("capital_loss_carryover", "short_term_loss_carryover"),
    "charity_carryover": ("charity_carryover",),
    "charity_shares_carryover": ("charity_shares_carryover",),
    "business_loss": ("business_loss_carryover",),
    "ira_basis": ("ira_basis",),
    "minimum_tax_credit": ("minimum_tax_credit",),
    "suspended_loss": ("suspended_loss",),
    "dependent_care_carryover": ("dependent_care_carryover",),
}


def read_mortgages(ledger: Ledger, papers: list[Paper]) -> None:
    """A loan that was refinanced or sold in the year is on two forms, and its balance counts once."""
    year = ledger.law.year
    replacing: list[Paper] = []
    for paper in papers:
        is_new = any(key in paper.boxes and paper.boxes[key].year == year for key in ("box_3", "box_11"))
        if len(papers) - len(replacing) > 1 and paper.boxes.get("replaces_another", is_new):
            replacing.append(paper)
            if "replaces_another" not in paper.boxes:
                ledger.assume(paper.at("replaces_another"), True, False, "the new mortgage is beside the old one")
    if all("box_2" in paper.boxes for paper in papers if paper not in replacing):
        for paper in (paper for paper in papers if paper not in replacing):
            ledger.add("mortgage_balance", paper.boxes["box_2"], paper.at("box_2"), paper.owner)
    if not dict(ledger.facts.paid or ()).get("property_taxes"):
        for paper in papers:
            ledger.add("property_taxes", paper.boxes.amount("box_10"), paper.at("box_10"), paper.owner)
    if ledger.facts.rentals and papers:
        advice = "Each 1098 was taken to be for your own home. A rental's interest belongs in its expenses instead."
        ledger.cannot_use(papers[0].path, "a 1098 beside a rental", advice, moves_the_balance=False)


def student_on(ledger: Ledger, paper: Paper) -> str | int:
    """`filer`, `spouse`, or a dependent's place. Unless it is stated, it is the one dependent of college age."""
    dependents = ledger.facts.dependents or []
    if (student := paper.boxes.get("student")) is None:
        ages = [ledger.law.year - (one.year_born or 0) for one in dependents]
        likely = [place for place, age in enumerate(ages) if age in _COLLEGE_AGES and "owner" not in paper.boxes]
        if len(likely) > 1:
            raise refusal(paper.at("student"), "is required: send filer, spouse, or a dependent's place, from 0.")
        return likely[0] if likely else "spouse" if paper.owner == "spouse" else "filer"
    if (student == "spouse" and not ledger.facts.spouse) or (isinstance(student, int) and student >= len(dependents)):
        raise refusal(paper.at("student"), "is nobody in the household. A dependent's place counts from 0.")
    return student if isinstance(student, int) else str(student)


def read_tuition(ledger: Ledger, papers: list[Paper], claimed: list[bool]) -> None:
    """`claimed` says of each dependent whether they are. IRC 25A(b), (c) and (g)(2)."""
    by_student: defaultdict[str | int, list[Paper]] = defaultdict(list)
    for paper in papers:
        by_student[student_on(ledger, paper)].append(paper)
    for student, own in by_student.items():
        first = own[0]
        paid = sum((one.boxes.amount("box_1") - one.boxes.amount("box_10") for one in own), ZERO)
        books, grants = (sum((one.boxes.amount(key) for one in own), ZERO) for key in ("other_expenses", "box_5"))
        is_undergraduate = any(
            not one.boxes.get("graduate")
            and one.boxes.get("box_8", True)
            and one.boxes.get("years_claimed", 0) < _YEARS_OF_THE_OPPORTUNITY_CREDIT
            for one in own
        )
        if isinstance(student, int) and not claimed[student]:
            advice = "The credit belongs on the return of whoever claims the student, or on their own."
            ledger.cannot_use(first.path, "the tuition of someone who is not your dependent", advice, False)
            continue
        # Books count toward the lifetime learning credit only if they are paid to the school.
        kind, spent = ("college_expenses", paid + books) if is_undergraduate else ("other_education_expenses", paid)
        owner: Owner = "spouse" if student == "spouse" else "filer"
        ledger.add(kind, max(spent - grants, ZERO), first.at("box_1"), owner)
        if grants > paid + books and not isinstance(student, int):  # IRC 117(b) frees only what went on those.
            for kind in ("other_income", "taxable_scholarships"):
                ledger.add(kind, ledger.whole(grants - paid - books), first.at("box_5"), owner)


def read_health_cover(ledger: Ledger, papers: list[Paper]) -> None:
    """Two policies in one month add their premiums and advances, and share a benchmark: Form 8962, line 12."""
    for owner in ("filer", "spouse"):
        own = [paper for paper in papers if (paper.owner == "spouse") == (owner == "spouse")]
        months = (
            [_merged([_month_of(paper, month) for paper in own]) for month in range(1, 13)]
            if len(own) > 1 or any("months" in paper.boxes for paper in own)
            else []
        )
        if len(own) == 1 and "months" not in own[0].boxes:
            policies = [_whole_policy(ledger, own[0])]
        elif len(set(months)) == 1:
            policies = [Policy(12, *(12 * amount for amount in months[0]))]
        else:
            policies = [Policy(1, *month) for month in months]
        holder: Owner = "spouse" if owner == "spouse" else "filer"
        for policy in (policy for policy in policies if policy.premium or policy.advance):
            ledger.add("marketplace", policy.premium, own[0].path, holder, item=policy)
        if any(policy.premium and not policy.benchmark for policy in policies):
            advice = "No credit was figured for it. Look up the second lowest cost silver plan, and send it."
            ledger.cannot_use(own[0].path, "a month on a 1095-A that has no benchmark premium", advice)


def _whole_policy(ledger: Ledger, paper: Paper) -> Policy:
    policy = Policy(paper.boxes.get("months_covered", 12), *(paper.boxes.amount(key) for key in _POLICY_COLUMNS))
    if "months_covered" not in paper.boxes and policy.benchmark < _LEAST_BENCHMARK_FOR_A_YEAR:
        ledger.assume(paper.at("months_covered"), 12, 6, "the marketplace plan covered only six months")
    return policy


def _month_of(paper: Paper, month: int) -> tuple[Decimal, ...]:
    if "months" not in paper.boxes:
        if paper.boxes.get("months_covered", 12) < 12:
            raise refusal(paper.at("months"), "is required beside another 1095-A, to show which months it covered.")
        return tuple(paper.boxes.amount(key) / 12 for key in _POLICY_COLUMNS)
    rows = [row for row in paper.boxes["months"] if row["month"] == month]
    if len(rows) > 1:
        raise refusal(paper.at("months"), f"has month {month} twice. Send a second policy as a second 1095-A.")
    return tuple(rows[0].get(key, ZERO) if rows else ZERO for key in _POLICY_COLUMNS)


def _merged(policies: list[tuple[Decimal, ...]]) -> tuple[Decimal, Decimal, Decimal]:
    premiums, benchmarks, advances = zip(*policies, strict=True)
    return sum(premiums, ZERO), max(benchmarks), sum(advances, ZERO)


def read_1099_g(ledger: Ledger, paper: Paper) -> None:
    """IRC 111(a). Nine returns in ten take the standard deduction, and their refunds are not taxed."""
    refund, taxable = paper.boxes.amount("box_2"), paper.boxes.get("taxable_refund")
    if refund and taxable is None:
        ledger.assume(paper.at("taxable_refund"), 0, float(refund), "you deducted the state tax that was refunded")
    elif taxable:
        refuse_part_over_whole(paper.at("taxable_refund"), taxable, "box_2", refund)
        ledger.add_box("state_tax_refund", taxable, paper, "box_2")


def read_1099_c(ledger: Ledger, paper: Paper) -> None:
    """IRC 61(a)(11), less what IRC 108(a) leaves out. Code A is a discharge in bankruptcy."""
    boxes = paper.boxes
    canceled = boxes.amount("box_2")
    excluded = boxes.get("excluded", canceled if boxes.get("box_6") == "A" else ZERO)
    refuse_part_over_whole(paper.at("excluded"), excluded, "box_2", canceled)
    for kind in ("other_income", "canceled_debt"):
        ledger.add_box(kind, canceled - excluded, paper, "box_2")
    if excluded:
        advice = "It is not taxed. Form 982 claims that, and may lower your basis or the losses that you carry forward."
        ledger.cannot_use(paper.at("box_2"), "canceled debt that is excluded", advice, moves_the_balance=False)
    elif canceled and "excluded" not in boxes:
        supposing = "your debts were more than all that you owned, by at least the amount that was canceled"
        ledger.assume(paper.at("excluded"), 0, float(canceled), supposing)


def read_paid_and_saved(ledger: Ledger) -> None:
    facts, both = ledger.facts, ledger.shared_owner(None)
    for key, amount in facts.paid or ():
        if amount and key == "student_loan_interest" and any(one.kind == key for one in ledger.entries):
            ledger.doubt(f"paid.{key}", "Student loan interest is here and on a 1098-E. Both were counted.")
        ledger.add(PAID_KINDS[key], amount, f"paid.{key}", both)
    ledger.add("other_income", facts.other_income, "other_income")
    for place, saved in enumerate(facts.contributions or ()):
        ledger.add(_CONTRIBUTIONS[saved.account], saved.amount, f"contributions[{place}]", saved.owner or "filer")
    for place, payment in enumerate(facts.payments or ()):
        origin = f"payments[{place}]"
        ledger.payments.append(Payment(payment.amount, payment.to or FEDERAL, False, payment.date, None, both, origin))
        if payment.date and not 0 <= payment.date.year - ledger.law.year <= 1:
            ledger.doubt(f"{origin}.date", f"It was counted toward {ledger.law.year}, though it is dated far from it.")


def read_last_year(ledger: Ledger) -> None:
    if not (last := ledger.facts.last_year):
        return
    for key, kinds in _CARRIED_IN.items():
        for kind in kinds:
            ledger.add(kind, getattr(last, key), f"last_year.{key}")
    ledger.add("passive_income", -(last.passive_loss or ZERO), "last_year.passive_loss")
    ledger.add("ira_basis", last.spouse_ira_basis, "last_year.spouse_ira_basis", "spouse")
    totals = {
        "total_tax": "last_years_tax",
        "adjusted_gross_income": "last_years_income",
        "state_tax": "last_years_state_tax",
    }
    for key, kind in totals.items():
        if (amount := getattr(last, key)) is not None:  # A 0 says something here.
            ledger.entries.append(Entry(kind, amount, origin=f"last_year.{key}"))
