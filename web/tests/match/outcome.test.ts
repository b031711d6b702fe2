import { beforeEach, expect, test } from "vitest";
import { openPage } from "../page";
import { players, result } from "../samples";

const TEAMS = { sides: { 4: [0, 1, 0, 1] } };
const COOPERATIVE = { sides: { 2: [0, 0] } };
const FOUR = players("Asha", "Kern", "Ria", "Dev");
let outcomeOf;

beforeEach(async () => {
  await openPage();
  ({ outcomeOf } = await import("@/match/outcome"));
});

test.each([
  [{ winners: [0, 2] }, "You won!", []],
  [{ winners: [1, 3] }, "You lost", []],
  [{ reason: "draw", winners: [] }, "A draw", []],
  [{ winners: [1, 3], resigned: [2, 0] }, "You lost", ["You and Ria resigned."]],
  [{ winners: [0, 2], left: [1] }, "You won!", ["Kern left the match."]],
  [{ reason: "draw", winners: [], left: [0] }, "You lost", ["You left the match."]],
  [{ reason: "abandoned", ending: "deserted", winners: [], left: [1] }, "Match abandoned", ["Kern did not come back."]],
  [{ reason: "abandoned", ending: "operator", winners: [] }, "Match called off", ["An operator ended this match."]],
])("%j reads %s", (changes, headline, remarks) => {
  expect(outcomeOf(TEAMS, result(changes), FOUR)).toEqual({ headline, remarks, celebrate: headline === "You won!" });
});

test("a spectator is told who won", () => {
  expect(outcomeOf(TEAMS, result({ winners: [0, 2] }), players("Ann", "Kern", "Ria", "Dev")).headline).toBe(
    "Ann and Ria won",
  );
});

test("a team wins or loses together, except for whoever left", () => {
  const headline = (changes) => outcomeOf(COOPERATIVE, result(changes), players("Asha", "Kern")).headline;
  const endings = [{ winners: [0, 1] }, { reason: "lost", winners: [] }, { winners: [1], left: [0] }];
  expect(endings.map(headline)).toEqual(["Victory!", "Defeat", "You lost"]);
});

test("a staked match that is called off for an unknown cause says that the stakes come back", () => {
  const { remarks } = outcomeOf(TEAMS, result({ reason: "abandoned", ending: "of_a_later_release" }), FOUR, 100);
  expect(remarks).toEqual(["The server could not go on with this match. Every stake is returned."]);
});
