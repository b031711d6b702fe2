/** Results as files for a spreadsheet. */

import { saveFile } from "@/ui/files";
import type { SeasonRow } from "@/wire/generated/club_events";
import type { BracketPairing } from "@/wire/generated/tournaments";
import { slotName } from "../pairings";
import { personName, teamName } from "../words";
import { type ClubEvent, clubOfTeam } from "./details";
import { countTitles, seasonRanks } from "./season";

type Rows = (string | number)[][];

/** Excel takes a file for UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\uFEFF";
/** A spreadsheet runs a cell that begins so as a formula, even in quotes. Some also take the wide forms. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Where the list separator is a semicolon, the quotes are not heeded and a new cell begins after one. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = (FORMULA.test(value) ? `'${value}` : value).replace(FORMULA_AFTER_SEMICOLON, ";'");
  return `"${text.replaceAll('"', '""')}"`;
}

export const toCsv = (rows: Rows): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");

export function saveCsv(name: string, rows: Rows): void {
  saveFile(`${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-/, "")}.csv`, toCsv(rows), "text/csv;charset=utf-8");
}

export function standingsRows(details: ClubEvent): Rows {
  const points = details.format === "duplicate" ? "Per cent" : "Points";
  return [
    ["Rank", "Team", "Club", "Played", "Won", "Drawn", points, "Games won", "Games lost", "Tie-break", "Withdrawn"],
    ...details.standings.map((row) => [
      row.rank,
      teamName(details.teams[row.team] ?? []),
      clubOfTeam(details, row.team)?.name ?? "",
      ...[row.played, row.won, row.drawn, row.points, row.games_won, row.games_lost, row.tie_break],
      row.withdrawn ? "yes" : "no",
    ]),
  ];
}

export function matchRows({ teams }: ClubEvent, rounds: BracketPairing[][]): Rows {
  return [
    ["Round", "Team 1", "Team 2", "Games 1", "Games 2", "Points 1", "Points 2", "Winner", "Outcome"],
    ...rounds.flat().map((pairing) => [
      pairing.round,
      ...[0, 1].map((slot) => slotName(pairing, teams, slot)),
      ...pairing.wins,
      ...pairing.points,
      pairing.winner === null ? "" : slotName(pairing, teams, pairing.teams.indexOf(pairing.winner)),
      pairing.outcome?.replace("_", "-") ?? (pairing.sealed ? "sealed" : "not over"),
    ]),
  ];
}

export function seasonRows(rows: SeasonRow[]): Rows {
  const [titles, ranks] = [countTitles(rows), seasonRanks(rows)];
  return [
    ["Rank", "Player", "Points", "Events", "Titles", "Played", "Won", "Drawn", "Games won", "Games lost", ...titles],
    ...rows.map((row, at) => [
      ranks[at] ?? "",
      personName(row.user),
      ...[row.points, row.events, row.titles, row.played, row.won, row.drawn, row.games_won, row.games_lost],
      ...titles.map((title) => row.counts[title] ?? 0),
    ]),
  ];
}
