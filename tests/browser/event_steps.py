"""What people do offstage in a club's event, and the passing of the time until it starts."""

import secrets
from contextlib import suppress
from datetime import timedelta

from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.storage import streams
from hangjack_events.errors import Refusal
from hangjack_events.requests import tournaments as asks
from hangjack_events.requests.rooms import SendEntropy
from tests.support.sockets import database


async def bring_forward(stack, event, *, minutes):
    """No request can do this, since a set time stands. Those who have checked in stay so."""
    async with database(stack) as db, db.transaction():
        await db.execute("SET LOCAL search_path = clubs")
        locked, now = await streams.lock(db, event), await streams.clock(db)
        checked_in = [entry.key for entry in locked.applicants.values() if entry.is_checked_in]
        locked.record(events.Postponed(starts_at=now + timedelta(minutes=minutes)))
        for key in checked_in:
            locked.record(events.PlaceConfirmed(entry=key))
        await streams.save(db, locked, now)


async def play_event(person, event):
    """Answers every call and plays every game, until the event is over."""
    answered, played = set(), set()
    while True:
        place = (await person.next_frame(asks.TournamentChanged)).place
        if place.stage in ("champion", "finished"):
            return
        if not (call := place.call):
            continue
        if (game := (call.round, call.game_number, call.replays)) not in answered:
            answered.add(game)
            await person.request(asks.CheckIn(tournament=event, brief=True))
        if call.room and call.room not in played:
            played.add(call.room)
            entropy = SendEntropy(room=call.room, commitment=call.commitment, entropy=secrets.token_hex(32))
            with suppress(Refusal):  # On a busy machine the table can start without it.
                await person.request(entropy)
            await person.watch(call.room)
            await person.play(call.room, lambda update: update.legal[0])
