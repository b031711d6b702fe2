import { expect, test } from "vitest";
import { openPage, pass } from "../page";
import { details, result, update } from "../samples";

const GAME = { tapToPlayAgain: true };
const OVER = update({ result: result() });

test("repeated taps ask for one rematch, until it is refused", async () => {
  const { network } = await openPage();
  const { start } = (await import("@/match/playAgain")).playAgainOf(GAME, details(), OVER);
  start();
  start();
  await network.refuse("room.rematch", "closed");
  expect(network.sent("room.rematch")).toHaveLength(1);
  start();
  await pass();
  expect(network.sent("room.rematch")).toHaveLength(2);
});

test("a spectator, a cup and an unfinished match have no rematch", async () => {
  await openPage();
  const { playAgainOf } = await import("@/match/playAgain");
  expect(playAgainOf(GAME, details(), { ...OVER, seat: null })).toBeUndefined();
  expect(playAgainOf(GAME, details({ kind: "tournament" }), OVER)).toBeUndefined();
  expect(playAgainOf(GAME, details(), update())).toBeUndefined();
});
