import type { GameModule, Player } from "@/games/contract";
import { isCooperative } from "@/games/registry";
import { listNames } from "@/people/names.svelte";
import type { RevealedResult } from "@/wire/generated/frames";

export interface Outcome {
  headline: string;
  /** Who resigned or left, as sentences. */
  remarks: string[];
  celebrate: boolean;
}

export function outcomeOf(game: GameModule, result: RevealedResult, players: Player[]): Outcome {
  const own = players.find((player) => player.you)?.seat;
  const named = (seats: number[]) => {
    const others = players.filter(({ seat, you }) => seats.includes(seat) && !you).map(({ name }) => name);
    return listNames(own !== undefined && seats.includes(own) ? ["You", ...others] : others);
  };
  const remarks = [
    result.resigned.length ? `${named(result.resigned)} resigned.` : "",
    result.left.length ? `${named(result.left)} left the match.` : "",
  ].filter(Boolean);
  const outcome = (headline: string, celebrate = false) => ({ headline, remarks, celebrate });

  if (result.reason === "abandoned") {
    if (!remarks.length) remarks.push("The server could not go on with this match.");
    return outcome("Match abandoned");
  }
  if (result.reason === "draw") return outcome("A draw");
  if (result.reason === "lost") return outcome("Defeat");
  if (own !== undefined && result.left.includes(own)) return outcome("You lost");
  if (isCooperative(game)) return outcome("Victory!", true);
  if (own === undefined)
    return outcome(result.winners.length ? `${named(result.winners)} won` : "Match over", true);
  return result.winners.includes(own) ? outcome("You won!", true) : outcome("You lost");
}
