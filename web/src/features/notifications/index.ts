import type { Feature } from "../contract";

export default {
  order: 90,
  slots: { overlay: () => import("./NotificationOffer.svelte") },
} satisfies Feature;
