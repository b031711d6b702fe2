import { expectSame, type ShuffleCheck, takeFrom } from "../shuffleCheck";

const DECK = [..."SHDC"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const PACKET_CARDS = 3;

type Event =
  | { type: "dealt"; dealer: number; deck: string[]; hands: string[][] }
  | { type: "ran"; cards: string[][] }
  | { type: "kicked"; card: string }
  | { type: "card_played"; seat: number; card: string }
  | { type: "redeal_called" };

export default {
  rulesVersion: 1,
  begin(table) {
    const { seats } = table;
    let nextDealer = table.below("dealer", seats);
    let dealer = nextDealer;
    let deals = 0;
    let pack: string[] = [];
    let hands: string[][] = [];

    function share(packetsEach: number): string[][] {
      const shares = Array.from({ length: seats }, (): string[] => []);
      for (let packet = 1; packet <= packetsEach * seats; packet++) {
        shares[(dealer + packet) % seats]?.push(...pack.splice(0, PACKET_CARDS));
      }
      return shares;
    }

    return (event) => {
      switch (event.type) {
        case "dealt":
          dealer = nextDealer;
          nextDealer = (dealer + 1) % seats;
          pack = table.shuffled("deck", ++deals, DECK);
          expectSame(event.dealer, dealer, "the dealer");
          expectSame(event.deck, pack, "the order of the pack");
          hands = share(2);
          return expectSame(event.hands, hands, "a hand");
        case "ran":
          expectSame(event.cards, share(1), "the run of the pack");
          return event.cards.forEach((cards, seat) => hands[seat]?.push(...cards));
        case "kicked":
          return expectSame(event.card, pack.shift(), "the kick");
        case "card_played":
          return takeFrom(hands[event.seat], event.card);
        case "redeal_called":
          nextDealer = dealer;
      }
    };
  },
} satisfies ShuffleCheck<unknown, Event>;
