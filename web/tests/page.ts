/** The client's real wire modules, on a network whose far end the test plays. */

import { vi } from "vitest";

type Frame = { type: string; id?: string; [field: string]: unknown };

export const ASHA = { id: "asha", name: "Asha" };
export const KERN = { id: "kern", name: "Kern" };

/** Moves the clock on, and lets every promise that is due settle. */
export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Shows how a promise has ended so far, without waiting for it. */
export function track(promise: Promise<unknown>) {
  const outcome: { value?: unknown; failure?: unknown } = {};
  promise.then(
    (value) => (outcome.value = value),
    (failure) => (outcome.failure = failure),
  );
  return outcome;
}

/** Loads the page with this user's cookie. A user's socket is open when it returns.
 * With `whileLoading`, the gateway has seen a cookie, and that runs before the app has arrived. */
export async function openPage(user: object | null = ASHA, whileLoading?: (network) => unknown) {
  const sockets: FakeSocket[] = [];
  const sent: Frame[] = [];

  class FakeSocket {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSED = 3;
    readyState = FakeSocket.CONNECTING;
    onopen?: () => void;
    onmessage?: (event: { data: string }) => void;
    onclose?: (event: { code: number }) => void;
    constructor() {
      sockets.push(this);
    }
    send(text: string) {
      sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = FakeSocket.CLOSED;
    }
  }

  const otherTabs = Object.assign(new EventTarget(), { onmessage: () => {}, postMessage: vi.fn() });
  const http = {
    me: vi.fn(async () => Response.json({ user, lockout: null })),
    guest: vi.fn(async () => Response.json({ user: ASHA })),
  };
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", ({ pathname }: URL) => http[pathname.replace("/api/v1/auth/", "")]());
  vi.stubGlobal("BroadcastChannel", function () {
    return otherTabs;
  });
  const reload = vi.spyOn(location, "reload").mockImplementation(() => {});

  const network = {
    sockets,
    http,
    otherTabs,
    sent: (type: string) => sent.filter((frame) => frame.type === type),
    fromOtherTab(data: unknown) {
      otherTabs.onmessage({ data });
      otherTabs.dispatchEvent(new Event("message"));
    },
    cookieIs: (answer: object) => http.me.mockImplementation(async () => Response.json(answer)),
    async accept() {
      sockets.at(-1).readyState = FakeSocket.OPEN;
      sockets.at(-1).onopen?.();
      await pass();
    },
    async close(code = 1006) {
      sockets.at(-1).close();
      sockets.at(-1).onclose({ code });
      await pass();
    },
    async reconnect() {
      await network.close();
      while (sockets.at(-1).readyState === FakeSocket.CLOSED) await pass(250);
      await network.accept();
    },
    async deliver(frame: Frame) {
      sockets.at(-1).onmessage?.({ data: JSON.stringify(frame) });
      await pass();
    },
    /** Answers the latest request of this type. */
    async answer(type: string, fields = {}) {
      await pass();
      await network.deliver({ type: "ok", id: network.sent(type).at(-1).id, ...fields });
    },
    async refuse(type: string, code: string, retryable = false) {
      await pass();
      await network.deliver({ type: "error", id: network.sent(type).at(-1).id, code, message: `No: ${code}`, retryable });
    },
    /** Time passes while heartbeats keep the socket alive. */
    async idle(ms: number) {
      for (let left = ms; left > 0; left -= 5000) {
        await pass(Math.min(left, 5000));
        await network.deliver({ type: "heartbeat" });
      }
    },
  };

  if (whileLoading) {
    document.body.innerHTML = '<meta name="has-cookie" />';
    await import("@/wire/early");
    await whileLoading(network);
  }
  const wire = {
    ...(await import("@/wire/connection")),
    ...(await import("@/wire/server")),
    ...(await import("@/wire/session.svelte")),
  };
  void wire.startSession();
  await pass();
  if (user && !whileLoading) await network.accept();
  return { ...wire, network, reload };
}
