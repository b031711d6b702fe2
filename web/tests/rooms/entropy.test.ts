import { beforeEach, expect, test, vi } from "vitest";
import { openPage, pass, track } from "../page";

let network, contributeEntropy, contributionTo;

beforeEach(async () => {
  ({ network } = await openPage());
  ({ contributeEntropy, contributionTo } = await import("@/rooms/entropy"));
});

async function contribute(room, commitment = "first", used = true) {
  const done = track(contributeEntropy(room, commitment));
  await network.answer("room.entropy", { used });
  return done;
}

test("each room gets 32 new random bytes, which are kept before the server answers", async () => {
  await contribute("r1");
  track(contributeEntropy("r2", "other"));
  await pass();
  const [first, second] = network.sent("room.entropy").map(({ entropy }) => entropy);
  expect(first).toMatch(/^[0-9a-f]{64}$/);
  expect(second).not.toBe(first);
  expect(contributionTo("r1")).toMatchObject({ commitment: "first", entropy: first, accepted: true, user: "asha" });
  expect(contributionTo("r2")).toMatchObject({ commitment: "other", entropy: second, accepted: false });
});

test("a server that has seen the entropy cannot swap its commitment", async () => {
  await contribute("r1");
  await contribute("r1", "second");
  const [first, second] = network.sent("room.entropy");
  expect(second).toMatchObject({ commitment: "first", entropy: first.entropy });
});

test("entropy that came too late or was refused is not called accepted", async () => {
  await contribute("r1", "first", false);
  const done = track(contributeEntropy("r2", "first"));
  await network.refuse("room.entropy", "not_seated");
  expect(Object.keys(done)).toEqual(["value"]);
  expect([contributionTo("r1").accepted, contributionTo("r2").accepted]).toEqual([false, false]);
});

test("the last 200 rooms are kept", async () => {
  for (let room = 0; room <= 200; room++) await contribute(`r${room}`);
  expect([contributionTo("r0"), contributionTo("r1").room]).toEqual([undefined, "r1"]);
});

test("spoilt or full storage keeps nobody from the table", async () => {
  vi.stubGlobal("localStorage", {
    getItem: () => "{not json",
    setItem() {
      throw new Error("full");
    },
  });
  expect(Object.keys(await contribute("r1"))).toEqual(["value"]);
});
