import { expect, test, vi } from "vitest";
import { openPage, pass } from "../page";

async function msUntilNextSocket(network) {
  const [count, began] = [network.sockets.length, Date.now()];
  while (network.sockets.length === count && Date.now() - began < 60_000) await pass(125);
  return Date.now() - began;
}

test("the wait between attempts doubles from 0.25 s to 5 s", async () => {
  const { network } = await openPage();
  const waits = [];
  for (let attempt = 0; attempt < 7; attempt++) {
    await network.close();
    waits.push(await msUntilNextSocket(network));
  }
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);
});

test("chance cuts a wait by up to half", async () => {
  const { network } = await openPage();
  vi.mocked(Math.random).mockReturnValue(0);
  await network.close();
  expect(await msUntilNextSocket(network)).toBe(125);
});

test.each([
  [1000, 1000],
  [3000, 250],
])("after two failures, a socket that lasts %i ms is followed by a wait of %i ms", async (lastsMs, waitMs) => {
  const { network } = await openPage();
  await network.reconnect();
  await network.reconnect();
  await network.idle(lastsMs);
  await network.close();
  expect(await msUntilNextSocket(network)).toBe(waitMs);
});

test("a restarting gateway is left at once, but not twice running", async () => {
  const { network } = await openPage();
  await network.close(1012);
  expect(network.sockets).toHaveLength(2);
  await network.accept();
  await network.close(1012);
  expect(await msUntilNextSocket(network)).toBe(500);
});

test("heartbeats keep a socket, and 12 s of silence replace it", async () => {
  const { network, on } = await openPage();
  await network.idle(60_000);
  await pass(11_999);
  expect(network.sockets).toHaveLength(1);
  await pass(2);
  expect(network.sockets.map(({ readyState }) => readyState)).toEqual([WebSocket.CLOSED, WebSocket.CONNECTING]);

  const heard = vi.fn();
  on("heartbeat", heard);
  network.sockets[0].onmessage?.({ data: '{"type": "heartbeat"}' });
  expect(heard).not.toHaveBeenCalled();
});

test("a handshake that hangs is given up", async () => {
  const { network } = await openPage();
  await network.close(1012);
  expect(await msUntilNextSocket(network)).toBe(12_500);
});

test.each([
  [5000, 1],
  [7000, 2],
])("a page that wakes from %i ms of sleep has opened %i sockets", async (sleptMs, count) => {
  const { network } = await openPage();
  vi.setSystemTime(Date.now() + sleptMs);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(network.sockets).toHaveLength(count);
});

test("the network's return cuts a wait short", async () => {
  const { network } = await openPage();
  await network.close();
  dispatchEvent(new Event("online"));
  expect(network.sockets).toHaveLength(2);
});

test("neither an unknown frame nor a broken listener keeps a frame from the others", async () => {
  const { network, on } = await openPage();
  const [heard, reportError, bug] = [vi.fn(), vi.fn(), new Error("bug")];
  vi.stubGlobal("reportError", reportError);
  on("heartbeat", () => {
    throw bug;
  });
  on("heartbeat", heard);
  await network.deliver({ type: "of.a.later.release" });
  await network.deliver({ type: "heartbeat" });
  expect(heard.mock.calls).toEqual([[{ type: "heartbeat" }]]);
  expect(reportError.mock.calls).toEqual([[bug]]);
});
