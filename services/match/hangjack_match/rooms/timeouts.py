"""What a room's clocks decide when they run out."""

from hangjack_engine.change import Change
from hangjack_match.clocks.room_clocks import RoomClocks
from hangjack_match.rooms.bots import choose_now


def enforce(clocks: RoomClocks, now: float, change: Change) -> None:
    match = change.match
    for seat in match.people:
        if clocks.has_gone_quiet(seat, now):
            change.set_away(seat, True, outage=clocks.is_unseen_since_an_outage(seat))
    # One time-out may change what the others face, so each gets a change of its own.
    late = clocks.late_seat(now)
    if clocks.is_idle(now):
        change.stop("deserted")
    elif late is None:
        return
    elif match.seats[late].gave_up:
        change.stop("forfeit")
    elif match.seats[late].held:
        change.hold(late, "absent")
    else:
        view = match.game.view(match.state, late)
        change.move(late, choose_now(match.game.stand_in, view, match.due[late]), "clock")
