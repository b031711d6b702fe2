"""Who is paid what, with no servers. Every fee is 100."""

from random import Random

import pytest

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.formats.standings import champions
from hangjack_clubs.tournaments.rules import entering, matches, prizes
from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_events.prize_shares import check_prize_shares
from hangjack_events.table import Result
from tests.clubs.tournaments.test_knockout import DRAW, LATER, NOW, announced, enter, play, start, started

FIRST_WINS = Result(reason="won", winners=(0,), ending="rules")
FIRST_PAIR_WINS = Result(reason="won", winners=(0, 2), ending="rules")


def pairs(*names, **terms):
    cup = announced("all_fours", size=len(names), computers=False, **terms)
    for first, second in names:
        enter(cup, second, invitation=enter(cup, first, invite_partner=True))
    return start(cup)


def outcome(cup):
    assert cup.status == "finished"
    won_by = [one.user for one in views.summary(cup, NOW).champions]
    assert [user for user in won_by if user] == champions(cup)
    return won_by, prizes.prizes_won(cup), prizes.refunded(cup)


def test_the_last_one_in_by_forfeits_gets_the_fee_back_and_no_more():
    cup = started("abcd")
    for _ in range(2):
        matches.check_in(cup, "c")
        matches.advance(cup, LATER if cup.pairings[3].winner is None else LATER.replace(hour=2), strict=True)
    assert outcome(cup) == ([], {}, ["c"])
    assert views.place(cup, "c", NOW).stage == "unopposed"


def test_if_nobody_comes_every_fee_goes_back_but_a_withdrawer_s():
    cup = started("abc")
    entering.withdraw(cup, "a")
    for hour in (1, 2):
        matches.advance(cup, NOW.replace(hour=hour), strict=True)
    assert outcome(cup) == ([], {}, ["b", "c"])


def test_resigning_before_the_match_is_played_pays_nobody():
    cup = started("ab")
    play(cup, cup.pairings[1], Result(reason="won", winners=(0,), resigned=(1,), played=False))
    assert (outcome(cup), cup.pairings[1].outcome) == (([], {}, ["a"]), "forfeit")


def test_those_who_won_a_real_match_keep_their_prizes_when_the_final_is_forfeited():
    cup = started("abcd")
    for number in (2, 3):
        play(cup, cup.pairings[number], FIRST_WINS)
    matches.check_in(cup, "b")
    matches.advance(cup, LATER, strict=True)
    assert outcome(cup) == (["b"], {"a": 120, "b": 280}, [])


@pytest.mark.parametrize("how", ["withdraws", "never answers", "leaves the match"])
def test_a_partner_who_does_not_play_wins_nothing(how):
    cup = pairs("ab", "cd")
    if how == "withdraws":
        entering.withdraw(cup, "b")
    result = Result(reason="won", winners=(0,), left=(2,)) if how == "leaves the match" else FIRST_PAIR_WINS
    play(cup, cup.pairings[1], result, absent=["b"] * (how == "never answers"))
    assert outcome(cup) == (["a"], {"a": 140, "c": 60, "d": 60}, [])
    assert views.place(cup, "b", NOW).stage == ("withdrawn" if how == "withdraws" else "out")


def test_a_partner_loses_the_round_that_they_miss_unless_they_come_back():
    cup = pairs("ab", "cd", "ef", "gh")
    play(cup, cup.pairings[2], FIRST_PAIR_WINS, absent=["a"])
    play(cup, cup.pairings[3], FIRST_PAIR_WINS)
    play(cup, cup.pairings[1], FIRST_PAIR_WINS, absent=["b"])
    assert outcome(cup) == (["a"], {"a": 280, "b": 120, "c": 120, "d": 120}, [])


def test_a_semi_finalist_is_told_of_their_prize_and_cannot_withdraw_from_it():
    cup = started("abcd", shares=(50, 25, 25))
    play(cup, cup.pairings[2], FIRST_WINS)
    entering.withdraw(cup, "d")
    place = views.place(cup, "d", NOW)
    assert (place.stage, place.prize_due, place.prize) == ("out", 50, None)
    assert views.place(cup, "a", NOW).prize_due == 0


def test_an_account_that_is_gone_is_no_champion_even_if_its_match_is_won():
    cup = started("ab")
    for user in "ab":
        matches.check_in(cup, user)
    seats = tuple(matches.seats_for(cup, cup.pairings[1]))
    cup.record(events.TableOpened(pairing=1, room="final", commitment=""))
    entering.remove(cup, "a")
    matches.note_result(cup, "final", seats, FIRST_WINS)
    assert outcome(cup) == ([], {"b": 60}, [])


def test_a_champion_of_an_earlier_release_stays_champion():
    cup = started("ab")
    cup.apply(
        events.TOURNAMENT_EVENTS.decode("decided", 1, '{"pairing": 1, "winner": 1, "outcome": "forfeit"}')
    )
    assert champions(cup) == ["b"]


def test_with_byes_the_prizes_shown_are_those_of_the_field_so_far():
    cup = announced(size=8, computers=False)
    enter(cup, "a")
    enter(cup, "b")
    shown = views.details(cup, "c", NOW)
    assert (shown.prizes_so_far, shown.prizes) == ([210, 90], [560, 240])


@pytest.mark.parametrize("seed", range(150))
def test_whatever_happens_the_pool_covers_what_is_owed_and_only_players_win(seed):
    rng = Random(seed)
    cup = announced(rng.choice(["psychic", "all_fours"]), 8, (50, 30, 20), computers=rng.random() < 0.5)
    for number in range(rng.randint(4, cup.terms.places)):
        enter(cup, f"u{number}")
    start(cup)
    really_played = set()
    while called := [pairing for pairing in cup.pairings.values() if pairing.called_until]:
        pairing, sides = rng.choice(called), cup.terms.sides
        if rng.random() < 0.15:
            entering.remove(cup, rng.choice(list(cup.entrants)))
            matches.advance(cup, NOW)
            continue
        absent = [user for user in cup.awaited(pairing) if rng.random() < 0.3]
        if any(set(absent) >= set(cup.active_in(team)) > set() for team in pairing.known_teams):
            for user in set(cup.awaited(pairing)).difference(absent):
                matches.check_in(cup, user)
            pairing.called_until = NOW
            matches.advance(cup, NOW, strict=True)
            continue
        side, left = rng.randrange(2), tuple(seat for seat in range(len(sides)) if rng.random() < 0.2)
        winners = tuple(seat for seat, own in enumerate(sides) if own == side and seat not in left)
        result = Result(reason="won" if winners else "abandoned", winners=winners, left=left)
        result = rng.choice([result, result.model_copy(update={"played": False}), DRAW])
        pairing.called_until = NOW
        seats = play(cup, pairing, result, absent)
        if result.played and result.reason != "abandoned":
            really_played |= {who.user for seat, who in enumerate(seats) if seat not in result.left}

    _, won, refunded = outcome(cup)
    assert sum(won.values()) + 100 * len(refunded) <= cup.pool
    assert {*won, *champions(cup)} <= really_played - cup.retired
    assert not set(refunded) & (really_played | cup.retired)
    again = Tournament(cup.id, cup.terms)
    for event in cup.unsaved:
        again.apply(events.TOURNAMENT_EVENTS.decode(event.type, event.version, event.to_json()))
    assert outcome(again) == outcome(cup)


@pytest.mark.parametrize(
    ("percents", "size", "problem"),
    [
        ((7, 3), 8, "the house would keep 90 percent"),
        ((30, 70), 8, "more for losing a round"),
        ((30, 30), 2, "less than the fee"),
        ((90, 20), 8, "110 percent"),
    ],
)
def test_prizes_that_look_like_a_slip_are_refused(percents, size, problem):
    with pytest.raises(ValueError, match=problem):
        check_prize_shares(percents, size, 10)
    check_prize_shares((40, 20, 30), size=8, fee=10)
