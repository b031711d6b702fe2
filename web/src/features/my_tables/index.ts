import type { Feature } from "../contract";

export default {
  order: 10,
  slots: {
    homeTop: () => import("./MyTables.svelte"),
    overlay: () => import("./TurnReminder.svelte"),
  },
} satisfies Feature;
