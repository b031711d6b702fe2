"""How a match ends: the one place where the game's verdict meets who left, resigned or stayed away.

docs/players/results.md states these rules for players.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from hangjack_engine.record import Record
from hangjack_events.table import Ending, Result
from hangjack_games.game import Over

#: A side that made fewer moves of its own did not really play.
MIN_OWN_MOVES = 3
#: Missing this many turns is never leaving, however short the match.
FORGIVEN_TURNS = 2
#: A `hard` computer that made over one move in this many as `normal` was not hard.
WEAKENED_ONE_IN = 10

#: These say nothing of the players, so nobody wins or pays.
VOIDING: tuple[Ending, ...] = ("operator", "rules_changed", "failure")


def ruling(record: Record, stop: Ending | None = None) -> Result | None:
    """The result, or None if play goes on.

    `stop` is the host's reason to end the match now. It is kept as the result's `ending`, so a finished
    log gives the same ruling again. `rules` ends only a decided match, and `forfeit` one that a side has
    given up.
    """
    over = record.status if isinstance(record.status, Over) else None
    if not (over or stop or record.anyone_held or record.anyone_resigning):
        return None
    if stop and stop in VOIDING:
        return _result(record, "abandoned", stop)
    if stop and not over:
        over = record.game.clinched(record.state)
    if over:
        return _by_the_rules(record, over)
    if stop == "restore":
        return _result(record, "abandoned", stop)
    if stop == "deserted":
        return _deserted(record)
    if stop == "rules":
        return None
    if resigned := resigned_seats(record):
        return _resignation(record, resigned)
    return _given_up(record, is_claimed=stop == "forfeit")


def resigned_seats(record: Record) -> tuple[int, ...]:
    """A side's people who still play, if every one of them has agreed to resign."""
    for team in record.teams if record.anyone_resigning else ():
        voters = tuple(seat for seat in team if not record.seats[seat].held)
        if voters and all(record.seats[seat].resigning for seat in voters):
            return voters
    return ()


def has_given_up(record: Record, team: Iterable[int]) -> bool:
    return all(record.seats[seat].gave_up for seat in team)


def counters_of(record: Record) -> tuple[dict[str, int], ...]:
    with suppress(Exception):  # The rules may be the very reason for ending the match.
        return record.game.counters(record.state)
    return ()


def _by_the_rules(record: Record, over: Over) -> Result:
    # Taking the seat back and never moving must not make a match unplayed, and so free to lose.
    idlers = (s for s in record.people if record.own_moves(s) < MIN_OWN_MOVES and not _played_most(record, s))
    left = _quitters(record).union(seat for seat in idlers if record.stood_in[seat])
    if team := _first_gone(record, left):
        return _forfeit(record, team, "forfeit", is_finished=True)
    return _result(record, over.reason, "rules", over.winners, left, is_finished=True)


def _resignation(record: Record, resigned: tuple[int, ...]) -> Result:
    if team := _first_gone(record, _gone(record)):
        return _forfeit(record, team, "forfeit")
    winners = record.opponents_of(resigned[0])
    return _result(record, "won" if winners else "lost", "resignation", winners, _quitters(record), resigned)


def _given_up(record: Record, *, is_claimed: bool) -> Result | None:
    if not any(has_given_up(record, team) for team in record.teams):
        return None
    team = _first_gone(record, _gone(record))
    rivals = [seat for seat in record.people if seat not in team]
    if rivals and not is_claimed:
        if any(map(record.is_present, rivals)):
            return None  # They may play on, and the others may yet come back.
        gone_earlier = _gone_at(record, rivals) < _gone_at(record, team)
        if gone_earlier and set(rivals) <= _gone(record, for_good=True):
            return None  # They dropped out first. It was giving up only if they do not come back.
    return _forfeit(record, team, "forfeit")


def _deserted(record: Record) -> Result:
    if team := _first_gone(record, _gone(record, for_good=True)):
        return _forfeit(record, team, "deserted")
    # Or walking away from the computer would be a way out of a lost stake.
    is_their_choice = record.is_lone and not record.cut_off - record.walked_out
    left = record.people if is_their_choice else record.walked_out
    return _result(record, "abandoned", "deserted", left=left)


def _forfeit(record: Record, team: list[int], ending: Ending, *, is_finished: bool = False) -> Result:
    """Those on the other side who were still there when this one went have won, whatever they did next."""
    gone_at = _gone_at(record, team)
    left = {*team, *(seat for seat in _quitters(record) if record.held_at[seat] < gone_at)}
    if left.issuperset(record.people):
        return _result(record, "abandoned", ending, left=left, is_finished=is_finished)
    return _result(record, "won", ending, record.opponents_of(team[0]), left, is_finished=is_finished)


def _quitters(record: Record) -> set[int]:
    """The people who have no share in the result: they said so, or the computer has played most of it."""
    return {
        seat
        for seat in record.people
        if seat in record.walked_out or (record.seats[seat].held and not _played_most(record, seat))
    }


def _gone(record: Record, *, for_good: bool = False) -> set[int]:
    """Who counts as having given up an unfinished match. `for_good` says that nobody will come back."""
    quitters = _quitters(record)
    return {
        seat
        for seat, status in enumerate(record.seats)
        if status.gave_up
        or (status.held and (seat in quitters or (for_good and status.away)) and _was_missed(record, seat))
    }


def _was_missed(record: Record, seat: int) -> bool:
    """Whether an opponent outstayed this seat. If none did, they vanished together."""
    for other in record.opponents_of(seat):
        status = record.seats[other]
        if other in record.walked_out:
            if record.held_at[other] > record.held_at[seat]:
                return True
        elif status.resigning or (
            status.user and not record.timeouts_in_a_row[other] and other not in record.cut_off
        ):
            return True
    return False


def _first_gone(record: Record, gone: set[int]) -> list[int]:
    teams = (team for team in record.teams if gone.issuperset(team))
    return min(teams, key=lambda team: _gone_at(record, team), default=[])


def _gone_at(record: Record, team: list[int]) -> int:
    return max(record.held_at[seat] for seat in team)


def _played_most(record: Record, seat: int) -> bool:
    own, missed = record.own_moves(seat), record.stood_in[seat]
    return own > missed or (own > 0 and missed <= FORGIVEN_TURNS)


def _result(
    record: Record,
    reason: Literal["won", "draw", "lost", "abandoned"],
    ending: Ending,
    winners: Iterable[int] = (),
    left: Iterable[int] = (),
    resigned: tuple[int, ...] = (),
    *,
    is_finished: bool = False,
) -> Result:
    def has_played(seat: int) -> bool:
        return record.own_moves(seat) >= MIN_OWN_MOVES or (is_finished and _played_most(record, seat))

    left = tuple(sorted(left))
    return Result(
        reason=reason,
        winners=tuple(seat for seat in winners if seat not in left),
        left=left,
        resigned=resigned,
        counters=counters_of(record),
        ending=ending,
        played=all(any(map(has_played, team)) for team in record.teams),
        weakened=tuple(
            seat
            for seat, status in enumerate(record.seats)
            if status.bot and record.stood_in[seat] * WEAKENED_ONE_IN > record.moves_made[seat]
        ),
    )
