"""JSON for the path of a move, in under half of pydantic's time."""

from typing import Any

import orjson
from pydantic import BaseModel
from pydantic_core import to_json

# What `vars` does, without the search that pydantic's `__getattr__` adds.
_attributes_of = vars(BaseModel)["__dict__"].__get__


def quick_json(value: Any) -> bytes:
    """Models are written as their attributes, so they must have no alias and no cached property.

    The games' conformance suite holds every view, move, event and notice to that.
    """
    try:
        return orjson.dumps(value, _attributes_of)
    except TypeError:  # A set, a named tuple, a huge number or a key that is no string.
        return to_json(value)
