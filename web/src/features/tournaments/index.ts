import { icons } from "@/ui/icons";
import type { Feature } from "../contract";

export default {
  order: 25,
  routes: [
    {
      path: "/tournaments",
      page: () => import("./ListPage.svelte"),
      title: "Tournaments",
    },
    {
      path: "/tournaments/:id",
      page: () => import("./TournamentPage.svelte"),
      title: "Tournament",
    },
  ],
  nav: [{ label: "Cups", href: "/tournaments", icon: icons.cup }],
  slots: {
    overlay: () => import("./MatchReminder.svelte"),
    homeTop: () => import("./MyPlaces.svelte"),
    result: () => import("./AfterMatch.svelte"),
    tableMenu: () => import("./BracketLink.svelte"),
  },
} satisfies Feature;
