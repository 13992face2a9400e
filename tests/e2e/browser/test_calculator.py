"""A calculator's page in Chromium: its form, its address, its sliders and its failures."""

import csv
import json
import re
import shlex
from contextlib import suppress
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from reckonry.views.layout import opening_arguments
from tests.e2e.browser.hosting import rpc, serious_faults
from tests.e2e.browser.using import (
    HOSTILE,
    PHONE,
    at_rest,
    calculate,
    choose,
    downloaded,
    field,
    headline,
    open_calculator,
    open_filled,
)
from tests.support.client import MORTGAGE
from tests.support.server import running_server

MORTGAGE_TOOL = "mortgage_monthly_payment"
DEBTS = "Name;Balance;APR;Minimum\r\nCafé card;$1,400;0%;25\r\n"


def test_typed_text_goes_as_it_is_and_every_refused_box_is_pointed_out(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    field(page, "principal").fill("$150k")
    expect(page.locator("#answer").get_by_role("status")).to_have_text("Press Calculate to update.")
    assert calculate(page)["principal"] == "$150k"
    headline(page).to_have_text("$948.10")

    field(page, "annual_rate_percent").fill("6,5")
    field(page, "term_years").fill("900")
    calculate(page)
    expect(field(page, "annual_rate_percent")).to_be_focused()
    expect(field(page, "annual_rate_percent")).to_have_accessible_description(re.compile('“Mortgage rate”: "6,5"'))
    expect(page.locator("form .complaint")).to_have_count(2)
    assert serious_faults(page) == []
    field(page, "term_years").fill("30")
    expect(page.locator("form .complaint")).to_have_count(1)


def test_only_the_chosen_option_is_shown_and_sent(page, site):
    open_filled(page, site, MORTGAGE_TOOL)
    choose(page, "The loan amount")
    field(page, "principal").fill("300000")
    expect(field(page, "home_price")).to_have_count(0)
    assert not {"home_price", "down_payment_percent", "pmi_percent"} & set(calculate(page))
    headline(page).to_have_text("$1,896.20")


def test_an_empty_box_is_named_and_not_that_of_the_option_passed_over(page, site):
    open_filled(page, site, "plan_loan_payoff")
    choose(page, "Months")
    page.get_by_role("button", name="Calculate").click()
    expect(field(page, "term_months")).to_be_focused()
    expect(page.locator(".complaint")).to_contain_text("Fill in “Months left”")


def test_a_goal_is_answered_with_the_monthly_saving_and_has_no_slider_for_it(page, site):
    open_calculator(page, site, "project_growth", {"balance": 0, "annual_rate_percent": 0, "years": 10})
    choose(page, "The saving a goal needs")
    field(page, "target.value").fill("240,000")
    calculate(page)
    expect(page.locator(".headline")).to_have_text("$2,000.00 a month")
    expect(page.locator("[data-path='target.value']")).to_be_visible()
    expect(page.locator("[data-path$=_contribution]")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("radio", name="The saving a goal needs")).to_be_checked()


def test_reload_back_and_a_copied_link_keep_the_figures(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    for amount in ("150,000", "100,000"):
        field(page, "principal").fill(amount)
        calculate(page)
    page.go_back()
    headline(page).to_have_text("$948.10")
    expect(field(page, "principal")).to_have_value("150,000")

    field(page, "term_years").fill("15")
    page.get_by_role("link", name="Terms").click()
    page.go_back()
    expect(field(page, "term_years")).to_have_value("15")
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link)
    headline(page).to_have_text("$1,306.66")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    assert page.url == link
    assert not [url for url in asked if "150" in url.partition(site)[2].partition("#")[0].partition("?v=")[0]]


@pytest.mark.parametrize("fragment", ["debts=5&monthly_budget=[", 'debts=[null,7,{"label":{}}]', "__proto__={}&x=%"])
def test_a_damaged_link_leaves_a_form_that_works(page, site, fragment):
    page.goto(f"{site}/calculators/plan-debt-payoff/#{fragment}")
    expect(page.locator("form .complaint").first).to_be_visible()


def test_a_link_says_so_when_the_form_cannot_hold_all_of_it(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    expect(page.locator("#left-out")).to_be_hidden()
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE | {"balloon": 5000})
    expect(page.locator("#left-out")).to_be_visible()


def test_ask_from_a_program_shows_the_visitors_own_call(page, site):
    budget = {"incomes": [{"label": "Jo's $& pay", "amount": 1234}]}
    open_calculator(page, site, "money_flow_map", budget)
    page.get_by_text("Ask from a program").click()
    page.locator("#command").get_by_role("button", name="Copy").click()
    assert json.loads(shlex.split(page.evaluate("navigator.clipboard.readText()"))[-1]) == budget


def test_a_table_is_one_click_away_and_its_csv_keeps_text_as_text(page, site):
    spending = [{"label": label, "amount": 1250.5} for label in ('=SUM(A1), "x"', "-Café")]
    open_calculator(
        page, site, "money_flow_map", {"incomes": [{"label": "Pay", "amount": 2501}], "categories": spending}
    )
    page.get_by_text("Spending by category").click()
    expect(page.locator("#answer tbody tr").last).to_have_text("-Café$1,250.5050%")
    name, content = downloaded(page, "Download CSV")
    assert (name, list(csv.reader(content.decode("utf-8-sig").splitlines()))) == (
        "spending-by-category.csv",
        [["Category", "A month ($)", "Of income (%)"], ['\'=SUM(A1), "x"', "1250.5", "50"], ["'-Café", "1250.5", "50"]],
    )


def test_rows_are_added_and_removed_by_keyboard(page, site):
    open_filled(page, site, "plan_debt_payoff")
    for _ in range(3):
        page.get_by_role("button", name="Remove debt 1").press("Enter")
    page.keyboard.press("Enter")
    for text in (HOSTILE, "1,400", "0", "25"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    debt = {"label": HOSTILE, "balance": "1,400", "annual_rate_percent": "0", "minimum_payment": "25"}
    assert calculate(page) == {"debts": [debt], "monthly_budget": "700"}
    expect(page.locator("#answer .top")).to_contain_text("2 months")
    expect(page.locator("main img")).to_have_count(0)
    field(page, "balance").fill("")
    calculate(page)
    expect(page.locator("li .complaint")).to_contain_text("“Balance” of debt 1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_debts_is_read_however_a_spreadsheet_saved_it(page, site, encoding):
    open_filled(page, site, "plan_debt_payoff")
    choose(page, "Pasting")
    page.locator("[type=file]").set_input_files({"name": "debts.csv", "mimeType": "", "buffer": DEBTS.encode(encoding)})
    expect(page.get_by_text("Read debts.csv.")).to_be_visible()
    assert calculate(page)["debts"] == DEBTS.replace("\r", "")
    expect(page.locator("#answer .top")).to_contain_text("2 months")
    page.locator("[data-path=monthly_budget]").press("Home")
    at_rest(page)
    page.reload()
    expect(field(page, "debts")).to_have_value(DEBTS.replace("\r", ""))


def test_on_a_phone_the_answer_comes_on_screen_and_stays_in_sight_of_its_sliders(page, site):
    page.set_viewport_size(PHONE)
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    field(page, "principal").fill("150000")
    calculate(page)
    headline(page).to_be_in_viewport(ratio=1)
    for slider in page.locator("[type=range]").all():
        slider.evaluate("dial => dial.scrollIntoView()")
        slider.press("ArrowRight")
        at_rest(page)
        expect(page.locator(".readout b")).to_be_in_viewport(ratio=1)
        expect(page.locator(".readout b")).to_have_text(page.locator(".headline").inner_text())


def test_a_slider_stays_under_the_thumb_while_the_words_above_it_change(page, site):
    page.set_viewport_size(PHONE)
    open_calculator(page, site, MORTGAGE_TOOL)
    slider = page.locator("[data-path=down_payment_percent]")
    slider.evaluate("dial => dial.scrollIntoView({block: 'center'})")
    place = slider.bounding_box()
    page.mouse.move(place["x"] + place["width"] - 4, place["y"] + 10)
    page.mouse.down()
    expect(page.locator(".verdict")).not_to_contain_text("insurance")
    assert slider.bounding_box()["y"] == pytest.approx(place["y"], abs=2)
    page.mouse.up()
    assert slider.bounding_box()["y"] == pytest.approx(place["y"], abs=2)


def test_waiting_shows_progress_and_then_a_timeout(page, site):
    page.add_init_script("AbortSignal.timeout = () => (window.patience = new AbortController()).signal")
    open_filled(page, site, MORTGAGE_TOOL)
    page.route("**/mcp", lambda route: None)
    field(page, "term_years").fill("15")
    field(page, "term_years").press("Enter")
    expect(page.locator("#calculate")).to_have_text("Calculating…")
    expect(page.locator("#answer.busy")).to_be_visible()
    page.evaluate("patience.abort(new DOMException('', 'TimeoutError'))")
    expect(page.get_by_role("alert")).to_contain_text("took too long")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.unroute("**/mcp")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".stale")).to_have_count(0)


def test_an_answer_to_a_form_that_has_since_changed_is_not_shown(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    principal, held = field(page, "principal"), []
    page.route("**/mcp", lambda route: held.append(route))
    principal.fill("150000")
    with page.expect_request("**/mcp"):
        principal.press("Enter")
    principal.fill("200000")
    with page.expect_request_finished():
        held[0].continue_()
    page.wait_for_timeout(200)
    expect(page.locator(".stale .headline b")).to_have_text("$1,896.20")
    expect(page.locator("#answer").get_by_role("status")).to_have_text("Press Calculate to update.")


@pytest.fixture
def limited():
    with running_server("--limits", "--now", "2027-01-15T12:00:00Z") as url:
        yield url


def test_two_hundred_slider_moves_leave_the_allowance_alone(page, limited):
    calls = []
    page.on("request", lambda request: request.url.endswith("/mcp") and calls.append(request))
    open_calculator(page, limited, MORTGAGE_TOOL, MORTGAGE)
    for path in ("annual_rate_percent", "principal"):
        for key in ["ArrowRight"] * 10 + ["ArrowLeft"] * 20 + ["ArrowRight", "ArrowLeft"] * 30 + ["ArrowRight"] * 10:
            page.locator(f"[data-path={path}]").press(key)
    at_rest(page)
    headline(page).to_have_text("$1,896.20")
    assert len(calls) <= 8
    page.locator("[data-path=principal]").fill("100000")
    headline(page).to_have_text("$632.07")
    expect(field(page, "principal")).to_have_value("100,000")


def test_a_spent_allowance_is_calm_and_keeps_the_result(page, limited):
    with suppress(HTTPError):
        for _ in range(500):
            rpc(limited, "tools/call", {"name": "recompute_scenario"})
    page.goto(limited)
    before = page.locator(".headline").inner_text()
    page.locator("[type=range]").first.press("ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("paused for about 5 minutes")
    expect(page.locator(".stale .headline")).to_have_text(before)


def test_interest_typed_on_the_tax_page_is_taxed(page, site):
    # A single filer with $75,000 of wages is in the 22% bracket, so $1,000 of interest costs $220.
    open_filled(page, site, "federal_tax_estimate")
    before = float(page.locator(".headline b").inner_text().strip("$").replace(",", ""))
    field(page, "interest").fill("1,000")
    calculate(page)
    headline(page).to_have_text(f"${before + 220:,.2f}")


@pytest.mark.parametrize(("state", "count"), [("Alabama", 1), ("Ohio", 1), ("Texas", 0)])
def test_a_state_with_local_taxes_has_a_city_box(page, site, state, count):
    open_calculator(page, site, "paycheck_net_pay")
    choose(page, state)
    expect(field(page, "locality")).to_have_count(count)


@pytest.mark.parametrize(
    ("tool", "option", "path"),
    [
        ("plan_loan_payoff", "Refinancing", "refinance.annual_rate_percent"),
        ("evaluate_claiming_age", "Married", "spouse_pia"),
        ("project_drawdown", "A steady return", "annual_return_percent"),
    ],
)
def test_a_choice_with_empty_boxes_is_not_passed_over(page, site, tool, option, path):
    arguments = {name: value for name, value in opening_arguments(tool).items() if not path.startswith(name)}
    open_calculator(page, site, tool, arguments)
    choose(page, option)
    page.get_by_role("button", name="Calculate").click()
    expect(field(page, path)).to_be_focused()
    expect(page.locator(".complaint")).to_contain_text(f"or change your choice of “{option}”.")


def test_a_scenario_with_no_changes_is_pointed_out(page, site):
    open_calculator(page, site, "plan_lifetime", opening_arguments("plan_lifetime") | {"scenarios": [{"label": "B"}]})
    expect(page.locator("li .complaint")).to_contain_text("More is needed.")


def test_the_paycheck_page_and_the_w4_planner_agree_about_step_2(page, site):
    jobs = [{"gross_annual_salary": pay, "pay_frequency": "biweekly"} for pay in (90_000, 60_000)]
    arguments = {"filing_status": "married_filing_jointly", "jobs": jobs}
    plan = rpc(site, "tools/call", {"name": "plan_withholding", "arguments": arguments})["result"]["structuredContent"]
    assert "leave the rest blank, step 2 included" in json.dumps(plan["summary"])
    open_calculator(page, site, "paycheck_net_pay", {"filing_status": "married_filing_jointly"} | jobs[0])
    page.get_by_text("The rest of your W-4").click()
    expect(page.locator(".ticked", has_text="step 2")).to_contain_text("Leave it empty with the W-4 planner's amounts.")


def test_a_categorys_amount_moves_into_its_first_item(page, site):
    budget = {"incomes": [{"label": "Pay", "amount": "900"}], "categories": [{"label": "Food", "amount": "700"}]}
    open_calculator(page, site, "money_flow_map", budget)
    page.get_by_role("button", name="Add an item").click()
    page.keyboard.type("Groceries")
    assert calculate(page)["categories"] == [{"label": "Food", "items": [{"label": "Groceries", "amount": "700"}]}]


def test_on_a_phone_a_link_opens_at_its_answer(page, site):
    page.set_viewport_size(PHONE)
    open_filled(page, site, "paycheck_net_pay")
    headline(page).to_be_in_viewport(ratio=1)


def test_a_refusal_reads_as_a_person_would_say_it(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE | {"annual_rate_percent": "4,800"})
    expect(page.locator(".complaint")).to_contain_text("“Mortgage rate”: 4800 is too large.")
    open_calculator(page, site, "plan_debt_payoff", {"debts": "some words\nand more", "monthly_budget": 700})
    expect(page.locator(".complaint")).to_be_visible()
    expect(page.locator(".complaint")).not_to_contain_text(re.compile(r"\\n|Enter \d+ to \d+\.$"))


def test_a_schedule_whose_interest_differs_from_the_formulas_says_why(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE | {"schedule": "monthly"})
    expect(page.locator(".stats")).to_contain_text("in the schedule, which rounds each month to the cent")
