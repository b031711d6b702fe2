import type { Feature } from "../contract";

export default {
  order: 15,
  slots: { home: () => import("./LiveMatches.svelte") },
} satisfies Feature;
