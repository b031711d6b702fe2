/** Psychic's cards are numbers on the wire. On the table seat 0 holds the spades and seat 1 the clubs. */

const RANKS = "A23456789TJQK";

export type Seat = 0 | 1;

export const VALUES = [...RANKS].map((_, index) => index + 1);

export const bidCard = (value: number, seat: number): string => `${RANKS[value - 1]}${seat ? "C" : "S"}`;
export const prizeCard = (value: number): string => `${RANKS[value - 1]}D`;
export const valueOf = (card: string): number => RANKS.indexOf(card.charAt(0)) + 1;
export const indexOf = (value: number): string => (value === 10 ? "10" : RANKS.charAt(value - 1));

/** The viewer's seat, then the other. A spectator looks over seat 0's shoulder. */
export const nearAndFar = (viewer: number | null): [Seat, Seat] => (viewer ? [1, 0] : [0, 1]);
