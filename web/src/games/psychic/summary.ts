import { who } from "@/table/who";
import type { MatchSummary, ResultProps } from "../contract";
import { indexOf } from "./cards";
import type { Types } from "./generated";

export default function summary({ update: { view }, players }: ResultProps<Types>): MatchSummary {
  const prizes = ["Prize", ...view.rounds.map(({ prize }) => indexOf(prize))];
  const bids = ([0, 1] as const).map((seat) => [who(players[seat]), ...view.rounds.map(({ bids }) => indexOf(bids[seat]))]);
  return { tables: view.rounds.length ? [[prizes, ...bids]] : [] };
}
