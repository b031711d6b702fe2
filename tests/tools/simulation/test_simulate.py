import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from hangjack.main import app
from hangjack_games.game import Bot, Over
from hangjack_games.registry import GAMES


def simulate(line):
    return CliRunner().invoke(app, ["simulate", *line.split()])


def report(line):
    result = simulate(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def record(series):
    return series["won"], series["drawn"], series["lost"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_simulated(game):
    seats = GAMES[game].seat_counts[0]
    (series,) = report(f"{game} --bot random --matches 2 --seats {seats}")["series"]
    assert sum(record(series)) == series["matches"] == 2
    assert series["bot"]["counters"]
    assert 0 < series["bot"]["mean_move_ms"] <= series["bot"]["worst_move_ms"]


def test_the_seats_follow_the_option():
    assert [series["seats"] for series in report("all_fours --matches 2")["series"]] == [4]
    assert [series["seats"] for series in report("all_fours --matches 2 --option players=2")["series"]] == [2]


def test_swapping_sides_cancels_the_luck_of_the_deal():
    (series,) = report("castle_duel --bot normal --against normal --matches 40")["series"]
    assert series["drawn"] > 0
    assert series["won"] == series["lost"] > 0
    assert series["score"]["mean"] == 0.5


def test_draws_count_half_and_the_better_bot_is_ahead():
    (series,) = report("castle_duel --matches 60")["series"]
    assert series["score"]["mean"] == pytest.approx((series["won"] + series["drawn"] / 2) / 60)
    assert 0.5 < series["score"]["low"] < series["score"]["mean"] < series["score"]["high"]
    assert series["bot"]["counters"]["won_by_siege"] > series["against"]["counters"]["won_by_siege"]


def test_the_seed_alone_decides_the_results():
    def outcome(flags):
        (series,) = report(f"castle_duel --bot easy --matches 30 {flags}")["series"]
        return record(series), series["bot"]["counters"]

    assert outcome("--seed 7") == outcome("--seed 7 --workers 2") != outcome("--seed 700")


def test_the_table_has_a_row_for_each_pairing():
    printed = simulate("castle-duel --against easy --against random --matches 4 --counters").stdout
    rows = [line.split()[:3] for line in printed.splitlines()]
    assert ["2", "normal", "easy"] in rows
    assert ["2", "normal", "random"] in rows
    assert "damage_dealt" in printed


@pytest.fixture
def truce(monkeypatch):
    """A co-operative game: both castles win if they are standing at turn 6."""
    duel = GAMES["castle_duel"]

    def status(state):
        if state.ending:
            return Over("lost")
        return Over("won", (0, 1)) if state.turn == 6 else duel.status(state)

    def gentlest(view, legal, _rng):
        return max(
            legal, key=lambda move: min(*view.forecasts[move.card].health, *view.forecasts[move.card].food)
        )

    game = replace(duel, sides=lambda seats: (0,) * seats, status=status, bots={"gentle": Bot(gentlest)})
    monkeypatch.setitem(GAMES, "castle_duel", game)


def test_co_operative_teams_get_win_rates_and_a_lead(truce):
    found = report("castle_duel --bot gentle --against random --matches 50")
    gentle, random = found["series"]
    assert (gentle["against"], gentle["matches"], gentle["score"]["mean"]) == (None, 50, gentle["won"] / 50)
    (lead,) = found["leads"]
    assert lead["difference"]["mean"] == pytest.approx((gentle["won"] - random["won"]) / 50)
    assert lead["difference"]["low"] > 0
    assert "Win rate" in simulate("castle_duel --bot gentle --against random --matches 2").stdout


def test_the_operators_content_is_played(tmp_path, monkeypatch):
    (tmp_path / "castle_duel").mkdir()
    file = tmp_path / "castle_duel" / "mine.toml"
    file.write_text("[card.pikemen]\ncopies = 20\nfoe_health = -10\n")
    (series,) = report(f"castle_duel --against normal --matches 10 --content-dir {tmp_path}")["series"]
    assert series["bot"]["counters"]["cards_played"] < 1

    file.write_text("[card.pikemen]\ncopies = -1\n")
    monkeypatch.setenv("HANGJACK_CONTENT_DIR", str(tmp_path))
    assert f"{file}: card.pikemen: copies: " in simulate("castle_duel").stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess", "There is no game 'chess'. Choose from: all_fours, "),
        ("castle_duel --against clever", "no bot 'clever'. Choose from: random, easy, normal, hard."),
        ("all_fours --seats 2", "All Fours is for 4 seats, not 2. Add --option players=2."),
        ("castle_duel --seats 3", "Castle Duel is for 2 seats, not 3."),
        ("castle_duel --option fast", "Write an option as NAME=VALUE"),
        ("castle_duel --option fast=true", "Castle Duel has no option 'fast'."),
        (f"all_fours --option {next(iter(GAMES['all_fours'].options_type.model_fields))}=[]", "Option "),
        ("castle_duel --content-dir nowhere", "nowhere: no such folder"),
    ],
)
def test_a_mistake_is_named(line, message):
    result = simulate(line)
    assert result.exit_code == (1 if "--content-dir" in line else 2)
    assert message in result.stderr
