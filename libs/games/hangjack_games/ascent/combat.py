"""The course of a fight."""

from hangjack_games.ascent import events as ev
from hangjack_games.ascent.draws import draw_enemies, draw_intent
from hangjack_games.ascent.effects import Origin, Step, plan
from hangjack_games.ascent.moves import PlayCard
from hangjack_games.ascent.scene import Scene
from hangjack_games.ascent.state import Foe, player_id, seat_of

ENERGY_PER_TURN = 3
CARDS_PER_TURN = 5
#: A fight that neither side can win would otherwise hold its room for ever.
MAX_ROUNDS = 50


def begin_fight(scene: Scene) -> None:
    scene.emit(ev.FightBegan(enemies=draw_enemies(scene.state, scene.chance)))
    for foe in scene.state.foes:
        for status, amount in sorted(scene.state.book.rules.enemies[foe.kind].statuses.items()):
            scene.add_status(foe.id, foe.id, status, amount)
    _begin_round(scene)


def play_card(scene: Scene, seat: int, move: PlayCard) -> None:
    state = scene.state
    key = next(held.card for held in state.players[seat].hand if held.id == move.card)
    card, origin = state.book.rules.cards[key], Origin(player_id(seat), move.target)
    steps = plan(state, origin, state.book.effects[key])
    scene.emit(
        ev.CardPlayed(
            seat=seat,
            id=move.card,
            card=key,
            category=card.category,
            target=move.target,
            energy=card.cost,
            rally=card.rally_cost,
            exhausted=card.exhaust,
            chained=any(map(builds_on_a_teammate, steps)),
        )
    )
    scene.carry_out(origin, steps)
    scene.fire(origin.actor, "card_played", amount=card.cost)


def builds_on_a_teammate(step: Step) -> bool:
    effect = step.effect
    measure = effect.per if step.amount > effect.amount else None
    return any(name and name.startswith("ally_played:") for name in (effect.when, measure))


def end_turn(scene: Scene, seat: int) -> None:
    scene.emit(ev.TurnEnded(seat=seat))
    scene.fire(player_id(seat), "turn_end")


def begin_enemy_phase(scene: Scene) -> None:
    scene.emit(ev.EnemyPhaseBegan())
    for who in scene.state.living(players=False):
        _begin_turn(scene, who)


def enemy_acts(scene: Scene, foe: Foe) -> list[Step]:
    move = scene.state.book.rules.enemies[foe.kind].moves[foe.history[-1]]
    origin = Origin(foe.id, foe.aim)
    steps = plan(scene.state, origin, move.effects)
    scene.emit(ev.EnemyActed(enemy=foe.id, name=move.name))
    scene.carry_out(origin, steps)
    scene.fire(foe.id, "turn_end")
    return steps


def next_round(scene: Scene) -> None:
    statuses = scene.state.book.rules.statuses
    for who, fighter in scene.state.fighters.items():
        for stack in fighter.statuses:
            lasts = statuses[stack.status].lasts
            if lasts in ("rounds", "this_round"):
                scene.wear_off(who, stack, 0 if stack.fresh else 1 if lasts == "rounds" else stack.amount)
    if scene.state.round < MAX_ROUNDS:
        _begin_round(scene)
        return
    for who in scene.state.living(players=True):
        if hp := scene.state.fighters[who].hp:
            scene.hurt(None, who, hp, 0, None)


def settle(scene: Scene) -> None:
    """End the fight if either side is gone."""
    if not scene.state.living(players=False):
        scene.emit(ev.FightEnded(won=True))
        for who in map(player_id, range(len(scene.state.players))):
            if not scene.alive(who):
                scene.emit(ev.Healed(source=None, target=who, amount=1))
    elif not scene.state.living(players=True):
        scene.emit(ev.FightEnded(won=False))


def _begin_round(scene: Scene) -> None:
    before = scene.state
    for foe in before.foes:
        if scene.alive(foe.id):
            scene.emit(draw_intent(before, foe, scene.chance))
    energy = tuple(
        ENERGY_PER_TURN + player.next_energy if scene.alive(player_id(seat)) else 0
        for seat, player in enumerate(before.players)
    )
    scene.emit(ev.RoundBegan(round=before.round + 1, energy=energy))
    for who in before.living(players=True):
        _begin_turn(scene, who)
        if scene.alive(who):
            scene.draw(seat_of(who), CARDS_PER_TURN + before.players[seat_of(who)].next_cards)


def _begin_turn(scene: Scene, who: str) -> None:
    scene.fire(who, "turn_start")
    for stack in scene.state.fighters[who].statuses:
        if scene.state.book.rules.statuses[stack.status].lasts == "turns":
            scene.wear_off(who, stack, 1)
