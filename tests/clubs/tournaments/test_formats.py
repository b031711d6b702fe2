"""Who meets whom in each format, and how it is scored."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.formats import schedules, standings
from hangjack_clubs.tournaments.rules import entering
from hangjack_clubs.tournaments.storage.seasons import results_by_player
from tests.clubs.tournaments.nights import Night


def meetings(night):
    return Counter(frozenset(pairing.teams) for pairing in night.event.pairings.values())


@pytest.mark.parametrize("teams", [*range(2, 14), 127, 128])
def test_in_a_round_robin_everyone_meets_once_with_even_byes_and_sides(teams):
    rounds = [schedules.circle_round(teams, at) for at in range(schedules.full_round_count(teams))]
    pairs = [pair for one in rounds for pair in one]
    assert all(
        sorted(team for pair in one for team in pair if team is not None) == [*range(teams)] for one in rounds
    )
    assert sorted(sorted(pair) for pair in pairs if None not in pair) == [
        *map(list, combinations(range(teams), 2))
    ]
    assert sorted(team for team, other in pairs if other is None) == [*range(teams)] * (teams % 2)
    first_side = Counter(team for team, other in pairs if other is not None)
    assert all(abs(2 * first_side[team] - (teams - 1)) <= 1 for team in range(teams))


def test_a_round_robin_parts_level_teams_by_their_own_results_and_then_by_points():
    upsets = {frozenset({0, 1}): 1, frozenset({1, 3}): 3}

    def points(one, other):
        return (14, 7) if upsets.get(frozenset({one, other}), min(one, other)) == one else (7, 14)

    night = Night("round_robin", 4).start(4).play_out(points)
    assert [(row.team, row.played, row.won) for row in night.table] == [
        (1, 3, 2),
        (0, 3, 2),
        (2, 3, 1),
        (3, 3, 1),
    ]
    assert standings.champions(night.event) == ["u1"]

    def in_a_circle(one, other):
        winner = one if (one + 1) % 3 == other else other
        return (14, 5 + winner) if winner == one else (5 + winner, 14)

    night = Night("round_robin", 3).start(3).play_out(in_a_circle)
    assert [(row.rank, row.played, row.won) for row in night.table] == [(1, 2, 1), (2, 2, 1), (2, 2, 1)]
    assert night.table[0].team == 0


@pytest.mark.parametrize("teams", [2, 3, 5, 8, 13, 33, 128])
def test_a_swiss_repeats_no_opponent_or_bye_and_leaves_at_most_one_unbeaten(teams):
    rng = Random(teams)
    night = Night("swiss", teams).start(teams).play_out(lambda *_: rng.sample([14, 7], 2))
    assert set(meetings(night).values()) == {1}
    assert {row.played for row in night.table} == {(teams - 1).bit_length()}
    assert sum(row.won == row.played for row in night.table) <= 1
    assert [row.points for row in night.table] == sorted((row.points for row in night.table), reverse=True)


def test_a_swiss_begins_top_half_against_bottom_and_gives_the_bye_to_the_lowest():
    night = Night("swiss", 7).start(7)
    assert [pairing.teams for pairing in night.event.pairings.values()] == [[0, 3], [1, 4], [2, 5], [6, None]]
    for pairing in night.called:
        night.play(pairing, (14, 7))
    second = [pairing.teams for pairing in night.event.pairings.values() if pairing.round == 2]
    assert second == [[0, 2], [1, 6], [3, 4], [5, None]]


def test_a_swiss_goes_on_without_those_who_withdraw_and_ends_when_one_is_left():
    night = Night("swiss", 4, rounds=20).start(4)
    entering.withdraw(night.event, "u3")
    night.advance().play(night.called[0], (14, 7))
    assert [pairing.teams for pairing in night.event.pairings.values()][2:] == [[0, 1], [2, None]]
    entering.withdraw(night.event, "u0")
    entering.withdraw(night.event, "u2")
    assert night.advance().event.status == "finished"


def test_a_knockout_series_ends_at_a_majority_and_a_missed_call_costs_one_game():
    night = Night("knockout", 3, best_of=5).start(3)
    [semi] = night.called
    night.play(semi, (14, 7))
    night.play(semi, (7, 7))
    night.come(["u2"])
    night.let_calls_run_out()
    assert (semi.wins, semi.outcome, night.event.awaited(semi)) == ([1, 1], None, ["u1", "u2"])
    night.come(["u2"])
    night.let_calls_run_out()
    assert (semi.wins, semi.winner, semi.outcome) == ([1, 3], 2, "forfeit")
    night.play_out()
    assert (night.event.pairings[1].wins, standings.champions(night.event)) == ([3, 0], ["u0"])


def test_when_neither_team_comes_both_lose():
    night = Night("round_robin", 2).start(2).let_calls_run_out()
    assert [(row.played, row.won, row.drawn) for row in night.table] == [(1, 0, 0)] * 2
    assert (night.event.status, standings.champions(night.event)) == ("finished", [])


def test_a_club_match_adds_up_every_game_with_the_hung_jacks_beside():
    night = Night("club_match", 6, "all_fours", games=3).start(10)
    assert ({*night.event.left_out}, len(night.called)) == (set(), 3)
    night.play_out(lambda home, _away: (7, 14) if home else (14, 7))
    fixture = standings.fixture(night.event)
    assert (fixture.wins, fixture.winner) == ([3, 6], 1)
    assert fixture.counts == {"Jacks hung": [9, 9]}
    assert sorted(standings.champions(night.event)) == ["u1", "u3", "u5", "u7", "u9"]


def test_a_race_between_clubs_ends_at_once_and_the_longer_side_leaves_someone_out():
    night = Night("club_match", 8, first_to=3).start(5)
    first, second = night.called
    assert night.event.left_out == ["u4"]
    slow = night.sit(second)
    for _ in range(3):
        night.play(first, (14, 7))
    night.finish(second, slow, (7, 14))
    assert (night.event.status, standings.fixture(night.event).wins) == ("finished", [3, 0])


def test_duplicate_compares_those_who_held_the_same_cards_and_hides_a_round_in_play():
    night = Night("duplicate", 6, rounds=1).start(6)
    close, middling, easy = night.called
    night.play(close, (14, 13))
    night.play(middling, (14, 7))
    shown = views.details(night.event, "u0", night.now)
    assert {point for pairing in shown.rounds[0] for point in pairing.points} == {0}
    assert [(one.sealed, one.winner, one.wins) for one in shown.rounds[0]][:2] == [(True, None, [0, 0])] * 2
    assert {row.points for row in shown.standings} == {0}
    cancelled = night.refolded()
    entering.cancel(cancelled, "Closing time.")
    assert views.details(cancelled, "u0", night.now).rounds[0][0].sealed
    night.play(easy, (14, 0))
    points = {row.team: row.points for row in night.table}
    season = results_by_player(night.event)
    assert [season[f"u{team}"][1]["won"] for team in close.teams] == [0, 1]
    # Losing narrowly with bad cards beats winning narrowly with good ones.
    assert [[points[team] for team in met.teams] for met in (close, middling, easy)] == [
        [0, 100],
        [50, 50],
        [100, 0],
    ]


def test_duplicate_never_replays_deals_and_resigning_takes_nothing_from_the_winner():
    night = Night("duplicate", 6, rounds=1).start(6)
    void, resigned, played = night.called
    night.play(void, (0, 0), reason="abandoned", ending="deserted")
    night.play(resigned, (13, 2), ending="resignation")
    night.play(played, (14, 12))
    points = {row.team: row.points for row in night.table}
    assert [[points[team] for team in met.teams] for met in (void, resigned)] == [[50, 50], [100, 0]]
    assert len(void.rooms) == 1
