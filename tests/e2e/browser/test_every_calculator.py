"""What must hold on every calculator's page, whatever its folder declares."""

import re

import pytest
from playwright.sync_api import expect

from reckonry.toolkit.catalog import tool_names
from tests.e2e.browser.hosting import overflows, serious_faults
from tests.e2e.browser.using import NOT_A_FIGURE, PHONE, at_rest, open_calculator, open_filled
from tests.web.pages import PROGRAM_TALK

pytestmark = pytest.mark.parametrize("tool", tool_names())

UNFOLD = "document.querySelectorAll('details:not(#command)').forEach((fold) => (fold.open = true))"
# Of a group of radio buttons only the chosen one is a stop. The arrow keys reach the rest.
MARK_STOPS = """() => {
  const controls = '.workbench :is(input, select, textarea, button, summary, a, [tabindex="0"])';
  const stops = [...document.querySelectorAll(controls)]
    .filter((one) => one.checkVisibility() && (one.type !== 'radio' || one.checked));
  window.unvisited = new Set(stops);
  addEventListener('focusin', ({ target }) => target.matches(':focus-visible') && unvisited.delete(target));
  return stops.length;
}"""
ENTERED = "[...document.querySelectorAll('form :is(.entry input, textarea)')].map((box) => box.value).filter(Boolean)"
# "$140.5", "$65,969.697", "2028-07" and "1 years".
ILL_WRITTEN = re.compile(
    r"\$[\d,]+\.(\d(?![\dKMB]| million)|\d{3})|\b20\d\d-(0\d|1[0-2])\b(?!-)|(?<![\d.,])1 (year|month|day)s"
)
FIGURES = (
    "[...document.querySelectorAll('#answer :is(.headline, .verdict, .stats)')].map((one) => one.textContent).join()"
)


def words_on(page):
    return " ".join(page.locator("#arguments, #answer, #particulars").all_inner_texts())


def test_it_passes_axe_fits_a_phone_and_speaks_to_a_person(page, site, tool):
    open_calculator(page, site, tool)
    page.evaluate("document.querySelectorAll('#answer details').forEach((fold, at) => at && fold.remove())")
    page.evaluate(UNFOLD)
    assert serious_faults(page) == []
    assert not PROGRAM_TALK.search(words_on(page))
    assert not NOT_A_FIGURE.search(words_on(page))
    assert not ILL_WRITTEN.search(page.locator("#answer").inner_text())
    page.set_viewport_size(PHONE)
    page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")

    # Each box in turn is wrong, and then each is empty.
    for text in ("lots", ""):
        page.evaluate("text => document.querySelectorAll('.number input').forEach((box) => (box.value = text))", text)
        page.get_by_role("button", name="Calculate").press("Enter")
        at_rest(page)
        assert not PROGRAM_TALK.search(words_on(page))
        assert not overflows(page)


def test_it_works_by_keyboard_alone_and_the_form_says_what_the_example_did(page, site, tool):
    open_calculator(page, site, tool)
    opening = page.evaluate(FIGURES)
    stops = page.evaluate(MARK_STOPS)
    for _ in range(stops + 8):
        page.keyboard.press("Tab")
    assert page.evaluate("[...unvisited].map((one) => one.outerHTML)") == []

    open_filled(page, site, tool)
    page.get_by_role("button", name="Calculate").press("Enter")
    at_rest(page)
    expect(page.locator("#answer")).to_be_focused()
    expect(page.locator(".stale, .example, #left-out:visible")).to_have_count(0)
    assert page.evaluate(FIGURES) == opening


def test_one_typed_figure_leaves_nothing_of_the_example(page, site, tool):
    open_calculator(page, site, tool)
    boxes = [box for box in page.locator("form .number input:visible").all() if box.input_value()]
    boxes[-1].press_sequentially("7")
    expect(page.locator(".example, #of-example:visible, #answer .headline")).to_have_count(0)
    for _ in ("as typed", "after a reload"):
        assert set(page.evaluate(ENTERED)) == {"7"}
        page.wait_for_function("() => location.hash")
        page.reload()
        at_rest(page)


def test_every_slider_moves_a_figure(page, site, tool):
    open_calculator(page, site, tool)
    opening = page.evaluate(FIGURES)
    for at in range(page.locator(".dial").count()):
        box, slider = page.locator(".dial").nth(at).locator("input").all()
        low, high, start = map(float, slider.evaluate("dial => [dial.min, dial.max, dial.value]"))
        step, typed = float(slider.get_attribute("step")), box.input_value()
        for value in (high, low, start + step, start - step):
            box.fill(f"{value:f}".rstrip("0").rstrip("."))
            box.press("Enter")
            at_rest(page)
            if page.evaluate(FIGURES) != opening:
                break
        assert page.evaluate(FIGURES) != opening, slider.get_attribute("data-path")
        box.fill(typed.strip("$%").replace(",", ""))
        box.press("Enter")
        at_rest(page)
