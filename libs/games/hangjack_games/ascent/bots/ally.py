"""The computer ally. It chooses from its seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from hangjack_games.ascent.bots.play_value import CHAIN_BONUS, PlayEvaluator
from hangjack_games.ascent.moves import ChooseNode, EndTurn, Move, PlayCard, SkipReward, TakeCard
from hangjack_games.ascent.view import AscentView, CardFace, CombatView, MapView, Offer, RewardView
from hangjack_games.game import Bot

#: Planning tries every set of this many cards at most.
MAX_CARDS_PLANNED = 7


class Candidate(NamedTuple):
    move: PlayCard
    face: CardFace
    value: float
    #: A Chain card can wait if a teammate may yet make it live.
    can_wait: bool


@dataclass(frozen=True, slots=True)
class Ally:
    #: This share of its plays are any useful card rather than the best.
    mistake_rate: float = 0.0
    #: Its choice of rewards strays from their value by about this many points of damage.
    reward_noise: float = 0.0
    #: An ally that does not plan its whole turn takes the best card for its cost one at a time.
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
        evaluator = PlayEvaluator(view, combat, view.players[view.seat])
        candidates = _candidates(evaluator, legal)
        if not candidates:
            return EndTurn()
        if rng.random() < self.mistake_rate:
            return rng.choice(candidates).move
        if self.plans:
            return min(_best_turn(candidates, evaluator.me.energy, combat.rally), key=_playing_order).move
        return max(candidates, key=lambda candidate: candidate.value / (candidate.face.cost + 0.1)).move

    def _draft(self, view: AscentView, reward: RewardView, rng: Random) -> Move:
        appeal = {
            offer.card: _fit(view, offer) + rng.gauss(0, self.reward_noise)
            for offer in reward.offers
            if self.takes_coop or not view.categories[view.cards[offer.card].category].coop
        }
        best = max(appeal, key=appeal.__getitem__, default=None)
        return SkipReward() if best is None or appeal[best] < 0 else TakeCard(card=best)


def _candidates(evaluator: PlayEvaluator, legal: Sequence[Move]) -> list[Candidate]:
    """List each card that is worth playing, at its best target."""
    values = {(f.card, f.target): evaluator.value(f) for f in evaluator.combat.forecasts}
    aimed: dict[int, tuple[float, PlayCard]] = {}
    hand = {in_hand.id: in_hand for in_hand in evaluator.me.hand}
    for move in legal:
        if move.type == "play":
            value = values[hand[move.card].card, move.target]
            if move.card not in aimed or value > aimed[move.card][0]:
                aimed[move.card] = (value, move)
    candidates = []
    for value, move in aimed.values():
        in_hand = hand[move.card]
        lit = evaluator.lights_up(in_hand.card)
        if value + lit > 0 and not evaluator.takes_rally_from_a_person(in_hand.card):
            face = evaluator.view.cards[in_hand.card]
            candidates.append(
                Candidate(move, face, value + CHAIN_BONUS * lit, can_wait=bool(lit) and not in_hand.live)
            )
    return candidates


def _best_turn(candidates: Sequence[Candidate], energy: int, rally: int) -> Sequence[Candidate]:
    candidates = sorted(candidates, key=lambda candidate: -candidate.value / (candidate.face.cost + 0.1))[
        :MAX_CARDS_PLANNED
    ]
    turns = (
        turn
        for size in range(1, len(candidates) + 1)
        for turn in combinations(candidates, size)
        if sum([o.face.cost for o in turn]) <= energy and sum([o.face.rally_cost for o in turn]) <= rally
    )
    return max(turns, key=lambda turn: sum([candidate.value for candidate in turn]))


def _playing_order(candidate: Candidate) -> tuple[bool, float]:
    """Whatever makes later cards better goes first."""
    return not (
        candidate.can_wait or {"draw", "energy", "buff", "debuff"} & set(candidate.face.tags)
    ), -candidate.value


def _fit(view: AscentView, offer: Offer) -> float:
    """Value a card for this deck."""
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


NORMAL = Ally(mistake_rate=0.1, reward_noise=2.0)

BOTS: dict[str, Bot[AscentView, Move]] = {
    "easy": Bot(Ally(mistake_rate=0.6, reward_noise=8.0)),
    "normal": Bot(NORMAL),
    "hard": Bot(Ally(reward_noise=0.5, plans=True)),
    "solo": Bot(Ally(mistake_rate=NORMAL.mistake_rate, reward_noise=NORMAL.reward_noise, takes_coop=False)),
}


def stand_in(view: AscentView, legal: Sequence[Move], rng: Random) -> Move:
    """End the turn rather than spend an absent player's cards, but keep their deck growing."""
    return EndTurn() if view.combat else NORMAL(view, legal, rng)
