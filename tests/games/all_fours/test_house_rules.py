"""Each house rule by itself. Spades are trump, and the last seat has dealt for side 1."""

from itertools import product

import pytest

from hangjack_events.table import Occupant
from hangjack_games.all_fours import GAME
from hangjack_games.all_fours import events as ev
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, KeepPoints, Redeal, Run
from hangjack_games.game import Over
from hangjack_games.narration import SeatNames
from tests.games.all_fours.deals import counted, dealt, facing, in_play, play, run_once
from tests.games.all_fours.test_count import lines
from tests.games.table import given, rules_for

TIED = ("KH 2H 3H 4H", "2C KC 3C 4C")
PLAIN_HANDS = ("2H 3H 4H 5H 6H 7H", "2D 3D 4D 5D 6D 7D", "2C 3C 4C 5C 6C 7C")


@pytest.mark.parametrize("preset", ["trinidad", "tournament", "tobago"])
@pytest.mark.parametrize(
    ("option", "value", "field", "expected"),
    [
        ("game_points", 1, "game_points", 1),
        ("game_points", 2, "game_points", 2),
        ("tied_game", "nobody", "tied_game_to_non_dealers", False),
        ("tied_game", "non_dealers", "tied_game_to_non_dealers", True),
        ("kicks", "trinidad", "kick_points", {"A": 1, "6": 2, "J": 3}),
        ("kicks", "tobago", "kick_points", {"A": 1, "2": 2, "J": 3}),
    ],
)
def test_a_choice_overrules_the_preset_and_changes_nothing_else(preset, option, value, field, expected):
    chosen = rules_for(GAME, preset=preset, **{option: value})
    assert dict(chosen) == dict(rules_for(GAME, preset=preset)) | {field: expected}


def test_games_worth_and_who_takes_a_tie_are_apart():
    assert lines(counted("2H KH 3H 4H", game_points=2)) == [("game", 1, 2)]
    assert lines(counted(*TIED, game_points=2)) == []
    assert lines(counted(*TIED, tied_game="non_dealers")) == [("game", 0, 1)]


def test_a_hung_jack_can_be_worth_six_and_one_brought_home_is_still_worth_one():
    assert ("hang_jack", 1, 6) in lines(counted("JS QS 2H 3H", hang_jack_points=6))
    assert ("jack", 0, 1) in lines(counted("JS 2S 2H 3H", hang_jack_points=6))


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        pytest.param("4H", "KH 2S 3C", "KH 2S 3C", id="anything on a plain lead"),
        pytest.param("4S", "KH 2S", "2S", id="a trump lead is followed"),
        pytest.param("4S", "KH 2C", "KH 2C", id="anything without trumps"),
        pytest.param("4H KS", "5H QS AS 2C", "5H AS 2C", id="undertrumping is another rule"),
    ],
)
def test_free_following(trick, hand, legal):
    table = facing(trick, hand, free_following=True)
    assert {move.card for move in table.legal(table.view().turn)} == set(legal.split())


def begged(dealers_hand, **options):
    return dealt(*PLAIN_HANDS, dealers_hand, give_needs_trump=True, **options).when(0, Beg())


def test_a_dealer_gives_one_only_while_holding_a_trump():
    assert begged("2S 8H 9H TH JH QH").legal(3) == [GiveOne(), Run()]
    without = begged("8D 8H 9H TH JH QH")
    assert without.legal(3) == [Run()]
    assert without.refusal(3, GiveOne()).startswith("You cannot give one while you hold no spades")
    assert begged("8D 8H 9H TH JH QH", scores=(13, 0), give_winning_point=True).legal(3) == [Run()]


def test_nobody_else_learns_whether_the_dealer_could_have_given_one():
    free, forced = begged("2S 8H 9H TH JH QH"), begged("8D 8H 9H TH JH QH")
    assert free.status.hides_choice
    for seat in (0, 1, 2, None):
        assert forced.sent_to(seat) == free.sent_to(seat)
    for seat, move in product(range(3), (GiveOne(), Run())):
        assert forced.refusal(seat, move) == free.refusal(seat, move)


def test_all_twos_deals_in_threes_to_two_who_may_both_look():
    table = given(GAME, players=2).tick()
    deal, kick = table.events
    first, deck = 1 - deal.dealer, deal.deck
    assert (deal.hands[first], deal.hands[deal.dealer]) == (deck[:3] + deck[6:9], deck[3:6] + deck[9:12])
    assert (kick.card, kick.side, table.view().turn) == (deck[12], deal.dealer, first)
    assert [set(table.view(seat).hand) for seat in (0, 1)] == list(map(set, deal.hands))


def test_all_twos_runs_the_pack_at_most_twice_and_the_deal_alternates():
    out = run_once("9S 8S 7S", players=2).tick()
    assert (out.view().phase, out.view().hand_sizes) == ("pack_out", (12, 12))
    assert out.when(1, KeepPoints()).tick().view().dealer == 0
    assert out.when(1, Redeal()).tick().view().dealer == 1


def test_in_all_twos_the_second_card_ends_the_trick():
    table = play(in_play("JS 2C", "QS 3C", players=2), "JS QS")
    table.then(
        ev.CardPlayed(seat=1, card="QS"), ev.TrickWon(seat=1), ev.JackHung(seat=1, holder=0, card="JS")
    )
    assert table.tick().legal(1) == [PLAYS["3C"]]


def test_all_twos_is_won_counted_and_told_for_one_player():
    over = counted("JS QS", "2H 2S", scores=(0, 8), players=2).tick()
    assert over.status == Over("won", (1,))
    loser, winner = ({name: count for name, count in seat.items() if count} for seat in over.counters)
    assert loser == {"deals": 1, "stands": 1, "jack_lost": 1}
    once = ("deals", "high", "low", "hang_jack", "game", "all_fours", "won_to_nil")
    assert winner == {"points": 14, "tricks": 2, **dict.fromkeys(once, 1)}
    names = SeatNames([Occupant(bot="easy"), Occupant(user="a")], GAME.sides(2), {"a": "Asha"})
    narrator = GAME.narrator(names, over.state.rules, {})
    assert narrator.event(over.events[0].model_dump()) == "Asha reaches the target"
