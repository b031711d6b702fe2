/** Frames of a match of Psychic between Asha, who is the viewer, and Kern. */

export const person = (user: string | null) => ({ user, bot: null });
export const COMPUTER = { user: null, bot: "normal" };

export const details = (changes = {}) => ({
  room: "r1",
  version: 1,
  game: "psychic",
  kind: "private",
  status: "playing",
  options: {},
  seats: [person("asha"), person("kern")],
  seat_counts: [2],
  stake: 0,
  expected: [],
  declined: [],
  left: [],
  ...changes,
});

export const update = (changes = {}) => ({
  type: "update",
  room: "r1",
  seq: 10,
  step: 1,
  seat: 0,
  events: [],
  legal: [],
  result: null,
  seats: [person("asha"), person("kern")],
  ...changes,
});

export const result = (changes = {}) => ({
  reason: "won",
  ending: "rules",
  winners: [0],
  left: [],
  resigned: [],
  ...changes,
});

export const players = (...names: string[]) =>
  names.map((name, seat) => ({ seat, side: seat % 2, name, user: name, you: name === "Asha", clock: null }));
