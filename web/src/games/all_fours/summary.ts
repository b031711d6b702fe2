/** A finished match in figures, for the result and its picture. */

import { cardName } from "@/cards/card";
import { who } from "@/table/who";
import type { MatchSummary, ResultProps } from "../contract";
import type { Types, View } from "./generated";
import { bothSides } from "./sides";

/** A phone has room for this many in a row. */
const DEALS_A_ROW = 11;

export const POINTS = { high: "High", low: "Low", jack: "Jack", hang_jack: "Hung", game: "Game" };

export interface Deal {
  number: number;
  scores: readonly [number, number];
  /** The side that scored more in this deal. */
  takenBy: number | null;
}

/** The score after each deal, in rows of even length. */
export function courseOf({ earlier_scores, scores }: Pick<View, "earlier_scores" | "scores">): Deal[][] {
  const deals = [...earlier_scores, scores].map((after, index): Deal => {
    const before = earlier_scores[index - 1] ?? [0, 0];
    const lead = after[0] - before[0] - (after[1] - before[1]);
    return { number: index + 1, scores: after, takenBy: lead ? Number(lead < 0) : null };
  });
  const rows = Math.ceil(deals.length / DEALS_A_ROW);
  const length = Math.ceil(deals.length / rows);
  return Array.from({ length: rows }, (_, row) => deals.slice(row * length, (row + 1) * length));
}

/** How a match was won, unless it was in the count. */
export function finishOf({ update: { view }, players }: ResultProps<Types>): string | undefined {
  const [kick, dealer] = [view.kicks.at(-1), who(players[view.dealer])];
  if (view.count || view.winner === null || !kick) return;
  if (view.calls.at(-1)?.call === "give_one") return `${dealer} gave the winning point.`;
  return `${dealer} kicked the ${cardName(kick)} to win it.`;
}

export default function summary({ update, players }: ResultProps<Types>): MatchSummary {
  const sides = bothSides(players);
  const course = courseOf(update.view).map((deals) => [
    ["After deal", ...deals.map(({ number }) => number)],
    ...sides.map(({ name, index }) => [name, ...deals.map(({ scores }) => scores[index])]),
  ]);
  const taken = sides.flatMap(({ index }) =>
    players
      .filter(({ side }) => side === index)
      .map((player, place) => [
        who(player),
        // Game goes to a side, so it stands once for each.
        ...Object.keys(POINTS).map((name) =>
          name === "game" && place ? "" : (update.result?.counters[player.seat]?.[name] ?? 0),
        ),
      ]),
  );
  return { line: finishOf({ update, players }), tables: [...course, [["", ...Object.values(POINTS)], ...taken]] };
}
