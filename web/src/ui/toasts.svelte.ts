import { untrack } from "svelte";
import { explain } from "@/wire/refusal";

const MAX_TOASTS = 3;
const TOAST_MS = 4500;

export interface Toast {
  id: number;
  text: string;
  tone: "plain" | "good" | "bad";
}

export const toasts = $state<{ shown: Toast[] }>({ shown: [] });
let nextId = 0;

export function toast(text: string, tone: Toast["tone"] = "plain"): void {
  const id = nextId++;
  const others = untrack(() => toasts.shown.filter((shown) => shown.text !== text));
  toasts.shown = [...others, { id, text, tone }].slice(-MAX_TOASTS);
  setTimeout(() => (toasts.shown = toasts.shown.filter((shown) => shown.id !== id)), TOAST_MS);
}

export function toastFailure(failure: unknown): void {
  toast(explain(failure), "bad");
}
