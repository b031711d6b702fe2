import { tick } from "svelte";
import type { Aim } from "./aim.svelte";

const CARD_KEYS = [..."1234567890"];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CARDS = "[data-card]";
const TARGETS = "[data-target]";

const focus = (root: HTMLElement, selector: string) => root.querySelector<HTMLElement>(selector)?.focus();

/** After a card is picked up by keyboard, Enter should be one press from playing it. */
export async function focusTarget(root: HTMLElement, aim: Aim): Promise<void> {
  await tick();
  if (aim.held) focus(root, aim.moves.some(({ target }) => target) ? TARGETS : `[data-card="${aim.held.id}"]`);
}

export function pressKey(event: KeyboardEvent, root: HTMLElement, aim: Aim, endTurn: () => void): void {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const card = aim.hand[CARD_KEYS.indexOf(event.key)];
  const step = STEPS[event.key];
  if (card && !event.repeat) {
    aim.tap(card.id);
    void focusTarget(root, aim);
  } else if (step) {
    const isAiming = document.activeElement?.matches(TARGETS) || (aim.held && aim.moves.length > 1);
    const stops = [...root.querySelectorAll<HTMLElement>(isAiming ? TARGETS : CARDS)];
    const here = stops.findIndex((stop) => stop === document.activeElement);
    stops.at(here < 0 ? 0 : (here + step) % stops.length)?.focus();
  } else if (event.key === "Escape" && aim.held) {
    focus(root, `[data-card="${aim.held.id}"]`);
    aim.putBack();
  } else if (event.key.toLowerCase() === "e" && !event.repeat) endTurn();
  else return;
  event.preventDefault();
}
