import re

import pytest

from hangjack_games.all_fours import GAME
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, KeepPoints, Stand
from hangjack_games.game import Waiting
from tests.games.all_fours.deals import dealt, in_play, play, run_once
from tests.games.matches import matches_of


def cards_sent(table, seat):
    return set(re.findall(r'"([2-9TJQKA][SHDC])"', repr(table.sent_to(seat))))


UNSETTLED = {
    "kicked": dealt(),
    "begged": dealt().when(0, Beg()),
    "running": run_once("9S 8S 7S"),
    "pack out": run_once("9S 8S 7S").tick(),
    "thrown in": run_once("9S 8S 7S").tick().when(3, KeepPoints()),
    "won on the kick": dealt(kicks="JS", scores=(0, 13)).tick(),
}


@pytest.mark.parametrize("table", UNSETTLED.values(), ids=UNSETTLED.keys())
def test_until_trump_is_settled_only_the_dealer_and_the_next_seat_see_their_cards(table):
    kicks = set(table.view().kicks)
    for seat in (0, 3):
        assert set(table.view(seat).hand) == set(table.state.hands[seat])
    for seat in (1, 2, None):
        assert cards_sent(table, seat) <= kicks


@pytest.mark.parametrize("table", UNSETTLED.values(), ids=UNSETTLED.keys())
def test_a_seat_that_may_not_look_cannot_learn_its_cards_from_refusals(table):
    assert len({table.refusal(1, move) for move in PLAYS.values()}) == 1


@pytest.mark.parametrize(
    "table", [dealt().when(0, Stand()), dealt().when(0, Beg()).when(3, GiveOne()), run_once("9S 9H")]
)
def test_once_trump_is_settled_every_seat_sees_its_own_cards(table):
    assert all(set(table.view(seat).hand) == set(table.state.hands[seat]) for seat in range(4))


def test_no_field_of_a_live_match_names_a_card_that_the_seat_has_not_seen():
    match = matches_of(GAME, 4)[0]
    for turn in match.turns:
        table = match.table(turn.before).after(*turn.events)
        state = table.state
        counted_earlier = {point.card for point in state.last_count.points} if state.last_count else set()
        for seat in match.viewers:
            hidden = {card for other in range(4) if other != seat for card in state.hands[other]}
            assert not cards_sent(table, seat) & ({*state.pack, *hidden} - counted_earlier)


def test_a_deal_is_played_out_even_when_an_unplayed_high_decides_the_match():
    table = in_play("2H 2C", "3H AS", "4H 4C", "5H 5C", scores=(13, 13))
    table = play(table, "2H 3H 4H 5H").tick()
    assert isinstance(table.status, Waiting)
    assert (table.view().winner, table.view().scores) == (None, (13, 13))
