import type { Feature } from "../contract";

export default {
  order: 70,
  routes: [{ path: "/replay/:room", page: () => import("./ReplayPage.svelte"), title: "Replay", bare: true }],
  slots: { result: () => import("./SealedNote.svelte"), resultAction: () => import("./ReplayLink.svelte") },
} satisfies Feature;
