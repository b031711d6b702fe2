from random import Random

from hangjack_clubs.tournaments.rules.partners import draw_teams
from hangjack_clubs.tournaments.state.terms import Terms
from tests.clubs.tournaments.steps import announce, details_when


def test_the_size_of_a_team_follows_the_options():
    cup = {"name": "Cup", "game": "all_fours", "size": 4, "fee": 0, "prizes": [100]}
    assert (Terms(**cup).team_size, Terms(**cup, options={"players": 2}).team_size) == (2, 1)


def test_a_full_draw_parts_those_with_a_block_between_them():
    people, blocks = list("abcdefgh"), {"a": ["b", "c", "d"], "e": ["f"]}
    for seed in range(200):
        teams = draw_teams(people, 2, 4, blocks, Random(seed))
        assert sorted(user for team in teams for user in team) == people
        assert [len(team) for team in teams] == [2] * 4
        assert not {"".join(sorted(team)) for team in teams} & {"ab", "ac", "ad", "ef"}


def test_with_nobody_to_swap_they_play_apart_if_there_is_room():
    assert sorted(draw_teams(["a", "b"], 2, 2, {"a": ["b"]}, Random(1))) == [["a"], ["b"]]
    assert len(draw_teams(["a", "b"], 2, 1, {"a": ["b"]}, Random(1))) == 1


async def test_a_tournament_does_not_partner_someone_with_a_player_they_block(stack, connect):
    ann, bob = await connect(stack), await connect(stack)
    await ann.ok("user.block", user=bob.user)
    cup = await announce(stack, game="all_fours", size=2, fee=0)
    for step in ("tournament.enter", "tournament.start"):
        for person in (ann, bob):
            await person.ok(step, tournament=cup)
    details = await details_when(ann, cup, lambda now: now["teams"])
    assert {team[0]["user"] for team in details["teams"]} == {ann.user, bob.user}
    await ann.ok("tournament.withdraw", tournament=cup)
