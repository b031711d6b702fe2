"""The rules of codes, options and seats, which need no server."""

import pytest

from hangjack_engine.options import game_named, split_options
from hangjack_events.errors import Refusal
from hangjack_events.table import Occupant, TableOptions
from hangjack_lobby.rooms import events, seating
from hangjack_lobby.rooms.codes import is_rude, new_code
from hangjack_lobby.rooms.room import LobbyRoom


def empty_room(**fields):
    created = events.Created(
        code="BCDF",
        game="all_fours",
        kind="private",
        commitment="0" * 64,
        seat_count=4,
        table_options=TableOptions(),
        game_options={},
        **fields,
    )
    return LobbyRoom("new", created, None)


@pytest.fixture
def room():
    room = empty_room()
    seating.sit(room, "host")
    seating.sit(room, "guest", 2)
    seating.add_bot(room, "host", "easy", None)
    return room


def occupants(room):
    return [seat and (seat.user or seat.bot) for seat in room.seats]


def refusal_of(rule, *arguments):
    with pytest.raises(Refusal) as refused:
        rule(*arguments)
    return refused.value


def test_codes_are_four_letters_and_never_rude():
    codes = [new_code() for _ in range(5000)]
    assert all(len(code) == 4 and code.isupper() and not set(code) & set("AEIOUY") for code in codes)
    assert not any(part in code for code in codes for part in ("FCK", "KKK", "SHT", "NGR", "XXX"))
    assert is_rude("CNTS")


@pytest.mark.parametrize(
    ("game", "options", "code", "named"),
    [
        ("poker", {}, "unknown_game", "all_fours"),
        ("all_fours", {"target": 9}, "bad_options", "target"),
        ("psychic", {"colour": "red"}, "bad_options", "colour"),
        ("psychic", {"turn_seconds": -1}, "bad_options", "turn_seconds"),
        ("psychic", {"same_screen": True}, "bad_options", "one screen"),
    ],
)
def test_a_wrong_game_or_option_is_named(game, options, code, named):
    refusal = refusal_of(lambda: split_options(game_named(game), options))
    assert (refusal.code, named in refusal.message) == (code, True)


def test_a_seat_must_exist_and_be_free_and_only_the_seated_add_computers(room):
    assert refusal_of(seating.sit, room, "other", 0).code == "seat_taken"
    assert refusal_of(seating.sit, room, "other", 4).code == "no_such_seat"
    assert refusal_of(seating.add_bot, room, "other", "easy", None).code == "not_seated"
    assert occupants(room) == ["host", "easy", "guest", None]


def test_anyone_swaps_with_a_computer_but_only_the_host_moves_another_person(room):
    seating.swap(room, "guest", 2, 1)
    assert refusal_of(seating.swap, room, "guest", 1, 0).code == "not_host"
    seating.swap(room, "host", 1, 3)
    assert occupants(room) == ["host", None, "easy", "guest"]


def test_anyone_removes_a_computer_but_only_the_host_removes_a_person(room):
    seating.clear_seat(room, "guest", 1)
    assert refusal_of(seating.clear_seat, room, "guest", 0).code == "not_host"
    seating.clear_seat(room, "host", 2)
    assert occupants(room) == ["host", None, None, None]


def test_the_seats_follow_the_option_and_a_computer_makes_way_for_a_person(room):
    seating.configure(room, "host", {"players": 2})
    assert (occupants(room), room.seat_counts) == (["host", "guest"], (2,))
    assert refusal_of(seating.sit, room, "other").code == "room_full"
    seating.configure(room, "host", {"players": 4})
    assert occupants(room) == ["host", "guest", None, None]
    assert refusal_of(seating.start, room, "host").code == "not_enough_players"


def test_fewer_seats_keep_the_first_computer_and_are_refused_if_a_person_would_lose_one(room):
    seating.sit(room, "third")
    refusal = refusal_of(seating.configure, room, "host", {"players": 2})
    assert refusal.message == "Those rules seat 2, and this room has 3 people. Free a seat first."
    assert occupants(room) == ["host", "easy", "guest", "third"]
    for user in ("guest", "third"):
        seating.leave(room, user)
    seating.add_bot(room, "host", "hard", 2)
    seating.swap(room, "host", 0, 3)
    seating.configure(room, "host", {"players": 2})
    assert occupants(room) == ["host", "easy"]


def test_a_rematch_with_fewer_seats_keeps_one_for_whoever_is_expected_and_asks_them():
    room = empty_room(automatic=True, rematch_of="old")
    for seat, user in ((0, "ann"), (2, "bob")):
        room.record(events.SeatReserved(seat=seat, user=user))
        room.record(events.SeatFilled(seat=seat + 1, occupant=Occupant(bot="normal")))
    room.record(events.HostChanged(user="ann"))
    seating.sit(room, "ann")
    seating.configure(room, "ann", {"players": 2})
    assert (occupants(room), room.expected, room.unconfirmed) == (["ann", None], [None, "bob"], ["bob"])


def rematch_of(*people):
    room = empty_room(automatic=True, rematch_of="old")
    for seat, user in enumerate(people):
        room.record(events.SeatReserved(seat=seat, user=user))
    room.record(events.SeatFilled(seat=3, occupant=Occupant(bot="normal")))
    return room


def test_a_rematch_of_strangers_has_no_host_until_one_of_them_declines():
    room = rematch_of("ann", "bob", "cat")
    seating.sit(room, "bob")
    assert room.host is None
    seating.leave(room, "cat")
    assert room.host == "bob"


def test_changing_partners_is_put_to_those_who_had_accepted_already():
    room = rematch_of("ann", "bob", "cat")
    for user in ("ann", "bob"):
        seating.sit(room, user)
    seating.swap(room, "bob", 1, 3)
    seating.sit(room, "cat")
    seating.confirm(room, "cat", room.version)
    assert (room.unconfirmed, room.is_about_to_start) == (["ann"], False)
    seating.confirm(room, "ann", room.version)
    assert room.is_about_to_start
