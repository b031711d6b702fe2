import type { Feature } from "../contract";

export default {
  order: 50,
  slots: { tableMenu: () => import("./DeckChoice.svelte") },
} satisfies Feature;
