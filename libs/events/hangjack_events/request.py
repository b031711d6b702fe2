"""Every request derives from a class here.

Declaring a subclass under `requests/` is all that routing needs.
"""

import builtins
from operator import not_
from typing import ClassVar, Generic, Literal, TypeVar

from pydantic import ConfigDict, Field

from hangjack_events.fields import RequestId
from hangjack_events.model import Input, Model


class Answer(Model):
    """An answer's fields join `type` and `id` in an `ok` frame. This base class is the empty answer."""


A = TypeVar("A", bound=Answer)

#: These are for `disk_bytes`: a change with its event and saved answer, a room, and a match's start and end.
CHANGE_BYTES, ROOM_BYTES, MATCH_BYTES = 1500, 5000, 25_000


class Call(Input, Generic[A]):
    """A service answers each call with an `A`."""

    type: str
    service: ClassVar[str]
    #: A sharded call goes to the match worker that owns its `room`, and not to just any replica.
    sharded: ClassVar[bool] = False
    #: It begins something that can wait, so it is refused while the disk is short of space.
    needs_space: ClassVar[bool] = False
    #: It leads to a new match, so it is refused then too, and in maintenance mode.
    starts_match: ClassVar[bool] = False
    #: The gateway compresses a long answer. It must hold no secret beside text that another person chooses,
    #: or its size would show whether that text had guessed the secret.
    compressible: ClassVar[bool] = False

    @classmethod
    def answer_type(cls) -> builtins.type[A]:
        for base in cls.__mro__:
            if arguments := getattr(base, "__pydantic_generic_metadata__", {}).get("args"):
                return arguments[0]  # type: ignore[no-any-return]
        raise TypeError(f"{cls.__name__} does not name its answer")


class Request(Call[A], Generic[A]):
    """A client sends a request on its socket. The client library fills in `id`."""

    model_config = ConfigDict(strict=True)

    id: RequestId = ""
    #: The request takes this many tokens from the sender's rate limit. One is about a millisecond's work.
    cost: ClassVar[int] = 1
    #: It may leave about this much in the database. A match's entries are counted as they are logged.
    disk_bytes: ClassVar[int] = 0
    #: The gateway waits this much longer than usual for its answer.
    extra_wait_s: ClassVar[float] = 0
    #: A `compressible` answer is sent as it is from the first field of this name, so secrets may follow that.
    compressible_until: ClassVar[str] = ""


class Endpoint(Call[A], Generic[A]):
    """A client calls an endpoint over HTTP. The fields come from a GET's query or a POST's JSON body."""

    method: ClassVar[Literal["GET", "POST"]] = "POST"
    path: ClassVar[str]
    login: ClassVar[Literal["none", "optional", "required"]] = "required"
    #: A server whose entry is not open still takes this from someone with no account, as it does any
    #: endpoint whose `login` is `none`.
    before_entry: ClassVar[bool] = False
    #: A second run of this POST does no harm, so the gateway repeats it if its replica is lost.
    repeatable: ClassVar[bool] = False
    #: The call takes this many tokens from the rate limit of its user, or of its address's visitors.
    cost: ClassVar[int] = 1


class Internal(Call[A], Generic[A]):
    """One service sends this to another. The gateway never routes it for a client."""

    model_config = ConfigDict(extra="ignore")


class Caller(Model):
    """The gateway stamps each call with its sender. The fields are empty for a service or a mere visitor."""

    user: str = ""
    session: str = ""
    address: str = ""
    bot_account: bool = Field(default=False, exclude_if=not_)
    # Only HTTP sets these two, and they are left out when empty to keep each move's stamp short.
    # `former_user` owns a token that a ban, an erasure or registering has invalidated.
    former_user: str = Field(default="", exclude_if=not_)
    by_cookie: bool = Field(default=False, exclude_if=not_)
    #: This is a guest on a server that no longer takes guests. No socket opens for one.
    shut_out: bool = Field(default=False, exclude_if=not_)
    #: Such a guest was let in only to finish a match. They may have registered since.
    finishing: bool = Field(default=False, exclude_if=not_)
