"""After a restore: shutting again whatever a club had shut since the backup."""

from hangjack_clubs.clubs import events, rules
from hangjack_clubs.clubs.club import ROLES, Club
from hangjack_clubs.clubs.streams import ClubWriter
from hangjack_runtime.operations import Restore
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Transaction

LATER_TABLES = ("clubs", "club_log")

# Entries are compared by time, since after an earlier restore two streams use one number for different ones.
_LATER_ENTRIES = """
SELECT club, type, version, data, name, invitation
FROM later_clubs_club_log JOIN later_clubs_clubs USING (club)
JOIN (SELECT club, max(at) AS known_until FROM club_log GROUP BY club) AS own USING (club)
WHERE at > known_until ORDER BY club, seq
"""


async def repeat_club_moderation(writer: ClubWriter, db: Connection, restore: Restore) -> None:
    """Nobody is connected, so no frame is sent."""
    entries: dict[tuple[str, str, str], list[events.ClubEntry]] = {}
    for club_id, kind, version, data, name, invitation in await db.fetch(_LATER_ENTRIES):
        entries.setdefault((club_id, name, invitation), []).append(
            events.CLUB_ENTRIES.decode(kind, version, data)
        )
    for (club_id, name, invitation), later in entries.items():
        tx = Transaction(db)
        named = [event.user for event in later if isinstance(event, events.PersonBarred)]
        barrable = await restore.existing_users(db, named)
        async with writer.changing(tx, club_id) as club:
            for event in later:
                _repeat(club, event, name, invitation, barrable)
            rules.replace_last_organiser(club, set())
            if club.unsaved:
                restore.reapplied["Clubs moderated"] += 1
        await tx.save_events()


def _repeat(club: Club, event: events.ClubEntry, name: str, invitation: str, barrable: list[str]) -> None:
    """Arrivals are not repeated, since their accounts may be newer than the backup."""
    match event:
        case events.ClubRenamed():
            rules.rename(club, event.by, name)
        case _ if club.is_closed:
            pass
        case events.LinkReplaced():
            club.invitation = invitation
            club.record(event)
        case events.ClubConfigured() | events.ClubClosed():
            club.record(event)
        case events.PersonBarred(user=user) if user in barrable:
            club.record(event)
        case events.BarLifted(user=user) if club.status_of(user) == "barred":
            club.record(event)
        case events.RoleSet(user=user) if club.status_of(user) in ROLES:
            club.record(event)
        case events.AnnouncementRetracted(number=number) if number in club.announcements:
            club.record(event)
