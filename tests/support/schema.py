"""Checks every answer that a test gets against the published schema."""

import re
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator, validators


@cache
def schema():
    return SchemaGenerator().get_schema(public=True)


def _one_of(validator, choices, instance, parent):
    """Follow the discriminator, as a generated client does."""
    discriminator = parent["discriminator"]
    tag = instance.get(discriminator["propertyName"]) if isinstance(instance, dict) else None
    chosen = {"$ref": discriminator["mapping"][tag]} if tag in discriminator["mapping"] else False
    yield from validator.descend(instance, chosen)


_Validator = validators.extend(Draft202012Validator, {"oneOf": _one_of})


def validate(instance, against):
    _Validator({**against, "components": schema()["components"]}).validate(instance)


def check(response):
    path = re.sub(r"[0-9a-fA-F-]{36}", "{}", response.request.url.path)
    path = re.sub(r"invites/[^/]+", "invites/{}", path)
    path = re.sub(r"exports/[^/]+", "exports/{}.{}", path)
    methods = _paths().get(path, {})
    operation = methods.get(response.request.method.lower())
    media_type = response.headers.get("content-type", "").partition(";")[0]
    if operation is None:
        if response.is_error:
            assert media_type == "application/problem+json"
            validate(response.json(), {"$ref": "#/components/schemas/Problem"})
        return
    promised = operation["responses"][str(response.status_code)]
    if "content" not in promised:
        assert not response.content
    elif media_type.endswith(("/json", "+json")):
        validate(response.json(), promised["content"][media_type]["schema"])
    else:
        assert media_type in promised["content"]
    if response.is_error:
        assert f"`{response.json()['code']}`" in promised["description"]


@cache
def _paths():
    return {re.sub(r"{\w+}", "{}", path): methods for path, methods in schema()["paths"].items()}
