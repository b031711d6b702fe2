from typing import Literal

from hangjack_events.model import Event


class UserCreated(Event):
    type: Literal["players.user_created"] = "players.user_created"
    user: str


class UserErased(Event):
    """Every service removes what this user wrote. Logs and the ledger keep the bare id."""

    type: Literal["players.user_erased"] = "players.user_erased"
    user: str


class UserBanned(Event):
    type: Literal["players.user_banned"] = "players.user_banned"
    user: str


class UserUnbanned(Event):
    type: Literal["players.user_unbanned"] = "players.user_unbanned"
    user: str
