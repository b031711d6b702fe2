"""Requests about sessions and users' names."""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.fields import NewName, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import CHANGE_BYTES, Answer, Endpoint, Internal, Request

MAX_LOOKUP_USERS = 100
MAX_USERS_FOLLOWED = 500


class User(Model):
    id: str
    name: str
    avatar: str | None = None
    username: str | None = Field(default=None, description="Unlike the name, it is this player's alone.")
    guest: bool = Field(default=False, description="They have no username, and no provider's login.")
    erased: bool = False
    bot_account: bool = Field(default=False, description="A player's program. Its name begins with `BOT`.")


class UserChanged(Frame):
    """Sent to a user's own sockets, and to those that have them among the last 500 that they looked up."""

    type: Literal["user.changed"] = "user.changed"
    user: User


class Identity(Answer):
    user: User


class SessionGranted(Identity):
    """The gateway also sets `token` as the browser's cookie."""

    token: str


class SessionEnded(Answer):
    """The gateway also clears the browser's cookie."""


class Lockout(Model):
    cause: Literal["banned", "erased", "registered"] = Field(
        description="`registered`: this is the guest's token from before they registered."
    )
    username: str | None
    reason: str | None = Field(description="The reason given for a ban.")
    until: datetime | None = Field(default=None, description="When a ban ends, if it does.")


class MaybeIdentity(Answer):
    user: User | None
    lockout: Lockout | None = Field(default=None, description="Why the token no longer counts, if known.")
    needs_account: bool = Field(
        default=False, description="Entry is not open, and this visitor or guest must register or log in."
    )


class UsersFound(Answer):
    users: list[User]


class Session(Answer):
    """For a token that no longer counts, only `former_user` is filled."""

    user: str
    session: str
    former_user: str = ""
    bot_account: bool = False
    shut_out: bool = False
    finishing: bool = False


class DeadSessions(Answer):
    sessions: list[str]


class EnterAsGuest(Endpoint[SessionGranted]):
    """Make a guest and start their session. Refused with a banned token, which it would replace.

    A server whose entry is not open refuses with `account_needed`.
    """

    type: Literal["auth.guest"] = "auth.guest"
    name: NewName | None = None
    load_test: bool = Field(default=False, description="Marks the guest so for analysts, and does no more.")
    service: ClassVar[str] = "players"
    path: ClassVar[str] = "/api/v1/auth/guest"
    before_entry: ClassVar[bool] = True
    repeatable: ClassVar[bool] = True
    login: ClassVar[Literal["optional"]] = "optional"
    cost: ClassVar[int] = 10


class WhoAmI(Endpoint[MaybeIdentity]):
    """The session's user, or null with no session. It also renews a browser's cookie."""

    type: Literal["auth.me"] = "auth.me"
    service: ClassVar[str] = "players"
    method: ClassVar[Literal["GET"]] = "GET"
    path: ClassVar[str] = "/api/v1/auth/me"
    before_entry: ClassVar[bool] = True
    login: ClassVar[Literal["optional"]] = "optional"


class LogOut(Endpoint[SessionEnded]):
    """End this session, or with `everywhere` all of the user's, and close their sockets."""

    type: Literal["auth.logout"] = "auth.logout"
    everywhere: bool = False
    service: ClassVar[str] = "players"
    path: ClassVar[str] = "/api/v1/auth/logout"
    before_entry: ClassVar[bool] = True


class Rename(Request[Identity]):
    """Change one's display name."""

    type: Literal["user.rename"] = "user.rename"
    name: NewName
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 10
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class LookUpUsers(Request[UsersFound]):
    """Rooms and logs hold user ids only; this gives what a table shows for them."""

    type: Literal["user.lookup"] = "user.lookup"
    users: list[UserId] = Field(max_length=MAX_LOOKUP_USERS)
    service: ClassVar[str] = "players"
    compressible: ClassVar[bool] = True


class ResolveToken(Internal[Session]):
    type: Literal["session.resolve"] = "session.resolve"
    token: str
    service: ClassVar[str] = "players"


class CheckSessions(Internal[DeadSessions]):
    """Ask which of a gateway's connected sessions have ended, in case it missed the notice."""

    type: Literal["session.check"] = "session.check"
    sessions: list[str]
    service: ClassVar[str] = "players"
