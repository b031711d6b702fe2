/** What the table says: on buttons, in its prompt and to screen readers. */

import { cardName, suitName, suitOf } from "@/cards/card";
import { who } from "@/table/who";
import { counted } from "@/ui/words";
import type { Player, Update } from "../contract";
import type { Call, Count, Notice, Point, Types, View } from "./generated";
import { bothSides, sideOf } from "./sides";

export type CallName = Call["call"];

export const CALLS: Record<CallName, { label: string; said: string; meaning: (suit: string) => string }> = {
  stand: { label: "Stand", said: "I stand", meaning: (suit) => `Play with ${suit} as trump` },
  beg: { label: "Beg", said: "I beg", meaning: () => "Ask for a point or a new trump" },
  give_one: { label: "Give one", said: "Take one", meaning: (suit) => `They score 1, and ${suit} stay trump` },
  run: { label: "Run the pack", said: "Run it!", meaning: () => "Three more cards and a new kick" },
  keep_points: { label: "Keep the points", said: "I keep them", meaning: () => "Your kicks count; the deal moves on" },
  redeal: { label: "Redeal", said: "Fresh pack", meaning: () => "Give up your kicks and deal again" },
};

export const POINT_NAMES: Record<Point["name"], string> = {
  high: "High",
  low: "Low",
  jack: "Jack",
  hang_jack: "Hang Jack",
  game: "Game",
};

const toSide = (side: number, players: Player[]): string => sideOf(side, players).inSentence;

/** Why the dealer has only one call. */
export function whyNoChoice({ phase, scores, dealer, rules }: View): string {
  if (phase === "pack_out") return "Shared deals have no redeal";
  const wouldWin = scores[dealer % 2 ? 0 : 1] + 1 >= rules.target && !rules.give_winning_point;
  return wouldWin ? "You cannot give the winning point" : "With no trump you cannot give one";
}

export function prompt({ view, result, legal }: Update<Types>, players: Player[]): string {
  if (result && view.winner === null) return "The match ended early";
  const due = view.turn === null ? undefined : players[view.turn];
  const turn = (task: string) => (due?.you ? `Your turn to ${task}` : `${who(due)} to ${task}`);
  switch (view.phase) {
    case "deal":
      return "Shuffling the pack";
    case "beg":
      return turn("stand or beg");
    case "answer":
      return turn("answer the beg");
    case "run":
      return "Same suit: the pack runs again";
    case "pack_out":
      return turn(legal.length === 1 ? "keep the points" : "keep the points or redeal");
    case "play":
      return turn(view.trick.length > 0 ? "play" : "lead");
    case "trick":
      return `${who(players[view.trick_winner ?? 0])} took the trick`;
    case "count":
      return "Counting the deal";
    case "won":
    case "over":
      return `The match goes to ${toSide(view.winner ?? 0, players)}`;
  }
}

export function countInWords({ points }: Count, players: Player[]): string {
  const lines = points.flatMap(({ name, side, counted }) =>
    counted && side !== null ? `${POINT_NAMES[name]} to ${toSide(side, players)}.` : [],
  );
  const chalk = bothSides(players).map((side) => `${side.name} ${points.at(-1)?.scores[side.index]}`);
  return `${lines.join(" ")} ${chalk.join(", ")}.`;
}

export function describe(event: Notice, players: Player[]): string | null {
  const actor = "seat" in event ? who(players[event.seat]) : "";
  switch (event.type) {
    case "cards_dealt":
      return `Deal ${event.deal}. ${who(players[event.dealer])} dealt.`;
    case "kicked": {
      const worth = event.points ? `: ${counted(event.points, "point")} to ${toSide(event.side, players)}` : "";
      return `The kick is the ${cardName(event.card)}${worth}.`;
    }
    case "stood":
      return `${actor} stood.`;
    case "begged":
      return `${actor} begged.`;
    case "gave_one":
      return `${actor} gave one point to ${toSide(event.side, players)}.`;
    case "pack_run":
      return `${actor} ran the pack.`;
    case "points_kept":
      return `${actor} kept the points.`;
    case "redeal_called":
      return `${actor} chose to redeal.`;
    case "trump_settled":
      return `Trump is ${suitName(event.trump)}.`;
    case "card_played":
      return `${actor} played the ${cardName(event.card)}.`;
    case "trick_won":
      return `${actor} took the trick.`;
    case "jack_hung":
      return `Hang jack! ${actor} captured the jack of ${suitName(suitOf(event.card))}.`;
    case "deal_counted":
      return countInWords(event.count, players);
    case "trick_lifted":
    case "match_won":
      return null;
  }
}
