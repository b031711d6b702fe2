"""All Fours by rules of thumb. High and Low are fixed by the deal, so play is about the jack and the tens."""

from collections.abc import Iterable

from hangjack_games.all_fours.bots.masks import Masks, cheapest, costliest
from hangjack_games.all_fours.options import Rules
from hangjack_games.cards import SUIT_OF, Card, Suit

#: A trump's strength is its promise of High, Low and Jack. Any other rank counts 1.
TRUMP_STRENGTH = {"A": 3.0, "K": 2.0, "Q": 1.5, "J": 2.5, "2": 2.5, "3": 1.5}
STAND_STRENGTH = 3.0
GIVE_STRENGTH = 6.0
#: By the number of seats, a trick with this many card points is worth a trump.
RICH_TRICK = {4: 4, 2: 2}
#: A trump that is kept to hang the jack goes only for this many card points.
TEN = 10


def strength(hand: Iterable[Card], trump: Suit) -> float:
    return sum(TRUMP_STRENGTH.get(card[0], 1) for card in hand if SUIT_OF[card] == trump)


def kept_to_hang(masks: Masks, rules: Rules, seats: int) -> int:
    """Return the trumps to hold back while the jack is unseen. One opponent holds it too seldom for that."""
    return masks.beaters[masks.jack] if rules.hang_jack_points > 3 and seats > 2 else 0


def lead(masks: Masks, hand: int, danger: int) -> int:
    """`danger` is every card that an opponent still to play might hold."""
    for card in (hand & masks.jack, hand & masks.tens & masks.trumps):
        if card and not masks.beaters[card] & danger:
            return card
    return cheapest(hand)


def follow(
    masks: Masks,
    legal: int,
    danger: int,
    table: int,
    points: int,
    best: int,
    ours: bool,
    rich: int,
    kept: int,
) -> int:
    """`table` holds the trick so far, worth `points`. Its `best` card is `ours` or the opponents'.

    A trick is worth a trump from `rich` points, and one of the `kept` trumps from ten.
    """
    beaters, jack = masks.beaters, masks.jack
    if ours and not beaters[best] & danger:
        if gifts := legal & jack or legal & masks.tens:
            return cheapest(gifts)
        return costliest(legal & masks.plain_courts or cheapest(legal))
    winners = legal & beaters[best]
    if not winners:
        return cheapest(legal)
    sure, untried = winners, winners if danger else 0
    while untried:
        card = untried & -untried
        untried ^= card
        if beaters[card] & danger:
            sure ^= card
    if sure & jack:
        return jack
    if table & jack:
        return cheapest(sure) or costliest(winners)
    if sure & masks.tens:
        return cheapest(sure & masks.tens)
    if plain := sure & ~masks.trumps:
        return costliest(plain & masks.plain_courts or cheapest(plain))
    takers = (sure or winners) & ~(jack | masks.tens)
    if kept and points < TEN:
        takers &= ~kept
    if takers and points >= rich and not (ours and best & masks.trumps):
        return cheapest(takers)
    return cheapest(legal)
