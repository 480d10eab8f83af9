import re

import pytest
from drf_spectacular.validation import validate_schema

from tests.support.club import faults
from tests.support.schema import flat_schema, schema


def keywords(node):
    """Every keyword in a schema, with its value."""
    yield from node.items()
    inner = [*node.get("properties", {}).values(), *node.get("anyOf", [])]
    for each in filter(None, [*inner, node.get("items"), node.get("additionalProperties")]):
        yield from keywords(each)


def test_it_is_served_valid_and_with_the_same_operations(club, client):
    served = client.get("/api/schema/?shape=flat&format=json").json()
    assert served == flat_schema()
    validate_schema(served)
    assert {path: list(methods) for path, methods in served["paths"].items()} == {
        path: list(methods) for path, methods in schema()["paths"].items()
    }
    assert list(faults(club.nobody.get("../schema/", shape="round"))) == ["shape"]


def test_it_has_no_union_and_no_enum():
    for named in flat_schema()["components"]["schemas"].values():
        for key, value in keywords(named):
            assert key not in ("oneOf", "discriminator", "enum")
            if key == "anyOf":
                assert value[1:] == [{"type": "null"}]


@pytest.mark.parametrize("shape", [schema, flat_schema])
def test_neither_shape_has_what_breaks_generators(shape):
    schemas = shape()["components"]["schemas"]
    assert "Result" not in schemas
    for named in schemas.values():
        for key, value in keywords(named):
            assert key != "propertyNames"
            assert key != "default" or value not in (None, {}, [])
            assert key != "additionalProperties" or value is not False


def test_it_has_no_list_of_dates():
    for named in flat_schema()["components"]["schemas"].values():
        for key, value in keywords(named):
            assert key != "items" or value.get("format") not in ("date", "date-time")


def test_a_union_has_every_variants_fields_and_needs_only_its_tag():
    schemas = flat_schema()["components"]["schemas"]
    move = schemas["Move"]
    assert move["required"] == ["type"]
    assert move["properties"].keys() == {
        "type",
        "direction",
        "suit",
        "position",
        "target",
        "source",
    }
    assert "`serve`" in move["properties"]["type"]["description"]
    assert "default" not in dict(keywords(schemas["OptionsRequest"]))


def test_it_leaves_out_only_what_the_docs_list():
    """A new field lands here if two games give its name different types, or if it has none."""
    left_out = {
        name: re.findall(r"`(\w+)`", named.get("description", "").partition("leaves out")[2])
        for name, named in flat_schema()["components"]["schemas"].items()
    }
    assert {name: fields for name, fields in left_out.items() if fields} == {
        "GolfScore": ["cancelled"],
        "Option": ["default"],
        "Record": ["deal"],
        "Score": ["points", "cancelled"],
    }
