"""What a chat app may show of a link. Anyone can ask, so an answer holds nothing private."""

from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.fields import ID_PATTERN, RoomId
from hangjack_events.request import Answer, Internal


class LinkPreview(Answer):
    """A service refuses a private link, which then looks like one that leads nowhere."""

    title: str
    description: str


class PreviewRoomCode(Internal[LinkPreview]):
    type: Literal["preview.room_code"] = "preview.room_code"
    code: str = Field(pattern=r"^[A-Za-z]{4}$")
    service: ClassVar[str] = "lobby"


class PreviewRoom(Internal[LinkPreview]):
    type: Literal["preview.room"] = "preview.room"
    room: RoomId
    service: ClassVar[str] = "lobby"


class PreviewReplay(Internal[LinkPreview]):
    type: Literal["preview.replay"] = "preview.replay"
    room: RoomId
    service: ClassVar[str] = "match"


class PreviewTournament(Internal[LinkPreview]):
    type: Literal["preview.tournament"] = "preview.tournament"
    tournament: str = Field(pattern=ID_PATTERN)
    service: ClassVar[str] = "clubs"


class PreviewClubInvitation(Internal[LinkPreview]):
    type: Literal["preview.club_invitation"] = "preview.club_invitation"
    invitation: str = Field(pattern=ID_PATTERN)
    service: ClassVar[str] = "clubs"
