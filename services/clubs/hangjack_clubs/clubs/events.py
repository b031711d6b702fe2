"""The entries of a club's stream. None holds anybody's words, which must stay erasable, or the link.

`by` is the organiser or admin who acted. It is null when nobody did.
"""

from typing import Literal

from hangjack_events.codec import EventCodec
from hangjack_events.model import Event
from hangjack_events.requests.clubs import ClubRole


class PersonEntry(Event):
    user: str
    by: str | None = None


class ClubFounded(Event):
    """The club was made, with its founder as its organiser."""

    type: Literal["founded"] = "founded"
    by: str
    emblem: str
    colour: str
    needs_approval: bool


class ClubConfigured(Event):
    """The badge changed, or whether joining needs approval."""

    type: Literal["configured"] = "configured"
    by: str
    emblem: str
    colour: str
    needs_approval: bool


class ClubRenamed(Event):
    """The name changed."""

    type: Literal["renamed"] = "renamed"
    by: str | None


class LinkReplaced(Event):
    """The link to join changed."""

    type: Literal["link_replaced"] = "link_replaced"
    by: str


class JoinRequested(PersonEntry):
    """Someone asked to join."""

    type: Literal["join_requested"] = "join_requested"


class MemberJoined(PersonEntry):
    """Someone joined by the link, or was approved."""

    type: Literal["joined"] = "joined"


class RoleSet(PersonEntry):
    """A member became an organiser, or stopped being one."""

    type: Literal["role_set"] = "role_set"
    role: ClubRole


class PersonLeft(PersonEntry):
    """A membership or a request to join ended. `gone` means that the account can no longer play."""

    type: Literal["left"] = "left"
    reason: Literal["chose", "declined", "gone"]
    #: This is set for a guest who logged in to an account that could not take their place.
    successor: str | None = None


class PersonBarred(PersonEntry):
    """Someone was removed, and may not join again."""

    type: Literal["barred"] = "barred"


class BarLifted(PersonEntry):
    """Someone who was removed may join again."""

    type: Literal["bar_lifted"] = "bar_lifted"


class PlacePassed(PersonEntry):
    """A guest logged in, and their account took their place, whatever it was."""

    type: Literal["place_passed"] = "place_passed"
    successor: str


class AnnouncementPosted(Event):
    """An organiser announced something. This entry's number is the announcement's."""

    type: Literal["announced"] = "announced"
    by: str


class AnnouncementRetracted(Event):
    """An announcement was deleted."""

    type: Literal["retracted"] = "retracted"
    number: int
    by: str | None = None


class ClubClosed(Event):
    """The club ended, and with it every membership, request, bar and announcement."""

    type: Literal["closed"] = "closed"
    by: str | None


ClubEntry = (
    ClubFounded
    | ClubConfigured
    | ClubRenamed
    | LinkReplaced
    | JoinRequested
    | MemberJoined
    | RoleSet
    | PersonLeft
    | PersonBarred
    | BarLifted
    | PlacePassed
    | AnnouncementPosted
    | AnnouncementRetracted
    | ClubClosed
)
CLUB_ENTRIES: EventCodec[ClubEntry] = EventCodec(ClubEntry.__args__)
