import type { Component, Snippet } from "svelte";
import type { Lazy } from "@/ui/lazy";
import type { SeatStatus, Update as AnyUpdate } from "@/wire/generated/frames";
import type { TableOptions } from "@/wire/generated/table";
import type { Guide } from "./guide";

/** The shape of `Types` in a game's generated.ts. */
export interface GameTypes {
  options: object;
  view: unknown;
  move: object;
  notice: unknown;
}

/** `FACTS` in a game's generated.ts. */
export interface GameFacts<Options> {
  id: string;
  title: string;
  seatCounts: number[];
  /** By seat count, the side of each seat. */
  sides: Record<number, number[]>;
  turnSeconds: number;
  defaults: Options;
}

export interface Update<T extends GameTypes = GameTypes> extends AnyUpdate {
  view: T["view"];
  legal: T["move"][];
  events: T["notice"][];
}

export interface Player extends SeatStatus {
  seat: number;
  side: number;
  name: string;
  /** The viewer's own seat. Never set when two share a screen, where "you" would name neither. */
  you: boolean;
  toMove: boolean;
  /** `endsAt` is on the scale of `performance.now()`. */
  clock: { endsAt: number; totalMs: number } | null;
}

export type EventListener<T extends GameTypes> = (
  events: T["notice"][],
  update: Update<T>,
  previous: Update<T> | null,
) => void;

export interface PlayAgain {
  label: string;
  start: () => void;
}

export interface TableProps<T extends GameTypes = GameTypes> {
  update: Update<T>;
  /** By seat. */
  players: Player[];
  options: TableOptions & T["options"];
  /** Sends one of `update.legal`. False if it was refused, which the shell explains, or another is pending. */
  play: (move: T["move"]) => Promise<boolean>;
  /** The move that was sent and is not in the view yet. */
  pending: T["move"] | null;
  /** The one of `update.legal` that the player was advised to make. Give its control the class `hinted`. */
  hint: T["move"] | null;
  /** Call while the component initialises. Each update's events arrive once, just before it is drawn. */
  onEvents: (listener: EventListener<T>) => void;
  /** Says a sentence to screen readers. */
  announce: (text: string) => void;
  /** Skip animation: the pace is instant, or the player prefers reduced motion. */
  still: boolean;
  /** Render it in a spare box while the table rests between deals. A replay has none. */
  intermission?: Snippet;
  /** Starts a new game, once this one is over and if `tapToPlayAgain` is set. `label` says on what terms. */
  playAgain?: PlayAgain;
}

export interface HouseRulesProps<T extends GameTypes = GameTypes> {
  options: T["options"];
  change: (changed: Partial<T["options"]>) => void;
}

export interface ResultProps<T extends GameTypes = GameTypes> {
  update: Update<T>;
  players: Player[];
}

/** A further way to start at once. Computer players fill the seats, unless `same_screen` is set. */
export interface QuickStart<T extends GameTypes = GameTypes> {
  label: string;
  options?: Partial<TableOptions & T["options"]>;
}

export interface GameModule<T extends GameTypes = GameTypes> extends GameFacts<T["options"]> {
  /** Its place on the home page, lowest first. */
  order: number;
  blurb: string;
  /** Fills a 16:9 box. It is part of the first load, so keep it to a small drawing. */
  Cover: Component;
  quickStarts?: QuickStart<T>[];
  table: Lazy<TableProps<T>>;
  rules: Lazy;
  /** Without one a game has no move list, tips, hints or sounds of its own. */
  guide?: () => Promise<{ default: Guide<T> }>;
  houseRules?: Lazy<HouseRulesProps<T>>;
  resultDetails?: Lazy<ResultProps<T>>;
  /** How long the last move may be watched before the result covers it. */
  resultDelayMs?: number;
  /** A tap anywhere on the result starts a new game, and not only its button. */
  tapToPlayAgain?: boolean;
}
