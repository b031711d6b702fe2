"""Read-only questions about progress, for commands and audits. Any connection can ask them."""

from hangjack_events.model import Event
from hangjack_events.requests.progress import Earning
from hangjack_players.progress.storage import announcement
from hangjack_runtime.storage.database import Connection


async def has_progress_tables(db: Connection) -> bool:
    return bool(await db.fetchval("SELECT to_regclass('players.progress_applied')"))


async def counted_rooms(db: Connection) -> set[str]:
    return {room for (room,) in await db.fetch("SELECT room FROM players.progress_applied")}


async def due_announcements(db: Connection) -> list[Event]:
    """Return the event that each stored award, level and objective should have published."""
    earned = await db.fetch("SELECT user_id, earning FROM players.progress_earned")
    return [announcement(user, Earning.model_validate_json(data)) for user, data in earned]


async def count_rating_changes(db: Connection) -> int:
    return int(await db.fetchval("SELECT count(rating) FROM players.progress_matches"))
