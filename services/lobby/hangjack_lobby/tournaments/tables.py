"""Opening a pairing's room."""

from hangjack_lobby.rooms.fixed_table import open_fixed_table
from hangjack_lobby.rooms.seeds import Seed
from hangjack_lobby.rooms.streams import RoomWriter
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.bracket import Pairing
from hangjack_lobby.tournaments.knockout import others_wait, seats_for
from hangjack_lobby.tournaments.tournament import Tournament
from hangjack_runtime.store import Transaction


async def open_match(
    tx: Transaction, writer: RoomWriter, tournament: Tournament, pairing: Pairing, seed: Seed
) -> None:
    """The room and the tournament's record of it commit together, so a pairing cannot get two."""
    seats, options = seats_for(tournament, pairing), dict(tournament.terms.options)
    if not any(seat.user for seat in seats):
        options["pace"] = "instant"
    room = await open_fixed_table(
        tx,
        writer,
        seed,
        game=tournament.terms.game,
        kind="tournament",
        seats=seats,
        options=options,
        others_wait=others_wait(tournament, [seat.user for seat in seats]),
    )
    tournament.record(
        events.TableOpened(pairing=pairing.number, room=room.id, commitment=room.created.commitment)
    )
