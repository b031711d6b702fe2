from pathlib import Path

import pytest

from hangjack_events.edited_files.text import FileError
from hangjack_games.content import counter_names
from hangjack_games.registry import GAMES
from hangjack_players.progress import goals
from hangjack_players.progress.facts import MATCH_FACTS, facts_of_a_match
from hangjack_players.progress.goals import BUILT_IN, GOALS, load_goals
from hangjack_players.progress.participants import participants_of
from tests.players.progress.results import ended

#: An operator's file from before the games had their own holds every award and objective itself.
TEXT = Path(__file__).with_name("whole_goals.toml").read_text("utf-8")


def test_the_facts_on_offer_are_those_that_a_match_gives():
    given = set()
    for game in GAMES.values():
        counters = (dict.fromkeys(counter_names(game), 0),) * 2
        given |= set(participants_of(ended("ann", "bo", game=game.id, counters=counters))[0].facts())
    assert facts_of_a_match() <= given
    assert {fact for fact in given if "." not in fact} == set(MATCH_FACTS)


def test_the_file_loads_as_windows_saves_it(tmp_path):
    (tmp_path / "goals.toml").write_bytes(
        BUILT_IN.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert load_goals(tmp_path / "goals.toml") == GOALS


def loaded(tmp_path, text):
    (tmp_path / "goals.toml").write_text(text, "utf-8")
    return load_goals(tmp_path / "goals.toml")


def test_the_games_files_keep_every_released_award_and_objective_in_its_order(tmp_path):
    released = loaded(tmp_path, TEXT)
    assert [pair for pair in GOALS.award.items() if pair[0] in released.award] == [*released.award.items()]
    assert released.xp.times.items() <= GOALS.xp.times.items()
    for name, turns in released.objectives.items():
        assert [objective for objective in GOALS.objectives[name] if objective in turns] == turns


def test_a_whole_file_gets_nothing_from_the_games(tmp_path):
    own = loaded(tmp_path, TEXT.replace("award.hangman", "award.mine").replace("all_fours = 2, ", ""))
    assert "hangman" not in own.award
    assert own.xp.times == {"ascent": 3}


def test_a_file_that_includes_the_games_replaces_what_it_names(tmp_path):
    text = BUILT_IN.read_text("utf-8").replace("award.regular", "award.hangman")
    text = text.replace("[xp]", "[xp]\ntimes = { ascent = 1 }")
    own = loaded(tmp_path, text + 'other_games = [{ id = "tens", title = "Play", fact = "played" }]')
    assert (own.award["hangman"].title, own.award["kings"]) == ("Regular", GOALS.award["kings"])
    assert own.xp.times == GOALS.xp.times | {"ascent": 1}
    assert [objective.id for objective in own.objectives["other_games"]] == ["tens"]


def test_a_mistake_in_a_games_file_names_that_file(tmp_path, monkeypatch):
    first, second = goals.files_named("goals.toml")[0], tmp_path / "copy.toml"
    second.write_text(first.read_text("utf-8").replace('.tricks"', '.trick"'), "utf-8")
    monkeypatch.setattr(goals, "files_named", lambda _name: [first, second])
    with pytest.raises(FileError) as refused:
        load_goals()
    assert f"{second}: award.hangman: is already in {first}" in refused.value.problems
    assert f"{second}: award.tricks.fact: no fact is called" in str(refused.value)


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("s.hang_jack", "s.hangjack", "award.hang_jack.fact: .*did you mean 'all_fours.hang_jack'"),
        ('fact = "won"', 'fact = "Won"', "award.first_win.fact: .*did you mean 'won'"),
        ("ascent.elites_beaten", "ascent.rated_won", "award.elite.fact: .*Ascent has no opponents"),
        ('"psychic.prizes"', '"streak"', r"objectives.other_games\[1\].fact: 'streak' is only for awards"),
        ("need = 1800\nbest = true", "need = 1800", "award.rating_1800.best: should be true"),
        ("need = 100\n", "need = 100\nbest = true\n", "award.hundred_wins.need: can never be met"),
        ("need = 1800", "need = 1.800", "award.rating_1800.need: 1.800 could mean two things"),
        ("need = 1800", "need = true", "award.rating_1800.need: should be a whole number"),
        ("need = 1800", "need = 1,800", "not valid TOML: .*line"),
        ("need = 1800", "needs = 1800", "award.rating_1800.needs: no such field"),
        ('"Off the mark"', '" "', "award.first_win.title: should not be empty"),
        ('"M15 21V3L4 16h16"', '"star.png"', "award.all_four_points.emblem: should be"),
        (", gold = 100", "", "xp.award.gold: is required"),
        ("ascent = 3", "acsent = 3", "xp.times.acsent: .*did you mean 'ascent'"),
        ('id = "prizes"', 'id = "tricks"', r"objectives.other_games\[1\].id: 'tricks' is already in"),
    ],
)
def test_a_mistake_names_its_entry(tmp_path, before, after, problem):
    (tmp_path / "goals.toml").write_text(TEXT.replace(before, after, 1), "utf-8")
    with pytest.raises(FileError, match=f"goals.toml: {problem}"):
        load_goals(tmp_path / "goals.toml")
