import { untrack } from "svelte";

const MAX_SENTENCES = 8;

export const announcements = $state<{ recent: { id: number; text: string }[] }>({ recent: [] });
let nextId = 0;

/** Says a sentence to screen readers. Several in a row are all read, in order. */
export function announce(text: string): void {
  untrack(() => {
    announcements.recent = [...announcements.recent, { id: nextId++, text }].slice(-MAX_SENTENCES);
  });
}
