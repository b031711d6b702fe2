from random import Random

import pytest

from hangjack_games.ascent import GAME
from hangjack_games.ascent.moves import EndTurn
from hangjack_games.game import Presence
from hangjack_games.playout import play_out
from tests.games.ascent.fights import card, fight, having, move, play, rules_with, wounded

LEVELS = ("easy", "normal", "hard")


def choice(table, seat=0, level="hard", seed=0):
    return GAME.bots[level].choose(table.view(seat), table.legal(seat), Random(seed))


def test_it_finishes_off_an_enemy_that_is_about_to_attack():
    table = fight("hit", "hit", enemies="post brute brute").after(wounded("e1", 35), wounded("e3", 32))
    assert choice(table) == move(table, 0, "hit", "e3")


def test_it_wastes_no_blow_on_an_enemy_that_poison_will_kill():
    table = fight("hit", "hit", enemies="brute brute").after(wounded("e1", 35), having("e1", "poison", 5))
    assert choice(table) == move(table, 0, "hit", "e2")


def test_it_shields_the_teammate_who_would_fall():
    table = fight("shield", "hit", "hit").after(wounded("p2", 55))
    assert choice(table) == move(table, 0, "shield", "p2")


def test_it_opens_with_a_chain_card_when_a_teammate_holds_one():
    table = fight("hit combo", "combo")
    assert choice(table) == move(table, 0, "combo", "e1")
    table = fight("hit combo", "hit")
    assert choice(table) == move(table, 0, "hit", "e1")


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_the_rally_pool_to_a_person_who_can_use_it(level):
    table = play(fight("cheer charge", "charge", computers=[0]), 0, "cheer")
    spend = move(table, 0, "charge", "e1")
    assert {choice(table, level=level, seed=seed) for seed in range(20)} == {EndTurn()}
    assert choice(table.when(1, EndTurn()), level=level) == spend
    assert choice(table.do(Presence(1, away=True)), level=level) == spend


def test_it_spends_rally_when_there_is_enough_for_the_person_too():
    table = play(play(fight("cheer cheer charge", "charge", computers=[0]), 0, "cheer"), 0, "cheer")
    assert choice(table) == move(table, 0, "charge", "e1")


def test_it_goes_slowly_only_while_a_person_is_still_playing():
    table = fight("hit", "hit", computers=[1])
    assert table.status.bot_delay_ms >= 2000
    assert table.when(0, EndTurn()).status.bot_delay_ms < 1000


def test_hard_plans_its_energy_where_normal_takes_the_best_rate_first():
    extra = card("big", '{ do = "damage", amount = 24 }', cost=3)
    table = fight("hit big", "hit", extra=extra)
    assert choice(table, level="hard") == move(table, 0, "big", "e1")
    assert choice(table, level="normal") == move(table, 0, "hit", "e1")


def test_it_does_not_play_an_added_card_that_only_harms_its_team():
    extra = card("folly", '{ do = "status", status = "weak", amount = 2, to = "team" }')
    assert choice(fight("folly", "hit", extra=extra)) == EndTurn()


@pytest.mark.parametrize(
    ("bot", "categories"), [("normal", {"solo", "assist", "chain", "rally"}), ("solo", {"solo"})]
)
def test_the_ally_takes_cards_of_every_category_and_the_solo_bot_no_coop_card(bot, categories):
    rules = rules_with()
    turns = [turn for seed in (0, 1) for turn in play_out(GAME, rules, [GAME.bots[bot]] * 3, seed)]
    taken = [event.card for turn in turns for event in turn.events if event.type == "reward_chosen"]
    assert {rules.cards[key].category for key in taken if key} == categories
