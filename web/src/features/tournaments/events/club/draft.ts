/** The form for a new event, and the request that it makes. */

import { GAMES, teamSizeOf } from "@/games/registry";
import type { CreateEvent } from "@/wire/generated/club_events";
import type { Format } from "../../formats";
import { localTime, nextFridayEvening, ownZone } from "../times";

export const EVENT_GAMES = GAMES.filter((game) => teamSizeOf(game.id) > 0);

export const newDraft = (now: Date) => ({
  /** Until the organiser types a name, it follows the day. */
  name: null as string | null,
  game: EVENT_GAMES[0]?.id ?? "",
  format: "swiss" as Format,
  startsAt: localTime(nextFridayEvening(now)),
  weekly: false,
  bestOf: 1,
  rounds: null as number | null,
  size: 32,
  tables: 3,
  isRace: false,
  games: 5,
  firstTo: 22,
  checkInMinutes: 30,
  callSeconds: 180,
  membersOnly: true,
  rated: true,
  season: "",
  /** These are only what the organiser has changed. */
  options: {} as Record<string, unknown>,
});

export type Draft = ReturnType<typeof newDraft>;

export const hasRounds = ({ format }: Draft) => format === "swiss" || format === "duplicate";
export const hasBestOf = ({ format }: Draft) => format !== "club_match" && format !== "duplicate";
export const isInPairs = ({ game, options }: Draft) => teamSizeOf(game, options) > 1;

export function nameOfDraft({ name, startsAt }: Draft): string {
  const start = new Date(startsAt || Date.now());
  return name ?? `${start.toLocaleDateString("en-GB", { weekday: "long" })} ${start.getHours() < 17 ? "games" : "night"}`;
}

/** Partners who chat could type out their hands, so a rated event starts without it. */
export const optionsOfDraft = (draft: Draft) => ({ team_chat: !(draft.rated && isInPairs(draft)), ...draft.options });

/** It leaves out what the chosen format does not take, since the server would refuse that. */
export function requestOf(draft: Draft, club: string): CreateEvent {
  const length = draft.isRace ? { first_to: draft.firstTo } : { games: draft.games };
  return {
    type: "tournament.create",
    club,
    name: nameOfDraft(draft).trim(),
    game: draft.game,
    format: draft.format,
    starts_at: new Date(draft.startsAt).toISOString(),
    time_zone: ownZone(),
    ...(draft.format === "club_match" ? { size: 2 * draft.tables, ...length } : { size: draft.size, weekly: draft.weekly }),
    best_of: hasBestOf(draft) ? draft.bestOf : 1,
    rounds: hasRounds(draft) ? draft.rounds : null,
    check_in_minutes: draft.checkInMinutes,
    call_seconds: draft.callSeconds,
    members_only: draft.membersOnly,
    rated: draft.rated,
    season: draft.season.trim() || null,
    options: optionsOfDraft(draft),
  };
}
