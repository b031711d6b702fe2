"""Spades are trump."""

from random import Random

import pytest

from hangjack_games.all_fours import GAME
from hangjack_games.all_fours.bots.inference import HandSampler, shown_voids
from hangjack_games.all_fours.bots.position import Position
from hangjack_games.all_fours.bots.win_chance import WinChance
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, Run, Stand
from hangjack_games.game import Waiting
from tests.games.all_fours.deals import dealt, facing, in_play, play
from tests.games.matches import matches_of, sample

LEVELS = ["easy", "normal", "hard"]


def choices(level, table):
    seat = table.view().turn
    return {GAME.bots[level].choose(table.view(seat), table.legal(seat), Random(seed)) for seed in range(4)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("trick", "hand", "cards"),
    [
        pytest.param("4H KH 5H", "JS 2H 3S", "JS", id="saves its jack when last"),
        pytest.param("AS 4S", "JS 2S 3H", "JS", id="saves its jack under partner's ace"),
        pytest.param("QS", "JS 2S 3H", "2S", id="keeps its jack from a higher trump"),
        pytest.param("4H 5H JS", "QS 2H 3C", "QS", id="hangs a jack when last"),
        pytest.param("4H JS", "AS 2H 3C", "AS", id="hangs a jack when third"),
        pytest.param("4H JS KS", "AS 2H 3C", "AS", id="rescues partner's jack"),
        pytest.param("4H AH 5H", "TH 2H 3C", "TH", id="gives a ten to partner"),
        pytest.param("AS 4S", "TH 2H 3C", "TH", id="gives a ten to partner's ace of trumps"),
        pytest.param("4H 5H AH", "TH 2H 3C", "2H", id="keeps a ten from the opponents"),
        pytest.param("AS", "TH 2H 3C", "2H 3C", id="keeps a ten from their ace of trumps"),
    ],
)
def test_a_partner_does_not_look_foolish(level, trick, hand, cards):
    assert {move.card for move in choices(level, facing(trick, hand))} <= set(cards.split())


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_stands_on_good_trumps_and_begs_with_none(level):
    assert choices(level, dealt("AS JS 2S KS 3H 4C")) == {Stand()}
    assert choices(level, dealt("AH KH 2D AD 3C 4C")) == {Beg()}


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_gives_the_match_away_where_the_house_allows_it(level):
    hands = ("2H 3H 4H 5H 6H 7H", "2D 3D 4D 5D 6D 7D", "2C 3C 4C 5C 6C 7C", "AS KS QS JS 2S 3S")
    table = dealt(*hands, scores=(13, 10), give_winning_point=True).when(0, Beg())
    assert choices(level, table) == {Run()}


def test_hard_plays_the_race_and_stands_on_a_bare_low_that_wins_it():
    assert choices("hard", dealt("2S 3H 4H 5D 6D 7C", scores=(13, 11))) == {Stand()}


SHOWING = ("4H 2C", "KS 5H", "2D 3D", "2S 3S")


def test_a_discard_shows_a_void_an_undertrump_only_trumps_and_trumping_nothing():
    view = play(in_play(*SHOWING), "4H KS 2D 2S").view(0)
    assert shown_voids(view, "S") == [set(), set(), {"H"}, {"H", "D", "C"}]


def test_an_undertrump_shows_nothing_where_it_is_allowed():
    view = play(in_play(*SHOWING, undertrumping=True), "4H KS 2D 2S").view(0)
    assert shown_voids(view, "S")[3] == set()


def test_under_free_following_only_a_trump_lead_shows_a_void():
    table = in_play("4H 2S", "2C 3C", "2D 3S", "3H 3D", free_following=True)
    assert shown_voids(play(table, "4H 2C 2D 3H 2S 3C 3S 3D").view(0), "S") == [set(), {"S"}, set(), {"S"}]


@pytest.mark.parametrize("level", LEVELS)
def test_under_free_following_it_leaves_the_suit_to_give_or_to_save_a_ten(level):
    assert choices(level, facing("4H AH 5H", "2H TC 3C", free_following=True)) == {PLAYS["TC"]}
    assert PLAYS["TH"] not in choices(level, facing("4H 5H AH", "TH 2D 3C", free_following=True))


def test_normal_keeps_a_trump_that_could_hang_a_jack_worth_six_unless_a_ten_is_at_stake():
    assert choices("normal", facing("4H 5H AH", "KS 2H 3C")) == {PLAYS["KS"]}
    assert choices("normal", facing("4H 5H AH", "KS 2H 3C", hang_jack_points=6)) == {PLAYS["2H"]}
    assert choices("normal", facing("4H 5H TH", "KS 2H 3C", hang_jack_points=6)) == {PLAYS["KS"]}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("trick", "hand", "card"),
    [
        pytest.param("4H", "JS 2H 3C", "JS", id="saves its jack, since it plays last"),
        pytest.param("JS", "QS 2S 3C", "QS", id="hangs a jack"),
        pytest.param("4H", "TH 2H 3C", "TH", id="takes its ten home"),
        pytest.param("AH", "TH 2H 3C", "2H", id="has no partner to give a ten to"),
    ],
)
def test_all_twos_is_played_as_a_game_for_two(level, trick, hand, card):
    chosen = choices(level, facing(trick, hand, players=2))
    assert chosen == {PLAYS[card]}


@pytest.mark.parametrize("level", LEVELS)
def test_a_dealer_with_no_trump_runs_where_giving_one_needs_it(level):
    table = dealt("2H 3H 4H 5H 6H 7H", "AD KD TD TH AH TC", players=2, give_needs_trump=True)
    assert choices(level, table.when(0, Beg())) == {Run()}


@pytest.mark.parametrize("needs_trump", [True, False])
def test_giving_one_proves_a_trump_only_where_it_needs_one(needs_trump):
    table = dealt("2H 3H 4H", "2S 3D 4D", players=2, give_needs_trump=needs_trump)
    sampler, rng = HandSampler(table.when(0, Beg()).when(1, GiveOne()).view(0)), Random(0)
    guesses = [sampler.guess(rng) for _ in range(200)]
    assert all(sorted([*hands[1], *pack]) == sorted(sampler.unseen) for hands, pack in guesses)
    assert all(any(card[1] == "S" for card in hands[1]) for hands, _ in guesses) == needs_trump


def test_hard_keeps_its_ace_for_the_jack_where_hanging_it_would_win_the_race():
    position = ("4H 5H TH", "AS 2H 3C 4D")
    assert choices("hard", facing(*position, scores=(12, 7))) == {PLAYS["AS"]}
    assert choices("hard", facing(*position, scores=(12, 7), hang_jack_points=6)) == {PLAYS["2H"]}


def test_hard_risks_its_jack_for_a_ten_where_game_is_worth_two():
    position = ("TH 5H", "JS 2H 3C")
    assert choices("hard", facing(*position, scores=(11, 10))) == {PLAYS["2H"]}
    assert choices("hard", facing(*position, scores=(11, 10), game_points=2)) == {PLAYS["JS"]}


def test_guesses_use_each_unseen_card_once_and_respect_what_was_shown():
    sampler, rng = HandSampler(play(in_play(*SHOWING), "4H KS 2D 2S").view(0)), Random(0)
    for _ in range(100):
        (own, *others), pack = sampler.guess(rng)
        assert own == ("2C",)
        assert sorted([*pack, *(card for (card,) in others)]) == sorted(sampler.unseen)
        assert others[1][0][1] != "H"
        assert others[2][0][1] == "S"


@pytest.mark.parametrize("seats", [4, 2])
def test_the_searchs_own_play_and_count_agree_with_the_rules(seats):
    in_deals = [
        (match, turn) for match, turn in sample(matches_of(GAME, seats), 120) if turn.before.phase == "play"
    ]
    assert len(in_deals) > 40
    for match, turn in in_deals:
        table = match.table(turn.before)
        start = table.view(table.view().turn)
        position = Position.of(start, start.trump)
        hands = [position.masks.of(hand) for hand in table.state.hands]
        end = position.play_out(hands, position.masks.bit[turn.command.move.card])

        table = table.when(start.turn, PLAYS[turn.command.move.card])
        while not table.state.counted:
            if isinstance(table.status, Waiting):
                ((seat, legal),) = table.status.moves.items()
                table = table.when(seat, GAME.bots["normal"].choose(table.view(seat), legal, Random(0)))
            else:
                table = table.tick()

        ours, theirs = table.view().count.card_points
        assert end.lead == ours - theirs
        win_chance = WinChance(match.rules, start.dealer % 2)
        chance = win_chance.chance(table.view().scores, 1 - win_chance.dealers)
        assert win_chance.after_count(start.scores, position, hands, end) == chance
