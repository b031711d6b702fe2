"""JSON for the path of a move, in under half of pydantic's time."""

from operator import attrgetter
from typing import Any

import orjson
from pydantic_core import to_json

_attributes_of = attrgetter("__dict__")


def quick_json(value: Any) -> bytes:
    """Models are written as their attributes, so they must have no alias and no cached property.

    The games' conformance suite holds every view, move, event and notice to that.
    """
    try:
        return orjson.dumps(value, _attributes_of)
    except TypeError:  # A set, a named tuple, a huge number or a key that is no string.
        return to_json(value)
