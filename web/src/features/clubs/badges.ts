/** What a club's badge can be made of. Each emblem is a filled shape on a 24 by 24 grid. */

import type { CreateClub } from "@/wire/generated/clubs";

export type Emblem = NonNullable<CreateClub["emblem"]>;
export type Colour = NonNullable<CreateClub["colour"]>;

export const EMBLEMS: Record<Emblem, string> = {
  spade: "M12 1C9 6 3 9 3 14c0 4.5 5.5 5.5 8 2.5 0 2.5-1 4.5-3 6h8c-2-1.5-3-3.5-3-6 2.5 3 8 2 8-2.5 0-5-6-8-9-13z",
  heart: "M12 22C8 17.5 2 14 2 8.5 2 2.5 10 1.5 12 7c2-5.5 10-4.5 10 1.5C22 14 16 17.5 12 22z",
  diamond: "M12 1q3.5 6.5 9 11-5.5 4.5-9 11-3.5-6.5-9-11 5.5-4.5 9-11z",
  club: "M8.8 10A4.8 4.8 0 1 1 15.2 10a4.8 4.8 0 1 1-2.2 6.5c0 2.5 1 4.5 3 6H8c2-1.5 3-3.5 3-6A4.8 4.8 0 1 1 8.8 10z",
  jack: "M8 2h12v3.5h-2.5V15a7 7 0 0 1-14 0v-1H8v1a2.5 2.5 0 0 0 5 0V5.5H8z",
  crown: "M1.5 6l6 5L12 3l4.5 8 6-5-2.5 11H4zM4 18.5h16V21H4z",
  star: "M12 1l3.1 7.2 7.9.8-6 5.2 1.8 7.8-6.8-4.1L5.2 22 7 14.2 1 9l7.9-.8z",
  bullseye:
    "M1 12a11 11 0 0 0 22 0 11 11 0 0 0-22 0zm2.5 0a8.5 8.5 0 0 0 17 0 8.5 8.5 0 0 0-17 0zm2.5 0a6 6 0 0 0 12 0 6 6 0 0 0-12 0zm2.2 0a3.8 3.8 0 0 0 7.6 0 3.8 3.8 0 0 0-7.6 0zm1.8 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0z",
  anchor:
    "M10.7 7.2a3.3 3.3 0 1 1 2.6 0V9H17v2.3h-3.7v8c2.5-.4 4.3-1.7 5.2-3.6L16.5 15l5.5-3 .5 6-1.8-1c-1.7 3.3-5 4.5-8.7 6-3.7-1.5-7-2.7-8.7-6l-1.8 1 .5-6 5.5 3-2 .7c.9 1.9 2.7 3.2 5.2 3.6v-8H7V9h3.7zM10.7 4.2a1.3 1.3 0 0 0 2.6 0 1.3 1.3 0 0 0-2.6 0z",
  palm: "M12 6C14 1 19 1 21 4c-3 0-5 .8-6.5 2.5C19 5.5 23 8 23 13c-2.5-2.5-5-3.8-8-4 3 2 4 5 3 8-1-3-2.5-5-4.7-6.5.7 4 .7 8 .2 12.5h-4c1.5-4 2-8 1.5-12.5C8.5 12 7 14 6 17c-1-3 0-6 3-8-3 .2-5.5 1.5-8 4 0-5 4-7.5 8.5-6.5C8 4.8 6 4 3 4c2-3 7-3 9 2z",
  sun: "M6.5 12a5.5 5.5 0 0 0 11 0 5.5 5.5 0 0 0-11 0zM12 0l2 5h-4zm0 24l2-5h-4zM0 12l5-2v4zm24 0l-5-2v4zM3.5 3.5l5 2.1-2.9 2.9zm17 0l-5 2.1 2.9 2.9zm-17 17l5-2.1-2.9-2.9zm17 0l-5-2.1 2.9-2.9z",
  bolt: "M15 1L4 14h6.5L9 23 20 9.5h-6.5z",
};

/** The shield's colour, and the emblem's. */
export const COLOURS: Record<Colour, [string, string]> = {
  red: ["#c92f45", "#fff8ea"],
  orange: ["#ff8a4c", "#20191a"],
  gold: ["#ffc53d", "#20191a"],
  green: ["#2c8a3e", "#fff8ea"],
  teal: ["#4fd6c4", "#061c21"],
  blue: ["#2563c9", "#fff8ea"],
  purple: ["#7b44c2", "#fff8ea"],
  black: ["#20191a", "#ffc53d"],
};

/** A part that is newer than this page is drawn as the default. */
export function partsOf(badge: string): { emblem: Emblem; colour: Colour } {
  const [emblem = "", colour = ""] = badge.split("-");
  return {
    emblem: emblem in EMBLEMS ? (emblem as Emblem) : "spade",
    colour: colour in COLOURS ? (colour as Colour) : "red",
  };
}
