"""Sets of cards as bits of one integer, which lets a search play thousands of tricks for one move."""

from collections.abc import Iterable
from functools import cache

from hangjack_games.all_fours.count import CARD_POINTS
from hangjack_games.all_fours.tricks import beats
from hangjack_games.cards import DECK, RANK_OF, SUIT_OF, SUITS, Card, Suit

#: Losing a trump costs this much over its card points. Those above the jack can hang it.
TRUMP_COST = {"J": 100, "Q": 9, "K": 9, "A": 9}
SMALL_TRUMP_COST = 5


class Masks:
    """The pack under one trump. Bits rise with the cost of losing a card, so the lowest is the cheapest."""

    def __init__(self, trump: Suit) -> None:
        def cost(card: Card) -> tuple[int, int]:
            extra = TRUMP_COST.get(card[0], SMALL_TRUMP_COST) if SUIT_OF[card] == trump else 0
            return CARD_POINTS[card] + extra, RANK_OF[card]

        self.bit = {card: 1 << place for place, card in enumerate(sorted(DECK, key=cost))}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.suits = {suit: self.of(card for card in DECK if SUIT_OF[card] == suit) for suit in SUITS}
        self.suit_of = {bit: self.suits[SUIT_OF[card]] for card, bit in self.bit.items()}
        self.points = {bit: CARD_POINTS[card] for card, bit in self.bit.items()}
        self.beaters = {
            bit: self.of(other for other in DECK if beats(other, card, trump))
            for card, bit in self.bit.items()
        }
        self.trumps = self.suits[trump]
        self.trumps_by_rank = tuple(self.bit[card] for card in DECK if SUIT_OF[card] == trump)
        self.jack = self.bit[f"J{trump}"]
        self.tens = self.of(card for card in DECK if card[0] == "T")
        self.plain_courts = self.of(card for card in DECK if card[0] in "JQKA") & ~self.trumps

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))


@cache
def masks_for(trump: Suit) -> Masks:
    return Masks(trump)


def cheapest(cards: int) -> int:
    return cards & -cards


def costliest(cards: int) -> int:
    return 1 << cards.bit_length() - 1
