/** The fields of a room's options, which `OptionsForm` and `OptionsSummary` draw. */

import { optionsOf } from "@/table/players";
import type { GameModule, OptionChoice, OptionField, OptionValue } from "./contract";
import { gameById } from "./registry";

const CLOCKS_S = [0, 15, 30, 60, 120, 300];
const TEAM_CHAT: OptionField = {
  kind: "switch",
  name: "team_chat",
  label: "Team chat",
  hint: "Partners can write to each other unseen.",
};

export type OptionRow = OptionField & { value: OptionValue; isMoot: boolean };

export interface OptionsProps {
  /** The game's id. */
  game: string;
  /** As a room takes them. One that is left out is shown at its default. */
  options: object;
  /** Adds the options that every game has: the clock, the pace and who may watch. */
  withTable?: boolean;
}

/** A game that is newer than this page has no rows. */
export function rowsOf({ game: id, options, withTable }: OptionsProps): OptionRow[] {
  const game = gameById(id);
  if (!game) return [];
  const whole = optionsOf(game, options);
  const values: Record<string, OptionValue> = { ...whole };
  const fields = [...game.optionFields, ...(withTable ? tableFields(game.turnSeconds, whole.turn_seconds) : [])];
  if (withTable && hasPartners(game)) fields.push(TEAM_CHAT);
  return fields.map((field) => {
    const isMoot = field.kind === "switch" && !!field.needs && !values[field.needs];
    return { ...field, isMoot, value: isMoot ? false : (values[field.name] ?? null) };
  });
}

/** Whether partners can have another side to keep things from. */
function hasPartners(game: GameModule): boolean {
  return Object.values(game.sides).some((sides) => new Set(sides).size > 1 && new Set(sides).size < sides.length);
}

export function chosenIn(row: OptionRow): OptionChoice | undefined {
  return row.kind === "choice" ? row.choices.find(({ value }) => value === row.value) : undefined;
}

export const hintOf = (row: OptionRow): string | undefined => chosenIn(row)?.hint ?? row.hint;

/** A program may have set a clock that the list lacks, so `otherClocks` join it. */
function tableFields(...otherClocks: number[]): OptionField[] {
  const clocks = [...new Set([...CLOCKS_S, ...otherClocks])].sort((a, b) => a - b);
  return [
    {
      kind: "choice",
      name: "turn_seconds",
      label: "Time for a turn",
      choices: clocks.map((value) => ({ value, label: clockLabel(value) })),
    },
    {
      kind: "choice",
      name: "pace",
      label: "Pace",
      hint: "Instant drops every pause.",
      choices: [
        { value: "normal", label: "Normal" },
        { value: "instant", label: "Instant" },
      ],
    },
    { kind: "switch", name: "spectators", label: "Let others watch", hint: "They see no hidden cards." },
    {
      kind: "switch",
      name: "public_replay",
      label: "Let others see the replay",
      hint: "Anyone with its link sees every card, once the match is over.",
      needs: "spectators",
    },
  ];
}

function clockLabel(seconds: number): string {
  if (seconds === 0) return "No clock";
  return seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} minutes` : `${seconds} seconds`;
}
