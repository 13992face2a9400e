"""A page for each calculator: the form that its folder declares, beside the view that a chat would show."""

from collections.abc import Iterator
from typing import Any

from reckonry import links
from reckonry.aliases.published_call import calculate
from reckonry.aliases.short_routes import ALIASES
from reckonry.api.mcp.server import META
from reckonry.api.routes import REPORT_ROUTE, calculate_path
from reckonry.toolkit.catalog import load_tool
from reckonry.toolkit.tool import Call
from reckonry.views.controls import controls_of
from reckonry.views.layout import Node, layout_of, load_form, opening_arguments
from reckonry.web.deployment import Deployment
from reckonry.web.directory import calculators
from reckonry.web.snippets import curl
from reckonry.web.templating import render

_SECONDS_IN_TRANSIT = 5
_PARTS_REPORTED = {"credit-card": "one card and a fixed payment", "retirement-401k": "the 401(k) alone"}


def page(site: Deployment, slug: str) -> str | None:
    if (calculator := calculators().get(slug)) is None:
        return None
    example = opening_arguments(calculator.name)
    related = [calculators()[links.slug(name)] for name in calculator.related]
    form = {
        "tool": controls_of(calculator.name, with_household=True),
        "layout": layout_of(calculator.name),
        "example": example,
        "answersAsTyped": load_form(calculator.name).answers_as_typed,
        "private": sorted({*load_form(calculator.name).private, *_pasted(layout_of(calculator.name))}),
        "report": _report(calculator.name),
    }
    return render(
        "calculator.html",
        site,
        calculator=calculator,
        related=related,
        command=curl(site.url + calculate_path(slug), example),
        script=f"{slug}.js",
        opening=worked_example(site, calculator.name) | form,
    )


def _pasted(nodes: list[Node]) -> Iterator[str]:
    """The last key of each box that takes pasted text, short of the household's."""
    for node in nodes:
        if node["kind"] == "paste":
            yield node["path"].rpartition(".")[2]
        elif node["kind"] != "household":
            yield from _pasted(node.get("parts", []))


def _report(tool_name: str) -> dict[str, Any] | None:
    """Where the tool's PDF is ordered, and how that route's arguments differ from the tool's."""
    for name, alias in ALIASES.items():
        if alias.has_report and alias.tool == tool_name:
            presets = {"fixed": list(alias.fixed), "moved": dict(alias.moved), "defaults": dict(alias.defaults)}
            return {"path": REPORT_ROUTE.format(tool=name), "part": _PARTS_REPORTED.get(name), **presets}
    return None


def money_flow_map(site: Deployment) -> str:
    """The budget is in the link's fragment, which only the browser sees."""
    sample = worked_example(site, "money_flow_map")["answer"]["structuredContent"]["result"]["map_url"]
    return render("money_flow_map.html", site, sample=links.MONEY_FLOW_MAP + sample[sample.index("#") :])


def worked_example(site: Deployment, tool_name: str) -> dict[str, Any]:
    """What a view needs, with the answer that it opens on, so that opening a page spends no allowance."""
    tool = load_tool(tool_name)
    answer = calculate(tool, opening_arguments(tool_name), Call(site.midnight, site.url))
    return {
        "tool": controls_of(tool_name),
        "answer": {"structuredContent": answer.envelope, "_meta": {f"{META}series": answer.series()}},
        "patienceSeconds": tool.timeout_seconds + _SECONDS_IN_TRANSIT,
    }
