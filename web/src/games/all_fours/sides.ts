/** The table from one chair. A spectator looks over seat 0's shoulder. */

import { who } from "@/table/who";
import type { Player } from "../contract";
import type { View } from "./generated";

/** In the order of play, which is anticlockwise. */
const PLACES = ["south", "east", "north", "west"] as const;

export type Place = (typeof PLACES)[number];

/** In All Twos the opponent sits opposite. */
export function placeOf(seat: number, view: View): Place {
  const seats = view.hand_sizes.length;
  return PLACES[((seat - (view.seat ?? 0) + seats) % seats) * (PLACES.length / seats)] as Place;
}

export const isAllTwos = (view: View): boolean => view.hand_sizes.length === 2;

export interface Side {
  index: 0 | 1;
  /** "Us" or "Them". A spectator sees the players' names, and All Twos has "You" and the opponent's. */
  name: string;
  /** The name as it stands within a sentence. */
  inSentence: string;
  colour: string;
}

export function sideOf(index: number, players: Player[]): Side {
  const members = players.filter((player) => player.side === index);
  const isOurs = members.some((player) => player.you);
  const isPairs = members.length > 1 && players.some((player) => player.you);
  const name = isPairs ? (isOurs ? "Us" : "Them") : members.map(who).join(" & ");
  const inSentence = isPairs || isOurs ? name.toLowerCase() : name;
  return { index: index ? 1 : 0, name, inSentence, colour: `var(--side-${index})` };
}

/** The viewer's side, then the other. */
export function bothSides(players: Player[]): [Side, Side] {
  const near = players.find((player) => player.you)?.side ?? 0;
  return [sideOf(near, players), sideOf(1 - near, players)];
}
