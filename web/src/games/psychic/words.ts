/** What the table says, in its prompt and to screen readers. */

import { who } from "@/table/who";
import { counted } from "@/ui/words";
import type { Player, Update } from "../contract";
import type { Notice, Round, Types } from "./generated";

function outcome({ prize, winner }: Round, players: Player[]): string {
  return winner === null ? "A tie: nobody gets it" : `${who(players[winner])} won ${counted(prize, "point")}`;
}

export function prompt({ view, result }: Update<Types>, players: Player[], bidding: boolean): string {
  if (result && view.phase !== "over") return "The match ended early";
  if (view.reveal) return outcome(view.reveal, players);
  if (view.prize === null) return view.phase === "over" ? "All thirteen are played" : "Shuffling the diamonds";
  if (bidding) return `Your bid for ${counted(view.prize, "point")}`;
  const due = players.filter(({ seat, you }) => !you && !view.has_bid[seat]);
  return due.length > 0 ? `Waiting for ${due.map(who).join(" and ")}` : "Both bids are in";
}

export function describe(event: Notice, players: Player[]): string | null {
  switch (event.type) {
    case "prize_turned":
      return `The prize is worth ${event.prize}.`;
    case "bid_placed":
      return `${who(players[event.seat])} placed a bid.`;
    case "bids_revealed":
      return `${event.bids.map((bid, seat) => `${who(players[seat])} bid ${bid}`).join(", ")}. ${outcome(event, players)}.`;
    case "match_finished":
      return null;
  }
}
