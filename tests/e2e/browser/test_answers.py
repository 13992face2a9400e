"""What a visitor can do with an answer: drag it, settle its questions, pin it, print it and order its PDF."""

import re
import subprocess
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from reckonry.aliases.short_routes import ALIASES
from reckonry.toolkit.catalog import load_tool, tool_names
from tests.e2e.browser.hosting import overflows, rpc, serious_faults
from tests.e2e.browser.using import PHONE, at_rest, calculate, field, open_calculator
from tests.support.client import MORTGAGE
from tests.support.server import run_cli, running_server

MORTGAGE_TOOL, FUND_TOOL = "mortgage_monthly_payment", "emergency_fund_recommendation"
TERMS = {"annual_rate_percent": 6.5, "term_years": 30}
FUND = {"monthly_expenses": 3000, "income_earners": "dual"}
WORK_FOR_YOURSELF = "What if you work for yourself?"
REPORTED = sorted({alias.tool for alias in ALIASES.values() if alias.has_report})
ONE_CARD = {"debts": [{"label": "Visa", "balance": 6000, "annual_rate_percent": 24, "minimum_payment": 150}]}


@pytest.fixture(params=["page", "view"])
def show(request, page, site):
    """Opens an answer on its page, or in a host, and gives the frame that holds it."""

    def on_page(tool, arguments):
        open_calculator(page, site, tool, arguments)
        return page

    return on_page if request.param == "page" else request.getfixturevalue("host").show


@pytest.fixture(scope="module")
def key(site):
    return run_cli("keys", "issue", "--plan", "business", "--local", site.rpartition(":")[2]).stdout.strip()


def tab_to(page, control):
    """By keyboard alone, so that a control which Tab cannot reach fails the test."""
    for _ in range(150):
        page.keyboard.press("Tab")
        if control.evaluate("one => one.matches(':focus-visible')"):
            return page.keyboard
    raise AssertionError("Tab never reached it.")


def test_three_sliders_moved_in_turn_200_times_leave_every_allowance_alone(page):
    with running_server("--limits", "--now", "2027-01-15T12:00:00Z") as limited:
        statuses = []
        page.on("response", lambda reply: reply.url.endswith("/mcp") and statuses.append(reply.status))
        open_calculator(page, limited, MORTGAGE_TOOL, MORTGAGE)
        sliders = [page.locator(f"[data-path={path}]") for path in MORTGAGE]
        for move in range(200):
            sliders[move % 3].evaluate(
                "(dial, at) => ((dial.value = dial.min), dial.stepUp(at), dial.oninput())", 1 + move // 3 * 7 % 23
            )
            page.wait_for_function("() => !document.querySelector('.busy')")
            assert page.locator(".stale").count() == 0, move
        assert len(statuses) > 100
        assert set(statuses) == {200}
        for _ in range(30):
            assert "result" in rpc(limited, "tools/call", {"name": MORTGAGE_TOOL, "arguments": MORTGAGE})


def test_a_yes_gives_the_answer_that_its_question_promised(page, show):
    frame = show(FUND_TOOL, FUND)
    expect(frame.locator(".questions")).to_contain_text(f"{WORK_FOR_YOURSELF} Emergency fund to aim for: $27,000.00.")
    expect(frame.locator(".verdict")).not_to_contain_text("If you work")
    assert serious_faults(frame) == []
    tab_to(page, frame.get_by_role("button", name=f"Yes: {WORK_FOR_YOURSELF}")).press("Enter")
    expect(frame.locator(".headline")).to_have_text("$27,000.00")
    expect(frame.get_by_text(WORK_FOR_YOURSELF)).to_have_count(0)
    expect(frame.locator(".scenario h2")).to_be_focused()


@pytest.mark.parametrize(
    ("tool", "arguments", "question"),
    [
        (FUND_TOOL, FUND, WORK_FOR_YOURSELF),
        # Nothing was assumed that could be sent back.
        ("compare_pension_or_lump_sum", None, "What if you are a woman?"),
    ],
)
def test_a_no_keeps_the_answer_and_ends_the_question(show, tool, arguments, question):
    frame = show(tool, arguments or load_tool(tool).example)
    before = frame.locator(".headline").inner_text()
    frame.evaluate("document.querySelector('.questions summary')?.click()")
    frame.get_by_role("button", name=f"No: {question}").press("Enter")
    expect(frame.get_by_text(question)).to_have_count(0)
    expect(frame.locator(".scenario:not(.stale) .headline")).to_have_text(before)


def test_an_answered_question_reaches_the_form_and_the_assistant(page, site, host):
    view = host.show(FUND_TOOL, FUND)
    view.get_by_role("button", name=f"Yes: {WORK_FOR_YOURSELF}").click()
    expect(view.get_by_role("status")).to_contain_text("The assistant has")
    assert '"employment_type":"self_employed"' in host.seen("contexts")[-1]["text"]

    open_calculator(page, site, FUND_TOOL, FUND)
    page.get_by_role("button", name=f"Yes: {WORK_FOR_YOURSELF}").click()
    expect(page).to_have_url(re.compile("employment_type=self_employed"))


def test_a_pinned_answer_is_compared_with_the_next(page, show):
    page.set_viewport_size(PHONE)
    frame = show(MORTGAGE_TOOL, MORTGAGE)
    tab_to(page, frame.get_by_role("button", name="Pin to compare")).press("Enter")
    expect(frame.get_by_role("button", name="Unpin")).to_be_focused()
    frame.locator("[data-path=principal]").fill("200000")
    expect(frame.locator(".pinned")).to_contain_text("\N{MINUS SIGN}$632.06 against the pinned $1,896.20")
    expect(frame.locator(".comparison")).to_contain_text("$300,000$200,000\N{MINUS SIGN}$100,000")
    assert (serious_faults(frame), overflows(frame)) == ([], False)
    frame.get_by_role("button", name="Unpin").press("Enter")
    expect(frame.locator(".pinned, .comparison")).to_have_count(0)


def test_an_offer_named_by_its_pay_is_compared_with_itself(page, site):
    open_calculator(page, site, "compare_job_offers", load_tool("compare_job_offers").example)
    page.get_by_role("button", name="Pin to compare").click()
    field(page, "pay").first.fill("120000")
    calculate(page)
    expect(page.locator(".pinned")).to_contain_text("against the pinned")
    expect(page.locator(".comparison")).not_to_contain_text("—")


@pytest.mark.parametrize("tool", ["prepare_tax_return", "compare_job_offers", "compare_health_plans"])
def test_a_short_table_fits_a_phone(page, site, tool):
    page.set_viewport_size(PHONE)
    open_calculator(page, site, tool)
    page.locator("#answer .fold > summary").first.click()
    assert page.locator("#answer .scroll").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_a_pin_outlasts_a_new_calculation(page, site):
    page.set_viewport_size(PHONE)
    open_calculator(page, site, MORTGAGE_TOOL, {"home_price": 375000, "down_payment_percent": 20, **TERMS})
    page.get_by_role("button", name="Pin to compare").click()
    field(page, "home_price").fill("750,000")
    calculate(page)
    expect(page.locator(".comparison")).to_contain_text("$1,896.20 a month$3,792.41 a month+$1,896.21")
    assert not overflows(page)


@pytest.mark.parametrize("tool", tool_names())
def test_an_answer_prints_with_its_tables_whole(page, site, tool):
    open_calculator(page, site, tool)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 960})  # A4, inside its margins.
    rows = [int(re.sub(r"\D", "", note)) for note in page.locator("#answer .fold > summary .note").all_inner_texts()]
    entries = "table:not(.turned) tbody tr:not(.beneath), .turned thead .right"
    assert [table.locator(entries).count() for table in page.locator("#answer .fold .scroll").all()] == rows
    assert not overflows(page)
    expect(page.locator("button:visible, input:visible")).to_have_count(0)


def test_the_printed_sheets_hold_the_inputs_and_the_last_row_and_the_folds_close_again(page, site):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE | {"schedule": "monthly"})
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=page.pdf(), capture_output=True).stdout.decode()
    assert re.search(r"^\s*360 .* \$0\.00$", text, re.MULTILINE)
    assert re.search(r"Figures given(?s:.*)\$300,000", text)
    expect(page.locator("details.fold[open]")).to_have_count(0)


def test_a_phone_keeps_the_pay_stubs_words_whole(page, site):
    page.set_viewport_size(PHONE)
    open_calculator(
        page, site, "paycheck_net_pay", load_tool("paycheck_net_pay").example | {"gross_annual_salary": 1250000}
    )
    broken = page.evaluate("""() => [...document.querySelectorAll('.statement th')].flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }).map(([word]) => word))""")
    expect(page.locator(".statement").first).to_contain_text("$1,250,000.00")
    assert (broken, overflows(page)) == ([], False)


@pytest.mark.parametrize(("width", "height_of_cue"), [(360, "22px"), (1280, "0px")])
def test_a_table_says_so_only_when_it_has_more_columns_than_fit(page, site, width, height_of_cue):
    page.set_viewport_size({"width": width, "height": 800})
    open_calculator(page, site, "plan_loan_payoff")
    page.get_by_text("Payment schedule").click()
    cue = "getComputedStyle(document.querySelector('#answer .scroll') ?? document.body, '::before').height"
    page.wait_for_function(f"() => {cue} === '{height_of_cue}'")


def order(page, key):
    page.locator("#report").evaluate("fold => (fold.open = true)")
    page.get_by_label("Your key").fill(key)
    page.keyboard.press("Enter")
    return page.locator("#report [role=status]")


@pytest.mark.parametrize("tool", REPORTED)
def test_a_paid_key_orders_the_pdf_and_travels_only_in_its_header(page, site, key, tool):
    requests = []
    page.on("request", requests.append)
    open_calculator(page, site, tool, ONE_CARD | {"monthly_budget": 200} if tool == "plan_debt_payoff" else None)
    link = order(page, f" {key} ").get_by_role("link", name="Open the PDF")
    expect(link).to_be_focused(timeout=30_000)
    with urlopen(link.get_attribute("href")) as report:
        assert report.read(5) == b"%PDF-"
    kept = page.evaluate("JSON.stringify([location.href, history.state, localStorage, sessionStorage])")
    assert key not in "".join([kept, page.content(), *(f"{sent.url}{sent.post_data}" for sent in requests)])


def test_an_order_is_refused_in_a_persons_words_and_its_link_goes_with_its_answer(page, site, key):
    open_calculator(page, site, MORTGAGE_TOOL, MORTGAGE)
    tab_to(page, page.get_by_text("PDF report")).press("Enter")
    tab_to(page, page.get_by_role("button", name="Order the PDF"))
    for wrong in ("dc_bearer_nope", "key€"):
        expect(order(page, wrong)).to_contain_text("That key was not accepted.")
    expect(order(page, key)).to_contain_text("Open the PDF", timeout=30_000)
    assert serious_faults(page) == []
    page.locator("[data-path=principal]").fill("200000")
    at_rest(page)
    expect(page.get_by_role("link", name="Open the PDF")).to_have_count(0)

    open_calculator(page, site, "plan_debt_payoff")
    expect(order(page, key)).to_contain_text("more in it than the report can hold")
    open_calculator(page, site, FUND_TOOL)
    expect(page.locator("#report")).to_have_count(0)
