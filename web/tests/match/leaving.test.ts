import { beforeEach, expect, test } from "vitest";
import { openPage } from "../page";
import { COMPUTER, details, person, players } from "../samples";

beforeEach(async () => void (await openPage()));

test.each([
  [{}, ""],
  [{ kind: "matchmade" }, "It costs you some of your rating."],
  [{ kind: "matchmade", stake: 100 }, "It costs you your stake of 100 coins and some of your rating."],
  [{ kind: "matchmade", game: "ascent" }, ""],
  [{ kind: "tournament", seats: [person("asha"), COMPUTER] }, "It costs you your place in the cup."],
])("leaving %j is priced as %j", async (changes, cost) => {
  const { costOfLeaving } = await import("@/match/cost");
  expect(costOfLeaving(details(changes))).toBe(cost);
});

test("the other side is missing only when the computer plays for all its people", async () => {
  const { missingOpponents } = await import("@/match/opponents");
  const [asha, kern, ria, dev] = players("Asha", "Kern", "Ria", "Dev");
  const gone = { ...kern, held: true, gave_up: true };
  const missing = (last) => missingOpponents([asha, gone, ria, last], asha);
  expect(missing(dev)).toBeNull();
  expect(missing({ ...dev, user: null })).toMatchObject({ have: "Kern has", gaveUp: true });
  expect(missing({ ...dev, held: true, away: true })).toMatchObject({ have: "Kern and Dev have", gaveUp: false, away: true });
  expect(missingOpponents([asha, gone], undefined)).toBeNull();
});
