"""Knockout tournaments."""

from hangjack_lobby.rooms import RoomWriter
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


async def start_tournaments(store: Store, router: Router, writer: RoomWriter) -> None:
    pass
