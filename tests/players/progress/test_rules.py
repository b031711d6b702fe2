"""What a match is worth."""

from datetime import timedelta

import pytest

from hangjack_events.earning import DAYS_AS_NEWCOMER
from hangjack_games.registry import GAMES
from hangjack_players.progress.goals import GOALS, level_at
from hangjack_players.progress.scoresheet import Finished, Scoresheet
from tests.players.progress.results import NOON, ended

FOUR = ("ann", "bo", "cy", "di")


def counted(*matches, sheet=None, at=NOON):
    sheet = sheet or Scoresheet()
    for match in matches:
        sheet.add(Finished(len(sheet.lines) + 1, at, match))
    return sheet


def lines(sheet, user):
    return [line for line, _ in sheet.lines if line.user_id == user]


def earned(sheet, user, kind):
    own = [earning for line, earnings in sheet.lines if line.user_id == user for earning in earnings]
    return [earning.id for earning in own if earning.kind == kind]


def match_xp(sheet, user):
    return [line.xp - sum(e.xp for e in earnings) for line, earnings in sheet.lines if line.user_id == user]


def changes(match):
    return [line.rating_change for line, _ in counted(match).lines]


def test_every_game_has_awards_and_each_its_own_emblem():
    assert len({award.emblem for award in GOALS.award.values()}) == len(GOALS.award) >= 20
    assert {award.game for award in GOALS.award.values()} == {None, *GAMES}


@pytest.mark.parametrize(("xp", "level"), [(0, 1), (99, 1), (100, 2), (299, 2), (300, 3), (4500, 10)])
def test_each_level_takes_a_hundred_more_than_the_last(xp, level):
    found = level_at(xp)
    assert found.number == level
    assert found.starts_at <= xp < found.ends_at == found.starts_at + 100 * level


def test_winners_gain_what_equal_losers_lose_and_an_upset_moves_more():
    assert changes(ended("ann", "bo")) == [79, -79]
    assert changes(ended("ann", "bo", kind="tournament")) == [79, -79]
    assert changes(ended("ann", "bo", reason="draw")) == [0, 0]
    sheet = counted(ended("ann", "bo"), ended("ann", "bo"), ended("bo", "ann"))
    first, expected, upset = (line.rating_change for line in lines(sheet, "ann"))
    assert 0 < expected < first < -upset


@pytest.mark.parametrize(
    "match",
    [
        ended("ann", "bo", kind="private"),
        ended("ann", "hard"),
        ended("ann", "bo", "cy", "easy", game="all_fours"),
        ended("ann", "bo", game="ascent"),
    ],
)
def test_only_public_contests_between_people_are_rated(match):
    assert set(changes(match)) == {None}


def test_one_who_left_takes_the_loss_even_if_their_side_won():
    match = ended(*FOUR, game="all_fours", winners=(2,), left=(0,))
    leaver, opponent, partner, _ = changes(match)
    assert leaver == opponent == -partner < 0
    sheet = counted(match)
    assert (sheet.records["ann", "all_fours"].lost, sheet.careers["ann"].xp) == (1, 0)


def test_when_everyone_left_everyone_loses():
    assert changes(ended("ann", "bo", reason="abandoned", left=(0, 1))) == [-79, -79]


def test_a_match_that_the_server_abandoned_counts_for_nothing():
    sheet = counted(ended("ann", "bo", reason="abandoned", counters=({"won_by_one": 9}, {})))
    assert not sheet.records
    assert not sheet.careers


@pytest.mark.parametrize(
    ("seats", "options", "worth"),
    [
        (("ann", "bo"), {}, "private"),
        (("ann", "bo"), {"pace": "instant"}, "instant"),
        (("ann", "easy"), {"pace": "instant"}, "instant"),
        (("ann", "ann"), {"same_screen": True}, "same_screen"),
    ],
)
def test_a_match_that_a_player_can_fix_gives_nothing(seats, options, worth):
    sheet = counted(ended(*seats, kind="private", options=options, counters=({"won_by_one": 9}, {})))
    assert [(line.worth, line.xp) for line in lines(sheet, "ann")] == [(worth, 0)]
    assert not sheet.careers
    assert sheet.records["ann", "psychic"].won == (worth != "same_screen")


def test_a_lone_player_earns_awards_and_a_capped_amount_each_day():
    wins = [ended("ann", "hard", kind="private")] * 8
    sheet = counted(*wins)
    assert match_xp(sheet, "ann") == [30] * 6 + [20, 0]
    assert earned(sheet, "ann", "award") == ["first_win", "beat_hard", "streak"]
    assert match_xp(counted(wins[0], sheet=sheet, at=NOON + timedelta(days=1)), "ann")[-1] == 30


def test_resigning_earns_nothing_and_breaks_a_streak():
    resignation = ended("ann", "easy", kind="private", winners=(1,), resigned=(0,))
    sheet = counted(ended("ann", "bo"), resignation)
    assert (lines(sheet, "ann")[1].xp, sheet.careers["ann"].streak) == (0, 0)


def with_history(*users):
    sheet = Scoresheet()
    for day in range(DAYS_AS_NEWCOMER):
        losses = [ended("easy", user, kind="private", game="castle_duel") for user in users]
        counted(*losses, sheet=sheet, at=NOON - timedelta(days=9 - day))
    sheet.lines.clear()
    return sheet


def test_a_sixth_match_of_the_day_with_one_opponent_gives_no_experience_or_rating():
    matches = [*[ended("ann", "bo")] * 6, ended("ann", "cy"), ended("ann", "bo", kind="tournament")]
    sheet = counted(*matches, sheet=with_history("ann", "bo", "cy"))
    assert match_xp(sheet, "ann") == [80] * 5 + [0, 80, 0]
    assert [line.rating_change for line, _ in sheet.lines[10:12]] == [None, None]
    assert (sheet.records["ann", "psychic"].rated, sheet.records["ann", "psychic"].won) == (6, 8)
    counted(ended("ann", "bo", left=(1,)), sheet=sheet)
    assert lines(sheet, "bo")[-1].rating_change < 0


def test_a_match_that_was_not_played_is_listed_and_costs_only_the_quitter():
    sheet = counted(*(ended("ann", f"guest{n}", resigned=(1,), played=False) for n in range(12)))
    assert {(line.outcome, line.xp, line.rating, line.reduced) for line in lines(sheet, "ann")} == {
        ("won", 0, None, "unplayed")
    }
    assert (sheet.records["ann", "psychic"].won, sheet.careers["ann"].awards) == (12, {})
    assert lines(sheet, "guest0")[0].rating_change == -79


def test_newcomers_who_throw_whole_matches_give_one_days_rating_and_experience():
    sheet = counted(*(ended("ann", f"guest{n}") for n in range(12)), sheet=with_history("bo"))
    assert [line.rating_change for line in lines(sheet, "ann")] == [79, 21] + [0] * 10
    assert [line.reduced for line in lines(sheet, "ann")] == [None] + ["newcomers"] * 11
    assert (sum(match_xp(sheet, "ann")), sheet.records["ann", "psychic"].rated) == (800, 2)
    counted(ended("ann", "bo"), sheet=sheet)
    counted(ended("ann", "guest0"), sheet=sheet, at=NOON + timedelta(days=1))
    assert all(line.rating_change > 21 and not line.reduced for line in lines(sheet, "ann")[-2:])


def test_two_newcomers_who_trade_wins_are_rated_in_full():
    sheet = counted(*[ended("ann", "bo"), ended("bo", "ann")] * 2, ended("ann", "bo"))
    assert {line.reduced for line, _ in sheet.lines} == {None}
    assert sheet.records["ann", "psychic"].rated == 5


def test_matches_ruled_by_the_first_release_are_counted_as_it_counted_them():
    guests = counted(*(ended("ann", f"guest{n}", resigned=(1,), ending=None) for n in range(12)))
    assert lines(guests, "ann")[-1].rating == 2005
    assert "newcomer" not in guests.careers["ann"].model_dump_json()
    sheet = counted(
        *[ended("ann", "bo", ending=None)] * 6, ended("ann", "bo", kind="tournament", ending=None)
    )
    assert match_xp(sheet, "ann") == [80] * 5 + [0, 80]
    assert sheet.records["ann", "psychic"].rated == 7


def test_a_hard_computer_that_played_as_normal_gives_no_award_for_hard():
    sheet = counted(ended("ann", "hard", kind="private", weakened=(1,)))
    assert earned(sheet, "ann", "award") == ["first_win"]
    counted(
        ended("ann", "hard", "hard", "hard", game="all_fours", kind="private", weakened=(2,)), sheet=sheet
    )
    assert "beat_hard" in earned(sheet, "ann", "award")


def test_an_award_adds_up_or_takes_the_best_match_and_is_earned_once():
    def match(**counters):
        return ended("ann", "bo", reason="draw", counters=(counters, {}))

    sheet = counted(match(kings=3, won_by_one=3), match(kings=2, won_by_one=3))
    assert earned(sheet, "ann", "award") == ["kings"]
    counted(match(kings=5, won_by_one=5), sheet=sheet)
    assert earned(sheet, "ann", "award") == ["kings", "mind_reader"]
    assert earned(sheet, "bo", "award") == []


def test_awards_over_a_whole_career():
    sheet = Scoresheet()
    for day in range(20):
        matches = [ended("ann", f"{game}{day}", game=game) for game in GAMES]
        counted(*matches, sheet=sheet, at=NOON + timedelta(days=day))
    assert {"all_rounder", "regular", "rating_1800", "objectives"} <= set(earned(sheet, "ann", "award"))
    assert earned(sheet, "ann", "level") == [
        str(level) for level in range(2, level_at(sheet.careers["ann"].xp).number + 1)
    ]


def test_an_objective_pays_once_on_its_day_even_if_a_result_is_late():
    wins = [ended("ann", "easy", kind="private")] * 3
    days = [NOON, NOON + timedelta(days=1), NOON]
    sheet = Scoresheet()
    for at in days:
        counted(*wins, sheet=sheet, at=at)
    assert earned(sheet, "ann", "objective") == [
        GOALS.objectives_on(at.date())["any_game"].id for at in days[:2]
    ]
