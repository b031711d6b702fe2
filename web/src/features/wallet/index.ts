import type { Feature } from "../contract";
import { followBalance } from "./wallet.svelte";

export default {
  order: 60,
  routes: [{ path: "/wallet", page: () => import("./WalletPage.svelte"), title: "Your coins" }],
  slots: { header: () => import("./HeaderBalance.svelte"), result: () => import("./MatchCoins.svelte") },
  start: followBalance,
} satisfies Feature;
