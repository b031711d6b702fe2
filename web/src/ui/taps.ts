/**
 * A double tap is one action. Its first tap often puts something else under the finger: the next round's card,
 * the button that follows, a dialog's backdrop. So the second is dropped here, for every control at once.
 */

/** The gap is measured from the end of the first tap to the start of the second. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
/** Marks a control that is meant to be pressed again and again. */
const REPEATABLE = "[data-repeatable]";

let first: { at: number; x: number; y: number; repeatable: Element | null } | null = null;
let pressedRepeatable: Element | null = null;
let isMouse = false;
let isSecond = false;

const repeatableOf = ({ target }: Event) => (target instanceof Element ? target.closest(REPEATABLE) : null);

/** A control that acts on a touch, without waiting for a click, must ask this itself. */
export const isSecondTap = (): boolean => isSecond;

function beginPress(event: PointerEvent): void {
  isMouse = event.pointerType === "mouse";
  pressedRepeatable = repeatableOf(event);
  isSecond =
    first !== null &&
    event.timeStamp - first.at < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_PX &&
    !(pressedRepeatable && pressedRepeatable === first.repeatable);
}

/** The system counts a mouse's clicks, by its user's own setting. Not every browser counts taps. */
function checkMousePress(event: MouseEvent): void {
  if (isMouse && event.detail < 2) isSecond = false;
  if (isSecond) event.stopPropagation();
}

function endPress({ timeStamp, clientX, clientY }: PointerEvent): void {
  if (!isSecond) first = { at: timeStamp, x: clientX, y: clientY, repeatable: pressedRepeatable };
}

function checkClick(event: MouseEvent): void {
  // A click with no count comes from a keyboard or a screen reader.
  if (!isSecond || event.detail === 0) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held Enter would press each control that is given the focus in turn. */
function checkKey(event: KeyboardEvent): void {
  const isOnControl = event.target instanceof Element && event.target.matches("button, a");
  if (event.repeat && event.key === "Enter" && isOnControl && !repeatableOf(event)) event.preventDefault();
}

export function ignoreSecondTaps(): void {
  addEventListener("pointerdown", beginPress, true);
  addEventListener("mousedown", checkMousePress, true);
  addEventListener("pointerup", endPress, true);
  addEventListener("click", checkClick, true);
  addEventListener("keydown", checkKey, true);
}
