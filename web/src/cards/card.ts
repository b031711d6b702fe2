/** Playing cards as the protocol spells them: a rank and a suit letter, such as "TH". */

export type Suit = "S" | "H" | "C" | "D";
export type Rank = "A" | "K" | "Q" | "J" | "T" | "9" | "8" | "7" | "6" | "5" | "4" | "3" | "2";

const SUIT_NAMES: Record<Suit, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const RANK_NAMES: Record<Rank, string> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  T: "ten",
  9: "nine",
  8: "eight",
  7: "seven",
  6: "six",
  5: "five",
  4: "four",
  3: "three",
  2: "two",
};

export const rankOf = (card: string): Rank => card[0] as Rank;
export const suitOf = (card: string): Suit => card[1] as Suit;
export const suitName = (suit: string): string => SUIT_NAMES[suit as Suit];
const rankName = (card: string): string => RANK_NAMES[rankOf(card)];
export const cardName = (card: string): string => `${rankName(card)} of ${suitName(suitOf(card))}`;
