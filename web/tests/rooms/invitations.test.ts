import { beforeEach, expect, test } from "vitest";
import { KERN, openPage, pass, track } from "../page";

const REMATCH = { sender: "kern", rematch_of: "r1" };
let network, invitations;

beforeEach(async () => {
  ({ network } = await openPage());
  ({ invitations } = await import("@/rooms/invitations.svelte"));
  invitations.follow();
  await network.answer("invitation.list", { invitations: [REMATCH] });
  await network.answer("user.lookup", { users: [KERN] });
});

test("an invitation that lapses with no frame goes, and then nothing is polled", async () => {
  expect(invitations.toRematchOf("r1")).toEqual(REMATCH);
  await pass(5000);
  await network.answer("invitation.list", { invitations: [] });
  await network.idle(20_000);
  expect([invitations.open, network.sent("invitation.list").length]).toEqual([[], 2]);
});

test("an older answer does not bring back a declined invitation", async () => {
  await network.deliver({ type: "invitation.changed" });
  track(invitations.decline("kern"));
  await network.answer("invitation.decline");
  await network.answer("invitation.list", { invitations: [REMATCH] });
  expect(invitations.open).toEqual([]);
});
