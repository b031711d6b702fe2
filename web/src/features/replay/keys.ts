import type { Playhead } from "./playhead.svelte";

export interface Shortcut {
  /** As `KeyboardEvent.key` names them, in lower case. */
  keys: string[];
  label: string;
  does: string;
  /** Gets the place in `keys` of the one that was pressed. */
  act: (which: number) => void;
}

export function shortcutsFor(playhead: Playhead, turnCards: () => void): Shortcut[] {
  const way = (which: number) => (which ? 1 : -1);
  return [
    { keys: [" "], label: "Space", does: "Play or pause", act: () => playhead.toggle() },
    { keys: ["arrowleft", "arrowright"], label: "← →", does: "Step", act: (which) => playhead.step(way(which)) },
    { keys: ["pageup", "pagedown"], label: "PgUp PgDn", does: "Skip", act: (which) => playhead.skip(way(which)) },
    { keys: ["home", "end"], label: "Home End", does: "Start, end", act: (which) => playhead.step(way(which) * Infinity) },
    { keys: ["-", "+", "="], label: "− +", does: "Speed", act: (which) => playhead.changeSpeed(way(which)) },
    { keys: [..."12345678"], label: "1 2 …", does: "Seat", act: (which) => playhead.sitAt(which) },
    { keys: ["f"], label: "F", does: "Cards face up", act: turnCards },
  ];
}

/** A control that was reached with Tab keeps its own keys. One that was only clicked does not. */
let isFocusFromClick = false;

export function notePointer(): void {
  isFocusFromClick = true;
}

/** For the capture phase, so that the table's own keys, which are for playing, never hear these. */
export function pressKey(event: KeyboardEvent, shortcuts: Shortcut[]): void {
  const key = event.key.toLowerCase();
  if (key === "tab") isFocusFromClick = false;
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (!isFocusFromClick && document.activeElement?.matches(key === " " ? "select, button" : "select")) return;
  event.preventDefault();
  event.stopPropagation();
  shortcut.act(shortcut.keys.indexOf(key));
}
