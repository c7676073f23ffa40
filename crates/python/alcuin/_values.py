"""Turns an answer's JSON into Python values. The schema says which strings are vertices, counts and fractions."""

import json
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from . import _native

Schema: TypeAlias = dict[str, Any]

# The caller's object for a name in the first source or the second.
NodeFinder: TypeAlias = Callable[[str, int], Any]

DIGITS = "^[0-9]+$"
INDEX = re.compile("0|-?[1-9][0-9]{0,18}")
VERTEX: Schema = {"format": "vertex"}
FIELD_SCHEMAS: dict[str, Schema] = {
    "Vertex": VERTEX,
    "Vertices": {"items": VERTEX},
    "Edges": {"items": {"items": VERTEX}},
    "Rows": {"items": {"items": VERTEX}},
    "Costs": {"items": {"format": "fraction"}},
}


class Part(NamedTuple):
    """A part of the JSON, with its schema."""

    json: Any
    schema: Schema

    def value(self, node: NodeFinder) -> Any:
        if isinstance(self.json, str):
            return _string(self.json, self.schema, node)
        if isinstance(self.json, list) and self.schema.get("items", {}).get("format") == "vertex":
            # These are by far the longest lists.
            return [None if name is None else node(name, 0) for name in self.json]
        if isinstance(self.json, list):
            return [self.child(index).value(node) for index in range(len(self.json))]
        if isinstance(self.json, dict):
            has_numbers = self.schema.get("propertyNames", {}).get("pattern") == DIGITS
            return {int(key) if has_numbers else key: self.child(key).value(node) for key in self.json}
        return self.json

    def child(self, key: str | int) -> "Part":
        schema = self.schema
        if isinstance(key, int):
            own = schema["prefixItems"][key] if "prefixItems" in schema else schema.get("items")
        else:
            own = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        content = self.json[key]
        return Part(content, _narrowed(own, content) if isinstance(own, dict) else {})

    def find(self, path: str) -> "tuple[Part, str]":
        """The part that a dotted key leads to, or the last on its way, with what is left of the key."""
        part = self
        while path:
            step = part._first_step(path)
            if step is None:
                break
            part = part.child(step)
            path = path[len(str(step)) + 1 :]
        return part, path

    def _first_step(self, path: str) -> str | int | None:
        if isinstance(self.json, dict):
            # A key may itself hold a dot.
            return max((key for key in self.json if f"{path}.".startswith(f"{key}.")), key=len, default=None)
        index = path.partition(".")[0]
        if isinstance(self.json, list) and INDEX.fullmatch(index) and -len(self.json) <= int(index) < len(self.json):
            return int(index)
        return None


class Schemas:
    """They are made when they are first needed, so that importing stays quick."""

    @cached_property
    def of_jobs(self) -> dict[str, Schema]:
        return dict(json.loads(_native.report_schema())["$defs"])

    @cached_property
    def of_witnesses(self) -> dict[str, Schema]:
        of_kinds: dict[str, Schema] = {}
        for kind, field, shape in _native.witness_shapes():
            of_kinds.setdefault(kind, {"properties": {}})["properties"][field] = FIELD_SCHEMAS.get(shape, {})
        return of_kinds


SCHEMAS = Schemas()


def _narrowed(schema: Schema, content: Any) -> Schema:
    """Of the forms that a schema allows, that which a value has."""
    kind = content.get("kind") if isinstance(content, dict) else None
    if schema.get("format") == "witness":
        return SCHEMAS.of_witnesses.get(kind or "", {})
    for choice in schema.get("anyOf") or schema.get("oneOf") or ():
        if choice.get("properties", {}).get("kind", {}).get("const", kind) == kind:
            return _narrowed(choice, content)
    return schema


def _string(text: str, schema: Schema, node: NodeFinder) -> Any:
    match schema.get("format"):
        case "vertex":
            return node(text, 0)
        case "second-vertex":
            return node(text, 1)
        case "fraction":
            numerator, _, denominator = text.partition("/")
            return Fraction(Decimal(numerator)) / Fraction(Decimal(denominator or 1))
    # int() refuses a string of over 4,300 digits.
    return int(Decimal(text)) if schema.get("pattern") == DIGITS else text
