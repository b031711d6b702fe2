import { icons } from "@/ui/icons";
import type { Feature } from "../contract";

const page = () => import("./RulesPage.svelte");

export default {
  order: 90,
  routes: [
    { path: "/rules", page, title: "How to play" },
    { path: "/rules/:game", page, title: "How to play" },
  ],
  nav: [{ label: "Rules", href: "/rules", icon: icons.book }],
  slots: { gameAction: () => import("./RulesLink.svelte") },
} satisfies Feature;
