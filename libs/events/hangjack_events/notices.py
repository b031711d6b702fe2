"""Processes send each other these messages. They expect no answer, and may be lost."""

from typing import ClassVar, Literal

from hangjack_events.model import Model
from hangjack_events.request import Answer, Internal


class SessionsEnded(Model):
    sessions: list[str]


class FollowedRoom(Model):
    room: str
    seq: int
    #: These users have a seat in the room and a connection to this gateway.
    users: list[str]
    watched: bool


class SyncRooms(Internal[Answer]):
    """A gateway renews its people's presence in one shard's rooms, and says how far it has seen each."""

    type: Literal["match.sync"] = "match.sync"
    rooms: list[FollowedRoom]
    service: ClassVar[str] = "match"
