"""A view settles a fact in `depends_on` with one click, so each must be true to what it promises."""

import re

import pytest

from reckonry.toolkit.catalog import load_tool, tool_names
from reckonry.toolkit.paths import with_value

WITH_FIXED_COSTS = {"annual_income": 96000, "down_payment": 60000, "monthly_property_costs": 400}


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [*((tool, load_tool(tool).example) for tool in tool_names()), ("evaluate_affordability", WITH_FIXED_COSTS)],
)
def test_a_yes_gives_the_promised_figure_and_a_no_keeps_the_headline(client, tool, arguments):
    def summary(changes):
        changed = arguments
        for path, value in changes.items():
            changed = with_value(changed, path, value)
        return client.envelope(tool, **changed)["summary"]

    for fact in client.result(tool, **arguments).get("depends_on", ()):
        after_yes = summary(fact.get("also", {}) | {fact["argument"]: fact["otherwise"]})
        assert re.split(": | by | in ", fact["answer"])[-1] in str([after_yes["headline"], after_yes["figures"]])
        assert summary({fact["argument"]: fact["assumed"]})["headline"] == summary({})["headline"]
