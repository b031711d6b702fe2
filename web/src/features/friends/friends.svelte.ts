import { remember } from "@/people/names.svelte";
import { toast } from "@/ui/toasts.svelte";
import type { FriendLists, Related } from "@/wire/generated/friends";
import { on, onConnect, request } from "@/wire/server";

type Relation = Related["relation"];

let fetched = $state.raw<FriendLists | null>(null);
let asked = 0;
let shown = 0;

/** The lists are null until they have been fetched. */
export function friendLists(): FriendLists | null {
  return fetched;
}

export function relationTo(user: string): Relation {
  const lists = friendLists();
  const isIn = (list?: { id: string }[]) => list?.some(({ id }) => id === user);
  if (isIn(lists?.friends)) return "friend";
  if (isIn(lists?.incoming)) return "incoming";
  if (isIn(lists?.outgoing)) return "outgoing";
  return isIn(lists?.blocked) ? "blocked" : "none";
}

export async function refreshFriends(): Promise<void> {
  const number = ++asked;
  const lists = await request({ type: "friend.list" });
  // Answers can overtake each other.
  if (number < shown) return;
  shown = number;
  remember([...lists.friends, ...lists.incoming, ...lists.outgoing, ...lists.blocked]);
  fetched = lists;
}

/** The banner already tells of a lost connection, and its return fetches again. */
export function refreshQuietly(): void {
  refreshFriends().catch(() => {});
}

export function followFriends(): void {
  onConnect(refreshQuietly);
  on("friend.changed", ({ user, relation }) => {
    const handle = user.username ? ` (@${user.username})` : user.guest ? " (guest)" : "";
    if (relation === "incoming") toast(`${user.name}${handle} wants to be friends`);
    if (relation === "friend") toast(`You and ${user.name} are friends now`, "good");
    refreshQuietly();
  });
}
