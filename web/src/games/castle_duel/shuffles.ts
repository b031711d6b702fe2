import { expectSame, type ShuffleCheck, takeFrom } from "../shuffleCheck";

const HAND_SIZE = 5;

interface Rules {
  cards: Record<string, { copies: number }>;
}

type Event =
  | { type: "dealt"; first: number; hands: string[][]; pile: string[] }
  | { type: "reshuffled"; pile: string[] }
  | { type: "drew" | "played"; seat: number; card: string };

export default {
  rulesVersion: 1,
  begin(table) {
    const deck = Object.entries(table.rules.cards).flatMap(([id, { copies }]) => Array<string>(copies).fill(id));
    let pile = table.shuffled("deal", 0, deck.sort());
    const hands = [pile.splice(0, HAND_SIZE), pile.splice(0, HAND_SIZE)];
    const discards: string[] = [];
    let reshuffles = 0;
    return (event) => {
      switch (event.type) {
        case "dealt":
          expectSame(event.first, table.below("first_player", 2), "the toss");
          expectSame(event.hands, hands, "a hand");
          return expectSame(event.pile, pile, "the order of the pile");
        case "reshuffled":
          expectSame([], pile, "the time of a reshuffle");
          pile = table.shuffled("reshuffle", reshuffles++, discards.splice(0));
          return expectSame(event.pile, pile, "the order of the new pile");
        case "drew":
          hands[event.seat]?.push(event.card);
          return expectSame(event.card, pile.shift(), "the card drawn");
        case "played":
          discards.push(event.card);
          return takeFrom(hands[event.seat], event.card);
      }
    };
  },
} satisfies ShuffleCheck<Rules, Event>;
