import { beforeEach, expect, test } from "vitest";

let plain, repeatable, clicks;

beforeEach(async () => {
  (await import("@/ui/taps")).ignoreSecondTaps();
  document.body.innerHTML = "<button></button><button data-repeatable></button>";
  [plain, repeatable] = document.body.children;
  clicks = 0;
  for (const button of [plain, repeatable]) button.addEventListener("click", () => clicks++);
});

function tap(target, { at = 0, x = 0, pointerType = "touch", detail = 1 } = {}) {
  for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
    const event = new PointerEvent(type, { bubbles: true, cancelable: true, clientX: x, pointerType, detail });
    target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
  }
}

test.each([
  [{ at: 399, x: 29 }, 1],
  [{ at: 400 }, 2],
  [{ at: 100, x: 30 }, 2],
  [{ at: 100, pointerType: "mouse", detail: 2 }, 1],
  [{ at: 100, pointerType: "mouse", detail: 1 }, 2],
])("a tap and then %j make %i clicks", (second, count) => {
  tap(plain);
  tap(plain, second);
  expect(clicks).toBe(count);
});

test("a dropped tap does not prolong the wait", () => {
  for (const at of [0, 300, 600]) tap(plain, { at });
  expect(clicks).toBe(2);
});

test("a repeatable control takes every tap, unless the first was on something else", () => {
  for (const at of [0, 100, 200]) tap(repeatable, { at });
  tap(plain, { at: 1000 });
  tap(repeatable, { at: 1100 });
  expect(clicks).toBe(4);
});

test("a screen reader's click is never dropped", () => {
  for (const at of [0, 100]) tap(plain, { at });
  plain.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 0 }));
  expect(clicks).toBe(2);
});

test("a held Enter presses only a repeatable control again", () => {
  const presses = (target, repeat) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true, cancelable: true }));
  expect([presses(plain, false), presses(plain, true), presses(repeatable, true)]).toEqual([true, false, true]);
});
