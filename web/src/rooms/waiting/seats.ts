import type { RoomDetails } from "@/wire/generated/rooms";

/** How many more seats must be filled before the game can start. */
export function missingPlayers({ seats, seat_counts }: RoomDetails): number {
  const filled = seats.filter(Boolean).length;
  return Math.min(...seat_counts.filter((count) => count >= filled)) - filled;
}

/** At the start, computers take the lowest free seats that the game needs, and the other free seats are dropped. */
export function seatAtStart(details: RoomDetails, seat: number): number {
  const freeBefore = details.seats.filter((occupant, other) => other < seat && !occupant && !details.expected[other]);
  return seat - Math.max(0, freeBefore.length - missingPlayers(details));
}
