/** A finished duel in figures, for the result and its picture. */

import type { MatchSummary, ResultProps } from "../contract";
import type { Types } from "./generated";
import { downfall, nameOf, plays } from "./words";

export function rowsOf({ update, players }: ResultProps<Types>): [string, ...number[]][] {
  return [
    ["Health left", ...update.view.health],
    ["Food left", ...update.view.food],
    ["Damage dealt", ...players.map(({ seat }) => update.result?.counters[seat]?.damage_dealt ?? 0)],
  ];
}

export function finishOf({ update: { view }, players }: ResultProps<Types>): string | undefined {
  const causes = players.flatMap((player) => downfall(view, player) ?? []);
  const last = plays(view).at(-1);
  if (!last || !causes.length) return;
  return `${nameOf(players[last.seat]!)} played ${view.cards[last.card]!.name} on turn ${last.turn}. ${causes.join(" ")}`;
}

export default function summary(props: ResultProps<Types>): MatchSummary {
  return { line: finishOf(props), tables: [[["", ...props.players.map(nameOf)], ...rowsOf(props)]] };
}
