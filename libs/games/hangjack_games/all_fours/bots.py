"""All Fours by rules of thumb. High and Low are fixed by the deal, so play is about the jack and the tens."""

from collections.abc import Sequence
from random import Random

from hangjack_games.all_fours.count import CARD_POINTS, card_points
from hangjack_games.all_fours.moves import PLAYS, Beg, GiveOne, KeepPoints, Move, Redeal, Run, Stand
from hangjack_games.all_fours.reading import shown_voids, unseen_cards
from hangjack_games.all_fours.state import side_of
from hangjack_games.all_fours.tricks import beats, winning
from hangjack_games.all_fours.view import View
from hangjack_games.cards import RANK_OF, SUIT_OF, Card, Suit

#: How much a trump promises towards High, Low and Jack. Any other rank counts 1.
TRUMP_STRENGTH = {"A": 3.0, "K": 2.0, "Q": 1.5, "J": 2.5, "2": 2.5, "3": 1.5}
STAND_STRENGTH = 3.0
GIVE_STRENGTH = 6.0
#: Card points in a trick that are worth a trump.
RICH_TRICK = 4
EASY_SLIP_CHANCE = 0.5


def easy(view: View, legal: Sequence[Move], rng: Random) -> Move:
    """Often careless, though never with the jack or a ten, which a partner would notice."""
    sound = normal(view, legal, rng)
    if rng.random() >= EASY_SLIP_CHANCE:
        return sound
    if sound.type != "play":
        return rng.choice(legal)
    if any(_precious(card, view) for card in (sound.card, *(p.card for p in view.trick))):
        return sound
    return rng.choice([move for move in legal if move.type == "play" and not _precious(move.card, view)])


def _precious(card: Card, view: View) -> bool:
    return card == f"J{view.trump}" or card[0] == "T"


def normal(view: View, legal: Sequence[Move], _rng: Random) -> Move:
    if view.trump is not None:
        return PLAYS[Thinking(view, view.trump, [m.card for m in legal if m.type == "play"]).choose()]
    if view.phase == "pack_out":
        return KeepPoints() if sum(view.kick_points) else Redeal()
    strength = sum(TRUMP_STRENGTH.get(card[0], 1) for card in view.hand if SUIT_OF[card] == view.proposed)
    if view.phase == "beg":
        return Stand() if strength >= STAND_STRENGTH else Beg()
    gives_match = view.scores[1 - side_of(view.dealer)] + 1 >= view.target
    return GiveOne() if strength >= GIVE_STRENGTH and not gives_match else Run()


class Thinking:
    """One choice of a card."""

    def __init__(self, view: View, trump: Suit, legal: Sequence[Card]) -> None:
        assert view.seat is not None
        self.seat, self.trick, self.trump, self.legal = view.seat, view.trick, trump, legal
        self.jack = f"J{trump}"
        self.unseen = unseen_cards(view)
        voids = shown_voids(view, trump)
        #: Of each opponent who is still to play to this trick.
        self.voids_behind = [voids[(view.seat + step) % 4] for step in range(1, 4 - len(view.trick), 2)]

    def choose(self) -> Card:
        if not self.trick:
            return self._lead()
        best = winning(self.trick, self.trump)
        ours = side_of(best.seat) == side_of(self.seat)
        winners = [card for card in self.legal if beats(card, best.card, self.trump)]
        sure_winners = [card for card in winners if self._holds(card)]
        safe = ours and self._holds(best.card)
        if self.jack in (self.legal if safe else sure_winners):
            return self.jack
        if safe:
            return max(self.legal, key=self._gift)
        on_table = [played.card for played in self.trick]
        if self.jack in on_table and winners:
            return (
                min(sure_winners, key=self._cost) if sure_winners else max(winners, key=RANK_OF.__getitem__)
            )
        if tens := [card for card in sure_winners if card[0] == "T"]:
            return tens[0]
        takers = [card for card in sure_winners or winners if card != self.jack and card[0] != "T"]
        if plain := [card for card in takers if card in sure_winners and SUIT_OF[card] != self.trump]:
            return max(plain, key=self._gift)
        if takers and card_points(on_table) >= RICH_TRICK and (not ours or SUIT_OF[best.card] != self.trump):
            return min(takers, key=self._cost)
        return min(self.legal, key=self._cost)

    def _lead(self) -> Card:
        for card in (self.jack, f"T{self.trump}"):
            if card in self.legal and self._holds(card):
                return card
        return min(self.legal, key=self._cost)

    def _holds(self, card: Card) -> bool:
        """Whether no opponent who plays later can beat it."""
        return not any(
            beats(other, card, self.trump) and SUIT_OF[other] not in voids
            for voids in self.voids_behind
            for other in self.unseen
        )

    def _cost(self, card: Card) -> float:
        """How much it hurts to throw this card away."""
        cost = CARD_POINTS[card] + RANK_OF[card] / 20
        if SUIT_OF[card] != self.trump:
            return cost
        if card == self.jack:
            return 100
        could_hang = RANK_OF[card] > RANK_OF[self.jack] and self.jack in self.unseen
        return cost + (9 if could_hang else 5)

    def _gift(self, card: Card) -> float:
        """How good it is to put this card on a trick of our own."""
        if card[0] == "T":
            return 10 - (SUIT_OF[card] == self.trump)
        return -self._cost(card) if SUIT_OF[card] == self.trump else CARD_POINTS[card] - RANK_OF[card] / 20
