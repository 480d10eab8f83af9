"""From a request to a typed struct, or to a 400 that points at each bad field."""

from codecs import BOM_UTF8
from typing import Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from rest_framework.request import Request

from core.api.faults import faults_in
from core.problems import Fault, Invalid, UnsupportedMediaType

T = TypeVar("T")

# PostgreSQL cannot store the character NUL, or compare against it.
NO_NUL = Meta(pattern=r"^[^\x00]*$")


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    """An empty object."""


def read_json(request: Request) -> Any:
    """The body as plain data. No body at all counts as `{}`."""
    # Through DRF's wrapper, each attribute of Django's request costs a failed look-up.
    sent = request._request
    if not (body := sent.body):
        return {}
    if sent.content_type != "application/json":
        raise UnsupportedMediaType
    try:
        return msgspec.json.decode(body.removeprefix(BOM_UTF8))
    except RecursionError:
        raise Invalid(Fault("", "The JSON is nested too deeply.")) from None
    except msgspec.ValidationError:
        raise Invalid(Fault("", "A number in the body is too large.")) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        reason = f"The body must be JSON in UTF-8, with no half of a surrogate pair. {error}."
        raise Invalid(Fault("", reason)) from None


def read_body(request: Request, struct: type[T]) -> T:
    return convert(read_json(request), struct)


def read_query(request: Request, struct: type[T]) -> T:
    return _convert_text(request.query_params.dict(), struct)


def read_headers(request: Request, struct: type[T]) -> T:
    names = struct.__struct_encode_fields__  # type: ignore[attr-defined]
    return _convert_text({name: request.headers.get(name, "") for name in names}, struct)


def _convert_text(given: dict[str, str], struct: type[T]) -> T:
    """Names that are unknown and values left empty are ignored."""
    values = {name: value.strip() for name, value in given.items() if value.strip()}
    return convert(values, struct, strict=False)


def convert(data: Any, struct: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(data, struct, strict=strict)
    except msgspec.ValidationError:
        raise Invalid(*faults_in(data, struct, strict=strict)) from None
