"""A tool's input schema in sentences, whole or about one topic."""

from collections.abc import Iterator

import orjson

from reckonry.toolkit.refusals import valid_form
from reckonry.toolkit.schemas import Schema


def in_sentences(schema: Schema, prefix: str = "") -> Iterator[tuple[str, str]]:
    """The path and the line of each argument, and of each part of one. An object of several kinds names its topics."""
    for name, rules in schema.get("properties", {}).items():
        if rules.get("deprecated"):
            continue
        inner, path = (rules["items"], f"{prefix}{name}[]") if "items" in rules else (rules, prefix + name)
        yield prefix + name, _sentence(prefix + name, rules, inner, name in schema.get("required", ()))
        if not _kinds(inner):
            yield from in_sentences(inner, f"{path}.")


def topics(schema: Schema, prefix: str = "") -> dict[str, tuple[str, Schema]]:
    """Each object within the schema, by its name or its kind, with the prefix of its parts. The outermost wins."""
    found: dict[str, tuple[str, Schema]] = {}
    deeper: dict[str, tuple[str, Schema]] = {}
    for name, rules in schema.get("properties", {}).items():
        inner, path = (rules["items"], f"{prefix}{name}[].") if "items" in rules else (rules, f"{prefix}{name}.")
        if "properties" in inner or _kinds(inner):
            found[name] = (prefix, {"properties": {name: rules}, "required": schema.get("required", [])})
            found |= {kind: (path, option) for kind, option in _kinds(inner).items()}
            deeper = topics(inner, path) | deeper
    return found | {name: topic for name, topic in deeper.items() if name not in found}


def _kinds(schema: Schema) -> dict[str, Schema]:
    """The options of a union of objects, by the value of the member that tells them apart."""
    key = schema.get("discriminator", {}).get("propertyName")
    tags = ((option["properties"][key], option) for option in schema.get("oneOf", ()) if key)
    return {str(kind): option for tag, option in tags for kind in tag.get("enum") or [tag["const"]]}


def _sentence(path: str, rules: Schema, inner: Schema, required: bool) -> str:
    if kinds := _kinds(inner):
        key = inner["discriminator"]["propertyName"]
        form = f"{'a list, each ' if inner is not rules else ''}an object whose {key} is one of {', '.join(kinds)}"
        form += ". Each of those is a topic"
    elif "properties" in inner:
        form = "an object" if inner is rules else "a list of objects"
    else:
        form = valid_form(rules).partition(" (")[0]
    default = f" The default is {orjson.dumps(rules['default']).decode()}." if "default" in rules else ""
    said = f"{rules['description']} " if "description" in rules else ""
    return f"{path}{' (required)' if required else ''}: {said}Send {form}.{default}"
