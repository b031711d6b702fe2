import pytest
from pydantic import ValidationError

from hangjack_games.all_fours import GAME
from hangjack_games.all_fours import events as ev
from hangjack_games.all_fours.moves import PLAYS
from hangjack_games.game import Pause
from tests.games.all_fours.deals import facing, in_play, play


def legal_cards(trick, hand, **options):
    return {move.card for move in facing(trick, hand, **options).legal(len(trick.split()))}


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        pytest.param("", "KH 2S 3C", "KH 2S 3C", id="lead anything"),
        pytest.param("4H", "KH 2S 3C", "KH 2S", id="follow or trump"),
        pytest.param("4H", "KD 2S 3C", "KD 2S 3C", id="anything when void"),
        pytest.param("4S", "KH 2S", "2S", id="trump on a trump lead"),
        pytest.param("KS", "2S 5H", "2S", id="a lower trump on a trump lead"),
        pytest.param("KS", "2S AS 5H", "2S AS", id="no need to win a trump lead"),
        pytest.param("KS", "2C 5H", "2C 5H", id="anything without trumps"),
        pytest.param("4H KS", "5H QS AS 2C", "5H AS", id="follow or overtrump"),
        pytest.param("4H KS", "QS 2C AS", "2C AS", id="discard or overtrump"),
        pytest.param("4H KS", "QS 2S", "QS 2S", id="undertrump with only trumps"),
        pytest.param("4H KS", "QS AS", "QS AS", id="only trumps need not overtrump"),
        pytest.param("4H KS 5H", "QS 2C", "2C", id="not even under partner"),
        pytest.param("4H 3S KS", "QS 2C", "2C", id="under the best trump"),
    ],
)
def test_which_cards_are_legal_when_spades_are_trump(trick, hand, legal):
    assert legal_cards(trick, hand) == set(legal.split())


def test_a_house_rule_allows_undertrumping_but_not_revoking():
    assert legal_cards("4H KS", "5H QS AS 2C", undertrumping=True) == {"5H", "QS", "AS"}


@pytest.mark.parametrize(
    ("trick", "hand", "card", "sentence"),
    [
        ("4H", "KH 2S 3C", "3C", "You must follow hearts or play a trump."),
        ("4S", "KH 2S", "KH", "Trump was led: you must play spades."),
        ("4H KS", "QS 2C", "QS", "You cannot undertrump the king of spades unless you hold only trumps."),
        ("4H", "KH 2S", "TD", "You do not hold the ten of diamonds."),
    ],
)
def test_a_refused_card_says_why(trick, hand, card, sentence):
    assert facing(trick, hand).refusal(len(trick.split()), PLAYS[card]) == sentence


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        pytest.param("4H KH AH TH", 2, id="ace is high"),
        pytest.param("4H AD AC 3H", 0, id="a discard never wins"),
        pytest.param("AH KH QH 2S", 3, id="any trump beats the suit led"),
        pytest.param("AH QS 2S KH", 1, id="the highest trump"),
        pytest.param("TH JH 9H 2H", 1, id="the jack beats the ten"),
    ],
)
def test_who_takes_a_trick(cards, winner):
    table = play(in_play(*cards.split()), cards)
    table.then(ev.CardPlayed(seat=3, card=cards[-2:]), ev.TrickWon(seat=winner))


def test_a_full_trick_is_held_then_lifted_and_its_winner_leads():
    held = play(in_play("4H 2C", "KH 3C", "TH 4C", "5H 5C"), "4H KH TH 5H")
    view = held.view(3)
    assert (held.status, view.phase, view.trick_winner, view.hand) == (Pause(1400), "trick", 1, ("5C",))
    assert [(played.seat, played.card) for played in view.trick] == list(enumerate(["4H", "KH", "TH", "5H"]))
    assert held.refusal(1, PLAYS["3C"]) == "Wait for the trick to be lifted."

    lifted = held.tick().then(ev.TrickLifted(seat=1)).view()
    assert (lifted.turn, lifted.trick, lifted.last_trick.plays) == (1, (), view.trick)
    assert [(lift.tricks, lift.card_points) for lift in lifted.lifts] == [(0, 0), (1, 13)]


def test_a_hung_jack_is_announced_at_its_trick_and_scored_only_in_the_count():
    table = play(in_play("JS 2C", "QS 3C", "2H 4C", "3H 5C"), "JS QS 2H 3H")
    table.then(
        ev.CardPlayed(seat=3, card="3H"), ev.TrickWon(seat=1), ev.JackHung(seat=1, holder=0, card="JS")
    )
    assert (table.status, table.view().jack_hung_by, table.view().scores) == (Pause(2600), 1, (0, 0))


def test_a_hand_is_sorted_with_trumps_first_and_colours_alternating():
    assert in_play("2S AC 3H TD KH 4D", kicks="9D").view(0).hand == ("TD", "4D", "2S", "KH", "3H", "AC")


def test_the_same_click_twice_plays_one_card():
    before = in_play("4H 2C")
    after = play(before, "4H")
    assert after.refusal(0, PLAYS["4H"]) == after.refusal(0, PLAYS["2C"]) == "It is not your turn."
    assert after.status.number > before.status.number


def test_a_late_click_cannot_lead_the_next_trick():
    last_to_play = play(in_play("4H 2C", "5H 3C", "6H 4C", "AH 5C"), "4H 5H 6H")
    leading = play(last_to_play, "AH").tick()
    assert leading.legal(3)
    assert leading.status.number > last_to_play.status.number


@pytest.mark.parametrize("card", ["1S", "js", "10H", "JS\n", "", 11, None])
def test_a_move_must_name_a_real_card(card):
    with pytest.raises(ValidationError, match="card"):
        GAME.moves.validate_python({"type": "play", "card": card})
