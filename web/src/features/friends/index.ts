import { icons } from "@/ui/icons";
import type { Feature } from "../contract";
import { followFriends, friendLists } from "./friends.svelte";

export default {
  order: 20,
  routes: [{ path: "/friends", page: () => import("./FriendsPage.svelte"), title: "Friends" }],
  nav: [
    { label: "Friends", href: "/friends", icon: icons.people, badge: () => friendLists()?.incoming.length ?? 0 },
  ],
  slots: {
    tableMenu: () => import("./TablePeopleButton.svelte"),
    result: () => import("./TablePeople.svelte"),
  },
  start: followFriends,
} satisfies Feature;
