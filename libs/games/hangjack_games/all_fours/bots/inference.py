"""What a seat can work out about the cards that it has not seen."""

from collections.abc import Iterator, Sequence
from random import Random

from hangjack_games.all_fours.bots.heuristics import STAND_STRENGTH, strength
from hangjack_games.all_fours.tricks import undertrumps
from hangjack_games.all_fours.view import Call, Played, View
from hangjack_games.cards import DECK, SUIT_OF, SUITS, Card, Suit

#: A call is only a hint, as people bluff and misjudge: the last try stands whether it fits or not.
TRIES_TO_FIT_CALLS = 4


def tricks_so_far(view: View) -> Iterator[tuple[Played, ...]]:
    yield from (trick.plays for trick in view.tricks)
    yield view.trick


def unseen_cards(view: View) -> list[Card]:
    """These cards are in the other hands or, more likely, still in the pack."""
    seen = {*view.hand, *view.kicks, *(played.card for trick in tricks_so_far(view) for played in trick)}
    return [card for card in DECK if card not in seen]


def shown_voids(view: View, trump: Suit) -> list[set[Suit]]:
    """Return the suits that each seat's plays prove it lacks.

    Trumping a plain lead proves nothing, and under free following nor does discarding on one.
    """
    voids: list[set[Suit]] = [set() for _ in view.hand_sizes]
    for trick in tricks_so_far(view):
        for place, played in enumerate(trick[1:], start=1):
            led = SUIT_OF[trick[0].card]
            if SUIT_OF[played.card] not in (led, trump):
                if led == trump or not view.rules.free_following:
                    voids[played.seat].add(led)
            elif not view.rules.undertrumping and undertrumps(played.card, trick[:place], trump):
                voids[played.seat].update(suit for suit in SUITS if suit != trump)
    return voids


class HandSampler:
    """Deals the unseen cards in ways that fit the play and, more loosely, the calls."""

    def __init__(self, view: View) -> None:
        self.view, self.unseen = view, unseen_cards(view)
        seats = range(len(view.hand_sizes))
        self.voids = shown_voids(view, view.trump) if view.trump else [set() for _ in seats]
        # The seat that can hold the fewest suits draws first, while there are still cards for it.
        self.others = sorted((s for s in seats if s != view.seat), key=lambda s: -len(self.voids[s]))
        plays = [played for trick in tricks_so_far(view) for played in trick]
        self.played = [[played.card for played in plays if played.seat == seat] for seat in seats]
        # After a run, the calls were about a suit that is no longer trump.
        self.calls = [call for call in view.calls if call.seat != view.seat] if len(view.kicks) == 1 else []
        #: Giving one proved that the dealer held a trump, and none has come from that hand yet.
        self.dealer_holds_trump = (
            view.rules.give_needs_trump
            and any(call.call == "give_one" for call in self.calls)
            and not self._trumps_in(self.played[view.dealer])
        )

    def guess(self, rng: Random) -> tuple[list[Sequence[Card]], list[Card]]:
        """Return every seat's hand, and the pack."""
        for _ in range(TRIES_TO_FIT_CALLS):
            hands, pack = self._deal(rng)
            if all(self._fits(call, hands[call.seat]) for call in self.calls):
                break
        dealer = self.view.dealer
        if (
            self.dealer_holds_trump
            and not self._trumps_in(hands[dealer])
            and (spare := self._trumps_in(pack))
        ):
            trump, (dropped, *kept) = rng.choice(spare), hands[dealer]
            hands[dealer], pack[pack.index(trump)] = [trump, *kept], dropped
        return hands, pack

    def _trumps_in(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if SUIT_OF[card] == self.view.trump]

    def _deal(self, rng: Random) -> tuple[list[Sequence[Card]], list[Card]]:
        hands: list[Sequence[Card]] = [self.view.hand] * len(self.voids)
        pack, shuffle = self.unseen, True
        for seat in self.others:
            if shuffle:
                pack = sorted(pack, key=lambda _: rng.random())
            if voids := self.voids[seat]:
                pack.sort(key=lambda card: SUIT_OF[card] in voids)
            size, shuffle = self.view.hand_sizes[seat], bool(voids)
            hands[seat], pack = pack[:size], pack[size:]
        return hands, pack

    def _fits(self, call: Call, hand: Sequence[Card]) -> bool:
        trumps = strength([*hand, *self.played[call.seat]], SUIT_OF[self.view.kicks[0]])
        return trumps < STAND_STRENGTH if call.call == "beg" else trumps >= STAND_STRENGTH
