"""Every acknowledged move is in the log exactly once, and no other move of a person is."""

import json
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from typing import Any

from hangjack_events.room_log import Receipt
from hangjack_match.inspection import moves_and_receipts
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Acknowledged, Evidence


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    for room, seen in evidence.rooms.items():
        logged: defaultdict[tuple[str, str], list[Acknowledged]] = defaultdict(list)
        receipt = None
        for row in await moves_and_receipts(db, room):
            receipt = Receipt.model_validate_json(row["receipt"]) if row["receipt"] else receipt
            if row["move"] and receipt and row["seq"] <= receipt.seq:
                move = Acknowledged(receipt.user, receipt.id, json.loads(row["move"]), receipt.seq)
                logged[receipt.user, receipt.id].append(move)
            elif row["move"]:
                yield f"room {room}: the move at {row['seq']} answers no request"
        for problem in _differences(seen.moves, logged):
            yield f"room {room}: {problem}"
    evidence.checked["acknowledged moves"] = sum(len(seen.moves) for seen in evidence.rooms.values())


def _differences(
    told: list[Acknowledged], logged: dict[tuple[str, str], list[Acknowledged]]
) -> Iterator[str]:
    for move in told:
        copies = logged.pop((move.user, move.request), [])
        if len(copies) != 1:
            yield f"the move acknowledged at {move.seq} is in the log {len(copies)} times"
        elif (copies[0].seq, _without_nulls(copies[0].move)) != (move.seq, _without_nulls(move.move)):
            yield f"{move.move} was acknowledged at {move.seq}, but is {copies[0].move} at {copies[0].seq}"
    for copies in logged.values():
        yield f"the move at {copies[0].seq} was never acknowledged"


def _without_nulls(value: Any) -> Any:
    """The log leaves nulls out."""
    if isinstance(value, dict):
        return {name: _without_nulls(field) for name, field in value.items() if field is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value
