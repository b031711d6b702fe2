"""Clubs, their members and their organisers."""

import unicodedata
from datetime import datetime
from typing import Annotated, ClassVar, Generic, Literal

from pydantic import AfterValidator, Field, StringConstraints

from hangjack_events.fields import ID_PATTERN, NewName, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import CHANGE_BYTES, ROOM_BYTES, A, Answer, Endpoint, Internal, Request

MAX_ANNOUNCEMENT_CHARS = 500


def _printable(text: str) -> str:
    if any(unicodedata.category(char) == "Cc" and char not in "\n\r\t" for char in text):
        raise ValueError("it cannot hold control characters")
    return text


ClubId = Annotated[str, Field(pattern=ID_PATTERN)]
ClubInvitation = Annotated[str, Field(pattern=ID_PATTERN, description="The end of `/clubs/join/...`.")]
ClubRole = Literal["member", "organiser"]
Emblem = Literal[
    "spade", "heart", "diamond", "club", "jack", "crown", "star", "bullseye", "anchor", "palm", "sun", "bolt"
]
BadgeColour = Literal["red", "orange", "gold", "green", "teal", "blue", "purple", "black"]
AnnouncementText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_ANNOUNCEMENT_CHARS),
    AfterValidator(_printable),
]


class ClubCard(Model):
    """This is all that anyone outside a club may learn of it."""

    club: str
    name: str
    badge: str = Field(description="Its emblem and its colour, such as `spade-red`.")


class ClubAnnouncement(Model):
    number: int
    author: str
    text: str
    at: datetime


class RosterEntry(Model):
    user: str
    role: ClubRole
    online: bool


class MyClub(Model):
    club: ClubCard
    role: ClubRole | None = Field(description="Null while the sender waits for approval.")
    members: int
    requests: int = Field(description="For an organiser, how many people wait for approval.")


class ClubChanged(Frame):
    """Fetch the club again. Only organisers and the person concerned hear of a change to the roster."""

    type: Literal["club.changed"] = "club.changed"
    club: str


class ClubLink(Answer):
    club: str
    invitation: str = Field(description="The link to join is `/clubs/join/` and this.")


class ClubJoined(Answer):
    club: str
    waiting: bool = Field(description="True until an organiser approves.")


class ClubPreview(Answer):
    club: ClubCard
    members: int
    has_joined: bool = Field(description="The caller is a member, or waits for approval.")


class ClubFound(Answer):
    club: ClubCard
    role: ClubRole | None = Field(description="Null for anyone who is not a member.")
    waiting: bool = Field(description="The sender waits for approval.")
    closed: bool
    announcements: list[ClubAnnouncement] = Field(description="For members, newest first.")
    invitation: str | None = Field(description="For organisers.")
    needs_approval: bool | None = Field(description="For organisers.")


class Roster(Answer):
    members: list[RosterEntry] = Field(description="Organisers first, and the longest-serving first.")
    waiting: list[str] = Field(description="For organisers, those who ask to join.")
    barred: list[str] = Field(description="For organisers, the last 500 people who were removed.")


class MyClubs(Answer):
    clubs: list[MyClub]


class ClubRequest(Request[A], Generic[A]):
    service: ClassVar[str] = "clubs"


class AboutClub(ClubRequest[A], Generic[A]):
    club: ClubId


class CreateClub(ClubRequest[ClubLink]):
    """Make a club, as its organiser. A guest is refused with `not_registered`."""

    type: Literal["club.create"] = "club.create"
    name: NewName
    emblem: Emblem = "spade"
    colour: BadgeColour = "red"
    needs_approval: bool = False
    cost: ClassVar[int] = 10
    disk_bytes: ClassVar[int] = ROOM_BYTES
    needs_space: ClassVar[bool] = True


class PreviewClub(Endpoint[ClubPreview]):
    """What a club's link shows before joining."""

    type: Literal["club.preview"] = "club.preview"
    invitation: ClubInvitation
    service: ClassVar[str] = "clubs"
    method: ClassVar[Literal["GET"]] = "GET"
    path: ClassVar[str] = "/api/v1/clubs/preview"
    before_entry: ClassVar[bool] = True
    login: ClassVar[Literal["optional"]] = "optional"


class JoinClub(ClubRequest[ClubJoined]):
    """Join by a club's link, or ask to if it needs approval. Someone removed gets `not_admitted`."""

    type: Literal["club.join"] = "club.join"
    invitation: ClubInvitation
    cost: ClassVar[int] = 5
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class ListMyClubs(ClubRequest[MyClubs]):
    """The clubs that the sender belongs to or has asked to join, by name."""

    type: Literal["club.mine"] = "club.mine"


class GetClub(AboutClub[ClubFound]):
    """A club, as far as the sender may see it."""

    type: Literal["club.get"] = "club.get"


class GetRoster(AboutClub[Roster]):
    """A member asks who else belongs, and who is online."""

    type: Literal["club.roster"] = "club.roster"
    cost: ClassVar[int] = 3
    compressible: ClassVar[bool] = True


class LeaveClub(AboutClub[Answer]):
    """Leave the club and its events, or stop asking to join. Its only organiser gets `last_organiser`."""

    type: Literal["club.leave"] = "club.leave"
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class ConfigureClub(AboutClub[Answer]):
    """An organiser changes the fields that are given."""

    type: Literal["club.configure"] = "club.configure"
    name: NewName | None = None
    emblem: Emblem | None = None
    colour: BadgeColour | None = None
    needs_approval: bool | None = None
    cost: ClassVar[int] = 5
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class ReplaceClubLink(AboutClub[ClubLink]):
    """An organiser makes a new link, and the old one stops working."""

    type: Literal["club.replace_link"] = "club.replace_link"
    cost: ClassVar[int] = 5
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class AnswerJoinRequest(AboutClub[Answer]):
    """An organiser approves or declines someone who asks to join."""

    type: Literal["club.answer"] = "club.answer"
    user: UserId
    approve: bool
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class RemoveMember(AboutClub[Answer]):
    """An organiser removes a member, or someone who asks to join. No link lets that account back in."""

    type: Literal["club.remove"] = "club.remove"
    user: UserId
    replace_link: bool = Field(default=False, description="Keeps them from returning as a new guest.")
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class LiftBar(AboutClub[Answer]):
    """An organiser lets someone who was removed use the link again."""

    type: Literal["club.lift_bar"] = "club.lift_bar"
    user: UserId
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class SetClubRole(AboutClub[Answer]):
    """An organiser appoints another, steps down, or stands down one who was appointed after them."""

    type: Literal["club.set_role"] = "club.set_role"
    user: UserId
    role: ClubRole
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class PostAnnouncement(AboutClub[Answer]):
    """An organiser tells the members something. The newest 20 announcements are kept."""

    type: Literal["club.announce"] = "club.announce"
    text: AnnouncementText
    cost: ClassVar[int] = 10
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class RetractAnnouncement(AboutClub[Answer]):
    """An organiser deletes an announcement."""

    type: Literal["club.retract"] = "club.retract"
    number: int
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class CloseClub(AboutClub[Answer]):
    """The longest-serving organiser closes the club for good, which cancels its events."""

    type: Literal["club.close"] = "club.close"
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class MemberList(Answer):
    users: list[str]


class ListMembers(Internal[MemberList]):
    """Ask for a club's members on behalf of `user`. It is refused unless they are one."""

    type: Literal["club.members"] = "club.members"
    club: str
    user: str
    service: ClassVar[str] = "clubs"
