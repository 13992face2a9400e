"""Seeded households for the search for savings, and the checks that it is held to."""

import random
from datetime import UTC, date, datetime

from reckonry.law.states.names import STATE_NAMES
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.envelope import run_tool
from reckonry.toolkit.tool import Call

# In filing season, in the year itself, and late in it.
_DAYS = [(2026, date(2027, 2, 1)), (2026, date(2026, 1, 20)), (2027, date(2027, 2, 1)), (2026, date(2026, 10, 15))]


def answer(tool, arguments, today=date(2027, 2, 1)):
    now = datetime(today.year, today.month, today.day, 12, tzinfo=UTC)
    return run_tool(load_tool(tool), arguments, Call(now, "")).result


def saver(seed):
    """The tool's arguments, and the day on which they are sent."""
    rng = random.Random(seed)
    year, today = rng.choice(_DAYS)
    age = rng.choice([26, 33, 41, 52, 58, 62, 64, 68, 74])
    owners = ["filer", "spouse"][: rng.choice([1, 2])]
    scale = rng.choice([22_000, 40_000, 65_000, 65_000, 110_000, 220_000])
    household = {owner: {"birth_date": f"{year - age + place}-05-17"} for place, owner in enumerate(owners)}
    household |= {"homes": [{"state": rng.choice(sorted(STATE_NAMES))}], "documents": [], "paid": {}}
    for owner in owners:
        (_retire if age > 65 else _employ)(rng, household, owner, scale * rng.uniform(0.4, 1.3) / len(owners) ** 0.5)
    if age < 55 and rng.random() < 0.5:
        household["dependents"] = [{"birth_year": year - rng.randint(1, 16)} for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.6:
            household["dependents"][0] = {"birth_year": year - 4, "care_expenses": rng.choice([2_500, 6_000, 14_000])}
    if age < 65 and rng.random() < 0.3:
        premium = rng.randint(5, 13) * 1_000 * len(owners)
        advance = rng.choice([0, premium // 2])
        household["documents"].append({"form": "1095-A", "premium": premium, "benchmark": premium, "advance": advance})
    if age < 65 and rng.random() < 0.35:
        household["filer"]["hsa_coverage"] = rng.choice(["self_only", "family"][: len(owners)])
    if rng.random() < 0.4:
        household["paid"]["charity_cash"] = rng.choice([600, 3_000, 9_000])
    if rng.random() < 0.3:
        household["paid"]["property_taxes"] = int(scale * 0.05)
        household["documents"].append({"form": "1098", "box_1": int(scale * 0.1)})
    arguments = {"household": household, "rule_year": year, "look_ahead": False}
    if rng.random() < 0.3:
        household["documents"].append({"form": "1099-B", "term": "long", "box_1d": 20_000, "box_1e": 12_000})
        arguments["holdings"] = [
            {"value": 10_000, "basis": rng.randint(2, 18) * 1_000, "term": rng.choice(["short", "long"])}
            for _ in range(3)
        ]
    if age < 45 and rng.random() < 0.25:
        loan = {"owner": rng.choice(owners), "plan": rng.choice(["rap", "ibr"]), "balance": 90_000}
        arguments["student_loans"] = [loan | {"expects_forgiveness": True}]
    if rng.random() < 0.6:
        arguments["cash_available"] = rng.choice([1_000, 3_000, 6_500, 12_000, 30_000])
    arguments["can_change_care_account"] = rng.random() < 0.7
    return arguments, today


def _employ(rng, household, owner, pay):
    if rng.random() < 0.3:
        household.setdefault("businesses", []).append({"owner": owner, "receipts": int(pay), "service": False})
        if rng.random() < 0.7:
            return
    job = {"form": "W-2", "owner": owner, "box_1": int(pay), "box_2": int(pay * rng.choice([0.04, 0.14]))}
    plan = rng.choice([{"box_12": {"D": int(pay * 0.05)}}, {"retirement_plan": True}, {"retirement_plan": False}, {}])
    household["documents"].append(job | plan)
    if rng.random() < 0.15:
        household.setdefault("contributions", []).append({"owner": owner, "account": "trad_ira", "amount": 1_500})


def _retire(rng, household, owner, income):
    household[owner]["ira_balance"] = int(income * 12)
    household["documents"] += [
        {"form": "SSA-1099", "owner": owner, "box_5": rng.randint(15, 40) * 1_000},
        {"form": "1099-R", "owner": owner, "box_1": int(income), "box_7": "7", "ira": True},
    ]


def gap_to_the_returns(year, priced, today):
    """How far the stated saving on tax and subsidy is from that between the two households' prepared returns."""

    def bills(holder):
        keys = [key for key in ("household", "spouse_household") if key in holder]
        total = 0
        for key in keys:
            prepared = answer("prepare_tax_return", {"household": holder[key], "rule_year": year["rule_year"]}, today)
            federal = prepared["federal"]
            lines = {line.get("name"): line["amount"] for line in prepared["lines"]}
            total += federal["total_tax"] - federal["refundable_credits"] + lines.get("excess_social_security", 0)
            total += sum(state["income_tax"] + state["local_tax"] for state in prepared["states"].values())
            total += federal["underpayment_penalty"] * (priced.get("effect") == "avoids_penalty")
        return total

    parts = priced["saving_parts"]
    stated = parts["federal"] + parts["state"] + parts["health_subsidy"] + parts["penalty"]
    return abs(bills(year) - bills(priced) - stated)


def gaps_to_the_other_tools(arguments, year, priced, today):
    """For each part of a saving that no return shows, how far it is from what the tool for that part gives."""
    of_the_year = {"rule_year": year["rule_year"]}

    def payroll(facts, _owners):
        """The 0.9% tax is withheld with the rest, but a saving counts it with the return."""
        own = ["filer", "spouse"][: 1 + (facts["filing_status"] == "married_filing_jointly")]
        jobs = [one for one in facts["documents"] if one["form"] == "W-2" and one.get("owner", "filer") in own]
        total = 0
        for job in jobs:
            codes = job.get("box_12", {})
            before_tax = {"pre_tax_401k_annual": codes.get("D", 0), "hsa_annual": codes.get("W", 0)}
            before_tax["pre_tax_cafeteria_annual"] = job.get("box_10", 0)
            paycheck = {"gross_annual_salary": job["box_1"] + sum(before_tax.values()), "pay_frequency": "monthly"}
            paycheck |= {"filing_status": "single", "birth_year": int(facts[job["owner"]]["birth_date"][:4])}
            total += answer("paycheck_net_pay", paycheck | before_tax | of_the_year, today)["fica_tax_annual"]
            total -= 0.009 * max(job["box_1"] + codes.get("D", 0) - 200_000, 0)
        return total

    def medicare(facts, _owners):
        return answer("federal_tax_estimate", {"household": facts} | of_the_year, today).get("medicare_surcharge", 0)

    def loan_payments(facts, owners):
        total = 0
        for loan in [loan for loan in arguments.get("student_loans", ()) if loan["owner"] in owners]:
            asked = {"household": facts, "balance": loan["balance"], "annual_rate_percent": 6.5}
            asked |= {"first_borrowed_year": 2018, "last_borrowed_year": 2020}
            plans = answer("compare_student_loan_plans", asked | of_the_year, today)["plans"]
            total += 12 * (plans[loan["plan"]] or plans["standard"])["first_monthly_payment"]
        return total

    def bills(part, holder):
        if "spouse_household" in holder:
            return part(holder["household"], ["filer"]) + part(holder["spouse_household"], ["spouse"])
        return part(holder["household"], ["filer", "spouse"])

    parts = priced["saving_parts"]
    return {
        part.__name__: abs(bills(part, year) - bills(part, priced) - parts[part.__name__])
        for part in (payroll, medicare, loan_payments)
    }


def broken_limits(priced, year, today):
    """The accounts in a changed household that hold more than `check_contribution_eligibility` allows."""
    broken = []
    for key in priced.keys() & {"household", "spouse_household"}:
        facts = priced[key]
        prepared = answer("prepare_tax_return", {"household": facts, "rule_year": year}, today)
        joint = prepared["federal"]["filing_status"] == "married_filing_jointly"
        for owner in ["filer", "spouse"][: 1 + joint]:
            for kind, amount, asked in _accounts(facts, owner, prepared, joint):
                born = int(facts[owner]["birth_date"][:4])
                limits = answer(
                    "check_contribution_eligibility", {"kind": kind, "birth_year": born, "rule_year": year} | asked
                )
                most = limits.get("eligible_contribution", limits.get("total_contribution_limit"))
                broken += [(owner, kind, amount, most)] * (amount > most + 1)
    return broken


def _accounts(facts, owner, prepared, joint):
    def put_in(account, whose=owner):
        own = [one for one in facts.get("contributions", ()) if one.get("owner", "filer") == whose]
        return sum(one["amount"] for one in own if one["account"] == account)

    jobs = [one for one in facts["documents"] if one["form"] == "W-2" and one.get("owner", "filer") == owner]
    deferred, by_payroll = (sum(job.get("box_12", {}).get(code, 0) for job in jobs) for code in "DW")
    pay = sum(job["box_1"] for job in jobs) + deferred
    profit = sum(one["receipts"] for one in facts.get("businesses", ()) if one["owner"] == owner)
    lines = {line.get("name"): line["amount"] for line in prepared["lines"]}
    if deferred:
        yield "401k", deferred, {"annual_salary": pay}
    for kind in ("solo_401k", "sep_ira"):
        if put_in(kind):
            others = {"other_plan_deferrals": deferred} if kind == "solo_401k" else {}
            yield kind, put_in(kind), {"self_employment_income": profit, "other_wages": pay} | others
    if amount := put_in("hsa") + by_payroll:
        yield "hsa", amount, {"coverage_tier": facts[owner]["hsa_coverage"]}
    earned = prepared["federal"]["wages"] + lines.get("business_income", 0)
    earned -= lines.get("self_employment_tax_deduction", 0) + lines.get("self_employed_retirement_deduction", 0)
    other = "spouse" if owner == "filer" else "filer"
    income = prepared["federal"]["adjusted_gross_income"] + lines.get("ira_deduction", 0)
    for kind, twin in (("trad_ira", "roth_ira"), ("roth_ira", "trad_ira")):
        if put_in(kind):
            asked = {
                "filing_status": prepared["federal"]["filing_status"],
                "magi": max(income, 0),
                "earned_income": max(earned - joint * (put_in(kind, other) + put_in(twin, other)), 0),
                "other_ira_contributions": put_in(twin),
                "workplace_coverage": "none",
                "lived_apart_all_year": False,
            }
            yield kind, put_in(kind), asked
