"""Stored events are decoded here, whichever release wrote them."""

import json
from collections.abc import Iterable
from typing import Generic, TypeVar

from hangjack_events.model import Event, type_name

E = TypeVar("E", bound=Event)


class EventCodec(Generic[E]):
    def __init__(self, classes: Iterable[type[E]]) -> None:
        self.classes = {type_name(cls): cls for cls in classes}

    def decode(self, name: str, version: int, data: str | bytes) -> E:
        cls = self.classes[name]
        # A newer version only adds fields, so that replicas of two releases can run side by side.
        if version < cls.version:
            data = json.dumps(cls.upgrade(json.loads(data), version))
        return cls.model_validate_json(data, extra="ignore")
