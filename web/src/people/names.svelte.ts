import { SvelteMap } from "svelte/reactivity";
import type { User } from "@/wire/generated/sessions";
import { request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

const MAX_LOOKUP_USERS = 100;

const known = new SvelteMap<string, User>();

/** What others see of a user, once `lookUpNames` has fetched it. */
export function personOf(user: string): User | undefined {
  return user === session.user?.id ? session.user : known.get(user);
}

export function remember(people: User[]): void {
  for (const person of people) known.set(person.id, person);
}

/** A user's name, once `lookUpNames` has fetched it. */
export function nameOf(user: string): string | undefined {
  return personOf(user)?.name;
}

/** Fetches these users' present names. A failure leaves the old ones in place. */
export async function lookUpNames(users: (string | null | undefined)[]): Promise<void> {
  const ids = users.filter((user, index): user is string => !!user && users.indexOf(user) === index);
  for (let start = 0; start < ids.length; start += MAX_LOOKUP_USERS) {
    const batch = ids.slice(start, start + MAX_LOOKUP_USERS);
    const found = await request({ type: "user.lookup", users: batch }).catch(() => null);
    remember(found?.users ?? []);
  }
}

export function listNames(people: string[]): string {
  return new Intl.ListFormat("en-GB").format(people);
}
