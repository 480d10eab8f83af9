"""What tells a repeat of `POST matches/` from another request with the same key."""

from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo

from games.api.new_match import NewMatch
from games.store.writing import Idempotency


def idempotency_of(key: str, body: NewMatch) -> Idempotency:
    """Defaults are left out of the digest, so that a new field or option changes no stored one."""
    request = {"ruleset": body.__struct_config__.tag, **_without_defaults(body)}
    return Idempotency(key, sha256(msgspec.json.encode(request, order="sorted")).hexdigest())


def _without_defaults(struct: Struct) -> dict[str, Any]:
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
