"""What a room's clocks decide when they run out."""

from hangjack_engine.draft import Draft
from hangjack_match.bots import choose_now
from hangjack_match.clocks import Clocks


def enforce(clocks: Clocks, now: float, draft: Draft) -> None:
    record = draft.record
    for seat in record.people:
        if clocks.has_gone_quiet(seat, now):
            draft.set_away(seat, True, outage=clocks.is_unseen_since_an_outage(seat))
    # One time-out may change what the others face, so each gets a change of its own.
    late = clocks.late_seat(now)
    if clocks.is_idle(now):
        draft.stop("deserted")
    elif late is None:
        return
    elif record.seats[late].gave_up:
        draft.stop("forfeit")
    elif record.seats[late].held:
        draft.hold(late, "absent")
    else:
        view = record.game.view(record.state, late)
        draft.move(late, choose_now(record.game.stand_in, view, record.due[late]), "clock")
