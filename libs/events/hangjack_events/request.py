"""The kinds of request. Declaring a subclass under `requests/` is all that routing needs."""

import builtins
from operator import not_
from typing import ClassVar, Generic, Literal, TypeVar

from pydantic import ConfigDict, Field

from hangjack_events.fields import RequestId
from hangjack_events.model import Input, Model


class Answer(Model):
    """The fields of an `ok`, besides `type` and `id`. On its own, an empty answer."""


A = TypeVar("A", bound=Answer)


class Call(Input, Generic[A]):
    """Anything that a service answers, with `A`."""

    type: str
    service: ClassVar[str]
    #: Goes to the match worker that owns the shard of its `room`, not to any replica of the service.
    sharded: ClassVar[bool] = False

    @classmethod
    def answer_type(cls) -> builtins.type[A]:
        for base in cls.__mro__:
            if arguments := getattr(base, "__pydantic_generic_metadata__", {}).get("args"):
                return arguments[0]  # type: ignore[no-any-return]
        raise TypeError(f"{cls.__name__} does not name its answer")


class Request(Call[A], Generic[A]):
    """Sent by a client on its socket. The client library fills in `id`."""

    model_config = ConfigDict(strict=True)

    id: RequestId = ""
    #: Tokens that it takes from the sender's rate limit.
    cost: ClassVar[int] = 1


class Endpoint(Call[A], Generic[A]):
    """Sent by a client over HTTP: the fields come from a GET's query or a POST's JSON body."""

    method: ClassVar[Literal["GET", "POST"]] = "POST"
    path: ClassVar[str]
    login: ClassVar[Literal["none", "optional", "required"]] = "required"
    #: Tokens that it takes from the address's rate limit.
    cost: ClassVar[int] = 1


class Internal(Call[A], Generic[A]):
    """Sent by one service to another. The gateway never routes it for a client."""

    model_config = ConfigDict(extra="ignore")


class Caller(Model):
    """Who sent a call, as stamped by the gateway. Empty for a service or a visitor with no session."""

    user: str = ""
    session: str = ""
    address: str = ""
    # Only HTTP sets these two. Left out otherwise, they add nothing to the stamp on each move.
    #: Whose token was presented, if a ban, an erasure or registering has stopped it from counting.
    former_user: str = Field(default="", exclude_if=not_)
    by_cookie: bool = Field(default=False, exclude_if=not_)
