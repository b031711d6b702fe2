/** An event's details are large, so its page fetches them seldom and lays the live board over them. */

import type { EventBoard } from "@/wire/generated/club_events";
import type { BracketPairing, EventDetails, TournamentDetails } from "@/wire/generated/tournaments";
import { request } from "@/wire/server";

export type ClubEvent = TournamentDetails & { event: EventDetails };

/** While people enter, the list is fetched at most this often: every 15 s with 256 of them. */
const MS_AN_ENTRANT = 60;

export function withBoard(details: ClubEvent, board: EventBoard): ClubEvent {
  if (details.status !== "running" || board.status !== "running") return details;
  const { teams, standings, tables, paused, fixture, side_prizes } = board;
  const newer = new Map(tables.map((pairing) => [pairing.number, pairing]));
  const rounds =
    details.format === "knockout"
      ? { rounds: details.rounds.map((round) => round.map((pairing) => newer.get(pairing.number) ?? pairing)) }
      : { rounds: [tables], first_round: board.round };
  return { ...details, teams, standings, ...rounds, event: { ...details.event, paused, fixture, side_prizes } };
}

/** Whether a board that is newer than the details leaves out some change to them. */
export function isOutdated(details: ClubEvent, board: EventBoard, ageMs: number): boolean {
  if (board.status !== details.status) return true;
  if (board.status === "open") return ageMs >= board.entrant_count * MS_AN_ENTRANT;
  if (board.status !== "running") return true;
  // A round leaves the board as its last result comes, and a bracket goes on showing it.
  const earliest = Math.min(...board.tables.map(({ round }) => round));
  return details.format === "knockout" && details.rounds.flat().some(({ round, outcome }) => round < earliest && !outcome);
}

export function peopleIn({ entrants, teams, event }: ClubEvent): (string | null)[] {
  const leaders = event.side_prizes.flatMap(({ users }) => users);
  return [...entrants, ...teams.flat().map(({ user }) => user), ...event.waiting_list, ...event.left_out, ...leaders];
}

/** The host's organisers run an event. A visiting club's look after their own people. */
export const isHost = ({ clubs, event }: ClubEvent): boolean => event.organises.includes(clubs[0]?.club ?? "");

export const clubOfTeam = ({ format, clubs, teams }: ClubEvent, team: number) =>
  clubs[format === "club_match" && 2 * team >= teams.length ? 1 : 0];

/** A long event comes a page of rounds at a time, latest first. */
export async function fetchAllRounds(tournament: string): Promise<BracketPairing[][]> {
  const rounds: BracketPairing[][] = [];
  for (let until_round: number | null = null; until_round !== 0; ) {
    const { details }: { details: TournamentDetails } = await request({ type: "tournament.get", tournament, until_round });
    rounds.unshift(...details.rounds);
    until_round = details.first_round - 1;
  }
  return rounds;
}
