/** The deck's drawing data. A card is 100 by 140. Nothing depends on a font, so every device shows the same deck. */

import type { Rank, Suit } from "./card";

/** Filled outlines, 20 by 20, centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: "M0-10C2.5-6 9.2-2.6 9.2 2.2c0 4.8-6 5.9-8.3 2.3.2 2.6 1 4.3 2.8 5.5h-7.4C-1.9 8.8-1.1 7.1-.9 4.5-3.2 8.1-9.2 7-9.2 2.2-9.2-2.6-2.5-6 0-10Z",
  H: "M0 10C-2.6 5.5-9.6 1.4-9.6-4c0-6.3 8-7.4 9.6-1.3C1.6-11.4 9.6-10.3 9.6-4 9.6 1.4 2.6 5.5 0 10Z",
  C: "M-2.2-1.4a4.6 4.6 0 1 1 4.4 0A4.6 4.6 0 1 1 .9 4c.2 3 1 4.8 2.8 6h-7.4C-1.9 8.8-1.1 7-.9 4a4.6 4.6 0 1 1-1.3-5.4Z",
  D: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
};

/** Pen strokes, 16 by 24, from the top left. */
export const RANK_STROKES: Record<Rank, string> = {
  A: "M0 24 8 0l8 24M3 17h10",
  K: "M1 0v24M15 0 1 15M6.5 10 16 24",
  Q: "M8 0c-10.5 0-10.5 23 0 23s10.5-23 0-23ZM9 17l7 8",
  J: "M7 0h7v17c0 9-13 9.5-13 0",
  T: "M-1 0v24M12 0C4 0 4 24 12 24S20 0 12 0Z",
  9: "M15 8C15-2.5 1-2.5 1 7.5S15 17 15 8c0 13-4 18.5-12.5 15",
  8: "M8 11C0 11 0 0 8 0s8 11 0 11C-1.5 11-1.5 24 8 24s9.5-13 0-13Z",
  7: "M1 0h14C10 8 7 15 6 24",
  6: "M1 16c0 10.5 14 10.5 14 .5S1 7 1 16C1 3 5-2.5 13.5 1",
  5: "M14 0H3L2 11c6-4 13-1.5 13 5.5 0 8.5-10 9.5-14 4.5",
  4: "M12 24V0L0 17h16.5",
  3: "M2 0h12L7 9.5c10-.5 10.5 14.5.5 14.5C4.5 24 2.5 23 1 21",
  2: "M1.5 5.5C2.5-2 15-2 14.5 6.5 14 12 5 16 1 24h14.5",
};

type Pip = readonly [x: number, y: number];

const pair = (y: number): Pip[] => [
  [39, y],
  [61, y],
];
const CORNERS = [...pair(30), ...pair(110)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT_AT_THE_SIDES = [...CORNERS, ...pair(57), ...pair(83)];
const middle = (...heights: number[]): Pip[] => heights.map((y) => [50, y]);

/** Where a number card's pips stand. Those in the lower half are drawn upside down. */
export const PIPS: Partial<Record<Rank, Pip[]>> = {
  2: middle(34, 106),
  3: middle(32, 70, 108),
  4: CORNERS,
  5: [...CORNERS, ...middle(70)],
  6: SIX,
  7: [...SIX, ...middle(50)],
  8: [...SIX, ...middle(50, 90)],
  9: [...EIGHT_AT_THE_SIDES, ...middle(70)],
  T: [...EIGHT_AT_THE_SIDES, ...middle(43.5, 96.5)],
};
