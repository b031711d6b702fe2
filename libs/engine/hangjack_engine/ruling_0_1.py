"""How release 0.1.0 ruled. Its results stand, so its logs are verified by this and not by `ruling`."""

from hangjack_engine.record import Record
from hangjack_engine.ruling import counters_of, resigned_seats
from hangjack_events.table import Result
from hangjack_games.game import Over


def ruling_0_1(record: Record, logged_left: tuple[int, ...]) -> Result:
    """Clocks abandoned a match without a word in its log, so `logged_left` is all that there is to go on."""
    people, seats = record.people, record.seats
    if isinstance(record.status, Over):
        return _decided(record, record.status)
    if record.walked_out and record.walked_out.issuperset(people):
        return Result(reason="abandoned", left=tuple(people), counters=counters_of(record))
    if resigned := resigned_seats(record):
        winners = tuple(seat for seat in range(len(seats)) if seat not in record.side_of(resigned[0]))
        return _decided(record, Over("won" if winners else "lost", winners), resigned)
    left = tuple(seat for seat in logged_left if seat in people and not record.is_present(seat))
    return Result(reason="abandoned", left=left, counters=counters_of(record))


def _decided(record: Record, over: Over, resigned: tuple[int, ...] = ()) -> Result:
    left = tuple(number for number, seat in enumerate(record.seats) if seat.held)
    stayed = tuple(number for number in range(len(record.seats)) if number not in left)
    sides, counters = record.started.sides, counters_of(record)
    if not stayed:
        return Result(reason="abandoned", left=left, counters=counters)
    if not resigned and len({sides[seat] for seat in stayed}) == 1 < len(set(sides)):
        over = Over("won", stayed)
    winners = tuple(seat for seat in over.winners if seat not in left)
    return Result(reason=over.reason, winners=winners, left=left, resigned=resigned, counters=counters)
