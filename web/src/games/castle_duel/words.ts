import type { Player } from "../contract";
import type { Card, Forecast, Notice, TurnRecord, View } from "./generated";
import { RESOURCES } from "./marks";

export const ENDINGS = { win: "Wins the duel", draw: "You both lose", loss: "You would lose" } as const;

export function describeCard(card: Card, ends: Forecast["ends"] = null): string {
  const changes = (side: "own" | "foe") =>
    RESOURCES.filter((resource) => card[`${side}_${resource}`]).map((resource) => {
      const amount = card[`${side}_${resource}`];
      const verb = `${amount > 0 ? "gain" : "lose"}${side === "foe" ? "s" : ""}`;
      return `${side === "own" ? "You" : "Foe"} ${verb} ${Math.abs(amount)} ${resource}`;
    });
  const effects = [...changes("own"), ...changes("foe"), ...(card.skip ? ["Skip your next turn"] : [])];
  return [card.name, ...(ends ? [ENDINGS[ends]] : []), ...(effects.length ? effects : ["No effect"])].join(". ") + ".";
}

export function nameOf(player: Player): string {
  return player.you ? "You" : player.name;
}

/** "You skip" or "Ada skips". */
export function does(player: Player, verb: string): string {
  return `${nameOf(player)} ${verb}${player.you ? "" : "s"}`;
}

export function describeCastle(player: Player, health: number, food: number): string {
  return `${player.you ? "Your" : `${player.name}’s`} castle: ${health} health, ${food} food.`;
}

/** Why a seat has lost, or null if its castle holds. */
export function downfall(view: View, player: Player): string | null {
  const whose = player.you ? "Your" : `${player.name}’s`;
  if (view.health[player.seat] === 0) return `${whose} walls have fallen.`;
  return view.food[player.seat] === 0 ? `${whose} food has run out.` : null;
}

export function describeNotice(notice: Notice, view: View, players: Player[]): string | null {
  switch (notice.type) {
    case "dealt":
      return `${does(players[notice.first]!, "win")} the toss.`;
    case "skipped":
      return `${does(players[notice.seat]!, "skip")} a turn.`;
    case "reshuffled":
      return "The discards are shuffled into a new pile.";
    case "drew":
      // On a shared screen the other player would hear it.
      return notice.card && players[notice.seat]!.you ? `You drew ${view.cards[notice.card]!.name}.` : null;
    case "played": {
      const castles = players.map((player, seat) => describeCastle(player, notice.health[seat]!, notice.food[seat]!));
      return `${nameOf(players[notice.seat]!)} played ${view.cards[notice.card]!.name}. ${castles.join(" ")}`;
    }
    default:
      return null;
  }
}

export type PlayRecord = TurnRecord & { card: string };

export function plays(view: View): PlayRecord[] {
  return view.recent.filter((record): record is PlayRecord => record.card !== null);
}
