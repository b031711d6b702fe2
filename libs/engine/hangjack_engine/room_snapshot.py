"""A room's latest snapshot: only a shortcut through its log, used if this release would have written it."""

from typing import TYPE_CHECKING, Any

from hangjack_events.model import Model
from hangjack_games.game import AnyGame, Waiting

if TYPE_CHECKING:
    from hangjack_engine.record import Record

ENTRIES_BETWEEN_SNAPSHOTS = 300


class Snapshot(Model):
    seq: int
    shape: str
    state: str

    def restore(self, game: AnyGame, initial: Any) -> Any:
        return (
            game.snapshots.restore(initial, self.state)
            if game.snapshots and self.shape == _shape(game)
            else None
        )


def _shape(game: AnyGame) -> str:
    return f"{game.rules_version}-{game.snapshots and game.snapshots.shape}"


def snapshot_if_due(record: "Record") -> str | None:
    """Taken only at a wait, whose number is all that a load needs from before it."""
    if record.seq - record.snapshot_seq < ENTRIES_BETWEEN_SNAPSHOTS or record.stage != "live":
        return None
    if not record.game.snapshots or not isinstance(record.status, Waiting):
        return None
    record.snapshot_seq = record.seq
    state = record.game.snapshots.save(record.state)
    return Snapshot(seq=record.seq, shape=_shape(record.game), state=state).to_json().decode()
