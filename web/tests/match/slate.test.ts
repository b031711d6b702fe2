import { beforeEach, expect, test } from "vitest";
import { openPage } from "../page";
import { details, players, result, update } from "../samples";

const GAME = {
  title: "Cards",
  sides: { 4: [0, 1, 0, 1] },
  scoring: { points: "points", side_counts: { hung: "Jacks hung" }, win: "bullseye" },
};
const SLATE = { matches: 3, wins: [2, 1], counts: { hung: [4, 0] }, winner: null };
const REMATCH = details({ status: "finished", rematch_of: "r0", slate: SLATE, opened_at: "2027-03-01T12:00:00Z" });
let slateOf, pictureOf, courseOf;

beforeEach(async () => {
  await openPage();
  ({ slateOf } = await import("@/match/slate"));
  ({ pictureOf } = await import("@/match/picture/content"));
  ({ courseOf } = await import("@/games/all_fours/summary"));
});

test.each([
  [["Kern", "Asha", "Ria", "Dev"], ["Us", "Them"], [1, 2], [0, 4]],
  [["Kern", "Asha"], ["You", "Kern"], [1, 2], [0, 4]],
  [["Kern", "Ann", "Ria", "Dev"], ["Kern & Ria", "Ann & Dev"], [2, 1], [4, 0]],
])("with %j seated, the slate is from the viewer's side", (seated, names, wins, pair) => {
  expect(slateOf(GAME, REMATCH, players(...seated))).toMatchObject({ names, wins, counts: [{ pair }] });
});

test("a first match shows a slate only in a series", () => {
  expect(slateOf(GAME, details({ slate: SLATE }), players("Asha", "Kern"))).toBeNull();
  expect(slateOf(GAME, details({ slate: SLATE, options: { first_to: 3 } }), players("Asha", "Kern")).firstTo).toBe(3);
});

test("a picture names the viewer, and a game with no summary gets its counters", async () => {
  const room = { ...REMATCH, options: { first_to: 2 }, slate: { ...SLATE, winner: 0 } };
  const ended = update({ result: result({ counters: [{ points: 14, hung: 2 }, { points: 9 }] }) });
  expect(await pictureOf(GAME, room, ended, players("Asha", "Kern"))).toMatchObject({
    headline: "Asha won the series",
    sides: [{ name: "Asha", points: 14 }, { name: "Kern", points: 9 }],
    tables: [[["", "Asha", "Kern"], ["Jacks hung", 2, 0]]],
    slate: ["Bullseyes 2–1", "Jacks hung 4–0 · First to 2"],
  });
});

test("the course of a match marks who took each deal, and a long one is split evenly", () => {
  const [deals] = courseOf({ earlier_scores: [[3, 1], [5, 3]], scores: [5, 9] });
  expect(deals.map(({ takenBy }) => takenBy)).toEqual([0, null, 1]);
  expect(courseOf({ earlier_scores: Array(12).fill([0, 0]), scores: [1, 0] }).map((row) => row.length)).toEqual([7, 6]);
});
