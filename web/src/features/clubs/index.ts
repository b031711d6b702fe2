import { icons } from "@/ui/icons";
import type { Feature } from "../contract";

export default {
  order: 12,
  routes: [
    { path: "/clubs", page: () => import("./ClubsPage.svelte"), title: "Clubs" },
    { path: "/clubs/join/:invitation", page: () => import("./JoinClubPage.svelte"), title: "Join a club" },
    { path: "/clubs/:club", page: () => import("./ClubPage.svelte"), title: "Club" },
  ],
  nav: [{ label: "Clubs", href: "/clubs", icon: icons.shield }],
  slots: {
    homeTop: () => import("./HomeClubs.svelte"),
    home: () => import("./HomeOffer.svelte"),
    roomBar: () => import("./BackToClub.svelte"),
  },
} satisfies Feature;
