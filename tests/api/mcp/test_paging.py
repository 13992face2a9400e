"""Long tables over MCP: every page fits a host, and the pages together are the whole."""

import json

import pytest

from reckonry.toolkit.paths import value_at
from tests.support.lifetimes import every_kind_of_event, household

MODERN = {"mcp-protocol-version": "2025-11-25"}
LONG_LOAN = {"principal": 300_000, "annual_rate_percent": 6.5, "term_years": 40, "schedule": "monthly"}


@pytest.mark.parametrize("tool", ["plan_loan_payoff", "mortgage_monthly_payment"])
def test_the_pages_add_up_to_what_rest_gives(client, tool):
    first = client.call(tool, LONG_LOAN, MODERN)
    paging = first["structuredContent"]["paging"]
    assert "page: 2" in first["content"][0]["text"]
    pages = [client.call(tool, LONG_LOAN | {"page": 1 + page})["structuredContent"] for page in range(paging["pages"])]
    assert max(len(json.dumps(page)) for page in pages) <= 25_000
    rows = [row for page in pages for row in value_at(page["result"], "schedule")]
    assert [row["month"] for row in rows] == list(range(1, 481))
    assert rows == client.result(tool, **LONG_LOAN)["schedule"]
    assert [page["paging"]["tables"][0]["first_row"] for page in pages] == [
        page["result"]["schedule"][0]["month"] for page in pages
    ]


def test_later_pages_spend_their_room_on_rows(client):
    given = household(3, years=35) | {"state": "MN", "events": every_kind_of_event(3)[:6], "simulation": "none"}
    first = client.call("plan_lifetime", given)["structuredContent"]
    later = [client.call("plan_lifetime", given | {"page": page}) for page in range(2, first["paging"]["pages"] + 1)]
    pages = [first, *(page["structuredContent"] for page in later)]
    assert 1 < len(pages) <= 3
    assert max(len(json.dumps(page)) for page in pages) <= 25_000
    rows = [row for page in pages for row in page["result"]["year_by_year"]]
    assert rows == client.result("plan_lifetime", **given)["year_by_year"]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("plan_loan_payoff", LONG_LOAN | {"page": 0}),
        ("recompute_scenario", {"tool": "plan_loan_payoff", "arguments": LONG_LOAN}),
    ],
)
def test_a_view_and_whoever_asks_get_every_row(client, tool, arguments):
    envelope = client.call(tool, arguments)["structuredContent"]
    assert (len(envelope["result"]["schedule"]), "paging" in envelope) == (480, False)


@pytest.mark.parametrize("page", [99, -1, "next", 1.5, True, "9" * 5000])
def test_a_page_that_does_not_exist_is_refused(client, page):
    answer = client.call("plan_loan_payoff", LONG_LOAN | {"page": page})
    assert json.loads(answer["content"][0]["text"])["error"]["field"] == "page"
