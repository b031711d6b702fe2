import type { Feature } from "../contract";

const page = () => import("./Console.svelte");

export default {
  order: 90,
  routes: ["/admin", "/admin/:section", "/admin/players/:user", "/admin/matches/:room"].map((path) => ({
    path,
    page,
    title: "Admin",
  })),
  slots: { account: () => import("./ConsoleLink.svelte") },
} satisfies Feature;
