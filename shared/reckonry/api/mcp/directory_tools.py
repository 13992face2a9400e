"""The two tools that reach whatever the default listing leaves out: one explains a calculator, and one runs it."""

import os
import re

import orjson

from reckonry.api.mcp.calculator_call import call_calculator
from reckonry.api.mcp.listing import DESCRIBE_TOOL, RUN_TOOL, listed_tool
from reckonry.api.mcp.protocol import Exchange, Json
from reckonry.api.mcp.refusals import error_result
from reckonry.toolkit.catalog import HOUSEHOLD_TOOL, load_tool, tool_folder, tool_names
from reckonry.toolkit.containers import read_container
from reckonry.toolkit.errors import InvalidInput, ToolError

NAME = {"type": "string", "description": "This is the calculator's name, such as plan_lifetime."}
DESCRIBE_ARGUMENTS = {
    "name": NAME,
    "topic": {"type": "string", "description": "This narrows it to one part, such as household, W-2 or events."},
}
RUN_ARGUMENTS = {
    "name": NAME,
    "arguments": {"type": "object", "description": f"These are its arguments, as {DESCRIBE_TOOL} gives them."},
}


def run_calculator(given: Json, exchange: Exchange) -> Json:
    name = _calculator_named(given, RUN_TOOL, RUN_ARGUMENTS)
    arguments = read_container("object", given.get("arguments"))
    if not isinstance(arguments, dict):
        raise InvalidInput("arguments", f"arguments must be an object holding the arguments of {name}.")
    try:
        return call_calculator(name, arguments, exchange)
    except ToolError as error:
        return error_result(error, schema=_missed(name, error))


def describe_calculator(given: Json) -> Json:
    from reckonry.toolkit.sentences import in_sentences, topics

    name = _calculator_named(given, DESCRIBE_TOOL, DESCRIBE_ARGUMENTS)
    tool, known = listed_tool(name), topics(_whole_schema(name))
    prefix, schema = (
        known[_topic(given["topic"], name, list(known))] if given.get("topic") else ("", tool["inputSchema"])
    )
    described = {
        "name": name,
        "description": tool["description"],
        "arguments": [line for _, line in in_sentences(schema, prefix)],
        "topics": list(known),
        "example": load_tool(name).example,
        "left_out": _left_out(name),
    }
    lines = [
        f"{name}: {tool['description']}",
        *(f"- {line}" for line in described["arguments"]),
        *([f"Topics: {', '.join(known)}."] if known else ()),
        f"Example: {orjson.dumps(described['example']).decode()}",
        f"It leaves out: {described['left_out']}",
    ]
    return {"content": [{"type": "text", "text": "\n".join(lines)}], "structuredContent": described}


def _calculator_named(given: Json, owner: str, accepted: Json) -> str:
    name = str(given.get("name") or "").strip().lower().replace("-", "_")
    if name in tool_names() and given.keys() <= accepted.keys():
        return name
    from reckonry.toolkit.near_misses import close_match
    from reckonry.toolkit.refusals import unknown_argument

    if unknown := next((key for key in given if key not in accepted), None):
        raise unknown_argument(unknown, owner, accepted)
    match = close_match(name, tool_names())
    advice = f"Did you mean {match}?" if match else f"Send one of {', '.join(tool_names())}."
    raise InvalidInput("name", f"name must be a calculator's. {advice}")


def _topic(typed: object, name: str, known: list[str]) -> str:
    from reckonry.toolkit.near_misses import close_match

    if match := close_match(str(typed).rpartition(".")[2].lower(), [topic.lower() for topic in known]):
        return next(topic for topic in known if topic.lower() == match)
    advice = f"Send one of {', '.join(known)}, or leave it out." if known else "Leave it out."
    raise InvalidInput("topic", f"topic: {name} has no such topic. {advice}")


def _whole_schema(name: str) -> Json:
    """With the household spelled out, which a listed schema only refers to."""
    schema: Json = listed_tool(name)["inputSchema"]
    if "household" not in schema["properties"]:
        return schema
    household = listed_tool(HOUSEHOLD_TOOL)["inputSchema"]["properties"]["household"]
    return schema | {"properties": schema["properties"] | {"household": household}}


def _missed(name: str, error: ToolError) -> list[str]:
    """The sentences about each argument at fault; for one that does not exist, about those that could stand there."""
    from reckonry.toolkit.sentences import in_sentences, topics

    by_path = dict(in_sentences(listed_tool(name)["inputSchema"]))
    for prefix, part in topics(_whole_schema(name)).values():
        for path, line in in_sentences(part, prefix):
            by_path.setdefault(path, line)
    missed: list[str] = []
    for field in filter(None, [problem["field"] for problem in error.problems] or [error.field]):
        path = re.sub(r"\[\d+]", "[]", field).removesuffix("[]")
        parent = path.rpartition(".")[0]
        own = [line for known, line in by_path.items() if path in (known, known.rpartition(".")[0].removesuffix("[]"))]
        missed += own or [line for known, line in by_path.items() if known.rpartition(".")[0] == parent]
    return list(dict.fromkeys(missed))


def _left_out(name: str) -> str:
    with open(os.path.join(tool_folder(name), "methodology.md"), encoding="utf-8") as method:
        section = method.read().partition("## Left out")[2].partition("\n#")[0]
    return " ".join(line for line in section.splitlines() if line and not line.startswith("|"))
