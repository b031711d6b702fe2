import type { Frames } from "./contracts";
import { on, onConnect } from "./server";

type Stop = () => void;

export const isPageVisible = () => !document.hidden;

/** Joins the functions that end listeners and timers into one, for an effect to return. */
export function together(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

/** Calls `refresh` now, on each new socket, and when `frame` comes. */
export function keepFresh(refresh: () => unknown, frame?: keyof Frames): Stop {
  refresh();
  return frame ? together(onConnect(refresh), on(frame, refresh)) : onConnect(refresh);
}

/** Calls `refresh` every `everyMs` if `isDue`. */
export function every(refresh: () => unknown, everyMs: number, isDue = () => true): Stop {
  const timer = setInterval(() => isDue() && refresh(), everyMs);
  return () => clearInterval(timer);
}

/** Calls `refresh` now, and then as `every` does. */
export function poll(refresh: () => unknown, everyMs: number, isDue = () => true): Stop {
  refresh();
  return every(refresh, everyMs, isDue);
}
