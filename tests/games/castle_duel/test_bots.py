from random import Random

import pytest

from hangjack_games.castle_duel import GAME
from hangjack_games.castle_duel.bots.inference import drawing, kept_cards
from hangjack_games.castle_duel.bots.position import effect_of, unseen
from tests.games.castle_duel.duels import duel, play

LEVELS = ["easy", "normal", "hard"]


def choices(level, table):
    return {GAME.bots[level].choose(table.view(0), table.legal(0), Random(seed)).card for seed in range(8)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_a_win_before_a_draw(level):
    assert choices(level, duel("knighthood archers", health=(5, 3), food=(5, 5))) == {"archers"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_does_not_starve_itself_while_it_has_a_choice(level):
    assert choices(level, duel("knighthood archers catapult chapel archers", food=(2, 10))) == {"chapel"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_mends_its_walls_when_the_reply_would_fell_them(level):
    table = duel("archers catapult pikemen quick_repair chapel", health=(3, 9), food=(9, 9))
    assert choices(level, table) == {"quick_repair"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_that_is_all_but_beaten_takes_the_draw(level):
    table = duel("knighthood chapel chapel granary farm", health=(1, 5), food=(4, 10))
    assert choices(level, table) == {"knighthood"}


def test_hard_concludes_that_a_foe_who_passed_up_a_win_holds_no_winning_card():
    table = duel("chapel", foe="granary", health=(3, 10)).when(0, play("chapel")).tick()
    view = table.when(1, play("granary")).tick().view(0)
    archers, hidden = effect_of(view.cards["archers"]), unseen(view)
    assert kept_cards(view, hidden)[archers] < drawing(hidden)[archers] / 100
