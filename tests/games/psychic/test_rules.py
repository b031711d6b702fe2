from random import Random

import pyspiel
import pytest
from pydantic import ValidationError

from hangjack_games.game import Over, Pause
from hangjack_games.playout import chance_for
from hangjack_games.psychic import GAME
from hangjack_games.psychic.models import (
    Bid,
    BidMade,
    BidsRevealed,
    MatchFinished,
    PrizesShuffled,
    PrizeTurned,
)
from tests.games.table import given

SUIT = tuple(range(1, 14))
ORDER = (7, 13, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
START = given(GAME, PrizesShuffled(order=ORDER), PrizeTurned(prize=7))


def bid(table, first, second):
    return table.when(0, Bid(card=first)).when(1, Bid(card=second))


def test_the_diamonds_are_shuffled_by_the_documented_stream_and_the_first_turned_up():
    order = chance_for(0).stream("prizes", 0).shuffled(SUIT)
    table = given(GAME).tick().then(PrizesShuffled(order=order), PrizeTurned(prize=order[0]))
    assert [[move.card for move in table.legal(seat)] for seat in (0, 1)] == [list(SUIT)] * 2


def test_a_bid_lies_face_down_until_the_other_is_made():
    table = START.when(1, Bid(card=9)).then(BidMade(seat=1, card=9))
    own, other = table.view(1), table.view(0)
    assert (own.bid, 9 in own.hand, own.has_bid) == (9, False, (False, True))
    assert (other.bid, other.has_bid, other.round) == (None, (False, True), 0)


def test_the_higher_bid_wins_the_diamonds_value_and_both_bids_are_spent():
    table = bid(START, 3, 9).then(BidMade(seat=1, card=9), BidsRevealed(prize=7, bids=(3, 9), winner=1))
    view = table.view(0)
    assert (view.scores, view.round, view.rounds, table.status) == ((0, 7), 1, (view.reveal,), Pause(2000))
    table = table.tick().then(PrizeTurned(prize=13))
    assert table.view().reveal is None
    assert table.refusal(0, Bid(card=3)) == "You have already spent your 3."
    assert Bid(card=3) in table.legal(1)


def test_a_tie_discards_the_diamond():
    table = bid(START, 5, 5).then(BidMade(seat=1, card=5), BidsRevealed(prize=7, bids=(5, 5), winner=None))
    assert bid(table.tick(), 2, 1).view().scores == (13, 0)


def play_all(first_step, second_step):
    table = START
    for prize in ORDER:
        table = bid(table, (prize + first_step - 1) % 13 + 1, (prize + second_step - 1) % 13 + 1).tick()
    return table


def test_most_points_wins():
    table = play_all(0, 1).then(MatchFinished(winner=1))
    assert (table.view().scores, table.status) == ((13, 78), Over("won", (1,)))
    assert table.counters == (
        {"points": 13, "prizes": 1, "kings": 1, "won_by_one": 0, "ties": 0},
        {"points": 78, "prizes": 12, "kings": 0, "won_by_one": 12, "ties": 0},
    )


def test_equal_points_is_a_draw():
    assert play_all(0, 0).then(MatchFinished(winner=None)).status == Over("draw")


@pytest.mark.parametrize("viewer", [1, None])
def test_nothing_sent_to_the_opponent_or_a_spectator_depends_on_a_face_down_bid(viewer):
    table = bid(START, 3, 9).tick()
    assert len({repr(table.when(0, move).sent_to(viewer)) for move in table.legal(0)}) == 1


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_the_order_of_the_remaining_diamonds_is_secret_from_everyone(viewer):
    other = given(GAME, PrizesShuffled(order=(7, *reversed(ORDER[1:]))), PrizeTurned(prize=7))
    assert other.sent_to(viewer) == START.sent_to(viewer)


def test_two_bids_from_the_same_frame_both_count_in_either_order():
    one_in = START.when(1, Bid(card=9))
    assert (one_in.status.number, one_in.legal(0)) == (START.status.number, START.legal(0))
    assert one_in.when(0, Bid(card=3)).state == bid(START, 3, 9).state


def test_of_several_clicks_only_one_is_a_bid():
    table = START.when(0, Bid(card=3))
    assert table.refusal(0, Bid(card=4)) == "You have already bid for this diamond."
    revealed = table.when(1, Bid(card=9))
    assert revealed.refusal(0, Bid(card=4)) == "Wait for the next diamond to be turned up."
    assert revealed.tick().status.number > START.status.number


@pytest.mark.parametrize("card", [0, 14, "7", 7.5, True, None])
def test_a_bid_must_be_a_whole_number_from_1_to_13(card):
    with pytest.raises(ValidationError, match="card"):
        GAME.moves.validate_python({"type": "bid", "card": card})


def test_random_games_go_as_in_openspiel():
    goofspiel = pyspiel.load_game("goofspiel", {"returns_type": "total_points"})
    for seed in range(200):
        rng, oracle, table = Random(seed), goofspiel.new_initial_state(), given(GAME).tick(seed)
        while not isinstance(table.status, Over):
            bids = [rng.choice(table.legal(seat)).card for seat in (0, 1)]
            if not oracle.is_terminal():  # It plays the last round by itself.
                outcomes = [action + 1 for action, _ in oracle.chance_outcomes()]
                assert outcomes == sorted([table.view().prize, *table.view().prizes_left]), seed
                oracle.apply_action(table.view().prize - 1)
                for seat in (0, 1):
                    assert [move.card - 1 for move in table.legal(seat)] == oracle.legal_actions(seat), seed
                oracle.apply_actions([card - 1 for card in bids])
            table = bid(table, *bids).tick()
        scores = oracle.returns()
        assert list(table.view().scores) == scores, seed
        assert table.status.winners == tuple(seat for seat in (0, 1) if scores[seat] > scores[1 - seat]), seed
