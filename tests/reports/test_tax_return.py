"""The return's report has every line, and no identity."""

from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.wording import DISCLAIMER, dollars
from tests.support.reports import download, ordered, page_texts, with_paid_key

TOOL = load_tool("prepare_tax_return")


def test_it_has_the_verdict_and_every_line(metered):
    caller = with_paid_key(metered)
    given = {"household": TOOL.example["household"] | {"name": "Secret", "ssn": "123-45-6789"}, "explain": ["tax"]}
    text = " ".join(page_texts(download(ordered(caller, "tax-return", given)["url"])))
    envelope = caller.envelope("tax-return", **given)
    rows = [f"{one['line']} {one['label']} {dollars(one['amount'])}" for one in envelope["result"]["lines"]]
    assert [words for words in (*rows, envelope["summary"]["verdict"], DISCLAIMER) if words.strip() not in text] == []
    assert f"Refund {dollars(-envelope['result']['states']['IL']['balance_due'])}" in text
    assert "Dependent 1, aged 7, is claimed" in text
    assert "Secret" not in text
    assert "6789" not in text


def test_the_largest_household_has_a_report(metered):
    pages = page_texts(download(ordered(with_paid_key(metered), "tax-return", TOOL.costliest())["url"]))
    assert "W-2 forms 199" in pages[0]


def test_it_has_schedule_eic(metered):
    household = TOOL.example["household"] | {"documents": [{"form": "W-2", "box_1": 25000}]}
    text = " ".join(
        page_texts(download(ordered(with_paid_key(metered), "tax-return", {"household": household})["url"]))
    )
    assert "2019 child 12" in text.partition("Schedule EIC")[2]
