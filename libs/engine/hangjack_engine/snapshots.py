"""A snapshot is only a shortcut through a long log. It is used if this release would have written it."""

import hashlib
import json
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from hangjack_events.model import Model
from hangjack_games.game import AnyGame, SavedState


class Snapshot(Model):
    seq: int
    #: This differs whenever the rules or the state's type do.
    shape: str
    state: str

    @classmethod
    def take(cls, game: AnyGame, seq: int, state: Any) -> "Snapshot":
        assert game.saved_state
        codec = _codec(game.saved_state)
        saved = codec.adapter.dump_json({name: getattr(state, name) for name in codec.fields})
        return cls(seq=seq, shape=f"{game.rules_version}-{codec.digest}", state=saved.decode())

    def restore(self, game: AnyGame, initial: Any) -> Any:
        """Returns None for another release's snapshot."""
        codec = game.saved_state and _codec(game.saved_state)
        if not codec or self.shape != f"{game.rules_version}-{codec.digest}":
            return None
        return initial._replace(**codec.adapter.validate_json(self.state))


class _Codec:
    def __init__(self, saved: SavedState) -> None:
        hints = get_type_hints(saved.state_type)
        self.fields = {name: hint for name, hint in hints.items() if name not in saved.fixed}
        self.adapter: TypeAdapter[Any] = TypeAdapter(TypedDict("Snapshot", self.fields))  # type: ignore[operator]
        self.digest = hashlib.sha256(json.dumps(self.adapter.json_schema()).encode()).hexdigest()[:16]


_codec = cache(_Codec)
