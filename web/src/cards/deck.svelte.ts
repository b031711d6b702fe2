/** How this player likes the deck drawn. The choice is kept in the browser. */

import type { Suit } from "./card";

const KEY = "hangjack.fourColourDeck";
const TWO_COLOURS: Record<Suit, string> = { S: "#1c1a24", H: "#c8102e", C: "#1c1a24", D: "#c8102e" };
const FOUR_COLOURS: Record<Suit, string> = { ...TWO_COLOURS, C: "#0b7a35", D: "#1259c9" };

function stored(): boolean {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

let fourColour = $state(stored());

export const deck = {
  get fourColour(): boolean {
    return fourColour;
  },
  set fourColour(wanted: boolean) {
    fourColour = wanted;
    try {
      localStorage.setItem(KEY, String(wanted));
    } catch {
      // Where storage is blocked, the choice lasts until the page is closed.
    }
  },
};

export const suitColour = (suit: Suit): string => (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];
