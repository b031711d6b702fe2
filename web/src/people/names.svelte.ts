import { SvelteMap } from "svelte/reactivity";
import type { User } from "@/wire/generated/sessions";
import { on, onConnect, request } from "@/wire/server";
import { session } from "@/wire/session.svelte";

const MAX_LOOKUP_USERS = 100;
/** The server tells a socket of changes to this many of the users that it has looked up. */
const MAX_FOLLOWED = 500;

const known = new SvelteMap<string, User>();
/** The user who was looked up last is at the end. */
let followed: string[] = [];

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

/** Fetches these users' present names, which then follow any change. A failure leaves the old ones in place. */
export async function lookUpNames(users: (string | null | undefined)[]): Promise<void> {
  const ids = users.filter((user, index): user is string => !!user && users.indexOf(user) === index);
  const asked = [];
  for (let start = 0; start < ids.length; start += MAX_LOOKUP_USERS) {
    const batch = ids.slice(start, start + MAX_LOOKUP_USERS);
    followed = [...followed.filter((user) => !batch.includes(user)), ...batch].slice(-MAX_FOLLOWED);
    asked.push(request({ type: "user.lookup", users: batch }).then((found) => remember(found.users)));
  }
  await Promise.allSettled(asked);
}

export function listNames(people: string[]): string {
  return new Intl.ListFormat("en-GB").format(people);
}

on("user.changed", ({ user }) => remember([user]));
onConnect(() => void lookUpNames(followed));
