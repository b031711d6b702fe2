import { expectSame, type ShuffleCheck, takeFrom } from "../shuffleCheck";

const SUIT = Array.from({ length: 13 }, (_, index) => index + 1);

type Event =
  | { type: "prizes_shuffled"; order: number[] }
  | { type: "prize_turned"; prize: number }
  | { type: "bid_made"; seat: number; card: number };

export default {
  rulesVersion: 1,
  begin(table) {
    const prizes = table.shuffled("prizes", 0, SUIT);
    const hands = [[...SUIT], [...SUIT]];
    return (event) => {
      switch (event.type) {
        case "prizes_shuffled":
          return expectSame(event.order, prizes, "the order of the prizes");
        case "prize_turned":
          return expectSame(event.prize, prizes.shift(), "the prize");
        case "bid_made":
          return takeFrom(hands[event.seat], event.card);
      }
    };
  },
} satisfies ShuffleCheck<unknown, Event>;
