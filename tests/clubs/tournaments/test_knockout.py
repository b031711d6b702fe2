"""The rules of a tournament, with no servers."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.formats.standings import champions
from hangjack_clubs.tournaments.rules import draw, entering, matches, prizes
from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.bracket import new_bracket
from hangjack_clubs.tournaments.state.events import TOURNAMENT_EVENTS
from hangjack_clubs.tournaments.state.terms import Terms
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_clubs.tournaments.uptime import OUTAGE_S, Uptime
from hangjack_events.errors import Refusal
from hangjack_events.table import Result

NOW = datetime(2031, 3, 1, tzinfo=UTC)
LATER = NOW + timedelta(hours=1)
DRAW = Result(reason="draw")


def announced(game="psychic", size=4, shares=(70, 30), **terms):
    return Tournament("t", Terms(name="Cup", game=game, size=size, fee=100, prizes=shares, **terms))


def enter(cup, user, **how):
    entering.enter(cup, user, user, NOW, **how)
    entering.note_fee(cup, user, reserved=True)
    return cup.entries[user].invitation


def start(cup):
    """Those who entered first are the strongest."""
    draw.start(cup, {user: -place for place, user in enumerate(cup.entrants)}, Random(1))
    matches.advance(cup, NOW)
    return cup


def started(users, **terms):
    cup = announced(computers=False, **terms)
    for user in users:
        enter(cup, user)
    return start(cup)


def play(cup, pairing, result, absent=()):
    for user in set(cup.awaited(pairing)).difference(absent):
        matches.check_in(cup, user)
    assert pairing in matches.tables_wanted(cup, LATER if absent else NOW, strict=True)
    seats, room = tuple(matches.seats_for(cup, pairing)), f"room{cup.version}"
    cup.record(events.TableOpened(pairing=pairing.number, room=room, commitment=""))
    for _ in range(2):
        matches.note_result(cup, room, seats, result)
    matches.advance(cup, NOW)
    return seats


def refusal(change, *arguments, **keywords):
    with pytest.raises(Refusal) as raised:
        change(*arguments, **keywords)
    return raised.value.code


def test_the_best_seeds_meet_last_and_get_the_byes():
    first_round = [new_bracket(6)[number].teams for number in range(4, 8)]
    assert first_round == [[0, None], [3, 4], [1, None], [2, 5]]
    cup = started("abc")
    assert (cup.pairings[2].outcome, cup.pairings[1].teams) == ("bye", [0, None])
    assert cup.awaited(cup.pairings[3]) == ["b", "c"]


def test_chosen_partners_stay_together_and_the_odd_one_out_gets_a_computer():
    cup = announced("all_fours")
    enter(cup, "b", invitation=enter(cup, "a", invite_partner=True))
    enter(cup, "c", invite_partner=True)
    enter(cup, "d")
    enter(cup, "e")
    start(cup)
    teams = [cup.people_in(team) for team in range(4)]
    assert teams[0] == ["a", "b"]
    assert sorted(map(len, teams[1:3])) == [1, 2]
    assert teams[3] == []
    assert [seat.user for seat in play(cup, cup.pairings[2], DRAW)] == ["a", None, "b", None]


def test_a_kept_place_is_only_for_the_one_invited():
    cup = announced("all_fours", size=2)
    invitation = enter(cup, "a", invite_partner=True)
    enter(cup, "b")
    assert refusal(enter, cup, "c", invite_partner=True) == "tournament_full"
    enter(cup, "c")
    assert refusal(enter, cup, "d") == "tournament_full"
    assert refusal(enter, cup, "d", invitation="other") == "no_such_invitation"
    assert invitation not in views.details(cup, "b", NOW).model_dump_json()
    assert draw.start_time(cup, NOW) == NOW + draw.PARTNER_WAIT
    enter(cup, "d", invitation=invitation)
    assert draw.is_time_to_start(cup, NOW)


def test_it_starts_early_only_when_every_entrant_asks_and_has_paid():
    cup = announced()
    enter(cup, "a")
    entering.enter(cup, "b", "b", NOW)
    entering.ask_to_start(cup, "a")
    assert draw.start_time(cup, NOW) == NOW + timedelta(seconds=60)
    assert not draw.is_time_to_start(cup, LATER)
    entering.note_fee(cup, "b", reserved=False)
    assert draw.is_time_to_start(cup, NOW)


def test_a_set_time_cannot_be_brought_forward_and_one_team_is_too_few():
    cup = announced(starts_at=LATER, computers=False)
    enter(cup, "a")
    assert refusal(entering.ask_to_start, cup, "a") == "set_time"
    assert [draw.is_time_to_start(cup, now) for now in (NOW, LATER)] == [False, True]
    assert start(cup).status == "cancelled"


def test_a_set_time_stands_when_it_is_full():
    cup = announced(size=2, starts_at=LATER)
    enter(cup, "a")
    enter(cup, "b")
    assert draw.start_time(cup, NOW) == LATER


def test_someone_who_has_entered_can_still_join_or_invite_a_partner_for_the_same_fee():
    cup = announced("all_fours", size=2)
    enter(cup, "a")
    enter(cup, "b")
    enter(cup, "c")
    invitation = enter(cup, "a", invite_partner=True)
    assert refusal(enter, cup, "c", invite_partner=True) == "tournament_full"
    for user in "abb":
        entering.enter(cup, "another key", user, LATER, invitation=invitation)
    assert (list(cup.parties.values()), cup.free_places(), cup.unpaid) == ([["a", "b"]], 1, [])
    assert list(cup.entries) == ["a", "b", "c"]
    assert refusal(enter, cup, "b", invitation=enter(cup, "c", invite_partner=True)) == "already_entered"


def test_a_withdrawal_that_was_meant_for_a_refund_is_refused_after_the_start():
    cup = started("ab")
    assert refusal(entering.withdraw, cup, "a", only_for_refund=True) == "tournament_closed"
    assert not cup.retired


def test_a_call_or_a_match_is_hurried_only_while_someone_else_waits():
    cup = announced()
    enter(cup, "a")
    enter(cup, "b")
    start(cup)
    assert matches.others_wait(cup, ["a"])
    assert cup.pairings[2].called_until == NOW + timedelta(seconds=60)
    play(cup, cup.pairings[3], Result(reason="won", winners=(1,)))
    assert not matches.others_wait(cup, ["a"])
    play(cup, cup.pairings[2], Result(reason="won", winners=(0,)))
    assert cup.pairings[1].called_until == NOW + matches.LONE_CALL


def test_a_draw_is_replayed_twice_with_seats_swapped_and_then_the_better_seed_wins():
    cup = started("ab")
    first_seats = [play(cup, cup.pairings[1], DRAW)[0].user for _ in range(3)]
    assert first_seats == ["a", "b", "a"]
    assert (champions(cup), cup.pairings[1].outcome) == (["a"], "tie_break")


def test_a_replay_is_won_by_whoever_now_has_the_winning_seat():
    cup = started("ab")
    play(cup, cup.pairings[1], DRAW)
    play(cup, cup.pairings[1], Result(reason="won", winners=(0,)))
    assert champions(cup) == ["b"]


def test_walking_out_on_a_computer_forfeits():
    cup = announced(size=2)
    enter(cup, "a")
    play(start(cup), cup.pairings[1], Result(reason="abandoned", left=(0,)))
    assert (cup.winner, champions(cup), cup.pairings[1].outcome) == (1, [], "forfeit")


def test_no_shows_forfeit_only_when_the_call_may_run_out():
    cup = started("abcd")
    matches.check_in(cup, "d")
    matches.advance(cup, LATER)
    matches.advance(cup, NOW, strict=True)
    assert cup.pairings[1].teams == [None, None]
    matches.advance(cup, LATER, strict=True)
    assert cup.pairings[1].teams == [3, 1]
    assert cup.awaited(cup.pairings[1]) == ["d", "b"]
    assert refusal(matches.check_in, cup, "a") == "not_called"


def test_a_computer_stands_in_for_a_missing_partner():
    cup = announced("all_fours", size=2)
    enter(cup, "b", invitation=enter(cup, "a", invite_partner=True))
    matches.check_in(start(cup), "b")
    assert matches.tables_wanted(cup, NOW, strict=True) == []
    matches.advance(cup, LATER, strict=True)
    [final] = matches.tables_wanted(cup, LATER, strict=True)
    assert [seat.user for seat in matches.seats_for(cup, final)] == [None, None, "b", None]


def test_withdrawing_after_the_start_forfeits_at_once():
    cup = started("ab")
    entering.withdraw(cup, "a")
    matches.advance(cup, NOW)
    assert (cup.winner, cup.refunds_owed) == (1, set())


def test_an_outage_starts_the_uptime_again(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("hangjack_clubs.tournaments.uptime.monotonic", lambda: clock[0])
    uptime = Uptime("gateway", "database")
    for clock[0] in range(10):
        uptime.note("gateway")
        uptime.note("database")
    assert uptime.seconds == 9
    clock[0] += OUTAGE_S + 1
    uptime.note("database")
    assert uptime.seconds == 0
    uptime.note("gateway")
    clock[0] += 1
    assert uptime.seconds == 1


@pytest.mark.parametrize("teams", [2, 3, 5, 8, 11, 64])
def test_any_bracket_ends_pays_out_its_pool_and_replays_the_same(teams):
    rng, cup = Random(teams), started([f"u{n}" for n in range(teams)], size=64, shares=(40, 30, 20, 10))
    while called := [pairing for pairing in cup.pairings.values() if pairing.called_until]:
        result = rng.choice([DRAW, Result(reason="won", winners=(rng.randrange(2),))])
        play(cup, rng.choice(called), result)
    won = prizes.prizes_won(cup)
    assert sum(won.values()) == 100 * teams
    assert max(won, key=won.get) == champions(cup)[0]
    again = Tournament(cup.id, cup.terms)
    for event in cup.unsaved:
        again.apply(TOURNAMENT_EVENTS.decode(event.type, event.version, event.to_json()))
    assert views.details(again, "u0", NOW) == views.details(cup, "u0", NOW)
