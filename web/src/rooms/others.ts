import { listNames, nameOf } from "@/people/names.svelte";
import type { RoomDetails } from "@/wire/generated/rooms";
import { session } from "@/wire/session.svelte";

/** The other people who have a seat. */
export function othersIn({ seats }: RoomDetails): string[] {
  return seats.flatMap((seat) => (seat?.user && seat.user !== session.user?.id ? seat.user : []));
}

export const namesOf = (users: string[]): string => listNames(users.map((user) => nameOf(user) ?? "a player"));

/** Names whom the player sits with, to follow the word "with". */
export const otherNamesIn = (details: RoomDetails): string => namesOf(othersIn(details)) || "the computer";
