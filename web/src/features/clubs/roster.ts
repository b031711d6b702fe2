import type { RosterEntry } from "@/wire/generated/clubs";

/** The roster comes with the longest-serving organiser first, and an organiser has power only over those after them. */
export function manageableBy(members: RosterEntry[], me: string | undefined): Set<string> {
  const own = members.findIndex(({ user, role }) => user === me && role === "organiser");
  if (own < 0) return new Set();
  const mayStepDown = members[1]?.role === "organiser";
  return new Set(members.slice(mayStepDown ? own : own + 1).map(({ user }) => user));
}

/** Organisers keep their order. The rest come online first, and then by name. */
export function inDisplayOrder(members: RosterEntry[], nameOf: (user: string) => string | undefined): RosterEntry[] {
  const others = members.filter(({ role }) => role === "member");
  const name = ({ user }: RosterEntry) => nameOf(user) ?? "";
  others.sort((a, b) => Number(b.online) - Number(a.online) || name(a).localeCompare(name(b)));
  return [...members.filter(({ role }) => role === "organiser"), ...others];
}
