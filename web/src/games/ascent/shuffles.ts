import { expectSame, type ShuffleCheck, takeFrom } from "../shuffleCheck";

interface Rules {
  run: { deck: string[] };
  cards: Record<string, { exhaust: boolean }>;
}

type Event =
  | { type: "fight_began" }
  | { type: "pile_shuffled"; seat: number; order: string[] }
  | { type: "cards_drawn"; seat: number; cards: string[] }
  | { type: "card_played"; seat: number; card: string }
  | { type: "turn_ended"; seat: number }
  | { type: "died"; target: string }
  | { type: "reward_chosen"; seat: number; card: string | null };

class Climber {
  shuffles = 0;
  draw: string[] = [];
  hand: string[] = [];
  /** Played this turn. They reach the discards only at its end. */
  played: string[] = [];
  discards: string[] = [];

  constructor(readonly deck: string[]) {}

  beginFight(): void {
    Object.assign(this, { draw: [], hand: [], played: [], discards: [...this.deck] });
  }

  endTurn(): void {
    this.discards.push(...this.played.splice(0), ...this.hand.splice(0));
  }
}

export default {
  rulesVersion: 1,
  leftOut: "the map, the enemies and the rewards",
  begin(table) {
    const team = Array.from({ length: table.seats }, () => new Climber([...table.rules.run.deck]));
    return (event) => {
      if (event.type === "fight_began") return team.forEach((climber) => climber.beginFight());
      if (event.type === "died") return team.find((_, seat) => event.target === `p${seat}`)?.endTurn();
      const climber = team[event.seat]!;
      switch (event.type) {
        case "pile_shuffled":
          expectSame([], climber.draw, "the time of a shuffle");
          climber.draw = table.shuffled(`shuffle:${event.seat}`, climber.shuffles++, climber.discards.splice(0).sort());
          return expectSame(event.order, climber.draw, "the order of a draw pile");
        case "cards_drawn":
          climber.hand.push(...event.cards);
          return expectSame(event.cards, climber.draw.splice(0, event.cards.length), "a card drawn");
        case "card_played":
          if (!table.rules.cards[event.card]?.exhaust) climber.played.push(event.card);
          return takeFrom(climber.hand, event.card);
        case "turn_ended":
          return climber.endTurn();
        case "reward_chosen":
          if (event.card) climber.deck.push(event.card);
      }
    };
  },
} satisfies ShuffleCheck<Rules, Event>;
