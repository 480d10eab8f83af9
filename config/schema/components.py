"""msgspec's JSON Schema, in the form that client generators read best."""

import re
from functools import cache
from typing import Any, Literal

import msgspec

from config.schema.families import FAMILIES, add_schemas, family_schemas, published_name
from games.rulesets.registry import RULESETS

Schema = dict[str, Any]
Direction = Literal["request", "response"]

_OPTIONS = {published_name(rules, rules.options_type.__name__) for rules in RULESETS.values()}


def schema_of_fields(struct: type) -> Schema:
    """The schema of a struct that refers to no other."""
    _, found = msgspec.json.schema_components([struct])
    schema: Schema = _typed_enums(found[struct.__name__])
    return schema


@cache
class Components:
    """Collects the named schemas that a request or a response refers to."""

    def __init__(self, struct: Any, direction: Direction) -> None:
        self.named: dict[str, Schema] = {}
        self._direction = direction
        (root,), self._raw = msgspec.json.schema_components([struct], ref_template="{name}")
        for family in FAMILIES:
            # msgspec describes the empty base class, where the union of its members is wanted.
            self._raw.pop(family.__name__, None)
        add_schemas(self._raw, family_schemas())
        self.reference: Schema = self._link(root)

    def _link(self, node: Any) -> Any:
        match node:
            case {"$ref": str(name), **rest}:
                return {"$ref": self._add(name), **rest}
            case {"propertyName": tag, "mapping": mapping}:
                links = {value: self._add(name) for value, name in mapping.items()}
                return {"propertyName": tag, "mapping": links}
            case dict():
                return {key: self._link(value) for key, value in node.items()}
            case list():
                return [self._link(item) for item in node]
            case _:
                return node

    def _add(self, name: str) -> str:
        schema = _typed_enums(self._raw[name])
        schema.pop("title", None)
        # Page_MatchView_ becomes MatchPage.
        public = re.sub(r"^(.+?)_(.+)_$", r"\2\1", name).replace("View", "")
        if name in _OPTIONS:
            # Options are the one struct that is partial in a request and whole in a response.
            if self._direction == "request":
                public, schema["required"] = f"{public}Request", []
            else:
                schema["required"] = list(schema["properties"])
                del schema["additionalProperties"]
        self.named[public] = self._link(schema)
        return f"#/components/schemas/{public}"


def _typed_enums(node: Any) -> Any:
    """Copy a schema, giving each enum the `type` that generators insist on."""
    match node:
        case {"enum": [first, *_]}:
            return {"type": "string" if isinstance(first, str) else "integer", **node}
        case dict():
            return {key: _typed_enums(value) for key, value in node.items()}
        case list():
            return [_typed_enums(item) for item in node]
        case _:
            return node
