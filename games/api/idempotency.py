"""What tells a repeat of a request to create something from another request with the same key."""

from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from core.api.reading import NO_NUL
from games.rulesets.protocol import Options
from games.store.writing import Idempotency


class CreationHeaders(Struct, rename={"key": "Idempotency-Key"}):
    key: Annotated[
        Annotated[str, NO_NUL, Meta(max_length=255)] | None,
        Meta(description="Makes a repeat of this request create nothing more."),
    ] = None


def idempotency_of(key: str, body: Struct) -> Idempotency:
    """Defaults are left out of the digest, so that a new field or option changes no stored one."""
    request = {"ruleset": body.__struct_config__.tag, **_without_defaults(body)}
    return Idempotency(key, sha256(msgspec.json.encode(request, order="sorted")).hexdigest())


def _without_defaults(struct: Struct) -> dict[str, Any]:
    struct = struct.for_digest() if isinstance(struct, Options) else struct
    chosen = {}
    for field in msgspec.structs.fields(struct):
        value = getattr(struct, field.name)
        if value != _default_of(struct, field):
            is_struct = isinstance(value, Struct)
            chosen[field.encode_name] = _without_defaults(value) if is_struct else value
    return chosen


def _default_of(struct: Struct, field: FieldInfo) -> Any:
    if field.default is msgspec.UNSET:  # The struct may fill it in.
        return getattr(type(struct)(), field.name)
    if field.default_factory is msgspec.NODEFAULT:
        return field.default
    return field.default_factory()
