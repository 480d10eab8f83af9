"""Whether a record's claim is what the replay gave, although the record may be older than a field.

A field that came later may be missing, if the record was downloaded before it. It may also hold its
default, if the match was stored before it. All else must be equal.
"""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo

from games.records.first_fields import first_fields


def as_json(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def agrees(ruleset: str, truth: Any, claim: Any) -> bool:
    """`truth` is from the replay, and `claim` is plain data from the file."""
    if as_json(truth) == claim:
        return True
    match truth, claim:
        case Struct(), dict():
            return _struct_agrees(ruleset, truth, claim)
        case list() | tuple(), list() if len(truth) == len(claim):
            return all(agrees(ruleset, *pair) for pair in zip(truth, claim, strict=True))
        case dict(), dict() if as_json(truth).keys() == claim.keys():
            return all(agrees(ruleset, value, claim[str(key)]) for key, value in truth.items())
        case _:
            return False


def _struct_agrees(ruleset: str, truth: Struct, claim: dict[str, Any]) -> bool:
    unchecked, config = dict(claim), truth.__struct_config__
    if config.tag_field and unchecked.pop(config.tag_field, None) != config.tag:
        return False
    first = first_fields(ruleset, truth)
    for field in msgspec.structs.fields(truth):
        # Of a part that is itself newer than 0.1.0, the defaults show which fields came later.
        came_later = not field.required if first is None else field.encode_name not in first
        value = getattr(truth, field.name)
        if field.encode_name not in unchecked:
            if not came_later:
                return False
            continue
        claimed = unchecked.pop(field.encode_name)
        if came_later and _is_default(field, claimed):
            continue
        if value is msgspec.UNSET or not agrees(ruleset, value, claimed):
            return False
    return not unchecked


def _is_default(field: FieldInfo, claimed: Any) -> bool:
    if field.required or field.default is msgspec.UNSET:
        return False
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return bool(as_json(default) == claimed)
