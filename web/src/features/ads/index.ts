import type { Feature } from "../contract";

export default {
  order: 90,
  slots: {
    roomPanel: () => import("./MatchWatcher.svelte"),
    intermission: () => import("./BetweenDeals.svelte"),
    resultAside: () => import("./BetweenMatches.svelte"),
    waitingRoom: () => import("./BeforeNextMatch.svelte"),
  },
} satisfies Feature;
