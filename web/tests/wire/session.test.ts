import { expect, test, vi } from "vitest";
import { ASHA, KERN, openPage, pass, track } from "../page";

/** Storage and history outlast a reload, and nothing else does. */
function reloadAs(user) {
  vi.resetModules();
  return openPage(user);
}

test("a visitor's first requests make one guest", async () => {
  const { network, request, session } = await openPage(null);
  expect(network.sockets).toHaveLength(0);
  track(request({ type: "room.mine" }));
  track(request({ type: "shop.list" }));
  await pass();
  await network.accept();
  expect(network.http.guest).toHaveBeenCalledOnce();
  expect(session.user).toEqual(ASHA);
  expect([...network.sent("room.mine"), ...network.sent("shop.list")]).toHaveLength(2);
});

test.each([
  [{ cause: "banned" }, 0],
  [{ cause: "registered" }, 0],
  [{ cause: "erased" }, 1],
  [undefined, 1],
])("a new guest never replaces a cookie that leads back to an account: %o", async (lockout, guests) => {
  const { network, request } = await openPage(null);
  network.cookieIs({ user: null, lockout });
  track(request({ type: "room.mine" }));
  await pass();
  expect(network.http.guest).toHaveBeenCalledTimes(guests);
});

test("an ended session reloads the page, which says so once", async () => {
  const { network, reload } = await openPage();
  await network.close(4001);
  await pass(60_000);
  expect(reload).toHaveBeenCalledOnce();
  expect(network.sockets).toHaveLength(1);
  expect((await reloadAs(null)).session.ended).toBe(true);
  expect((await reloadAs(null)).session.ended).toBe(false);
});

test("a refused handshake ends the session only if the cookie no longer counts", async () => {
  const { network, reload } = await openPage();
  await network.close(1012);
  await network.close();
  expect(reload).not.toHaveBeenCalled();
  network.cookieIs({ user: null, lockout: null });
  await pass(500);
  await network.close();
  expect(reload).toHaveBeenCalledOnce();
});

test("a login in another tab reloads this one", async () => {
  const { network, reload } = await openPage();
  network.cookieIs({ user: KERN, lockout: null });
  network.otherTabs.onmessage();
  await pass();
  expect(reload).toHaveBeenCalledOnce();
  expect((await reloadAs(KERN)).session).toMatchObject({ user: KERN, ended: false });
});

test("a tab keeps a user's things across a reload, and drops them for anyone else", async () => {
  await openPage();
  sessionStorage.setItem("hangjack.recoveryCode", "secret");
  await reloadAs(ASHA);
  expect(sessionStorage.getItem("hangjack.recoveryCode")).toBe("secret");
  await reloadAs(KERN);
  expect(sessionStorage.getItem("hangjack.recoveryCode")).toBeNull();
});

test("a failed login leaves the guest connected", async () => {
  const { network, switchSession, session, reload } = await openPage();
  await expect(switchSession(() => Promise.reject(new Error("wrong")))).rejects.toThrow("wrong");
  expect([session.user, network.sockets.length]).toEqual([ASHA, 2]);
  expect(reload).not.toHaveBeenCalled();
});

test("a slow answer about the old cookie cannot undo a login", async () => {
  const { network, recheckSession, switchSession, session, reload } = await openPage(null);
  network.http.me.mockImplementationOnce(
    () => new Promise((resolve) => setTimeout(resolve, 1000, Response.json({ user: null, lockout: null }))),
  );
  recheckSession();
  void switchSession(async () => ({ user: KERN }));
  await pass(1000);
  expect(session.user).toEqual(KERN);
  expect(reload).not.toHaveBeenCalled();
  expect(network.otherTabs.postMessage).toHaveBeenCalledOnce();
});

test("a page with no network keeps asking who this is", async () => {
  const { network, recheckSession, session } = await openPage(null);
  network.http.me.mockRejectedValue(new TypeError("offline"));
  recheckSession();
  await pass(60_000);
  expect(session.isUnknown).toBe(true);
  network.cookieIs({ user: ASHA, lockout: null });
  await pass(10_000);
  expect(session).toMatchObject({ isUnknown: false, user: ASHA });
});
