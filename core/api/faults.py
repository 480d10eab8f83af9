"""Why data does not fit a struct. msgspec stops at the first fault, and words it for Python."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import UnsetType, inspect

from core.problems import Fault, FaultCode

MOST_FAULTS = 20
LONGEST_NAME = 80


def faults_in(data: Any, expected: Any, *, strict: bool) -> list[Fault]:
    return list(islice(_faults(data, expected, "", strict), MOST_FAULTS))


def unknown_parameters(given: Iterable[str], known: Sequence[str]) -> list[Fault]:
    advice = f"Use {_one_of(list(known))}." if known else "This request takes none."
    unknown = islice((name for name in given if name not in known), MOST_FAULTS)
    return [
        Fault(name[:LONGEST_NAME], "unknown_field", f"Unknown parameter. {advice}")
        for name in unknown
    ]


def _faults(data: Any, expected: Any, path: str, strict: bool) -> Iterator[Fault]:
    try:
        msgspec.convert(data, expected, strict=strict)
    except msgspec.ValidationError:
        inner = _inner_faults(data, _alternatives(expected), path, strict)
        yield next(inner, None) or _own_fault(data, expected, path, strict)
        yield from inner


def _own_fault(data: Any, expected: Any, path: str, strict: bool) -> Fault:
    info = inspect.type_info(expected)
    if not strict and isinstance(_bare(info), inspect.IntType | inspect.FloatType):
        with suppress(msgspec.ValidationError):
            data = msgspec.convert(data, int | float, strict=False)
    return Fault(path, _code(data, _bare(info)), f"Must be {_wanted(info)}.")


def _bare(info: inspect.Type) -> inspect.Type:
    if isinstance(info, inspect.UnionType):
        return _bare(_given(info)[0])
    return _bare(info.type) if isinstance(info, inspect.Metadata) else info


def _given(union: inspect.UnionType) -> list[inspect.Type]:
    """Null is the same as leaving a field out, so no message offers it."""
    return [each for each in union.types if not isinstance(each, inspect.NoneType)]


def _code(data: Any, info: inspect.Type) -> FaultCode:
    match info, data:
        case inspect.LiteralType(), _:
            return "not_a_choice"
        case _, bool():
            return "wrong_type"
        case (inspect.IntType(ge=least), int()) | (inspect.FloatType(ge=least), int() | float()):
            return "too_small" if least is not None and data < least else "too_large"
        case (inspect.StrType() as sized, str()) | (inspect.ListType() as sized, list()):
            if len(data) < (sized.min_length or 0):
                return "too_short"
            return "too_long" if len(data) > (sized.max_length or len(data)) else "malformed"
        case inspect.UUIDType(), str():
            return "malformed"
        case _:
            return "wrong_type"


def _alternatives(expected: Any) -> list[Any]:
    if get_origin(expected) is Annotated:
        return _alternatives(get_args(expected)[0])
    if get_origin(expected) in (Union, UnionType):
        return [each for member in get_args(expected) for each in _alternatives(member)]
    return [] if expected in (NoneType, UnsetType) else [expected]


def _inner_faults(data: Any, types: list[Any], path: str, strict: bool) -> Iterator[Fault]:
    container, arguments = get_origin(types[0]), get_args(types[0])
    if isinstance(data, list) and container is list:
        for index, item in enumerate(data):
            yield from _faults(item, arguments[0], _join(path, index), strict)
    elif isinstance(data, list) and container is tuple and not strict:  # A repeated parameter.
        for item in data:
            yield from _faults(item, arguments[0], path, strict)
    elif isinstance(data, dict) and container is dict:
        for key, item in data.items():
            for fault in _faults(key, arguments[0], _join(path, key), strict):
                yield Fault(fault.field, "unknown_field", f"Unknown key. {fault.detail}")
            yield from _faults(item, arguments[1], _join(path, key), strict)
    elif isinstance(data, dict) and inspect.is_struct_type(types[0]):
        yield from _field_faults(data, types, path, strict)


def _field_faults(
    data: dict[str, Any], structs: list[Any], path: str, strict: bool
) -> Iterator[Fault]:
    config = structs[0].__struct_config__
    tags = [struct.__struct_config__.tag for struct in structs]
    tag = data.get(config.tag_field, config.tag if len(structs) == 1 else None)
    if tag not in tags:
        code: FaultCode = "required" if tag is None else "not_a_choice"
        yield Fault(_join(path, config.tag_field), code, f"Must be {_one_of(tags)}.")
        return
    struct = structs[tags.index(tag)]
    fields = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    for name, field in fields.items():
        if name in data:
            yield from _faults(data[name], field.type, _join(path, name), strict)
        elif field.required:
            yield Fault(_join(path, name), "required", "This field is required.")
    if config.forbid_unknown_fields:
        advice = f"Use {_one_of(list(fields))}." if fields else "Leave it out."
        for name in data:
            if name not in fields and name != config.tag_field:
                yield Fault(_join(path, name), "unknown_field", f"Unknown field. {advice}")


def _wanted(info: inspect.Type) -> str:
    match info:
        case inspect.Metadata(type=inspect.StrType(), extra_json_schema={"examples": examples}):
            return f"text such as {_one_of(examples)}"
        case inspect.Metadata():
            return _wanted(info.type)
        case inspect.UnionType():
            return " or ".join(dict.fromkeys(map(_wanted, reversed(_given(info)))))
        case inspect.LiteralType():
            return _one_of(list(info.values))
        case inspect.IntType():
            return f"a whole number{_between(info.ge, info.le)}"
        case inspect.FloatType():
            return f"a number{_between(info.ge, info.le)}"
        case inspect.StrType(max_length=int(most)):
            return f"text of {info.min_length or 'up'} to {most} characters, without NUL"
        case inspect.ListType(max_length=int(most)):
            return f"a list of {info.min_length or 0} to {most} items"
        case _:
            return _PLAIN_WORDS.get(type(info), "an object")


_PLAIN_WORDS: dict[type, str] = {
    inspect.BoolType: "true or false",
    inspect.ListType: "a list",
    inspect.StrType: "text",
    inspect.UUIDType: "a UUID",
}


def _between(least: float | None, most: float | None) -> str:
    if most is None:
        return "" if least is None else f" of {least} or more"
    return f" from {least} to {most}"


def _one_of(values: list[Any]) -> str:
    return ("one of " if len(values) > 1 else "") + ", ".join(map(str, values))


def _join(path: str, name: object) -> str:
    return f"{path}.{str(name)[:LONGEST_NAME]}".removeprefix(".")
