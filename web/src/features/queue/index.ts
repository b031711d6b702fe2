import type { Feature } from "../contract";

export default {
  order: 5,
  slots: {
    gameAction: () => import("./PlayOnline.svelte"),
    overlay: () => import("./Overlay.svelte"),
    roomBar: () => import("./RoomTools.svelte"),
    result: () => import("./QueueAgain.svelte"),
  },
} satisfies Feature;
