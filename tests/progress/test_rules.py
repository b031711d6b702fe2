"""What a match is worth."""

from datetime import timedelta

import pytest

from hangjack_games.content import content_files
from hangjack_games.game import Seating
from hangjack_games.registry import GAMES
from hangjack_players.progress.goals import GOALS, level_at
from hangjack_players.progress.parts import parts_of
from hangjack_players.progress.scoresheet import Finished, Scoresheet
from tests.progress.results import NOON, ended

CAREER_FACTS = {"streak", "games_won", "rating", "objectives"}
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


def test_every_award_and_objective_names_a_fact_that_exists():
    facts = CAREER_FACTS.copy()
    for game in GAMES.values():
        rules = game.configure(game.options_type(), content_files(game.id))
        counters = game.counters(game.initial(Seating(game.seat_counts[0]), rules))
        facts |= set(parts_of(ended("ann", "bo", game=game.id, counters=counters))[0].facts())
    objectives = [objective for turns in GOALS.objectives.values() for objective in turns]

    assert {target.fact for target in (*GOALS.award.values(), *objectives)} <= facts
    assert set(GOALS.xp.times) <= set(GAMES)
    assert len({objective.id for objective in objectives}) == len(objectives)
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


def test_meeting_one_opponent_in_the_queue_stops_paying_after_five_matches_a_day():
    sheet = counted(*[ended("ann", "bo")] * 6, ended("ann", "cy"), ended("ann", "bo", kind="tournament"))
    assert match_xp(sheet, "ann") == [80] * 5 + [0, 80, 80]
    assert sheet.records["ann", "psychic"].rated == 8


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
