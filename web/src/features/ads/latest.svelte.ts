import type { AdBreak } from "./break.svelte";

/** The break that follows the last match which this page saw end. An old result has none. */
export const latest = $state<{ adBreak: AdBreak | null }>({ adBreak: null });
