"""A Psychic match in words."""

from typing import Any

from hangjack_games.narration import Narrator


class PsychicNarrator(Narrator):
    face_down_words = "has bid"

    def event(self, event: dict[str, Any]) -> str:
        seats = self.seats
        match event:
            case {"type": "prizes_shuffled", "order": order}:
                return f"The prizes are shuffled to {self.cards(order)}"
            case {"type": "prize_turned", "prize": prize}:
                return f"The prize is {prize}"
            case {"type": "bid_made" | "bid_placed", "seat": seat}:
                return f"{seats[seat]} bids {event.get('card', 'face down')}"
            case {"type": "bids_revealed", "prize": prize, "bids": (first, second), "winner": winner}:
                taker = "nobody" if winner is None else seats[winner]
                return f"{first} against {second}: {taker} takes the {prize}"
            case {"type": "match_finished"}:
                return "The prizes have run out"
        return super().event(event)

    def in_view(self, view: Any) -> dict[str, list[str]]:
        return super().in_view(view) | {"Own bid": [] if view.bid is None else [str(view.bid)]}

    def table(self, view: Any) -> list[str]:
        scores = (f"{self.seats[seat]}: {score}" for seat, score in enumerate(view.scores))
        return [f"Scores: {', '.join(scores)}", *([f"Prize: {view.prize}"] if view.prize else [])]
