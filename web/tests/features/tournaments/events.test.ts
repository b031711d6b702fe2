import { expect, test } from "vitest";
import { openPage, pass, track } from "../../page";
import { person } from "../../samples";

const pairing = (number: number, round: number, changes = {}) => ({
  number,
  round,
  teams: [0, 1],
  wins: [0, 0],
  points: [0, 0],
  winner: null,
  outcome: null,
  ...changes,
});

const details = (changes = {}) => ({
  tournament: "night",
  version: 1,
  status: "running",
  format: "swiss",
  entrants: [],
  teams: [],
  rounds: [[pairing(1, 1)]],
  first_round: 1,
  you: null,
  event: { waiting_list: [], left_out: [], side_prizes: [] },
  ...changes,
});

const board = (changes = {}) => ({
  status: "running",
  teams: [],
  side_prizes: [],
  round: 2,
  tables: [pairing(2, 2)],
  ...changes,
});

const place = (changes = {}) => ({
  tournament: "night",
  version: 1,
  club: "lime",
  format: "swiss",
  stage: "entered",
  check_in: "none",
  call: null,
  ...changes,
});

async function follow(first: object) {
  const { network } = await openPage();
  const { FollowedEvent } = await import("@/features/tournaments/events/followedEvent.svelte");
  const followed = new FollowedEvent(first);
  followed.follow();
  return { network, followed };
}

test("a running event is followed on its board alone, and fetched again as it ends", async () => {
  const { network, followed } = await follow(details());
  await network.answer("tournament.board", { revision: 5, board: board(), scores: [[2, 9, 4]] });
  await pass(3000);
  expect([followed.details.first_round, followed.live.scores]).toEqual([2, { 2: [9, 4] }]);
  expect(network.sent("tournament.board").at(-1).revision).toBe(5);
  expect(network.sent("tournament.get")).toEqual([]);
  await network.answer("tournament.board", { revision: 6, board: board({ status: "finished" }), scores: [] });
  await pass(500);
  expect(network.sent("tournament.get")).toHaveLength(1);
});

test("a board that is older than an organiser's answer does not undo it", async () => {
  const { network, followed } = await follow(details());
  followed.show({ details: details({ version: 9, rounds: [[pairing(1, 1, { outcome: "forfeit" })]] }) });
  await network.answer("tournament.board", { revision: 5, board: board({ round: 1, tables: [pairing(1, 1)] }), scores: [] });
  expect(followed.details.rounds[0][0].outcome).toBe("forfeit");
});

test("a bracket is fetched again only when a round has left the board", async () => {
  await openPage();
  const { isOutdated } = await import("@/features/tournaments/events/details");
  const cup = details({ format: "knockout", rounds: [[pairing(2, 1)], [pairing(1, 2)]] });
  expect(isOutdated(cup, board({ tables: [pairing(2, 1)] }), 60_000)).toBe(false);
  expect(isOutdated(cup, board({ tables: [pairing(1, 2)] }), 0)).toBe(true);
});

test("the more who enter, the less often their list is fetched", async () => {
  await openPage();
  const { isOutdated } = await import("@/features/tournaments/events/details");
  const after = (entrant_count: number, ms: number) =>
    isOutdated(details({ status: "open" }), board({ status: "open", entrant_count }), ms);
  expect([after(24, 2000), after(256, 15_000), after(256, 16_000)]).toEqual([true, false, true]);
});

test("every page of a long event's rounds is fetched", async () => {
  const { network } = await openPage();
  const { fetchAllRounds } = await import("@/features/tournaments/events/details");
  const all = track(fetchAllRounds("night"));
  await network.answer("tournament.get", { details: { first_round: 3, rounds: [["third"]] } });
  await network.answer("tournament.get", { details: { first_round: 1, rounds: [["first"], ["second"]] } });
  expect(network.sent("tournament.get").map(({ until_round }) => until_round)).toEqual([null, 2]);
  expect(all.value).toEqual([["first"], ["second"], ["third"]]);
});

test.each([
  ["next week's event", { starts_at: "2999-01-01T00:00:00Z" }, 1],
  ["a wait between rounds", { stage: "waiting" }, 5],
  ["a cup", { club: null }, 15],
])("in a minute, a place in %s is asked after as often as it needs", async (_, changes, times) => {
  const { network } = await openPage();
  const { followPlaces } = await import("@/features/tournaments/places.svelte");
  followPlaces();
  for (let seconds = 0; seconds < 60; seconds += 4) {
    await network.answer("tournament.mine", { places: [place(changes)] });
    await network.idle(4000);
  }
  expect(network.sent("tournament.mine")).toHaveLength(1 + times);
});

test.each([
  ["swiss", 1, [0, 0], "Round 2 is ready."],
  ["knockout", 3, [1, 1], "Game 3 of the semi-final is ready. You are level at 1–1."],
  ["club_match", 2, [0, 1], "Game 2 is ready. You trail 0–1."],
])("a call in a %s names its game", async (format, game_number, wins, sentence) => {
  await openPage();
  const { standing } = await import("@/features/tournaments/words");
  const call = { round: 2, rounds_left: 1, replays: 0, game_number, wins };
  expect(standing(place({ stage: "called", format, call }))).toBe(sentence);
});

test.each([
  [true, "It costs you some of your rating."],
  [false, ""],
])("leaving an event's game costs rating only if it is rated: %s", async (rated, cost) => {
  await openPage();
  const { costOfLeaving } = await import("@/match/cost");
  const seats = [person("asha"), person("kern")];
  expect(costOfLeaving({ game: "psychic", kind: "tournament", seats, stake: 0, club_event: { rated } })).toBe(cost);
});

test("a CSV file keeps names as text, whatever they hold", async () => {
  await openPage();
  const { toCsv } = await import("@/features/tournaments/events/csv");
  expect(toCsv([["=1+1", " @a", "-b", "a;=1", 'Dé "D", Jr', -3], [1.5]])).toBe(
    `\uFEFF"'=1+1","' @a","'-b","a;'=1","Dé ""D"", Jr",-3\r\n1.5\r\n`,
  );
});

test.each([
  ["2027-03-08T12:00", "2027-03-12T19:00"],
  ["2027-03-12T17:00", "2027-03-12T19:00"],
  ["2027-03-12T18:30", "2027-03-19T19:00"],
])("at %s the form offers %s", async (now, start) => {
  await openPage();
  const { newDraft } = await import("@/features/tournaments/events/club/draft");
  expect(newDraft(new Date(now)).startsAt).toBe(start);
});

test("the form sends only what its format takes, and team chat follows the rating until it is chosen", async () => {
  await openPage();
  const { newDraft, requestOf } = await import("@/features/tournaments/events/club/draft");
  const asked = (changes: object) => requestOf({ ...newDraft(new Date()), bestOf: 3, rounds: 4, weekly: true, ...changes }, "lime");
  expect(asked({})).toMatchObject({ best_of: 3, rounds: 4, weekly: true, options: { team_chat: false } });
  expect(asked({ format: "duplicate", rated: false })).toMatchObject({ best_of: 1, options: { team_chat: true } });
  const fixture = asked({ format: "club_match", isRace: true, options: { team_chat: true } });
  expect(fixture).toMatchObject({ size: 6, first_to: 22, best_of: 1, rounds: null, options: { team_chat: true } });
  expect([fixture.games, fixture.weekly]).toEqual([undefined, undefined]);
});

test("a TV shows every table once in a turn of its pages", async () => {
  const { pageOf } = await import("@/features/tournaments/events/board/paging");
  const tables = Array.from({ length: 64 }, (_, table) => table);
  const pages = Array.from({ length: 7 }, (_, turn) => pageOf(tables, 10, turn).items);
  expect(pages.flat()).toEqual(tables);
  expect(pageOf(tables, 10, 7)).toEqual({ items: pages[0], label: "1 of 7" });
});
