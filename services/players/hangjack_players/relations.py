"""What two users are to each other."""

from hangjack_events.requests.friends import Relation
from hangjack_runtime.database import Connection

_OWN_KINDS: dict[str | None, Relation] = {"friend": "friend", "asked": "outgoing", "blocks": "blocked"}


def relation_of(own_kind: str | None, other_kind: str | None) -> Relation:
    """From the kinds of the two rows of `relations`."""
    if own_kind is None and other_kind == "asked":
        return "incoming"
    return _OWN_KINDS.get(own_kind, "none")


async def kinds_between(db: Connection, user: str, other: str) -> tuple[str | None, str | None]:
    [row] = await db.fetch(
        "SELECT (SELECT kind FROM relations WHERE user_id = $1 AND other_id = $2) AS own,"
        " (SELECT kind FROM relations WHERE user_id = $2 AND other_id = $1) AS other",
        user,
        other,
    )
    return row["own"], row["other"]


async def relation_between(db: Connection, user: str, other: str) -> Relation:
    return relation_of(*await kinds_between(db, user, other))
