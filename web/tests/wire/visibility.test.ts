import { expect, test, vi } from "vitest";
import { openPage } from "../page";

test("each socket is told that the page is hidden, and never after it is back", async () => {
  const { network } = await openPage();
  const hidden = vi.spyOn(document, "hidden", "get");
  for (const isHidden of [true, false]) {
    hidden.mockReturnValue(isHidden);
    document.dispatchEvent(new Event("visibilitychange"));
    await network.reconnect();
  }
  expect(network.sent("page.visibility").map((frame) => frame.hidden)).toEqual([true, true, false]);
});
