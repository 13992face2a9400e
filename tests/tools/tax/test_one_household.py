"""One household gives one tax through every tool, in every state, and a headline agrees with its verdict."""

import random
import re

import pytest

from reckonry.law.states.names import STATE_NAMES

ESTIMATE = "federal_tax_estimate"
JOINT = "married_filing_jointly"
YEAR = 2027


def drawn(state):
    draw = random.Random(state)
    status = draw.choice(["single", JOINT, "head_of_household"])
    salary = draw.randrange(30_000, 260_000, 100)
    children = draw.randint(status == "head_of_household", 2)
    return draw, status, draw.randint(1968, 1995), salary, draw.choice([0, salary // 1000 * 60]), children


def taxes(estimate):
    state = estimate["state_tax"]
    return estimate["net_federal_tax"], state["income_tax"] + (state.get("local_tax") or 0)


def as_documents(status, born, state, wages, deferred, children):
    return {
        "filing_status": status,
        "filer": {"birth_year": born},
        **({"spouse": {"birth_year": born}} if status == JOINT else {}),
        "dependents": [{"birth_year": YEAR - 10}] * children,
        "homes": [{"state": state}],
        "documents": [{"form": "W-2", "box_1": wages, "box_12": {"D": deferred}}],
    }


@pytest.mark.parametrize("state", STATE_NAMES)
def test_a_worker_has_one_tax(client, state):
    _, status, born, salary, deferred, children = drawn(state)
    who = {"filing_status": status, "birth_year": born, "state": state}
    pay = {"wages": salary - deferred, "medicare_wages": salary, "dependent_ages": [10] * children}
    federal, state_and_local = taxes(client.result(ESTIMATE, **who, **pay))
    household = as_documents(status, born, state, salary - deferred, deferred, children)

    job = {"gross_annual_salary": salary, "pre_tax_401k_annual": deferred, "children_under_17": children}
    for facts in (who | job, {"household": household}):
        paycheck = client.result("paycheck_net_pay", pay_frequency="monthly", **facts)
        assert paycheck["federal_tax_owed_annual"] == pytest.approx(federal, abs=0.011)
        assert paycheck["state_tax_owed_annual"] == pytest.approx(state_and_local, abs=0.011)

    jobs = [{"gross_annual_salary": salary, "pre_tax_annual": deferred, "pay_frequency": "monthly"}]
    assert client.result("plan_withholding", household=household, jobs=jobs)["expected_tax"] == pytest.approx(federal)


@pytest.mark.parametrize("state", STATE_NAMES)
def test_a_withdrawal_adds_one_tax(client, state):
    """The owner and the heir are both past 59½, so that it does not matter whose age a state goes by."""
    draw, status, *_ = drawn(state)
    income, amount = draw.randrange(20_000, 150_000, 100), draw.randrange(5_000, 60_000, 100)
    born, benefits = YEAR - draw.randint(67, 72), draw.choice([0, 42_000])
    who = {"filing_status": status, "state": state, "social_security_benefits": benefits}
    flat = (
        who | {"birth_year": born, "ordinary_income": income} | ({"spouse_birth_year": born} if status == JOINT else {})
    )
    before, after = (sum(taxes(client.result(ESTIMATE, **flat, ira_withdrawals=more))) for more in (0, amount))

    roth = client.result("evaluate_roth_conversion", **flat, conversion_amount=amount)
    assert roth["total_cost"] - roth["irmaa_annual_increase"] == pytest.approx(after - before, abs=0.011)

    years = {"owner_birth_year": born - 20, "owner_death_year": YEAR - 10, "beneficiary_birth_year": born}
    account = {"balance": amount, "relationship": "child", "annual_return_percent": 0, "annual_income": income}
    heir = client.result("plan_inherited_ira", **who, **years, **account)
    all_now = next(one for one in heir["strategies"] if one["strategy"] == "all_now")
    if state in ("MI", "OH", "SC"):  # Their relief for retirement income is not for a child who inherits it.
        assert all_now["total_tax"] >= roth["total_cost"]
    else:
        assert all_now["total_tax"] == pytest.approx(roth["total_cost"], abs=0.011)


@pytest.mark.parametrize("state", STATE_NAMES)
def test_the_lifetime_plans_first_year_has_that_tax(client, state):
    draw, status, *_ = drawn(state)
    born, pension = YEAR - draw.randint(66, 69), draw.randrange(40_000, 120_000, 100)
    couple = status == JOINT
    retiree = {"birth_year": born, "pia": 0, "final_age": YEAR - born + 2}
    people = [retiree | {"pension": pension, "pension_start_age": 60}] + [retiree] * couple
    plan = client.result("plan_lifetime", people=people, annual_spending=20_000, state=state)
    first = plan["year_by_year"][0]
    earned = {"interest": first.get("interest", 0), "qualified_dividends": first.get("dividends", 0)}
    who = {"filing_status": JOINT, "spouse_birth_year": born} if couple else {"filing_status": "single"}
    facts = {"birth_year": born, "state": state, "pension_income": pension, "social_security_benefits": 0}
    federal, state_and_local = taxes(client.result(ESTIMATE, **who, **facts, **earned))
    assert (first["federal_tax"], first["state_tax"]) == pytest.approx((federal, state_and_local), abs=1)


def amounts(text):
    return [float(digits.replace(",", "")) for digits in re.findall(r"\$([\d,]+(?:\.\d\d)?)", text)]


@pytest.mark.parametrize("seed", range(25))
def test_a_headline_agrees_with_its_verdict(client, seed):
    draw = random.Random(seed)
    state, salary = draw.choice(list(STATE_NAMES)), draw.randrange(20_000, 200_000, 100)
    status = draw.choice(["single", JOINT])

    def said(tool, **arguments):
        answer = client.envelope(tool, **arguments)
        verdict = answer["summary"]["verdict"]
        if depends := answer["result"].get("depends_on"):
            verdict = verdict.partition(f" If {depends[0]['supposing']},")[0]
        return answer["summary"]["headline"], verdict, answer["result"]

    job = {"gross_annual_salary": salary, "pay_frequency": "biweekly"}
    headline, verdict, _ = said("paycheck_net_pay", **job, filing_status=status, state=state)
    assert amounts(headline["value"])[0] == amounts(verdict)[0]

    jobs = [job, job | {"gross_annual_salary": draw.randrange(5_000, 90_000)}]
    headline, verdict, _ = said("plan_withholding", filing_status=status, jobs=jobs, dependent_ages=[4] * (seed % 3))
    assert headline["value"] in verdict or "write" not in verdict

    headline, verdict, _ = said("estimate_health_subsidy", magi=salary // 2, ages=[draw.randint(25, 64)], state=state)
    assert any(amounts(headline["value"])) == ("There is no credit" not in verdict)

    saver = {"filing_status": "single", "birth_year": 1980, "ordinary_income": salary, "conversion_amount": 30000}
    _, verdict, result = said("evaluate_roth_conversion", **saver, retirement_marginal_rate_percent=draw.randint(0, 37))
    assert verdict.startswith("It does not pay") == (result["gain"] < 0) == ("behind" in verdict)

    deposit = {"kind": "roth_ira", "birth_year": 1980, "filing_status": status, "magi": salary + 80_000}
    headline, verdict, _ = said("check_contribution_eligibility", **deposit, contributed=5000, rule_year=YEAR)
    assert any(amounts(headline["value"])) == ("is over the limit" in verdict)

    claimer = {"birth_year": draw.randint(1960, 1975), "pia": 2000, "life_expectancy": draw.randint(72, 95)}
    headline, verdict, _ = said("evaluate_claiming_age", **claimer, annual_salary=salary // 2)
    assert f"claiming at {headline['value']} pays the most" in verdict

    headline, verdict, _ = said("plan_retirement_income", **claimer, annual_salary=salary // 2, claim_age=67)
    assert headline["value"] in verdict

    years = {"owner_birth_year": draw.randint(1940, 1960), "owner_death_year": draw.randint(2021, 2026)}
    headline, verdict, _ = said(
        "plan_inherited_ira", **years, balance=salary, beneficiary_birth_year=1985, relationship="child"
    )
    assert any(amounts(headline["value"])) == ("nothing is due before then" not in verdict)


@pytest.mark.parametrize("state", STATE_NAMES)
def test_interest_adds_one_tax(client, state):
    draw, status, born, salary, _, children = drawn(state)
    household, cash = as_documents(status, born, state, salary, 0, children), draw.randrange(10_000, 400_000, 1000)
    flat = {"filing_status": status, "birth_year": born, "state": state, "dependent_ages": [10] * children}
    kinds = {"bank": "interest", "treasury": "treasury_interest"}
    options = [{"label": kind, "kind": kind, "yield_percent": 4} for kind in kinds]
    before = sum(taxes(client.result(ESTIMATE, **flat, wages=salary)))
    for option in client.result("compare_cash_yields", household=household, options=options, amount=cash)["options"]:
        after = client.result(ESTIMATE, **flat, wages=salary, **{kinds[option["kind"]]: cash * 0.04})
        assert option["tax"] == pytest.approx(sum(taxes(after)) - before, abs=0.021)


@pytest.mark.parametrize("state", STATE_NAMES)
def test_owning_a_home_saves_one_tax(client, state):
    draw, status, born, salary, _, children = drawn(state)
    price, rent = draw.randrange(200_000, 900_000, 1000), draw.randrange(1000, 3000)
    loan = client.result("loan_monthly_payment", loan_amount=price * 0.8, annual_rate_percent=7, term_years=30)
    owed, interest = price * 0.8, 0
    for _ in range(12):
        interest += (due := round(owed * 0.07 / 12, 2))
        owed -= loan["monthly_payment"] - due
    flat = {"filing_status": status, "birth_year": born, "state": state, "dependent_ages": [10] * children}
    owning = {"property_taxes": price / 100, "mortgage_interest": round(interest, 2), "mortgage_balance": round(owed)}
    renter, owner = (
        sum(taxes(client.result(ESTIMATE, **flat, wages=salary, **housed)))
        for housed in ({"rent_paid": rent * 12}, owning)
    )
    home = {"home_price": price, "down_payment_percent": 20, "annual_rate_percent": 7, "property_tax_percent": 1}
    household = as_documents(status, born, state, salary, 0, children)
    compared = client.result(
        "compare_rent_or_buy", household=household, **home, monthly_rent=rent, years=1, inflation_rate_percent=0
    )
    assert compared["year_by_year"][0]["tax_saved"] == pytest.approx(renter - owner, abs=0.1)
