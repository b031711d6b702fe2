import type { Feature } from "../contract";

export default {
  order: 70,
  routes: [{ path: "/replay/:room", page: () => import("./ReplayPage.svelte"), title: "Replay", bare: true }],
  slots: { resultAction: () => import("./ReplayLink.svelte") },
} satisfies Feature;
