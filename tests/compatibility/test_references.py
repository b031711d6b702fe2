"""`scripts/generate.py --check` keeps the references fresh. These keep them valid."""

import json
import re

import pytest
from jsonschema import Draft7Validator, Draft202012Validator
from jsonschema.exceptions import best_match

from hangjack_events.catalogue import ENDPOINTS, FRAMES, REQUESTS
from hangjack_events.frames import Update
from hangjack_ops.variables import settings_classes
from tests.client.tables import played
from tests.compatibility.releases import ENDINGS, releases
from tests.support.checkout import ROOT

PACKAGES = ROOT / "web" / "node_modules"
ASYNCAPI = (Draft7Validator, "@asyncapi/specs/schemas/3.0.0-without-$id.json")
SPECIFICATIONS = {
    "openapi.json": (Draft202012Validator, "@apidevtools/openapi-schemas/schemas/v3.1/schema.json"),
    "asyncapi-socket.json": ASYNCAPI,
    "asyncapi-bus.json": ASYNCAPI,
}


def reference(name):
    return json.loads((ROOT / "docs/reference" / name).read_text("utf-8"))


@pytest.mark.parametrize("name", SPECIFICATIONS)
def test_a_reference_meets_its_specification(name):
    kind, path = SPECIFICATIONS[name]
    validator, document = kind(json.loads((PACKAGES / path).read_text("utf-8"))), reference(name)
    problem = best_match(validator.iter_errors(document))
    assert problem is None, f"{problem.json_path}: {problem.message[:300]}"
    assert not validator.is_valid({key: document[key] for key in list(document)[:1]})
    for pointer in set(re.findall(r'"\$ref": "#/([^"]+)"', json.dumps(document))):
        place = document
        for step in pointer.split("/"):
            assert step in place, f"{pointer} leads nowhere"
            place = place[step]


def test_the_socket_s_reference_describes_real_frames():
    document = reference("asyncapi-socket.json")
    messages = document["channels"]["socket"]["messages"]

    def fits(schema, value):
        return Draft7Validator({**schema, "components": document["components"]}).is_valid(value)

    for stored in json.loads((releases()[-1] / ENDINGS).read_text("utf-8")).values():
        update = Update.model_validate(stored).model_dump(
            mode="json"
        )  # Today's server adds its newer fields.
        shapes = document["x-games"][update["game"]]
        assert fits(messages["update"]["payload"], update)
        # A view has gained fields that only today's rules can fill in.
        assert fits(shapes["view"], played(update["game"]).sent[1][-1].model_dump(mode="json")["view"])
        assert all(fits(shapes["event"], event) for event in update["events"])
    join = {"type": "room.join", "code": "ABCD"}
    assert [fits(messages["room.join"]["payload"], frame) for frame in (join, join | {"id": "1"})] == [
        False,
        True,
    ]
    assert fits(messages["move.ok"]["payload"], {"type": "ok", "id": "1", "seq": 4})


def test_every_request_route_and_frame_is_described():
    assert [name for name, contract in (REQUESTS | ENDPOINTS | FRAMES).items() if not contract.__doc__] == []


def test_every_setting_is_described():
    fields = {name: field for settings in settings_classes() for name, field in settings.model_fields.items()}
    assert [name for name, field in fields.items() if not field.description] == []
