"""The pages besides the calculators, in Chromium: each does its job, by keyboard, on a phone, in light and dark."""

import json
import re
from base64 import urlsafe_b64encode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from reckonry import foundry
from reckonry.toolkit.catalog import load_tool
from tests.e2e.browser.hosting import overflows, rpc, serious_faults
from tests.e2e.browser.using import HOSTILE, PHONE, calculate, downloaded, field, open_filled

SALARY = [{"label": "Salary", "amount": 1000}]


def map_path(state):
    return f"/money-flow-visualizer/#s={urlsafe_b64encode(json.dumps(state).encode()).decode().rstrip('=')}"


PAGES = [
    *("/", "/hub/", "/terms/", "/versioning/", "/api-reference/", "/methodology/", "/reference/", "/nope/"),
    *("/methodology/plan-retirement-income/", "/reference/methodologies/manifest/", "/reference/states/ca/2027/"),
    *("/reference/ssa/bend-points/2027/", "/reference/cms/irmaa/diff/2026..2027/", "/money-flow-visualizer/"),
    map_path({"v": 1, "incomes": SALARY, "categories": [{"label": "W" * 80, "amount": 1200}]}),
    *(f"/{slug}/" for slug in foundry.SLUGS),
]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path[:45])
def test_a_page_fits_a_phone_and_passes_axe(page, site, path):
    page.goto(site + path)
    page.evaluate("document.querySelectorAll('details').forEach((fold, at) => (fold.open = at < 4))")
    for width, scheme in ((1280, "light"), (360, "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert serious_faults(page) == []
        assert not overflows(page)


def test_the_map_is_drawn_from_its_link_alone_and_downloads(page, site):
    budget = load_tool("money_flow_map").example | {"label": f"Café {HOSTILE}\x01"}
    answer = rpc(site, "tools/call", {"name": "money_flow_map", "arguments": budget})["result"]["structuredContent"]
    requests = []
    page.on("request", requests.append)
    page.goto(answer["result"]["map_url"])
    expect(page.locator("#map h2")).to_have_text(f"Café {HOSTILE}")
    expect(page.locator("#map .stats")).to_have_text(
        "Income$6,600.00Spending$3,130.00Left to save$3,470.00Savings rate52.6%"
    )
    expect(page.locator(".sankey path")).to_have_count(8)
    expect(page.locator("#map .notice, main img")).to_have_count(0)
    assert {request.resource_type for request in requests} <= {"document", "stylesheet", "script", "image", "other"}

    name, drawing = downloaded(page, "Download SVG")
    texts = [text.text.strip() for text in ElementTree.fromstring(drawing).iterfind(".//{*}text")]
    assert name == "money-flow.svg"
    assert {f"Café {HOSTILE}", "Rent", "$1,850", "Left to save"} <= set(texts)


def test_a_deficit_gets_a_banner_and_no_savings_flow(page, site):
    page.goto(site + map_path({"v": 1, "incomes": SALARY, "categories": [{"label": "Rent", "amount": 1250.5}]}))
    expect(page.locator("#map .notice")).to_have_text("Deficit. Spending is $250.50 a month more than income.")
    expect(page.locator(".sankey")).not_to_contain_text("Left to save")
    spent = [{"label": "A", "amount": 0.1}, {"label": "B", "amount": 0.2}]
    page.goto(site + map_path({"v": 1, "incomes": [{"label": "Pay", "amount": 0.3}], "categories": spent}))
    expect(page.locator("#map .notice")).to_have_count(0)


def test_a_broken_link_says_what_is_wrong(page, site):
    for path, message in {
        "/money-flow-visualizer/": "holds no budget",
        "/money-flow-visualizer/#s=%%%": "damaged",
        map_path({"v": 1, "incomes": SALARY})[:-6]: "cut short",
        map_path(None): "a format that this page does not know",
        map_path({"v": 2, "incomes": SALARY}): "a format that this page does not know",
        map_path({"v": 1, "incomes": []}): "1 to 20 incomes",
        map_path({"v": 1, "incomes": [None]}): "needs a label",
        map_path({"v": 1, "incomes": [{"label": HOSTILE, "amount": -1}]}): f"“{HOSTILE}” needs an amount",
        map_path(
            {"v": 1, "incomes": SALARY, "categories": [{**SALARY[0], "items": SALARY}]}
        ): "both an amount and items",
    }.items():
        page.goto(site + path)
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_role("link", name="See an example").click()
    expect(page.locator("#map h2")).to_have_text("Saving for a house")


@pytest.mark.parametrize(
    ("slug", "text", "output", "summary"),
    [
        (foundry.TIMESTAMPS, "0", "input,unit,iso_utc\r\n0,seconds,1970-01-01T00:00:00Z\r\n", "1 timestamp"),
        (foundry.BASE64, "CmEADWI=", "\na\0\rb", "5 characters"),
    ],
)
def test_a_text_page_computes_copies_and_downloads_exactly(page, site, slug, text, output, summary):
    page.goto(f"{site}/{slug}/")
    page.get_by_label("Input").fill(text)
    page.get_by_role("button", name="Compute").press("Enter")
    expect(page.locator("#summary")).to_contain_text(summary)
    expect(page.get_by_label("Input")).to_have_value(text)
    assert page.url == f"{site}/{slug}/"
    assert downloaded(page, "Download")[1] == output.encode()
    page.locator("#copy").press("Enter")
    expect(page.locator("#copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == output


def test_the_day_count_page_computes_and_refuses_a_stale_calendar(page, site):
    page.goto(f"{site}/{foundry.DAY_COUNT}/")
    page.get_by_role("checkbox").press("Space")
    page.get_by_role("button", name="Compute").press("Enter")
    expect(page.locator(".headline")).to_have_text("2027-03-30")
    assert json.loads(downloaded(page, "Download")[1])["result"]["days"] == 85
    assert serious_faults(page) == []

    page.locator("[name=freshness_tolerance]").fill("P0D")
    expect(page.locator(".stale #summary")).to_have_text("Press Compute to update.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("INPUT_STALE")


def test_back_and_reload_keep_a_foundry_result(page, site):
    page.goto(f"{site}/{foundry.LINE_DIFF}/")
    for list_a in ("é\nb", "=1+1"):
        page.get_by_label("List A").fill(list_a)
        page.get_by_role("button", name="Compute").click()
        expect(page.locator("#output")).to_have_value(re.compile(list_a[0]))
    expect(page.locator("#answer .notice")).to_contain_text("apostrophe")
    page.get_by_role("link", name="Terms").click()
    page.go_back()
    expect(page.locator("#output")).to_have_value(re.compile("'=1"))
    page.go_back()
    expect(page.locator("#output")).to_have_value("line,side\né,only_a\nb,both\nc,only_b\n")
    page.reload()
    expect(page.get_by_label("List A")).to_have_value("é\nb")
    expect(page.locator("#summary")).to_have_text("3 lines")


def test_a_day_counts_link_fills_the_form_but_not_the_acknowledgment(page, site):
    page.goto(f"{site}/{foundry.DAY_COUNT}/#trade_date=2027-03-04&acknowledge=no-ruling-v1")
    expect(page.get_by_label("Trade date")).to_have_value("2027-03-04")
    expect(page.get_by_role("checkbox")).not_to_be_checked()


def test_the_map_link_is_never_that_of_an_earlier_budget_and_the_map_leads_back(page, site):
    open_filled(page, site, "money_flow_map")
    link = page.get_by_role("link", name="Open the map")
    field(page, "amount").first.fill("7,000")
    expect(link).to_be_hidden()
    calculate(page)
    link.click()
    expect(page.locator("#map .stats")).to_contain_text("Income$7,600.00")
    page.get_by_role("button", name="Copy link").click()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    page.get_by_role("link", name="Edit").click()
    expect(field(page, "amount").first).to_have_value("7,000")
    expect(page.locator(".headline")).to_have_text("$4,470.00 a month")


def test_the_api_reference_can_be_walked_on_a_phone(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}/api-reference/")
    page.get_by_role("navigation", name="On this page").get_by_role("link", name="Emergency fund").click()
    expect(page.locator("#emergency-fund-recommendation")).to_be_in_viewport()
    page.locator("#emergency-fund-recommendation + p").get_by_role("link", name="Contents").click()
    expect(page.get_by_role("link", name="Conventions")).to_be_in_viewport()


def test_back_and_reload_show_a_day_count_beside_its_own_dates_and_spend_nothing(page, site):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.goto(f"{site}/{foundry.DAY_COUNT}/")
    trade_date = page.get_by_label("Trade date")
    asked = trade_date.input_value()
    page.get_by_role("checkbox").press("Space")
    page.get_by_role("button", name="Compute").press("Enter")
    expect(page.locator(".headline")).to_have_text("2027-03-30")
    trade_date.fill("2027-06-01")
    page.get_by_role("link", name="Terms").click()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("#answer:not(.stale) .headline")).to_have_text("2027-03-30")
        expect(trade_date).to_have_value(asked)
    assert len(posts) == 1


@pytest.mark.parametrize(
    ("path", "part", "text"),
    [
        ("states/ny/2026", "tr", re.compile(r"^\s*\$21,600\s*3\.762%\s*\$664\.85\s*$")),
        ("states/wa/2026", "tr > :first-child", "3 or more children"),
        ("states/wa/diff/2026..2027", ".badge", "2027: projected"),
    ],
)
def test_a_table_of_law_has_its_rows_and_badges_on_a_phone(page, site, path, part, text):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}/reference/{path}/")
    expect(page.locator(part, has_text=text).first).to_be_visible()
    assert not overflows(page)


def test_the_day_count_page_refuses_without_commands_or_ids(page, site):
    page.goto(f"{site}/{foundry.DAY_COUNT}/")
    page.locator("[name=calendar]").select_option(index=0)
    page.get_by_role("checkbox").check()
    page.get_by_role("button", name="Compute").click()
    expect(page.get_by_role("alert")).to_contain_text("“Payments Canada system closure schedule”")
    expect(page.get_by_role("alert")).not_to_contain_text(re.compile(r"reckonry |curl|ca-payments"))
