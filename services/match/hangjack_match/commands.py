"""Deciding each call to a room."""

from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import Any
from zlib import crc32

import structlog
from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from hangjack_engine.draft import Draft
from hangjack_engine.record import Record
from hangjack_engine.ruling import has_given_up
from hangjack_events.errors import Refusal, describe_problems, id_reused
from hangjack_events.model import type_name
from hangjack_events.quick_json import quick_json
from hangjack_events.request import Call
from hangjack_events.requests.match import (
    AbandonMatch,
    BeginMatch,
    Claim,
    Committed,
    GetStage,
    Hint,
    LeaveMatch,
    Logged,
    Move,
    OpenRoom,
    Resign,
    StageReached,
    Suggested,
    Unwatch,
    VoidRoom,
    Watch,
)
from hangjack_games.chance import commitment_of
from hangjack_games.game import AnyGame
from hangjack_match.bots import choose_now
from hangjack_match.room import Outcome, Room
from hangjack_runtime.packets import room_delivery

log = structlog.get_logger()

MAX_RECEIPTS_A_ROOM = 3000
CACHED_MOVES = 1024

DONE = Outcome(lambda _room: b"{}")
STAGE = Outcome(lambda room: StageReached(stage=room.record.stage).to_json())


def _logged(room: Room) -> bytes:
    return b'{"seq":%d}' % room.record.seq


@lru_cache(CACHED_MOVES)
def _parse_move(game: AnyGame, text: str) -> tuple[Any, int]:
    """The move and its checksum. The text is a string because orjson's bytes take 4 KB, however short."""
    try:
        move = game.moves.validate_json(text, strict=True)
    except ValidationError as error:
        raise Refusal(
            "bad_request", f"That is not a move in this game: {describe_problems(error)}."
        ) from None
    return move, crc32(quick_json(move))


def _require_room(record: Record) -> None:
    if record.stage in ("new", "void"):
        raise Refusal("no_such_room", "There is no such room.")
    if record.stage == "damaged":
        raise Refusal(
            "room_damaged",
            "The server cannot read this match. It will be called off shortly, and any stakes returned.",
        )


def _playing_seat(record: Record, user: str) -> int:
    seat = record.seat_of(user)
    if record.stage == "live" and seat is not None:
        return seat
    _require_room(record)
    if record.stage == "open":
        raise Refusal("not_started", "This match has not started.")
    if seat is None:
        raise Refusal("not_seated", "You do not have a seat in this match.")
    raise Refusal("match_over", "This match is over.")


def _first_answer(record: Record, user: str, request_id: str, step: int | None, crc: int) -> Outcome | None:
    if not (receipt := record.receipts.get((user, request_id))):
        return None
    first_step, seq, first_crc = receipt
    if first_step != step or first_crc not in (0, crc):
        raise id_reused()
    return Outcome(lambda _room: Logged(seq=seq).to_json())


def _come_back(room: Room, draft: Draft, user: str) -> None:
    room.clocks.note_seen(user, room.touched_at)
    for seat in draft.record.seats_of(user):
        status = draft.record.seats[seat]
        if status.away or status.held:
            draft.give_back(seat)
            draft.set_away(seat, False)


def _move(room: Room, user: str, request: Move, draft: Draft) -> Outcome:
    record = draft.record
    request_id, step = request.id, request.step
    if record.stage != "live" and (user, request_id) not in record.receipts:
        _playing_seat(record, user)  # It says why there is no move to make.
    move, crc = _parse_move(record.game, quick_json(request.move).decode())
    if repeat := _first_answer(record, user, request_id, step, crc):
        return repeat
    seat = _playing_seat(record, user)
    if step != record.step(seat):
        raise Refusal("stale_step", "The table has moved on since you chose that.")
    _come_back(room, draft, user)
    legal = record.due.get(seat)
    # The same test as `move in legal`, without pydantic's slow equality.
    if not legal or vars(move) not in map(vars, legal):
        raise Refusal(
            "illegal_move" if legal else "not_your_turn", record.game.explain(record.state, seat, move)
        )
    draft.move(seat, move, "person")
    room.clocks.note_move(room.touched_at)
    return Outcome(_logged, None, (user, request_id, step, crc))


def _resign(room: Room, user: str, request: Resign, draft: Draft) -> Outcome:
    record, crc = draft.record, crc32(b"resign" if request.agree else b"play on")
    if repeat := _first_answer(record, user, request.id, None, crc):
        return repeat
    seat = _playing_seat(record, user)
    _require_headroom(record)
    _come_back(room, draft, user)
    draft.resign(seat, request.agree)
    return Outcome(_logged, receipt=(user, request.id, None, crc))


def _claim(room: Room, user: str, request: Claim, draft: Draft) -> Outcome:
    record, crc = draft.record, crc32(b"claim")
    if repeat := _first_answer(record, user, request.id, None, crc):
        return repeat
    seat = _playing_seat(record, user)
    if not any(seat not in team and has_given_up(record, team) for team in record.teams):
        raise Refusal("nothing_to_claim", "The other side has not given up this match.")
    _come_back(room, draft, user)
    draft.stop("forfeit")
    return Outcome(_logged, receipt=(user, request.id, None, crc))


def _hint(_room: Room, user: str, _request: Hint, draft: Draft) -> Outcome:
    record = draft.record
    seat = _playing_seat(record, user)
    if record.people != (seat,) or record.started.kind != "private":
        raise Refusal("no_hints", "Hints are only for private matches against the computer.")
    if not (legal := record.due.get(seat)):
        raise Refusal("not_your_turn", "It is not your turn.")
    move = choose_now(record.game.bots["normal"].choose, record.game.view(record.state, seat), legal)
    suggested = Suggested(step=record.step(seat), move=to_jsonable_python(move, by_alias=True))
    return Outcome(lambda _room: suggested.to_json())


def _leave(_room: Room, _user: str, call: LeaveMatch, draft: Draft) -> Outcome:
    record = draft.record
    if record.stage == "open":
        raise Refusal("starting", "The match is just starting. Try again.", retryable=True)
    if record.stage == "live" and (call.user, call.request) not in record.receipts:
        _require_headroom(record)
        if seats := record.seats_of(call.user):
            draft.leave(seats)
    return Outcome(DONE.answer, receipt=(call.user, call.request, None, crc32(b"leave")))


def _require_headroom(record: Record) -> None:
    """Votes and comings and goings must not be a way to fill the log and have the match abandoned."""
    if len(record.receipts) >= MAX_RECEIPTS_A_ROOM:
        raise Refusal("limit_reached", "That has been done too many times in this match.")


def _watch(room: Room, user: str, _request: Watch, draft: Draft) -> Outcome:
    record = draft.record
    _require_room(record)
    if record.seats_of(user):
        if record.stage == "live":
            _come_back(room, draft, user)
        return Outcome(DONE.answer, lambda room: room.snapshot(record.seat_of(user)))
    if record.seats and not record.started.table_options.spectators:
        raise Refusal("no_spectators", "The host does not allow spectators at this table.")
    if record.stage == "over" and not record.started.table_options.replay_is_open:
        raise Refusal("forbidden", "The host keeps this match to those who played.")
    room.clocks.note_watched(monotonic())
    if record.stage == "open":
        return Outcome(DONE.answer, lambda _room: spectator_signal(record, last=False))
    return Outcome(DONE.answer, lambda room: room.snapshot(None))


def _unwatch(_room: Room, _user: str, _request: Unwatch, draft: Draft) -> Outcome:
    return Outcome(DONE.answer, lambda _room: spectator_signal(draft.record, last=True))


def spectator_signal(record: Record, *, last: bool) -> bytes:
    """A delivery with no frame, which only starts or stops a gateway following the room."""
    return room_delivery(b"", record.room, record.seq, seated=False, last=last)


def _open(room: Room, _user: str, _call: OpenRoom, draft: Draft) -> Outcome:
    if draft.record.stage == "new":
        if room.shard.host.is_overloaded():
            raise Refusal(
                "overloaded", "The server is too busy for a new room. Try again soon.", retryable=True
            )
        draft.open()
    return Outcome(lambda room: Committed(commitment=commitment_of(room.record.seed)).to_json())


def _begin(room: Room, _user: str, call: BeginMatch, draft: Draft) -> Outcome:
    if draft.record.stage == "new":  # A void room is never played, and saying so would park the event.
        _require_room(draft.record)
    if draft.record.stage == "open":
        rules = None
        try:
            rules = room.shard.host.rulebooks.fix(call.table.game, call.table.game_options)
        except Exception:
            log.exception("the rules refuse these options", room=call.room)
        room.clocks.start(monotonic())
        draft.start(call.table, rules)
    return DONE


def _void(_room: Room, _user: str, _call: VoidRoom, draft: Draft) -> Outcome:
    if draft.record.stage in ("new", "open"):
        draft.void()
    return DONE


def _abandon(_room: Room, _user: str, _call: AbandonMatch, draft: Draft) -> Outcome:
    if draft.record.stage == "live":
        draft.stop("operator")
    elif draft.record.stage == "open":
        draft.void()
    return STAGE


def _get_stage(_room: Room, _user: str, _call: GetStage, _draft: Draft) -> Outcome:
    return STAGE


DECIDERS: dict[type[Call[Any]], Callable[[Room, str, Any, Draft], Outcome]] = {
    Move: _move,
    Resign: _resign,
    Claim: _claim,
    Hint: _hint,
    Watch: _watch,
    Unwatch: _unwatch,
    OpenRoom: _open,
    BeginMatch: _begin,
    VoidRoom: _void,
    AbandonMatch: _abandon,
    LeaveMatch: _leave,
    GetStage: _get_stage,
}
CONTRACTS = {type_name(contract): contract for contract in DECIDERS}
