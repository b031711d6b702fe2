"""What a seat is told: its view, its notices and why a move is refused."""

from typing import assert_never

from hangjack_events.model import Model
from hangjack_games.all_fours.count import lift_of
from hangjack_games.all_fours.events import AllFoursEvent
from hangjack_games.all_fours.moves import Move
from hangjack_games.all_fours.state import State
from hangjack_games.all_fours.tricks import undertrumps, winning
from hangjack_games.all_fours.view import CardsDealt, PackRun, Phase, View
from hangjack_games.cards import SUIT_NAMES, SUIT_OF, Card, Suit, name_of
from hangjack_games.game import Seat

RESTING: dict[Phase, str] = {
    "deal": "Wait for the cards to be dealt.",
    "run": "Wait while the dealer runs the pack again.",
    "trick": "Wait for the trick to be lifted.",
    "count": "Wait for the count to finish.",
    "won": "The match is over.",
    "over": "The match is over.",
}


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        rules=state.rules,
        phase=state.phase,
        turn=state.turn,
        deal=state.deal,
        dealer=state.dealer,
        hand=state.hands[seat] if seat is not None and state.may_look(seat) else (),
        hand_sizes=tuple(map(len, state.hands)),
        pack_size=len(state.pack),
        kicks=state.kicks,
        kick_points=state.kick_points,
        calls=state.calls,
        proposed=SUIT_OF[state.kicks[0]] if state.kicks and state.trump is None else None,
        trump=state.trump,
        trick=state.trick,
        trick_winner=state.trick_winner,
        last_trick=state.tricks[-1] if state.tricks else None,
        tricks=state.tricks,
        lifts=(lift_of(state.tricks, 0), lift_of(state.tricks, 1)),
        jack_hung_by=state.jack_hung_by,
        count=state.last_count if state.counted else None,
        last_count=state.last_count,
        scores=state.scores,
        target=state.rules.target,
        winner=state.winner,
    )


def redact(event: AllFoursEvent, _seat: Seat | None) -> Model:
    """No notice holds a hidden card: a seat learns its own from the view, once it may look."""
    match event.type:
        case "dealt":
            return CardsDealt(deal=event.deal, dealer=event.dealer, each=len(event.hands[0]))
        case "ran":
            return PackRun(seat=event.seat, each=len(event.cards[0]))
        case "kicked" | "stood" | "begged" | "gave_one" | "points_kept" | "redeal_called" | "trump_settled":
            return event
        case "card_played" | "trick_won" | "jack_hung" | "trick_lifted" | "deal_counted" | "match_won":
            return event
        case _:
            assert_never(event)


def explain(state: State, seat: Seat, move: Move) -> str:
    if state.turn is None:
        return RESTING[state.phase]
    # Before any word about a card: a seat that may not look yet could otherwise ask after each in turn.
    if seat != state.turn:
        return "It is not your turn."
    if state.trump is not None:
        if move.type != "play":
            return "Trump is settled: you must play a card."
        return _why_not(state, seat, move.card, state.trump)
    if state.phase == "beg":
        return "You must stand or beg first."
    if state.phase == "pack_out":
        return "The pack has run out: you must keep the points or redeal."
    if move.type == "give_one":
        return "You cannot give the point that would win them the match: you must run the pack."
    return "You must answer the beg: give one or run the pack."


def _why_not(state: State, seat: Seat, card: Card, trump: Suit) -> str:
    if card not in state.hands[seat]:
        return f"You do not hold the {name_of(card)}."
    if undertrumps(card, state.trick, trump):
        best = name_of(winning(state.trick, trump).card)
        return f"You cannot undertrump the {best} unless you hold only trumps."
    led = SUIT_OF[state.trick[0].card]
    if led == trump:
        return f"Trump was led: you must play {SUIT_NAMES[trump]}."
    return f"You must follow {SUIT_NAMES[led]} or play a trump."
