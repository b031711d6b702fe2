from collections import Counter

import pytest

from hangjack_games.castle_duel import GAME
from hangjack_games.castle_duel.events import Drew, Ended, Played, Skipped, TurnBegan
from hangjack_games.castle_duel.rules import MAX_TURNS
from hangjack_games.game import Over, Pause
from tests.games.castle_duel.duels import duel, play
from tests.games.table import given


def test_each_player_starts_with_five_cards_and_full_banners():
    table = given(GAME).tick()
    for seat in (0, 1):
        view = table.view(seat)
        assert (len(view.hand), view.health, view.food) == (5, (10, 10), (10, 10))
        assert (view.turn, view.pile_size) == (1, 29)


def test_a_coin_picks_who_starts():
    starters = Counter(given(GAME).tick(seed).view().active for seed in range(100))
    assert 35 < starters[0] < 65


@pytest.mark.parametrize(
    ("card", "copies", "health", "food", "skip"),
    [
        ("pikemen", 4, (5, 5), (7, 4), False),
        ("catapult", 4, (5, 4), (6, 4), False),
        ("trebuchet", 3, (4, 2), (5, 4), False),
        ("archers", 3, (5, 3), (5, 4), False),
        ("knighthood", 3, (5, 1), (1, 4), False),
        ("quick_repair", 4, (8, 6), (5, 4), False),
        ("poison", 2, (5, 6), (7, 1), False),
        ("fireball", 2, (2, 1), (8, 4), True),
        ("chapel", 2, (5, 6), (8, 4), False),
        ("curse", 1, (2, 3), (5, 1), False),
    ],
)
def test_what_each_card_does(card, copies, health, food, skip):
    table = duel(card, health=(5, 6), food=(8, 4))
    assert table.view().cards[card].copies == copies
    table.when(0, play(card)).then(Played(seat=0, card=card, health=health, food=food, skip=skip))


@pytest.mark.parametrize(
    ("card", "copies", "health", "food", "skip"),
    [
        ("granary", 4, (1, 3), (4, 4), False),
        ("repair", 3, (6, 3), (2, 4), True),
        ("farm", 3, (1, 3), (7, 4), True),
        ("miracle", 1, (4, 6), (5, 7), False),
    ],
)
def test_what_each_gift_gives(card, copies, health, food, skip):
    table = duel(card, health=(1, 3), food=(2, 4))
    assert table.view().cards[card].copies == copies
    table.when(0, play(card)).then(Played(seat=0, card=card, health=health, food=food, skip=skip))


def test_the_second_seat_attacks_the_first():
    table = duel("chapel").when(0, play("chapel")).tick()
    table.when(1, play("archers")).then(Played(seat=1, card="archers", health=(7, 10), food=(10, 7)))


def test_nothing_rises_above_ten():
    table = duel("miracle", health=(9, 10), food=(8, 6)).when(0, play("miracle"))
    table.then(Played(seat=0, card="miracle", health=(10, 10), food=(10, 9)))


def test_a_player_draws_on_every_turn_but_their_first():
    table = duel("chapel").when(0, play("chapel")).tick().then(TurnBegan(seat=1, turn=2))
    table = table.when(1, play("pikemen")).tick()
    table.then(TurnBegan(seat=0, turn=3), Drew(seat=0, card="trebuchet"))
    assert len(table.view(0).hand) == 5


def test_a_skipped_turn_draws_nothing_and_stays_on_show():
    table = duel("farm").when(0, play("farm")).tick().when(1, play("pikemen"))
    assert table.view().skipping == (True, False)
    table = table.tick().then(TurnBegan(seat=0, turn=3), Skipped(seat=0))
    assert isinstance(table.status, Pause)
    assert table.status.ms > 0
    assert (table.view().recent[-1].card, table.view().skipping) == (None, (False, False))
    table.tick().then(TurnBegan(seat=1, turn=4), Drew(seat=1, card="trebuchet"))


def test_two_skips_in_a_row_pass_the_turn_twice():
    table = duel("farm").when(0, play("farm")).tick().when(1, play("repair"))
    table = table.tick().then(TurnBegan(seat=0, turn=3), Skipped(seat=0))
    table = table.tick().then(TurnBegan(seat=1, turn=4), Skipped(seat=1))
    table.tick().then(TurnBegan(seat=0, turn=5), Drew(seat=0, card="trebuchet"))


def test_an_empty_pile_is_made_anew_from_the_discards():
    table = duel("chapel", pile="").when(0, play("chapel")).tick().when(1, play("pikemen")).tick()
    _, reshuffled, drew = table.events
    assert sorted(reshuffled.pile) == ["chapel", "pikemen"]
    assert drew == Drew(seat=0, card=reshuffled.pile[0])
    assert (table.view().discards, table.view().pile_size) == ((), 1)


def test_a_card_that_cannot_be_afforded_takes_full_effect_and_starves_its_player():
    table = duel("knighthood", food=(2, 10)).when(0, play("knighthood"))
    table.then(Played(seat=0, card="knighthood", health=(10, 5), food=(0, 10)), Ended(winner=1))
    assert table.status == Over("won", (1,))


def test_when_both_fall_it_is_a_draw():
    table = duel("archers", health=(10, 3), food=(3, 10)).when(0, play("archers"))
    assert table.status == Over("draw")


def test_a_duel_that_nobody_finishes_is_a_draw():
    duel("chapel", turn=MAX_TURNS).when(0, play("chapel")).tick().then(Ended(winner=None))


def test_the_view_says_which_cards_would_end_the_duel():
    view = duel("knighthood archers pikemen fireball trebuchet", health=(4, 4), food=(3, 5)).view(0)
    assert {card: forecast.ends for card, forecast in view.forecasts.items()} == {
        "knighthood": "draw",
        "archers": "loss",
        "pikemen": None,
        "fireball": "win",
        "trebuchet": "draw",
    }
    assert view.fatal == ("knighthood", "archers", "trebuchet")


def test_two_copies_of_a_card_are_one_move_and_one_of_them_stays():
    table = duel("chapel chapel")
    assert table.legal(0) == [play("chapel"), play("granary"), play("quick_repair")]
    assert table.when(0, play("chapel")).view(0).hand.count("chapel") == 1


def test_refusals_say_why():
    table = duel("chapel")
    assert table.refusal(1, play("pikemen")) == "It is not your turn."
    assert table.refusal(0, play("curse")) == "You have no Curse in your hand."
    assert table.refusal(0, play("dragon")) == "There is no such card in this deck."


def test_counters_record_what_really_changed():
    table = duel("repair poison", health=(8, 10), food=(10, 3)).when(0, play("repair")).tick()
    table = table.when(1, play("pikemen")).tick().tick().when(1, play("repair")).tick()
    winner, loser = ({k: n for k, n in seat.items() if n} for seat in table.when(0, play("poison")).counters)
    assert winner == {
        "cards_played": 2,
        "turns_skipped": 1,
        "health_repaired": 2,
        "food_spoiled": 2,
        "won_by_starvation": 1,
    }
    assert loser == {"cards_played": 2, "damage_dealt": 1}
