"""A tool's form as the browser reads it: the declaration, filled out from the arguments' schema."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import count
from typing import Any

from reckonry.errors import ReckonryError
from reckonry.toolkit.arguments import MAX_MONEY
from reckonry.toolkit.catalog import load_tool, tool_package
from reckonry.toolkit.form import (
    Ask,
    Conditions,
    Either,
    Form,
    Group,
    Nested,
    Option,
    Paper,
    Part,
    Paste,
    Rows,
    Sheet,
    When,
)
from reckonry.toolkit.schemas import Schema, arguments_schema
from reckonry.views.household import with_household

Node = dict[str, Any]
"""`kind` says which. A `group`, `either`, `option`, `paper` or `box` holds `parts` of the same scope. `rows` holds
those of a row, or `sheets` that do, and `household` those of the household."""

_SCOPES = ("rows", "household")
_ASKS_FOR_A_DAY = re.compile(r"(?i) on$|\bdate of\b|^the day\b")
_LABELLED_AMOUNT: Schema = {
    "properties": {"label": {"type": "string"}, "amount": {"type": "number", "minimum": 0, "maximum": MAX_MONEY}}
}


class UnknownPath(ReckonryError):
    """A form names an argument that its tool lacks."""


@cache
def load_form(tool_name: str) -> Form:
    form: Form = import_module(f"{tool_package(tool_name)}.form").FORM
    return form


def opening_arguments(tool_name: str) -> dict[str, Any]:
    return dict(load_form(tool_name).example or load_tool(tool_name).example)


@cache
def layout_of(tool_name: str) -> list[Node]:
    tool = load_tool(tool_name)
    return _Scope(arguments_schema(tool), count()).lay_out(with_household(load_form(tool_name).groups, tool))


def within_scope(nodes: Sequence[Node]) -> Iterator[Node]:
    """These nodes and all that they hold, short of what is inside a row or the household."""
    for node in nodes:
        yield node
        if node["kind"] not in _SCOPES:
            yield from within_scope(node.get("parts", ()))


def conditions(when: Conditions) -> list[Node]:
    listed = [when] if isinstance(when, When) else when
    return [{"path": one.path, "values": [*map(as_text, one.values)], "negated": one.negated} for one in listed]


def as_text(value: object) -> str:
    """As JavaScript's `String` writes it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class _Scope:
    """The arguments themselves, one row of a list, or the household."""

    def __init__(self, schema: Schema, numbers: Iterator[int]) -> None:
        self._schema, self._numbers = schema, numbers

    def lay_out(self, parts: Sequence[Part]) -> list[Node]:
        nodes = self._nodes(parts)
        for either in within_scope(nodes):
            if either["kind"] == "either":
                for option in either["parts"]:
                    option["signs"] = _signs(option, either["name"], nodes)
        return nodes

    def _nodes(self, parts: Sequence[Part]) -> list[Node]:
        return [self._node(part) | {"hint": part.hint, "when": conditions(part.when)} for part in parts]

    def _node(self, part: Part) -> Node:
        match part:
            case Group():
                return {"kind": "group", "label": part.title, "folded": part.folded, "parts": self._nodes(part.fields)}
            case Either():
                name = part.name or f"either-{next(self._numbers)}"
                options = [self._option(option, name) for option in part.options]
                either: Node = {"kind": "either", "label": part.label, "name": name}
                return either | {"mayBeEmpty": part.may_be_empty, "parts": options}
            case Paper():
                return {"kind": "paper", "parts": self._boxes(part)}
        rules = self._rules(part.path)
        parent, _, key = part.path.rpartition(".")
        required = key in (self._rules(parent) if parent else self._schema).get("required", ())
        named = {"path": part.path, "label": part.label, "required": required}
        match part:
            case Paste():
                return named | {"kind": "paste", "sample": part.sample, "accept": part.accept}
            case Rows():
                fewest = max(part.opens_with, rules.get("minItems", 0) if required else 0)
                return named | {"fewest": fewest, "most": rules.get("maxItems")} | self._rows(part, rules)
            case Nested():
                return named | {"kind": "household", "parts": _Scope(rules, self._numbers).lay_out(part.fields)}
        return named | _given(box=part.box, stays=part.stays_if_filled) | _control(part, rules)

    def _rows(self, rows: Rows, rules: Schema) -> Node:
        """Where the argument is an object of amounts, each row is one of its keys with its amount."""
        row = rules.get("items", _LABELLED_AMOUNT)
        parts = _Scope(row, self._numbers).lay_out(rows.fields)
        node = {"kind": "rows", "noun": rows.noun, "parts": parts}
        node |= _given(box=rows.box, inherits=rows.inherits, isKeyed="items" not in rules)
        if rows.sheets:
            key = row["discriminator"]["propertyName"]
            kinds = {kind["properties"][key]["const"]: kind for kind in row["oneOf"]}
            node |= {"key": key, "sheets": [self._sheet(sheet, row, kinds[sheet.name]) for sheet in rows.sheets]}
        return node

    def _sheet(self, sheet: Sheet, row: Schema, own: Schema) -> Node:
        scope = _Scope(own | {"properties": row["properties"] | own["properties"]}, self._numbers)
        return {"name": sheet.name, "title": sheet.title, "common": sheet.common, "parts": scope.lay_out(sheet.fields)}

    def _boxes(self, paper: Paper) -> list[Node]:
        """Each with its place, as CSS's `grid-area` takes it."""
        boxes = []
        for key in dict.fromkeys(key for line in paper.lines for key in line if key in paper.boxes):
            rows = [row for row, line in enumerate(paper.lines, 1) if key in line]
            line = paper.lines[rows[0] - 1]
            area = f"{rows[0]} / {line.index(key) + 1} / span {len(rows)} / span {2 // len(line)}"
            boxes.append({"kind": "box", "area": area, "when": [], "parts": self._nodes(paper.boxes[key])})
        return boxes

    def _option(self, option: Option, either: str) -> Node:
        sets = [
            {"path": path, "value": value, "usual": value == self._rules(path).get("default")}
            for path, value in option.sets.items()
        ]
        when = conditions(When(either, option.label))
        return {
            "kind": "option",
            "label": option.label,
            "sets": sets,
            "when": when,
            "parts": self._nodes(option.fields),
        }

    def _rules(self, path: str) -> Schema:
        rules = self._schema
        for key in path.split("."):
            if key not in rules.get("properties", ()):
                raise UnknownPath(f"A form names {path}, which is not an argument.")
            rules = rules["properties"][key]
        return rules


def _given(**keys: object) -> Node:
    return {key: value for key, value in keys.items() if value}


def _signs(option: Node, either: str, scope: list[Node]) -> list[list[str]]:
    """The path and kind of each field that only this option brings out, by which given arguments reveal the choice."""

    def follows(node: Node) -> bool:
        return any(
            one["path"] == either and (option["label"] in one["values"]) != one["negated"] for one in node["when"]
        )

    brought = within_scope([node for node in within_scope(scope) if follows(node)])
    signs = []
    for node in brought:
        signs += [(node["path"], node["kind"])] if "path" in node else []
        signs += [(one["path"], "set") for one in node.get("sets", ()) if node is not option]
    return [list(sign) for sign in dict.fromkeys(signs)]


def _control(ask: Ask, rules: Schema) -> Node:
    entry = rules.get("items", rules)
    control: Node = {"usual": rules.get("default"), "blank": ask.blank}
    if ask.choices or "enum" in entry:
        choices = ask.choices or {value: str(value).replace("_", " ").capitalize() for value in entry["enum"]}
        control["usual"] = next((value for value, name in choices.items() if name == ask.blank), control["usual"])
        return control | {"kind": "choices" if "items" in rules else "choice", "choices": [*map(list, choices.items())]}
    match entry.get("type"):
        case "boolean" if "default" in rules or ask.blank in ("No", "Yes"):
            return control | {"kind": "tick", "usual": rules.get("default") or ask.blank == "Yes"}
        case "boolean":
            return control | {"kind": "choice", "choices": [[True, "Yes"], [False, "No"]]}
        case "number" | "integer" if "items" not in rules:
            return control | _number(ask, rules)
    if _ASKS_FOR_A_DAY.search(ask.label):
        control["blank"] = ask.blank or "MM/DD/YYYY"
    return control | {"kind": "list" if "items" in rules else "text"}


def _number(ask: Ask, rules: Schema) -> Node:
    is_money = rules.get("maximum") == MAX_MONEY or "USD" in rules.get("description", "")
    unit = "%" if ask.path.endswith("_percent") else "$" if is_money and rules["type"] == "number" else ""
    number = {"kind": "number", "unit": unit if ask.unit is None else ask.unit, "signed": rules.get("minimum", 0) < 0}
    if slider := ask.slider:
        number["slider"] = {
            "label": slider.label or ask.label,
            "low": slider.low,
            "high": slider.high,
            "step": slider.step or (1 if rules["type"] == "integer" else None),
            "most": rules.get("maximum"),
            "when": conditions(slider.when),
        }
    return number
