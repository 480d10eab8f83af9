import json
import re

import pytest
from django.core.management import call_command

from tests.support.schema import schema, validate
from tests.support.server import ROOT


def operations():
    return [each for methods in schema()["paths"].values() for each in methods.values()]


def test_it_is_valid_openapi_3_1_made_without_warnings_and_as_committed(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert schema()["openapi"] == "3.1.0"
    committed = (ROOT / "openapi.yaml").read_text()
    assert (tmp_path / "schema.yaml").read_text() == committed, "Run `make schema`."


def test_it_is_served_as_yaml_and_json(client):
    assert client.get("/api/schema/").content.startswith(b"openapi: 3.1.0")
    assert client.get("/api/schema/?format=json").json()["paths"].keys() == schema()["paths"].keys()
    assert client.get("/api/schema/", headers={"Accept": "text/html"}).status_code == 200


def test_operations_have_tidy_ids_and_summaries():
    names = [operation["operationId"] for operation in operations()]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z]+(_[a-z]+){1,2}", name) for name in names)
    assert all(operation["summary"] for operation in operations())


@pytest.mark.parametrize("family", ["Move", "Event", "Table", "Options", "Score", "NewMatch"])
def test_unions_name_their_members(family):
    components = schema()["components"]["schemas"]
    discriminator = components[family]["discriminator"]
    assert [{"$ref": ref} for ref in discriminator["mapping"].values()] == components[family][
        "oneOf"
    ]
    for tag, ref in discriminator["mapping"].items():
        member = components[ref.rpartition("/")[2]]
        name = discriminator["propertyName"]
        assert member["properties"][name] == {"type": "string", "enum": [tag]}
        assert name in member["required"]


def test_every_reference_leads_somewhere():
    referred = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(schema())))
    assert referred == set(schema()["components"]["schemas"])


def test_the_examples_fit_their_schemas():
    checked = 0
    for operation in operations():
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in part.get("content", {}).values():
                examples = [each["value"] for each in content.get("examples", {}).values()]
                for example in examples + ([content["example"]] if "example" in content else []):
                    validate(example, content["schema"])
                    checked += 1
    assert checked > 10
