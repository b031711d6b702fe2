from random import Random

import pytest

from hangjack_games.registry import GAMES
from hangjack_lobby.matchmaking.pairing import Party, pair


def party(names, skill=1500, waited_s=0, avoids="", computers=False, just_now=False):
    return Party(tuple(names), skill, waited_s, frozenset(avoids), computers, just_now)


def tables(game, *parties, **options):
    """Each table as its seats' letters, with a dot for a computer player."""
    return ["".join(user or "." for user in seats) for seats in pair(GAMES[game], parties, **options)]


def test_the_longest_wait_gets_the_nearest_rating():
    assert tables("psychic", party("a", 1500), party("b", 1590, waited_s=5), party("c", 1620)) == ["cb"]


def test_the_allowed_gap_widens_with_the_wait():
    assert tables("psychic", party("a", 1500, waited_s=5), party("b", 2000)) == []
    assert tables("psychic", party("a", 1500, waited_s=9), party("b", 2000)) == ["ba"]


def test_the_only_two_on_a_quiet_server_are_paired_whatever_their_ratings():
    assert tables("psychic", party("a", 900, waited_s=0.6), party("b", 2400), is_quiet=True) == ["ba"]


def test_the_strongest_of_four_strangers_partners_the_weakest():
    four = [party(name, 1500 + 10 * rank) for rank, name in enumerate("abcd")]
    assert tables("all_fours", *four) == ["dcab"]


def test_a_lone_player_between_two_pairs_does_not_keep_them_waiting():
    assert tables("all_fours", party("ab", 1480), party("x", 1500), party("cd", 1520)) == ["cadb"]


def test_computers_sit_only_with_those_who_accepted_them():
    assert tables("all_fours", party("ab", computers=True), party("c")) == ["a.b."]
    assert tables("psychic", party("a", computers=True), party("b")) == ["ab"]


def test_one_who_has_just_accepted_computers_waits_only_for_someone_who_could_sit_down():
    ann = party("a", computers=True, just_now=True)
    assert tables("all_fours", ann, party("b")) == []
    assert tables("all_fours", ann, party("b", computers=True, just_now=True)) == ["ab.."]
    assert tables("all_fours", ann) == tables("all_fours", ann, party("b", avoids="a")) == ["a..."]
    three = [party(name, computers=True, just_now=True) for name in "abc"]
    assert tables("all_fours", *three, party("xy", 1700)) == ["abc."]


def test_a_co_operative_table_takes_as_many_as_are_waiting():
    assert tables("ascent", party("a")) == []
    assert tables("ascent", party("ab")) == ["ab"]
    assert tables("ascent", party("ab"), party("c")) == ["abc"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_in_any_crowd_partners_share_a_side_and_blocked_players_no_table(game):
    rng, users = Random(1), [f"u{number}" for number in range(400)]
    sides = game.sides(max(game.seat_counts))
    parties, left = [], list(users)
    while left:
        size = rng.choice((1, 2)) if len(set(sides)) < len(sides) and len(left) > 1 else 1
        names = [left.pop() for _ in range(size)]
        avoids = set(rng.sample(users, 60)) - set(names)
        parties.append(party(names, rng.gauss(1500, 200), rng.uniform(0, 9), avoids, rng.random() < 0.2))
    made = pair(game, parties)
    seated = [user for seats in made for user in seats if user]
    assert len(seated) == len(set(seated)) > 300
    for seats in made:
        assert len(seats) in game.seat_counts
        for one in (one for one in parties if set(one.users) & set(seats)):
            assert len({game.sides(len(seats))[seats.index(user)] for user in one.users}) == 1
            assert one.avoids.isdisjoint(seats)
            assert one.accepts_computers or None not in seats


def test_one_who_can_win_no_more_from_newcomers_waits_for_someone_else():
    limited = Party(("ann",), 1500, 9, avoids_newcomers=True)
    newcomer, regular = Party(("new",), 1500, 5, has_newcomer=True), Party(("bo",), 1600, 1)
    assert pair(GAMES["psychic"], [limited, newcomer]) == []
    assert pair(GAMES["psychic"], [limited, newcomer, regular]) == [("bo", "ann")]
