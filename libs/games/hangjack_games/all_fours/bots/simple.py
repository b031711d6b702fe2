"""The All Fours players that do not search."""

from collections.abc import Sequence
from random import Random

from hangjack_games.all_fours.bots.heuristics import GIVE_STRENGTH, STAND_STRENGTH, strength
from hangjack_games.all_fours.bots.position import Position
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, KeepPoints, Move, Redeal, Run, Stand
from hangjack_games.all_fours.state import side_of
from hangjack_games.all_fours.view import View
from hangjack_games.cards import Card

EASY_SLIP_CHANCE = 0.6


def normal(view: View, legal: Sequence[Move], _rng: Random) -> Move:
    if view.trump is not None:
        position = Position.of(view, view.trump)
        masks, cards = position.masks, (move.card for move in legal if move.type == "play")
        return PLAYS[masks.card[position.heuristic_card(masks.of(view.hand), masks.of(cards))]]
    if view.phase == "pack_out":
        return Redeal() if Redeal() in legal and not sum(view.kick_points) else KeepPoints()
    assert view.proposed is not None
    trumps = strength(view.hand, view.proposed)
    if view.phase == "beg":
        return Stand() if trumps >= STAND_STRENGTH else Beg()
    return GiveOne() if trumps >= GIVE_STRENGTH and not _giving_loses(view) else Run()


def easy(view: View, legal: Sequence[Move], rng: Random) -> Move:
    """It is often careless, but never with the jack, a ten or the match: no partner would forgive that."""
    sound = normal(view, legal, rng)
    if rng.random() >= EASY_SLIP_CHANCE:
        return sound
    if sound.type != "play":
        return sound if view.phase == "answer" and _giving_loses(view) else rng.choice(legal)

    def precious(card: Card) -> bool:
        return card == f"J{view.trump}" or card[0] == "T"

    if precious(sound.card) or any(precious(played.card) for played in view.trick):
        return sound
    return rng.choice([move for move in legal if move.type == "play" and not precious(move.card)])


def _giving_loses(view: View) -> bool:
    return view.scores[1 - side_of(view.dealer)] + 1 >= view.target
