import { expect, test } from "vitest";
import { tips } from "@/games/all_fours/tips";
import { rowsOf, withChoice } from "@/games/options";
import { teamSizeOf } from "@/games/registry";

function row(options: object, name: string) {
  const found = rowsOf({ game: "all_fours", options }).find((each) => each.name === name);
  if (!found) throw new Error(`There is no row ${name}`);
  return found;
}

test("a preset fills in the rules that were left to it, and the rows say so", () => {
  expect(row({}, "game_points")).toMatchObject({ value: 1, filledBy: "Trinidad" });
  expect(row({ preset: "tournament" }, "tied_game")).toMatchObject({ value: "non_dealers", filledBy: "Tournament" });
  expect(row({ preset: "tournament" }, "hang_jack_points")).toMatchObject({ value: 3, filledBy: undefined });
});

test("a changed preset shows as custom, and choosing it again undoes only what it fills in", () => {
  const changed = { preset: "tournament", game_points: 1, target: 7 };
  expect(row(changed, "game_points")).toMatchObject({ value: 1, filledBy: undefined });
  expect(row(changed, "tied_game").value).toBe("non_dealers");
  expect(row(changed, "preset").value).toBeNull();

  const again = withChoice(changed, row(changed, "preset"), "tournament");
  expect(["preset", "game_points", "target"].map((name) => row(again, name).value)).toEqual(["tournament", 2, 7]);
});

test("a team's size follows the options", () => {
  expect([teamSizeOf("all_fours"), teamSizeOf("all_fours", { players: 2 }), teamSizeOf("ascent")]).toEqual([2, 1, 0]);
});

test("every wording of a tip fits three lines of a phone", () => {
  expect(tips.filter(({ term, text }) => `${term}. ${text}`.length > 120)).toEqual([]);
});
