import { nameOf } from "@/people/names.svelte";
import { counted } from "@/ui/words";
import type {
  CallToMatch,
  Occupant,
  TournamentPlace,
  TournamentSummary,
} from "@/wire/generated/tournaments";

const ROUNDS = ["final", "semi-final", "quarter-final"];
const URGENT_MS = 3_600_000;

export const coins = (amount: number) => counted(amount, "coin");
export const personName = (user: string) => nameOf(user) ?? "A player";
export const roundName = (roundsLeft: number) =>
  ROUNDS[roundsLeft] ?? `round of ${2 ** (roundsLeft + 1)}`;

export function matchName({ rounds_left, replays }: CallToMatch): string {
  return roundName(rounds_left) + (replays ? " replay" : "");
}

export function teamName(team: Occupant[]): string {
  if (team.every(({ bot }) => bot))
    return team.length > 1 ? "Computer pair" : "Computer";
  return team
    .map(({ user }) => (user ? personName(user) : "Computer"))
    .join(" & ");
}

export function field({ size, team_size }: TournamentSummary): string {
  return `${size} ${team_size > 1 ? "pairs" : "players"}`;
}

export const isStillIn = ({ stage }: TournamentPlace) => ["entered", "waiting", "called", "playing"].includes(stage);

/** A call that keeps nobody else waiting stands for days. */
export const isUrgent = ({ call }: TournamentPlace) => (call?.left_ms ?? 0) < URGENT_MS;

export function winners({ champions }: TournamentSummary): string {
  return champions.length ? `Won by ${teamName(champions)}` : "No champion";
}

function payment({ stage, prize, prize_due, fee_returned }: TournamentPlace): string {
  if (prize) return ` Your prize is ${coins(prize)}.`;
  if (fee_returned) return " Your fee is back in your wallet.";
  return prize_due && stage === "out" ? ` Your prize, up to ${coins(prize_due)}, is paid after the final.` : "";
}

export function standing(place: TournamentPlace): string {
  const { stage, call } = place;
  const won = payment(place);
  const match = call ? matchName(call) : "match";
  return {
    entered: "You are in.",
    waiting:
      "You are still in. You will be called when your next match is ready.",
    called: call?.checked_in
      ? `Waiting for the others to come to your ${match}.`
      : `Your ${match} is ready.`,
    playing: `Your ${match} is being played.`,
    out: `You are out.${won}`,
    champion: `The trophy is yours!${won}`,
    unopposed: `Nobody played a real match against you, so there is no prize or trophy.${won}`,
    withdrawn: `You have withdrawn.${won}`,
    cancelled: "Any fee that you paid goes back to your wallet.",
  }[stage];
}
