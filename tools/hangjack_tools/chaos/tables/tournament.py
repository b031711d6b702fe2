"""Someone enters an open tournament, has computers fill it, and plays until it is over."""

import asyncio

from hangjack_client import Client, Refusal
from hangjack_events.requests import tournaments as asks
from hangjack_tools.chaos.table import Table

WEIGHT = 1
SETTINGS = {"HANGJACK_TOURNAMENT_PACE": "instant", "HANGJACK_TOURNAMENT_CALL_SECONDS": "600"}
POLL_INTERVAL_S = 0.5
STILL_IN = ("entered", "waiting", "called", "playing")


async def play(table: Table) -> None:
    client = await table.person()
    if not (tournament := await _enter(table, client)):
        return
    await client.request(asks.StartTournament(tournament=tournament))
    await follow(table, client, tournament)


async def follow(table: Table, client: Client, tournament: str) -> None:
    """Answer every call, until a cup has paid or a club's event has no more for this person."""
    played = set()
    while place := (await client.request(asks.GetTournament(tournament=tournament))).details.you:
        if place.prize is not None or (place.club and place.stage not in STILL_IN):
            return
        if place.call and not place.call.checked_in:
            await client.request(asks.CheckIn(tournament=tournament))
        elif place.call and (room := place.call.room) and room not in played:
            played.add(room)
            await client.watch(room)
            await table.play(room, client)
        else:
            await asyncio.sleep(POLL_INTERVAL_S)
    raise AssertionError(f"tournament {tournament} lost an entry")


async def _enter(table: Table, client: Client) -> str | None:
    while not table.run.closing.is_set():
        listed = (await client.request(asks.ListTournaments())).tournaments
        if open_ones := [one for one in listed if one.status == "open"]:
            # The smallest brackets are the quickest.
            chosen = min(open_ones, key=lambda one: (one.size, one.game != table.game.id)).tournament
            try:
                await client.request(asks.EnterTournament(tournament=chosen))
            except Refusal as refusal:
                if refusal.code not in ("tournament_closed", "tournament_full"):
                    raise
            else:
                return chosen
        await asyncio.sleep(POLL_INTERVAL_S)
    return None
