"""How release 0.1.0 ruled. Its results stand, so its logs are verified by this and not by `ruling`."""

from hangjack_engine.match_state import MatchState
from hangjack_engine.ruling import counters_of, resigned_seats
from hangjack_events.table import Result
from hangjack_games.game import Over


def ruling_0_1(match: MatchState, logged_left: tuple[int, ...]) -> Result:
    """Clocks abandoned a match without a word in its log, so `logged_left` is all that there is to go on."""
    people, seats = match.people, match.seats
    if isinstance(match.status, Over):
        return _decided(match, match.status)
    if match.walked_out and match.walked_out.issuperset(people):
        return Result(reason="abandoned", left=tuple(people), counters=counters_of(match))
    if resigned := resigned_seats(match):
        winners = tuple(seat for seat in range(len(seats)) if seat not in match.side_of(resigned[0]))
        return _decided(match, Over("won" if winners else "lost", winners), resigned)
    left = tuple(seat for seat in logged_left if seat in people and not match.is_present(seat))
    return Result(reason="abandoned", left=left, counters=counters_of(match))


def _decided(match: MatchState, over: Over, resigned: tuple[int, ...] = ()) -> Result:
    left = tuple(number for number, seat in enumerate(match.seats) if seat.held)
    stayed = tuple(number for number in range(len(match.seats)) if number not in left)
    sides, counters = match.started.sides, counters_of(match)
    if not stayed:
        return Result(reason="abandoned", left=left, counters=counters)
    if not resigned and len({sides[seat] for seat in stayed}) == 1 < len(set(sides)):
        over = Over("won", stayed)
    winners = tuple(seat for seat in over.winners if seat not in left)
    return Result(reason=over.reason, winners=winners, left=left, resigned=resigned, counters=counters)
