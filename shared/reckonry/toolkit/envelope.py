"""Runs a tool and wraps its result with everything a reader needs to trust it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from reckonry import links
from reckonry.toolkit import disclosures
from reckonry.toolkit.arguments import Arguments
from reckonry.toolkit.depends_on import weigh
from reckonry.toolkit.errors import ToolError
from reckonry.toolkit.paths import with_value
from reckonry.toolkit.reading import read_arguments
from reckonry.toolkit.summary import Figure, Summary
from reckonry.toolkit.tool import AnyTool, Call, Citation
from reckonry.toolkit.wording import DISCLAIMER

_UNREAD = Summary("", Figure("", ""))


@dataclass(slots=True)
class Answer:
    tool: AnyTool
    arguments: Any
    result: dict[str, Any]
    """The tool's own, with `assumptions` and `warnings`."""
    summary: Summary
    envelope: dict[str, Any]
    respelled: dict[str, str] = field(default_factory=dict)
    """The other spellings that the caller used, each with the argument's own name."""

    def series(self) -> dict[str, Any] | None:
        return self.tool.series(self.arguments, self.result) if self.tool.series else None


def run_tool(tool: AnyTool, given: dict[str, Any], call: Call) -> Answer:
    """Raises `ToolError` when the arguments are refused."""
    arguments = read_arguments(tool, given, call.now.year)
    if tool.weight and call.spend:
        call.spend(tool.weight(arguments))
    disclosures.warn_if_percents_look_like_decimals(arguments, call)
    result, inputs, defaulted = _run(tool, arguments, call)
    summary = _UNREAD if call.wanted else tool.summarize(arguments, result)
    if not call.wanted and (facts := disclosures.unstated_facts(arguments, inputs, defaulted, call)):
        summary, found = weigh(summary, facts, partial(_summary_with, tool, arguments, call))
        if found:
            result["depends_on"] = found
    envelope = {
        "summary": summary.published(),
        "result": result,
        "disclaimer": DISCLAIMER,
        "rule_year": call.rule_year or call.now.year,
        **_method_and_sources(tool, call.base_url, *call.citations),
        "calculated_at": call.now.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "engine_version": tool.engine_version,
        "inputs": inputs,
        "defaulted_inputs": defaulted,
    }
    return Answer(tool, arguments, result, summary, envelope)


def _run(tool: AnyTool, arguments: Arguments, call: Call) -> tuple[dict[str, Any], dict[str, Any], list[str]]:
    call.inputs = arguments.__pydantic_serializer__.to_python(arguments, mode="json", exclude_none=True)
    result = tool.run(arguments, call)
    inputs, defaulted = disclosures.applied_inputs(arguments, call)
    if tool.lists_assumptions:
        result["assumptions"] = disclosures.assumptions(arguments, inputs, defaulted, call)
    if call.warnings:
        result["warnings"] = call.warnings
    return result, inputs, defaulted


def _summary_with(tool: AnyTool, arguments: Arguments, call: Call, changes: Mapping[str, Any]) -> Summary | None:
    """Defaults are worked out afresh, since one may follow from what changed."""
    given = arguments.__pydantic_serializer__.to_python(arguments, mode="json", exclude_unset=True, exclude_none=True)
    for path, value in changes.items():
        given = with_value(given, path, value)
    try:
        changed = read_arguments(tool, given, call.now.year)
        result, _, _ = _run(tool, changed, Call(call.now, call.base_url, trial=True, kept=call.kept))
        return tool.summarize(changed, result)
    except ToolError:  # What the caller did say rules this alternative out.
        return None


@lru_cache(maxsize=256)
def _method_and_sources(tool: AnyTool, base_url: str, *citations: Citation) -> dict[str, Any]:
    """Kept, since most calls to a tool read the same tables. Answers share it, so nothing may change it."""
    methodology_url = base_url + links.methodology_page(tool.name)
    pages = {cited.uri: base_url + links.resource_page(cited.uri) for cited in citations}
    source_links = {links.MANIFEST_URI: methodology_url} | pages
    return {
        "methodology": {"url": methodology_url, "version": tool.verified},
        "sources": list(source_links),
        "source_links": [{"uri": uri, "url": url} for uri, url in source_links.items()],
        "provenance": [{"uri": cited.uri, "url": pages[cited.uri], **cited.provenance} for cited in citations],
    }
