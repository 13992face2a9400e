"""What a view needs of a form that it does not show: the sliders, and a person's word for each name."""

from collections.abc import Iterator, Sequence
from functools import cache

from reckonry.toolkit.catalog import load_tool
from reckonry.views.layout import Node, layout_of, within_scope


@cache
def controls_of(tool_name: str, with_household: bool = False) -> Node:
    """The household's words are many, so only a page or a PDF has them. A view makes do with the names themselves."""
    layout = layout_of(tool_name)
    words: Node = {"labels": {}, "nouns": {}, "choices": {}, "units": {}}
    _gather_words(layout, "", words)
    for node in within_scope(layout):
        if node["kind"] == "household" and with_household:
            _gather_words(node["parts"], "household.", words)
    has_series = load_tool(tool_name).series is not None
    return {"name": tool_name, "hasSeries": has_series, "sliders": _sliders(layout), "words": words}


def beside_the_sliders(tool_name: str, arguments: Node) -> list[object]:
    """The question that these arguments ask: all that stays the same however its sliders are moved."""
    turned = set(_slider_paths(controls_of(tool_name)["sliders"]))
    leaves = _leaves(arguments, ())
    return [tool_name, *(leaf for leaf in leaves if _without_rows(leaf[0]) not in turned)]


def _without_rows(steps: Sequence[str]) -> str:
    return ".".join(step for step in steps if not step.isdecimal())


def _slider_paths(sliders: Node) -> Iterator[str]:
    for dial in sliders["dials"]:
        if "row" in dial:
            yield from (f"{dial['path']}.{path}" for path in _slider_paths(dial["row"]))
        else:
            yield dial["path"]


def _leaves(value: object, steps: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(part, (*steps, str(step)))
    else:
        yield steps, repr(value)


def _sliders(scope: Sequence[Node]) -> Node:
    """Conditions refer to an `either` by name, and it is kept only so that the arguments can tell what was chosen."""
    dials = list(_dials(scope, []))
    named = {condition["path"] for dial in dials for condition in dial["when"]}
    eithers = {
        node["name"]: [{key: option[key] for key in ("label", "sets", "signs")} for option in node["parts"]]
        for node in within_scope(scope)
        if node["kind"] == "either" and node["name"] in named
    }
    return {"dials": dials, "eithers": eithers}


def _dials(nodes: Sequence[Node], inherited: list[Node]) -> Iterator[Node]:
    for node in nodes:
        when = inherited + node["when"]
        if slider := node.get("slider"):
            yield slider | {"path": node["path"], "unit": node["unit"], "when": when + slider["when"]}
        elif node["kind"] not in ("rows", "household"):
            yield from _dials(node.get("parts", ()), when)
        elif (row := _sliders(node["parts"]))["dials"]:
            yield {"path": node["path"], "noun": node["noun"], "when": when, "row": row}


def _gather_words(scope: Sequence[Node], prefix: str, words: Node) -> None:
    for node in within_scope(scope):
        if node["kind"] == "either":
            for one in (one for option in node["parts"] for one in option["sets"]):
                words["labels"].setdefault(prefix + one["path"], node["label"])
        if "path" not in node:
            continue
        path = prefix + node["path"]
        words["labels"].setdefault(
            path, f"Box {node['box']}" if path.endswith(f".box_{node.get('box')}") else node["label"]
        )
        words["choices"] |= {value: name for value, name in node.get("choices", ()) if str(value).islower()}
        if node.get("unit") in ("$", "%"):
            words["units"][path] = node["unit"]
        if node["kind"] == "rows":
            words["nouns"][path] = node["noun"]
            for row in (node, *node.get("sheets", ())):
                _gather_words(row["parts"], f"{path}.", words)
