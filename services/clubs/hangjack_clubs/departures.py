"""Someone who can no longer play gives up their places in tournaments."""

from collections.abc import Sequence
from functools import partial

from hangjack_clubs.tournaments.consumers import take_departures
from hangjack_clubs.tournaments.repository import Tournaments
from hangjack_events.published.players import UserBanned, UserGone
from hangjack_events.requests.user_facts import GetStanding
from hangjack_runtime.consumers.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction


async def follow_departures(store: Store, tournaments: Tournaments) -> None:
    await Consumer(store, "departures", "players", UserGone.__args__, partial(_apply, tournaments)).start()


async def _apply(tournaments: Tournaments, tx: Transaction, batch: Sequence[Published[UserGone]]) -> None:
    departures = [
        event
        for event in (published.event for published in batch)
        # A ban may have been lifted before its event is read.
        if not (
            isinstance(event, UserBanned)
            and (await tx.service.calls.ask(GetStanding(user=event.user))).can_play
        )
    ]
    await take_departures(tournaments, tx, departures)
