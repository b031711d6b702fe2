/** A room's running score, in words and from the viewer's side. */

import type { GameModule, Player } from "@/games/contract";
import { who } from "@/table/who";
import { capitalised } from "@/ui/words";
import type { RoomDetails } from "@/wire/generated/rooms";

export interface ShownSlate {
  /** The viewer's side comes first, in every pair. */
  names: [string, string];
  sides: [number, number];
  winsTitle: string;
  wins: [number, number];
  counts: { title: string; pair: [number, number] }[];
  firstTo: number;
  /** This match has ended the series. */
  isWon: boolean;
}

/** Null unless there is a series, or a rematch with something on its slate. */
export function slateOf(game: GameModule, details: RoomDetails, players: Player[]): ShownSlate | null {
  const { slate } = details;
  const firstTo = Number(details.options.first_to ?? 0);
  if (!slate || !(firstTo || (details.rematch_of && slate.matches))) return null;
  const own = players.find(({ you }) => you);
  const bySide = <Value>(of: (side: 0 | 1) => Value): [Value, Value] => (own?.side ? [of(1), of(0)] : [of(0), of(1)]);

  function nameOf(side: number): string {
    const team = players.filter((player) => player.side === side);
    if (own && team.length > 1) return side === own.side ? "Us" : "Them";
    return team.map(who).join(" & ");
  }

  return {
    names: bySide(nameOf),
    sides: bySide((side) => side),
    winsTitle: `${capitalised(game.scoring.win)}s`,
    wins: bySide((side) => slate.wins[side]),
    counts: Object.entries(game.scoring.side_counts).map(([name, title]) => ({
      title,
      pair: bySide((side) => slate.counts[name]?.[side] ?? 0),
    })),
    firstTo,
    isWon: slate.winner !== null,
  };
}

/** What stands beside the wins: each side count, and the length of the series. */
export function slateNotes({ counts, firstTo }: ShownSlate): string[] {
  return [...counts.map(({ title, pair }) => `${title} ${pair.join("–")}`), ...(firstTo ? [`First to ${firstTo}`] : [])];
}
