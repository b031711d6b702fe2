import type { Feature } from "../contract";

export default {
  order: 10,
  slots: {
    homeTop: () => import("./MyTables.svelte"),
    overlay: () => import("./Reminders.svelte"),
  },
} satisfies Feature;
