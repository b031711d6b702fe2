from random import Random

import pytest

from hangjack_games.all_fours import GAME
from hangjack_games.all_fours import events as ev
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, KeepPoints, Redeal, Run, Stand
from hangjack_games.cards import DECK
from hangjack_games.game import Over, Pause, Seating
from hangjack_games.playout import chance_for
from tests.games.all_fours.deals import counted, dealt, run_once
from tests.games.table import Table, given, rules_for


def test_the_first_dealer_and_the_uncut_pack_come_from_the_documented_streams():
    dealers = set()
    for seed in range(20):
        deal, _ = given(GAME).tick(seed).events
        assert deal.dealer == chance_for(seed).stream("dealer", 0).below(4)
        assert deal.deck == chance_for(seed).stream("deck", 1).shuffled(DECK)
        dealers.add(deal.dealer)
    assert dealers == {0, 1, 2, 3}


def test_six_cards_each_are_dealt_in_threes_from_the_seat_after_the_dealer_and_the_next_is_kicked():
    deal, kick = given(GAME).tick().events
    deck = deal.deck
    assert [deal.hands[(deal.dealer + step) % 4] for step in (1, 2, 3, 4)] == [
        deck[0:3] + deck[12:15],
        deck[3:6] + deck[15:18],
        deck[6:9] + deck[18:21],
        deck[9:12] + deck[21:24],
    ]
    assert (kick.card, kick.side) == (deck[24], deal.dealer % 2)


def test_the_deal_passes_to_the_next_seat_with_a_new_shuffle():
    table = counted("2H 3H 4H 5H").tick()
    assert (table.view().deal, table.view().dealer, table.view().turn) == (2, 0, 1)
    assert table.events[0].deck == chance_for(0).stream("deck", 2).shuffled(DECK)
    assert (table.view().count, table.view().tricks, table.view().trump) == (None, (), None)
    assert table.view().last_count is not None


@pytest.mark.parametrize(
    ("preset", "scoring"),
    [
        ("trinidad", {"A": 1, "6": 2, "J": 3}),
        ("tournament", {"A": 1, "6": 2, "J": 3}),
        ("tobago", {"A": 1, "2": 2, "J": 3}),
    ],
)
def test_the_dealers_side_scores_a_kick_at_once(preset, scoring):
    for rank in "23456789TJQKA":
        table, points = run_once(f"9S {rank}H", preset=preset), scoring.get(rank, 0)
        assert table.events[1] == ev.Kicked(card=f"{rank}H", side=1, points=points)
        assert table.view().scores == (0, points)


def test_every_kick_of_a_deal_scores():
    view = run_once("AS 6S JH").tick().view()
    assert (view.kicks, view.kick_points, view.scores) == (("AS", "6S", "JH"), (1, 2, 3), (0, 6))


def test_the_seat_after_the_dealer_stands_or_begs():
    table = dealt()
    assert table.status.moves == {0: (Stand(), Beg())}
    assert (table.view().proposed, table.view().trump) == ("S", None)


def test_standing_settles_trump_and_that_seat_leads():
    view = dealt().when(0, Stand()).then(ev.Stood(seat=0), ev.TrumpSettled(trump="S")).view()
    assert (view.phase, view.trump, view.turn, view.scores) == ("play", "S", 0, (0, 0))


def test_after_a_beg_the_dealer_gives_one_or_runs():
    assert dealt().when(0, Beg()).then(ev.Begged(seat=0)).status.moves == {3: (GiveOne(), Run())}


def test_giving_one_scores_for_the_beggars_side_and_settles_trump():
    table = dealt().when(0, Beg()).when(3, GiveOne())
    table.then(ev.GaveOne(seat=3, side=0), ev.TrumpSettled(trump="S"))
    assert (table.view().scores, table.view().hand_sizes) == ((1, 0), (6, 6, 6, 6))


@pytest.mark.parametrize("target", [7, 14])
def test_the_dealer_cannot_give_the_winning_point(target):
    assert GiveOne() in dealt(scores=(target - 2, target - 1), target=target).when(0, Beg()).legal(3)
    table = dealt(scores=(target - 1, 0), target=target).when(0, Beg())
    assert table.legal(3) == [Run()]
    assert "must run the pack" in table.refusal(3, GiveOne())


def test_a_house_rule_lets_the_dealer_give_the_winning_point():
    table = dealt(scores=(13, 0), give_winning_point=True).when(0, Beg()).when(3, GiveOne())
    assert table.then(ev.GaveOne(seat=3, side=0)).tick().status == Over("won", (0, 2))


def test_a_run_deals_three_more_each_and_a_new_suit_is_trump():
    begged = dealt(kicks="9S 9H").when(0, Beg())
    pack = begged.state.pack
    table = begged.when(3, Run()).then(
        ev.Ran(seat=3, cards=(pack[0:3], pack[3:6], pack[6:9], pack[9:12])),
        ev.Kicked(card="9H", side=1, points=0),
        ev.TrumpSettled(trump="H"),
    )
    assert (table.view().hand_sizes, table.view().turn) == ((9, 9, 9, 9), 0)


def test_the_same_suit_forces_a_second_run_and_nobody_discards():
    table = run_once("9S 8S 9D")
    assert (table.view().phase, table.view().trump) == ("run", None)
    view = table.tick().view()
    assert (view.phase, view.trump, view.hand_sizes) == ("play", "D", (12, 12, 12, 12))
    assert [call.call for call in view.calls] == ["beg", "run", "run"]


def test_a_third_kick_of_the_suit_runs_the_pack_out():
    table = run_once("9S 8S 7S").tick()
    assert table.status.moves == {3: (KeepPoints(), Redeal())}
    assert table.view().pack_size == 1


def test_keeping_the_points_passes_the_deal_on():
    table = run_once("AS 6S JS", scores=(2, 4)).tick().when(3, KeepPoints()).then(ev.PointsKept(seat=3))
    assert table.view().scores == (2, 10)
    assert (table.tick().view().deal, table.tick().view().dealer) == (2, 0)


def test_no_play_shifts_shared_deals():
    """These tables always beg and run, so some run the pack out."""
    packs_out = 0
    for seed in range(30):
        first_dealer, rng = chance_for(seed).stream("dealer").below(4), Random(seed)
        table = Table(GAME, GAME.initial(Seating(4, shared_deals=True), rules_for(GAME)))
        while not isinstance(table.status, Over):
            if isinstance(table.status, Pause):
                table = table.tick(seed)
            else:
                [(seat, legal)] = table.status.moves.items()
                if table.state.phase == "pack_out":
                    packs_out += 1
                    assert GAME.bots["normal"].choose(table.view(seat), legal, rng) == KeepPoints()
                    assert "no redeal" in table.refusal(seat, Redeal())
                table = table.when(seat, rng.choice(legal) if table.state.trump else legal[-1], seed)
            if isinstance(deal := table.events[0], ev.Dealt):
                assert deal.dealer == (first_dealer + deal.deal - 1) % 4
                assert deal.deck == chance_for(seed).stream("deck", deal.deal).shuffled(DECK)
    assert packs_out


def test_a_redeal_gives_up_only_this_deals_kicks_and_keeps_the_deal():
    table = run_once("AS 6S JS", scores=(2, 4)).tick().when(3, Redeal())
    assert table.then(ev.RedealCalled(seat=3, points=6)).view().scores == (2, 4)
    assert (table.tick().view().deal, table.tick().view().dealer) == (2, 3)


@pytest.mark.parametrize(
    "table",
    [
        dealt(kicks="JS", scores=(13, 11)),
        dealt(kicks="AS", scores=(0, 6), target=7),
        run_once("9S 6H", scores=(13, 12)),
        run_once("9S 6S", scores=(13, 12)),
        run_once("9S 8S AS", scores=(13, 13)).tick(),
    ],
    ids=["first", "short match", "new suit", "same suit", "third"],
)
def test_a_kick_that_reaches_the_target_wins_on_the_spot_once_it_has_been_seen(table):
    assert table.events[-1].type == "kicked"
    assert (table.view().phase, table.view().winner, table.status) == ("won", 1, Pause(3000))
    assert table.tick().then(ev.MatchWon(side=1)).status == Over("won", (1, 3))


@pytest.mark.parametrize(
    ("table", "seat", "move", "sentence"),
    [
        (dealt(), 1, Stand(), "It is not your turn."),
        (dealt(), 0, PLAYS["2H"], "You must stand or beg first."),
        (dealt().when(0, Beg()), 3, Stand(), "You must answer the beg: give one or run the pack."),
        (dealt().when(0, Stand()), 0, Beg(), "Trump is settled: you must play a card."),
        (run_once("9S 8S 7S"), 3, Run(), "Wait while the dealer runs the pack again."),
        (run_once("9S 8S 7S").tick(), 3, Run(), "The pack has run out: you must keep the points or redeal."),
    ],
)
def test_a_refused_call_says_why(table, seat, move, sentence):
    assert table.refusal(seat, move) == sentence
