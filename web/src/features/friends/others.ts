import type { Update } from "@/games/contract";
import { nameOf } from "@/people/names.svelte";
import { session } from "@/wire/session.svelte";

/** The other people who have a seat, each once. */
export function othersAt({ seats }: Update): { id: string; name: string }[] {
  const ids = new Set(seats.flatMap(({ user }) => (user && user !== session.user?.id ? user : [])));
  return [...ids].map((id) => ({ id, name: nameOf(id) ?? "A player" }));
}
