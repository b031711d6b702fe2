import type { Player } from "@/games/contract";
import { listNames } from "@/people/names.svelte";

export interface MissingOpponents {
  /** Such as "Asha has" or "Asha and Kern have". */
  have: string;
  gaveUp: boolean;
  /** They are not connected, so they may have gone for good. */
  away: boolean;
  /** This clock counts their time to come back. */
  clock: Player["clock"];
}

/** The other side's people, if the computer plays for every one of them. */
export function missingOpponents(players: Player[], own: Player | undefined): MissingOpponents | null {
  const people = players.filter(({ user, side }) => own && user && user !== own.user && side !== own.side);
  if (!people.length || !people.every(({ held }) => held)) return null;
  return {
    have: `${listNames(people.map(({ name }) => name))} ${people.length > 1 ? "have" : "has"}`,
    gaveUp: people.every(({ gave_up }) => gave_up),
    away: people.every(({ away, gave_up }) => away || gave_up),
    clock: people.find(({ clock }) => clock)?.clock ?? null,
  };
}
