"""Saving a long game's state, so that loading it need not fold the whole log."""

import hashlib
import json
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict


class Snapshots:
    """For a state that is a `NamedTuple`. The `fixed` fields never change, and come from `initial`."""

    def __init__(self, state_type: type, fixed: tuple[str, ...]) -> None:
        self._types = {name: hint for name, hint in get_type_hints(state_type).items() if name not in fixed}

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(TypedDict("Snapshot", self._types))  # type: ignore[operator]

    @cached_property
    def shape(self) -> str:
        """Differs whenever the state's type does, so that another release's snapshot is passed over."""
        return hashlib.sha256(json.dumps(self._adapter.json_schema()).encode()).hexdigest()[:16]

    def save(self, state: Any) -> str:
        return self._adapter.dump_json({name: getattr(state, name) for name in self._types}).decode()

    def restore(self, initial: Any, saved: str) -> Any:
        return initial._replace(**self._adapter.validate_json(saved))
