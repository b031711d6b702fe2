"""The computer ally. It chooses from its seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from hangjack_games.ascent.judgement import CHAIN_BONUS, Judge
from hangjack_games.ascent.moves import ChooseNode, EndTurn, Move, PlayCard, SkipReward, TakeCard
from hangjack_games.ascent.view import AscentView, CardFace, CombatView, MapView, Offer, RewardView
from hangjack_games.game import Bot

#: Planning tries every set of this many cards at most.
MAX_CARDS_PLANNED = 7


class Option(NamedTuple):
    move: PlayCard
    face: CardFace
    value: float
    #: A Chain card that a teammate may yet make live.
    can_wait: bool


@dataclass(frozen=True, slots=True)
class Ally:
    #: The share of its plays that are any useful card rather than the best.
    slips: float = 0.0
    #: How far, in points of damage, its taste in rewards strays from their worth.
    whim: float = 0.0
    #: Whether it plans its whole turn, or takes the best card for its cost one at a time.
    plans: bool = False
    takes_coop: bool = True

    def __call__(self, view: AscentView, legal: Sequence[Move], rng: Random) -> Move:
        if len(legal) == 1:
            return legal[0]
        if view.combat:
            return self._fight(view, view.combat, legal, rng)
        if view.reward:
            return self._draft(view, view.reward, rng)
        assert view.map
        return _route(view, view.map, rng)

    def _fight(self, view: AscentView, combat: CombatView, legal: Sequence[Move], rng: Random) -> Move:
        assert view.seat is not None
        judge = Judge(view, combat, view.players[view.seat])
        options = _options(judge, legal)
        if not options:
            return EndTurn()
        if rng.random() < self.slips:
            return rng.choice(options).move
        if self.plans:
            return min(_best_turn(options, judge.me.energy, combat.rally), key=_playing_order).move
        return max(options, key=lambda option: option.value / (option.face.cost + 0.1)).move

    def _draft(self, view: AscentView, reward: RewardView, rng: Random) -> Move:
        appeal = {
            offer.card: _fit(view, offer) + rng.gauss(0, self.whim)
            for offer in reward.offers
            if self.takes_coop or not view.categories[view.cards[offer.card].category].coop
        }
        best = max(appeal, key=appeal.__getitem__, default=None)
        return SkipReward() if best is None or appeal[best] < 0 else TakeCard(card=best)


def _options(judge: Judge, legal: Sequence[Move]) -> list[Option]:
    """Each card worth playing, at its best target."""
    values = {(f.card, f.target): judge.value(f) for f in judge.combat.forecasts}
    aimed: dict[int, tuple[float, PlayCard]] = {}
    hand = {held.id: held for held in judge.me.hand}
    for move in legal:
        if move.type == "play":
            value = values[hand[move.card].card, move.target]
            if move.card not in aimed or value > aimed[move.card][0]:
                aimed[move.card] = (value, move)
    options = []
    for value, move in aimed.values():
        held = hand[move.card]
        lit = judge.lights_up(held.card)
        if value + lit > 0 and not judge.takes_rally_from_a_person(held.card):
            face = judge.view.cards[held.card]
            options.append(
                Option(move, face, value + CHAIN_BONUS * lit, can_wait=bool(lit) and not held.live)
            )
    return options


def _best_turn(options: Sequence[Option], energy: int, rally: int) -> Sequence[Option]:
    options = sorted(options, key=lambda option: -option.value / (option.face.cost + 0.1))[:MAX_CARDS_PLANNED]
    turns = (
        turn
        for size in range(1, len(options) + 1)
        for turn in combinations(options, size)
        if sum([o.face.cost for o in turn]) <= energy and sum([o.face.rally_cost for o in turn]) <= rally
    )
    return max(turns, key=lambda turn: sum([option.value for option in turn]))


def _playing_order(option: Option) -> tuple[bool, float]:
    """First whatever makes later cards better."""
    return not (
        option.can_wait or {"draw", "energy", "buff", "debuff"} & set(option.face.tags)
    ), -option.value


def _fit(view: AscentView, offer: Offer) -> float:
    """A card's worth in this deck."""
    face, deck = view.cards[offer.card], [view.cards[card] for card in view.deck]
    fit = offer.worth - 1.0 * view.deck.count(offer.card)
    if face.rally_cost:
        fit += (
            1.5 * sum("rally" in other.tags for other in deck)
            - 2.5 * sum(o.rally_cost > 0 for o in deck)
            - 1.5
        )
    if "rally" in face.tags:
        fit += 1.5 * sum(other.rally_cost > 0 for other in deck) - 1
    if face.cost > 1:
        fit -= sum(other.cost > 1 for other in deck)
    if face.tags[0] in ("attack", "block"):
        fit += 10 * (0.5 - sum(face.tags[0] == other.tags[0] for other in deck) / len(deck))
    return fit


def _route(view: AscentView, trail: MapView, rng: Random) -> Move:
    health = sum(player.hp for player in view.players) / sum(player.max_hp for player in view.players)
    appeal = {"combat": 0.0, "boss": 0.0, "elite": health - 0.8, "rest": 0.7 - health}
    return ChooseNode(
        node=max(trail.choices, key=lambda node: (appeal[trail.nodes[node].kind], rng.random()))
    )


NORMAL = Ally(slips=0.1, whim=2.0)

BOTS: dict[str, Bot[AscentView, Move]] = {
    "easy": Bot(Ally(slips=0.6, whim=8.0)),
    "normal": Bot(NORMAL),
    "hard": Bot(Ally(whim=0.5, plans=True)),
    "solo": Bot(Ally(slips=NORMAL.slips, whim=NORMAL.whim, takes_coop=False)),
}


def stand_in(view: AscentView, legal: Sequence[Move], rng: Random) -> Move:
    """Ends the turn rather than spend an absent player's cards, but keeps their deck growing."""
    return EndTurn() if view.combat else NORMAL(view, legal, rng)
