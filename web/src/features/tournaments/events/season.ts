import type { SeasonRow } from "@/wire/generated/club_events";

/** The side prizes that the season's games keep count of. */
export const countTitles = (rows: SeasonRow[]): string[] => [
  ...new Set(rows.flatMap(({ counts }) => Object.keys(counts))),
];

/** The rows come best first. Players whom nothing parts share a rank. */
export function seasonRanks(rows: SeasonRow[]): number[] {
  const keys = rows.map((row) => [row.points, row.titles, row.games_won - row.games_lost].join());
  return keys.map((key) => keys.indexOf(key) + 1);
}
