"""The course of a run: what each command leads to."""

from hangjack_games.ascent import combat
from hangjack_games.ascent import events as ev
from hangjack_games.ascent.draws import draw_map, draw_offers
from hangjack_games.ascent.moves import Move
from hangjack_games.ascent.scene import Scene
from hangjack_games.ascent.state import State
from hangjack_games.chance import Chance
from hangjack_games.game import Play, Presence, Tick

REST_HEALS_PERCENT = 30


def decide(state: State, command: Play[Move] | Tick | Presence, chance: Chance) -> list[ev.AscentEvent]:
    scene = Scene(state, chance)
    if isinstance(command, Presence):
        _note_presence(scene, command)
        return scene.events
    if isinstance(command, Tick):
        _tick(scene)
    else:
        _play(scene, command.seat, command.move)
    if scene.state.stage == "combat" and scene.state.phase in ("players", "enemies"):
        combat.settle(scene)
    return scene.events


def _picker(state: State) -> int:
    """The first person present, counting from the host. With none, the host's stand-in picks."""
    seating = state.seating
    seats = [(seating.host + step) % seating.count for step in range(seating.count)]
    return next((seat for seat in seats if seat not in state.away | seating.computers), seating.host)


def _note_presence(scene: Scene, presence: Presence) -> None:
    if presence.away == (presence.seat in scene.state.away):
        return
    scene.emit(ev.PresenceNoted(seat=presence.seat, away=presence.away))
    if scene.state.picker not in (None, _picker(scene.state)):
        scene.emit(ev.PathOpened(picker=_picker(scene.state)))


def _play(scene: Scene, seat: int, move: Move) -> None:
    if move.type == "play":
        combat.play_card(scene, seat, move)
    elif move.type == "end_turn":
        combat.end_turn(scene, seat)
    elif move.type == "choose_node":
        _enter(scene, move.node)
    else:
        scene.emit(ev.RewardChosen(seat=seat, card=move.card if move.type == "take_card" else None))


def _enter(scene: Scene, node: int) -> None:
    scene.emit(ev.NodeEntered(node=node, kind=scene.state.nodes[node].kind))
    if scene.state.node != "rest":
        combat.begin_fight(scene)
        return
    team = scene.state.fighters.values()
    scene.emit(
        ev.Rested(healed=tuple(min(f.max_hp * REST_HEALS_PERCENT // 100, f.max_hp - f.hp) for f in team))
    )


def _tick(scene: Scene) -> None:
    state = scene.state
    if not state.nodes:
        run = state.book.rules.run
        scene.emit(ev.RunBegan(nodes=draw_map(scene.chance), hp=run.hp, deck=run.deck))
    if state.stage != "combat":
        scene.emit(ev.PathOpened(picker=_picker(state)))
    elif state.phase == "players":
        combat.begin_enemy_phase(scene)
    elif state.phase == "enemies":
        if foe := next((foe for foe in state.foes if foe.due), None):
            combat.enemy_acts(scene, foe)
        else:
            combat.next_round(scene)
    elif state.phase == "lost" or state.node == "boss":
        scene.emit(ev.RunEnded(won=state.phase == "won"))
    else:
        offers = tuple(draw_offers(state, seat, scene.chance) for seat in range(len(state.players)))
        scene.emit(ev.RewardsOffered(offers=offers))
