import { expect, test } from "vitest";
import { inDisplayOrder, manageableBy } from "@/features/clubs/roster";
import { offerOf } from "@/features/clubs/tables";
import type { RosterEntry } from "@/wire/generated/clubs";
import type { RoomDetails } from "@/wire/generated/rooms";
import { details, person } from "../../samples";

const organiser = (user: string): RosterEntry => ({ user, role: "organiser", online: false });
const member = (user: string, online = false): RosterEntry => ({ user, role: "member", online });
const offer = (changes: object, me = "merle") => offerOf(details(changes) as unknown as RoomDetails, me).action;

test("an organiser manages those after them, and steps down only if another remains", () => {
  const roster = [organiser("ann"), organiser("ben"), member("cy")];
  expect([...manageableBy(roster, "ben")]).toEqual(["ben", "cy"]);
  expect([...manageableBy(roster.slice(1), "ben")]).toEqual(["cy"]);
  expect([...manageableBy(roster, "cy")]).toEqual([]);
});

test("the roster shows organisers, then who is online, then the rest by name", () => {
  const roster = [organiser("zed"), member("cy"), member("dee", true), member("ben")];
  expect(inDisplayOrder(roster, (user) => user).map(({ user }) => user)).toEqual(["zed", "dee", "ben", "cy"]);
});

test("a table offers only what would work", () => {
  const waiting = { status: "waiting", seats: [person("asha"), null] };
  expect(offer(waiting)).toBe("join");
  expect(offer(waiting, "asha")).toBe("return");
  expect(offer({ ...waiting, expected: [null, "kern"] })).toBe("watch");
  expect(offer({ ...waiting, expected: [null, "kern"] }, "kern")).toBe("join");
  expect(offer({ options: { spectators: false } })).toBe(null);
});
