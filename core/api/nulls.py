"""In a body, null means "left out": generated clients send every field that they did not set."""

from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import UNSET, Struct, inspect
from msgspec.structs import FieldInfo

# Dart sends an unset list or map as an empty one.
_BLANKS: tuple[Any, ...] = (None, [], {})

_shared_names: dict[type, frozenset[str]] = {}


def share_names(structs: Iterable[type[Struct]]) -> None:
    """A client may have one class for all of these, so each passes over the others' blanks."""
    members = list(structs)
    names = frozenset(name for each in members for name in each.__struct_encode_fields__)
    _shared_names.update(dict.fromkeys(members, names))


def without_unset(data: Any, expected: Any) -> Any:
    """A copy of `data` without what its sender left unset. Whatever is wrong in it stays."""
    types = _alternatives(expected)
    for each in types:
        container, arguments = get_origin(each), get_args(each)
        if isinstance(data, list) and container is list:
            return [without_unset(item, arguments[0]) for item in data]
        if isinstance(data, dict) and container is dict:
            return {
                key: without_unset(item, arguments[1])
                for key, item in data.items()
                if item is not None or not _fits(key, arguments[0])
            }
    if isinstance(data, dict) and (struct := _struct_for(data, types)):
        return _set_fields(data, struct)
    return data


def _set_fields(data: dict[str, Any], struct: type[Struct]) -> dict[str, Any]:
    fields, kept = _fields_of(struct), {}
    for name, value in data.items():
        if field := fields.get(name):
            if value is not None or _null_is_a_value(field):
                kept[name] = without_unset(value, field.type)
        elif name == struct.__struct_config__.tag_field:
            if value is not None:
                kept[name] = value
        elif name not in _shared_names.get(struct, ()) or value not in _BLANKS:
            kept[name] = value
    return kept


def _null_is_a_value(field: FieldInfo) -> bool:
    """As with `turn_seconds`, whose struct can tell null from nothing."""
    return field.default is UNSET and NoneType in _alternatives(field.type)


def _struct_for(data: dict[str, Any], types: list[Any]) -> Any:
    structs = [each for each in types if inspect.is_struct_type(each)]
    for struct in structs:
        config = struct.__struct_config__
        if len(structs) == 1 or (config.tag_field and data.get(config.tag_field) == config.tag):
            return struct
    return None


@cache
def _fields_of(struct: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}


def _alternatives(expected: Any) -> list[Any]:
    if get_origin(expected) is Annotated:
        return _alternatives(get_args(expected)[0])
    if get_origin(expected) in (Union, UnionType):
        return [each for member in get_args(expected) for each in _alternatives(member)]
    return [expected]


def _fits(value: Any, expected: Any) -> bool:
    try:
        msgspec.convert(value, expected)
    except msgspec.ValidationError:
        return False
    return True
