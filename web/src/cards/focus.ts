/** A played card or a pressed call takes the focus away with it. A keyboard player gets it back with the turn. */

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

export function offerFocus(control: HTMLElement | null): void {
  const inUse = document.activeElement?.matches("a, button, input, select, textarea, dialog *");
  if (byKeyboard && !inUse) control?.focus();
}
