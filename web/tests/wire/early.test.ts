import { expect, test, vi } from "vitest";
import { ASHA, KERN, openPage, pass } from "../page";

const states = (network) => network.sockets.map((socket) => socket.readyState);

test("the socket that opened while the page loaded is used, with what it heard meanwhile", async () => {
  const renamed = { ...ASHA, name: "Asha B" };
  const { network, socket, session, request } = await openPage(ASHA, async (network) => {
    await network.accept();
    await network.deliver({ type: "user.changed", user: renamed });
  });
  expect([socket.status, session.user]).toEqual(["open", renamed]);
  void request({ type: "wallet.get" });
  await network.idle(20_000);
  expect(network.sent("wallet.get")).not.toHaveLength(0);
  expect(states(network)).toEqual([WebSocket.OPEN]);
});

test("one that is still connecting is waited for", async () => {
  const { network, connected } = await openPage(ASHA, () => {});
  const onConnect = vi.fn();
  connected.add(onConnect);
  await network.accept();
  expect(onConnect).toHaveBeenCalledOnce();
  expect(states(network)).toEqual([WebSocket.OPEN]);
});

test.each([
  ["has closed", (network) => network.sockets[0].close()],
  ["waited long for the app", () => pass(10_000)],
  ["may be older than another tab's login", (network) => network.fromOtherTab(null)],
])("one that %s is dialled again", async (_, happen) => {
  const { network } = await openPage(ASHA, async (network) => {
    await network.accept();
    await happen(network);
  });
  expect(states(network)).toEqual([WebSocket.CLOSED, WebSocket.CONNECTING]);
});

test("whoever logs in does not get the socket of the cookie before", async () => {
  const { network, switchSession } = await openPage(null, (network) => network.accept());
  await switchSession(async () => ({ user: KERN }));
  expect(states(network)).toEqual([WebSocket.CLOSED, WebSocket.CONNECTING]);
});
