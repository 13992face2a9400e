"""The return's page, and the household that it keeps for every other."""

import json
import re

import pytest
from playwright.sync_api import expect

from reckonry.toolkit.catalog import load_tool, tool_names
from reckonry.tools.household.forms import FORMS
from reckonry.views.layout import opening_arguments
from tests.e2e.browser.hosting import overflows, serious_faults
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
)
from tests.web.pages import PROGRAM_TALK

RETURN = "prepare_tax_return"
# In 2026, 61,234 less the standard deduction of 16,100 is 45,134. The table taxes the middle of its $50 row:
# 1,240 + 12% of (45,125 - 12,400) is 5,167, against 6,000 withheld.
REFUND = "$833"
WAGES = re.compile(r"61(,|%2C)?234")
HOUSEHOLD = {"filer": {"birth_date": "4/12/1988"}, "documents": [{"form": "W-2", "box_1": "61,234", "box_2": "6000"}]}


@pytest.fixture(autouse=True)
def agreeing(page):
    page.on("dialog", lambda dialog: dialog.accept())


def tab_and_type(page, *texts):
    for text in texts:
        page.keyboard.press("Tab")
        page.keyboard.type(text)


def type_a_w2(page, site):
    open_calculator(page, site, RETURN)
    page.get_by_label("Your date of birth").fill("4/12/1988")
    page.get_by_role("button", name="Add W-2 Wages").press("Enter")
    page.keyboard.type("61,234")
    tab_and_type(page, "6000")
    headline(page).to_have_text(REFUND)


def kept(page):
    return page.evaluate("JSON.parse(localStorage.getItem('household'))?.household")


def as_file(household, **changes):
    return json.dumps({"format": "reckonry-household", "version": 1, "household": household} | changes)


def open_file(page, content):
    file = {"name": "mine.json", "mimeType": "", "buffer": content if isinstance(content, bytes) else content.encode()}
    page.locator(".keeping [type=file]").set_input_files(file)


def copied_link(page):
    page.locator("#copy-link").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_the_balance_follows_the_boxes_and_stays_in_sight_on_a_phone(page, site):
    page.set_viewport_size(PHONE)
    type_a_w2(page, site)
    page.keyboard.press("Shift+Home")
    page.keyboard.type("6100")
    expect(page.locator("#running")).to_have_text(f"Federal refund for 2026It was {REFUND}$933")
    expect(page.locator("#running")).to_be_in_viewport(ratio=1)
    expect(field(page, "box_2")).to_be_focused()
    expect(field(page, "box_2")).to_be_in_viewport(ratio=1)


def test_a_w2_is_laid_out_as_it_is_printed_and_its_codes_are_sent(page, site):
    page.set_viewport_size(PHONE)
    type_a_w2(page, site)
    one, two, three = (field(page, f"box_{number}").bounding_box() for number in (1, 2, 3))
    assert (one["y"], one["x"]) == (two["y"], three["x"])
    assert not overflows(page)
    field(page, "label").first.fill("d")
    tab_and_type(page, "3,000", "DD", "9100")
    page.get_by_label("Box 13 Retirement plan").check()
    (w2,) = calculate(page)["household"]["documents"]
    assert (w2["box_12"], w2["retirement_plan"]) == ({"d": "3,000", "DD": "9100"}, True)
    headline(page).to_have_text(REFUND)


def test_a_wrong_box_is_pointed_out_once_it_is_left_and_focus_stays(page, site):
    type_a_w2(page, site)
    field(page, "box_1").fill("lots")
    field(page, "box_2").fill("600")
    expect(page.locator(".box .complaint")).to_contain_text("“Box 1” of document 1")
    expect(field(page, "box_2")).to_be_focused()


def test_a_folded_box_that_the_answer_waits_for_is_unfolded(page, site):
    type_a_w2(page, site)
    page.get_by_role("button", name="Add a home").click()
    for place, state in enumerate(("California", "Colorado")):
        field(page, "state").nth(place).select_option(label=state)
    expect(field(page, "from")).to_have_count(1)
    expect(field(page, "from")).to_have_attribute("placeholder", "MM/DD/YYYY")


def test_a_line_opens_to_its_working_down_to_the_box_and_stays_open(page, site):
    type_a_w2(page, site)
    working = page.locator(".working")
    working.locator("summary", has_text="Taxable income").first.press("Enter")
    expect(working).to_contain_text("61,234 - 16,100 = 45,134")
    working.locator("summary", has_text="1a").first.press("Enter")
    expect(working).to_contain_text("W-2 (document 1), box 1 $61,234")
    assert serious_faults(page) == []
    field(page, "box_1").fill("70000")
    expect(working).to_contain_text("70,000 - 16,100 = 53,900")


def test_answering_a_question_changes_that_one_box_of_what_is_kept(page, site):
    k1 = {"form": "K-1", "entity": "partnership", "box_1": "-20,000"}
    open_calculator(page, site, RETURN)
    open_file(page, as_file(HOUSEHOLD | {"documents": [*HOUSEHOLD["documents"], k1]}))
    page.locator("#answer").get_by_role("button", name=re.compile("^Yes")).first.click()
    # A passive loss is not deducted from wages.
    headline(page).to_have_text(REFUND)
    assert kept(page) == HOUSEHOLD | {"documents": [*HOUSEHOLD["documents"], k1 | {"passive": True}]}


def test_every_form_can_be_added_passes_axe_and_fits_a_phone(page, site):
    page.set_viewport_size(PHONE)
    open_calculator(page, site, RETURN)
    page.get_by_text("Add another kind").click()
    for form in FORMS:
        page.get_by_role("button", name=re.compile(f"^Add {form} ")).press("Enter")
    page.evaluate("document.querySelectorAll('form details').forEach((fold) => (fold.open = true))")
    assert [document["form"] for document in kept(page)["documents"]] == list(FORMS)
    assert serious_faults(page) == []
    assert not overflows(page)
    assert not PROGRAM_TALK.search(page.locator("#arguments").inner_text())


def test_it_is_typed_once_and_serves_a_later_visit_and_another_page(page, site):
    type_a_w2(page, site)
    page.goto("about:blank")
    open_calculator(page, site, RETURN)
    headline(page).to_have_text(REFUND)
    open_calculator(page, site, "federal_tax_estimate")
    choose(page, "My household")
    expect(field(page, "wages")).to_have_count(0)
    assert calculate(page) == {"household": HOUSEHOLD}


@pytest.mark.parametrize(
    "tool", [name for name in tool_names() if "household" in load_tool(name).arguments.model_fields]
)
def test_every_tool_that_takes_one_answers_from_the_saved_one(page, site, tool):
    example = opening_arguments(tool)
    filer = {"birth_year": example.get("beneficiary_birth_year", 1988)}
    household = example.get("household") or opening_arguments(RETURN)["household"] | {"filer": filer}
    replaced = {"people", *getattr(load_tool(tool).arguments, "household_replaces", ())}
    page.goto(f"{site}/terms/")
    page.evaluate("file => localStorage.setItem('household', file)", as_file(household))
    own = {name: value for name, value in example.items() if name not in replaced}
    with page.expect_request("**/mcp") as asked:
        open_calculator(page, site, tool, own | {"household": "saved"})
    assert asked.value.post_data_json["params"]["arguments"]["arguments"]["household"].keys() == household.keys()
    expect(page.locator("#answer:not(.stale) .headline")).to_be_visible()
    page.locator(".household").evaluate("fold => (fold.open = true)")
    assert serious_faults(page) == []


def test_it_reaches_no_address_history_or_header(page, site):
    seen = []
    page.on("request", lambda request: seen.extend([request.url, *request.headers.values()]))
    page.on("framenavigated", lambda frame: seen.append(frame.url))
    type_a_w2(page, site)
    calculate_again = page.get_by_role("button", name="Calculate")
    calculate_again.click()
    seen += [copied_link(page), *page.evaluate("[...document.links].map(({ href }) => href)")]
    page.get_by_role("link", name="Terms").click()
    seen += page.evaluate("[document.referrer, document.cookie, JSON.stringify([history.state, sessionStorage])]")
    seen += [entry["url"] for entry in page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]]
    assert f"{site}/calculators/prepare-tax-return/#household=saved" in seen
    assert not [text for text in seen if WAGES.search(text.replace(site, "")) or "birth" in text]


def test_a_link_holds_it_only_when_asked_and_replaces_nobodys_own(page, site):
    type_a_w2(page, site)
    page.get_by_label("Put my household in it too").check()
    link = copied_link(page)
    assert WAGES.search(link)
    assert not WAGES.search(page.url)
    field(page, "box_2").fill("1")
    own = kept(page)

    page.goto("about:blank")
    page.goto(link)
    headline(page).to_have_text(REFUND)
    assert page.url.endswith("#household=linked")
    field(page, "box_2").fill("6001")
    headline(page).to_have_text("$834")
    assert kept(page) == own
    page.reload()
    expect(page.get_by_label("Your date of birth")).to_have_value("")
    assert kept(page) == own


def test_a_filed_return_is_in_no_address_or_link_unless_asked_and_survives_a_reload(page, site):
    type_a_w2(page, site)
    page.get_by_text("Check a return that was filed").click()
    field(page, "filed.total_tax").fill("5432")
    expect(page.locator(".verdict")).to_contain_text("The filed return differs")
    assert "5432" not in page.url.replace(site, "") + copied_link(page).replace(site, "")
    page.reload()
    expect(field(page, "filed.total_tax")).to_have_value("5432")
    page.get_by_label("Put my household and filed return in it too").check()
    assert "5432" in copied_link(page).replace(site, "")


def test_pasted_holdings_leave_the_address_and_a_link_without_them_says_so(page, site):
    holdings = "Symbol,Date acquired,Market value,Cost basis\nVTI,01/15/2021,15200,19800"
    open_calculator(page, site, "find_tax_savings", {"household": HOUSEHOLD, "holdings": holdings})
    assert "VTI" not in page.url
    field(page, "holdings").fill(holdings.replace("VTI", "BND"))
    calculate(page)
    link = copied_link(page)
    assert "BND" not in page.url + link
    page.go_back()
    expect(field(page, "holdings")).to_have_value(holdings)
    page.goto("about:blank")
    page.goto(link)
    expect(page.get_by_text("copied without its private part")).to_be_visible()


def test_it_keeps_its_tax_year_and_an_answer_for_another_says_so(page, site):
    type_a_w2(page, site)
    page.get_by_label("Tax year").select_option("2025")
    expect(page.locator("#running")).to_contain_text("for 2025")
    page.goto("about:blank")
    open_calculator(page, site, RETURN)
    expect(page.locator("#answer h2")).to_contain_text("for 2025")
    expect(page.locator("#other-year")).to_be_hidden()

    open_calculator(page, site, "federal_tax_estimate", {"household": "saved"})
    expect(page.locator("#other-year")).to_contain_text("amounts are for 2025. This answer is for 2027")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Answer for 2025").press("Enter")
    expect(page.locator("#answer")).to_contain_text("2025")
    expect(page.locator("#other-year")).to_be_hidden()

    open_calculator(page, site, "find_tax_savings")
    page.get_by_role("button", name="They are for 2026").press("Enter")
    assert page.evaluate("JSON.parse(localStorage.getItem('household')).tax_year") == 2026


def test_a_file_brings_its_tax_year(page, site):
    open_calculator(page, site, RETURN)
    open_file(page, as_file(HOUSEHOLD, tax_year=2024))
    expect(page.locator("#answer h2")).to_contain_text("for 2024")


def test_a_state_line_opens_to_its_working_and_on_into_the_federal_return(page, site):
    open_calculator(page, site, RETURN)
    state = page.locator(".working > details", has=page.get_by_text("Illinois", exact=True))
    state.locator("summary").press("Enter")
    state.locator("summary", has_text="Tax at the state").first.press("Enter")
    expect(state).to_contain_text("At 4.95%")
    for depth in (0, 1):
        state.locator("summary", has_text="Federal adjusted gross income").nth(depth).press("Enter")
    expect(state).to_contain_text("Total income")
    assert serious_faults(page) == []


def test_it_is_saved_erased_and_opened_again(page, site):
    type_a_w2(page, site)
    name, content = downloaded(page, "Save to a file")
    assert (name, json.loads(content)) == ("household.json", json.loads(as_file(HOUSEHOLD, tax_year=2026)))
    page.get_by_role("button", name="Erase").click()
    assert page.evaluate("localStorage.length") == 0
    assert not WAGES.search(page.locator("main").text_content())
    page.reload()
    at_rest(page)
    open_file(page, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    headline(page).to_have_text(REFUND)
    assert kept(page) == HOUSEHOLD


def test_a_file_takes_the_place_of_the_whole_example(page, site):
    open_calculator(page, site, RETURN)
    open_file(page, as_file(HOUSEHOLD).encode("utf-16"))
    headline(page).to_have_text(REFUND)
    assert kept(page) == HOUSEHOLD


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_file(HOUSEHOLD)[:-9], "is damaged"),
        ("null", "is not a household that was saved here"),
        (as_file(HOUSEHOLD, version=2), "is not in version 1"),
        (as_file({"documents": [{"form": "W-2", "box_99": 5}]}), "no box here, at documents.0.box_99"),
        (as_file({"documents": [{"form": HOSTILE}]}), "no box here, at documents.0.form"),
        (as_file({"documents": [{"form": "K-1", "entity": "trust"}]}), "no box here, at documents.0.entity"),
        (" " * 1_000_001, "is over 1 MB"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_opened_whole_changes_nothing(page, site, content, cause):
    open_calculator(page, site, RETURN)
    open_file(page, as_file(HOUSEHOLD))
    expect(page.get_by_text("Opened mine.json.")).to_be_visible()
    open_file(page, content)
    expect(page.locator(".keeping [role=status]")).to_contain_text(cause)
    assert kept(page) == HOUSEHOLD


def test_erasing_it_in_one_tab_empties_another(page, site):
    type_a_w2(page, site)
    other = page.context.new_page()
    other.on("dialog", lambda dialog: dialog.accept())
    open_calculator(other, site, RETURN)
    other.get_by_role("button", name="Erase").click()
    expect(page.locator(".sheet, .headline")).to_have_count(0)


def test_a_browser_that_refuses_storage_says_so_and_still_answers(page, site):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })")
    type_a_w2(page, site)
    expect(page.locator(".keeping")).to_contain_text("would not keep it")
