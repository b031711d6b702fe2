"""What the rest of this service may ask about clubs."""

from collections.abc import Collection

from hangjack_events.requests.clubs import ClubCard, ClubRole
from hangjack_runtime.storage.database import Connection


async def roles_of(db: Connection, user: str, clubs: Collection[str]) -> dict[str, ClubRole]:
    """Return the user's role in each of these clubs that they belong to."""
    if not clubs:
        return {}
    rows = await db.fetch("SELECT club, role FROM members WHERE user_id = $1 AND club = ANY($2)", user, clubs)
    return {row["club"]: row["role"] for row in rows}


async def is_barred(db: Connection, user: str, club: str) -> bool:
    sql = "SELECT true FROM non_members WHERE club = $1 AND user_id = $2 AND status = 'barred'"
    return bool(await db.fetchval(sql, club, user))


async def members_of(db: Connection, club: str) -> list[str]:
    return [user for (user,) in await db.fetch("SELECT user_id FROM members WHERE club = $1", club)]


async def former_guests_of(db: Connection, club: str) -> dict[str, str]:
    """Return the account that each of the club's guests has logged in to."""
    rows = await db.fetch(
        "SELECT data->>'user', data->>'successor' FROM club_log"
        " WHERE club = $1 AND type IN ('place_passed', 'left') AND data->>'successor' IS NOT NULL",
        club,
    )
    return {row[0]: row[1] for row in rows}


async def cards_of(db: Connection, clubs: Collection[str]) -> dict[str, ClubCard]:
    """A club that has closed still has a card."""
    if not clubs:
        return {}
    rows = await db.fetch("SELECT club, name, badge FROM clubs WHERE club = ANY($1)", clubs)
    return {row["club"]: ClubCard(**row) for row in rows}


async def lock_club(db: Connection, club: str) -> None:
    """Its members and roles stay as they are until the transaction ends. Lock it before any tournament."""
    await db.execute("SELECT FROM clubs WHERE club = $1 FOR UPDATE", club)
