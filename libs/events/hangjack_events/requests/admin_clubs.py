"""The admin console's requests about clubs."""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.fields import NewName
from hangjack_events.model import Model
from hangjack_events.request import Answer
from hangjack_events.requests.admin import AdminAction, AdminRequest, OneLine, Reason
from hangjack_events.requests.clubs import ClubCard, ClubId


class ClubOverview(Model):
    club: ClubCard
    founded_at: datetime
    closed: bool
    members: int
    organisers: list[str]


class ClubOverviews(Answer):
    clubs: list[ClubOverview] = Field(description="The newest 100.")


class FindClubs(AdminRequest[ClubOverviews]):
    """Search the clubs, closed ones too."""

    type: Literal["admin.find_clubs"] = "admin.find_clubs"
    text: OneLine = Field(default="", description="Part of a name; or a club's id or link, or a member's id.")
    service: ClassVar[str] = "clubs"
    cost: ClassVar[int] = 3


class RenameClub(AdminAction[Answer]):
    """Replace a club's name, even after it has closed."""

    type: Literal["admin.rename_club"] = "admin.rename_club"
    club: ClubId
    name: NewName
    reason: Reason
    service: ClassVar[str] = "clubs"


class CloseClubByAdmin(AdminAction[Answer]):
    """Close a club for good. Its events are cancelled and its announcements deleted."""

    type: Literal["admin.close_club"] = "admin.close_club"
    club: ClubId
    reason: Reason
    service: ClassVar[str] = "clubs"
