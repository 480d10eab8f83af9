"""From a request to a typed struct, or to a 400 that points at each bad field."""

import re
from codecs import BOM_UTF8
from functools import cache
from itertools import accumulate
from typing import Any, TypeVar, cast

import msgspec
from django.http import HttpRequest
from msgspec import Meta, Struct

from core.api.faults import faults_in, unknown_parameters
from core.api.nulls import without_unset
from core.problems import Fault, Invalid, UnsupportedMediaType

T = TypeVar("T")

# PostgreSQL cannot store the character NUL, or compare against it.
NO_NUL = Meta(pattern=r"^[^\x00]*$")

MOST_DEPTH = 32
_BRACKETS_AND_STRINGS = re.compile(rb'[][{}]|"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_DEPTH_STEPS = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    """An empty object."""


def read_json(request: HttpRequest) -> Any:
    """The body as plain data. No body at all counts as `{}`."""
    if not (body := request.body):
        return {}
    if request.content_type != "application/json":
        raise UnsupportedMediaType
    # Python's own limit differs between its versions, but is always far above this one.
    if body.count(b"[") + body.count(b"{") > MOST_DEPTH and _is_too_deep(body):
        raise Invalid(Fault("", "too_large", f"The JSON is nested more than {MOST_DEPTH} deep."))
    try:
        return msgspec.json.decode(body.removeprefix(BOM_UTF8))
    except msgspec.ValidationError:
        raise Invalid(Fault("", "too_large", "A number in the body is too large.")) from None
    except UnicodeDecodeError:
        raise Invalid(Fault("", "malformed", "The body must be JSON in UTF-8.")) from None
    except msgspec.DecodeError as error:
        reason = f"The body must be JSON in UTF-8, with no half of a surrogate pair. {error}."
        raise Invalid(Fault("", "malformed", reason)) from None


def _is_too_deep(body: bytes) -> bool:
    steps = (_DEPTH_STEPS.get(token, 0) for token in _BRACKETS_AND_STRINGS.findall(body))
    return max(accumulate(steps)) > MOST_DEPTH


def read_body(request: HttpRequest, struct: type[T]) -> T:
    return convert(read_json(request), struct)


def read_query(request: HttpRequest, struct: type[T]) -> T:
    """A value that is left empty counts as left out. A tuple's values may have commas between."""
    takes_several = _parameters_of(cast(type, struct))
    faults = unknown_parameters(request.GET, list(takes_several))
    given: dict[str, Any] = {}
    for name, is_several in takes_several.items():
        texts = request.GET.getlist(name)
        parts = ",".join(texts).split(",") if is_several else texts
        values = list(dict.fromkeys(filter(None, map(str.strip, parts))))
        if len(values) > 1 and not is_several:
            faults.append(Fault(name, "repeated", "Give this parameter only once."))
        elif values:
            given[name] = values if is_several else values[0]
    if faults:
        raise Invalid(*faults)
    query = convert(given, struct, strict=False)
    # msgspec reads the text `null` as None, which would quietly drop a filter.
    if nulls := [name for name in given if getattr(query, name) is None]:
        reason = "Give a value, or leave this parameter out."
        raise Invalid(*(Fault(name, "wrong_type", reason) for name in nulls))
    return query


@cache
def _parameters_of(struct: type) -> dict[str, bool]:
    """Each one's name, and whether it takes several values."""
    fields = msgspec.structs.fields(struct)
    return {field.encode_name: isinstance(field.default, tuple) for field in fields}


def refuse_any_query(request: HttpRequest) -> None:
    if request.META["QUERY_STRING"]:
        read_query(request, Body)


def read_headers(request: HttpRequest, struct: type[T]) -> T:
    names = _parameters_of(cast(type, struct))
    given = {name: request.headers.get(name, "").strip() for name in names}
    return convert({name: value for name, value in given.items() if value}, struct, strict=False)


def convert(data: Any, struct: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(data, struct, strict=strict)
    except msgspec.ValidationError:
        # Only now, so that a body with nothing unset costs one call.
        data = without_unset(data, struct)
    try:
        return msgspec.convert(data, struct, strict=strict)
    except msgspec.ValidationError:
        raise Invalid(*faults_in(data, struct, strict=strict)) from None
