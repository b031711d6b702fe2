"""What the enemies are about to do. Their phase is rehearsed, so that an intent shows the real damage."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hangjack_games.ascent.combat import begin_enemy_phase, enemy_acts
from hangjack_games.ascent.effects import Step
from hangjack_games.ascent.events import AscentEvent
from hangjack_games.ascent.scene import Scene
from hangjack_games.ascent.schema import Effect
from hangjack_games.ascent.state import Fighter, Foe, Player, State, is_player, seat_of
from hangjack_games.ascent.text import intent_text
from hangjack_games.ascent.view import Intent
from hangjack_games.chance import Chance

MAX_REHEARSALS_KEPT = 8

# Nobody dies in a rehearsal, so it does not depend on HP and most cards leave it valid.
_ENDLESS_HP = 10**7
# The players in a rehearsal have ended and have no cards, so nothing draws on this.
_NO_CHANCE = Chance(b"", "")


class Rehearsal(NamedTuple):
    intents: Mapping[str, Intent]
    incoming: tuple[int, ...]
    #: The statuses that the intents name.
    statuses: frozenset[str]
    #: The HP that each enemy loses before it acts.
    upkeep: Mapping[str, int]
    doomed: frozenset[str] = frozenset()


def rehearse(state: State) -> Rehearsal:
    whole = _remembered(state, frozenset())
    doomed = frozenset(who for who, lost in whole.upkeep.items() if lost >= state.fighters[who].hp)
    if not doomed:
        return whole
    rest = _remembered(state, doomed)
    return Rehearsal({**whole.intents, **rest.intents}, rest.incoming, whole.statuses, whole.upkeep, doomed)


def _remembered(state: State, without: frozenset[str]) -> Rehearsal:
    acting = state.phase == "enemies"
    fighters = tuple([(f.hp > 0, f.block * acting, f.statuses) for f in state.fighters.values()])
    key = (
        fighters,
        state.foes,
        state.phase,
        state.round,
        state.rally * state.book.enemies_read_rally,
        without,
    )
    kept = state.book.rehearsals
    if (rehearsal := kept.get(key)) is None:
        if len(kept) >= MAX_REHEARSALS_KEPT:
            kept.clear()
        rehearsal = kept[key] = _rehearsed(state, without)
    return rehearsal


def _rehearsed(state: State, without: frozenset[str]) -> Rehearsal:
    fighters = {
        who: Fighter(_ENDLESS_HP, _ENDLESS_HP, f.block * (state.phase == "enemies"), f.statuses)
        if f.hp and who not in without
        else Fighter(0, f.max_hp)
        for who, f in state.fighters.items()
    }
    scene = Scene(
        state._replace(fighters=fighters, players=(Player(ended=True),) * len(state.players)), _NO_CHANCE
    )
    if state.phase == "players":
        begin_enemy_phase(scene)
    due = [foe for foe in state.foes if foe.due and foe.id not in without]
    upkeep = {foe.id: _ENDLESS_HP - scene.state.fighters[foe.id].hp for foe in due}
    intents, statuses = {}, set()
    for foe in due:
        scene = Scene(scene.state, _NO_CHANCE)
        steps = enemy_acts(scene, foe)
        intents[foe.id] = _intent(state, foe, steps, scene.events)
        statuses |= {step.effect.status for step in steps if step.effect.status}
    seats = range(len(state.players))
    incoming = tuple(sum(sum(intent.hits[seat]) for intent in intents.values()) for seat in seats)
    return Rehearsal(intents, incoming, frozenset(statuses), upkeep)


def _intent(state: State, foe: Foe, steps: Sequence[Step], events: Sequence[AscentEvent]) -> Intent:
    hits: list[list[int]] = [[] for _ in state.players]
    for event in events:
        if event.type == "damaged" and event.status is None and is_player(event.target):
            hits[seat_of(event.target)].append(event.amount)
    effects = list({id(step.effect): _as_measured(step) for step in steps}.values())
    return Intent(
        name=state.book.rules.enemies[foe.kind].moves[foe.history[-1]].name,
        tags=state.book.tags(effects),
        text=intent_text(state.book.rules, effects),
        hits=tuple(map(tuple, hits)),
        aim=foe.aim,
    )


def _as_measured(step: Step) -> Effect:
    return (
        step.effect.model_copy(update={"amount": step.amount, "per": None})
        if step.effect.per
        else step.effect
    )
