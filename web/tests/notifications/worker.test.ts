import { expect, test, vi } from "vitest";
import source from "../../service-worker.js?raw";

/** Runs the worker with these pages open. */
function startWorker(...urls: string[]) {
  const listeners = {};
  const pages = urls.map((url) => {
    const page = { url, focus: async () => page, postMessage: vi.fn() };
    return page;
  });
  const self = {
    addEventListener: (type, listener) => (listeners[type] = listener),
    registration: { showNotification: vi.fn() },
    clients: { matchAll: async () => pages, openWindow: vi.fn() },
  };
  new Function("self", "RELEASE", source)(self, {});
  const fire = (type, event) => new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  const tap = (data) => fire("notificationclick", { notification: { data, close() {} } });
  return { ...self, pages, fire, tap };
}

test("a notification shows its time in the phone's own zone", async () => {
  const { fire, registration } = startWorker();
  const time = new Date(2030, 0, 4, 7, 45).toISOString();
  await fire("push", { data: { json: () => ({ topic: "t", title: "{time}", body: "Starts {time}.", path: "/a", time }) } });
  expect(registration.showNotification).toHaveBeenCalledWith(
    "{time}",
    expect.objectContaining({ body: expect.stringMatching(/^Starts .*7.45/), tag: "t", data: "/a" }),
  );
});

test("a tap opens a window only if there is none, and prefers one that is there already", async () => {
  const closed = startWorker();
  await closed.tap("/room/a");
  expect(closed.clients.openWindow).toHaveBeenCalledWith("/room/a");

  const open = startWorker("https://cards.test/", "https://cards.test/room/a");
  await open.tap("/room/a");
  await open.tap("/join/BCDF");
  expect(open.pages.map((page) => page.postMessage.mock.calls)).toEqual([[[{ open: "/join/BCDF" }]], [[{ open: "/room/a" }]]]);
  expect(open.clients.openWindow).not.toHaveBeenCalled();
});
