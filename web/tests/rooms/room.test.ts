import { beforeEach, describe, expect, test } from "vitest";
import { openPage, pass, track } from "../page";
import { details, result, update } from "../samples";

const BID = { type: "bid", card: 13 };
let network, room, stop, toasts;

beforeEach(async () => {
  ({ network } = await openPage());
  ({ toasts } = await import("@/ui/toasts.svelte"));
  room = new (await import("@/rooms/room.svelte")).Room("r1");
});

async function follow(status = "playing") {
  stop = room.follow();
  await network.answer("room.get", { details: details({ status }) });
  await network.answer("room.watch");
}

const toasted = () => toasts.shown.map(({ text }) => text);

test("a result is followed by its slate, even if the lobby's frame is lost", async () => {
  room.follow();
  await network.answer("room.get", { details: details({ slate: { wins: [0, 0] } }) });
  await network.answer("room.watch");
  await network.deliver(update({ result: result() }));
  await pass(3000);
  await network.answer("room.get", { details: details({ version: 2, status: "finished", slate: { wins: [1, 0] } }) });
  await network.idle(10_000);
  expect(room.details.slate.wins).toEqual([1, 0]);
  expect(network.sent("room.get")).toHaveLength(2);
});

describe("before the match", () => {
  test("the room is fetched every 3 s, so a lost start is made up for", async () => {
    await follow("waiting");
    await pass(3000);
    await network.answer("room.get", { details: details({ version: 2 }) });
    expect(room.details.status).toBe("playing");
    expect(network.sent("room.watch")).toHaveLength(2);
  });

  test("older details and another room's are dropped", async () => {
    await follow("waiting");
    for (const changes of [{ version: 3 }, { version: 2 }, { version: 4, room: "r2" }]) {
      await network.deliver({ type: "room.changed", details: details(changes) });
    }
    expect(room.details).toMatchObject({ room: "r1", version: 3 });
  });

  test("a room that is refused is explained, and not asked for again", async () => {
    room.follow();
    await network.refuse("room.get", "not_found");
    await network.idle(10_000);
    expect(room.problem).toEqual({ text: "No: not_found", retryable: false });
    expect(network.sent("room.get")).toHaveLength(1);
  });

  test.each([
    [1000, ["dealt"]],
    [3000, undefined],
  ])("a deal that came %i ms before the page opened gives it the events %o", async (earlyMs, events) => {
    await network.deliver(update({ events: ["dealt"] }));
    await pass(earlyMs);
    room.follow();
    expect(room.update?.events).toEqual(events);
  });
});

describe("at the table", () => {
  beforeEach(async () => {
    await follow();
    await network.deliver(update({ events: ["dealt"] }));
  });

  test("a skipped seq is taken, and a late or foreign update is dropped", async () => {
    for (const changes of [{ seq: 15 }, { seq: 12 }, { seq: 20, room: "r2" }]) await network.deliver(update(changes));
    expect(room.update).toMatchObject({ room: "r1", seq: 15 });
  });

  test("a snapshot of the same seq keeps that seq's events", async () => {
    await network.deliver(update({ time_left_ms: 5 }));
    expect(room.update).toMatchObject({ events: ["dealt"], time_left_ms: 5 });
  });

  test("nothing is polled, and a new socket watches again without waiting for the lobby", async () => {
    await network.idle(10_000);
    expect(network.sent("room.get")).toHaveLength(1);
    await network.reconnect();
    expect([network.sent("room.get").length, network.sent("room.watch").length]).toEqual([2, 2]);
  });

  test("leaving the page unwatches the room and stops hearing it", async () => {
    stop();
    await network.deliver(update({ seq: 11 }));
    expect([room.update.seq, network.sent("room.unwatch").length]).toEqual([10, 1]);
  });

  test("one move is in flight at a time, and it names its step", async () => {
    track(room.play(BID));
    expect(await room.play({ type: "bid", card: 1 })).toBe(false);
    await pass();
    expect(network.sent("move")).toMatchObject([{ room: "r1", step: 1, move: BID }]);
  });

  test("an accepted move stays pending until the update that holds it", async () => {
    const played = track(room.play(BID));
    await network.answer("move", { seq: 12 });
    await network.deliver(update({ seq: 11 }));
    expect([played.value, room.pending.move]).toEqual([true, BID]);
    await network.deliver(update({ seq: 12 }));
    expect(room.pending).toBeNull();
  });

  test("an answer that follows its update settles the move", async () => {
    track(room.play(BID));
    await network.deliver(update({ seq: 11 }));
    expect(room.pending.move).toEqual(BID);
    await network.answer("move", { seq: 11 });
    expect(room.pending).toBeNull();
  });

  test.each([{ step: 2 }, { seat: 1 }, { result: result() }])(
    "a table that has moved on settles an unanswered move, whose late refusal is not shown: %o",
    async (changes) => {
      track(room.play(BID));
      await network.deliver(update({ seq: 11, ...changes }));
      expect(room.pending).toBeNull();
      await network.refuse("move", "illegal");
      expect(toasted()).toEqual([]);
    },
  );

  test.each([
    ["illegal", ["No: illegal"]],
    ["stale_step", []],
    ["match_over", []],
  ])("a move refused as %s comes back, with the toasts %o", async (code, texts) => {
    const played = track(room.play(BID));
    await network.refuse("move", code);
    expect([played.value, room.pending, toasted()]).toEqual([false, null, texts]);
  });

  test("an unanswered move is repeated under one id until the player leaves the page", async () => {
    const played = track(room.play(BID));
    await network.refuse("move", "unavailable", true);
    await network.idle(100_000);
    expect([played, room.pending.move, toasted()]).toEqual([{}, BID, []]);
    expect(network.sent("move").length).toBeGreaterThan(12);
    expect(new Set(network.sent("move").map(({ id }) => id)).size).toBe(1);
    stop();
    await network.idle(20_000);
    expect(toasted()).toEqual(["The server has not answered, so this may still go through."]);
  });
});
