/** What a game needs to deal its match again and compare that with the log. */

/** Its message completes "The log differs at entry N: ...". */
export class Mismatch extends Error {}

export interface Table<Rules> {
  rules: Rules;
  seats: number;
  below: (purpose: string, bound: number) => number;
  shuffled: <Card>(purpose: string, counter: number, cards: readonly Card[]) => Card[];
}

export interface ShuffleCheck<Rules = never, Event = never> {
  /** The `rules_version` whose dealing this follows. */
  rulesVersion: number;
  /** What chance decides in this game that is not redone here. */
  leftOut?: string;
  /** Returns a function that takes each of the log's events in turn, and throws a `Mismatch`. */
  begin: (table: Table<Rules>) => (event: Event) => void;
}

export function expectSame(logged: unknown, due: unknown, what: string): void {
  if (JSON.stringify(logged) !== JSON.stringify(due)) throw new Mismatch(`${what} is not what the seed gives`);
}

export function takeFrom<Card>(hand: Card[] | undefined, card: Card): void {
  if (!hand?.includes(card)) throw new Mismatch("a card was played that its player had not been dealt");
  hand.splice(hand.indexOf(card), 1);
}
