import pytest

from hangjack_games.ascent import GAME
from hangjack_games.ascent import events as ev
from hangjack_games.ascent.combat import MAX_ROUNDS
from hangjack_games.ascent.moves import EndTurn, PlayCard
from hangjack_games.game import Over, Pause
from tests.games.ascent.fights import (
    all_end,
    enemy,
    fallen,
    fight,
    fighter,
    having,
    move,
    next_turn,
    play,
    statuses,
    wounded,
)


def test_a_card_costs_its_energy_and_resolves_at_once():
    table = play(fight("hit", "hit"), 0, "hit", "e1").then(
        ev.CardPlayed(
            seat=0,
            id=1,
            card="hit",
            category="solo",
            target="e1",
            energy=1,
            rally=0,
            exhausted=False,
            chained=False,
        ),
        ev.Damaged(source="p0", target="e1", amount=9, blocked=0, lost=9, status=None),
    )
    assert (fighter(table, "p0").energy, fighter(table, "p0").hand, fighter(table, "e1").hp) == (2, (), 31)


def test_two_plays_from_the_same_frame_both_count_within_one_wait():
    start = fight("hit", "hit")
    first, second = move(start, 0, "hit", "e1"), move(start, 1, "hit", "e1")
    table = start.when(0, first).when(1, second).when(0, EndTurn())
    assert fighter(table, "e1").hp == 22
    assert (table.status.number, list(table.status.moves)) == (start.status.number, [1])
    assert next_turn(table).status.number > start.status.number


def test_a_card_aimed_at_an_enemy_that_a_teammate_just_killed_is_refused():
    start = fight("smite", "hit", enemies="brute brute")
    table = play(start, 0, "smite", "e1")
    assert table.refusal(1, move(start, 1, "hit", "e1")) == "That enemy is already dead. You keep the card."
    assert fighter(play(table, 1, "hit", "e2"), "e2").hp == 31


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        (PlayCard(card=99, target="e1"), "That card is not in your hand."),
        (PlayCard(card=1), "Aim Hit at an enemy."),
        (PlayCard(card=1, target="p1"), "Aim Hit at an enemy."),
        (PlayCard(card=1, target="px"), "Aim Hit at an enemy."),
        (PlayCard(card=2, target="e1"), "Wall takes no target."),
        (PlayCard(card=3, target="p0"), "Aim Shield at an ally."),
    ],
)
def test_a_badly_aimed_card_is_refused_with_the_reason(refused, reason):
    assert fight("hit wall shield", "hit").refusal(0, refused) == reason


def test_a_card_needs_its_energy():
    table = fight("hit hit hit hit", "hit")
    for _ in range(3):
        table = play(table, 0, "hit", "e1")
    assert table.refusal(0, move(table, 0, "hit", "e1")) == "Hit costs 1 energy, and you have 0."


@pytest.mark.parametrize(
    ("given", "damage"),
    [
        ([having("p0", "strength", 2)], 11),
        ([having("p0", "weak", 3)], 6),
        ([having("e1", "vulnerable", 3)], 13),
        ([having("p0", "weak", 1), having("e1", "vulnerable", 1)], 10),
        ([having("p0", "weak", 1), having("p0", "strength", 4), having("e1", "vulnerable", 1)], 14),
    ],
)
def test_damage_is_base_plus_strength_scaled_and_rounded_down_once(given, damage):
    table = fight("hit", "hit").after(*given)
    assert table.view(0).combat.forecasts[0].changes == {"e1": {"damage": damage}}
    assert fighter(play(table, 0, "hit", "e1"), "e1").hp == 40 - damage


def test_strength_counts_on_each_hit():
    table = play(fight("flurry", "hit").after(having("p0", "strength", 2)), 0, "flurry", "e1")
    assert fighter(table, "e1").hp == 28


def test_thorns_answer_each_hit_and_stop_an_attacker_that_they_kill():
    table = fight("flurry", "hit").after(
        having("e1", "thorns", 2), having("e1", "strength", 5), wounded("p0", 57)
    )
    table = play(table, 0, "flurry", "e1")
    assert (fighter(table, "p0").hp, fighter(table, "e1").hp, list(table.status.moves)) == (0, 36, [1])


def test_an_attack_hits_every_player_and_block_absorbs_it_first():
    table = all_end(play(fight("wall", "hit"), 0, "wall")).tick().tick()
    table.then(
        ev.EnemyActed(enemy="e1", name="Move"),
        ev.Damaged(source="e1", target="p0", amount=9, blocked=7, lost=2, status=None),
        ev.Damaged(source="e1", target="p1", amount=9, blocked=0, lost=9, status=None),
    )


def test_block_lapses_at_the_start_of_its_owners_turn():
    table = next_turn(play(fight("wall", "hit", enemies="post"), 0, "wall"))
    assert (fighter(table, "p0").block, fighter(table, "e1").block) == (0, 5)
    assert fighter(all_end(table).tick(), "e1").block == 0


def test_enemies_act_one_at_a_time_with_a_pause_between():
    table, actors = all_end(fight("hit", "hit", enemies="brute post brute")), []
    while isinstance(table.status, Pause):
        assert table.status.ms > 0
        table = table.tick()
        actors.append([event.enemy for event in table.events if isinstance(event, ev.EnemyActed)])
    assert actors == [[], ["e1"], ["e2"], ["e3"], []]


def test_a_debuff_from_an_enemy_does_not_tick_down_in_the_round_that_it_came():
    extra = enemy(
        "hexer", '{ do = "status", status = "weak", amount = 1, to = "foes" }', '{ do = "block", amount = 1 }'
    )
    table = next_turn(
        fight("hit", "hit", enemies="hexer", extra=extra).after(having("e1", "vulnerable", 2, "p0"))
    )
    assert (statuses(table, "p0"), statuses(table, "e1")) == ({"weak": 1}, {"vulnerable": 1})
    table = next_turn(table)
    assert (statuses(table, "p0"), statuses(table, "e1")) == ({}, {})


def test_poison_ignores_block_and_then_falls_by_one():
    start = fight("wall", "hit", enemies="post").after(
        having("p0", "poison", 3), having("e1", "poison", 1, "p1")
    )
    table = next_turn(play(start, 0, "wall"))
    assert (fighter(table, "p0").hp, statuses(table, "p0")) == (57, {"poison": 2})
    assert (fighter(table, "e1").hp, statuses(table, "e1")) == (39, {})
    assert table.counters[1]["damage"] == 1


def test_an_enemy_that_poison_kills_does_not_act_and_is_shown_as_doomed():
    start = fight("hit", "hit", enemies="hexer brute").after(having("e1", "poison", 40, "p0"))
    assert [fighter(start, who).doomed for who in ("e1", "e2")] == [True, False]
    assert fighter(start, "p0").incoming == 9
    table = next_turn(start)
    assert (fighter(table, "e1").hp, fighter(table, "p0").hp) == (0, 51)


def test_an_intent_shows_each_players_real_damage_counting_what_earlier_enemies_do():
    table = fight("hit", "hit").after(having("p1", "vulnerable", 1), having("e1", "strength", 1))
    assert fighter(table, "e1").intent.hits == ((10,), (15,))
    table = fight("hit", "hit", enemies="brute hexer brute")
    assert [fighter(table, who).intent.hits for who in ("e1", "e2", "e3")] == [
        ((9,), (9,)),
        ((), ()),
        ((13,), (13,)),
    ]
    assert fighter(next_turn(table), "p0").hp == 60 - fighter(table, "p0").incoming == 38


def test_an_aimed_attack_hits_only_the_player_that_it_showed():
    extra = enemy(
        "sniper",
        '{ do = "block", amount = 1 }',
        '{ name = "Snipe", aim = "weakest", effects = [{ do = "damage", amount = 8, to = "foe" }] }',
    )
    table = next_turn(fight("hit", "hit", "hit", enemies="sniper", extra=extra).after(wounded("p1", 5)))
    assert (fighter(table, "e1").intent.aim, fighter(table, "e1").intent.hits) == ("p1", ((), (8,), ()))
    table = next_turn(table.after(wounded("p0", 20)))
    assert [player.hp for player in table.view(0).players] == [40, 47, 60]


def test_an_enemy_cycles_its_moves_and_breaks_off_once_when_wounded():
    named = '{{ name = "{}", {} effects = [{{ do = "block", amount = 1 }}] }}'.format
    extra = enemy("moody", named("A", ""), named("Rage", "once = true, wounded = true,"), named("B", ""))
    table, shown = fight("hit", "hit", enemies="moody", extra=extra), []
    for turn in range(6):
        shown.append(fighter(table, "e1").intent.name)
        table = next_turn(table.after(wounded("e1", 20)) if turn == 2 else table)
    assert shown == ["A", "B", "A", "Rage", "B", "A"]


def test_each_turn_brings_three_energy_and_five_cards_reshuffling_the_discards():
    table = next_turn(play(fight("hit flurry once", "hit"), 0, "once"))
    assert (fighter(table, "p0").energy, [in_hand.card for in_hand in fighter(table, "p0").hand]) == (
        3,
        ["wall"] * 5,
    )
    assert table.view(0).combat.piles.model_dump() == {
        "draw": (),
        "discard": ("flurry", "hit"),
        "exhausted": ("once",),
    }
    later = next_turn(table)
    piles, hand = later.view(0).combat.piles, fighter(later, "p0").hand
    assert (len(hand), len(piles.draw), piles.discard, piles.exhausted) == (5, 2, (), ("once",))
    assert [in_hand.id for in_hand in hand] == [9, 10, 11, 12, 13]


def test_a_hand_holds_ten_and_a_card_cannot_draw_itself():
    assert len(fighter(play(fight("peek" + " hit" * 7, "hit"), 0, "peek"), "p0").hand) == 10
    assert [in_hand.card for in_hand in fighter(play(fight("peek", "hit"), 0, "peek"), "p0").hand] == [
        "wall"
    ] * 5


def test_the_fallen_sit_out_and_return_with_one_hp_when_the_fight_is_won():
    table = next_turn(fight("hit", "smite").after(wounded("p0", 55)))
    assert list(table.status.moves) == [1]
    assert table.refusal(0, EndTurn()) == "You have fallen. You return if your team wins this fight."
    table = next_turn(table.after(having("e1", "poison", 40)))
    assert [player.hp for player in table.view(0).players] == [1, 51]
    assert sorted(table.status.moves) == [0, 1]


def test_the_run_is_lost_when_every_player_is_dead():
    table = next_turn(fight("hit", "hit").after(wounded("p0", 55), wounded("p1", 51)))
    assert (table.status, table.view(0).stage) == (Over("lost"), "defeat")


@pytest.mark.parametrize(("given", "whole"), [([], 1), ([fallen("p1")], 0)])
def test_the_run_is_won_when_the_boss_dies(given, whole):
    table = play(fight("smite", "hit", kind="boss").after(*given), 0, "smite", "e1")
    assert table.status.ms > 0
    table = table.tick()
    assert table.status == Over("won", (0, 1))
    assert [(each.damage, each.kills) for each in table.view(None).contributions] == [(40, 1), (0, 0)]
    assert [(c["boss_beaten"], c["boss_beaten_nobody_fallen"]) for c in table.counters] == [(1, whole)] * 2


def test_a_fight_that_neither_side_can_win_ends_in_defeat():
    table = fight("hit", "hit", enemies="post").after(ev.RoundBegan(round=MAX_ROUNDS - 1, energy=[3, 3]))
    table = next_turn(table)
    assert table.view(0).combat.round == MAX_ROUNDS
    assert next_turn(table).status == Over("lost")


def test_a_disconnected_players_stand_in_only_ends_the_turn():
    table = fight("smite", "hit")
    assert (GAME.away_seconds, GAME.stand_in(table.view(0), table.legal(0), None)) == (30, EndTurn())


def test_teammates_see_each_others_hands_and_spectators_only_their_size():
    table = fight("hit wall", "smite")
    assert [in_hand.card for in_hand in table.view(0).players[1].hand] == ["smite"]
    watched = table.view(None)
    assert [(player.hand, player.hand_count) for player in watched.players] == [((), 2), ((), 1)]
    assert watched.cards == {}
