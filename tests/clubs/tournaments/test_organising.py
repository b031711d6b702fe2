"""Entering a club's event, and what its organiser can do, with no servers."""

from datetime import UTC, datetime, timedelta

import pytest

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.formats import standings
from hangjack_clubs.tournaments.rules import entering, matches
from hangjack_clubs.tournaments.rules.event_terms import a_week_later
from hangjack_clubs.tournaments.storage.seasons import results_by_player
from hangjack_events.errors import Refusal
from tests.clubs.tournaments.nights import START, Night
from tests.clubs.tournaments.test_knockout import refusal


def stages(night, *users):
    return [views.place(night.event, user, night.now).stage for user in users]


@pytest.mark.parametrize(
    ("form", "fields", "cause"),
    [
        ("swiss", {"best_of": 2}, "odd"),
        ("knockout", {"rounds": 3}, "rounds"),
        ("swiss", {"first_to": 3}, "club match"),
        ("club_match", {"games": 3, "first_to": 3}, "one of"),
        ("club_match", {"weekly": True}, "repeat"),
        ("duplicate", {"game": "castle_duel"}, "no points"),
        ("swiss", {"game": "ascent"}, "two sides"),
        ("swiss", {"time_zone": "../../etc/passwd"}, "time_zone"),
        ("swiss", {"time_zone": "America"}, "time_zone"),
        ("swiss", {"options": {"target": 3}}, "target"),
    ],
)
def test_terms_that_cannot_be_played_are_refused_with_their_cause(form, fields, cause):
    with pytest.raises(Refusal, match=cause):
        Night(form, 4, **fields)


def test_team_chat_is_off_by_default_only_between_rated_pairs():
    cases = [
        ("all_fours", {}),
        ("all_fours", {"rated": False}),
        ("all_fours", {"options": {"team_chat": True}}),
    ]
    chats = [Night("swiss", 4, game, **fields).terms.options["team_chat"] for game, fields in cases]
    assert chats == [False, True, True]


def test_the_waiting_list_moves_up_in_order_and_partners_together():
    night = Night("swiss", 2, "all_fours")
    for user in ("u0", "u1", "u2", "u3"):
        night.enter(user)
    night.enter("u5", invitation=night.enter("u4", invite_partner=True))
    night.enter("u6")
    assert [entry.user for entry in night.event.waiting_list] == ["u4", "u5", "u6"]
    entering.withdraw(night.event, "u0")
    assert stages(night.advance(), "u4", "u6") == ["waiting_list", "entered"]
    entering.withdraw(night.event, "u1")
    entering.withdraw(night.event, "u2")
    assert stages(night.advance(), "u4", "u5") == ["entered", "entered"]


def test_whoever_does_not_check_in_gives_way_to_the_waiting_list():
    night = Night("swiss", 2, check_in_minutes=30)
    for user in ("u0", "u1", "u2"):
        night.enter(user)
    assert refusal(entering.confirm_place, night.event, "u0", night.now) == "not_called"
    night.now = START - timedelta(minutes=30)
    for user in ("u1", "u2"):
        entering.confirm_place(night.event, user, night.now)
    night.enter("u3")
    assert stages(night.start(), "u0", "u1", "u2", "u3") == ["left_out", "called", "called", "left_out"]


def test_one_person_cannot_use_up_an_event_s_entries():
    night = Night("swiss", 2)
    for _ in range(entering.MAX_ENTRIES_A_PERSON):
        night.enter("u0")
        entering.withdraw(night.event, "u0")
    assert refusal(night.enter, "u0") == "limit_reached"
    night.enter("u1")


def test_a_start_moves_only_later_and_check_in_begins_again():
    night = Night("swiss", 2, check_in_minutes=1440)
    night.enter("u0")
    assert refusal(night.organiser.postpone, START - timedelta(hours=1)) == "set_time"
    night.organiser.postpone(START + timedelta(hours=1))
    assert views.place(night.event, "u0", night.now).check_in == "later"


def test_a_weekly_event_keeps_its_local_time_and_stops_when_nobody_plays():
    terms = Night("swiss", 2, weekly=True, time_zone="America/New_York").terms
    following = a_week_later(terms, START, was_played=True)
    assert following.starts_at == datetime(2031, 3, 14, 22, tzinfo=UTC)  # The clocks went forward on the 9th.
    assert following.event.board_key != terms.event.board_key
    assert a_week_later(terms, START + timedelta(days=20), was_played=True).starts_at.day == 28
    weeks = 0
    while terms := a_week_later(terms, START, was_played=False):
        weeks += 1
    assert weeks == 3


def test_an_organiser_pairs_people_and_parts_them_from_their_partners():
    night = Night("swiss", 2, "all_fours")
    night.enter("u1", invitation=night.enter("u0", invite_partner=True))
    night.enter("u2")
    night.enter("u3")
    night.organiser.pair("u0", "u3")
    assert sorted(sorted(night.start().event.people_in(team)) for team in (0, 1)) == [
        ["u0", "u3"],
        ["u1", "u2"],
    ]


def test_nobody_forfeits_in_a_pause_and_each_call_then_has_its_whole_time():
    night = Night("round_robin", 2).start(2)
    night.come(["u0"])
    night.organiser.pause(paused=True)
    assert stages(night.let_calls_run_out(), "u1") == ["waiting"]
    night.organiser.pause(paused=False)
    assert views.place(night.advance(strict=True).event, "u1", night.now).call.left_ms == 180_000
    night.organiser.pause(paused=True)
    night.now += matches.MAX_PAUSE
    assert night.advance().event.status == "cancelled"


def test_a_substitute_plays_from_the_next_game_and_each_keeps_their_own_part_of_the_season():
    night = Night("round_robin", 3).start(3)
    [first] = night.called
    team, leaving = first.teams[0], night.event.people_in(first.teams[0])[0]
    table = night.sit(first)
    assert refusal(night.organiser.substitute, team, leaving, "u0") == "already_entered"
    night.organiser.substitute(team, leaving, "u9")
    assert stages(night, leaving, "u9") == ["withdrawn", "waiting"]
    night.finish(first, table, (14, 7))
    assert views.pairing_view(night.event, first).lineups[0][0].user == leaving
    totals = {user: own for user, (_, own) in results_by_player(night.play_out().event).items()}
    assert [(totals[user]["played"], totals[user]["won"]) for user in (leaving, "u9")] == [(1, 1), (1, 0)]


def test_a_guest_who_logs_in_keeps_their_place():
    night = Night("swiss", 2)
    night.enter("u5")
    entering.hand_over(night.event, "u5", "u6")
    entering.hand_over(night.start(1).event, "u6", "u7")
    assert night.event.awaited(night.called[0]) == ["u0", "u7"]


def test_a_forfeit_ends_a_pairing_whatever_its_game_then_does():
    night = Night("knockout", 2, best_of=3).start(2)
    [final] = night.called
    table = night.sit(final)
    night.organiser.forfeit(final.number, 0)
    night.finish(final, table, (14, 7))
    assert (final.winner, final.wins) == (1, [0, 2])
    assert refusal(night.organiser.correct, final.number, 3, 1) == "bad_request"


def test_a_correction_moves_a_bracket_only_until_the_next_match_begins():
    night = Night("knockout", 4).start(4)
    first, second = night.called
    night.play(first, (14, 7))
    night.play(second, (14, 7))
    night.organiser.correct(first.number, 0, 1)
    assert stages(night.advance(), "u0", "u3") == ["out", "called"]
    night.sit(night.called[0])
    assert refusal(night.organiser.correct, first.number, 1, 0) == "already_decided"
    [done] = [action for action in night.event.actions if action.action == "corrected"]
    assert (done.by, done.score_before, done.score) == ("boss", (1, 0), (0, 1))


def test_a_correction_after_the_end_changes_the_champion():
    night = Night("round_robin", 2).start(2).play_out()
    [only] = night.event.pairings.values()
    night.organiser.correct(only.number, *reversed(only.wins))
    assert standings.champions(night.event) == ["u1"]
